"""The owl's search: expectimax, deepest where the hops look best."""

from collections.abc import Sequence
from typing import NamedTuple

from ....core.game import Thinking
from ..board import DIE
from ..state import Meadow, Setup
from . import wishes
from .network import SURE
from .patterns import Patterns, leaves, reaches

TURN = 16  # the effort that it takes to look one turn further
BEHIND = SURE // 500  # a hop this much worse than the best gets one less effort
CLEAR = SURE // 4  # a lead of this much, shared by the turns looked ahead, settles the choice
DEEPEST = 14 * TURN
ENDLESS = 1 << 20  # more effort than any hop can lose: the search is exact
SLICE = 30  # positions between pauses

_PASS = -1

# Free spaces, figures, their tallies of patterns, molehills, the gate, and the hope that it gives.
Situation = tuple[int, tuple[int, ...], int, int, wishes.Gate | None, int]


class Position(NamedTuple):
    """A meadow before a roll."""

    free: int  # the spaces with no tile and no figure, as bits
    figures: tuple[int, ...]  # in the order of their turns
    hops: int  # still needed
    molehills: int  # that can still be spent


class Budget(NamedTuple):
    """The limits of one search."""

    positions: int  # on a meadow of the usual size
    exact: int  # with no more hops to come than this, search to the end
    turns: int = 1  # that foresight.py looks ahead, in a game that is beyond this search


def position(meadow: Meadow) -> Position:
    figures = meadow.figures[meadow.seat :] + meadow.figures[: meadow.seat]
    spaces = meadow.setup.board.spaces
    free = sum(1 << s for s in spaces if not meadow.taken >> s & 1 and s not in figures)
    molehills = 0 if meadow.setup.gentle else meadow.molehills
    return Position(free, figures, len(meadow.waiting), molehills)


def most_positions(setup: Setup, budget: Budget) -> int:
    """A position takes longer on a larger meadow or with wishes, and a thought must be as short."""
    positions = budget.positions * 3 // max(2, len(setup.board.spaces) // 10)
    return positions * 3 // 4 if setup.wishes else positions


def forgiving_from(setup: Setup) -> int:
    """With at least so many hops to come, an unusable roll needs no molehill."""
    return 0 if setup.gentle else setup.tiles - setup.early


def is_solvable(meadow: Meadow, budget: Budget) -> bool:
    """Forgiven rolls can pass for ever, and molehills grow the tree as much as one more hop."""
    molehills = bool(meadow.molehills or meadow.setup.wishes)
    return not meadow.forgiving and len(meadow.waiting) + molehills <= budget.exact


def efforts(exact: bool) -> Sequence[int]:
    return [ENDLESS] if exact else range(TURN, DEEPEST, TURN)


def is_clear(chances: Sequence[int], effort: int) -> bool:
    best, *others = sorted(chances, reverse=True)
    return bool(others) and best - others[0] > CLEAR * TURN // effort


