"""One picture of a group's album, to save or to print."""

import time
from collections.abc import Iterator, Sequence
from functools import partial

from ...core.words import _
from ...ui.control import Control
from ...ui.photo import framed
from ...ui.tree import Node, h
from ..host import Answer, Developed
from ..photographs import photograph_of
from .forms import actions, card, note, slider, warning
from .history import ago
from .page import AdultPage, Visit


class PicturePage(AdultPage):
    """Shows one picture. Its file is made at once, as a share sheet opens only during a tap."""

    tab = "groups"

    def __init__(self, visit: Visit, group: str, when: int, under: AdultPage | None = None) -> None:
        super().__init__(visit, under)
        self._group, self._when = group, when
        self._photo: Node | None = None  # None if its page cannot be read
        self._described = self._file = ""
        self._made: bool | None = None  # None until the host says

    def allowed(self) -> bool:
        return self._when in self._dates()

    def open(self) -> None:
        self._choose(self._when)

    def answer(self, answer: Answer) -> None:
        if not isinstance(answer, Developed):
            super().answer(answer)
        elif answer.name == self._file:
            self._made = answer.ok

    def draw(self) -> Sequence[Node]:
        """The sheet shows only on paper, where it hides all that follows it."""
        sheet = h("div", self._photo, key="sheet", class_="photo-sheet")
        return [sheet, *super().draw()]

    def content(self) -> Sequence[Node | None]:
        host, photo = self.context.host, self._photo
        save = Control("save picture", host.save_picture if self._made else None, "i-share")
        printer = Control("print", host.print if photo else None, "i-print")
        keeping = actions(
            save.button(_("Save this picture"), class_="action main"),
            printer.button(_("Print"), class_="action"),
        )
        failed = _("This browser could not make the file. You can still print the picture.")
        shown = h("div", photo, role="img", aria_label=self._described, data_develop=True)
        return [
            actions(self.way_up(_("Back"), "back")) if self.under else None,
            card(
                f"{_('Album')} · {ago(self.context, self._when)}",
                keeping,
                warning(h("p", failed)) if self._made is False else None,
                shown if photo else note(_("This picture cannot be read.")),
                *self._others(),
            ),
        ]

    def _others(self) -> Iterator[Node]:
        """The buttons step through them, and the slider crosses a thousand."""
        dates = self._dates()
        place, numbers = dates.index(self._when), range(1, len(dates) + 1)
        if len(dates) > 1:
            yield actions(
                self._step("older", dates[:place][-1:], _("Older")),
                self._step("newer", dates[place + 1 :], _("Newer")),
            )
            yield slider(
                "picture", lambda n: self._choose(dates[n - 1]), _("Picture"), place + 1, numbers
            )

    def _dates(self) -> list[int]:
        """The oldest first, so that a picture keeps its number."""
        return self.context.store.page_dates(self._group)[::-1]

    def _step(self, key: str, dates: Sequence[int], label: str) -> Node:
        turn = partial(self._choose, dates[0]) if dates else None
        return Control(key, turn, echo_ms=0).button(label, class_="action")

    def _choose(self, when: int) -> None:
        self._when, self._photo, self._file, self._made = when, None, "", None
        if page := self.context.store.page(self._group, when):
            layers, self._described, _said = photograph_of(page, self.context)
            self._photo = framed(layer.drawn for layer in layers)
            day = time.strftime("%Y-%m-%d", time.localtime(when / 1000))
            self._file = f"{page.game}-{day}-{self._dates().index(when) + 1}.png"
            self.context.host.develop(self._file)
