"""The bench by the path: who comes along. A stop deals its own game, so nothing else is asked."""

from ...core.options import SEAT_COUNTS
from ...family.saved_game import Seating
from ...ui.control import Control
from ...ui.scene import Outskirts
from ..screen import Screen
from ..setup.screen import Setup
from .wayside import Wayside


def is_ready(seating: Seating) -> bool:
    return len(seating.kinds) in SEAT_COUNTS


class Bench(Setup):
    """Set-up for the journey, whose Play leads to the path."""

    def __init__(self, path: Wayside) -> None:
        super().__init__(path.context, path.next_stop.game)
        self._path = path

    def allowed(self) -> bool:
        return self._path.allowed()

    def wake(self) -> None:
        self._moods = {}

    def back(self) -> Screen:
        return super().back() if self._wanting else self._path

    def way_out(self) -> Control:
        return self.way_home() if self._wanting else self.way_back()

    def outskirts(self) -> Outskirts:
        return Outskirts(gate="way-journey")

    def ways(self) -> None:
        return None

    def play(self) -> Screen:
        return self._path
