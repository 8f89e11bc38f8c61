"""The hops on offer: the spaces and friends to tap, and the footsteps and crosses that explain."""

from collections.abc import Iterator, Sequence

from ....core.game import Move
from ....core.words import Said, _, spoken, stopped
from ....ui.cache import cached
from ....ui.faces import bust
from ....ui.geometry import Rect
from ....ui.kit import art, digit, icon, piece, placed, sheet, svg
from ....ui.scene import Stage, Target
from ....ui.seats import head
from ....ui.tree import Node, h
from .. import rules
from ..danger import shuts_in
from ..rules import landings
from ..state import Meadow
from ..words import GROUND_NAMES, place, space_said
from . import ice, layout, poses, rain

Hop = tuple[int, int]  # (figure, space)

MOST_REQUESTS = 4  # more trails than this, from several friends, are a tangle

TIGHT = spoken("It is a tight squeeze!")

WISHED_FOR = spoken("An animal wishes for this place.")

_FOOTPRINTS = art("footprints", 24, 24, 80, "footprints")


def among(moves: Sequence[Move]) -> list[Hop]:
    return [(int(words[1]), int(words[2])) for words in map(str.split, moves) if words[0] == "hop"]


def shown(stage: Stage[Meadow]) -> list[Hop]:
    """Those whose spaces are live. If friends' hops would be muddled, a friend is picked first."""
    hops = among(stage.moves)
    figures, spaces = {figure for figure, _space in hops}, {space for _figure, space in hops}
    if len(figures) > 1 and not len(hops) == len(spaces) <= MOST_REQUESTS:
        return [hop for hop in hops if stage.step == f"figure {hop[0]}"]
    return hops


def targets(stage: Stage[Meadow]) -> list[Target]:
    """Other friends come between the spaces, so always taking the first or the last gets on."""
    spaces = [_landing(stage, hop) for hop in shown(stage)]
    return [*spaces[:1], *_friends(stage), *spaces[1:]]


def _landing(stage: Stage[Meadow], hop: Hop) -> Target:
    (figure, space), board = hop, stage.view.setup.board
    upright = stage.frame.screen.tall
    label = _("Hop to {place}") if figure == stage.active else _("Move {who} to {place}")
    label = label.format(who=stage.seats[figure].name, place=place(board, space, upright))
    *over, end = rules.slide(stage.now, figure, space)
    lands = ground_said(stage.now, space) if over else ()
    rests = *about_space(stage.now, end), *[TIGHT] * (hop in _tight(stage.now))
    slides = (_(ice.SLIDES_ON), place(board, end, upright)) if over else ()
    slid = (ice.SLIDES_ON, *space_said(board, end, upright)) if over else ()
    return Target(
        f"hop {figure} {space}",
        layout.spaces(stage.frame, board)[space],
        label=as_label(label, *map(_, lands), *slides, *map(_, rests)),
        said=(*space_said(board, space, upright), *lands, *slid, *rests),
        dragged=f"figure-{figure}",
    )


def as_label(*parts: str) -> str:
    """One label from names and sentences."""
    *firsts, last = parts
    return " ".join((*map(stopped, firsts), last))


def about_space(meadow: Meadow, space: int) -> Said:
    """All that a child who can see would know of a space at a glance."""
    longed_for = [WISHED_FOR] * _is_next_door(meadow, space)
    return *ground_said(meadow, space), *longed_for, *[rain.COMING] * meadow.is_shaded(space)


def _is_next_door(meadow: Meadow, space: int) -> bool:
    return any(map(meadow.setup.friend_of, meadow.wishing_for(space)))


def ground_said(meadow: Meadow, space: int) -> Said:
    return (GROUND_NAMES[ground],) if (ground := meadow.ground_at(space)) else ()


@cached
def _tight(meadow: Meadow) -> tuple[Hop, ...]:
    """The hops that would shut somebody in."""
    every = rules.hops(meadow) if meadow.phase == "hop" else ()
    return tuple((who, end) for who, end in every if shuts_in(meadow, f"hop {who} {end}"))


def _friends(stage: Stage[Meadow]) -> Iterator[Target]:
    """A friend who has only one place to go is asked with this one tap."""
    spaces = layout.spaces(stage.frame, stage.view.setup.board)
    picked = {figure for figure, _space in shown(stage)}
    for seat, space in zip(stage.seats, stage.now.figures, strict=False):
        theirs = tuple(move for move in stage.moves if move.startswith(f"hop {seat.number} "))
        if theirs and seat.number not in picked:
            yield Target(
                f"figure {seat.number}" if theirs[1:] else theirs[0],
                spaces[space],
                label=_("Ask to move {who}").format(who=seat.name),
                said=(seat.called,),
                class_="spot around",
                leads_to=theirs if theirs[1:] else (),
            )


