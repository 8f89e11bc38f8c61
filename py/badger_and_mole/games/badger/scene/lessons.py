"""The rules, acted in the forest by a ghost hand and ghosts of the pieces.

The hand taps only what can be tapped. No ghost shows a food at a hiding place, where a child would
remember it.
"""

from collections.abc import Iterator

from ....core.words import spoken
from ....ui.faces import Mood
from ....ui.geometry import Rect
from ....ui.kit import icon, piece
from ....ui.lessons import LOOK_MS, STEP_MS, Act, Lesson, tap
from ....ui.scene import Stage
from ....ui.seats import face
from ....ui.sound import Sound
from ....ui.tree import Node
from ..board import FOODS
from ..state import Forest
from . import baskets, glades, layout, magpie, one_more, sky
from .beats import WHY_NAP


def lessons(stage: Stage[Forest]) -> Iterator[Lesson]:
    forest = stage.now
    match forest.phase:
        case "start":
            yield _goal(stage)
        case "peek":
            yield _look(stage)
        case "turn":
            if (card := magpie.perch(forest)) is not None:  # first, as a hint acts the last
                yield magpie.lesson(stage, card)
            if _ends(stage):
                yield _walk(stage)
                if forest.setup.short_turns:  # she had no start to choose
                    yield _goal(stage)
            if "nap" in stage.moves:
                yield _nap(stage)
        case "earned":
            yield one_more.lesson(stage)
        case "arrived" | "roll" if not forest.orders:
            yield _plates(stage)
        case "flip":
            line = spoken("Look under something, and find the food.")
            yield Lesson("badger-find", (line,), _finding(stage), done_by=stage.moves)
            if forest.setup.together:
                line = spoken("Everybody may help. Point to the place!")
                yield Lesson("badger-point", (line,), _pointing(stage))


def looking(forest: Forest) -> str:
    if forest.setup.together:
        return spoken("Pick a place for everybody to see.")
    return spoken("Pick a place for a secret look.")


def _ends(stage: Stage[Forest]) -> list[int]:
    """The glades that she may go to. A hint narrows the moves to its own."""
    reached = (glades.place_of(stage, move) for move in reversed(stage.moves))
    return [glade for glade in reached if glade is not None]


def _going(stage: Stage[Forest]) -> Iterator[Act]:
    """A tap on a glade, and her figure goes there."""
    forest, seat, rects = stage.now, stage.seats[stage.active], glades.rects(stage)
    end = max(_ends(stage), key=lambda glade: bool(forest.numbers[glade]))
    start = stage.corner(seat.number)
    if forest.phase == "turn":
        here = forest.figures[seat.number]
        start = glades.figure_rect(stage, here)
    there = glades.walker(seat, glades.figure_rect(stage, end), "hopping-0")
    cloth = glades.cloth_rect(rects[end], forest.numbers[end])
    yield from tap(cloth, glades.walker(seat, start))
    yield Act(ms=LOOK_MS, pieces=(there,), sound=Sound.HOP)


def _walk(stage: Stage[Forest]) -> Lesson:
    acts, going = _going(stage), tuple(move for move in stage.moves if move != "nap")
    if stage.now.orders:
        line = spoken("Tap a cloth with food that you can find.")
        return Lesson("badger-orders", (line,), acts, done_by=going)
    line = spoken("Tap your own cloth, or the next one.")
    return Lesson("badger-walk", (line,), acts, done_by=going)


def _goal(stage: Stage[Forest]) -> Lesson:
    if stage.now.setup.together:
        line = spoken("Fill the basket together, before the sun goes down.")
        return Lesson("badger-together", (line,), _winning(stage))
    return Lesson("badger-goal", (spoken("Fill your basket first, and you win!"),), _winning(stage))


