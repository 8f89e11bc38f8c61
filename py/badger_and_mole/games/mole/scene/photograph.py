"""The album's photograph of a meadow: the children, among all the animals that came."""

from collections.abc import Iterator, Sequence
from math import dist
from random import Random

from ....ui.geometry import Rect
from ....ui.photo import FRAME, Layer, Spot, line, outdoors, oval, posing, put, shadow
from ....ui.photo.outdoors import HORIZON, along
from ....ui.photo.posing import Group
from ....ui.seats import Seat
from ....ui.tree import Node, h
from ..state import Meadow
from .cast import CAST
from .mascot import MolePose, mole

FLOWERS = ("daisy", "buttercup", "poppy", "cornflower")
LIGHTS = (outdoors.MORNING, outdoors.NOON, outdoors.SHOWER, outdoors.SUNSET, outdoors.NIGHT)
POSES = (posing.huddled, posing.jumping, posing.on_a_log, posing.in_a_boat, posing.in_a_cart)
FEW = 10  # animals, which leave room for a close-up
FLYING = ("bird", "butterfly", "bee")
PERCHING = ("frog", "ladybird", "snail", "mouse", "caterpillar", "duck", "hen", "squirrel", "bird")
# Beside an ordinary animal. The tall ones go to the back, as in any group photograph.
HEIGHTS = {
    **dict.fromkeys(("horse", "cow", "deer", "peacock"), 1.22),
    **dict.fromkeys(("sheep", "goat", "pig", "swan", "goose"), 1.08),
    **dict.fromkeys(("hedgehog", "frog", "mouse", "tortoise", "duck"), 0.86),
    **dict.fromkeys(("ladybird", "snail", "caterpillar", "grasshopper"), 0.76),
}
HEDGE = ((0, 105, "#3f9147"), (55, 175, "#5aab52"))  # two rows of bushes
NEAREST, FURTHEST = 880, HORIZON + 50  # the rows of animals


def photograph(meadow: Meadow, seats: Sequence[Seat], luck: Random) -> Iterator[Layer]:
    animals = [animal for _space, animal in meadow.guests]
    luck.shuffle(animals)
    light, flowers = luck.choice(LIGHTS), luck.sample(FLOWERS, 2)
    view, plants, poses = luck.choice(PLACES), ("grass", *flowers), [*POSES, _over_a_hedge]
    if meadow.setup.ice:
        light, view, plants = luck.choice(outdoors.SNOWY), _frozen_pond, ("snowflake",)
        flowers, poses = ["crocus", "holly"], [posing.huddled, posing.jumping, posing.on_a_log]
    yield outdoors.land(light, luck, view(luck), plants)
    yield outdoors.verge(flowers, luck)

    pose = luck.choice([each for each in poses if len(animals) <= FEW or each != _over_a_hedge])
    group = pose(posing.line_up(len(seats), 775, 480 - 4 * len(animals), luck), luck)
    heads = [seat for seat in seats if posing.is_bareheaded(seat) and luck.random() < 0.5]
    riders = [animal for animal in animals if animal in PERCHING][: len(heads)]
    hats = {seat: posing.party_hat(seat, luck) for seat in seats} if luck.random() < 0.4 else {}
    hats.update(zip(heads, map(posing.on_top, riders), strict=False))
    yield from group.props
    yield from posing.people(group, seats, hats, luck)

    flying = [animal for animal in animals if animal in FLYING and animal not in riders]
    yield outdoors.overhead(light, luck, balloons=len(flying) < 2)  # they would be lost among them
    for animal, spot in zip(flying, _in_the_air(group, luck), strict=False):
        yield _animal(animal, spot, luck)
    standing = [animal for animal in animals if animal not in (*flying, *riders)]
    # Mole is the host, so his is the last and nearest place.
    standing.sort(key=lambda animal: (animal == "mole", -HEIGHTS.get(animal, 1)))
    for animal, place in zip(standing, _places(group, len(standing), luck), strict=True):
        spot = place._replace(size=place.size * HEIGHTS.get(animal, 1))
        yield from (shadow(spot), _animal(animal, spot, luck))


def _over_a_hedge(spots: Sequence[Spot], luck: Random) -> Group:
    """It stands well back, so that the animals have room before it."""
    y = round(spots[0].y) - 80
    bushes = (
        line(f"M{x} {y + down}H1300", green, 190, stroke_dasharray="0 110")
        for x, down, green in HEDGE
    )
    group = posing.close_up([spot._replace(y=y) for spot in spots], luck)
    return group._replace(props=[Layer(y + 1, h("g", *bushes))])


def _animal(name: str, spot: Spot, luck: Random) -> Layer:
    """Their pictures face left, so those on the left turn round to face the children."""
    if name == "mole":
        drawn = put(mole(luck.choice((MolePose.GREETING, MolePose.CHEERING))), spot)
    else:
        drawn = put(name, spot._replace(mirrored=spot.x < FRAME.w / 2, lean=luck.uniform(-5, 5)))
    return Layer(spot.y, drawn, name, CAST[name].call, spot)


def _in_the_air(group: Group, luck: Random) -> list[Spot]:
    spots = [Spot(x, luck.uniform(135, 215), 125) for x in range(520, 1200, 150)]
    heads = [spot.part(0.15, -0.25, 0.85, 0.6) for spot in group.spots]
    luck.shuffle(spots)
    return sorted(spots, key=lambda spot: any(map(spot.part(0, 0, 1, 1).overlaps, heads)))


