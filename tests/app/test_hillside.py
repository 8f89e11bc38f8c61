"""The home screen's doors, its guests and its garden, as children meet them."""

import json
import re
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from badger_and_mole.app.home import layout
from badger_and_mole.app.home.garden import HOLD_MS, WALK_MS
from badger_and_mole.app.home.toys import TOYS
from badger_and_mole.app.host import Device
from badger_and_mole.core.match import Match
from badger_and_mole.core.refusal import Refused
from badger_and_mole.core.seats import Aids
from badger_and_mole.family.bedtime import Bedtime
from badger_and_mole.family.formats.family import read_family, write_family
from badger_and_mole.family.saved_game import SavedGame
from badger_and_mole.games.badger.board import FOODS
from badger_and_mole.games.catalogue import GAMES
from badger_and_mole.games.mole.board import ANIMALS
from badger_and_mole.games.mole.scene.cast import CAST, layers
from badger_and_mole.games.mole.scene.cover import COVER, PAIRS
from badger_and_mole.games.mole.scene.sleeping import EYES
from badger_and_mole.ui.geometry import Rect
from tests.app.tablet import DOORS, SIZES, Tablet, rect_of
from tests.family.support import NOW, Disk, begin, finish, launch, play, read
from tools.site.first_page import first_page

ART = Path(__file__).parents[2] / "static" / "art"
EVERYBODY = ANIMALS[1:]  # Mole lives at his gate
SURE_WIN = {"tiles": 5, "gentle": True, "surprise": True}
WATER, SKY, LAWN = (850, 710), (570, 130), (480, 500)


def home_of(*animals, size=SIZES[0], aids=None, **group):
    tablet = Tablet(device=Device(width=size[0], height=size[1]))
    tablet.change(lambda f: f.with_group(f.group._replace(residents=animals, **group)))
    tablet.change(lambda f: f.with_child(f.children[0]._replace(aids=aids or Aids())))
    return tablet.go_home()


def key_of(thing):
    return f"{'food' if thing in FOODS else 'toy' if thing in TOYS else 'resident'}-{thing}"


def rects(tablet):
    nodes = (node for top in tablet.page.nodes for node in top.walk())
    things = (node for node in nodes if node.key.startswith(("resident-", "toy-")))
    return {node.key.partition("-")[2]: rect_of(node) for node in things}


def classes(tablet, thing):
    nodes = tablet.piece(key_of(thing)).walk()
    return {name for node in nodes for name in (node.get("class") or "").split()}


def finger(tablet, action, spot=(1, 1)):
    tablet.clock += 750
    tablet.touch(action, spot)


def by_dragging(tablet, thing, to):
    tablet.app.drop(thing, to)


def by_tapping(tablet, thing, to):
    finger(tablet, key_of(thing))
    under = [name for name, rect in rects(tablet).items() if rect.overlaps(Rect(*to, 1, 1))]
    finger(tablet, key_of(under[0]) if under else "", to)
    tablet.wait(0 if thing in FOODS else WALK_MS)


either_way = pytest.mark.parametrize("bring", [by_dragging, by_tapping])


# The doors


def test_a_first_launch_shows_what_the_build_drew_with_one_sun_and_no_styles_or_animals():
    tablet = Tablet()
    for drawn, real in zip(first_page().nodes, tablet.page.nodes, strict=False):
        still = (node for node in real.walk() if node.tag != "img")  # how far they have come
        assert [node[:2] for node in drawn.walk()] == [node[:2] for node in still]
    assert not (tablet.values("style") or rects(tablet) or tablet.offered("go album"))
    shapes = [node for node in tablet.nodes() if node.get("class") in ("wide", "upright")]
    assert [tablet.pictures(shape).count("sun") for shape in shapes] == [1, 1]


def test_the_latest_unfinished_game_of_each_kind_waits_at_its_door():
    store = launch(disk := Disk())
    games = [play(store, begin(store, game, options={}), 60) for game in ("badger", "badger")]
    games += [play(store, begin(store, seed=seed), 5) for seed in range(3)]
    tablet = Tablet(storage=disk).go_home()
    assert tablet.offered("take") == [f"take {games[1].id}", f"take {games[-1].id}"]
    assert tablet.live() == DOORS
    assert {"head-0", "head-1"} <= set(tablet.pictures(tablet.piece(f"take {games[1].id}")))
    tablet.set(only="mole")
    assert tablet.offered("take") == [f"take {games[-1].id}"]
    assert "badger-asleep" in tablet.pictures()


