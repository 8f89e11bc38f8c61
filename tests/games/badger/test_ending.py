"""Badger and the faces react, and the feast tells the truth."""

from collections import Counter
from random import Random

import pytest

from badger_and_mole.core.match import Match
from badger_and_mole.games.badger import GAME
from badger_and_mole.games.badger.events import Flipped
from badger_and_mole.games.badger.scene.ending import praises
from tests.app.tablet import Tablet
from tests.games.badger.test_scene import looks, pages


def finished(seed):
    tablet = Tablet(f"game=badger&seats=child,child,child&seed={seed}&set=middle&target=7")
    list(pages(tablet, seed))
    tablet.wait(60_000)
    return tablet


def test_badger_hopes_cheers_munches_and_reels_and_everybody_holds_their_nose():
    tablet, poses = Tablet("game=badger&seed=4&target=12"), []
    for _ in pages(tablet):
        [pose] = (c for n in tablet.piece("mascot").walk() for c in looks(n) if "badger-" in c)
        poses += [pose.removeprefix("badger-")] * (poses[-1:] != [pose.removeprefix("badger-")])
        if pose == "badger-reeling":
            assert all(
                "mood-nose-holding" in looks(tablet.piece(f"figure-{n}").children[0])
                for n in (0, 1)
            )
    assert "hopeful cheering longing" in " ".join(poses)
    assert {"eager", "reeling", "shrug", "munching", "waving"} <= set(poses)


@pytest.mark.parametrize("seed", range(4))
def test_each_basket_holds_her_score_and_only_the_winners_is_full(seed):
    tablet = finished(seed)
    forest = tablet.match.view()
    for seat, points in enumerate(forest.points):
        held = tablet.pictures(tablet.piece(f"basket-{seat}")).count("acorn")
        assert held == min(points, 7) and (held == 7) == (seat in forest.winners)


def test_the_winner_is_cheered_and_each_other_child_is_praised_by_name():
    tablet = finished(1)
    forest, names = tablet.match.view(), ("Red", "Blue", "Yellow")
    told = " ".join(tablet.said[tablet.said.index("The feast is ready!") :])
    assert f"{names[forest.winners[0]]} You win! Hooray!" in told
    assert len(praises(forest)) == 2
    for seat, praise in praises(forest).items():
        assert " ".join((names[seat], *praise.said)) in told
        assert "crown" not in tablet.pictures(tablet.piece(f"figure-{seat}"))
    assert "crown" in tablet.pictures(tablet.piece(f"figure-{forest.winners[0]}"))


def test_all_praise_is_true():
    heard = set()
    for seed in range(150):
        luck = Random(seed)
        match = Match(GAME, {"set": "little", "target": 1 + seed % 9}, ["child"] * 3, seed)
        while match.legal:
            match.play(luck.choice(match.legal))
        forest = match.view()
        flips = [e for e in match.seen(None) if isinstance(e, Flipped) and e.right]
        for seat, (said, picture) in praises(forest).items():
            mine = Counter(flip.kind for flip in flips if flip.seat == seat)
            theirs = [Counter(f.kind for f in flips if f.seat == o) for o in {0, 1, 2} - {seat}]
            best = [max((chip.dots for chip in haul), default=0) for haul in forest.hauls]
            assert {
                "You were so close!": forest.setup.targets[seat] - forest.points[seat] <= 2,
                "You found the most food of all!": all(mine.total() > t.total() for t in theirs),
                "You made the biggest picnic!": sorted(best)[-2] < best[seat],
                "You found every kind of food!": len(mine) == 6,
                "Nobody found more of this food!": all(mine[picture] > t[picture] for t in theirs),
                "Badger loves what you found!": mine[picture] > 0,
                "You kept on looking, right to the end.": True,
            }[said[0]]
            heard.add(said[0])
    assert len(heard) >= 6
