"""How well the meadow's friends play, and how true its chances are: `python -m tools.bench.mole`.

Every game goes through a Match. The owl's search runs in its compiled twin, unless --shipped.
"""

import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product
from pathlib import Path
from statistics import mean

from badger_and_mole.commands.arguments import whole_number
from badger_and_mole.commands.rates import Rate
from badger_and_mole.commands.simulate import deals, play_out
from badger_and_mole.core.game import Over, conclude
from badger_and_mole.core.match import Match
from badger_and_mole.core.options import SEAT_COUNTS, Options
from badger_and_mole.core.review import review, turning_point
from badger_and_mole.core.seats import RANDOM
from badger_and_mole.games.mole import GAME, dealing, rules
from badger_and_mole.games.mole.board import Board
from badger_and_mole.games.mole.shapes import MEADOWS
from badger_and_mole.games.mole.state import Meadow

from ..training.mole_shapes import unseen
from . import mole_twin
from .decisions import Timing, clock, think_through
from .mole_baseline import granting, mobility
from .mole_plot import plot

GAMES = 600
PICTURE = Path(__file__).parents[2] / "docs/pictures/mole-players.svg"
RUNGS = (12, 16, 20, 24, 28)
VARIANTS = ({"surprise": True}, {"beside": False}, {"gentle": True})
BANDS = (0.2, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)  # of chances, by their upper ends
SMALL = 25
LOST = 25
# What set-up deals to big children.
DEALS: dict[str, Options] = {"Plain": {"molehills": 1}, "With wishes": {"wishes": True}}
MEASURED = GAME._replace(
    players={**GAME.players, "twin": mole_twin.owl, "mobility": mobility, "granting": granting}
)


