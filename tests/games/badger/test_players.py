"""How strong the players are is measured by tools/bench/badger.py; this is how they behave."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from badger_and_mole.commands.simulate import play_out
from badger_and_mole.core.game import Chance, Choice, Company, Over, Sight, conclude
from badger_and_mole.core.match import Match
from badger_and_mole.core.seats import LEVELS
from badger_and_mole.games.badger import GAME, rules, short_turns
from badger_and_mole.games.badger import events as e
from badger_and_mole.games.badger.board import BIG_FOREST, FOODS, GARBAGE, SETS, Chip
from badger_and_mole.games.badger.players import memory
from badger_and_mole.games.badger.players.prospects import odds, odds_by_glade, order_odds, tally
from badger_and_mole.games.badger.state import State
from tools.bench.badger import PICNIC, played, win_rates

CARDS = SETS["full"].cards  # unshuffled: strawberries are 0, 6 and 12, garbage is 18 to 22
EVERY_CARD = range(len(CARDS))


def table(chips, options=None, **changes):
    """Seat 0's turn on glade 0, with the rival far away on glade 24."""
    forest = rules.start(options or {}, 2).forest
    numbers = tuple(chips.get(glade, 0) for glade in BIG_FOREST.glades)
    forest = forest._replace(**{"phase": "turn", "figures": (0, 24), "numbers": numbers} | changes)
    return State(forest, CARDS, tuple(Chip(number, 1) for number in numbers))


def sight(state, shown):
    events = [e.Shown(card, CARDS[card]) for card in shown]
    return Sight(0, state.forest, events, rules.prompt(state).moves)


def advice(state, shown):
    return conclude(GAME.advise(sight(state, shown)))


def flips(kind, food, shown, times=400):
    seen = sight(table({0: 1}, phase="flip", food=food), shown)
    moves = (conclude(GAME.players[kind](seen, Random(seed))) for seed in range(times))
    return Counter(int(move.split()[1]) for move in moves)


@pytest.mark.parametrize("kind", ["chick", "rabbit", "fox"])
class TestForgetting:
    def test_the_card_just_seen_is_found(self, kind):
        assert flips(kind, "mushroom", [0, 1, 3]) == {3: 400}

    def test_old_sightings_fade(self, kind):
        assert flips(kind, "mushroom", [3, *[0] * 20])[3] < flips(kind, "mushroom", [3, 0])[3] / 1.5

    def test_repeated_sightings_stick(self, kind):
        once, often = ([*[3] * times, *[0] * 60] for times in (1, 6))
        assert flips(kind, "mushroom", often)[3] > 2 * flips(kind, "mushroom", once)[3]

    def test_a_slip_goes_to_a_neighbour_round_the_ring(self, kind):
        turned = flips(kind, "strawberry", [0, 0, 0, 0, *[9] * 60], times=1000)
        assert min(turned[1], turned[22]) > max(turned[card] for card in range(2, 22))


def test_stronger_friends_remember_longer():
    found = [flips(kind, "mushroom", [3, 0, 1, 2, 4, 5])[3] for kind in GAME.players]
    assert found == sorted(set(found))


def test_the_owl_forgets_nothing_however_long_the_game():
    assert flips("owl", "mushroom", [3, *[0] * 5 * memory.LATELY], times=1) == {3: 1}


def odds_by_the_rules(state, known):
    """(win, garbage) by playing out every roll and every kind that an unknown card might be."""

    @cache
    def follow(state, known):
        forest = state.forest
        if forest.phase == "roll":
            ways = [(state, f"roll {face}", known) for face in range(1, 7)]
        else:
            down = [card for card in EVERY_CARD if card not in dict(forest.up)]
            unknown = [card for card in down if card not in known]
            sure = [card for card in down if card in known and state.cards[card] in forest.wanted]
            ways = [(state, f"flip {card}", known | {card}) for card in sure[:1] or unknown]
        win = garbage = 0
        for before, move, knowing in ways:
            after, events = rules.apply(before, move)
            if after.forest.phase in ("roll", "flip"):
                won, binned = follow(after, knowing)
            else:
                won = any(isinstance(event, e.Took) for event in events)
                binned = getattr(events[0], "kind", "") == GARBAGE
            win, garbage = win + won / len(ways), garbage + binned / len(ways)
        return win, garbage

    return follow(state, frozenset(known))


