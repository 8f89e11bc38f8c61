"""The judge of a game with ice, best friends or rain, which the owl's search knows nothing of.

It plays a turn or two by the rules themselves, and asks the network about what comes of them.
"""

from collections.abc import Sequence

from ....core.game import Thinking
from ..board import DIE
from ..rules import MOLEHILLS, apply
from ..state import Meadow
from .network import SURE
from .patterns import Patterns
from .search import position
from .turns import outcomes
from .wishes import LATER, READY, TOO_LATE, WISH, WORTH

STAYS_DRY = 5, 6  # a figure that has yet to hop gets out of the rain five times in six


def look(meadows: Sequence[Meadow], turns: int) -> Thinking[list[int]]:
    """Each meadow's chance out of `SURE`, from so many turns ahead. They are of one game."""
    patterns, chances = Patterns(meadows[0].setup), []
    for meadow in meadows:
        chances.append((yield from _chance(patterns, meadow, turns)))
    return chances


def _chance(patterns: Patterns, meadow: Meadow, turns: int) -> Thinking[int]:
    if meadow.phase in ("won", "lost"):
        return SURE * (meadow.phase == "won")
    if not turns:
        free, figures, hops, molehills = position(meadow)
        tallies = patterns.tallies(free)
        return patterns.chance(free, figures, tallies, molehills, hops, _hope(meadow))
    total = 0
    for roll in DIE:
        yield
        rolled, _events = apply(meadow, f"roll {roll}")
        best = 0
        for after in outcomes(rolled) if rolled.phase == "hop" else [rolled]:
            best = max(best, (yield from _chance(patterns, after, turns - 1)))
        total += best
    return total // len(DIE)


def _hope(meadow: Meadow) -> int:
    """The log-odds that the hearts add: those on the path, those at hand, and those to come."""
    setup, useful = meadow.setup, max(0, len(meadow.waiting) - TOO_LATE)
    ready = min(useful, meadow.ready)
    coming = (
        meadow.granted % setup.wishes_needed * WISH
        + READY[setup.surprise] * ready
        + LATER[setup.surprise] * max(0, useful - setup.seats)
    )
    if setup.rain and useful and all(seat >= meadow.seat for seat in meadow.under_the_cloud):
        dry, every = (n ** (setup.seats - meadow.seat) for n in STAYS_DRY)
        coming += WISH * setup.seats * dry // every
    needed = setup.wishes_needed * WISH
    counted = min(coming - needed // 3, (len(MOLEHILLS) - meadow.molehills) * needed)
    return WORTH * max(0, counted) // needed
