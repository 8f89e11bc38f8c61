"""The guests: for each win, the children choose one of three to come and live in the garden.

Once every animal has come, their babies do.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from ...core.words import Said, _, spoken
from ...family.model import Group
from ...ui.control import Control
from ...ui.garden import Resident
from ...ui.geometry import Rect
from ...ui.kit import icon, piece, position
from ...ui.tree import Node, h
from ..context import Context
from .layout import DOORSTEP

WHO = spoken("Who will come to live here?")
BABY = "baby-"  # and the parent's name
CHOICES = 3
ECHO_MS = 1000  # they appear under a finger that may still be drumming on the last screen


def animals_of(context: Context) -> dict[str, Resident]:
    covers = (scene.cover for scene in context.scenes.values())
    return {name: animal for cover in covers for name, animal in cover.residents.items()}


def still_to_come(group: Group, animals: Mapping[str, Resident]) -> list[str]:
    """The same until one of them comes, so that closing the app deals no others."""
    luck = Random(f"{group.id} {len(group.residents)}")
    strangers = [name for name in animals if name not in group.residents]
    parents = (name for name in animals if name in group.residents)
    babies = [BABY + name for name in parents if BABY + name not in group.residents]
    return [*luck.sample(strangers, len(strangers)), *luck.sample(babies, len(babies))]


def offered(group: Group, animals: Mapping[str, Resident]) -> list[str]:
    return still_to_come(group, animals)[:CHOICES] if group.invitations else []


def called(guest: str, animals: Mapping[str, Resident]) -> Said:
    name = animals[guest.removeprefix(BABY)].called
    return (name, spoken("A little baby!")) if guest.startswith(BABY) else (name,)


def peeping(group: Group, context: Context) -> list[Node]:
    """The pictures of those who wait, for the button that leads home."""
    animals = animals_of(context)
    return [icon(animals[guest.removeprefix(BABY)].picture) for guest in offered(group, animals)]


def places(count: int, screen: Rect) -> list[Rect]:
    lawn = Rect(0, screen.h * DOORSTEP, screen.w, screen.h * 0.29)
    side = min(lawn.h * 0.9, lawn.w / 3.3)
    row = Rect.around(lawn.centre, count * side * 1.1, side)
    return [column.square() for column in row.columns(*[1] * count)]


def draw(
    guests: Sequence[str],
    animals: Mapping[str, Resident],
    screen: Rect,
    invite: Callable[[str], object],
) -> Node:
    """They wait on the lawn with their bundles, and a hand goes from one to the next."""
    rects, buttons = places(len(guests), screen), []
    for guest, rect in zip(guests, rects, strict=True):
        animal, said = animals[guest.removeprefix(BABY)], called(guest, animals)
        control = Control(f"invite {guest}", partial(invite, guest), said=said, echo_ms=ECHO_MS)
        buttons.append(
            control.button(
                h("div", *animal.awake, class_=animal.dancing),
                icon("pram" if guest.startswith(BABY) else "suitcase"),
                class_="piece guest baby" if guest.startswith(BABY) else "piece guest",
                style=position(rect),
            )
        )
    middle = Rect.around(rects[0].at(0.62, 0.95), rects[0].side * 0.42)
    sweep = f"--sweep:{rects[-1].x - rects[0].x:.0f}px"
    hand = piece("hand", middle, icon("ghost-hand"), class_="choosing", style=sweep)
    return h("section", *buttons, hand, key="guests", class_="guests", aria_label=_(WHO))
