"""The pages that add a class: paste its list, look over every row, and then add the children."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import Any

from ...core.refusal import Refused
from ...core.words import N_, _, isolated
from ...family.classes import with_class
from ...family.headings import Headings
from ...family.model import NAME_LENGTH, Family, Group
from ...family.names import likeness, plain
from ...family.roster import EVERY_CELL, MAX_TEXT, UNSPLIT, Entry, Reading, Roster, check_length
from ...ui.control import Field
from ...ui.faces import pictured
from ...ui.tree import Node, h
from ..people import child_name, group_name
from ..screen import Screen
from .children import LEVEL_NAMES
from .forms import PRIVATE, action, actions, card, menu, note, one_of, text_area, warning
from .membership import CHILD_FACES
from .page import AdultPage

SIZES = range(2, len(CHILD_FACES) + 1)  # a child who cannot read finds herself by her face
GLIMPSE = 30  # letters of a cell or a row, where it is only mentioned
SPLITS = {
    "tab": N_("At tabs"),
    "bar": N_("At upright lines"),
    "semicolon": N_("At semicolons"),
    "comma": N_("At commas"),
    UNSPLIT: N_("One child a line"),
}
PARTS = {
    "whole": N_("All of it"),
    "after comma": N_("What follows the comma"),
    "first word": N_("The first word"),
    "last word": N_("The last word"),
}


class NewClass(AdultPage):
    """Takes the pasted list. It also holds the preview's choices, which outlast a way back."""

    tab = "groups"

    def __init__(self, under: AdultPage) -> None:
        super().__init__(under.visit, under)
        self.text, self.size, self.level = "", 4, ""
        self.reading = Reading()
        self.ticks: dict[object, bool] = {}  # by an entry's key
        # By its key and the name that was put right, which another column does not have.
        self.corrections: dict[object, str] = {}
        self._headings = Headings(self.context.host.translations)
        self._read_text = ""  # the list that `reading` was chosen for

    def content(self) -> Sequence[Node]:
        hint = _("One a line, with commas, or straight from a spreadsheet. First names are enough.")
        return [
            actions(self.way_up(_("All groups"))),
            card(
                _("Add a class"),
                text_area("names", self._keep, _("Paste the names"), self.text, hint, MAX_TEXT),
                actions(action("preview", self._preview, _("Check the names"), "i-group", "main")),
            ),
        ]

    def read(self, reading: Reading) -> Roster:
        """Raises `Refused`, and then the earlier reading stands."""
        roster = Roster(self.text, self._headings, reading)
        self.reading, self._read_text = reading, self.text
        return roster

    def _keep(self, text: str) -> None:
        check_length(text)
        self.text = text

    def _preview(self) -> AdultPage:
        """The answers about one list say nothing of another, which shares no line with it."""
        lines = set(filter(str.strip, self._read_text.splitlines()))
        edited = not lines.isdisjoint(self.text.splitlines())
        return ClassPreview(self, self.read(self.reading if edited else Reading()))


