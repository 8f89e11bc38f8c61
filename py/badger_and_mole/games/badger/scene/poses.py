"""Poses: what a beat can ask the picture to show, besides its view."""

from typing import Literal, NamedTuple

Flight = Literal["taking", "midway", "arriving", "leaving"]


class Looking(NamedTuple):
    """A seat is taking its secret look at a card."""

    card: int
    kind: str = ""  # "" while the others are still closing their eyes
    waiting: bool = True  # for a tap


class Peeking(NamedTuple):
    """A computer friend peeks under a hiding place, and nobody else sees what is there."""

    card: int


class Given(NamedTuple):
    """A seat's head start is shown to it."""

    seat: int


class Tumbling(NamedTuple):
    """The die is rolling, and will show this food."""

    food: str


class Turned(NamedTuple):
    """A hiding place is lifted for everybody to learn, and then it goes back."""

    card: int
    kind: str
    verdict: Literal["right", "wrong", "shown"]
    shrinking: bool = False


class Carrying(NamedTuple):
    """The magpie takes what is under one hiding place to another."""

    start: int
    card: int
    kind: str
    step: Flight


class Spilling(NamedTuple):
    """A dare has failed, and what was at stake goes back to these glades."""

    seat: int
    glades: tuple[int, ...]


class Sign(NamedTuple):
    """Something has happened that no card shows, so Badger's thought does."""

    picture: str


class Winning(NamedTuple):
    """Every plate on this glade is full."""

    glade: int


class Counting(NamedTuple):
    """What a chip has won flies from its glade to the basket, one at a time."""

    seat: int
    glade: int
    dots: int
    counted: int
    extra: bool = False  # they are what daring has brought, and no chip's


class Doing(NamedTuple):
    """A seat's figure does something. It need not be that seat's turn any more."""

    seat: int
    what: Literal["walking", "resting", "smelly", "asleep"]


class Toast(NamedTuple):
    """At the feast, everybody turns to these seats."""

    seats: tuple[int, ...]
