"""One more: a seat that has earned a chip may stake it on a neighbouring one.

Staked chips stay on their glades until they are kept, so nobody sees their dots before then.
"""

from collections import Counter

from ...core.game import Move
from .state import Forest

MOST = 3  # chips in one turn, so that nobody waits long


def is_offered(forest: Forest) -> bool:
    """If there is a chip to go on to, and those that are earned are not sure to win."""
    if not forest.setup.one_more or len(forest.staked) == MOST:
        return False
    left = Counter(forest.setup.box.chips) - Counter(chip for haul in forest.hauls for chip in haul)
    least = (min(c.dots for c in left if c.number == forest.numbers[at]) for at in forest.staked)
    return sum(least) + extra(forest) < forest.short(forest.seat) and bool(next_door(forest))


def extra(forest: Forest) -> int:
    """The points that come on top of the staked chips' dots: one for each dare."""
    return len(forest.staked) - 1


def day(turns: int) -> int:
    """A team's turns are longer and richer, so it has fewer."""
    return turns * 3 // 4


def next_door(forest: Forest) -> list[int]:
    """The glades, one path from the seat whose turn it is, whose chips are still to be earned."""
    neighbours = forest.setup.board.neighbours[forest.figures[forest.seat]]
    return [glade for glade in neighbours if forest.numbers[glade] and glade not in forest.staked]


def moves(forest: Forest) -> tuple[Move, ...]:
    return "keep", *(f"dare {glade}" for glade in next_door(forest))