class Bench:
    def __init__(self, games: int, shipped: bool) -> None:
        self._games, self._owl = games, "owl" if shipped else "twin"
        self._played = cache(self._play)

    def _play(self, kind: str, seats: int, games: int, **options: object) -> list[Match]:
        table = [self._owl if kind == "owl" else kind] * seats
        return [play_out(match) for match in deals(MEASURED, options, table, 0, games)]

    def _rate(self, kind: str, seats: int, games: int, **options: object) -> Rate:
        return Rate(sum(map(_won, self._played(kind, seats, games, **options))), games)

    def _row(self, title: str, kind: str, games: int, **options: object) -> str:
        rates = (self._rate(kind, seats, games, **options) for seats in SEAT_COUNTS)
        return f"  {title:20}" + "".join(f"{rate!s:40}" for rate in rates).rstrip()

    def strength(self) -> Iterator[str]:
        yield f"Wins with 2, 3 and 4 seats at 28 tiles, {self._games} games each."
        for kind in ("owl", "fox", "rabbit", "chick", "mobility", RANDOM):
            yield self._row(kind, kind, self._games, tiles=28)

    def calibration(self) -> Iterator[str]:
        yield "The chance given before each roll of the owl's games, and how often they won."
        tables = (self._played("owl", seats, self._games, tiles=28) for seats in SEAT_COUNTS)
        yield from _calibration([match for table in tables for match in table])

    def options(self) -> Iterator[str]:
        games = self._games // 6
        yield f"Wins with 2, 3 and 4 seats at 28 tiles under each option, {games} games each."
        for variant in VARIANTS:
            (name,) = variant
            for kind in ("owl", RANDOM):
                yield self._row(f"{kind}, {name}", kind, games, tiles=28, **variant)
            tables = (self._played("owl", n, games, tiles=28, **variant) for n in SEAT_COUNTS)
            yield from _calibration([match for table in tables for match in table], bands=(1.0,))

    def molehills(self) -> Iterator[str]:
        games = self._games // 3
        yield f"Wins with 2, 3 and 4 seats at 28 tiles, by molehills, {games} games each."
        for count in rules.MOLEHILLS[1:]:
            options = {"tiles": 28, "molehills": count}
            for kind in ("owl", "fox", RANDOM):
                yield self._row(f"{kind}, {count}", kind, games, **options)
            tables = (self._played("owl", seats, games, **options) for seats in SEAT_COUNTS)
            yield from _calibration([match for table in tables for match in table], bands=(1.0,))

    def shapes(self) -> Iterator[str]:
        games, meadows = self._games // 6, [_top_rung(shape) for shape in unseen()]
        yield f"Wins with 3 seats at the top rung of 20 unseen meadows, {games} games on each:"
        yield f"on all, on those of up to {SMALL} spaces, and on the larger ones."
        for kind in (RANDOM, *GAME.players):
            table = [self._owl if kind == "owl" else kind] * 3
            matches = [
                play_out(match)
                for seed, options in enumerate(meadows)
                for match in deals(MEASURED, options, table, seed, games)
            ]
            small = [match for match in matches if _is_small(match)]
            large = [match for match in matches if not _is_small(match)]
            rates = (Rate(sum(map(_won, some)), len(some)) for some in (matches, small, large))
            yield f"  {kind:20}" + "".join(f"{rate!s:40}" for rate in rates).rstrip()
            if kind == "owl":
                yield from _calibration(matches)

    def meadows(self) -> Iterator[str]:
        games = self._games // 6
        yield f"Wins with 2, 3 and 4 seats at a shipped meadow's top rung, {games} games each."
        for name in list(MEADOWS)[1:]:
            for kind in ("owl", RANDOM):
                yield self._row(f"{kind}, {name}", kind, games, **_top_rung(MEADOWS[name]))

    def wishes(self) -> Iterator[str]:
        yield f"Wins with 3 seats at 28 tiles and one molehill, {self._games} games each:"
        yield "plain, and with wishes."
        ways = [{"tiles": 28, "molehills": 1, "wishes": wishes} for wishes in (False, True)]
        for kind in ("owl", "fox", "rabbit", "chick", "granting", RANDOM):
            rates = (self._rate(kind, 3, self._games, **options) for options in ways)
            yield f"  {kind:20}" + "".join(f"{rate!s:40}" for rate in rates).rstrip()
        yield from _calibration(self._played("owl", 3, self._games, **ways[1]))

    def rungs(self) -> Iterator[str]:
        games = self._games // 3
        yield f"Wins over 2, 3 and 4 seats, {games} games of each, with one molehill and with two:"
        yield "random play in the plain game; with wishes and one fewer, random and granting play."
        ways = (RANDOM, False), (RANDOM, True), ("granting", True)
        for name, shape in MEADOWS.items():
            ladder = dealing.ladder({"shape": shape})
            for tiles in ladder.first, ladder.rungs[-1]:
                line = f"  {name:10}{tiles:3}"
                for count, (kind, wishes) in product((1, 2), ways):
                    deal = {"tiles": tiles, "molehills": count - wishes, "wishes": wishes}
                    rates = (self._rate(kind, n, games, shape=shape, **deal) for n in SEAT_COUNTS)
                    line += f"{mean(rate.share for rate in rates):6.0%}"
                yield line

    def reviews(self) -> Iterator[str]:
        yield f"Of the first {LOST} lost games with 2 seats, those that are called bad luck."
        for (name, deal), tiles in product(DEALS.items(), (20, 28)):
            for kind in (RANDOM, "chick", "owl")[: 3 if tiles == 28 else 2]:
                table = [self._owl if kind == "owl" else kind] * 2
                games = map(play_out, deals(MEASURED, {**deal, "tiles": tiles}, table, 1, 10**6))
                lost = islice((match for match in games if not _won(match)), LOST)
                count = sum(not turning_point(conclude(review(match))) for match in lost)
                yield f"  {name:12}{tiles:3} {kind:8}{count:3}"

    def speed(self) -> Iterator[str]:
        games = max(1, self._games // 200)
        yield f"The shipped Python in CPython at 28 tiles with wishes, {games} games each."
        options: Options = {"tiles": 28, "molehills": 1, "wishes": True}
        for seats in SEAT_COUNTS:
            decisions = think_through("mole", options, ["owl"] * seats, games)
            twins = [play_out(Match(MEASURED, options, ["twin"] * seats, n)) for n in range(games)]
            hops = _hops([move for move, _slices in decisions])
            if hops != _hops([move for match in twins for move in match.moves]):
                sys.exit("The owl and its twin chose differently.")
            seconds = sum(sum(slices) for _move, slices in decisions) / games / 1000
            yield f"  owl, {seats} seats: {seconds:.2f} s a game, {len(hops)} hops as its twin's"
            yield f"    {Timing.of([each for each in decisions if _hops([each[0]])])}"
            times = [_review_time(meadow) for match in twins for meadow in _meadows(match, "hop")]
            yield f"    chances before a hop: mean {mean(times):.1f} ms, longest {max(times):.1f}"
        yield f"  fox, 4 seats: {Timing.of(think_through('mole', options, ['fox'] * 4, games))}"

    def ladder(self) -> Iterator[str]:
        games = self._games // 3
        panels = {
            name: {
                kind: {tiles: self._rate(kind, 3, games, tiles=tiles, **deal) for tiles in RUNGS}
                for kind in (RANDOM, *GAME.players)
            }
            for name, deal in DEALS.items()
        }
        yield f"Wins with 3 seats at {', '.join(map(str, RUNGS))} tiles, {games} games each."
        for name, curves in panels.items():
            for kind, rates in curves.items():
                shares = "".join(f"{rate.share:6.0%}" for rate in rates.values())
                yield f"  {name:12}{kind:8}{shares}"
        title = f"Games won by 3 seats, against tiles: {games} a point, with 95% intervals"
        PICTURE.parent.mkdir(exist_ok=True)
        PICTURE.write_text(plot(panels, title), encoding="utf-8")
        yield f"Drawn in {PICTURE}"


def _top_rung(shape: str) -> Options:
    return {"shape": shape, "tiles": rules.rungs(Board(shape))[-1]}


def _is_small(match: Match) -> bool:
    return len(rules.board_of(match.options).spaces) <= SMALL


def _won(match: Match) -> bool:
    return match.prompt != Over(())


def _hops(moves: Sequence[str]) -> list[str]:
    return [move for move in moves if move.startswith("hop")]


def _meadows(match: Match, phase: str) -> Iterator[Meadow]:
    meadow = rules.start(match.options, len(match.seats))
    for move in match.moves:
        meadow, _events = rules.apply(meadow, move)
        if meadow.phase == phase:
            yield meadow


def _review_time(meadow: Meadow) -> float:
    assert GAME.chances
    began = clock()
    conclude(GAME.chances(meadow))
    return (clock() - began) * 1000


def _calibration(matches: Sequence[Match], bands: Sequence[float] = BANDS) -> Iterator[str]:
    said: dict[float, list[tuple[float, int]]] = defaultdict(list)
    for game, match in enumerate(matches):
        for meadow in _meadows(match, "roll"):
            chance = mole_twin.chance(meadow)
            said[next(band for band in bands if chance <= band)].append((chance, game))
    for band, turns in sorted(said.items()):
        chances, games = zip(*turns, strict=True)
        won = mean(_won(matches[game]) for game in games)
        # The turns of one game share its ending, so the interval counts games.
        count = len(set(games))
        yield (
            f"    up to {band:4.0%}: said {mean(chances):5.1%}, won {Rate(won * count, count)},"
            f" {len(turns)} turns of {count} games"
        )


PARTS = {
    part.__name__: part
    for part in (
        Bench.strength,
        Bench.calibration,
        Bench.speed,
        Bench.ladder,
        Bench.options,
        Bench.molehills,
        Bench.shapes,
        Bench.meadows,
        Bench.wishes,
        Bench.rungs,
        Bench.reviews,
    )
}


def main(arguments: Sequence[str] = ()) -> None:
    parser = ArgumentParser(prog="python -m tools.bench.mole", description=__doc__)
    parser.add_argument("--games", type=whole_number(10, 10**6), default=GAMES)
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--shipped", action="store_true", help="the same games, far more slowly")
    given = parser.parse_args(arguments)
    bench = Bench(given.games, given.shipped)
    print("Mole's Flower Meadow. Every seat of a game is of one kind.")
    for name in given.only or PARTS:
        for line in PARTS[name](bench):
            print(line, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
