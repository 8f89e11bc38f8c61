"""The journey's two ideas in the forest, one more and the magpie: their rules and their players."""

import json
from itertools import pairwise
from random import Random

import pytest

from badger_and_mole.commands.simulate import play_out
from badger_and_mole.core.game import Chance, Choice, Over, conclude
from badger_and_mole.core.match import Match
from badger_and_mole.games.badger import GAME, keepsake
from badger_and_mole.games.badger import events as e
from badger_and_mole.games.badger.board import Chip
from badger_and_mole.games.badger.players import memory
from tests.games.badger.test_rules import GARBAGE, WIN, begun, dealt, late, only_chip, play
from tools.bench.badger_ideas import IGNORING, PICNIC, heeding_and_ignoring

# The picnic in order. Cards 0 to 5 are the six foods, as are 6 to 11, and 12 is garbage. Glades 0
# to 3 lie in a row and ask for one food each, and glade 4 comes next and asks for two.
ORDERS = ("strawberry", "blueberries", "corn", "strawberry", "strawberry corn")
EARN = ("try", "flip 0")
PASS = ("try", "flip 5")


def picnic(start=0, seats=2, **options):
    match = dealt(seats, set="picnic", orders=True, **options)
    play(match, *(f"order {order}" for order in ORDERS))
    while isinstance(match.prompt, Chance):
        match.play(match.legal[-1])
    match.play(f"start {start}")
    while match.view().phase != "turn":
        match.play(match.legal[-1])
    return match


def advice(match):
    return conclude(GAME.advise(match.sight())).move


def test_an_earned_chip_may_be_kept_or_staked_on_a_neighbour():
    match = picnic(one_more=True)
    assert play(match, *EARN)[-1] == e.Earned(0, 0)
    assert match.prompt == Choice(0, ("keep", "dare 1", "dare 11"))
    assert match.view().points == (0, 0)
    assert match.play("keep") == [e.Took(0, 0, Chip(1, 1)), e.TurnBegan(1)]
    assert match.view().points == (1, 0) and not match.can_undo


def test_a_dare_that_is_kept_brings_both_chips_and_a_point_more():
    match = picnic(one_more=True)
    play(match, *EARN, "dare 1", "flip 1")
    assert match.legal == ("keep", "dare 2", "dare 11")
    took = e.Took(0, 1, Chip(1, 1)), e.Took(0, 0, Chip(1, 1))
    assert match.play("keep") == [*took, e.Rewarded(0, 1), e.TurnBegan(1)]
    assert (match.view().points, match.view().numbers[:3]) == ((3, 0), (0, 0, 1))


def test_the_third_chip_of_a_turn_is_kept_without_asking():
    match = picnic(one_more=True)
    assert e.Rewarded(0, 2) in play(match, *EARN, "dare 1", "flip 1", "dare 2", "flip 2")
    assert (match.view().points, match.view().seat) == ((5, 0), 1)


@pytest.mark.parametrize("card", [5, 12], ids=["another food", "garbage"])
def test_a_miss_leaves_every_staked_chip_on_its_glade(card):
    match = picnic(one_more=True)
    before = match.view().numbers
    events = play(match, *EARN, "dare 1", "flip 1", "dare 2", f"flip {card}")
    assert events[1:] == [e.Forfeited(0, (0, 1)), e.TurnBegan(1)]
    forest = match.view()
    assert (forest.numbers, forest.points, forest.staked) == (before, (0, 0), ())
    assert forest.figures[0] == 2


def test_a_food_that_is_up_serves_the_next_order_too():
    match = picnic(start=3, one_more=True)
    play(match, *EARN, "dare 4")
    assert match.view().wanted == ("corn",)
    match = picnic(start=3, one_more=True)
    assert play(match, "walk 4", "try", "flip 0", "flip 2", "dare 3")[-1] == e.Earned(0, 3)


def test_with_the_die_a_dare_takes_its_own_rolls():
    match = begun(one_more=True)
    play(match, *WIN, "dare 7", "roll 1", "flip 6")
    assert match.view().phase == "roll"
    assert play(match, "roll 2", "flip 1")[-1] == e.Earned(0, 7)


