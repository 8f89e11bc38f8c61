"""What the network reads of a meadow. It knows no space by its number, but only by its pattern.

A free space's pattern says how many free spaces lie one, two and three steps away. So a meadow
looks the same however it is turned, and a pond looks like a row of tiles.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

from ....core.options import SEAT_COUNTS
from ..board import ANIMALS, DIE, Board
from ..rules import MOLEHILLS
from ..state import Setup
from .network import MANY, Network, read

UNITS = 96
MOST = (3, 2, 2)  # for each roll, more free spaces than this are not told apart
PATTERNS = list(product(*(range(most + 1) for most in MOST)))

# Where each kind of fact starts among the rows. The figures come in the order of their turns.
FREE = 1  # + the pattern of a free space, once for each
HOPS = FREE + len(PATTERNS)  # + len(ANIMALS) * (seats - 2) + the hops still needed
BESIDE = HOPS + len(ANIMALS) * len(SEAT_COUNTS)  # + whether that rule holds
MERCY = BESIDE + 2  # + the molehills left, or GENTLE
GENTLE = len(MOLEHILLS)
FIGURES = MERCY + GENTLE + 1  # + FIGURE * its order + ROLL * (roll - 1), and then:
OPEN = 0  # + the pattern of each landing
BARRED = len(PATTERNS)  # + the pattern of each that would be one, but for another figure
LANDINGS = 2 * len(PATTERNS)  # + the number of landings
ROLL = LANDINGS + MANY + 1
FIGURE = ROLL * len(DIE)
ROWS = FIGURES + FIGURE * SEAT_COUNTS[-1]

# The network learnt its own chances. HOPE[hops] is the log-odds that the owl's better play adds.
HOPE = tuple(800 * hops // (hops + 17) for hops in range(len(ANIMALS)))

# A space's tally is one, plus its three counts as the digits of a number in base seven. It fits a
# byte because five rows leave at most four spaces three steps away.
DIGITS = (1, 7, 49)

End = tuple[int, list[int]]  # a space in a figure's sight, and a row for each pattern it may have
View = tuple[int, list[End]]  # the sum of the rows for its numbers of landings, and the free ends


def weights() -> bytes:
    return read("patterns.bin")


@cache
def _network() -> Network:
    return Network(weights(), UNITS)


@cache
def _patterns() -> bytes:
    """The pattern for each tally."""
    counts = (((tally - 1) // digit % 7 for digit in DIGITS) for tally in range(256))
    return bytes(PATTERNS.index(tuple(map(min, each, MOST))) for each in counts)


@lru_cache(maxsize=8)
def reaches(board: Board) -> list[list[int]]:
    """For each space and each roll, where a hop ends, as bits."""
    return [[sum(1 << end for end in board.reach[n][space]) for n in DIE] for space in board.spaces]


@lru_cache(maxsize=8)
def leaves(board: Board, beside: bool) -> list[int]:
    """For each space, what a figure on it leaves open to the others, as bits."""
    return [~(1 << space | (board.beside[space] if beside else 0)) for space in board.spaces]


@lru_cache(maxsize=8)
def _marks(board: Board) -> list[int]:
    """What each free space adds to the tallies of those in sight, and the mask of its own."""
    return [
        sum(DIGITS[roll - 1] << 8 * end for roll in DIE for end in board.reach[roll][space])
        + (0xFF << 8 * (len(board.spaces) + space))
        for space in board.spaces
    ]


@lru_cache(maxsize=8)
def _ends(board: Board, order: int) -> list[list[tuple[int, End, End]]]:
    """Where a figure's hops end, from each space: as a bit, when open, and when barred."""
    firsts = {roll: FIGURES + FIGURE * order + ROLL * (roll - 1) for roll in DIE}
    return [
        [
            (1 << end, (end, _by_pattern(first + OPEN)), (end, _by_pattern(first + BARRED)))
            for roll, first in firsts.items()
            for end in board.reach[roll][space]
        ]
        for space in board.spaces
    ]


@cache
def _by_pattern(first: int) -> list[int]:
    return _network().rows[first : first + len(PATTERNS)]


class Patterns:
    """Judges the positions of one search.

    It needs each one's `tallies`: a byte for each space, and above those a mask of the free ones.
    """

    def __init__(self, setup: Setup) -> None:
        self._network = network = _network()
        self._rows = rows = network.rows
        self._size = len(setup.board.spaces)
        self._clock = rows[HOPS + len(ANIMALS) * (setup.seats - 2) :]
        self._setting = [
            network.tops + rows[BESIDE + setup.beside] + rows[MERCY + mercy]
            for mercy in ([GENTLE] if setup.gentle else MOLEHILLS)
        ]
        self._free_row = _by_pattern(FREE).__getitem__
        self._ends = [_ends(setup.board, order) for order in range(setup.seats)]
        self._lands: dict[int, tuple[bytes, int]] = {}
        self._views: dict[tuple[int, int, int, int], View] = {}
        self._reach, self._leaves = reaches(setup.board), leaves(setup.board, setup.beside)
        self._in_sight = [sum(reach) for reach in self._reach]
        self.marks = _marks(setup.board)

    def tallies(self, free: int) -> int:
        """When a space is taken, subtract its `marks`."""
        ones = int.from_bytes(b"\1" * self._size, "little")
        return sum((marks for space, marks in enumerate(self.marks) if free >> space & 1), ones)

    def chance(
        self, free: int, figures: Sequence[int], tallies: int, molehills: int, hops: int, hope: int
    ) -> int:
        """The chance at first sight, with `hope` in log-odds added. Most time goes here."""
        patterns, sums = self._lands.get(free) or self._land(free, tallies)
        sums += self._setting[molehills] + self._clock[hops]
        for order, space in enumerate(figures):
            room = sight = free & self._in_sight[space]
            for other in figures:
                if other != space:
                    room &= self._leaves[other]
            key = order, space, sight, room
            counts, ends = self._views.get(key) or self._view(*key)
            sums += counts
            for end, rows in ends:
                sums += rows[patterns[end]]
        return self._network.chance(sums, HOPE[hops] + hope)

    def _land(self, free: int, tallies: int) -> tuple[bytes, int]:
        """Each space's pattern, and the sum of the free ones' rows, wherever the figures stand."""
        each = (tallies & tallies >> 8 * self._size).to_bytes(self._size, "little")
        total = sum(map(self._free_row, each.translate(_patterns(), b"\0")))
        self._lands[free] = land = each.translate(_patterns()), total
        return land

    def _view(self, order: int, space: int, sight: int, room: int) -> View:
        """What one figure sees, kept because the same few come up again and again."""
        first, counts = FIGURES + FIGURE * order + LANDINGS, 0
        for reach in self._reach[space]:
            counts += self._rows[first + min(MANY, (room & reach).bit_count())]
            first += ROLL
        ends = [
            if_open if room & bit else if_barred
            for bit, if_open, if_barred in self._ends[order][space]
            if sight & bit
        ]
        self._views[order, space, sight, room] = view = counts, ends
        return view
