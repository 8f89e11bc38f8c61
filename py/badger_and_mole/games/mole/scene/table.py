"""The meadow's table: the picture of one moment, with its pieces and what can be tapped.

The meadow is drawn from `stage.view`, which may lag behind. All that says whose turn it is, and
all that can be tapped, is drawn from `stage.now`.
"""

from collections.abc import Iterator, Mapping

from ....core.words import Said, _, spoken
from ....ui.faces import Gaze, Mood
from ....ui.geometry import Rect
from ....ui.kit import icon, piece
from ....ui.scene import ROLL_THE_DIE, Picture, Stage, Table, Target
from ....ui.scenery import landmark
from ....ui.sound import Call
from ....ui.tree import Node
from ..rules import landings
from ..state import Meadow
from . import (
    best_friends,
    corner,
    feelings,
    fence,
    hops,
    layout,
    molehills,
    pieces,
    poses,
    rain,
    wishes,
)
from .beats import active, beats
from .cast import CAST, State
from .ending import ending, finale
from .lessons import lessons
from .plan import frame, plan
from .scenery import nook, scenery
from .seasons import season_of

PROMPTS = {
    "roll": ROLL_THE_DIE,
    "hop": spoken("Where will you hop?"),
    "answer": spoken("Can you hop for me, please?"),
    "invite": spoken("Who will you invite?"),
}
LAST_TIME = spoken("This is what we tried last time.")


def draw(stage: Stage[Meadow]) -> Picture:
    table, focus, moods = plan(stage.frame.screen), feelings.focus(stage), feelings.moods(stage)
    targets = [*corner.targets(stage), *hops.targets(stage), *fence.targets(stage)]
    tried = [target for target in targets if stage.tried in (target.action, *target.leads_to)]
    nodes = [
        *_backdrop(stage),
        *_homes(stage),
        *hops.trails(stage),
        *fence.draw(stage, guests=dict(_guests(stage))),
        *molehills.draw(stage, feelings.mole_pose(stage), focus),
        *_figures(stage, focus, moods),
        *_hearts(stage),
        *best_friends.calls(stage),
        *rain.draw(stage),
        *hops.signs(stage),
        *corner.draw(stage),
        *(_tried(target.rect, stage) for target in tried),
    ]
    return Picture(
        nodes,
        targets=[_as_tried(target) if target in tried else target for target in targets],
        prompt=(*_warning(stage, moods), *_prompt(stage)),
        bubble=table.aside,
        focus=focus,
        moods=moods,
    )


def _backdrop(stage: Stage[Meadow]) -> Iterator[Node]:
    meadow, picture = stage.view, stage.setting.landmark
    rect = nook(stage.frame, meadow.setup.board) if picture else None
    yield scenery(stage.frame, meadow.setup, meadow.grounds, season_of(stage), rect)
    if rect:
        yield landmark(rect, picture)


def _tried(target: Rect, stage: Stage[Meadow]) -> Node:
    """A grey cloud, as over the ending that this choice led to, unless clouds mean rain."""
    rect = Rect.around(target.at(0.3, 0.16), stage.frame.unit * 0.76)
    rect = rect._replace(x=max(rect.x, 0), y=max(rect.y, 0))
    picture = "molehill-spent" if stage.view.setup.rain else "rain-cloud"
    return piece("tried", rect, icon(picture), class_="tried")


def _as_tried(target: Target) -> Target:
    return target._replace(label=f"{_(LAST_TIME)} {target.label}", said=(*target.said, LAST_TIME))


def _warning(stage: Stage[Meadow], moods: Mapping[int, Mood]) -> Said:
    """A worried face is put into words only for a child who cannot see it."""
    aids, worried = stage.seats[stage.active].aids, moods.get(stage.active) is Mood.WORRIED
    if stage.tried:
        return (spoken("Let's try another way here."),)
    return (hops.TIGHT,) if aids.listens and worried and stage.now.phase == "roll" else ()


def _prompt(stage: Stage[Meadow]) -> Said:
    now = stage.now
    if now.phase == "hop" and stage.moves and not landings(now, now.seat, now.roll):
        if stage.step:
            return (spoken("Where shall your friend hop?"),)
        return (spoken("Ask a friend to hop."),)
    if now.phase == "invite" and wishes.wished_for(now):
        return *hops.ground_said(now, now.left), spoken("Who would love to live here?")
    return (PROMPTS[now.phase],) if now.phase in PROMPTS else ()


