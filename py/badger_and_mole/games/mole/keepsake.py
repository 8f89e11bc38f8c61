"""What a group keeps of a meadow: its animals, and a picture if it was won. See docs/data.md."""

from ...core.fields import Fields, bad
from ...core.game import Json
from . import rules, shapes
from .board import ANIMALS
from .grounds import GROUNDS
from .ice import ICE
from .rules import FIRST_RUNG, MOLEHILLS
from .state import IDEAS, Meadow

SHAPE_LENGTH = 400
KINDS = ("", *GROUNDS, ICE)  # of space, by the number that is stored


def pack(meadow: Meadow) -> Json | None:
    if meadow.phase != "won":
        return None
    page: Json = {
        "shape": meadow.setup.board.shape,
        "figures": list(meadow.figures),
        "animals": [ANIMALS.index(animal) for _space, animal in meadow.guests],
        "spaces": [space for space, _animal in meadow.guests],
        "molehills": [meadow.molehills, meadow.setup.molehills],
    }
    if meadow.grounds:
        page["grounds"] = list(map(KINDS.index, meadow.grounds))
    if meadow.setup.ideas:
        page["ideas"] = list(map(IDEAS.index, meadow.setup.ideas))
    return page


def unpack(data: object, seats: int) -> Meadow:
    fields = Fields(data, "keepsake")
    shape = fields.text("shape", SHAPE_LENGTH)
    board = shapes.read(shape)
    tiles = len(fields.items("animals", len(ANIMALS)))
    animals = fields.numbers("animals", tiles, range(tiles))
    spaces = fields.numbers("spaces", tiles, board.spaces)
    figures = fields.numbers("figures", seats, board.spaces)
    left, molehills = fields.numbers("molehills", 2, MOLEHILLS)
    if len(set(animals)) < tiles:
        raise bad("animals", animals)
    if len({*spaces, *figures}) < tiles + seats:
        raise bad("spaces", spaces)
    laid = "grounds" in fields.data
    kinds = fields.numbers("grounds", len(board.spaces), range(len(KINDS))) if laid else ()
    grounds = tuple(KINDS[kind] for kind in kinds)
    count = len(fields.items("ideas", len(IDEAS)))
    ideas = [IDEAS[n] for n in fields.numbers("ideas", count, range(len(IDEAS)))]
    if ("ice" in ideas) != (ICE in grounds):
        raise bad("ideas", ideas)
    guests = tuple((space, ANIMALS[n]) for space, n in zip(spaces, animals, strict=True))
    wishes = any(ground in GROUNDS for ground in grounds)
    options = {"shape": shape, "tiles": tiles, "molehills": molehills, "wishes": wishes}
    meadow = rules.start(options | dict.fromkeys(ideas, True), seats)._replace(
        phase="won",
        waiting=(),
        guests=guests,
        taken=sum(1 << space for space in spaces),
        figures=figures,
        molehills=left if wishes or ideas else min(left, molehills),
        grounds=grounds,
    )
    return meadow._replace(granted=sum(meadow.delights(who, at) for at, who in guests))


def residents(meadow: Meadow) -> list[str]:
    return [animal for _space, animal in meadow.guests]


def residents_by_rung(tiles: int) -> tuple[str, ...]:
    """A group climbs above the first rung by winning the one below, with all its animals."""
    return ANIMALS[: tiles - 1] if tiles > FIRST_RUNG else ()
