"""What the journey's screens share: each is somewhere by the path, with the same walkers."""

from collections.abc import Iterator

from ...core.journey import Stop
from ...core.words import Said, _
from ...family.deal import last_seating
from ...family.saved_game import Seating
from ...ui.frame import unit_of
from ...ui.geometry import Rect
from ...ui.kit import position
from ...ui.seats import Seat
from ...ui.sound import Audible, Sound
from ...ui.tree import Node, h
from ..agenda import Agenda
from ..context import Context
from ..people import seats_of
from ..pokes import Pokes
from ..screen import Screen
from ..table.furniture import caption


class Wayside(Screen):
    """A screen of the playing group's journey. Bedtime and an adult's lock end it."""

    name = "journey"

    def __init__(self, context: Context, under: Screen | None = None) -> None:
        super().__init__(context, under)
        self._group = context.family.playing
        self.agenda = Agenda(context.host)
        self.pokes = Pokes(context, self.call)

    def allowed(self) -> bool:
        context = self.context
        here = context.has_journey and context.family.playing == self._group
        return here and context.store.may_play(self.next_stop.game)

    def turn(self) -> object:
        """Taps that run on from the screen before do nothing here."""
        return self

    def wake(self) -> Screen | None:
        self.agenda.ring()
        return None

    def prompt(self) -> Said:
        """The one thing to do now."""
        return ()

    def miss(self) -> None:
        self.narrator.aside(self.prompt())

    def poke(self, key: str, playful: bool) -> None:
        self.pokes.poke(key)

    def call(self, key: str) -> Audible | None:
        """A poked piece's own sound."""
        return Sound.GIGGLE if key.startswith(("walker", "mascot")) else None

    @property
    def next_stop(self) -> Stop:
        return self.context.journey.next(self.context.progress)

    @property
    def seating(self) -> Seating:
        return last_seating(self.context.family.group, self.context.games[self.next_stop.game])

    @property
    def walkers(self) -> tuple[Seat, ...]:
        return seats_of(self.seating, self.context.family)

    def mascots(self) -> list[Node]:
        return [scene.cover.waving for scene in self.context.scenes.values()]

    def reading(self, rect: Rect) -> Rect:
        """Where a rect lies in the family's direction of writing."""
        return self.context.in_reading_order([rect])[0]

    def corner(self, far: bool = False) -> str:
        """The style of a button at the top: where a line of writing starts, or where it ends."""
        screen = self.context.screen
        unit = unit_of(screen)
        rect = Rect(0.06 * unit, 0.06 * unit, unit, unit)
        return position(self.reading(rect.mirrored(screen) if far else rect))

    def page(self, key: str, title: str, *controls: Node | None) -> Iterator[Node]:
        screen = self.context.screen
        unit = unit_of(screen)
        if self.narrator.shows_captions:
            line = Rect(0.1 * unit, screen.h - 0.42 * unit, screen.w - 0.2 * unit, 0.4 * unit)
            yield caption(self.narrator.caption, line, False)
        yield h("main", h("h1", _(title), class_="unseen"), *controls, key=key, class_="wayside")
