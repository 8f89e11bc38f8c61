"""Measures Badger's friends, sets and handicaps: `python -m tools.bench.badger`."""

import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, pairwise
from math import sqrt
from random import Random
from statistics import mean, median

from badger_and_mole.commands.arguments import whole_number
from badger_and_mole.commands.rates import Z_95, Rate
from badger_and_mole.commands.simulate import deals, play_out
from badger_and_mole.core.game import Over
from badger_and_mole.core.match import Match
from badger_and_mole.core.options import SEAT_COUNTS, Options
from badger_and_mole.core.seats import CHILD, LEVELS
from badger_and_mole.family.deal import deal
from badger_and_mole.family.model import Child, Family
from badger_and_mole.family.progress import after_race
from badger_and_mole.family.saved_game import Seating
from badger_and_mole.games.badger import GAME, dealing, events
from badger_and_mole.games.badger.players.strengths import KINDS

from .badger_models import CHILDREN, MODELLED, in_team
from .decisions import Timing, think_through

GAMES = 200
PICNIC: Options = {"set": "picnic", "orders": True, "short_turns": True, "opening": "six"}
TAP_SECONDS, SHOWING_SECONDS = 3, 2  # for each tap, and for each turn
RACES = 10
ROUT = 9  # dots short, of the picnic's 12
SAMPLED = 6  # teams of three or four, in each set
FIRST_RACES = (
    *(("little", rival) for rival in ("big", "grown-up", *GAME.players)),
    *(("big", rival) for rival in ("grown-up", *GAME.players)),
    ("little", "big", "grown-up"),
    ("little", "little", "big", "grown-up"),
)
RIVALS = (
    ("big of 4", "big of 8"),
    ("big of 3", "big of 10"),
    ("little of 2", "little of 5"),
    ("forgetful", "rabbit"),
    ("little", "chick"),
)


def seated(seats: Sequence[str]) -> tuple[Family, Seating]:
    """A new family of these model children, and their table with these friends."""
    people = tuple(f"child-{n}" if kind in CHILDREN else "" for n, kind in enumerate(seats))
    sitting = list(zip(people, seats, strict=True))
    children = tuple(Child(id, 0, level=CHILDREN[kind].level) for id, kind in sitting if id)
    return Family(children), Seating(tuple(CHILD if id else kind for id, kind in sitting), people)


def dealt(family: Family, seating: Seating, chosen: Options) -> Options:
    """What set-up deals them, on a screen that has room for any forest."""
    group = family.group.with_options(GAME.name, chosen)
    return deal(family, group, GAME, seating, fits=lambda options: True)


def as_seated(seats: Sequence[str], chosen: Options, games: int) -> Iterator[tuple[Match, int]]:
    """Finished first games of a new family, in this order of seats and on every map."""
    options = dealt(*seated(seats), chosen)
    team = options.get("together")
    game = MODELLED._replace(players=dict.fromkeys(seats, in_team(seats))) if team else MODELLED
    seasons = dealing.BY_DAY if team else dealing.IN_TURN
    for n, match in enumerate(deals(game, options, seats, 0, games)):
        on_map = {**options, "map": seasons[n % len(seasons)]}
        yield play_out(Match(game, on_map, seats, match.seed)), 0


