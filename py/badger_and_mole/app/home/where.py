"""Asks where an animal or a toy is to go, for a child who cannot just touch the place."""

from collections.abc import Sequence
from functools import partial

from ...core.words import spoken
from ...ui.control import Control
from ...ui.geometry import Point, Rect
from ...ui.kit import image, position
from ...ui.tree import Node, h
from ..screen import Screen
from .garden import Garden
from .layout import POND, unit_in_garden

WHERE = spoken("Where to now?")
PLACES = {  # by their pictures: what each is called, and where it is in fractions of the screen
    "pond": (spoken("Pond"), POND.centre),
    "cloud": (spoken("Cloud"), (0.62, 0.13)),
    "oak": (spoken("Trees"), (0.16, 0.68)),
    "poppy": (spoken("Flowers"), (0.76, 0.66)),
}
FRIEND_AT = 0.46, 0.72
TOYS_DOWN = 0.42


class Where(Screen):
    """A layer over the home screen: a few places, and for an animal its friend and the toys."""

    name = "home"

    def __init__(self, home: Screen, garden: Garden, thing: str) -> None:
        super().__init__(home.context, home)
        self._home, self._garden, self._thing = home, garden, thing

    def open(self) -> None:
        self._garden.hold(self._thing)
        self.narrator.say((WHERE,))

    def close(self) -> None:
        self._garden.put_down()

    def wake(self) -> None:
        self._home.wake()

    def miss(self) -> Screen | None:
        return self._send(self.finger) if self.finger else None

    def draw(self) -> Sequence[Node]:
        screen, garden, choices = self.context.screen, self._garden, []
        for picture, (called, at) in PLACES.items():
            send = partial(self._send, screen.at(*at))
            choices.append(self._button(Control(f"to {picture}", send, picture, (called,)), at))
        if friend := garden.animals.get(garden.friend_of(self._thing)):
            control = Control("to friend", self._visit, friend.picture, (friend.called,))
            choices.append(self._button(control, FRIEND_AT))
        toys = garden.toys if self._thing in garden.living else {}
        for n, (name, toy) in enumerate(toys.items(), start=1):
            control = Control(f"to {name}", partial(self._play, name), said=(toy.called,))
            at = n / (len(toys) + 1), TOYS_DOWN
            choices.append(self._button(control, at, image(f"toy-{name}")))
        choices[0] = choices[0].with_attribute("data-focus", "")
        below = (node.with_attribute("inert", "") for node in self._home.draw())
        back = self.way_back().round("to-gate")
        return [*below, h("main", *choices, back, key="where", class_="home where")]

    def _button(self, control: Control, at: Point, *picture: Node) -> Node:
        screen = self.context.screen
        rect = Rect.around(screen.at(*at), 1.3 * unit_in_garden(screen))
        return control.button(*picture, class_="round place", style=position(rect))

    def _send(self, to: Point) -> Screen:
        self._garden.send(self._thing, to)
        return self._home

    def _play(self, toy: str) -> Screen:
        self._garden.play(self._thing, toy)
        return self._home

    def _visit(self) -> Screen:
        self._garden.visit(self._thing)
        return self._home
