"""What a group keeps of a game in the forest: its foods, and a picture. See docs/data.md."""

from itertools import combinations

from ...core.fields import Fields, bad
from ...core.game import Json
from ...core.options import SWITCH
from . import boxes, rules
from .board import FOODS, SETS, Chip, Order, Set
from .maps import SEASONS
from .state import Forest

COUNTS = range(1001)
FACES = dict(enumerate(FOODS, start=1))


def pack(forest: Forest) -> Json | None:
    """The points are left out: they are a seat's dots and extras, less those that it lost."""
    setup = forest.setup
    if not forest.winners:  # the sun has set on a team
        return None
    where = {"set": setup.box.name} if setup.box.name else {"box": boxes.write(setup.box)}
    unusual = {
        "map": setup.board.season != SEASONS[0] and setup.board.season,
        "turns": forest.turns,  # only a team counts them
        "turned": [place for turned in forest.turned for place in turned],
        "extras": any(forest.extras) and list(forest.extras),
        "magpie": setup.magpie,
        "orders": [_digits(order) for order in forest.orders],
    }
    return {
        **where,
        **{name: value for name, value in unusual.items() if value},
        "targets": list(forest.setup.targets),
        "figures": list(forest.figures),
        "lost": list(forest.lost),
        "winners": list(forest.winners),
        "numbers": list(forest.numbers),
        "seats": [
            {
                "numbers": [chip.number for chip in haul],
                "dots": [chip.dots for chip in haul],
                "found": [min(count, COUNTS[-1]) for count in found],
                **({"menu": [FOODS.index(food) + 1 for food in menu]} if menu else {}),
            }
            for haul, found, menu in zip(forest.hauls, forest.found, forest.menus, strict=True)
        ],
    }


def unpack(data: object, seats: int) -> Forest:
    fields = Fields(data, "keepsake")
    turns = fields.get("turns", 0, COUNTS)
    options = {
        "set": fields.get("set", "full", SETS),
        "box": fields.text("box", boxes.MAX_LENGTH),
        "map": fields.get("map", SEASONS[0], SEASONS),
        "together": turns > 0,
        "garbage": "chip" if fields.items("turned") else "point",
        "orders": bool(fields.items("orders")),
        "magpie": fields.get("magpie", False, SWITCH),
    }
    forest = rules.start(options, seats).forest
    if turns > forest.setup.day:
        raise bad("turns", turns)
    box, parts = forest.setup.box, fields.parts("seats", seats)
    if len(parts) < seats:
        raise bad("seats", len(parts))
    hauls, lost = tuple(_haul(part, box) for part in parts), fields.numbers("lost", seats, COUNTS)
    extras = fields.numbers("extras", seats, COUNTS) if fields.items("extras") else forest.extras
    points = tuple(sum(c.dots for c in hauls[n]) + extras[n] - lost[n] for n in range(seats))
    if min(points) < 0:
        raise bad("lost", lost)
    winners = fields.numbers("winners", len(fields.items("winners", seats)) or 1, range(seats))
    highest = max(chip.number for chip in box.chips)
    return forest._replace(
        setup=forest.setup._replace(targets=fields.numbers("targets", seats, COUNTS[1:])),
        phase="over",
        seat=min(winners),
        winners=tuple(sorted(set(winners))),
        points=points,
        lost=lost,
        extras=extras,
        hauls=hauls,
        numbers=fields.numbers("numbers", len(box.chips), range(highest + 1)),
        figures=fields.numbers("figures", seats, box.board.glades),
        found=tuple(part.numbers("found", len(FOODS), COUNTS) for part in parts),
        turns=turns,
        turned=_turned(fields, hauls),
        orders=_orders(fields, box) if forest.setup.orders else (),
        menus=tuple(map(_menu, parts, hauls)) if forest.setup.orders else forest.menus,
    )


def foods(forest: Forest) -> list[str]:
    return [food for n, food in enumerate(FOODS) if any(found[n] for found in forest.found)]


def _digits(order: Order) -> int:
    """Its foods by their faces on the die: 135 is the first, the third and the fifth."""
    return int("".join(str(FOODS.index(food) + 1) for food in order))


def _orders(fields: Fields, box: Set) -> tuple[Order, ...]:
    numbers = {chip.number for chip in box.chips}
    possible = {_digits(order): order for n in numbers for order in combinations(FOODS, n)}
    return tuple(possible[digits] for digits in fields.numbers("orders", len(box.chips), possible))


def _menu(fields: Fields, haul: tuple[Chip, ...]) -> tuple[str, ...]:
    faces = fields.numbers("menu", sum(chip.number for chip in haul), FACES)
    return tuple(FACES[face] for face in faces)


def _turned(fields: Fields, hauls: tuple[tuple[Chip, ...], ...]) -> tuple[tuple[int, int], ...]:
    """They are kept as one list: a seat, a place in its haul, the next seat, and so on."""
    won = {(seat, place) for seat, haul in enumerate(hauls) for place in range(len(haul))}
    flat = fields.numbers("turned", len(fields.items("turned", 2 * len(won))), COUNTS)
    turned = tuple(zip(flat[::2], flat[1::2], strict=False))
    if not won.issuperset(turned):
        raise bad("turned", flat)
    return turned


def _haul(fields: Fields, box: Set) -> tuple[Chip, ...]:
    """Only chips that the set can draw."""
    count = len(fields.items("dots", len(box.chips)))
    numbers = fields.numbers("numbers", count, {chip.number for chip in box.chips})
    dots = fields.numbers("dots", count, range(1, max(chip.dots for chip in box.chips) + 1))
    return tuple(map(Chip, numbers, dots))