def _homes(stage: Stage[Meadow]) -> Iterator[Node]:
    meadow, cells = stage.view, layout.cells(stage.frame, stage.view.setup.board)
    if meadow.setup.best_friends:
        yield best_friends.next_door(stage)
    yield from pieces.homes(stage.frame, meadow.setup, meadow.guests, meadow.grounds)
    if meadow.setup.rain:
        yield rain.shadow(stage.frame, meadow.setup.board, meadow.cloud)
    wished_for = wishes.wished_for(meadow)
    if meadow.phase == "invite":  # only the animals may look as if they were to be tapped
        yield pieces.vacancy(cells[meadow.left], bool(wished_for))
    else:
        grounds = (n for n in wished_for if any(map(meadow.setup.ground_of, meadow.wishing_for(n))))
        yield from (pieces.wished_ground(cells[n], n, meadow.grounds[n]) for n in grounds)


def _hearts(stage: Stage[Meadow]) -> Iterator[Node]:
    meadow, spaces = stage.view, layout.spaces(stage.frame, stage.view.setup.board)
    for space in wishes.wished_for(meadow):
        yield pieces.heart(space, spaces[space])
    if isinstance(stage.pose, poses.Delighted):
        yield pieces.joy(spaces[meadow.guests[-1][0]])


def _guests(stage: Stage[Meadow]) -> Iterator[tuple[str, Node]]:
    """Those who have settled face the middle of the meadow."""
    meadow, frame = stage.view, stage.frame
    spaces = layout.spaces(frame, meadow.setup.board)
    reunited = isinstance(stage.pose, poses.Delighted) and meadow.setup.friend_of(stage.pose.animal)
    for space, name in meadow.guests:
        rect, home = spaces[space], pieces.on_a_space(spaces[space])
        if name == "mole":
            yield name, pieces.mole_house(rect)
        elif name == meadow.guests[-1][1]:
            yield name, _newest(stage, space, name, home)
        else:
            on_the_left = rect.centre[0] < frame.board.centre[0] - 1
            state = State.DANCING if name == reunited else State.AT_HOME
            yield name, pieces.animal(name, home, frame.panel.h, state, "", on_the_left)


def _newest(stage: Stage[Meadow], space: int, name: str, home: Rect) -> Node:
    """An animal is one piece all game long, so it walks here from wherever it waited."""
    meadow, frame = stage.view, stage.frame
    inviter = stage.seats[meadow.seat - bool(meadow.waiting)]  # the last guest ends no turn
    start = fence.came_from(frame, meadow, picked=not (inviter.computer or meadow.setup.surprise))
    dances = meadow.delights(name, space) and not isinstance(stage.pose, poses.Arriving)
    state = State.DANCING if dances else State.ARRIVING
    return pieces.animal(name, home, frame.panel.h, state, "newest", home.centre > start.centre)


def _figures(stage: Stage[Meadow], focus: Rect | None, moods: Mapping[int, Mood]) -> Iterator[Node]:
    meadow, spaces = stage.view, layout.spaces(stage.frame, stage.view.setup.board)
    for seat, space in zip(stage.seats, meadow.figures, strict=False):
        class_, thought = "active" * (seat.number == stage.active and meadow.phase != "won"), ""
        match stage.pose:
            case poses.Hopping(hopper, steps) if hopper == seat.number:
                space, class_ = steps[-1], f"hopping-{len(steps) % 2}"
            case poses.Sliding(slider) if slider == seat.number:
                class_ = "sliding"
            case poses.Raining(wet) if seat.number in wet:
                class_, thought = f"{class_} puzzled", "raindrop"
            case poses.Blocked(blocked) if seat.number in blocked:
                class_, thought = f"{class_} puzzled", "i-question"
            case poses.Answering(owner, yes) if owner == seat.number:
                class_, thought = "answering", "i-yes" if yes else "i-no"
        rect, mood = spaces[space], moods.get(seat.number, Mood.CALM)
        gaze = Gaze.at(rect, focus)
        yield pieces.figure(seat, rect, class_, thought, mood=mood, gaze=gaze)


def call(key: str) -> Call | None:
    role = CAST.get("mole" if key == "mascot" else key.removeprefix("guest-"))
    return role.call if role else None


TABLE: Table[Meadow] = Table(
    active=active,
    draw=draw,
    beats=beats,
    ending=ending,
    finale=finale,
    frame=lambda screen, meadow: frame(screen, meadow.setup.rain),
    waits=lambda meadow: meadow.phase == "roll",
    lessons=lessons,
    call=call,
    has_replay=lambda stage: not any(seat.level == "little" for seat in stage.seats),
)
