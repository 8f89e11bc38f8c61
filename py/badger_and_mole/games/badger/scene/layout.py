"""The forest's layout: seats in the corners, hiding places round the edge, and the map inside.

Badger sits in the map's clearing if it has one, and else beside it.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from ....ui.cache import cached
from ....ui.frame import FINGER, Frame, corner_of
from ....ui.geometry import Point, Rect
from ....ui.scene import Stage
from ..board import DOWN, Board, Pair, spacing
from ..state import Forest

DEEP = 1.3  # the edge, in fingers, where there is room
FEW = 15  # hiding places, which leave that room
BASKETS = 2.6, 2.2, 1.8, 1.5, 1.12  # lengths to try, in fingers
WIDEST = 1.5  # a glade's width over its height
TAPPED = 0.6  # the share of a close-up that takes a tap, and so keeps off the tools
HEADROOM = 0.36  # at the top of a glade's rect, for those who stand there, in its short sides


class Edge(NamedTuple):
    """What lies round the edge of the forest."""

    places: tuple[Rect, ...]  # clockwise from the top left
    baskets: tuple[Rect, ...]  # by seat. In a team they are all the same one
    sky: Rect  # a team's


class Clearing(NamedTuple):
    """Badger's room."""

    mascot: Rect
    thought: Rect  # what he wants, or the die
    choice: Rect  # to pass, or to nap
    landmark: Rect  # what a stop of the journey is known by
    keep: Rect  # with `one_more`: the basket that is offered


def frame(screen: Rect, forest: Forest) -> Frame:
    return frame_for(screen, forest.setup.board, len(forest.setup.box.cards))


@cached
def frame_for(screen: Rect, board: Board, cards: int) -> Frame:
    unit = max(FINGER, min(max(screen.w, screen.h) / 11.25, screen.side / 8.4))
    deep = _frame(screen, board, unit, unit * DEEP)
    roomy = cards <= FEW and glades(deep, board)[0].side >= unit * 1.15
    return deep if roomy else _frame(screen, board, unit, unit)


def _frame(screen: Rect, board: Board, unit: float, depth: float) -> Frame:
    inner, block = screen.inset(depth), 2 * unit
    tools = Rect(screen.w - block, depth, block, block)
    band = max(0.3 * unit, 26 if screen.tall else 20)
    woods, caption = inner.rows(inner.h - band, band)
    across, _down = _shares(board)
    # Badger has what the map can spare, once each glade has room for a finger.
    spare = (woods.h if screen.tall else woods.w) - unit * (1 + across) / across
    aside = min(max(spare, unit), 2.2 * unit)
    if board.clearing:
        # Such a map reaches into every corner, so the tools keep to the edge.
        tools = Rect(screen.w - (depth + unit) / 2, depth, unit, 4 * unit)
        woods = woods.inset(0, unit / 8).moved(0, unit / 8)  # for the top row's heads
        w, high = _cell(woods, board, screen.tall)
        panel = woods.inset(w + woods.w * 0.025, high + woods.h * 0.025)
    elif screen.tall:
        # The caption lies under Badger, so that the map begins below the tools.
        aside = max(aside, block - band)
        panel, caption, woods = inner.rows(aside, band, woods.h - aside)
        panel, caption = (rect._replace(w=tools.x - rect.x) for rect in (panel, caption))
    else:
        woods, panel = woods.columns(woods.w - aside, aside)
        panel = panel._replace(y=panel.y + block, h=inner.h - block)
        caption = caption._replace(w=woods.w)
    right, bottom = screen.w - depth, screen.h - depth
    return Frame(
        screen,
        unit,
        tuple(
            Rect(x, y, depth, depth) for x, y in ((0, bottom), (0, 0), (right, 0), (right, bottom))
        ),
        buttons=tuple(tools.grid(4)),
        board=woods,
        panel=panel,
        score=Rect(depth, bottom, inner.w, depth),
        caption=caption,
    )


