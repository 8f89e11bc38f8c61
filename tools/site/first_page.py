"""The home screen of a first visit, drawn by the app itself, to show before Python is up."""

from typing import cast
from unittest.mock import Mock

from badger_and_mole.app.context import Context
from badger_and_mole.app.home.backdrop import backdrop
from badger_and_mole.app.home.menu import menu
from badger_and_mole.app.host import Device, Host, Pack, Page
from badger_and_mole.app.screen import Screen
from badger_and_mole.games.catalogue import scenes
from badger_and_mole.games.stops import JOURNEY


def first_page() -> Page:
    """It shows no words or animals: nobody yet knows the family's language, or who lives here."""
    empty = Mock(names=lambda prefix: [], read=lambda name: None)
    host = Mock(storage=empty, now=lambda: 0, packs=lambda: [Pack("en", "English")])
    context = Context(cast(Host, host), scenes(), JOURNEY, Device())
    doors = tuple(scene.cover.picture for scene in context.scenes.values())
    ways_out = menu(Screen(context), has_album=False, glimpse=False)
    return Page("home", [backdrop(doors, context.has_journey), ways_out])
