"""One deal: who sets each option, and that set-up, Play again and the adults' pages agree."""

import json

import pytest

from badger_and_mole.core.link import read_link
from badger_and_mole.games.catalogue import GAMES
from badger_and_mole.games.mole.shapes import MEADOWS
from tests.app.tablet import Tablet, returning
from tests.app.test_menus import LOST, finished
from tests.app.test_progress import finish
from tests.family.support import sample

POND, FRIENDS = MEADOWS["pond"], "oooooooo-ooooooo-oo....oo-ooooooo-oooooooo"
TOGETHER = "variant 3"


def second_evening(*levels):
    tablet = returning(*levels)
    tablet.app.follow("game=mole&seed=7&tiles=5&pace=instant")
    finish(tablet)
    return tablet.taps("go home")


def on_the_pond(*levels):
    return second_evening(*levels).taps("open mole", "boards", f"board {POND}", "go home")


def adult_sets(tablet, field, text):
    tablet.as_adult("games").enter(field, text)
    return tablet


def dealt(tablet, game="mole"):
    return tablet.go_home().taps(f"open {game}", "play").match.options


def test_the_children_pick_only_the_way_to_play_and_the_meadow():
    tablet = second_evening()
    for game, picks in ("badger", [f"keep {TOGETHER}", TOGETHER]), ("mole", ["boards"]):
        sign = tablet.taps(f"open {game}").piece("sign")
        assert [node.control.key for node in sign.walk() if node.control] == picks
        tablet.tap("go home")


def test_the_first_meadow_is_plain_and_then_wishes_take_the_place_of_a_molehill():
    tablet = returning("little", "big").taps("open mole", "play")
    assert tablet.match.options == {"molehills": 2, "tiles": 20}
    finish(tablet)
    assert tablet.taps("again").match.options.items() >= {"molehills": 1, "wishes": True}.items()
    plain = dealt(adult_sets(tablet.go_home(), "option mole wishes", "false"))
    assert (plain["molehills"], plain["wishes"]) == (2, False)


def test_rules_as_printed_deal_no_wishes():
    assert dealt(adult_sets(second_evening(), "printed", "true")) == {"tiles": 20}


def test_a_meadow_that_only_friends_played_is_not_the_groups_first():
    tablet = returning()
    tablet.app.follow("game=mole&seats=chick,fox&seed=7&tiles=5&pace=instant")
    tablet.settle()
    assert tablet.family.group.recent and "wishes" not in dealt(tablet)


def test_an_adults_rung_is_that_of_the_ladder_in_use():
    tablet = adult_sets(on_the_pond(), "option mole tiles", "12")
    assert dealt(tablet) == {"molehills": 0, "wishes": True, "shape": POND, "tiles": 12}
    tablet.go_home().taps("open mole", "boards", f"board {MEADOWS['classic']}")
    assert dealt(tablet)["tiles"] == 20


def test_a_teams_basket_is_a_rung_too_and_a_race_has_none():
    tablet = second_evening("little").as_adult("games")
    assert "option badger basket" not in tablet.values("data-enter")
    tablet.taps("go home", "open badger", TOGETHER)
    assert dealt(adult_sets(tablet, "option badger basket", "9"), "badger")["basket"] == 9


def test_a_picked_meadow_stays_whoever_sits_down_and_whatever_else_is_changed():
    tablet = on_the_pond("big", "big", "little").taps("open mole", "seat child-2")
    assert dealt(tablet) == {"molehills": 1, "wishes": True, "shape": POND, "tiles": 15}
    assert dealt(adult_sets(tablet, "option mole gentle", "true"))["shape"] == POND
    adult_sets(tablet, "printed", "true").enter("printed", "false")
    assert dealt(tablet.relaunch())["shape"] == POND


