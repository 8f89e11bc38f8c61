"""A match's twin: the same game, with what one seat has not seen rearranged.

Whatever is made for that seat must come out the same from both. What is unseen is stated here
from the printed rules, not taken from `view`, which is under test.
"""

from collections import defaultdict

from badger_and_mole.core.match import Match


def twin(match, seat, luck, unseen=None):
    """Seat None is an onlooker. `unseen(match, seat)` lists groups of moves, by their indexes,
    that may change places; a game of the catalogue needs none."""
    unseen = unseen or UNSEEN[match.game.name]
    moves = list(match.moves)
    for group in unseen(match, seat):
        for here, there in zip(group, luck.sample(group, len(group)), strict=True):
            moves[here] = match.moves[there]
    return Match(match.game, match.options, match.seats, match.seed, moves)


def nothing(match, seat):
    return []


def cards_and_dots(match, seat):
    cards, chips, seen = [], [], set()
    again = Match(match.game, match.options, match.seats, match.seed)
    for index, move in enumerate(match.moves):
        match move.split():
            case ["card", _]:
                cards.append(index)
            case ["chip", number, _]:
                chips.append((index, number))
            case ["flip" | "show", card]:
                seen.add(cards[int(card)])
            case ["swap", one, other]:
                one, other = int(one), int(other)
                seen |= {cards[one], cards[other]}
                cards[one], cards[other] = cards[other], cards[one]
            case ["peek", card] if again.prompt.seat == seat or match.options.get("together"):
                seen.add(cards[int(card)])
        again.play(move)
    by_number = defaultdict(list)
    for (index, number), still_there in zip(chips, match.view().numbers, strict=True):
        if still_there:
            by_number[number].append(index)
    return [[index for index in cards if index not in seen], *by_number.values()]


UNSEEN = {"badger": cards_and_dots, "mole": nothing}
