"""Ice on the table: where a slide will end, and the hearts on its way."""

from collections.abc import Iterable, Iterator

from ....core.words import spoken
from ....ui import seats
from ....ui.cache import cached
from ....ui.faces import Mood
from ....ui.geometry import Rect
from ....ui.kit import art, piece, sheet
from ....ui.scene import Stage
from ....ui.seats import Seat
from ....ui.tree import Node, h
from ..rules import slide
from ..state import Meadow
from . import layout

HOP_ON = spoken("Hop on the ice, and slide!")
SLIDES_ON = spoken("From here you slide on.")


def previews(stage: Stage[Meadow], hops: Iterable[tuple[int, int]]) -> Iterator[Node]:
    """For each hop that slides, arrows to a pale twin of the figure, where it would rest."""
    board = stage.now.setup.board
    spaces = layout.spaces(stage.frame, board)
    for figure, space in hops:
        *over, end = slide(stage.now, figure, space)
        if over:
            (column, row), (last_column, last_row) = board.places[space], board.places[end]
            steps = abs(last_row - row) or abs(last_column - column) // 2
            yield _twin(stage.seats[figure], spaces[end], space)
            yield _arrows(figure, tuple(spaces[each] for each in (*over, end)), steps, space)


@cached
def _twin(seat: Seat, space: Rect, number: int) -> Node:
    figure = seats.figure(seat, mood=Mood.CHEERING)
    return piece(f"twin-{number}", space.square(0.74), figure, class_="twin")


@cached
def _arrows(seat: int, way: tuple[Rect, ...], steps: int, number: int) -> Node:
    """They lie between the spaces, so as to cross no face. The first heart is on the hop's sign."""
    start, end, size = complex(*way[0].centre), complex(*way[-1].centre), way[0].side
    ahead = end - start
    unit = ahead / abs(ahead) * size
    between = (start + ahead * (n + 0.5) / steps for n in range(steps))
    tips = (point + unit * on for point in between for on in (0.04, 0.2))
    left, right = unit * (0.11 + 0.14j), unit * (0.11 - 0.14j)
    outline = "".join(f"M{_at(tip - left)}L{_at(tip)}L{_at(tip - right)}" for tip in tips)
    middle = start + ahead / 2
    return sheet(
        f"slide-{number}",
        Rect.around((middle.real, middle.imag), abs(ahead.real) + size, abs(ahead.imag) + size),
        h("path", d=outline, stroke_width=size * 0.115, class_="edge"),
        h("path", d=outline, stroke_width=size * 0.065),
        *(art("wish", *rect.square(0.36)[:3], class_="heart") for rect in way[1:-1]),
        class_=f"slide seat-{seat}",
    )


def _at(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"
