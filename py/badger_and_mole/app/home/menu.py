"""The ways out of the home screen: the doors, the path, the album, the groups and the cog."""

from dataclasses import replace
from functools import partial

from ...core.words import _, spoken
from ...family.deal import last_seating
from ...family.saved_game import Seating, Summary
from ...ui.control import Control
from ...ui.kit import icon, image
from ...ui.scene import Cover
from ...ui.seats import figure
from ...ui.tree import Node, h
from .. import routes
from ..context import Context
from ..people import seats_of
from ..screen import Screen
from .groups import Groups
from .layout import crowded

ALBUM = spoken("Our album")
GOOD_NIGHT = spoken("The animals are asleep. Good night!")
GO_ON = spoken("Shall we go on?")
JOURNEY = spoken("Our journey")
PARCEL_IN_SIGHT = 2  # stops beyond the next


def menu(home: Screen, has_album: bool, glimpse: bool = True) -> Node:
    """The build cannot know how far a family has come, so it draws no `glimpse` of a stop."""
    context, store, family = home.context, home.context.store, home.context.family
    asleep, last = family.bedtime.asleep, store.last_game()
    waiting = {game.game: game for game in store.shelf()}
    doors = (_door(context, game, waiting.get(game), last) for game in context.scenes)
    album = Control("go album", partial(routes.album, context), "album", (ALBUM,))
    return h(
        "main",
        h("h1", "Badger & Mole", class_="unseen"),
        _trip_mark(context.device.offline),
        home.way_to_gate().round("quiet to-gate"),
        _groups(context) if len(family.groups) > 1 and not last else None,
        h("div", *doors, class_="doors crowded" if crowded(len(context.scenes)) else "doors"),
        _path(context, last, glimpse) if context.has_journey else None,
        album.button(class_="to-album") if has_album and not asleep else None,
        h("p", _(GOOD_NIGHT), class_="good-night") if asleep else None,
        key="home",
        class_="home",
    )


def _door(context: Context, game: str, waiting: Summary | None, last: Summary | None) -> Node:
    """An unfinished game has the door, and a new one then begins beside it.

    At a door that bedtime or an adult's lock has shut, the mascot sleeps.
    """
    cover, family = context.scenes[game].cover, context.family
    elsewhere = last and (last.game != game or (last.stop and context.has_journey))
    if family.bedtime.asleep or not family.settings.allows(game) or elsewhere:
        return h("div", icon(cover.sleeper, "dozing"))
    if last:
        go_on = replace(_go_on(context, last), forward=True)
        return h(
            "div", _way_in(go_on, cover, _players(context, last.seating), icon("moon", "moon"))
        )
    sit_down = partial(routes.setup, context, game)
    new_game = Control(f"open {game}", sit_down, said=(cover.title,), forward=True)
    if not waiting:
        return h("div", _way_in(new_game, cover))
    door = _way_in(_go_on(context, waiting), cover, _players(context, waiting.seating))
    return h("div", door, new_game.button(icon("i-plus"), class_="afresh"), class_="shared")


def _path(context: Context, last: Summary | None, glimpse: bool) -> Node | None:
    """The next stop stands on the hilltop, with a parcel if one is near. Bedtime hides them."""
    journey, progress = context.journey, context.progress
    if context.family.bedtime.asleep or (last and not last.stop):
        return None
    stop = (last and journey.stop(last.stop, progress)) or journey.next(progress)
    if last:
        control = replace(_go_on(context, last), forward=True)
    else:
        set_out = partial(routes.journey, context)
        control = Control("open journey", set_out, said=(JOURNEY,), forward=True)
    ahead = journey.stops[: len(journey.reached(progress)) + PARCEL_IN_SIGHT]
    parcel = image("parcel", "gift") if any(map(progress.wrapped_at, ahead)) else None
    seating = last.seating if last else last_seating(context.family.group, context.games[stop.game])
    return control.button(
        h("span", *(image(stop.picture), parcel) if glimpse else (), class_="glimpse"),
        _players(context, seating),
        icon("i-play", "way-in"),
        icon("moon", "moon") if last else None,
        class_="to-journey",
    )


def _way_in(control: Control, cover: Cover, *more: Node) -> Node:
    mascot = h("span", cover.waving, class_="mascot")
    return control.button(mascot, icon("i-play", "way-in"), *more, class_="door")


def _players(context: Context, seating: Seating) -> Node:
    seats = seats_of(seating, context.family)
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
