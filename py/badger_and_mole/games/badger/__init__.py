"""Badger's Forest Feast, after Hallo Dachs! by Klaus Teuber."""

from ...core.game import Game, Keepsake
from . import dealing, fitting, keepsake, players, rules, words
from .players import owl, span
from .state import Forest

GAME: Game[Forest] = Game(
    "badger",
    rules.OPTIONS,
    rules,
    words.tell,
    reveals=("peek", "flip", "keep", "dare"),
    players=players.PLAYERS,
    advise=owl.advise,
    suit=dealing.suit,
    ladder=dealing.ladder,
    fit=fitting.fit,
    evened=dealing.evened,
    judge=span.judge,
    point=players.point,
    keepsake=Keepsake(keepsake.pack, keepsake.unpack, keepsake.foods),
)
