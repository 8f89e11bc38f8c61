"""The ways out of the home screen: a door for each game, the album, the groups and the cog."""

from dataclasses import replace
from functools import partial

from ...core.words import _, spoken
from ...family.saved_game import Summary
from ...ui.control import Control
from ...ui.kit import icon
from ...ui.scene import Cover
from ...ui.seats import figure
from ...ui.tree import Node, h
from .. import routes
from ..context import Context
from ..people import seats_of
from ..screen import Screen
from .album import ALBUM, Album
from .groups import Groups

GOOD_NIGHT = spoken("The animals are asleep. Good night!")
GO_ON = spoken("Shall we go on?")


def menu(home: Screen) -> Node:
    context, store, family = home.context, home.context.store, home.context.family
    asleep, last = family.bedtime.asleep, store.last_game()
    waiting = {game.game: game for game in store.shelf()}
    doors = (_door(context, game, waiting.get(game), last) for game in context.scenes)
    album = Control("go album", partial(Album, context), "album", (ALBUM,))
    return h(
        "main",
        h("h1", "Badger & Mole", class_="unseen"),
        _trip_mark(context.device.offline),
        home.way_to_gate().round("quiet to-gate"),
        _groups(context) if len(family.groups) > 1 and not last else None,
        h("div", *doors, class_="doors crowded" if len(context.scenes) > 2 else "doors"),
        album.button(class_="to-album") if store.has_album and not asleep else None,
        h("p", _(GOOD_NIGHT), class_="good-night") if asleep else None,
        key="home",
        class_="home",
    )


def _door(context: Context, game: str, waiting: Summary | None, last: Summary | None) -> Node:
    """An unfinished game has the door, and a new one then begins beside it.

    At a door that bedtime or an adult's lock has shut, the mascot sleeps.
    """
    cover, family = context.scenes[game].cover, context.family
    if family.bedtime.asleep or not family.settings.allows(game) or (last and last.game != game):
        return h("div", icon(cover.sleeper, "dozing"))
    if last:
        go_on = replace(_go_on(context, last), forward=True)
        return h("div", _way_in(go_on, cover, _players(context, last), icon("moon", "moon")))
    sit_down = partial(routes.setup, context, game)
    new_game = Control(f"open {game}", sit_down, said=(cover.title,), forward=True)
    if not waiting:
        return h("div", _way_in(new_game, cover))
    door = _way_in(_go_on(context, waiting), cover, _players(context, waiting))
    return h("div", door, new_game.button(icon("i-plus"), class_="afresh"), class_="shared")


def _way_in(control: Control, cover: Cover, *more: Node) -> Node:
    mascot = h("span", cover.beckoning or icon(cover.mascot), class_="mascot")
    return control.button(mascot, icon("i-play", "way-in"), *more, class_="door")


def _players(context: Context, game: Summary) -> Node:
    seats = seats_of(game.seating, context.family)
    return h("span", *map(figure, seats), class_="players")


def _go_on(context: Context, game: Summary) -> Control:
    def take() -> Screen | None:
        saved = context.store.open(game.id)
        return routes.table(context, saved) if saved else None

    title = context.scenes[game.game].cover.title
    players = context.languages.listed(seat.name for seat in seats_of(game.seating, context.family))
    label = _("Go on with {game}: {players}").format(game=_(title), players=players)
    return Control(f"take {game.id}", take, "", (GO_ON, title), label)


def _groups(context: Context) -> Node:
    picture, said = context.family.group.picture, (spoken("Change group"),)
    return Control("go groups", partial(Groups, context), picture, said).round("to-groups")


def _trip_mark(ready: bool) -> Node:
    """It is only there to be seen. What to do about it is behind the gate."""
    return h(
        "span",
        icon("plane"),
        icon("i-yes", "tick") if ready else None,
        key="trip",
        class_="trip ready" if ready else "trip",
        role="img",
        aria_label=_("Ready to play offline") if ready else _("Not ready to play offline yet"),
    )
