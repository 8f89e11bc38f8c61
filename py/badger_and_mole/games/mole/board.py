"""The meadow's board and its animals. A set of spaces is an int, with one bit for each space."""

from collections.abc import Iterator
from functools import cached_property

DIE = (1, 2, 3)  # each is on two faces
DIRECTIONS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))

# A game takes the first `tiles` of these, so each rung of the ladder brings a new one.
ANIMALS = (
    *("mole", "hedgehog", "butterfly", "ladybird", "frog", "snail", "bee"),
    *("mouse", "squirrel", "duck", "sheep", "cat", "dog", "pig"),
    *("cow", "horse", "hen", "goat", "deer", "tortoise", "caterpillar"),
    *("bird", "goose", "grasshopper", "otter", "beaver", "swan", "peacock"),
)

SPACE, GAP = "o", "."
MOST_ROWS, LONGEST_ROW = 5, 10

Place = tuple[int, int]  # (column, row), with columns counted in half hexagons


class Board:
    """A meadow of hexagons, and where a hop can go on it. Boards of one shape are equal.

    The shape is the rows from the top, joined by `-`, with `o` for a space and `.` for a gap.
    Every second row lies half a space to the right.
    """

    def __init__(self, shape: str) -> None:
        rows = shape.split("-")
        if set(shape) - {SPACE, GAP, "-"} or SPACE not in rows[0] or SPACE not in rows[-1]:
            raise ValueError(f"{shape!r} is not rows of o and . with a space at top and bottom")
        self.shape = shape
        self.places = tuple(_marked(rows, SPACE))
        self.spaces = range(len(self.places))
        self._number = {place: space for space, place in enumerate(self.places)}

        top, bottom = rows[0].count(SPACE), rows[-1].count(SPACE)
        self.corners = tuple(sorted({0, top - 1, self.spaces[-bottom], self.spaces[-1]}))
        # reach[roll][space]: where a straight hop ends.
        self.reach = {roll: tuple(self._ends(p, roll) for p in self.places) for roll in DIE}
        self.beside = tuple(sum(1 << end for end in ends) for ends in self.reach[1])

    @cached_property
    def gaps(self) -> tuple[Place, ...]:
        """Those between two spaces of a row, and any other place that a hop crosses."""
        crossed = {
            place
            for roll in DIE
            for start, ends in enumerate(self.reach[roll])
            for end in ends
            for place in self._line(start, end)
            if place not in self._number
        }
        rows = [row.rstrip(GAP) for row in self.shape.split("-")]
        inner = [row.lstrip(GAP).rjust(len(row)) for row in rows]
        return tuple(sorted(crossed.union(_marked(inner, GAP))))

    def way(self, start: int, end: int) -> tuple[int, ...]:
        """What a straight hop passes over, and ends on. The gaps are numbered after the spaces."""
        return tuple(map((self.places + self.gaps).index, self._line(start, end)))

    def beyond(self, start: int, end: int) -> Iterator[int]:
        """The spaces that lie further on in a hop's line, the nearest first."""
        (column, row), (first_column, first_row) = self.places[start], self._line(start, end)[0]
        across, down = first_column - column, first_row - row
        column, row = self.places[end]
        line = ((column + n * across, row + n * down) for n in range(1, LONGEST_ROW))
        return (self._number[place] for place in line if place in self._number)

    def _ends(self, start: Place, steps: int) -> tuple[int, ...]:
        column, row = start
        ends = ((column + steps * across, row + steps * down) for across, down in DIRECTIONS)
        return tuple(sorted(self._number[end] for end in ends if end in self._number))

    def _line(self, start: int, end: int) -> list[Place]:
        steps = next(roll for roll in DIE if end in self.reach[roll][start])
        (column, row), (last_column, last_row) = self.places[start], self.places[end]
        across, down = (last_column - column) // steps, (last_row - row) // steps
        return [(column + n * across, row + n * down) for n in range(1, steps + 1)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.shape == other.shape

    def __hash__(self) -> int:
        return hash(self.shape)

    def __repr__(self) -> str:
        return f"Board({self.shape!r})"


def _marked(rows: list[str], mark: str) -> Iterator[Place]:
    for row, marks in enumerate(rows):
        yield from ((2 * n + row % 2, row) for n, each in enumerate(marks) if each == mark)


DEFAULT = Board("oooooooo-ooooooo-oooooooo-ooooooo-oooooooo")