class ClassPreview(AdultPage):
    """Shows the rows to tick and correct. Nothing changes until the last tap."""

    tab = "groups"

    def __init__(self, pasted: NewClass, roster: Roster) -> None:
        super().__init__(pasted.visit, pasted)
        self._pasted, self._roster = pasted, roster

    def content(self) -> Sequence[Node | None]:
        entries, pasted = self._entries(), self._pasted
        here = {likeness(child.name) for child in self.context.family.children}
        listed = Counter(likeness(entry.name) for entry in entries if entry.ticked)
        rows = (
            self._row(n, entry, _remark(entry, here, listed)) for n, entry in enumerate(entries)
        )
        keep_size, keep_level = partial(setattr, pasted, "size"), partial(setattr, pasted, "level")
        sizes = {size: str(size) for size in SIZES}
        levels = {level: _(name) for level, name in LEVEL_NAMES.items()}
        return [
            actions(self.way_up(_("Change the list"), "edit")),
            card(
                _("Check the names"),
                note(_("Every row is here. Choose the children, and tap a name to correct it.")),
                *self._readings(),
                h("ul", *rows, key="rows", class_="roster"),
            ),
            card(
                _("Groups"),
                menu("size", keep_size, _("Most children in a group"), pasted.size, sizes),
                one_of("level", keep_level, _("Level"), pasted.level, levels),
            ),
            *self._outcome(entries, here),
        ]

    def _entries(self) -> list[Entry]:
        """As the teacher has ticked and corrected them."""
        ticks, corrections = self._pasted.ticks, self._pasted.corrections
        return [
            entry._replace(
                name=corrections.get((entry.key, entry.name), entry.name),
                ticked=ticks.get(entry.key, entry.ticked),
            )
            for entry in self._roster.entries
        ]

    def _readings(self) -> Iterator[Node]:
        """Only the questions that this list leaves open."""
        roster = self._roster
        if roster.splits:
            splits = {split: _(SPLITS[split]) for split in roster.splits}
            keep = partial(self._choose, "split")
            yield menu("split", keep, _("How is a line split?"), roster.split, splits)
        if len(roster.columns) > 1:
            columns = {column: self._column(column) for column in roster.columns}
            columns[EVERY_CELL] = _("Every cell is a child")
            keep = partial(self._choose, "column")
            yield menu("column", keep, _("Which are the names?"), roster.column, columns)
        if len(roster.parts) > 1:
            parts = {part: _(PARTS[part]) for part in roster.parts}
            keep = partial(self._choose, "part")
            yield menu("part", keep, _("How much of each name?"), roster.part, parts)

    def _column(self, column: int) -> str:
        names = (isolated(_glimpse(name)) for name in self._roster.columns[column])
        return _("Column {number}").format(number=column + 1) + ": " + " / ".join(names)

    def _choose(self, question: str, answer: Any) -> None:
        """Another split makes other columns, so the later answers are guessed afresh."""
        earlier: tuple[Any, ...] = self._pasted.reading[: Reading._fields.index(question)]
        self._roster = self._pasted.read(Reading(*(*earlier, answer)))

    def _row(self, number: int, entry: Entry, remark: str) -> Node:
        pasted, as_read = self._pasted, self._roster.entries[number].name

        def tick(text: str) -> None:
            pasted.ticks[entry.key] = text == "true"

        def correct(text: str) -> None:
            name = pasted.corrections[entry.key, as_read] = plain(text)
            pasted.ticks[entry.key] = bool(name)

        about = _glimpse(entry.pasted)
        box = Field(f"tick {number}", tick).element(
            "input", type="checkbox", checked=entry.ticked, aria_label=about
        )
        name = Field(f"name {number}", correct).element(
            "input",
            type="text",
            value=entry.name,
            dir="auto",
            aria_label=_("Name") + f": {about}",
            **PRIVATE,
        )
        details = h(
            "small",
            h("bdi", entry.pasted) if entry.pasted != entry.name else None,
            h("strong", remark) if remark else None,
        )
        state = None if entry.ticked else "unticked"
        return h("li", h("label", box), name, details, key=str(number), class_=state)

    def _outcome(self, entries: Sequence[Entry], here: set[str]) -> list[Node | None]:
        """The groups, and beside the last button all that might come as a surprise."""
        before, listed = self.context.family, self.context.languages.listed
        if not (names := [entry.name for entry in entries if entry.ticked]):
            return [warning(h("p", _("No row is chosen.")))]
        try:
            after = self._dealt(before, map("new {}".format, count()).__next__)
        except Refused as refusal:
            return [warning(h("p", str(refusal)))]
        twice = listed(name for name in names if name and likeness(name) in here)
        again = _("Already on this tablet, and would be added again: {names}")
        out = [h("small", h("bdi", entry.pasted)) for entry in entries if not entry.ticked]
        new = (group for group in after.groups if group not in before.groups)
        add = _("Add these children: {count}").format(count=len(names))
        return [
            h("div", *(_group(group, after) for group in new), class_="entries"),
            warning(h("p", again.format(names=twice))) if twice else None,
            card(_("Left out"), h("div", *out)) if out else None,
            actions(action("add", self._add, add, "i-yes", "main")),
        ]

    def _add(self) -> Screen:
        store = self.context.store
        store.change(lambda family: self._dealt(family, store.new_id))
        groups = self._pasted.back()
        if isinstance(groups, AdultPage):  # on a phone the new groups are out of sight
            groups.news = _("The children have been added.")
        return groups

    def _dealt(self, family: Family, new_id: Callable[[], str]) -> Family:
        if self.context.store.is_empty:  # a first launch's faces would be a group of nobody
            family = family._replace(children=(), groups=())
        names = [entry.name for entry in self._entries() if entry.ticked]
        size, level = self._pasted.size, self._pasted.level
        return with_class(family, names, size=size, level=level, faces=CHILD_FACES, new_id=new_id)


def _remark(entry: Entry, here: set[str], listed: Counter[str]) -> str:
    if not entry.name:
        return _("No name")
    if not entry.ticked:
        return ""
    if len(entry.name) > NAME_LENGTH:
        return _("Too long")
    if likeness(entry.name) in here:
        return _("Already on this tablet")
    return _("More than once in this list") if listed[likeness(entry.name)] > 1 else ""


def _glimpse(text: str) -> str:
    return text if len(text) <= GLIMPSE else text[:GLIMPSE] + "…"


def _group(group: Group, family: Family) -> Node:
    members = (
        h("p", pictured(f"head-{child.face}"), h("bdi", child_name(child)), class_="member")
        for child in family.members(group)
    )
    return card(group_name(group), *members, picture=group.picture)
