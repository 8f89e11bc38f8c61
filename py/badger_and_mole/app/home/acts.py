"""What each of the garden's animals and toys is doing now. Every act ends by itself."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from ...ui.garden import Romp
from ...ui.geometry import Point, Rect
from ..agenda import Agenda


class Doing(StrEnum):
    """What an animal or a toy does, for a moment."""

    NOTHING = auto()
    WALKING = auto()
    MOVING_IN = "moving-in"
    GREETING_BABY = "greeting-baby"
    LANDING = auto()
    EATING = auto()
    RELISHING = auto()
    REFUSING = auto()
    DANCING = auto()
    PLAYING = auto()  # an animal with a toy, and that toy
    CATCHING = auto()  # a toy that is passed to it
    SHOWING_OFF = "showing-off"  # a toy by itself


class Act(NamedTuple):
    """What one of them is doing."""

    doing: Doing | Romp = Doing.NOTHING
    offset: Point = (0, 0)  # to where it or its food comes from, to its friend, or where it flies
    food: str = ""
    toy: str = ""
    number: int = 0  # a new one starts the movement over

    @property
    def busy(self) -> bool:
        return self.doing is not Doing.NOTHING


class Acts:
    """The acts of one visit to the garden. `rects` says where everything stands."""

    def __init__(self, agenda: Agenda, rects: Callable[[], Mapping[str, Rect]]) -> None:
        self._agenda, self._rects = agenda, rects
        self._acts: dict[str, Act] = {}

    def __getitem__(self, thing: str) -> Act:
        return self._acts.get(thing, Act())

    def player_of(self, toy: str) -> str:
        return next((name for name, act in self._acts.items() if act.toy == toy), "")

    def begin(
        self,
        thing: str,
        ms: float,
        doing: Doing | Romp,
        other: Rect | None = None,
        food: str = "",
        toy: str = "",
        then: Callable[[], None] | None = None,
    ) -> None:
        """It breaks off whatever it was doing. A toy and its player break off together."""
        if not (rect := self._rects().get(thing)):
            return
        if partner := self[thing].toy or self.player_of(thing):
            self._rest(partner)
        (x, y), (to_x, to_y) = rect.centre, (other or rect).centre
        self._acts[thing] = Act(doing, (to_x - x, to_y - y), food, toy, self[thing].number + 1)
        self._agenda.later(ms, then or partial(self._rest, thing), name=thing)

    def during(self, thing: str, ms: float, run: Callable[[], object]) -> None:
        """Later, unless it has broken off its present act."""
        act = self[thing]
        self._agenda.later(ms, lambda: self[thing] == act and run())

    def _rest(self, thing: str) -> None:
        self._acts[thing] = Act(number=self[thing].number)
        self._agenda.drop(thing)
