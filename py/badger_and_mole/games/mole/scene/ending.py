"""The end of a game: a party in the sun, or a grey evening with some still outside the gate."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import dist
from random import Random

from ....core.options import Options
from ....core.words import spoken
from ....ui.cache import cached
from ....ui.faces import Mood
from ....ui.frame import FINGER, Frame
from ....ui.geometry import Point, Rect
from ....ui.kit import art, piece, sheet
from ....ui.scene import Beat, Stage
from ....ui.scenery import landmark, pokable
from ....ui.seats import Seat
from ....ui.sound import Sound
from ....ui.tree import Node, h
from ..board import ANIMALS
from ..rules import first_rung
from ..state import Meadow
from ..words import NAME_OF
from . import fence, pieces
from .cast import CAST, State
from .mascot import MolePose
from .poses import Moment, Party
from .scenery import distance, hedge, rainbow, skyline
from .seasons import Season, season_of
from .sleeping import asleep, wistful

SLEEPER = 0.28  # the least side of a sleeping guest, in children


def finale(meadow: Meadow, options: Options, _seats: Sequence[Seat]) -> Iterator[Beat[Meadow]]:
    # After a link or a retry, the next game's rung need not follow from this one.
    rung = options.get("tiles", first_rung(meadow.setup.board))
    return _after_a_win(meadow, rung) if meadow.phase == "won" else _after_a_loss(meadow, rung)


def _after_a_win(meadow: Meadow, rung: int) -> Iterator[Beat[Meadow]]:
    newcomer = ANIMALS[rung - 1] if rung > meadow.setup.tiles else ""
    cheer = spoken("Hooray! You did it together!")
    yield Beat(meadow, ms=2400, said=(cheer,), pose=Party(Moment.NEWS, newcomer))
    if newcomer:
        said = spoken("Look who is coming next time!"), NAME_OF[newcomer]
        pose = Party(Moment.WELCOME, newcomer)
        yield Beat(meadow, ms=3600, said=said, sound=CAST[newcomer].call, pose=pose)
    line, pose = spoken("Let's count everybody!"), Party(Moment.COUNT, newcomer)
    yield Beat(meadow, ms=1700, said=(line,), pose=pose)
    for count in range(1, len(meadow.guests) + 1):
        ms = 620 if count < 13 else 780 if count < 21 else 950  # the longer words take longer
        pose = Party(Moment.COUNT, newcomer, counted=count)
        yield Beat(meadow, ms=ms, said=(str(count),), sound=Sound.NOTE, pose=pose)
    line, pose = spoken("What a lovely party!"), Party(Moment.REST, newcomer)
    yield Beat(meadow, ms=3600, said=(line,), sound=Sound.INVITE, pose=pose)


def _after_a_loss(meadow: Meadow, rung: int) -> Iterator[Beat[Meadow]]:
    yield Beat(meadow, ms=2600, said=(spoken("Not everybody could come this time."),))
    if meadow.guests[1:]:
        said = spoken("Good try! Look how many came."), str(len(meadow.guests))
        yield Beat(meadow, ms=3400, said=said)
    if rung < meadow.setup.tiles:
        line = spoken("Next time there will be more room.")
    else:
        line = spoken("The animals will wait for you.")
    yield Beat(meadow, ms=2800, said=(line,), sound=Sound.INVITE, pose=Party(Moment.REST))


@cached
def ending(stage: Stage[Meadow]) -> list[Node]:
    return list(_party(stage) if stage.view.phase == "won" else _evening(stage))


def _party(stage: Stage[Meadow]) -> Iterator[Node]:
    """The children under a rainbow, and everybody dancing before them. Each hops at its number."""
    party = stage.pose if isinstance(stage.pose, Party) else Party(Moment.REST)
    dancing, room = party.moment in (Moment.NEWS, Moment.REST), stage.frame.board
    sky, lawn = room.rows(1, 4.4)
    tall = min(room.h * 0.54, room.w * 0.42)
    picture = stage.setting.landmark  # it stands among the children
    children = _in_a_row(
        room, len(stage.seats) + bool(picture), (room.centre[0], lawn.y + tall * 0.22), tall
    )
    names = [name for _space, name in stage.view.guests]
    spots = _crowd(lawn, len(names), _round(children), lawn.centre, children[0].side * 0.7)
    yield _countryside(stage.frame, lawn.y + lawn.h * 0.1, season_of(stage), sunny=True)
    if party.newcomer:
        yield _newcomer(party, Rect.around(sky.at(0.86, 0.6), min(sky.h * 1.1, spots[0].side)))
    if picture:
        yield landmark(children.pop(len(stage.seats) // 2).square(0.96), picture)
    in_rows = sorted(zip(spots, names, strict=True), key=lambda each: (each[0].y, each[0].x))
    for number, (rect, name) in enumerate(in_rows, start=1):
        class_ = "counted" * (number == party.counted)
        if name == "mole":
            pose = MolePose.CHEERING if dancing else MolePose.GREETING
            yield pieces.mascot("guest-mole", rect, pose, class_=class_)
        else:
            state, rightwards = (
                State.DANCING if dancing else State.AT_HOME,
                rect.centre < room.centre,
            )
            yield pieces.animal(name, rect, rect.side, state, class_, rightwards)
    for seat, rect in zip(stage.seats, children, strict=True):
        yield pieces.child(seat, rect, Mood.CHEERING)
    if party.counted:
        yield _number(party.counted, in_rows[party.counted - 1][0])


def _evening(stage: Stage[Meadow]) -> Iterator[Node]:
    """Those who could not come look over the fence, surprises too. The rest have gone to sleep."""
    meadow, screen, room = stage.view, stage.frame.screen, stage.frame.board
    _sky, hill, lawn = room.rows(0.9, 3.2, 4.8) if room.tall else room.rows(0.3, 3.6, 4)
    names = [name for _space, name in meadow.guests[1:]]
    children, beds = _bedtime(lawn, len(stage.seats) + 1, len(names))
    side = min(children[0].side, room.w / 4)
    gate = Rect.around((hill.centre[0], lawn.y - side * 0.4), side * 0.8)
    yield _countryside(stage.frame, lawn.y - side * 0.1, season_of(stage), sunny=False)
    outside = _crowd(hill, len(meadow.waiting), gate, gate.at(0.5, 1.5), children[0].side * 0.85)
    for name, rect in zip(meadow.waiting, outside, strict=True):
        class_ = "left-out" + " looks-right" * (rect.centre[0] < gate.x)
        yield pieces.beast(name, rect, rect.side, wistful(name), class_)
    yield fence.pickets(screen, lawn.y + side * 0.03, min(side, outside[0].side * 1.3) * 0.26)
    yield fence.gate(gate, len(meadow.waiting))
    for name, rect in zip(names, beds, strict=True):
        yield pieces.beast(name, rect, rect.side, asleep(name), "dozing")
    mole = children.pop(len(stage.seats) // 2)
    yield pieces.mascot("guest-mole", mole.square(0.62).moved(0, mole.h * 0.16), MolePose.SORRY)
    for seat, rect in zip(stage.seats, children, strict=True):
        yield pieces.child(
            seat, rect, Mood.THINKING if stage.pose == Party(Moment.REST) else Mood.SAD
        )


def _bedtime(lawn: Rect, standing: int, sleeping: int) -> tuple[list[Rect], list[Rect]]:
    """A row along the fence, and beds round it. The row gives way until the sleepers are seen."""
    tall, inside = min(lawn.h * 0.86, lawn.w * 0.31), lawn.inset(0, lawn.h * 0.06)
    while True:
        row = _in_a_row(lawn, standing, (lawn.centre[0], lawn.y + tall * 0.58), tall)
        most = max(min(row[0].side, lawn.w / 4) * 0.42, FINGER)
        beds = _crowd(inside, sleeping, _round(row), lawn.centre, most)
        if not beds or beds[0].side >= row[0].side * SLEEPER:
            return row, beds
        tall *= 0.9


def _in_a_row(room: Rect, count: int, middle: Point, most: float) -> list[Rect]:
    """Squares for figures, which are narrow and so can stand close."""
    side, (x, y) = min(most, room.w / (count * 0.92 + 0.3)), middle
    return [Rect.around((x + (n - (count - 1) / 2) * side * 0.92, y), side) for n in range(count)]


def _round(row: Sequence[Rect]) -> Rect:
    return Rect.covering(row).inset(row[0].w * 0.06, 0)


@cached
def _crowd(room: Rect, count: int, clear: Rect, middle: Point, most: float) -> list[Rect]:
    """The largest squares that fit, in rows from the foot up, the nearest to `middle` first."""
    side = min(most, room.side)
    while True:
        across, rows = int(room.w / side), int((room.h - side) / (side * 0.86)) + 1
        spots = [
            Rect.around((room.centre[0] + (n - (length - 1) / 2) * room.w / across, y), side)
            for row in range(rows)
            for length, y in [(across - row % 2, room.y + room.h - side * (0.5 + row * 0.86))]
            for n in range(length)
        ]
        free = [spot for spot in spots if not spot.square(0.7).overlaps(clear)]
        if len(free) >= count:
            free.sort(key=lambda spot: round(dist(spot.centre, middle)))
            return [Rect(*map(round, spot)) for spot in free[:count]]  # whole pixels are sharp
        side *= 0.96


def _number(number: int, guest: Rect) -> Node:
    rect = guest.square(0.5).moved(0, guest.h * 0.25)
    style = f"--text:{rect.side * 0.62:.0f}px"
    return piece(f"number-{number}", rect, h("span", str(number)), class_="number", style=style)


def _newcomer(party: Party, place: Rect) -> Node:
    """It comes out of the distance, and stops on the hill."""
    rect = Rect.around(place.at(2, 0.8), 0) if party.moment == Moment.NEWS else place
    state = {Moment.NEWS: State.STILL, Moment.REST: State.DANCING}.get(party.moment, State.ARRIVING)
    return pieces.animal(party.newcomer, rect, place.side, state, "newcomer")


@cached
def _countryside(frame: Frame, horizon: float, season: Season, sunny: bool) -> Node:
    screen, foot = frame.screen, frame.board.y + frame.board.h
    sky, lawn = screen.rows(horizon - screen.y, screen.y + screen.h - horizon)
    unit = screen.side / 8
    blue, *hills = distance(sky, crest=horizon - sky.h * (0.16 if sunny else 0.72))
    shapes = [*hedge(lawn, unit), blue, *(rainbow(sky) if sunny else ()), *hills]
    if sunny:
        shapes += skyline(sky, unit, (sky.inset(sky.w * 0.14, 0),), season)
        shapes.append(pokable("sun", *Rect.around(sky.at(0.14, 0.46), unit * 1.1)[:3]))
        shapes += _border(lawn._replace(y=foot, h=lawn.y + lawn.h - foot), unit, season)
    else:
        clouds = (
            Rect.around(sky.at(x, y), unit * 1.2)
            for x, y in ((0.13, 0.22), (0.52, 0.17), (0.88, 0.24))
        )
        shapes += (pokable("rain-cloud", *rect[:3]) for rect in clouds)
    class_ = f"ground field {season.name} {'sunny' if sunny else 'overcast'}"
    return sheet("meadow", screen, h("g", *shapes, class_="scenery"), class_=class_)


def _border(foot: Rect, unit: float, season: Season) -> Iterator[Node]:
    """Flowers along the front, with balloons on each side of the buttons."""
    luck, blooms = Random(3), cycle(season.border)
    side, floor = min(foot.h, foot.w * 0.22), foot.y + foot.h
    for x in foot.x + side * 0.1, foot.x + foot.w - side * 1.1:
        yield art("balloons", x, floor - side * 1.04, side)
    for column in foot.columns(*[1] * round(foot.w / unit * 2.6)):
        size = min(unit * luck.uniform(0.55, 0.9), foot.h)
        yield art(next(blooms), column.centre[0] - size / 2, floor - size * 0.96, size)
