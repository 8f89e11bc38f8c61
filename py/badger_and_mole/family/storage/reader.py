"""Turns stored texts into a family and its games. It cannot write."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, Protocol

from ...core.fields import Fields
from ...core.game import Game, Json
from ...core.match import Match
from ...core.record import from_record
from ...core.refusal import Refused
from ..album import Page
from ..formats.family import read_family
from ..formats.game import read_summary
from ..formats.page import read_page
from ..model import Family
from ..saved_game import Summary
from .names import ALBUM, DONE, FAMILY, GAME, date_of, game_name, id_in, load, page_name


class Texts(Protocol):
    """The reading half of a database."""

    def names(self, prefix: str) -> list[str]: ...
    def read(self, name: str) -> str | None: ...


class Reader:
    """Queries over stored texts. A text is parsed again only when it has changed."""

    def __init__(self, texts: Texts, games: Mapping[str, Game[Any]]) -> None:
        self.games = games
        self.names, self.read = texts.names, texts.read
        self._family: tuple[str | None, Family] = None, Family()
        self._summaries: dict[str, tuple[str, Summary | None]] = {}

    def family(self) -> Family:
        """Raises `Refused` if it is damaged."""
        text = self.read(FAMILY)
        if text != self._family[0]:
            self._family = text, Family() if text is None else read_family(load(text), self.games)
        return self._family[1]

    def game_names(self, family: Family, group: str) -> list[str]:
        """In their order on the shelf. Any that it does not list come last."""
        names = {id_in(name): name for name in self._owned(GAME, family, group)}
        listed = [names.pop(id) for id in family.group_of(group).shelf if id in names]
        places = {
            name: game.place if (game := self.summary(name)) else 0 for name in names.values()
        }
        return [*listed, *sorted(places, key=lambda name: (-places[name], name))]

    def has_page(self, family: Family, group: str) -> bool:
        return any(map(self.page, self._owned(ALBUM, family, group)))

    def page_names(self, family: Family, group: str) -> list[str]:
        """The newest first."""
        return sorted(self._owned(ALBUM, family, group), key=date_of, reverse=True)

    def pages(self, family: Family, group: str, when: int | None = None) -> Iterator[Page]:
        """Those of a group's album that can be read, the newest first; or that of one date."""
        ids = family.ids
        names = (n for n in self.page_names(family, group) if when is None or date_of(n) == when)
        for page in filter(None, map(self.page, names)):
            yield page.with_people(ids)._replace(group=group)

    def page(self, name: str) -> Page | None:
        """None if it is gone or damaged."""
        with suppress(Refused):
            page = read_page(load(self.read(name) or ""), self.games)
            return page if name == page_name(page.group, page.when) else None
        return None

    def find(self, id: str) -> str | None:
        """The name of an unfinished game."""
        return next((n for n in self.names(GAME) if n.endswith(f"/{id}")), None) if id else None

    def match(self, id: str) -> Match:
        """Of an unfinished or a recent game. Raises `Refused` if it is gone or damaged."""
        return from_record(json_in(self.read(self.find(id) or DONE + id)), self.games)

    def summaries(self, family: Family, group: str) -> Iterator[Summary]:
        """A group's games that can be read, in their order on the shelf."""
        names = self.game_names(family, group)
        self._summaries = {n: self._summaries[n] for n in names if n in self._summaries}
        return filter(None, map(self.summary, names))

    def summary(self, name: str | None) -> Summary | None:
        """None if the game is gone or damaged."""
        if name is None:
            return None
        text = self.read(name) or ""
        if name not in self._summaries or self._summaries[name][0] != text:
            summary = self.summary_in(text)
            belongs = summary and name == game_name(summary.group, summary.id)
            self._summaries[name] = text, summary if belongs else None
        return self._summaries[name][1]

    def summary_in(self, text: str) -> Summary | None:
        with suppress(Refused):
            return read_summary(load(text), self.games)
        return None

    def _owned(self, folder: str, family: Family, group: str) -> Iterator[str]:
        """The first group adopts what belonged to one that has been lost."""
        groups, first = {each.id for each in family.groups}, family.groups[0].id
        owners = ((name, name.split("/")[1]) for name in self.names(folder))
        return (name for name, owner in owners if group == (owner if owner in groups else first))


def json_in(text: str | None) -> Json:
    """A stored object; an empty one if it is gone or damaged."""
    with suppress(Refused):
        return Fields(load(text or ""), "text").data
    return {}
