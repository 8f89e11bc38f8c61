"""The counts for playing together: how long the day is, and how many dots the basket takes."""

from math import ceil
from typing import NamedTuple

from .board import Set

ROUNDS = 12  # turns that two, three or four seats can share out evenly


class Counts(NamedTuple):
    """One set's day, in turns, and the baskets on its ladder. See docs/rules.md."""

    day: int
    first: int  # the basket if the options name none
    least: int
    most: int


COUNTS = {
    "little": Counts(day=12, first=18, least=6, most=28),
    "middle": Counts(day=24, first=24, least=6, most=50),
    "full": Counts(day=36, first=27, least=7, most=79),
    "small": Counts(day=12, first=14, least=4, most=24),
    "picnic": Counts(day=16, first=11, least=3, most=24),
}


def counts(box: Set) -> Counts:
    """Nobody has tuned a set of one's own, so its ladder is long and starts at its target."""
    day = ROUNDS * ceil(len(box.chips) / ROUNDS)
    return COUNTS.get(box.name) or Counts(day, min(box.targets[2], _dots(box)), 1, _dots(box))


def basket(box: Set, chosen: int | None) -> int:
    """It never takes more dots than there are, so the last chip always fills it."""
    return min(chosen or counts(box).first, _dots(box))


def _dots(box: Set) -> int:
    return sum(chip.dots for chip in box.chips)
