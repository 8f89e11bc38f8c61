"""Fits the tiles and molehills of a stop to those seated. See docs/journey.md."""

from math import fsum

from ...core.game import Company
from ...core.journey import spelt
from ...core.options import SEAT_COUNTS, Options
from .dealing import ladder
from .fitted import SIZES
from .rules import MOLEHILLS, board_of, rungs

# The columns of SIZES.
TEAMS = (*(("little",) * seats for seats in SEAT_COUNTS), ("big", "big"), ("fox", "fox"))
# How much of Fox's gain over a little child each friend brings.
SHARES = {"chick": 0.4, "rabbit": 0.65, "fox": 1.0, "owl": 1.3}
MOLEHILL = 1.15  # one more is worth so many times the tiles
FEWEST_TILES = 12  # with fewer, a board is so cramped that a game may be lost before it has begun


def fit(options: Options, company: Company, factor: float) -> Options:
    """The tiles for so many little children, times the mean of what each seat does better."""
    if not (sizes := SIZES.get(spelt(options))):
        return sized(options, company, factor * ladder(options).first)
    most = rungs(board_of(options))[-1] * MOLEHILL  # no deal is harder, whatever was measured
    *little, big, fox = (min(size, most) for size in sizes)

    def gain(level: str, friend: str) -> float:
        if friend:
            return SHARES.get(friend, 0) * (fox - little[0])
        return 0 if level == "little" else big - little[0]

    seats = len(company.levels)
    better = 1 + fsum(map(gain, company.levels, company.friends)) / seats / little[0]
    return sized(options, company, factor * better * little[SEAT_COUNTS.index(seats)])


def sized(options: Options, company: Company, tiles: float) -> Options:
    """`tiles` are those of a game with one molehill. Where they are too many for the board, the
    molehill goes, and where they are too few, more come."""
    room, molehills = rungs(board_of(options)), 1
    if tiles > room[-1]:
        tiles, molehills = tiles / MOLEHILL, 0
    while tiles < FEWEST_TILES and molehills < MOLEHILLS[-1]:
        tiles, molehills = tiles * MOLEHILL, molehills + 1
    return {"tiles": min(max(round(tiles), room[0]), room[-1]), "molehills": molehills, **options}
