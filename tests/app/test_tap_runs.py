"""A run of taps belongs to one child, and one stray tap does not end a lesson for good."""

from random import Random

import pytest

from badger_and_mole.app.host import Take
from badger_and_mole.core.seats import Aids
from tests.app.tablet import Tablet, rect_of, returning

STARTS = "game=badger&seats=child,child&seed=7&set=middle"


def spot_of(tablet, action):
    node = next(node for node in tablet.nodes() if node.get("data-play") == action)
    return rect_of(node).centre if node.get("style") else (540, 730)


def hit(tablet, action, after_ms, spot=None):
    tablet.wait(after_ms)
    spot = spot or spot_of(tablet, action)
    tablet.touch(action, spot) if action in tablet.live() else tablet.app.tap("", spot)


def made(tablet):
    return tablet.saved.played


@pytest.mark.parametrize(("link", "moves"), [(STARTS, 1), (STARTS + "&pace=instant", 2)])
def test_five_glades_in_a_row_are_one_move_unless_the_pace_is_instant(link, moves):
    tablet = Tablet(link)
    for glade in tablet.settle()[:5]:
        hit(tablet, glade, 450, spot=None if glade in tablet.live() else (0, 0))
    assert made(tablet) == moves


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("link", ["game=badger&set=little&target=4", "game=mole&tiles=7"])
def test_no_run_of_taps_makes_a_move_for_the_next_seat_or_skips_the_party(link, seed):
    tablet, luck = Tablet(f"{link}&seats=child,child,child&seed={seed}"), Random(seed)
    while tablet.settle() and tablet.screen == "table":
        owner = last = tablet.app.screen.turn()
        for _tap in range(7):  # under three seconds
            turn, before, screen = tablet.app.screen.turn(), made(tablet), tablet.app.screen
            owner, last = owner if turn == last else None, turn
            live = luck.choice(tablet.live() or [""])
            hit(tablet, live, 0, spot=None if live else (luck.random() * 999, 400))
            assert owner or (made(tablet), tablet.app.screen) == (before, screen)
            tablet.wait(luck.choice([410, 450, 490]))
        tablet.wait(1100)
    assert tablet.screen == "end"


def test_after_three_seconds_only_the_spot_that_is_drummed_on_is_ignored():
    tablet = Tablet(STARTS)
    first, drummed, *others = tablet.settle()
    far = max(
        others, key=lambda glade: abs(spot_of(tablet, glade)[0] - spot_of(tablet, drummed)[0])
    )
    hit(tablet, first, 0)
    for _tap in range(20):
        hit(tablet, drummed, 500)
    assert made(tablet) == 1
    spot = spot_of(tablet, drummed)
    hit(tablet, far, 100)
    assert tablet.match.moves[-1] == far
    for _tap in range(20):
        tablet.wait(500)
        tablet.app.play((tablet.live() or [""])[0], spot)
    assert made(tablet) == 2


def test_the_next_child_may_tap_as_soon_as_the_run_has_ended():
    tablet = Tablet(STARTS)
    first, second, *_others = tablet.settle()
    hit(tablet, first, 0)
    hit(tablet, second, 710)
    assert made(tablet) == 2


def test_drumming_where_play_again_comes_up_never_starts_another_game():
    tablet = Tablet("game=mole&seed=7&tiles=5")
    tablet.play_until(lambda tablet: len(tablet.match.view().waiting) == 1, Random(1))
    while not tablet.saved.over:
        tablet.tap(tablet.settle()[0])
    for _tap in range(40):
        hit(tablet, "again", 600, spot=(540, 730))
    assert tablet.screen == "end" and "What a lovely party!" in tablet.said
    hit(tablet, "again", 1100)
    assert tablet.screen == "table"


def test_a_siblings_taps_are_no_press_of_the_switch():
    tablet = Tablet()
    child = tablet.family.children[1]._replace(aids=Aids(scan_ms=2000))
    tablet.change(lambda family: family.with_child(child))
    tablet.app.follow(STARTS)
    hit(tablet, tablet.settle()[0], 0)
    for spot in (100, 100), (900, 700):
        tablet.wait(450)
        assert tablet.page.scan_ms and not tablet.app.may_switch(spot)
    tablet.wait(800)
    assert tablet.app.may_switch((900, 700))


@pytest.mark.parametrize("gap_ms", [150, 450])
def test_a_double_tap_in_the_recorder_is_one_tap(gap_ms):
    tablet = returning().as_adult("children", "child child-0")
    tablet.room = Take(b"\0\0\0\0" * 4000 + b"\0\0\0?\0\0\0\xbf" * 4000)

    def twice():
        tablet.clock += 2000
        for _tap in range(2):
            tablet.app.tap(tablet.piece("last").get("data-tap"), (800, 400))
            tablet.deliver()
            tablet.clock += gap_ms

    twice()
    assert tablet.microphone_open
    twice()
    assert tablet.audio and not tablet.microphone_open


def learnt(tablet):
    return tablet.family.children[0].learnt


def test_a_lesson_that_is_tapped_through_is_not_learnt_nor_begun_again_in_that_game():
    tablet = Tablet("game=mole&seed=7")
    tablet.settle()
    while not tablet.app.screen._guide.lesson:
        tablet.ring()
    tablet.tap("roll")
    assert "mole-goal" not in learnt(tablet)
    tablet.play_until(lambda tablet: made(tablet) > 6, Random(1))
    assert tablet.said.count("Make room for all the animals. You win together!") <= 2
    tablet.app.follow("game=mole&seed=7")
    tablet.calm_down()
    assert "mole-goal" in learnt(tablet)


def test_a_child_who_never_waits_for_a_lesson_is_spared_it_after_three_games():
    tablet, begun = Tablet(), []
    for _game in range(4):
        tablet.app.follow("game=mole&seed=7")
        while not tablet.app.screen._guide.lesson:
            tablet.ring()
        begun.append(tablet.app.screen._guide.lesson.name)
        tablet = tablet.taps("roll").relaunch()
    assert begun == ["mole-goal"] * 3 + ["mole-roll"]


def test_a_lesson_is_learnt_by_doing_the_thing():
    tablet = Tablet("game=mole&seed=7").calm_down().taps("roll")
    while not tablet.app.screen._guide.lesson:
        tablet.ring()
    assert "mole-hop" not in learnt(tablet)
    assert "mole-hop" in learnt(tablet.taps(tablet.live()[0]))
