"""Fits the basket of a stop to those seated. See docs/journey.md."""

from collections.abc import Sequence
from itertools import pairwise

from ...core.game import Company
from ...core.journey import spelt
from ...core.options import Options
from ...core.seats import company_like
from . import rules
from .board import SETS
from .dealing import suit
from .fitted import SIZES
from .players.strengths import gathered, like

# The columns of SIZES. A little child has a second try, which some deals make much of.
WITH_LITTLE = tuple(("little", other) for other in ("chick", "little", "rabbit", "big", "fox"))
WITHOUT = (("big", "chick"), ("big", "big"), ("grown-up", "fox"))
TEAMS = (*WITH_LITTLE, *WITHOUT, ("little",) * 4, ("big",) * 4)


def fit(options: Options, company: Company, factor: float) -> Options:
    """A team is placed between the measured pairs that gather most like it in a plain game."""
    box = SETS[like(rules.setup_of(options).box)]
    usual, seats = gathered(box, company), len(company.levels)
    if not (sizes := dict(zip(TEAMS, SIZES.get(spelt(options), ()), strict=False))):
        return sized(options, company, factor * usual)

    def basket(pairs: Sequence[tuple[str, str]], level: str) -> float:
        points = [(gathered(box, company_like(pair)), sizes[pair]) for pair in pairs]
        of_four = sizes[(level,) * 4] / sizes[level, level]
        return _between(points, usual) * (1 + (of_four - 1) * (seats - 2) / 2)

    share = min(1, 2 * company.levels.count("little") / seats)
    blend = share * basket(WITH_LITTLE, "little") + (1 - share) * basket(WITHOUT, "big")
    return sized(options, company, factor * blend)


def sized(options: Options, company: Company, basket: float) -> Options:
    chosen = {"together": True, "orders": False, "basket": max(1, round(basket)), **options}
    return {**suit(chosen, company), **chosen}


def _between(points: list[tuple[float, float]], at: float) -> float:
    """Beyond the first point or the last, it stays in proportion."""
    for (left, low), (right, high) in pairwise(sorted(points)):
        if left <= at < right:
            return low + (high - low) * (at - left) / (right - left)
    nearest, size = min(points, key=lambda point: abs(point[0] - at))
    return size * at / nearest
