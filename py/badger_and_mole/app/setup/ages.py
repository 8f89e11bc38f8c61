"""The question that gives a newcomer her level.

Every child wants to be big, but she knows her age and is proud of it. So she picks her birthday
cake, from cakes that are all alike. Only the level is kept.
"""

from collections.abc import Callable, Sequence
from functools import partial

from ...core.seats import LEVELS
from ...core.words import spoken
from ...ui.cache import cached
from ...ui.control import Control
from ...ui.faces import Mood, bust
from ...ui.geometry import Rect
from ...ui.kit import art, digit, piece, placed, position, svg
from ...ui.sound import Sound
from ...ui.tree import Node, h
from ..screen import Screen
from . import place
from .outside import Outside

HOW_OLD = spoken("How old are you?")
GROWN_UP = spoken("Grown-up")
LITTLE, BIG, ADULT = LEVELS
AGES = {3: LITTLE, 4: LITTLE, 5: LITTLE, 6: BIG, 7: BIG, 8: BIG, 9: BIG}
USUAL = 4, 7  # scripts know these two by their levels alone


@cached
def cake(age: int) -> Node:
    apart = min(17, 80 / (age - 1))
    across = (apart * (n - (age - 1) / 2) for n in range(age))
    candles = (art("candle", 44 + x, 16 - abs(x) ** 2 / 400, 40) for x in across)
    if age < max(AGES):
        return svg(art("cake"), *candles, placed(digit(age), 35, 58, 58))
    return svg(art("cake"), *candles, placed(digit(age), 28, 58, 58), art("i-plus", 67, 77, 19))


@cached
def grown_ups() -> Node:
    """Too many candles to count, and two grown-ups in place of the number."""
    candles = (art("candle", x, 18 - (x - 44) ** 2 / 400, 36) for x in range(2, 92, 6))
    pair = (placed(bust(f"head-{face}"), x, 64, 52) for face, x in ((22, 18), (11, 58)))
    label = h("rect", x=18, y=61, width=92, height=52, rx=26, fill="#fff")
    return svg(art("cake"), *candles, label, *pair)


class Ages(Outside):
    """Asks her age: her face looks over a cloth that is laid with cakes."""

    def __init__(self, under: Screen, face: int, answer: Callable[[str], Screen]) -> None:
        super().__init__(under.context, under.game, under)
        self._face, self._answer = face, answer

    def open(self) -> None:
        self.narrator.say((HOW_OLD,), Sound.LESSON)

    def miss(self) -> None:
        self.narrator.say((HOW_OLD,), Sound.WRONG)

    def draw(self) -> Sequence[Node]:
        screen, unit = self.context.screen, self.at.unit
        top = unit * (3.4 if screen.tall else 2.9)
        room = Rect(0, top, screen.w, screen.h - top).inset(unit * 0.3)
        spots = self.context.in_reading_order(room.grid(len(AGES) + 1, unit * 2.5))
        cloth = Rect.covering(spots)
        her = Rect.around((screen.w / 2, cloth.y - unit * 1.3), unit * 2.3)
        answers = [*map(self._cake, AGES), (self._level(ADULT, "", GROWN_UP), grown_ups())]
        buttons = (
            control.button(picture, class_="cake", style=position(spot))
            for (control, picture), spot in zip(answers, spots, strict=True)
        )
        return [
            self.backdrop(cloth.y - unit * 0.6),
            piece("her", her, place.peeping(self._face, Mood.THINKING)),
            piece("cloth", cloth.inset(-unit * 0.2), class_="party-cloth"),
            self.page("ages", HOW_OLD, self.way_back(), *buttons),
        ]

    def _cake(self, age: int) -> tuple[Control, Node]:
        return self._level(AGES[age], "" if age in USUAL else f" {age}", str(age)), cake(age)

    def _level(self, level: str, suffix: str, line: str) -> Control:
        answer = partial(self._answer, level)
        return Control(f"level {level}{suffix}", answer, said=(line,), forward=True)
