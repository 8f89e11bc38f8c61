"""The narrator says less as a child learns, and as much as ever to one who needs it."""

from collections import Counter
from random import Random

import pytest

from badger_and_mole.app.table.guide import IDLE_MS
from badger_and_mole.app.table.practice import IN_A_LATER_GAME, IN_HER_FIRST_GAME
from badger_and_mole.core.seats import Aids
from badger_and_mole.games.catalogue import scenes
from tests.app.tablet import returning
from tools.site.locales import spoken_lines

MEADOW = "game=mole&seats=child,child&seed=7&tiles=16&gentle=true"
FOREST = "game=badger&seats=child,child&seed=7&set=little&target=6"
ROLL = "Roll the die."


def practised(**host):
    tablet = returning(**host)
    for child in tablet.family.children[:2]:
        learnt = child._replace(learnt=tuple(scenes()))
        tablet.change(lambda family, learnt=learnt: family.with_child(learnt))
    return tablet


def play(tablet, link, taps=1000):
    """How often each line is said, in any wording, when nobody hesitates."""
    luck = Random(1)
    tablet.said.clear()
    tablet.app.follow(link)
    while (taps := taps - 1) and tablet.settle() and tablet.screen != "end":
        tablet.wait(5000)
        tablet.tap(luck.choice(tablet.settle()))
    return Counter(tablet.meant)


def until_a_roll(tablet):
    while tablet.calm_down().live() != ["roll"]:
        tablet.tap(tablet.live()[0])


@pytest.mark.parametrize(("link", "line"), [(MEADOW, ROLL), (FOREST, "Where is it?")])
def test_a_routine_line_fades_in_her_first_game_and_is_said_once_in_the_next(link, line):
    tablet = returning()
    after_a_lesson = 1
    first = play(tablet, link)[line]
    assert 2 * IN_HER_FIRST_GAME <= first <= 2 * (IN_HER_FIRST_GAME + after_a_lesson)
    tablet.wait(30_000)
    later = play(tablet.relaunch(), link)
    assert later[line] == 2 * IN_A_LATER_GAME and later["Red"] > 3


def test_a_child_who_hesitates_is_told_and_told_again_at_her_next_turn():
    tablet = practised()
    tablet.set(captions=True)
    play(tablet, MEADOW, taps=14)
    until_a_roll(tablet)
    her = tablet.said[-1]
    assert her in ("Red", "Blue") and f"{her}. {ROLL}" in tablet.text()
    tablet.wait(IDLE_MS)
    assert tablet.meant[-2:] == [her, ROLL]
    for turn in "the other's", "hers":
        until_a_roll(tablet.taps("roll"))
        assert (tablet.meant[-1] == ROLL) == (turn == "hers")


def test_a_table_with_a_child_who_plays_by_ear_hears_every_line():
    tablet = practised()
    listener = tablet.family.children[0]._replace(aids=Aids(self_voicing=True))
    tablet.change(lambda family: family.with_child(listener))
    tablet.app.follow(MEADOW)
    for _tap in range(60):
        tablet.tap(tablet.calm_down().live()[0])
    assert tablet.meant.count("Where will you hop?") > 6


def test_a_line_in_the_familys_own_voice_never_fades():
    assert play(practised(audio={"line/roll-the-die": bytes(999)}), MEADOW)[ROLL] > 12


@pytest.mark.parametrize("game", scenes())
def test_each_routine_line_is_one_that_is_spoken(game):
    assert set(scenes()[game].words.script.routine) <= set(spoken_lines())
