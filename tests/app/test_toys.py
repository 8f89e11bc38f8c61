"""The toys that the journey's parcels bring to the garden."""

from itertools import product
from random import Random

import pytest

from badger_and_mole.app.home.playing import DELIVERY_MS, GO_MS, HALFWAY_MS
from badger_and_mole.app.home.toys import TOYS
from badger_and_mole.app.host import Device
from badger_and_mole.core.journey import Parcel, Progress
from badger_and_mole.core.seats import Aids
from badger_and_mole.family.bedtime import Bedtime
from badger_and_mole.games.mole.scene.cast import CAST, layers
from badger_and_mole.games.stops import JOURNEY
from badger_and_mole.ui.geometry import Rect
from tests.app.tablet import SIZES, rect_of
from tests.app.test_hillside import (
    ART,
    EVERYBODY,
    LAWN,
    SKY,
    WATER,
    assert_in_reach,
    by_dragging,
    by_tapping,
    classes,
    either_way,
    finger,
    home_of,
    rects,
)
from tests.family.support import Disk, launch, read

each_toy = pytest.mark.parametrize("toy", TOYS)


def with_toys(*animals, **more):
    return home_of(*animals, journey=Progress(unwrapped=tuple(TOYS)), **more)


def unwrap(tablet, toy):
    tablet.change(lambda f: f.with_group(f.group.with_unwrapped(Parcel(toy, is_toy=True))))
    tablet.said.clear()
    return tablet.go_home()


def on(tablet, toy):
    """The animals that the toy draws."""
    pictures = tablet.pictures(tablet.piece(f"toy-{toy}"))
    return [name for name in EVERYBODY if layers(name)[0].picture in pictures]


def test_each_parcels_toy_is_known_to_the_garden_and_has_its_pictures():
    parcels = [stop.parcel for stop in JOURNEY.stops if stop.parcel]
    assert {parcel.name for parcel in parcels if parcel.is_toy} == set(TOYS)
    assert not TOYS.keys() & {*CAST}
    for toy in TOYS.values():
        assert all((ART / "journey" / f"{name}.svg").exists() for name in toy.still + toy.moving)


@each_toy
def test_a_new_toy_is_announced_once_and_an_animal_tries_it_out(toy):
    tablet = home_of("cow")
    assert not tablet.offered("toy")
    unwrap(tablet, toy)
    assert tablet.offered("toy") == [f"toy-{toy}"] and "moving-in" in classes(tablet, toy)
    tablet.wait(DELIVERY_MS)
    assert on(tablet, toy) == ["cow"]
    tablet.wait(20_000)
    assert tablet.said == ["A toy for our garden!", toy.title(), "Pick a game!"]
    assert unwrap(tablet.relaunch(), toy).offered("toy") and tablet.alarm is None
    assert "moving-in" not in classes(unwrap(tablet, toy), toy)


def test_a_new_toy_waits_until_the_guest_is_chosen_even_if_the_app_is_closed():
    tablet = unwrap(home_of(invitations=1), "ball").relaunch()
    assert not tablet.piece("toy-ball")
    tablet.tap(tablet.offered("invite")[0])
    tablet.wait(3000)
    assert "moving-in" in classes(tablet, "ball") and tablet.said[-1] == "Ball"


def test_a_toy_that_was_wrapped_again_leaves_and_then_arrives_as_before():
    tablet = unwrap(home_of(), "ball")
    at_first = rects(tablet)
    by_dragging(tablet, "ball", WATER)
    tablet.change(lambda family: family.with_group(family.group._replace(journey=Progress())))
    assert not rects(tablet.go_home())
    assert rects(unwrap(tablet, "ball")) == at_first and "moving-in" in classes(tablet, "ball")


def test_an_old_export_does_not_bring_the_same_toy_again():
    tablet = unwrap(home_of(invitations=1), "ball")
    early = read(tablet.store.export().encode())
    tablet.tap(tablet.offered("invite")[0])
    tablet.wait(20_000)
    tablet.store.import_(early)
    assert tablet.family.group.newcomers == ()


@each_toy
def test_a_toy_answers_each_tap_and_then_is_still(toy):
    tablet = with_toys()
    for _tap in range(2):
        finger(tablet, f"toy-{toy}")
        assert "showing-off" in classes(tablet, toy)
    tablet.wait(20_000)
    assert tablet.sounds == [TOYS[toy].sound] * 2 and tablet.alarm is None
    assert not {"showing-off", "in-hand"} & classes(tablet, toy)


@either_way
@each_toy
def test_an_animal_that_is_brought_to_a_toy_has_a_go_and_hops_home(bring, toy):
    tablet = with_toys(*EVERYBODY)
    before, writes = rects(tablet), tablet.storage.writes
    bring(tablet, "pig", before[toy].centre)
    assert on(tablet, toy) == ["pig"] and "away" in classes(tablet, "pig")
    tablet.wait(GO_MS)
    assert not on(tablet, toy) and "away" not in classes(tablet, "pig")
    assert TOYS[toy].sound in tablet.sounds
    assert (rects(tablet), tablet.storage.writes, tablet.alarm) == (before, writes, None)


@either_way
def test_a_toy_that_is_brought_to_an_animal_is_played_with(bring):
    tablet = with_toys("hen")
    bring(tablet, "ball", rects(tablet)["hen"].centre)
    assert on(tablet, "ball") == ["hen"]


