"""What lies beside a seat: the die, which goes round with the turn, and an owner's yes and no."""

from collections.abc import Iterator

from ....core.words import _, spoken
from ....ui.cache import cached
from ....ui.geometry import Rect
from ....ui.kit import Poke, die, icon, piece, svg
from ....ui.scene import ROLL, ROLL_THE_DIE, Stage, Target, TargetKind
from ....ui.tree import Node
from ..state import Meadow
from . import poses
from .plan import plan

ANSWERS = {"yes": spoken("Yes!"), "no": spoken("No")}


def beside(stage: Stage[Meadow], seat: int) -> tuple[Rect, Rect]:
    """Off the meadow, so a yes or a no never comes up under the finger that asked."""
    return plan(stage.frame.screen).beside[stage.frame.corners.index(stage.corner(seat))]


def asking(stage: Stage[Meadow]) -> tuple[Rect, ...]:
    """Where the yes and the no lie, while an owner is being asked."""
    if stage.now.phase != "answer" or isinstance(stage.pose, poses.Answering):
        return ()
    return beside(stage, stage.now.wish[0])


def draw(stage: Stage[Meadow]) -> Iterator[Node]:
    meadow = stage.now
    tumbling = stage.pose.number if isinstance(stage.pose, poses.Tumbling) else 0
    yield _die(beside(stage, meadow.seat)[0], meadow.seat, tumbling or meadow.roll, bool(tumbling))
    if rects := asking(stage):
        owner = meadow.wish[0]
        yield from _answers(rects, owner, bool(stage.moves), stage.across(owner))


def targets(stage: Stage[Meadow]) -> Iterator[Target]:
    rects = beside(stage, stage.active)
    if ROLL in stage.moves:
        yield Target(
            ROLL,
            rects[0],
            label=_(ROLL_THE_DIE),
            said=(ROLL_THE_DIE,),
            class_="button",
            kind=TargetKind.BUTTON,
        )
    for (move, line), rect in zip(ANSWERS.items(), rects, strict=True):
        if move in stage.moves:
            yield Target(
                move,
                rect,
                label=_(line),
                said=(line,),
                class_="button wide",
                kind=TargetKind.POP_UP,
            )


@cached
def _die(rect: Rect, seat: int, number: int, tumbling: bool) -> Node:
    """Until it is rolled it stands on a corner, so that no face can be taken for the roll."""
    shown = svg(die(number)) if number else icon("die-unrolled")
    class_ = "tumbling" if tumbling else "" if number else "rocking"
    return piece(
        "die", rect.square(0.86), shown, class_=f"in-hand {class_} seat-{seat}", poke=Poke.PLAIN
    )


@cached
def _answers(rects: tuple[Rect, ...], owner: int, live: bool, across: bool) -> tuple[Node, ...]:
    return (
        piece("question", Rect.covering(rects), class_=f"paper pill question seat-{owner}"),
        *(
            piece(
                answer,
                rect.square(0.8),
                icon(f"i-{answer}"),
                class_=f"answer {answer}" + " dead" * (not live),
                upside_down=across,
            )
            for answer, rect in zip(ANSWERS, rects, strict=True)
        ),
    )
