"""Everybody who can take a seat, by the name of their head's picture: colours, parts and manner.

A head's picture is bare, with room for the shared eyes at (48, 64) and (80, 64).
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .moods import CHEEK, CHIN, DOWN, EXPRESSIONS, OUT, UP, Expression, Gaze, Mood

INK = "#33261f"
HIDDEN = "transparent"  # brows under a hat or a fringe


class Character(NamedTuple):
    """What the shared parts need to know in order to fit one head."""

    skin: str  # round the eyes, and so of the lids
    shade: str  # the outline of a hand
    head: str = ""  # the bare picture
    fur: str | None = None  # for a head that can change colour
    brows: str = "#4a3423"
    front: str = ""  # a picture that lies over the features, such as glasses
    front_colour: str | None = None
    lashes: str = INK  # of shut eyes
    eye_scale: float = 1
    mouth_drop: float = 0  # below a muzzle
    beak: str = ""  # in place of a mouth; NAME-open is its other picture
    body: str = ""  # a picture, if it is not a person's
    arms: str = ""  # their colour, if they wear no sleeves
    hands: str = ""  # their colour, if it is not the skin's
    paw: str = ""  # one picture in place of every shape of hand
    manner: Mapping[Mood, Expression] = EXPRESSIONS


def _manner(**changes: Mapping[str, Any]) -> dict[Mood, Expression]:
    """The usual expressions, with some parts changed `always` or in the moods named."""
    always = changes.get("always", {})
    return {
        mood: usual._replace(**{**always, **changes.get(mood.name.lower(), {})})
        for mood, usual in EXPRESSIONS.items()
    }


_FAIR = Character("#fddcbd", "#dfa376")
_LIGHT = Character("#f3c59a", "#cf9160")
_TAN = Character("#d9a171", "#a96d3e")
_BROWN = Character("#b87c50", "#85502d", brows=INK)
_DARK = Character("#96613f", "#5f371f", brows=INK, lashes="#1d130e")
_DEEP = Character("#845236", "#4d2b18", brows="#1d130e", lashes="#1d130e")
_PEOPLE = (  # in the order of static/art/head-N.svg
    _FAIR,
    _DARK,
    _FAIR._replace(brows="#b3561b"),
    _TAN._replace(brows=HIDDEN),
    _LIGHT._replace(brows=HIDDEN),
    _BROWN._replace(front="glasses-round", front_colour="#27b1b5"),
    _TAN,
    _FAIR._replace(brows="#b07f22"),
    _LIGHT._replace(brows="#5d3823"),
    _DARK._replace(brows=HIDDEN),
    _FAIR._replace(brows="#8a8590", front="glasses-round", front_colour="#b0527e"),
    _TAN,
    _TAN,
    _LIGHT._replace(brows=HIDDEN),
    _TAN._replace(brows=HIDDEN),
    _DEEP,
    _BROWN,
    _FAIR._replace(brows="#b3561b", front="glasses-square", front_colour="#24366e"),
    _FAIR._replace(brows="#b07f22"),
    _DEEP,
    _LIGHT._replace(brows=HIDDEN),
    _LIGHT._replace(brows=HIDDEN),
    _TAN._replace(brows="#6e3323"),
    _DARK._replace(brows="#f4f2f5", front="moustache", front_colour="#f4f2f5", mouth_drop=3),
    _DARK,
    _FAIR._replace(brows=HIDDEN),
    _BROWN._replace(brows=HIDDEN),
    _LIGHT,
    _DEEP._replace(brows=HIDDEN),
    _FAIR._replace(brows=HIDDEN),
    _TAN._replace(brows=HIDDEN),
    _BROWN,
    _LIGHT,
    _TAN._replace(brows=HIDDEN),
)
_PERKED, _DROOPING = "rabbit-ears-up", "rabbit-ears-down"
_BY_HEAD = {f"head-{face}": person for face, person in enumerate(_PEOPLE)} | {
    "head-guest": Character("#e2bd84", "#b58848", brows="#8a6538"),
    # Excitable: everything is a little too much.
    "chick": Character(
        "#ffd23c",
        "#e09a0a",
        brows="#d98a00",
        eye_scale=1.1,
        beak="chick-beak",
        body="chick-body",
        arms="#ffc21f",
        manner=_manner(
            calm={"eyes": "eyes-bright"},
            glad={"left": UP, "right": UP, "tilt": 10},
            oops={"left": OUT, "right": UP, "tilt": -8},
            thinking={"left": CHEEK._replace(x=22, y=60), "tilt": -14},
        ),
    ),
    # Shy: the ears say it first, and the paws stay near the face.
    "rabbit": Character(
        "#d9cbc0",
        "#a8968a",
        brows="#9a8678",
        front="rabbit-muzzle",
        mouth_drop=4,
        body="rabbit-body",
        arms="#c9b8ab",
        hands="#fffaf2",
        paw="hand-paw",
        manner=_manner(
            always={"ears": _DROOPING},
            calm={"ears": "rabbit-ears-half", "mouth": "", "tilt": -4},
            glad={"ears": _PERKED, "left": CHEEK, "right": CHEEK},
            oops={"right": CHEEK, "tilt": 0},
            thinking={"ears": "rabbit-ears-half", "mouth": ""},
            nose_holding={"mouth": ""},
            asleep={"mouth": ""},
            cheering={"ears": _PERKED},
            eyes_shut={"mouth": ""},
        ),
    ),
    # Sly: half-shut eyes, a crooked smile and a wink.
    "fox": Character(
        "#fb8532",
        "#b8480c",
        brows="#b8480c",
        mouth_drop=7,
        body="fox-body",
        arms="#e8681f",
        hands="#ffe6c6",
        paw="hand-paw",
        manner=_manner(
            calm={"eyes": "eyes-wondering", "mouth": "mouth-smirk", "heavy_lids": True},
            glad={"eyes": "eyes-winking", "mouth": "mouth-smirk", "right": DOWN, "tilt": 8},
            oops={"tilt": 6},
            nose_holding={"right": DOWN},
            thinking={"mouth": "mouth-smirk", "gaze": Gaze.RIGHT, "heavy_lids": True},
            cheering={"eyes": "eyes-winking", "right": DOWN, "tilt": 6},
        ),
    ),
    # Grave: it keeps its head level and its wings low.
    "owl": Character(
        "#fffaf0",
        "#5f3a26",
        brows="#6b432c",
        eye_scale=1.35,
        beak="owl-beak",
        body="owl-body",
        arms="#82543a",
        manner=_manner(
            glad={"eyes": "eyes-laughing", "mouth": "mouth-smile", "right": DOWN, "tilt": 0},
            oops={"left": DOWN, "tilt": 0},
            thinking={"left": CHIN._replace(x=58, y=90), "tilt": 14},
            nose_holding={"eyes": "eyes-shut", "right": DOWN},
            asleep={"tilt": 0},
            cheering={"left": OUT, "right": OUT},
        ),
    ),
    "robot": Character(
        "#eefaff",
        "#5f7787",
        brows="#7d95a5",
        mouth_drop=-3,
        body="robot-body",
        arms="#86adc2",
        hands="#ffb52e",
        paw="hand-paw",
    ),
}
CHARACTERS = {head: who._replace(head=head) for head, who in _BY_HEAD.items()}
