"""How the seats and Mole feel about what is happening on the meadow, and where they look."""

from ....ui.cache import cached
from ....ui.faces import Mood
from ....ui.geometry import Rect
from ....ui.scene import Stage
from ..danger import hemmed_in
from ..state import Meadow
from . import corner, layout, molehills, poses
from .mascot import MolePose


def moods(stage: Stage[Meadow]) -> dict[int, Mood]:
    """A no is as good an answer as a yes, so nobody minds one."""
    everybody = range(len(stage.seats))
    worried = dict.fromkeys(stage.view.under_the_cloud, Mood.THINKING)
    worried |= dict.fromkeys(_hemmed_in(stage.view), Mood.WORRIED)
    match stage.pose:
        case poses.Party() | poses.Popping() | poses.Delighted() | poses.Rainbow():
            return dict.fromkeys(everybody, Mood.CHEERING)
        case poses.Blocked(figures) | poses.Raining(figures):
            return worried | dict.fromkeys(figures, Mood.OOPS)
        case poses.Hopping(figure):
            return worried | {figure: Mood.GLAD}
        case poses.Sliding(figure):
            return worried | {figure: Mood.CHEERING}
        case poses.Answering(owner, yes):
            return dict.fromkeys((owner, stage.view.seat), Mood.GLAD if yes else Mood.CALM)
    return dict.fromkeys(everybody if _is_arriving(stage) else (), Mood.GLAD) | worried


def mole_pose(stage: Stage[Meadow]) -> MolePose:
    """He worries when somebody is hemmed in and he has no molehill left to help with."""
    meadow = stage.view
    match stage.pose:
        case poses.Party() | poses.Delighted() | poses.Sliding() | poses.Rainbow():
            return MolePose.CHEERING
        case poses.Arriving("mole"):
            return MolePose.POPPING
    if meadow.phase == "lost":
        return MolePose.SORRY
    if _hemmed_in(meadow) and not (meadow.molehills or meadow.forgiving):
        return MolePose.WORRIED
    return MolePose.GREETING if _is_arriving(stage) else MolePose.CALM


@cached
def _hemmed_in(meadow: Meadow) -> tuple[int, ...]:
    return tuple(seat for seat in range(len(meadow.figures)) if hemmed_in(meadow, seat))


def focus(stage: Stage[Meadow]) -> Rect | None:
    """What everybody looks at."""
    meadow, spaces = stage.now, layout.spaces(stage.frame, stage.now.setup.board)
    die = corner.beside(stage, meadow.seat)[0]
    match stage.pose:
        case poses.Tumbling():
            return die
        case poses.Hopping(_, way):
            return spaces[way[-1]]
        case poses.Answering(owner) | poses.Sliding(owner):
            return spaces[stage.view.figures[owner]]
        case poses.Popping(molehill):
            return molehills.places(stage)[molehill]
    if _is_arriving(stage):
        return spaces[stage.view.guests[-1][0]]
    match meadow.phase:
        case "roll" | "lost":
            return die
        case "hop":
            return spaces[meadow.figures[meadow.seat]]
        case "answer":
            return spaces[meadow.wish[1]]
        case "invite":
            return stage.frame.panel
    return None


def _is_arriving(stage: Stage[Meadow]) -> bool:
    """A guest's walk goes on while a computer friend reaches for the die."""
    reaching = stage.view.phase == "roll" and stage.seats[stage.active].computer
    return isinstance(stage.pose, poses.Arriving | poses.Delighted) or (
        stage.pose is None and reaching
    )
