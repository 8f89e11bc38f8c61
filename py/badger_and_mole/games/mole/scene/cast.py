"""The animals' pictures, movements and calls. The keyframes are in static/css/animal-*.css."""

from enum import StrEnum, auto
from typing import NamedTuple

from ....ui.cache import cached
from ....ui.kit import icon
from ....ui.sound import Call
from ....ui.tree import Node, h
from ..board import ANIMALS

Pivot = tuple[int, int]  # the point of a picture that it turns about, of 128 by 128
FEET, MIDDLE, HIND_FEET, FOREFEET = (64, 122), (64, 76), (96, 122), (48, 122)


class Gait(StrEnum):
    """How an animal travels."""

    BOUNDS = auto()
    BURROWS = auto()
    BUZZES = auto()
    CREEPS = auto()
    FLUTTERS = auto()
    GLIDES = auto()
    HOPS = auto()
    PLODS = auto()
    SCURRIES = auto()
    STRUTS = auto()
    TROTS = auto()
    WADDLES = auto()


class Idle(StrEnum):
    """What an animal does now and then, when it is left alone."""

    BOBS = auto()
    GRAZES = auto()
    LOOKS = auto()
    PECKS = auto()
    PUFFS = auto()
    SNIFFS = auto()
    STRETCHES = auto()
    TWITCHES = auto()


class State(StrEnum):
    """What an animal is busy with. It answers a poke in every state."""

    STILL = "standing"
    ARRIVING = "arriving"  # its gait, while the piece is moved; then it idles
    AT_HOME = "at-home"
    DANCING = "partying"


class Part(NamedTuple):
    """A layer of an animal's picture, and the movement that a poke gives to it."""

    picture: str
    poke: str = ""
    pivot: Pivot = FEET
    hidden: bool = False  # until its movement shows it


class Role(NamedTuple):
    """All that makes one animal itself."""

    gait: Gait
    idle: Idle
    call: Call
    poke: str = ""  # the movement of the whole picture, unless it has parts
    pivot: Pivot = FEET
    parts: tuple[Part, ...] = ()  # from back to front


class Costume(NamedTuple):
    """An animal, ready for `piece(key, rect, *costume.content, class_=costume.class_)`."""

    content: tuple[Node, ...]
    class_: str


_CURLS = Part("hedgehog", "curls"), Part("hedgehog-ball", "rolls", MIDDLE, hidden=True)
_FLAPS = Part("butterfly-wings", "flaps"), Part("butterfly-body", "rises")
_SHRINKS = Part("snail-body", "shrinks", (88, 108)), Part("snail-shell", "wobbles", (85, 76))
_WAGS = Part("dog-tail", "wags", (98, 84)), Part("dog-body", "barks", HIND_FEET)
_DUCKS = Part("tortoise-body", "ducks", (84, 92)), Part("tortoise-shell", "drops")
_SLAPS = Part("beaver-tail", "slaps", (80, 114)), Part("beaver-body", "jolts")
_FANS = Part("peacock-fan", "fans", (64, 100)), Part("peacock-body")

