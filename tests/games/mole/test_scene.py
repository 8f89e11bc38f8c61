"""Mole's table, as children meet it: the fence, asking, molehills, losing and waiting."""

import re
from itertools import combinations
from random import Random

import pytest

from badger_and_mole.app import routes
from badger_and_mole.app.host import Device
from badger_and_mole.core.match import Match
from badger_and_mole.core.seats import Aids
from badger_and_mole.family.saved_game import SavedGame
from badger_and_mole.games.mole import GAME, events, rules
from badger_and_mole.games.mole.board import DEFAULT
from badger_and_mole.games.mole.scene import SCENE, layout
from badger_and_mole.games.mole.scene.plan import plan
from badger_and_mole.ui.geometry import Rect
from badger_and_mole.ui.scene import Stage
from badger_and_mole.ui.seats import Seat, head
from tests.app.tablet import SIZES, Tablet, rect_of
from tools.bench import pace

EVERY_SIZE = [*SIZES, (800, 360), (568, 320), (320, 568)]


def match_where(wanted, seats=2, **options):
    """The first random game that comes to such a meadow, stopped there."""
    for seed in range(2000):
        match, luck = Match(GAME, {"tiles": 28} | options, ["child"] * seats, seed), Random(seed)
        while not wanted(match) and match.legal:
            match.play(match.draw() if match.view().phase == "roll" else luck.choice(match.legal))
        if wanted(match):
            return match
    raise AssertionError("it never happened")


def seated(match):
    tablet = Tablet()
    people = [f"child-{seat}" for seat in range(len(match.seats))]
    saved = tablet.store.begin(SavedGame(match, people))
    tablet.app.show(routes.table(tablet.app.context, saved))
    return tablet


def moments(tablet, seed=1):
    """Every picture to the end of the game. Each choice is left long enough for what is behind."""
    luck = Random(seed)
    while tablet.screen == "table":
        yield tablet
        for _beat in range(3):
            if tablet.screen == "table" and tablet.alarm is not None:
                tablet.ring()
                if tablet.screen == "table":
                    yield tablet
        if tablet.screen == "table" and tablet.live():
            tablet.tap(luck.choice(tablet.live()))


def shown_box(piece):
    """Its box once it has been scaled."""
    box, scale = rect_of(piece), re.search(r"scale\((.*?)\)", piece.get("style"))
    return box.square(float(scale[1])) if scale else box


def targets(tablet):
    return [rect_of(node) for node in tablet.nodes() if node.get("data-play")]


def hint_twice(tablet):
    for _request in range(2):
        tablet.tap("hint")
        tablet.wait(1)


def requests(match):
    meadow = match.view()
    stuck = meadow.phase == "hop" and not rules.landings(meadow, meadow.seat, meadow.roll)
    return match.legal if stuck else ()


def next_roll_is_unusable(match):
    meadow = match.view()
    if meadow.phase != "roll" or not rules.can_hop(meadow):
        return False
    return not rules.hops(meadow._replace(roll=int(match.draw().split()[1])))


def molehills(tablet):
    mole = rect_of(tablet.piece("mascot")).square(0.5)
    hills = (node for node in tablet.page.nodes if node.key.startswith("molehill"))
    return [
        "mole" if rect_of(hill).square(0.5).overlaps(mole) else tablet.pictures(hill)[0]
        for hill in hills
    ]


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_lone_request_takes_one_tap_and_the_owner_still_answers(seats, answer):
    tablet = seated(match_where(lambda match: len(requests(match)) == 1, seats))
    (request,), before = tablet.settle(), tablet.match.view().figures
    tablet.tap(request)
    tablet.wait(600_000)
    assert tablet.live() == ["yes", "no"] and tablet.match.prompt.seat == int(request.split()[1])
    tablet.tap(answer)
    assert (tablet.match.view().figures != before) == (answer == "yes")


def test_among_many_requests_a_friend_is_picked_first_and_each_can_be_reached():
    def tangled(match):
        return len(requests(match)) > 4 and len({move.split()[1] for move in match.legal}) > 1

    tablet = seated(match_where(tangled, seats=4))
    reached = set(tablet.settle())
    for friend in [action for action in tablet.live() if action.startswith("figure")]:
        tablet.tap(friend)
        reached.update(tablet.live())
    assert {action for action in reached if action.startswith("hop")} == set(tablet.match.legal)


