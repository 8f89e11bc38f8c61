"""Pokes: touches that make no move, which whatever is touched answers in its own way."""

from collections import Counter
from collections.abc import Callable, Sequence

from ..ui.scenery import stand_in
from ..ui.sound import Audible, Sound
from ..ui.tree import Node
from .context import Context

MOVING_MS = 1400  # the longest answer to a poke
_SOUNDS = {"seat": Sound.GIGGLE, "figure": Sound.GIGGLE}


class Pokes:
    """What has just been touched on one screen. It needs no alarm: CSS ends each movement."""

    def __init__(self, context: Context, call: Callable[[str], Audible | None]) -> None:
        self._context, self._call = context, call
        self._counts: Counter[str] = Counter()
        self._since: dict[str, float] = {}

    def poke(self, key: str) -> None:
        """The piece moves, and makes its own sound."""
        plant = stand_in(key)
        usual = _SOUNDS.get(key) or _SOUNDS.get(key.partition("-")[0], Sound.POKE)
        self._context.narrator.sound(plant[1] if plant else self._call(key) or usual)
        self.shake(key)

    def shake(self, key: str) -> None:
        self._counts[key] += 1
        self._since = {**self._moving(), key: self._context.host.now()}

    def shown_on(self, nodes: Sequence[Node]) -> list[Node]:
        """`data-poked` flips at each touch, which starts the movement again."""
        moving = self._moving()
        plants = (plant[0] for plant in map(stand_in, moving) if plant)
        return [self._flipped(node) if node.key in moving else node for node in (*nodes, *plants)]

    def _flipped(self, node: Node) -> Node:
        return node.with_attribute("data-poked", str(self._counts[node.key] % 2))

    def _moving(self) -> dict[str, float]:
        now = self._context.host.now()
        return {key: since for key, since in self._since.items() if 0 <= now - since < MOVING_MS}
