"""The forest's floor: sunlight, leaves overhead, paths and a brook, drawn once for a map.

Nothing in it may look like a hiding place or a food, so only small plants grow here.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import atan2, degrees, dist
from random import Random

from ....ui.cache import cached
from ....ui.frame import Frame
from ....ui.geometry import Point, Rect
from ....ui.kit import sheet
from ....ui.scenery import pokable
from ....ui.tree import Node, h
from ..board import Board, Pair
from . import layout

Curve = tuple[Point, Point, Point, Point]  # a cubic Bézier

PLANTS = {
    "summer": ("grass", "daisy", "grass", "buttercup", "grass", "poppy"),
    "brook": ("grass", "cornflower", "grass", "daisy", "reeds"),
    "autumn": ("leaves", "grass", "leaves"),
    "dusk": ("fireflies", "grass", "fireflies"),
    "snow": ("snowflake", "snowdrift", "snowflake"),
    "lake": ("grass", "poppy", "reeds", "buttercup"),
}
MOST_PLANTS = 16
ROUNDING = 0.9  # of the sunlit floor's corners, in the edge's depth
BROOK_WIDTH = 0.27  # of the water, in glades


@cached
def scenery(frame: Frame, board: Board) -> Node:
    glades = layout.glades(frame, board)
    size, ways = glades[0].side, outline(frame, board, board.paths)
    curves = _curves(frame, board, board.paths)
    taken = [point for curve in curves for point in _along(curve, size / 4)]
    water = []
    if board.brook:
        course = brook_course([layout.ground(frame, board, place) for place in board.brook])
        line = [at for at in course if Rect.around(at, size * 0.2).overlaps(frame.board)]
        crossed = (at for c in curves for at in _crossings(line, [*_along(c, size / 6)]))
        water = [brook_water(line, size), *(_bridge(*at, size) for at in crossed)]
        water += (  # it stops short of the hiding places, and loses itself among reeds
            pokable("reeds", *Rect.around((x + size * dx, y + size * dy), size * 0.4)[:3])
            for x, y in (line[0], line[-1])
            for dx, dy in ((0, -0.16), (-0.12, -0.02), (0.12, 0))
        )
        taken += line
    clear = (*(glade.inset(0, size * 0.1) for glade in glades), layout.clearing(frame).mascot)
    clear += (frame.panel,) * (board.season == "lake")
    return sheet(
        "forest",
        frame.screen,
        h("g", *_light(frame), *_canopy(frame), class_="scenery"),
        h("path", d=ways, class_="way edge", stroke_width=size * 0.24),
        h("path", d=ways, class_="way", stroke_width=size * 0.18),
        *water,
        h("g", *_plants(frame, clear, taken, board.season), class_="scenery"),
        class_=f"ground forest map-{board.season}",
    )


def _light(frame: Frame) -> Iterator[Node]:
    """A pool of sun, a brighter one where Badger sits, and beams from the top left."""
    screen, depth = frame.screen, frame.corners[0].side
    x, y, w, high = layout.sunlit(frame)
    yield h("rect", x=x, y=y, width=w, height=high, rx=depth * ROUNDING, class_="sunlit")
    mascot = layout.clearing(frame).mascot
    (x, y), side = mascot.at(0.5, 0.84), mascot.side
    yield h("ellipse", cx=x, cy=y, rx=side * 0.58, ry=side * 0.22, class_="sunlit")
    yield h("ellipse", cx=x, cy=y + side * 0.07, rx=side * 0.34, ry=side * 0.07, class_="shadow")
    beams = (
        f"M{screen.w * start:.0f} 0h{depth * wide:.0f}l{screen.h * 0.62:.0f} {screen.h:.0f}"
        f"h{-depth * wide * 2:.0f}z"
        for start, wide in ((-0.1, 0.5), (0.12, 0.9), (0.38, 0.45))
    )
    yield h("path", d="".join(beams), class_="beams")


@cached
def lake(frame: Frame) -> Node:
    """It fills Badger's room, and he sits on an island."""
    room, mascot = frame.panel.inset(frame.panel.side * 0.03), layout.clearing(frame).mascot
    rim = (0.0, 0.0), (0.5, -0.02), (0.95, 0.04), (1.02, 0.6), (0.9, 1), (0.45, 1.03), (-0.03, 0.92)
    shore = brook_course([room.at(*share) for share in (*rim, *rim[:2])])
    water = "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in shore) + "z"
    (x, y), side, step = mascot.at(0.5, 0.86), mascot.side, room.side * 0.025
    waves = "".join(
        "M{:.0f} {:.0f}".format(*room.at(*share)) + f"q{step:.0f} {step:.0f} {2 * step:.0f} 0" * 2
        for share in ((0.2, 0.22), (0.7, 0.2), (0.1, 0.6), (0.8, 0.55), (0.3, 0.88), (0.66, 0.9))
    )
    afloat = ("lily", 0.86, 0.76), ("lily", 0.14, 0.78), ("reeds", 0.95, 0.1), ("reeds", 0.05, 0.9)
    return sheet(
        "lake",
        frame.panel,
        h("path", d=water, class_="water", stroke_width=step * 2),
        h("path", d=waves, class_="ripples", stroke_width=step / 2),
        h("ellipse", cx=x, cy=y, rx=side * 0.46, ry=side * 0.14, class_="island"),
        *(pokable(name, *Rect.around(room.at(*at), frame.unit * 0.5)[:3]) for name, *at in afloat),
        class_="lake brook scenery",
    )


