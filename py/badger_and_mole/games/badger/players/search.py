"""The owl's look ahead: a forecast of the next few rounds, and a search for its route in them.

The search is an expectimax over its own turns, measured in dots.
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ....core.game import Thinking, any_of
from ..state import Forest, last_lost, worth
from .prospects import Odds, best_nearby, hidden_dots, mean

LEARNING = 1.3  # each turn shows cards, and multiplies the odds of success by about this much
FUTURES = 24


class Round(NamedTuple):
    """The forest as the owl expects to find it on one of its turns."""

    odds: Odds  # by glade
    left: list[float]  # for each glade, the chance that no rival has taken its chip
    open: float  # the chance that no rival has won


PATIENCE = 0.9  # what a dot is worth a round later
WINNING = 6.0  # reaching the target, on top of the dots
SPOILING = 0.3  # the bonus on a chip that a rival would have taken
HOPE = 0.1  # a round still counts for this much when a rival should have won by then
FARTHER = 0.7  # beyond the search, what a chip is worth one step farther off
TAIL = 0.7
UNLIKELY = 0.06  # outcomes rarer than this are not followed
SLICE = 60  # positions between pauses

Haul = tuple[int, ...]  # the numbers of the chips won on the way, sorted


def forecast(
    forest: Forest, now: Odds, sureness: Sequence[float], rounds: int
) -> Thinking[list[Round]]:
    """This turn and the ones after it."""
    board, odds = forest.setup.board, [now]
    while len(odds) < rounds:
        odds.append(_a_round_later(odds[-1], len(forest.points)))
    taken = [[0] * len(board.glades) for _round in odds]
    over = [0] * rounds
    rivals = _rivals(forest, odds[1:], sureness)
    dots = hidden_dots(forest)
    luck = Random(0)  # the same futures every time, so that a hint never changes its mind
    for _future in range(FUTURES):
        numbers, figures, points = list(forest.numbers), list(forest.figures), list(forest.points)
        ended = rounds
        for turn, seat, win, takings in rivals:
            glade = figures[seat] = best_nearby(board, figures[seat], numbers, takings)
            number = numbers[glade]
            if number and luck.random() < win[glade]:
                numbers[glade] = 0
                taken[turn][glade] += 1
                points[seat] += any_of(dots[number], luck)
                got = sum(points) if forest.setup.together else points[seat]
                if got >= forest.setup.targets[seat] or not any(numbers):
                    ended = turn
                    break
        for turn in range(ended, rounds):
            over[turn] += 1
        yield
    left = [1.0] * len(board.glades)
    ahead = []
    for turn in range(rounds):
        left = [chance - times / FUTURES for chance, times in zip(left, taken[turn], strict=True)]
        ahead.append(Round(odds[turn], left, 1 - over[turn] / FUTURES))
    return ahead


def _a_round_later(odds: Odds, seats: int) -> Odds:
    win, garbage = [], []
    for chance, risk in zip(*odds, strict=True):
        for _seat in range(seats):
            scale = 1 + chance * (LEARNING - 1)
            chance, risk = chance * LEARNING / scale, risk / scale
        win.append(chance)
        garbage.append(risk)
    return Odds(tuple(win), tuple(garbage))


def _rivals(
    forest: Forest, odds: Sequence[Odds], sureness: Sequence[float]
) -> list[tuple[int, int, list[float], list[float]]]:
    """The rivals' turns in order: the round, the seat, and its odds and takings by glade."""
    seats = len(forest.points)
    order = [(forest.seat + step) % seats for step in range(1, seats)]
    dots = list(map(mean, hidden_dots(forest)))
    prizes = [dots[number] for number in forest.numbers]
    turns = []
    for turn, owls in enumerate(odds, start=1):
        for seat in order:
            if seat < len(forest.figures):
                recall = [1.0]
                while len(recall) < len(dots):
                    recall.append(recall[-1] * sureness[seat])
                win = [owls.win[glade] * recall[n] for glade, n in enumerate(forest.numbers)]
                takings = [chance * prize for chance, prize in zip(win, prizes, strict=True)]
                turns.append((turn, seat, win, takings))
    return turns


