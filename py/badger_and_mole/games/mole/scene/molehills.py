"""The luck that is left: Mole, his molehills, and the hearts that raise more."""

from collections.abc import Iterator
from itertools import groupby

from ....ui.cache import cached
from ....ui.faces import Gaze
from ....ui.geometry import Rect
from ....ui.kit import Poke, art, icon, offset, piece, sheet
from ....ui.scene import Stage
from ....ui.tree import Node, h
from ..rules import MOLEHILLS
from ..state import Meadow
from . import corner, layout, pieces, poses
from .mascot import MolePose
from .plan import plan


def _rooms(stage: Stage[Meadow]) -> list[Rect]:
    """For the wishes, Mole and the molehills. They move up to make room for a yes and a no."""
    room = plan(stage.frame.screen).molehills
    for answer in corner.asking(stage):
        if answer.overlaps(room):
            left = max(room.w, room.h) - answer.side
            ends = room.split(left, answer.side)[0], room.split(answer.side, left)[1]
            room = min(ends, key=answer.shared)
    rest = (max(room.w, room.h) - room.side) / 2
    return room.split(rest, room.side, rest)


def places(stage: Stage[Meadow]) -> list[Rect]:
    """For each molehill that a game may have. A gentle one has flowers there, or nothing."""
    return _rooms(stage)[2].grid(max(MOLEHILLS[-1], stage.view.flowers), stage.frame.unit * 0.92)


def draw(stage: Stage[Meadow], pose: MolePose, focus: Rect | None) -> Iterator[Node]:
    meadow, earned = stage.view, _earned(stage)
    before = meadow._replace(granted=meadow.granted - len(earned))
    if meadow.setup.hearts:
        yield from _hearts(stage, before.granted % meadow.setup.wishes_needed, earned)
    for number, rect in enumerate(places(stage)):
        if meadow.setup.gentle:
            if number < before.flowers:
                yield _raised(f"flower-{number}", rect, "sunflower")
        elif number < max(meadow.molehills, meadow.setup.molehills):
            picture = "molehill-full" if number < meadow.molehills else "molehill-spent"
            yield _raised(f"molehill-{number}", rect, picture)
    if isinstance(stage.pose, poses.Popping):
        yield _popping(places(stage)[stage.pose.molehill], stage.frame.screen)
    else:
        post = _rooms(stage)[1]
        yield pieces.mascot("mascot", post, pose, Gaze.at(post, focus))


def _earned(stage: Stage[Meadow]) -> tuple[int, ...]:
    """The space from which each heart comes that is being earned just now."""
    match stage.pose:
        case poses.Delighted():
            return (stage.view.guests[-1][0],)
        case poses.Sliding(_, spaces) | poses.Rainbow(spaces):
            return spaces
    return ()


def _hearts(stage: Stage[Meadow], had: int, earned: tuple[int, ...]) -> Iterator[Node]:
    """Those on the way to the next molehill. New ones fly in, as far as the path has room."""
    setup = stage.view.setup
    count = min(had + len(earned), setup.wishes_needed)
    prize = "sunflower" if setup.gentle else "molehill-full"
    board, cells = _board(_rooms(stage)[0], setup.wishes_needed, count, prize)
    yield board
    spaces = layout.spaces(stage.frame, setup.board)
    for n in range(count):
        yield _heart(n, cells[n], spaces[earned[n - had]] if n >= had else None)


@cached
def _board(room: Rect, needed: int, count: int, prize: str) -> tuple[Node, list[Rect]]:
    """A path with a step for each heart, and at its end what they are for.

    Pale hearts would look like lives that have been lost, and bare dots like a die.
    """
    cells = _winding(room.inset(room.side * 0.08).grid(needed + 1, room.side * 0.6))
    rect = Rect.covering(cells).inset(-room.side * 0.05)
    steps, side = ["{:.0f} {:.0f}".format(*cell.centre) for cell in cells], cells[0].side
    come = "L".join(steps[: count + (count == needed)])
    shapes = (
        h("path", d="M" + "L".join(steps), stroke_width=side * 0.56, class_="wish-path"),
        h("path", d=f"M{come}h.1" * bool(come), stroke_width=side * 0.56, class_="wish-path come"),
        h(
            "path",
            d="".join(f"M{step}h.1" for step in steps[:-1]),
            stroke_width=side * 0.3,
            class_="unwished",
        ),
        art(prize, *cells[-1].inset(-side * 0.08)[:3]),
    )
    return sheet("wishes", rect, *shapes, class_="paper wishes", poke=Poke.PLAYFUL), cells


def _winding(cells: list[Rect]) -> list[Rect]:
    """Every other row runs backwards, so that each step is next to the last."""
    rows = [list(row) for _y, row in groupby(cells, key=lambda cell: cell.y)]
    return [cell for n, row in enumerate(rows) for cell in (row[::-1] if n % 2 else row)]


@cached
def _heart(number: int, cell: Rect, home: Rect | None) -> Node:
    way = offset(cell, home or cell)
    class_ = "heart" + " flying" * bool(home)
    return piece(f"wished-{number}", cell.square(0.9), icon("wish"), class_=class_, style=way)


@cached
def _raised(key: str, rect: Rect, picture: str) -> Node:
    class_ = "molehill" + " raised-up" * (picture != "molehill-spent")
    return piece(key, rect.square(0.94), icon(picture), class_=class_, poke=Poke.PLAYFUL)


def _popping(rect: Rect, screen: Rect) -> Node:
    """Larger than his hill, but all on the screen."""
    side = rect.side * 1.5
    x = min(rect.centre[0] - side / 2, screen.w - side * 1.05)
    large = Rect(x, rect.y + rect.h - side, side, side)
    return pieces.mascot("mascot", large, MolePose.POPPING, class_="molehill popped")
