"""Model children on the meadow, and what heeding each idea is worth to them."""

from collections.abc import Sequence
from random import Random

from badger_and_mole.core.game import Chance, Move, Over, Player, Sight, Thinking, any_of, conclude
from badger_and_mole.core.match import Match
from badger_and_mole.core.options import SEAT_COUNTS, Options
from badger_and_mole.core.seats import CHILD
from badger_and_mole.games.mole import GAME
from badger_and_mole.games.mole.danger import shuts_in
from badger_and_mole.games.mole.players.turns import outcomes
from badger_and_mole.games.mole.players.wishes import appeal, invitations
from badger_and_mole.games.mole.rules import hops
from badger_and_mole.games.mole.state import Meadow

IDEAS = "wishes", "ice", "best_friends", "rain"
TILES = 26  # where a game is won about as often as it is lost


def child(heeds: float, careful: bool = False) -> Player[Meadow]:
    """She makes any move, but in this share of her choices goes by the hearts and the cloud.

    If she is `careful` she also avoids a hop whose sign trembles. She always says yes.
    """

    def play(sight: Sight[Meadow], luck: Random) -> Thinking[Move]:
        yield from ()
        meadow, moves = sight.view, sight.moves
        if meadow.phase == "answer":
            return "yes"
        if luck.random() < heeds:
            moves = _heeded(meadow, moves, careful)
        return any_of(moves, luck)

    return play


def _heeded(meadow: Meadow, moves: Sequence[Move], careful: bool) -> tuple[Move, ...]:
    if meadow.phase == "invite":
        return tuple(f"invite {animal}" for animal in invitations(meadow))
    merits = {
        move: (not (careful and shuts_in(meadow, move)), appeal(meadow, *hop, after))
        for move, hop, after in zip(moves, hops(meadow), outcomes(meadow), strict=True)
    }
    return tuple(move for move in moves if merits[move] == max(merits.values()))


CHILDREN = {"little": child(heeds=0.35), "big": child(heeds=1, careful=True)}


def played(options: Options, players: Sequence[Player[Meadow]], seed: int) -> Match:
    match, luck = Match(GAME, options, [CHILD] * len(players), seed), Random(seed)
    while not isinstance(prompt := match.prompt, Over):
        if isinstance(prompt, Chance):
            match.play(match.draw())
        else:
            match.play(conclude(players[prompt.seat](match.sight(), luck)))
    return match


def win_rates(idea: str, games: int, seats: Sequence[int] = SEAT_COUNTS) -> tuple[float, float]:
    """Of teams who heed an idea, and of teams who ignore it, on the same deals."""

    def rate(player: Player[Meadow]) -> float:
        options = {"tiles": TILES, idea: True}
        tables = ([player] * seats[seed % len(seats)] for seed in range(games))
        ends = (played(options, table, seed).view() for seed, table in enumerate(tables))
        return sum(meadow.phase == "won" for meadow in ends) / games

    return rate(child(heeds=1)), rate(child(heeds=0))
