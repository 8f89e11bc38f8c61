"""Playing in the garden: carrying its animals and toys about, and what they do in return.

A tap takes an animal, a toy or a food in hand, and the next says where it goes. A drag does both.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import dist, inf

from ...core.words import _, spoken
from ...ui.control import Control
from ...ui.garden import Perch, Resident
from ...ui.geometry import Point, Rect
from ...ui.kit import icon, position
from ...ui.sound import Audible, Sound
from ...ui.tree import Node, h
from ..agenda import Agenda
from ..context import Context
from ..pokes import Pokes
from . import layout, residents, toys
from .acts import Acts, Doing
from .guests import BABY, animals_of
from .layout import STANDS, Terrain
from .playing import Playing
from .residents import Look, key_of
from .toys import TOYS, Toy

GARDEN = spoken("Our garden")
HUNGRY = spoken("Who would like some?")
HOLD_MS = 8000  # then it is put down, so that a stray tap moves nobody
WALK_MS, LAND_MS, MEAL_MS, ROMP_MS, DANCE_MS = 1100, 500, 2200, 2600, 7200  # as in the styles
BITE_MS, TASTE_MS = 450, 1300
NEAR = 1.5  # friends play when they are within so many of their own widths
ONTO = 0.8  # a thing is dropped onto another that is within so many of its widths
SPLASHES = {Terrain.LAND: Sound.NONE, Terrain.POND: Sound.POND, Terrain.SKY: Sound.SUN}

Touch = Callable[[str], object]


class Garden:
    """One visit to the playing group's garden. Only where things stand is ever stored."""

    def __init__(self, context: Context, agenda: Agenda) -> None:
        self._context, self._agenda, self._sound = context, agenda, context.narrator.sound
        covers = [scene.cover for scene in context.scenes.values()]
        self.animals = animals_of(context)
        self._foods = {name: called for cover in covers for name, called in cover.foods.items()}
        self._pokes = Pokes(context, self._call)
        self._acts = Acts(agenda, lambda: self.rects)
        self._playing = Playing(context, self._acts)
        self._has_fed = False
        self.in_hand = ""  # an animal, a toy or a food

    @property
    def living(self) -> dict[str, Resident]:
        """An animal that no game knows, as from a newer version, is kept but not shown."""
        names = self._context.family.group.residents
        return {name: self.animals[name] for name in names if name in self.animals}

    @property
    def toys(self) -> dict[str, Toy]:
        parcels = self._context.journey.toys(self._context.progress)
        return {parcel.name: TOYS[parcel.name] for parcel in parcels if parcel.name in TOYS}

    @property
    def rects(self) -> dict[str, Rect]:
        """What a child has placed has first pick of the room, and then the toys."""
        perches, spots = self._perches(), self._context.family.group.spots
        names = (name for name in dict.fromkeys((*spots, *perches)) if name in perches)
        wishes = tuple((name, perches[name], spots.get(name)) for name in names)
        return layout.arrange(wishes, self._context.screen, len(self._context.scenes))

    @property
    def perches(self) -> tuple[Rect, ...]:
        screen = self._context.screen
        return tuple(layout.wanted(perch, None, screen) for perch in self._perches().values())

    def _perches(self) -> dict[str, Perch]:
        things: dict[str, Toy | Resident] = {**self.toys, **self.living}
        return {name: thing.perch for name, thing in things.items()}

    def _nearest(self, point: Point, among: Iterable[str], within: float = inf) -> str:
        """Measured in each one's own widths."""
        rects = self.rects
        away = {name: dist(point, rects[name].centre) / rects[name].side for name in among}
        return min((name for name in away if away[name] < within), key=away.__getitem__, default="")

    def friend_of(self, animal: str) -> str:
        """If it has one who lives here."""
        living = self.living
        friendship = living[animal].friendship if animal in living else None
        return friendship.friend if friendship and friendship.friend in living else ""

    # What children do

    def touch(self, thing: str) -> None:
        held, living = self.in_hand, self.living
        if held in self._foods and thing in living:
            self._feed(thing, held, self._plates().get(held))
        elif thing == self.friend_of(held):
            self.visit(held)
        elif held in living and thing in TOYS:
            self.play(held, thing)
        elif held in TOYS and thing in living:
            self.play(thing, held)
        elif player := self._acts.player_of(thing):  # it is tickled, and plays on
            self._sound(living[player].call)
            self._pokes.shake(toys.key_of(thing))
        else:
            self._answer(thing)
            self.hold(thing)
            self._agenda.later(HOLD_MS, self.put_down, name="holding")

    def hold(self, thing: str) -> None:
        """For as long as it takes."""
        self.in_hand = thing
        self._agenda.drop("holding")

    def put_down(self) -> None:
        self.hold("")

    def send(self, thing: str, to: Point) -> None:
        """It goes there. It is stored at once, so closing the app on the way loses nothing."""
        self.put_down()
        if was := self.rects.get(thing):
            self._place(thing, to)
            self._walk(thing, Doing.WALKING, was)

    def visit(self, animal: str) -> None:
        """It goes to its friend, on the side that it comes from."""
        if friend := self.friend_of(animal):
            own, theirs = self.rects[animal], self.rects[friend]
            gap = 0.45 * (own.side + theirs.side)
            x, y = theirs.at(0.5, STANDS)
            self.send(animal, (x - gap if own.x < theirs.x else x + gap, y))

    def play(self, animal: str, toy: str) -> None:
        self.put_down()
        self._go(animal, toy)

    def drop(self, thing: str, middle: Point) -> None:
        self.put_down()
        rects = self.rects
        under = self._nearest(middle, (name for name in rects if name != thing), ONTO)
        if thing in self.living and under in TOYS:
            self._go(thing, under, Rect.around(middle, rects[thing].side))
        elif rect := rects.get(thing):
            self._place(thing, (middle[0], middle[1] + (STANDS - 0.5) * rect.h))
            self._arrive(thing)
            if thing in TOYS and under in self.living:
                self._go(under, thing, rects[under])
        elif thing in self._plates() and (eater := self._nearest(middle, self.living, 1)):
            self._feed(eater, thing, None)

    def poke(self, key: str) -> None:
        self._pokes.poke(key)

    def welcome(self, guest: str, waited: Rect) -> None:
        """A guest goes from where it waited to its perch, or a baby to its parent."""
        animal = guest.removeprefix(BABY)
        self._sound(Sound.INVITE)
        if guest == animal:
            self._walk(animal, Doing.MOVING_IN, waited)
        elif animal in self.living:
            self._acts.begin(animal, ROMP_MS, Doing.GREETING_BABY, waited)
            self._agenda.later(WALK_MS, partial(self._sound, self.animals[animal].call))

    def deliver(self, toy: str) -> None:
        """Whoever is nearest shows what a new toy is for, unless it is bedtime."""

        def try_out() -> None:
            free = (name for name in self.living if not self._acts[name].toy)
            if animal := self._nearest(self.rects[toy].centre, free):
                self._go(animal, toy)
            else:
                self._playing.show_off(toy)

        self._playing.deliver(toy, None if self._context.family.bedtime.asleep else try_out)

    def dance(self) -> None:
        self._sound(Sound.WIN)
        for animal in self.living:
            self._acts.begin(animal, DANCE_MS, Doing.DANCING)

    # What animals and toys do

    def _place(self, thing: str, point: Point) -> None:
        """Whoever stands there steps aside, unless it is its friend."""
        screen, doors, before = self._context.screen, len(self._context.scenes), self.rects
        friends = [rect for name, rect in before.items() if name == self.friend_of(thing)]
        wanted = layout.standing(point, self._perches()[thing].size, screen)
        moved = {thing: layout.in_reach(wanted, screen, doors, friends)}
        for name, rect in before.items():
            if name != thing and layout.heart(rect).overlaps(layout.heart(moved[thing])):
                others = [other for key, other in (before | moved).items() if key != name]
                moved[name] = layout.in_reach(rect, screen, doors, others)
        spots = {name: layout.spot_of(rect, screen) for name, rect in moved.items()}
        self._context.change_group(lambda group: group.with_spots(spots))
        for name in moved.keys() - {thing}:
            self._acts.begin(name, WALK_MS, Doing.WALKING, before[name])

    def _walk(self, thing: str, doing: Doing, start: Rect) -> None:
        self._sound(Sound.HOP if doing is Doing.WALKING else Sound.NONE)
        self._acts.begin(thing, WALK_MS, doing, start, then=partial(self._arrive, thing))

    def _arrive(self, thing: str) -> None:
        rects, friend = self.rects, self.friend_of(thing)
        if not (rect := rects.get(thing)):
            return
        self._sound(SPLASHES[layout.terrain(rect, self._context.screen)])
        friendship, theirs = friend and self.animals[thing].friendship, rects.get(friend)
        reach = NEAR * (rect.side + theirs.side) / 2 if theirs else 0
        if friendship and theirs and dist(rect.centre, theirs.centre) <= reach:
            self._acts.begin(thing, ROMP_MS, friendship.romp, theirs)
            self._acts.begin(friend, ROMP_MS, friendship.romp, rect)
            self._sound(self.animals[thing].call)
            self._agenda.later(ROMP_MS / 3, partial(self._sound, self.animals[friend].call))
            self._agenda.later(ROMP_MS * 0.7, partial(self._sound, Sound.GIGGLE))
        else:
            self._acts.begin(thing, LAND_MS, Doing.LANDING)
            self._answer(thing)

    def _answer(self, thing: str) -> None:
        if thing in TOYS:
            self._playing.show_off(thing)
        else:
            self._pokes.poke(key_of(thing))

    def _go(self, animal: str, toy: str, start: Rect | None = None) -> None:
        self._playing.have_a_go(animal, toy, start, self.living, self.rects)

    def _feed(self, animal: str, food: str, plate: Rect | None) -> None:
        self.put_down()
        self._has_fed = True
        resident, later = self.animals[animal], self._agenda.later
        if food in resident.refuses:
            doing = Doing.REFUSING
            later(BITE_MS, partial(self._sound, Sound.GARBAGE))
        else:
            doing = Doing.RELISHING if food == resident.loves else Doing.EATING
            later(BITE_MS, partial(self._sound, Sound.MUNCH))
        if doing is Doing.RELISHING:
            later(TASTE_MS, partial(self._pokes.poke, key_of(animal)))
        self._acts.begin(animal, MEAL_MS, doing, plate, food)

    def _call(self, key: str) -> Audible | None:
        resident = {key_of(name): each for name, each in self.animals.items()}.get(key)
        return resident and (Sound.NAP if self._context.family.bedtime.asleep else resident.call)

    # Drawing

    def draw(self, touch: Touch, *more: Node | None, scanned: bool) -> Node:
        """`touch` is what a tap on an animal or a toy does. A switch stops there if `scanned`."""
        looks = self._looks()
        things = [*self._toys(looks, touch, scanned), *self._animals(looks, touch, scanned)]
        shown = self._pokes.shown_on([*things, *self._larder(scanned), *filter(None, more)])
        return h("section", *shown, key="garden", class_="garden", aria_label=_(GARDEN))

    def _looks(self) -> dict[str, Look]:
        rects, held, wanted = self.rects, self.in_hand, self.friend_of(self.in_hand)
        here, looks = self._context.family.group.residents, {}
        for name, resident in self.living.items():
            act, baby = self._acts[name], BABY + name in here
            looks[name] = Look(resident, rects[name], act, baby, name == held, name == wanted)
        return looks

    def _toys(self, looks: dict[str, Look], touch: Touch, scanned: bool) -> Iterator[Node]:
        rects, screen = self.rects, self._context.screen
        for name, toy in self.toys.items():
            if name in self._context.family.group.newcomers:
                continue
            act, player = self._acts[name], looks.get(self._acts.player_of(name))
            if self._context.family.bedtime.asleep and not act.busy:
                yield toys.at_rest(name, rects[name], screen)
            else:
                held = name == self.in_hand
                content, attributes = toys.awake(name, rects[name], act, player, held, screen)
                control = _control(toys.key_of(name), partial(touch, name), toy.called, scanned)
                yield control.button(content, data_loose=name, **attributes)

    def _animals(self, looks: dict[str, Look], touch: Touch, scanned: bool) -> Iterator[Node]:
        screen = self._context.screen
        for name, look in looks.items():
            if self._context.family.bedtime.asleep and not look.act.busy:
                yield residents.asleep(key_of(name), look, screen)
            else:
                content, attributes = residents.awake(look, screen)
                control = _control(
                    key_of(name), partial(touch, name), look.resident.called, scanned
                )
                yield control.button(content, data_loose=name, **attributes)

    def _larder(self, scanned: bool) -> Iterator[Node]:
        if not (plates := self._plates()) or self._context.family.bedtime.asleep:
            return
        yield residents.cloth(layout.cloth(len(plates), self._context.screen))
        for food, rect in plates.items():
            held, pick = food == self.in_hand, partial(self._pick, food)
            yield _control(f"food-{food}", pick, self._foods[food], scanned).button(
                icon(food),
                class_="piece food in-hand" if held else "piece food",
                style=position(rect),
                data_loose=food,
                aria_pressed=str(held).lower(),
            )

    def _pick(self, food: str) -> None:
        self._sound(Sound.PEEK)
        self.hold("" if food == self.in_hand else food)
        if self.in_hand and self.living and not self._has_fed:
            self._context.narrator.say((HUNGRY,))

    def _plates(self) -> dict[str, Rect]:
        found = [food for food in self._context.family.group.foods if food in self._foods]
        count = min(len(found), layout.MOST_FOODS)
        return dict(zip(found, layout.cloth(count, self._context.screen).grid(count), strict=False))


def _control(key: str, run: Callable[[], object], called: str, scanned: bool) -> Control:
    """It answers every tap, however quick."""
    return Control(key, run, said=(called,), scan="" if scanned else "never", echo_ms=0)
