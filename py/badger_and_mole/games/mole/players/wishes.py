"""What the friends know of wishes: whom to invite, and what the wishes to come are worth."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..board import ANIMALS
from ..grounds import GROUNDS, wish_of
from ..rules import MOLEHILLS, slide
from ..state import GATE, Meadow, Setup

# A tally counts animals or figures by ground. It is the sum of one of these for each.
ONE = {"": 0, **{ground: 1 << 3 * n for n, ground in enumerate(GROUNDS)}}
_ONES = tuple(ONE[ground] for ground in GROUNDS)

# These count in parts of a wish. Each pair is for a guest who is chosen, and for a surprise.
WISH = 12
READY = (8, 4)  # a figure stands on a ground that is wished for
LATER = (6, 2)  # a hop that is more than a round away
TOO_LATE = 2  # a molehill from the last hops has nothing left to save
WORTH = 700  # the log-odds of a molehill that is yet to be raised


class Gate(NamedTuple):
    """How the wishes stand."""

    wanted: int  # the tally of the animals at the gate
    progress: int  # towards the next molehill


def gate(meadow: Meadow) -> Gate | None:
    if not meadow.setup.wishes:
        return None
    wanted = sum(ONE[wish_of(animal)] for animal in meadow.at_gate)
    return Gate(wanted, meadow.granted % meadow.setup.wishes_needed * WISH)


def invitations(meadow: Meadow) -> Sequence[str]:
    """The best guests for the space that was left: whoever wishes for it, or can best be spared."""
    if meadow.setup.queue and meadow.setup.ideas:
        return meadow.wishing_for(meadow.left) or _spared(meadow)
    if not (now := gate(meadow)):
        return meadow.at_gate
    one = _guest(now.wanted, ONE[meadow.grounds[meadow.left]], _standing(meadow))
    return [animal for animal in meadow.at_gate if ONE[wish_of(animal)] == one]


def any_will_do(meadow: Meadow) -> bool:
    """Whether every invitation leaves as many figures on a ground that is wished for."""
    if meadow.setup.queue and meadow.setup.ideas:
        return len(_spared(meadow)) == len(meadow.at_gate)
    if not (now := gate(meadow)):
        return True
    rests = (now.wanted - ONE[wish_of(animal)] for animal in meadow.at_gate)
    return len({_ready(rest, _standing(meadow)) for rest in rests}) == 1


def _spared(meadow: Meadow) -> list[str]:
    """Those at the gate whose going costs least: no figure stands ready for their wish."""

    def cost(animal: str) -> tuple[bool, bool]:
        ready = any(meadow.delights(animal, space) for space in meadow.figures)
        return ready, bool(meadow.setup.ground_of(animal) or meadow.next_door(animal))

    costs = {animal: cost(animal) for animal in meadow.at_gate}
    return [animal for animal in costs if costs[animal] == min(costs.values())]


def prepares(meadow: Meadow, figure: int, after: Meadow) -> bool:
    """Whether an animal at the gate wishes for where a figure went, and still waits afterwards."""
    return any(animal in after.waiting for animal in meadow.wishing_for(after.figures[figure]))


def appeal(meadow: Meadow, figure: int, space: int, after: Meadow) -> int:
    """What the table shows for a hop and against it: a wish, a slide, and the cloud's shadow."""
    *over, end = slide(meadow, figure, space)
    return prepares(meadow, figure, after) + len(over) - meadow.is_shaded(end)


class Forecast:
    """Plays out the invitations of a search, in which every guest is one of `invitations`.

    A surprise cannot be counted on, and a flower saves nobody. So there wishes raise no molehill,
    and only add to the hope.
    """

    def __init__(self, setup: Setup, grounds: Sequence[str]) -> None:
        self._setup, self._needed = setup, setup.wishes_needed * WISH
        self._ones = [ONE[ground] for ground in grounds]
        self._known: dict[tuple[Gate, int, int, int, int], tuple[Gate, int, int]] = {}

    def hope(self, gate: Gate, molehills: int, hops: int, figures: Sequence[int]) -> int:
        """The log-odds that the wishes add, with so many hops still needed."""
        return self._hope(gate, molehills, hops, sum(map(self._ones.__getitem__, figures)))

    def invite(
        self, gate: Gate, molehills: int, hops: int, left: int, figures: Sequence[int]
    ) -> tuple[Gate, int, int]:
        """The gate, the molehills and the hope once a guest has come to the space that was left."""
        key = gate, molehills, hops, self._ones[left], sum(map(self._ones.__getitem__, figures))
        return self._known.get(key) or self._known.setdefault(key, self._invite(*key))

    def _invite(
        self, gate: Gate, molehills: int, hops: int, left: int, standing: int
    ) -> tuple[Gate, int, int]:
        setup, (wanted, progress) = self._setup, gate
        if wishing := _count(wanted, left):
            progress += wishing * WISH // GATE if setup.surprise else WISH
        if progress == self._needed and not (setup.surprise or setup.gentle):
            progress, molehills = 0, min(molehills + 1, MOLEHILLS[-1])
        gate = Gate(wanted - _guest(wanted, left, standing) + newcomer(setup, hops), progress)
        return gate, molehills, self._hope(gate, molehills, hops, standing)

    def _hope(self, gate: Gate, molehills: int, hops: int, standing: int) -> int:
        setup, useful = self._setup, max(0, hops - TOO_LATE)
        coming = (
            gate.progress
            + READY[setup.surprise] * min(useful, _ready(gate.wanted, standing))
            + LATER[setup.surprise] * max(0, useful - setup.seats)
        )
        # Those that fall short of a last molehill are lost, and only a few molehills can be held.
        counted = min(coming - self._needed // 3, (len(MOLEHILLS) - molehills) * self._needed)
        return WORTH * max(0, counted) // self._needed


@lru_cache(maxsize=1)
def forecast(setup: Setup, grounds: tuple[str, ...]) -> Forecast:
    """One for a whole game, whose searches meet the same few gates."""
    return Forecast(setup, grounds)


def newcomer(setup: Setup, hops: int) -> int:
    """The tally of the animal that steps up to the gate, when so many are left to invite."""
    return ONE[wish_of(ANIMALS[setup.tiles - hops + GATE - 1])] if hops >= GATE else 0


def _guest(wanted: int, left: int, standing: int) -> int:
    if _count(wanted, left):
        return left
    waiting = (one for one in _ONES if _count(wanted, one))
    return max(waiting, key=lambda one: _count(wanted, one) - _count(standing, one))


def _ready(wanted: int, standing: int) -> int:
    return sum(min(_count(wanted, one), _count(standing, one)) for one in _ONES)


def _standing(meadow: Meadow) -> int:
    return sum(ONE[meadow.grounds[space]] for space in meadow.figures)


def _count(tally: int, one: int) -> int:
    return one and tally // one % 8
