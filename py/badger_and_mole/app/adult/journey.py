"""A group's journey, on its page: how far it has come, opening every stop, and starting again."""

from functools import partial

from ...core.journey import Progress
from ...core.words import _
from ...family.model import Group
from ...ui.tree import Node
from ..context import Context
from .forms import card, note, switch
from .page import AdultPage


def journey_card(page: AdultPage, group: Group) -> Node | None:
    context, stops, progress = page.context, page.context.journey.stops, group.journey
    if not stops:
        return None

    def open_all(on: bool) -> None:
        context.change_group(
            lambda g: g._replace(journey=g.journey._replace(all_open=on)), group.id
        )

    how_far = _("Stops played: {played} of {all}. Won: {won}.").format(
        played=sum(map(progress.has_finished, stops)),
        all=len(stops),
        won=sum(map(progress.has_won, stops)),
    )
    hint = _("A parcel's new rule can be switched on under Games once it has been unwrapped.")
    start_again = page.careful(
        "restart",
        partial(_start_again, context, group.id),
        _("Start the journey again"),
        _(
            "They go back to the first stop, and unfinished games on the path go for good. Every"
            " parcel is wrapped again, so its toy leaves the garden until they unwrap it. Their"
            " animals and album stay."
        ),
        yes=_("Yes, start again"),
    )
    return card(
        _("Journey"),
        note(how_far, " ", hint),
        switch("all stops", open_all, _("Open every stop"), progress.all_open),
        start_again if progress.finished or progress.unwrapped else None,
    )


def _start_again(context: Context, id: str) -> None:
    """An unfinished game would carry them back to its stop. How well they play is kept."""
    for game in context.store.unfinished(id):
        if game.stop:
            context.store.delete_game(game.id)
    context.change_group(lambda g: g._replace(journey=Progress(steps=g.journey.steps)), id)
