"""The signs over the gate, on which children pick: race or together, and the board."""

from collections.abc import Callable, Iterator
from functools import partial

from ...core.words import Said, _
from ...family.deal import children_may_pick, choices
from ...family.saved_game import Seating
from ...ui.control import Control
from ...ui.kit import icon
from ...ui.scene import Way
from ...ui.sound import Sound
from ...ui.tree import Node, h
from ..screen import Screen
from .boards import BoardPicker


class Ways:
    """Draws the signs. What is ticked or shown is what Play would deal."""

    def __init__(
        self, setup: Screen, seating: Seating, reply: Callable[[Said, Sound], Screen]
    ) -> None:
        self._setup, self._seating, self._reply = setup, seating, reply
        self._context, self._scene = setup.context, setup.context.scenes[setup.game]
        self._dealt = self._context.next_options(setup.game, seating)

    def cramped(self) -> str | None:
        """The board that was chosen, if it has no room for those seated and so gives way."""
        boards = self._scene.editor.boards
        if not boards or boards.option in self._dealt:
            return None
        return choices(self._context.family.group, self._scene.game).get(boards.option)

    def picks(self) -> Iterator[Node]:
        """A new family sees only what its first game needs."""
        group, editor = self._context.family.group, self._scene.editor

        def offered(option: str) -> bool:
            return bool(group.recent) and children_may_pick(group, self._scene.game, option)

        for way in editor.ways:
            yield from self._either(way) if offered(way.option) else ()
        if not (boards := editor.boards):
            return
        if cramped := self.cramped():
            yield h(
                "span",
                boards.miniature(cramped),
                icon("i-no", "no"),
                class_="board-choice cramped",
                role="img",
                aria_label=_(boards.cramped),
            )
        if offered(boards.option):
            pick = partial(BoardPicker, self._setup, self._seating)
            board = boards.miniature(self._dealt.get(boards.option, next(iter(boards.shipped))))
            yield Control("boards", pick, said=(boards.question,)).button(
                board, class_="board-choice"
            )

    def _either(self, way: Way) -> Iterator[Node]:
        """Both ways are shown. The way's key is on the other one, so it always changes over."""
        dealt, game = bool(self._dealt.get(way.option)), self._setup.game

        def pick(on: bool, line: str) -> Screen:
            self._context.change_group(lambda group: group.with_picks(game, {way.option: on}))
            return self._reply((line,), Sound.TAP)

        for on, (picture, line) in (False, way.off), (True, way.on):
            chosen = on == dealt
            control = Control("keep " * chosen + way.key, partial(pick, on, line), picture, (line,))
            yield control.button(
                icon("i-yes", "tick") if chosen else None,
                key=picture,
                class_="signboard",
                aria_pressed=str(chosen).lower(),
            )
