"""The owl, who looks ahead. Its choice is also the hint, and its judgement the team's chances."""

from collections.abc import Sequence

from ....core.game import Advice, Sight, Thinking
from ..board import DIE
from ..rules import hops, landings
from ..state import Meadow
from . import wishes
from .judge import weigh
from .network import SURE
from .search import Budget
from .turns import at_end_of_turn, outcomes

OWL = Budget(positions=4000, exact=5, turns=2)
REVIEW = Budget(positions=170, exact=3)  # for each hop that could have been made


def advise(sight: Sight[Meadow]) -> Thinking[Advice]:
    """The owl's move, and the simplest true thing to say for it."""
    meadow = sight.view
    if meadow.phase == "answer":
        return Advice("yes", "kind")
    if meadow.phase == "invite":
        return _invitation(meadow)
    if len(sight.moves) == 1:
        return Advice(sight.moves[0], "only")
    afters = outcomes(meadow)
    found = yield from weigh(afters, OWL)
    best = found.index(max(found))
    reason = "safe" if found[best] == SURE else _reason(meadow, afters, best)
    return Advice(sight.moves[best], reason)


def chances(meadow: Meadow) -> Thinking[float]:
    """The team's chance to win, as the judge sees it, at any time after set-up."""
    if meadow.phase == "hop":
        best = 0.0
        for after in outcomes(meadow):
            best = max(best, (yield from chances(after)))
        return best
    meadow = at_end_of_turn(meadow)
    if meadow.phase != "roll":
        return float(meadow.phase == "won")
    (chance,) = yield from weigh([meadow], REVIEW)
    return chance / SURE


def _invitation(meadow: Meadow) -> Advice:
    move = f"invite {wishes.invitations(meadow)[0]}"
    if meadow.wishing_for(meadow.left):
        return Advice(move, "wish")
    return Advice(move, "any" if wishes.any_will_do(meadow) else "best")


def _reason(meadow: Meadow, afters: Sequence[Meadow], best: int) -> str:
    friends = [seat for seat in range(meadow.setup.seats) if seat != meadow.seat]
    made = list(zip(hops(meadow), afters, strict=True))
    merits: dict[str, list[int]] = {
        "dry": [not meadow.is_shaded(after.figures[who]) for (who, _end), after in made],
        "slide": [after.figures[who] != end for (who, end), after in made],
        "ground": [wishes.prepares(meadow, who, after) for (who, _end), after in made],
        "room": [_ways(after, [who]) for (who, _end), after in made],
        "friend": [_ways(after, friends) for after in afters],
    }
    for reason, counts in merits.items():
        if counts[best] == max(counts) > min(counts):
            return reason
    return "best"


def _ways(meadow: Meadow, figures: Sequence[int]) -> int:
    return sum(len(landings(meadow, figure, roll)) for figure in figures for roll in DIE)