def test_a_plant_answers_a_poke_and_a_small_one_makes_way_for_an_animal():
    tablet = home_of()
    tablet.tap(next(touch for touch in tablet.values("data-poke") if "daisy" in touch))
    assert tablet.sounds == ["flower"]
    assert home_of().pictures().count("daisy") > home_of(*EVERYBODY).pictures().count("daisy")


# The guests


@pytest.mark.parametrize("game", ["badger", "mole"])
def test_a_win_brings_one_of_three_guests_who_are_the_same_after_the_app_is_closed(game):
    finish(launch(disk := Disk()), game)
    tablet = Tablet(storage=disk)
    three = tablet.offered("invite")
    assert len(three) == 3 and not rects(tablet) and tablet.said == ["Who will come to live here?"]
    assert tablet.relaunch().offered("invite") == three and tablet.live() == DOORS
    guest = three[1].split()[1]
    closed_at_once = tablet.taps(three[1]).relaunch()
    tablet.wait(20_000)
    assert CAST[guest].call in tablet.sounds
    for each in tablet, closed_at_once:
        assert list(rects(each)) == [guest] and not each.offered("invite")


def test_guests_peep_at_the_ending_and_wait_through_play_again():
    tablet = Tablet("game=mole&seed=7&tiles=5&gentle=true&surprise=true&pace=instant")
    tablet.play_to_the_end(Random(1))
    tablet.taps("again").play_to_the_end(Random(1))
    peeping = tablet.pictures(tablet.piece("home"))[1:]
    assert [f"invite {name}" for name in peeping] == tablet.taps("go home").offered("invite")
    for _win in range(2):
        tablet.tap(tablet.offered("invite")[0])
        tablet.wait(3000)
    assert len(rects(tablet)) == 2 and not tablet.offered("invite")


def test_no_guest_comes_for_a_lost_meadow_or_for_a_computers_win():
    store = launch(Disk())
    assert not finish(store, options={"tiles": 28}).match.prompt.winners
    childs_wins = []
    for seed in range(8):
        match = Match(GAMES["badger"], {"target": 2}, ["child", "owl"], seed)
        store.finish(play(store, store.begin(SavedGame(match, ["child-0", ""]))))
        childs_wins.append(0 in match.prompt.winners)
    assert 0 < sum(childs_wins) == store.family.group.invitations < 8


def test_every_animal_comes_once_then_its_baby_and_then_a_win_is_a_dance():
    tablet, come = home_of("mole", "duck", invitations=2 * len(EVERYBODY)), ["duck"]
    while offered := [action.split()[1] for action in tablet.offered("invite")]:
        assert len(offered) == min(3, 2 * len(EVERYBODY) - len(come)) and not {*offered} & {*come}
        come.append(offered[0])
        tablet.tap(f"invite {offered[0]}")
        tablet.wait(3000)
    assert set(come[: len(EVERYBODY)]) == set(EVERYBODY) and len(come) == 2 * len(EVERYBODY)
    assert all({"young", "partying"} <= classes(tablet, a) for a in rects(tablet.go_home()))
    assert "partying" not in classes(tablet.go_home(), "duck")


def test_residents_from_before_are_kept_and_those_yet_to_come_walk_in_once():
    tablet = home_of(*ANIMALS[:20], "dragon", newcomers=("mole", "duck", "dragon"))
    assert set(rects(tablet)) == set(ANIMALS[1:20]) and "moving-in" in classes(tablet, "duck")
    assert "moving-in" not in classes(tablet.relaunch(), "duck")
    assert tablet.family.group.residents == (*ANIMALS[:20], "dragon")


# The garden


def assert_in_reach(tablet):
    screen, boxes = tablet.app.context.screen, rects(tablet)
    for name, box in boxes.items():
        assert min(box.x, box.y, screen.w - box.x - box.w, screen.h - box.y - box.h) > -0.02, name
        assert not any(map(box.inset(0.02).overlaps, layout.fixtures(screen, 2))), name
        assert box.side >= 44 - 0.01 or screen[2:] not in SIZES, name
    for (one, a), (other, b) in combinations(boxes.items(), 2):
        assert not a.square(0.65).overlaps(b.square(0.65)), (one, other)


