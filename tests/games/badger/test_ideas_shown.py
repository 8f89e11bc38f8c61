"""One more and the magpie at the table: what is shown, said and offered."""

from itertools import combinations

import pytest

from badger_and_mole.app.host import Device
from badger_and_mole.games.badger.scene import layout, magpie
from badger_and_mole.games.badger.scene.poses import Carrying, Spilling
from badger_and_mole.games.badger.words import NAME_OF, under
from badger_and_mole.ui.geometry import Rect
from tests.app.tablet import SIZES, Tablet, rect_of
from tests.games.badger.test_scene import LITTLE, PICNIC, kinds, lit, offers, pages, waiting, when

TEAM = f"{PICNIC}&together=true&basket=20"


def pose(tablet):
    beat = tablet.app.screen._runner.beat
    return beat and beat.pose


def asked(tablet):
    return waiting(tablet) and offers("keep")(tablet)


def swapping(tablet):
    return isinstance(pose(tablet), Carrying)


def carried(tablet, meanwhile=lambda: None):
    """The foods in her claws until the swap is over, and how long that took."""
    foods, began = [], tablet.clock
    while swapping(tablet):
        assert not tablet.live()
        meanwhile()
        foods += (name for name in tablet.pictures(tablet.piece("magpie")) if name in NAME_OF)
        tablet.ring()
    return foods[::2], tablet.clock - began


def test_the_stake_hangs_over_a_basket_and_each_cloth_to_dare_has_an_acorn():
    tablet = when(f"{TEAM}&one_more=true", asked)
    forest = tablet.match.view()
    [stake] = (list(forest.orders[glade]) for glade in forest.staked)
    assert tablet.pictures(tablet.piece("keep")) == ["basket", *stake, "i-yes"]
    assert tablet.pictures(tablet.piece("promised")) == stake
    glades = [move.split()[1] for move in tablet.live()[1:]]
    assert lit(tablet, "acorn") == {f"acorn-{glade}" for glade in glades}
    assert lit(tablet, "live") == {"keep", *(f"glade-{glade}" for glade in glades)}
    tablet.taps("keep").calm_down()
    assert tablet.pictures(tablet.piece("basket-0"))[:-1] == stake and not tablet.piece("promised")


def test_after_a_miss_the_stake_is_seen_to_go_back():
    tablet = when(f"{TEAM}&one_more=true", lambda t: isinstance(pose(t), Spilling))
    lost = [food for glade in pose(tablet).glades for food in tablet.match.view().orders[glade]]
    assert [tablet.pictures(tablet.piece(key))[0] for key in sorted(lit(tablet, "spilt"))] == lost
    assert "Oh no! That was one too many." in tablet.said


@pytest.mark.parametrize("link", [TEAM, PICNIC, f"{LITTLE}&orders=true"])
def test_the_baskets_hold_every_point_that_daring_brought(link):
    tablet, extras = Tablet(f"{link}&one_more=true&magpie=true"), 0
    for _ in filter(lambda _: waiting(tablet), pages(tablet, seed=2)):
        forest, baskets = tablet.match.view(), map(tablet.piece, lit(tablet, "basket"))
        held = [name for basket in baskets for name in tablet.pictures(basket)]
        assert sum(name in (*NAME_OF, "acorn") for name in held) == sum(forest.points)
        extras = sum(forest.extras)
    assert extras


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("link", [TEAM, "game=badger&seed=3&orders=true"])
def test_the_basket_is_a_fingers_size_and_clear_of_every_cloth(size, link):
    stage = Tablet(link, device=Device(*size)).app.screen._view.stage()
    keep = layout.clearing(stage.frame).keep
    things = keep, *layout.glades(stage.frame, stage.now.setup.board), *stage.frame.buttons
    assert keep.side >= stage.frame.unit - 0.01
    assert not any(a.inset(0.1).overlaps(b) for a, b in combinations(things, 2))


def test_she_sits_on_the_hiding_place_for_a_turn_and_the_aids_tell_it():
    tablet = when(
        f"{TEAM}&magpie=true",
        lambda t: waiting(t) and offers("flip")(t) and t.match.view().magpie.perched,
    )
    card, table = tablet.match.view().magpie.card, tablet.app.screen
    assert magpie._seat(table._view.stage()).overlaps(rect_of(tablet.piece(f"card-{card}")))
    told = [target.action for target in table._view.picture().targets if magpie.HERE in target.said]
    assert told == [f"flip {card}"]
    tablet.tap("ask where")
    assert f"The magpie sits on card {card + 1}." in tablet.announced[-1]


@pytest.mark.parametrize("seats", ["child,child", "owl,fox"])
def test_no_tap_cuts_a_swap_short(seats):
    tablet = when(f"{TEAM}&magpie=true&seats={seats}", swapping)
    one, other = map(int, tablet.match.moves[-1].split()[1:])
    foods, ms = carried(tablet, meanwhile=lambda: tablet.app.screen.miss())
    assert foods == [kinds(tablet)[one], kinds(tablet)[other]]
    assert 6000 < ms < 7000
    assert [line for line in tablet.said if line.startswith("Under")][-2:] == [
        under(other),
        under(one),
    ]


def test_a_swap_that_a_reload_broke_off_is_shown_again():
    tablet = when(f"{TEAM}&magpie=true", lambda t: swapping(t) and pose(t).step == "leaving")
    moves, again = tablet.match.moves, Tablet(storage=tablet.storage).taps("resume")
    assert again.match.moves == moves and len(carried(again)[0]) == 2


@pytest.mark.parametrize(("idea", "lesson"), [("one_more", "one-more"), ("magpie", "magpie")])
def test_a_lesson_teaches_each(idea, lesson):
    def taught(tablet):
        acted = tablet.app.screen._guide.lesson
        return acted and acted.name == f"badger-{lesson}"

    assert taught(when(f"{TEAM}&{idea}=true", taught))


@pytest.mark.parametrize("size", SIZES)
def test_no_close_up_covers_badger_or_his_thought(size):
    stage = Tablet("game=badger&seed=1", device=Device(*size)).app.screen._view.stage()
    for place in layout.edge(stage).places:
        shown = layout.close_up(stage.frame, place)
        for rect in layout.dodging(stage.frame, shown)[:2]:
            assert not rect.square(0.8).overlaps(shown.square(0.84))
            assert rect.square(0.8).within(Rect(0, 0, *size)) == rect.square(0.8)


@pytest.mark.parametrize("size", SIZES[-2:])
def test_no_piece_of_theirs_leaves_a_phones_screen(size):
    tablet = Tablet(f"{TEAM}&one_more=true&magpie=true&map=lake", device=Device(*size))
    room, keys = Rect(0, 0, *size).inset(-1), ("keep", "acorn", "trail", "glows", "ways", "lake")
    for _ in pages(tablet):
        for rect in (rect_of(node) for node in tablet.nodes() if node.key.startswith(keys)):
            assert rect.within(room) == rect
