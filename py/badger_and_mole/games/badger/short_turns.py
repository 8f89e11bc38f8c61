"""Short turns: a little child taps a glade and then a card, and is spared every other choice.

The legal moves stay as they are. The table and the friends ask here which of them to use.
"""

from collections.abc import Sequence

from ...core.game import Move
from .state import Forest, last_lost, worth


def automatic(forest: Forest, moves: Sequence[Move]) -> Move | None:
    """The move that is made without asking: a start, or the try for a chip that was walked to."""
    if not forest.setup.short_turns:
        return None
    if forest.phase == "start":
        return max(moves, key=lambda move: _room(forest, int(move.split()[1])))
    return "try" if forest.phase == "arrived" else None


def offered(forest: Forest, moves: Sequence[Move]) -> tuple[Move, ...]:
    """The moves to choose from."""
    if forest.setup.short_turns and "nap" in moves and not _nap_helps(forest):
        return tuple(move for move in moves if move != "nap")
    return tuple(moves)


def playable(forest: Forest, moves: Sequence[Move]) -> tuple[Move, ...]:
    """All that a friend or a hint may choose."""
    move = automatic(forest, moves)
    return (move,) if move else offered(forest, moves)


def _room(forest: Forest, glade: int) -> int:
    """The way to the nearest figure. It heeds no chip, so the luck of the deal stays even."""
    return min((forest.setup.board.steps[glade][other] for other in forest.figures), default=0)


def _nap_helps(forest: Forest) -> bool:
    """If it wins, or brings back more than the least chip would, or no chip is in reach."""
    back, reach = worth(forest, last_lost(forest)), forest.setup.board.reach
    in_reach = any(forest.numbers[glade] for glade in reach[forest.figures[forest.seat]])
    return back >= forest.short(forest.seat) or back > 1 or not in_reach
