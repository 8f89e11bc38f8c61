"""The deal: the options of a group's next game, as one pure function.

Each option says who sets it, and the later of these have the last word: those seated, the ladder,
the children, an adult. A link names its whole deal, and so does not come here.
"""

from collections.abc import Callable
from typing import Any

from ..core.game import Company, Game, Ladder
from ..core.journey import STEP, Stop
from ..core.options import SEAT_COUNTS, Options, SetBy
from ..core.refusal import Refused
from ..core.seats import CHILD, friends
from .model import Family, Group
from .saved_game import Seating


def deal(
    family: Family, group: Group, game: Game[Any], seating: Seating, fits: Callable[[Options], bool]
) -> Options:
    """The options of a group's next game. `fits` says what the screen can show."""
    company, chosen = company_of(family, game, seating), choices(group, game)
    boards = {o.name for o in game.options if o.is_board}
    elsewhere = {name: value for name, value in chosen.items() if name not in boards}
    playable = (each for each in (chosen, elsewhere) if can_start(game, each, len(seating.kinds)))
    options = next(playable, only(SetBy.BOX, game, chosen))
    if game.name not in group.printed:
        last, played = group.last.get(game.name, {}), _has_played(group, game)
        company = company._replace(last=last, played=played, fits=fits)
        options = {**game.suit(options, company), **options}
    if ladder := game.ladder(options):
        options = {**options, ladder.option: rung(group, game, ladder)}
    return options


def deal_stop(family: Family, stop: Stop, game: Game[Any], seating: Seating) -> Options:
    """A stop's options for the playing group. Nothing that it chose for free play counts."""
    steps = family.group.journey.steps.get(game.name, 0)
    return game.fit(stop.options, company_of(family, game, seating), STEP**steps)


def choices(group: Group, game: Game[Any]) -> Options:
    """What the children and the adults have chosen, as far as it is in force."""
    adults = group.options.get(game.name, {})
    if game.name in group.printed:
        return only(SetBy.BOX, game, adults)
    return {**group.picks.get(game.name, {}), **adults}


def children_may_pick(group: Group, game: Game[Any], option: str) -> bool:
    return game.name not in group.printed and option not in group.options.get(game.name, {})


def can_start(game: Game[Any], options: Options, seats: int) -> bool:
    """Whether so many can play with these options. A board may have no room for one more."""
    try:
        game.rules.start(options, max(seats, SEAT_COUNTS[0]))
    except Refused:
        return False
    return True


def only(set_by: SetBy, game: Game[Any], options: Options) -> Options:
    names = {o.name for o in game.options if o.set_by is set_by and not o.per_seat}
    return {name: value for name, value in options.items() if name in names}


def rung(group: Group, game: Game[Any], ladder: Ladder) -> int:
    return ladder.nearest(group.rung(game.name, ladder.name) or ladder.first)


def last_seating(group: Group, game: Game[Any]) -> Seating:
    """Those who sat down last, as set-up has them waiting."""
    lineup = [who for who in group.lineup if who in group.children or who in friends(game)]
    kinds = tuple(CHILD if who in group.children else who for who in lineup)
    return Seating(kinds, tuple(who if who in group.children else "" for who in lineup))


def rivalry(game: Game[Any], seating: Seating) -> str:
    """The name under which a child's head start is kept: the game, and the table's best friend.

    Each friend has its own, so that beating a weak one costs her nothing against her sister.
    """
    strongest = [kind for kind in friends(game) if kind in seating.kinds][-1:]
    return " ".join([game.name, *strongest])


def company_of(family: Family, game: Game[Any], seating: Seating) -> Company:
    """Those seated, as a game may know them, with empty chairs up to the least that it takes."""
    sitting = zip(*seating, strict=True)
    children = [family.child(person) if kind == CHILD else None for kind, person in sitting]
    empty, name = SEAT_COUNTS[0] - len(children), rivalry(game, seating)
    children += [None] * empty
    return Company(
        levels=[child.ability if child else "" for child in children],
        friends=["" if kind == CHILD else kind for kind in (*seating.kinds, *[CHILD] * empty)],
        steps=[child.steps.get(name, 0) if child else 0 for child in children],
    )


def _has_played(group: Group, game: Game[Any]) -> bool:
    """`last` outlives the recent games, but knows no link's game, nor all an earlier release's."""
    recent = (each.game for each in group.recent if CHILD in each.seats)
    return game.name in group.last or game.name in recent
