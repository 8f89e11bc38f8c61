"""One more at the table: a basket to keep the food in, and an acorn on each cloth to dare.

What is at stake lies on golden plates, and shows faintly in the slots that it would fill.
"""

from collections.abc import Iterator

from ....core.words import _, spoken
from ....ui.cache import cached
from ....ui.geometry import Rect
from ....ui.kit import art, icon, piece, sheet, svg
from ....ui.lessons import LOOK_MS, Act, Lesson, tap
from ....ui.scene import Beat, Stage, Target, TargetKind
from ....ui.sound import Sound
from ....ui.tree import Node, h
from .. import events as e
from ..one_more import extra, next_door
from ..state import Forest
from ..words import NAME_OF, glade_said
from . import baskets, glades, layout, poses

KEEP = spoken("Into the basket!")
ASKING = spoken("Into the basket, or one more?")
_TICK = h("circle", cx=106, cy=106, r=21, class_="safe"), art("i-yes", 91, 91, 30)


def beats(
    event: e.Earned | e.Dared | e.Forfeited, forest: Forest, after: Forest
) -> Iterator[Beat[Forest]]:
    pose: object
    match event:
        case e.Earned(_, glade):
            said, pose = (spoken("All found!"),), poses.Winning(glade)
            yield Beat(after, ms=600, said=said, sound=Sound.CHIP, pose=pose, behind=True)
        case e.Dared(seat, _, glade):
            forest, pose = forest._replace(figures=after.figures), poses.Doing(seat, "walking")
            place = glade_said(forest, glade)[:2]
            yield Beat(forest, 700, (glades.DARE,), Sound.HOP, pose, place=place, behind=True)
        case e.Forfeited():
            said = (spoken("Oh no! That was one too many."),)
            pose = poses.Spilling(event.seat, event.glades)
            forest = forest._replace(phase="turn", up=(), food="", staked=())
            yield Beat(forest, ms=1500, said=said, sound=Sound.UNDO, pose=pose, behind=True)


def draw(stage: Stage[Forest]) -> Iterator[Node]:
    forest = stage.now
    if isinstance(stage.pose, poses.Spilling):
        yield from _spilt(stage, stage.pose)
    if not forest.staked or isinstance(stage.pose, poses.Counting):
        return
    if baskets.holds_food(forest):
        rect = layout.edge(stage).baskets[forest.seat]
        yield _promised(rect, tuple(_slots(stage, forest.seat, _stake(forest))))
    if forest.phase == "earned":
        yield _basket(
            layout.clearing(stage.frame).keep,
            _stake(forest),
            stage.active,
            stage.across(stage.active),
        )
        for glade in next_door(forest):
            risky = not forest.orders or bool(forest.lacking(glade))
            yield _acorn(glade, _acorn_rect(stage, glade), risky)


def target(stage: Stage[Forest]) -> Target:
    said = KEEP, *(NAME_OF[food] for food in _stake(stage.now) if food in NAME_OF)
    label = " ".join(map(_, said))
    return Target(
        "keep", layout.clearing(stage.frame).keep, label, said, "spot cloth", kind=TargetKind.BUTTON
    )


def lesson(stage: Stage[Forest]) -> Lesson:
    """The basket takes the food home. On the next cloth, a miss would spill it again."""
    forest, keep, acts = stage.now, layout.clearing(stage.frame).keep, list[Act]()
    if "keep" in stage.moves:
        home = enumerate(_slots(stage, forest.seat, _stake(forest)))
        flown = tuple(glades.flying(f"won-{n}", item, keep, slot) for n, (item, slot) in home)
        acts += (*tap(keep), Act(ms=LOOK_MS, pieces=flown, sound=Sound.DOT))
    for glade in [at for at in next_door(forest) if f"dare {at}" in stage.moves][:1]:
        seat, cloth = stage.seats[stage.active], _cloth(stage, glade)
        here = glades.walker(seat, glades.figure_rect(stage, forest.figures[seat.number]))
        there = glades.walker(seat, glades.figure_rect(stage, glade), "hopping-0")
        wonder = piece("wonder", cloth.square(), icon("i-question"), class_="disc popping")
        missed = piece("missed", cloth.square(), icon("i-no", "no"), class_="disc popping")
        spilt = _spilt(stage, poses.Spilling(seat.number, forest.staked))
        acts += (
            *tap(cloth, here),
            Act(ms=LOOK_MS, pieces=(there, wonder), sound=Sound.HOP),
            Act(ms=LOOK_MS, pieces=(there, missed, *spilt), sound=Sound.UNDO),
        )
    line = spoken("Keep your food, or dare one more. If you miss, you get nothing.")
    return Lesson("badger-one-more", (line,), tuple(acts))


def _stake(forest: Forest) -> tuple[str, ...]:
    foods = (food for glade in forest.staked for food, _found in glades.plates(forest, glade))
    return *filter(None, foods), *[baskets.POINT] * extra(forest)


def _slots(stage: Stage[Forest], seat: int, items: tuple[str, ...]) -> Iterator[tuple[str, Rect]]:
    """Each in the slot that it would fill, as far as there is room."""
    return zip(items, baskets.free_slots(stage, seat), strict=False)


def _cloth(stage: Stage[Forest], glade: int) -> Rect:
    return glades.cloth_rect(glades.rects(stage)[glade], stage.now.numbers[glade])


def _acorn_rect(stage: Stage[Forest], glade: int) -> Rect:
    return Rect.around(_cloth(stage, glade).at(0.98, -0.04), glades.rects(stage)[glade].side * 0.48)


@cached
def _acorn(glade: int, rect: Rect, risky: bool) -> Node:
    """With a question mark, unless all of that cloth's food is up already."""
    doubt = (art(baskets.POINT, 0, 26, 80), art("i-question", 58, 26, 78, "ink"))
    drawn = svg(*doubt) if risky else icon(baskets.POINT)
    return piece(f"acorn-{glade}", rect, drawn, class_="acorn")


@cached
def _basket(rect: Rect, stake: tuple[str, ...], seat: int, across: bool) -> Node:
    """The stake hangs over it, ready to drop in. It is round, so as to be taken for no cloth."""
    pitch = min(32, 96 / len(stake))
    along = (pitch * (n - (len(stake) - 1) / 2) for n in range(len(stake)))
    shown = (art(item, 44 + x, 12 + x * x / 80, 40) for item, x in zip(stake, along, strict=True))
    drawn = svg(art("basket", 24, 42, 80), *shown, *_TICK)
    return piece(
        "keep", rect.square(0.96), drawn, class_=f"keep live seat-{seat}", upside_down=across
    )


@cached
def _promised(basket: Rect, slots: tuple[tuple[str, Rect], ...]) -> Node:
    rings = (
        h("circle", cx=slot.centre[0], cy=slot.centre[1], r=slot.side * 0.46)
        for _item, slot in slots
    )
    items = (art(item, *slot.square(0.8)[:3]) for item, slot in slots)
    return sheet("promised", basket, *rings, *items, class_="promised")


def _spilt(stage: Stage[Forest], pose: poses.Spilling) -> Iterator[Node]:
    """The food tumbles back from the basket to its plates."""
    forest, basket = stage.view, layout.edge(stage).baskets[pose.seat]
    for glade in pose.glades:
        laid = forest.orders[glade] if forest.orders else (baskets.POINT,) * forest.numbers[glade]
        plates = glades.plate_rects(glades.rects(stage)[glade], len(laid))
        for n, (item, plate) in enumerate(zip(laid, plates, strict=True)):
            yield glades.flying(f"spilt-{glade}-{n}", item, basket, plate, "spilt")
