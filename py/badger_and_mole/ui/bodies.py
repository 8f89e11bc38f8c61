"""Bodies, standing or sitting. A person's is drawn for her age, and a friend has its own.

Each age has a `Physique`, and pictures named `body-`, `legs-` and `lap-`.
"""

from typing import NamedTuple

from .arms import Build
from .characters import CHARACTERS
from .faces import Gaze, Mood, acting
from .geometry import Point
from .kit import art, placed
from .moods import DOWN, Reach
from .tree import Node

AT_SIDE = Reach(-0.27, 1.08, turn=-175)


class Physique(NamedTuple):
    """How one kind of body is put together, in a square of 128 with its feet at the bottom."""

    build: Build
    chest: Point  # the top of the shape that it wears, and that shape's size
    hips: int  # what rests on a bench
    stature: float = 1  # beside the others, where there is more room than a board's square


ANIMAL = Physique(Build(head_top=-6, head_size=88, shoulder=(44, 69), arm=25), (75, 26), 120)
AGES = {
    "little": Physique(Build(8, 88, (46, 85), 19), (85, 22), 112, stature=0.94),
    "big": Physique(Build(-8, 80, (45, 62), 26), (65, 24), 98, stature=1.04),
    "grown-up": Physique(Build(-19, 70, (42, 43), 32), (49, 25), 88, stature=1.2),
}


def physique(head: str, level: str) -> Physique:
    return ANIMAL if CHARACTERS[head].body else AGES[level]


def body(
    head: str,
    level: str,
    mood: Mood = Mood.CALM,
    gaze: Gaze = Gaze.AHEAD,
    *,
    wearing: Node | None = None,
    sitting: bool = False,
) -> list[Node]:
    """All of somebody, for use inside an <svg>. Clothes are `currentColor`."""
    who, (build, (top, size), *_rest) = CHARACTERS[head], physique(head, level)
    if who.body:
        parts = [art(who.body)]
    elif sitting:
        parts = [art(f"body-{level}"), art(f"lap-{level}", class_="lap")]
    else:
        parts = [art(f"legs-{level}"), art(f"body-{level}")]
    if wearing:
        parts.append(placed(wearing, 64 - size / 2, top, size))
    acted = who.manner[mood]
    if not who.body and level != "little":  # long arms hang closer
        left, right = (AT_SIDE if arm == DOWN else arm for arm in (acted.left, acted.right))
        acted = acted._replace(left=left, right=right)
    return acting(who, acted, gaze, build, *parts)
