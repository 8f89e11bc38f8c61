"""The journey as the children see it: the way in, the path, parcels, endings and the feast."""

import subprocess
import sys
from itertools import combinations
from random import Random

import pytest

from badger_and_mole.app import routes
from badger_and_mole.app.host import Device
from badger_and_mole.app.journey.layout import trail
from badger_and_mole.core.journey import SURPRISE, Progress
from badger_and_mole.core.seats import Aids
from badger_and_mole.family.bedtime import Bedtime
from badger_and_mole.family.model import Group
from badger_and_mole.games.stops import STOPS
from badger_and_mole.ui.frame import FINGER
from badger_and_mole.ui.geometry import Rect
from tests.app.tablet import SIZES, Tablet, rect_of, returning
from tests.app.test_hillside import ART

NAMES = [stop.name for stop in STOPS]
PARCEL = next(number for number, stop in enumerate(STOPS) if stop.parcel)
NEW_LAND = next(number for number, stop in enumerate(STOPS) if stop.land != STOPS[0].land)
MEADOW = next(n for n, stop in enumerate(STOPS) if stop.game == "mole" and n > NEW_LAND)


def come_to(number, won=True, **host):
    """Two children who have played so many stops, on the home screen."""
    tablet, done = returning("little", "big", **host), tuple(NAMES[:number])
    parcels = tuple(stop.parcel.name for stop in STOPS[:number] if stop.parcel)
    progress = Progress(finished=done, won=done * won, unwrapped=parcels)
    tablet.change(lambda family: family.with_group(family.group._replace(journey=progress)))
    return tablet


def to_the_table(tablet):
    tablet.play_until(lambda tablet: tablet.screen == "table", Random(0))
    return tablet


def ended(number, won):
    """On the ending of that stop, won or lost."""
    for seed in range(60):
        tablet = come_to(number)
        tablet.seeds = seed
        to_the_table(tablet.taps("open journey")).play_to_the_end(Random(seed))
        if bool(tablet.match.prompt.winners) == won:
            return tablet
    raise AssertionError("it never happened")


def sight(tablet, number):
    return tablet.piece(f"stop {NAMES[number]}").get("class").split()[-1]


def at_bedtime(tablet, **bedtime):
    tablet.change(lambda family: family._replace(bedtime=Bedtime(**bedtime)))
    return tablet


def test_data_play_alone_leads_from_a_first_launch_to_the_feast_and_the_surprise():
    tablet, luck, played = Tablet().taps("open journey"), Random(3), []

    def note(tablet):
        if tablet.screen == "table" and tablet.saved.id not in dict(played):
            played.append((tablet.saved.id, tablet.saved.stop))
        return len(played) == len(STOPS) + 2

    tablet.play_until(note, luck)
    assert [stop for _id, stop in played] == [*NAMES, SURPRISE, SURPRISE]
    assert tablet.said.count("We made it! Everybody is here!") == 1
    assert all(stop.line in tablet.said for stop in STOPS)
    assert not any(map(tablet.family.group.journey.wrapped_at, STOPS))


def test_a_usual_evening_is_three_taps_from_the_table():
    tablet = come_to(1).taps("open journey")
    assert tablet.live() == [f"stop {NAMES[1]}"]
    tablet.tap(f"stop {NAMES[1]}")
    assert tablet.said[-1] == STOPS[1].line and STOPS[1].picture in tablet.pictures()
    assert tablet.taps("play").saved.stop == NAMES[1]


def test_whoever_waves_beside_a_stops_picture_is_not_in_it():
    for stop in STOPS:
        assert f'"#art-{stop.game}"' not in (ART / "journey" / f"{stop.picture}.svg").read_text()


def test_the_home_screen_shows_the_next_stop_and_a_parcel_that_is_near():
    def shown(number):
        tablet = come_to(number)
        return tablet.pictures(tablet.piece("open journey"))

    assert shown(PARCEL)[:2] == [STOPS[PARCEL].picture, "parcel"]
    assert "parcel" not in shown(len(STOPS) - 1)


def test_a_launch_imports_none_of_the_journeys_screens():
    code = "import sys, tests.app.tablet as t; t.Tablet(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "app.home.menu" in loaded and "app.journey" not in loaded


def test_a_locked_tablet_has_no_path_and_leaves_it():
    tablet = come_to(1).taps("open journey")
    tablet.set(only="mole")
    assert tablet.live() == ["open mole"] and "hill-track" not in tablet.pictures()


def test_bedtime_shuts_the_path():
    tablet = at_bedtime(come_to(1).taps("open journey"), asleep=True)
    assert tablet.screen == "home" and not tablet.live()


