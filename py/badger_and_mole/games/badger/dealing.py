"""What a group is dealt: the forest that suits those seated, and a team's basket."""

from itertools import pairwise

from ...core.game import Company, Ladder
from ...core.options import Options
from ...core.seats import LEVELS
from . import rules, team
from .players.handicaps import handicaps
from .players.strengths import first_basket

# By the youngest at the table: the sets that she can finish in an evening, the largest first.
SUITABLE = dict(
    zip(LEVELS, (("picnic",), ("middle", "little"), ("full", "middle", "little")), strict=True)
)
BY_DAY = "summer", "brook", "autumn"  # the maps that take turns for a team, which races the sun
IN_TURN = *BY_DAY, "dusk"
COUNTABLE = 15  # the picnic's highest target: a little child can still count it
UP, DOWN = 2, 4  # in dots, so that any team settles where it wins two games in three


def suit(chosen: Options, company: Company) -> Options:
    """The forest, short turns for a little child, help for the weaker, and a team's basket."""
    suited: dict[str, object] = {}
    if not chosen.get("box"):
        suited = {"set": _set(company), "map": _map(chosen, company.last)}
        # Bigger children meet orders in their fourth race, and whenever dusk comes round again.
        dusk = suited["map"] == "dusk" and "map" not in chosen
        if dusk or chosen.get("set", suited["set"]) == "picnic":
            suited["orders"] = True
    if chosen.get("short_turns", LEVELS[0] in company.levels):
        suited |= {"short_turns": True, "opening": "six"}
    setup = rules.setup_of({**suited, **chosen}, len(company.levels))
    if setup.together and (basket := first_basket(setup.box, company)):
        suited["basket"] = basket
    stretches = setup.box.name == "picnic" and "target" not in chosen
    return {**suited, **handicaps(setup, company, COUNTABLE if stretches else 0)}


def evened(options: Options) -> bool:
    """`suit` gives every race its head starts, even if they are all 0."""
    return "head_start" in options


def ladder(options: Options) -> Ladder | None:
    """One for each set, whatever the map and the number of seats. A race has none.

    A group that has no rung on it starts at the basket that suits its first team.
    """
    if not options.get("together"):
        return None
    setup = rules.setup_of(options)
    counts = team.counts(setup.box)
    baskets = range(counts.least, counts.most + 1)
    first = options.get("basket", counts.first)
    return Ladder(setup.box.name or "box", "basket", baskets, first, UP, DOWN)


def _set(company: Company) -> str:
    youngest = min(filter(None, company.levels), key=LEVELS.index, default=LEVELS[-1])
    sets = SUITABLE[youngest]
    return next((name for name in sets if company.fits({"set": name})), sets[-1])


def _map(chosen: Options, last: Options) -> str:
    """The one after the last game's."""
    maps = BY_DAY if chosen.get("together") else IN_TURN
    was = last.get("map", maps[0]) if last else None
    return dict[str | None, str](pairwise(maps)).get(was, maps[0])
