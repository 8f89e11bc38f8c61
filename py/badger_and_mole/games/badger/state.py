"""A game in the forest as values: what is fixed, what lies open, and what lies face down."""

from typing import Literal, NamedTuple

from .board import Board, Chip, Order, Set
from .magpie import Magpie

Phase = Literal[
    "deal", "start", "peek", "show", "turn", "arrived", "roll", "flip", "earned", "swap", "over"
]


class Setup(NamedTuple):
    """What is fixed for a whole game: its options, its board and its set."""

    box: Set  # the cards and chips in play
    board: Board  # the map that they lie on
    opening: str
    garbage: str
    targets: tuple[int, ...]
    looks: tuple[int, ...]
    second_try: tuple[bool, ...]
    no_penalty: tuple[bool, ...]
    day: int = 0  # a team's turns until sunset; 0 in a race
    orders: bool = False  # each chip shows its foods, and there is no die
    short_turns: bool = False  # it changes no legal move: see short_turns.py
    one_more: bool = False
    magpie: bool = False

    @property
    def together(self) -> bool:
        """Then every seat's target is the one basket, and garbage costs nobody a point."""
        return self.day > 0


class Forest(NamedTuple):
    """Every seat's view: all that lies open on the table."""

    setup: Setup
    points: tuple[int, ...]
    lost: tuple[int, ...]  # points that a nap can bring back
    hauls: tuple[tuple[Chip, ...], ...]
    found: tuple[tuple[int, ...], ...]  # how often each seat has found each of FOODS
    phase: Phase = "deal"
    seat: int = 0
    numbers: tuple[int, ...] = ()  # the chip on each glade; 0 once it is won
    figures: tuple[int, ...] = ()  # each seat's glade
    opened: tuple[int, ...] = ()  # the cards looked at before the first turn
    up: tuple[tuple[int, str], ...] = ()  # (card, kind) found this turn
    food: str = ""  # while flipping: what was rolled
    walked: bool = False  # this turn
    forgiven: bool = False  # this turn's second try is used
    winners: tuple[int, ...] = ()
    turns: int = 0  # how many of a team's day are gone
    turned: tuple[tuple[int, int], ...] = ()  # (seat, place in its haul) of each chip turned over
    orders: tuple[Order, ...] = ()  # by glade, also once its chip is won
    menus: tuple[tuple[str, ...], ...] = ()  # by seat: the orders of its haul, one after another
    staked: tuple[int, ...] = ()  # with `one_more`: the glades whose chips are earned, but not kept
    extras: tuple[int, ...] = ()  # by seat: the points that dares have brought, on top of the dots
    magpie: Magpie | None = None

    @property
    def wanted(self) -> tuple[str, ...]:
        """The foods that would be right now: the rolled one, or any that the order still lacks."""
        if self.phase != "flip":
            return ()
        return self.lacking(self.figures[self.seat]) if self.setup.orders else (self.food,)

    def lacking(self, glade: int) -> Order:
        """The foods of a glade's order that are not up. One card serves every chip of a turn."""
        found = [kind for _card, kind in self.up]
        return tuple(food for food in self.orders[glade] if food not in found)

    @property
    def finds_left(self) -> int:
        """For the chip that is being tried."""
        here = self.figures[self.seat]
        if self.setup.orders:
            return len(self.lacking(here))
        return sum(self.numbers[glade] for glade in {*self.staked, here}) - len(self.up)

    def short(self, seat: int) -> int:
        """How many points this seat, or its team, still needs."""
        got = sum(self.points) if self.setup.together else self.points[seat]
        return self.setup.targets[seat] - got


class State(NamedTuple):
    """A game at one moment: the view, and what lies face down."""

    forest: Forest
    cards: tuple[str, ...] = ()
    chips: tuple[Chip, ...] = ()


def last_won(forest: Forest) -> int | None:
    """With `garbage=chip`: which of its haul garbage would cost the seat that has the turn."""
    counting = (
        n for n in range(len(forest.hauls[forest.seat])) if (forest.seat, n) not in forest.turned
    )
    return max(counting, default=None) if forest.setup.garbage == "chip" else None


def last_lost(forest: Forest) -> int | None:
    """With `garbage=chip`: which of its haul a nap would bring back."""
    return next((n for seat, n in reversed(forest.turned) if seat == forest.seat), None)


def worth(forest: Forest, place: int | None) -> int:
    """The points that go or come back with `last_won` or `last_lost`."""
    return 1 if place is None else forest.hauls[forest.seat][place].dots