def test_wherever_animals_are_dropped_each_is_in_reach_on_every_screen():
    tablet, luck = home_of(*EVERYBODY), Random(1)
    for spots in ([], [(0, 0), (1080, 810), (240, 300), (-90, 2000)], [WATER]):
        for animal in EVERYBODY if spots else ():
            tablet.app.drop(animal, luck.choice(spots))
        for size in (*SIZES, (360, 640), (667, 375), SIZES[0]):
            tablet.app.notice(Device(width=size[0], height=size[1]))
            assert_in_reach(tablet)


@either_way
def test_an_animal_stays_where_it_is_put_and_nobody_else_moves(bring):
    tablet = home_of("cow", "duck", "hen")
    before = rects(tablet)
    bring(tablet, "cow", LAWN)
    after = rects(tablet)
    assert after["cow"].overlaps(Rect(*LAWN, 1, 1)) and after | {"cow": before["cow"]} == before
    carried = launch(Disk())
    carried.import_(read(tablet.store.export().encode()), replace=True)
    assert rects(tablet.relaunch()) == after
    assert carried.family.group.spots == tablet.family.group.spots != {}


def test_an_animal_steps_aside_for_one_that_is_dropped_on_it():
    tablet = home_of(*EVERYBODY)
    before = rects(tablet)
    tablet.app.drop("hen", before["dog"].centre)
    after = rects(tablet)
    assert after["hen"].centre == pytest.approx(before["dog"].centre, abs=1)
    assert {name for name in before if before[name] != after[name]} == {"hen", "dog"}
    assert "walking" in classes(tablet, "dog")


@either_way
def test_the_duck_swims_the_cat_gets_a_ring_and_the_cow_a_cloud_however_the_tablet_is_held(bring):
    tablet = home_of("duck", "cat", "cow", "bee")
    assert "swimming" not in classes(tablet, "duck")
    for animal, to in ("duck", WATER), ("cat", (750, 720)), ("bee", (450, 60)), ("cow", SKY):
        bring(tablet, animal, to)
    assert tablet.sounds.count("pond") == 2
    for size in SIZES:
        tablet.app.notice(Device(width=size[0], height=size[1]))
        assert "swimming" in classes(tablet, "duck") and "in-ring" in classes(tablet, "cat")
        assert "on-cloud" in classes(tablet, "cow") - classes(tablet, "bee")


def test_each_animal_answers_a_touch_in_its_own_way_and_is_soon_put_down():
    tablet = home_of(*EVERYBODY)
    said, writes = list(tablet.said), tablet.storage.writes
    for animal in EVERYBODY:
        finger(tablet, f"resident-{animal}")
        assert tablet.sounds[-1] == CAST[animal].call and "in-hand" in classes(tablet, animal)
        tablet.wait(HOLD_MS)
    finger(tablet, "", LAWN)
    assert (tablet.said, tablet.storage.writes, tablet.alarm) == (said, writes, None)
    assert len({layers(animal)[0].poke for animal in EVERYBODY}) == len(EVERYBODY)


@either_way
@pytest.mark.parametrize(("one", "other", "romp"), PAIRS)
def test_friends_play_when_they_are_brought_together(bring, one, other, romp):
    tablet = home_of(*EVERYBODY)
    bring(tablet, one, rects(tablet)[other].centre)
    assert romp in classes(tablet, one) & classes(tablet, other)
    tablet.wait(5000)
    assert {CAST[one].call, CAST[other].call} <= set(tablet.sounds)
    assert romp not in classes(tablet, one) | classes(tablet, other) and tablet.alarm is None


@either_way
@pytest.mark.parametrize(
    ("food", "doing", "sound"),
    [
        ("corn", "relishing", "moo"),
        ("mushroom", "eating", "munch"),
        ("worm", "refusing", "garbage"),
    ],
)
def test_an_animal_is_fed_and_the_food_never_runs_out(bring, food, doing, sound):
    tablet = home_of("cow", foods=FOODS)
    writes = tablet.storage.writes
    for _helping in range(2):
        bring(tablet, food, rects(tablet)["cow"].centre)
        assert doing in classes(tablet, "cow")
        tablet.wait(3000)
        assert tablet.sounds[-1] == sound and doing not in classes(tablet, "cow")
    assert len(tablet.offered("food")) == 6 and tablet.storage.writes == writes


