"""The plan of Mole's table: where the fence, the die and the rest lie round the meadow."""

from typing import NamedTuple

from ....ui.cache import cached
from ....ui.frame import FINGER, Frame, corners, unit_of
from ....ui.geometry import Rect

LONG = 1.45  # a screen this much longer than it is broad has room to spare at its ends
DIE = 1.15  # the die's side, in units
LANE = 0.72, 0.44  # for the rain's cloud, in units: on a wide screen, and on a tall one


class Plan(NamedTuple):
    """The table's frame, whose `panel` is the fence and whose `score` is the crowd behind it."""

    frame: Frame
    beside: tuple[tuple[Rect, Rect], ...]  # two places by each corner, for the die, or yes and no
    molehills: Rect  # with Mole and the wishes
    aside: Rect  # for the speech bubble: off the meadow, the fence, and a yes or a no
    sun: Rect


@cached
def frame(screen: Rect, rain: bool = False) -> Frame:
    """With rain the meadow makes way for the cloud, at the start of its rows."""
    table = plan(screen).frame
    if not rain:
        return table
    lane, board = table.unit * LANE[screen.tall], table.board
    parts = board.rows(lane, board.h - lane) if screen.tall else board.columns(lane, board.w - lane)
    return table._replace(board=parts[1])


@cached
def plan(screen: Rect) -> Plan:
    if not screen.tall:
        return _wide(screen)
    return _narrow(screen) if screen.h > screen.w * LONG else _upright(screen)


def _wide(screen: Rect) -> Plan:
    """Buttons on the left, molehills on the right, and the die between a seat and the middle."""
    unit, long = max(unit_of(screen), FINGER), screen.w > screen.h * LONG
    die, words = unit * DIE, unit * 0.42
    margin, foot = (unit + die, words) if long else (unit, die)
    # On a low screen the meadow's five rows come first, and the fence gets what is left.
    top = max(unit * 1.3, min(unit * 1.75, screen.h - foot - unit * 5.35))
    left, _middle, right = screen.inset(0, unit).columns(unit, screen.w - 2 * unit, unit)
    inner = screen.inset(unit + die, 0)
    crowd, fence = inner._replace(h=top).rows(top - max(unit, top * 0.7), max(unit, top * 0.7))
    # The caption keeps clear of a yes and a no, which lie in a row unless the screen is long.
    caption = Rect(inner.x, screen.h - words, inner.w, words).inset(0 if long else die, 0)
    board = Rect(margin, top, screen.w - 2 * margin, screen.h - top - foot)
    seats = corners(screen, unit, unit)
    if long:
        beside = (_run(seat, screen, die, step=(1, 0), then=(0, 1)) for seat in seats)
        aside = Rect(screen.w - margin, 2 * die, margin, screen.h - 4 * die)
    else:
        beside = (_run(seat, screen, die, step=(1, 0), then=(1, 0)) for seat in seats)
        aside = Rect(caption.x, screen.h - foot, caption.w, foot - words)
    buttons = Rect.around(left.centre, unit, 4 * unit).rows(1, 1, 1, 1)
    table = Frame(screen, unit, seats, tuple(buttons), board, fence, crowd, caption)
    sun = Rect(screen.w - unit - die, 0, die, unit * 0.9).square()
    return Plan(
        table,
        tuple(beside),
        right._replace(y=top, h=screen.h - top - unit).inset(unit * 0.02),
        aside,
        sun,
    )


def _upright(screen: Rect) -> Plan:
    """As on a wide screen, but the die lies above or below its seat."""
    unit = max(min(screen.w / 8.1, screen.h / 10.8), FINGER)
    die, words = unit * DIE, unit * 0.42
    left, middle, right = screen.columns(die, screen.w - 2 * die, die)
    high = screen.h - unit * 2.2 - words
    crowd, fence, board, aside, caption = middle.rows(
        unit * 0.5, unit * 1.1, high, unit * 0.6, words
    )
    seats = corners(screen, unit, unit)
    beside = (_run(seat, screen, die, step=(0, 1), then=(0, 1)) for seat in seats)
    buttons = Rect.around(left.centre, unit, 4 * unit).rows(1, 1, 1, 1)
    sun = Rect(unit, 0, unit * 0.6, unit * 0.6)
    crowd = crowd.inset(unit * 0.4, 0)
    table = Frame(screen, unit, seats, tuple(buttons), board, fence, crowd, caption)
    return Plan(table, tuple(beside), right.inset(unit * 0.08, unit + die), aside, sun)


def _narrow(screen: Rect) -> Plan:
    """A phone held upright has no margins: everything is a row."""
    unit = max(min(screen.w / 6.2, screen.h / 13.2), FINGER)
    words = unit * 0.45
    high = screen.h - unit * 4.4 - words
    _sky, crowd, fence, board, verge, caption, foot = screen.rows(
        unit, unit * 0.3, unit * 1.1, high, unit, words, unit
    )
    seats = corners(screen, unit, unit)
    beside = (
        _run(seat, screen, unit, step=(1, 0), then=(1, 0))
        if seat.y == 0
        else _run(seat.moved(0, -words), screen, unit, step=(0, 1), then=(1, 0))
        for seat in seats
    )
    buttons = Rect.around(foot.centre, 4 * unit, unit).columns(1, 1, 1, 1)
    crowd = Rect(unit, crowd.y - unit * 0.36, screen.w - 2 * unit, unit * 0.66)
    sun = Rect.around((screen.w / 2, unit * 0.35), unit * 0.7)
    table = Frame(screen, unit, seats, tuple(buttons), board, fence, crowd, caption)
    return Plan(table, tuple(beside), verge.inset(unit, 0), verge.inset(unit * 2, 0), sun)


def _run(
    seat: Rect, screen: Rect, side: float, step: tuple[int, int], then: tuple[int, int]
) -> tuple[Rect, Rect]:
    """Two squares from a seat towards the middle. Each step is (across, down), as at top left."""

    def square(x: float, y: float) -> Rect:
        on_left, on_top = seat.x < screen.w / 2, seat.y < screen.h / 2
        return Rect(
            seat.x + (x if on_left else seat.w - x - side),
            seat.y + (y if on_top else seat.h - y - side),
            side,
            side,
        )

    x, y = seat.w * step[0], seat.h * step[1]
    return square(x, y), square(x + side * then[0], y + side * then[1])
