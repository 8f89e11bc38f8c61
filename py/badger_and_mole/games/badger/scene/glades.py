"""The glades: a picnic cloth for each chip, the figures, and the ways that are open now."""

from collections.abc import Iterator, Sequence

from ....core.game import Move
from ....core.words import _, spoken
from ....ui.cache import cached
from ....ui.faces import Gaze, Mood
from ....ui.frame import Frame
from ....ui.geometry import Rect
from ....ui.kit import Poke, art, icon, piece, sheet, svg
from ....ui.scene import Stage, Target, TargetKind
from ....ui.seats import Seat, figure
from ....ui.tree import Node, h
from ..board import Board
from ..rules import Forest
from ..words import glade_label, glade_said
from . import feelings, layout, poses
from .scenery import outline

STAY = spoken("Stay here")
HEM = 0.06  # round the plates, in glades

Plate = tuple[str, bool]  # its food if that is known, and whether it has been found


def rects(stage: Stage[Forest]) -> tuple[Rect, ...]:
    return layout.glades(stage.frame, stage.view.setup.board)


def is_searching(forest: Forest) -> bool:
    return forest.phase in ("arrived", "roll", "flip")


def draw(stage: Stage[Forest]) -> Iterator[Node]:
    forest, glades = stage.now, rects(stage)
    live = [glade for move in stage.moves if (glade := place_of(stage, move)) is not None]
    here = forest.figures[forest.seat] if is_searching(forest) else None
    others = "aside" * (here is not None or forest.phase == "peek")
    yield _ways(stage, live)
    for glade, (rect, number) in enumerate(zip(glades, forest.numbers, strict=False)):
        class_ = "live" if glade in live else "laid" if glade == here else others
        class_ += f" seat-{stage.active}" * (class_ == "live")
        if number:
            yield cloth(f"glade-{glade}", rect, plates(forest, glade), class_)
        else:
            yield _bare(glade, rect, class_, glade in forest.figures)
    yield from _figures(stage)
    match stage.pose:
        case poses.Turned(card, kind, "right", shrinking=False) if here is not None:
            start = layout.close_up(stage.frame, layout.edge(stage).places[card])
            yield flying("served", kind, start, _plate_of(stage, here, kind), "vanishing")
        case poses.Winning() if here is not None:
            rect = cloth_rect(glades[here], forest.numbers[here])
            yield piece("sparkles", rect.square(1.5), icon("sparkles"), class_="cheer popping")


def plates(forest: Forest, glade: int) -> tuple[Plate, ...]:
    """With the die, a plate is bare until its food is rolled."""
    if glade in forest.staked:
        return tuple(
            (food, True)
            for food in (forest.orders[glade] if forest.orders else ("",) * forest.numbers[glade])
        )
    laid = is_searching(forest) and forest.figures[forest.seat] == glade
    found = [kind for _card, kind in forest.up] if laid else []
    if forest.orders:
        return tuple((food, food in found) for food in forest.orders[glade])
    known = [*((food, True) for food in found), *[(forest.food, False)] * laid]
    return (*known, *[("", False)] * forest.numbers[glade])[: forest.numbers[glade]]


def place_of(stage: Stage[Forest], move: Move) -> int | None:
    """The glade to tap for this move, if it is made in the forest."""
    match move.split():
        case ["start" | "walk" | "dare", glade]:
            return int(glade)
        case ["try"] if stage.now.phase == "turn" or stage.now.orders:
            return stage.now.figures[stage.active]
    return None


def target(stage: Stage[Forest], move: Move, glade: int) -> Target:
    label, said = glade_label(stage.now, glade), glade_said(stage.now, glade)
    if move == "try":
        label, said = f"{_(STAY)}. {label}", (STAY, *said)
    dragged = f"figure-{stage.active}" if move.startswith(("walk", "dare")) else ""
    rect, kind = rects(stage)[glade], TargetKind.SPOT
    return Target(move, rect, label, said, class_="spot cloth", kind=kind, dragged=dragged)


@cached
def plate_rects(glade: Rect, count: int) -> list[Rect]:
    return (
        layout.floor(glade)
        .inset(glade.side * (HEM + 0.06), glade.side * HEM)
        .grid(count, glade.side * 0.56)
    )


def cloth_rect(glade: Rect, count: int) -> Rect:
    rects = plate_rects(glade, max(count, 1))
    (x, y, side, _side), last = rects[0], rects[-1]
    wide = max(rect.x for rect in rects) + side - x
    hem = glade.side * HEM
    return Rect(x, y, wide, last.y + side - y).inset(-hem * (2.6 if count < 2 else 1), -hem)


def figure_rect(stage: Stage[Forest], glade: int, rank: int = 0, company: int = 1) -> Rect:
    """Those who share a glade stand in a row."""
    forest = stage.now
    return _row(stage.frame, forest.setup.board, forest.numbers, glade, company)[rank]


