"""From the home screen to the table, and from the end of a game onwards."""

from random import Random

import pytest

from badger_and_mole.app.host import Device
from badger_and_mole.app.shell import App
from badger_and_mole.games.catalogue import scenes
from badger_and_mole.games.stops import JOURNEY
from tests.app.tablet import Tablet, returning

WON = "game=mole&seed=7&tiles=6&pace=instant"
LOST = "game=mole&seats=child,child,child,child&seed=11&tiles=28&pace=instant"


def finished(link):
    tablet = Tablet(link)
    tablet.play_to_the_end(Random(1))
    return tablet


def test_a_tap_made_before_python_was_up_is_kept():
    tablet = Tablet(WON)
    App(tablet, scenes(), JOURNEY, Device()).launch("", "open badger")
    assert tablet.screen == "setup"


def test_a_new_game_shelves_the_unfinished_one():
    tablet = returning()
    tablet.app.follow(LOST)
    tablet.tap("roll")
    moves = list(tablet.match.moves)
    tablet.taps("menu", "go home", "open badger", "play")
    tablet.taps(tablet.settle()[0], "menu", "go home")
    tablet.tap(tablet.offered("take")[1])
    assert tablet.match.moves == moves


@pytest.mark.parametrize(
    ("link", "cause"),
    [("game=chess", "chess"), ("game=mole&seats=child", "2 to 4"), ("game=mole&tiles=99", "tiles")],
)
def test_a_bad_link_names_the_cause_over_a_playable_home(link, cause):
    tablet = Tablet(link)
    assert cause in tablet.text() and "open mole" in tablet.live()
    assert cause not in tablet.taps("dismiss").text()


def test_the_winning_tap_cannot_skip_the_party_and_the_animals_are_counted():
    tablet, luck = returning(), Random(1)
    tablet.change(lambda family: family.with_group(family.group.with_rung("mole", "", 6)))
    tablet.taps("open mole", "play")
    while tablet.screen == "table":
        tablet.tap(luck.choice(tablet.live())) if tablet.live() else tablet.ring()
    assert tablet.live() == []
    tablet.said.clear()
    tablet.wait(60_000)
    assert [line for line in tablet.said if line.isdigit()] == list("123456")
    assert tablet.said.index("Bee") < tablet.said.index("1")


def test_a_tablet_locked_to_one_game_offers_no_other():
    tablet = Tablet(WON)
    tablet.set(only="badger")
    assert tablet.relaunch().live() == ["open badger"]


@pytest.mark.parametrize("link", [WON, "game=badger&seats=child,owl&seed=3&target=3&pace=instant"])
def test_a_replay_steps_both_ways_and_runs_to_the_end(link):
    tablet = finished(link).taps("replay", "run")
    first = tablet.page
    assert tablet.taps("next").page != first and tablet.taps("back").page == first
    tablet.taps("run").wait(3_600_000)
    assert "next" not in tablet.values("data-tap")
    assert tablet.taps("close").screen == "end" and len(tablet.family.group.recent) == 1


@pytest.mark.parametrize(("level", "offered"), [("little", False), ("big", True)])
def test_a_little_childs_meadow_has_no_replay(level, offered):
    tablet = returning(level)
    tablet.app.follow(WON)
    tablet.play_to_the_end(Random(1))
    assert ("replay" in tablet.values("data-tap")) == offered


def test_a_retry_starts_at_the_turning_point_and_leaves_the_ladder_alone():
    tablet = finished(LOST)
    lost = tablet.match.moves
    tablet.wait(1)
    tablet.tap("retry")
    again = tablet.match
    assert again.moves == lost[: len(again.moves)] and again.moves[-1].startswith("roll")
    tablet.play_to_the_end(Random(2))
    assert tablet.family.group.rungs == {}


def test_a_loss_with_no_poor_choice_is_called_bad_luck():
    tablet = Tablet()
    for seed in range(20):
        tablet.app.follow(f"game=mole&seats=owl,owl&seed={seed}&tiles=28&pace=instant")
        saved = tablet.saved
        tablet.settle()
        if not saved.match.prompt.winners:
            break
    tablet.wait(60_000)
    assert "It was only bad luck!" in tablet.said and tablet.live() == ["again"]


@pytest.mark.parametrize(("game", "designer"), [("badger", "Teuber"), ("mole", "Meister")])
def test_the_rules_page_credits_the_designer_and_tells_printed_rules_from_ours(game, designer):
    text = Tablet().as_adult("about").taps(f"read rules {game}").text()
    assert ("a chip is a picnic cloth" in text) == (game == "badger")
    assert all(word in text for word in (designer, "unofficial", "printed rules", "own rulings"))


def test_the_ready_mark_is_ticked_only_when_everything_is_cached():
    assert "Ready to play offline" not in Tablet().values("aria-label")
    assert "Ready to play offline" in Tablet(device=Device(offline=True)).values("aria-label")
    assert "HTTPS" in Tablet(device=Device(secure=False)).as_adult("about").text()


def test_the_install_button_is_first_behind_the_gate_and_asks_the_browser_or_shows_the_steps():
    android, ipad = (Tablet(device=Device(install=way)) for way in ("button", "ipad"))
    assert android.values("data-tap") == ipad.values("data-tap") == ["go gate"]
    assert android.as_adult().taps("install").asked == ["install"]
    assert "i-share" in ipad.as_adult().taps("read install").pictures()
    assert not Tablet().as_adult().offered("read install")


def test_a_double_tap_does_not_fall_through_to_the_next_screen():
    tablet = returning()
    tablet.app.play("open mole", (300, 400))
    tablet.clock += 150
    tablet.app.tap("seat owl", (310, 395))  # what now lies under the finger
    tablet.clock += 150
    tablet.app.play("play", (540, 730))  # as quick, but somewhere else
    assert tablet.match.seats == ["child", "child"]


def test_an_empty_link_is_an_ordinary_launch():
    assert Tablet("#").screen == "home"
