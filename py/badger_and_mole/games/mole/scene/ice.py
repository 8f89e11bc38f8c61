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
from ..rules import Meadow, slide
from . import layout, pieces

HOP_ON = spoken("Hop on the ice, and slide!")
SLIDES_ON = spoken("From here you slide on.")


def previews(stage: Stage[Meadow], hops: Iterable[tuple[int, int]]) -> Iterator[Node]:
    """For each hop that slides, an arrow to a pale twin of the figure, where it would rest."""
    spaces = layout.spaces(stage.frame, stage.now.setup.board)
    for figure, space in hops:
        way = tuple(spaces[each] for each in slide(stage.now, figure, space))
        if way[1:]:
            yield _arrow(figure, way, space)
            yield _twin(stage.seats[figure], way[-1], space)


@cached
def _twin(seat: Seat, space: Rect, number: int) -> Node:
    rect = pieces.standing_on(space).square(0.84).moved(0, space.h * 0.06)
    return piece(f"twin-{number}", rect, seats.figure(seat, mood=Mood.GLAD), class_="twin")


@cached
def _arrow(seat: int, way: tuple[Rect, ...], number: int) -> Node:
    """The first heart is on the hop's own sign."""
    start, end, size = complex(*way[0].centre), complex(*way[-1].centre), way[0].side
    step = (end - start) / abs(end - start) * size
    tip = end - step * 0.27
    corners = start + step * 0.3, tip, tip - step * (0.15 + 0.14j), tip, tip - step * (0.15 - 0.14j)
    outline = "M" + "L".join(f"{corner.real:.0f} {corner.imag:.0f}" for corner in corners)
    around = Rect.around(
        ((start + end).real / 2, (start + end).imag / 2),
        abs((end - start).real) + size,
        abs((end - start).imag) + size,
    )
    return sheet(
        f"slide-{number}",
        around,
        h("path", d=outline, stroke_width=size * 0.17, class_="edge"),
        h("path", d=outline, stroke_width=size * 0.1),
        *(art("wish", *rect.square(0.36)[:3], class_="heart") for rect in way[1:-1]),
        class_=f"slide seat-{seat}",
    )
