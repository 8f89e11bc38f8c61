"""What the table shows of ice, best friends and rain, and says to a child who cannot see."""

import re
from itertools import pairwise, product

import pytest

from badger_and_mole.app.host import Device
from badger_and_mole.core.game import conclude
from badger_and_mole.core.review import review
from badger_and_mole.games.mole import rules
from badger_and_mole.games.mole.best_friends import FRIEND_OF
from badger_and_mole.games.mole.scene import SCENE, corner, fence, layout, poses, rain
from badger_and_mole.ui.geometry import Rect
from badger_and_mole.ui.scene import Stage
from badger_and_mole.ui.seats import Seat
from tests.app.tablet import SIZES, Tablet, rect_of
from tests.games.mole.test_ideas import EVERY, meadow
from tests.games.mole.test_scene import match_where, moments, seated
from tests.games.mole.test_signs import hearts, space_of
from tools.bench.mole_ideas import child, played

ALL = "game=mole&tiles=12&wishes=true&ice=true&best_friends=true&rain=true"


def stage_of(tablet):
    return tablet.app.screen._view.stage()


def staged(state):
    frame = SCENE.table.frame(Rect(0, 0, *SIZES[0]), state)
    seats = tuple(Seat(n, "child") for n in range(state.setup.seats))
    return Stage(state, frame, seats, state.seat, moves=rules.prompt(state).moves)


def said_of(state, move):
    return next(t.said for t in SCENE.table.draw(staged(state)).targets if t.action == move)


def slides(match):
    now = match.view()
    own = rules.landings(now, now.seat, now.roll) if now.phase == "hop" else ()
    return [space for space in own if rules.slide(now, now.seat, space)[1:]]


def test_a_twin_stands_where_each_slide_will_end():
    match = match_where(lambda match: len(slides(match)) == 2, ice=True)
    tablet, offered = seated(match).calm_down(), slides(match)
    twins = {int(n.key[5:]): rect_of(n) for n in tablet.page.nodes if n.key.startswith("twin-")}
    assert list(twins) == offered and "wintry" in tablet.piece("meadow").get("class")
    seat = match.view().seat
    tablet.tap(f"hop {seat} {offered[0]}")
    rest = space_of(tablet, match.view().figures[seat])
    assert rest.overlaps(twins[offered[0]].square(0.1))
    tablet.calm_down()
    assert rest.overlaps(rect_of(tablet.piece(f"figure-{seat}")).square(0.1))
    assert "slide" in tablet.sounds


def test_whoever_is_longed_for_calls_back_while_there_is_room_beside_it():
    calls = 0
    for tablet in moments(Tablet("game=mole&seed=2&tiles=14&best_friends=true")):
        view = stage_of(tablet).view
        hopeful = [name for name in view.at_gate if view.next_door(name)]
        keys = [node.key for node in tablet.page.nodes]
        assert [key[5:] for key in keys if key.startswith("wish-")] == hopeful
        calling = {key[5:] for key in keys if key.startswith("call-")}
        assert calling == {FRIEND_OF[name] for name in hopeful}
        spaces = {space for name in hopeful for space in view.next_door(name)}
        assert tablet.pictures(tablet.piece("next-door")).count("wish") == len(spaces)
        calls += len(calling)
    assert calls


def test_a_caller_does_not_give_a_surprise_away():
    tablet = Tablet("game=mole&seed=2&best_friends=true&surprise=true").calm_down()
    assert tablet.pictures(tablet.piece("call-mole")) == ["wish"]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seats", ["child,child", "child,child,child"])
def test_the_shadow_lies_on_just_the_spaces_where_it_will_rain(size, seats):
    link, rounds = f"game=mole&seed=1&tiles=10&rain=true&seats={seats}", set()
    for tablet in moments(Tablet(f"{link}&pace=instant", device=Device(*size))):
        stage, shadow = stage_of(tablet), rect_of(tablet.piece("shadow"))
        for space, rect in enumerate(layout.spaces(stage.frame, stage.view.setup.board)):
            assert shadow.overlaps(rect.square(0.1)) == stage.view.is_shaded(space)
        assert not any(
            map(rect_of(tablet.piece("cloud-0")).square(0.8).overlaps, stage.frame.buttons)
        )
        rounds.add(stage.view.cloud)
    assert len(rounds) > 2


