"""The judge, which rates each hop by the team's chance of winning after it."""

from collections.abc import Sequence

from ....core.game import Thinking
from ..state import Meadow
from . import foresight
from .search import Budget, Tree


def glance(meadows: Sequence[Meadow]) -> Thinking[list[int]]:
    """Each meadow's chance at first sight, out of `network.SURE`."""
    if meadows[0].setup.ideas:
        chances = yield from foresight.look(meadows, turns=0)
    else:
        chances = Tree(meadows).glance()
    yield
    return chances


def weigh(meadows: Sequence[Meadow], budget: Budget) -> Thinking[list[int]]:
    """Each meadow's chance after thought. Only a win that is certain gets `network.SURE`."""
    if meadows[0].setup.ideas:
        return foresight.look(meadows, budget.turns)
    return Tree(meadows).search(budget)
