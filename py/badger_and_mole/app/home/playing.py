"""How the garden's toys are played with, by a child and by the animals."""

from collections.abc import Callable, Mapping
from functools import partial
from math import dist

from ...ui.garden import Resident
from ...ui.geometry import Rect
from ...ui.sound import Sound
from ..context import Context
from .acts import Acts, Doing
from .toys import TOYS

DELIVERY_MS, SHOW_MS, GO_MS, CATCH_MS = 2400, 2000, 5600, 500  # as in toys.css
OFF_MS, HALFWAY_MS = 1200, 2500
PASS = 5  # a toy is passed to whoever is nearest to being so many of its widths away


class Playing:
    """Sets toys going. An animal hops home after its go, so nobody need make room for it."""

    def __init__(self, context: Context, acts: Acts) -> None:
        self._context, self._acts, self._sound = context, acts, context.narrator.sound

    def deliver(self, toy: str, then: Callable[[], None] | None) -> None:
        """A new toy is shown large, in the middle, and then goes to its place."""
        self._sound(Sound.CHIP)
        self._acts.begin(toy, DELIVERY_MS, Doing.MOVING_IN, self._context.screen, then=then)

    def show_off(self, toy: str) -> None:
        self._sound(TOYS[toy].sound)
        self._acts.begin(toy, SHOW_MS, Doing.SHOWING_OFF)

    def have_a_go(
        self,
        animal: str,
        toy: str,
        start: Rect | None,
        living: Mapping[str, Resident],
        rects: Mapping[str, Rect],
    ) -> None:
        acts, here, passed = self._acts, rects[toy], not TOYS[toy].carries
        free = [name for name in living if passed and name != animal and not acts[name].toy]
        amiss = {name: abs(dist(here.centre, rects[name].centre) - PASS * here.w) for name in free}
        catcher = min(amiss, key=amiss.__getitem__, default="")

        def halfway() -> None:
            self._sound(living[catcher or animal].call)
            if catcher and not acts[catcher].busy:
                acts.begin(catcher, CATCH_MS, Doing.CATCHING)

        self._sound(Sound.GIGGLE)
        acts.begin(toy, GO_MS, Doing.PLAYING, rects.get(catcher) or self._far_from(here, passed))
        acts.begin(animal, GO_MS, Doing.PLAYING, start, toy=toy)
        acts.during(toy, OFF_MS, partial(self._sound, TOYS[toy].sound))
        acts.during(toy, HALFWAY_MS, halfway)

    def _far_from(self, here: Rect, level: bool) -> Rect:
        """Across the garden: on the same level, or else high in the sky."""
        screen, (x, y) = self._context.screen, here.centre
        far = screen.w * (0.2 if x > screen.w / 2 else 0.8), y if level else 0.7 * here.h
        return Rect.around(far, here.w).within(screen)
