"""The meadow is alive: faces feel, Mole takes part, and animals and plants answer a poke."""

import pytest

from badger_and_mole.app.host import Device
from badger_and_mole.games.mole.board import DEFAULT
from badger_and_mole.games.mole.scene import fence, layout
from badger_and_mole.games.mole.scene.cast import CAST
from badger_and_mole.games.mole.scene.plan import plan
from badger_and_mole.games.mole.scene.seasons import SUMMER
from badger_and_mole.ui.geometry import Rect
from tests.app.tablet import SIZES, Tablet
from tests.games.mole.test_ending import looks
from tests.games.mole.test_scene import (
    EVERY_SIZE,
    match_where,
    moments,
    next_roll_is_unusable,
    requests,
    seated,
    shown_box,
)


def inviting():
    return seated(match_where(lambda match: match.view().phase == "invite")).calm_down()


def moods(tablet):
    figures = (tablet.piece(f"figure-{seat}") for seat in range(len(tablet.match.seats)))
    return [look[5:] for figure in figures for look in looks(figure) if look.startswith("mood-")]


def test_all_are_glad_of_the_guest():
    tablet = inviting()
    assert moods(tablet) == ["calm", "calm"]
    tablet.tap("invite frog")
    assert moods(tablet) == ["glad", "glad"]
    assert "mole-greeting" in looks(tablet.piece("mascot"))
    assert {"arriving", "gait-hops"} <= set(looks(tablet.piece("guest-frog")))
    assert tablet.sounds[-1] == CAST["frog"].call


def test_only_the_stuck_figure_says_oops():
    tablet = seated(match_where(next_roll_is_unusable, molehills=1))
    seat = tablet.match.view().seat
    tablet.tap("roll")
    while tablet.said[-1] != "No room to land!":
        tablet.ring()
    assert [mood == "oops" for mood in moods(tablet)] == [seat == 0, seat == 1]


@pytest.mark.parametrize(("answer", "mood"), [("yes", "glad"), ("no", "calm")])
def test_nobody_frowns_at_an_answer(answer, mood):
    tablet = seated(match_where(lambda match: len(requests(match)) == 1))
    tablet.tap(tablet.settle()[0])
    tablet.settle()
    assert moods(tablet.taps(answer)) == [mood, mood]


def test_the_faces_follow_the_die_the_hopper_and_the_guest():
    tablet = Tablet("game=mole&seed=7")
    tablet.settle()

    def watching(key):
        focus = tablet.app.screen._view.picture().focus
        return focus.overlaps(Rect.around(shown_box(tablet.piece(key)).centre, 1))

    tablet.tap("roll")
    assert watching("die")
    tablet.tap(tablet.settle()[0])
    assert watching("figure-0")
    tablet.settle()
    tablet.tap("invite frog")
    assert watching("guest-frog")


def test_there_is_one_mole_on_the_table_also_while_he_rescues():
    tablet = seated(match_where(next_roll_is_unusable, molehills=3))
    for _moment in moments(tablet):
        pieces = (node for node in tablet.page.nodes if node.key != "bubble")
        pictures = [picture for node in pieces for picture in tablet.pictures(node)]
        assert pictures.count("mole-head") + pictures.count("mole") == 1
        assert tablet.piece("mascot").get("data-poke") == "playful mascot"
    assert "Mole to the rescue!" in tablet.said


@pytest.mark.parametrize("seats", ["child,child", "child,fox"])
def test_a_guest_faces_the_way_that_it_walks(seats):
    tablet, was, ways = Tablet(f"game=mole&seed=11&tiles=20&gentle=true&seats={seats}"), {}, set()
    while tablet.screen == "table":
        live = tablet.live()
        tablet.tap("more 4" if "more 4" in live else live[0]) if live else tablet.ring()
        for node in tablet.page.nodes:
            if node.key.startswith("guest-"):
                x = shown_box(node).centre[0]
                if "newest" in looks(node) and abs(x - was.get(node.key, x)) > 1:
                    ways.add((x > was[node.key], "faces-right" in looks(node)))
                was[node.key] = x
    assert ways == {(True, True), (False, False)}


@pytest.mark.parametrize("key", ["guest-mole", "guest-frog", "guest-peacock", "figure-0"])
def test_a_poke_is_answered_while_the_die_tumbles_and_makes_no_move(key):
    tablet = Tablet("game=mole&seed=7&tiles=28")
    tablet.settle()
    tablet.tap("roll")
    moves, said = list(tablet.match.moves), list(tablet.said)
    tablet.tap(f"playful {key}")
    assert tablet.sounds[-1] == (CAST[key[6:]].call if key.startswith("guest") else "giggle")
    assert tablet.piece(key).get("data-poked")
    assert (tablet.match.moves, tablet.said) == (moves, said)


def test_a_surprise_hides_in_a_bush_until_it_comes():
    tablet = Tablet("game=mole&seed=7&surprise=true")
    for _moment in moments(tablet):
        meadow = tablet.app.screen._view.stage().view
        for name in meadow.waiting:
            assert tablet.pictures(tablet.piece(f"guest-{name}")) == ["hiding-place"]
        for _space, name in meadow.guests[1:]:
            assert "hiding-place" not in tablet.pictures(tablet.piece(f"guest-{name}"))


@pytest.mark.parametrize("size", SIZES)
def test_the_crowd_is_large_enough_to_know_and_clear_of_the_front(size):
    frame = plan(Rect(0, 0, *size)).frame
    crowd, (front, wicket) = fence.crowd(frame, False, 2), fence.places(frame, False)
    assert len(crowd) >= (4 if size == (390, 844) else 6)  # a phone keeps room for the die
    assert min(box.side for box in crowd) >= fence.SMALLEST
    assert not any(box.overlaps(place) for box in crowd for place in (*front, wicket))


@pytest.mark.parametrize("size", EVERY_SIZE)
def test_there_is_always_a_garden_to_poke_and_it_keeps_off_the_meadow(size):
    tablet = Tablet("game=mole&seed=7&molehills=2", device=Device(*size))
    tablet.settle()
    frame, moves = plan(Rect(0, 0, *size)).frame, list(tablet.match.moves)
    clear = (*layout.spaces(frame, DEFAULT), *frame.buttons)
    names = set()
    for touch in {t for t in tablet.values("data-poke") if t.startswith("playful scenery")}:
        name, (x, y, side) = touch.split()[2], map(float, touch.split()[3:])
        assert not any(map(Rect(x, y, side, side).inset(1).overlaps, clear)), name
        tablet.tap(touch)
        assert tablet.sounds[-1] in ("flower", "tree", "pond", "sun")
        names.add(name)
    assert tablet.match.moves == moves
    assert {"sun", "cloud"} <= names
    assert min(size) < 600 or (names & set(SUMMER.trees) and names & set(SUMMER.verge))
