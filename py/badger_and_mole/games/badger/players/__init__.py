"""The forest's computer friends, from weak to strong. See docs/players.md."""

from random import Random
from typing import NamedTuple

from ....core.game import Move, Player, Sight, Thinking, conclude
from ..state import Forest
from . import childlike, memory, owl


class Mind(NamedTuple):
    """How a friend forgets, as in `memory.fading`, and chooses, as in `childlike.choose`."""

    keeps: float
    sticks: float
    whim: float = 0.0

    def recall(self, sight: Sight[Forest]) -> memory.Memory:
        remember = memory.settled if sight.view.setup.orders else memory.fading
        return remember(sight.events, self.keeps, self.sticks)


MINDS = {"chick": Mind(0.4, 0.05, whim=0.4), "rabbit": Mind(0.7, 0.08), "fox": Mind(0.9, 0.13)}
# With short turns, the chick must be a match for a child who remembers next to nothing.
DREAMY = Mind(0.2, 0.01, whim=1.0)


def _mind(friend: str, forest: Forest) -> Mind:
    return DREAMY if friend == "chick" and forest.setup.short_turns else MINDS[friend]


def forgetful(friend: str) -> Player[Forest]:
    def play(sight: Sight[Forest], luck: Random) -> Thinking[Move]:
        yield from ()
        mind = _mind(friend, sight.view)
        return childlike.choose(sight, luck, mind.recall(sight), mind.whim)

    return play


def planning(sight: Sight[Forest], luck: Random) -> Thinking[Move]:
    return (yield from owl.advise(sight)).move


def point(friend: str, sight: Sight[Forest], luck: Random) -> Move | None:
    """In a team's hunt: a card with a wanted food, if this friend recalls one. It never guesses."""
    forest = sight.view
    if not forest.setup.together or forest.phase != "flip":
        return None
    if friend in MINDS:
        traces = _mind(friend, forest).recall(sight).items()
        known = {card: kind for card, (kind, strength) in traces if luck.random() < strength}
    elif friend == "owl":
        known = conclude(memory.everything(sight.events, len(forest.setup.box.cards)))
    else:
        return None
    right = (f"flip {card}" for card, kind in known.items() if kind in forest.wanted)
    return next((move for move in right if move in sight.moves), None)


PLAYERS: dict[str, Player[Forest]] = {**{name: forgetful(name) for name in MINDS}, "owl": planning}
