"""Lessons: a game's rules, acted on the real board by a ghost hand."""

from collections.abc import Iterable
from typing import NamedTuple

from ..core.words import Said
from .geometry import Point, Rect
from .sound import Audible, Sound
from .tree import Node

TAP_MS = 1100  # for the hand to glide somewhere, and press
STEP_MS = 650
LOOK_MS = 1100  # to take in how it ended


class Act(NamedTuple):
    """One moment of a lesson. The hand and the pieces glide to their places in the next."""

    ms: int
    hand: Point | None = None  # where the ghost hand's fingertip is
    press: bool = False  # it taps there, once it has arrived
    pieces: tuple[Node, ...] = ()  # drawn over the table as ghosts
    sound: Audible = Sound.NONE


class Lesson(NamedTuple):
    """A rule, acted on the real board while the choice that it is about is live."""

    name: str
    said: Said
    acts: Iterable[Act]  # read once, and only if it is taught, so a generator spares most taps
    done_by: tuple[str, ...] = ()  # she who taps one of these targets need not watch to the end


def tap(rect: Rect, *ghosts: Node) -> tuple[Act, ...]:
    """The hand comes near, and taps."""
    return (
        Act(ms=500, hand=rect.at(0.9, 0.95), pieces=ghosts),
        Act(ms=TAP_MS, hand=rect.centre, press=True, pieces=ghosts),
    )
