"""The meadow's backdrop: hills, hedges, patches of grass and ponds, drawn once for a game.

Nothing in it but a ground may look like one, so only small plants grow round the meadow.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise, product, zip_longest
from math import ceil, cos, dist, sin, tau
from random import Random

from ....ui.cache import cached
from ....ui.frame import Frame
from ....ui.geometry import Rect
from ....ui.kit import art, sheet
from ....ui.scenery import pokable
from ....ui.tree import Node, h
from ..board import Board
from ..state import Setup
from . import layout
from .plan import plan
from .seasons import SUMMER, Season

MOST_FLOWERS = 18
LANDMARK_SIDES = (2.1, 1.8, 1.5, 1.25, 1)  # in units
RAINBOW = ("#f26d6d", "#ffa94d", "#ffe066", "#8fd16a", "#6cc0e6", "#b79cf5")

_HILLS = (  # (middle and half width, of the screen's; height, of the tallest's; look)
    (0.05, 0.35, 0.75, "far-hill"),
    (0.95, 0.35, 0.85, "far-hill"),
    (0.5, 0.75, 1, "near-hill"),
)


@cached
def scenery(
    frame: Frame, setup: Setup, grounds: tuple[str, ...], season: Season, clear: Rect | None
) -> Node:
    """Nothing grows where it is to stay `clear`."""
    board = setup.board
    shapes = _countryside(frame, board, setup.queue, season, clear), *beds(frame, board, grounds)
    return sheet("meadow", frame.screen, *shapes, class_=f"ground field {season.name}")


@cached
def nook(frame: Frame, board: Board) -> Rect | None:
    """Room for a landmark: the largest square beside the spaces, if they leave one."""
    table = plan(frame.screen)
    spaces = map(plot, layout.cells(frame, board))
    dice = (near for near, _far in table.beside)
    taken = *spaces, *dice, *frame.corners, *frame.buttons, table.molehills
    has_lane = frame.board != table.frame.board  # which is the cloud's
    lawn = frame.board.inset(0 if has_lane else -frame.unit * 0.6, 0)
    lawn = lawn._replace(h=frame.caption.y - lawn.y)
    for side in (frame.unit * units for units in LANDMARK_SIDES):
        room = lawn.inset(side / 2)
        for down, across in product((1, 0.88, 0), (0, 1, 0.06, 0.94, 0.12, 0.88, 0.18, 0.82, 0.5)):
            rect = Rect.around(room.at(across, down), side).within(frame.screen)
            if not any(map(rect.square(0.86).overlaps, taken)):
                return rect
    return None


def beds(frame: Frame, board: Board, grounds: Sequence[str] = ()) -> Iterator[Node]:
    """A patch for each space, in longer grass, and any pond among them."""
    cells = layout.cells(frame, board)
    spaces = cells[: len(board.spaces)]
    yield long_grass(spaces)
    for ground in dict.fromkeys(filter(None, grounds)):
        theirs = tuple(cell for name, cell in zip(grounds, cells, strict=False) if name == ground)
        yield from spread(theirs, f"soil round-{ground}")
    yield from pond(cells[len(board.spaces) :])
    laid = list(zip_longest(spaces, grounds))
    yield from (_ground(name, cell) if name else patch(cell) for cell, name in laid)
    yield tufts([cell for cell, name in laid if not name])


def spread(cells: tuple[Rect, ...], class_: str) -> list[Node]:
    """One uneven shape over these cells. Each has its own part, so one more redraws no other."""
    return [_reaching(cell, cells[:n], class_) for n, cell in enumerate(cells)]


@cached
def _reaching(cell: Rect, others: tuple[Rect, ...], class_: str) -> Node:
    """Over a cell, and as far as its neighbours, so that there is no waist between them."""
    (x, y), neighbours = cell.centre, (other.centre for other in others if _touch(cell, other))
    middles = (
        Rect.around(((x + to_x) / 2, (y + to_y) / 2), cell.side) for to_x, to_y in neighbours
    )
    rects = cell.inset(-cell.side * 0.07), *middles
    return h("path", d="".join(map(_uneven, rects)), class_=class_)


def _dots(cells: Sequence[Rect], class_: str, size: float) -> Node:
    """A dot for each cell, so thick that neighbours run together."""
    outline = "".join("M{:.0f} {:.0f}h.1".format(*cell.centre) for cell in cells)
    return h("path", d=outline, class_=class_, stroke_width=_width(cells) * size)


@cached
def long_grass(cells: tuple[Rect, ...]) -> Node:
    return _dots(cells, "long-grass", 1.3)


def pond(gaps: Sequence[Rect]) -> Iterator[Node]:
    """Gaps that touch run into one pond. Each has its own lily or ripples, as a hop counts it."""
    joins, width = "".join(_joins(gap, gaps) for gap in gaps), _width(gaps)
    if gaps:
        yield _dots(gaps, "bank", 1.16)
        yield h("path", d=joins, class_="channel", stroke_width=width * 0.8)
    yield from (_dots([gap], "water", 1.04) for gap in gaps)
    for gap in gaps:
        picture, size = Random(round(gap.x + gap.y)).choice((("lily", 0.55), ("ripples", 0.7)))
        yield art(picture, *gap.square(size)[:3], class_="afloat")


def patch(cell: Rect, class_: str = "bed") -> Node:
    """Short grass, in the sun."""
    return h("path", d=_uneven(plot(cell)), class_=class_)


def _uneven(rect: Rect) -> str:
    """An oval's outline. No two are quite the same."""
    luck, (x, y, w, high) = Random(round(rect.x * 7 + rect.y)), rect
    rim = [
        (x + w * (0.5 + cos(turn) * reach), y + high * (0.5 + sin(turn) * reach))
        for n in range(9)
        for turn, reach in [(tau * (n + luck.random() * 0.4) / 9, luck.uniform(0.49, 0.54))]
    ]
    curves = [
        (f"{x:.0f} {y:.0f}", f"{(x + to_x) / 2:.0f} {(y + to_y) / 2:.0f}")
        for (x, y), (to_x, to_y) in pairwise([*rim, rim[0]])
    ]
    return f"M{curves[-1][1]}" + "".join(f"Q{bend} {end}" for bend, end in curves)