CAST = {
    "mole": Role(Gait.BURROWS, Idle.SNIFFS, Call.SNUFFLE, "digs"),
    "hedgehog": Role(Gait.SCURRIES, Idle.SNIFFS, Call.SNIFF, parts=_CURLS),
    "butterfly": Role(Gait.FLUTTERS, Idle.BOBS, Call.SHIMMER, parts=_FLAPS),
    "ladybird": Role(Gait.SCURRIES, Idle.TWITCHES, Call.WHIRR, "topples", (64, 86)),
    "frog": Role(Gait.HOPS, Idle.PUFFS, Call.RIBBIT, "leaps"),
    "snail": Role(Gait.CREEPS, Idle.STRETCHES, Call.SLURP, parts=_SHRINKS),
    "bee": Role(Gait.BUZZES, Idle.BOBS, Call.BUZZ, "loops", (64, 36)),
    "mouse": Role(Gait.SCURRIES, Idle.SNIFFS, Call.SQUEAK, "darts"),
    "squirrel": Role(Gait.BOUNDS, Idle.TWITCHES, Call.CHATTER, "somersaults", MIDDLE),
    "duck": Role(Gait.WADDLES, Idle.LOOKS, Call.QUACK, "dabbles", MIDDLE),
    "sheep": Role(Gait.TROTS, Idle.GRAZES, Call.BAA, "fluffs"),
    "cat": Role(Gait.BOUNDS, Idle.STRETCHES, Call.MIAOW, "pounces"),
    "dog": Role(Gait.BOUNDS, Idle.LOOKS, Call.WOOF, parts=_WAGS),
    "pig": Role(Gait.TROTS, Idle.SNIFFS, Call.OINK, "wallows", (64, 82)),
    "cow": Role(Gait.PLODS, Idle.GRAZES, Call.MOO, "bellows", HIND_FEET),
    "horse": Role(Gait.TROTS, Idle.GRAZES, Call.NEIGH, "rears", HIND_FEET),
    "hen": Role(Gait.STRUTS, Idle.PECKS, Call.CLUCK, "flusters"),
    "goat": Role(Gait.TROTS, Idle.TWITCHES, Call.BLEAT, "butts", FOREFEET),
    "deer": Role(Gait.BOUNDS, Idle.LOOKS, Call.MEW, "prances"),
    "tortoise": Role(Gait.PLODS, Idle.STRETCHES, Call.HUM, parts=_DUCKS),
    "caterpillar": Role(Gait.CREEPS, Idle.LOOKS, Call.NIBBLE, "inches"),
    "bird": Role(Gait.FLUTTERS, Idle.PECKS, Call.TWEET, "swoops", MIDDLE),
    "goose": Role(Gait.WADDLES, Idle.PECKS, Call.HONK, "cranes"),
    "grasshopper": Role(Gait.HOPS, Idle.TWITCHES, Call.CHIRP, "springs"),
    "otter": Role(Gait.BOUNDS, Idle.LOOKS, Call.CHUCKLE, "twirls"),
    "beaver": Role(Gait.WADDLES, Idle.SNIFFS, Call.GNAW, parts=_SLAPS),
    "swan": Role(Gait.GLIDES, Idle.STRETCHES, Call.WHOOP, "sails"),
    "peacock": Role(Gait.STRUTS, Idle.PUFFS, Call.CRY, parts=_FANS),
}


def layers(animal: str) -> tuple[Part, ...]:
    role = CAST[animal]
    return role.parts or (Part(animal, role.poke, role.pivot),)


def costume(animal: str, state: State, acted: Node | None = None) -> Costume:
    """An animal in a state. `acted` is an <svg> to show in place of its picture."""
    return Costume(_content(animal, acted), class_=f"animal gait-{CAST[animal].gait} {state}")


@cached
def _content(animal: str, acted: Node | None) -> tuple[Node, ...]:
    """The same in every state, so that a change of state draws nothing again."""
    role = CAST[animal]
    phase = ANIMALS.index(animal) * 11 % len(ANIMALS) / len(ANIMALS)  # spreads any first few
    manner = f"--idle:idle-{role.idle};--phase:{phase:.2f}"
    return (
        h("div", class_="animal-shadow"),
        h(
            "div",
            *(_layer(part, acted) for part in layers(animal)),
            class_="animal-body",
            style=manner,
        ),
    )


def _layer(part: Part, acted: Node | None) -> Node:
    x, y = part.pivot
    poke = f"poke-{part.poke}" if part.poke else "none"
    return h(
        "div",
        acted or icon(part.picture),
        class_="animal-part unshown" if part.hidden else "animal-part",
        style=f"--poke:{poke};--pivot:{x / 128:.0%} {y / 128:.0%}",
    )
