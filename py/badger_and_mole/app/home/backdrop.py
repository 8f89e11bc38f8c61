"""The hillside: its ground, its plants, and the ways into the games.

The build draws it before any screen's size is known. So there are plants for each shape of screen,
and the styles show those that fit. The slope between the doors is the path's.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...ui.cache import cached
from ...ui.frame import unit_of
from ...ui.geometry import Point, Rect
from ...ui.kit import icon
from ...ui.scenery import pokable
from ...ui.tree import Node, h
from .layout import POND, crowded


class Plant(NamedTuple):
    """A picture, with the middle of its foot in hundredths of the screen."""

    picture: str
    across: float
    down: float
    size: float  # in units


def _some(picture: str, size: float, *feet: Point) -> list[Plant]:
    return [Plant(picture, across, down, size) for across, down in feet]


SMALL = 0.85
WIDE = (
    *_some("sun", 1.15, (93, 17)),
    *_some("cloud", 1.3, (70, 11), (98, 29)),
    *_some("toadstools", 0.55, (11, 65)),
    *_some("fern", 0.6, (2.5, 63), (20.5, 75)),
    *_some("bush", 1.3, (1.5, 103)),
    *_some("berry-bush", 0.95, (9.5, 102.5)),
    *_some("log", 0.9, (21, 92)),
    *_some("daisy", 0.44, (18, 64.5), (29, 75), (32.5, 99.6), (61, 61), (86, 75), (15.6, 99)),
    *_some("poppy", 0.5, (10, 75), (73.5, 74), (98, 64), (30, 98), (13.5, 89)),
    *_some("cornflower", 0.44, (27, 86), (56.5, 78), (86, 64), (63.4, 62)),
    *_some("buttercup", 0.38, (36.5, 76), (55, 63), (60, 99.6), (75.6, 75), (88.4, 63)),
    *_some("grass", 0.34, (18, 82), (35, 88), (41, 62), (67, 74), (91, 76), (3, 86), (26, 94)),
    *_some("rock", 0.5, (85, 79.6)),
    *_some("reeds", 0.8, (67.5, 82), (98.5, 88)),
    *_some("lily", 0.55, (92, 96)),
)
UPRIGHT = (
    *_some("sun", 1.1, (87, 25)),
    *_some("cloud", 1.3, (13, 22)),
    *_some("fir", 1.3, (5, 39), (30, 33)),
    *_some("birch", 1.25, (17, 36)),
    *_some("blossom-tree", 0.9, (94, 40)),
    *_some("toadstools", 0.45, (14, 63)),
    *_some("fern", 0.52, (3, 71), (27, 71)),
    *_some("bush", 1.2, (2, 102)),
    *_some("berry-bush", 0.85, (15, 101.6)),
    *_some("log", 0.8, (28, 94)),
    *_some("daisy", 0.38, (15, 77), (33, 99.6), (62, 71), (73, 76), (9, 91)),
    *_some("poppy", 0.44, (4, 86), (87, 71), (60, 78), (27, 99.6)),
    *_some("cornflower", 0.38, (20, 85), (55.6, 60), (97, 63), (91, 71.6)),
    *_some("buttercup", 0.32, (28, 77), (84, 62), (60, 99.6), (41, 62)),
    *_some("grass", 0.3, (17, 69), (35, 85), (68, 71), (97, 79)),
    *_some("rock", 0.42, (84, 79)),
    *_some("reeds", 0.7, (67, 82), (98, 87)),
    *_some("lily", 0.48, (93, 94)),
)
NIGHT_SKY = (
    *_some("moon", 1, (65, 14)),
    *_some("star", 0.24, (41, 5), (72, 5), (52, 4), (90, 6), (96, 17)),
    *_some("star", 0.16, (58, 3), (46, 7), (30, 3), (80, 9), (97, 9)),
)


@cached
def backdrop(
    doors: tuple[str, ...],
    path: bool,
    screen: Rect | None = None,
    hour: str = "",
    perches: tuple[Rect, ...] = (),
) -> Node:
    """`hour` is "", "evening" or "night". Given the screen, the plants answer a touch by day."""

    def shown(plant: Plant) -> bool:
        """A small plant makes way for an animal, or it would seem to grow from its head."""
        if screen and plant.size < SMALL:
            return not any(map(_rect(plant, screen).square(0.4).overlaps, perches))
        return not (hour == "night" and plant.picture == "sun")

    def growing(shape: str, plants: Sequence[Plant]) -> Node:
        pictures = (_picture(p, None if hour == "night" else screen) for p in filter(shown, plants))
        return h("svg", *pictures, class_=shape)

    x, y, wide, high = (f"{100 * fraction:g}%" for fraction in POND)
    ground = ("hillside", "hill-track") if path else ("hillside",)
    ways_in = (h("div", icon(picture)) for picture in doors)
    return h(
        "div",
        h("svg", *(h("use", href=f"#art-{name}", width="100%", height="100%") for name in ground)),
        icon("far-lands", "far-lands") if path else None,
        h(
            "svg",
            h("use", href="#art-garden-pond", x=x, y=y, width=wide, height=high),
            class_="water",
        ),
        growing("wide", WIDE),
        growing("upright", UPRIGHT),
        h("div", *ways_in, class_="doors crowded" if crowded(len(doors)) else "doors"),
        h("svg", *map(_picture, NIGHT_SKY), class_="stars") if hour == "night" else None,
        key="hillside",
        class_=f"hillside {hour}",
        aria_hidden="true",
    )


def _rect(plant: Plant, screen: Rect) -> Rect:
    (x, y), side = screen.at(plant.across / 100, plant.down / 100), plant.size * unit_of(screen)
    return Rect(x - side / 2, y - side, side, side)


def _picture(plant: Plant, screen: Rect | None = None) -> Node:
    side = f"{plant.size:g}em"
    shape = h(
        "use",
        href=f"#art-{plant.picture}",
        x=f"{-plant.size / 2:g}em",
        y=f"-{side}",
        width=side,
        height=side,
        data_poke=screen and pokable(plant.picture, *_rect(plant, screen)[:3]).get("data-poke"),
    )
    return h("svg", shape, x=f"{plant.across:g}%", y=f"{plant.down:g}%")
