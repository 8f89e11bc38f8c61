"""Poses: what a beat can ask the picture to show, besides its view."""

from enum import Enum, auto
from typing import NamedTuple


class Tumbling(NamedTuple):
    """The die is rolling, and will show this number."""

    number: int


class Blocked(NamedTuple):
    """These figures cannot use the roll, and the picture shows why."""

    figures: tuple[int, ...]


class Hopping(NamedTuple):
    """A figure is on its way."""

    figure: int
    way: tuple[int, ...]  # the spaces and gaps hopped to so far


class Sliding(NamedTuple):
    """A figure glides on from the ice where it landed."""

    figure: int
    over: tuple[int, ...]


class Raining(NamedTuple):
    """The shower falls."""

    wet: tuple[int, ...]  # seats


class Rainbow(NamedTuple):
    """Everybody stayed dry, on these spaces."""

    spaces: tuple[int, ...]


class Answering(NamedTuple):
    """A figure's owner has just answered."""

    owner: int
    yes: bool


class Popping(NamedTuple):
    """Mole is out of one of the molehills."""

    molehill: int


class Arriving(NamedTuple):
    """A guest is on its way to its space."""

    animal: str


class Delighted(NamedTuple):
    """A guest has the home that it wished for. What that raises has not come up yet."""

    animal: str


class Moment(Enum):
    """The parts of the ending, in their order."""

    NEWS = auto()  # of how the game ended
    WELCOME = auto()  # for the newcomer
    COUNT = auto()
    REST = auto()


class Party(NamedTuple):
    """How far the ending has got. A win's news is already cheered at the table."""

    moment: Moment
    newcomer: str = ""  # an animal that the next game has, and this one had not
    counted: int = 0  # while they are being counted
