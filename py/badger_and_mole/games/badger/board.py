"""The forest's board, and the sets of cards and chips that go with it."""

from collections.abc import Iterable
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

FOODS = ("strawberry", "blueberries", "corn", "mushroom", "worm", "beetle")  # die faces 1 to 6
GARBAGE = "garbage"

ACROSS, DOWN = 15, 21  # a finger's room, in hundredths of the forest
LARGEST = 1.9  # a glade, in fingers

Pair = tuple[int, int]
Order = tuple[str, ...]  # the different foods that one chip asks for


def spacing(places: Iterable[Pair]) -> float:
    """How large the glades can be without touching, where 1 is room for a finger on each."""
    pairs = combinations(places, 2)
    nearest = min(max(abs(x - u) / ACROSS, abs(y - v) / DOWN) for (x, y), (u, v) in pairs)
    return min(nearest, LARGEST)


class Board:
    """A forest's map: its glades and the paths between them. Boards of one map are equal.

    Each glade's place is (across, down), in hundredths of the forest. The `season`, the places
    that a `brook` runs through, and a `clearing` in the middle that no path crosses are scenery.
    """

    def __init__(
        self,
        places: Iterable[Pair],
        paths: Iterable[Pair],
        season: str = "summer",
        brook: Iterable[Pair] = (),
        clearing: bool = False,
    ) -> None:
        self.places, self.paths = tuple(places), tuple(paths)
        self.season, self.brook, self.clearing = season, tuple(brook), clearing
        self.glades = range(len(self.places))
        self._value = self.places, self.paths, self.season, self.brook, self.clearing
        self._hash = hash(self._value)

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        return tuple(
            tuple(sorted(a if b == glade else b for a, b in self.paths if glade in (a, b)))
            for glade in self.glades
        )

    @cached_property
    def reach(self) -> tuple[tuple[int, ...], ...]:
        """reach[glade]: where a turn can end."""
        return tuple((glade, *self.neighbours[glade]) for glade in self.glades)

    @cached_property
    def steps(self) -> tuple[tuple[int, ...], ...]:
        """steps[here][there]: how many paths the shortest walk takes."""
        walks = map(self._steps_from, self.glades)
        return tuple(tuple(steps[glade] for glade in self.glades) for steps in walks)

    def _steps_from(self, start: int) -> dict[int, int]:
        steps, queue = {start: 0}, [start]
        for glade in queue:
            for neighbour in self.neighbours[glade]:
                if neighbour not in steps:
                    steps[neighbour] = steps[glade] + 1
                    queue.append(neighbour)
        return steps

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._value == other._value

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"Board{self._value}"


# Any two glades are 15 apart across or 21 down, which leaves room for a finger on each.
BIG_FOREST = Board(
    places=(
        *((0, 47), (0, 95), (1, 24), (7, 71), (11, 1), (17, 48), (18, 92), (19, 23), (29, 1)),
        *((32, 71), (35, 41), (35, 97), (46, 19), (50, 74), (53, 48), (56, 100), (64, 1)),
        *((64, 26), (69, 78), (71, 53), (80, 100), (82, 20), (88, 62), (99, 31), (100, 84)),
    ),
    paths=(
        *((0, 2), (0, 3), (1, 3), (1, 6), (2, 4), (2, 7), (3, 5), (4, 8), (5, 9), (5, 10)),
        *((6, 11), (7, 8), (7, 10), (8, 12), (9, 11), (10, 14), (11, 13), (11, 15), (12, 14)),
        *((12, 16), (13, 14), (13, 18), (14, 17), (15, 20), (16, 21), (17, 19), (17, 21)),
        *((18, 19), (18, 20), (19, 22), (20, 24), (21, 23), (22, 23), (22, 24)),
    ),
)

# Any two glades are 29 apart across or 40 down: nearly twice the room.
LITTLE_FOREST = Board(
    places=(
        *((2, 6), (33, 0), (65, 8), (96, 1)),
        *((0, 52), (36, 46), (68, 54), (100, 47)),
        *((4, 99), (34, 92), (64, 100), (97, 94)),
    ),
    paths=(
        *((0, 1), (0, 4), (1, 2), (1, 5), (2, 3), (2, 6), (3, 7), (4, 5)),
        *((4, 8), (5, 6), (5, 9), (6, 7), (6, 10), (7, 11), (8, 9), (10, 11)),
    ),
)

