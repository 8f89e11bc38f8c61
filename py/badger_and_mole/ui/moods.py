"""Moods and gazes, and how a mood is acted: which eyes, which mouth, and where the hands go.

A mood's movement is in faces.css, and must end by itself.
"""

from enum import Enum, StrEnum
from math import atan2, cos, pi, sin
from typing import NamedTuple

from .geometry import Point, Rect


class Mood(StrEnum):
    """What a face and its figure feel."""

    CALM = "calm"
    GLAD = "glad"
    OOPS = "oops"
    WORRIED = "worried"
    SAD = "sad"
    NOSE_HOLDING = "nose-holding"
    THINKING = "thinking"
    ASLEEP = "asleep"
    CHEERING = "cheering"
    EYES_SHUT = "eyes-shut"  # hands over the eyes, during somebody else's secret look
    # These are for the camera.
    WAVING = "waving"
    BEAMING = "beaming"
    WINKING = "winking"
    DANCING = "dancing"


class Gaze(Enum):
    """Where a face looks, on the screen. There are only nine, so that drawings can be cached."""

    AHEAD = (0, 0)
    RIGHT = (1, 0)
    DOWN_RIGHT = (1, 1)
    DOWN = (0, 1)
    DOWN_LEFT = (-1, 1)
    LEFT = (-1, 0)
    UP_LEFT = (-1, -1)
    UP = (0, -1)
    UP_RIGHT = (1, -1)

    @classmethod
    def towards(cls, eyes: Point, thing: Point) -> "Gaze":
        if eyes == thing:
            return cls.AHEAD
        eighths = round(atan2(thing[1] - eyes[1], thing[0] - eyes[0]) / (pi / 4))
        angle = eighths * pi / 4
        return cls((round(cos(angle)), round(sin(angle))))

    @classmethod
    def at(cls, face: Rect, focus: Rect | None) -> "Gaze":
        """From the middle of one rect to the middle of another; with no focus, ahead."""
        return cls.towards(face.centre, (focus or face).centre)


class Reach(NamedTuple):
    """Where the hand on the left of the picture goes. The other hand mirrors it."""

    x: float
    y: float
    hand: str = "hand-fist"
    turn: float = 0  # degrees clockwise, from fingers up
    size: float = 38  # of the hand, on a head of 128
    on_face: bool = False  # then x and y are on the head, and else in arm's lengths from a shoulder
    mitten: bool = False  # in the seat's colour, where skin on skin would not show


DOWN = Reach(-0.55, 0.85, turn=-150)
LIMP = Reach(-0.3, 1, turn=-170)
OUT = Reach(-1.05, -0.05, "hand-open", turn=-45)
UP = Reach(-1, -1.05, "hand-open", turn=-25)
CHEEK = Reach(29, 85, "hand-open", turn=-8, size=44, on_face=True)
CHIN = Reach(52, 102, turn=25, size=42, on_face=True)
NOSE = Reach(62, 75, "hand-pinching", turn=55, size=72, on_face=True)
EYE = Reach(43, 65, "hand-open", turn=42, size=48, on_face=True, mitten=True)


class Expression(NamedTuple):
    """The parts that act one mood. Each string names a picture in static/art."""

    eyes: str
    mouth: str
    left: Reach = DOWN
    right: Reach = DOWN
    tilt: float = 0  # of the head, in degrees clockwise
    gaze: Gaze = Gaze.AHEAD  # when there is nothing else to look at
    sign: str = ""  # floats beside the head
    prop: str = ""  # lies over the face, such as full cheeks
    ears: str = ""  # for ears that move
    heavy_lids: bool = False


OPEN_EYES = ("eyes-open", "eyes-bright", "eyes-wide", "eyes-wondering", "eyes-soft")  # they blink
OPEN_MOUTHS = ("mouth-grin", "mouth-laugh", "mouth-oh")  # these open a beak
EXPRESSIONS = {
    Mood.CALM: Expression("eyes-open", "mouth-smile"),
    Mood.GLAD: Expression("eyes-bright", "mouth-grin", OUT, OUT, tilt=5),
    Mood.OOPS: Expression("eyes-wide", "mouth-oh", CHEEK, tilt=-7, sign="sign-surprise"),
    Mood.WORRIED: Expression("eyes-soft", "mouth-wobble", CHEEK, CHEEK, sign="sign-shiver"),
    Mood.SAD: Expression("eyes-soft", "mouth-sad", LIMP, LIMP, tilt=-8),
    Mood.NOSE_HOLDING: Expression(
        "eyes-squeezed", "mouth-yuck", NOSE, OUT, tilt=-6, sign="sign-whiff"
    ),
    Mood.THINKING: Expression(
        "eyes-wondering", "mouth-hmm", CHIN, tilt=-6, gaze=Gaze.UP_RIGHT, sign="sign-thought"
    ),
    Mood.ASLEEP: Expression("eyes-shut", "mouth-snore", LIMP, LIMP, tilt=-12, sign="sign-sleep"),
    Mood.CHEERING: Expression("eyes-laughing", "mouth-laugh", UP, UP, sign="sign-stars"),
    Mood.EYES_SHUT: Expression("eyes-shut", "mouth-smile", EYE, EYE),
    Mood.WAVING: Expression("eyes-bright", "mouth-grin", DOWN, UP, tilt=-7),
    Mood.BEAMING: Expression("eyes-laughing", "mouth-grin", OUT, OUT, tilt=-6),
    Mood.WINKING: Expression("eyes-winking", "mouth-grin", UP, DOWN, tilt=8),
    Mood.DANCING: Expression("eyes-bright", "mouth-laugh", OUT, UP, tilt=-9),
}
