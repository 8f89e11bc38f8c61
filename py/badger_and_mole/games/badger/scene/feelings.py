"""How the seats and Badger feel about what is happening in the forest, and where they look."""

from ....ui.faces import Mood
from ....ui.geometry import Rect
from ....ui.scene import Stage
from ..board import GARBAGE
from ..state import Forest
from . import layout, poses
from .mascot import HOPES, BadgerPose

_DOING = {
    "walking": Mood.GLAD,
    "resting": Mood.CALM,
    "smelly": Mood.NOSE_HOLDING,
    "asleep": Mood.ASLEEP,
}


def moods(stage: Stage[Forest]) -> dict[int, Mood]:
    """Nobody is glad of another's miss."""
    forest, everybody = stage.view, range(len(stage.seats))
    glad = dict.fromkeys(everybody, Mood.GLAD)
    match stage.pose:
        case _ if forest.winners:
            return glad | dict.fromkeys(forest.winners, Mood.CHEERING)
        case poses.Turned(kind=kind) if kind == GARBAGE:
            return dict.fromkeys(everybody, Mood.NOSE_HOLDING)
        case poses.Turned(verdict="wrong") | poses.Sign("i-no"):
            return {forest.seat: Mood.OOPS}
        case poses.Turned(verdict="right"):
            return {forest.seat: Mood.GLAD}
        case poses.Winning() | poses.Counting():
            cheering = everybody if forest.setup.together else [forest.seat]
            return glad | dict.fromkeys(cheering, Mood.CHEERING)
        case poses.Spilling(seat):
            return {seat: Mood.OOPS}
        case poses.Doing(seat, what):
            return {seat: _DOING[what]}
    return {stage.active: Mood.THINKING} if stage.seats[stage.active].computer else {}


def badger_pose(stage: Stage[Forest]) -> BadgerPose:
    forest = stage.now
    match stage.pose:
        case poses.Turned(kind=kind) if kind == GARBAGE:
            return BadgerPose.REELING
        case poses.Turned(verdict="wrong") | poses.Sign("i-no") | poses.Spilling():
            return BadgerPose.SHRUG
        case poses.Turned(verdict="right") | poses.Winning():
            return BadgerPose.CHEERING
        case poses.Counting():
            return BadgerPose.MUNCHING
        case poses.Doing(what="asleep"):
            return BadgerPose.ASLEEP
    if forest.phase in ("arrived", "roll", "flip"):
        return HOPES[min(len(forest.up) + (forest.finds_left == 1), len(HOPES) - 1)]
    if forest.phase == "earned":
        return BadgerPose.EAGER
    if forest.phase == "over":
        return BadgerPose.CHEERING if forest.winners else BadgerPose.CALM
    return BadgerPose.WAVING if forest.phase in ("start", "show") else BadgerPose.CALM


def focus(stage: Stage[Forest]) -> Rect | None:
    """What everybody looks at."""
    forest, frame = stage.now, stage.frame
    match stage.pose:
        case poses.Turned(card) | poses.Peeking(card) | poses.Carrying(card=card):
            return layout.edge(stage).places[card]
        case poses.Counting(seat):
            return layout.edge(stage).baskets[seat]
    if len(forest.figures) == len(stage.seats):
        return layout.glades(frame, forest.setup.board)[forest.figures[forest.seat]]
    return None
