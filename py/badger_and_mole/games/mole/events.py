"""The events of a game on the meadow. Everybody sees all of them.

One that names a space has its board too, so that it can be told in words with nothing else.
"""

from typing import Literal, NamedTuple

from .board import Board

Raised = Literal["", "molehill", "flower"]  # by a heart: a flower in a gentle game; mostly nothing


class GroundLaid(NamedTuple):
    """A patch of one ground was dealt."""

    ground: str
    spaces: tuple[int, ...]
    board: Board


class MoleCame(NamedTuple):
    """The mole took its corner."""

    space: int
    board: Board


class Started(NamedTuple):
    """A seat's figure was put on its first space."""

    seat: int
    space: int
    board: Board


class Rolled(NamedTuple):
    """A seat rolled the die."""

    seat: int
    number: int


class Stuck(NamedTuple):
    """The seat's own figure cannot use the roll."""

    seat: int


class Asked(NamedTuple):
    """A seat asked to move another's figure to a space."""

    seat: int
    owner: int
    space: int
    board: Board


class Answered(NamedTuple):
    """A figure's owner said yes or no."""

    owner: int
    yes: bool


class Hopped(NamedTuple):
    """A figure moved, whoever moved it."""

    figure: int
    start: int
    end: int
    board: Board


class Invited(NamedTuple):
    """An animal took the space that a figure left."""

    seat: int
    animal: str
    space: int
    board: Board


class Granted(NamedTuple):
    """The animal that was just invited is on the ground that it wished for."""

    animal: str
    ground: str
    raised: Raised


class Reunited(NamedTuple):
    """The animal that was just invited lives beside its best friend."""

    animal: str
    friend: str
    raised: Raised


class Slid(NamedTuple):
    """A figure landed on ice, and slid on. Each space of ice that it slid over earned a heart."""

    figure: int
    over: tuple[int, ...]
    end: int
    board: Board
    raised: Raised


class Rained(NamedTuple):
    """A round ended, and the shower fell. If nobody got wet, each figure earned a heart."""

    wet: tuple[int, ...]  # seats
    raised: Raised


class MolePopped(NamedTuple):
    """No figure could use the roll, so Mole popped out of a molehill, which is now spent."""

    molehills: int  # still left


class Passed(NamedTuple):
    """A turn ended with no hop."""

    seat: int


class Ended(NamedTuple):
    """The game is over, with so many animals on the meadow."""

    won: bool
    animals: int
    hemmed_in: bool  # lost because no number at all could be used, and not just this roll


Event = (
    GroundLaid
    | MoleCame
    | Started
    | Rolled
    | Stuck
    | Asked
    | Answered
    | Hopped
    | Invited
    | Granted
    | Reunited
    | Slid
    | Rained
    | MolePopped
    | Passed
    | Ended
)
