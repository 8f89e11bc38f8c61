"""A player that chooses as a child does: from what it remembers, one turn at a time."""

from math import prod
from random import Random

from ....core.game import Move, Sight, any_of
from .. import short_turns
from ..board import FOODS
from ..state import Forest, last_lost, worth
from .daring import keep_or_dare
from .memory import Memory
from .prospects import hidden_dots, mean, step_towards

NAP = 0.6  # a nap's sure dot feels like this much: children would sooner play
FARTHER = 0.2  # and a chip feels like this much for each turn of walking
GUESS = 1 / len(FOODS)  # how often a blind guess works
ORDER_GUESS = 0.3  # more often for an order, as any of its foods will do
SLIP = 0.6  # for each time that a hazy card is recalled, its neighbour is this often instead


def choose(sight: Sight[Forest], luck: Random, memory: Memory, whim: float = 0.0) -> Move:
    """`whim` is how often it goes for any chip in reach, or dares, without weighing it up."""
    sight = sight._replace(moves=short_turns.playable(sight.view, sight.moves))
    match sight.view.phase:
        case "flip":
            return f"flip {_card(sight, luck, memory)}"
        case "turn":
            return _turn(sight, luck, memory, whim)
        case "arrived":
            return "try"
        case "earned" if luck.random() >= whim:
            return keep_or_dare(sight.view, _chances(sight.view, memory))
        case "earned":
            return any_of(("keep", any_of(sight.moves[1:], luck)), luck)
    return any_of(sight.moves, luck)


def _card(sight: Sight[Forest], luck: Random, memory: Memory) -> int:
    forest = sight.view
    cards = len(forest.setup.box.cards)
    up = dict(forest.up)
    down = [card for card in range(cards) if card not in up]
    recalled, hunches = set(), []
    for card, (kind, strength) in memory.items():
        if card not in up:
            effort = luck.random()
            if effort < strength:
                if kind in forest.wanted:
                    return card
                recalled.add(card)
            elif kind in forest.wanted and effort < strength * (1 + SLIP):
                hunches += [(card - 1) % cards, (card + 1) % cards]  # the cards lie in a ring
    possible = [card for card in down if card not in recalled]
    return any_of([card for card in hunches if card in possible] or possible or down, luck)


def _turn(sight: Sight[Forest], luck: Random, memory: Memory, whim: float) -> Move:
    forest, board = sight.view, sight.view.setup.board
    here = forest.figures[sight.seat]
    chips = [glade for glade in board.glades if forest.numbers[glade]]
    near = [glade for glade in chips if glade in board.reach[here]]
    if near and luck.random() < whim:
        goal = any_of(near, luck)
    else:
        chances, need = _chances(forest, memory), forest.short(sight.seat)
        prizes = [mean([min(count, need) for count in dots]) for dots in hidden_dots(forest)]
        appeal = {}
        for glade in chips:
            appeal[glade] = chances[glade] * prizes[forest.numbers[glade]]
            for _walk in range(1, board.steps[here][glade]):
                appeal[glade] *= FARTHER
        best = max(appeal.values())
        if "nap" in sight.moves and best < NAP * worth(forest, last_lost(forest)):
            return "nap"
        goals = [glade for glade in chips if appeal[glade] == best]
        goal = here if here in goals else any_of(goals, luck)
    return "try" if goal == here else f"walk {step_towards(board, here, goal)}"


def _chances(forest: Forest, memory: Memory) -> list[float]:
    """A rough feeling for each glade's chip: as if every food were as easy as the first."""
    lost = dict.fromkeys(FOODS, 1.0)
    for kind, strength in memory.values():
        if kind in lost:
            lost[kind] *= 1 - strength
    if forest.setup.orders:
        found = {food: 1 - chance * (1 - ORDER_GUESS) for food, chance in lost.items()}
        return [prod(found[food] for food in forest.lacking(g)) for g in forest.setup.board.glades]
    finding = 1.0
    for chance in lost.values():
        finding -= chance * (1 - GUESS) / len(FOODS)
    by_number = [1.0]
    for _food in range(max(forest.numbers)):
        by_number.append(by_number[-1] * finding * 0.9)  # a food that comes twice needs two cards
    return [by_number[number] for number in forest.numbers]
