"""Learns the meadow's network by self-play: `python -m tools.training.mole`.

It learns by temporal differences: a turn's chance is moved towards the mean of the best hop for
each of the three rolls. Another processor may round differently, and so learn other weights of the
same strength. One network serves every meadow, as one for the big meadow alone gains the owl only
about a point.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

import numpy as np

from badger_and_mole.commands.arguments import whole_number
from badger_and_mole.games.mole.players import network, patterns
from badger_and_mole.games.mole.players.network import OUTPUT

from . import mole_patterns
from .mole_games import Array, aligned

BATCH = 4096
WARM_UP = 50
DECAY = 0.01
HEAVIEST = network.LEVELS[-1] / network.SCALE  # that a byte of the file can hold


class Soap:
    """The SOAP optimiser: Adam, along the axes in which the slopes are uncorrelated.

    Our facts go together strongly, which slows plain Adam and leaves many of its units dead.
    """

    def __init__(self, weights: Array) -> None:
        self._spreads = [np.zeros((size, size), np.float32) for size in weights.shape]
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._steps = 0

    def direction(self, slope: Array) -> Array:
        for spread, side in zip(self._spreads, (slope, slope.T), strict=True):
            spread += 0.02 * (side @ side.T - spread)
        if self._steps < 10 or self._steps % 50 == 0:
            self._axes = [np.linalg.eigh(spread)[1] for spread in self._spreads]
        self._steps += 1
        rows, units = self._axes
        self._mean += 0.1 * (slope - self._mean)
        self._square += max(0.02, 1 / self._steps) * ((rows.T @ slope @ units) ** 2 - self._square)
        turned = rows.T @ self._mean @ units / np.sqrt(self._square + 1e-8)
        return np.asarray(rows @ turned @ units.T)


def learn(weights: Array, play: Callable[[Array], None], turns: int, rate: float) -> Array:
    """Improve the weights in place. `play` plays a batch of turns, and fills in the slope."""
    slope, optimiser, steps = aligned(weights), Soap(weights), turns // BATCH
    for step in range(steps):
        play(slope)
        pace = rate * min(1, step / WARM_UP) * (1 - step / steps)
        weights -= pace * (optimiser.direction(slope) + DECAY * weights)
        limit = HEAVIEST / np.maximum(abs(weights[OUTPUT]), 1e-3)
        np.clip(weights[OUTPUT + 1 :], -limit, limit, out=weights[OUTPUT + 1 :])
    return weights


def train(turns: int, seed: int) -> bytes:
    luck, boards = np.random.default_rng(seed), mole_patterns.boards(seed)
    weights = aligned(luck.uniform(-0.1, 0.1, (patterns.ROWS, patterns.UNITS)).astype(np.float32))
    weights[patterns.FREE : patterns.HOPS] /= 3  # as each is added many times
    sums = aligned(weights[0])

    def play(slope: Array) -> None:
        mole_patterns.self_play(weights, boards, BATCH, int(luck.integers(2**31)), slope, sums)

    return packed(learn(weights, play, turns, rate=0.01))


def packed(weights: Array) -> bytes:
    """Each weight as the byte of its nearest level, once the output's size is folded in."""
    output = weights[OUTPUT]
    weights = weights * abs(output)
    weights[OUTPUT] = np.sign(output)
    levels = np.array(network.LEVELS) / network.SCALE
    return bytes(np.digitize(weights, (levels[1:] + levels[:-1]) / 2).astype(np.uint8))


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.training.mole", description=__doc__)
    parser.add_argument("--seed", type=whole_number(0, 2**32), default=0)
    parser.add_argument("--turns", type=whole_number(1, 10**5), default=20, help="in millions")
    parser.add_argument("--to", type=Path, default=Path(network.__file__).parent, help="a folder")
    given = parser.parse_args()
    given.to.mkdir(parents=True, exist_ok=True)
    (given.to / "patterns.bin").write_bytes(train(given.turns * 10**6, given.seed))


if __name__ == "__main__":
    main()
