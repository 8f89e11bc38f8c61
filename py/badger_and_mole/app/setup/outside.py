"""What set-up's screens share: each stands outside one game, and asks one question."""

from ...core.words import _
from ...ui.control import Control
from ...ui.kit import position
from ...ui.tree import Node, h
from ..context import Context
from ..screen import Screen
from . import place
from .layout import Layout, layout


class Outside(Screen):
    """A screen on the grass outside a game."""

    name = "setup"

    def __init__(self, context: Context, game: str, under: Screen | None = None) -> None:
        super().__init__(context, under)
        self.game, self.scene = game, context.scenes[game]

    @property
    def at(self) -> Layout:
        return layout(self.context.screen, self.context.rtl)

    def backdrop(self, horizon: float) -> Node:
        outskirts = self.scene.table.outskirts
        return place.backdrop(outskirts, self.context.screen, horizon, self.at.unit)

    def page(self, key: str, question: str, way_out: Control, *controls: Node | None) -> Node:
        """The question is written only where captions are."""
        title = h("h1", h("span", _(question)), style=position(self.at.title))
        return h(
            "main",
            title if self.narrator.shows_captions else h("h1", _(question), class_="unseen"),
            way_out.round(style=position(self.at.corner)),
            *controls,
            key=key,
            class_="outside",
        )