# Any two glades are 22 apart across or 30 down.
MIDDLE_FOREST = Board(
    places=(
        *((1, 3), (25, 0), (49, 4), (74, 0), (98, 3)),
        *((10, 35), (37, 34), (62, 36), (89, 33)),
        *((0, 67), (25, 65), (51, 68), (76, 66), (100, 64)),
        *((12, 99), (38, 100), (64, 99), (90, 98)),
    ),
    paths=(
        *((0, 1), (0, 5), (1, 2), (1, 6), (2, 3), (2, 7), (3, 4), (3, 8), (4, 8), (5, 6)),
        *((5, 9), (5, 10), (6, 11), (7, 8), (7, 11), (7, 12), (8, 13), (9, 14), (10, 11)),
        *((10, 14), (11, 16), (12, 13), (12, 16), (13, 17), (14, 15), (15, 16), (16, 17)),
    ),
)

# Twelve glades round a clearing, clockwise from the top left, and a short cut inside each corner.
RING = (*pairwise(range(12)), (0, 11))
SHORT_CUTS = ((1, 11), (2, 4), (5, 7), (8, 10))
PICNIC_FOREST = Board(
    places=(
        *((0, 0), (33, 2), (66, 1), (100, 0), (99, 34), (98, 67)),
        *((100, 100), (67, 98), (34, 99), (0, 100), (1, 66), (2, 33)),
    ),
    paths=sorted((*RING, *SHORT_CUTS)),
    clearing=True,
)


class Chip(NamedTuple):
    """The prize on a glade."""

    number: int  # how many foods it takes
    dots: int  # what it scores


class Set(NamedTuple):
    """The cards and chips of a game, and the board that has a glade for each chip."""

    cards: tuple[str, ...]
    chips: tuple[Chip, ...]
    targets: dict[int, int]  # by the number of seats
    board: Board
    name: str = ""  # its key in `SETS`; a family's own has none

    def __hash__(self) -> int:
        return hash(self.board)  # quick, and `targets` has no hash


def _chips(*dots_by_number: tuple[int, ...]) -> tuple[Chip, ...]:
    return tuple(
        Chip(number, dots) for number, row in enumerate(dots_by_number, start=1) for dots in row
    )


_SHIPPED = (
    Set(
        name="full",
        cards=FOODS * 3 + (GARBAGE,) * 5,
        chips=_chips(
            (1, 1, 2, 2, 2, 2), (2, 2, 3, 3, 3, 4), (3, 4, 4, 4, 5, 5), (5, 5, 6, 6), (6, 7, 8)
        ),
        targets={2: 25, 3: 20, 4: 15},
        board=BIG_FOREST,
    ),
    Set(
        name="small",
        cards=FOODS * 2 + (GARBAGE,),
        chips=_chips((1,) * 6 + (2,) * 12, (3, 3, 3, 3, 4, 4, 4)),
        targets={2: 10, 3: 9, 4: 8},
        board=BIG_FOREST,
    ),
    Set(
        name="little",
        cards=FOODS * 2 + (GARBAGE,),
        chips=_chips((1, 2, 2, 2, 2, 3, 3, 3), (3, 4, 4, 5)),
        targets={2: 11, 3: 9, 4: 8},
        board=LITTLE_FOREST,
    ),
    Set(
        name="middle",
        cards=FOODS * 2 + (GARBAGE,) * 3,
        chips=_chips((1, 1, 2, 2, 2, 2, 2), (2, 3, 3, 3, 4, 4), (4, 5, 5, 6), (7,)),
        targets={2: 18, 3: 14, 4: 12},
        board=MIDDLE_FOREST,
    ),
    Set(
        name="picnic",
        cards=FOODS * 2 + (GARBAGE,),
        chips=_chips((1,) * 4, (2,) * 4, (3,) * 4),  # a dot for each food
        targets={2: 12, 3: 8, 4: 6},
        board=PICNIC_FOREST,
    ),
)
SETS = {box.name: box for box in _SHIPPED}
