"""The friends' baselines: a search with no network, and a child who only grants wishes."""

from random import Random

import numpy as np

from badger_and_mole.core.game import Move, Sight, Thinking, any_of
from badger_and_mole.games.mole.board import DEFAULT
from badger_and_mole.games.mole.players.search import position
from badger_and_mole.games.mole.players.turns import outcomes
from badger_and_mole.games.mole.state import Meadow

from ..training.mole_games import (
    MOST_HOPS,
    Array,
    Position,
    Rules,
    count,
    jit,
    open_to,
    table,
    ways_on,
)
from .mole_twin import compiled, compiled_rules

BOARD, TURNS = table(DEFAULT), 2


@jit()
def _mobility(rules: Rules, here: Position, turns: int, ways: Array) -> float:
    """Between nought and one. More landings for a roll are better, with diminishing returns."""
    free, figures, hops = here
    if not hops:
        return 1.0
    total = 0.0
    for roll in range(3):
        best = 0.0
        if turns:
            for way in ways[turns, : ways_on(BOARD, rules, here, roll, ways[turns])]:
                best = max(best, _mobility(rules, (way[0], way[1], way[2]), turns - 1, ways))
        else:
            for figure in range(rules[0]):
                ends = BOARD[roll, figures >> 8 * figure & 255]
                best += 1 - 0.5 ** count(ends & open_to(BOARD, rules, free, figures, figure))
            best /= rules[0]
        total += best
    return total / 3


def mobility(sight: Sight[Meadow], luck: Random) -> Thinking[Move]:
    """Expectimax on a mobility score, two turns past the move."""
    yield from ()
    if sight.view.phase != "hop":
        return sight.moves[0]
    rules, ways = compiled_rules(sight.view.setup), np.empty((TURNS + 1, MOST_HOPS, 3), np.int64)
    afters = (compiled(position(after)) for after in outcomes(sight.view))
    scores = [_mobility(rules, after, TURNS, ways) for after in afters]
    return sight.moves[scores.index(max(scores))]


def granting(sight: Sight[Meadow], luck: Random) -> Thinking[Move]:
    """Any hop, and then an animal that wishes for the ground that was left, if one does."""
    yield from ()
    meadow = sight.view
    wishing = meadow.wishing_for(meadow.left) if meadow.phase == "invite" else ()
    moves = [f"invite {animal}" for animal in wishing] or sight.moves
    return "yes" if meadow.phase == "answer" else any_of(moves, luck)