def test_the_foods_are_those_that_were_found_and_each_animal_loves_one_that_it_eats():
    forest = finish(launch(disk := Disk()), "badger").match.view()
    found = [food for n, food in enumerate(FOODS) if forest.found[0][n] + forest.found[1][n]]
    tablet = Tablet(storage=disk)
    tablet.tap(tablet.offered("invite")[0])
    assert tablet.offered("food") == [f"food-{food}" for food in found] and 0 < len(found) < 6
    assert all(each.loves in {*FOODS} - {*each.refuses} for each in COVER.residents.values())


def test_with_no_finger_an_animal_is_sent_to_a_place_or_to_its_friend():
    tablet = home_of("duck", "swan").taps("resident-duck")
    assert tablet.offered("") == ["to pond", "to cloud", "to oak", "to poppy", "to friend", "back"]
    tablet.app.back()
    assert not tablet.family.group.spots and "in-hand" not in classes(tablet, "duck")
    for place, result in ("cloud", "on-cloud"), ("friend", "whirl"), ("pond", "swimming"):
        tablet.taps("resident-duck", f"to {place}").wait(WALK_MS)
        assert result in classes(tablet, "duck")


def test_by_ear_each_thing_is_named_before_it_acts():
    tablet = home_of("duck", foods=("worm",), aids=Aids(self_voicing=True))
    tablet.said.clear()
    for action in "resident-duck", "to pond", "food-worm", "resident-duck":
        finger(tablet, action)
        finger(tablet, action)
        tablet.wait(5000)
    assert tablet.said == ["Duck", "Where to now?", "Pond", "Worm", "Who would like some?", "Duck"]
    assert {"pond", "munch"} <= set(tablet.sounds) and "swimming" in classes(tablet, "duck")


def test_at_bedtime_a_guest_still_comes_and_then_all_sleep_until_the_morning():
    tablet = home_of("frog", foods=FOODS, invitations=1)
    tablet.change(lambda family: family._replace(bedtime=Bedtime(asleep=True)))
    tablet.go_home().tap(tablet.offered("invite")[0])
    tablet.wait(20_000)
    tablet.tap("plain resident-frog")
    assert tablet.sounds[-1] == "nap" and len(rects(tablet)) == 2 and not tablet.live()
    assert tablet.offered("") == ["go gate"] and "sun" not in tablet.pictures()
    tablet.wait(24 * 3_600_000)
    assert "resident-frog" in tablet.offered("") and tablet.live() == DOORS


@pytest.mark.parametrize("animal", EVERYBODY)
def test_a_sleepers_lids_lie_on_its_eyes(animal):
    drawing = "".join((ART / f"{part.picture}.svg").read_text() for part in layers(animal))
    left, down, right = map(float, re.search(r"M(\S+) (\S+)v1.8M(\S+) ", drawing).groups())
    assert EYES[animal][:3] == (left, right, round(down + 0.9)) and EYES[animal].fur in drawing


# What is stored


@pytest.mark.parametrize("spot", [[1], [1, 1001], [-1, 0], [0.5, 0.5], "x", None])
def test_a_damaged_spot_is_refused(spot):
    data = json.loads(json.dumps(write_family(home_of("duck").family)))
    data["groups"][0]["spots"] = {"duck": [0, 1000], "gone": spot}
    assert read_family(data, GAMES).group.spots == {"duck": (0, 1000)}
    data["groups"][0]["spots"] = {"duck": spot}
    with pytest.raises(Refused, match="duck"):
        read_family(data, GAMES)


def test_an_added_export_brings_the_garden_forward_and_no_win_brings_two_guests():
    def edit(store, change):
        store.change(lambda family: family.with_group(change(family.group)))

    here, there = launch(Disk()), launch(Disk(), NOW + 1000, tag="b")
    finish(here, options=SURE_WIN)
    there.import_(early := read(here.export().encode()), replace=True)
    edit(there, lambda group: group.with_guest("duck").with_spots({"duck": (800, 880)}))
    finish(there, "badger")
    here.import_(late := read(there.export().encode()))
    group = here.family.group
    assert (group.residents, group.spots, group.invitations) == (("duck",), {"duck": (800, 880)}, 1)
    assert group.foods == there.family.group.foods != ()
    edit(here, lambda group: group.with_guest("cow").with_spots({"duck": (1, 2)}))
    group = here.family.group
    for file in early, late:
        here.import_(file)
        assert here.family.group == group
