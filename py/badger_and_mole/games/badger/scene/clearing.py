"""Badger's clearing: Badger, the thought that shows what he wants, and the one other choice."""

from collections.abc import Iterator

from ....core.game import Move
from ....core.words import _, spoken
from ....ui.cache import cached
from ....ui.faces import Gaze
from ....ui.geometry import Rect
from ....ui.kit import Poke, art, piece, placed, svg
from ....ui.scene import MASCOT, ROLL, ROLL_THE_DIE, Stage, Target, TargetKind
from ....ui.scenery import landmark
from ....ui.seats import badge
from ....ui.tree import Node, h
from ..state import Forest
from . import feelings, hiding, layout, poses
from .mascot import badger
from .pieces import food_die
from .scenery import lake

CHOICES = {"stop": spoken("Stop here"), "nap": spoken("Take a nap")}


def draw(stage: Stage[Forest]) -> Iterator[Node]:
    rects, across = layout.clearing(stage.frame), stage.across(stage.active)
    if stage.now.setup.board.season == "lake":
        yield lake(stage.frame)
    if stage.setting.landmark:
        yield landmark(rects.landmark, stage.setting.landmark)
    if close_up := hiding.close_up_rect(stage):
        aside = layout.dodging(stage.frame, close_up)
        rects = aside._replace(thought=rects.thought) if ROLL in stage.moves else aside
    gaze = Gaze.at(rects.mascot, feelings.focus(stage))
    yield _mascot(rects.mascot, badger(feelings.badger_pose(stage), gaze))
    if thinking := _thinking(stage):
        yield _thought(rects, across, *thinking)
    if "nap" in stage.moves:
        nap = svg(art("badger-asleep"), art("fly", 74, -10, 56))
        yield _choice(rects, across, nap)
    elif "stop" in stage.moves:  # it gives the turn to the next seat, so it shows that seat
        after = stage.seats[(stage.active + 1) % len(stage.seats)]
        on = svg(art("i-next", -14, 34, 60, "ink"), placed(badge(after), 40, 18, 92))
        yield _choice(rects, across, on)


def target(stage: Stage[Forest], move: Move) -> Target:
    rects = layout.clearing(stage.frame)
    rect, line = (rects.choice, CHOICES[move]) if move in CHOICES else (rects.thought, ROLL_THE_DIE)
    return Target(move, rect, label=_(line), said=(line,), class_="button", kind=TargetKind.BUTTON)


def _choice(rects: layout.Clearing, across: bool, picture: Node) -> Node:
    rect = rects.choice.square(0.9)
    return piece("choice", rect, picture, class_="disc other-choice", upside_down=across)


def _thinking(stage: Stage[Forest]) -> tuple[Node, str] | None:
    """What is in his thought, and how that moves."""
    forest, pose = stage.now, stage.pose
    if isinstance(pose, poses.Tumbling):
        return svg(placed(food_die(pose.food), 22, 22, 84)), "tumbling"
    if isinstance(pose, poses.Sign):
        return svg(art(pose.picture, 32, 32, 64, "ink")), "popping"
    if isinstance(pose, poses.Winning):
        return None
    if forest.phase == "flip" and forest.wanted and all(forest.wanted):
        return _foods(forest.wanted), ""
    if forest.phase in ("arrived", "roll") and not forest.orders:
        # It stands on a corner, so that no face can be taken for the roll.
        return svg(art("die-food", 24, 24, 80)), "rocking"
    return None


@cached
def _foods(foods: tuple[str, ...]) -> Node:
    cells = Rect(14, 20, 100, 88).grid(len(foods), 80)
    return svg(
        *(art(food, *cell.square(1.02)[:3]) for food, cell in zip(foods, cells, strict=True))
    )


@cached
def _mascot(rect: Rect, drawn: Node) -> Node:
    return piece(MASCOT, rect, drawn, class_="badger", poke=Poke.PLAYFUL)


@cached
def _thought(rects: layout.Clearing, across: bool, content: Node, class_: str) -> Node:
    """A trail of puffs leads to his head."""
    rect = rects.thought.square(1.12)
    (x, y), (head_x, head_y) = rect.centre, rects.mascot.at(0.5, 0.3)
    dx, dy = head_x - x, head_y - y
    reach = (-1 if across else 1) / max(abs(dx), abs(dy))
    puffs = (
        h("circle", cx=64 + dx * reach * far, cy=64 + dy * reach * far + drop, r=radius)
        for far, drop, radius in ((58, 38, 7), (70, 46, 4))
    )
    cloud = svg(art("thought"), *puffs, class_="cloud")
    class_ = f"thought {class_}"
    return piece("die", rect, cloud, content, class_=class_, poke=Poke.PLAIN, upside_down=across)