@cached
def _row(
    frame: Frame, board: Board, numbers: tuple[int, ...], glade: int, company: int
) -> list[Rect]:
    """Behind its cloth, unless they would hide less of the picnic by standing beside it."""
    every = layout.glades(frame, board)
    size, own = every[glade].side * 0.74, cloth_rect(every[glade], numbers[glade])
    step = size * min(0.62, 1.5 / company)
    along = [(rank - (company - 1) / 2) * step for rank in range(company)]
    x, y = own.centre
    feet = (own.y if numbers[glade] else y) + size * 0.14
    behind = [Rect.around((x + offset, feet - size / 2), size) for offset in along]
    aside = own.w / 2 + size * 0.2
    beside = (
        [Rect.around((x + way * aside, y - size * 0.15 + offset * 0.7), size) for offset in along]
        for way in (-1, 1)
    )
    shown = [
        *(p for rect, n in zip(every, numbers, strict=True) if n for p in plate_rects(rect, n)),
        *(rect.square(0.7) for rect in layout.clearing(frame)[:2]),
        *frame.buttons,
    ]
    woods = frame.screen.inset(frame.corners[0].side * 0.9)

    def hidden(row: list[Rect]) -> float:
        bodies = [rect.inset(size * 0.22, size * 0.06) for rect in row]
        astray = sum(body.w * body.h - body.shared(woods) for body in bodies)
        return astray + sum(body.shared(rect) for body in bodies for rect in shown)

    best = min(beside, key=hidden)
    return best if hidden(best) + size**2 * 0.02 < hidden(behind) else behind


@cached
def cloth(key: str, glade: Rect, laid: tuple[Plate, ...], class_: str = "") -> Node:
    rect, shapes = cloth_rect(glade, len(laid)), []
    for (food, found), plate in zip(laid, plate_rects(glade, len(laid)), strict=True):
        shapes.append(art("plate-full" if found else "plate", *plate.square(0.97)[:3]))
        if food:
            size, look = (0.95, "served") if found else (0.8, "wanted")
            shapes.append(art(food, *plate.square(size)[:3], class_=look))
    picture = h("svg", *shapes, viewBox=" ".join(f"{edge:.1f}" for edge in rect))
    return piece(key, rect, h("i"), picture, class_=f"cloth {class_}", poke=Poke.PLAIN)


@cached
def walker(
    seat: Seat, rect: Rect, class_: str = "", mood: Mood = Mood.CALM, gaze: Gaze = Gaze.AHEAD
) -> Node:
    drawn, class_ = figure(seat, mood=mood, gaze=gaze), f"figure rambler {class_}"
    return piece(f"figure-{seat.number}", rect, drawn, class_=class_, poke=Poke.PLAYFUL)


def flying(key: str, picture: str, start: Rect, end: Rect, class_: str = "") -> Node:
    (x, y), (to_x, to_y) = start.centre, end.centre
    way = f"--x:{x - to_x:.0f}px;--y:{y - to_y:.0f}px"
    return piece(key, end, icon(picture), class_=f"flying {class_}", style=way)


def _plate_of(stage: Stage[Forest], glade: int, food: str) -> Rect:
    laid = plates(stage.now, glade)
    last = max((n for n, plate in enumerate(laid) if plate == (food, True)), default=0)
    return plate_rects(rects(stage)[glade], len(laid))[last]


def _figures(stage: Stage[Forest]) -> Iterator[Node]:
    forest, glades = stage.now, rects(stage)
    moods, focus = feelings.moods(stage), feelings.focus(stage)
    for seat, glade in zip(stage.seats, forest.figures, strict=False):
        company = [other for other, there in enumerate(forest.figures) if there == glade]
        rect = figure_rect(stage, glade, company.index(seat.number), len(company))
        class_ = "active" if seat.number == stage.active else "aside" * is_searching(forest)
        if stage.pose == poses.Doing(seat.number, "walking"):
            class_ += " hopping-0"
        watching = None if focus == glades[glade] else focus
        mood, gaze = moods.get(seat.number, Mood.CALM), Gaze.at(rect, watching)
        yield walker(seat, rect, class_, mood, gaze)


@cached
def _bare(glade: int, rect: Rect, class_: str, visited: bool) -> Node:
    """Crumbs are left of its picnic. Where she may walk there, footprints say so."""
    left = "footprints" if class_.startswith("live") else "crumbs"
    shown = None if visited else svg(art(left, 24, 24, 80))
    place = cloth_rect(rect, 1)
    return piece(f"glade-{glade}", place, h("i"), shown, class_=f"bare {class_}", poke=Poke.PLAYFUL)


def _ways(stage: Stage[Forest], ends: Sequence[int]) -> Node:
    """The paths that a seat may take have its colour."""
    forest, frame = stage.now, stage.frame
    here = forest.figures[stage.active] if ends and forest.phase == "turn" else None
    paths = [path for path in forest.setup.board.paths if here in path and {*path} <= {here, *ends}]
    way = outline(frame, forest.setup.board, paths)
    width = rects(stage)[0].side * 0.1
    dots = h("path", d=way, stroke_width=width, stroke_dasharray=f"0 {width * 1.45:.1f}")
    return sheet(
        "ways", frame.board, dots if way else None, class_=f"open-ways seat-{stage.active}"
    )
