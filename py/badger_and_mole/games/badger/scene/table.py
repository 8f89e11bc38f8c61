"""The forest's table: the picture of one moment, with its pieces and what can be tapped.

One thing leads at a time: the cloths in reach while a seat walks, and its own cloth and the hiding
places while it searches. The baskets are drawn from `stage.view`, which may lag behind; the rest,
and all that can be tapped, from `stage.now`.
"""

from ....core.game import Move
from ....core.options import Options
from ....core.words import Said, spoken
from ....ui.cache import cached
from ....ui.geometry import Rect
from ....ui.kit import piece
from ....ui.scene import ROLL_THE_DIE, Outskirts, Picture, Stage, Table, Target
from ....ui.sound import Audible, Call, Sound
from ....ui.tree import Node
from .. import rules, short_turns
from ..state import Forest
from ..words import NAME_OF
from . import baskets, clearing, feelings, glades, hiding, layout, magpie, one_more, poses
from .beats import beats
from .ending import ending, finale
from .lessons import lessons, looking
from .scenery import scenery

PROMPTS = {
    "start": spoken("Pick a place to start."),
    "turn": spoken("Where will you go?"),
    "arrived": spoken("Roll the die, or stop here."),
    "earned": one_more.ASKING,
    "roll": ROLL_THE_DIE,
}
ROOMY_PX = 54


def draw(stage: Stage[Forest]) -> Picture:
    nodes = [
        scenery(stage.frame, stage.now.setup.board),
        *glades.draw(stage),
        *clearing.draw(stage),
        *baskets.draw(stage),
        *one_more.draw(stage),
        *hiding.draw(stage),
        *magpie.draw(stage),
        *_rim(stage.frame.screen, stage.frame.unit * 0.035, stage.active),
    ]
    if isinstance(stage.pose, poses.Looking):
        targets = hiding.look_targets(stage, stage.pose)
        prompt = targets[0].said if targets else ()
        return Picture(nodes, targets=targets, prompt=prompt, looking=stage.active)
    rects = layout.clearing(stage.frame)
    return Picture(
        nodes,
        targets=[_target(stage, move) for move in stage.moves],
        prompt=_prompt(stage.now),
        focus=feelings.focus(stage),
        thought=rects.choice if "keep" in stage.moves else rects.thought,
        moods=feelings.moods(stage),
    )


@cached
def _rim(screen: Rect, width: float, active: int) -> tuple[Node, ...]:
    """Whose turn it is. It is four strips, as a frame would need a layer the screen's size."""
    top, _middle, bottom = screen.rows(width, screen.h - 2 * width, width)
    left, _middle, right = screen.columns(width, screen.w - 2 * width, width)
    sides = enumerate((top, right, bottom, left))
    return tuple(piece(f"rim-{n}", side, class_=f"rim seat-{active}") for n, side in sides)


def _prompt(forest: Forest) -> Said:
    if foods := tuple(NAME_OF[food] for food in forest.wanted if food):
        many = foods[1:] or NAME_OF["blueberries"] in foods
        return *foods, spoken("Where are they?") if many else spoken("Where is it?")
    if forest.phase == "peek":
        return (looking(forest),)
    if forest.phase == "arrived" and forest.orders:
        return (spoken("Tap the cloth to search, or stop here."),)
    return (PROMPTS[forest.phase],) if forest.phase in PROMPTS else ()


def _target(stage: Stage[Forest], move: Move) -> Target:
    if (glade := glades.place_of(stage, move)) is not None:
        return glades.target(stage, move, glade)
    match move.split():
        case ["flip" | "peek", card]:
            rect, more = layout.edge(stage).places[int(card)], magpie.said_of(stage.now, int(card))
            return hiding.target(move, int(card), rect, more)
        case ["keep"]:
            return one_more.target(stage)
    return clearing.target(stage, move)


def waits(forest: Forest) -> bool:
    """The tap that chose to try, or to dare, was the first roll's too."""
    staked = sum(forest.numbers[glade] for glade in forest.staked)
    return forest.phase == "roll" and len(forest.up) > staked


def fits(options: Options, screen: Rect) -> bool:
    """Whether this set's glades are large enough there for a small child's finger."""
    setup = rules.setup_of(options)
    frame = layout.frame_for(screen, setup.board, len(setup.box.cards))
    return layout.glades(frame, setup.board)[0].side >= ROOMY_PX


def call(key: str) -> Audible | None:
    sounds: dict[str, Audible] = {
        "mascot": Call.SNUFFLE,
        "sun": Sound.SUN,
        "magpie": Sound.MAGPIE,
    }
    return Sound.MUNCH if key.startswith("glade") else sounds.get(key)


TABLE: Table[Forest] = Table(
    active=lambda forest: forest.seat,
    draw=draw,
    beats=beats,
    ending=ending,
    finale=finale,
    frame=layout.frame,
    waits=waits,
    automatic=short_turns.automatic,
    offered=short_turns.offered,
    has_replay=lambda stage: not stage.view.setup.short_turns,
    points=lambda forest, seat: forest.points[seat],
    fits=fits,
    outskirts=Outskirts("way-forest", "verge-forest", ("fern", "toadstools", "leaves")),
    lessons=lessons,
    call=call,
)
