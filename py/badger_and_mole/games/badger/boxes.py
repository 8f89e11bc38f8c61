"""A family's own box: its cards, chips, targets and map, as the option `box` or as a file.

The option's text is five parts and `end`, joined by `_`. A part is its name and its rows, joined
by `-`, and a row is numbers joined by `.`. The file is JSON, for people to edit by hand.
See docs/my-box.md.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...core.fields import Fields
from ...core.game import Json
from ...core.options import SEAT_COUNTS
from ...core.refusal import Refused, quoted
from ...core.words import _, listed
from . import own_maps
from .board import FOODS, GARBAGE, Board, Chip, Pair, Set
from .words import NAME_OF

KINDS = (*FOODS, GARBAGE)
MOST_CARDS = 24  # as many as lie round the forest with a finger's room on each
NUMBERS = range(1, 6)
DOTS = range(1, 13)
MAX_LENGTH = 1500  # so that it fits in a link

_NUMBER = "[0-9]{1,4}"
_PAIRS = rf"((?:-{_NUMBER}\.{_NUMBER})*)"
_FORM = (
    rf"cards(-{_NUMBER}(?:\.{_NUMBER}){{6}})_chips((?:-(?:{_NUMBER}(?:\.{_NUMBER})*)?){{5}})"
    rf"_targets(-{_NUMBER}(?:\.{_NUMBER}){{2}})_glades{_PAIRS}_paths{_PAIRS}_end"
)

Row = tuple[int, ...]


class Contents(NamedTuple):
    """What somebody says is in a box, which may be impossible. It counts glades from 1."""

    cards: Row  # how many of each of KINDS
    chips: tuple[Row, ...]  # the dots under each of NUMBERS
    targets: Row  # for each of SEAT_COUNTS
    glades: tuple[Pair, ...] = ()  # with none, a map is found for the chips
    paths: tuple[Pair, ...] = ()


WHOLE = range(10_000)  # what a box's text can spell
MOST_ENTRIES = 200  # in one list: far more than any box has, and still quick to check


@lru_cache(maxsize=8)
def read(text: str) -> Set | None:
    """The box in an option's text, which is empty for none."""
    if not text:
        return None
    if len(text) > MAX_LENGTH:
        raise Refused(_("The box is longer than {limit} characters.").format(limit=MAX_LENGTH))
    # The word at the end gives away a link that was cut short, but still has enough paths.
    if not (found := re.fullmatch(_FORM, text)):
        raise Refused(_("The box {text} is cut off or mistyped.").format(text=quoted(text)))
    [cards], chips, [targets], glades, paths = map(_rows, found.groups())
    contents = Contents(cards, chips, targets, pairs(glades), pairs(paths))
    # A text never leans on a map of ours, so that no later release can change its meaning.
    return _filled(contents, own_map(contents.glades, contents.paths))


def write(box: Set) -> str:
    cards, chips, targets, glades, paths = contents_of(box)
    parts = zip(Contents._fields, ([cards], chips, [targets], glades, paths), strict=True)
    return "_".join([*(_part(name, rows) for name, rows in parts), "end"])


def contents_of(box: Set) -> Contents:
    return Contents(
        cards=tuple(map(box.cards.count, KINDS)),
        chips=tuple(tuple(dots for n, dots in box.chips if n == number) for number in NUMBERS),
        targets=tuple(box.targets[seats] for seats in SEAT_COUNTS),
        glades=box.board.places,
        paths=tuple((a + 1, b + 1) for a, b in box.board.paths),
    )


def checked(contents: Contents) -> Set:
    """The set that these contents make, or a refusal with the first thing that is wrong."""
    drawn = contents.glades or contents.paths
    return _filled(contents, own_map(contents.glades, contents.paths) if drawn else None)


def own_map(glades: Sequence[Pair], paths: Sequence[Pair]) -> Board:
    return own_maps.checked(glades, [(a - 1, b - 1) for a, b in paths])


def check_target(target: int, chips: Iterable[Chip]) -> None:
    if target > (dots := sum(chip.dots for chip in chips)):
        message = _("A target of {target} is out of reach: all the chips have only {dots} dots.")
        raise Refused(message.format(target=target, dots=dots))


def pairs(rows: Iterable[Sequence[int]]) -> tuple[Pair, ...]:
    return tuple((a, b) for a, b in rows)


def _filled(contents: Contents, board: Board | None) -> Set:
    cards, chips = _cards(contents.cards), _chips(contents.chips)
    if min(contents.targets) < 1:
        raise Refused(_("A target must be at least 1."))
    check_target(max(contents.targets), chips)
    board = board or own_maps.for_chips(len(chips))
    if len(board.glades) != len(chips):
        message = _("There are {chips} chips but {glades} glades: each glade takes one chip.")
        raise Refused(message.format(chips=len(chips), glades=len(board.glades)))
    return Set(cards, chips, dict(zip(SEAT_COUNTS, contents.targets, strict=True)), board)


