"""A tablet that has been played for years: a full garden and album, and the journey done."""

import json
from random import Random

from badger_and_mole.core.journey import Progress
from badger_and_mole.core.match import Match
from badger_and_mole.core.seats import CHILD
from badger_and_mole.family.album import in_turn, page_of
from badger_and_mole.family.model import Family
from badger_and_mole.family.storage import albums
from badger_and_mole.family.storage.names import family_changes
from badger_and_mole.games.catalogue import GAMES, scenes
from badger_and_mole.games.stops import JOURNEY

PAGES = 1000


def filling() -> str:
    """A script that stores all that. It must run on the site, before the launch."""
    first, covers = Family(), [scene.cover for scene in scenes().values()]
    children, stops = first.group.children[:2], tuple(stop.name for stop in JOURNEY.stops)
    parcels = tuple(stop.parcel.name for stop in JOURNEY.stops if stop.parcel)
    group = first.group._replace(
        lineup=children,
        residents=tuple(animal for cover in covers for animal in cover.residents),
        foods=tuple(food for cover in covers for food in cover.foods),
        journey=Progress(finished=stops, won=stops, unwrapped=parcels),
    )
    match, luck = Match(GAMES["mole"], {"gentle": True}, [CHILD] * 2, seed=0), Random(0)
    while match.legal:
        match.play(luck.choice(match.legal))
    page = page_of(match, group.id, 0, children)
    assert page
    texts = family_changes(first, first.with_known(children).with_group(group))
    texts |= albums.texts(in_turn([page] * PAGES))
    return f"""for (const [name, text] of Object.entries({json.dumps(texts)}))
        localStorage.setItem(`badger-and-mole:${{location.pathname}}#${{name}}`, text);"""
