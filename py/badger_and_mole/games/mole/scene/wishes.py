"""Wishes: the cloud in which an animal thinks of its ground or friend, and who is in luck."""

from ....core.words import Said, spoken
from ....ui.cache import cached
from ....ui.geometry import Rect
from ....ui.kit import Poke, art, piece, svg
from ....ui.tree import Node, h
from ..rules import hops
from ..state import Meadow
from ..words import NAME_OF
from . import best_friends

WISH_FOR = {
    "puddle": spoken("I wish for a puddle!"),
    "clover": spoken("I wish for clover!"),
    "stones": spoken("I wish for stones!"),
}
CAN_COME_TRUE = spoken("This wish can come true!")


@cached
def wished_for(meadow: Meadow) -> tuple[int, ...]:
    """The spaces that this turn's guest may get, and that somebody at the gate wishes for."""
    match meadow.phase:
        case "roll":
            spaces = {meadow.figures[meadow.seat]}
        case "hop":
            spaces = {meadow.figures[figure] for figure, _end in hops(meadow)}
        case "answer":
            spaces = {meadow.figures[meadow.wish[0]]}
        case "invite":
            spaces = {meadow.left}
        case _:
            spaces = set()
    return tuple(filter(meadow.wishing_for, sorted(spaces)))


def waving(meadow: Meadow) -> set[str]:
    return {animal for space in wished_for(meadow) for animal in meadow.wishing_for(space)}


def wish_said(meadow: Meadow, animal: str) -> Said:
    if ground := meadow.setup.ground_of(animal):
        return (WISH_FOR[ground],)
    friend = meadow.setup.friend_of(animal)
    return (best_friends.LONGING, NAME_OF[friend]) if meadow.next_door(animal) else ()


def wish_shown(meadow: Meadow, animal: str) -> str:
    """Its picture, or "". A friend is longed for only while there is a free space beside it."""
    if ground := meadow.setup.ground_of(animal):
        return f"ground-{ground}"
    return best_friends.picture(meadow.setup.friend_of(animal)) if meadow.next_door(animal) else ""


@cached
def cloud(animal: str, wish: str, rect: Rect, waves: bool) -> Node:
    """If the wish can come true, it has a heart like the one on its ground."""
    longs = not wish.startswith("ground-")
    picture = svg(
        h("path", d="M-5 50h.1", class_="puff", stroke_width=17),
        h("path", d="M-21 61h.1", class_="puff", stroke_width=11),
        art("thought", class_="hopeful" if waves else None),
        h("circle", cx=64, cy=64, r=48, class_="blush") if longs else None,
        art(wish, 22, 19, 84) if longs else art(wish, 15, 15, 98),
        art("wish", 80, 76, 50, "heart") if waves else None,
    )
    return piece(f"wish-{animal}", rect, picture, class_="wish-cloud", poke=Poke.PLAYFUL)
