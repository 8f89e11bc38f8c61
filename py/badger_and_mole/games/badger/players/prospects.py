"""What a try is worth: the way to a chip, the dots that it may hide, and the exact odds."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ....core.game import Thinking
from ..board import FOODS, GARBAGE, Board, Order
from ..state import Forest

Pile = tuple[int, int]  # one food's face-down cards: how many are known, and how many are not


class Tally(NamedTuple):
    """The face-down cards. Which food is which makes no difference, so the piles are sorted."""

    piles: tuple[Pile, ...]
    garbage: int  # among the unknown cards
    second_try: bool


class Odds(NamedTuple):
    """An attempt's chances of the chip and of garbage: by glade, or by the number of rolls."""

    win: tuple[float, ...]
    garbage: tuple[float, ...]


def hidden_dots(forest: Forest) -> list[list[int]]:
    """The dots on the chips that nobody has won yet, by number."""
    chips = list(forest.setup.box.chips)
    dots: list[list[int]] = [[] for _number in range(max(chips).number + 1)]
    for haul in forest.hauls:
        for chip in haul:
            chips.remove(chip)
    for chip in chips:
        dots[chip.number].append(chip.dots)
    return dots


def mean(dots: Sequence[int]) -> float:
    return sum(dots) / len(dots) if dots else 0.0


def best_nearby(board: Board, here: int, numbers: Sequence[int], worth: Sequence[float]) -> int:
    """The glade in reach whose chip is worth most, or else a step towards the nearest chip."""
    best = max(board.reach[here], key=lambda glade: worth[glade] if numbers[glade] else 0.0)
    if numbers[best]:
        return best
    goal = min(
        (glade for glade in board.glades if numbers[glade]), key=board.steps[here].__getitem__
    )
    return step_towards(board, here, goal)


def step_towards(board: Board, here: int, goal: int) -> int:
    return min(board.reach[here], key=board.steps[goal].__getitem__)


def unknown_kinds(forest: Forest, known: Mapping[int, str]) -> Counter[str]:
    return Counter(forest.setup.box.cards) - Counter(known.values())


def odds_by_glade(forest: Forest, known: Mapping[int, str]) -> Thinking[Odds]:
    """For the seat whose turn it is, before it begins on a chip."""
    if forest.setup.orders:
        chances = [order_odds(forest, known, order) for order in forest.orders]
    else:
        win, garbage = yield from odds(tally(forest, known), max(forest.numbers))
        chances = [(win[number], garbage[number]) for number in forest.numbers]
    return Odds(*zip(*chances, strict=True))


def order_odds(forest: Forest, known: Mapping[int, str], foods: Order) -> tuple[float, float]:
    """The chances of finding all these foods, and of finding garbage."""
    unknown = unknown_kinds(forest, known)
    missing = tuple(sorted(unknown[food] for food in foods if food not in known.values()))
    return _guess(missing, unknown.total(), unknown[GARBAGE], _second_try(forest))


@lru_cache(maxsize=192)
def _guess(missing: tuple[int, ...], hidden: int, garbage: int, again: bool) -> tuple[float, float]:
    """Turn unknown cards. `missing` has the count of each food of which no card is known."""
    if not missing:
        return 1.0, 0.0
    ways = [(cards, missing[:n] + missing[n + 1 :], again) for n, cards in enumerate(missing)]
    if again and (wrong := hidden - garbage - sum(missing)):
        ways.append((wrong, missing, False))
    win, risk = 0.0, garbage / hidden
    for cards, rest, still in ways:
        won, binned = _guess(rest, hidden - 1, garbage, still)
        win, risk = win + won * cards / hidden, risk + binned * cards / hidden
    return win, risk


def _second_try(forest: Forest) -> bool:
    return forest.setup.second_try[forest.seat] and not forest.forgiven


def tally(forest: Forest, known: Mapping[int, str]) -> Tally:
    """The cards as they lie for the seat whose turn it is."""
    unknown, up = unknown_kinds(forest, known), dict(forest.up)
    down = [kind for card, kind in known.items() if card not in up]
    return Tally(
        tuple(sorted((down.count(food), unknown[food]) for food in FOODS)),
        unknown[GARBAGE],
        _second_try(forest),
    )


def odds(cards: Tally, foods: int) -> Thinking[Odds]:
    """Follow every roll, turning a known card where there is one and an unknown one where not."""
    win, garbage = [1.0], [0.0]
    alive = {cards: 1.0}
    for _food in range(foods):
        onward: dict[Tally, float] = defaultdict(float)
        won, binned = 0.0, garbage[-1]
        for count, (before, reached) in enumerate(alive.items()):
            finds, risk = _roll(before)
            binned += reached * risk
            for after, chance in finds:
                onward[after] += reached * chance
                won += reached * chance
            if count % 4 == 3:
                yield
        win.append(won)
        garbage.append(binned)
        alive = onward
    return Odds(tuple(win), tuple(garbage))


@lru_cache(maxsize=192)
def _roll(cards: Tally) -> tuple[tuple[tuple[Tally, float], ...], float]:
    """The ways in which one roll finds its food, and the chance that it finds garbage."""
    finds: dict[Tally, float] = defaultdict(float)
    risk = 0.0
    for pile, faces in Counter(cards.piles).items():
        for after, chance in _flip(cards, cards.piles.index(pile)):
            if after:
                finds[after._replace(piles=tuple(sorted(after.piles)))] += chance * faces / 6
            else:
                risk += chance * faces / 6
    return tuple(finds.items()), risk


def _flip(cards: Tally, food: int) -> Iterator[tuple[Tally | None, float]]:
    """The cards after the food is found, or None for garbage. A plain miss is left out."""
    known, unknown = cards.piles[food]
    if known:
        yield _with(cards, food, (known - 1, unknown)), 1.0
    elif unknown:
        hidden = cards.garbage + sum(count for _known, count in cards.piles)
        yield _with(cards, food, (0, unknown - 1)), unknown / hidden
        yield None, cards.garbage / hidden
        if cards.second_try:
            for other, (seen, unseen) in enumerate(cards.piles):
                if unseen and other != food:
                    wiser = _with(cards, other, (seen + 1, unseen - 1))._replace(second_try=False)
                    for after, chance in _flip(wiser, food):
                        yield after, chance * unseen / hidden


def _with(cards: Tally, food: int, pile: Pile) -> Tally:
    piles = (*cards.piles[:food], pile, *cards.piles[food + 1 :])
    return Tally(piles, cards.garbage, cards.second_try)
