"""The events of a game in the forest. Only `Saw` is ever a secret."""

from typing import NamedTuple

from .board import Chip, Order


class Started(NamedTuple):
    """A seat chose its first glade."""

    seat: int
    glade: int


class Peeked(NamedTuple):
    """A seat looked at a card. Everybody knows which, but not what it holds."""

    seat: int
    card: int


class Saw(NamedTuple):
    """The card that a seat looked at, for that seat alone."""

    seat: int
    card: int
    kind: str


class Shown(NamedTuple):
    """A card was shown to everybody before the first turn."""

    card: int
    kind: str


class Walked(NamedTuple):
    """A seat's figure took a path."""

    seat: int
    start: int
    glade: int


class Tried(NamedTuple):
    """A seat began to try for the chip on its glade."""

    seat: int
    glade: int
    number: int
    order: Order = ()  # with `orders`: the foods to find


class Stopped(NamedTuple):
    """A seat walked to a chip and left it lying."""

    seat: int


class Napped(NamedTuple):
    """A seat missed its turn to get a point back, or with `garbage=chip` a chip."""

    seat: int
    chip: Chip | None


class Rolled(NamedTuple):
    """A seat rolled the food to find."""

    seat: int
    food: str


class RanOut(NamedTuple):
    """Every card of the rolled food is up already."""

    seat: int
    food: str


class Flipped(NamedTuple):
    """A seat turned a card for everybody to see."""

    seat: int
    card: int
    kind: str
    right: bool


class Dropped(NamedTuple):
    """Garbage cost a point, or with `garbage=chip` a chip."""

    seat: int
    chip: Chip | None


class Forgiven(NamedTuple):
    """The seat's handicap gives it a second try."""

    seat: int


class Took(NamedTuple):
    """A seat won a chip."""

    seat: int
    glade: int
    chip: Chip


class Earned(NamedTuple):
    """With `one_more`: a seat found a chip's foods, and may keep it or dare another."""

    seat: int
    glade: int


class Dared(NamedTuple):
    """A seat staked the chip that it had earned, and went on to a neighbouring one."""

    seat: int
    start: int
    glade: int


class Rewarded(NamedTuple):
    """A seat kept what it had dared, and got a point more for each dare."""

    seat: int
    points: int


class Forfeited(NamedTuple):
    """A dare failed, so the staked chips stay on their glades, for anybody to win."""

    seat: int
    glades: tuple[int, ...]


class Perched(NamedTuple):
    """The magpie landed on the card that she will swap when the next turn ends."""

    card: int


class Carried(NamedTuple):
    """The magpie carried what was at one card to another, for all to see. A swap is two of them."""

    start: int
    card: int
    kind: str


class TurnBegan(NamedTuple):
    """A seat's turn began."""

    seat: int


class Ended(NamedTuple):
    """The game is over. If the sun has set on a team, there are no winners."""

    winners: tuple[int, ...]


Event = (
    Started
    | Peeked
    | Saw
    | Shown
    | Walked
    | Tried
    | Stopped
    | Napped
    | Rolled
    | RanOut
    | Flipped
    | Dropped
    | Forgiven
    | Took
    | Earned
    | Dared
    | Rewarded
    | Forfeited
    | Perched
    | Carried
    | TurnBegan
    | Ended
)
