"""What points things out at the table: the hand, a lesson's ghosts, a paw print and the bubble."""

from collections.abc import Iterator, Sequence
from math import atan2, degrees, dist
from typing import Any

from ...ui.faces import Gaze, Mood
from ...ui.frame import Frame
from ...ui.geometry import Rect
from ...ui.kit import Poke, art, icon, offset, piece, position, svg
from ...ui.lessons import Act
from ...ui.scene import Picture, Stage, Target
from ...ui.seats import Seat, badge
from ...ui.tree import Node, h

FINGERTIP = 48 / 128, 6 / 128  # in the ghost hand's picture


def hand(targets: Sequence[Target], frame: Frame) -> Node:
    """It taps a lone target. Over several it wanders, so as not to give an answer."""
    stops = [_fingertip(targets[n], frame) for n in (0, len(targets) // 2, -1)]
    x, y = stops[0][:2]
    way = ";".join(f"--x{n}:{b.x - x:.0f}px;--y{n}:{b.y - y:.0f}px" for n, b in enumerate(stops))
    class_ = "hand wandering" if targets[1:] else "hand"
    return piece("hand", stops[0], icon("ghost-hand"), class_=class_, style=way)


def _fingertip(target: Target, frame: Frame) -> Rect:
    size = frame.unit * 0.8
    x, y = target.rect.at(0.62, 0.55)
    return Rect(
        min(x - size * 0.4, frame.screen.w - size), min(y, frame.screen.h - size), size, size
    )


def ghosts(act: Act, number: int, frame: Frame) -> Iterator[Node]:
    """One act of a lesson. Its keys are apart from the real pieces', and it takes no touch."""
    for node in act.pieces:
        attributes = {name: value for name, value in node.attributes if name != "data-poke"}
        attributes["class"] = f"{attributes.get('class', '')} acted"
        yield node._replace(key=f"acted {node.key}", attributes=tuple(attributes.items()))
    if act.hand:
        (x, y), size = act.hand, frame.unit * 1.05
        left = min(x - size * FINGERTIP[0], frame.screen.w - size)
        rect = Rect(left, y - size * FINGERTIP[1], size, size)
        class_ = "ghost-hand" + f" pressing-{number % 2}" * act.press
        class_ += " from-above" * (rect.y + size > frame.screen.h)
        yield piece("ghost-hand", rect, h("i"), icon("ghost-hand"), class_=class_)


def paw(target: Target, seat: int, frame: Frame) -> Node:
    """The mark of a computer friend's last move."""
    rect = Rect.around(target.rect.square().at(0.8, 0.78), frame.unit * 0.42)
    mark = svg(h("circle", cx=64, cy=64, r=60, class_="badge"), art("paw", 22, 22, 84))
    return piece("paw", rect, mark, class_=f"paw on-{target.class_.split()[0]} seat-{seat}")


def tip(target: Target, friend: Seat, stage: Stage[Any]) -> Iterator[Node]:
    """A friend comes from its corner to the board's side of a target, and lays a paw on it."""
    unit, board, (x, y) = stage.frame.unit, stage.frame.board, target.rect.centre
    room = board.inset(unit * 0.85)
    spot = min(max(x, room.x), room.x + room.w), min(max(y, room.y), room.y + room.h)
    rect = Rect.around(spot, unit * 0.95)
    reach = (dist(spot, (x, y)) - target.rect.side * 0.3) * 128 / rect.w
    arm = h(
        "g",
        h("path", d=f"M64 64v{-reach:.0f}", class_="foreleg"),
        h("circle", cx=64, cy=64 - reach, r=29, class_="badge"),
        art("paw", 43, 43 - reach, 42),
        transform=f"rotate({degrees(atan2(x - spot[0], spot[1] - y)):.0f} 64 64)",
    )
    head = badge(friend, mood=Mood.GLAD, gaze=Gaze.towards(spot, (x, y)))
    way = offset(rect, stage.corner(friend.number))
    yield piece("tipped", target.rect, class_=f"tipped {friend.class_}")
    yield piece("tip", rect, svg(arm, head), class_=f"tip {friend.class_}", style=way)


def thought(rebus: Sequence[Node], rect: Rect, stage: Stage[Any]) -> Node:
    """The mascot who is on the table thinks something, in a place that covers nothing."""
    cells = Rect(14, 18, 100, 92).grid(len(rebus), 70)
    pictures = (
        picture.with_attribute("style", position(Rect(*(n * rect.w * 1.12 / 128 for n in cell))))
        for picture, cell in zip(rebus, cells, strict=True)
    )
    across = stage.across(stage.active)
    return piece(
        "bubble", rect.square(1.12), icon("thought"), *pictures, class_="musing", upside_down=across
    )


def bubble(mascot: str, rebus: Sequence[Node], stage: Stage[Any], picture: Picture) -> Node | None:
    """The mascot says something in pictures, if there is room clear of all live targets."""
    live = [target.rect for target in picture.targets]
    rect = next(
        (rect for rect in _places(len(rebus), stage, picture) if not any(map(rect.overlaps, live))),
        None,
    )
    return rect and piece(
        "bubble",
        rect,
        icon(mascot, "speaker"),
        h("div", *rebus),
        class_="bubble",
        poke=Poke.PLAIN,
        upside_down=stage.across(stage.active),
        style=f"--item:{rect.h / 1.5:.0f}px",
    )


def _places(items: int, stage: Stage[Any], picture: Picture) -> Iterator[Rect]:
    """The scene's own place; then anywhere on the board, the farthest from the action first."""
    if room := picture.bubble:
        size = min(stage.frame.unit, room.w / (items + 2), room.h / 1.5)
        yield Rect.around(room.centre, size * (items + 2), size * 1.5)
    board = stage.frame.board
    focus = (picture.focus or board).centre[1]
    for scale in (1, 0.7, 0.5):
        size = min(stage.frame.unit, board.w / (items + 2.2)) * scale
        w, high = size * (items + 2), size * 1.5
        centres = board.inset(w / 2, high / 2)
        for down in sorted(range(9), key=lambda n: -abs(centres.at(0, n / 8)[1] - focus)):
            for across in (0.5, 0.25, 0.75, 0, 1):
                yield Rect.around(centres.at(across, down / 8), w, high)
