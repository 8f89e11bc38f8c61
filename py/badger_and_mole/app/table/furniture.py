"""What stands on every table: the seats, the caption and the buttons."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil
from typing import Any

from ...core.words import _, spoken
from ...ui.cache import cached
from ...ui.control import Control
from ...ui.faces import Mood
from ...ui.geometry import Rect
from ...ui.kit import Poke, piece, placed, position, svg
from ...ui.scene import Picture, Stage
from ...ui.seats import Seat, badge
from ...ui.tree import Node, h

PAUSE = spoken("Pause")
LEAST_TYPE = 14  # of a caption, in pixels


def seats(stage: Stage[Any], picture: Picture) -> Iterator[Node]:
    for seat in stage.seats:
        corner, across = stage.corner(seat.number), stage.across(seat.number)
        shut = picture.looking not in (None, seat.number)
        yield _seat(
            seat,
            corner,
            active=seat.number == stage.active,
            mood=Mood.EYES_SHUT if shut else picture.moods.get(seat.number, Mood.CALM),
            across=across,
        )


@cached
def _seat(seat: Seat, rect: Rect, active: bool, mood: Mood, across: bool) -> Node:
    return piece(
        seat.class_,
        rect,
        svg(placed(badge(seat, mood=mood), 5, 5, 118)),
        _name(seat.own_name, rect, across) if seat.own_name else None,
        class_=f"seat {seat.class_}" + " active" * active,
        poke=Poke.PLAYFUL,
        upside_down=across,
    )


def _name(name: str, corner: Rect, across: bool) -> Node:
    """One that is too long for its corner lies beside it, and runs on towards the middle."""
    size = max(11, corner.side * 0.15)
    if (len(name) * 0.56 + 0.8) * size <= corner.w:
        return h("bdi", name)
    top, left = (corner.y == 0) != across, (corner.x == 0) != across
    return h("bdi", name, class_="long" + " from-top" * top + " from-left" * left)


@cached
def caption(text: str, rect: Rect, across: bool) -> Node:
    words = h("span", text) if text else None
    size = _type_size(len(text) or 1, rect)
    if size < LEAST_TYPE:  # it takes more lines, and lies over what is above it
        size, rows = LEAST_TYPE, ceil(len(text) * LEAST_TYPE / (rect.w * 1.7))
        high = max(rect.h, size * (rows * 1.15 + 0.25))
        rect = rect._replace(y=max(0, rect.y + rect.h - high), h=high)
    style = f"--text:{size:.1f}px"
    return piece("caption", rect, words, class_="caption", upside_down=across, style=style)


def _type_size(letters: int, rect: Rect) -> float:
    """The largest type that fits in one line or two. A letter is about half as wide as high."""
    fits = (min(rect.w * rows * 1.7 / letters, rect.h / (rows * 1.15 + 0.25)) for rows in (1, 2))
    return min(22, max(fits))


def targets(title: str, buttons: Iterable[Node], seat: int) -> Node:
    heading = h("h1", _(title), class_="unseen")
    return h("main", heading, *buttons, key="targets", class_=f"targets seat-{seat}")


def tools(controls: Sequence[Control], rects: Sequence[Rect], *unseen: Node) -> Node:
    """Where there are fewer tools than places for them, they close up."""
    if rects[0].x > rects[-1].x:  # they run from the right
        controls = controls[::-1]
    places = Rect.covering(rects).grid(len(controls), rects[0].side)
    buttons = (
        control.round("tool", style=position(rect))
        for control, rect in zip(controls, places, strict=True)
    )
    return h("nav", *buttons, *unseen, key="tools", aria_label=_("Table"))


def undo(run: Callable[[], object] | None) -> Control:
    """A switch comes to it late, lest a first press take a move back."""
    return Control("undo", run, "i-undo", (spoken("Take it back"),), shortcut="u", scan="late")
