"""The cards, each as a hiding place at the forest's edge, which lifts to show what is under it.

In a secret look, only what is under it differs with the card: no line, label or timing does.
"""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from ....core.game import Move
from ....core.words import Said, _, spoken
from ....ui.cache import cached
from ....ui.frame import Frame
from ....ui.geometry import Rect
from ....ui.kit import Poke, art, icon, offset, piece, sheet, svg
from ....ui.scene import Stage, Target, TargetKind
from ....ui.tree import Node, h
from ..board import GARBAGE
from ..state import Forest
from ..words import card_label, card_said, hiding_place
from . import layout, poses

SHUT_YOUR_EYES = spoken("Everybody else, close your eyes! Then tap the eye.")
REMEMBER = spoken("Remember it, then tap it again.")
EMPTY = "nothing"  # in place of a kind, while the magpie has it
_SHADOW = h("ellipse", cx=64, cy=111, rx=54, ry=11, class_="shadow")


def picture(card: int) -> str:
    return f"hide-{hiding_place(card)}"


def draw(stage: Stage[Forest]) -> Iterator[Node]:
    places, pose, forest = layout.edge(stage).places, stage.pose, stage.now
    searching = forest.phase in ("peek", "flip") and not isinstance(pose, poses.Looking)
    shown = {card: (kind, "") for card, kind in forest.up}
    match pose:
        case poses.Turned(card, shrinking=False):
            shown[card] = "", "lifted"
        case poses.Looking(card, kind):
            shown[card] = "", "lifted" if kind else "peeked"
        case poses.Peeking(card):
            shown[card] = "", "peeked"
        case poses.Carrying(start, card, _, step):
            shown = {start: (EMPTY, ""), **shown}
            if step in ("taking", "leaving"):
                shown[start if step == "taking" else card] = "", "lifted"
            elif forest.up:  # on her way back, to the place that she emptied
                shown[card] = EMPTY, ""
    yield _glows(stage.frame.screen, places, searching)
    snow = forest.setup.board.season == "snow"
    for card, rect in enumerate(places):
        yield _place(card, rect, *shown.get(card, ("", "")), snow)
    match pose:
        case poses.Turned(card, kind, verdict, shrinking):
            yield _close_up(
                stage.frame, places[card], card, kind, verdict + " shrinking" * shrinking
            )
        case poses.Looking(card, ""):
            eye = icon("i-eye")
            yield piece(
                "look", places[card].square(0.7), eye, class_=f"disc look seat-{stage.active}"
            )
        case poses.Looking(card, kind):
            yield _close_up(stage.frame, places[card], card, kind, "secret")
        case poses.Carrying(card, _, kind, "taking") | poses.Carrying(_, card, kind, "leaving"):
            yield _close_up(stage.frame, places[card], card, kind, "shown")


def close_up_rect(stage: Stage[Forest]) -> Rect | None:
    """Of the one that is shown now."""
    match stage.pose:
        case poses.Turned(card) | poses.Looking(card):
            pass
        case poses.Carrying(card, step="taking") | poses.Carrying(_, card, step="leaving"):
            pass
        case _:
            return None
    return layout.close_up(stage.frame, layout.edge(stage).places[card])


@cached
def target(move: Move, card: int, rect: Rect, more: Said) -> Target:
    label, said = " ".join((card_label(card), *map(_, more))), (*card_said(card), *more)
    return Target(move, rect, label=label, said=said, class_="card")


def look_targets(stage: Stage[Forest], pose: poses.Looking) -> list[Target]:
    """One tap lifts it, and another puts it back."""
    rect = layout.edge(stage).places[pose.card]
    if pose.kind:
        action, label, line = "hide", _("Hide the card"), REMEMBER
        rect = layout.close_up(stage.frame, rect).square(layout.TAPPED)
    else:
        action, label, line = "look", _("Look at the card"), SHUT_YOUR_EYES
    looking = Target(action, rect, label=label, said=(line,), class_="card", kind=TargetKind.BUTTON)
    return [looking] * pose.waiting


@cached
def _glows(screen: Rect, places: tuple[Rect, ...], lit: bool) -> Node:
    """One piece lights them all. It has a strip for each edge, which is never drawn again."""
    strips = []
    for n, (_edge, row) in enumerate(groupby(places, key=partial(_nearest_edge, screen))):
        lined_up = list(row)
        glows = (art("glow", *place.square(1.1)[:3]) for place in lined_up)
        strips.append(sheet(f"glows-{n}", Rect.covering(lined_up), *glows))
    return piece("glows", Rect(0, 0, 0, 0), *strips, class_="glows scenery" + " lit" * lit)


def _nearest_edge(screen: Rect, place: Rect) -> int:
    x, y = place.centre
    gaps = y, screen.h - y, x, screen.w - x
    return min(range(4), key=lambda edge: round(gaps[edge]))


@cached
def _place(card: int, rect: Rect, kind: str, class_: str, snow: bool) -> Node:
    """While it is shut, it holds no trace of its kind."""
    if kind == EMPTY:
        hollow = h("ellipse", cx=56, cy=106, rx=40, ry=14, class_="hollow")
        shapes = [hollow, h("g", art(picture(card), 24, 4, 96), transform="rotate(24 110 100)")]
    elif kind:
        lid = h("g", art(picture(card), 0, 0, 70), transform="rotate(24 64 64) translate(36 -16)")
        shapes = [_SHADOW, art(kind, 8, 38, 78), lid]
    else:
        shapes = [_SHADOW, art(picture(card), 10, 10, 108)]
    drift = art("snowdrift") if snow and not kind else None
    return piece(
        f"card-{card}", rect, svg(*shapes, drift), class_=f"hiding {class_}", poke=Poke.PLAIN
    )


def _close_up(frame: Frame, place: Rect, card: int, kind: str, class_: str) -> Node:
    """The hiding place is tipped back above what it hid, so that both are learnt together."""
    rect = layout.close_up(frame, place)
    stench = (icon("fly", f"fly fly-{n}") for n in range(3 * (kind == GARBAGE)))
    return piece(
        "close-up",
        rect,
        svg(
            h("circle", cx=64, cy=70, r=54, class_="sunbeam"), art(kind, 23, 30, 82), class_="found"
        ),
        icon(picture(card), "lid"),
        *stench,
        class_=f"close-up {class_}" + " leftwards" * (rect.centre[0] > frame.screen.w / 2),
        style=offset(rect, place),
    )
