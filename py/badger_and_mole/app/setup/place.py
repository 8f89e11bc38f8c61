"""The place where players sit down: its scenery, the bench, and everybody's pictures there."""

from collections.abc import Iterator
from itertools import product
from random import Random

from ...ui.arms import part
from ...ui.bodies import body, physique
from ...ui.cache import cached
from ...ui.characters import CHARACTERS
from ...ui.faces import Mood
from ...ui.geometry import Rect
from ...ui.kit import art, icon, piece, placed, sheet, svg
from ...ui.scene import Outskirts
from ...ui.seats import Seat, head, shape
from ...ui.tree import Node, h
from .layout import HIPS, PLACES, Layout

VERGE = 1800, 320  # the size of its picture, which stands on the horizon
SITTER = 1.42  # a figure's square, in widths of a place


@cached
def backdrop(outskirts: Outskirts, screen: Rect, horizon: float, unit: float) -> Node:
    """The game's own country on the horizon, and grass with its plants in front."""
    high = max(unit * 3.2, screen.w * VERGE[1] / VERGE[0])
    wide = high * VERGE[0] / VERGE[1]
    x, y = (screen.w - wide) / 2, horizon + unit * 0.1 - high
    grass = Rect(0, horizon, screen.w, screen.h - horizon)
    bend = grass.y + grass.h * 0.5
    hollow = f"M0 {bend:.0f}q{screen.w / 2:.0f} {-unit:.0f} {screen.w:.0f} 0V{screen.h:.0f}H0z"
    shapes = (
        h("use", href=f"#art-{outskirts.verge}", x=x, y=y, width=wide, height=high),
        h("rect", y=horizon, width=grass.w, height=grass.h, class_="grass"),
        h("path", d=hollow, class_="near-grass"),
        *_plants(outskirts, grass, unit),
    )
    return sheet("backdrop", screen, *shapes, class_="ground scenery")


def _plants(outskirts: Outskirts, grass: Rect, unit: float) -> Iterator[Node]:
    """Tufts anywhere, and what is brighter only at the edges, out of everybody's way."""
    luck = Random(1).random
    for number in range(14):
        yield art("grass", *grass.at((number + luck()) / 14, 0.12 + 0.8 * luck()), unit * 0.3)
    clump = (0.0, 0.72, 0.74), (0.55, 0.44, 0.46), (0.04, 1.25, 0.42)  # inwards, upwards, size
    for number, (side, place) in enumerate(product((False, True), clump)):
        inwards, upwards, size = (length * unit for length in place)
        x, plant = grass.w - inwards - size if side else inwards, number % len(outskirts.plants)
        yield art(outskirts.plants[plant], x, grass.y + grass.h - upwards, size)


@cached
def gate(outskirts: Outskirts, rect: Rect) -> tuple[Node, Node]:
    path = Rect(rect.x, rect.y + rect.h * 0.9, rect.w, rect.h)
    return (
        piece("path", path._replace(h=path.h / 2), h("i"), class_="path scenery"),
        piece("gate", rect, icon(outskirts.gate)),
    )


@cached
def bench(at: Layout, rtl: bool) -> Node:
    """Planks to the length of the screen, with a cushion in each seat's colour."""
    x, top, wide, high = at.bench
    step = wide / PLACES
    seat, floor = top + high * HIPS, top + high

    def plank(class_: str, left: float, y: float, length: float, thick: float) -> Node:
        radius = min(length, thick) * 0.4
        return h("rect", x=left, y=y, width=length, height=thick, rx=radius, class_=class_)

    posts = [x + step * 0.04, x + wide / 2 - step * 0.06, x + wide - step * 0.16]
    lip, back = step * 0.11, seat - step * 0.92
    lefts = (at.place(number, rtl)[0].x + step * 0.1 for number in range(PLACES))
    cushions = (
        plank(f"cushion seat-{number}", left, seat - step * 0.14, step * 0.8, step * 0.24)
        for number, left in enumerate(lefts)
    )
    slats = back + step * 0.08, back + step * 0.4
    shapes = (
        h(
            "ellipse",
            cx=x + wide / 2,
            cy=floor - lip,
            rx=wide * 0.54,
            ry=lip * 1.5,
            class_="bench-shadow",
        ),
        *(plank("post", left, back, step * 0.12, floor - lip - back) for left in posts),
        *(plank("slat", x - lip / 2, y, wide + lip, step * 0.24) for y in slats),
        plank("post", x - lip, seat - step * 0.04, wide + 2 * lip, step * 0.27),
        plank("slat", x - lip, seat - step * 0.08, wide + 2 * lip, step * 0.21),
        *cushions,
    )
    return sheet("bench", at.bench, *shapes, class_="bench")


def sitting(seat: Seat, place: Rect, mood: Mood = Mood.CALM) -> Node:
    """For use inside her place's button. Whatever her size, it is her hips that meet the bench."""
    name = head(seat)
    *_build, hips, stature = physique(name, seat.age)
    side = min(place.w * SITTER, place.h * 0.72) * stature
    rect = Rect((place.w - side) / 2, place.h * HIPS - side * (hips - 2) / 128, side, side)
    shapes = body(name, seat.age, mood, wearing=shape(seat.number, "tummy"), sitting=True)
    return _at(rect, svg(*shapes, class_=f"{seat.class_} {_acting(seat, mood)}"))


def standing(seat: Seat, spot: Rect, size: float = 1) -> Node:
    """Somebody who has no seat, and so wears none of their colours."""
    name = head(seat)
    side = min(spot.w * 1.3, spot.h * 0.74) * physique(name, seat.age).stature * size
    rect = Rect((spot.w - side) / 2, spot.h * 0.88 - side, side, side)
    shadow = h("ellipse", cx=64, cy=122, rx=36, ry=8, class_="stand")
    clothes = f"clothes-{seat.face % 3}"
    return _at(rect, svg(shadow, *body(name, seat.age), class_=f"{clothes} {_acting(seat)}"))


@cached
def peeping(face: int, mood: Mood = Mood.CALM) -> Node:
    """A large face that looks over a fence, which hides how tall she is."""
    whole = placed(h("g", *body(f"head-{face}", "big", mood)), -19, 8, 166)
    above = h("svg", whole, x=-32, y=-32, width=192, height=150, viewBox="-32 -32 192 150")
    who = CHARACTERS[f"head-{face}"]
    free = (85,) if mood is Mood.THINKING else (17, 85)  # the other is on her chin
    hands = (placed(part("hand-paw", color=who.skin, stroke=who.shade), x, 88, 26) for x in free)
    return svg(above, art("low-fence"), *hands, class_=f"clothes-{face % 3}")


def vacant(number: int, sign: str, place: Rect) -> Node:
    """The outline of whoever might sit here."""
    side = min(place.w * SITTER, place.h * 0.72) * 0.9
    rect = Rect((place.w - side) / 2, place.h * HIPS - side * 0.95, side, side)
    return _at(rect, svg(art("nobody"), art(sign, 45, 21, 38), class_=f"nobody seat-{number}"))


def _acting(seat: Seat, mood: Mood = Mood.CALM) -> str:
    return f"actor mood-{mood}" + f" friend manner-{head(seat)}" * seat.computer


def _at(rect: Rect, picture: Node) -> Node:
    """By its offsets, as its transform is for its own movements."""
    style = "left:{:.1f}px;top:{:.1f}px;width:{:.1f}px;height:{:.1f}px".format(*rect)
    return picture.with_attribute("style", style)