def test_an_adult_overrules_those_seated_and_the_children_and_can_give_it_back():
    tablet = adult_sets(on_the_pond("little"), "option mole molehills", "0")
    tablet.enter("option mole shape", MEADOWS["patch"])
    assert tablet.text().count("Changed by you") == 2
    assert dealt(tablet) == {"molehills": 0, "wishes": True, "shape": MEADOWS["patch"], "tiles": 7}
    assert not tablet.go_home().taps("open mole").offered("boards")
    adult_sets(tablet, "option mole molehills", "")
    assert tablet.shown("option mole molehills") == "To suit the players: 1"
    assert "Changed by you" not in tablet.taps("reset mole").text()
    assert dealt(tablet) == {"molehills": 1, "wishes": True, "shape": POND, "tiles": 15}


def test_rules_as_printed_deal_each_game_as_its_box_does_and_keep_the_ladder():
    tablet = on_the_pond("little").taps("open badger", TOGETHER)
    adult_sets(tablet, "option mole gentle", "true").enter("printed", "true")
    tablet.enter("option mole tiles", "5")
    assert tablet.shown("option mole tiles") == "5" and not tablet.offered("reset")
    assert not tablet.taps("go home", "open badger").offered(TOGETHER)
    assert dealt(tablet, "badger") == {} and dealt(tablet) == {"tiles": 5}
    assert finish(tablet) and tablet.taps("again").match.options == {"tiles": 6}
    assert dealt(adult_sets(tablet, "printed", "false"))["gentle"]


def test_the_page_says_who_gets_help():
    text = returning("little", "grown-up").as_adult("games").text()
    assert "sit down: Player 1 and Player 2" in text and "Head start: Player 1 (6)" in text


def test_a_friends_meadow_is_played_again_and_can_be_kept():
    tablet = second_evening("little")
    tablet.app.follow(f"game=mole&seed=2&tiles=5&shape={FRIENDS}")
    for _game in range(2):
        seed = tablet.match.seed
        finish(tablet)
        assert "Look who is coming next time!" not in tablet.said
        tablet = tablet.taps("again").relaunch().taps("resume")
        assert tablet.match.options == {"tiles": 5, "shape": FRIENDS} and tablet.match.seed != seed
        tablet.seeds = tablet.match.seed
    finish(tablet)
    assert tablet.family.group.rungs == {} and tablet.family.group.made == {}
    tablet.taps("keep", "keep", "go home", "open mole", "boards", f"board {FRIENDS}")
    assert tablet.family.group.made == {"mole": (FRIENDS,)} and dealt(tablet)["shape"] == FRIENDS


def test_the_shared_deal_of_a_retry_is_that_game():
    tablet = finished(LOST)
    tablet.wait(1000)
    retry = tablet.taps("retry").saved
    finish(tablet)
    tablet.as_adult("groups", "group home").tap(f"share {retry.id}")
    match = read_link(tablet.shared[-1], GAMES, new_seed=0).match
    assert 0 < len(match.moves) < len(retry.match.moves)
    for move in retry.match.moves[len(match.moves) :]:
        assert not move.startswith("roll") or move == match.draw()
        match.play(move)


@pytest.mark.parametrize(("seat", "read_as"), [("Fox", ("fox",)), ("dragon", ())])
def test_a_recent_games_players_are_checked_as_they_are_read(seat, read_as):
    file = sample("export-1-a97883c")
    recent = file["family"]["groups"][0]["recent"][0]
    recent["seats"], recent["people"] = [seat], [""]
    tablet = Tablet().as_adult("data")
    tablet.bring(json.dumps(file).encode())
    assert tablet.taps("import").family.group.recent[0].seats == read_as
    assert "Recent games" in tablet.relaunch().as_adult("groups", "group home").text()


def test_options_that_cannot_be_dealt_together_never_stop_the_children():
    tablet = returning()
    box = sample("export-1-a97883c")["family"]["groups"][1]["options"]["badger"]["box"]
    impossible = {"box": box, "target": 1000}
    tablet.change(lambda family: family.with_group(family.group.with_options("badger", impossible)))
    assert dealt(tablet, "badger") == {"box": box, "head_start": [0, 0]}
    assert tablet.as_adult("games").shown("option badger target") == "Automatic"
