"""The last game, the daily play time, and the morning."""

from random import Random

import pytest

from badger_and_mole.app.table.runner import THINKING_MS
from tests.app.tablet import DOORS, returning

MINUTE = 60_000
HOUR = 60 * MINUTE
LINK = "game=mole&seed=7&tiles=6"
LAST_GAME = "This is the last game today."


@pytest.fixture
def tablet():
    """It is noon."""
    tablet = returning()
    tablet.change(lambda family: family.with_group(family.group.with_rung("mole", "", 16)))
    return tablet


def set_(tablet, field, text):
    at_table = tablet.screen == "table"
    tablet.taps(*(["menu", "go gate table"] if at_table else ["go gate"])).answer_gate()
    tablet.enter(field, text)
    return tablet.taps(*(["go resume"] if at_table else ["go home"]))


def start(tablet, game="mole"):
    tablet.taps(f"open {game}", "play")
    return tablet.taps(tablet.settle()[0])


def play_for(tablet, minutes):
    """With some thought before each tap."""
    luck, until = Random(1), tablet.clock + minutes * MINUTE
    while tablet.clock < until:
        tablet.wait(THINKING_MS - 5000)
        tablet.tap(luck.choice(tablet.settle()))
    assert tablet.screen == "table"
    return tablet


def played(tablet):
    return tablet.family.bedtime.played_ms


def finish(tablet):
    tablet.play_to_the_end(Random(1))
    return tablet


def put_to_sleep(tablet):
    return finish(start(set_(tablet, "last_game", "true"))).taps("go home")


def is_asleep(tablet):
    return tablet.live() == [] and "mole-asleep" in tablet.pictures()


@pytest.mark.parametrize("when", ["before", "during"])
def test_last_game_allows_that_one_game_and_no_other(tablet, when):
    start(tablet, "badger").taps("menu", "go home")
    (other,) = tablet.offered("take")
    if when == "before":
        start(set_(tablet, "last_game", "true")).tap("menu")
    else:
        set_(start(tablet), "last_game", "true")
    last = f"take {tablet.saved.id}"
    tablet = tablet.taps("go home").relaunch().taps("go home")
    for attempt in (other, "open mole", "go setup badger"):
        tablet.app.tap(attempt)
        assert (tablet.screen, tablet.live(), tablet.offered("take")) == ("home", [last], [])
    tablet.app.follow(LINK)
    assert tablet.live() == [last] and "put this game away" in tablet.text()
    assert finish(tablet.taps(last)).live() == ["go home"]
    assert is_asleep(tablet.taps("go home"))
    tablet.app.follow(LINK)
    assert is_asleep(tablet) and is_asleep(tablet.relaunch())


def test_the_children_pick_the_last_game_though_an_old_one_was_in_hand(tablet):
    start(tablet, "badger").taps("menu", "go home")
    tablet = set_(tablet, "last_game", "true").relaunch().taps("go home")
    assert tablet.live() == DOORS and LAST_GAME in tablet.said


def test_deleting_or_locking_away_the_last_game_leaves_one_to_pick(tablet):
    start(set_(tablet, "last_game", "true")).taps("menu", "go home")
    tablet.set(only="badger")
    start(tablet, "badger").taps("menu", "go home")
    tablet.store.delete_game(tablet.family.bedtime.game)
    tablet.app.refresh()
    assert tablet.live() == ["open badger"]


def test_another_tab_leaves_its_table_at_bedtime(tablet):
    other = start(tablet.relaunch(), "badger")
    put_to_sleep(tablet)
    other.app.refresh()
    assert is_asleep(other)


def test_when_play_time_is_up_the_game_in_hand_is_the_last_and_the_children_are_told(tablet):
    assert finish(start(set_(tablet, "play_minutes", "10"))).live() == ["again"]
    play_for(tablet.taps("again"), 9 - played(tablet) / MINUTE)
    assert LAST_GAME not in tablet.said
    play_for(tablet, 1)
    assert finish(tablet).live() == ["go home"]
    assert tablet.said.count(LAST_GAME) == 1 and is_asleep(tablet.taps("go home"))


def test_play_time_adds_up_across_launches_but_not_while_nobody_plays(tablet):
    start(set_(tablet, "play_minutes", "10"))
    for _break in range(2):
        play_for(tablet, 4)
        tablet.show_app(False)
        tablet.wait(HOUR)
        tablet.show_app(True)
        tablet.taps("menu").wait(HOUR)
        tablet = tablet.relaunch().taps("resume")
    assert tablet.family.bedtime.played_ms // MINUTE == 8 and not tablet.family.bedtime.last_game


@pytest.mark.parametrize("how", ["untouched", "put away", "clock on", "clock back", "peeped at"])
def test_an_hour_without_play_costs_at_most_one_moves_thought(tablet, how):
    start(set_(tablet, "play_minutes", "10")).calm_down()
    before = played(tablet)
    if how == "peeped at":
        for visible in [False, True] * 30:
            tablet.wait(MINUTE)
            tablet.show_app(visible)
    elif how.startswith("clock"):
        tablet.clock += HOUR if how == "clock on" else -HOUR
    else:
        tablet.show_app(how == "untouched")
        tablet.wait(HOUR)
        tablet.show_app(True)
    tablet.tap(tablet.settle()[0])
    assert 0 <= played(tablet) - before <= (10_000 if how == "put away" else THINKING_MS)
    assert finish(tablet).live() == ["again"]


def test_an_adult_who_wakes_the_animals_gives_the_whole_play_time_again(tablet):
    play_for(start(set_(tablet, "play_minutes", "10")), 11)
    finish(tablet).taps("go home", "go gate").answer_gate()
    assert "Left today: 10 minutes." in tablet.taps("wake").text()
    assert finish(start(tablet.taps("go home"))).live() == ["again"]


@pytest.mark.parametrize(("field", "text"), [("play_minutes", "30"), ("last_game", "false")])
def test_an_adult_can_give_more_time_before_the_last_game_ends(tablet, field, text):
    assert play_for(start(set_(tablet, "play_minutes", "10")), 11).family.bedtime.last_game
    assert finish(set_(tablet, field, text).taps("resume")).live() == ["again"]


def test_the_animals_wake_by_themselves_in_the_morning_without_a_word(tablet):
    put_to_sleep(tablet).said.clear()
    tablet.wait(17.5 * HOUR)
    assert is_asleep(tablet) and is_asleep(tablet.relaunch())
    tablet.wait(HOUR)
    assert "open mole" in tablet.live() and tablet.said == []
    assert finish(start(tablet.relaunch())).live() == ["again"]


def test_a_last_game_left_on_the_table_overnight_is_an_ordinary_one(tablet):
    set_(tablet, "play_minutes", "10")
    start(set_(tablet, "last_game", "true")).wait(20 * HOUR)
    assert finish(tablet).live() == ["again"]


@pytest.mark.parametrize(("days", "asleep"), [(1, True), (365, False)])
def test_a_clock_put_back_neither_wakes_the_animals_nor_keeps_them_asleep(tablet, days, asleep):
    put_to_sleep(tablet).clock -= days * 24 * HOUR
    assert is_asleep(tablet.relaunch()) == asleep


def test_recent_games_show_who_played_and_for_how_long_without_the_breaks(tablet):
    tablet.change(lambda family: family.with_child(family.children[0]._replace(name="Mia")))
    tablet.taps("open mole", "seat fox", "play")
    play_for(tablet, 4).wait(3 * HOUR)
    finish(tablet).taps("go home", "go gate").answer_gate()
    assert (
        "5 minutes · Mia, Player 2, and Fox" in tablet.taps("open groups", "open group home").text()
    )
