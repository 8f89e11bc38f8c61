"""The end of a game: one picnic for everybody, and a true, kind word for each who did not win."""

from collections.abc import Iterator, Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from ....core.options import Options
from ....core.words import Said, spoken
from ....ui.cache import cached
from ....ui.faces import Gaze, Mood
from ....ui.frame import Frame
from ....ui.geometry import Rect
from ....ui.kit import Poke, icon, piece, sheet, svg
from ....ui.scene import Beat, Stage
from ....ui.scenery import landmark, pokable
from ....ui.seats import Seat, figure
from ....ui.sound import Sound
from ....ui.tree import Node, h
from ..board import FOODS
from ..state import Forest
from ..words import NAME_OF
from . import baskets
from .mascot import BadgerPose, badger
from .poses import Toast
from .scenery import PLANTS, brook_course, brook_water

TREES = {  # no birch or aspen, whose white trunk looks like a horn on Badger's head
    "summer": ("oak", "fir", "oak", "fir", "oak", "autumn-tree", "fir"),
    "brook": ("willow", "blossom-tree", "oak", "willow", "blossom-tree"),
    "autumn": ("maple", "autumn-tree", "maple", "fir", "autumn-tree"),
    "dusk": ("night-fir", "night-oak", "lantern", "night-fir", "night-oak"),
    "snow": ("snowy-fir",),
    "lake": ("willow", "oak", "fir", "willow"),
}
EAT = spoken("Let's all eat!")
CLOSE = 2  # dots short of the target
KEPT_LOOKING = spoken("You kept on looking, right to the end.")


class Praise(NamedTuple):
    """What is said, and the picture that is shown beside the child meanwhile."""

    said: Said
    picture: str


def finale(forest: Forest, coming: Options, seats: Sequence[Seat]) -> Iterator[Beat[Forest]]:
    return _team_finale(forest, coming) if forest.setup.together else _race_finale(forest, seats)


def _team_finale(forest: Forest, coming: Options) -> Iterator[Beat[Forest]]:
    """Nobody is singled out. After a link, the next basket need not follow from this one."""
    won, fed = bool(forest.winners), any(map(any, forest.found))
    if won:
        cheer = spoken("Hooray! You did it together!")
        yield Beat(forest, ms=2800, said=(cheer,), pose=Toast(forest.winners))
    else:
        yield Beat(forest, ms=2800, said=(spoken("The basket is not full this time."),))
        line = spoken("But look what you found together!") if fed else spoken("You played well.")
        yield Beat(forest, ms=3000, said=(line,), sound=Sound.YES)
    if fed:
        yield Beat(forest, ms=2800, said=(EAT,), sound=Sound.MUNCH)
    size = forest.setup.targets[0]
    change = (coming.get("basket") or size) - size
    if won and change > 0:
        yield Beat(forest, ms=2800, said=(spoken("Next time, a bigger basket!"),))
    elif not won and change < 0:
        yield Beat(forest, ms=2800, said=(spoken("Next time, a smaller basket."),))


def _race_finale(forest: Forest, seats: Sequence[Seat]) -> Iterator[Beat[Forest]]:
    winners = [seats[seat] for seat in forest.winners]
    one_friend = len(winners) == 1 and winners[0].computer
    cheer = spoken("You win this time!") if one_friend else spoken("You win! Hooray!")
    said = (*(seat.called for seat in winners), cheer)
    yield Beat(forest, ms=1900 + 700 * len(winners), said=said, pose=Toast(forest.winners))
    for seat, praise in praises(forest).items():
        if not seats[seat].computer:
            said = (seats[seat].called, *praise.said)
            yield Beat(forest, ms=3600, said=said, sound=Sound.YES, pose=Toast((seat,)))
    yield Beat(forest, ms=2800, said=(EAT,), sound=Sound.MUNCH)


