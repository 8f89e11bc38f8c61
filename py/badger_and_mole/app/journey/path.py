"""The path: one land at a time, with the walkers at the stop that comes next."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise

from ...core.journey import SURPRISE, Stop
from ...core.words import Said, _, spoken
from ...ui.control import Control
from ...ui.faces import Mood
from ...ui.frame import unit_of
from ...ui.geometry import Rect
from ...ui.kit import Poke, icon, piece, position
from ...ui.seats import face
from ...ui.sound import Sound
from ...ui.tree import Node, h
from ..context import Context
from ..home.guests import peeping
from ..home.menu import JOURNEY
from ..screen import Screen
from ..setup.screen import WHO
from . import lands, pieces
from .arrival import arrive
from .bench import Bench, is_ready
from .feast import Feast, is_due
from .layout import Trail, trail
from .pieces import Sight
from .wayside import Wayside

THIS_WAY = spoken("This way!")
NOT_YET = spoken("Not yet. We will get there!")
FURTHER = spoken("Look ahead")
LOOK_MS, BLOOM_MS = 500, 1500  # as in journey.css, like the next
STEP_MS = 300
STRIDE = 2  # points of the track


def set_out(context: Context, played: str, won: bool) -> Screen:
    """To the path, by way of the bench if nobody is coming yet, and of a feast that is due."""
    path = Path(context, played, won)
    if is_due(context):
        return Feast(context, path)
    return path if is_ready(path.seating) else Bench(path)


class Path(Wayside):
    """Offers the stops that have been reached. After a game, the walkers first go on from it."""

    def __init__(self, context: Context, played: str, won: bool) -> None:
        super().__init__(context)
        stops = [stop for land in self._lands() for stop in land]
        # Until they have walked on from it.
        self._played = next((stop for stop in stops if stop.is_among((played,))), None)
        self._land = self._find(self._played or self.next_stop)[0]
        self._won, self._bloomed, self._walking = won, False, False
        self._afoot: tuple[int, int] | None = None  # a land, and a point on its track
        if self._played and (self._played, self.next_stop) in pairwise(stops):
            self._afoot = self._waiting(self._played)

    def is_busy(self) -> bool:
        return self._played is not None

    def prompt(self) -> Said:
        return () if self.is_busy() else (THIS_WAY,)

    def open(self) -> None:
        if self._played:
            self.agenda.later(LOOK_MS, self._bloom, "walk")
        else:
            self.narrator.say(self.prompt())

    def poke(self, key: str, playful: bool) -> None:
        self.pokes.poke(key)
        if not (playful or self.is_busy()):
            self.narrator.say((NOT_YET,))

    def resized(self) -> None:
        """The track winds another way now, so a walk is cut short."""
        if self._played:
            self.agenda.drop("walk")
            self._arrived()

    # Walking on

    def _bloom(self) -> None:
        self._bloomed = True
        if self._won:
            self.narrator.sound(Sound.GROW)
            self.agenda.later(BLOOM_MS, self._step, "walk")
        else:
            self._step()

    def _step(self) -> None:
        """Off the edge of one land, and in at the edge of the next."""
        goal = self._waiting(self.next_stop)
        if self._afoot is None or self._afoot >= goal or self.context.calm:
            self._arrived()
            return
        (land, point), self._walking = self._afoot, True
        end = len(self._trail(land).points) - 1
        if point == end:
            self._land, self._afoot = land + 1, (land + 1, 0)
        else:
            self._afoot = min((land, min(point + STRIDE, end)), goal)
            self.narrator.sound(Sound.HOP)
        self.agenda.later(STEP_MS, self._step, "walk")

    def _arrived(self) -> None:
        self._played, self._afoot, self._walking = None, None, False
        self._land = self._find(self.next_stop)[0]
        self.narrator.say(self.prompt(), Sound.TURN)

    # Drawing

    def draw(self) -> Sequence[Node]:
        stops, track = self._lands()[self._land], self._trail(self._land)
        places = [self._stop(stop, track, number) for number, stop in enumerate(stops)]
        things = [place for place in places if not place.control]
        things += *self._parcels(stops, track), *self._walkers(track)
        home = h(
            "span",
            self.way_home().round(),
            *peeping(self.context.family.group, self.context),
            key="home",
            class_="called",
            style=self.corner(),
        )
        buttons = [place for place in places if place.control]
        more = () if self.is_busy() else (*self._other_lands(), self._bench())
        return [
            *lands.along(stops[0].land, self.context.screen, track),
            *self.pokes.shown_on(things),
            *self.page("path", JOURNEY, *buttons, *more, home),
        ]

    def _sight(self, stop: Stop) -> Sight:
        journey, progress = self.context.journey, self.context.progress
        if self._won and self._played and stop.name == self._played.name:
            return Sight.BLOOMING if self._bloomed else Sight.OPEN
        if stop.name == self.next_stop.name:
            return Sight.OPEN if self.is_busy() else Sight.NEXT
        if stop.name == SURPRISE:
            return Sight.OPEN
        if progress.has_finished(stop):
            return Sight.WON if progress.has_won(stop) else Sight.PASSED
        return Sight.OPEN if stop in journey.reached(progress) else Sight.FAR

    def _stop(self, stop: Stop, track: Trail, number: int) -> Node:
        """With its stone, which lies on the track below its picture."""
        sight, key = self._sight(stop), f"stop {stop.name}"
        picture = track.picture(number, large=sight is Sight.NEXT)
        stone = track.size * (0.3 if sight is Sight.NEXT else 0.18)
        rect = picture._replace(h=track.stone(number)[1] + stone / 2 - picture.y)
        content, class_ = pieces.landmark(stop, sight), f"landmark {sight}"
        style = f"--stone:{stone:.0f}px"
        if sight is Sight.FAR or self.is_busy():
            return piece(key, rect, *content, class_=class_, poke=Poke.PLAIN, style=style)
        near = sight is Sight.NEXT
        visit = partial(self._visit, stop)
        control = Control(key, visit, said=(stop.line,), forward=near, scan="" if near else "late")
        return control.button(*content, class_=class_, style=f"{position(rect)};{style}")

    def _parcels(self, stops: Sequence[Stop], track: Trail) -> Iterator[Node]:
        for number, stop in enumerate(stops):
            if self.context.progress.wrapped_at(stop):
                sight, heading = self._sight(stop), track.heading(track.stones[number] - 1)
                picture = track.picture(number, large=sight is Sight.NEXT)
                yield pieces.parcel(stop, picture, heading, near=sight is not Sight.FAR)

    def _walkers(self, track: Trail) -> Iterator[Node]:
        land, point = self._afoot or self._waiting(self.next_stop)
        if land != self._land:
            return
        cheering = self.is_busy() and self._won and self._bloomed and not self._walking
        mood = Mood.CHEERING if cheering else Mood.CALM
        class_ = "walking" if self._walking and point else ""  # they do not glide into a land
        at, heading = track.points[point], track.heading(point)
        yield from pieces.walkers(
            self.mascots(), self.walkers, at, track.size, heading, mood, class_
        )

    def _other_lands(self) -> Iterator[Node]:
        """The way back to the walkers is the way forward."""
        screen, every = self.context.screen, self._lands()
        unit, theirs = unit_of(screen), self._find(self.next_stop)[0]
        for way, key, arrow, said in (
            (-1, "land before", "i-back", spoken("Back")),
            (1, "land after", "i-next", FURTHER),
        ):
            if 0 <= (land := self._land + way) < len(every):
                theirs_too = way * (theirs - self._land) > 0
                look = partial(self._look, theirs if theirs_too and way < 0 else land)
                control = Control(key, look, said=(said,), forward=theirs_too, scan="late")
                rect = Rect.around((screen.w / 2 + way * 0.7 * unit, 0.56 * unit), unit)
                leftwards = (way < 0) != self.context.rtl
                tree = lands.land_of(every[land][0].land)[1].trees[0]
                yield control.button(
                    icon(tree),
                    icon(arrow, "arrow"),
                    class_="round to-land" + " leftwards" * leftwards + " go" * theirs_too,
                    style=position(self.reading(rect)),
                )

    def _bench(self) -> Node:
        names = self.context.languages.listed(seat.name for seat in self.walkers)
        control = Control(
            "bench", partial(Bench, self), "bench", (WHO,), f"{_(WHO)} {names}", scan="last"
        )
        faces = h("span", *map(face, self.walkers))
        return control.button(faces, class_="round to-bench", style=self.corner(far=True))

    # Taps

    def _look(self, land: int) -> None:
        self._land = land
        self.narrator.sound(Sound.FLIP)

    def _visit(self, stop: Stop) -> Screen:
        if not is_ready(self.seating):
            return Bench(self)
        last = self.context.journey.stops[-1]
        if stop == last and self.context.progress.has_finished(stop):
            return Feast(self.context, self, again=partial(arrive, self, stop))
        return arrive(self, stop)

    # Where things are

    def _lands(self) -> list[list[Stop]]:
        """The surprise lies beyond the last stop, once it is on offer."""
        journey, progress = self.context.journey, self.context.progress
        surprise = [journey.surprise(progress)] if journey.offers_surprise(progress) else []
        stops = [*journey.stops, *surprise]
        return [list(land) for _name, land in groupby(stops, lambda stop: stop.land)]

    def _find(self, wanted: Stop) -> tuple[int, int]:
        """Its land, and its place there."""
        return next(
            (land, number)
            for land, stops in enumerate(self._lands())
            for number, stop in enumerate(stops)
            if stop.name == wanted.name
        )

    def _trail(self, land: int) -> Trail:
        every = self._lands()
        return trail(
            self.context.screen, len(every[land]), self.context.rtl, land == len(every) - 1
        )

    def _waiting(self, stop: Stop) -> tuple[int, int]:
        land, number = self._find(stop)
        return land, self._trail(land).waiting(number)
