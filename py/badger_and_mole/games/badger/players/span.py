"""How far back a player remembers, as her own flips show.

Who won does not matter, so two little children who both said "big" are both noticed. The bands are
the model children's, not measured ones, and a hint or a parent's pointing counts as her own memory.
"""

from collections.abc import Iterator, Sequence

from ....core.game import Event
from ....core.seats import LEVELS
from .. import events as e
from .memory import Sighting

# For each level: how many different cards back it remembers, beyond what the level below does.
REACH = dict(zip(LEVELS, (range(3), range(3, 6), range(6, 10)), strict=True))
FEWEST = 3  # chances to remember, on which a game may judge
BELOW, ABOVE = 0.5, 0.85  # shares of them that she took


def judge(events: Sequence[Event], seat: int, level: str) -> int | None:
    """-1 if she played below this level, 1 if like the next, and None if the game cannot tell."""
    chances, place = list(_chances(events, seat)), LEVELS.index(level)

    def share(level: str) -> float | None:
        taken = [right for back, right in chances if back in REACH[level]]
        return sum(taken) / len(taken) if len(taken) >= FEWEST else None

    own = share(level) if place > 0 else None
    higher = share(LEVELS[place + 1]) if level != LEVELS[-1] else None
    if own is not None and own < BELOW:
        return -1
    if higher is not None and higher >= ABOVE:
        return 1
    return None if own is None and higher is None else 0


def _chances(events: Sequence[Event], seat: int) -> Iterator[tuple[int, bool]]:
    """Each flip for a food that she had seen: how many cards ago, and whether she found it."""
    seen: dict[int, str] = {}  # the latest last
    wanted: list[str] = []
    up: set[int] = set()
    for event in events:
        if isinstance(event, e.Tried):
            wanted = [food for food in event.order if food not in map(seen.get, up)]
        elif isinstance(event, e.TurnBegan):
            up = set()
        elif isinstance(event, e.Rolled):
            wanted = [event.food]
        elif isinstance(event, e.Flipped):
            lately = enumerate(reversed(seen))
            known = [back for back, card in lately if seen[card] in wanted and card not in up]
            if known and event.seat == seat:
                yield known[0], event.right
            up.add(event.card)
            wanted = [food for food in wanted if food != event.kind]
        if isinstance(event, Sighting):
            seen.pop(event.card, None)
            seen[event.card] = event.kind