@pytest.mark.parametrize("extra", ["", "&gentle=true&surprise=true", "&seats=child,fox,child"])
def test_hearts_and_the_cloud_move_only_when_their_own_moment_is_shown(extra):
    earning, seen = (poses.Delighted, poses.Sliding, poses.Rainbow), set()
    for seed in range(3):
        tablet, shown = Tablet(f"{ALL}&seed={seed}{extra}"), []
        while tablet.screen == "table":
            stage, needed = stage_of(tablet), tablet.match.view().setup.wishes_needed
            shown.append(stage)
            if not isinstance(stage.pose, earning):
                assert hearts(tablet) == stage.view.granted % needed
            waits = tablet.app.screen._runner.waiting
            tablet.tap(tablet.live()[0]) if waits else tablet.ring()
        for before, after in pairwise(shown):
            assert (after.view.granted != before.view.granted) == isinstance(after.pose, earning)
            if after.view.showers != before.view.showers:
                assert isinstance(before.pose, poses.Raining | poses.Rainbow)
            seen.add(type(after.pose))
    assert {*earning, poses.Raining} <= seen


def test_each_idea_has_a_lesson_whose_hand_taps_a_hop_that_heeds_it():
    heeding = {
        "mole-ice": (meadow((15, 7), frozen={16}), {16}),
        "mole-friends": (meadow((15, 7), guests={17: "hedgehog"}, best_friends=True), {16}),
        "mole-rain": (meadow((15, 7), rain=True), {16, 23}),
    }
    for name, (state, ends) in heeding.items():
        stage = staged(state)
        (lesson,) = (each for each in SCENE.table.lessons(stage) if each.name in heeding)
        assert (lesson.name, set(lesson.done_by)) == (name, {f"hop 0 {end}" for end in ends})
        (press,) = (act.hand for act in lesson.acts if act.press)
        assert press == layout.spaces(stage.frame, state.setup.board)[16].centre


def test_a_hop_tells_a_child_who_cannot_see_what_it_leads_to():
    slid = "Slippery ice", "From here you slide on.", "Row", "3", "Space", "3"
    assert said_of(meadow((15, 7), frozen={16}), "hop 0 16")[4:] == slid
    rainy = meadow((15, 7), rain=True)
    assert said_of(rainy, "hop 0 8")[4:] == ("It is going to rain here.",)
    assert said_of(rainy, "hop 0 16")[4:] == ()
    fond = meadow((15, 7), guests={17: "hedgehog"}, best_friends=True)
    assert said_of(fond, "hop 0 16")[4:] == ("An animal wishes for this place.",)


def test_where_am_i_tells_the_rain_and_who_longs_for_whom():
    state = meadow((15, 22), guests={17: "hedgehog"}, best_friends=True, rain=True)
    told = SCENE.words.whereabouts(staged(state))
    assert "It is going to rain here. Row 1 Row 2." in told
    assert "Frog: I wish to live by my best friend! Hedgehog." in told
    assert not re.search(r"[.!]\.", told)


def test_the_table_is_the_same_after_the_page_was_closed():
    tablet = Tablet(f"{ALL}&seed=4&pace=instant")
    while tablet.match.view().showers < 3:
        tablet.tap(tablet.settle()[0])
    kept = "meadow", "shadow", "next-door", "wishes"
    before = [tablet.calm_down().piece(key) for key in kept]
    again = tablet.relaunch().taps("resume").calm_down()
    assert [again.piece(key) for key in kept] == before and all(before)


def test_a_review_sees_that_ignoring_the_ideas_cost_something():
    def cost(heeds):
        games = (played(EVERY | {"tiles": 24}, [child(heeds)] * 2, seed) for seed in range(4))
        turns = [turn for match in games for turn in conclude(review(match))]
        assert all(turn.loss > -0.05 for turn in turns)
        return sum(turn.loss for turn in turns) / len(turns)

    assert cost(heeds=0) > 1.5 * cost(heeds=1)


def test_a_hops_sign_says_whether_it_gets_wet_or_keeps_the_rainbow_in_reach():
    def forecasts(state):
        return {end: rain.forecast(state, (who, end)) for who, end in rules.hops(state)}

    assert forecasts(meadow((15, 7), rain=True)) == {8: "raindrop", 16: "stay-dry", 23: "stay-dry"}
    assert forecasts(meadow((7, 15), seat=1, rain=True)) == {8: "raindrop", 16: "", 23: ""}
    assert set(forecasts(meadow((30, 7), rain=True)).values()) == {""}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_die_covers_nobody_who_waits(size, seats):
    for options in "wishes=true", "wishes=false":
        link = f"game=mole&seed=1&tiles=28&{options}&seats={','.join(['child'] * seats)}"
        stage = stage_of(Tablet(f"{link}&pace=instant", device=Device(*size)).calm_down())
        crowd = fence.crowd(stage.frame, stage.view.setup.queue, seats)
        for flat, seat in product((False, True), range(seats)):
            die = corner.beside(stage._replace(flat=flat), seat)[0]
            assert not any(rect.square(0.7).overlaps(die) for rect in crowd)
