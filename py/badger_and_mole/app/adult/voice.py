"""The Voice page: who tells the games, and recording the family's own voice."""

from collections.abc import Iterator, Sequence
from functools import partial

from ...core.words import _
from ...family.recordings import MINUTES, TAKE_S, line_key
from ...ui.tree import Node, h
from ..home.screen import PICK
from . import script
from .forms import actions, card, entry, menu, note, switch, warning
from .page import AdultPage, Visit
from .recorder import RecordingPage, Row, name_row
from .settings import lack_of_clips

LITTLE_ROOM_MS = 60_000


class VoicePage(RecordingPage):
    """The lines that matter most or, as a layer over those, a further `part` of the script."""

    tab = "voice"

    def __init__(self, visit: Visit, under: AdultPage | None = None, part: str = "") -> None:
        super().__init__(visit, under)
        self._parts, self._part = script.parts(self.context), part

    def content(self) -> Sequence[Node | None]:
        if self._part:
            return [actions(self.way_up(_("Back"))), self._little_room(), self._lines(self._part)]
        family = self.context.family
        children = family.members(family.group)
        further = (
            entry(
                f"open voice {name}",
                partial(VoicePage, self.visit, self, name),
                part.picture,
                _(part.title),
                h("small", self._count(part)),
            )
            for name, part in self._parts.items()
            if name
        )
        return [
            self._without_a_voice(),
            self._little_room(),
            card(_("Your own voice"), *self._about_recording(), picture="bird"),
            self._lines(""),
            card(_("Names"), self.rows(map(name_row, children)), picture="head-1"),
            h("h2", _("More lines")),
            h("div", *further, class_="entries"),
        ]

    def _without_a_voice(self) -> Node | None:
        context, settings = self.context, self.context.family.settings
        has_one = context.languages.current.has_clips
        if has_one or (self.narrator.device_voice and not settings.voice_language):
            return None
        packs = {code: pack.name for code, pack in context.languages.with_clips.items()}
        chosen = self.narrator.clips
        hint = _("The words on the screen stay in your language.")
        install = _("Install one in its own settings, under text-to-speech.")
        lack = warning(
            h("p", _("This tablet has no voice for your language.")),
            None if context.device.safari else h("p", install),  # Safari would not offer it
            h("p", _("You can record your own below, or hear another language.")),
        )
        return card(
            None,
            None if self.narrator.device_voice else lack,
            menu(
                "voice_language",
                self._hear_language,
                _("Hear another language"),
                chosen,
                {"": _("No"), **packs},
                hint,
            ),
            lack_of_clips(self.narrator),
            key="no voice",
        )

    def _little_room(self) -> Node | None:
        if (ms := self.context.store.recordings.room_ms) >= LITTLE_ROOM_MS:
            return None
        words = _("The room for recordings is nearly used up. Seconds left: {seconds}.")
        return warning(h("p", words.format(seconds=ms // 1000)))

    def _hear_language(self, language: str) -> None:
        self.context.change_settings(voice_language=language)
        self.narrator.sample(PICK)

    def _about_recording(self) -> Iterator[Node]:
        yield note(
            _(
                "Say each line in any language, about as briefly as it is written."
                " Lines that you leave out are said as before."
            )
        )
        limits = _(
            "Recordings stay on this device. Each can be {seconds} seconds long,"
            " and there is room for {minutes} minutes."
        )
        yield note(limits.format(seconds=TAKE_S, minutes=MINUTES))
        yield switch(
            "own_voice",
            lambda on: self.context.change_settings(own_voice=on),
            _("Use these lines"),
            self.context.family.settings.own_voice,
        )

    def _lines(self, name: str) -> Node:
        part = self._parts[name]
        takes = (Row(line_key(line), p, _(line)) for line, p in part.lines.items())
        count = note(self._count(part))
        return card(_(part.title), count, self.rows(takes), picture=part.picture, key="lines")

    def _count(self, part: script.Part) -> str:
        done = sum(line_key(line) in self.context.store.recordings.sizes for line in part.lines)
        return _("Recorded: {done} of {all}").format(done=done, all=len(part.lines))
