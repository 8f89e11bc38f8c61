"""Mole's Flower Meadow, after Maulwurfs bunte Blumenwiese by Heinz Meister."""

from ...core.game import Game, Keepsake
from . import dealing, fitting, keepsake, players, rules, words
from .players import owl
from .state import Meadow

GAME: Game[Meadow] = Game(
    "mole",
    rules.OPTIONS,
    rules,
    words.tell,
    players=players.PLAYERS,
    advise=owl.advise,
    suit=dealing.suit,
    ladder=dealing.ladder,
    fit=fitting.fit,
    chances=owl.chances,
    keepsake=Keepsake(
        keepsake.pack,
        keepsake.unpack,
        residents=keepsake.residents,
        residents_by_rung=keepsake.residents_by_rung,
    ),
)
