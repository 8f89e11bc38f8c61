"""The winnings: a basket by each seat's face, or one for a team. A full basket wins."""

from collections.abc import Iterator
from math import ceil

from ....ui.cache import cached
from ....ui.geometry import Rect
from ....ui.kit import art, icon, piece, sheet
from ....ui.scene import Stage
from ....ui.tree import Node, h
from ..board import Set
from ..state import Forest
from . import glades, layout, poses, sky

POINT, GIFT, LOST, EMPTY = "acorn", "apple", "fly", ""
MOST_SLOTS = 60  # in a larger basket, a slot stands for more than one point


def draw(stage: Stage[Forest]) -> Iterator[Node]:
    forest, edge, pose = stage.view, layout.edge(stage), stage.pose
    counting = pose if isinstance(pose, poses.Counting) else None
    together = forest.setup.together
    if together:
        yield from sky.draw(edge.sky, forest.setup.day, stage.now.turns, forest.setup.board.season)
    for seat in range(1 if together else len(stage.seats)):
        items = contents(forest, seat)
        if counting and counting.counted and (together or seat == counting.seat):
            items, arriving = _without_newest(items)
            yield _counted(stage, counting, slots(edge.baskets[seat], len(items))[arriving])
        look = ("team", "heart") if together else (f"seat-{seat}", "crown")
        yield basket(seat, edge.baskets[seat], items, *look)
    if isinstance(pose, poses.Given):
        items = contents(forest, pose.seat)
        gifts = slots(edge.baskets[pose.seat], len(items))[: items.count(GIFT)]
        for n, slot in enumerate(gifts):
            yield glades.flying(f"gift-{n}", GIFT, stage.frame.panel, slot.square(1.5), "given")
    if counting:
        yield from _uncounted(stage, counting)


def contents(forest: Forest, seat: int) -> tuple[str, ...]:
    """A picture for each slot: her head start, what she has won, what the flies have, and room."""
    setup = forest.setup
    size, seats = max(setup.targets), range(len(forest.points)) if setup.together else [seat]
    items = [GIFT] * (size - setup.targets[seat])
    for each in seats:
        points, lost = forest.points[each], forest.lost[each]
        won = (*[POINT] * forest.extras[each], *forest.menus[each])
        foods = won[lost : lost + points] if holds_food(forest) else [POINT] * points
        items += (*foods, *[LOST] * lost)
    step = ceil(size / MOST_SLOTS)
    return tuple([*items, *[EMPTY] * size][:size][step - 1 :: step])


def prize(forest: Forest, glade: int, dots: int) -> tuple[str, ...]:
    return forest.orders[glade] if holds_food(forest) else (POINT,) * dots


def free_slots(stage: Stage[Forest], seat: int) -> list[Rect]:
    """From the next one to be filled. A full basket still has its last."""
    items = contents(stage.view, seat)
    rects = slots(layout.edge(stage).baskets[seat], len(items))
    return rects[min(_filled(items), len(items) - 1) :]


@cached
def slots(rect: Rect, count: int) -> list[Rect]:
    return _wicker(rect).inset(rect.side * 0.08).grid(count, rect.side * 0.42)


@cached
def basket(seat: int, rect: Rect, items: tuple[str, ...], class_: str, goal: str = "") -> Node:
    """`goal` is the picture of what filling it brings, for the last slot."""
    shapes: list[Node] = []
    rects = slots(rect, len(items))
    for item, slot in zip(items, rects, strict=True):
        (x, y), radius = slot.centre, slot.side * 0.4
        if item in (EMPTY, LOST):
            shapes.append(h("circle", cx=x, cy=y, r=radius, class_="smelly" if item else "slot"))
        if item:
            shapes.append(art(item, *slot.square(1.04)[:3]))
    if goal and items[-1] == EMPTY:
        shapes.append(art(goal, *rects[-1].square(0.8)[:3], "goal"))
    return sheet(f"basket-{seat}", _wicker(rect), *shapes, class_=f"basket {class_}")


def holds_food(forest: Forest) -> bool:
    """Where each food scores a point, the winnings are the very foods that were found."""
    return bool(forest.orders) and _food_for_point(forest.setup.box)


@cached
def _food_for_point(box: Set) -> bool:
    return all(chip.dots == chip.number for chip in box.chips)


def _wicker(rect: Rect) -> Rect:
    return rect.inset(rect.side * 0.04, rect.side * 0.07)


def _filled(items: tuple[str, ...]) -> int:
    return sum(item not in (EMPTY, LOST) for item in items)


def _without_newest(items: tuple[str, ...]) -> tuple[tuple[str, ...], int]:
    """It is still in the air."""
    newest = max(_filled(items) - 1, 0)
    return (*items[:newest], EMPTY, *items[newest + 1 :]), newest


def _lying(stage: Stage[Forest], pose: poses.Counting) -> list[tuple[str, Rect]]:
    items = (POINT,) * pose.dots if pose.extra else prize(stage.view, pose.glade, pose.dots)
    glade = glades.rects(stage)[pose.glade]
    return list(zip(items, glades.plate_rects(glade, len(items)), strict=True))


def _counted(stage: Stage[Forest], pose: poses.Counting, slot: Rect) -> Node:
    item, start = _lying(stage, pose)[pose.counted - 1]
    return glades.flying(f"won-{pose.counted}", item, start, slot.square(1.04))


def _uncounted(stage: Stage[Forest], pose: poses.Counting) -> Iterator[Node]:
    for n, (item, rect) in enumerate(_lying(stage, pose)):
        if n >= pose.counted:
            yield piece(f"prize-{n}", rect, icon(item), class_="prize")
