"""What every game's scene must do, through the real table."""

from itertools import combinations, pairwise
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from badger_and_mole.app import routes
from badger_and_mole.app.host import Device
from badger_and_mole.core.game import seen_by
from badger_and_mole.core.match import Match
from badger_and_mole.family.saved_game import SavedGame
from badger_and_mole.games.badger import events as forest_events
from badger_and_mole.games.badger.scene import layout as forest_layout
from badger_and_mole.games.catalogue import scenes
from badger_and_mole.games.mole import events as meadow_events
from badger_and_mole.games.mole.scene import layout as meadow_layout
from badger_and_mole.games.mole.scene import plan as meadow_plan
from badger_and_mole.games.mole.state import IDEAS
from badger_and_mole.ui.geometry import Rect
from badger_and_mole.ui.scene import Stage
from badger_and_mole.ui.seats import Seat
from tests.app.tablet import SIZES, Tablet, rect_of
from tests.games.boards import BOXES, FORESTS, MEADOWS
from tests.games.twins import UNSEEN, twin

ART = Path(__file__).parents[2] / "static" / "art"
DEALS = [
    "game=badger&seats=child,owl,child&seed=1&target=6",
    "game=badger&seats=child,child&seed=2&set=small&opening=six&second_try=true,false",
    "game=badger&seats=child,child,fox,child&seed=2&set=picnic&orders=true&target=3",
    "game=mole&seats=child,child,child,child&seed=11&tiles=28",
    "game=mole&seats=child,random,child&seed=4&tiles=28&surprise=true&gentle=true",
    f"game=badger&box={BOXES['badger-copse']}&seats=child,owl,child&seed=1&target=2",
    f"game=badger&box={BOXES['badger-wildwood']}&seats=child,fox&seed=2&target=3",
    "game=badger&seats=child,owl&seed=3&set=little&map=brook&together=true",
    f"game=mole&shape={MEADOWS['mole-patch'].shape}&seats=child,child,child,child&seed=1",
    f"game=mole&shape={MEADOWS['mole-pond'].shape}&seats=child,chick,child&seed=4&tiles=12"
    "&wishes=true",
    "game=mole&seats=child,rabbit&seed=5&tiles=12&ice=true&best_friends=true&rain=true",
]


def frames(tablet, seed=1):
    """Every page from here to the end of the game."""
    luck = Random(seed)
    while tablet.screen == "table":
        yield tablet.page
        tablet.tap(luck.choice(tablet.live())) if tablet.live() else tablet.ring()


@pytest.mark.parametrize("deal", DEALS)
@pytest.mark.parametrize("size", SIZES)
def test_targets_are_large_enough_on_the_screen_and_apart(deal, size):
    tablet = Tablet(f"{deal}&pace=instant", device=Device(*size))
    tablet.set(flat=size in SIZES[:3])
    least = 96 if min(size) >= 810 else 44
    for _page in frames(tablet):
        placed = [n for n in tablet.nodes() if n.tag == "button" and n.get("style")]
        boxes = [rect_of(node).inset(0.02) for node in placed]
        for box in boxes:
            assert box.side >= least - 0.05
            assert 0 <= box.x <= size[0] - box.w and 0 <= box.y <= size[1] - box.h
        assert not [(a, b) for a, b in combinations(boxes, 2) if a.overlaps(b)]


@pytest.mark.parametrize("name", [*MEADOWS, *FORESTS])
@pytest.mark.parametrize("size", SIZES)
def test_every_place_of_another_board_fits_a_finger_and_is_clear_of_the_rest(name, size):
    if name in MEADOWS:
        frame = meadow_plan.frame(Rect(0, 0, *size), rain=True)  # which leaves the least room
        boxes = meadow_layout.spaces(frame, MEADOWS[name])
    else:
        box = FORESTS[name]
        frame = forest_layout.frame_for(Rect(0, 0, *size), box.board, len(box.cards))
        boxes = forest_layout.glades(frame, FORESTS[name].board)
    assert min(box.side for box in boxes) >= 44
    assert not any(a.overlaps(b) for a, b in combinations([*boxes, *frame.buttons], 2))
    assert all(0 <= b.x <= size[0] - b.w + 0.01 and 0 <= b.y <= size[1] - b.h for b in boxes)


@pytest.mark.parametrize("deal", DEALS)
def test_what_is_live_is_what_is_legal(deal):
    tablet = Tablet(deal)
    for _page in frames(tablet):
        live, legal = set(tablet.live()), set(tablet.match.legal)
        if steps := {action for action in live if action.startswith(("figure", "more"))}:
            assert live - steps <= legal
        elif live and not live <= {"roll", "look", "hide"}:
            assert live == legal