def ending(stage: Stage[Forest]) -> list[Node]:
    """A winner stands on a stump with a crown. If the sun has set, nobody cheers."""
    forest, board, count = stage.view, stage.frame.board, len(stage.seats)
    toasted = stage.pose.seats if isinstance(stage.pose, Toast) else ()
    won, together = bool(forest.winners), forest.setup.together
    places = _places(board, count + 1)
    (mascot, _front) = places.pop(count // 2)
    pose = BadgerPose.CHEERING if toasted else BadgerPose.MUNCHING if won else BadgerPose.SHRUG
    blanket = Rect(board.x, mascot.y + mascot.h * 0.8, board.w, 0)
    blanket = blanket._replace(h=places[-1][1].y + places[-1][1].h * 1.12 - blanket.y)
    nodes = [
        _woods(stage.frame.screen, forest.setup.board.season if won else "dusk"),
        piece("feast", blanket, svg(), class_="cloth feast" + " dim" * (not won)),
        piece("mascot", mascot, badger(pose), poke=Poke.PLAYFUL),
    ]
    if together:
        front = places[-1][1]
        rect = Rect.around(
            (board.centre[0], front.centre[1]), min(board.w * 0.9, front.h * 3), front.h
        )
        nodes.append(baskets.basket(0, rect, baskets.contents(forest, 0), "team"))
    nook = _beside_the_cloth(stage.frame, blanket)
    if won and stage.setting.landmark and nook.side > stage.frame.unit:
        nodes.append(landmark(nook, stage.setting.landmark))
    if not won:
        sun = Rect.around(board.at(0.85, 0.1), board.side * 0.16)
        nodes.insert(1, piece("sun", sun, icon("moon"), poke=Poke.PLAYFUL))
    for seat, (stand, front) in zip(stage.seats, places, strict=True):
        if not together:
            items = baskets.contents(forest, seat.number)
            nodes.append(baskets.basket(seat.number, front, items, seat.class_))
        if seat.number in forest.winners and not together:
            stump = stand.square(0.8).moved(0, stand.h * 0.3)
            nodes.append(piece(f"stump-{seat.number}", stump, icon("hide-stump")))
            stand = stand.moved(0, -stand.h * 0.3)
        elif not together:
            stand = stand.square(0.74).moved(0, stand.h * 0.13)
        spot = places[toasted[0]][0] if toasted and not together else stand
        nodes.append(_guest(forest, seat, stand, Gaze.at(stand, spot), seat.number in toasted))
    return nodes


def _beside_the_cloth(frame: Frame, blanket: Rect) -> Rect:
    """At its front corner. On an upright screen that is above the buttons, and else beside them."""
    screen, top = frame.screen, blanket.y + blanket.h
    foot = frame.caption.y if screen.tall else screen.h - frame.unit * 0.1
    side = min(frame.unit * 2.3, foot - top + blanket.h * (0.1 if screen.tall else 0.3))
    return Rect(screen.w - side - frame.unit * 0.2, foot - side, side, side)


def _places(board: Rect, count: int) -> list[tuple[Rect, Rect]]:
    """For each guest: where it sits, and the room in front of it. Upright, they take two rows."""
    rows = 2 if board.tall and count > 3 else 1
    across = ceil(count / rows)
    pitch = min(board.w / across, board.h / (2.15 * rows))
    top, places = board.centre[1] - pitch * (2.15 * rows / 2 - 0.5), []
    wide = min(board.w / across, pitch * 1.3)
    for n in range(count):
        row, column = divmod(n, across)
        length = min(across, count - row * across)
        x = board.centre[0] + (column - length / 2 + 0.5) * wide
        stand = Rect(x - pitch / 2, top + row * pitch * 2.15, pitch, pitch)
        places.append((stand, Rect.around(stand.at(0.5, 1.31), wide * 0.96, pitch * 0.62)))
    return places


@cached
def _woods(screen: Rect, season: str) -> Node:
    """Trees along the far side, and flowers in the grass."""
    luck, size = Random(3), screen.side * 0.27
    count = round(screen.w / size * 1.7)
    trees = (
        pokable(luck.choice(TREES[season]), x - size / 2, y, size)
        for n in range(count + 1)
        for x, y in [(screen.x + screen.w * n / count, screen.y + size * (n % 2 * 0.25 - 0.1))]
    )
    flowers = (
        pokable(luck.choice(PLANTS[season]), x, y, size * 0.26)
        for _flower in range(count * 4)
        for x, y in [screen.at(luck.random() * 0.95, 0.3 + luck.random() * 0.62)]
    )
    line = brook_course([screen.at(n / 5 - 0.3, 0.9 + n % 2 * 0.06) for n in range(9)])
    water = brook_water(line, size) if season in ("brook", "lake") else None
    style = f"ground woods map-{season}"
    return sheet("woods", screen, h("g", *trees, *flowers, water, class_="scenery"), class_=style)


def _guest(forest: Forest, seat: Seat, rect: Rect, gaze: Gaze, toasted: bool) -> Node:
    won, praise = seat.number in forest.winners, praises(forest).get(seat.number)
    mood = Mood.CHEERING if won else Mood.GLAD if toasted else Mood.CALM
    medal = icon(praise.picture, "praised") if praise and toasted else None
    return piece(
        f"figure-{seat.number}",
        rect,
        figure(seat, mood=mood, gaze=gaze),
        icon("crown", "crown") if won else medal,
        class_="feaster" + " toasted" * (toasted or won),
        poke=Poke.PLAYFUL,
    )


def praises(forest: Forest) -> dict[int, Praise]:
    """No two seats hear the same thing, unless nothing else is true. A team is not compared."""
    given: dict[int, Praise] = {}
    for seat in range(len(forest.points)):
        if seat not in forest.winners and not forest.setup.together:
            true = list(_true_of(forest, seat))
            given[seat] = next((praise for praise in true if praise not in given.values()), true[0])
    return given


def _true_of(forest: Forest, seat: int) -> Iterator[Praise]:
    """The best first."""
    found = forest.found[seat]
    others = [other for other in range(len(forest.points)) if other != seat]
    if forest.points[seat] and forest.setup.targets[seat] - forest.points[seat] <= CLOSE:
        yield Praise((spoken("You were so close!"),), "star")
    if all(sum(found) > sum(forest.found[other]) for other in others):
        yield Praise((spoken("You found the most food of all!"),), "basket")
    best = [max((chip.dots for chip in haul), default=0) for haul in forest.hauls]
    if all(best[seat] > best[other] for other in others):
        yield Praise((spoken("You made the biggest picnic!"),), "plate-full")
    if all(found):
        yield Praise((spoken("You found every kind of food!"),), "rainbow")
    favourites = sorted(range(len(FOODS)), key=lambda face: -found[face])
    for face in favourites:
        if all(found[face] > forest.found[other][face] for other in others):
            line = spoken("Nobody found more of this food!")
            yield Praise((line, NAME_OF[FOODS[face]]), FOODS[face])
    for face in favourites:
        if found[face]:
            line = spoken("Badger loves what you found!")
            yield Praise((line, NAME_OF[FOODS[face]]), FOODS[face])
    yield Praise((KEPT_LOOKING,), "heart")
