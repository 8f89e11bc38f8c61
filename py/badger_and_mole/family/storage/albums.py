"""Works out what a change to an album writes and removes. Each page is a text of its own."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from ...core.refusal import Refused
from ..album import Page, in_turn, lacking
from ..formats.page import write_page
from ..model import Family
from ..progress import catch_up
from .names import Changes, date_of, dump, page_name
from .reader import Reader


def texts(pages: Iterable[Page]) -> Changes:
    return {page_name(page.group, page.when): dump(write_page(page)) for page in pages}


def add(reader: Reader, family: Family, group: str, pages: Sequence[Page]) -> Changes:
    """These pages, given oldest first, become the group's newest."""
    newest = max(map(date_of, reader.page_names(family, group)), default=-1)
    return texts(in_turn(pages, after=newest))


def caught_up(reader: Reader, family: Family) -> tuple[Family, Changes]:
    """The residents and pages that the playing group's recent games would have brought."""
    matches = {}
    for result in family.group.recent:
        with suppress(Refused):
            matches[result.id] = reader.match(result.id)
    group, pages = catch_up(family.group, reader.games.values(), matches)
    new = lacking(pages, reader.pages(family, group.id))
    return family.with_group(group), add(reader, family, group.id, new)
