"""Danger that a child can see coming. It looks no further than the next roll."""

from functools import lru_cache

from ...core.game import Move
from .board import DIE
from .rules import hops, landings, moved
from .state import Meadow


def hemmed_in(meadow: Meadow, seat: int) -> bool:
    """Whether at most one number of the die could move this seat's figure, with hops to come."""
    to_come = len(meadow.waiting) - (meadow.phase == "invite")
    return len(meadow.figures) == meadow.setup.seats and to_come > 0 and _rolls(meadow, seat) <= 1


def shuts_in(meadow: Meadow, move: Move) -> bool:
    """Whether this hop leaves more figures with no roll at all than another on offer would."""
    if meadow.phase != "hop" or len(meadow.waiting) == 1:  # the last hop wins
        return False
    shut = _shut_by_hop(meadow)
    return move in shut and shut[move] > min(shut.values())


@lru_cache(maxsize=1)  # each hop on offer is asked about in turn
def _shut_by_hop(meadow: Meadow) -> dict[Move, int]:
    return {f"hop {who} {end}": _shut(moved(meadow, who, end)) for who, end in hops(meadow)}


def _shut(meadow: Meadow) -> int:
    return sum(not _rolls(meadow, figure) for figure in range(meadow.setup.seats))


def _rolls(meadow: Meadow, figure: int) -> int:
    if meadow.phase == "invite":  # the space that was left is as good as taken
        meadow = meadow._replace(taken=meadow.taken | 1 << meadow.left)
    return sum(bool(landings(meadow, figure, roll)) for roll in DIE)
