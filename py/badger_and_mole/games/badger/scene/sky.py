"""A team's day: a sun that crosses the sky."""

from collections.abc import Iterator
from math import cos, pi, sin

from ....ui.cache import cached
from ....ui.geometry import Point, Rect
from ....ui.kit import Poke, icon, piece, sheet
from ....ui.tree import Node, h

HORIZON = 0.86  # how far down the sky it lies


def draw(rect: Rect, day: int, gone: int, season: str) -> Iterator[Node]:
    """The sun is a piece of its own, so that it glides. It sets behind the hills."""
    above = _window(rect)
    yield _sky(above, day, gone)
    yield piece("sun", sun(rect, day, gone), icon("sun"), class_="day-sun", poke=Poke.PLAYFUL)
    yield _hills(above, season)


def sun(rect: Rect, day: int, gone: int) -> Rect:
    above = _window(rect)
    return Rect.around(_on_the_arc(above, gone / day), _sun_side(above))


def _window(rect: Rect) -> Rect:
    return rect.inset(rect.side * 0.06)


def _sun_side(above: Rect) -> float:
    return min(above.w * 0.3, above.h * 0.5)


def _on_the_arc(above: Rect, share: float) -> Point:
    """From just over the hills on the left, to behind them on the right."""
    side, angle = _sun_side(above), pi * (0.09 + 0.91 * share)
    x, y = above.at(0.5, HORIZON)
    y -= side * 0.22
    return x - (above.w - side * 1.1) / 2 * cos(angle), y - (y - above.y - side * 0.58) * sin(angle)


@cached
def _sky(above: Rect, day: int, gone: int) -> Node:
    """A spark for each turn that is left."""
    radius = min(above.side * 0.035, above.side * 0.62 / day)
    sparks = (
        h("circle", cx=x, cy=y, r=radius, class_="spark")
        for turn in range(gone + 1, day + 1)
        for x, y in [_on_the_arc(above, turn / day)]
    )
    hour = ("morning", "morning", "afternoon", "evening", "sunset")[gone * 4 // day]
    return sheet("sky", above, *sparks, class_=f"sky {hour}")


@cached
def _hills(above: Rect, season: str) -> Node:
    shares = (0, 1), (0, HORIZON), (0.2, 0.74), (0.48, HORIZON), (0.8, 0.64), (1, 0.76), (1, 1)
    points = ("{:.0f} {:.0f}".format(*above.at(*share)) for share in shares)
    outline = "M{}L{}Q{} {}Q{} {}L{}z".format(*points)
    return sheet("hills", above, h("path", d=outline), class_=f"hills map-{season}")
