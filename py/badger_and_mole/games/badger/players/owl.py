"""The owl, who forgets nothing and plans. Its choice, with the reason, is also the hint.

It must choose alike in every Python, so its sums use only + - * and / in a fixed order:
`**` depends on the C library, and `sum` of floats changed in 3.12.
"""

from collections.abc import Mapping

from ....core.game import Advice, Sight, Thinking
from .. import short_turns
from ..board import GARBAGE
from ..state import Forest, last_won, worth
from . import memory
from .daring import keep_or_dare
from .prospects import hidden_dots, mean, odds, odds_by_glade, order_odds, tally, unknown_kinds
from .search import WINNING, Route, forecast

TURNS_AHEAD = 5
GARBAGE_COST = 0.7  # less than a dot, as a nap can bring it back
NAP_COST = 2  # no chip that garbage turns over costs more dots than the turn that mends it
LESSON = 1.0  # what a new card is worth, in dots, against rivals who will forget it
CURIOSITY = 0.1  # and against rivals who will not
GOOD_ODDS, LONG_ODDS = 0.5, 0.15


def advise(sight: Sight[Forest]) -> Thinking[Advice]:
    forest = sight.view
    known = yield from memory.everything(sight.events, len(forest.setup.box.cards))
    if forest.phase == "peek":
        return Advice(sight.moves[0], "new")
    if forest.phase == "flip":
        return (yield from _flip(sight, known))
    if forest.phase == "earned":
        return (yield from _dare(forest, known))
    return (yield from _travel(sight, known))


def _dare(forest: Forest, known: Mapping[int, str]) -> Thinking[Advice]:
    move = keep_or_dare(forest, (yield from odds_by_glade(forest, known)).win)
    if move == "keep":
        return Advice(move, "keep")
    return Advice(move, "known" if _has_seen(forest, known, int(move.split()[1])) else "easy")


def _has_seen(forest: Forest, known: Mapping[int, str], glade: int) -> bool:
    return forest.setup.orders and set(forest.orders[glade]) <= set(known.values())


def _flip(sight: Sight[Forest], known: Mapping[int, str]) -> Thinking[Advice]:
    forest = sight.view
    down = [int(move.split()[1]) for move in sight.moves]
    if seen := [card for card in down if known.get(card) in forest.wanted]:
        # Of two, the one that others have seen as well gives nothing away.
        return Advice(f"flip {min(seen, key=lambda card: card in forest.opened)}", "seen")
    # Likewise, a card that a rival looked at teaches that rival nothing.
    new = max((card for card in down if card not in known), key=lambda card: card in forest.opened)
    safe = [card for card in down if known.get(card, GARBAGE) != GARBAGE]
    if safe and not (yield from _worth_a_guess(sight, known, new)):
        return Advice(f"flip {safe[0]}", "safe")
    return Advice(f"flip {new}", "new")


def _worth_a_guess(sight: Sight[Forest], known: Mapping[int, str], card: int) -> Thinking[bool]:
    forest, seat = sight.view, sight.seat
    if not forest.points[seat]:
        return True
    number = forest.numbers[forest.figures[seat]]
    unknown = unknown_kinds(forest, known)
    if forest.setup.orders:
        lucky = unknown.total() * order_odds(forest, known, forest.wanted)[0]
    else:
        found = forest._replace(up=(*forest.up, (card, forest.food)))
        rest = yield from odds(tally(found, {**known, card: forest.food}), found.finds_left)
        lucky = unknown[forest.food] * rest.win[-1]
    need = forest.short(seat)
    dots = hidden_dots(forest)[number]
    prize = mean([count if count < need else need + int(WINNING) for count in dots])
    hope = lucky * prize + unknown.total() * _lesson(sight)
    return hope >= unknown[GARBAGE] * _garbage_cost(forest)


def _travel(sight: Sight[Forest], known: Mapping[int, str]) -> Thinking[Advice]:
    forest, seat = sight.view, sight.seat
    now = yield from odds_by_glade(forest, known)
    sureness = memory.sureness(sight.events, len(forest.points))
    turns = TURNS_AHEAD - (forest.phase == "start")  # there are many more starts than paths
    rounds = yield from forecast(forest, now, sureness, turns + 1)
    route = Route(forest, rounds, _garbage_cost(forest))
    lesson = _lesson(sight)
    easiest = min(number for number in forest.numbers if number)
    choices = []
    for move in short_turns.playable(forest, sight.moves):
        verb, _, place = move.partition(" ")
        glade = int(place) if place else forest.figures[seat]
        number = forest.numbers[glade]
        if verb == "nap":
            choices.append(((yield from route.napping(glade)), Advice(move, "nap")))
        if verb in ("walk", "stop") and not (number and forest.setup.short_turns):
            choices.append(((yield from route.resting(glade)), Advice(move, "onward")))
        if verb in ("start", "walk", "try") and number:
            chance = now.win[glade]
            if _has_seen(forest, known, glade):
                reason = "known"
            elif chance >= GOOD_ODDS or number == easiest:
                reason = "easy"
            else:
                reason = "onward" if verb == "walk" and chance < LONG_ODDS else "rich"
            worth = (yield from route.trying(glade)) + (1 - chance) * lesson
            choices.append((worth, Advice(move, reason)))
    return max(choices, key=lambda choice: choice[0])[1]


def _garbage_cost(forest: Forest) -> float:
    at_stake = min(worth(forest, last_won(forest)), NAP_COST)
    return 0.0 if forest.setup.no_penalty[forest.seat] else GARBAGE_COST * at_stake


def _lesson(sight: Sight[Forest]) -> float:
    if sight.view.setup.together:
        return LESSON  # what the others learn is no loss
    sureness = memory.sureness(sight.events, len(sight.view.points))
    del sureness[sight.seat]
    return CURIOSITY + LESSON * (1 - max(sureness))
