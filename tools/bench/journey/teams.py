"""Teams of model children and friends, and the games that they play at a stop."""

from collections.abc import Sequence
from typing import Any

from badger_and_mole.commands.rates import Rate
from badger_and_mole.commands.simulate import deals, play_out
from badger_and_mole.core.game import Game, Over
from badger_and_mole.core.journey import Stop
from badger_and_mole.core.match import Match
from badger_and_mole.core.seats import company_like
from badger_and_mole.games.catalogue import GAMES

from ..badger_models import in_team
from ..mole_ideas import CHILDREN

Team = Sequence[str]  # a level for each child, and each friend's kind


def played_by(name: str, team: Team) -> Game[Any]:
    """The game, with a player for each of these."""
    game = GAMES[name]
    if name == "badger":
        return game._replace(players=dict.fromkeys(team, in_team(team)))
    return game._replace(players={**game.players, **CHILDREN, "grown-up": CHILDREN["big"]})


def is_won(match: Match) -> bool:
    return play_out(match).prompt != Over(())


def wins(stop: Stop, team: Team, games: int, seed: int) -> Rate:
    """In a new group's deal, before any result has moved it."""
    game = played_by(stop.game, team)
    matches = deals(game, game.fit(stop.options, company_like(team), 1), team, seed, games)
    return Rate(sum(map(is_won, matches)), games)
