"""A group's games, unfinished and finished. No winner is named: children are never ranked."""

import json
from functools import partial

from ...core.link import write_link
from ...core.record import to_record
from ...core.words import _
from ...family.bedtime import MINUTE_MS
from ...family.model import Finished, Group
from ...family.saved_game import Seating, Summary
from ...ui.faces import portrait
from ...ui.kit import icon
from ...ui.seats import head
from ...ui.tree import Node, h
from ..context import Context
from ..people import player_name, seat_of
from .forms import action, actions, card, note
from .page import AdultPage
from .settings import minutes

UNITS = {"day": 24 * 60 * MINUTE_MS, "hour": 60 * MINUTE_MS, "minute": MINUTE_MS}


class History:
    """The lists of games on a group's page."""

    def __init__(self, page: AdultPage, group: Group) -> None:
        self._page, self._context, self._group = page, page.context, group

    def draw(self) -> list[Node]:
        store, id = self._context.store, self._group.id
        unfinished, waiting = store.unfinished(id), [*store.shelf(id), *store.at_stops(id).values()]
        shelved = [self._unfinished(game, game in waiting) for game in unfinished]
        recent = [self._recent(result) for result in self._group.recent]
        older = self._drop_all([game.id for game in unfinished if game not in waiting])
        return [
            card(_("Unfinished games"), older, *(shelved or [note(_("None at the moment."))])),
            card(_("Recent games"), *(recent or [note(_("None at the moment."))])),
        ]

    def _drop_all(self, ids: list[str]) -> Node | None:
        def drop() -> None:
            for id in ids:
                self._context.store.delete_game(id)

        label = _("Delete the oldest: {count}").format(count=len(ids))
        question = _("These games will be gone for good. Those that the children see will stay.")
        return self._page.careful("older", drop, label, question) if len(ids) > 1 else None

    def _unfinished(self, game: Summary, waits: bool) -> Node:
        about, bring_back = self._about(game), partial(self._bring_back, game)
        front = action(f"front {game.id}", bring_back, _("Bring back"), "i-again", about=about)
        drop = self._page.careful(
            f"drop {game.id}",
            partial(self._context.store.delete_game, game.id),
            _("Delete"),
            _("This game will be gone for good."),
            about=about,
        )
        where = h("mark", _("On the journey") if game.stop else _("On the home screen"))
        return self._row(game, game.seating, "", where if waits else front, drop)

    def _recent(self, result: Finished) -> Node:
        length = minutes(max(1, round(result.ms / MINUTE_MS))) if result.ms else ""
        return self._row(result, Seating(result.seats, result.people), length)

    def _row(
        self, game: Summary | Finished, seating: Seating, length: str, *more: Node | None
    ) -> Node:
        family, players = self._context.family, list(zip(*seating, strict=True))
        names = self._context.languages.listed(player_name(*who, family) for who in players)
        heads = (portrait(head(seat_of(0, *who, family))) for who in players)
        details = " · ".join(filter(None, (ago(self._context, game.when), length, names)))
        cover, about = self._context.scenes[game.game].cover, self._about(game)
        save, share = partial(self._save, game.id), partial(self._share, game.id)
        return h(
            "div",
            h(
                "div",
                icon(cover.mascot),
                h("span", _(cover.title), h("small", details), class_="words"),
                h("span", *heads, class_="heads"),
            ),
            actions(
                action(f"record {game.id}", save, _("Save record"), "i-install", about=about),
                action(f"share {game.id}", share, _("Share deal"), "i-share", about=about),
                *more,
            ),
            key=game.id,
            class_="played",
        )

    def _save(self, id: str) -> None:
        match = self._context.store.match(id)
        self._page.download(f"{match.game.name}-{id}.json", json.dumps(to_record(match)))

    def _share(self, id: str) -> None:
        link = f"{self._context.device.address}#{write_link(self._context.store.match(id))}"
        self._context.host.share(link)
        self._page.news = _("This link deals the same game: {link}").format(link=link)

    def _bring_back(self, game: Summary) -> None:
        self._context.store.bring_back(game.id)
        at_home = _("This game now waits on the group's home screen.")
        self._page.news = _("On the journey") if game.stop else at_home

    def _about(self, game: Summary | Finished) -> str:
        return f"{_(self._context.scenes[game.game].cover.title)}, {ago(self._context, game.when)}"


def ago(context: Context, when: float) -> str:
    for unit, ms in UNITS.items():
        if (count := int(context.host.now() - when) // ms) > 0:
            return context.host.ago(context.languages.tag, count, unit)
    return _("Just now")
