"""Scenery: plants that answer a poke, and the landmark of a stop."""

from .cache import cached
from .geometry import Rect
from .kit import Poke, art, icon, image, piece
from .sound import Sound
from .tree import Node

_PREFIX = "scenery"
_SOUNDS = {
    Sound.FLOWER: ("buttercup", "cornflower", "daisy", "poppy", "sunflower", "tulip", "blossom"),
    Sound.POND: ("pond", "lily", "duck", "swan"),
    Sound.SUN: ("sun", "cloud", "lantern", "fireflies", "glowcaps"),
}


def pokable(name: str, x: float, y: float, size: float) -> Node:
    """Like `art`, for a sheet that is drawn in the screen's own pixels."""
    poke = f"{Poke.PLAYFUL} {_PREFIX} {name} {x:.0f} {y:.0f} {size:.0f}"
    return art(name, x, y, size).with_attribute("data-poke", poke)


@cached
def landmark(rect: Rect, picture: str) -> Node:
    return piece("landmark", rect, image(picture), class_="landmark scenery")


def stand_in(key: str) -> tuple[Node, Sound] | None:
    """For a poked plant: a piece that moves in its place, so that the backdrop need not."""
    match key.split():
        case [prefix, name, x, y, size] if prefix == _PREFIX:
            sound = next((s for s, names in _SOUNDS.items() if name in names), Sound.TREE)
            rect = Rect(float(x), float(y), float(size), float(size))
            return piece(key, rect, icon(name), class_=f"stand-in {sound}"), sound
    return None
