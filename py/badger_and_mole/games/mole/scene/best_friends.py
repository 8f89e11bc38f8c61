"""Best friends on the table: who calls from the meadow, and the spaces beside them."""

from collections.abc import Iterator

from ....core.words import spoken
from ....ui.cache import cached
from ....ui.geometry import Rect
from ....ui.kit import art, piece, sheet, svg
from ....ui.scene import Stage
from ....ui.tree import Node, h
from ..ice import ICE
from ..state import Meadow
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
    grounds = {space: meadow.ground_at(space) for space in sorted(spaces)}
    shapes = (_blush(cells[space], bool(name)) for space, name in grounds.items() if name != ICE)
    return sheet("next-door", stage.frame.board, *shapes, class_="next-door")


@cached
def _blush(cell: Rect, has_ground: bool) -> Node:
    """A ground must still show, so it gets only the heart, to one side."""
    if has_ground:
        return art("wish", *cell.square(0.3).moved(cell.side * 0.23, cell.side * 0.14)[:3])
    return h("g", patch(cell, "blush"), art("wish", *cell.square(0.22)[:3]))


def calls(stage: Stage[Meadow]) -> Iterator[Node]:
    """A surprise stays one, so then the caller's bubble has only a heart."""
    meadow, spaces = stage.view, layout.spaces(stage.frame, stage.view.setup.board)
    for space, guest in meadow.guests:
        if animal := callers(meadow).get(guest):
            shown = "wish" if meadow.setup.surprise else animal
            side = -1 if spaces[space].centre[0] < stage.frame.board.centre[0] - 1 else 1
            yield _call(guest, shown, spaces[space], side)


@cached
def _call(guest: str, animal: str, space: Rect, side: int) -> Node:
    """Above its back, since it faces the middle of the meadow."""
    turn = "translate(128) scale(-1 1)" if side < 0 else None
    bubble = h("path", d="M38 118 8 136l9-36A60 60 0 1 1 38 118z", transform=turn, class_="voice")
    rect = space.square(0.56).moved(space.w * 0.44 * side, -space.h * 0.5)
    shapes = svg(bubble, art(animal, 19, 16, 90))
    return piece(f"call-{guest}", rect, shapes, class_="call heart popping")
