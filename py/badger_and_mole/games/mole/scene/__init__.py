"""The meadow's scene. Its parts are cover, table, words, paper, editor and photograph."""

from ....ui.scene import Scene, modules_of
from .. import GAME

SCENE = Scene(GAME, modules_of(__name__))