@pytest.mark.parametrize("second_try", [False, True])
@pytest.mark.parametrize(("number", "shown"), [(1, 0), (2, 5), (3, 13), (4, 19)])
def test_the_odds_are_those_of_the_rules(number, shown, second_try):
    state = table({0: number, 9: 1}, {"second_try": [second_try, False]}, phase="roll")
    known = {card: CARDS[card] for card in Random(shown).sample(EVERY_CARD, shown)}
    worked_out = conclude(odds(tally(state.forest, known), number))
    assert (worked_out.win[number], worked_out.garbage[number]) == pytest.approx(
        odds_by_the_rules(state, known)
    )


@pytest.mark.parametrize("second_try", [False, True])
@pytest.mark.parametrize(("number", "shown"), [(1, 0), (2, 0), (3, 3), (4, 6), (2, 19)])
def test_the_odds_of_an_order_are_those_of_the_rules(number, shown, second_try):
    options, order = {"orders": True, "second_try": [second_try, False]}, FOODS[:number]
    state = table({0: number, 9: 1}, options, phase="flip", orders=(order,) * 25)
    known = {card: CARDS[card] for card in Random(shown).sample(EVERY_CARD, shown)}
    assert order_odds(state.forest, known, order) == pytest.approx(odds_by_the_rules(state, known))


@pytest.mark.parametrize("kind", ["rabbit", "fox", "owl"])
@pytest.mark.parametrize(("shown", "move"), [(0, "walk 2"), (1, "walk 3")])
def test_with_orders_a_friend_walks_to_the_food_that_it_remembers(kind, shown, move):
    orders = (("corn",),) * 2 + (("strawberry",), ("blueberries",)) + (("corn",),) * 21
    seen = sight(table({2: 1, 3: 1, 22: 1}, {"orders": True}, orders=orders), [shown])
    assert conclude(GAME.players[kind](seen, Random(0))) == move
    assert conclude(GAME.advise(seen)) == (move, "known")


def test_with_orders_what_a_friend_recalls_holds_for_the_turn_and_no_longer():
    events = [*(e.Shown(card, CARDS[card]) for card in range(9)), e.TurnBegan(0)]
    recalled = memory.settled(events, 0.7, 0.08)
    assert 8 in recalled and len(recalled) < 9
    events += [e.Walked(0, 0, 1), e.Flipped(0, 12, CARDS[12], right=True)]
    assert memory.settled(events, 0.7, 0.08) == {**recalled, 12: (CARDS[12], 1.0)}
    assert memory.settled([*events, e.TurnBegan(1)], 0, 0) == {12: (CARDS[12], 1.0)}


def test_with_orders_it_pays_to_choose_a_chip():
    assert win_rates(played(["rabbit", "wanderer"], PICNIC, games=200))[0].interval[0] > 0.55


class TestOwl:
    def test_takes_an_easy_chip_while_it_knows_little_and_a_rich_one_later(self):
        state = table({2: 1, 3: 5, 22: 1})
        assert advice(state, [0, 1]) == ("walk 2", "easy")
        assert advice(state, EVERY_CARD).move == "walk 3"

    def test_passes_the_best_chip_in_reach_for_a_better_route(self):
        assert advice(table({2: 3, 3: 2, 1: 5, 6: 5, 11: 5}), EVERY_CARD).move == "walk 3"

    def test_crosses_empty_glades_towards_a_far_chip(self):
        assert advice(table({16: 2}, figures=(11, 1)), EVERY_CARD) == ("walk 13", "onward")

    @pytest.mark.parametrize(("rival", "move"), [(8, "walk 3"), (6, "walk 2")])
    def test_leaves_a_chip_that_a_rival_will_reach_first(self, rival, move):
        assert advice(table({4: 3, 1: 3}, figures=(0, rival)), EVERY_CARD).move == move

    def test_naps_to_win(self):
        state = table({0: 2, 2: 3}, points=(24, 20), lost=(1, 0))
        assert advice(state, range(4)) == ("nap", "nap")

    def test_plays_to_its_own_target(self):
        chips, shown = {2: 1, 3: 3, 22: 1}, range(8)
        assert advice(table(chips), shown).move == "walk 3"
        assert advice(table(chips, {"head_start": [24, 0]}), shown).move == "walk 2"

    @pytest.mark.parametrize(
        ("points", "no_penalty", "reason"),
        [(3, False, "safe"), (0, False, "new"), (3, True, "new")],
    )
    def test_risks_garbage_on_a_long_shot_only_when_that_is_free(self, points, no_penalty, reason):
        options = {"no_penalty": [no_penalty, False]}
        state = table({0: 5}, options, phase="flip", food=FOODS[0], points=(points, 0))
        assert advice(state, [1, 18]).reason == reason


