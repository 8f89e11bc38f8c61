"""Badger's Forest Feast on paper: the board of one deal, and every piece that it needs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import dist
from random import Random

from ....core.options import Options
from ....core.words import N_, _
from ....ui import sheets
from ....ui.geometry import Point, Rect
from ....ui.kit import art, die, placed
from ....ui.scene import Paper
from ....ui.seats import Seat, badge
from ....ui.sheets import BOARD, MM, SHEET, Cutout, Pieces, numeral
from ....ui.tree import Node, h
from ..board import ACROSS, DOWN, FOODS, Board, spacing
from ..state import Setup
from .pieces import card_face, chip_back, chip_front, chip_order, food_die
from .rulebook import dealt, garbage_costs, helped, rulebook

CARD, CHIP, TOKEN, TREE = 40 * MM, 28 * MM, 15 * MM, 20 * MM  # a chip is smaller if the glades are
WOODS, LEGEND = BOARD.inset(3 * MM).columns(9, 1)
TREES = ("oak", "fir", "birch", "bush")


def printed(options: Options, seats: Sequence[Seat]) -> list[Node]:
    setup = dealt(options)
    if setup.orders:
        board = [*_forest(setup.board, BOARD.inset(3 * MM))]
    else:
        legend = map(_meal, range(1, 7), FOODS, LEGEND.moved(MM, 0).rows(*[1] * len(FOODS)))
        board = [*_forest(setup.board, WOODS), *legend]
    return sheets.game(rulebook(options), board, [*_pieces(options, setup, seats)])


def _pieces(options: Options, setup: Setup, seats: Sequence[Seat]) -> Iterator[Pieces]:
    box = setup.box
    back = art("card-back", class_="tint-paper")  # one tint, as these cards get shuffled
    lay_out = _(
        "Fold each card and chip in half and glue it shut. Shuffle the cards and lay them "
        "face down round the board. Mix the chips and put one on each glade, dots down."
    )
    cards = [sheets.fold_over(back, card_face(kind), CARD) for kind in box.cards]
    yield Pieces("card-back", lay_out, cards)
    yield Pieces("chip", _("Keep the chips you win, dots up."), [*_chips(setup)])
    yield sheets.figures(seats)
    if not setup.orders:
        yield sheets.cube([food_die(food) for food in FOODS])
    if not setup.together and (handicaps := helped(options)):
        players = sheets.players(seats)[: len(setup.targets)]
        yield Pieces(
            "i-group",
            _("Take the card with your figure on it. Its pictures show which rules help you."),
            [_help_card(seat, setup, handicaps) for seat in players],
        )
    if setup.together:
        yield from _sun_and_basket(setup)
    if setup.one_more:
        acorns = sheets.tokens(art("acorn", 12, 12, 104), len(box.chips), TOKEN)
        yield Pieces("acorn", _("Keep the acorns by the board."), acorns)
    if setup.magpie:
        bird = sheets.fold_over(art("magpie"), art("magpie"), CHIP)
        yield Pieces("magpie", _("Fold the magpie, and stand her by the board."), [bird])
    if garbage_costs(setup) == "point":
        flies = _("Take a fly for each dot that garbage costs you, and give one back when you nap.")
        # Every dot can be lost, so there is a fly for each.
        dots = sum(chip.dots for chip in box.chips)
        yield Pieces("fly", flies, sheets.tokens(art("fly", 12, 12, 104), dots, TOKEN))


def _chips(setup: Setup) -> Iterator[Cutout]:
    """Paper cannot deal orders anew, so these ask for every food about equally often."""
    side = min(CARD if setup.orders else CHIP, _glade(setup.board) * 0.85)
    luck, asked = Random(0), Counter[str]()
    for number, dots in setup.box.chips:
        order = sorted(luck.sample(FOODS, len(FOODS)), key=asked.__getitem__)[:number]
        asked.update(order)
        front = chip_order(tuple(order)) if setup.orders else chip_front(number)
        yield sheets.fold_over(front, chip_back(dots), side)


def _help_card(seat: Seat, setup: Setup, handicaps: Mapping[str, Sequence[bool]]) -> Cutout:
    """Whose it is, her target, and the picture of each rule that helps her."""
    helps = [picture for picture, seats in handicaps.items() if seats[seat.number]]
    card = Rect(0, 0, 45 * MM, 30 * MM)
    upper, lower = card.inset(2 * MM).rows(5, 3)
    face, cup, target = upper.columns(3, 2, 3)
    return sheets.cutout(
        card,
        placed(badge(seat), *face.square()[:3]),
        art("trophy", *cup.square()[:3]),
        numeral(setup.targets[seat.number], target),
        *(
            art(name, *cell.square(0.9)[:3])
            for name, cell in zip(helps, lower.grid(len(helps)), strict=True)
        ),
        class_="help-card",
    )


def _sun_and_basket(setup: Setup) -> Iterator[Pieces]:
    """Each is a track to count on, with a marker."""
    half = SHEET.rows(1, 1)[0]
    yield Pieces(
        "sun",
        _("Put the sun on 0 of its track. It sets when it reaches the moon."),
        sheets.track(half, setup.day, art("sun"), "moon", "sun-track"),
    )
    dot = h("circle", cx=64, cy=64, r=52, class_="dot")
    yield Pieces(
        "basket",
        _(
            "Put the red dot on 0 of its track, and move it on by the dots of each chip that is "
            "won. The basket is full when the dot reaches it."
        ),
        sheets.track(half, setup.targets[0], dot, "basket", "dot-track"),
    )


def _glade(board: Board) -> float:
    """A glade's width. Between any two there is room to see a path."""
    shares = (apart * spacing(board.places) / 100 for apart in (ACROSS, DOWN))
    room = min(side * s / (1 + s) for side, s in zip(WOODS[2:], shares, strict=True))
    return min(0.78 * room, 2 * CHIP)


