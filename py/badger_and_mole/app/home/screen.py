"""The home screen: one hillside, with the doors to the games and the garden before them."""

from collections.abc import Sequence

from ...core.words import spoken
from ...family.bedtime import MINUTE_MS
from ...ui.control import Control
from ...ui.geometry import Point
from ...ui.tree import Node
from ..agenda import Agenda
from ..context import Context
from ..narrator import LAST_GAME
from ..screen import Screen
from . import guests
from .backdrop import backdrop
from .garden import GARDEN, Garden
from .menu import GOOD_NIGHT, menu
from .where import Where

PICK = spoken("Pick a game!")
NEW_TOY = spoken("A toy for our garden!")
WELCOME_MS = 2800  # one guest settles in before the next three come
NEW_TOY_MS = 8000  # it arrives, and an animal has a go


class Home(Screen):
    """Offers the games; at bedtime only the last one, and then none."""

    name = "home"
    has_back = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._group = context.family.playing
        self._has_album = context.store.has_album  # asking is slow when it is thick
        self._agenda = Agenda(context.host)
        self._garden = Garden(context, self._agenda)
        self._playing = False  # in the garden, so that nobody need be told to pick a game
        self._welcoming = False
        self._scanning_garden = False  # the switch goes round the animals, and not the doors

    def allowed(self) -> bool:
        return self.context.family.playing == self._group

    def open(self) -> None:
        group = self.context.family.group
        if group.invitations and not guests.still_to_come(group, self._garden.animals):
            self.context.change_group(lambda group: group._replace(invitations=0))
            self._garden.dance()
        if animals := [name for name in group.newcomers if name not in self._garden.toys]:
            self.context.change_group(lambda group: group.with_settled(animals))
            for animal in animals:
                self._garden.welcome(animal, guests.places(1, self.context.screen)[0])
        self._prompt()
        self._watch_for_morning()

    def wake(self) -> None:
        self._agenda.ring()

    def draw(self) -> Sequence[Node]:
        context, bedtime = self.context, self.context.family.bedtime
        hour = "night" if bedtime.asleep else "evening" if bedtime.last_game else ""
        doors = tuple(scene.cover.picture for scene in context.scenes.values())
        hillside = backdrop(doors, context.has_journey, context.screen, hour, self._garden.perches)
        ways_out = menu(self, self._has_album)
        offered, gate = self._offered(), self._garden_gate()
        garden = self._garden.draw(self._touch, gate, scanned=bool(gate) and self._scanning_garden)
        if offered:
            waiting = guests.draw(offered, self._garden.animals, context.screen, self._invite)
            ways_out = ways_out.with_attribute("data-hushed", "")
            return [hillside, ways_out, garden.with_attribute("inert", ""), waiting]
        if gate and self._scanning_garden:
            ways_out = ways_out.with_attribute("data-scan", "never")
        return [hillside, ways_out, garden]

    def miss(self) -> None:
        garden = self._garden
        if self.finger and garden.in_hand:
            garden.send(garden.in_hand, self.finger)
        else:
            self._prompt()

    def poke(self, key: str, playful: bool) -> None:
        self._garden.poke(key)
        if self.finger and self._garden.in_hand:
            self._garden.send(self._garden.in_hand, self.finger)

    def drop(self, key: str, spot: Point) -> None:
        self._playing = True
        self._garden.drop(key, spot)

    def _touch(self, thing: str) -> Screen | None:
        self._playing = True
        self._garden.touch(thing)
        aids = self.aids()  # with a switch on, a touch on bare ground is that switch
        can_point = self.finger and not (aids.self_voicing or aids.scan_ms)
        return Where(self, self._garden, thing) if self._garden.in_hand and not can_point else None

    def _prompt(self) -> None:
        group, bedtime = self.context.family.group, self.context.family.bedtime
        if self._offered():
            self.narrator.say((guests.WHO,))
        elif self._welcoming:
            return
        elif toys := [name for name in self._garden.toys if name in group.newcomers]:
            self._deliver(toys[0])
        elif bedtime.asleep:
            self.narrator.say((GOOD_NIGHT,))
        elif self._playing:
            return
        elif bedtime.last_game:
            self.narrator.say((LAST_GAME,) if self.context.store.last_game() else (LAST_GAME, PICK))
        else:
            self.narrator.say((PICK,))

    def _watch_for_morning(self) -> None:
        """Each ring of the alarm redraws the screen."""
        if self.context.family.bedtime.day:
            self._agenda.later(MINUTE_MS, self._watch_for_morning, name="morning")
        self._agenda.wind()

    def _offered(self) -> list[str]:
        group = self.context.family.group
        return [] if self._welcoming else guests.offered(group, self._garden.animals)

    def _invite(self, guest: str) -> None:
        offered = self._offered()
        waited = guests.places(len(offered), self.context.screen)[offered.index(guest)]
        self.context.change_group(lambda group: group.with_guest(guest))
        self.narrator.say(guests.called(guest, self._garden.animals))
        self._garden.welcome(guest, waited)
        self._welcoming = True
        self._agenda.later(WELCOME_MS, self._welcomed)

    def _deliver(self, toy: str) -> None:
        self.context.change_group(lambda group: group.with_settled([toy]))
        self.narrator.say((NEW_TOY, self._garden.toys[toy].called))
        self._garden.deliver(toy)
        self._welcoming = True
        self._agenda.later(NEW_TOY_MS, self._welcomed)

    def _welcomed(self) -> None:
        self._welcoming = False
        self._prompt()

    def _garden_gate(self) -> Node | None:
        """To a switch the whole garden is one stop, so that the doors soon come round again."""

        def go_through() -> None:
            self._scanning_garden = not self._scanning_garden
            self._garden.put_down()

        if not (self.aids().scan_ms and self._garden.rects) or self.context.family.bedtime.asleep:
            return None
        said = PICK if self._scanning_garden else GARDEN
        control = Control("garden", go_through, said=(said,), scan="last")
        return control.button(class_="lawn leaving" if self._scanning_garden else "lawn")