def _cards(counts: Row) -> tuple[str, ...]:
    for food, count in zip(FOODS, counts, strict=False):
        if not count:
            message = _("The die can ask for every food, but this one has no card: {food}.")
            raise Refused(message.format(food=_(NAME_OF[food])))
    if sum(counts) > MOST_CARDS:
        message = _("There are {count} cards, but only {limit} fit the screen.")
        raise Refused(message.format(count=sum(counts), limit=MOST_CARDS))
    return tuple(kind for kind, count in zip(KINDS, counts, strict=True) for _card in range(count))


def _chips(rows: Sequence[Row]) -> tuple[Chip, ...]:
    chips = [Chip(number, dots) for number, row in zip(NUMBERS, rows, strict=True) for dots in row]
    for number, dots in chips:
        if dots not in DOTS:
            message = _("A chip has 1 to {limit} dots, but one numbered {number} has {dots}.")
            raise Refused(message.format(limit=DOTS[-1], number=number, dots=dots))
    if len(chips) > own_maps.GLADES[-1]:
        message = _("There are {count} chips, but only {limit} fit the screen.")
        raise Refused(message.format(count=len(chips), limit=own_maps.GLADES[-1]))
    if len(rows[0]) < SEAT_COUNTS[-1]:
        message = _("Four players need four chips numbered 1 to start on, but the box has {count}.")
        raise Refused(message.format(count=len(rows[0])))
    return tuple(sorted(chips))


def _rows(part: str) -> tuple[Row, ...]:
    return tuple(tuple(int(n) for n in row.split(".") if n) for row in part.split("-")[1:])


def _part(name: str, rows: Iterable[Row]) -> str:
    return "-".join([name, *(".".join(map(str, row)) for row in rows)])


def to_file(contents: Contents) -> Json:
    return {
        "cards": dict(zip(KINDS, contents.cards, strict=True)),
        "chips": dict(zip(map(str, NUMBERS), map(list, contents.chips), strict=True)),
        "targets": dict(zip(map(str, SEAT_COUNTS), contents.targets, strict=True)),
        **{
            name: [list(pair) for pair in listed]
            for name, listed in (("glades", contents.glades), ("paths", contents.paths))
            if listed
        },
    }


def with_file(contents: Contents, data: Json, others: Sequence[str] = ()) -> Contents:
    """A map is checked at once. Whether it suits the chips is for `checked` to say.

    `others` are further keys that the file may have, which the caller reads.
    """
    file = Fields(data, "box")
    _check_keys(file, [*Contents._fields, *others])
    if data.keys().isdisjoint(Contents._fields):
        raise Refused(_("This file holds no box and no map."))
    if "cards" in data:
        cards = _named(file, "cards", KINDS)
        contents = contents._replace(cards=_counts(cards, "cards", KINDS))
    if "chips" in data:
        chips = _named(file, "chips", NUMBERS)
        rows = (whole(f"chips.{n}", chips.items(str(n), MOST_ENTRIES)) for n in NUMBERS)
        contents = contents._replace(chips=tuple(rows))
    if "targets" in data:
        targets, seats = _named(file, "targets", SEAT_COUNTS), [*map(str, SEAT_COUNTS)]
        targets.require(*seats)
        contents = contents._replace(targets=_counts(targets, "targets", seats))
    if "glades" in data or "paths" in data:
        file.require("glades", "paths")
        glades, paths = (pairs(_pairs_in(file, name)) for name in ("glades", "paths"))
        own_map(glades, paths)
        return contents._replace(glades=glades, paths=paths)
    # A whole box that names no map must not inherit that of the box before it.
    return contents._replace(glades=(), paths=()) if "chips" in data else contents


def whole(name: str, values: Sequence[object]) -> Row:
    numbers = []
    for value in values:
        if type(value) is not int or value not in WHOLE:
            message = _("{name}: {value} is not a whole number from 0 to {limit}.")
            raise Refused(message.format(name=name, value=quoted(value), limit=WHOLE[-1]))
        numbers.append(value)
    return tuple(numbers)


def _counts(part: Fields, name: str, keys: Sequence[str]) -> Row:
    return tuple(whole(f"{name}.{key}", [part.data.get(key, 0)])[0] for key in keys)


def _named(file: Fields, name: str, known: Sequence[object]) -> Fields:
    part = file.part(name)
    _check_keys(part, [*map(str, known)], inside=f"{name}.")
    return part


def _check_keys(part: Fields, known: Sequence[str], inside: str = "") -> None:
    """People write these files by hand, so a key that we do not know is a slip."""
    for key in part.data:
        if key not in known:
            message = _("The file has an unknown key, {key}. Check its spelling against: {known}.")
            raise Refused(message.format(key=quoted(inside + key), known=listed(known)))


def _pairs_in(file: Fields, name: str) -> list[Row]:
    listed = file.items(name, MOST_ENTRIES)
    for pair in listed:
        if not isinstance(pair, list) or len(pair) != 2:
            message = _("{name}: {value} is not a pair of numbers, such as [1, 2].")
            raise Refused(message.format(name=name, value=quoted(pair)))
    return [whole(name, pair) for pair in listed]