@pytest.mark.parametrize("deal", DEALS)
def test_every_lesson_can_be_acted_whenever_it_is_offered(deal):
    tablet, acted = Tablet(f"{deal}&pace=instant"), set()
    for _page in frames(tablet):
        table = tablet.app.screen
        for lesson in table._lessons(table._runner.moves):
            assert sum(act.ms for act in lesson.acts) > 0, lesson.name
            acted.add(lesson.name)
    assert len(acted) >= 3


@pytest.mark.parametrize("deal", DEALS)
def test_every_picture_exists_and_no_key_is_used_twice(deal):
    tablet, pictures = Tablet(deal), set()
    for page in frames(tablet):
        pictures.update(tablet.pictures())
        assert len({node.key for node in page.nodes} - {""}) == len(page.nodes)
    noto = (ART / "noto.json").read_text()
    for name in pictures | set(tablet.pictures()):
        assert (ART / f"{name}.svg").exists() or f'"{name}":' in noto


def pages_of(match):
    """All that is drawn and said while two people play these moves, unless they look in secret."""
    tablet = Tablet()
    start = Match(match.game, match.options, match.seats, match.seed, match.moves)
    saved = tablet.store.begin(SavedGame(start, [""] * len(match.seats)))
    tablet.app.show(routes.table(tablet.app.context, saved))
    tablet.settle()
    return tablet.page, tablet.said, tablet.announced, tablet.sounds


@pytest.mark.parametrize("game", scenes())
@pytest.mark.parametrize("seed", range(12))
def test_rearranging_the_unseen_changes_nothing_that_is_drawn_or_said(game, seed):
    luck, match = Random(seed), Match(scenes()[game].game, {}, ["child"] * 3, seed)
    for _move in range(luck.randrange(49, 90) if game == "badger" else luck.randrange(4, 20)):
        if match.legal:
            match.play(luck.choice(match.legal))
    assert pages_of(twin(match, None, luck, UNSEEN[game])) == pages_of(match)


def telling(match, rigged):
    """Rigged, the die shows one food and its cards are always found, until they run out."""
    cards = [move.split()[1] for move in match.moves if move.startswith("card ")]
    sure = {"roll 1", *(f"flip {n}" for n, kind in enumerate(cards) if kind == "strawberry")}
    return [move for move in match.legal if rigged and cards and move in sure] or match.legal


@pytest.mark.parametrize(
    ("game", "kinds", "options"),
    [
        ("badger", forest_events.Event, {"set": "small", "second_try": [True, False]}),
        ("mole", meadow_events.Event, {"tiles": 28, "gentle": True}),
    ],
)
def test_every_event_has_a_picture_and_a_spoken_line(game, kinds, options):
    scene, shown = scenes()[game], set()
    seats = Seat(0, "child"), Seat(1, "owl")

    def picture(view, pose=None):
        frame = scene.table.frame(Rect(0, 0, *SIZES[0]), view)
        return scene.table.draw(Stage(view, frame, seats, scene.table.active(view), pose=pose))

    other = {
        "badger": {"opening": "six", "set": "full", "one_more": True, "magpie": True},
        "mole": {"gentle": False, "molehills": 1, "wishes": True},
    }
    for seed in range(8):
        extra = other[game] if seed % 2 else {}
        extra = extra | dict.fromkeys(IDEAS if game == "mole" and seed % 4 == 1 else (), True)
        match, luck = Match(scene.game, options | extra, ["child", "owl"], seed), Random(seed)
        while match.legal and len(match.moves) < 400:
            view = match.view()
            for event in seen_by(0, match.play(luck.choice(telling(match, seed % 4 == 1)))):
                before, beats = view, list(scene.table.beats(event, view, match.view(), seats))
                view = beats[-1].view if beats else view
                if type(event) is forest_events.TurnBegan:  # the table names and lights the seat
                    assert scene.table.active(match.view()) == event.seat
                elif type(event) is meadow_events.GroundLaid and event.ground in before.grounds:
                    assert not beats  # a ground is named once, and its other patch just appears
                elif type(event) is not forest_events.Peeked or event.seat:  # `Saw` shows this one
                    # A friend's walk is only heard as a hop, just after its name.
                    quiet = type(event) is forest_events.Walked and event.seat
                    assert any(beat.said or (quiet and beat.sound) for beat in beats), event
                    drawn = (b.rebus or picture(b.view, b.pose) != picture(before) for b in beats)
                    assert any(drawn), event
                shown.add(type(event))
    assert shown == set(get_args(kinds))


def test_cards_keep_their_order_round_the_board_when_the_tablet_turns():
    def turning(size):
        tablet = Tablet("game=badger&seed=1", device=Device(*size))
        cx, cy = Rect(0, 0, *size).centre
        spots = [rect_of(tablet.piece(f"card-{n}")).centre for n in range(23)]
        pairs = pairwise(spots)
        return {(x - cx) * (v - cy) > (y - cy) * (u - cx) for (x, y), (u, v) in pairs}

    assert all(turning(size) == {True} for size in SIZES)