class Route:
    """A search that values each way to spend this turn. A nap is a chip of number 0."""

    def __init__(self, forest: Forest, rounds: Sequence[Round], garbage_cost: float) -> None:
        seat = forest.seat
        self._board = forest.setup.board
        self._numbers = forest.numbers
        self._dots = [[worth(forest, last_lost(forest))], *hidden_dots(forest)[1:]]
        self._need = forest.short(seat)
        self._rounds = rounds
        self._garbage_cost = garbage_cost
        self._scored = forest.points[seat] > 0
        self._spoiling = 0.0 if forest.setup.together else SPOILING
        self._weights = []
        patience = 1.0
        for ahead in rounds:
            self._weights.append(patience * (HOPE + (1 - HOPE) * ahead.open))
            patience *= PATIENCE
        if forest.setup.together:  # a turn after sunset is worth nothing
            mine = len(range(forest.turns, forest.setup.day, len(forest.points)))
            self._weights[mine:] = [0.0] * (len(rounds) - mine)
        self._totals: dict[Haul, dict[int, float]] = {(): {0: 1.0}}
        self._gains: dict[tuple[Haul, int], tuple[Haul, float]] = {}
        self._beyond: dict[int, list[tuple[float, int]]] = {}
        self._best: dict[tuple[int, int, int, bool], float] = {}
        self._trying: dict[tuple[int, int, int, bool], float] = {}

    def resting(self, glade: int) -> Thinking[float]:
        return self._onward(1, glade, 0, ())

    def napping(self, glade: int) -> Thinking[float]:
        haul, gain = self._gain((), 0)
        return gain + (yield from self._onward(1, glade, 0, haul))

    def trying(self, glade: int) -> Thinking[float]:
        return self._attempt(0, glade, 0, ())

    def _onward(self, turn: int, here: int, won: int, haul: Haul) -> Thinking[float]:
        """The worth of starting a turn here, with the chips on the glades in `won` (bits) gone."""
        napped = haul[:1] == (0,)
        best = self._best.get((turn, here, won, napped))
        if best is not None:
            return best
        if turn == len(self._rounds) - 1:
            best = self._outlook(here, won, haul)
        else:
            best = 0.0
            for glade in self._board.reach[here]:
                worth = self._trying.get((turn, glade, won, napped))
                if worth is None:
                    if self._numbers[glade] and not won >> glade & 1:
                        worth = yield from self._attempt(turn, glade, won, haul)
                    else:
                        worth = yield from self._onward(turn + 1, glade, won, haul)
                    self._trying[turn, glade, won, napped] = worth
                if worth > best:
                    best = worth
        self._best[turn, here, won, napped] = best
        if len(self._best) % SLICE == 0:
            yield
        return best

    def _attempt(self, turn: int, glade: int, won: int, haul: Haul) -> Thinking[float]:
        number = self._numbers[glade]
        odds, left, _open = self._rounds[turn]
        chance = odds.win[glade]
        richer, gain = self._gain(haul, number)
        wanted = left[glade] - self._rounds[-1].left[glade]
        worth = chance * gain * (left[glade] + self._spoiling * wanted)
        if self._scored or haul:
            worth -= odds.garbage[glade] * self._garbage_cost
        worth *= self._weights[turn]
        if turn:
            chance = 0.0 if chance < UNLIKELY else 1.0 if chance > 1 - UNLIKELY else chance
        if chance:
            worth += chance * (yield from self._onward(turn + 1, glade, won | 1 << glade, richer))
        if chance < 1:
            worth += (1 - chance) * (yield from self._onward(turn + 1, glade, won, haul))
        return worth

    def _outlook(self, here: int, won: int, haul: Haul) -> float:
        """Where the search ends: the two best chips still to be had, less for their distance."""
        if here not in self._beyond:
            self._beyond[here] = self._chips_from(here)
        worth, found = 0.0, 0
        for share, glade in self._beyond[here]:
            if not won >> glade & 1:
                haul, gain = self._gain(haul, self._numbers[glade])
                worth += share * gain
                found += 1
                if found == 2:
                    break
        return worth * TAIL * self._weights[-1]

    def _chips_from(self, here: int) -> list[tuple[float, int]]:
        odds, left, _open = self._rounds[-1]
        steps, nearness = self._board.steps[here], [1.0, 1.0]
        while len(nearness) <= max(steps):
            nearness.append(nearness[-1] * FARTHER)
        dots = list(map(mean, self._dots))
        chips = [
            (odds.win[glade] * max(HOPE, left[glade]) * nearness[steps[glade]], glade)
            for glade, number in enumerate(self._numbers)
            if number
        ]
        return sorted(chips, key=lambda chip: -chip[0] * dots[self._numbers[chip[1]]])

    def _gain(self, haul: Haul, number: int) -> tuple[Haul, float]:
        """The haul with one more chip, and how much better it is. Dots past the target are idle."""
        if (haul, number) not in self._gains:
            totals: dict[int, float] = defaultdict(float)
            gain = 0.0
            for total, chance in self._totals[haul].items():
                share = chance / len(self._dots[number])
                for dots in self._dots[number]:
                    if total + dots < self._need:
                        totals[total + dots] += share
                        gain += share * dots
                    else:
                        gain += share * (self._need - total + WINNING)
            richer = tuple(sorted((*haul, number)))
            self._totals.setdefault(richer, totals)
            self._gains[haul, number] = richer, gain
        return self._gains[haul, number]
