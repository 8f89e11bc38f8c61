"""The toys that the journey's parcels bring to the garden. Their movements are in toys.css."""

from typing import Any, NamedTuple

from ...core.words import spoken
from ...ui.cache import cached
from ...ui.garden import Perch
from ...ui.geometry import Point, Rect
from ...ui.kit import icon, image, piece, position
from ...ui.sound import Sound
from ...ui.tree import Node, h
from .acts import Act, Doing
from .layout import Terrain, depth, terrain
from .residents import Look


class Toy(NamedTuple):
    """A toy of the garden. One that `carries` its player takes it along; any other is passed."""

    called: str
    perch: Perch
    sound: Sound
    moving: tuple[str, ...]  # pictures, from back to front
    seat: Point  # where its player's feet go, in fractions of the toy, when both face left
    still: tuple[str, ...] = ()
    carries: bool = True
    hovers: bool = False


TOYS = {  # by their parcels' names
    "ball": Toy(
        spoken("Ball"),
        Perch(wide=(42, 60), upright=(43, 81), size=0.62),
        Sound.HOP,
        moving=("toy-ball-skin", "toy-ball-shade"),
        seat=(1.6, 1),
        carries=False,
    ),
    "kite": Toy(
        spoken("Kite"),
        Perch(wide=(71, 11), upright=(27, 22), size=1.2),
        Sound.TREE,
        moving=("toy-kite-tail", "toy-kite-sail"),
        seat=(0.42, 1.55),
        hovers=True,
    ),
    "swing": Toy(
        spoken("Swing"),
        Perch(wide=(59, 63), upright=(50, 67), size=1.5),
        Sound.GROW,
        moving=("toy-swing-seat",),
        seat=(0.5, 0.77),
        still=("toy-swing-frame",),
    ),
}


def key_of(toy: str) -> str:
    return f"toy-{toy}"


@cached
def awake(
    name: str, rect: Rect, act: Act, player: Look | None, held: bool, screen: Rect
) -> tuple[Node, dict[str, Any]]:
    """A button's content and attributes. Its player is drawn inside it, to move as it does."""
    return _picture(name, rect, act, player, screen), {
        "class_": f"piece toy {name}" + " in-hand" * held,
        "style": f"{position(rect)};--depth:{depth(rect, screen) + 200 * act.busy:.0f}",
    }


@cached
def at_rest(name: str, rect: Rect, screen: Rect) -> Node:
    picture, style = _picture(name, rect, Act(), None, screen), f"--depth:{depth(rect, screen):.0f}"
    return piece(key_of(name), rect, picture, class_=f"toy {name} asleep", style=style)


def _picture(name: str, rect: Rect, act: Act, player: Look | None, screen: Rect) -> Node:
    toy, (x, y) = TOYS[name], act.offset
    rider = player and _player(toy, rect, player, x > 0, screen)
    on_the_way = act.doing in (Doing.WALKING, Doing.MOVING_IN)
    where = Terrain.LAND if toy.hovers or on_the_way else terrain(rect, screen)
    return h(
        "div",
        h("div", icon("cloud"), class_="on-cloud") if where is Terrain.SKY else None,
        h("div", class_="wake") if where is Terrain.POND else None,
        *map(image, toy.still),
        h("div", *map(image, toy.moving), rider if toy.carries else None, class_="mover"),
        None if toy.carries else rider,
        key=str(act.number),
        class_=f"act {act.doing}",
        style=f"--dx:{x:.0f}px;--dy:{y:.0f}px",
    )


def _player(toy: Toy, rect: Rect, player: Look, turned: bool, screen: Rect) -> Node:
    """It hops on from where it was let go, and off again to its own place."""
    across, down = toy.seat
    x, y = rect.at(1 - across if turned and not toy.carries else across, down)
    seat = player.rect._replace(x=x - player.rect.w / 2, y=y - player.rect.h).within(screen)
    home_x, home_y = player.rect.x - seat.x, player.rect.y - seat.y
    from_x, from_y = player.act.offset
    figure = h("div", h("div", *player.resident.awake), class_="figure-of")
    return h(
        "div",
        h("div", h("div", figure, class_="effort"), class_="hopper"),
        class_="player turned" if turned else "player",
        style=(
            f"{position(seat.moved(-rect.x, -rect.y))};"
            f"--home-x:{home_x:.0f}px;--home-y:{home_y:.0f}px;"
            f"--from-x:{home_x + from_x:.0f}px;--from-y:{home_y + from_y:.0f}px"
        ),
    )
