"""Works out what an import brings: all of a file, or what it adds to the family that is here."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple, TypeVar

from ..core.game import Json
from ..core.match import Match
from ..core.options import Options
from ..core.record import to_record
from ..core.seats import Aids
from .album import Page, lacking
from .backup import Backup
from .formats.game import with_people, write_game
from .matching import ids_here
from .model import MAX_RECENT, PICTURES, Child, Family, Finished, Group
from .recordings import name_key, whose
from .saved_game import SavedGame

Value = TypeVar("Value")


class Import(NamedTuple):
    """The family as it would be, with the games, records and pages that would be written."""

    backup: Backup
    ended: Sequence[str] = ()  # games that are unfinished here, and that the file has finished
    known: Sequence[Child | Group] = ()  # the file's version of those who are here already


def replacing(theirs: Backup, here: Family) -> Import:
    """Bedtime, and what the adults have been told, are facts about this tablet."""
    origin = theirs.family.origin or theirs.checksum
    family = theirs.family._replace(bedtime=here.bedtime, origin=origin)
    return Import(theirs._replace(family=family.with_settings(told_mute=here.settings.told_mute)))


def one_game(match: Match, here: Family, id: str, now: int) -> Import:
    """A record joins the playing group: first on its shelf, or among its recent games."""
    saved, group = SavedGame(match, [""] * len(match.seats)), here.group
    if saved.over:
        family = here.with_group(
            group.with_result(Finished(id, match.game.name, now, *saved.seating))
        )
        return Import(Backup(family, (), {id: to_record(match)}))
    saved.id, saved.group, saved.played = id, group.id, max(1, len(match.moves))
    family = here.with_group(group.with_first(id))._replace(in_hand=id)
    return Import(Backup(family, [write_game(saved, now)]))


def adding(theirs: Backup, ours: Backup, new_id: Callable[[], str]) -> Import:
    """What is here stays, and what is lacking comes. Ladders follow whoever played last."""
    group_ids, ids = ids_here(theirs, ours)
    children = [child._replace(id=ids[child.id]) for child in theirs.family.children]
    groups = [g.with_people(ids)._replace(id=group_ids[g.id]) for g in theirs.family.groups]
    here = {group.id for group in ours.family.groups}
    family = _with_children(ours.family, children, groups)
    family = _with_new_groups(family, [group for group in groups if group.id not in here])
    games, album = _Games(theirs, ours, ids, new_id), []
    for there, group in zip(theirs.family.groups, groups, strict=True):
        home = family.group_of(group.id)
        family = family.with_group(games.bring(_forward(home, group), group, there.id))
        pages = (p.with_people(ids)._replace(group=home.id) for p in _album(theirs, there.id))
        album += _more_pages(pages, _album(ours, home.id))
    recordings = {
        name_key(ids[whose(key)]) if whose(key) else key: wav
        for key, wav in theirs.recordings.items()
    }
    backup = Backup(family, games.unfinished, games.records, album=album, recordings=recordings)
    known: list[Child | Group] = [child for child in children if ours.family.child(child.id)]
    known += (group for group in groups if group.id in here)
    return Import(backup, games.ended, known)


def _with_children(family: Family, children: Iterable[Child], groups: Sequence[Group]) -> Family:
    for child in children:
        if own := family.child(child.id):
            own = own if own.level else own.with_level(child.level).playing_as(child.plays_as)
            later = _last_played_by(child, groups) > _last_played_by(own, family.groups)
            filled = _with_progress(own, child, later)._replace(
                name=own.name or child.name,
                aids=child.aids if own.aids == Aids() else own.aids,
                learnt=_both(own.learnt, child.learnt),
            )
            family = family.with_child(filled).with_known([] if child.trying else [child.id])
        else:
            family = family.with_new_child(child)
    return family


def _with_progress(own: Child, theirs: Child, later: bool) -> Child:
    """What races have found follows the later side, but moves no level that an adult chose."""
    if later and own.level == theirs.level and own.plays_as and theirs.plays_as:
        own = own.playing_as(theirs.plays_as)._replace(lean=theirs.lean)
    steps = theirs.steps if theirs.ability == own.ability else {}
    return own._replace(steps={**own.steps, **steps} if later else {**steps, **own.steps})


def _with_new_groups(family: Family, groups: Sequence[Group]) -> Family:
    """As yet empty. One whose picture is taken gets a picture that no other of them wants."""
    wanted = {group.picture for group in groups}
    for group in groups:
        taken = {other.picture for other in family.groups}
        free = (picture for picture in PICTURES if picture not in taken | wanted)
        picture = next(free, group.picture) if group.picture in taken else group.picture
        family = family.with_new_group(Group(group.id, (), picture=picture))
    return family


def _forward(own: Group, theirs: Group) -> Group:
    """All but the games and the album."""
    later = _last_played(theirs) > _last_played(own)
    old, new = (own, theirs) if later else (theirs, own)
    residents = own.with_residents(theirs.residents).residents
    already = (*own.residents, *own.journey.unwrapped)
    # Unless it is the earlier, the file may have used the invitations that wait here.
    earlier = _last_played(theirs) < _last_played(own)
    used = 0 if earlier else len(residents) - len(own.residents)
    return own._replace(
        name=own.name or theirs.name,
        children=_both(own.children, theirs.children),
        learnt=_both(own.learnt, theirs.learnt),
        printed=_both(own.printed, theirs.printed),
        options=_by_game(theirs.options, own.options),
        drafts={**theirs.drafts, **own.drafts},
        made={
            game: _both(own.made.get(game, ()), theirs.made.get(game, ()))
            for game in (*own.made, *theirs.made)
        },
        residents=residents,
        newcomers=_both(own.newcomers, (n for n in theirs.newcomers if n not in already)),
        spots={**old.spots, **new.spots},
        foods=own.with_foods(theirs.foods).foods,
        invitations=max(own.invitations - used, theirs.invitations if later else 0),
        lineup=new.lineup or old.lineup,
        rungs={**old.rungs, **new.rungs},
        journey=old.journey.joined(new.journey),
        picks=_by_game(old.picks, new.picks),
        last={**old.last, **new.last},
    )


class _Games:
    """Brings in each group's games. One that is here with fewer moves is brought forward."""

    def __init__(
        self, theirs: Backup, ours: Backup, ids: Mapping[str, str], new_id: Callable[[], str]
    ) -> None:
        self._theirs, self._ours, self._ids, self._new_id = theirs, ours, ids, new_id
        self._taken = {game["id"] for game in ours.unfinished}
        self._taken |= {result.id for group in ours.family.groups for result in group.recent}
        self.unfinished: list[Json] = []
        self.records: dict[str, Json] = {}
        self.ended: list[str] = []

    def bring(self, home: Group, group: Group, id_there: str) -> Group:
        own = {g["id"]: g for g in self._ours.unfinished if g["group"] == home.id and g["played"]}
        for result in group.recent:
            record = self._theirs.finished.get(result.id)
            if result.id in own and record and _continues(record, own[result.id]):
                self.ended.append(own.pop(result.id)["id"])
                self._taken.remove(result.id)
        games, by_seed = dict(own), defaultdict(list)
        for id, game in own.items():
            by_seed[str(game.get("seed"))].append(id)
        for game in self._theirs.unfinished:
            if game["group"] == id_there and game["played"]:
                game = with_people(game, self._ids) | {"group": home.id}
                ids = by_seed[str(game["seed"])]
                if id := self._id_for(game, [games[id] for id in ids]):
                    games[id] = game | {"id": id}
                    ids.append(id)
        self.unfinished += (game for id, game in games.items() if game is not own.get(id))
        # Behind the group's own, so that the children's shelf stays as it is.
        return home._replace(shelf=tuple(games), recent=self._recent(home, group))

    def _id_for(self, game: Json, others: Iterable[Json]) -> str:
        """That of the game which it continues, or a free one, or "" if its moves are all here."""
        same = [o for o in others if o["id"] == game["id"] or o["people"] == game["people"]]
        record = self._ours.finished.get(game["id"], {})
        if any(_continues(other, game) for other in (*same, record)):
            return ""
        return next((o["id"] for o in same if _continues(game, o)), "") or self._free(game["id"])

    def _recent(self, home: Group, group: Group) -> tuple[Finished, ...]:
        have = {(result.game, result.when) for result in home.recent}
        new = [result for result in group.recent if (result.game, result.when) not in have]
        recent = [*home.recent, *new]
        if home.recent and new:  # else the order stands, whatever a clock did
            recent.sort(key=lambda result: -result.when)
        for n, result in enumerate(recent[:MAX_RECENT]):
            if result in new:
                recent[n] = result._replace(id=self._free(result.id))
                if record := self._theirs.finished.get(result.id):
                    self.records[recent[n].id] = record
        return tuple(recent[:MAX_RECENT])

    def _free(self, id: str) -> str:
        while id in self._taken:
            id = self._new_id()
        self._taken.add(id)
        return id


