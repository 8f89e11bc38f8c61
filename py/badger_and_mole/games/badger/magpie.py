"""The magpie: she lands on the card that was lifted last, and a turn later swaps it for another."""

from typing import NamedTuple

from ...core.game import Move


class Magpie(NamedTuple):
    """What everybody can see of her."""

    wait: int  # how many turns end before she swaps
    card: int = 0  # the one that she has her eye on

    @property
    def perched(self) -> bool:
        """Whether she sits on that card already."""
        return self.wait <= 1

    def seeing(self, card: int) -> "Magpie":
        return self if self.perched else self._replace(card=card)

    def swaps(self, cards: int) -> tuple[Move, ...]:
        return tuple(f"swap {self.card} {other}" for other in range(cards) if other != self.card)


def rested(seats: int, card: int = 0) -> Magpie:
    """Her wait is never a whole round, so that each seat in turn is the first after a swap."""
    return Magpie(4 if seats == 3 else 3, card)
