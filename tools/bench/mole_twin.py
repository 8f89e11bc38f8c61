"""The owl's search again, compiled by Numba, so that thousands of games take minutes.

It gives the very same numbers as games/mole/players/search.py: a test and the benchmark check that.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

import numpy as np

from badger_and_mole.core.game import Move, Sight, Thinking
from badger_and_mole.games.mole.players import network, patterns, planning, search, wishes
from badger_and_mole.games.mole.players.network import HALF, OUTPUT, STEP, SURE
from badger_and_mole.games.mole.players.owl import OWL, REVIEW
from badger_and_mole.games.mole.players.search import BEHIND, ENDLESS, TURN
from badger_and_mole.games.mole.players.turns import outcomes
from badger_and_mole.games.mole.players.wishes import LATER, READY, TOO_LATE, WISH, WORTH
from badger_and_mole.games.mole.state import GATE, Meadow, Setup

from ..training.mole_games import (
    MOLEHILLS,
    Array,
    Position,
    Rules,
    aligned,
    bare,
    jit,
    lowest,
    open_to,
    table,
    ways_with,
)
from ..training.mole_patterns import NOTES, note_facts, sum_facts

CHANCES, HOPE = np.array(network.chances()), np.array(patterns.HOPE)
# The tree's columns after a position and its molehills. WAYS and the next three bound each roll's
# ways on.
WANTED, PROGRESS, WISHED, CHANCE, EFFORT, WAYS = range(4, 10)
# The rows of a game's table of wishes. The last holds `needed`, `surprise` and `forgiving_from`.
ONES, NEWCOMERS, SETTING = range(3)

# The board, the weights, room for sums and for notes, and the wishes.
Tools = tuple[Array, Array, Array, Array, Array]


@lru_cache(maxsize=8)
def _tools(setup: Setup, grounds: tuple[str, ...]) -> Tools:
    levels = np.frombuffer(patterns.weights(), np.uint8).reshape(-1, patterns.UNITS)
    weights = aligned(np.array(network.LEVELS, np.int16)[levels])
    weights[OUTPUT] = np.sign(weights[OUTPUT])
    wishing = np.zeros((SETTING + 1, 64), np.int64)
    wishing[ONES, : len(grounds)] = [wishes.ONE[ground] for ground in grounds]
    wishing[NEWCOMERS, : setup.tiles] = [wishes.newcomer(setup, n) for n in range(setup.tiles)]
    wishing[SETTING, :2] = setup.wishes * setup.wishes_needed * WISH, setup.surprise
    wishing[SETTING, 2] = search.forgiving_from(setup)
    return table(setup.board), weights, aligned(weights[0]), np.empty(NOTES, np.uint32), wishing


@cache
def _room_for_a_tree() -> Array:
    return np.empty((ENDLESS + 100, WAYS + 4), np.int64)


@bare
def _invite(wishing: Array, rules: Rules, here: Array, way: Array) -> None:
    """As `wishes.Forecast.invite`, for one way on from here."""
    way[WANTED], way[PROGRESS], way[WISHED] = here[WANTED], here[PROGRESS], here[WISHED]
    needed, surprise, hops = wishing[SETTING, 0], wishing[SETTING, 1], way[2]
    if not needed or hops == here[2]:
        return
    standing = before = 0
    for figure in range(rules[0]):
        standing += wishing[ONES, way[1] >> 8 * figure & 255]
        before += wishing[ONES, here[1] >> 8 * figure & 255]
    guest = before + wishing[ONES, lowest(here[0] ^ way[0])] - standing  # the ground that was left
    wishers = here[WANTED] // guest % 8 if guest else 0
    if wishers:
        way[PROGRESS] += wishers * WISH // GATE if surprise else WISH
    else:
        most = -8
        for one in (1, 8, 64):
            wanted = here[WANTED] // one % 8
            if wanted and wanted - standing // one % 8 > most:
                guest, most = one, wanted - standing // one % 8
    if way[PROGRESS] == needed and not (surprise or rules[3]):
        way[PROGRESS], way[MOLEHILLS] = 0, min(way[MOLEHILLS] + 1, 3)
    way[WANTED] += wishing[NEWCOMERS, hops] - guest
    ready, useful = 0, max(0, hops - TOO_LATE)
    for one in (1, 8, 64):
        ready += min(way[WANTED] // one % 8, standing // one % 8)
    coming = way[PROGRESS] + READY[surprise] * min(useful, ready)
    coming += LATER[surprise] * max(0, useful - rules[0])
    counted = min(coming - needed // 3, (4 - way[MOLEHILLS]) * needed)
    way[WISHED] = WORTH * max(0, counted) // needed


@bare
def _judge(tools: Tools, rules: Rules, ways: Array) -> None:
    board, weights, sums, notes, _wishing = tools
    for way in range(len(ways)):
        hops = ways[way, 2]
        sum_facts(weights, notes, note_facts(board, rules, ways[way], notes), sums)
        hope = HOPE[hops] + ways[way, WISHED]
        odds = np.int16(0)
        for unit in range(len(sums)):
            odds = np.int16(odds + max(sums[unit], np.int16(0)) * weights[OUTPUT, unit])
        ways[way, CHANCE] = CHANCES[(odds + HALF + hope) // STEP] if hops else SURE
        ways[way, EFFORT], ways[way, WAYS] = -1, 0


@bare
def _last_ways(board: Array, rules: Rules, free: int, figures: int, roll: int) -> int:
    """Any last hop wins, so the search counts one way for each figure that may make it."""
    able = 0
    for figure in range(rules[0]):
        if board[roll, figures >> 8 * figure & 255] & open_to(board, rules, free, figures, figure):
            if not figure:
                return 1
            able += 1
    return max(able, 1)  # a pass is one way


@jit()
def _choose(
    tools: Tools, rules: Rules, tree: Array, count: Array, ways: tuple[int, int], effort: int
) -> bool:
    """`count` holds the tree's size, the positions spent, and the most that may be."""
    best, solved = tree[ways[0] : ways[1], CHANCE].max(), True
    if best == SURE:
        return True
    for number in range(*ways):
        here = tree[number]
        share = effort - TURN - (best - here[CHANCE]) // BEHIND
        if share > here[EFFORT] and count[1] < count[2]:
            if not here[WAYS]:
                here[WAYS] = size = count[0]
                board, at = tools[0], (here[0], here[1], here[2])
                mercy = rules[0], rules[1], rules[2], int(here[2] >= tools[4][SETTING, 2])
                for roll in range(3):
                    found = ways_with(board, mercy, at, here[MOLEHILLS], roll, tree[size:])
                    if found and here[2] == 1:
                        found = _last_ways(board, rules, here[0], here[1], roll)
                    size += found
                    here[WAYS + roll + 1] = size
                for way in range(count[0], size):
                    _invite(tools[4], rules, here, tree[way])
                _judge(tools, rules, tree[count[0] : size])
                count[0], count[1] = size, count[1] + size - count[0]
            count[1] += 1
            total, exact = 0, True
            for roll in range(3):
                start, stop = here[WAYS + roll], here[WAYS + roll + 1]
                if start < stop:
                    if share >= TURN:
                        exact &= _choose(tools, rules, tree, count, (start, stop), share)
                    else:
                        exact = False
                    total += tree[start:stop, CHANCE].max()
            here[CHANCE], here[EFFORT] = total // 3, ENDLESS if exact else share
            if here[CHANCE] == SURE:
                return True
        solved = solved and here[EFFORT] == ENDLESS
    return solved


