"""Writes each game's fitted.py: the size of task that its measured teams do three times in four."""

from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from random import Random

from badger_and_mole.core.journey import DOWN, UP, spelt
from badger_and_mole.core.match import Match
from badger_and_mole.core.options import Options
from badger_and_mole.core.seats import company_like
from badger_and_mole.games.stops import JOURNEY, STOPS

from .teams import Team, is_won, played_by

STOP_GAMES, REMIX_GAMES = 350, 120  # for each team
FIRST_SIZE = 15
HEAD = '''\
"""By deal, the size of task for each of `fitting.TEAMS`. `run.py fit-journey` writes this."""

# ruff: noqa: E501
# fmt: off
SIZES: dict[str, tuple[float, ...]] = {
'''


def size_for(name: str, options: Options, team: Team, games: int) -> float:
    """A staircase, as a group's own is, with steps that shrink (the Robbins-Monro method)."""
    sized = import_module(f"badger_and_mole.games.{name}.fitting").sized
    game, company = played_by(name, team), company_like(team)
    luck, size = Random(f"fit {spelt(options)} {team}").random, float(FIRST_SIZE)
    for played in range(games):
        # Up or down by chance, so that the size can settle between two whole numbers.
        deal = sized(options, company, size + luck() - 0.5)
        won = is_won(Match(game, deal, team, int(luck() * 2**48)))
        size *= (1 + 0.4 / (played + 4)) ** (UP if won else -DOWN)
    return round(size, 1)


def fit(name: str, again: str | None) -> None:
    teams = import_module(f"badger_and_mole.games.{name}.fitting").TEAMS
    fitted = import_module(f"badger_and_mole.games.{name}.fitted")
    deals = [(stop.options, STOP_GAMES) for stop in STOPS if stop.game == name]
    deals += [(options, REMIX_GAMES) for options in JOURNEY.remixes(name)]
    rows = {}
    for options, games in deals:
        sizes = fitted.SIZES.get(deal := spelt(options))
        if not sizes or (again is not None and again in f"{name} {deal}"):
            sizes = tuple(size_for(name, options, team, games) for team in teams)
            print(name, deal, sizes, flush=True)
        rows[deal] = f'    "{deal}": {sizes},\n'
    Path(str(fitted.__file__)).write_text(HEAD + "".join(rows.values()) + "}\n")


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.bench.journey.fit", description=__doc__)
    parser.add_argument(
        "--again", nargs="?", const="", metavar="WORD", help="not only new deals: all with WORD"
    )
    again = parser.parse_args().again
    for name in dict.fromkeys(stop.game for stop in STOPS):
        fit(name, again)


if __name__ == "__main__":
    main()
