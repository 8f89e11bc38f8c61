"""What stands on the path: the stops with their stones, flowers and parcels, and the walkers."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto

from ...core.journey import Stop
from ...ui.cache import cached
from ...ui.faces import Gaze, Mood
from ...ui.geometry import Point, Rect
from ...ui.kit import Poke, icon, image, piece
from ...ui.seats import Seat, figure
from ...ui.tree import Node, h
from .lands import land_of

# Each flower's foot and size, in hundredths of a stop's picture.
FLOWERS = ((2, 88, 40), (97, 86, 36), (16, 98, 34), (85, 97, 28), (33, 101, 28), (68, 101, 28))


class Sight(StrEnum):
    """How a stop looks from where the walkers are."""

    FAR = auto()
    OPEN = auto()  # it can be played, and has not been
    PASSED = auto()
    WON = auto()
    BLOOMING = auto()  # won just now
    NEXT = auto()


MARKS = {Sight.PASSED: "i-feet", Sight.WON: "star", Sight.BLOOMING: "star", Sight.NEXT: "i-play"}


def landmark(stop: Stop, sight: Sight) -> Iterator[Node]:
    """The content of a stop's button, or of its piece while it cannot be tapped."""
    yield h("span", image(stop.picture), key="picture", class_="picture")
    if sight in (Sight.WON, Sight.BLOOMING):
        yield _flowers(land_of(stop.land)[1].flowers)
    mark = MARKS.get(sight)
    yield h("span", icon(mark) if mark else None, key="stone", class_="stone")


@cached
def _flowers(kinds: Sequence[str]) -> Node:
    def flower(number: int, x: int, y: int, size: int) -> Node:
        place = f"left:{x - size / 2}%;top:{y - size}%;width:{size}%;--nth:{number}"
        return icon(kinds[number % len(kinds)]).with_attribute("style", place)

    flowers = (flower(number, *each) for number, each in enumerate(FLOWERS))
    return h("span", *flowers, key="flowers", class_="flowers")


def parcel(stop: Stop, beside: Rect, heading: int, near: bool) -> Node:
    """It keeps its colours however far away it is. A tap on a `near` one is a tap on its stop."""
    rect = Rect.around(beside.at(0.5 + 0.4 * heading, 0.8), beside.w * (0.46 if near else 0.58))
    poke = None if near else Poke.PLAIN
    return piece(f"parcel {stop.name}", rect, image("parcel"), class_="parcel", poke=poke)


def walkers(
    mascots: Sequence[Node],
    seats: Sequence[Seat],
    at: Point,
    size: float,
    heading: int,
    mood: Mood,
    class_: str,
) -> Iterator[Node]:
    """The children on the track, with the mascots beside them, or behind if they are many."""
    x, y = at

    def row(count: int, gap: float, side: float, foot: float) -> Iterator[Rect]:
        for number in range(count):
            middle = x + (number - (count - 1) / 2) * gap * size
            yield Rect.around((middle, y + (foot - side / 2) * size), side * size)

    gaze = Gaze.RIGHT if heading > 0 else Gaze.LEFT
    children = [figure(seat, mood=mood, gaze=gaze) for seat in seats]
    behind = row(len(mascots), *((0.27, 0.3, -0.16) if seats[2:] else (0.6, 0.24, 0.14)))
    in_front = row(len(seats), min(0.215, 0.56 / max(1, len(seats) - 1)), 0.32, 0.2)
    everybody = zip((*mascots, *children), (*behind, *in_front), strict=True)
    for number, (picture, rect) in enumerate(everybody):
        style = f"--nth:{number}"
        yield piece(
            f"walker {number}",
            rect,
            picture,
            class_=f"walker {class_}",
            poke=Poke.PLAYFUL,
            style=style,
        )
