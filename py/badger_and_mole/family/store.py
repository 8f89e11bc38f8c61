"""The store: the one owner of everything that a family keeps. See docs/data.md."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from ..core.fields import TIMES
from ..core.game import Game, Thinking, conclude
from ..core.journey import SURPRISE
from ..core.match import Match
from ..core.record import to_record
from ..core.refusal import Refused
from ..core.words import N_, _
from .album import Page
from .formats.family import read_family, write_family
from .formats.game import write_game
from .model import SHELF, Family
from .progress import after_game, pages_after
from .recordings import AudioStorage, Recordings, Wavs, name_key, whose
from .saved_game import SavedGame, Summary
from .storage import Storage, StorageError, albums, deleting, repair, shelving
from .storage.buffer import Buffer
from .storage.database import Database
from .storage.names import (
    ASIDE,
    DONE,
    FAMILY,
    GAME,
    LAST,
    NEARLY_FULL,
    QUOTA,
    SPARE,
    Changes,
    date_of,
    dump,
    family_changes,
    game_name,
    id_in,
)
from .storage.reader import Reader, json_in
from .storage.shelving import Sync

if TYPE_CHECKING:  # only an adult exports or imports, so no launch waits for these
    from .backup import Backup
    from .merging import Import

CANNOT_SAVE = N_(
    "This browser's storage is blocked or full, so games cannot be saved. You can still play."
)
NO_ROOM = N_("There is no room for this in the browser's storage. Nothing has changed.")
PUT_AWAY = N_("An adult has put this game away for now.")


class Store:
    """Loads, saves, imports and deletes. Queries never write, and each change is whole.

    A page, a board, a recording, a child or a game with moves goes only by a `delete_` method or a
    replacing import, which the adults' pages call after a question. Nothing makes way for more.

    Another tab may write between any two calls, so every change starts from what is stored.
    """

    def __init__(
        self,
        storage: Storage,
        audio: AudioStorage,
        games: Mapping[str, Game[Any]],
        now: Callable[[], float],
        notify: Callable[[str], None],
        tag: str,
    ) -> None:
        """`notify` gets untranslated messages: the language is not known until we have loaded.

        `tag` is a few random letters, which make this launch's ids unique.
        """
        self._tag = tag
        self._games, self._clock, self._notify = games, now, notify
        self._database = Database(storage)
        self._buffer = Buffer(self._database, lambda: notify(CANNOT_SAVE))
        self._reader = Reader(self._buffer, games)
        self._family = Family()
        self._last_id = 0
        self.recordings = Recordings(audio)
        self._load()

    # Queries

    @property
    def family(self) -> Family:
        bedtime = self._family.bedtime.at(self._clock())
        unchanged = bedtime == self._family.bedtime
        return self._family if unchanged else self._family._replace(bedtime=bedtime)

    @property
    def can_save(self) -> bool:
        return self._buffer.can_save

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing here that an import could overwrite, settings apart."""
        first, family = Family().group, self._family
        groups = [g._replace(children=first.children, lineup=(), picks={}) for g in family.groups]
        new = groups == [first] and not family.known
        unrecorded = self.recordings.known and not self.recordings.sizes
        return new and unrecorded and not (self.unfinished() or self.has_album)

    def nearly_full(self) -> bool:
        return self._buffer.used() > NEARLY_FULL

    @property
    def has_album(self) -> bool:
        """Whether the playing group's has a page. It reads no more than one."""
        return self._reader.has_page(self._family, self._family.playing)

    def album(self, group: str = "") -> Iterator[Page]:
        """A group's pages, the newest first, read as they are wanted. By default the playing's."""
        return self._reader.pages(self._family, group or self._family.playing)

    def page(self, group: str, when: int) -> Page | None:
        """None if it is gone or damaged. It reads no other."""
        return next(self._reader.pages(self._family, group, when), None)

    def page_dates(self, group: str) -> list[int]:
        """The newest first. It reads no page."""
        return list(map(date_of, self._reader.page_names(self._family, group)))

    def shelf(self, group: str = "") -> list[Summary]:
        """The unfinished games that wait at a group's doors: the latest of each kind."""
        return shelving.at_doors(self._summaries(group))

    def at_stops(self, group: str = "") -> dict[str, Summary]:
        """The unfinished games that wait on a group's path: the latest at each, by stop."""
        return {game.stop: game for game in reversed(self.unfinished(group)) if game.stop}

    def unfinished(self, group: str = "") -> list[Summary]:
        """A group's games in their order on the shelf; by default the playing group's."""
        return [game for game in self._summaries(group) if game.played]

    def summary(self, id: str) -> Summary | None:
        return self._reader.summary(self._reader.find(id))

    def last_game(self) -> Summary | None:
        """The one game that bedtime still allows, once it has begun."""
        game = self.summary(self.family.bedtime.game)
        return game if game and self._family.settings.allows(game.game) else None

    def may_play(self, game: str, id: str = "") -> bool:
        """Whether the adults allow this saved game now or, with no id, a new one."""
        family = self.family
        if family.bedtime.asleep or not family.settings.allows(game):
            return False
        return family.bedtime.game in ("", id) or self.last_game() is None

    def match(self, id: str) -> Match:
        """The moves of an unfinished or a recent game."""
        with suppress(Refused):
            return self._reader.match(id)
        raise Refused(_("The moves of this game can no longer be read."))

    def texts_set_aside(self) -> dict[str, str]:
        """Every text that could not be read, as it was found."""
        return {name: self._reader.read(name) or "" for name in self._reader.names(ASIDE)}

    def export(self, recordings: Wavs | None = None) -> str:
        from .backup import write_file

        return write_file(conclude(self.contents())._replace(recordings=recordings or {}))

    def contents(self) -> Thinking["Backup"]:
        """All that is here but the recordings. A large album takes a while."""
        from .storage import transfer

        return transfer.contents(self._reader, self.family)

    def preview(
        self, brought: "Backup | Match", replace: bool = False, here: "Backup | None" = None
    ) -> "Import":
        """What importing would do. Raises `Refused` for what could never be kept.

        `here` is `contents`, from a caller that has waited for it.
        """
        from . import merging

        if isinstance(brought, Match):
            plan = merging.one_game(brought, self.family, self.new_id(), self._now())
        elif replace:
            plan = merging.replacing(brought, self.family)
        else:
            plan = merging.adding(brought, here or conclude(self.contents()), self.new_id)
        self._check(plan.backup.family)
        if len(dump([plan.backup.unfinished, plan.backup.album])) > QUOTA:
            raise Refused(_(NO_ROOM))
        return plan

    def new_id(self) -> str:
        """Unique on every tablet. It begins with the time, so later ones sort higher."""
        family = self._family
        taken = {*family.ids, *map(id_in, self._reader.names(GAME)), family.origin}
        taken |= {group.id for group in family.groups}
        taken |= {result.id for group in family.groups for result in group.recent}
        while True:
            self._last_id = max(self._now(), self._last_id + 1)
            if (id := f"{self._last_id:x}{self._tag}") not in taken:
                return id

    # Changes

    def refresh(self) -> None:
        """Catch up with what another tab has written."""
        try:
            self._family = self._reader.family()
        except Refused:
            self._write(repair.repair_family(self._reader, self._family, self._notify))

    def change(self, edit: Callable[[Family], Family]) -> None:
        """Raises `Refused`, and changes nothing, if the next launch could not read the result."""
        before = self._begin_change()
        family = edit(before)
        self._check(family)
        self._write(self._changes_to(family))
        self.recordings.delete(name_key(c.id) for c in before.children if not family.child(c.id))
        if family.playing != before.playing:
            self._take_up_group()

    def begin(self, saved: SavedGame) -> SavedGame:
        """Make a new game the playing group's, and put it in hand."""
        family, group = self._begin_change(), self._family.group
        if not self.may_play(saved.match.game.name):
            raise Refused(_(PUT_AWAY))
        saved.id, saved.group = self.new_id(), group.id
        if saved.on_ladder or (saved.stop and not saved.retry):
            group = group._replace(lineup=saved.seating.lineup)
        if saved.stop == SURPRISE and not saved.retry:
            group = group._replace(journey=group.journey.after_surprise())
        self._save(family.with_group(group), saved, 0)
        return saved

    def open(self, id: str) -> SavedGame | None:
        """Load an unfinished game, repairing it if need be. Saving it puts it in hand."""
        self._begin_change()
        if not (name := self._reader.find(id)):
            return None
        saved = repair.whole_game(self._reader, name, self._reader.read(name))
        if not saved:
            self._write(repair.repair_game(self._reader, name, self._notify))
            saved = repair.whole_game(self._reader, name, self._reader.read(name))
        return saved

    def save(self, saved: SavedGame, ms: float = 0) -> None:
        """`ms` is how long the game has been on the table since it was last saved."""
        family = self._begin_change()
        sync = shelving.sync_of(self._reader, saved)
        if sync is Sync.PARTED:  # both games are kept, but no deal counts twice
            saved.on_ladder &= not family.group_of(saved.group).has_counted(saved.id)
            saved.id = self.new_id()
        if sync is not Sync.BEHIND:
            self._save(family, saved, max(0, int(ms)))

    def finish(self, saved: SavedGame) -> None:
        """Count a game whose ending has been shown. It leaves the shelf in the same change."""
        family, name = self._begin_change(), game_name(saved.group, saved.id)
        if self._reader.read(name) is None:
            return
        saved.forget_all_but(family.ids)
        pages = pages_after(family, saved, self._now())
        album = albums.add(self._reader, family, family.group_of(saved.group).id, pages)
        family = after_game(family, saved, self._now())
        if family.in_hand == saved.id:
            family = family._replace(in_hand="")
        record = {DONE + saved.id: dump(to_record(saved.match))}
        gone = deleting.games(self._reader, [saved.id])
        self._write(self._changes_to(family) | gone | record | album)

    def bring_back(self, id: str) -> None:
        """Put a game first on its group's shelf. The game in hand stays so."""
        family = self._begin_change()
        if game := self.summary(id):
            self._write(
                self._changes_to(family.with_group(family.group_of(game.group).with_first(id)))
            )

    def import_(self, brought: "Backup | Match", replace: bool = False) -> None:
        """All that `preview` gives; or else it raises `Refused`, and nothing has changed."""
        from .storage import transfer

        self._begin_change()
        plan = self.preview(brought, replace)
        new, changes = plan.backup, transfer.changes(self._reader, plan, replace)
        try:
            self._buffer.commit_now(self._changes_to(new.family) | changes)
        except StorageError:
            raise Refused(_(NO_ROOM)) from None
        self._load()
        (self.recordings.replace_all if replace else self.recordings.add)(new.recordings)

    def delete_child(self, id: str) -> None:
        self._delete(partial(deleting.part, without=lambda family: family.without_child(id)))
        self.recordings.delete([name_key(id)])
        for change in deleting.traces(self._reader, id):
            self._write(change)

    def delete_game(self, id: str) -> None:
        self._delete(lambda reader: deleting.games(reader, [id]))
        groups = tuple(group.without_game(id) for group in self._family.groups)
        self._write(self._changes_to(self.family._replace(groups=groups)))

    def delete_pages(self, group: str, until: int) -> None:
        """Those of this date or earlier, the oldest first. Each goes alone, with no journal."""
        for name in reversed(self._reader.page_names(self._family, group)):
            if date_of(name) <= until:
                self._delete(partial(deleting.text, name=name))

    def delete_board(self, group: str, game: str, option: str, board: str) -> None:
        def without(family: Family) -> Family:
            return family.with_group(family.group_of(group).without_made(game, option, board))

        self._delete(partial(deleting.part, without=without))

    def delete_group(self, id: str) -> None:
        """Its games and album go too, and its children stay. The only group cannot be deleted."""
        self._delete(lambda reader: deleting.group(reader, id))
        self._take_up_group()

    def delete_set_aside(self) -> None:
        self._delete(lambda reader: dict.fromkeys(reader.names(ASIDE)))

    def delete_everything(self) -> None:
        self._delete(deleting.everything)
        self.recordings.replace_all({})

    def learn_recordings(self, sizes: Mapping[str, int] | None) -> None:
        """The store for audio has said what it holds. The first time, it may hold the name of a
        child whose deletion was cut short. But a family that is set aside may yet return."""
        first = not self.recordings.known
        self.recordings.learn(sizes)
        named = [whose(key) for key in sizes or ()]  # all that an earlier release may know of her
        if first and self._family.with_known(named) != self._family:
            self.change(lambda family: family.with_known(named))
        if first and sizes and self.can_save and not self.texts_set_aside():
            self.refresh()
            self.recordings.delete(k for k in sizes if whose(k) and not self.family.child(whose(k)))

    # Loading

    def _load(self) -> None:
        family, last = self._begin_change(), self._reader.read(LAST)
        if self._reader.read(SPARE) and not self._reader.read(FAMILY):
            self._write(repair.repair_family(self._reader, family, self._notify))
        family = self._repair_shelf()
        if last is not None and not family.in_hand:  # the first release kept only this copy
            copied = self._reader.summary_in(last) or next(iter(self.shelf()), None)
            family = family._replace(in_hand=copied.id if copied else "")
        self._write(self._changes_to(family))
        self._write(repair.repair_copies(self._reader, family))
        self._catch_up()

    def _repair_shelf(self) -> Family:
        """Only the latest games and those that it does not list, so no launch grows slower."""
        group = self._family.group
        listed = set(group.shelf[SHELF:])
        for name in self._reader.game_names(self._family, group.id):
            if id_in(name) not in listed and not self._reader.summary(name):
                self._write(repair.repair_game(self._reader, name, self._notify))
        group = shelving.listed(self._reader, self._family, group)
        self._write(self._changes_to(self.family.with_group(group)))
        return self.family

    def _take_up_group(self) -> None:
        """Another group has come to play."""
        self._repair_shelf()
        self._catch_up()

    def _catch_up(self) -> None:
        """Once, when a group from before residents and albums first comes to play."""
        if not self._family.group.caught_up:
            family, album = albums.caught_up(self._reader, self.family)
            self._write(self._changes_to(family) | album)

    # Writing

    def _begin_change(self) -> Family:
        self._buffer.recover()
        self.refresh()
        return self.family

    def _save(self, family: Family, saved: SavedGame, ms: int) -> None:
        changes = shelving.untouched(self._reader, family, saved)
        if saved.touched:
            family = family.with_group(family.group_of(saved.group).with_first(saved.id))
            family = family.with_known(saved.people)
        saved.forget_all_but(family.ids)
        saved.ms += ms
        saved.text = dump(write_game(saved, self._now()))
        changes |= {game_name(saved.group, saved.id): saved.text, LAST: saved.text}
        bedtime = family.bedtime
        if bedtime.game != saved.id and not self.last_game():
            bedtime = bedtime._replace(game="")  # that game is gone, or locked away
        bedtime = bedtime.after_play(saved.id, ms, family.settings.play_minutes)
        self._write(self._changes_to(family._replace(in_hand=saved.id, bedtime=bedtime)) | changes)

    def _changes_to(self, family: Family) -> Changes:
        dated = family._replace(bedtime=family.bedtime.at(self._clock()))
        if not dated.origin and (dated != self._family or self._reader.read(FAMILY)):
            dated = dated._replace(origin=self.new_id())
        return family_changes(self._family, dated)

    def _write(self, changes: Changes) -> None:
        self._buffer.commit(changes)
        self._family = self._reader.family()

    def _delete(self, plan: Callable[[Reader], Changes]) -> None:
        """A deletion goes ahead of whatever is waiting for room, and then applies to that too."""
        self._begin_change()
        changes = plan(self._reader)
        with suppress(StorageError, Refused):
            self._buffer.delete_ahead(plan(Reader(self._database, self._games)))
        self._write(changes)

    # Small helpers

    def _summaries(self, group: str) -> Iterator[Summary]:
        return self._reader.summaries(self._family, group or self._family.playing)

    def _check(self, family: Family) -> None:
        read_family(json_in(dump(write_family(family))), self._games)

    def _now(self) -> int:
        return min(max(int(self._clock()), 0), TIMES[-1])
