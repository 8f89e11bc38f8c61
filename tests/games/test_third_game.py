"""A game that core/, ui/ and browser/ have never heard of gets everything that they offer."""

from random import Random

import pytest

from badger_and_mole.games.catalogue import scenes
from tests import acorns
from tests.app.tablet import Tablet, returning
from tests.games.test_contract import Contract, Trial

THREE = scenes() | {"acorns": acorns.SCENE}


class TestAcorns(Contract):
    @pytest.fixture
    def trial(self):
        return Trial(acorns.GAME)


def test_it_plays_from_the_home_screen_to_the_end_and_again():
    tablet = returning(scenes=THREE)
    for action in ("open acorns", "seat random", "play"):
        tablet.tap(action)
    tablet.play_to_the_end(Random(1))
    tablet.tap("replay")
    tablet.tap("next")
    tablet.tap("close")
    tablet.settle()
    tablet.tap("again")
    assert tablet.settle() == ["roll"]
    assert tablet.match.seats == ["child", "child", "random"]


def test_three_doors_and_their_scenery_are_drawn_smaller_alike():
    rows = [c for c in Tablet(scenes=THREE).values("class") if c.startswith("doors")]
    assert rows == ["doors crowded"] * 2


def test_it_is_saved_resumed_and_undone():
    tablet = Tablet("game=acorns&acorns=12&seed=2", scenes=THREE)
    tablet.tap(*tablet.settle())
    offered = tablet.settle()
    again = Tablet(storage=tablet.storage, scenes=THREE)
    again.tap("resume")
    assert again.settle() == offered
    again.tap("take 1")
    again.tap("undo")
    assert again.settle() == offered
