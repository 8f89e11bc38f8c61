"""Sitting down, and the game that follows from who sits."""

import json
import re
from importlib import import_module
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from badger_and_mole.app.host import Device
from badger_and_mole.family.formats.family import write_family
from badger_and_mole.family.model import FACES, Family, Group
from badger_and_mole.games.catalogue import scenes
from tests import acorns
from tests.app.tablet import SIZES, Tablet, known, rect_of, returning
from tests.family.support import Disk


def faces(tablet):
    return {name for name in tablet.pictures() if name.startswith("head-")}


def listed(tablet):
    """The children on the adults' pages."""
    entries = tablet.as_adult("children").offered("open child ")
    return [tablet.piece(key).children[1].children[0].children[0] for key in entries]


def with_a_move(tablet):
    tablet.play_until(lambda tablet: tablet.saved.played, Random(1))
    return tablet


def a_class(size=30, **host):
    tablet = Tablet(**host).as_adult("groups", "class")
    tablet.enter("names", "\n".join(f"Kid{number}" for number in range(size)))
    tablet.tap("preview")
    tablet.enter("size", str(size))
    return tablet.taps("add", "go home")


@pytest.mark.parametrize("game", scenes())
def test_two_children_reach_a_table_in_six_taps_and_on_a_later_evening_in_two(game):
    tablet = Tablet().taps(f"open {game}", "seat child-4", "level big", "seat child-2")
    assert faces(tablet) >= {"head-2"} and "head-4" not in faces(tablet)
    tablet.taps("level little 5", "play")
    seats = tablet.app.context.seats(tablet.saved)
    assert [(seat.face, seat.level) for seat in seats] == [(2, "little"), (4, "big")]
    later = with_a_move(tablet).go_home().relaunch().go_home().taps(f"open {game}")
    assert later.live() == ["play"] and faces(later) == {"head-2", "head-4"}
    assert later.taps("play").saved.people == ["child-2", "child-4"]


def test_a_first_launch_offers_six_faces_and_nothing_for_adults():
    tablet = Tablet().taps("open mole")
    assert len(tablet.live()) == 6 and sorted(tablet.offered("")) == ["go home", "more"]
    assert tablet.storage.texts == {}


def test_the_rules_the_box_and_the_flat_tablet_are_behind_the_gate():
    tablet = returning().taps("open badger")
    verbs = {key.split()[0] for key in tablet.offered("") if key != "go home"}
    assert verbs == {"seat", "leave", "more"}
    assert tablet.as_adult("about").offered("read rules") and tablet.taps("open games")
    assert tablet.offered("open box") and tablet.taps("open settings").field("flat")


def test_every_free_face_comes_round_six_at_a_time():
    tablet, seen = Tablet().taps("open mole"), []
    for _page in range(6):
        seen += tablet.taps("more").live()
        assert len(tablet.live()) <= 6
    assert len(seen) == len(set(seen)) == FACES


def test_a_tap_on_a_seated_child_greets_her_and_only_her_step_unseats_her():
    tablet, drawn = returning().taps("open mole"), []
    for _tap in range(3):
        drawn.append(tablet.piece("child child-0"))
        assert tablet.taps("seat child-0").live() == ["play"] and "Hello!" in tablet.said[-2:]
    assert len(set(drawn)) == 3 and tablet.family.group.lineup == ("child-0", "child-1")
    tablet.wait(2000)
    assert tablet.piece("child child-0") == drawn[0]
    assert "seat child-0" in tablet.taps("leave 0").live() and "play" not in tablet.live()
    assert tablet.taps("seat child-0").live() == ["play"]


def test_a_full_bench_says_so():
    tablet = returning().taps("open mole", "seat child-2", "seat fox", "seat child-3")
    assert tablet.said[-1] == "The bench is full." and len(tablet.offered("leave")) == 4
    assert not tablet.offered("more")


