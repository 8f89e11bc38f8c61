"""The faces to pick from: a class all at once, and new ones a few at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from ...core.words import spoken
from ...family.model import FACES, Child
from ...ui.control import Control
from ...ui.faces import portrait
from ...ui.geometry import Rect
from ...ui.kit import icon, position
from ...ui.seats import FACE_NAMES, GROWN_UP_FACES, Called
from ...ui.sound import Sound
from ...ui.tree import Node, h
from ..screen import Screen
from . import place
from .outside import Outside

WHICH = spoken("Which one is you?")
MORE = spoken("More faces")
FEW = 6

Page = Sequence[Child]


def crowds(children: Sequence[Child]) -> list[Page]:
    """Only a group from an earlier release can need a second page."""
    return [children[start : start + FACES] for start in range(0, len(children), FACES)]


def handfuls(strangers: Sequence[Child]) -> list[Page]:
    """A grown-up ends each of the first pages, so that a parent need not look far."""
    adults = [child for child in strangers if child.face in GROWN_UP_FACES]
    young = [child for child in strangers if child not in adults]
    pages: list[Page] = []
    while adults or young:
        room = FEW - bool(adults)
        pages.append([*young[:room], *adults[:1]])
        young, adults = young[room:], adults[1:]
    return pages


def called(child: Child) -> Called:
    return Called(FACE_NAMES[child.face], child.id, child.name)


def name_tag(child: Child | None) -> Node | None:
    return h("bdi", child.name) if child and child.name else None


def face_button(child: Child, rect: Rect, run: Callable[[], object], seat: int | None) -> Node:
    """One who has a `seat` already wears its colour, and does not carry the game forward."""
    control = Control(f"seat {child.id}", run, "", (called(child),), child.name, seat is None)
    return control.button(
        place.peeping(child.face),
        name_tag(child),
        None if seat is None else icon("i-yes", f"tick seat-{seat}"),
        key=f"face {child.id}",
        class_="face",
        style=position(rect),
        aria_pressed=str(seat is not None).lower(),
    )


def more_button(more: Control, others: Page, spot: Rect, unit: float) -> Node:
    """Some of the faces that it leads to, huddled."""
    heads = (portrait(f"head-{child.face}") for child in others[:3])
    rect = Rect.around(spot.centre, min(spot.side, unit * 1.6))
    return more.button(*heads, icon("i-next", "tick"), class_="huddle", style=position(rect))


class Faces(Outside):
    """Pages of faces, which go round. Each face keeps its spot from one day to the next."""

    def __init__(
        self, under: Screen, pages: Sequence[Page], pick: Callable[[Child], Screen], page: int = 0
    ) -> None:
        super().__init__(under.context, under.game, under)
        self._pages, self._pick, self._page = pages, pick, page % len(pages)

    def open(self) -> None:
        self.narrator.say((WHICH,))

    def miss(self) -> None:
        self.narrator.say((WHICH,), Sound.WRONG)

    def draw(self) -> Sequence[Node]:
        screen, unit = self.context.screen, self.at.unit
        children, lineup = self._pages[self._page], self.context.family.group.lineup
        horizon = unit * (1.9 if len(children) <= FEW else 1.3)
        lawn = Rect(0, horizon - unit * 0.2, screen.w, screen.h - horizon).inset(
            unit * 0.15, unit * 0.1
        )
        turning = None
        if self._pages[1:]:
            lawn, edge = lawn.split(max(lawn.w, lawn.h) - unit * 1.5, unit * 1.5)
            [spot] = self.context.in_reading_order([edge])
            others = self._pages[(self._page + 1) % len(self._pages)]
            turning = more_button(Control("more", self._turn, said=(MORE,)), others, spot, unit)
        spots = self.context.in_reading_order(lawn.grid(len(children), unit * 2.9))
        faces = (
            face_button(
                child,
                spot,
                partial(self._pick, child),
                lineup.index(child.id) if child.id in lineup else None,
            )
            for child, spot in zip(children, spots, strict=True)
        )
        return [self.backdrop(horizon), self.page("faces", WHICH, self.way_back(), *faces, turning)]

    def _turn(self) -> None:
        self._page = (self._page + 1) % len(self._pages)
        self.narrator.sound(Sound.TREE)