def test_a_last_game_at_a_stop_waits_on_the_hill_and_ends_the_evening():
    tablet = to_the_table(at_bedtime(come_to(0), last_game=True).taps("open journey"))
    (take,) = tablet.go_home().live()
    assert tablet.piece(take).get("class") == "to-journey"
    tablet.taps(take).play_to_the_end(Random(1))
    assert tablet.live() == ["go home"] and not tablet.taps("go home").live()
    assert tablet.family.group.journey.has_finished(STOPS[0])


def test_a_last_game_in_free_play_shuts_the_path():
    tablet = at_bedtime(come_to(0), last_game=True).taps("open mole", "play").go_home()
    assert not tablet.piece("open journey") and len(tablet.live()) == 1


def test_the_bench_changes_who_comes_along_and_asks_nothing_else():
    tablet = ended(0, won=True).taps("on")
    tablet.settle()
    tablet.taps("bench")
    assert not {"boards", "together"} & set(tablet.offered(""))
    tablet.taps("leave 1", "seat fox", "play")
    assert tablet.screen == "journey" and to_the_table(tablet).match.seats == ["child", "fox"]


def test_back_is_one_step():
    tablet = come_to(PARCEL).taps("open journey")
    for layer in "bench", f"stop {NAMES[PARCEL]}", f"stop {NAMES[0]}":
        tablet.taps(layer).app.back()
        assert tablet.piece("path")
    tablet.app.back()
    assert tablet.screen == "home"


def test_what_lies_ahead_is_seen_but_not_yet_played():
    tablet = come_to(0).taps("open journey", f"plain parcel {NAMES[PARCEL]}")
    assert tablet.said[-1] == "Not yet. We will get there!" and sight(tablet, PARCEL) == "far"
    assert tablet.piece(f"parcel {NAMES[PARCEL]}").get("data-poked")
    assert tablet.taps("land after").live() == ["land before"] and not tablet.offered("stop")


def test_a_stop_in_an_earlier_land_is_played_again_and_the_walkers_keep_their_place():
    tablet = come_to(NEW_LAND + 1, won=False).taps("open journey", "land before")
    tablet.taps(f"stop {NAMES[0]}", "play").play_to_the_end(Random(1))
    assert tablet.taps("on").settle() == [f"stop {NAMES[NEW_LAND + 1]}"]


@pytest.mark.parametrize("won", [True, False])
def test_they_walk_on_either_way_and_only_a_won_stop_blooms(won):
    tablet, places, sights = ended(MEADOW, won), set(), set()
    assert tablet.live() == ["on"]
    tablet.tap("on")
    while not tablet.live():
        places.add(rect_of(tablet.piece("walker 0")))
        sights.add(sight(tablet, MEADOW))
        tablet.ring()
    assert len(places) > 4 and ("blooming" in sights) == won
    assert sight(tablet, MEADOW) == ("won" if won else "passed")
    assert tablet.live() == [f"stop {NAMES[MEADOW + 1]}"]


def test_they_walk_out_of_one_land_and_into_the_next():
    tablet = to_the_table(come_to(NEW_LAND - 1).taps("open journey"))
    tablet.play_to_the_end(Random(1))
    assert f"land-{STOPS[0].land}" in tablet.taps("on").pictures()
    tablet.settle()
    assert f"land-{STOPS[NEW_LAND].land}" in tablet.pictures()


def test_guests_wait_at_the_way_home():
    tablet = ended(0, won=True).taps("on")
    assert len(tablet.pictures(tablet.piece("home"))) == 4
    assert len(tablet.taps("go home").offered("invite")) == 3


def test_drumming_through_the_ending_skips_neither_the_walk_nor_the_parcel():
    tablet = to_the_table(come_to(PARCEL - 1).taps("open journey"))
    tablet.play_to_the_end(Random(1))
    tablet.tap("on")
    for _tap in range(60):
        tablet.wait(300)
        tablet.touch(next(iter(tablet.live()), ""), (500, 700))
    assert tablet.live() == [f"stop {NAMES[PARCEL]}"]


def test_each_child_pulls_a_ribbon_and_a_closed_page_loses_no_parcel():
    way = "open journey", f"stop {NAMES[PARCEL]}"
    tablet = come_to(PARCEL).taps(*way)
    assert tablet.live() == ["pull 0", "pull 1"] and tablet.taps("pull 1").live() == ["pull 0"]
    tablet = tablet.taps("pull 0").relaunch().taps(*way, "pull 0")
    tablet.app.drop("1", (0, 0))
    assert STOPS[PARCEL].parcel.picture in tablet.pictures() and not tablet.live()
    assert tablet.settle() == ["play"]
    assert tablet.said[-2:] == ["Something new for our game!", STOPS[PARCEL].line]
    assert tablet.relaunch().taps(*way).live() == ["play"]