def test_a_face_that_is_only_tried_is_never_a_child_of_the_family():
    tablet = Tablet().taps("open mole", "seat child-2", "level big", "leave 0")
    tablet.taps("more", "seat face-7", "level little", "leave 0")
    assert tablet.family._replace(origin="") == Family()
    tablet.taps("seat child-4", "level big", "more", "seat face-8", "level big 8", "play")
    assert listed(tablet) == [] and "Player" not in tablet.taps("open groups").text()
    later = with_a_move(tablet.go_home().relaunch().go_home().taps("open mole", "play"))
    assert listed(later) == ["Player 1", "Player 2"]
    assert [child.face for child in later.family.known] == [4, 8]


def test_a_child_who_backs_out_of_the_question_leaves_no_trace():
    tablet = Tablet().taps("open mole", "more", "seat face-7", "back")
    assert tablet.offered("leave") == [] and tablet.storage.texts == {}


def test_a_child_whom_an_adult_added_waits_on_the_grass_and_nobody_is_offered_her_face():
    tablet = Tablet().as_adult("children").taps("add", "go home", "open mole")
    [child] = tablet.family.known
    assert tablet.live() == [f"seat {child.id}"]
    assert f"head-{child.face}" not in faces(tablet.taps("more"))
    tablet.app.follow("game=mole&seats=child,child,child")
    assert len({seat.face for seat in tablet.app.context.seats(tablet.saved)}) == 3


def test_a_child_whom_an_adult_adds_does_not_get_the_face_of_a_newcomer_on_the_bench():
    tablet = Tablet().taps("open mole", "seat child-0", "level big")
    assert [child.face for child in tablet.as_adult("children").taps("add").family.known] == [1]


def test_set_up_styles_no_class_that_a_game_styles_too():
    """A game's sheet applies at its set-up."""

    def classes(*paths):
        return {c for path in paths for c in re.findall(r"\.([a-z][a-z-]+)", path.read_text())}

    css = Path(__file__).parents[2] / "static" / "css"
    own = classes(css / "screens" / "setup.css") - classes(*css.glob("*.css"))
    assert own and not own & classes(*css.glob("games/*.css"))


def test_an_earlier_releases_children_all_stay_and_only_its_unused_faces_are_hidden():
    family = Family().with_child(Family().children[3]._replace(level="big"))
    stored = write_family(family.with_group(family.group._replace(lineup=("child-1", "owl"))))
    for child in stored["children"]:
        del child["trying"]
    disk = Disk({"family": json.dumps(stored)})
    tablet = Tablet(storage=disk, audio={"name/child-5": b"her name"})
    assert [child.id for child in tablet.family.known] == ["child-1", "child-3", "child-5"]
    assert tablet.family.ids == Family().ids


@pytest.mark.parametrize("start", [Tablet, a_class, lambda: known().taps("open mole", "go home")])
@pytest.mark.parametrize("pick", [lambda live: live[0], lambda live: live[-1], Random(1).choice])
def test_data_play_alone_leads_to_a_table(start, pick):
    tablet = start()
    for _tap in range(11):
        if tablet.screen != "table":
            tablet.tap(pick(tablet.live()))
    assert tablet.screen == "table" and len(tablet.match.seats) == 2


@pytest.mark.parametrize("size", SIZES)
def test_a_class_of_thirty_sees_all_its_faces_at_once_and_each_keeps_its_spot(size):
    tablet = a_class(device=Device(*size)).taps("open mole", "more")
    spots = {n.control.key: rect_of(n) for n in tablet.nodes() if n.get("class") == "face"}
    assert len(spots) == len(faces(tablet) - {"head-10", "head-11", "head-22"}) == 30
    assert min(spot.side for spot in spots.values()) >= (96 if min(size) >= 810 else 44)
    last = list(spots)[-1]
    tablet.taps(last, "level big", "more")
    assert rect_of(tablet.piece(last.replace("seat", "face"))) == spots[last]
    assert len(tablet.taps(last).offered("leave")) == 1


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("size", SIZES)
def test_the_fullest_lawn_leaves_everybody_a_finger_of_room(size, language):
    tablet = returning(device=Device(*size))
    tablet.set(language=language)
    for tap in "open mole", "leave 0", "leave 0":
        rects = [rect_of(node) for node in tablet.taps(tap).nodes() if node.control]
        assert min(rect.side for rect in rects) >= (96 if min(size) >= 810 else 44)
        assert not any(a.inset(0.1).overlaps(b) for a, b in combinations(rects, 2))
        assert all(r.x >= 0 and r.x + r.w <= size[0] and r.y + r.h <= size[1] for r in rects)