def _canopy(frame: Frame) -> Iterator[Node]:
    """The crowns of the trees that stand round the screen, as two rows of dots."""
    (_x, _y, w, high), unit = frame.screen, frame.unit
    for class_, out, size, pitch in ("far", 0.1, 0.86, 0.66), ("near", 0.27, 0.9, 0.83):
        x, y = -unit * out, -unit * out
        yield h(
            "path",
            d=f"M{x:.0f} {y:.0f}H{w - x:.0f}V{high - y:.0f}H{x:.0f}z",
            stroke_width=unit * size,
            stroke_dasharray=f"0 {unit * pitch:.0f}",
            class_=f"canopy {class_}",
        )


def _plants(frame: Frame, clear: Sequence[Rect], taken: list[Point], season: str) -> Iterator[Node]:
    luck, side, pictures = Random(1), frame.unit * 0.32, PLANTS[season]
    floor, planted = frame.screen.inset(frame.corners[0].side + side / 2), 0
    for _try in range(MOST_PLANTS * 12):
        spot = floor.at(luck.random(), luck.random())
        rect = Rect.around(spot, side)
        if not any(map(rect.overlaps, clear)) and all(dist(spot, at) > side for at in taken):
            taken.append(spot)
            yield pokable(pictures[planted % len(pictures)], *rect[:3])
            if (planted := planted + 1) == MOST_PLANTS:
                return


def outline(frame: Frame, board: Board, paths: Iterable[Pair]) -> str:
    """Some of a board's paths, as the `d` of an SVG path."""
    curves = _curves(frame, board, paths)
    return "".join("M{}C{} {} {}".format(*(f"{x:.0f} {y:.0f}" for x, y in c)) for c in curves)


def _curves(frame: Frame, board: Board, paths: Iterable[Pair]) -> list[Curve]:
    spots = [layout.ground(frame, board, place) for place in board.places]
    return [_winding(spots[a], spots[b], a + b) for a, b in paths]


def _winding(start: Point, end: Point, twist: int) -> Curve:
    (x, y), (to_x, to_y) = start, end
    dx, dy = to_x - x, to_y - y
    bend = (0.22, -0.22, 0.16)[twist % 3] * min(1, 130 / dist(start, end))
    out = x + dx / 3 - dy * bend, y + dy / 3 + dx * bend
    back = x + dx * 2 / 3 + dy * bend, y + dy * 2 / 3 - dx * bend
    return start, out, back, end


def _along(curve: Curve, pace: float) -> Iterator[Point]:
    """Points on a curve, about `pace` apart."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = curve
    count = round(dist(curve[0], curve[-1]) / pace)
    for n in range(1, count):
        t = n / count
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
        yield a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy


def brook_course(places: Sequence[Point]) -> list[Point]:
    """A smooth line past these places: its corners are cut, and cut again."""
    line = list(places)
    for _cut in range(3):
        line = [_between(a, b, share) for a, b in pairwise(line) for share in (0.25, 0.75)]
    return line


def _crossings(line: Sequence[Point], way: Sequence[Point]) -> Iterator[tuple[Point, float]]:
    """Where a way crosses the brook, and its heading there in degrees."""
    for (x, y), (to_x, to_y) in pairwise(way):
        reach = dist((x, y), (to_x, to_y))
        for (u, v), (to_u, to_v) in pairwise(line):
            if abs(u - x) > reach + abs(to_u - u):
                continue
            dx, dy, du, dv = to_x - x, to_y - y, to_u - u, to_v - v
            if skew := dx * dv - dy * du:
                along = ((u - x) * dv - (v - y) * du) / skew
                if 0 <= along < 1 and 0 <= ((u - x) * dy - (v - y) * dx) / skew < 1:
                    yield (x + dx * along, y + dy * along), degrees(atan2(dy, dx))


def brook_water(line: Sequence[Point], size: float) -> Node:
    """`size` is a glade's."""
    outline, width = "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in line), size * BROOK_WIDTH
    # Little waves, since dashes down the middle would make it a road.
    waves, last, step = "", line[0], width / 5
    for x, y in line:
        if dist((x, y), last) > width * 1.3:
            waves += f"M{x - step:.1f} {y:.1f}" + f"q{step / 2:.1f} {step:.1f} {step:.1f} 0" * 2
            last = x, y
    return h(
        "g",
        h("path", d=outline, class_="shore", stroke_width=width * 1.26),
        h("path", d=outline, stroke_width=width),
        h("path", d=waves, class_="ripples", stroke_width=width / 12),
        class_="brook scenery",
    )


def _bridge(middle: Point, heading: float, size: float) -> Node:
    """Drawn as if a glade were 100 across."""
    (x, y), planks = middle, "".join(f"M{n} -11v22" for n in range(-15, 16, 6))
    return h(
        "g",
        h("path", d="M-22 -11q22 -4 44 0v22q-22 4 -44 0z", class_="deck"),
        h("path", d=planks, class_="planks"),
        h("path", d="M-22 -12q22 -5 44 0M-22 12q22 5 44 0", class_="rails"),
        h("path", d="M-22 -12h.1M22 -12h.1M-22 12h.1M22 12h.1", class_="rails posts"),
        transform=f"translate({x:.0f} {y:.0f}) rotate({heading:.0f}) scale({size / 100:.2f})",
        class_="bridge scenery",
    )


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
