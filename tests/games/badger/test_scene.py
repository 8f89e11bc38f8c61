"""Badger's table: one thing leads at a time, and what it shows is true."""

from itertools import combinations
from random import Random

import pytest

from badger_and_mole.app.host import Device
from badger_and_mole.games.badger.board import FOODS, SETS
from badger_and_mole.games.badger.maps import MAPS
from badger_and_mole.games.badger.scene import SCENE, baskets, glades, hiding, layout
from badger_and_mole.games.badger.words import HIDING_PLACES, under
from badger_and_mole.ui.geometry import Rect
from tests.app.tablet import SIZES, Tablet, rect_of, returning
from tools.bench import pace

LITTLE = "game=badger&seats=child,child&seed=3&set=little"
PICNIC = "game=badger&seed=3&set=picnic&orders=true&short_turns=true&opening=six"


def kinds(tablet):
    return [move.split()[1] for move in tablet.match.moves if move.startswith("card")]


def pages(tablet, seed=1):
    """Stops at every page of a game whose players wait for each beat, and often find the food."""
    luck = Random(seed)
    while tablet.screen == "table":
        yield
        if not tablet.app.screen._runner.waiting:
            tablet.ring()
            continue
        wanted, live = tablet.match.view().wanted, tablet.live()
        right = [f"flip {n}" for n, kind in enumerate(tablet.match._state.cards) if kind in wanted]
        right = [move for move in right if move in live]
        tablet.tap(luck.choice(right if right and luck.random() < 0.6 else live))


def when(link, wanted):
    tablet = Tablet(link)
    next(True for _ in pages(tablet) if wanted(tablet))
    return tablet


def offers(verb):
    return lambda tablet: any(action.startswith(verb) for action in tablet.live())


def looks(node):
    return (node.get("class") or "").split()


def lit(tablet, look):
    return {node.key for node in tablet.page.nodes if look in looks(node)}


def waiting(tablet):
    return tablet.app.screen._runner.waiting


@pytest.mark.parametrize("link", [LITTLE, PICNIC])
def test_the_cloths_in_reach_lead_a_walk_and_the_hiding_places_lead_a_search(link):
    tablet, seen = Tablet(link), set()
    for _ in filter(lambda _: waiting(tablet), pages(tablet)):
        forest = tablet.match.view()
        if offers("walk")(tablet):
            ends = {int(move.split()[1]) for move in tablet.live() if move.startswith("walk")}
            ends |= {forest.figures[forest.seat]} if "try" in tablet.live() else set()
            assert lit(tablet, "live") == {f"glade-{n}" for n in ends} and not lit(tablet, "lit")
            seen.add("walk")
        elif offers("flip")(tablet):
            assert lit(tablet, "lit") == {"glows"} and lit(tablet, "drawn") == {"veil"}
            assert lit(tablet, "laid") == {f"glade-{forest.figures[forest.seat]}"}
            assert tablet.pictures(tablet.piece("die")) == ["thought", *forest.wanted]
            seen.add("flip")
    assert len(seen) == 2


def test_a_search_begins_without_redrawing_the_other_cloths_or_the_hiding_places():
    tablet = when("game=badger&seed=3", lambda t: offers("roll")(t) or offers("stop")(t))
    before = {node.key: node for node in tablet.calm_down().page.nodes}
    tablet.taps("try").settle()
    changed = [node.key for node in tablet.page.nodes if node != before.get(node.key)]
    assert len([key for key in changed if key.startswith(("glade", "card"))]) == 1


def test_staying_to_try_and_rolling_are_one_tap():
    tablet = when(LITTLE, offers("walk"))
    tablet.tap("try")
    assert all(action.startswith("flip") for action in tablet.settle())


