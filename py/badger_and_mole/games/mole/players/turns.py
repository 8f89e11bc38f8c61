"""How a turn ends, as the friends expect it to."""

from ..rules import apply, hops, moved
from ..state import Meadow
from .wishes import invitations


def outcomes(meadow: Meadow) -> list[Meadow]:
    """The meadow at the end of the turn, for each hop in the order of the legal moves."""
    return [at_end_of_turn(moved(meadow, who, end)) for who, end in hops(meadow)]


def at_end_of_turn(meadow: Meadow) -> Meadow:
    """After a yes and the best invitation. A surprise is not counted on to grant a wish."""
    if meadow.phase == "answer":
        meadow, _events = apply(meadow, "yes")
    if meadow.phase == "invite":
        guests = invitations(meadow)
        if meadow.setup.surprise:
            guests = sorted(meadow.at_gate, key=meadow.wishing_for(meadow.left).__contains__)
        meadow, _events = apply(meadow, f"invite {guests[0]}")
    return meadow