def _winning(stage: Stage[Forest]) -> Iterator[Act]:
    """Winnings fill the basket, a team's while the sun crosses the sky."""
    forest, edge, seat = stage.now, layout.edge(stage), stage.active
    setup, rect = forest.setup, edge.baskets[seat]
    items = baskets.contents(forest, seat)
    empty = [s for item, s in zip(items, baskets.slots(rect, len(items)), strict=True) if not item]
    pictures = FOODS if baskets.holds_food(forest) else (baskets.POINT,)

    def filled(thirds: int) -> Act:
        flown = enumerate(empty[: len(empty) * thirds // 3])
        start, hand = stage.frame.panel, rect.at(0.5, 0.2 if rect.y else 0.8)
        ghosts = [
            glades.flying(f"won-{n}", pictures[n % len(pictures)], start, s) for n, s in flown
        ]
        if setup.together:
            sun = sky.sun(edge.sky, setup.day, setup.day * thirds // 4)
            ghosts.append(piece("sun", sun, icon("sun")))
        return Act(ms=STEP_MS, hand=hand, pieces=tuple(ghosts), sound=Sound.DOT)

    steps = [filled(thirds) for thirds in (1, 2, 3)]
    winners = range(len(stage.seats)) if setup.together else [seat]
    prize = icon("heart" if setup.together else "crown")
    won = (_on_her_head(stage, winner, prize) for winner in winners)
    yield from steps
    yield Act(ms=LOOK_MS, pieces=(*steps[-1].pieces, *won), sound=Sound.YES)
    yield from _going(stage)


def _on_her_head(stage: Stage[Forest], seat: int, prize: Node) -> Node:
    corner, across = stage.corner(seat), stage.across(seat)
    rect = Rect.around(corner.at(0.5, 1 if across else 0), corner.side * 0.5)
    rect = rect.within(stage.frame.screen)
    return piece(f"prize-{seat}", rect, prize, class_="popping", upside_down=across)


def _a_place(stage: Stage[Forest]) -> Rect:
    """One that can be tapped."""
    return layout.edge(stage).places[int(stage.moves[len(stage.moves) // 2].split()[1])]


def _look(stage: Stage[Forest]) -> Lesson:
    place = _a_place(stage)
    eye = piece("eye", place.square(0.7), icon("i-eye"), class_="disc popping")
    acts = (*tap(place), Act(ms=LOOK_MS, pieces=(eye,), sound=Sound.PEEK))
    name = "badger-show" if stage.now.setup.together else "badger-look"
    return Lesson(name, (looking(stage.now),), acts, done_by=stage.moves)


def _nap(stage: Stage[Forest]) -> Lesson:
    seat, button = stage.seats[stage.active], layout.clearing(stage.frame).choice
    slot = baskets.free_slots(stage, seat.number)[0]
    asleep = glades.walker(seat, button.moved(0, -button.h * 0.8), mood=Mood.ASLEEP)
    back = glades.flying("won", baskets.POINT, button, slot)
    acts = (
        Act(ms=900, hand=slot.centre),
        *tap(button),
        Act(ms=LOOK_MS, pieces=(asleep,), sound=Sound.NAP),
        Act(ms=LOOK_MS, pieces=(asleep, back), sound=Sound.DOT),
    )
    return Lesson("badger-nap", (WHY_NAP,), acts, done_by=("nap",))


def _empty_plates(stage: Stage[Forest]) -> list[Rect]:
    forest = stage.now
    here = forest.figures[forest.seat]
    laid = glades.plates(forest, here)
    rects = glades.plate_rects(glades.rects(stage)[here], len(laid))
    return [rect for (_food, found), rect in zip(laid, rects, strict=True) if not found]


def _plates(stage: Stage[Forest]) -> Lesson:
    """A food comes to each empty plate. The die says which."""
    empty = _empty_plates(stage)
    foods = [_food(n, FOODS[n], plate) for n, plate in enumerate(empty)]
    acts = tuple(
        Act(ms=STEP_MS, hand=plate.at(0.7, 0.8), pieces=tuple(foods[: n + 1]), sound=Sound.DOT)
        for n, plate in enumerate(empty)
    )
    if stage.moves != ("stop",):
        acts += tap(layout.clearing(stage.frame).thought)
    return Lesson("badger-plates", (spoken("Find a food for every plate."),), acts)


def _finding(stage: Stage[Forest]) -> Iterator[Act]:
    """The hand shows what Badger wants and where it goes, and then wonders and taps."""
    food, plate = stage.now.wanted[0], _empty_plates(stage)[0]
    thought, place = layout.clearing(stage.frame).thought, _a_place(stage)
    wonder = piece("wonder", place.square(0.6), icon("i-question"), class_="disc popping")
    yield Act(ms=900, hand=thought.at(0.65, 0.7), pieces=(_food(0, food, thought.square(0.5)),))
    yield Act(ms=900, hand=plate.at(0.7, 0.8), pieces=(_food(0, food, plate),), sound=Sound.DOT)
    yield from tap(place)
    yield Act(ms=LOOK_MS, pieces=(wonder,), sound=Sound.FLIP)


def _pointing(stage: Stage[Forest]) -> Iterator[Act]:
    """Another seat comes to point at a hiding place, and her hand taps it."""
    place, other = _a_place(stage), stage.seats[(stage.active + 1) % len(stage.seats)]

    def helper(rect: Rect) -> Node:
        drawn = face(other, mood=Mood.GLAD), icon("hand", "forefinger")
        return piece("helper", rect, *drawn, class_="helper", side=place.side)

    beside = helper(layout.close_up(stage.frame, place).square(0.45).moved(0, place.h * 0.4))
    yield Act(ms=STEP_MS, pieces=(helper(stage.corner(other.number)),))
    yield Act(ms=STEP_MS + LOOK_MS, pieces=(beside,), sound=Sound.HINT)
    yield from tap(place, beside)


def _food(number: int, food: str, rect: Rect) -> Node:
    return piece(f"food-{number}", rect.square(0.9), icon(food), class_="popping")
