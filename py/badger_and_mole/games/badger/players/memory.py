"""A seat's memory of the cards, rebuilt from its events so that no player keeps any state."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ....core.game import Event, Thinking
from .. import events as e

LATELY = 800  # events, or about 150 turns: a long game costs no more than this to remember

Sighting = e.Saw | e.Shown | e.Flipped | e.Carried


class Trace(NamedTuple):
    """The memory of one card."""

    kind: str
    strength: float  # the chance of recalling the card, from 0 to 1


Memory = dict[int, Trace]  # by card


def sightings(events: Sequence[Event]) -> list[Sighting]:
    return [event for event in events if isinstance(event, Sighting)]


def everything(events: Sequence[Event], cards: int) -> Thinking[dict[int, str]]:
    """Every card that was ever shown, and the kind that it was last seen to hold."""
    known: dict[int, str] = {}
    for end in range(len(events), 0, -LATELY):
        older = sightings(events[max(0, end - LATELY) : end])
        known = {seen.card: seen.kind for seen in older} | known
        if len(known) == cards:
            break
        yield
    return known


def fading(events: Sequence[Event], keeps: float, sticks: float) -> Memory:
    """A child's memory of the cards.

    `keeps` is the share of a sighting that outlasts the next one. `sticks` never fades.
    """
    strengths: dict[int, float] = {}
    kinds: dict[int, str] = {}
    fresh = 1.0
    for seen in reversed(sightings(events[-LATELY:])):
        if kinds.setdefault(seen.card, seen.kind) == seen.kind:  # or the magpie has been since
            strengths[seen.card] = strengths.get(seen.card, 0.0) + fresh + sticks
        fresh *= keeps
    return {card: Trace(kinds[card], min(1.0, strength)) for card, strength in strengths.items()}


def settled(events: Sequence[Event], keeps: float, sticks: float) -> Memory:
    """A `fading` memory that is tested once, as the turn begins, and then holds for the turn.

    So a friend knows what it remembers before it picks a chip.
    """
    newest = range(len(events), 0, -1)
    began = next((n for n in newest if isinstance(events[n - 1], e.TurnBegan)), 0)
    hazy = fading(events[:began], keeps, sticks)
    luck = Random(began + sum(n * card for n, card in enumerate(hazy)))  # the same all turn
    kinds = {card: kind for card, (kind, strength) in hazy.items() if luck.random() < strength}
    kinds |= {seen.card: seen.kind for seen in sightings(events[began:])}
    return {card: Trace(kind, 1.0) for card, kind in kinds.items()}


def sureness(events: Sequence[Event], seats: int) -> list[float]:
    """How often each seat has been right lately, when it turned a card it had seen before."""
    right, turned = [2] * seats, [2] * seats  # a stranger is taken to be good
    shown = set()
    for seen in sightings(events[-LATELY:]):
        if isinstance(seen, e.Flipped):
            if seen.card in shown:
                right[seen.seat] += seen.right
                turned[seen.seat] += 1
            shown.add(seen.card)
    return [hits / flips for hits, flips in zip(right, turned, strict=True)]
