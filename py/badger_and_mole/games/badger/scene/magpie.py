"""The magpie at the table: she waits by Badger, lands on a hiding place, and then swaps it.

Nobody can hurry a swap, and all that she carries is in sight the whole way.
"""

from collections.abc import Iterator
from math import atan2, copysign, degrees, dist

from ....core.words import Said, spoken
from ....ui.cache import cached
from ....ui.geometry import Point, Rect
from ....ui.kit import Poke, art, icon, piece, sheet, svg
from ....ui.lessons import LOOK_MS, Act, Lesson
from ....ui.scene import Beat, Stage
from ....ui.sound import Sound
from ....ui.tree import Node, h
from .. import events as e
from ..state import Forest
from ..words import NAME_OF, card_said, under
from . import layout
from .poses import Carrying, Flight

HERE = spoken("The magpie is here.")
LEG_MS = 750  # half of a flight
SHOWING_MS = 1200
FLYING = 2.0  # her size, in fingers


def perch(forest: Forest) -> int | None:
    return forest.magpie.card if forest.magpie and forest.magpie.perched else None


def said_of(forest: Forest, card: int) -> Said:
    return (HERE,) * (card == perch(forest))


def beats(event: e.Perched | e.Carried, forest: Forest, after: Forest) -> Iterator[Beat[Forest]]:
    if isinstance(event, e.Perched):
        forest, said = forest._replace(magpie=after.magpie), (spoken("Here comes the magpie!"),)
        place = card_said(event.card)
        yield Beat(forest, ms=1200, said=said, sound=Sound.MAGPIE, place=place, behind=True)
        return
    start, card, kind = event
    first = start == perch(forest)

    def beat(step: Flight, ms: int, *said: str) -> Beat[Forest]:
        return Beat(forest, ms, said, pose=Carrying(start, card, kind, step), firm=True)

    if first:
        forest = forest._replace(phase="swap", up=(), food="", staked=())
        taking = beat("taking", SHOWING_MS, spoken("Watch the magpie!"))
        yield taking._replace(sound=Sound.MAGPIE, place=card_said(start))
    yield beat("midway", LEG_MS, NAME_OF[kind])
    yield beat("arriving", LEG_MS)
    forest = forest._replace(up=(*forest.up, (card, kind)))
    yield beat("leaving", SHOWING_MS, under(card))._replace(
        sound=Sound.FLIP, place=card_said(card)[:2]
    )
    if not first:
        yield Beat(after, ms=0, behind=True)


def draw(stage: Stage[Forest]) -> Iterator[Node]:
    pose, places, unit = stage.pose, layout.edge(stage).places, stage.frame.unit
    if not stage.now.magpie:
        return
    if not isinstance(pose, Carrying):
        rect, look = _seat(stage), stage.frame.screen.centre
        if (card := perch(stage.now)) is not None:
            look = places[card].centre
        yield _bird(rect, unit * FLYING, look[0] > rect.centre[0], planning=card is not None)
        return
    way = _way(stage, pose.start, pose.card)
    rect = Rect.around(way[{"taking": 0, "midway": 1}.get(pose.step, 2)], unit * FLYING)
    load = pose.kind if pose.step in ("midway", "arriving") else ""
    if not load:  # she flutters beside the close-up
        shown = places[pose.start if pose.step == "taking" else pose.card]
        rect = _beside(stage, layout.close_up(stage.frame, shown))
    if pose.step != "leaving":
        yield _trail(places[pose.start], way[1], places[pose.card], unit)
    yield _bird(rect, unit * FLYING, way[2][0] > way[0][0], flying=True, load=load)


