"""The replay screen: a finished game again, one step at a time."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from ...core.game import seen_by
from ...core.words import spoken
from ...ui.control import Control
from ...ui.scene import Beat, Stage, beats_of
from ...ui.seats import Seat
from ...ui.tree import Node
from ..narrator import told
from ..people import seats_of
from ..screen import GameScreen
from ..table import furniture

REPLAY = spoken("Watch the game again")
LEAST_MS = 900  # at the table, a short beat's words run on into the next


class Step(NamedTuple):
    """One moment of a replay."""

    beat: Beat[Any]
    seats: tuple[Seat, ...]  # as they were then
    words: str  # its move in words


class Replay(GameScreen):
    """Steps through a finished game as an onlooker saw it."""

    name = "replay"

    def __init__(self, end: GameScreen) -> None:
        super().__init__(end.context, end.saved, end)
        self._coming = self._steps()  # made as they are wanted: a long game opens at once
        self._seen = [next(self._coming)]
        self._at = 0
        self._last: int | None = None
        self._running = False

    def open(self) -> None:
        self._go_to(0, running=True)

    def wake(self) -> None:
        self._go_to(self._at + 1, running=True)

    def draw(self) -> Sequence[Node]:
        table, (beat, seats, _told) = self.scene.table, self._seen[self._at]
        frame = table.frame(self.context.screen, beat.view)
        active = table.active(beat.view)
        stage = Stage(beat.view, frame, seats, active, pose=beat.pose, setting=self.setting)
        picture = table.draw(stage)
        return [
            *picture.pieces,
            *furniture.seats(stage, picture),
            furniture.caption(self.narrator.caption, frame.caption, False),
            furniture.targets(REPLAY, (), stage.active),
            furniture.tools(self._tools(), frame.buttons),
        ]

    def _tools(self) -> tuple[Control, ...]:
        def tool(key: str, icon: str, line: str, shortcut: str, step: int, run: bool) -> Control:
            to = self._at + step
            there = to >= 0 and (self._last is None or to <= self._last)
            go = partial(self._go_to, to, run) if there else None
            return Control(key, go, icon, (line,), shortcut=shortcut, echo_ms=0)

        return (
            Control("close", self.back, "i-no", (spoken("Close"),), shortcut="x", scan="last"),
            tool("run", "i-pause", furniture.PAUSE, "p", 0, run=False)
            if self._running
            else tool("run", "i-play", spoken("Keep watching"), "p", 1, run=True),
            tool("back", "i-back", spoken("One step back"), "b", -1, run=False),
            tool("next", "i-next", spoken("One step on"), "n", 1, run=False),
        )

    def _go_to(self, step: int, running: bool) -> None:
        while len(self._seen) <= step + 1 and self._last is None:
            if coming := next(self._coming, None):
                self._seen.append(coming)
            else:
                self._last = len(self._seen) - 1
        self._at = min(max(step, 0), len(self._seen) - 1)
        self._running = running and self._at != self._last
        beat, _seats, words = self._seen[self._at]
        self.narrator.say(beat.said, beat.sound)
        self.narrator.announce(words)
        self.context.host.wake_in(max(beat.ms, LEAST_MS) if self._running else None)

    def _steps(self) -> Iterator[Step]:
        saved = self.saved
        match = saved.match.rewound(0)
        for made, move in enumerate(saved.match.moves):
            seats = seats_of(saved.seating_at(made), self.context.family)
            before = match.view()
            events = seen_by(None, match.play(move))
            words = told(self.scene, events, seats, self.context.screen)
            for beat in beats_of(self.scene, before, events, match.view(), seats):
                if beat.said or words:
                    yield Step(beat, seats, words)
                    words = ""
        yield Step(Beat(match.view(), ms=0), self.context.seats(saved), "")
