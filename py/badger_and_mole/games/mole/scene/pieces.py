"""The pictures of the things on the meadow: figures, Mole, the animals and their homes."""

from collections.abc import Sequence
from math import cos, hypot, sin, tau

from ....ui import seats
from ....ui.cache import cached
from ....ui.faces import Gaze, Mood
from ....ui.frame import Frame
from ....ui.geometry import Rect
from ....ui.kit import Poke, art, icon, piece, sheet, svg
from ....ui.seats import Seat
from ....ui.tree import Node, h
from ..state import Setup
from . import layout
from .cast import Costume, State, costume
from .mascot import MolePose, mole
from .scenery import plot, spread

RINGS = 4  # of colour, in mole.css


@cached
def homes(
    frame: Frame, setup: Setup, guests: Sequence[tuple[int, str]], grounds: Sequence[str]
) -> list[Node]:
    """Taken spaces bloom, in rings of colour, so that a full meadow is one great flower."""
    cells = layout.cells(frame, setup.board)
    taken = tuple(cells[space] for space, _animal in guests)
    nodes = [sheet("bloom", frame.board, *spread(taken, "carpet"))]
    for space, animal in guests:
        wished = grounds[space] if grounds and grounds[space] == setup.ground_of(animal) else ""
        nodes.append(_home(space, cells[space], wished, _ring(frame.board, cells[space])))
    return nodes


@cached
def _ring(field: Rect, cell: Rect) -> int:
    (x, y), (middle_x, middle_y) = cell.centre, field.centre
    return min(int(hypot((x - middle_x) / field.w, (y - middle_y) / field.h) * 7), RINGS - 1)


@cached
def _home(space: int, cell: Rect, wished: str, ring: int) -> Node:
    """Flowers grow over all but a wished-for ground."""
    shown = svg(
        art(f"ground-{wished}", 0, 4, 128) if wished else None,
        art("flower-bed", class_="scenery"),
    )
    rect = Rect.around(cell.centre, (cell.w + cell.h) * 0.58)
    return piece(f"bed-{space}", rect, shown, class_=f"flower-bed ring-{ring}")


@cached
def vacancy(cell: Rect, wished: bool) -> Node:
    """The space that a figure left, waiting for its guest."""
    (x, y), (wide, high) = cell.centre, plot(cell)[2:]
    oval = h("ellipse", cx=x, cy=y, rx=wide / 2, ry=high / 2, class_="plot", stroke_width=high / 12)
    paw = None if wished else art("paw", *cell.square(0.42)[:3])
    return sheet("vacancy", cell, oval, paw, class_="vacant")


@cached
def wished_ground(cell: Rect, space: int, ground: str) -> Node:
    """Under a figure. It is ringed like the cloud that it is wished for in."""
    rect = Rect.around(cell.at(0.5, 0.68), plot(cell).w * 1.2)
    shown = svg(h("ellipse", cx=64, cy=64, rx=60, ry=48, class_="hopeful"), art(f"ground-{ground}"))
    return piece(f"ground-{space}", rect, shown)


@cached
def heart(number: int, space: Rect) -> Node:
    """A wish can come true here."""
    rect = space.square(0.4).moved(space.w * 0.46, space.h * 0.32)
    return piece(f"wished-for-{number}", rect, icon("wish"), class_="heart wished-for")


@cached
def joy(space: Rect) -> Node:
    """Hearts burst from a guest whose wish has come true."""
    hearts = (
        art("wish", 43 + 105 * cos(n * tau / 8), 43 + 105 * sin(n * tau / 8), 34 + n % 2 * 16)
        for n in range(8)
    )
    return piece("joy", space, svg(*hearts), class_="joy")


@cached
def animal(
    name: str,
    rect: Rect,
    side: float,
    state: State = State.STILL,
    class_: str = "",
    faces_right: bool = False,
) -> Node:
    """It is drawn at one `side` and scaled to its rect, so it walks without being redrawn."""
    return beast(name, rect, side, _dressed(costume(name, state), faces_right), class_)


def beast(name: str, rect: Rect, side: float, body: Node, class_: str = "") -> Node:
    """An animal is the same piece in any guise, so a surprise walks out of its bush."""
    class_ = f"beast {class_}"
    return piece(f"guest-{name}", rect, body, class_=class_, poke=Poke.PLAYFUL, side=side)


@cached
def mascot(key: str, rect: Rect, pose: MolePose, gaze: Gaze = Gaze.AHEAD, class_: str = "") -> Node:
    body = _dressed(costume("mole", State.STILL, acted=mole(pose, gaze)))
    return piece(key, rect, body, class_=f"mole {class_}", poke=Poke.PLAYFUL)


@cached
def mole_house(space: Rect) -> Node:
    """Mole's own space. He is out all game, minding his molehills."""
    house = icon("mole-house")
    return piece("guest-mole", on_a_space(space), house, class_="mole-house", poke=Poke.PLAYFUL)


@cached
def figure(
    seat: Seat,
    space: Rect,
    class_: str = "",
    thought: str = "",
    mood: Mood = Mood.CALM,
    gaze: Gaze = Gaze.AHEAD,
) -> Node:
    return piece(
        f"figure-{seat.number}",
        standing_on(space),
        seats.figure(seat, mood=mood, gaze=gaze),
        icon(thought, "above") if thought else None,
        class_=f"figure walker {class_} {seat.class_}",
        poke=Poke.PLAYFUL,
    )


def standing_on(space: Rect) -> Rect:
    return space.square(1.14).moved(0, -space.h * 0.16)


def child(seat: Seat, rect: Rect, mood: Mood) -> Node:
    """A seat's figure at an ending, where it stands on no space."""
    shown = seats.figure(seat, mood=mood)
    return piece(f"figure-{seat.number}", rect, shown, class_="figure", poke=Poke.PLAYFUL)


@cached
def on_a_space(space: Rect) -> Rect:
    """Where an animal stands there."""
    return space.square(0.86).moved(0, -space.h * 0.1)


def _dressed(dress: Costume, faces_right: bool = False) -> Node:
    """An element of its own, so that the animal can turn round at once while its piece travels."""
    return h("div", *dress.content, class_=dress.class_ + " faces-right" * faces_right)