def lesson(stage: Stage[Forest], card: int) -> Lesson:
    """Her ghost carries a question mark across and back, so that no food is taught wrongly."""
    places, side = layout.edge(stage).places, stage.frame.unit * FLYING
    way = _way(stage, card, (card + len(places) // 2) % len(places))

    def flight(to: int, onward: bool) -> Act:
        rect, right = Rect.around(way[to], side), (way[2][0] > way[0][0]) == onward
        ghost = _bird(rect, side, right, flying=True, load="i-question")
        return Act(ms=LEG_MS, pieces=(ghost,))

    acts = (
        Act(ms=LOOK_MS, hand=_seat(stage).at(0.5, 0.7), sound=Sound.MAGPIE),
        *(flight(to, onward=True) for to in (0, 1, 2)),
        *(flight(to, onward=False) for to in (1, 0)),
    )
    line = spoken("The magpie will carry this away. Watch where it goes!")
    return Lesson("badger-magpie", (line,), acts)


def _seat(stage: Stage[Forest]) -> Rect:
    """On a hiding place she sits to one side, so that it can still be told."""
    if (card := perch(stage.now)) is None:
        mascot = layout.clearing(stage.frame).mascot
        return Rect.around(mascot.at(0.13, 0.82), mascot.side * 0.38)
    place = layout.edge(stage).places[card]
    inward = 0.38 if place.centre[0] < stage.frame.screen.w / 2 else -0.38
    return Rect.around(place.at(0.5 + inward, 0.1), place.side * 0.92).within(stage.frame.screen)


def _beside(stage: Stage[Forest], close_up: Rect) -> Rect:
    below = close_up.centre[1] < stage.frame.screen.h / 2
    spot = close_up.at(0.5, 1.2 if below else -0.1)
    return Rect.around(spot, stage.frame.unit * FLYING * 0.7).within(stage.frame.screen)


def _way(stage: Stage[Forest], start: int, end: int) -> tuple[Point, Point, Point]:
    """It swings inwards, so that even a short one is seen, but not over Badger's face."""
    screen, places = stage.frame.screen, layout.edge(stage).places
    side = stage.frame.unit * FLYING
    room = screen._replace(h=screen.h - side * 0.25)  # her load hangs below her
    (x, y), (to_x, to_y) = (
        Rect.around(places[card].centre, side).moved(0, -side * 0.45).within(room).centre
        for card in (start, end)
    )
    across, down = (x + to_x + screen.w) / 4, (y + to_y + screen.h * 0.8) / 4
    face = layout.clearing(stage.frame).mascot.square(0.7)
    if Rect.around((across, down + side * 0.3), side * 0.8, side * 1.3).overlaps(face):
        across = face.centre[0] + copysign(face.w + side * 0.8, across - face.centre[0]) / 2
    return (x, y), Rect.around((across, down), side).within(room).centre, (to_x, to_y)


@cached
def _bird(
    rect: Rect,
    side: float,
    right: bool,
    flying: bool = False,
    load: str = "",
    planning: bool = False,
) -> Node:
    parts = [icon("magpie-flying"), icon("magpie-wing", "wing")] if flying else [icon("magpie")]
    if planning:
        parts.append(svg(art("thought"), art("i-swap", 28, 28, 72, "ink"), class_="plan"))
    if load:
        held = h("circle", cx=56, cy=122, r=36, class_="sunbeam"), art(load, 27, 94, 58, "ink")
        parts.insert(0, svg(*held))
    class_ = "magpie" + " flapping" * flying + " rightwards" * right
    return piece("magpie", rect, *parts, class_=class_, poke=Poke.PLAYFUL, side=side)


@cached
def _trail(start: Rect, middle: Point, place: Rect, unit: float) -> Node:
    """An arrow from place to place, which tells the way even where nothing moves."""
    (x, y), (to_x, to_y) = middle, place.centre
    tail, tip = _rim(start, middle), _rim(place, middle)
    line = "M" + " ".join(f"{across:.0f} {down:.0f}" for across, down in (tail, middle, tip))
    turn = degrees(atan2(to_y - y, to_x - x))
    at = f"translate({tip[0]:.0f} {tip[1]:.0f}) rotate({turn:.0f}) scale({unit / 100:.2f})"
    return sheet(
        "trail",
        Rect.spanning((tail, middle, place.at(0, 0), place.at(1, 1))),
        h("circle", cx=to_x, cy=to_y, r=place.side * 0.52, stroke_width=unit * 0.05),
        h("path", d=line, stroke_width=unit * 0.13, stroke_dasharray=f"0 {unit * 0.24:.0f}"),
        h("path", d="M-24 -22 0 0l-24 22M0 0h-34", transform=at, class_="arrowhead"),
        class_="trail",
    )


def _rim(place: Rect, towards: Point) -> Point:
    (x, y), share = place.centre, min(1, place.side * 0.6 / dist(place.centre, towards))
    return x + (towards[0] - x) * share, y + (towards[1] - y) * share
