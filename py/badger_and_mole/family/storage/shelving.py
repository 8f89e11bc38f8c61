"""Works out where a game goes on its group's shelf, and whose moves are the later."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import islice

from ..model import SHELF, Family, Group
from ..saved_game import SavedGame, Summary
from .names import Changes, game_name, id_in
from .reader import Reader, json_in


class Sync(Enum):
    """How a game in this tab compares with its stored text, which another tab may have changed."""

    AHEAD = auto()
    BEHIND = auto()
    PARTED = auto()


def sync_of(reader: Reader, saved: SavedGame) -> Sync:
    stored = reader.read(game_name(saved.group, saved.id))
    if stored == saved.text:
        return Sync.AHEAD
    ours, known = saved.match.moves, json_in(saved.text)["moves"]
    theirs = json_in(stored).get("moves")
    if theirs == known:
        return Sync.AHEAD
    if ours == known or (isinstance(theirs, list) and theirs[: len(ours)] == ours):
        return Sync.BEHIND
    overtaken = isinstance(theirs, list) and ours[: len(theirs)] == theirs
    return Sync.AHEAD if overtaken else Sync.PARTED


def listed(reader: Reader, family: Family, group: Group) -> Group:
    """With a shelf that lists just its games with moves in them. It reads only the unlisted."""
    known, names = set(group.shelf), reader.game_names(family, group.id)
    kept = (n for n in names if id_in(n) in known or ((game := reader.summary(n)) and game.played))
    return group._replace(shelf=tuple(map(id_in, kept)))


def at_doors(games: Iterable[Summary]) -> list[Summary]:
    """Of a shelf's first few in free play, the first of each kind."""
    latest: dict[str, Summary] = {}
    for game in islice((game for game in games if game.played and not game.stop), SHELF):
        latest.setdefault(game.game, game)
    return list(latest.values())


def untouched(reader: Reader, family: Family, saved: SavedGame) -> Changes:
    """Drops the deals that nobody has touched, once another game is taken up."""
    if family.in_hand == saved.id:
        return {}
    group = family.group_of(saved.group)
    unlisted = (n for n in reader.game_names(family, group.id) if id_in(n) not in group.shelf)
    games = map(reader.summary, (*unlisted, reader.find(family.in_hand)))
    dropped = (game for game in games if game and game.id != saved.id and not game.played)
    return dict.fromkeys(game_name(game.group, game.id) for game in dropped)
