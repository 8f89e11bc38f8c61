"""The interface that every game has: pure functions over frozen values."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from .options import Option, Options

State = TypeVar("State")
View = TypeVar("View")
View_co = TypeVar("View_co", covariant=True)
Conclusion = TypeVar("Conclusion")
Item = TypeVar("Item")

Move = str  # words and numbers, such as "hop 0 17"; the saved format
Event = object  # a fact; each game names its own
Json = dict[str, Any]


class Choice(NamedTuple):
    """A prompt: one seat must choose one of these moves."""

    seat: int
    moves: tuple[Move, ...]


class Chance(NamedTuple):
    """A prompt: the next move is drawn by lot, as a roll or a deal is."""

    outcomes: tuple[Move, ...]  # equally likely, so a likelier one is listed more often


class Over(NamedTuple):
    """A prompt: the game has ended. If a team lost, there are no winners."""

    winners: tuple[int, ...]


Prompt = Choice | Chance | Over


class Secret(NamedTuple):
    """An event for one seat's eyes only."""

    seat: int
    event: Event


def seen_by(seat: int | None, events: Iterable[Event]) -> list[Event]:
    """What a seat sees of these events. Seat None is an onlooker."""
    return [
        event.event if isinstance(event, Secret) else event
        for event in events
        if not isinstance(event, Secret) or event.seat == seat
    ]


class Rules(Protocol[State, View_co]):
    """A game's `rules` module. It draws no random numbers."""

    def start(self, options: Options, seats: int) -> State:
        """The state before anything is dealt. Raises `Refused` for bad options."""

    def prompt(self, state: State) -> Prompt:
        """What happens next: the only statement of what is legal."""

    def apply(self, state: State, move: Move) -> tuple[State, Sequence[Event]]:
        """Make one of the moves that `prompt` listed."""

    def view(self, state: State, seat: int | None) -> View_co:
        """What a seat may see now. What it saw earlier is in its events."""


class Sight(NamedTuple, Generic[View]):
    """A computer player's input: all that its seat has to decide with."""

    seat: int
    view: View
    events: Sequence[Event]  # every one it has seen, oldest first
    moves: tuple[Move, ...]


class Advice(NamedTuple):
    """A hint: a move, and why."""

    move: Move
    reason: str  # a key that the game's scene turns into a picture and a line


# A long thought yields often, so that the page can breathe between slices.
Thinking = Generator[None, None, Conclusion]
Player = Callable[[Sight[View], Random], Thinking[Move]]


def any_of(items: Sequence[Item], luck: Random) -> Item:
    """One of them, by lot. Unlike `choice`, `random` is promised to stay the same in any Python."""
    return items[int(luck.random() * len(items))]


def conclude(thinking: Thinking[Conclusion]) -> Conclusion:
    """Think to the end without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: Conclusion = done.value
            return result


def ponder(
    thinking: Thinking[Conclusion], now: Callable[[], float], ms: int = 6
) -> Conclusion | None:
    """Think for a slice of time, so that the page never freezes. None means that there is more.

    The clock decides only when to pause, never what is chosen.
    """
    until = now() + ms
    try:
        next(thinking)
        while now() < until:
            next(thinking)
    except StopIteration as done:
        result: Conclusion = done.value
        return result
    return None


class Ladder(NamedTuple):
    """An option that goes up after a team's win and down after its loss."""

    name: str  # a game may have one for each board; "" is the usual one
    option: str
    rungs: range  # the option's values, from the easiest
    first: int  # where a group starts
    up: int = 1
    down: int = 1

    def nearest(self, rung: int) -> int:
        return min(max(rung, self.rungs[0]), self.rungs[-1])

    def after(self, rung: int, won: bool) -> int:
        return self.nearest(rung + self.up if won else rung - self.down)


class Company(NamedTuple):
    """Those who sit down to a game: all that it may know when it suits itself to them."""

    levels: Sequence[str]  # by seat; "" for a computer, or a child who has none
    last: Mapping[str, Any] = {}  # the options of the game that their group finished last
    fits: Callable[[Options], bool] = lambda options: True  # whether their screen has room
    friends: Sequence[str] = ()  # by seat: a computer's kind, or ""
    steps: Sequence[int] = ()  # by seat: how far races have moved a child's head start
    played: bool = False  # whether their group's children have finished this game before


class Keepsake(NamedTuple, Generic[View]):
    """What a group keeps of a finished game: a page of its album, and food for its garden."""

    pack: Callable[[View], Json | None]  # a few hundred bytes of the last view; None for no page
    unpack: Callable[[object, int], View]  # for so many seats. Raises `Refused` for damage
    foods: Callable[[View], Sequence[str]] = lambda view: ()  # the kinds found, won or lost
    # A group from before there was a garden gets the animals that it had met: those of a game that
    # is kept, and those that must have come in the others, given the rung of the usual ladder.
    residents: Callable[[View], Sequence[str]] = lambda view: ()
    residents_by_rung: Callable[[int], Sequence[str]] = lambda rung: ()


class Game(NamedTuple, Generic[View]):
    """A game without its pictures: its rules, its words and its computer players."""

    name: str
    options: tuple[Option, ...]
    rules: Rules[Any, View]
    tell: Callable[[Any, Sequence[str]], str]  # an event in words, given the seats' names
    reveals: tuple[str, ...] = ()  # the verbs of moves that show something hidden: no undo
    players: Mapping[str, Player[View]] = {}  # computer friends, from weak to strong
    advise: Callable[[Sight[View]], Thinking[Advice]] | None = None
    # The options that follow from those seated, given the ones that are chosen already.
    suit: Callable[[Options, Company], Options] = lambda chosen, company: {}
    ladder: Callable[[Options], Ladder | None] = lambda options: None  # that these options are on
    # A stop's whole deal: a task that those seated do three times in four, scaled by a factor.
    fit: Callable[[Options, Company, float], Options] = lambda options, company, factor: options
    # Whether `suit` evened the race that these options deal, so that it may learn from its end.
    evened: Callable[[Options], bool] = lambda options: False
    # From what a seat saw of such a race: whether it played below a level (-1), at it or above.
    judge: Callable[[Sequence[Event], int, str], int | None] = lambda events, seat, level: None
    chances: Callable[[View], Thinking[float]] | None = None  # a team's odds, from a view
    # In a team: the move that a friend of this kind points at, while a person chooses among them.
    point: Callable[[str, Sight[View], Random], Move | None] | None = None
    keepsake: Keepsake[View] | None = None