def edge(stage: Stage[Forest]) -> Edge:
    setup, seats = stage.view.setup, len(stage.seats)
    corners = tuple(corner_of(seat, seats, stage.flat) for seat in range(seats))
    return edge_for(stage.frame, len(setup.box.cards), corners, setup.together)


@cached
def edge_for(frame: Frame, count: int, corners: tuple[int, ...], together: bool) -> Edge:
    """The baskets are as long as they can be, short of crowding the hiding places."""
    depth = frame.corners[0].side
    lengths = (min(length * frame.unit, frame.score.w / 2) for length in BASKETS)
    edges = [_edge(frame, count, corners, together, length) for length in lengths]
    return next((each for each in edges if each.places[0].side >= depth * 0.99), edges[-1])


def _edge(frame: Frame, count: int, corners: tuple[int, ...], together: bool, long: float) -> Edge:
    screen, depth, bottom = frame.screen, frame.corners[0].side, frame.score
    top, below_tools = bottom._replace(y=0), frame.buttons[-1].y + frame.buttons[-1].h
    left = Rect(0, depth, depth, screen.h - 2 * depth)
    right = Rect(screen.w - depth, below_tools, depth, screen.h - depth - below_tools)
    baskets: list[Rect] = []
    if not together:
        ends = [bottom.x, top.x, top.x + top.w - long, bottom.x + bottom.w - long]
        baskets = [Rect(ends[c], frame.corners[c].y, long, depth) for c in corners]
    # A seat takes its corner, and in a race its basket's room too.
    taken = [depth + long * bool(baskets) if c in corners else depth * 0.4 for c in range(4)]
    top = top._replace(x=taken[1], w=screen.w - taken[1] - taken[2])
    bottom = bottom._replace(x=taken[0], w=screen.w - taken[0] - taken[3])
    middle = min(2 * long, 3.8 * frame.unit) * together
    free = [top.w - middle, right.h, bottom.w - middle, left.h]
    counts = _shared_out(count, free)
    side = min(depth, *(length / n for length, n in zip(free, counts, strict=True) if n))
    upper, sky = _row(top, counts[0], middle)
    lower, basket = _row(bottom, counts[2], middle)
    cells = (
        *upper,
        *(right.rows(*[1] * counts[1]) if counts[1] else ()),
        *reversed(lower),
        *reversed(left.rows(*[1] * counts[3]) if counts[3] else ()),
    )
    places = tuple(Rect.around(cell.centre, side) for cell in cells)
    return Edge(places, tuple(baskets or [basket] * len(corners)), sky)


def _shared_out(count: int, lengths: Sequence[float]) -> list[int]:
    """Each goes to the side where it would have the most room."""
    counts = [0] * len(lengths)
    for _place in range(count):
        counts[max(range(len(lengths)), key=lambda n: lengths[n] / (counts[n] + 1))] += 1
    return counts


def _row(strip: Rect, count: int, gap: float) -> tuple[list[Rect], Rect]:
    """So many cells, and a gap in the middle of them."""
    if not count:
        return [], Rect.around(strip.centre, gap, strip.h)
    pitch, half = (strip.w - gap) / count, count // 2
    cells = strip.columns(*[pitch] * half, gap, *[pitch] * (count - half))
    return cells[:half] + cells[half + 1 :], cells[half]


def close_up(frame: Frame, place: Rect) -> Rect:
    """What is under a hiding place, at its largest. It stays as near as the screen allows."""
    side = frame.unit * 2.1
    rect = Rect.around(place.centre, side).within(frame.screen.inset(side * 0.03, side * 0.12))
    if any(rect.square(TAPPED).overlaps(tool) for tool in frame.buttons):
        return rect._replace(x=frame.buttons[0].x - side * (1 + TAPPED) / 2)
    return rect