def trails(stage: Stage[Meadow]) -> Iterator[Node]:
    """These lie under the animals, which a hop jumps over."""
    meadow, spaces = stage.view, layout.spaces(stage.frame, stage.view.setup.board)
    asked = [meadow.wish] if meadow.phase == "answer" else []
    ways = [(start, end, "blocked") for start, end in _closed(stage)]
    ways += ((meadow.figures[who], end, f"seat-{who}") for who, end in (*shown(stage), *asked))
    yield sheet(
        "trails",
        stage.frame.board,
        *(_trail(spaces[start], spaces[end], class_) for start, end, class_ in ways),
        class_="trails",
    )
    yield from ice.previews(
        stage, [stage.now.wish] if stage.now.phase == "answer" else shown(stage)
    )


def signs(stage: Stage[Meadow]) -> Iterator[Node]:
    meadow, spaces = stage.view, layout.spaces(stage.frame, stage.view.setup.board)
    yield from (_landing_sign(stage, hop, spaces[hop[1]]) for hop in shown(stage))
    crossed = {end for _start, end in _closed(stage)}
    yield from (_cross(space, spaces[space]) for space in sorted(crossed))
    if meadow.phase == "answer":
        yield _request(
            meadow.wish[0], spaces[meadow.wish[1]], isinstance(stage.pose, poses.Answering)
        )
    if isinstance(stage.pose, poses.Hopping) and meadow.roll:
        yield from count(stage.pose.figure, [spaces[space] for space in stage.pose.way])


def _request(figure: int, space: Rect, answered: bool) -> Node:
    """Where a friend would like this figure to hop."""
    question = None if answered else icon("i-question", "above")
    sign = svg(_disc(_FOOTPRINTS))
    return piece("request", space.square(0.7), sign, question, class_=f"request seat-{figure}")


def _cross(space: int, rect: Rect) -> Node:
    """At the foot of its space, so that it crosses out nobody's face."""
    sign, foot = svg(_disc(art("i-no", 22, 22, 84))), rect.square(0.32).moved(0, rect.h * 0.24)
    return piece(f"cross-{space}", foot, sign, class_="marker cross")


def count(figure: int, way: Sequence[Rect]) -> Iterator[Node]:
    for number, rect in enumerate(way, start=1):
        below, class_ = rect.square(0.42).moved(0, rect.h * 0.32), f"marker popping seat-{figure}"
        yield piece(f"count-{number}", below, svg(_disc(digit(number))), class_=class_)


def _closed(stage: Stage[Meadow]) -> Iterator[tuple[int, int]]:
    """For a figure that is stuck, each hop that the roll reaches: (start, end)."""
    meadow = stage.view
    rescued = isinstance(stage.pose, poses.Popping)
    choosing = (meadow.seat,) if meadow.phase == "hop" and not rescued else ()
    for figure in stage.pose.figures if isinstance(stage.pose, poses.Blocked) else choosing:
        if not landings(meadow, figure, meadow.roll):
            start = meadow.figures[figure]
            yield from ((start, end) for end in meadow.setup.board.reach[meadow.roll][start])


def _landing_sign(stage: Stage[Meadow], hop: Hop, space: Rect) -> Node:
    """One's own footprints, or the face of the friend who would be asked.

    It is small, so that the ground shows. Where somebody would be shut in, it trembles. A heart
    on it is for a slide or a best friend.
    """
    (figure, end), tight = hop, hop in _tight(stage.now)
    own = figure == stage.now.seat
    sign = _disc(_FOOTPRINTS if own else placed(bust(head(stage.seats[figure])), 18, 16, 92))
    *over, rest = rules.slide(stage.now, figure, end)
    shown = svg(
        sign,
        art("worry", 40, -104, 160) if tight else None,
        art("wish", 80, 56, 96, "heart") if over or _is_next_door(stage.now, rest) else None,
        art(weather, -66, 26, 124) if (weather := rain.forecast(stage.now, hop)) else None,
    )
    class_ = f"landing seat-{figure}" + " own" * own + " tight" * tight
    return piece(f"landing-{end}", space.square(0.46 if own else 0.6), shown, class_=class_)


def _disc(picture: Node) -> Node:
    return h("g", h("circle", cx=64, cy=64, r=58, class_="stepping-stone"), picture)


def _trail(start: Rect, end: Rect, class_: str) -> Node:
    (x, y), (to_x, to_y), size = start.centre, end.centre, end.side
    return h(
        "path",
        d=f"M{x:.0f} {y:.0f}L{to_x:.0f} {to_y:.0f}",
        class_=f"trail {class_}",
        stroke_width=size * (0.07 if class_ == "blocked" else 0.12),
        stroke_dasharray=f"0.1 {size * 0.2:.0f}",
    )
