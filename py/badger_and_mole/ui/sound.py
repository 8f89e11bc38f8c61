"""The names of the sound effects and of the animals' calls, which static/js/sound/ makes."""

from enum import StrEnum, auto


class Sound(StrEnum):
    """A sound effect that a beat or a screen can ask for. Each is a row in effects.js."""

    NONE = ""
    TAP = "tap"
    WRONG = "wrong"
    UNDO = "undo"
    TURN = "turn"
    LESSON = "lesson"
    HINT = "hint"
    POKE = "poke"
    ROLL = "roll"
    FLIP = "flip"
    PEEK = "peek"
    RIGHT = "right"
    MISS = "miss"
    GARBAGE = "garbage"
    HOP = "hop"
    NOTE = "note"
    WISH = "wish"
    GROW = "grow"
    SLIDE = "slide"
    RAIN = "rain"
    DOT = "dot"
    CHIP = "chip"
    NAP = "nap"
    INVITE = "invite"
    YES = "yes"
    NO = "no"
    WIN = "win"
    LOSE = "lose"
    FLOWER = "flower"
    TREE = "tree"
    POND = "pond"
    SUN = "sun"
    GIGGLE = "giggle"
    MUNCH = "munch"
    MAGPIE = "magpie"


class Call(StrEnum):
    """An animal's call. Each is a row in calls.js."""

    BAA = auto()
    BLEAT = auto()
    BUZZ = auto()
    CHATTER = auto()
    CHIRP = auto()
    CHUCKLE = auto()
    CLUCK = auto()
    CRY = auto()
    GNAW = auto()
    HONK = auto()
    HUM = auto()
    MEW = auto()
    MIAOW = auto()
    MOO = auto()
    NEIGH = auto()
    NIBBLE = auto()
    OINK = auto()
    QUACK = auto()
    RIBBIT = auto()
    SHIMMER = auto()
    SLURP = auto()
    SNIFF = auto()
    SNUFFLE = auto()
    SQUEAK = auto()
    TWEET = auto()
    WHIRR = auto()
    WHOOP = auto()
    WOOF = auto()


Audible = Sound | Call  # no name is both, so the host takes either
