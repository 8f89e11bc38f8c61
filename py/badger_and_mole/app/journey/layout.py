"""Where the track winds through a land: to and fro up the screen, past any number of stops."""

from collections.abc import Iterator, Sequence
from math import ceil, sin
from typing import NamedTuple

from ...ui.cache import cached
from ...ui.geometry import Point, Rect

HORIZON = 0.25  # in fractions of the screen's height, as in the lands' pictures
FOOT, CLIMB = 0.9, 0.76  # where the track begins, and the height that its rows share
BEFORE, AFTER = 1.1, 0.6  # the room at a row's ends, in gaps between stops
AHEAD = 0.55  # how far before a stop the walkers wait, in the same
PACES = 6  # points from one mark on the track to the next


class Trail(NamedTuple):
    """The track of one land. Lengths on it are in sizes: the room that one stop has."""

    size: float
    points: tuple[Point, ...]  # from off one edge of the screen
    stones: tuple[int, ...]  # the point at each stop

    def stone(self, stop: int) -> Point:
        return self.points[self.stones[stop]]

    def waiting(self, stop: int) -> int:
        """The point at which the walkers stand before a stop."""
        return self.stones[stop] - PACES

    def picture(self, stop: int, large: bool = False) -> Rect:
        """It stands just behind the track."""
        (x, y), side = self.stone(stop), self.size * (0.86 if large else 0.62)
        return Rect(x - side / 2, y - side * 0.96 - self.size * 0.05, side, side)

    def heading(self, point: int) -> int:
        """1 where the track leads to the right, and -1 where to the left."""
        point = min(point, len(self.points) - 2)
        return 1 if self.points[point + 1][0] >= self.points[point][0] else -1


@cached
def trail(screen: Rect, stops: int, rtl: bool, last: bool) -> Trail:
    """In as many rows as leave the stops largest. In the `last` land it ends at the last stop."""

    def gaps(across: int) -> tuple[float, float]:
        return screen.w / (across - 1 + BEFORE + AFTER), screen.h * CLIMB / ceil(stops / across)

    across = max(range(min(2, stops), stops + 1), key=lambda across: min(gaps(across)))
    gap, pitch = gaps(across)
    size = min(gap * (1.15 if pitch > 1.3 * gap else 1), pitch)
    slope = min(0.3 * (pitch - size), 0.2 * size) + 0.03 * size

    def mark(row: int, along: float, dip: float = 0) -> Point:
        x, dip = (along + BEFORE) * gap, dip + 0.06 * sin(2.6 * along + 2 * row + 2)
        y = screen.h * FOOT - row * pitch - slope * (2 * x / screen.w - 0.6) + dip * size
        return screen.w - x if (row + rtl) % 2 else x, y

    edge = across - 1 + AFTER
    marks, stones = [mark(0, -BEFORE - 0.6)], []
    for row, place in (divmod(stop, across) for stop in range(stops)):
        if row and not place:
            marks.append(mark(row - 1, edge - 0.14, -0.4 * pitch / size))
        marks += mark(row, place - AHEAD), mark(row, place)
        stones.append((len(marks) - 1) * PACES)
    if not last:
        row = (stops - 1) // across
        marks += mark(row, edge - 0.1, -0.06), mark(row, edge + 0.5, -0.3)
    return Trail(size, tuple(_curve(marks)), tuple(stones))


def _curve(marks: Sequence[Point]) -> Iterator[Point]:
    """A Catmull-Rom spline: smooth, and through every mark."""

    def between(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))

    padded = [marks[0], *marks, marks[-1]]
    for n in range(len(marks) - 1):
        (ax, bx, cx, dx), (ay, by, cy, dy) = zip(*padded[n : n + 4], strict=True)
        for pace in range(PACES):
            yield between(ax, bx, cx, dx, pace / PACES), between(ay, by, cy, dy, pace / PACES)
    yield marks[-1]
