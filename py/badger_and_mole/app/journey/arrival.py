"""Arriving at a stop: its parcel is unwrapped, its reason is shown, and its game begins."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from ...core.journey import Parcel, Stop
from ...core.words import Said, _, spoken
from ...ui.cache import cached
from ...ui.control import Control
from ...ui.faces import Gaze, Mood
from ...ui.frame import plain_frame
from ...ui.geometry import Point, Rect
from ...ui.kit import Poke, icon, image, piece, position, sheet, svg
from ...ui.scene import Target
from ...ui.seats import Seat, figure
from ...ui.sound import Sound
from ...ui.tree import Node, h
from .. import routes
from ..people import seats_of
from ..screen import Screen
from ..setup.boards import PLAY
from ..table import pointers
from ..table.pause import GO_ON
from . import lands
from .wayside import Wayside

PULL = spoken("A parcel! Pull the ribbons.")
AN_IDEA = spoken("Something new for our game!")
A_TOY = spoken("A toy for our garden!")
BURST_MS, ADMIRE_MS = 700, 3600  # as in journey.css
SCRAPS = 16


def arrive(path: Wayside, stop: Stop) -> Screen:
    parcel = path.context.progress.wrapped_at(stop)
    return Unwrapping(path, stop, parcel) if parcel else Arrival(path, stop)


class Close(NamedTuple):
    """Where things stand at a stop."""

    picture: Rect
    mascot: Rect
    children: Rect
    play: Rect


@cached
def close_up(screen: Rect) -> Close:
    """The picture is between its mascot and the children, or on an upright screen behind them."""
    if screen.tall:
        side = min(screen.w * 0.9, screen.h * 0.5)
        picture = Rect.around(screen.at(0.5, 0.35), side)
        mascot = Rect.around(screen.at(0.18, 0.7), side * 0.4).within(screen)
        children = Rect.around(screen.at(0.68, 0.68), screen.w * 0.62, side * 0.5)
        return Close(picture, mascot, children, Rect.around(screen.at(0.5, 0.87), side * 0.36))
    side = min(screen.w * 0.5, screen.h * 0.68)
    picture = Rect.around(screen.at(0.5, 0.4), side)
    room = min(picture.x + side * 0.1, side * 0.8)
    mascot = Rect.around((screen.w / 2 - side * 0.4 - room / 2, screen.h * 0.7), side * 0.44)
    children = Rect.around((screen.w - mascot.centre[0], screen.h * 0.68), room * 1.15, side * 0.5)
    children = children.within(screen)
    return Close(picture, mascot, children, Rect.around(screen.at(0.5, 0.84), side * 0.32))


def in_a_row(count: int, room: Rect) -> list[Rect]:
    """Figures stand on its bottom edge, shoulder to shoulder."""
    side = min(room.h, room.w / (0.62 * count + 0.38))
    middles = (room.centre[0] + (n - (count - 1) / 2) * 0.62 * side for n in range(count))
    return [Rect(x - side / 2, room.y + room.h - side, side, side) for x in middles]


class AtStop(Wayside):
    """A stop from close by. Back leads to the path."""

    def __init__(self, path: Wayside, stop: Stop) -> None:
        super().__init__(path.context, path)
        self.path, self.stop = path, stop

    @property
    def at(self) -> Close:
        return Close(*map(self.reading, close_up(self.context.screen)))

    def backdrop(self) -> Node:
        return lands.scenery(self.stop.land, self.context.screen, tuple(self.at))

    def leave(self) -> Node:
        return self.way_back().round(style=self.corner())


class Arrival(AtStop):
    """Shows and says why there is a game here. An unfinished one is taken up where it was left."""

    def __init__(self, path: Wayside, stop: Stop) -> None:
        super().__init__(path, stop)
        self._waiting = self.context.store.at_stops().get(stop.name)

    def prompt(self) -> Said:
        return (self.stop.line, GO_ON) if self._waiting else (self.stop.line,)

    def open(self) -> None:
        self.narrator.say(self.prompt(), Sound.LESSON)

    def poke(self, key: str, playful: bool) -> None:
        super().poke(key, playful)
        self.miss()

    def draw(self) -> Sequence[Node]:
        at, stop, waiting = self.at, self.stop, self._waiting
        cover = self.context.scenes[(waiting or stop).game].cover
        seats = seats_of(waiting.seating, self.context.family) if waiting else self.walkers
        gaze = Gaze.at(at.children, at.picture)
        things = [
            piece(
                "reason", at.picture, image(stop.picture), class_="reason glow", poke=Poke.PLAYFUL
            ),
            piece("mascot", at.mascot, cover.waving, class_="mascot", poke=Poke.PLAYFUL),
            *(
                _child(seat, rect, Mood.GLAD, gaze)
                for seat, rect in zip(seats, in_a_row(len(seats), at.children), strict=True)
            ),
        ]
        page = self.page("arrival", stop.line, *self._ways_in(), self.leave())
        return [self.backdrop(), *self.pokes.shown_on(things), *page]

    def _ways_in(self) -> Iterator[Node]:
        play = self.at.play
        if not self._waiting:
            control = Control("play", self._begin, "i-play", (PLAY,), forward=True)
            yield control.round("big go", style=position(play))
            return
        go_on = Control("resume", self._resume, "i-play", (GO_ON,), _("Go on"), True)
        yield go_on.round("big go", style=position(play))
        afresh = Control("afresh", self._begin, "i-plus", (PLAY,), scan="late")
        yield afresh.round(style=position(Rect.around(play.at(1.5, 0.6), play.w * 0.7)))

    def _begin(self) -> Screen:
        return routes.table(self.context, self.context.begin_stop(self.stop, self.seating))

    def _resume(self) -> Screen:
        """Another tab may have finished it."""
        saved = self._waiting and self.context.store.open(self._waiting.id)
        return routes.table(self.context, saved) if saved else self.path


class Unwrapping(AtStop):
    """A parcel, with a ribbon for each child. It stays wrapped until what was in it is seen."""

    def __init__(self, path: Wayside, stop: Stop, parcel: Parcel) -> None:
        super().__init__(path, stop)
        self._parcel = parcel
        self._pullers = [seat for seat in self.walkers if not seat.computer] or self.walkers[:1]
        self._tied = [seat.number for seat in self._pullers]
        self._admired = False

    def is_busy(self) -> bool:
        return not self._tied

    def prompt(self) -> Said:
        return (PULL,) if self._tied else ()

    def open(self) -> None:
        self.narrator.say(self.prompt(), Sound.HINT)

    def wake(self) -> Screen | None:
        super().wake()
        return Arrival(self.path, self.stop) if self._admired else None

    def poke(self, key: str, playful: bool) -> None:
        super().poke(key, playful)
        self.miss()

    def drop(self, key: str, spot: Point) -> None:
        self._pull(int(key))

    def _pull(self, number: int) -> None:
        if number not in self._tied:
            return
        self._tied.remove(number)
        self.pokes.shake("box")
        self.narrator.sound(Sound.PEEK if self._tied else Sound.WIN)
        if not self._tied:
            self.narrator.break_off()
            self.agenda.later(BURST_MS, self._show)

    def _show(self) -> None:
        self.context.change_group(lambda group: group.with_unwrapped(self._parcel))
        self.narrator.say((A_TOY if self._parcel.is_toy else AN_IDEA,))
        self.narrator.announce(self.narrator.caption)
        self.agenda.later(ADMIRE_MS, partial(setattr, self, "_admired", True))

    # Drawing

    def draw(self) -> Sequence[Node]:
        screen, (box, places) = self.context.screen, self._places()
        things = [*self._onlookers(box), *(self._wrapped(box) if self._tied else self._opened(box))]
        ends = []
        for place, (seat, (rect, end)) in enumerate(zip(self._pullers, places, strict=True)):
            tied = seat.number in self._tied
            mood = Mood.GLAD if tied else Mood.BEAMING if self._tied else Mood.CHEERING
            things.append(_child(seat, rect, mood, Gaze.at(rect, box)))
            if tied:
                things.append(_ribbon(seat, box.at(self._band(place), 0.5), end))
                ends.append((seat, end))
        if ends:
            targets = [Target("", end, "", ()) for _seat, end in ends]
            things.append(pointers.hand(targets, plain_frame(screen)))
        buttons = (self._end(seat, end) for seat, end in ends)
        clear = box, *(rect for place in places for rect in place)
        return [
            lands.scenery(self.stop.land, screen, clear),
            *self.pokes.shown_on(things),
            *self.page("parcel", PULL, *buttons, self.leave() if self._tied else None),
        ]

    def _side(self, place: int) -> int:
        """The children stand on either side by turns: -1 is the left."""
        return 1 if (place + self.context.rtl) % 2 else -1

    def _band(self, place: int) -> float:
        """How far across the parcel a child's ribbon goes round it."""
        count = len(self._pullers)
        away = 0 if count == 1 else 0.15 if count == 2 else 0.22 - 0.145 * (place // 2)
        return 0.5 + self._side(place) * away

    def _onlookers(self, box: Rect) -> Iterator[Node]:
        """The mascots peep over the lid, and make way for what comes out."""
        mascots = self.mascots()
        for number, mascot in enumerate(mascots):
            across = (number - (len(mascots) - 1) / 2) * (0.33 if self._tied else 1.05)
            rect = Rect.around(box.at(0.5 + across, 0.23 if self._tied else 0.66), box.w * 0.4)
            rect = rect.within(self.context.screen)
            yield piece(f"mascot {number}", rect, mascot, class_="mascot", poke=Poke.PLAYFUL)

    def _places(self) -> tuple[Rect, list[tuple[Rect, Rect]]]:
        """The parcel; and for each child, her place and her ribbon's."""
        screen, count = self.context.screen, len(self._pullers)
        wide, high = (0.7, 0.38) if screen.tall else (0.42, 0.56)
        side = min(screen.w * wide, screen.h * high)
        box = Rect.around(screen.at(0.5, 0.38 if screen.tall else 0.55), side)
        reach, places = min(screen.w / 2, side * 1.3), []
        for number in range(count):
            way = self._side(number)
            down = 0 if count <= 2 else number // 2 - 0.5
            if screen.tall:
                across = (0.5 - down * 0.5) * reach * way
                child = (screen.w / 2 + across, box.y + side * 1.6)
                end = (child[0], box.y + side * 1.14)
            else:
                child = screen.w / 2 + way * (reach - side * 0.2), box.at(0, 0.62 + down * 0.62)[1]
                end = (child[0] - way * side * 0.38, child[1] + side * 0.06)
            large = 0.6 if count <= 2 else 0.46
            stands = Rect.around(child, side * large).within(screen)
            places.append((stands, Rect.around(end, side * 0.34)))
        return box, places

    def _end(self, seat: Seat, rect: Rect) -> Node:
        """A tap will do as well as a pull."""
        pull, label = partial(self._pull, seat.number), f"{seat.name}: {_(PULL)}"
        control = Control(f"pull {seat.number}", pull, "", (seat.called,), label, forward=True)
        return control.button(
            icon("bow"),
            class_=f"ribbon-end {seat.class_}",
            style=position(rect),
            data_loose=str(seat.number),
        )

    def _wrapped(self, box: Rect) -> Iterator[Node]:
        """Each ribbon goes round it once."""
        bands = (
            h(
                "path",
                d=f"M{128 * self._band(place) - 6:.0f} 45h12v74h-12z",
                class_=f"band {s.class_}",
            )
            for place, s in enumerate(self._pullers)
            if s.number in self._tied
        )
        picture = h("div", image("parcel-box"), image("parcel-lid"), svg(*bands), class_="wrapping")
        yield piece("box", box, picture, class_="box", poke=Poke.PLAIN)

    def _opened(self, box: Rect) -> Iterator[Node]:
        """A toy then flies off towards home."""
        gift = Rect.around(box.at(0.5, 0.1), box.w * 0.9).within(self.context.screen)
        home = (self.context.screen.w * self.context.rtl - gift.centre[0], -gift.centre[1])
        yield piece("glow", gift, class_="glow")
        yield piece("open box", box, image("parcel-box"), class_="box")
        yield piece("lid", box, image("parcel-lid"), class_="lid")
        yield piece(
            "gift",
            gift,
            (icon if self._parcel.is_toy else image)(self._parcel.picture),
            class_="gift toy" if self._parcel.is_toy else "gift",
            style="--x:{:.0f}px;--y:{:.0f}px".format(*home),
        )
        yield from _scraps(box)


def _child(seat: Seat, rect: Rect, mood: Mood, gaze: Gaze) -> Node:
    picture = figure(seat, mood=mood, gaze=gaze)
    return piece(f"walker {seat.number}", rect, picture, class_="walker", poke=Poke.PLAYFUL)


def _ribbon(seat: Seat, knot: Point, end: Rect) -> Node:
    (x, y), (to_x, to_y) = knot, end.centre
    sag = min(y, to_y) + end.h * 0.8
    line = f"M{x:.0f} {y:.0f}Q{(x + to_x) / 2:.0f} {sag:.0f} {to_x:.0f} {to_y:.0f}"
    edge = h("path", d=line, stroke_width=end.w * 0.22, class_="edge")
    silk = h("path", d=line, stroke_width=end.w * 0.16)
    room = Rect.spanning((knot, end.centre)).inset(-0.5)
    return sheet(f"ribbon {seat.number}", room, edge, silk, class_=f"ribbon {seat.class_}")


@cached
def _scraps(box: Rect) -> list[Node]:
    luck = Random(1).random

    def scrap(number: int) -> Node:
        angle, far = tau * (number + luck()) / SCRAPS, box.w * (0.7 + 0.6 * luck())
        way = f"--x:{far * cos(angle):.0f}px;--y:{far * (sin(angle) - 0.3):.0f}px"
        rect = Rect.around(box.centre, box.w * (0.07 + 0.07 * luck()))
        return piece(f"scrap {number}", rect, h("i"), class_=f"scrap seat-{number % 4}", style=way)

    return [scrap(number) for number in range(SCRAPS)]
