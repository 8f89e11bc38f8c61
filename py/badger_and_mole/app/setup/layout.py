"""Where everything stands at set-up. Lengths are in the table's units: 100 px on a tablet."""

from math import ceil
from typing import NamedTuple

from ...core.options import SEAT_COUNTS
from ...ui.cache import cached
from ...ui.frame import unit_of
from ...ui.geometry import Rect

PLACES = SEAT_COUNTS[-1]
HIPS = 0.72  # how far down its place a sitter meets the bench
SLIM = 1.6  # somebody standing is at most so much taller than her share of a row is wide


class Layout(NamedTuple):
    """The bench, the way into the game, and the grass in front of them."""

    unit: float
    horizon: float
    corner: Rect  # for the way out
    title: Rect
    sign: Rect  # over the gate, for the children's picks
    gate: Rect
    mascot: Rect
    bench: Rect  # with those who sit on it
    steps: Rect  # at their feet, where they hop off
    lawn: Rect

    @property
    def play(self) -> Rect:
        return Rect.around(self.gate.at(0.5, 0.62), self.gate.w * 0.56)

    def place(self, number: int, rtl: bool) -> tuple[Rect, Rect]:
        """One place on the bench, and the step below it."""
        number = PLACES - 1 - number if rtl else number
        return self.bench.columns(*[1] * PLACES)[number], self.steps.columns(*[1] * PLACES)[number]


@cached
def layout(screen: Rect, rtl: bool) -> Layout:
    unit = unit_of(screen)
    wide, high = screen.w / unit, screen.h / unit
    horizon, rects = (_upright if screen.tall else _wide)(wide, high)
    scaled = (
        Rect(*(length * unit for length in rect)) for rect in (Rect(0.06, 0.06, 1, 1), *rects)
    )
    return Layout(
        unit, horizon * unit, *(rect.mirrored(screen) if rtl else rect for rect in scaled)
    )


def _wide(wide: float, high: float) -> tuple[float, tuple[Rect, ...]]:
    """The gate stands beside the bench."""
    margin, top = max(0, wide - 13) / 2, (high - 8.1) / 2
    right = wide - margin
    bench = Rect(margin + 0.45, top + 1.15, min(7.4, right - margin - 4.15), 3.4)
    gate = Rect(right - 3.45, top + 0.95, 3.4, 3.4)
    return top + 3.1, (
        Rect(bench.x + 0.7, 0.1, bench.w - 1.4, 0.9),
        Rect.around(gate.at(0.5, -0.11), 3.2, 1.06),
        gate,
        Rect(gate.x + 1.85, top + 3.95, 1.5, 1.5),
        bench,
        Rect(bench.x, bench.y + bench.h, bench.w, 1),
        Rect(margin + 0.15, top + 5.6, right - margin - 0.3, high - top - 5.7),
    )


def _upright(wide: float, high: float) -> tuple[float, tuple[Rect, ...]]:
    """The gate stands behind it, and a phone's extra height is shared out."""
    spare = min(high - 10.8, 3) / 3
    gate = Rect.around((wide / 2, 2.3 + spare * 1.1), 2.9 + spare * 0.6)
    length = min(wide - 0.5, 6.8)
    bench = Rect((wide - length) / 2, gate.y + gate.h - 0.2 + spare * 0.2, length, 3)
    below = bench.y + bench.h + 1
    return gate.y + gate.h * 0.66, (
        Rect(gate.x + gate.w, 0.1, wide - gate.x - gate.w - 0.1, 1),
        Rect.around(gate.at(0.5, -0.09), 3.2, 1.06),
        gate,
        Rect(min(gate.x + gate.w + 0.05, wide - 1.45), gate.y + gate.h - 1.45, 1.4, 1.4),
        bench,
        Rect(bench.x, below - 1, bench.w, 1),
        Rect(0.15, below, wide - 0.3, high - below - 0.1),
    )


def standing_room(lawn: Rect, count: int, unit: float) -> list[Rect]:
    """A spot for each of a crowd, in as few rows as leave every one of them a finger wide."""
    rows = next((n for n in (1, 2) if count * unit * 0.97 <= lawn.w * n - unit * (n - 1)), 3)
    if lawn.h > 3 * unit and count > 5:
        rows = max(rows, 2)
    across = ceil(count / rows) or 1
    wide = min(lawn.w / across, unit * 1.7)
    high = min(lawn.h / rows, wide * SLIM)
    return lawn.centred_rows(count, rows, wide, high)
