"""Mole's Flower Meadow on paper: the board of one deal, and every piece that it needs."""

from collections.abc import Iterator, Sequence

from ....core.match import Match
from ....core.options import SEAT_COUNTS, Options
from ....core.seats import CHILD
from ....core.words import _
from ....ui import sheets
from ....ui.geometry import Rect
from ....ui.kit import art, die
from ....ui.scene import Paper
from ....ui.seats import Seat
from ....ui.sheets import BOARD, MM, Pieces
from ....ui.tree import Node, h
from .. import GAME
from ..board import ANIMALS, DIE
from ..rules import MOLEHILLS, rungs
from ..shapes import has_room
from ..state import FLOWERS, Setup
from . import layout
from .rulebook import dealt, rulebook
from .scenery import beds, verge

TILE = 34 * MM  # or less, to fit on a space
TOKEN = 20 * MM
FRAME = sheets.bare_frame(BOARD.inset(5 * MM, 21 * MM), unit=18 * MM)


def printed(options: Options, seats: Sequence[Seat]) -> list[Node]:
    setup = dealt(options)
    flowers = (art(name, *rect[:3]) for name, rect in verge(FRAME, setup.board))
    board = h("g", *flowers, class_="scenery"), *beds(FRAME, setup.board, _grounds(options))
    return sheets.game(rulebook(options), board, [*_pieces(setup, seats)])


def _grounds(options: Options) -> tuple[str, ...]:
    """One deal of them, and always the same, so that a spoilt half can be printed again."""
    match = Match(GAME, options, [CHILD] * SEAT_COUNTS[0], seed=0)
    while match.view().phase == "ground":
        match.play(match.draw())
    grounds: tuple[str, ...] = match.view().grounds
    return grounds


def _pieces(setup: Setup, seats: Sequence[Seat]) -> Iterator[Pieces]:
    yield _animals(setup)
    most = max(count for count in SEAT_COUNTS if has_room(setup.board, count, setup.beside))
    yield sheets.figures(seats, most)
    yield sheets.cube([die(number) for number in DIE + DIE[::-1]])
    if setup.rain:
        words = _("Lay a cloud at the end of each row where it will rain.")
        yield Pieces("shower-cloud", words, sheets.tokens(art("shower-cloud"), 2, TILE))
    if setup.hearts:
        yield _hearts(setup)
    if (setup.molehills or setup.hearts) and not setup.gentle:
        yield _molehills(setup)


def _molehills(setup: Setup) -> Pieces:
    molehill = sheets.fold_over(art("molehill-full"), art("molehill-spent"), TILE)
    if setup.hearts:
        words = _(
            "Fold and glue each molehill. Lay those that you have beside the board, flag up, and "
            "the others face down."
        )
        return Pieces("molehill-full", words, [molehill] * MOLEHILLS[-1])
    words = _(
        "Fold and glue each molehill, and lay it beside the board, flag up. Turn it over "
        "when it is spent."
    )
    return Pieces("molehill-full", words, [molehill] * setup.molehills)


def _hearts(setup: Setup) -> Pieces:
    """Enough for the top of the ladder."""
    most = setup._replace(tiles=rungs(setup.board)[-1]).wishes_needed
    flowers = sheets.tokens(art("sunflower"), FLOWERS * setup.gentle, TOKEN)
    words = _("Keep the hearts in a heap.")
    if setup.queue:
        words = _("Keep the hearts in a heap. The cloud beside an animal shows its wish.")
    return Pieces("heart", words, [*sheets.tokens(art("heart"), most, TOKEN), *flowers])


def _animals(setup: Setup) -> Pieces:
    """Those of the whole ladder, numbered, so that the next games need no more printing."""
    side = min(TILE, layout.spaces(FRAME, setup.board)[0].side * 0.92)
    animals = enumerate(ANIMALS[: rungs(setup.board)[-1]], start=1)
    faces = (_animal(n, animal, _wish(setup, animal)) for n, animal in animals)
    take = _("Take the animals numbered 1 to {count}. Any others are for later games.")
    take = take.format(count=setup.tiles)
    if setup.queue or not setup.surprise:
        return Pieces("hedgehog", take, [sheets.tile(face, side) for face in faces])
    mix = _("Fold and glue each one, so that it cannot show through. Mix all but the mole.")
    backs = [sheets.fold_over(art("daisy", 32, 32, 64), face, side) for face in faces]
    return Pieces("hedgehog", f"{take} {mix}", backs)


def _wish(setup: Setup, animal: str) -> str:
    ground = setup.ground_of(animal)
    return f"ground-{ground}" if ground else setup.friend_of(animal)


def _animal(number: int, animal: str, wish: str) -> Node:
    nest = h("circle", cx=64, cy=64, r=61, class_="nest")
    numeral = sheets.numeral(number, Rect(-3, -3, 24, 24))
    if not wish:
        return h("g", nest, art(animal, 13, 12, 102), numeral)
    cloud = h("g", art("thought", 70, -4, 60), stroke="#8a98a5", stroke_width=4)
    return h("g", nest, art(animal, 8, 32, 88), cloud, art(wish, 79, 5, 42), numeral)


PAPER = Paper(rulebook, printed)
