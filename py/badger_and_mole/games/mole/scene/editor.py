"""The meadows to pick from, and the maker, in which a tap turns grass into pond and back."""

from collections.abc import Iterator

from ....core.seats import CHILD
from ....core.words import _, spoken
from ....ui.cache import cached
from ....ui.editor import Boards, Draft, Maker
from ....ui.faces import Mood
from ....ui.frame import Frame
from ....ui.geometry import Rect
from ....ui.kit import Poke, art, icon, piece, sheet, svg
from ....ui.scene import Editor, Picture, Target
from ....ui.seats import Seat, figure
from ....ui.sheets import bare_frame
from ....ui.tree import Node, h
from .. import shapes
from ..board import GAP, LONGEST_ROW, MOST_ROWS, SPACE, Board
from ..shapes import FEWEST_SPACES, MEADOWS, Fault
from ..words import place, space_said
from . import layout
from .mascot import MolePose, mole
from .scenery import beds, hedge, long_grass, patch, pond, tufts

WHOLE = Board("-".join([SPACE * LONGEST_ROW] * MOST_ROWS))  # a draft has a mark for each space
GRASS, POND = spoken("Grass"), spoken("Pond")
HOW = spoken("Tap the grass to make a pond. Tap it again for grass.")
_EMBLEMS = dict(zip(MEADOWS.values(), ("sunflower", "snail", "duck", "butterfly"), strict=True))
_MORE_GRASS = spoken("The animals need more grass.")
_WHY = {
    Fault.NO_ROOM_TO_START: spoken("There is no room for everybody to start. Make more grass."),
    Fault.OUT_OF_REACH: spoken("Nobody can hop to that island."),
}


@cached
def miniature(shape: str) -> Node:
    board, rect = shapes.read(shape), Rect(0, 0, 150, 100)
    return h(
        "svg",
        *beds(_frame(rect, rect), board),
        art(_EMBLEMS[shape], 112, 60, 42) if shape in _EMBLEMS else None,
        viewBox="0 0 150 100",
        aria_hidden="true",
    )


def begin(shape: str) -> str:
    """The meadow, with pond all round it."""
    rows = shape.split("-")
    left = GAP * ((LONGEST_ROW - max(map(len, rows))) // 2)
    padded = "".join((left + row).ljust(LONGEST_ROW, GAP) for row in rows)
    return padded.ljust(len(WHOLE.spaces), GAP)


def edit(draft: str, action: str) -> str:
    cell = int(action.split()[1])
    return draft[:cell] + (GAP if draft[cell] == SPACE else SPACE) + draft[cell + 1 :]


def finish(draft: str, seats: int) -> str | None:
    return None if _fault(draft, seats) else _shape(draft)


def draw(draft: Draft) -> Picture:
    cells, tall = layout.cells(_frame(draft.screen, draft.room), WHOLE), draft.screen.tall
    fault = _fault(draft.text, draft.seats)
    grass = [cell for cell, mark in zip(cells, draft.text, strict=True) if mark == SPACE]
    islands = (
        shapes.out_of_reach(shapes.read(_shape(draft.text))) if fault is Fault.OUT_OF_REACH else []
    )
    marks = list(enumerate(zip(cells, draft.text, strict=True)))
    return Picture(
        [
            _land(draft.screen, cells, draft.text),
            *(_tops(cells, mark)[n] for n, (_cell, mark) in marks),
            *(
                piece(
                    f"island-{n}", grass[n].square(0.7), icon("i-no", "no"), class_="disc popping"
                )
                for n in islands
            ),
            *_verdict(draft, fault),
        ],
        targets=[_target(n, cell, mark, tall) for n, (cell, mark) in marks],
        prompt=(_WHY.get(fault, _MORE_GRASS) if fault else HOW,),
    )


def _shape(draft: str) -> str:
    return shapes.tidy([draft[n : n + LONGEST_ROW] for n in range(0, len(draft), LONGEST_ROW)])


def _fault(draft: str, seats: int) -> Fault | None:
    return shapes.fault(_shape(draft), seats)


def _frame(screen: Rect, room: Rect) -> Frame:
    return bare_frame(room, unit=0)._replace(screen=screen)


@cached
def _land(screen: Rect, cells: tuple[Rect, ...], draft: str) -> Node:
    """The grass and the water each run together, as they will in the game."""
    water = [cell for cell, mark in zip(cells, draft, strict=True) if mark == GAP]
    bushes = h("g", *hedge(screen, screen.side / 9), class_="scenery")
    return sheet("land", screen, bushes, long_grass(cells), *pond(water), class_="ground field")


@cached
def _tops(cells: tuple[Rect, ...], mark: str) -> list[Node]:
    """What pops up on each cell when it is painted. The cache would not hold them one by one."""
    return [
        sheet(f"cell-{n} {mark}", cell, patch(cell), tufts([cell]), class_="popping")
        if mark == SPACE
        else piece(f"cell-{n} {mark}", cell.square(), h("i"), class_="splash")
        for n, cell in enumerate(cells)
    ]


def _target(number: int, cell: Rect, mark: str, tall: bool) -> Target:
    now = GRASS if mark == SPACE else POND
    label = f"{_(now)}: {place(WHOLE, number, tall)}"
    said = now, *space_said(WHOLE, number, tall)
    return Target(f"cell {number}", cell, label, said, class_="plain")


def _verdict(draft: Draft, fault: Fault | None) -> Iterator[Node]:
    """Mole is glad of a meadow that will do, and otherwise shows what it lacks."""
    long = max(draft.aside.w, draft.aside.h)
    mascot, words = draft.aside.split(draft.aside.side, long - draft.aside.side)
    pose = MolePose.SORRY if fault else MolePose.GREETING
    yield piece("mascot", mascot.square(0.95), mole(pose), poke=Poke.PLAYFUL)
    missing = FEWEST_SPACES - draft.text.count(SPACE)
    square = Rect(20, 20, 88, 88)
    bed = svg(long_grass((square,)), patch(square), tufts([square]))
    if fault is Fault.NO_ROOM_TO_START:
        crowd = (figure(Seat(n, CHILD, face=n), mood=Mood.OOPS) for n in range(draft.seats))
        rebus = [*crowd, icon("i-plus", "yes"), bed]
    elif fault is Fault.OUT_OF_REACH:
        rebus = [icon("i-feet"), icon("i-no", "no")]
    elif fault:
        rebus = [icon("i-plus", "yes"), *[bed] * min(max(missing, 1), 5)]
    else:
        return
    side = min(words.side * 0.7, max(words.w, words.h) / (len(rebus) + 0.5))
    size = side * (len(rebus) + 0.4), side * 1.2
    rect = Rect.around(words.centre, *(size[::-1] if words.tall else size))
    yield piece("lack", rect, *rebus, class_="paper line lack" + " downwards" * words.tall)


BOARDS = Boards(
    option="shape",
    question=spoken("Where shall we play?"),
    shipped={
        MEADOWS["classic"]: spoken("The big meadow"),
        MEADOWS["patch"]: spoken("The little meadow"),
        MEADOWS["pond"]: spoken("The meadow with a pond"),
        MEADOWS["butterfly"]: spoken("The butterfly meadow"),
    },
    own=spoken("Our own meadow"),
    cramped=_WHY[Fault.NO_ROOM_TO_START],
    miniature=miniature,
    maker=Maker(spoken("Make a meadow"), "i-spade", begin, edit, draw, finish),
)

EDITOR = Editor(boards=BOARDS)
