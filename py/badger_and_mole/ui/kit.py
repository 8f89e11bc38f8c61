"""The pictures that every screen is made of. Art is drawn in a 128 by 128 square."""

from enum import StrEnum, auto

from .cache import cached
from .geometry import Rect
from .tree import Node, h

_DIGITS = {
    1: "M50 48 68 34V92",
    2: "M46 49C48 29 82 29 81 51 80 64 60 73 47 91H83",
    3: "M47 42C57 28 81 33 79 48 78 57 70 61 61 61 72 61 82 66 82 77 81 96 55 97 46 84",
    4: "M73 92V35L43 76H86",
    5: "M79 36H53L50 61C64 53 82 59 82 75 82 95 55 97 47 85",
    6: "M76 37C56 30 46 52 46 72 46 99 82 99 82 75 82 54 50 54 46 72",
    7: "M46 36H83L58 92",
    8: "M64 61C43 58 45 35 64 35S85 58 64 61C39 64 41 93 64 93S89 64 64 61Z",
    9: "M52 91C72 98 82 76 82 56 82 29 46 29 46 53 46 74 78 74 82 56",
}
_PIPS = {
    1: ((64, 62),),
    2: ((40, 38), (88, 86)),
    3: ((38, 36), (64, 62), (90, 88)),
    4: ((40, 38), (88, 38), (40, 86), (88, 86)),
    5: ((38, 36), (90, 36), (64, 62), (38, 88), (90, 88)),
    6: ((41, 33), (87, 33), (41, 62), (87, 62), (41, 91), (87, 91)),
}

BLANK_DIE = (
    h("rect", x=8, y=12, width=112, height=112, rx=26, class_="die-edge"),
    h("rect", x=8, y=6, width=112, height=112, rx=26, class_="die-face"),
)


class Poke(StrEnum):
    """How a piece answers a tap that makes no move."""

    PLAIN = auto()  # it shakes, since the tap was probably meant for a target
    PLAYFUL = auto()  # it is there to be poked, and has a sound of its own


def art(
    name: str, x: float = 0, y: float = 0, size: float = 128, class_: str | None = None
) -> Node:
    """One picture from static/art, for use inside an <svg>."""
    return h("use", href=f"#art-{name}", x=x, y=y, width=size, height=size, class_=class_)


def placed(shape: Node, x: float, y: float, size: float) -> Node:
    """A shape of 128 by 128, moved and scaled."""
    return h("g", shape, transform=f"translate({x:.1f} {y:.1f}) scale({size / 128:.3f})")


def svg(*shapes: Node | None, class_: str | None = None) -> Node:
    return h("svg", *shapes, viewBox="0 0 128 128", class_=class_, aria_hidden="true")


@cached
def icon(name: str, class_: str | None = None) -> Node:
    return svg(art(name), class_=class_)


@cached
def image(name: str, class_: str | None = None) -> Node:
    """One picture from static/art/journey. It is a file of its own, which no style can reach."""
    return h("img", src=f"art/{name}.svg", alt="", draggable="false", class_=class_)


@cached
def digit(number: int) -> Node:
    """A path, because Safari misplaces text that moves."""
    return h("path", d=_DIGITS[number], class_="digit")


@cached
def die(number: int) -> Node:
    pips = (h("circle", cx=x, cy=y, r=11.5, class_="pip") for x, y in _PIPS[number])
    return h("g", *BLANK_DIE, *pips)


@cached
def landscape() -> Node:
    """The backdrop of the menus."""
    return h(
        "svg",
        h("use", href="#art-landscape", width=1600, height=1000),
        key="landscape",
        class_="landscape",
        viewBox="0 0 1600 1000",
        preserveAspectRatio="xMidYMax slice",
        aria_hidden="true",
    )


def position(rect: Rect, upside_down: bool = False) -> str:
    turn = " rotate(180deg)" if upside_down else ""
    return (
        f"width:{rect.w:.2f}px;height:{rect.h:.2f}px;"
        f"transform:translate({rect.x:.2f}px,{rect.y:.2f}px){turn}"
    )


def offset(rect: Rect, other: Rect) -> str:
    """A style whose `--x` and `--y` lead from a piece to where its movement starts or ends."""
    (x, y), (to_x, to_y) = rect.centre, other.centre
    return f"--x:{to_x - x:.0f}px;--y:{to_y - y:.0f}px"


def piece(
    key: str,
    rect: Rect,
    *content: Node | None,
    class_: str = "",
    poke: Poke | None = None,
    upside_down: bool = False,
    style: str = "",
    side: float = 0,
) -> Node:
    """Something on the table. Each is an element of its own, so that it can move smoothly.

    Given a `side`, it is drawn that large and scaled to its rect, so it can grow as it moves.
    """
    place = position(Rect.around(rect.centre, side) if side else rect, upside_down)
    if side:
        place += f" scale({rect.side / side:.3f})"
    return h(
        "div",
        *content,
        key=key,
        class_=f"piece {class_}",
        style=f"{place};{style}",
        data_poke=poke and f"{poke} {key}",
        aria_hidden="true",
    )


def sheet(
    key: str, rect: Rect, *shapes: Node | None, class_: str = "", poke: Poke | None = None
) -> Node:
    """A piece whose shapes are drawn in the screen's own pixels."""
    view = " ".join(f"{edge:.1f}" for edge in rect)
    return piece(key, rect, h("svg", *shapes, viewBox=view), class_=class_, poke=poke)
