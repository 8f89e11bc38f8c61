"""Playing together: one basket, a sun that sets, friends who point, and the ladder."""

from itertools import combinations

import pytest

from badger_and_mole.core.game import Over
from badger_and_mole.core.match import Tip
from badger_and_mole.games.badger import GAME, boxes, team
from badger_and_mole.games.badger import events as e
from badger_and_mole.games.badger.maps import MAPS
from tests.games.badger.test_rules import MISS, STINK, WIN, begun, placed, play
from tools.bench.badger import dealt, seated, team_wins


def test_everybodys_dots_fill_one_basket_and_all_win():
    match = begun(3, together=True, basket=4)
    play(match, *WIN)
    assert match.view().short(1) == 2
    play(match, *WIN)
    assert match.prompt == Over((0, 1, 2))


@pytest.mark.parametrize(("last_turn", "winners"), [(("try", *MISS), ()), (WIN, (0, 1))])
def test_all_lose_at_sunset_unless_the_last_turn_fills_the_basket(last_turn, winners):
    match = begun(together=True, basket=2)
    for _turn in range(team.COUNTS["full"].day - 1):
        play(match, "try", *MISS)
    play(match, *last_turn)
    assert match.prompt == Over(winners)


def test_no_look_is_secret_and_garbage_costs_nothing():
    assert placed(together=True).play("peek 0") == [e.Shown(0, "strawberry")]
    match = begun(together=True)
    play(match, *WIN, "try", *MISS, f"walk {match.view().setup.board.neighbours[2][0]}", *STINK)
    assert match.view().points == (2, 0)


def test_a_friend_points_only_at_a_card_that_it_was_shown_and_never_in_a_race():
    def tip(face, **options):
        match = begun(**options)
        match.seats[1] = "owl"
        play(match, "try", *MISS, "try", *MISS, "try", f"roll {face}")
        return match.tip()

    assert tip(2, together=True) == Tip(1, "flip 1")
    assert tip(3, together=True) is None and tip(2) is None


def test_the_ladder_moves_the_basket_within_its_ends_and_a_race_has_none():
    little, counts = {"set": "little", "together": True}, team.COUNTS["little"]
    ladder = GAME.ladder(little)
    assert ladder.after(ladder.first, won=True) == counts.first + 2
    assert ladder.after(ladder.first, won=False) == counts.first - 4
    assert ladder.after(counts.most, won=True) == counts.most
    assert ladder.after(counts.least, won=False) == counts.least
    assert GAME.ladder({"set": "little"}) is None


@pytest.mark.parametrize(
    "seats", [("little", "little"), ("little", "big"), ("big", "chick")], ids="+".join
)
def test_a_team_fills_its_first_basket_about_three_times_in_four(seats):
    low, high = team_wins(seats, {}, games=120).interval
    assert low < 0.85 and high > 0.70


def test_the_first_basket_follows_who_sits_and_a_stored_rung_does_not():
    weak, strong = seated(["little", "chick"]), seated(["little", "owl"])
    assert dealt(*weak, {"together": True})["basket"] < 10
    assert dealt(*strong, {"together": True})["basket"] > 18
    for family, seating in weak, strong:
        family = family.with_group(family.group.with_rung("badger", "picnic", 13))
        assert dealt(family, seating, {"together": True})["basket"] == 13


@pytest.mark.parametrize("name", ["little", "middle", "full"])
def test_the_maps_of_a_set_are_unlike_but_as_large_and_pass_as_a_familys_own_would(name):
    boards = list(MAPS[name].values())
    assert len({(len(board.glades), len(board.paths)) for board in boards}) == 1
    assert all(a.places != b.places for a, b in combinations(boards, 2))
    for board in boards:
        assert {len(near) for near in board.neighbours} <= {2, 3, 4}
        assert boxes.own_map(board.places, [(a + 1, b + 1) for a, b in board.paths])
