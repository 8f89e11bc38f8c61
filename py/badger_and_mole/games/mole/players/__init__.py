"""The meadow's computer friends, from weak to strong. See docs/players.md."""

from random import Random

from ....core.game import Move, Player, Sight, Thinking, any_of
from ..rules import hops
from ..state import Meadow
from . import judge, network, owl, turns, wishes


def glancing(blur: float) -> Player[Meadow]:
    """A friend who does not look ahead, and misjudges each hop's chance by up to `blur`.

    A hop that leads towards a heart is plain to see, and draws it by as much.
    """

    def play(sight: Sight[Meadow], luck: Random) -> Thinking[Move]:
        if sight.view.phase != "hop":
            return _easy_choice(sight, luck)
        meadow, afters = sight.view, turns.outcomes(sight.view)
        guesses = yield from judge.glance(afters)
        seen = []
        for chance, hop, after in zip(guesses, hops(meadow), afters, strict=True):
            whim = 2 * luck.random() - 1 + wishes.appeal(meadow, *hop, after)
            seen.append(chance + int(blur * network.SURE * whim))
        return sight.moves[seen.index(max(seen))]

    return play


def planning(sight: Sight[Meadow], luck: Random) -> Thinking[Move]:
    if sight.view.phase != "hop":
        return _easy_choice(sight, luck)
    return (yield from owl.advise(sight)).move


def _easy_choice(sight: Sight[Meadow], luck: Random) -> Move:
    if sight.view.phase == "answer":
        return "yes"
    guests = wishes.invitations(sight.view)
    return f"invite {any_of(guests, luck)}"


PLAYERS: dict[str, Player[Meadow]] = {
    "chick": glancing(blur=0.4),
    "rabbit": glancing(blur=0.12),
    "fox": glancing(blur=0.0),
    "owl": planning,
}
