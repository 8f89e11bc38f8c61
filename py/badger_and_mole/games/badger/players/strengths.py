"""How strong each level and each friend is. It only seeds a head start or a first basket."""

from math import fsum
from typing import NamedTuple

from ....core.game import Company
from ....core.seats import LEVELS
from ..board import SETS, Set

KINDS = (*LEVELS, "chick", "rabbit", "fox", "owl")

# By set, for each of KINDS: its dots in a race, for every 100 of a grown-up's.
PACES = {
    "picnic": (58, 96, 100, 10, 72, 97, 140),
    "little": (58, 97, 100, 48, 67, 95, 120),
    "middle": (40, 70, 100, 23, 45, 85, 120),
    "full": (35, 64, 100, 22, 47, 92, 122),
}


class Gathering(NamedTuple):
    """What teams gather in a day in one set, in about three games of four."""

    dots: tuple[float, ...]  # for each of KINDS: by two who play as it does
    heeded: float  # how far a person comes up to the team's best, who points
    crowd: float  # the gain for each further seat, as more chips are in reach


GATHERINGS = {
    "picnic": Gathering((11.4, 17.8, 20.9, 3.5, 14.5, 18.9, 22.2), heeded=0.77, crowd=0.0),
    "little": Gathering((12.8, 16.1, 17.9, 7.5, 10.6, 16.4, 19.4), heeded=0.42, crowd=0.1),
    "middle": Gathering((14.8, 23.8, 41.2, 9.8, 16.2, 37.3, 45.4), heeded=0.69, crowd=0.04),
    "full": Gathering((16.0, 28.0, 57.0, 10.7, 26.0, 59.0, 75.4), heeded=0.75, crowd=0.06),
}


def first_basket(box: Set, company: Company) -> int | None:
    """One that this team fills about three times in four, if anybody has measured the set."""
    if box.name not in GATHERINGS:
        return None
    further = len(company.levels) - 2
    return round(gathered(box, company) * (1 + GATHERINGS[box.name].crowd * further))


def gathered(box: Set, company: Company) -> float:
    """By a pair that is as strong as this team."""
    dots, heeded, _crowd = GATHERINGS[box.name]
    team = [(kind, dots[KINDS.index(kind)]) for kind in kinds(company)]
    best = max(own for _kind, own in team)
    shares = [own + heeded * (best - own) if kind in LEVELS else own for kind, own in team]
    return fsum(shares) / len(team)


def kinds(company: Company) -> list[str]:
    """By seat. A person with no level counts as a grown-up, and `random` as the weakest friend."""
    friends = company.friends or [""] * len(company.levels)
    return [
        (friend if friend in KINDS else "chick") if friend else level or LEVELS[-1]
        for level, friend in zip(company.levels, friends, strict=True)
    ]


def pace(box: Set, kind: str) -> int:
    return PACES[like(box)][KINDS.index(kind)]


def like(box: Set) -> str:
    """A set that nobody has measured borrows from one with a die and about as many cards."""
    if box.name in PACES:
        return box.name
    with_die = ("little", "middle", "full")
    return min(with_die, key=lambda name: abs(len(SETS[name].cards) - len(box.cards)))
