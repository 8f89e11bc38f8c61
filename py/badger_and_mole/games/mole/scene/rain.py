"""Rain on the table: the cloud and its shadow, the shower, and the rainbow if all stay dry."""

from collections.abc import Iterator
from random import Random

from ....core.words import Said, spoken
from ....ui.cache import cached
from ....ui.frame import Frame
from ....ui.geometry import Rect
from ....ui.kit import Poke, icon, piece, sheet
from ....ui.scene import Stage
from ....ui.tree import Node, h
from ..board import Board
from ..rules import hops, slide
from ..state import Meadow
from ..words import space_said
from . import layout, poses
from .plan import LANE
from .scenery import rainbow as arcs

COMING = spoken("It is going to rain here.")


def rows_said(meadow: Meadow, upright: bool) -> Said:
    board = meadow.setup.board
    firsts = ([row for _column, row in board.places].index(each) for each in meadow.cloud)
    return tuple(word for space in firsts for word in space_said(board, space, upright)[:2])


def forecast(meadow: Meadow, hop: tuple[int, int]) -> str:
    """A picture for a hop: a drop if it ends in the shadow, or the rainbow that it keeps in reach.

    Where every hop is dry there is nothing to heed, and none has one.
    """
    wet = [each for each in hops(meadow) if meadow.is_shaded(slide(meadow, *each)[-1])]
    if hop in wet:
        return "raindrop"
    caught = (seat for seat in meadow.under_the_cloud if seat != hop[0] and seat <= meadow.seat)
    return "stay-dry" if wet and not [*caught] else ""


@cached
def band(frame: Frame, board: Board, rows: tuple[int, ...]) -> Rect:
    """What the shadow covers: these rows, from one end of the meadow to the other."""
    cells = layout.cells(frame, board)[: len(board.spaces)]
    under = [cell for cell, (_column, row) in zip(cells, board.places, strict=True) if row in rows]
    across, down = map(Rect.covering, (under, cells) if frame.screen.tall else (cells, under))
    return Rect(across.x, down.y, across.w, down.h)


@cached
def shadow(frame: Frame, board: Board, rows: tuple[int, ...]) -> Node:
    """It is drawn in its own pixels, so that it can drift with no redrawing."""
    rect, tall = band(frame, board, rows), frame.screen.tall
    lane, puff = frame.unit * LANE[tall] / 2, rect.side / len(rows) * 0.36
    rect = Rect(rect.x - lane * (not tall), rect.y - lane * tall, rect.w, rect.h)
    rect = rect._replace(w=rect.w + lane * (not tall), h=rect.h + lane * tall)
    inner = Rect(0, 0, round(rect.w), round(rect.h)).inset(puff * 0.3)
    across, down = round(inner.w / puff / 1.5), round(inner.h / puff / 1.5)
    sides = (across, inner.w, 0), (down, 0, inner.h), (across, -inner.w, 0), (down, 0, -inner.h)
    outline = "".join(
        f"a{puff:.0f} {puff:.0f} 0 0 1 {x / n:.1f} {y / n:.1f}" * n for n, x, y in sides
    )
    shapes = h(
        "svg",
        h("path", d=f"M{inner.x:.0f} {inner.y:.0f}{outline}z", class_="shade"),
        _streaks(inner, puff * 1.25, 0.07, "drizzle"),
    )
    return piece("shadow", rect, shapes, class_="drifting")


def _streaks(room: Rect, pitch: float, thick: float, class_: str) -> Node:
    luck = Random(1)
    rows = room.rows(*[1] * max(1, round(room.h / pitch)))
    cells = (cell for row in rows for cell in row.columns(*[1] * max(1, round(room.w / pitch))))
    spots = (cell.at(luck.uniform(0.2, 0.9), luck.uniform(0, 0.7)) for cell in cells)
    outline = "".join(f"M{x:.0f} {y:.0f}l{-pitch * 0.07:.0f} {pitch * 0.28:.0f}" for x, y in spots)
    return h("path", d=outline, stroke_width=pitch * thick, class_=class_)


def draw(stage: Stage[Meadow]) -> Iterator[Node]:
    """All but the shadow, which lies under the animals."""
    frame, board, rows = stage.frame, stage.view.setup.board, stage.view.cloud
    yield from (_cloud(frame, band(frame, board, (row,)), n) for n, row in enumerate(rows))
    if isinstance(stage.pose, poses.Raining):
        yield shower(band(frame, board, rows), frame.unit)
    if isinstance(stage.pose, poses.Rainbow):
        yield rainbow(frame.board)


@cached
def _cloud(frame: Frame, row: Rect, number: int) -> Node:
    """In the lane at the start of its row."""
    lane = frame.unit * LANE[frame.screen.tall]
    if frame.screen.tall:
        rect = Rect.around((row.centre[0], row.y - lane * 0.45), min(row.w, lane * 2))
    else:
        rect = Rect.around((row.x - lane * 0.42, row.centre[1]), min(row.h, lane * 1.3))
    class_ = "drifting shower-cloud"
    return piece(f"cloud-{number}", rect, icon("shower-cloud"), class_=class_, poke=Poke.PLAYFUL)


@cached
def shower(rect: Rect, unit: float) -> Node:
    """One sheet of drops slides down behind a window, which is a single animation."""
    fall = unit * 2.4
    shapes = h("svg", _streaks(Rect(0, -fall, rect.w, rect.h + fall), unit * 0.4, 0.15, "drops"))
    return piece("shower", rect, shapes, class_="shower", style=f"--fall:{fall:.0f}px")


@cached
def rainbow(board: Rect) -> Node:
    sky = Rect.around(board.at(0.5, 0.4), board.w, min(board.h * 0.8, board.w * 0.5))
    return sheet("rainbow", sky, *arcs(sky), class_="rainbow")
