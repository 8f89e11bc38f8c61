"""A game on the meadow as values: what is fixed, and how it stands."""

from typing import Literal, NamedTuple

from . import grounds, ice, rain
from .best_friends import friend_of
from .board import Board
from .grounds import wish_of

FLOWERS = 4  # the most that hearts raise in a gentle game
IDEAS = "ice", "best_friends", "rain"  # each is a switch, and another way to earn hearts
GATE = 3  # in a queue, so many animals may be invited at a time

Phase = Literal["ground", "mole", "start", "roll", "hop", "answer", "invite", "won", "lost"]


class Setup(NamedTuple):
    """What is fixed for a whole game: its options and its board."""

    board: Board
    seats: int
    tiles: int
    surprise: bool
    beside: bool  # whether the rule against landing beside a figure holds
    gentle: bool
    molehills: int  # at the start
    wishes: bool = False
    ice: bool = False
    best_friends: bool = False
    rain: bool = False

    @property
    def ideas(self) -> tuple[str, ...]:
        return tuple(idea for idea in IDEAS if getattr(self, idea))

    @property
    def hearts(self) -> bool:
        """Whether there are any to be earned."""
        return self.wishes or self.ice or self.best_friends or self.rain

    @property
    def queue(self) -> bool:
        """Whether the animals come in their order, a few at a time, and each with a wish."""
        return self.wishes or self.best_friends

    @property
    def patches(self) -> list[tuple[str, int]]:
        """The ground and size of each one that is dealt."""
        frozen = ice.plan(self.board) if self.ice else []
        return frozen + (grounds.plan(self.board, self.ice) if self.wishes else [])

    def friend_of(self, animal: str) -> str:
        """Whom an animal longs to live beside, or ""."""
        return friend_of(animal, self.wishes) if self.best_friends else ""

    def ground_of(self, animal: str) -> str:
        """The ground that an animal wishes for, or ""."""
        return wish_of(animal) if self.wishes and not self.friend_of(animal) else ""

    @property
    def wishes_needed(self) -> int:
        """Hearts for a molehill: a quarter of the tiles, so that a game's wishes are worth one."""
        return max(2, (self.tiles + 2) // 4)

    @property
    def early(self) -> int:
        """With up to so many animals, Mole needs no molehill: hearts have had no time for one."""
        return self.tiles // 3 + 1 if self.hearts else 0


class Meadow(NamedTuple):
    """A game at one moment. It is both the state and every seat's view."""

    setup: Setup
    waiting: tuple[str, ...]  # animals not yet invited
    phase: Phase = "mole"
    guests: tuple[tuple[int, str], ...] = ()  # (space, animal), in order of arrival
    taken: int = 0  # the guests' spaces, as bits
    figures: tuple[int, ...] = ()  # each seat's space
    seat: int = 0
    roll: int = 0
    refused: tuple[int, ...] = ()  # owners who said no this turn
    wish: tuple[int, int] = (0, 0)  # while answering: the hop asked for, (figure, space)
    left: int = 0  # while inviting: the space that the figure left
    molehills: int = 0  # not yet spent
    grounds: tuple[str, ...] = ()  # by space, with "" for grass; empty without wishes or ice
    patches: int = 0  # of ground, dealt so far
    granted: int = 0  # hearts, in the whole game
    showers: int = 0  # that have fallen

    @property
    def at_gate(self) -> tuple[str, ...]:
        """The animals that may be invited now, or at the next invitation."""
        return self.waiting[:GATE] if self.setup.queue else self.waiting

    @property
    def forgiving(self) -> bool:
        """Whether an unusable roll would only pass the turn, even with no molehill."""
        return self.setup.gentle or len(self.guests) <= self.setup.early

    @property
    def flowers(self) -> int:
        """What hearts have raised in a gentle game, which has no use for molehills."""
        return min(self.granted // self.setup.wishes_needed, FLOWERS) if self.setup.gentle else 0

    @property
    def cloud(self) -> tuple[int, ...]:
        """The rows, from 0, on which it will rain when this round ends."""
        setup = self.setup
        return rain.rows_under(setup.board, setup.seats, self.showers) if setup.rain else ()

    @property
    def under_the_cloud(self) -> tuple[int, ...]:
        """The seats whose figures would get wet."""
        return tuple(seat for seat, space in enumerate(self.figures) if self.is_shaded(space))

    @property
    def ready(self) -> int:
        """How many wishes at the gate could come true where the figures stand."""
        wishing = [animals for space in self.figures if (animals := self.wishing_for(space))]
        return min(len(wishing), len({animal for animals in wishing for animal in animals}))

    def ground_at(self, space: int) -> str:
        return self.grounds[space] if self.grounds else ""

    def is_shaded(self, space: int) -> bool:
        return self.setup.board.places[space][1] in self.cloud

    def home_of(self, animal: str) -> int | None:
        return next((space for space, guest in self.guests if guest == animal), None)

    def next_door(self, animal: str) -> tuple[int, ...]:
        """The spaces beside an animal's best friend that have no guest. None before it has come."""
        home = self.home_of(self.setup.friend_of(animal))
        beside = () if home is None else self.setup.board.reach[1][home]
        return tuple(space for space in beside if not self.taken >> space & 1)

    def delights(self, animal: str, space: int) -> bool:
        """Whether this space has the animal's ground, or its best friend next door."""
        if friend := self.setup.friend_of(animal):
            return self.home_of(friend) in self.setup.board.reach[1][space]
        return self.setup.wishes and self.grounds[space] == wish_of(animal) != ""

    def wishing_for(self, space: int) -> tuple[str, ...]:
        """The animals at the gate that would be delighted with this space."""
        queue = self.at_gate if self.setup.queue else ()
        return tuple(animal for animal in queue if self.delights(animal, space))