def played(seats: Sequence[str], options: Options, games: int) -> Iterator[tuple[Match, int]]:
    """Matches with no help, and where the first of `seats` sat: all start equally often."""
    for place in range(len(seats)):
        order = [*seats[len(seats) - place :], *seats[: len(seats) - place]]
        for match in deals(MODELLED, options, order, place, max(1, games // len(seats))):
            yield play_out(match), place


def win_rates(matches: Iterable[tuple[Match, int]]) -> list[Rate]:
    """For each of the seats. A shared win is split, and an unfinished game is lost by all."""
    wins, count, seats = defaultdict[int, float](float), 0, 0
    for match, place in matches:
        count, seats = count + 1, len(match.seats)
        if isinstance(match.prompt, Over):
            for seat in match.prompt.winners:
                wins[(seat - place) % seats] += 1 / len(match.prompt.winners)
    return [Rate(wins[seat], count) for seat in range(seats)]


def team_wins(seats: Sequence[str], chosen: Options, games: int) -> Rate:
    matches = as_seated(seats, {**chosen, "together": True}, games)
    return Rate(sum(bool(match.view().winners) for match, _place in matches), games)


def learning_rates(seats: Sequence[str], families: int, races: int = RACES) -> list[Rate]:
    """The first seat's wins in each of a new family's first races."""
    wins, seeds = [0.0] * races, Random(0)
    for _family in range(families):
        family, seating = seated(seats)
        for race in range(races):
            options = dealt(family, seating, {})
            match = Match(MODELLED, options, seats, int(seeds.random() * 2**48))
            winners = play_out(match).view().winners
            wins[race] += (0 in winners) / len(winners)
            family = after_race(family, GAME, seating, winners)
            family = family.with_group(family.group._replace(last={GAME.name: options}))
    return [Rate(won, families) for won in wins]


def turns(match: Match) -> int:
    return sum(isinstance(event, events.TurnBegan) for event in match.seen(None))


def flips(match: Match) -> list[events.Flipped]:
    return [event for event in match.seen(None) if isinstance(event, events.Flipped)]


def minutes(match: Match) -> float:
    """With short turns: a tap for each turn's glade, and one for each card."""
    taps = turns(match) + len(flips(match))
    return (taps * TAP_SECONDS + turns(match) * SHOWING_SECONDS) / 60


def ran_out(match: Match) -> bool:
    return all(match.view().short(seat) > 0 for seat in range(len(match.seats)))


def _median(values: Iterable[float]) -> str:
    """With its interval, by rank."""
    ranked = sorted(values)
    low = max(0, int((len(ranked) - Z_95 * sqrt(len(ranked))) / 2))
    return f"{median(ranked):.3g} ({ranked[low]:.3g} to {ranked[-1 - low]:.3g})"


def _brief(rate: Rate) -> str:
    low, high = rate.interval
    return f"{rate.share:5.1%} ({low:.1%} to {high:.1%})"


def _row(seats: Sequence[str], figures: str, of: str = "") -> str:
    return f"  {', '.join(seats):36}{of:8}{figures}"


def strength(games: int) -> Iterator[str]:
    yield f"The first one's wins with no help, {games} games each."
    duels = [*((strong, weak) for weak, strong in pairwise(GAME.players)), ("owl", "greedy")]
    for options in (PICNIC, {"set": "full"}):
        for pair in duels:
            yield _row(pair, _brief(win_rates(played(pair, options, games))[0]), options["set"])


def walking(games: int) -> Iterator[str]:
    yield f"Choosing a chip against taking any in reach, {10 * games} games each."
    pair = "rabbit", "wanderer"
    for options in (PICNIC, {"set": "little"}):
        yield _row(pair, _brief(win_rates(played(pair, options, 10 * games))[0]), options["set"])


def lengths(games: int) -> Iterator[str]:
    yield f"A first race as it is dealt: medians of {games} games, and the mean of the finds."
    tables = [("little",) * seats for seats in SEAT_COUNTS]
    tables += [("little", "big"), ("forgetful",) * 2, ("big",) * 2, ("grown-up",) * 2]
    for seats in tables:
        matches = [match for match, _place in as_seated(seats, {}, games)]
        finds = mean(sum(flip.right for flip in flips(match)) for match in matches)
        figures = f"{_median(map(turns, matches))} turns, {finds:.0f} finds"
        if matches[0].view().setup.short_turns:
            figures += f", {_median(map(minutes, matches))} minutes"
        figures += f", the chips ran out in {sum(map(ran_out, matches))}"
        yield _row(seats, figures, matches[0].options["set"])


def first_races(games: int) -> Iterator[str]:
    yield f"Each seat's wins in a first race, {games} games each, and the head starts."
    for seats in FIRST_RACES:
        options, rates = dealt(*seated(seats), {}), win_rates(as_seated(seats, {}, games))
        shares = " ".join(f"{rate.share:4.0%}" for rate in rates)
        yield _row(seats, f"{shares}  {options['head_start']}", options["set"])
    seats = "forgetful", "chick"
    finished = list(as_seated(seats, {}, games))
    routs = sum(match.view().short(0) >= ROUT for match, _place in finished)
    yield _row(seats, f"{_brief(win_rates(finished)[0])}, {ROUT} or more short in {routs}")


def learning(games: int) -> Iterator[str]:
    yield f"The first one's wins in races 1, 5 and {RACES}, and in the last four: {games} families."
    for seats in RIVALS:
        rates = learning_rates(seats, games)
        shown = " | ".join(_brief(rates[race - 1]) for race in (1, 5, RACES))
        yield _row(seats, f"{shown} | {mean(rate.share for rate in rates[-4:]):.1%}")


def teams(games: int) -> Iterator[str]:
    yield f"A team's first basket and wins, {games} games each: all pairs, and some larger teams."
    # The little set is for small screens.
    leaders = {
        "picnic": LEVELS[:1],
        "middle": LEVELS[1:2],
        "full": LEVELS[2:],
        "little": LEVELS[1:],
    }
    for name, youngest in leaders.items():
        pairs, larger = _teams(youngest, 2), [*_teams(youngest, 3), *_teams(youngest, 4)]
        larger = [team for team in larger if "owl" not in team]  # who thinks longest by far
        pairs += [] if name == "picnic" else [("rabbit", "rabbit")]
        for seats in (*pairs, *Random(0).sample(larger, SAMPLED)):
            basket = dealt(*seated(seats), {"set": name, "together": True})["basket"]
            yield _row(seats, f"{basket:3} {_brief(team_wins(seats, {'set': name}, games))}", name)


def _teams(youngest: Sequence[str], seats: int) -> list[tuple[str, ...]]:
    return [team for team in combinations_with_replacement(KINDS, seats) if team[0] in youngest]


def speed(games: int) -> Iterator[str]:
    yield "Decisions in CPython, four seats, full set."
    for kind in GAME.players:
        timing = Timing.of(think_through("badger", {}, [kind] * 4, max(1, games // 20)))
        yield f"  {kind:8}{timing}"


PARTS = {
    part.__name__: part
    for part in (strength, walking, lengths, first_races, learning, teams, speed)
}


def main(arguments: Sequence[str] = ()) -> None:
    parser = ArgumentParser(prog="python -m tools.bench.badger", description=__doc__)
    parser.add_argument("--games", type=whole_number(20, 10**6), default=GAMES)
    parser.add_argument("--only", choices=PARTS)
    given = parser.parse_args(arguments)
    print("Badger's Forest Feast. In brackets: 95% intervals. Unhelped seats take turns to start.")
    for name in [given.only] if given.only else PARTS:
        for line in PARTS[name](given.games):
            print(line, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
