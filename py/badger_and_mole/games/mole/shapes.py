"""The `shape` option: the meadows that ship, and what makes any other one fit to play on."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from ...core.refusal import Refused, quoted
from ...core.words import _
from .board import DEFAULT, DIE, GAP, LONGEST_ROW, MOST_ROWS, SPACE, Board

MEADOWS = {
    "classic": DEFAULT.shape,
    "patch": ".oooo-ooooo-oooooo-ooooo-.oooo",
    "pond": "oooooooo-ooo.ooo-ooo..ooo-ooo.ooo-oooooooo",
    "butterfly": "ooo..ooo-ooo.ooo-oooooooo-ooo.ooo-ooo..ooo",
}

FEWEST_SPACES = 15


class Fault(Enum):
    """Why a meadow will not do. The rules refuse all but the last."""

    GARBLED = auto()  # not rows of spaces and gaps
    TOO_LARGE = auto()
    TOO_FEW_SPACES = auto()
    EMPTY_EDGE = auto()  # the top or bottom row has no space, and so no corner
    NO_ROOM_TO_START = auto()
    OUT_OF_REACH = auto()  # no hop leads to some space, or away from it


def fault(shape: str, seats: int, beside: bool = True) -> Fault | None:
    """The first thing that is wrong with a meadow for so many seats, if anything is."""
    if found := _fault_of_text(shape):
        return found
    board = read(shape)
    if not has_room(board, seats, beside):
        return Fault.NO_ROOM_TO_START
    return Fault.OUT_OF_REACH if out_of_reach(board) else None


@lru_cache(maxsize=32)
def read(shape: str) -> Board:
    """The board of a shape. Raises `Refused` for one beyond the limits."""
    check(shape)
    return Board(shape)


def check(shape: str) -> None:
    """It builds no board, as a launch checks every meadow that a family has made."""
    match _fault_of_text(shape):
        case None:
            return
        case Fault.GARBLED:
            message = _("A meadow's shape is rows of o and . joined by -, not {shape}.")
        case Fault.TOO_LARGE:
            message = _("A meadow has at most {rows} rows of at most {length}, gaps included.")
        case Fault.TOO_FEW_SPACES:
            message = _("A meadow needs at least {fewest} spaces, not {count}.")
        case _:
            message = _("A meadow needs a space in its top row and in its bottom row.")
    limits = {"rows": MOST_ROWS, "length": LONGEST_ROW, "fewest": FEWEST_SPACES}
    raise Refused(message.format(shape=quoted(shape), count=shape.count(SPACE), **limits))


def has_room(board: Board, seats: int, beside: bool = True) -> bool:
    """Whether every figure finds a space to start on, wherever chance puts those before it."""
    claims = [1 << space | (board.beside[space] if beside else 0) for space in board.spaces]

    def can_fill(free: int, figures: int) -> bool:
        if not free or free.bit_count() > 7 * figures:  # a figure closes seven spaces at most
            return not free
        # The last free space must be closed by a figure on it or beside it.
        closers = free & claims[free.bit_length() - 1]
        return any(
            can_fill(free & ~claims[space], figures - 1)
            for space in board.spaces
            if closers >> space & 1
        )

    every = (1 << len(board.spaces)) - 1
    return not any(can_fill(every ^ 1 << corner, seats - 1) for corner in board.corners)


def out_of_reach(board: Board) -> list[int]:
    """The spaces that no hop leads to."""
    return [space for space in board.spaces if not any(board.reach[n][space] for n in DIE)]


def tidy(rows: Sequence[str]) -> str:
    """The shape of the same spaces, without the gaps that only surround them.

    If the second row becomes the first, the rows interlock the other way round, which can take a
    place more. Where that would pass the limit, the rows are only joined.
    """
    places = {
        (2 * n + row % 2, row)
        for row, marks in enumerate(rows)
        for n, mark in enumerate(marks)
        if mark == SPACE
    }
    if not places:
        return ""
    across, down = zip(*places, strict=True)
    left, top = min(across), min(down)
    left -= (left + top) % 2
    trimmed = [
        "".join(
            SPACE if (column, row) in places else GAP
            for column in range(left + (row - top) % 2, max(across) + 1, 2)
        ).rstrip(GAP)
        or GAP
        for row in range(top, max(down) + 1)
    ]
    return "-".join(trimmed if max(map(len, trimmed)) <= LONGEST_ROW else rows)


def _fault_of_text(shape: str) -> Fault | None:
    if set(shape) - {SPACE, GAP, "-"}:
        return Fault.GARBLED
    rows = shape.split("-", MOST_ROWS)
    if len(rows) > MOST_ROWS or max(map(len, rows)) > LONGEST_ROW:
        return Fault.TOO_LARGE
    if shape.count(SPACE) < FEWEST_SPACES:
        return Fault.TOO_FEW_SPACES
    return None if SPACE in rows[0] and SPACE in rows[-1] else Fault.EMPTY_EDGE