@cached
def clearing(frame: Frame) -> Clearing:
    room, unit = frame.panel, frame.unit
    long, keep = max(room.w, room.h), None
    if long > 2 * room.side:  # a strip
        side = min(room.side, (long - unit) / 1.9)
        spare = (long - unit - 1.9 * side) / 2
        thought, mascot, choice = room.split(spare, 0.9 * side, side, unit, spare)[1:-1]
        mascot, landmark = mascot.square(1.15), choice.square(1.3)
    elif room.tall:
        above, mascot = room.rows(1.45 * unit, room.h - 1.45 * unit)
        choice, thought = above.columns(unit, room.w - unit)
        mascot = Rect.around(mascot.centre, mascot.side)._replace(y=mascot.y - 0.05 * unit)
        landmark = choice.square(1.3).within(room)
    else:  # in the very middle, between the figures that stand below him
        mascot, choice = room.square(), Rect(room.x, room.y + (room.h - unit) / 2, unit, unit)
        thought = Rect.around(mascot.at(1.08, 0.3), room.h * 0.6)
        landmark = Rect.around(mascot.at(-0.14, 0.36), room.h * 0.7).within(room)
        keep = Rect.around(mascot.at(1.2, 0.5), max(room.h * 0.62, unit)).within(room)
    thought = Rect.around(thought.centre, max(thought.side, unit))
    return Clearing(mascot, thought, Rect.around(choice.centre, unit), landmark, keep or thought)


def dodging(frame: Frame, close_up: Rect) -> Clearing:
    """While this close-up is shown, Badger and his thought move out of its way."""
    rects, shown = clearing(frame), close_up.square(0.9)
    covered = [rect for rect in (rects.mascot, rects.thought) if rect.square(0.8).overlaps(shown)]
    if not covered:
        return rects
    down = max(shown.y + shown.h - rect.y for rect in covered)
    left = min(shown.x - rect.x - rect.w for rect in covered)
    away = (0.0, down) if frame.screen.tall else (left, 0.0)
    return rects._replace(mascot=rects.mascot.moved(*away), thought=rects.thought.moved(*away))


@cached
def glades(frame: Frame, board: Board) -> tuple[Rect, ...]:
    """As large as they can be without touching, so a map with few has large ones."""
    size = _cell(frame.board, board, frame.screen.tall)
    return tuple(Rect.around(_spot(frame, board, place), *size) for place in board.places)


def sunlit(frame: Frame) -> Rect:
    """The forest's floor, inside the hiding places."""
    return frame.screen.inset(frame.corners[0].side * 0.9)


def floor(glade: Rect) -> Rect:
    """The part of a glade's rect that its cloth may lie on."""
    return glade.inset(0, glade.side * HEADROOM / 2).moved(0, glade.side * HEADROOM / 2)


def ground(frame: Frame, board: Board, place: Pair) -> Point:
    """Where a place of the map lies on the forest's floor."""
    x, y = _spot(frame, board, place)
    return x, y + HEADROOM / 2 * min(_cell(frame.board, board, frame.screen.tall))


def _spot(frame: Frame, board: Board, place: Pair) -> Point:
    x, y = place[0] / 100, place[1] / 100
    w, high = _cell(frame.board, board, frame.screen.tall)
    return frame.board.inset(w / 2, high / 2).at(*((1 - y, x) if frame.screen.tall else (x, y)))


@cached
def _cell(woods: Rect, board: Board, tall: bool) -> tuple[float, float]:
    """A glade's width and height. Upright, the map is turned."""
    shares = _shares(board)[:: -1 if tall else 1]
    w, high = (length * s / (1 + s) for length, s in zip(woods[2:], shares, strict=True))
    return min(w, high * WIDEST), min(high, w * 2.2)


@cached
def _shares(board: Board) -> tuple[float, float]:
    """Any two glades are this share of the map apart across, or else that share down."""
    down = DOWN * spacing(board.places)
    pairs = combinations(board.places, 2)
    level = (abs(x - u) for (x, y), (u, v) in pairs if abs(y - v) < down - 0.01)
    return min(level, default=50) / 100, down / 100