def test_garbage_on_a_dare_costs_what_it_always_does():
    match = late(options={"one_more": True}, points=(3, 0))
    play(match, *WIN, "dare 7", "roll 2", f"flip {GARBAGE}")
    assert (match.view().points, match.view().lost) == ((2, 0), (1, 0))


def test_nobody_is_asked_with_no_chip_near_or_when_keeping_is_sure_to_win():
    alone = late(options={"one_more": True}, numbers=(*only_chip(2, 1)[:-1], 5))
    assert play(alone, *WIN)[-1] == e.TurnBegan(1)
    assert play(picnic(one_more=True, target=1), *EARN)[-1] == e.Ended((0,))
    # Its two dots would win, but nobody knows that: a number 1 may hide one.
    assert play(begun(one_more=True, target=2), *WIN)[-1] == e.Earned(0, 2)


def test_a_team_has_a_shorter_day_and_a_dare_takes_none_of_it():
    match = picnic(one_more=True, together=True)
    play(match, *EARN, "dare 1", "flip 1", "keep")
    assert (match.view().turns, match.view().setup.day) == (1, 12)


def test_owl_dares_for_what_it_has_seen_and_else_keeps():
    match = picnic(start=3, one_more=True)
    play(match, "walk 4", "try", "flip 0", "flip 2")
    assert advice(match) in ("dare 2", "dare 3")
    match = picnic(start=3, one_more=True)
    play(match, "walk 2", "try", "flip 2", "dare 1", "flip 1")
    assert advice(match) == "keep"


def test_the_magpie_lands_on_the_card_lifted_last_and_swaps_a_turn_later():
    match = picnic(magpie=True)
    play(match, *PASS)
    assert play(match, "try", "flip 4")[-2:] == [e.Perched(4), e.TurnBegan(0)]
    play(match, *PASS)
    assert match.prompt == Chance(tuple(f"swap 4 {card}" for card in range(13) if card != 4))
    carried = [e.Carried(4, 0, "worm"), e.Carried(0, 4, "strawberry")]
    assert match.play("swap 4 0") == [*carried, e.TurnBegan(1)]
    assert not match.view().magpie.perched and not match.can_undo
    assert play(match, "try", "flip 4")[0] == e.Flipped(1, 4, "strawberry", right=True)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_seat_in_turn_is_the_first_after_a_swap(seats):
    events = play_out(Match(GAME, {"magpie": True}, ["chick"] * seats, 1), 400).seen(None)
    after = [now for then, now in pairwise(events) if type(then) is e.Carried]
    assert {event.seat for event in after[1::2][:seats]} == set(range(seats))


def test_she_swaps_nothing_once_the_game_is_over():
    match = picnic(magpie=True, target=1)
    play(match, *PASS, *PASS, *EARN)
    assert match.prompt == Over((0,))


def test_every_memory_follows_her():
    match = picnic(magpie=True)
    play(match, *PASS * 3, "swap 5 0")
    events = match.seen(0)
    assert {0: "beetle", 5: "strawberry"}.items() <= conclude(memory.everything(events, 13)).items()
    assert memory.fading(events, 0.5, 0)[5] == memory.Trace("strawberry", 1.0)
    assert memory.fading(events, 0.5, 0)[0] == memory.Trace("beetle", 0.5)
    match.play("try")
    assert advice(match) == "flip 5"


def test_owl_follows_her_through_a_game_of_any_length():
    match, luck = Match(GAME, {"magpie": True}, ["child"] * 2, 1), Random(1)
    while len(match.seen(0)) < 2 * memory.LATELY:
        match.play(luck.choice(match.legal))
    assert conclude(memory.everything(match.seen(0), 23)) == dict(enumerate(match._state.cards))


def test_a_keepsake_keeps_the_magpie_and_what_daring_brought():
    options = {**PICNIC, "one_more": True, "magpie": True, "basket": 20}
    forest = play_out(Match(GAME, options, ["owl"] * 2, 1)).view()
    kept = keepsake.unpack(json.loads(json.dumps(keepsake.pack(forest))), 2)
    assert any(kept.extras) and kept.points == forest.points and kept.setup.magpie


@pytest.mark.parametrize("idea", IGNORING)
def test_heeding_an_idea_wins_ten_points_more(idea):
    heeding, ignoring = heeding_and_ignoring(idea, 100)
    assert heeding - ignoring >= 0.1
