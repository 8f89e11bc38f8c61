"""The `rain` option: the rows that the cloud hangs over in each round."""

from functools import lru_cache

from .board import Board


@lru_cache(maxsize=8)
def course(board: Board, seats: int) -> tuple[tuple[int, ...], ...]:
    """The cloud drifts down a row in each round, and then back.

    Two figures would dodge one row without trying, so for them it covers two, if there is room.
    """
    rows = sorted({row for _column, row in board.places})
    wide = 2 if seats == 2 and len(rows) > 3 else 1
    down = [tuple(rows[first : first + wide]) for first in range(len(rows) - wide + 1)]
    return *down, *down[-2:0:-1]


def rows_under(board: Board, seats: int, showers: int) -> tuple[int, ...]:
    """Where the next shower will fall, after so many."""
    rounds = course(board, seats)
    return rounds[showers % len(rounds)]