def _continues(game: Json, earlier: Json) -> bool:
    """Whether it has every move of the other."""
    moves, start = game.get("moves"), earlier.get("moves")
    if not (isinstance(moves, list) and isinstance(start, list)):  # ours are not replayed
        return False
    deal = all(game.get(key) == earlier.get(key) for key in ("game", "options", "seed"))
    return deal and moves[: len(start)] == start


def _album(backup: Backup, group: str) -> list[Page]:
    return [page for page in backup.album if page.group == group]


def _more_pages(theirs: Iterable[Page], ours: Sequence[Page]) -> list[Page]:
    """Those that we lack, each with a date that no other has."""
    dates, pages = {page.when for page in ours}, []
    for page in lacking(theirs, ours):
        when = next(date for date in count(page.when) if date not in dates)
        dates.add(when)
        pages.append(page._replace(when=when))
    return pages


def _last_played(group: Group) -> int:
    return max((result.when for result in group.recent), default=-1)


def _last_played_by(child: Child, groups: Iterable[Group]) -> int:
    """By her groups, since her own last game may no longer be among the recent ones."""
    return max((_last_played(group) for group in groups if child.id in group.children), default=-1)


def _both(own: Iterable[Value], more: Iterable[Value]) -> tuple[Value, ...]:
    return tuple(dict.fromkeys((*own, *more)))


def _by_game(under: Mapping[str, Options], over: Mapping[str, Options]) -> dict[str, Options]:
    return {game: {**under.get(game, {}), **over.get(game, {})} for game in (*over, *under)}
