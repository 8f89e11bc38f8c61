"""The glades: a picnic cloth for each chip, the figures, and the ways that are open now."""

from collections.abc import Iterator, Sequence

from ....core.game import Move
from ....core.words import _, spoken
from ....ui.cache import cached
from ....ui.faces import Gaze, Mood
from ....ui.frame import Frame
from ....ui.geometry import Rect
from ....ui.kit import Poke, art, icon, offset, piece, sheet, svg
from ....ui.scene import Stage, Target
from ....ui.seats import Seat, figure
from ....ui.tree import Node, h
from ..board import Board
from ..one_more import next_door
from ..state import Forest
from ..words import glade_label, glade_said
from . import feelings, layout, poses
from .scenery import ROUNDING, outline

STAY = spoken("Stay here")
DARE = spoken("Let's dare one more!")
HEM = 0.06  # round the plates, in glades

Plate = tuple[str, bool]  # its food if that is known, and whether it has been found


def rects(stage: Stage[Forest]) -> tuple[Rect, ...]:
    return layout.glades(stage.frame, stage.view.setup.board)


def is_searching(forest: Forest) -> bool:
    return forest.phase in ("arrived", "roll", "flip")


def draw(stage: Stage[Forest]) -> Iterator[Node]:
    forest, glades, pose = stage.now, rects(stage), stage.pose
    live = [glade for move in stage.moves if (glade := place_of(stage, move)) is not None]
    here = forest.figures[forest.seat] if is_searching(forest) else None
    veiled = here is not None or forest.phase in ("peek", "earned", "swap")
    yield _veil(stage.frame, forest.setup.board.season, veiled)
    yield from _ways(stage, live)
    for glade, rect in enumerate(glades[: len(forest.numbers)]):
        class_ = f"live seat-{stage.active}" if glade in live else "laid" * (glade == here)
        shown = (
            stage.view
            if isinstance(pose, poses.Counting) and glade in stage.view.staked
            else forest
        )
        if glade in shown.staked:
            class_ = "staked"
        elif glade == here and (serving := _serving(stage)):
            shown = forest._replace(up=tuple(up for up in forest.up if up[0] != serving.card))
        if shown.numbers[glade]:
            yield cloth(f"glade-{glade}", rect, plates(shown, glade), class_)
        else:
            yield _bare(glade, rect, class_, glade in forest.figures)
    yield from _figures(stage)
    if here is not None and (serving := _serving(stage)):
        start = layout.close_up(stage.frame, layout.edge(stage).places[serving.card])
        yield flying("served", serving.kind, start, _plate_of(stage, here, serving.kind))
    if isinstance(pose, poses.Winning):
        rect = cloth_rect(glades[pose.glade], forest.numbers[pose.glade])
        yield piece("sparkles", rect.square(1.5), icon("sparkles"), class_="cheer popping")


def _serving(stage: Stage[Forest]) -> poses.Turned | None:
    """A right food that is still on its way to its plate."""
    match stage.pose:
        case poses.Turned(verdict="right", shrinking=False):
            return stage.pose
    return None


def plates(forest: Forest, glade: int) -> tuple[Plate, ...]:
    """With the die, a plate is bare until its food is rolled."""
    number, staked = forest.numbers[glade], glade in forest.staked
    laid = is_searching(forest) and forest.figures[forest.seat] == glade
    if forest.orders:
        served = laid or (forest.phase == "earned" and glade in next_door(forest))
        lacking = () if staked else forest.lacking(glade) if served else forest.orders[glade]
        return tuple((food, food not in lacking) for food in forest.orders[glade])
    earlier = forest.staked[: forest.staked.index(glade)] if staked else forest.staked
    found = forest.up[sum(forest.numbers[at] for at in earlier) :] if laid or staked else ()
    known = [*((food, True) for _card, food in found), *[(forest.food, False)] * laid]
    return (*known, *[("", staked)] * number)[:number]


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
    elif move.startswith("dare"):
        label, said = f"{_(DARE)} {label}", (DARE, *said)
    dragged = f"figure-{stage.active}" if move.startswith(("walk", "dare")) else ""
    return Target(move, rects(stage)[glade], label, said, class_="spot cloth", dragged=dragged)


@cached
def plate_rects(glade: Rect, count: int) -> list[Rect]:
    return (
        layout.floor(glade)
        .inset(glade.side * (HEM + 0.06), glade.side * HEM)
        .grid(count, glade.side * 0.56)
    )


def cloth_rect(glade: Rect, count: int) -> Rect:
    laid, hem = Rect.covering(plate_rects(glade, max(count, 1))), glade.side * HEM
    return laid.inset(-hem * (2.6 if count < 2 else 1), -hem)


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
    woods = layout.sunlit(frame)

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
    return sheet(key, rect, *shapes, class_=f"cloth {class_}", poke=Poke.PLAIN)


@cached
def walker(
    seat: Seat, rect: Rect, class_: str = "", mood: Mood = Mood.CALM, gaze: Gaze = Gaze.AHEAD
) -> Node:
    drawn, class_ = figure(seat, mood=mood, gaze=gaze), f"figure rambler {class_}"
    return piece(f"figure-{seat.number}", rect, drawn, class_=class_, poke=Poke.PLAYFUL)


def flying(key: str, picture: str, start: Rect, end: Rect, class_: str = "") -> Node:
    return piece(key, end, icon(picture), class_=f"flying {class_}", style=offset(end, start))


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
        class_ = "active" * (seat.number == stage.active)
        if stage.pose == poses.Doing(seat.number, "walking"):
            class_ += " hopping-0"
        watching = None if focus == glades[glade] else focus
        mood, gaze = moods.get(seat.number, Mood.CALM), Gaze.at(rect, watching)
        yield walker(seat, rect, class_, mood, gaze)


@cached
def _bare(glade: int, rect: Rect, class_: str, visited: bool) -> Node:
    """Crumbs are left of its picnic. Where she may walk there, footprints say so."""
    left = "footprints" if class_.startswith("live") else "crumbs"
    shown, place = svg(None if visited else art(left, 14, 14, 100)), cloth_rect(rect, 1)
    place = place.inset(0, place.h / 10)
    return piece(f"glade-{glade}", place, shown, class_=f"bare {class_}", poke=Poke.PLAYFUL)


@cached
def _veil(frame: Frame, season: str, drawn: bool) -> Node:
    """It pales whatever does not lead now, so that a tap need not redraw every cloth."""
    style = f"border-radius:{frame.corners[0].side * ROUNDING:.0f}px"
    class_ = f"veil map-{season}" + " drawn" * drawn
    return piece("veil", layout.sunlit(frame), class_=class_, style=style)


def _ways(stage: Stage[Forest], ends: Sequence[int]) -> Iterator[Node]:
    """The paths that a seat may take have its colour."""
    forest, frame, board = stage.now, stage.frame, stage.now.setup.board
    here = forest.figures[stage.active] if ends and forest.phase != "start" else None
    if paths := [path for path in board.paths if here in path and {*path} <= {here, *ends}]:
        way, width = outline(frame, board, paths), rects(stage)[0].side * 0.1
        dots = h("path", d=way, stroke_width=width, stroke_dasharray=f"0 {width * 1.45:.1f}")
        room = Rect.spanning(
            layout.ground(frame, board, board.places[at]) for p in paths for at in p
        )
        yield sheet("ways", room.inset(-width * 3), dots, class_=f"open-ways seat-{stage.active}")