def test_a_hiding_place_lifts_over_what_it_hid_and_goes_back():
    tablet = when(LITTLE, offers("flip"))
    food = tablet.match.view().food
    card = next(n for n, kind in enumerate(kinds(tablet)) if kind not in (food, "garbage"))
    tablet.tap(f"flip {card}")
    large, small = (rect_of(tablet.piece(key)) for key in ("close-up", f"card-{card}"))
    assert large.w > 1.5 * small.w and large.overlaps(small.square(0.1))
    assert tablet.pictures(tablet.piece("close-up")) == [kinds(tablet)[card], hiding.picture(card)]
    assert tablet.said[-2:] == [kinds(tablet)[card].capitalize(), under(card)]
    assert tablet.settle() and tablet.piece("close-up")
    assert not tablet.calm_down().piece("close-up")


@pytest.mark.parametrize("size", SIZES)
def test_no_figure_hides_a_food_at_the_picnic(size):
    stage = Tablet(PICNIC, device=Device(*size)).calm_down().app.screen._view.stage()
    cloths = zip(glades.rects(stage), stage.now.numbers, strict=True)
    plates = [plate for rect, count in cloths for plate in glades.plate_rects(rect, count)]
    for glade in range(len(stage.now.numbers)):
        figure = glades.figure_rect(stage, glade)
        body = figure.inset(figure.w * 0.22, figure.h * 0.06)
        assert max(body.shared(plate) / plate.w**2 for plate in plates) < 0.2


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("corners", [(0, 3), (0, 2), (0, 1, 3), (0, 1, 2, 3)])
def test_nothing_at_the_table_lies_on_anything_else(size, together, corners):
    boards = [(b, len(SETS[name].cards)) for name in MAPS for b in MAPS[name].values()]
    for board, cards in (*boards, (SETS["full"].board, len(HIDING_PLACES))):
        frame = layout.frame_for(Rect(0, 0, *size), board, cards)
        edge = layout.edge_for(frame, cards, corners, together)
        seats = [frame.corners[corner] for corner in corners]
        things = [*edge.places, *set(edge.baskets), *seats, *frame.buttons, *[edge.sky] * together]
        things += (*layout.glades(frame, board), layout.clearing(frame).choice)
        assert not any(a.inset(0.1).overlaps(b) for a, b in combinations(things, 2))
        assert len(edge.places) == cards and edge.places[0].side >= frame.unit - 0.01


@pytest.mark.parametrize("link", ["game=badger&seed=1", "game=badger&seed=1&orders=true"])
def test_a_cloth_has_a_plate_for_each_find_with_its_food_if_that_is_known(link):
    tablet = Tablet(link)
    forest = tablet.match.view()
    for glade, number in enumerate(forest.numbers):
        shown = tablet.pictures(tablet.piece(f"glade-{glade}"))
        assert shown.count("plate") == number
        assert [name for name in shown if name in FOODS] == [*(forest.orders or [()] * 25)[glade]]


def test_a_basket_shows_her_head_start_her_winnings_and_what_the_flies_have():
    link = "game=badger&seats=child,child,child&seed=4&head_start=4,0,2"
    tablet = when(link, lambda t: offers("nap")(t) and waiting(t))
    forest = tablet.match.view()
    for seat in range(3):
        shown = tablet.pictures(tablet.piece(f"basket-{seat}"))
        counts = [shown.count(name) for name in ("apple", "acorn", "fly")]
        assert counts == [(4, 0, 2)[seat], forest.points[seat], forest.lost[seat]]
        assert len(baskets.contents(forest, seat)) == 20


def test_at_the_picnic_her_winnings_are_the_foods_that_she_found():
    tablet = when(PICNIC, lambda t: t.match.view().points[0] > 3 and waiting(t))
    forest = tablet.match.view()
    shown = [name for name in tablet.pictures(tablet.piece("basket-0")) if name in FOODS]
    assert shown == [*forest.menus[0][forest.lost[0] :]]


