"""Random meadows, for the friends to learn on and to be tried on."""

from random import Random

from badger_and_mole.games.mole.board import GAP, LONGEST_ROW, SPACE
from badger_and_mole.games.mole.shapes import fault, tidy


def random_shape(luck: Random, seats: int = 4) -> str:
    """A field of any size with up to a third of it flooded, which the meadow maker would pass."""
    while True:
        height = 3 + int(3 * luck.random() ** 0.3)
        width = 5 + int((LONGEST_ROW - 4) * luck.random())
        indent, wet = luck.random() < 0.5, luck.random() / 3
        rows = [
            "".join(GAP if luck.random() < wet else SPACE for _n in range(width - indent * row % 2))
            for row in range(height)
        ]
        if not fault(shape := tidy(rows), seats):
            return shape


def unseen() -> list[str]:
    """The benchmark's meadows, which nothing may learn on."""
    return [random_shape(Random(f"unseen {number}")) for number in range(20)]