def test_an_unfinished_stop_waits_on_the_path_and_not_at_a_door():
    tablet = to_the_table(come_to(0).taps("open journey"))
    tablet.play_until(lambda tablet: tablet.saved.played > 2, Random(1))
    moves = list(tablet.match.moves)
    assert not tablet.go_home().offered("take")
    tablet.taps("open journey", f"stop {NAMES[0]}")
    assert tablet.offered("afresh") and tablet.taps("resume").match.moves[: len(moves)] == moves


def test_the_feast_waits_until_it_has_been_seen_and_can_be_seen_again():
    tablet = come_to(len(STOPS), won=False)
    tablet.change(lambda f: f.with_group(f.group._replace(residents=("swan",))))
    assert tablet.taps("open journey").piece("feast") and not tablet.live()
    tablet = tablet.relaunch().taps("open journey")
    met = {"head-0", "head-1", "owl", "chick", "badger-head", "mole-head", "swan", "strawberry"}
    assert met | {stop.guest for stop in STOPS if stop.guest} <= set(tablet.pictures())
    assert tablet.settle() == ["on"] and tablet.taps("on").live() == [f"stop {SURPRISE}"]
    tablet = tablet.relaunch().taps("open journey", f"stop {NAMES[-1]}")
    assert tablet.piece("feast") and tablet.taps("again", "play").saved.stop == NAMES[-1]


def test_another_group_has_its_own_place():
    tablet = come_to(3).taps("open journey")
    owls = Group("owls", ("child-0", "child-1"), lineup=("child-0", "child-1"))
    tablet.change(lambda family: family.with_new_group(owls).with_playing("owls"))
    assert tablet.taps("open journey").live() == [f"stop {NAMES[0]}"]


def test_by_ear_a_stop_says_its_reason_before_it_is_chosen():
    tablet = come_to(1).taps("open journey")
    child = tablet.family.children[0]._replace(aids=Aids(self_voicing=True))
    tablet.change(lambda family: family.with_child(child))
    assert tablet.taps(f"stop {NAMES[0]}").piece("path") and tablet.said[-1] == STOPS[0].line
    assert tablet.taps(f"stop {NAMES[0]}").live() == ["play"]


def test_right_to_left_the_path_sets_out_from_the_right():
    tablet = come_to(0).taps("open journey")
    left = rect_of(tablet.piece(f"stop {NAMES[0]}")).centre[0]
    tablet.set(language="ar")
    assert rect_of(tablet.piece(f"stop {NAMES[0]}")).centre[0] == pytest.approx(1080 - left, 0.01)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count", range(1, 13))
def test_any_number_of_stops_lie_apart_and_on_the_screen(size, count):
    screen = Rect(0, 0, *size)
    track = trail(screen, count, rtl=False, last=False)
    pictures = [track.picture(stop) for stop in range(count)]
    assert not any(a.overlaps(b) for a, b in combinations(pictures, 2))
    for stop in range(count):
        large = track.picture(stop, large=True)
        assert screen.shared(large) == pytest.approx(large.w * large.h)
    assert pictures[0].side >= FINGER


@pytest.mark.parametrize("size", SIZES)
def test_four_ribbons_lie_apart_and_on_the_screen(size):
    tablet = come_to(PARCEL, device=Device(width=size[0], height=size[1]))
    four = tuple(f"child-{number}" for number in range(4))
    tablet.change(lambda family: family.with_group(family.group._replace(lineup=four)))
    ends = [
        rect_of(tablet.piece(k))
        for k in tablet.taps("open journey", "stop " + NAMES[PARCEL]).live()
    ]
    assert len(ends) == 4 and not any(a.overlaps(b) for a, b in combinations(ends, 2))
    assert all(
        end.side >= FINGER and Rect(0, 0, *size).shared(end) > 0.99 * end.w**2 for end in ends
    )


def test_a_won_stop_that_is_lost_again_keeps_its_flowers_and_gets_no_new_ones():
    tablet = come_to(2)
    tablet.app.show(routes.journey(tablet.app.context, NAMES[0], won=False))
    while not tablet.live():
        assert sight(tablet, 0) == "won"
        tablet.ring()


def test_a_surprise_that_ends_after_an_adult_has_started_again_leads_to_the_first_stop():
    tablet = come_to(0)
    tablet.app.show(routes.journey(tablet.app.context, SURPRISE, won=True))
    assert tablet.live() == [f"stop {NAMES[0]}"]


def test_with_less_motion_or_a_turn_of_the_tablet_they_are_simply_there():
    calm, turned = come_to(1, device=Device(calm=True)), come_to(1)
    for tablet in calm, turned:
        tablet.app.show(routes.journey(tablet.app.context, NAMES[0], won=False))
        tablet.ring()
    turned.app.notice(Device(810, 1080))
    assert calm.live() == turned.live() == [f"stop {NAMES[1]}"]
