"""What the journey's list must hold to, whoever adds a stop."""

from itertools import pairwise
from pathlib import Path

import pytest

from badger_and_mole.core.journey import STEP, STEPS, SURPRISE, Progress, spelt
from badger_and_mole.core.seats import company_like
from badger_and_mole.games.badger import fitted as forests
from badger_and_mole.games.catalogue import GAMES, scenes
from badger_and_mole.games.mole import fitted as meadows
from badger_and_mole.games.stops import JOURNEY, STOPS
from badger_and_mole.ui.geometry import Rect
from tools.bench.journey.teams import wins
from tools.bench.mole_ideas import CHILDREN, played
from tools.browser.tour import SIZES

ART = Path(__file__).parents[2] / "static" / "art"
TEAMS = (("little", "chick"), ("big", "owl", "little"), ("grown-up",) * 4, ("", "random"))
TASK = {"badger": "basket", "mole": "tiles"}


def deals(game):
    return [stop.options for stop in STOPS if stop.game == game] + JOURNEY.remixes(game)


def test_each_stop_and_parcel_has_a_name_and_a_picture_of_its_own():
    parcels = [stop.parcel for stop in STOPS if stop.parcel]
    names = [SURPRISE, *(name for stop in STOPS for name in (stop.name, *stop.formerly))]
    assert len(set(names)) == len(names) and len(set(parcels)) == len(parcels)
    pictures = {path.stem for path in ART.rglob("*.svg")}
    assert {each.picture for each in (*STOPS, *parcels)} <= pictures


def test_an_idea_is_first_played_at_the_stop_where_it_is_unwrapped():
    for game in GAMES:
        for idea in JOURNEY.ideas(game):
            assert next(stop for stop in STOPS if idea in stop.options).parcel.name == idea


def test_no_two_stops_are_alike_and_the_games_take_turns():
    assert len({spelt(stop.options) for stop in STOPS}) == len(STOPS)
    assert all(one.game != other.game for one, other in pairwise(STOPS))


def test_every_deal_has_been_fitted():
    for game, fitted in ("badger", forests), ("mole", meadows):
        assert fitted.SIZES.keys() == set(map(spelt, deals(game))), "python3 run.py fit-journey"


@pytest.mark.parametrize("name", GAMES)
def test_every_deal_can_be_played_together_by_any_table_on_any_screen(name):
    game, table = GAMES[name], scenes()[name].table
    for options in deals(name):
        for team in TEAMS:
            for steps in STEPS[0], 0, STEPS[-1]:
                dealt = game.fit(options, company_like(team), STEP**steps)
                game.rules.start(dealt, len(team))
                assert game.ladder(dealt) and dealt.items() >= options.items()
        assert all(table.fits(dealt, Rect(0, 0, *size)) for size in SIZES)


@pytest.mark.parametrize("stop", [STOPS[5], STOPS[6]], ids=lambda stop: stop.game)
def test_the_task_grows_with_the_team_and_with_their_results(stop):
    def task(team, factor=1, **more):
        return GAMES[stop.game].fit(stop.options | more, company_like(team), factor)[
            TASK[stop.game]
        ]

    pair = "little", "little"
    assert task(pair, STEP**-3) < task(pair) < task(pair, STEP**3)
    assert task(pair) < task(("little", "fox"))
    unfitted = {"badger": {"garbage": "chip"}, "mole": {"surprise": True}}[stop.game]
    assert task(pair, **unfitted) < task(pair, STEP**3, **unfitted)


@pytest.mark.parametrize("team", [("little", "little"), ("big", "little", "rabbit")])
def test_model_children_win_about_three_stops_in_four(team):
    rates = [wins(stop, team, 10, seed) for seed, stop in enumerate(STOPS)]
    assert 0.65 < sum(rate.share for rate in rates) / len(rates) < 0.85


def test_the_first_stop_is_seldom_lost_on_a_nearly_empty_meadow():
    options = GAMES["mole"].fit(STOPS[0].options, company_like(("little", "little")), 1)
    games = [played(options, [CHILDREN["little"]] * 2, seed) for seed in range(200)]
    assert sum(sum(move.startswith("invite") for move in game.moves) <= 4 for game in games) <= 5


@pytest.mark.parametrize("unwrapped", [(), ("wishes",), ("ice", "rain", "magpie")])
def test_a_surprise_has_only_ideas_that_they_know(unwrapped):
    for count in range(40):
        surprise = JOURNEY.surprise(Progress(unwrapped=unwrapped, surprises=count))
        assert {*JOURNEY.ideas(surprise.game)} & {*surprise.options} <= {*unwrapped}