def test_the_ball_is_passed_to_another_animal_who_heads_it_back():
    tablet = with_toys("hen", "cow")
    by_dragging(tablet, "hen", rects(tablet)["ball"].centre)
    tablet.wait(HALFWAY_MS)
    assert "catching" in classes(tablet, "cow") and tablet.sounds[-1] == "moo"


def test_a_player_is_tickled_by_a_tap_and_makes_way_for_the_next():
    tablet = with_toys("hen", "cow")
    at = rects(tablet)
    by_dragging(tablet, "hen", at["swing"].centre)
    finger(tablet, "toy-swing")
    assert on(tablet, "swing") == ["hen"] and tablet.sounds[-1] == "cluck"
    by_dragging(tablet, "cow", at["swing"].centre)
    assert on(tablet, "swing") == ["cow"] and "away" not in classes(tablet, "hen")
    by_dragging(tablet, "swing", LAWN)
    assert not on(tablet, "swing") and "away" not in classes(tablet, "cow")
    tablet.wait(20_000)
    assert "moo" not in tablet.sounds


def test_whatever_is_done_each_animal_is_seen_once_and_all_comes_to_rest():
    animals, luck = ("hen", "cow", "duck", "swan"), Random(2)
    tablet = with_toys(*animals, foods=("corn",))
    for _step in range(150):
        at = rects(tablet)
        to = luck.choice([LAWN, *(rect.centre for rect in at.values())])
        luck.choice([by_dragging, by_tapping])(tablet, luck.choice([*at, "corn"]), to)
        tablet.wait(luck.choice([0, 900, 3000]))
        playing = sorted(name for toy in TOYS for name in on(tablet, toy))
        assert playing == sorted(name for name in animals if "away" in classes(tablet, name))
    tablet.wait(20_000)
    assert tablet.alarm is None and all("nothing" in classes(tablet, name) for name in at)


@either_way
@each_toy
def test_a_toy_stays_where_it_is_put_also_on_another_tablet(bring, toy):
    tablet = with_toys()
    bring(tablet, toy, (300, 600))
    after = rects(tablet)
    assert after[toy].overlaps(Rect(300, 600, 1, 1)) and rects(tablet.relaunch()) == after
    carried = launch(Disk())
    carried.import_(read(tablet.store.export().encode()), replace=True)
    assert carried.family.group.spots == tablet.family.group.spots != {}


def test_the_ball_floats_and_the_swing_needs_a_cloud():
    tablet = with_toys()
    by_dragging(tablet, "ball", WATER)
    by_dragging(tablet, "swing", (SKY[0] + 340, 60))
    assert "wake" in classes(tablet, "ball")
    assert "on-cloud" in classes(tablet, "swing") - classes(tablet, "kite")


def test_in_a_full_garden_every_toy_and_its_player_are_in_reach_on_every_screen():
    tablet, luck = with_toys(*EVERYBODY), Random(1)
    for spots in ([], [(0, 0), (1080, 810), (240, 300), (-90, 2000)], [WATER]):
        for thing in (*EVERYBODY, *TOYS) if spots else ():
            by_dragging(tablet, thing, luck.choice(spots))
        for (width, height), toy in product((*SIZES, (360, 640), (667, 375), SIZES[0]), TOYS):
            tablet.app.notice(Device(width=width, height=height))
            assert_in_reach(tablet)
            by_dragging(tablet, "horse", (at := rects(tablet)[toy]).centre)
            nodes = tablet.piece(f"toy-{toy}").walk()
            seat = next(rect_of(node) for node in nodes if "player" in (node.get("class") or ""))
            inside = seat.moved(at.x, at.y).shared(Rect(0, 0, width, height))
            assert inside == pytest.approx(seat.w * seat.h, rel=0.01)


def test_with_no_finger_an_animal_is_sent_to_a_toy_and_a_toy_to_a_place():
    tablet = with_toys("duck").taps("resident-duck", "to kite")
    assert on(tablet, "kite") == ["duck"]
    assert tablet.taps("toy-ball").offered("to") == ["to pond", "to cloud", "to oak", "to poppy"]
    tablet.taps("to pond").wait(2000)
    assert "wake" in classes(tablet, "ball")


def test_by_ear_a_toy_is_named_and_a_switch_finds_it_in_a_garden_with_no_animals():
    tablet = with_toys(aids=Aids(self_voicing=True))
    finger(tablet, "toy-swing")
    assert tablet.said[-1] == "Swing" and not tablet.sounds
    tablet = with_toys(aids=Aids(scan_ms=2000))
    assert tablet.piece("toy-ball").get("data-scan") == "never"
    assert tablet.taps("garden").piece("toy-ball").get("data-scan") is None


def test_at_bedtime_a_new_toy_still_comes_and_then_rests_until_the_morning():
    tablet = home_of("frog")
    tablet.change(lambda family: family._replace(bedtime=Bedtime(asleep=True)))
    unwrap(tablet, "swing").wait(DELIVERY_MS)
    assert "asleep" in classes(tablet, "swing") & classes(tablet, "frog")
    tablet.wait(20_000)
    assert "Good night!" in tablet.said[-1] and not tablet.offered("toy")
    tablet.wait(24 * 3_600_000)
    assert tablet.offered("toy") == ["toy-swing"]
