"""What it is worth to heed each of the forest's ideas: a team's wins, heeding and ignoring it."""

from collections.abc import Callable, Sequence
from random import Random

from badger_and_mole.commands.simulate import play_out
from badger_and_mole.core.game import Move, Player, Sight, Thinking
from badger_and_mole.core.match import Match
from badger_and_mole.core.options import Options
from badger_and_mole.games.badger import GAME
from badger_and_mole.games.badger.events import Carried
from badger_and_mole.games.badger.players import childlike
from badger_and_mole.games.badger.state import Forest

from . import badger
from .badger_models import in_team

PICNIC = {**badger.PICNIC, "together": True}
BASKET = 9  # two little children who heed an idea fill it about three times in four

Habit = Callable[[Player[Forest]], Player[Forest]]


def always_keeps(player: Player[Forest]) -> Player[Forest]:
    def play(sight: Sight[Forest], luck: Random) -> Thinking[Move]:
        return "keep" if "keep" in sight.moves else (yield from player(sight, luck))

    return play


def always_dares(player: Player[Forest]) -> Player[Forest]:
    """She still goes where she would have dared, if anywhere."""

    def play(sight: Sight[Forest], luck: Random) -> Thinking[Move]:
        move = yield from player(sight, luck)
        return luck.choice(sight.moves[1:]) if move == "keep" else move

    return play


def looks_away(player: Player[Forest]) -> Player[Forest]:
    def play(sight: Sight[Forest], luck: Random) -> Thinking[Move]:
        events = [event for event in sight.events if not isinstance(event, Carried)]
        return player(sight._replace(events=events), luck)

    return play


def wanders(player: Player[Forest]) -> Player[Forest]:
    """She goes for any chip in reach, whatever its order."""

    def play(sight: Sight[Forest], luck: Random) -> Thinking[Move]:
        if sight.view.phase == "turn":
            return childlike.choose(sight, luck, {}, whim=1)
        return (yield from player(sight, luck))

    return play


IGNORING: dict[str, tuple[Habit, ...]] = {
    "orders": (wanders,),
    "one_more": (always_keeps, always_dares),
    "magpie": (looks_away,),
}


def wins(player: Player[Forest], options: Options, seats: int, games: int) -> float:
    game = GAME._replace(players={"team": player})
    matches = (play_out(Match(game, options, ["team"] * seats, seed)) for seed in range(games))
    return sum(bool(match.view().winners) for match in matches) / games


def heeding_and_ignoring(
    idea: str, games: int, team: Sequence[str] = ("little", "little"), basket: int = BASKET
) -> tuple[float, float]:
    """The shares of picnics won. Of several ways to ignore the idea, the best one counts."""
    options = {**PICNIC, idea: True, "basket": basket}
    heeding = in_team(team)
    ignoring = (wins(habit(heeding), options, len(team), games) for habit in IGNORING[idea])
    return wins(heeding, options, len(team), games), max(ignoring)