def compiled_rules(setup: Setup) -> Rules:
    return setup.seats, setup.tiles, int(setup.beside), int(setup.gentle)


def compiled(position: search.Position) -> Position:
    return position.free, int.from_bytes(position.figures, "little"), position.hops


def searched(meadows: Sequence[Meadow], budget: search.Budget) -> list[int]:
    setup, grounds, roots = meadows[0].setup, meadows[0].grounds, len(meadows)
    tools, tree, rules = _tools(setup, grounds), _room_for_a_tree(), compiled_rules(setup)
    forecast = wishes.Forecast(setup, grounds)
    for number, meadow in enumerate(meadows):
        at, gate = search.position(meadow), wishes.gate(meadow)
        hope = forecast.hope(gate, at.molehills, at.hops, at.figures) if gate else 0
        tree[number, :CHANCE] = *compiled(at), at.molehills, *(gate or (0, 0)), hope
    _judge(tools, rules, tree[:roots])
    exact = search.is_solvable(meadows[0], budget)
    count = np.array([roots, 0, ENDLESS if exact else search.most_positions(setup, budget)])
    for effort in search.efforts(exact):
        solved = _choose(tools, rules, tree, count, (0, roots), effort)
        chances: list[int] = tree[:roots, CHANCE].tolist()
        if solved or count[1] >= count[2] or search.is_clear(chances, effort):
            break
    return chances


def owl(sight: Sight[Meadow], luck: Random) -> Thinking[Move]:
    if sight.view.phase != "hop" or len(sight.moves) == 1:
        return (yield from planning(sight, luck))
    chances = searched(outcomes(sight.view), OWL)
    return sight.moves[chances.index(max(chances))]


def chance(meadow: Meadow) -> float:
    """What `owl.chances` says before a roll."""
    return searched([meadow], REVIEW)[0] / SURE