def test_each_point_is_in_the_basket_or_on_its_way_as_it_is_counted():
    tablet, counted_behind = Tablet(LITTLE), False
    for _ in pages(tablet):
        beat = tablet.app.screen._runner.beat
        if beat and getattr(beat.pose, "counted", 0):
            seat = beat.pose.seat
            held = tablet.pictures(tablet.piece(f"basket-{seat}")).count("acorn")
            assert held + 1 == min(beat.view.points[seat], 11) and lit(tablet, "flying")
            counted_behind |= offers("walk")(tablet)
    assert counted_behind


def test_a_little_child_taps_a_cloth_and_then_a_hiding_place():
    tablet = returning("little", "little").taps("open badger", "play")
    assert {move.split()[0] for move in tablet.settle()} == {"try", "walk"}
    assert sum(move.startswith("show") for move in tablet.match.moves) == 6
    choices = tablet.live()
    tablet.tap(choices[-1])
    assert all(move.startswith("flip") for move in tablet.settle())
    assert tablet.taps("undo").settle() == choices
    verbs = {move.split()[0] for _ in pages(tablet) for move in tablet.live()}
    assert verbs <= {"try", "walk", "flip", "nap"}
    assert tablet.settle() == ["again"] and not tablet.offered("replay")


def test_a_bigger_child_keeps_the_printed_choices():
    tablet = returning("big", "big").taps("open badger", "play")
    verbs = {move.split()[0] for _ in pages(tablet) for move in tablet.live()}
    assert verbs >= {"start", "peek", "stop", "roll"}
    assert tablet.settle() and tablet.taps("replay").alarm  # and the replay runs by itself


@pytest.mark.parametrize(
    "link", [LITTLE, PICNIC, f"{PICNIC}&together=true&one_more=true", f"{LITTLE}&orders=true"]
)
def test_a_lessons_hand_taps_only_what_can_be_tapped_and_a_hint_covers_none_of_it(link):
    tablet, presses = Tablet(link), 0
    for _ in filter(lambda _: waiting(tablet) and tablet.app.screen._runner.moves, pages(tablet)):
        table = tablet.app.screen
        stage, targets = table._view.stage(), table._view.picture().targets
        for target in targets:  # as a hint narrows them
            for lesson in table._lessons((target.action,)):
                for act in (act for act in lesson.acts if act.press):
                    assert Rect.around(act.hand, 1).overlaps(target.rect), lesson.name
                    presses += 1
        thought = layout.clearing(stage.frame).thought.square(0.6)
        assert not any(thought.overlaps(target.rect) for target in targets if target.on_board)
    assert presses > 20


@pytest.mark.parametrize(
    ("size", "sets"),
    [
        ((1080, 810), ["little", "middle", "full"]),
        ((390, 844), ["little", "middle"]),
        ((844, 390), ["little", "middle"]),
    ],
)
def test_a_screen_is_offered_the_forests_that_fit_it(size, sets):
    forests = ({"set": name} for name in ("little", "middle", "full"))
    fitting = [
        options["set"] for options in forests if SCENE.table.fits(options, Rect(0, 0, *size))
    ]
    assert fitting == sets


@pytest.mark.parametrize("name", ["little", "picnic"])
def test_the_smallest_phone_has_room_for_a_finger_in_the_small_forests(name):
    tablet = Tablet(f"game=badger&seed=1&set={name}&target=2", device=Device(568, 320))
    for _ in pages(tablet):
        placed = (node for node in tablet.nodes() if node.tag == "button" and node.get("style"))
        assert min(rect_of(node).side for node in placed) >= 43.99


@pytest.mark.parametrize("other", ["little", "chick", "owl"])
def test_a_little_table_has_little_waiting_on_a_simulated_clock(other):
    first, second = pace.measure(pace.Evening("badger", ("little", other)), families=2)
    assert pace.waiting_a_turn(first + second) <= 2.5 or other != "little"
    assert pace.friends_turn(first + second) <= 4
