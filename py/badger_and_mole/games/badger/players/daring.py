"""With `one_more`: whether a chip next door is worth those that it puts at stake."""

from collections.abc import Sequence
from math import fsum

from ....core.game import Move
from .. import one_more
from ..state import Forest
from .prospects import hidden_dots, mean

REGRET = 0.8  # a lost stake still lies near, and the miss has shown a card


def keep_or_dare(forest: Forest, chances: Sequence[float]) -> Move:
    """`chances` are the player's own, of winning the chip on each glade."""
    dots = hidden_dots(forest)
    prizes = [mean(dots[number]) for number in forest.numbers]
    stake = fsum(prizes[glade] for glade in forest.staked) + one_more.extra(forest)
    missing = forest.short(forest.seat) - stake
    if missing <= 0:
        return "keep"
    last_turn = forest.turns + 1 == forest.setup.day  # then what falls short is worth nothing
    loss = 0.0 if last_turn else stake * REGRET

    def gain(glade: int) -> float:
        return chances[glade] * min(prizes[glade] + 1, missing) - (1 - chances[glade]) * loss

    best = max(one_more.next_door(forest), key=gain)
    return f"dare {best}" if gain(best) > 0 else "keep"
