"""The feast after the last stop: a party for everybody whom the walkers have met."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from math import ceil
from random import Random

from ...core.journey import Parcel
from ...core.seats import CHILD, friends
from ...core.words import Said, _, spoken
from ...ui.cache import cached
from ...ui.control import Control
from ...ui.faces import Mood
from ...ui.frame import unit_of
from ...ui.geometry import Rect
from ...ui.kit import Poke, icon, piece, position, sheet
from ...ui.seats import Seat, figure
from ...ui.sound import Audible, Sound
from ...ui.tree import Node, h
from ..context import Context
from ..ending.party import decorations
from ..ending.screen import AGAIN, ON_WE_GO
from ..home.guests import animals_of
from ..people import seat_of
from ..screen import Screen
from . import lands
from .wayside import Wayside

FEAST = Parcel("feast")  # kept among those unwrapped, once the party has been seen
HOORAY = spoken("We made it! Everybody is here!")
PARTY_MS = 5000  # before there is a way on
FEWEST_ANIMALS = 9  # if fewer live in the garden, others come from the meadow
MOST_CHILDREN = 8


def is_due(context: Context) -> bool:
    """Bedtime may come between the last game and its feast, which then waits for them."""
    progress = context.progress
    return progress.has_finished(context.journey.stops[-1]) and FEAST.name not in progress.unwrapped


class Feast(Wayside):
    """The party. On a later visit, the last stop can be played `again` from here."""

    def __init__(
        self, context: Context, path: Screen, again: Callable[[], Screen] | None = None
    ) -> None:
        super().__init__(context, path)
        self._again, self._live = again, again is not None

    def prompt(self) -> Said:
        return (HOORAY,)

    def open(self) -> None:
        self.narrator.say(self.prompt(), Sound.WIN)
        self.agenda.later(PARTY_MS, self._seen)

    def _seen(self) -> None:
        self._live = True
        self.context.change_group(lambda group: group.with_unwrapped(FEAST))

    def call(self, key: str) -> Audible | None:
        animal = animals_of(self.context).get(key.removeprefix("animal "))
        return animal.call if animal else Sound.MUNCH if key.startswith("dish") else Sound.GIGGLE

    def draw(self) -> Sequence[Node]:
        context, screen = self.context, self.context.screen
        unit = unit_of(screen)
        _sky, table, lawn = screen.rows(*((20, 30, 50) if screen.tall else (16, 44, 40)))
        if screen.tall:  # the way on has the last corner
            lawn = lawn._replace(h=lawn.h - 1.2 * unit).inset(unit * 0.1, 0)
        else:
            lawn = self.reading(lawn._replace(w=lawn.w - 1.3 * unit).inset(unit * 0.15))
        things = [*self._table(table.inset(unit * 0.3, 0)), *self._dancers(lawn)]
        return [
            lands.scenery(context.journey.stops[-1].land, screen, (table, lawn)),
            *self.pokes.shown_on(things),
            *decorations(screen),
            *self.page("feast", HOORAY, *self._ways_on() if self._live else ()),
        ]

    def _children(self) -> list[Seat]:
        """Those who walk, in their own colours, and then the rest of the group."""
        family, walking = self.context.family, [s for s in self.walkers if not s.computer]
        others = [c.id for c in family.members(family.group) if c.id not in self.seating.people]
        seats = (seat_of(n % 4, CHILD, id, family) for n, id in enumerate(others, len(walking)))
        return [*walking, *seats][:MOST_CHILDREN]

    def _table(self, room: Rect) -> Iterator[Node]:
        """The children stand behind it between their mascots, and it is laid with every food."""
        moods, (first, *second) = cycle((Mood.CHEERING, Mood.BEAMING)), self.mascots()
        diners = [first, *(figure(seat, mood=next(moods)) for seat in self._children()), *second]
        share = room.w / (len(diners) + 0.4)
        side = min(share * 1.45, room.h * 0.76)
        gap, edge = min(share, side * 0.9), room.y + room.h * 0.64
        cloth = Rect(room.x, edge, room.w, min(room.h * 0.36, room.w * 0.16))
        screen = self.context.screen
        for end in 0.05, 0.95:
            rect = Rect.around((room.at(end, 0)[0], edge - side * 0.62), side).within(screen)
            yield piece(f"balloons {end}", rect, icon("balloons"), poke=Poke.PLAYFUL)
        for n, diner in enumerate(diners):
            x = room.centre[0] + gap * (n - (len(diners) - 1) / 2)
            yield _merry(
                f"diner {n}", Rect.around((x, edge - side * 0.36), side).within(screen), diner, n
            )
        yield _cloth(cloth)
        foods = [food for scene in self.context.scenes.values() for food in scene.cover.foods]
        dishes = [*foods[: len(foods) // 2], "feast-cake", *foods[len(foods) // 2 :]]
        for n, dish in enumerate(dishes):
            large = min(room.w / len(dishes), cloth.h * 0.8) * (0.75 if dish in foods else 1.3)
            x, y = cloth.at((n + 0.5) / len(dishes), 0.5)
            rect = Rect(x - large / 2, y - large, large, large)
            yield piece(f"dish {n}", rect, icon(dish), class_="dish", poke=Poke.PLAYFUL)

    def _dancers(self, lawn: Rect) -> Iterator[Node]:
        """The friends, those who were met on the way, and the garden's animals, all mixed up."""
        context, luck = self.context, Random(4)
        kinds = enumerate(friends(context.games[self.next_stop.game]))
        guests = [figure(Seat(n % 4, kind), mood=Mood.DANCING) for n, kind in kinds]
        guests += [icon(stop.guest) for stop in context.journey.stops if stop.guest]
        every, living = animals_of(context), context.family.group.residents
        names = sorted(every, key=lambda name: name not in living)
        names = names[: max(FEWEST_ANIMALS, sum(name in living for name in names))]
        cells = lawn.grid(len(guests) + len(names))
        sway = cells[0].side * 0.1
        cells = [cell.moved(luck.uniform(-sway, sway), luck.uniform(-sway, sway)) for cell in cells]
        luck.shuffle(cells)
        for n, guest in enumerate(guests):
            yield _merry(f"guest {n}", cells.pop().square(1.2).within(context.screen), guest, n)
        for name, cell in zip(names, cells, strict=True):
            animal, key, rect = every[name], f"animal {name}", cell.within(context.screen)
            yield piece(key, rect, *animal.awake, class_=animal.dancing, poke=Poke.PLAYFUL)

    def _ways_on(self) -> Iterator[Node]:
        screen = self.context.screen
        unit = unit_of(screen)
        rect = Rect(screen.w - 1.5 * unit, screen.h - 1.5 * unit, 1.45 * unit, 1.45 * unit)
        on = Control("on", self.back, "i-play", (ON_WE_GO,), forward=True)
        yield on.round("big go", style=position(self.reading(rect)))
        if self._again:
            again = Control("again", self._again, "i-again", (AGAIN,), _("Play again"))
            yield again.round(style=self.corner(far=True))


def _merry(key: str, rect: Rect, picture: Node, number: int) -> Node:
    return piece(key, rect, picture, class_="diner", poke=Poke.PLAYFUL, style=f"--nth:{number}")


@cached
def _cloth(rect: Rect) -> Node:
    x, y, wide, high = rect
    scallops = ceil(wide / high * 2.5)
    step = wide / scallops
    hem = f"a{step / 2:.1f} {high * 0.16:.1f} 0 0 1 {-step:.1f} 0" * scallops
    legs = (
        h("rect", x=x + wide * at, y=y, width=high * 0.16, height=high, rx=4, class_="leg")
        for at in (0.06, 0.49, 0.92)
    )
    shapes = (
        *legs,
        h(
            "path",
            d=f"M{x:.0f} {y + high * 0.4:.0f}h{wide:.0f}v{high * 0.3:.0f}{hem}z",
            class_="hem",
        ),
        h("rect", x=x - 2, y=y, width=wide + 4, height=high * 0.58, rx=high * 0.12, class_="top"),
    )
    return sheet("table", rect, *shapes, class_="long-table")
