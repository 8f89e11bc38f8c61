"""The `ice` option: how much of a meadow freezes, and where a slide ends."""

from collections.abc import Sequence

from .board import Board

ICE = "ice"  # a ground that nobody wishes for


def plan(board: Board) -> list[tuple[str, int]]:
    """The size of each sheet, as dealt. Ice has 7 spaces in 38, or that share."""
    area = len(board.spaces) * 7 // 38
    return [(ICE, size) for size in ((area,) if area < 5 else (area - area // 2, area // 2))]


def slide(
    board: Board, grounds: Sequence[str], closed: int, start: int, end: int
) -> tuple[int, ...]:
    """The open spaces in a hop's line, from where it lands to the first that is not ice.

    If there is none such, the figure stays where it landed. So ice never takes a hop away.
    """
    if grounds[end] == ICE:
        way = [end]
        for space in board.beyond(start, end):
            if not closed >> space & 1:
                way.append(space)
                if grounds[space] != ICE:
                    return tuple(way)
    return (end,)
