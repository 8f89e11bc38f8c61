"""A match as it is saved: its set-up and its moves. See docs/interface.md."""

from collections.abc import Mapping
from typing import Any

from .fields import Fields
from .game import Game, Json, Move
from .match import Match
from .refusal import Refused, quoted
from .words import _, listed

FORMAT = 1
MAX_MOVES = 1_000_000
SEED_DIGITS = 40


def to_record(match: Match) -> Json:
    return {
        "format": FORMAT,
        "game": match.game.name,
        "options": {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in match.options.items()
        },
        "seats": list(match.seats),
        "seed": match.seed,
        "moves": list(match.moves),
    }


def from_record(data: object, games: Mapping[str, Game[Any]]) -> Match:
    """Play a record's moves again. Keys that we do not know are ignored."""
    match, moves = open_record(data, games)
    for move in moves:
        match.play(move)
    return match


def open_record(data: object, games: Mapping[str, Game[Any]]) -> tuple[Match, list[Move]]:
    """A record's match before its first move, and the moves, which the match will judge."""
    record = Fields(data, "record")
    record.check_format(FORMAT)
    record.require("game", "seats", "seed", "moves")
    game, seed = find_game(record.data["game"], games), checked_seed(record.data["seed"])
    moves = record.items("moves", MAX_MOVES)
    return Match(game, record.part("options").data, record.items("seats"), seed), moves


def find_game(name: object, games: Mapping[str, Game[Any]]) -> Game[Any]:
    if isinstance(name, str) and name in games:
        return games[name]
    raise Refused(
        _("Unknown game {name}: choose from {known}.").format(
            name=quoted(name), known=listed(games)
        )
    )


def checked_seed(seed: object) -> int:
    if type(seed) is int and abs(seed) < 10**SEED_DIGITS:
        return seed
    raise Refused(
        _("The seed must be a whole number of at most {limit} digits, not {value}.").format(
            limit=SEED_DIGITS, value=quoted(seed)
        )
    )