def any_match(seed):
    luck = Random(seed)
    seats = [luck.choice(list(GAME.players)) for _seat in range(luck.randint(2, 4))]
    options = {"set": luck.choice(list(SETS)), "opening": luck.choice(["secret", "six"])}
    options |= {name: luck.random() < 0.4 for name in ("orders", "short_turns")}
    company = Company([luck.choice(["", *LEVELS]) for _seat in seats])
    options = {**GAME.suit(options, company), **options}
    return Match(GAME, options, seats, seed)


def test_every_hint_gives_a_true_reason():
    given = set()
    for seed in range(18):
        match = any_match(seed)
        while not isinstance(match.prompt, Over):
            if isinstance(match.prompt, Chance):
                match.play(match.draw())
                continue
            seen = match.sight()
            move, reason = conclude(GAME.advise(seen))
            playable = short_turns.playable(seen.view, seen.moves)
            assert move in playable and conclude(match.think()) in playable
            assert is_true(reason, move, seen), (seed, move, reason)
            given.add(reason)
            match.play(conclude(match.think()))
    assert given >= {"seen", "known", "new", "easy", "rich", "onward"}


def is_true(reason, move, seen):
    forest = seen.view
    known = {event.card: event.kind for event in memory.sightings(seen.events)}
    verb, _, place = move.partition(" ")
    place = int(place) if place else forest.figures[seen.seat]
    match verb, reason:
        case "flip", "seen":
            return known[place] in forest.wanted
        case "flip" | "peek", "new":
            return place not in known
        case "flip", "safe":
            down = [kind for card, kind in known.items() if card not in dict(forest.up)]
            return known[place] != GARBAGE and not set(forest.wanted) & set(down)
        case "try" | "walk" | "start", "known":
            return forest.numbers[place] and set(forest.orders[place]) <= set(known.values())
        case "try" | "walk" | "start", "easy":
            least = forest.numbers[place] == min(filter(None, forest.numbers))
            return least or conclude(odds_by_glade(forest, known)).win[place] >= 0.5
        case "try" | "walk", "rich":
            return forest.numbers[place] > min(filter(None, forest.numbers))
    return (verb, reason) in (("walk", "onward"), ("stop", "onward"), ("nap", "nap"))


@pytest.mark.parametrize("kind", GAME.players)
@pytest.mark.parametrize("box", SETS)
def test_friends_clear_the_forest_when_the_target_is_out_of_reach(kind, box):
    for seed in range(3):
        match = play_out(Match(GAME, {"set": box, "target": 1000}, [kind] * 2, seed), limit=4000)
        assert not any(match.view().numbers)


def test_a_reloaded_game_gets_the_same_choice():
    for seed in range(8):
        match = play_out(any_match(seed), limit=80)
        while isinstance(match.prompt, Chance):
            match.play(match.draw())
        if isinstance(match.prompt, Choice):
            again = Match(GAME, match.options, match.seats, seed, match.moves)
            assert conclude(again.think()) == conclude(match.think())


def test_the_owl_pauses_while_it_plans():
    chips = dict(zip(BIG_FOREST.glades, (chip.number for chip in SETS["full"].chips), strict=True))
    assert len(list(GAME.advise(sight(table(chips, figures=(14, 24)), range(8))))) > 30
