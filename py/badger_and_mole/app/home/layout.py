"""Where things are on the hillside, which stretches to fill any screen.

The build draws the doors and the corners' buttons before any screen's size is known, so
home/menu.css places them. Their rects are worked out again here, to keep the animals clear.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from math import cos, hypot, sin, sqrt, tau

from ...family.model import Spot
from ...ui.cache import cached
from ...ui.frame import FINGER, unit_of
from ...ui.garden import Perch
from ...ui.geometry import Point, Rect

# In fractions of the screen:
POND = Rect(0.57, 0.77, 0.44, 0.21)
DOORSTEP = 0.58
SUMMIT, SHOULDER = 0.24, 0.4  # the skyline, in the middle and at either edge

STANDS = 0.8  # how far down its picture an animal meets the ground
HEART = 0.76
MOST_FOODS = 6

Wish = tuple[str, Perch, Spot | None]  # an animal or a toy, and where a child has put it


class Terrain(StrEnum):
    """What an animal is standing on."""

    LAND = auto()
    POND = auto()
    SKY = auto()


def terrain(rect: Rect, screen: Rect) -> Terrain:
    x, y = rect.at(0.5, STANDS)
    across, down, (middle, level) = x / screen.w, y / screen.h, POND.centre
    if hypot((across - middle) / POND.w, (down - level) / POND.h) < 0.5:
        return Terrain.POND
    skyline = SUMMIT + (SHOULDER - SUMMIT) * (2 * across - 1) ** 2
    return Terrain.SKY if down < skyline else Terrain.LAND


def unit_in_garden(screen: Rect) -> float:
    """An upright garden is as crowded on a narrow screen as on a broad one."""
    if screen.tall:
        return min(sqrt(screen.w * screen.h / 87.5), unit_of(screen))
    return unit_of(screen)


def standing(point: Point, size: float, screen: Rect) -> Rect:
    """Nothing is so small that a finger would miss it, unless the screen itself is tiny."""
    unit = unit_in_garden(screen)
    side = max(size * unit, min(FINGER, 0.92 * unit))
    return Rect(point[0] - side / 2, point[1] - side * STANDS, side, side)


def wanted(perch: Perch, spot: Spot | None, screen: Rect) -> Rect:
    across, down = perch.upright if screen.tall else perch.wide
    at = (spot[0] / 1000, spot[1] / 1000) if spot else (across / 100, down / 100)
    return standing(screen.at(*at), perch.size, screen)


@cached
def heart(rect: Rect) -> Rect:
    """The part of an animal that no other ever covers."""
    return rect.square(HEART)


def depth(rect: Rect, screen: Rect) -> float:
    """From 0 to 100. The nearer is in front."""
    return 100 * (rect.y + rect.h) / screen.h


def spot_of(rect: Rect, screen: Rect) -> Spot:
    x, y = rect.at(0.5, STANDS)
    return round(1000 * x / screen.w), round(1000 * y / screen.h)


def cloth(foods: int, screen: Rect) -> Rect:
    """It lies beside the album, and unfolds as there are more foods."""
    unit = unit_of(screen)
    side = max(0.62 * unit, min(FINGER, 0.92 * unit))
    across, down = min(foods, 3), 1 if foods <= 3 else 2
    return Rect(1.3 * unit, screen.h - (down + 0.16) * side, across * side, down * side)


def crowded(doors: int) -> bool:
    """More than two doors are smaller, and the journey moves up above them."""
    return doors > 2


@cached
def fixtures(screen: Rect, doors: int) -> tuple[Rect, ...]:
    """The places of all that an animal must keep clear of, whether or not it is there today."""
    unit, spread = unit_of(screen), cloth(MOST_FOODS, screen)
    wide, high, edge = (0.49, 0.31, 0.23) if screen.tall else (0.365, 0.52, 0.205)
    across, down, foot = (0.4, 0.21, 0.33) if screen.tall else (0.19, 0.3, 0.47)
    if crowded(doors):
        wide, high, across, down, foot = 0.28, 0.37, 0.19, 0.22, 0.28
    side = min(wide * screen.w, high * screen.h)
    middles = (edge + (1 - 2 * edge) * n / max(1, doors - 1) for n in range(doors))
    steps = (screen.at(middle, DOORSTEP) for middle in middles)
    path = min(across * screen.w, down * screen.h)
    return (
        Rect((screen.w - path) / 2, foot * screen.h - 1.2 * path, path, 1.2 * path),
        *(Rect(x - 0.44 * side, y - 0.8 * side, 0.88 * side, 0.8 * side) for x, y in steps),
        *(Rect(x, 0, 1.6 * unit, 1.06 * unit) for x in (0, screen.w - 1.6 * unit)),  # cog, groups
        Rect(0, screen.h - 1.16 * unit, 1.16 * unit, 1.16 * unit),  # the album
        spread._replace(h=screen.h - spread.y),
    )


@cached
def arrange(wishes: tuple[Wish, ...], screen: Rect, doors: int) -> dict[str, Rect]:
    """Each animal where it was put, or as near as is in reach. The earlier have first pick."""
    rects: dict[str, Rect] = {}
    for name, perch, spot in wishes:
        rects[name] = in_reach(wanted(perch, spot, screen), screen, doors, list(rects.values()))
    return rects


def in_reach(place: Rect, screen: Rect, doors: int, others: Sequence[Rect]) -> Rect:
    """The nearest place that is on the screen and free. One close by in the pond comes first."""
    shrink = place.side * (1 - HEART) / 2
    taken = [*fixtures(screen, doors), *(heart(other).inset(shrink) for other in others)]
    free = (rect for rect in _round(place, screen) if not any(map(rect.overlaps, taken)))
    nearest = next(free, place)
    if terrain(place, screen) is Terrain.POND and terrain(nearest, screen) is not Terrain.POND:
        close = (rect for rect, _tries in zip(free, range(20), strict=False))
        return next((rect for rect in close if terrain(rect, screen) is Terrain.POND), nearest)
    return nearest


def _round(rect: Rect, screen: Rect) -> Iterator[Rect]:
    """This place, and then those on ever wider rings round it, each moved onto the screen."""
    step = rect.side / 4
    for ring in range(int(hypot(screen.w, screen.h) / step)):
        for n in range(count := min(1 + 7 * ring, 24)):
            x = rect.x + ring * step * sin(tau * n / count)
            y = rect.y + ring * step * cos(tau * n / count)
            yield rect._replace(x=x, y=y).within(screen)
