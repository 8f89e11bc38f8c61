"""Handicaps that even the race. See docs/players.md."""

from collections.abc import Sequence

from ....core.game import Company
from ....core.options import Options
from ....core.seats import LEVELS
from ..state import Setup
from .strengths import kinds, pace

STEPS_A_RACE = 6  # so a step of a head start is about one chip, in any set
LONGEST_HEAD_START = 0.8  # of the target


def handicaps(setup: Setup, company: Company, highest: int = 0) -> Options:
    """The help within a turn, and in a race the head starts.

    The dots that head starts leave over may raise the target, as far as `highest`.
    Nobody gets more looks, as the whole table would wait for them.
    """
    little = [level == LEVELS[0] for level in company.levels]
    help_given: dict[str, object] = {"second_try": little} if any(little) else {}
    if setup.together:
        return help_given
    paces, usual = _paces(setup, company), setup.targets[0]
    starts = _head_starts(setup, paces, company.steps or [0] * len(paces), max(usual, highest))
    seats = zip(company.levels, starts, strict=True)
    spared = [level == LEVELS[0] or bool(level and start) for level, start in seats]
    if any(spared):
        help_given["no_penalty"] = spared
    target = max(usual, min(usual + sum(starts) // len(starts), highest))
    if target > usual:
        help_given["target"] = target
    longest = int(target * LONGEST_HEAD_START)
    return {"head_start": [min(start, longest) for start in starts], **help_given}


def _paces(setup: Setup, company: Company) -> list[int]:
    """No friend counts as slower than the slowest person. She must beat it to put it ahead."""
    paces = [pace(setup.box, kind) for kind in kinds(company)]
    people = (pace(setup.box, kind) for kind in kinds(company) if kind in LEVELS)
    slowest = min(people, default=max(paces))
    return [max(own, slowest) for own in paces]


def _head_starts(
    setup: Setup, paces: Sequence[int], steps: Sequence[int], highest: int
) -> list[int]:
    """What each would lack when the fastest is home, moved by the steps that races have taught."""
    # However high the target, the race ends when the chips run out.
    dots = min(sum(setup.targets), sum(chip.dots for chip in setup.box.chips))
    race = min(highest, dots * max(paces) // sum(paces))
    step = max(1, round(race / STEPS_A_RACE))
    starts = [
        race * (max(paces) - own) // max(paces) + step * moved
        for own, moved in zip(paces, steps, strict=True)
    ]
    return [start - min(starts) for start in starts]
