"""A launch loads only the cover of each scene, and the tables follow before they are wanted."""

from badger_and_mole.games.catalogue import scenes
from badger_and_mole.ui.scene import Scene
from tests.app.tablet import Tablet


def test_a_launch_loads_the_covers_and_preloading_the_tables():
    loaded = []

    def watched(scene):
        def load(part):
            loaded.append(part)
            return getattr(scene, part)

        return Scene(scene.game, load)

    tablet = Tablet(scenes={name: watched(scene) for name, scene in scenes().items()})
    assert loaded == ["cover"] * len(scenes())
    while tablet.app.preload():
        pass
    assert loaded.count("table") == len(scenes())