def _places(group: Group, count: int, luck: Random) -> list[Spot]:
    """Room for so many round the children, from back to front, as large as they can all be."""
    size = min(group.spots[0].size * 0.6, 260)
    while True:
        free = [spot for spot in _rows(size, luck) if _is_seen(spot, group)]
        in_front = sum(spot.y > NEAREST - 20 for spot in free)
        if len(free) >= count and in_front >= min(count, 4):
            break
        size *= 0.94
    middle = sum(spot.x for spot in group.spots) / len(group.spots), 760
    nearest = sorted(free, key=lambda spot: dist((spot.x, spot.y), middle))[:count]
    return sorted(nearest, key=lambda spot: (spot.y, -abs(spot.x - middle[0])))


def _rows(size: float, luck: Random) -> Iterator[Spot]:
    """Each row looks over the one before it, through the gaps."""
    rows = max(2, int((NEAREST - FURTHEST) / (size * 0.7)))
    for row in range(rows + 1):
        y, side = NEAREST - (NEAREST - FURTHEST) * row / rows, size * (1 - 0.16 * row / rows)
        across = int((FRAME.w - 1.2 * side) / (side * 0.86)) - row % 2
        for n in range(across + 1):
            x = FRAME.w / 2 + (n - across / 2) * (FRAME.w - 1.2 * side) / (across + row % 2)
            yield Spot(x + luck.uniform(-8, 8), y + luck.uniform(-8, 8), side)


def _is_seen(place: Spot, group: Group) -> bool:
    """It hides no child's face, and no child hides it."""

    def in_the_way(child: Spot) -> Rect:
        return child.part(0.14, -0.02, 0.86, 1 if child.y > place.y else 0.7)

    face, feet = place.part(0.2, 0.05, 0.8, 0.7), place.part(0.25, 0.5, 0.75, 1)
    hidden = any(face.overlaps(in_the_way(child)) for child in group.spots)
    return not hidden and not any(map(feet.overlaps, group.taken))


def _farm(luck: Random) -> Iterator[Node]:
    yield from along(("oak", "bush", "hide-haystack"), luck, 130, 6, HORIZON - 25)
    yield put("barn", Spot(luck.choice((190, 1010)), HORIZON + 5, 290))
    yield from (put("fence", Spot(x, HORIZON + 50, 116)) for x in range(50, 1260, 110))


def _mill(luck: Random) -> Iterator[Node]:
    yield put("windmill", Spot(luck.choice((170, 1030)), HORIZON - 5, 330))
    for row, colour in enumerate(luck.sample(("#f2766b", "#ffd23f", "#ff9fc0", "#b596e8"), 3)):
        furrow, width = f"M0 {HORIZON + 26 * row}q600 -50 1200 10", 17 + 3 * row
        yield line(furrow, "#5da84e", width + 6)
        yield line(furrow, colour, width, stroke_dasharray=f"0 {width + 5}")


def _orchard(luck: Random) -> Iterator[Node]:
    yield from along(("blossom-tree", "birch"), luck, 170, 7, HORIZON - 25)
    yield from (put("blossom-tree", Spot(x, HORIZON + 70, 420)) for x in (70, 1130))


def _sunflowers(luck: Random) -> Iterator[Node]:
    yield from along(("bush",), luck, 190, 9, HORIZON + 30)
    for x in range(30, 1200, 95):
        top, size = HORIZON + 10 - abs(x - 600) * 0.08 - luck.uniform(0, 40), luck.uniform(85, 110)
        yield line(f"M{x} {top - 20:.0f}V{HORIZON + 45}", "#4c9a45", 9)
        yield put("sunflower", Spot(x, top, size))


def _seaside(luck: Random) -> Iterator[Node]:
    shore = f"M0 {HORIZON + 30}q300 50 600 10t600 10"
    yield h("path", d=f"{shore}V{HORIZON - 120}H0z", fill="#54b4e4")
    yield line(shore, "#f4e2ac", 56)
    yield line(
        f"M0 {HORIZON - 80}H1200M70 {HORIZON - 30}H1200", "#c4ebfa", 6, stroke_dasharray="50 130"
    )
    boat, castle = luck.sample((140, 1060), 2)
    yield put("hide-boat", Spot(boat, HORIZON - 50, 150))
    yield put("hide-sandcastle", Spot(castle, HORIZON + 60, 170))


def _mountains(luck: Random) -> Iterator[Node]:
    for x in luck.sample(range(480, 1200, 210), 4):
        top = round(luck.uniform(70, 170))
        yield h("path", d=f"M{x} {top}l250 {HORIZON - top}h-500z", fill="#93a9cf")
        yield h("path", d=f"M{x} {top}l250 {HORIZON - top}h-190z", fill="#7f95c0")
        cap = 250 * 70 // (HORIZON - top)
        yield h("path", d=f"M{x} {top}l{cap} 70l{-cap} -14l{-cap} 14z", fill="#fff")
    yield from along(("fir",), luck, 140, 14, HORIZON + 18)
    yield put("hide-tent", Spot(luck.choice((130, 1070)), HORIZON + 70, 210))


def _frozen_pond(luck: Random) -> Iterator[Node]:
    yield from along(("snowy-fir",), luck, 190, 9, HORIZON - 15)
    yield oval(600, HORIZON + 70, 560, 62, "#fff")
    yield oval(600, HORIZON + 70, 540, 52, "#9ad8f5")
    yield line("".join(f"M{x} {HORIZON + 88}l44 -36" for x in range(190, 1000, 130)), "#e6f7ff", 7)
    yield put("winter-snowman", Spot(luck.choice((110, 1090)), HORIZON + 110, 270))


PLACES = (_farm, _mill, _orchard, _sunflowers, _seaside, _mountains)
PHOTOGRAPH = photograph
