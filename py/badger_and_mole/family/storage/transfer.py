"""Works out what an export holds, and what an import writes and removes."""

from ...core.game import Json, Thinking
from ..album import Page
from ..backup import Backup
from ..merging import Import
from ..model import Family
from . import albums, deleting
from .names import ALBUM, DONE, GAME, LAST, Changes, dump, game_name
from .reader import Reader, json_in


def contents(reader: Reader, family: Family) -> Thinking[Backup]:
    recent = (result.id for group in family.groups for result in group.recent)
    records = {id: record for id in recent if (record := json_in(reader.read(DONE + id)))}
    games: list[Json] = []
    album: list[Page] = []
    for group in family.groups:
        for game in reader.summaries(family, group.id):
            stored = json_in(reader.read(game_name(game.group, game.id)))
            games.append(stored | {"played": game.played})
            yield
        pages = []
        for page in reader.pages(family, group.id):
            pages.append(page)
            yield
        album += reversed(pages)
    return Backup(family, games, records, album=album)


def changes(reader: Reader, plan: Import, replace: bool) -> Changes:
    """Those to games, records and pages. The family's own text is left to the store."""
    new, gone = plan.backup, deleting.games(reader, plan.ended)
    if replace:
        old = (name for folder in (GAME, DONE, ALBUM) for name in reader.names(folder))
        gone |= dict.fromkeys([*old, LAST])
    games = {game_name(game["group"], game["id"]): dump(game) for game in new.unfinished}
    records = {DONE + id: dump(record) for id, record in new.finished.items()}
    return {**gone, **albums.texts(new.album), **games, **records}
