"""Best friends on the table: who calls from the meadow, and the spaces beside them."""

from collections.abc import Iterator

from ....core.words import spoken
from ....ui.cache import cached
from ....ui.geometry import Rect
from ....ui.kit import art, piece, sheet, svg
from ....ui.scene import Stage
from ....ui.tree import Node, h
from ..ice import ICE
from ..rules import Meadow
from . import layout
from .scenery import patch

LONGING = spoken("I wish to live by my best friend!")
CALLING = spoken("Come and live next to me!")


def picture(friend: str) -> str:
    """As it is seen on the meadow, where Mole is out and only his house stands."""
    return "mole-house" if friend == "mole" else friend


@cached
def callers(meadow: Meadow) -> dict[str, str]:
    """Each guest with room next door for somebody at the gate who longs for it, and who that is."""
    hopeful = filter(meadow.next_door, meadow.at_gate if meadow.setup.best_friends else ())
    return {meadow.setup.friend_of(animal): animal for animal in reversed([*hopeful])}


def next_door(stage: Stage[Meadow]) -> Node:
    """The spaces to stand on blush, and each has a heart. Ice is none: one would slide off."""
    meadow, cells = stage.view, layout.cells(stage.frame, stage.view.setup.board)
    spaces = {space for animal in callers(meadow).values() for space in meadow.next_door(animal)}
    grounds = {space: meadow.grounds[space] if meadow.grounds else "" for space in sorted(spaces)}
    shapes = (_blush(cells[space], bool(name)) for space, name in grounds.items() if name != ICE)
    return sheet("next-door", stage.frame.board, *shapes, class_="next-door")


@cached
def _blush(cell: Rect, has_ground: bool) -> Node:
    """A ground must still show, so it gets only the heart, to one side."""
    heart = cell.square(0.3)
    if has_ground:
        return art("wish", *heart.moved(cell.side * 0.23, cell.side * 0.14)[:3])
    return h("g", patch(cell, "blush"), art("wish", *heart[:3]))


def calls(stage: Stage[Meadow]) -> Iterator[Node]:
    """A surprise stays one, so then the caller's bubble has only a heart."""
    meadow, spaces = stage.view, layout.spaces(stage.frame, stage.view.setup.board)
    for space, guest in meadow.guests:
        if animal := callers(meadow).get(guest):
            yield _call(guest, "wish" if meadow.setup.surprise else animal, spaces[space])


@cached
def _call(guest: str, animal: str, space: Rect) -> Node:
    bubble = h("path", d="M34 112 8 134l10-36A60 60 0 1 1 34 112z", class_="voice")
    rect = space.square(0.56).moved(space.w * 0.42, -space.h * 0.44)
    return piece(
        f"call-{guest}", rect, svg(bubble, art(animal, 23, 14, 90)), class_="call heart popping"
    )
