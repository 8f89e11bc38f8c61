"""The lands that the path leads through: their ground, their sky, and what grows there."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from ...ui.cache import cached
from ...ui.frame import unit_of
from ...ui.geometry import Rect
from ...ui.kit import art, sheet
from ...ui.scenery import pokable
from ...ui.tree import Node, h
from .layout import HORIZON, Trail

InSky = tuple[str, float, float, float]  # a picture, its middle in fractions, its size in units
TRIES = 200  # places at which something may grow, if there is room


class Land(NamedTuple):
    """The pictures of one land. Its ground is `land-NAME`."""

    sky: tuple[InSky, ...]
    trees: tuple[str, ...]  # the first stands for the land
    plants: tuple[str, ...]  # no flowers: those are for the stops that were won
    shore: float = 0  # how far down the screen nothing can grow
    flowers: tuple[str, ...] = ("poppy", "sunflower", "daisy", "tulip", "cornflower")


_CLOUDS = ("cloud", 0.22, 0.1, 1.1), ("cloud", 0.95, 0.19, 0.8)
LANDS = {
    "valley": Land(
        (("sun", 0.76, 0.14, 1.1), *_CLOUDS),
        ("blossom-tree", "birch", "oak", "blossom-tree"),
        ("grass", "grass", "bush", "grass", "fern"),
    ),
    "mountain": Land(
        _CLOUDS,
        ("snowy-fir",),
        ("snowflake", "snowflake", "snowflake", "rock"),
        flowers=("crocus", "holly", "holly", "crocus", "crocus", "holly"),
    ),
    "woods": Land(
        (("rain-cloud", 0.76, 0.13, 1.1), *_CLOUDS),
        ("maple", "autumn-tree", "aspen", "fir"),
        ("leaves", "toadstools", "leaves", "grass"),
    ),
    "lake": Land(
        (("sun", 0.5, 0.15, 1), ("star", 0.2, 0.04, 0.2), ("star", 0.79, 0.05, 0.24)),
        ("willow", "oak", "berry-bush"),
        ("grass", "fireflies", "grass", "reeds"),
        shore=0.38,
    ),
}


def land_of(name: str) -> tuple[str, Land]:
    """A land that has no pictures of its own borrows the first's."""
    name = name if name in LANDS else next(iter(LANDS))
    return name, LANDS[name]


@cached
def scenery(name: str, screen: Rect, clear: tuple[Rect, ...], close: bool = True) -> Node:
    """One still picture, in which nothing grows on the places that are to stay `clear`.

    From `close` by, all the trees are far behind.
    """
    (name, land), unit = land_of(name), unit_of(screen)
    above = ((each, Rect.around(screen.at(x, y), size * unit)) for each, x, y, size in land.sky)
    # A stop's picture may have a sun or a cloud of its own.
    sky = (
        pokable(picture, *rect[:3])
        for picture, rect in above
        if not (close and any(map(rect.square(0.5).overlaps, clear)))
    )
    ground = h("use", href=f"#art-land-{name}", width=screen.w, height=screen.h)
    growing = sorted(
        _growing(land, screen, clear, close), key=lambda plant: plant[1].y + plant[1].h
    )
    plants = ((pokable if tree else art)(picture, *rect[:3]) for picture, rect, tree in growing)
    return sheet("land", screen, ground, *sky, *plants, class_="ground scenery")


def _growing(
    land: Land, screen: Rect, clear: Sequence[Rect], close: bool
) -> Iterator[tuple[str, Rect, bool]]:
    """A wood on the horizon, trees that are larger towards us, and plants between them."""
    luck, unit, taken = Random(land.trees[0]), unit_of(screen), list(clear)
    top = max(land.shore, HORIZON + 0.025)
    for _tree in range(0 if land.shore else int(2.2 * screen.w / unit)):
        x, y = screen.at(luck.random(), top + 0.03 * luck.random())
        side = unit * luck.uniform(0.36, 0.62)
        rect = Rect(x - side / 2, y - side, side, side)
        if not any(map(rect.square(0.3).overlaps, clear)):
            yield luck.choice(land.trees), rect, False
    for number in range(TRIES):
        tree = number < TRIES / 2
        down = top + (0.12 if tree and close else 1.02 - top) * luck.random()
        side = unit * ((0.4 + 0.85 * down) if tree else 0.24 + 0.2 * down) * (1.6 if close else 1)
        x, y = screen.at(luck.random(), down)
        rect = Rect(x - side / 2, y - side, side, side)
        if not any(map(rect.square(0.8).overlaps, taken)):
            taken.append(rect.square(0.9 if tree else 1.6))
            yield luck.choice(land.trees if tree else land.plants), rect, tree


@cached
def along(name: str, screen: Rect, trail: Trail) -> tuple[Node, Node]:
    """A land's scenery, and its track."""
    stops, size = range(len(trail.stones)), trail.size
    verges = (Rect.around(point, size * 0.22) for point in trail.points[::2])
    pictures = (trail.picture(stop).inset(-size * 0.1, -size * 0.04) for stop in stops)
    line = "M{:.0f} {:.0f}".format(*trail.points[0]) + "".join(
        f"Q{x:.1f} {y:.1f} {(x + to_x) / 2:.1f} {(y + to_y) / 2:.1f}"
        for (x, y), (to_x, to_y) in pairwise(trail.points)
    )
    strokes = (
        h("path", d=line, class_="verge", stroke_width=size * 0.2),
        h("path", d=line, class_="sand", stroke_width=size * 0.165),
        h("path", d=line, class_="trodden", stroke_width=size * 0.025),
    )
    track = sheet("track", screen, *strokes, class_=f"track {land_of(name)[0]}")
    waits = (Rect.around(trail.points[trail.waiting(stop)], size * 0.5, size) for stop in stops)
    return scenery(name, screen, (*pictures, *verges, *waits), close=False), track
