"""The My box page: the contents of a family's own copy of a game."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from ...core.fields import Fields
from ...core.game import Json
from ...core.json_text import read_json
from ...core.link import link_to
from ...core.options import SEAT_COUNTS, Options, SetBy, scalar, settle
from ...core.record import open_record
from ...core.refusal import Refused
from ...core.words import _
from ...family.deal import only
from ...family.model import Group
from ...ui.editor import BoxForm, Entry, Section
from ...ui.scene import Scene
from ...ui.tree import Node, h
from ..screen import Screen
from .forms import action, actions, card, note, number, text_box, warning
from .options import option_field, with_options
from .page import AdultPage, Question

MAX_FILE = 1_000_000


class MyBox(AdultPage):
    """The form for one game's box.

    The way from one possible box to another may lead through impossible ones. Such a draft is
    kept too, and the last possible box is played meanwhile.
    """

    tab = "games"

    def __init__(self, under: AdultPage, scene: Scene[Any]) -> None:
        super().__init__(under.visit, under)
        assert scene.editor.box
        self._scene, self._game = scene, scene.game
        self._form: BoxForm[Any] = scene.editor.box
        self._rules = [o for o in scene.game.options if o.set_by is SetBy.BOX and not o.read]
        self._played = self._last_played()
        self._draft = self._form.begin(self._kept().get(self._form.option, ""))
        self._fault = ""  # why the draft cannot be played
        self._unfinished = False  # whether the draft is not yet the box
        if draft := self.context.family.group.drafts.get(self._game.name):
            try:
                file = Fields(read_json(draft), "box").data
                self._draft, self._unfinished = self._form.with_file(self._draft, file), True
            except Refused as refusal:
                self._fault = str(refusal)

    def open(self) -> None:
        """A draft may have been mended on another page, where the target is set."""
        if self._unfinished:
            self._keep(self._draft, {})

    def receive(self, data: bytes) -> Screen | None:
        """A box, a map, or the record of a game that was played with a box."""
        file = Fields(read_json(data, MAX_FILE, by_hand=True), "box").data
        if "moves" in file:
            return self._adopt(open_record(file, self.context.games)[0].options)
        draft = self._form.with_file(self._draft, file)
        rules = {o.name: scalar(str(file[o.name])) for o in self._rules if o.name in file}
        settle(self._rules, rules, SEAT_COUNTS[0])
        return self._replace(draft, rules)

    def content(self) -> Sequence[Node | None]:
        context, kept = self.context, self._kept()
        box = kept.get(self._form.option)
        state = (
            _("Your box is played from the next game on.")
            if box
            else _("These counts are our guesses. Change them to match your own box.")
        )
        waits = _("Your changes are kept, and will be played once this is mended.")
        adopt = partial(self._adopt, self._played)
        new = self._played.get(self._form.option) not in (None, box)
        ours = _("Your cards, chips, targets and map will be gone. The games will use ours again.")
        return [
            actions(self.way_up(_("Back"))),
            card(
                _("My box"),
                note(state),
                warning(h("p", self._fault), h("p", waits)) if self._fault else None,
                actions(
                    action(
                        "pick",
                        partial(context.host.pick_file, MAX_FILE),
                        _("Open a file"),
                        "i-plus",
                    ),
                    action("save", self._save, _("Save as a file"), "i-install"),
                    action("share", self._share, _("Share as a link"), "i-share") if box else None,
                    action("adopt", adopt, _("Keep the last game's box"), "i-box") if new else None,
                ),
                picture="i-box",
            ),
            *map(self._section, self._form.sections(self._draft)),
            card(_("Rules"), *(option_field(context, self._scene, o, kept) for o in self._rules)),
            self.careful("forget", self._forget, _("Delete my box"), ours)
            if box or self._fault
            else None,
        ]

    def _section(self, section: Section) -> Node:
        hint = note(section.note) if section.note else None
        shown = card(section.title, hint, *map(self._field, section.entries), section.drawing)
        return shown.with_attribute("data-game", self._game.name)

    def _field(self, entry: Entry) -> Node:
        def keep(value: object) -> None:
            self._keep(self._form.edit(self._draft, entry.name, str(value)), {})
            self.news = self._fault

        key, label, picture = f"box {entry.name}", entry.label, entry.picture
        if entry.allowed:
            return number(key, keep, label, int(entry.value), entry.allowed, picture=picture)
        return text_box(key, keep, label, str(entry.value), picture)

    def _keep(self, draft: Any, rules: Options) -> None:
        try:
            self._store({**rules, self._form.option: self._form.finish(draft)}, draft="")
            self._fault = ""
        except Refused as refusal:
            self._store(rules, draft=json.dumps(self._form.to_file(draft)))
            self._fault = str(refusal)
        self._draft, self._unfinished = draft, bool(self._fault)

    def _store(self, options: Options, draft: str) -> None:
        def change(group: Group) -> Group:
            drafts = {**group.drafts, self._game.name: draft}
            group = group._replace(drafts={game: text for game, text in drafts.items() if text})
            return with_options(self.context, self._game.name, options, group)

        self.context.change_group(change)

    def _adopt(self, options: Options) -> Screen | None:
        if not (box := options.get(self._form.option)):
            raise Refused(_("This file holds no box and no map."))
        rules = {o.name: options.get(o.name) for o in self._rules}
        return self._replace(self._form.begin(box), rules)

    def _replace(self, draft: Any, rules: Options) -> Screen | None:
        """Asks first, if anything that the family has entered would go."""
        usual = {o.name: None for o in self._rules if rules.get(o.name) == o.default}

        def replace() -> None:
            self._keep(draft, {**rules, **usual})
            self.news = self._fault or _("This is now your box.")

        kept = self._kept()
        differs = self._as_file(draft, {**kept, **rules}) != self._as_file(self._draft, kept)
        if self._fault or (kept and differs):
            question = _(
                "What you have entered on this page will be replaced. To keep it, cancel and "
                "save it as a file first."
            )
            title, yes = _("Replace my box"), _("Yes, replace")
            return Question(self, "replace", replace, title, question, yes=yes)
        replace()
        return None

    def _forget(self) -> None:
        self._store({self._form.option: None}, draft="")
        self._draft, self._fault, self._unfinished = self._form.begin(""), "", False

    def _save(self) -> None:
        """With a line for each key, which is how a person would edit it."""
        data = self._as_file(self._draft, self._kept())
        lines = (f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in data.items())
        self.download("my-box.json", "{\n" + ",\n".join(lines) + "\n}")

    def _as_file(self, draft: Any, options: Options) -> Json:
        """It names every rule, so that none is left to the tablet that opens it."""
        rules = {o.name: options.get(o.name) or o.default for o in self._rules}
        return self._form.to_file(draft) | rules

    def _share(self) -> None:
        link = f"{self.context.device.address}#{link_to(self._game, self._kept())}"
        self.context.host.share(link)
        self.news = _("This link deals a game with your box.")

    def _kept(self) -> Options:
        adults = self.context.family.group.options.get(self._game.name, {})
        return only(SetBy.BOX, self._game, adults)

    def _last_played(self) -> Options:
        """A box that came by a link is in that link's game."""
        family = self.context.family
        for id in (family.in_hand, *(result.id for result in family.group.recent[:1])):
            with suppress(Refused):
                return self.context.store.match(id).options
        return {}
