"""The ways into the app's large parts. Each is imported when first wanted, not at a launch."""

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from ..family.saved_game import SavedGame
from .context import Context

if TYPE_CHECKING:
    from .screen import Screen

EARLY = (".setup.screen", ".table.runner", ".table.screen", ".table.pause")


def preload(context: Context) -> Iterator[object]:
    """Each step is short enough not to hold up a tap."""
    yield from (import_module(name, __package__) for name in EARLY)
    for scene in context.scenes.values():
        yield scene.table
        yield scene.words
        yield scene.editor


def home(context: Context) -> "Screen":
    from .home.screen import Home  # every screen leads home, and home to them

    return Home(context)


def album(context: Context) -> "Screen":
    from .home.album import Album

    return Album(context)


def setup(context: Context, game: str) -> "Screen":
    from .setup.screen import Setup

    return Setup(context, game)


def journey(context: Context, played: str = "", won: bool = False) -> "Screen":
    """After a game, the walkers go on from the stop that they have `played`."""
    from .journey.path import set_out

    return set_out(context, played, won)


def table(context: Context, saved: SavedGame) -> "Screen":
    from .table.screen import Table

    return Table(context, saved)


def gate(context: Context, from_table: bool, picture: int | None = None) -> "Screen":
    """From the album, it leads to the `picture` of that date."""
    from .adult.gate import Gate

    return Gate(context, from_table, picture)


def resume(context: Context) -> "Screen":
    """Where the playing group left off: the game in hand."""
    family = context.family
    saved = context.store.open(family.in_hand)
    if not saved or family.group_of(saved.group).id != family.playing:
        return home(context)
    from .table.pause import Pause

    return Pause(context, saved)
