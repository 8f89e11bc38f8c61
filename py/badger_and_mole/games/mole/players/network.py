"""A network with one hidden layer, summed in the lanes of one big integer.

Each fact about a position has a row of weights. The rows of the true facts are added up. Each
unit whose sum is above nought then speaks for a win or against it, and together they give the
log-odds. tools/training/mole.py learns the rows, and patterns.py says what the facts are.
"""

from functools import cache
from pkgutil import get_data

SCALE = 1024  # this much in a lane is one unit of log-odds
OUTPUT = 0  # this row is no fact: it says whether each unit speaks for a win or against it
MANY = 3  # more landings than this are not told apart

# The weight that each byte of the file stands for: fine steps near nought, where most of them lie.
LEVELS = tuple(n + int(n**3 / 2048) for n in range(-128, 128))

# A chance is a whole number, so that every Python agrees on it. Thirds of this one come out even.
SURE = 3**18

# A lane has 16 bits and starts half full, so its top bit says that its sum is not negative.
LANE, HALF = 0xFFFF, 0x8000

STEP = 8  # of log-odds, from one entry of the table of chances to the next
_STEPS = SCALE // STEP
_FURTHEST = 12 * _STEPS


def read(name: str) -> bytes:
    """A file of weights: a byte for each unit, row after row."""
    weights = get_data(__package__, name)
    assert weights is not None
    return weights


@cache
def chances() -> list[int]:
    """The chance for each step of log-odds, from -32 to 32. It is never nought, and never sure."""
    odds, likely = SURE, []
    for _step in range(_FURTHEST):
        likely.append(SURE * odds // (odds + SURE))
        odds = odds * (2 * _STEPS + 1) // (2 * _STEPS - 1)  # times e to the power of one step
    likely += likely[-1:] * (HALF // STEP - _FURTHEST)
    return [SURE - chance for chance in reversed(likely)] + likely


class Network:
    """The weights, as `rows`: integers with a lane for each unit. A sum starts from `tops`."""

    def __init__(self, weights: bytes, units: int) -> None:
        lanes = bytearray(2 * len(weights))
        lanes[0::2] = weights.translate(bytes(HALF + level & 255 for level in LEVELS))
        lanes[1::2] = weights.translate(bytes(HALF + level >> 8 for level in LEVELS))
        self.tops = int.from_bytes(HALF.to_bytes(2, "little") * units, "little")
        self.rows = [
            int.from_bytes(lanes[start : start + 2 * units], "little") - self.tops
            for start in range(0, len(lanes), 2 * units)
        ]
        against = ~(self.rows[OUTPUT] + self.tops) & self.tops
        self._flip = (against >> 15) * LANE
        self._chances = chances()

    def chance(self, sums: int, hope: int) -> int:
        """The output layer, which turns all the units' sums into a chance at once."""
        tops = sums & self.tops
        spoken = sums & tops - (tops >> 15)
        # As with casting out nines, the remainder adds up the lanes, and a flipped one subtracts.
        odds = ((spoken ^ self._flip) % LANE + HALF + hope) % LANE
        return self._chances[odds // STEP]
