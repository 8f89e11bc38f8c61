"""The meadow in words, for the voice, a screen reader and `replay`."""

from collections.abc import Sequence
from functools import partial

from ...core.words import _, ngettext, spoken
from . import events as e
from .board import ANIMALS, Board

_NAMES = (
    *(spoken("Mole"), spoken("Hedgehog"), spoken("Butterfly"), spoken("Ladybird")),
    *(spoken("Frog"), spoken("Snail"), spoken("Bee"), spoken("Mouse")),
    *(spoken("Squirrel"), spoken("Duck"), spoken("Sheep"), spoken("Cat")),
    *(spoken("Dog"), spoken("Pig"), spoken("Cow"), spoken("Horse")),
    *(spoken("Hen"), spoken("Goat"), spoken("Deer"), spoken("Tortoise")),
    *(spoken("Caterpillar"), spoken("Bird"), spoken("Goose"), spoken("Grasshopper")),
    *(spoken("Otter"), spoken("Beaver"), spoken("Swan"), spoken("Peacock")),
)
NAME_OF = dict(zip(ANIMALS, _NAMES, strict=True))
GROUND_NAMES = {
    "puddle": spoken("Puddle"),
    "clover": spoken("Clover"),
    "stones": spoken("Stones"),
    "ice": spoken("Slippery ice"),
}
RAISED = {
    "molehill": spoken("Here comes another molehill!"),
    "flower": spoken("A flower comes up."),
}
STAYED_DRY = spoken("We all stayed dry!")


def row_and_space(board: Board, space: int, upright: bool = False) -> tuple[int, int]:
    """Where a space is, as people count: from one. A gap counts too.

    On an `upright` screen the meadow is turned, and its rows are columns, counted from the left.
    """
    column, row = board.places[space]
    _last_column, last_row = board.places[-1]
    return (last_row - row if upright else row) + 1, column // 2 + 1


def place(board: Board, space: int, upright: bool = False) -> str:
    words = _("column {}, space {}") if upright else _("row {}, space {}")
    return words.format(*row_and_space(board, space, upright))


def space_said(board: Board, space: int, upright: bool = False) -> tuple[str, ...]:
    line, number = row_and_space(board, space, upright)
    return spoken("Column") if upright else spoken("Row"), str(line), spoken("Space"), str(number)


def tell(event: e.Event, names: Sequence[str], upright: bool = False) -> str:
    at = partial(place, upright=upright)
    match event:
        case e.GroundLaid(ground, spaces, board):
            return f"{_(GROUND_NAMES[ground])}: {' / '.join(at(board, each) for each in spaces)}."
        case e.MoleCame(space, board):
            return _("The mole pops up at {place}.").format(place=at(board, space))
        case e.Started(seat, space, board):
            return _("{who} starts at {place}.").format(who=names[seat], place=at(board, space))
        case e.Rolled(seat, number):
            return _("{who} rolls {number}.").format(who=names[seat], number=number)
        case e.Stuck(seat):
            return _("{who} has nowhere to land.").format(who=names[seat])
        case e.Asked(seat, owner, space, board):
            return _("{who} asks to move {owner} to {place}.").format(
                who=names[seat], owner=names[owner], place=at(board, space)
            )
        case e.Answered(owner, yes):
            return (_("{who} says yes.") if yes else _("{who} says no.")).format(who=names[owner])
        case e.Hopped(figure, _, end, board):
            return _("{who} hops to {place}.").format(who=names[figure], place=at(board, end))
        case e.Invited(seat, animal, space, board):
            return _("{who} invites a guest to {place}: {animal}.").format(
                who=names[seat], animal=_(NAME_OF[animal]), place=at(board, space)
            )
        case e.Granted() | e.Reunited() | e.Slid() | e.Rained():
            news = _earning(event, names, upright)
            return f"{news} {_(RAISED[event.raised])}" if event.raised else news
        case e.MolePopped(molehills):
            left = ngettext("{count} molehill is left.", "{count} molehills are left.", molehills)
            return _("Mole pops out, and the game goes on.") + " " + left.format(count=molehills)
        case e.Passed(seat):
            return _("{who} passes the die on.").format(who=names[seat])
        case e.Ended(animals=animals):
            count = ngettext("{count} animal came.", "{count} animals came.", animals)
            return f"{_ending(event)} {count.format(count=animals)}"


def _earning(
    event: e.Granted | e.Reunited | e.Slid | e.Rained, names: Sequence[str], upright: bool
) -> str:
    match event:
        case e.Granted(ground=ground):
            return _("A wish comes true: {ground}.").format(ground=_(GROUND_NAMES[ground]))
        case e.Reunited(animal, friend):
            words = _("Best friends live side by side: {animal} and {friend}.")
            return words.format(animal=_(NAME_OF[animal]), friend=_(NAME_OF[friend]))
        case e.Slid(figure, end=end, board=board):
            words = _("{who} slides on to {place}.")
            return words.format(who=names[figure], place=place(board, end, upright))
        case e.Rained(wet):
            caught = " / ".join(names[seat] for seat in wet)
            return _("Caught in the rain: {who}.").format(who=caught) if wet else _(STAYED_DRY)


def _ending(ended: e.Ended) -> str:
    if ended.won:
        return _("Everybody wins!")
    if ended.hemmed_in:
        return _("Nobody can hop any more.")
    return _("Nobody can hop with this number.")
