"""Draws the garden's animals and their food. The movements are in css/screens/home/."""

from typing import Any, NamedTuple

from ...ui.cache import cached
from ...ui.garden import Resident, Romp
from ...ui.geometry import Rect
from ...ui.kit import Poke, icon, piece, position
from ...ui.tree import Node, h
from .acts import Act, Doing
from .layout import Terrain, depth, terrain


class Look(NamedTuple):
    """All that decides how one animal is drawn."""

    resident: Resident
    rect: Rect
    act: Act
    baby: bool
    held: bool = False
    wanted: bool = False  # its friend is in hand


SIGNS: dict[Doing | Romp, str] = {
    Doing.RELISHING: "hearts",
    Doing.GREETING_BABY: "hearts",
    Doing.REFUSING: "sign-whiff",
    Romp.NUZZLE: "hearts",
}


def key_of(animal: str) -> str:
    return f"resident-{animal}"


@cached
def awake(look: Look, screen: Rect) -> tuple[Node, dict[str, Any]]:
    """A button's content and attributes."""
    resident, act, (x, y) = look.resident, look.act, look.act.offset
    on_the_way = act.doing in (Doing.WALKING, Doing.MOVING_IN)
    romping = isinstance(act.doing, Romp)
    if on_the_way:
        manner, turned = resident.walking, x < 0
    else:
        manner = resident.dancing if act.doing is Doing.DANCING else resident.idling
        turned = x > 0 if romping else _faces_right(look.rect, screen)
    leads = romping and resident.friendship and resident.friendship.leads
    sign = "hearts" if look.wanted else SIGNS.get(act.doing)
    across, down = resident.mouth
    content = h(
        "div",
        h("div", h("div", *resident.awake, class_=manner), class_="figure-of"),
        _baby(icon(resident.picture)) if look.baby else None,
        *(() if on_the_way else _afloat(look, screen)),
        h("div", icon(act.food), class_="morsel") if act.food else None,
        h("div", icon(sign), class_="feeling") if sign else None,
        key=str(act.number),
        class_=f"act {act.doing}" + " leads" * bool(leads),
        style=f"--dx:{x:.0f}px;--dy:{y:.0f}px;--mouth-x:{across:.0%};--mouth-y:{down:.0%}",
    )
    state = "" if on_the_way else _state(look, screen)
    class_ = f"piece resident {state}" + " turned" * turned + " in-hand" * look.held
    class_ += " away" * bool(act.toy)
    return content, {
        "class_": class_,
        "style": f"{position(look.rect)};{_depth(look, screen, act.busy)}",
    }


@cached
def asleep(key: str, look: Look, screen: Rect) -> Node:
    sleeper = look.resident.asleep()
    content = h(
        "div",
        h("div", h("div", sleeper, class_="sleeper"), class_="figure-of"),
        _baby(sleeper) if look.baby else None,
        *_afloat(look, screen),
        class_="act",
    )
    turned = " turned" * _faces_right(look.rect, screen)
    return piece(
        key,
        look.rect,
        content,
        icon("sign-sleep"),
        class_=f"resident asleep {_state(look, screen)}{turned}",
        poke=Poke.PLAIN,
        style=_depth(look, screen, busy=False),
    )


@cached
def cloth(rect: Rect) -> Node:
    picture = h("svg", h("use", href="#art-garden-cloth", width="100%", height="100%"))
    return piece("cloth", rect.inset(-rect.w / 15, -rect.h / 14), picture)


def _faces_right(rect: Rect, screen: Rect) -> bool:
    return rect.centre[0] < screen.centre[0]


def _depth(look: Look, screen: Rect, busy: bool) -> str:
    """The nearer is in front, and so is one that is busy, unless it is being ridden or leapt."""
    friendship = look.resident.friendship
    ahead = busy + (busy and friendship is not None and friendship.leads)
    return f"--depth:{depth(look.rect, screen) + 100 * ahead:.0f}"


def _state(look: Look, screen: Rect) -> str:
    where = terrain(look.rect, screen)
    if where is Terrain.POND:
        return "swimming" if look.resident.swims else "floating"
    return "aloft" if where is Terrain.SKY else ""


def _afloat(look: Look, screen: Rect) -> tuple[Node, ...]:
    """One that cannot swim is given a rubber ring, and one that cannot hover a cloud."""
    state = _state(look, screen)
    if state == "aloft" and not look.resident.hovers:
        return (h("div", icon("cloud"), class_="on-cloud"),)
    ring = (h("div", icon("rubber-ring"), class_="in-ring"),) if state == "floating" else ()
    return (h("div", class_="wake"), *ring) if state in ("swimming", "floating") else ()


def _baby(picture: Node) -> Node:
    return h("div", picture, class_="young")