class Tree:
    """A search tree of numbered positions, in flat lists that spare the garbage collector.

    Its roots are meadows before a roll, of one game and with as many hops to come.
    """

    def __init__(self, meadows: Sequence[Meadow]) -> None:
        self._first, self._roots = meadows[0], range(len(meadows))
        self._setup = setup = self._first.setup
        self._patterns = Patterns(setup)
        self._forecast = wishes.forecast(setup, self._first.grounds)
        self._reach, self._leaves = reaches(setup.board), leaves(setup.board, setup.beside)
        self._forgiving = forgiving_from(setup)
        self._spent = self._pause = self._most = 0

        self._chance: list[int] = []
        self._hop: list[int] = []  # that led here: 64 * figure + space
        self._effort: dict[int, int] = {}  # the most that a position has been given
        self._situation: dict[int, Situation] = {}
        self._ways: dict[int, tuple[tuple[int, int], ...]] = {}  # for each roll, a run of numbers

        for number, meadow in enumerate(meadows):
            (free, figures, hops, molehills), gate = position(meadow), wishes.gate(meadow)
            hope = self._forecast.hope(gate, molehills, hops, figures) if gate else 0
            situation = free, figures, self._patterns.tallies(free), molehills, gate, hope
            self._situation[number] = situation
            self._add(situation, hops)

    def glance(self) -> list[int]:
        """The given positions' chances, as far as they are known."""
        return self._chance[: len(self._roots)]

    def search(self, budget: Budget) -> Thinking[list[int]]:
        """Look ever further ahead, until the budget is spent or the best position is plain."""
        exact, hops = is_solvable(self._first, budget), len(self._first.waiting)
        self._most = ENDLESS if exact else most_positions(self._setup, budget)
        for effort in efforts(exact):
            solved = yield from self._choose(0, 0, len(self._roots), hops, effort)
            if solved or self._spent >= self._most or is_clear(self.glance(), effort):
                break
        return self.glance()

    def _choose(self, parent: int, first: int, end: int, hops: int, effort: int) -> Thinking[bool]:
        """Look further into the ways to use one roll. True if the best of them is known exactly."""
        chance, given = self._chance, self._effort
        best, solved = max(chance[first:end]), True
        if best == SURE:
            return True
        for number in range(first, end):
            share = effort - TURN - (best - chance[number]) // BEHIND
            if share > given.get(number, -1) and self._spent < self._most:
                if number not in self._ways:
                    self._open(parent, number, hops)
                self._spent += 1
                if self._spent > self._pause:
                    self._pause += SLICE
                    yield
                total, exact = 0, True
                for start, stop in self._ways[number]:
                    if share >= TURN:
                        left = hops - (self._hop[start] != _PASS)
                        exact &= yield from self._choose(number, start, stop, left, share)
                    else:
                        exact = False
                    total += max(chance[start:stop])
                chance[number], given[number] = total // len(DIE), ENDLESS if exact else share
                if chance[number] == SURE:
                    return True
            solved = solved and given.get(number) == ENDLESS
        return solved

    def _open(self, parent: int, number: int, hops: int) -> None:
        """Add every position that can follow this one, each with its chance at first sight."""
        if number not in self._situation:
            self._situation[number] = self._after(self._situation[parent], hops, self._hop[number])
        situation = self._situation[number]
        free, figures, _tallies, molehills, _gate, _hope = situation
        chance, ways, known = self._chance, [], len(self._chance)
        rooms = [self._room(free, figures, 0)]
        for roll in DIE:
            first = len(chance)
            if rooms[0] & self._reach[figures[0]][roll - 1]:
                self._add_hops(situation, hops - 1, roll, 0, rooms[0])
            else:
                rooms += [self._room(free, figures, f) for f in range(len(rooms), len(figures))]
                for figure, room in enumerate(rooms):
                    self._add_hops(situation, hops - 1, roll, figure, room)
                forgiven = molehills or hops >= self._forgiving
                if forgiven and first == len(chance) and self._can_hop(figures, rooms):
                    self._add(self._after(situation, hops, _PASS), hops)
            if len(chance) > first:
                ways.append((first, len(chance)))
        self._ways[number] = tuple(ways)
        self._spent += len(chance) - known

    def _add_hops(self, situation: Situation, hops: int, roll: int, figure: int, room: int) -> None:
        """As `_after` and `_add` for each of one figure's landings, in the search's inner loop."""
        free, figures, tallies, molehills, gate, hope = situation
        left, moved, patterns = figures[figure], [*figures[1:], figures[0]], self._patterns
        for end in self._setup.board.reach[roll][left]:
            if room >> end & 1:
                self._hop.append(64 * figure + end)
                if not hops:  # any last hop wins, so one stands for them all
                    self._chance.append(SURE)
                    return
                moved[figure - 1], held, rest = end, molehills, tallies - patterns.marks[end]
                if gate:
                    _gate, held, hope = self._forecast.invite(gate, molehills, hops, left, moved)
                self._chance.append(patterns.chance(free ^ 1 << end, moved, rest, held, hops, hope))

    def _add(self, situation: Situation, hops: int) -> None:
        """Judge a position that no hop of the tree leads to."""
        free, figures, tallies, molehills, _gate, hope = situation
        judge = self._patterns.chance
        self._chance.append(judge(free, figures, tallies, molehills, hops, hope) if hops else SURE)
        self._hop.append(_PASS)

    def _after(self, situation: Situation, hops: int, hop: int) -> Situation:
        """At the next turn, when so many hops are still needed."""
        free, figures, tallies, molehills, gate, hope = situation
        if hop == _PASS:
            return free, figures[1:] + figures[:1], tallies, max(molehills - 1, 0), gate, hope
        figure, end = divmod(hop, 64)
        moved = [*figures[1:], figures[0]]
        moved[figure - 1] = end
        if gate:
            left = figures[figure]
            gate, molehills, hope = self._forecast.invite(gate, molehills, hops, left, moved)
        tallies -= self._patterns.marks[end]
        return free ^ 1 << end, tuple(moved), tallies, molehills, gate, hope

    def _room(self, free: int, figures: tuple[int, ...], figure: int) -> int:
        for other, space in enumerate(figures):
            if other != figure:
                free &= self._leaves[space]
        return free

    def _can_hop(self, figures: Sequence[int], rooms: Sequence[int]) -> bool:
        return any(room & sum(self._reach[at]) for at, room in zip(figures, rooms, strict=True))