@pytest.mark.parametrize("waiting", [1, 4, 5, 8, 9, 27])
def test_every_animal_comes_to_the_fence_as_a_labelled_button(waiting):
    def inviting(match):
        return match.view().phase == "invite" and len(match.view().waiting) == waiting

    tablet, reached = seated(match_where(inviting)), set()
    for _page in range(7):
        buttons = [node for node in tablet.nodes() if node.get("data-play")]
        # Keys and switches go by these.
        assert all(b.tag == "button" and b.get("aria-label") for b in buttons)
        animals = [action for action in tablet.live() if action.startswith("invite")]
        assert len(animals) == min(waiting, 4)
        for action in animals:
            animal = tablet.piece(action.replace("invite ", "guest-"))
            assert rect_of(tablet.piece(action)).overlaps(Rect.around(rect_of(animal).centre, 1))
        reached.update(animals)
        tablet.taps(*(action for action in tablet.live() if action.startswith("more")))
    assert reached == set(tablet.match.legal)


def test_the_chosen_animal_is_one_piece_from_the_fence_to_its_space():
    tablet = seated(match_where(lambda match: match.view().phase == "invite"))
    space = rect_of(tablet.piece("vacancy"))
    assert rect_of(tablet.piece("guest-frog")).centre != pytest.approx(
        space.centre, abs=space.side / 5
    )
    before = [node.key for node in tablet.page.nodes if node.key.startswith("guest")]
    tablet.tap("invite frog")
    # An element that is moved in the page loses its transition.
    assert [node.key for node in tablet.page.nodes if node.key.startswith("guest")] == before
    assert rect_of(tablet.piece("guest-frog")).centre == pytest.approx(
        space.centre, abs=space.side / 5
    )
    assert tablet.live() == ["roll"]


@pytest.mark.parametrize(
    ("options", "shown"), [("", 0), ("&molehills=3", 3), ("&molehills=2&gentle=true", 0)]
)
def test_the_molehills_in_play_are_shown(options, shown):
    assert molehills(Tablet(f"game=mole&seed=7{options}")) == ["molehill-full"] * shown


def test_mole_pops_out_of_one_molehill_which_is_then_spent():
    tablet = seated(match_where(next_roll_is_unusable, molehills=2))
    seat, seen = tablet.match.view().seat, []
    tablet.tap("roll")
    while not tablet.live():
        seen.append(molehills(tablet))
        tablet.ring()
    assert seen[0] == ["molehill-full"] * 2 and seen[-1] == ["molehill-full", "mole"]
    assert molehills(tablet) == ["molehill-full", "molehill-spent"]
    assert tablet.live() == ["roll"] and tablet.match.view().seat != seat


def test_mole_pops_out_at_no_other_time():
    for tablet in moments(Tablet("game=mole&seed=7&tiles=10&molehills=3")):
        assert ("mole" in molehills(tablet)) == (tablet.said[-1] == "Mole to the rescue!")


def test_a_loss_on_the_first_roll_is_told_truly():
    tablet = Tablet("game=mole&seed=197622625120375").taps("roll")
    tablet.wait(60_000)
    assert tablet.screen == "end"
    assert {"Nobody can hop with this number.", "It was only bad luck!"} <= set(tablet.said)
    assert not any(
        word in line for line in tablet.said for word in ("full", "many", "party", "well")
    )


def test_a_loss_with_molehills_left_says_that_no_number_would_do():
    def hemmed_in(match):
        return match.view().phase == "roll" and not rules.can_hop(match.view())

    tablet = seated(match_where(hemmed_in, molehills=3)).taps("roll")
    tablet.wait(60_000)
    assert "Nobody can hop any more." in tablet.said
    assert "Mole to the rescue!" not in tablet.said


def test_a_retry_marks_the_hop_that_was_tried_and_if_won_gets_a_winners_lines():
    lost = match_where(lambda match: next_roll_is_unusable(match) and match.view().guests[24:])
    for attempt in range(30):
        tablet = seated(lost.rewound(len(lost.moves))).taps("roll")
        tablet.wait(60_000)
        tablet.seeds = attempt
        tablet.taps("retry").calm_down()
        tried = lost.moves[len(tablet.match.moves)]
        cloud = Rect.around(rect_of(tablet.piece("tried")).at(0.5, 0.9), 1)
        assert tried.startswith("hop") and rect_of(tablet.piece(tried)).overlaps(cloud)
        assert "tried last time" in tablet.piece(tried).get("aria-label")
        assert not tablet.taps(tablet.live()[0]).piece("tried")
        tablet.said.clear()
        tablet.play_to_the_end(Random(attempt))
        if tablet.match.prompt.winners:
            break
    tablet.wait(60_000)
    assert "Hooray! You did it together!" in tablet.said
    assert not any(word in line for line in tablet.said for word in ("Good try", "more room"))