def _forest(board: Board, woods: Rect) -> Iterator[Node]:
    """The paths are straight, as a map's are when it is checked, so none can seem to cross."""
    size = _glade(board)
    glades = [woods.inset(size * 0.6).at(x / 100, y / 100) for x, y in board.places]
    paths = [(glades[a], glades[b]) for a, b in board.paths]
    trees = _trees(woods, glades, paths, size)
    yield h("g", sheets.rectangle(woods, "lawn", 6 * MM), *trees, class_="scenery")
    for (x1, y1), (x2, y2) in paths:
        yield h("line", x1=x1, y1=y1, x2=x2, y2=y2, class_="footpath", stroke_width=4 * MM)
    yield from (h("circle", cx=x, cy=y, r=size / 2, class_="stopping-place") for x, y in glades)


def _trees(
    woods: Rect, glades: Sequence[Point], paths: Sequence[tuple[Point, Point]], size: float
) -> Iterator[Node]:
    luck, land = Random(0), woods.inset(TREE / 2)
    taken = [(glade, size / 2) for glade in glades]
    for (x, y), (to_x, to_y) in paths:
        steps = round(dist((x, y), (to_x, to_y)) / TREE * 2)
        way = Rect(x, y, to_x - x, to_y - y)
        taken += ((way.at(n / steps, n / steps), 3 * MM) for n in range(1, steps))
    for _try in range(400):
        spot = land.at(luck.random(), luck.random())
        if all(dist(spot, other) > radius + TREE * 0.45 for other, radius in taken):
            taken.append((spot, TREE / 2))
            yield art(luck.choice(TREES), *Rect.around(spot, TREE)[:3])


def _meal(number: int, food: str, cell: Rect) -> Node:
    """So that an ordinary die will do as well."""
    rect = cell.inset(MM)
    return h(
        "g",
        sheets.rectangle(rect, "card-face", rounding=4 * MM),
        placed(die(number), rect.x + MM, rect.y + MM, 14 * MM),
        art(food, rect.x + 10 * MM, rect.y + 14 * MM, 22 * MM),
    )


SIZES = {
    N_("The picnic"): {"set": "picnic", "box": None},
    N_("The little forest"): {"set": "little", "box": None},
    N_("The middle forest"): {"set": "middle", "box": None},
    N_("The big forest"): {"set": "full", "box": None},
}
PAPER = Paper(rulebook, printed, SIZES)
