"""What a game says of an animal that can come to live in the home screen's garden."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from .geometry import Point
from .sound import Audible
from .tree import Node


class Perch(NamedTuple):
    """Where an animal stands until a child moves it, in hundredths of each shape of screen."""

    wide: Point
    upright: Point
    size: float = 1  # in fingers


class Romp(StrEnum):
    """What two friends play when they meet. The movements are in home/friends.css."""

    CHASE = auto()
    LEAPFROG = auto()
    NUZZLE = auto()
    RIDE = auto()
    WHIRL = auto()


class Friendship(NamedTuple):
    """One animal's side of a pair."""

    friend: str
    romp: Romp
    leads: bool  # it is the one that is chased, that leaps or that rides


class Resident(NamedTuple):
    """An animal of the garden. Its pictures face left."""

    called: str  # marked with `spoken`
    call: Audible
    perch: Perch
    picture: str
    awake: tuple[Node, ...]  # a piece's content
    asleep: Callable[[], Node]  # drawn only at bedtime, which spares a launch
    idling: str = ""  # the CSS classes of what holds that content
    walking: str = ""
    dancing: str = ""
    mouth: Point = (0.3, 0.5)  # in fractions of its picture
    hovers: bool = False  # or else it needs a cloud, to stay in the sky
    swims: bool = False
    loves: str = ""  # a food
    refuses: tuple[str, ...] = ()
    friendship: Friendship | None = None