def test_the_youngest_sits_first_and_others_sit_in_the_order_tapped():
    tablet = returning("big", "grown-up", "little", "big").taps("open mole")
    tablet.taps("seat child-3", "seat child-2", "seat owl", "play")
    assert tablet.saved.people == ["child-2", "child-0", "child-3", "child-1"]


@pytest.mark.parametrize(("level", "friend"), [("little", "chick"), ("big", "rabbit")])
def test_a_child_alone_is_offered_a_friend_of_her_strength(level, friend):
    tablet = Tablet().taps("open badger", "seat child-0", f"level {level}")
    assert f"seat {friend}" in tablet.live() and "friend" in tablet.said[-1]
    assert tablet.taps(f"seat {friend}", "play").match.seats == ["child", friend]


def test_robot_is_offered_only_where_there_is_no_other_friend():
    tablet = known(scenes=scenes() | {"acorns": acorns.SCENE})
    for game in ("badger", "mole", "acorns"):
        assert ("seat random" in tablet.taps(f"open {game}").offered("seat")) == (game == "acorns")
        tablet.tap("go home")
    assert Tablet("game=mole&seats=child,random").match.seats == ["child", "random"]


def test_a_teachers_group_is_offered_its_own_children_alone():
    tablet = known()
    owls = Group("owls", ("child-3", "child-4", "child-5"))
    tablet.change(lambda family: family.with_new_group(owls).with_playing("owls"))
    assert len(faces(tablet.taps("open mole"))) == 3 and tablet.offered("more") == []


@pytest.mark.parametrize(
    ("levels", "forest", "molehills", "helped"),
    [
        (("little", "little"), "picnic", 2, False),
        (("little", "grown-up"), "picnic", 2, True),
        (("big", "big"), "middle", 1, False),
        (("big", "grown-up"), "middle", 1, True),
        (("grown-up", "grown-up"), "full", 1, False),
    ],
)
def test_the_levels_pick_the_set_the_handicaps_and_the_molehills(levels, forest, molehills, helped):
    options = returning(*levels).taps("open badger", "play").match.options
    assert (options["set"], any(options["head_start"])) == (forest, helped)
    assert returning(*levels).taps("open mole", "play").match.options == {
        "molehills": molehills,
        "tiles": 20,
    }


def test_a_link_is_dealt_as_in_the_box_whoever_sits_there():
    tablet = returning("little")
    for game in scenes():
        tablet.app.follow(f"game={game}")
        assert tablet.match.options == {}


def test_a_small_phone_is_dealt_only_a_set_that_fits():
    tablet = returning(device=Device(568, 320)).taps("open badger")
    assert tablet.taps("play").match.options["set"] != "full"


@pytest.mark.parametrize("game", ["badger", "mole"])
def test_the_scenery_is_planted_while_the_children_sit_and_nothing_is_dealt(game):
    planting = import_module(f"badger_and_mole.games.{game}.scene.scenery").scenery
    tablet = returning().taps(f"open {game}")
    planting.cache_clear()
    stored = dict(tablet.storage.texts)
    tablet.wait(1000)
    assert (tablet.screen, tablet.seeds, tablet.storage.texts) == ("setup", 0, stored)
    assert planting.cache_info().misses == 1
    assert tablet.taps("play").screen == "table"
    assert planting.cache_info().misses == 1
