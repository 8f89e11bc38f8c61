"""A link to a deal: `#game=mole&seats=child,owl&seed=7&tiles=12`. See docs/interface.md."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from .game import Chance, Game, Move
from .match import Match
from .options import Options, parse, scalar, spell
from .record import checked_seed, find_game
from .refusal import Refused, quoted
from .seats import CHILD
from .words import _

MAX_LENGTH = 2000
INSTANT = "instant"


class Link(NamedTuple):
    """What a link asks for."""

    match: Match
    instant: bool  # no waits and no guard against repeated taps


def read_link(fragment: str, games: Mapping[str, Game[Any]], new_seed: int) -> Link | None:
    """The deal after an address's `#`, or None if there is nothing there."""
    if fragment in ("", "#"):
        return None
    fields = _fields(fragment.removeprefix("#"))
    if "game" not in fields:
        raise Refused(_("The link names no game."))
    game = find_game(fields.pop("game"), games)
    seats = [kind.strip() for kind in fields.pop("seats", f"{CHILD},{CHILD}").split(",")]
    seed = checked_seed(scalar(fields.pop("seed"))) if "seed" in fields else new_seed
    moves = filter(None, fields.pop("moves", "").split(","))
    pace = fields.pop("pace", None)
    if pace not in (None, INSTANT):
        raise Refused(_("A link's pace can only be instant, not {pace}.").format(pace=quoted(pace)))
    options = {name: parse(game.options, name, text) for name, text in fields.items()}
    return Link(Match(game, options, seats, seed, moves), instant=pace == INSTANT)


def write_link(match: Match) -> str:
    """The fragment, without its `#`, that deals this match again."""
    fields = {"seats": match.seats, "seed": match.seed, **match.options}
    if moves := _not_from_the_seed(match):
        fields["moves"] = moves
    return link_to(match.game, fields)


def link_to(game: Game[Any], fields: Options) -> str:
    """The fragment for a game with these fields. Raises `Refused` if no link could hold them."""
    spelt = {name: spell(value) for name, value in fields.items()}
    return _not_too_long(urlencode({"game": game.name, **spelt}, safe=","))


def _not_from_the_seed(played: Match) -> list[Move]:
    """The moves up to the last that its seed would not have dealt, as before a retry."""
    match, given = played.rewound(0), 0
    for count, move in enumerate(played.moves, start=1):
        if isinstance(match.prompt, Chance) and move != match.draw():
            given = count
        match.play(move)
    return played.moves[:given]


def _fields(fragment: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for name, text in parse_qsl(_not_too_long(fragment), keep_blank_values=True):
        if name.strip() in fields:
            raise Refused(_("The link gives {name} twice.").format(name=quoted(name)))
        fields[name.strip()] = text.strip()
    return fields


def _not_too_long(fragment: str) -> str:
    if len(fragment) > MAX_LENGTH:
        raise Refused(_("The link is longer than {limit} characters.").format(limit=MAX_LENGTH))
    return fragment
