"""The journey as values: its stops, and how far a group has come. See docs/journey.md."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from .options import Options, spell
from .words import spoken

SURPRISE = "surprise"  # the name of every game after the last stop
# A win makes a group's stops one step harder, and a loss three easier. So they settle where three
# games in four are won.
UP, DOWN = 1, 3
STEPS = range(-24, 25)
STEP = 1.03  # what one does to the size of the task


class Parcel(NamedTuple):
    """What is unwrapped at a stop: a toy for the garden, or an idea for that stop's game."""

    name: str  # it is stored. An idea's is that of the option that switches it on
    is_toy: bool = False

    @property
    def picture(self) -> str:
        return f"{'toy' if self.is_toy else 'idea'}-{self.name.replace('_', '-')}"


class Stop(NamedTuple):
    """One co-operative game on the path."""

    name: str  # it is stored
    land: str
    line: str  # its reason, which is said
    game: str
    options: Options  # its board and its ideas. The game's `fit` adds what suits those seated
    parcel: Parcel | None = None
    formerly: tuple[str, ...] = ()  # the names that earlier releases stored for it
    guest: str = ""  # the picture of somebody who is met here, and so comes to the feast
    scenic: bool = True  # its picture doubles nobody and nothing in the game, so it stands by

    @property
    def picture(self) -> str:
        return f"stop-{self.name}"

    def is_among(self, names: tuple[str, ...]) -> bool:
        return any(name in names for name in (self.name, *self.formerly))


class Progress(NamedTuple):
    """How far a group has come. Its sets of names only grow, and keep those that nobody knows."""

    finished: tuple[str, ...] = ()
    won: tuple[str, ...] = ()
    unwrapped: tuple[str, ...] = ()  # parcels
    all_open: bool = False  # an adult has opened every stop
    surprises: int = 0  # how many have been dealt
    steps: Mapping[str, int] = {}  # by game: how much harder their own results have made its stops

    def has_finished(self, stop: Stop) -> bool:
        return stop.is_among(self.finished)

    def has_won(self, stop: Stop) -> bool:
        return stop.is_among(self.won)

    def wrapped_at(self, stop: Stop) -> Parcel | None:
        return stop.parcel if stop.parcel and stop.parcel.name not in self.unwrapped else None

    def unwrapping(self, parcel: Parcel) -> "Progress":
        return self.joined(Progress(unwrapped=(parcel.name,)))

    def after(self, stop: str, won: bool) -> "Progress":
        return self.joined(Progress(finished=(stop,), won=(stop,) if won else ()))

    def after_surprise(self) -> "Progress":
        return self._replace(surprises=self.surprises + 1)

    def stepped(self, game: str, won: bool) -> "Progress":
        step = self.steps.get(game, 0) + (UP if won else -DOWN)
        return self._replace(steps={**self.steps, game: min(max(step, STEPS[0]), STEPS[-1])})

    def joined(self, other: "Progress") -> "Progress":
        """All that either has. Where both have a game's step, the other's holds."""
        return Progress(
            finished=tuple(dict.fromkeys((*self.finished, *other.finished))),
            won=tuple(dict.fromkeys((*self.won, *other.won))),
            unwrapped=tuple(dict.fromkeys((*self.unwrapped, *other.unwrapped))),
            all_open=self.all_open or other.all_open,
            surprises=max(self.surprises, other.surprises),
            steps={**self.steps, **other.steps},
        )


class Journey(NamedTuple):
    """The stops, in the order in which they are walked."""

    stops: tuple[Stop, ...] = ()

    def stop(self, name: str, progress: Progress) -> Stop | None:
        """None for one that is no longer on the path. The surprise is the coming one."""
        if name == SURPRISE and self.stops:
            return self.surprise(progress)
        return next((stop for stop in self.stops if stop.is_among((name,))), None)

    @property
    def lands(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(stop.land for stop in self.stops))

    def reached(self, progress: Progress) -> tuple[Stop, ...]:
        """Those that can be played: up to the one after the furthest that they have finished.

        So a stop that is added behind them is open, and holds nobody up.
        """
        if progress.all_open:
            return self.stops
        finished = (n + 2 for n, stop in enumerate(self.stops) if progress.has_finished(stop))
        unwrapped = (
            n + 1 for n, stop in enumerate(self.stops) if stop.parcel != progress.wrapped_at(stop)
        )
        return self.stops[: max([1, *finished, *unwrapped])]

    def next(self, progress: Progress) -> Stop:
        """Where they stand: at the first stop that is still to play, or else at the surprise."""
        ahead = self.stops if progress.all_open else self.reached(progress)[-1:]
        to_play = (stop for stop in ahead if not progress.has_finished(stop))
        return next(to_play, None) or self.surprise(progress)

    def offers_surprise(self, progress: Progress) -> bool:
        at_the_end = any(map(progress.has_finished, self.stops[-1:]))
        return at_the_end or progress.all_open or progress.surprises > 0

    def ideas(self, game: str, progress: Progress | None = None) -> tuple[str, ...]:
        """A game's options that come in parcels: all, or those that a group has unwrapped."""
        parcels = (stop.parcel for stop in self.stops if stop.game == game)
        names = (parcel.name for parcel in parcels if parcel and not parcel.is_toy)
        return tuple(name for name in names if progress is None or name in progress.unwrapped)

    def toys(self, progress: Progress) -> tuple[Parcel, ...]:
        parcels = (stop.parcel for stop in self.stops if stop.parcel)
        return tuple(each for each in parcels if each.is_toy and each.name in progress.unwrapped)

    def surprise(self, progress: Progress) -> Stop:
        """The coming one. The games take turns, and each goes through its remixes in turn."""
        games = list(dict.fromkeys(stop.game for stop in self.stops))
        turn, place = divmod(progress.surprises, len(games))
        game = games[place]
        wrapped = {*self.ideas(game)} - {*progress.unwrapped}
        own = [stop.options for stop in self.stops if stop.game == game]
        decks = ([d for d in deck if not wrapped & {*d}] for deck in (self.remixes(game), own))
        deck = next(filter(None, decks), own)
        line = spoken("A surprise!")
        return Stop(SURPRISE, self.stops[-1].land, line, game, deck[turn % len(deck)])

    def remixes(self, game: str) -> list[Options]:
        """A game's boards, each with one or two ideas that it does not have on the path."""
        ideas, own = self.ideas(game), [stop.options for stop in self.stops if stop.game == game]
        mixtures = [*combinations(ideas, 2), *combinations(ideas, 1)]
        remixes: list[Options] = []
        # Each board comes round twice, and the second time with another mixture.
        for n, options in enumerate(own * 2 if mixtures else ()):
            board = {name: value for name, value in options.items() if name not in ideas}
            remix = board | dict.fromkeys(mixtures[(n + n // len(own)) % len(mixtures)], True)
            if remix not in (*own, *remixes):
                remixes.append(remix)
        return remixes


def spelt(options: Options) -> str:
    """The name of a stop's deal in its game's table of fitted sizes."""
    return " ".join(f"{name}={spell(options[name])}" for name in sorted(options))