def tufts(cells: Sequence[Rect]) -> Node:
    blades = "".join(map(_blades, cells))
    return h("path", d=blades, class_="tufts", stroke_width=_width(cells) / 36)


def _blades(cell: Rect) -> str:
    luck, u = Random(round(cell.x + cell.y * 7)), cell.side / 20
    spots = luck.sample(((0.28, 0.44), (0.66, 0.34), (0.72, 0.7), (0.4, 0.78)), 2)
    blades = f"l{-u:.1f} {-u * 1.5:.1f}m{u * 1.7:.1f} {u * 1.5:.1f}v{-u * 2.2:.1f}"
    blades += f"m{u * 0.7:.1f} {u * 2.2:.1f}l{u:.1f} {-u * 1.5:.1f}"
    return "".join("M{:.0f} {:.0f}".format(*plot(cell).at(*spot)) + blades for spot in spots)


def _ground(name: str, cell: Rect) -> Node:
    return art(f"ground-{name}", *Rect.around(cell.centre, plot(cell).w * 0.94)[:3])


def plot(cell: Rect) -> Rect:
    """What a space's patch or ground covers."""
    wide = min(cell.w, cell.h * 1.16) * 0.95
    return Rect.around(cell.centre, wide, wide * 0.84)


def _joins(cell: Rect, cells: Sequence[Rect]) -> str:
    """Lines from a cell to itself and its later neighbours. Drawn thick, they are one shape."""
    (x, y), ends = cell.centre, (c.centre for c in cells if c >= cell and _touch(cell, c))
    return "".join(f"M{x:.0f} {y:.0f}L{to_x:.0f} {to_y:.0f}" for to_x, to_y in ends)


def _touch(cell: Rect, other: Rect) -> bool:
    return dist(cell.centre, other.centre) < max(cell.w, cell.h) * 1.3


def _width(cells: Sequence[Rect]) -> float:
    return (cells[0].w + cells[0].h) / 2 if cells else 0