@pytest.mark.parametrize("size", EVERY_SIZE)
@pytest.mark.parametrize("wishes", ["false", "true"])
def test_a_hints_bubble_covers_no_live_target_no_space_and_not_the_gate(size, wishes):
    tablet, bubbles = (
        Tablet(f"game=mole&seed=3&tiles=14&wishes={wishes}&pace=instant", device=Device(*size)),
        0,
    )
    spaces = layout.spaces(plan(Rect(0, 0, *size)).frame, DEFAULT)
    while len(tablet.match.view().guests) < 4:
        if tablet.settle() != ["roll"]:
            hint_twice(tablet)
            bubble, bubbles = rect_of(tablet.piece("bubble")).inset(0.1), bubbles + 1
            assert not any(
                map(bubble.overlaps, [*targets(tablet), *spaces, rect_of(tablet.piece("count"))])
            )
        tablet.tap(tablet.live()[0])
    assert bubbles >= 6


@pytest.mark.parametrize("size", EVERY_SIZE)
@pytest.mark.parametrize(("seats", "flat"), [(2, False), (2, True), (3, True), (4, False)])
def test_targets_fit_a_finger_and_nothing_lies_on_them_or_on_the_meadow(size, seats, flat):
    match = match_where(lambda match: requests(match), seats, molehills=3, wishes=flat)
    frame, sitting = (
        plan(Rect(0, 0, *size)).frame,
        tuple(Seat(n, "child") for n in range(seats)),
    )
    spaces, meadow = layout.spaces(frame, DEFAULT), match.view()
    views = [
        meadow._replace(phase=phase, seat=seat, wish=((seat + 1) % seats, 0))
        for phase in ("roll", "hop", "answer", "invite")
        for seat in range(seats)
    ]
    for view in views:
        moves = ("roll",) if view.phase == "roll" else rules.prompt(view).moves
        picture = SCENE.table.draw(
            Stage(view, frame, sitting, SCENE.table.active(view), flat, moves)
        )
        live = [target.rect for target in picture.targets]
        assert all(box.side >= 44 for box in live)
        around = [frame.caption, *frame.buttons, *frame.corners]
        luck = ("mascot", "molehill")
        around += (rect_of(node) for node in picture.pieces if node.key.startswith(luck))
        boxes = [box.inset(0.1) for box in {*live, *spaces, *around}]
        assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


def test_the_active_childs_face_is_drawn_twice_at_most_but_for_a_lessons_ghost():
    asked = False
    for tablet in moments(seated(match_where(lambda match: requests(match), seats=3, tiles=9))):
        if tablet.live() and tablet.live() != ["roll"]:
            hint_twice(tablet)
        real = (node for node in tablet.page.nodes if not node.key.startswith("acted"))
        pictures = [picture for node in real for picture in tablet.pictures(node)]
        active = int(tablet.piece("targets").get("class")[-1])
        assert pictures.count(head(tablet.app.context.seats(tablet.saved)[active])) == 2
        asked |= "yes" in tablet.live()
    assert asked


def test_a_figure_can_be_dragged_to_each_of_its_landings():
    tablet = seated(match_where(lambda match: match.view().phase == "hop" and not requests(match)))
    assert tablet.values("data-drag") == ["figure-0"] * len(tablet.match.legal)
    assert tablet.values("data-piece") == ["figure-0"]


def test_a_walk_goes_on_into_a_computers_pause_unless_somebody_plays_by_ear():
    meadow = match_where(lambda match: match.view().phase == "invite").view()
    after, (invited,) = rules.apply(meadow, "invite frog")
    assert isinstance(invited, events.Invited)

    def ms(*seats):
        return sum(beat.ms for beat in SCENE.table.beats(invited, meadow, after, seats))

    child, fox = Seat(0, "child"), Seat(1, "fox")
    by_ear = child._replace(aids=Aids(self_voicing=True))
    assert ms(child, fox) < ms(by_ear, fox) == ms(child, Seat(1, "child"))


@pytest.mark.parametrize("players", [("little", "big"), ("little", "fox")])
def test_a_turn_has_little_time_with_nothing_to_tap(players):
    _first, second = pace.measure(pace.Evening("mole", players), families=3)
    assert pace.waiting_a_turn(second) < 1.5
