"""Prints the tables of docs/journey.md, from seeded games that the fit has not seen."""

from argparse import ArgumentParser
from collections.abc import Iterable
from statistics import mean, median

from badger_and_mole.commands.arguments import whole_number
from badger_and_mole.core.journey import Stop
from badger_and_mole.games.catalogue import GAMES
from badger_and_mole.games.stops import JOURNEY, STOPS

from .. import badger_ideas, mole_ideas
from ..pace import Evening, Players
from .teams import Team, played_by, wins

PAIRS = (("little", "little"), ("little", "big"), ("little", "rabbit"))
OTHERS = (
    *(("little", friend) for friend in ("chick", "fox", "owl")),
    ("big", "big"),
    ("big", "rabbit"),
    ("little", "grown-up"),
    ("grown-up", "grown-up"),
    ("little", "little", "big"),
    ("little", "big", "grown-up", "chick"),
)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def ideas(games: int) -> None:
    heading("Idea", "Game", "Heeding it", "Ignoring it", "Gain, in points")
    for game, names, measure in (
        ("Badger", badger_ideas.IGNORING, badger_ideas.heeding_and_ignoring),
        ("Mole", mole_ideas.IDEAS, mole_ideas.win_rates),
    ):
        for name in names:
            heeding, ignoring = (round(100 * share) for share in measure(name, games))
            row(f"`{name}`", game, f"{heeding}%", f"{ignoring}%", heeding - ignoring)


def walk(team: Team, seed: int) -> list[float]:
    """The minutes of each stop for one new family, which walks the whole path, lessons and all."""
    models = {name: played_by(name, team).players for name in GAMES}
    family = Players(Evening("", tuple(team)), seed, models)
    return [family.play_stop(stop).minutes for stop in STOPS]


def stops(games: int, families: int) -> None:
    walks = {team: [walk(team, seed) for seed in range(families)] for team in PAIRS}
    heading("Stop", "Game", "Ideas", *(" and ".join(team).capitalize() for team in PAIRS))
    for n, stop in enumerate(STOPS):
        cells = (
            f"{wins(stop, team, games, n).share:.0%}, {median(w[n] for w in walks[team]):.1f} min"
            for team in PAIRS
        )
        on = (f"`{name}`" for name, value in stop.options.items() if value is True)
        row(f"{n + 1}. {stop.name}", stop.game.capitalize(), " ".join(on), *cells)
    minutes = [length for each in walks.values() for lengths in each for length in lengths]
    print(f"\nThe longest of these {len(minutes)} games took {max(minutes):.1f} minutes.")


def others(games: int) -> None:
    """Few games at each stop, so only the mean over a game's stops says much."""

    def share(some: Iterable[Stop], team: Team) -> str:
        return f"{mean(wins(stop, team, games, n).share for n, stop in enumerate(some)):.0%}"

    own = [[stop for stop in STOPS if stop.game == game] for game in GAMES]
    heading("Wins over all stops", *(game.capitalize() for game in GAMES))
    for team in OTHERS:
        row(", ".join(team).capitalize(), *(share(each, team) for each in own))
    surprises = ([e[0]._replace(options=o) for o in JOURNEY.remixes(e[0].game)] for e in own)
    row("The surprises, for little and big", *(share(each, PAIRS[1]) for each in surprises))


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.bench.journey", description=__doc__)
    parser.add_argument("--only", choices=("ideas", "stops", "others"))
    parser.add_argument("--games", type=whole_number(10, 100_000), default=300, help="for a cell")
    parser.add_argument("--families", type=whole_number(1, 1000), default=5, help="for minutes")
    asked = parser.parse_args()
    if asked.only in (None, "ideas"):
        ideas(asked.games * 4)
    if asked.only in (None, "stops"):
        stops(asked.games, asked.families)
    if asked.only in (None, "others"):
        others(asked.games // 10)


if __name__ == "__main__":
    main()
