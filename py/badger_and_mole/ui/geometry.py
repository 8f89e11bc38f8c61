"""Points and rectangles on the screen, in CSS pixels."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    """A rectangle: its top left corner, its width and its height."""

    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float | None = None) -> "Rect":
        h = w if h is None else h
        return Rect(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @staticmethod
    def spanning(points: Iterable[Point]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @staticmethod
    def covering(rects: Iterable["Rect"]) -> "Rect":
        return Rect.spanning(rect.at(end, end) for rect in rects for end in (0, 1))

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    @property
    def side(self) -> float:
        return min(self.w, self.h)

    @property
    def tall(self) -> bool:
        return self.h > self.w

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.x + across * self.w, self.y + down * self.h

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def square(self, scale: float = 1) -> "Rect":
        return Rect.around(self.centre, self.side * scale)

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.w, self.h)

    def mirrored(self, screen: "Rect") -> "Rect":
        """As far from the screen's right edge as it was from the left."""
        return self._replace(x=screen.w - self.x - self.w)

    def within(self, room: "Rect") -> "Rect":
        """Moved as little as will bring it into `room`."""
        x = min(max(self.x, room.x), room.x + room.w - self.w)
        return self._replace(x=x, y=min(max(self.y, room.y), room.y + room.h - self.h))

    def overlaps(self, other: "Rect") -> bool:
        slack = 0.01  # rects that only touch may differ by a rounding error
        return (
            self.x + slack < other.x + other.w
            and other.x + slack < self.x + self.w
            and self.y + slack < other.y + other.h
            and other.y + slack < self.y + self.h
            and min(self.w, self.h, other.w, other.h) > slack
        )

    def shared(self, other: "Rect") -> float:
        """The area that lies in both."""
        w = min(self.x + self.w, other.x + other.w) - max(self.x, other.x)
        h = min(self.y + self.h, other.y + other.h) - max(self.y, other.y)
        return max(w, 0) * max(h, 0)

    def columns(self, *shares: float) -> list["Rect"]:
        unit = self.w / sum(shares)
        return [
            Rect(self.x + unit * sum(shares[:n]), self.y, unit * share, self.h)
            for n, share in enumerate(shares)
        ]

    def rows(self, *shares: float) -> list["Rect"]:
        strips = Rect(self.y, self.x, self.h, self.w).columns(*shares)
        return [Rect(self.x, strip.x, self.w, strip.w) for strip in strips]

    def split(self, *shares: float) -> list["Rect"]:
        """Cut across the longer side."""
        return self.rows(*shares) if self.tall else self.columns(*shares)

    def grid(self, count: int, most: float = float("inf")) -> list["Rect"]:
        """The largest `count` squares that fit, up to `most` a side, in centred rows."""
        if not count:
            return []
        size, rows = max(
            (min(self.w / ceil(count / rows), self.h / rows, most), -rows)
            for rows in range(1, count + 1)
        )
        return self.centred_rows(count, -rows, size, size)

    def centred_rows(self, count: int, rows: int, w: float, h: float) -> list["Rect"]:
        """So many cells of one size, round the middle. The last row may be shorter."""
        across, (cx, cy) = ceil(count / rows), self.centre
        return [
            Rect(cx + (n - length / 2) * w, cy + (row - rows / 2) * h, w, h)
            for row in range(rows)
            for length in [min(across, count - row * across)]
            for n in range(length)
        ]

    def laid_wide(self) -> "Rect":
        """This size at the origin, with its long side across: the layout that `turned` takes."""
        return Rect(0, 0, max(self.w, self.h), self.side)

    def turned(self, screen: "Rect") -> "Rect":
        """Where this rect of a landscape layout lies on `screen`: a quarter-turn, if that is tall.

        A turn, unlike a mirror image, keeps things in their order round the board.
        """
        return Rect(screen.w - self.y - self.h, self.x, self.h, self.w) if screen.tall else self
