"""The fence, and the animals who wait there: a few in front, and a crowd on the hill behind."""

from collections.abc import Iterator, Mapping

from ....core.words import Said, _, spoken, stopped
from ....ui.cache import cached
from ....ui.frame import Frame, corner_of
from ....ui.geometry import Rect
from ....ui.kit import Poke, icon, piece, sheet
from ....ui.scene import Stage, Target, TargetKind
from ....ui.tree import Node, h
from ..board import ANIMALS
from ..state import GATE, Meadow
from ..words import NAME_OF
from . import pieces, wishes
from .cast import State
from .plan import plan

IN_FRONT = 4  # without wishes, when any animal may be invited
SMALLEST = 32  # pixels: an animal in the crowd is still somebody
MORE = spoken("More animals")


@cached
def places(frame: Frame, wishing: bool) -> tuple[tuple[Rect, ...], Rect]:
    """Those of the animals in front, and of the gate. With wishes they queue, each with a cloud."""
    row = _row(frame)
    if wishing:
        top = (
            frame.unit if any(map(row._replace(y=0).overlaps, frame.corners)) else frame.unit * 0.04
        )
        gate, *queue = Rect(row.x, top, row.w, row.y + row.h - top).columns(0.56, *[1] * GATE)
        return tuple(queue), gate.square()._replace(y=gate.y + gate.h - gate.side)
    rects = [rect.square() for rect in row.columns(*[1] * (IN_FRONT + 1))]
    middle = rects.pop(IN_FRONT // 2)
    return tuple(rects), middle


def _row(frame: Frame) -> Rect:
    fence = frame.panel
    return Rect.around(fence.centre, min(fence.w, fence.h * 6.4), fence.h)


def in_front(frame: Frame, meadow: Meadow, step: str = "") -> dict[str, Rect]:
    """Who stands at the fence, and where. The last few keep close to the gate."""
    animals, rects = (
        meadow.at_gate[_first(step) :][:IN_FRONT],
        places(frame, meadow.setup.queue)[0],
    )
    skipped = 0 if meadow.setup.queue else (IN_FRONT - len(animals)) // 2
    return dict(zip(animals, rects[skipped:], strict=False))


@cached
def animal_rect(place: Rect) -> Rect:
    """In the middle of a square place. In any other it leaves room for its cloud."""
    if place.w == place.h:
        return place.square(0.76).moved(0, -place.h * 0.02)
    room, side = _wishing_room(place)
    return Rect(room.x, room.y + room.h * 0.95 - side, side, side)


@cached
def _cloud_rect(place: Rect) -> Rect:
    room, side = _wishing_room(place)
    return Rect(room.x + room.w - side * 0.94, room.y, side * 0.94, side * 0.94)


def _wishing_room(place: Rect) -> tuple[Rect, float]:
    """What an animal and its cloud take up, corner to corner, and the side of each."""
    room = place.inset(place.side * 0.06, place.side * 0.04)
    side = min(room.h * 0.95, (room.w + room.h) * 0.325)
    return Rect.around(room.centre, min(room.w, side * 2), room.h), side


@cached
def crowd(frame: Frame, wishing: bool, seats: int) -> tuple[Rect, ...]:
    """Places along the fence and then on the hill, from the middle outwards.

    Clouds of wishes hide the hill, so then the crowd is smaller, and lines the whole fence.
    """
    fence, hill, row = frame.panel, frame.score, _row(frame)
    size, x = fence.h * 0.66, fence.centre[0]
    start, y = fence.x, fence.y + fence.h * 0.48
    if wishing:
        size, start = max(fence.h * 0.43, SMALLEST), frame.screen.x
        y = fence.y + fence.h * 0.84 - size / 2
    found: list[Rect] = []
    for n in range(int((row.x - start) / size)):
        out = row.w / 2 + size * (n + 0.5)
        found += Rect.around((x + out, y), size), Rect.around((x - out, y), size)
    if hill.h >= SMALLEST and not wishing:
        count = int(hill.w / hill.h)
        rects = Rect.around(hill.centre, count * hill.h, hill.h).columns(*[1] * count)
        found += sorted(rects, key=lambda rect: abs(rect.centre[0] - x))
    used = {corner_of(seat, seats, flat) for seat in range(seats) for flat in (False, True)}
    taken = *frame.corners, *(plan(frame.screen).beside[corner][0] for corner in used)  # the die
    return tuple(rect for rect in found if not any(map(rect.square(0.7).overlaps, taken)))


def waiting_place(frame: Frame, meadow: Meadow, animal: str, front: Mapping[str, Rect]) -> Rect:
    """The crowd is counted from the last, so that it shrinks from its edges.

    Those for whom it has no room are over the hill, in a rect of no size.
    """
    if animal in front:
        return animal_rect(front[animal])
    rank = meadow.waiting[::-1].index(animal)
    rects = crowd(frame, meadow.setup.queue, meadow.setup.seats)
    return rects[rank] if rank < len(rects) else Rect.around(frame.score.centre, 0)


def came_from(frame: Frame, meadow: Meadow, picked: bool) -> Rect:
    """Where the newest guest waited. One that a child `picked` had been called to the front.

    The last two fronts may share an animal, and then the earlier is taken.
    """
    name = meadow.guests[-1][1]
    before = meadow._replace(waiting=tuple(sorted((*meadow.waiting, name), key=ANIMALS.index)))
    first = min(before.waiting.index(name) // IN_FRONT * IN_FRONT, len(before.waiting) - IN_FRONT)
    front = in_front(frame, before, f"more {first}" if picked and first > 0 else "")
    return waiting_place(frame, before, name, front)


def draw(stage: Stage[Meadow], guests: Mapping[str, Node]) -> Iterator[Node]:
    """The guests keep their places in the list, since a piece that changes its place jumps."""
    meadow, frame = stage.view, stage.frame
    front, waving = in_front(frame, meadow, stage.step), wishes.waving(meadow)
    choosing = stage.now.phase == "invite" and not meadow.setup.surprise
    if meadow.setup.queue:
        offered = (name for name in front if f"invite {name}" in stage.moves)
        cards = (_card(front[name], stage.active, name in waving) for name in offered)
        yield sheet("offers", frame.panel, *cards)
    for name in ANIMALS[: meadow.setup.tiles]:
        if name in guests:
            yield guests[name]
        elif name in meadow.waiting:
            rect = waiting_place(frame, meadow, name, front)
            class_ = "in-front" + " waving" * (name in waving) if name in front else "in-the-crowd"
            if meadow.setup.surprise:
                yield pieces.beast(name, rect, frame.panel.h, icon("hiding-place"), class_)
            else:
                state = State.AT_HOME if name in front else State.STILL
                yield pieces.animal(name, rect, frame.panel.h, state, class_)
    yield pickets(frame.screen, frame.panel.y + frame.panel.h, frame.panel.h * 0.28)
    for name, place in front.items() if meadow.setup.queue else ():
        if wish := wishes.wish_shown(meadow, name):
            yield wishes.cloud(name, wish, _cloud_rect(place), name in waving)
    yield gate(
        places(frame, meadow.setup.queue)[1],
        len(meadow.waiting),
        across=stage.across(stage.active),
        more=choosing and len(meadow.at_gate) > IN_FRONT and bool(stage.moves),
    )


def _card(place: Rect, seat: int, waves: bool) -> Node:
    """It lights up behind an animal and its cloud, since a ring round both would cut them."""
    (x, y, w, high), line = place.inset(place.side * 0.03), place.side * 0.04
    class_ = f"offer seat-{seat}" + " wanted" * waves
    return h("rect", x=x, y=y, width=w, height=high, rx=line * 4, stroke_width=line, class_=class_)


def targets(stage: Stage[Meadow]) -> list[Target]:
    """The gate is in the middle here too, so that always taking the first or the last gets on."""
    meadow, waiting = stage.now, stage.now.at_gate
    class_ = "button wishful" if meadow.setup.queue else "button"
    found = [
        _target(f"invite {name}", rect, introduced(meadow, name), class_)
        for name, rect in in_front(stage.frame, meadow, stage.step).items()
        if f"invite {name}" in stage.moves
    ]
    beyond = _first(stage.step) + IN_FRONT
    later = waiting[beyond:] or waiting[:-IN_FRONT]
    if leads_to := tuple(move for name in later if (move := f"invite {name}") in stage.moves):
        first = min(beyond, len(waiting) - IN_FRONT) if waiting[beyond:] else 0
        more = _target(f"more {first}", places(stage.frame, False)[1], (MORE,), "button way-in")
        found.insert(IN_FRONT // 2, more._replace(leads_to=leads_to))
    return found


def introduced(meadow: Meadow, animal: str) -> Said:
    """A waiting animal's name, unless it is a surprise, and its wish if it is at the gate."""
    name = spoken("Who is hiding there?") if meadow.setup.surprise else NAME_OF[animal]
    if not meadow.setup.queue or animal not in meadow.at_gate:
        return (name,)
    in_luck = [wishes.CAN_COME_TRUE] * (animal in wishes.waving(meadow))
    return name, *wishes.wish_said(meadow, animal), *in_luck


def _first(step: str) -> int:
    """How many of the waiting animals have been passed over."""
    return int(step.removeprefix("more ")) if step.startswith("more ") else 0


def labelled(said: Said) -> str:
    name, *wish = map(_, said)
    return f"{name}: {' '.join(map(stopped, wish))}" if wish else name


def _target(action: str, rect: Rect, said: Said, class_: str) -> Target:
    return Target(action, rect, labelled(said), said, class_=class_, kind=TargetKind.POP_UP)


@cached
def pickets(screen: Rect, foot: float, high: float) -> Node:
    """Low, so that even the snail looks over it."""
    rect = Rect(screen.x, foot - high, screen.w, high)
    rails = "".join(f"M{rect.x:.0f} {rect.at(0, y)[1]:.1f}h{rect.w:.0f}" for y in (0.48, 0.8))
    pale = f"v{-high * 0.78:.1f}l{high * 0.16:.1f} {-high * 0.22:.1f}"
    pale += f"l{high * 0.16:.1f} {high * 0.22:.1f}v{high * 0.78:.1f}z"
    slots = rect.columns(*[1] * round(rect.w / high * 1.3))
    pales = "".join(f"M{b.centre[0] - high * 0.16:.1f} {b.y + b.h:.1f}{pale}" for b in slots)
    return sheet(
        "fence",
        rect,
        h("path", d=rails, class_="rails", stroke_width=high * 0.14),
        h("path", d=pales, class_="pales", stroke_width=high * 0.05),
        class_="pickets",
    )


@cached
def gate(rect: Rect, waiting: int, across: bool = False, more: bool = False) -> Node:
    """Its sign counts those who are still to come. With an arrow, it calls up the next few."""
    return piece(
        "count",
        rect.square(),
        icon("meadow-gate"),
        h("span", icon("paw"), str(waiting)),
        icon("i-swap", "call-more") if more else None,
        class_="meadow-gate" + " across" * across,
        poke=Poke.PLAYFUL,
        style=f"--text:{rect.side * 0.29:.0f}px",
    )
