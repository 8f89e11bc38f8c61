"""The album's photograph of a forest: the children and Badger, at a picnic of what they found."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ....ui.photo import Layer, Spot, line, outdoors, oval, posing, put
from ....ui.photo.outdoors import HORIZON, Light, along
from ....ui.seats import Seat
from ....ui.sound import Sound
from ....ui.tree import Node, h
from ..board import FOODS
from ..state import Forest
from .mascot import BadgerPose, badger


class Wood(NamedTuple):
    """How the forest looks in the season that was played."""

    lights: tuple[Light, ...]
    trees: tuple[str, ...]
    plants: tuple[str, ...]
    leaves: tuple[str, str]  # the colours of the nearest trees


_DAY = (outdoors.MORNING, outdoors.NOON, outdoors.SHOWER, outdoors.SUNSET)
_GOLDEN = tuple(light._replace(hill="#d3b25c", grass="#c9b358", lawn="#e3cd78") for light in _DAY)
WOODS = {
    "summer": Wood(
        _DAY, ("oak", "fir", "birch"), ("fern", "daisy", "poppy"), ("#3f9147", "#5aab52")
    ),
    "brook": Wood(
        _DAY, ("willow", "blossom-tree", "birch"), ("reeds", "cornflower"), ("#f2a3c0", "#fbc4d8")
    ),
    "autumn": Wood(
        _GOLDEN, ("maple", "autumn-tree", "aspen"), ("leaves", "toadstools"), ("#d9622b", "#f09434")
    ),
    "dusk": Wood(
        (outdoors.NIGHT, outdoors.SUNSET),
        ("night-fir", "night-oak"),
        ("glowcaps", "fireflies", "fern"),
        ("#27485c", "#33627a"),
    ),
    "snow": Wood(outdoors.SNOWY, ("snowy-fir",), ("snowflake", "snowdrift"), ("#dcebf7", "#fff")),
    "lake": Wood(_DAY, ("willow", "oak"), ("reeds", "poppy"), ("#3f9147", "#5aab52")),
}
POSES = (posing.huddled, posing.jumping, posing.on_stumps, posing.on_a_log, posing.in_a_boat)
BADGERS = (BadgerPose.WAVING, BadgerPose.CHEERING, BadgerPose.MUNCHING, BadgerPose.EAGER)
CLOTHS = ("#e8604c", "#4f9fdc", "#f2a81e", "#a578d6", "#f27fa5")
HEAP = ((0, 0), (-0.5, 0.08), (0.5, 0.08), (-0.26, -0.42), (0.26, -0.42), (0, -0.82))  # in foods


def photograph(forest: Forest, seats: Sequence[Seat], luck: Random) -> Iterator[Layer]:
    wood = WOODS[forest.setup.board.season]
    light = luck.choice(wood.lights)
    plants = wood.plants if wood.lights is outdoors.SNOWY else ("grass", *wood.plants)
    yield outdoors.land(light, luck, luck.choice(PLACES)(wood, luck), plants)
    yield outdoors.overhead(light, luck)

    at_table = luck.random() < 0.25
    pose = posing.close_up if at_table else luck.choice(POSES)
    group = pose(posing.line_up(len(seats) + 1, 690, 420, luck), luck)
    spots = list(group.spots)
    his = spots.pop(luck.randrange(len(spots)))
    yield from group.props
    yield Layer(his.y - 0.5, put(badger(luck.choice(BADGERS)), his), "badger", Sound.MUNCH, his)
    hats = {seat: _hat(forest, seat, luck) for seat in seats}
    yield from posing.people(group._replace(spots=spots), seats, hats, luck)

    cloth = luck.choice(CLOTHS)
    yield Layer(722, _table(cloth) if at_table else _blanket(cloth))
    yield from _dishes(forest, luck)
    if forest.setup.magpie:
        yield Layer(890, put("magpie", Spot(1110, 880, 170)), "magpie", Sound.MAGPIE)
    if not at_table:
        yield outdoors.verge(wood.plants, luck)


def _hat(forest: Forest, seat: Seat, luck: Random) -> Node | None:
    """A crown for winning a race, and party hats for a team."""
    if forest.setup.together:
        return posing.party_hat(seat, luck)
    return put("crown", Spot(64, 32, 62)) if seat.number in forest.winners else None


def _dishes(forest: Forest, luck: Random) -> Iterator[Layer]:
    """A plate for each food that anybody found, heaped by how much, and the basket among them."""
    found = {food: sum(counts) for food, *counts in zip(FOODS, *forest.found, strict=True)}
    dishes = [*(food for food in FOODS if found[food]), "basket"]
    luck.shuffle(dishes)
    pitch = min(210, 960 / len(dishes))
    for n, dish in enumerate(dishes):
        spot = Spot(600 + (n - (len(dishes) - 1) / 2) * pitch, 812 + n % 2 * 46, pitch * 1.12)
        drawn = _plate(dish, found[dish], spot) if dish in found else put(dish, spot)
        yield Layer(spot.y, drawn, dish, Sound.MUNCH)


def _plate(food: str, count: int, spot: Spot) -> Node:
    x, y, size = spot[:3]
    side = size * (0.62 if count == 1 else 0.46)
    heap = ((-0.36, 0.04), (0.36, 0.04)) if count == 2 else HEAP[:count]
    return h(
        "g",
        oval(x + 3, y - 4, size * 0.5, size * 0.17, "#432", 0.2),
        oval(x, y - 10, size * 0.5, size * 0.17, "#fff"),
        oval(x, y - 10, size * 0.38, size * 0.115, "#e9e2d2"),
        *(
            put(food, Spot(x + across * side, y - 6 + down * side, side, across * 16))
            for across, down in sorted(heap, key=lambda place: place[1])
        ),
    )


def _blanket(colour: str) -> Node:
    """Its checks run into the distance."""
    stripes = (
        f"M{170 + 78.2 * n:.0f} 722h78L{40 + 101.8 * (n + 1):.0f} 892h-102z"
        for n in range(0, 11, 2)
    )
    bands = (
        f"M{170 - 130 * a:.0f} {722 + 170 * a:.0f}H{1030 + 130 * a:.0f}"
        f"L{1030 + 130 * b:.0f} {722 + 170 * b:.0f}H{170 - 130 * b:.0f}z"
        for a, b in ((0, 0.15), (0.32, 0.51), (0.74, 1))
    )
    return _gingham("M170 722H1030L1160 892H40z", "".join(stripes), "".join(bands), colour)


def _table(colour: str) -> Node:
    stripes = (f"M{80 * n} 722h80L{100 * n - 50} 900h-100z" for n in range(0, 15, 2))
    return _gingham(
        "M0 722H1200V900H0z", "".join(stripes), "M0 722H1200v38H0zM0 806H1200v56H0z", colour
    )


def _gingham(outline: str, stripes: str, bands: str, colour: str) -> Node:
    checks = (h("path", d=d, fill=colour, opacity=0.45) for d in (stripes, bands))
    return h("g", h("path", d=outline, fill="#fffaf0"), *checks)


def _glade(wood: Wood, luck: Random) -> Iterator[Node]:
    yield from along(wood.trees, luck, 170, 10, HORIZON - 20)
    yield from (put(luck.choice(wood.trees), Spot(x, HORIZON + 110, 460)) for x in (50, 1150))


def _under_the_trees(wood: Wood, luck: Random) -> Iterator[Node]:
    yield from along(wood.trees, luck, 250, 8, HORIZON + 10)
    for x, way in (20, 1), (1180, -1):
        trunk = f"M{x - 60 * way} 0H{x + 56 * way}q{-20 * way} 420 {40 * way} 560H{x - 60 * way}z"
        yield h("path", d=trunk, fill=posing.BARK)
        yield line(f"M{x} 250q{90 * way} -50 {170 * way} -190", posing.BARK, 36)
    for colour, drop in zip(wood.leaves, (0, -42), strict=True):
        for x in range(0, 1300, 100):
            radius = luck.uniform(70, 95)
            yield oval(x, drop - 40 + (x - 600) ** 2 / 2400, radius * 1.15, radius, colour)


def _at_badgers_door(wood: Wood, luck: Random) -> Iterator[Node]:
    yield from along(wood.trees, luck, 220, 8)
    yield put("sett", Spot(luck.choice((190, 1010)), HORIZON + 70, 400))


def _by_the_lake(wood: Wood, luck: Random) -> Iterator[Node]:
    yield from along(wood.trees, luck, 140, 13, HORIZON - 40)
    yield oval(600, HORIZON + 50, 720, 84, "#e3d19a")
    yield oval(600, HORIZON + 46, 700, 72, "#6cc0e6")
    yield line(
        f"M0 {HORIZON + 20}H1200M80 {HORIZON + 70}H1200", "#c4ebfa", 6, stroke_dasharray="50 130"
    )
    yield from along(("lily", "lily", "swan"), luck, 90, 4, HORIZON + 70)
    yield from (put("reeds", Spot(x, HORIZON + 140, 170)) for x in (40, 1160))


def _at_the_camp(wood: Wood, luck: Random) -> Iterator[Node]:
    yield from along(wood.trees, luck, 260, 7)
    tent, lamp = luck.sample((130, 1070), 2)
    yield put("hide-tent", Spot(tent, HORIZON + 110, 310))
    yield put("lantern", Spot(lamp, HORIZON + 110, 270))


PLACES = (_glade, _under_the_trees, _at_badgers_door, _by_the_lake, _at_the_camp)
PHOTOGRAPH = photograph