@cached
def _countryside(
    frame: Frame, board: Board, queue: bool, season: Season, clear: Rect | None
) -> Node:
    """In a queue, the waiting animals stand where the trees would."""
    screen, table = frame.screen, plan(frame.screen)
    sky = screen._replace(h=frame.panel.at(0, 0.86)[1])
    dice = (near for near, _far in table.beside)
    taken = sky.inset(0, -frame.panel.h / 5), table.molehills, *dice
    plants = verge(frame, board, (*taken, clear) if clear else taken, season.verge)
    busy = frame.panel, frame.score, table.sun, *frame.corners
    return h(
        "g",
        *hedge(screen._replace(y=sky.h, h=screen.h - sky.h), frame.unit),
        *distance(sky, crest=frame.score.at(0, 0.3)[1]),
        pokable(
            "cloud", *Rect.around(sky.at(0.93 if screen.tall else 0.16, 0.2), frame.unit * 0.8)[:3]
        ),
        pokable("sun", *table.sun[:3]),
        *(() if queue else skyline(sky, frame.unit, busy, season)),
        *(pokable(name, *rect[:3]) for name, rect in plants),
        class_="scenery",
    )


def verge(
    frame: Frame, board: Board, taken: Sequence[Rect] = (), kinds: Sequence[str] = SUMMER.verge
) -> list[tuple[str, Rect]]:
    """Flowers wherever there is no space, seat, button or caption, and nothing that is `taken`."""
    spaces = (cell.inset(-cell.side / 10) for cell in layout.cells(frame, board))
    luck, side, found = Random(3), frame.unit * 0.4, list[Rect]()

    def barred(rect: Rect) -> tuple[float, float, float, float]:
        """Where no flower's middle may be. Most tries fail, so each must be only comparisons."""
        x, y, w, high = rect.inset(-side / 2)
        return x, x + w, y, y + high

    bars = [*map(barred, (*spaces, *taken, frame.caption, *frame.corners, *frame.buttons))]
    room = frame.screen.inset(side)
    for _try in range(MOST_FLOWERS * 12):
        x, y = room.at(luck.random(), luck.random())
        for left, right, top, foot in bars:
            if top < y < foot and left < x < right:
                break
        else:
            found.append(Rect.around((x, y), side))
            bars.append(barred(found[-1]))
    return list(zip(cycle(kinds), found[:MOST_FLOWERS]))


def distance(sky: Rect, crest: float) -> Iterator[Node]:
    """The sky, and hills that rise from its foot."""
    horizon = sky.y + sky.h
    yield h("rect", x=sky.x, y=sky.y, width=sky.w, height=sky.h, class_="blue-sky")
    for across, width, rise, class_ in _HILLS:
        x, half, high = sky.at(across, 0)[0], sky.w * width, 2 * (horizon - crest) * rise
        outline = f"M{x - half:.0f} {horizon + 1:.0f}q{half:.0f} {-high:.0f} {2 * half:.0f} 0z"
        yield h("path", d=outline, class_=class_)


def hedge(land: Rect, unit: float) -> Iterator[Node]:
    """Bushes on three sides, as two rows of dots, like the trees round the forest."""
    for class_, out, size, pitch in ("far", 0.14, 0.8, 0.62), ("near", 0.29, 0.86, 0.8):
        x, y, w, high = land.inset(-unit * out)
        yield h(
            "path",
            d=f"M{x:.0f} {y + unit * 0.6:.0f}V{y + high:.0f}h{w:.0f}V{y:.0f}",
            stroke_width=unit * size,
            stroke_dasharray=f"0 {unit * pitch:.0f}",
            class_=f"hedge {class_}",
        )


def skyline(sky: Rect, unit: float, taken: Sequence[Rect], season: Season) -> Iterator[Node]:
    """Trees along the foot of the sky, each as tall as there is room for."""
    trees = cycle(season.trees)
    for column in sky.columns(*[1] * ceil(sky.w / unit / 0.6)):
        x, foot = column.at(0.5, 1)
        rects = (Rect.around((x, foot - unit * tall / 2), unit * tall) for tall in (1.1, 0.85, 0.5))
        if rect := next((b for b in rects if not any(map(b.square(0.75).overlaps, taken))), None):
            yield pokable(next(trees), *rect[:3])


def rainbow(sky: Rect) -> Iterator[Node]:
    (x, y), band = sky.at(0.5, 1), sky.h * 0.065
    for n, colour in enumerate(RAINBOW):
        wide, high = min(sky.w * 0.42, sky.h * 3) - n * band, sky.h * 0.82 - n * band
        outline = f"M{x - wide:.0f} {y:.0f}a1 {high / wide:.4f} 0 0 1 {2 * wide:.0f} 0"
        yield h("path", d=outline, fill="none", stroke=colour, stroke_width=band + 1)
