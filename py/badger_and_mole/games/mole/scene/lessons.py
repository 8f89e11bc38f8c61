"""The rules, acted on the meadow by a ghost hand, a ghost figure and ghost animals."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from random import Random

from ....core.words import spoken
from ....ui.faces import Mood
from ....ui.geometry import Rect
from ....ui.kit import die, icon, piece, svg
from ....ui.lessons import LOOK_MS, STEP_MS, TAP_MS, Act, Lesson, tap
from ....ui.scene import ROLL, ROLL_THE_DIE, Stage, Target
from ....ui.sound import Sound
from ....ui.tree import Node
from .. import rules
from ..state import Meadow
from . import corner, fence, hops, ice, layout, pieces, rain, wishes
from .hops import Hop


def lessons(stage: Stage[Meadow]) -> Iterator[Lesson]:
    if ROLL in stage.moves:
        line = spoken("Make room for all the animals. You win together!")
        yield Lesson("mole-goal", (line,), _goal(stage))
        yield _roll(stage)
    elif offered := hops.among(stage.moves):
        own = offered[0][0] == stage.now.seat
        yield from _hop_lessons(stage, offered) if own else [_ask(stage, offered[0])]
    elif stage.now.phase == "answer":
        yield _answer(stage)
    else:
        yield from _fence_lessons(stage)


def _goal(stage: Stage[Meadow]) -> Iterator[Act]:
    """Every animal finds a space, and every figure is glad."""
    meadow, spaces, frame = stage.now, _spaces(stage), stage.frame
    closed = {*meadow.figures, *dict(meadow.guests)}
    free = [spaces[space] for space in meadow.setup.board.spaces if space not in closed]
    homes = Random(0).sample(free, len(meadow.waiting))
    front = fence.in_front(frame, meadow)

    def party(come: int) -> tuple[Node, ...]:
        return tuple(
            _animal(stage, name, pieces.on_a_space(home))
            if n < come
            else _animal(stage, name, fence.waiting_place(frame, meadow, name, front))
            for n, (name, home) in enumerate(zip(meadow.waiting, homes, strict=True))
        )

    glad = (
        pieces.figure(seat, spaces[space], mood=Mood.CHEERING)
        for seat, space in zip(stage.seats, meadow.figures, strict=True)
    )
    yield Act(ms=400, pieces=party(0))
    yield from (Act(ms=550, pieces=party(len(homes) * n // 3), sound=Sound.DOT) for n in (1, 2, 3))
    yield Act(ms=1700, pieces=(*party(len(homes)), *glad), sound=Sound.YES)
    yield Act(ms=TAP_MS, hand=corner.beside(stage, stage.active)[0].centre, press=True)


def _roll(stage: Stage[Meadow]) -> Lesson:
    rect = corner.beside(stage, stage.active)[0]
    rolling = piece("die", rect.square(0.7), icon("die-unrolled"), class_="tumbling")
    acts = (
        *tap(rect),
        Act(ms=LOOK_MS, hand=rect.at(0.8, 0.8), pieces=(rolling,), sound=Sound.ROLL),
    )
    return Lesson("mole-roll", (ROLL_THE_DIE,), acts, done_by=(ROLL,))


def _hop_lessons(stage: Stage[Meadow], offered: Sequence[Hop]) -> Iterator[Lesson]:
    meadow, board, spaces = stage.now, stage.now.setup.board, _spaces(stage)
    start, filled = meadow.figures[meadow.seat], {*meadow.figures, *dict(meadow.guests)}
    jumps = [hop for hop in offered if filled.intersection(board.way(start, hop[1]))]
    plain = next((hop for hop in offered if hop not in jumps), offered[0])

    def acted(hop: Hop) -> Iterator[Act]:
        return chain(tap(spaces[hop[1]]), _hopping(stage, hop))

    line = spoken("Hop in a straight line, as far as the die says.")
    at_the_die = Act(ms=900, hand=corner.beside(stage, meadow.seat)[0].at(0.95, 0.15))
    yield Lesson("mole-hop", (line,), chain([at_the_die], acted(plain)), done_by=stage.moves)
    if jumps:
        line = spoken("You can jump over animals and friends.")
        over = tuple(f"hop {figure} {end}" for figure, end in jumps)
        yield Lesson("mole-jump", (line,), acted(jumps[0]), done_by=over)
    ends = board.reach[meadow.roll][start]
    if crowded := [end for end in ends if _friends_beside(meadow, start, end)]:
        line = spoken("Never land right next to a friend.")
        yield Lesson("mole-beside", (line,), chain(_turned_back(stage, crowded[0]), acted(plain)))
    yield from _idea_lessons(stage, offered)
    if meadow.setup.surprise and wishes.wished_for(meadow):  # there will be no animal to tap
        yield _wish(stage, start, lambda _place: acted(plain))


def _idea_lessons(stage: Stage[Meadow], offered: Sequence[Hop]) -> Iterator[Lesson]:
    """Each shows a hop that heeds its idea, and the hearts that come of it."""
    meadow = stage.now
    rests = {hop: rules.slide(meadow, *hop)[-1] for hop in offered}
    longing = {
        hop: animal
        for hop, rest in rests.items()
        for animal in filter(meadow.setup.friend_of, meadow.wishing_for(rest))
    }

    def lesson(name: str, line: str, good: list[Hop], then: Iterator[Act]) -> Lesson:
        acts = chain(tap(_spaces(stage)[good[0][1]]), _hopping(stage, good[0], lingers=False), then)
        return Lesson(name, (line,), acts, done_by=tuple(f"hop {who} {end}" for who, end in good))

    if slides := [hop for hop in offered if rests[hop] != hop[1]]:
        yield lesson("mole-ice", ice.HOP_ON, slides, _sliding(stage, slides[0]))
    if near := [hop for hop in longing if hop not in slides]:
        line = spoken("Hop next to an animal who calls its best friend.")
        yield lesson("mole-friends", line, near, _moving_in(stage, near[0], longing[near[0]]))
    dry = [hop for hop in offered if not meadow.is_shaded(rests[hop])]
    if len(dry) < len(offered) and (dry := [hop for hop in dry if hop not in slides]):
        line = spoken("Keep out of the cloud's shadow, and stay dry!")
        yield lesson("mole-rain", line, dry, _staying_dry(stage, dry[0]))


def _sliding(stage: Stage[Meadow], hop: Hop) -> Iterator[Act]:
    end = _spaces(stage)[rules.slide(stage.now, *hop)[-1]]
    glad = pieces.figure(stage.seats[hop[0]], end, "sliding", mood=Mood.CHEERING)
    yield Act(ms=900, pieces=(glad,), sound=Sound.SLIDE)
    yield Act(ms=1400, pieces=(glad, pieces.joy(end)), sound=Sound.WISH)


def _moving_in(stage: Stage[Meadow], hop: Hop, name: str) -> Iterator[Act]:
    """As on her next turn: the ghost has gone on, and the animal comes to where it stood."""
    home, place = _spaces(stage)[hop[1]], fence.in_front(stage.frame, stage.now)[name]
    standing = pieces.figure(stage.seats[hop[0]], home, mood=Mood.GLAD)
    come = _animal(stage, name, pieces.on_a_space(home))
    yield Act(ms=LOOK_MS, pieces=(standing, _animal(stage, name, fence.animal_rect(place))))
    yield Act(ms=STEP_MS, pieces=(come,))
    yield Act(ms=1400, pieces=(come, pieces.joy(home)), sound=Sound.WISH)


def _staying_dry(stage: Stage[Meadow], hop: Hop) -> Iterator[Act]:
    frame, meadow, end = stage.frame, stage.now, _spaces(stage)[hop[1]]
    glad = pieces.figure(stage.seats[hop[0]], end, mood=Mood.CHEERING)
    shower = rain.shower(rain.band(frame, meadow.setup.board, meadow.cloud), frame.unit)
    yield Act(ms=1400, pieces=(glad, shower), sound=Sound.RAIN)
    yield Act(ms=1400, pieces=(glad, rain.rainbow(frame.board), pieces.joy(end)), sound=Sound.WISH)


def _friends_beside(meadow: Meadow, start: int, end: int) -> list[int]:
    """The figures that keep the one on `start` from a space which is otherwise free."""
    if meadow.taken >> end & 1 or end in meadow.figures or not meadow.setup.beside:
        return []
    near = meadow.setup.board.reach[1][end]
    return [seat for seat, space in enumerate(meadow.figures) if space != start and space in near]


def _turned_back(stage: Stage[Meadow], end: int) -> Iterator[Act]:
    """The ghost lands beside a friend, who shakes her head, and so it goes home again."""
    meadow, spaces, seat = stage.now, _spaces(stage), stage.seats[stage.now.seat]
    start = meadow.figures[seat.number]
    no = (
        pieces.figure(stage.seats[friend], spaces[meadow.figures[friend]], "puzzled", "i-no")
        for friend in _friends_beside(meadow, start, end)
    )
    there = pieces.figure(seat, spaces[end], "puzzled", "i-no")
    yield from _hopping(stage, (seat.number, end), lingers=False)
    yield Act(ms=1400, pieces=(there, *no), sound=Sound.NO)
    yield Act(ms=STEP_MS, pieces=(pieces.figure(seat, spaces[start]),))


def _ask(stage: Stage[Meadow], hop: Hop) -> Lesson:
    """One's own figure is stuck. The hand picks a friend's hop, and then the friend is asked."""
    meadow, spaces, (owner, end) = stage.now, _spaces(stage), hop
    stuck = pieces.figure(
        stage.seats[meadow.seat], spaces[meadow.figures[meadow.seat]], "puzzled", "i-no", Mood.OOPS
    )
    # A hint narrows the moves, but what there is to tap depends on them all.
    whole = stage._replace(moves=tuple(f"hop {who} {to}" for who, to in rules.hops(meadow)))
    move = f"hop {owner} {end}"
    target = next((t for t in hops.targets(whole) if move in (t.action, *t.leads_to)), None)
    taps = [target.rect] if target else []
    taps += [spaces[end]] if not target or target.leads_to else []
    asked = pieces.figure(stage.seats[owner], spaces[meadow.figures[owner]], "", "i-question")
    acts = (
        Act(ms=LOOK_MS, pieces=(stuck,), sound=Sound.MISS),
        *(act for rect in taps for act in tap(rect)),
        Act(ms=900, pieces=(asked,), sound=Sound.HINT),
    )
    line = spoken("When you are stuck, a friend can hop for you.")
    done_by = tuple(t.action for t in hops.targets(whole))
    return Lesson("mole-ask", (line,), chain(acts, _hopping(stage, hop)), done_by)


def _answer(stage: Stage[Meadow]) -> Lesson:
    """After a no the figure stays where it is. After a yes it hops."""
    meadow, (owner, _end) = stage.now, stage.now.wish
    yes, no = corner.beside(stage, owner)
    home = _spaces(stage)[meadow.figures[owner]]
    staying = pieces.figure(stage.seats[owner], home, "puzzled", "i-no")
    refusal = *tap(no), Act(ms=900, hand=no.centre, pieces=(staying,))
    acts = chain(refusal, tap(yes), _hopping(stage, meadow.wish))
    line = spoken("You may say yes or no.")
    return Lesson("mole-answer", (line,), acts, done_by=stage.moves)


def _fence_lessons(stage: Stage[Meadow]) -> Iterator[Lesson]:
    meadow, live = stage.now, fence.targets(stage)
    if any(f"invite {name}" in stage.moves for name in wishes.waving(meadow)):
        yield _wish(stage, meadow.left, tap)
    elif first := next((target for target in live if not target.leads_to), None):
        line = spoken("After each hop, an animal moves in.")
        yield Lesson("mole-invite", (line,), _inviting(stage, first), done_by=stage.moves)
    if wicket := next((target for target in live if target.leads_to), None):
        line = spoken("Tap the gate to see more animals.")
        yield Lesson("mole-more", (line,), _calling_up(stage, wicket), done_by=(wicket.action,))


def _inviting(stage: Stage[Meadow], target: Target) -> Iterator[Act]:
    name, home = target.action.removeprefix("invite "), _spaces(stage)[stage.now.left]
    waiting = _animal(stage, name, fence.animal_rect(target.rect))
    come = _animal(stage, name, pieces.on_a_space(home))
    yield Act(ms=900, hand=home.centre)
    yield Act(ms=TAP_MS, hand=target.rect.centre, press=True, pieces=(waiting,))
    yield Act(ms=STEP_MS + LOOK_MS, pieces=(come,), sound=Sound.INVITE)


def _calling_up(stage: Stage[Meadow], wicket: Target) -> Iterator[Act]:
    """They stop short of the fence: a tap on one there would invite the animal underneath."""
    meadow, frame = stage.now, stage.frame
    coming = fence.in_front(frame, meadow, wicket.action)
    far = (_animal(stage, name, fence.waiting_place(frame, meadow, name, {})) for name in coming)
    near = (
        _animal(stage, name, rect.square(0.56).moved(0, -rect.h * 0.58))
        for name, rect in coming.items()
    )
    yield Act(ms=500, hand=wicket.rect.at(0.9, 1.1))
    yield Act(ms=TAP_MS, hand=wicket.rect.centre, press=True, pieces=tuple(far))
    yield Act(ms=STEP_MS + LOOK_MS, pieces=tuple(near), sound=Sound.TAP)


def _wish(stage: Stage[Meadow], space: int, gesture: Callable[[Rect], Iterable[Act]]) -> Lesson:
    """The animal that waves comes to the home that it wishes for, and is delighted."""
    names, home = stage.now.wishing_for(space), _spaces(stage)[space]
    place = fence.in_front(stage.frame, stage.now)[names[0]]
    waiting = _animal(stage, names[0], fence.animal_rect(place))
    come = _animal(stage, names[0], pieces.on_a_space(home))
    acts = (
        *(act._replace(pieces=(waiting, *act.pieces)) for act in gesture(place)),
        Act(ms=STEP_MS, pieces=(come,)),
        Act(ms=1400, pieces=(come, pieces.joy(home)), sound=Sound.WISH),
    )
    line = spoken("Give an animal the place that it wishes for!")
    return Lesson("mole-wish", (line,), acts, done_by=tuple(f"invite {name}" for name in names))


def _hopping(stage: Stage[Meadow], hop: Hop, lingers: bool = True) -> Iterator[Act]:
    """The ghost figure hops a space at a time, with the die at its side, and each is counted."""
    meadow, spaces, (figure, end) = stage.now, _spaces(stage), hop
    seat, start = stage.seats[figure], meadow.figures[figure]
    way = [spaces[space] for space in meadow.setup.board.way(start, end)]

    def after(steps: int) -> tuple[Node, ...]:
        rect = [spaces[start], *way][steps]
        roll = rect.square(0.42).moved(rect.w * 0.42, -rect.h * 0.34)
        return (
            pieces.figure(seat, rect, f"hopping-{steps % 2}" if steps else ""),
            piece("roll", roll, svg(die(meadow.roll))),
            *hops.count(figure, way[:steps]),
        )

    yield Act(ms=300, pieces=after(0))
    yield from (Act(ms=STEP_MS, pieces=after(n + 1), sound=Sound.NOTE) for n in range(len(way)))
    if lingers:
        yield Act(ms=LOOK_MS, pieces=after(len(way)))


def _spaces(stage: Stage[Meadow]) -> tuple[Rect, ...]:
    return layout.spaces(stage.frame, stage.now.setup.board)


def _animal(stage: Stage[Meadow], name: str, rect: Rect) -> Node:
    return pieces.animal(name, rect, stage.frame.panel.h)
