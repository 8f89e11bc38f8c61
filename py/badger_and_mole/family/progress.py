"""Progress: what a finished game leaves behind in its group and its children, as pure functions."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from ..core.game import Game, Over
from ..core.journey import Progress
from ..core.match import Match
from ..core.options import SetBy
from ..core.seats import CHILD, LEVELS
from .album import Page, page_of
from .deal import only, rivalry, rung
from .model import LEANS, STEPS, Family, Finished, Group
from .saved_game import SavedGame, Seating


def after_game(family: Family, saved: SavedGame, now: int) -> Family:
    """What a finished game does: it joins its group's recent ones, and may move the ladder.

    The ladder moves by one, from where the group stands, and only for a game that the group
    dealt at that very rung with a child seated. What a child has found goes to the garden, and
    a child's win brings an invitation. A stop's game moves the journey on, and no ladder.
    An evened race moves the head starts and perhaps a level, unless a seat changed hands.
    """
    match, game, group = saved.match, saved.match.game, family.group_of(saved.group)
    assert isinstance(match.prompt, Over)
    group = group.without_game(saved.id)
    if group.has_counted(saved.id):
        return family.with_group(group)
    if saved.on_ladder:
        last = only(SetBy.SEATED, game, match.options)
        group = _moved(group, match, won=bool(match.prompt.winners))
        group = group._replace(last={**group.last, game.name: last})
        if game.evened(match.options) and not saved.handovers:
            family = after_race(family, game, saved.seating, match.prompt.winners)
            family = with_levels_judged(family, saved)
    if saved.stop and CHILD in saved.everybody().kinds:
        group = group._replace(journey=_walked(group.journey, saved, bool(match.prompt.winners)))
    if game.keepsake and CHILD in saved.everybody().kinds:
        group = group.with_foods(game.keepsake.foods(match.view()))
    if any(match.seats[seat] == CHILD or saved.people[seat] for seat in match.prompt.winners):
        group = group._replace(invitations=group.invitations + 1)
    group = group.with_result(Finished(saved.id, game.name, now, *saved.everybody(), saved.ms))
    return family.with_group(group)._replace(bedtime=family.bedtime.after_game())


def after_race(
    family: Family, game: Game[Any], seating: Seating, winners: Collection[int]
) -> Family:
    """The head start moves one step, from those who won towards those who lost.

    Only differences count, so either the winners give a step or the losers gain one. A friend or
    a guest keeps none. Among children it is whichever keeps them nearer to where they began.
    """
    name = rivalry(game, seating)
    sitting = enumerate(zip(*seating, strict=True))
    known = {seat: family.child(person) for seat, (kind, person) in sitting if kind == CHILD}
    children = {seat: child for seat, child in known.items() if child}
    steps = {seat: child.steps.get(name, 0) for seat, child in children.items()}
    losers = [seat for seat in range(len(seating.kinds)) if seat not in winners]
    if not winners or not losers:
        return family
    can_give = all(seat in steps and steps[seat] - 1 in STEPS for seat in winners)
    can_gain = all(seat in steps and steps[seat] + 1 in STEPS for seat in losers)
    give = can_give and (not can_gain or sum(steps.values()) > 0)
    for seat in winners if give else losers:
        if seat in steps and (moved := steps[seat] + (-1 if give else 1)) in STEPS:
            child = children[seat]
            family = family.with_child(child._replace(steps={**child.steps, name: moved}))
    return family


def with_levels_judged(family: Family, saved: SavedGame) -> Family:
    """A level that a child gave herself follows her play. It goes down sooner than up, since a
    forest that is too large is the worse mistake."""
    match = saved.match
    for seat, child in enumerate(map(family.child, saved.people)):
        if not child or not child.plays_as or match.seats[seat] != CHILD:
            continue
        verdict = match.game.judge(match.seen(seat), seat, child.plays_as)
        if verdict is None:
            continue
        lean = child.lean + verdict if child.lean * verdict > 0 else verdict
        if lean in LEANS:
            family = family.with_child(child._replace(lean=lean))
        else:
            level = LEVELS[LEVELS.index(child.plays_as) + verdict]
            family = family.with_child(child.playing_as(level))
    return family


def pages_after(family: Family, saved: SavedGame, now: int) -> list[Page]:
    """What the album gains in the same change as `after_game`: one page, or none."""
    group = family.group_of(saved.group)
    if group.has_counted(saved.id) or CHILD not in saved.everybody().kinds:
        return []
    page = page_of(saved.match, group.id, now, saved.people)
    return [page] if page else []


def catch_up(
    group: Group, games: Iterable[Game[Any]], matches: Mapping[str, Match]
) -> tuple[Group, list[Page]]:
    """The residents, and the pages from the oldest on, of a group that played before it had any.

    `matches` are its recent games by id, as far as they can still be read.
    """
    pages = []
    for result in reversed(group.recent):
        match = matches.get(result.id)
        if not match or not match.game.keepsake or not isinstance(match.prompt, Over):
            continue
        if CHILD in (*result.seats, *match.seats):
            group = group.with_residents(match.game.keepsake.residents(match.view()))
            group = group.with_foods(match.game.keepsake.foods(match.view()))
            known = result.seats == tuple(match.seats)  # else a seat changed hands
            people = result.people if known else [""] * len(match.seats)
            pages.append(page_of(match, group.id, result.when, people))
    for game in games:
        if game.keepsake and group.recent:
            reached = group.rung(game.name, "") or 0
            group = group.with_residents(game.keepsake.residents_by_rung(reached))
    return group._replace(caught_up=True), [page for page in pages if page]


def _walked(progress: Progress, saved: SavedGame, won: bool) -> Progress:
    """A retry, or a game in which a seat changed hands, says nothing of how well it was fitted."""
    progress = progress.after(saved.stop, won)
    return (
        progress if saved.retry or saved.handovers else progress.stepped(saved.match.game.name, won)
    )


def _moved(group: Group, match: Match, won: bool) -> Group:
    game = match.game
    if not (ladder := game.ladder(match.options)):
        return group
    played = match.options.get(ladder.option, ladder.first)
    if played != rung(group, game, ladder):
        return group
    return group.with_rung(game.name, ladder.name, ladder.after(played, won))
