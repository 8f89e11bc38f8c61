"""The simulated players that Badger's friends, sets and handicaps are measured with."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from badger_and_mole.core.game import Move, Player, Sight, Thinking
from badger_and_mole.games.badger import GAME
from badger_and_mole.games.badger.players import MINDS, childlike, memory, point
from badger_and_mole.games.badger.players.prospects import (
    best_nearby,
    hidden_dots,
    mean,
    odds_by_glade,
)
from badger_and_mole.games.badger.state import Forest


def _lately(sight: Sight[Forest], cards: int) -> memory.Memory:
    remembered: memory.Memory = {}
    for event in reversed(sight.events):
        if isinstance(event, memory.Sighting):
            remembered.setdefault(event.card, memory.Trace(event.kind, 1.0))
            if len(remembered) == cards:
                break
    return remembered


def greedy(sight: Sight[Forest], luck: Random) -> Thinking[Move]:
    """The owl's baseline: perfect memory, and the chip in reach with the most expected dots."""
    forest = sight.view
    known = yield from memory.everything(sight.events, len(forest.setup.box.cards))
    if forest.phase != "turn":
        remembered = {card: memory.Trace(kind, 1.0) for card, kind in known.items()}
        return childlike.choose(sight, luck, remembered)
    dots = hidden_dots(forest)
    chances = yield from odds_by_glade(forest, known)
    worth = [win * mean(dots[n]) for win, n in zip(chances.win, forest.numbers, strict=True)]
    here = forest.figures[sight.seat]
    glade = best_nearby(forest.setup.board, here, forest.numbers, worth)
    return "try" if glade == here else f"walk {glade}"


def wanders(sight: Sight[Forest], luck: Random) -> Thinking[Move]:
    """The rabbit's baseline: the same memory, and any chip in reach."""
    yield from ()
    return childlike.choose(sight, luck, MINDS["rabbit"].recall(sight), whim=1)


class Model(NamedTuple):
    """A model of a child: sure of the last few different cards it saw, and of no others."""

    level: str  # what she is called
    cards: int
    whim: float = 0.0

    def play(self, sight: Sight[Forest], luck: Random) -> Thinking[Move]:
        yield from ()
        return childlike.choose(sight, luck, _lately(sight, self.cards), self.whim)


CHILDREN = {
    "little": Model("little", 3),
    "big": Model("big", 6),
    "grown-up": Model("grown-up", 10),
    "forgetful": Model("little", 1, whim=1),
    **{f"little of {cards}": Model("little", cards) for cards in (2, 5)},
    **{f"big of {cards}": Model("big", cards) for cards in (3, 4, 8, 10)},
}
MODELS: dict[str, Player[Forest]] = {
    **{name: model.play for name, model in CHILDREN.items()},
    "greedy": greedy,
    "wanderer": wanders,
}
MODELLED = GAME._replace(players={**GAME.players, **MODELS})
HEEDED = 0.75  # how often somebody who knows does point, and the hunter follows


def in_team(seats: Sequence[str], heeded: float = HEEDED) -> Player[Forest]:
    """Whichever of these seats must choose. A child who recalls no card may follow a finger or paw.

    A team has no secrets, so every seat has seen the same events.
    """

    def points(kind: str, sight: Sight[Forest], luck: Random) -> Move | None:
        if kind not in CHILDREN:
            return point(kind, sight, luck)
        traces = _lately(sight, CHILDREN[kind].cards).items()
        right = (f"flip {card}" for card, trace in traces if trace.kind in sight.view.wanted)
        return next((move for move in right if move in sight.moves), None)

    def play(sight: Sight[Forest], luck: Random) -> Thinking[Move]:
        me = seats[sight.seat]
        if me in CHILDREN and not points(me, sight, luck) and luck.random() < heeded:
            for other in seats:
                if move := points(other, sight, luck):
                    return move
        return (yield from MODELLED.players[me](sight, luck))

    return play
