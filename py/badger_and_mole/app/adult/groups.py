"""The groups' pages: who is in each, its rungs, and who has not played. Nothing is ranked."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from ...core.words import N_, _
from ...family.bedtime import MINUTE_MS
from ...family.classes import doubles, played_since, remembers
from ...family.model import MAX_GROUPS, MAX_RECENT, PICTURES, Child, Group
from ...ui.tree import Node, h
from ..home.groups import faces
from ..option_words import label_of
from ..people import child_name, group_name
from . import membership
from .forms import action, actions, card, entry, member, name_box, note, one_picture, warning
from .history import History
from .journey import journey_card
from .keepsakes import keepsakes
from .new_class import NewClass
from .options import rung_field
from .page import AdultPage

DAYS = 7
PICTURE_NAMES = (
    *(N_("Sunflower"), N_("Tulip"), N_("Hedgehog"), N_("Butterfly"), N_("Ladybird"), N_("Snail")),
    *(N_("Bee"), N_("Duck"), N_("Cat"), N_("Tortoise"), N_("Deer"), N_("Otter"), N_("Peacock")),
    *(N_("Star"), N_("Clover"), N_("Balloon"), N_("Frog"), N_("Mouse"), N_("Squirrel")),
    *(N_("Sheep"), N_("Dog"), N_("Pig"), N_("Cow"), N_("Horse"), N_("Hen"), N_("Goat")),
    *(N_("Caterpillar"), N_("Bird"), N_("Goose"), N_("Grasshopper"), N_("Beaver"), N_("Swan")),
    *(N_("Strawberry"), N_("Blueberries"), N_("Corn"), N_("Mushroom"), N_("Worm"), N_("Beetle")),
    *(N_("Acorn"), N_("Sun")),
)
EMPTY = N_("This group has no children yet. Tick those who belong to it.")


class Groups(AdultPage):
    """The list of all the groups, in the order that they were made."""

    tab = "groups"

    def open(self) -> None:
        """The unfinished games are read once, as a school may have a thousand."""
        store, family = self.context.store, self.context.family
        unfinished = [game for group in family.groups for game in store.unfinished(group.id)]
        self._since = self.context.host.now() - DAYS * 24 * 60 * MINUTE_MS
        self._played = played_since(family, unfinished, self._since)

    def content(self) -> Sequence[Node | None]:
        groups = self.context.family.groups
        adding = actions(
            action("add", self._add, _("Add a group"), "i-plus", "main"),
            action("open class", partial(NewClass, self), _("Add a class"), "i-group"),
        )
        return [
            note(
                _(
                    "Each group keeps its own ladder and games, whoever is away. "
                    "With two or more, the home screen gets a button to change group."
                )
            ),
            adding if len(groups) < MAX_GROUPS else None,
            h("div", *map(self._entry, groups), class_="entries wide"),
        ]

    def _add(self) -> AdultPage:
        id = self.context.store.new_id()
        self.context.store.change(lambda family: family.with_new_group(Group(id, ())))
        return GroupPage(self, id)

    def _entry(self, group: Group) -> Node:
        family = self.context.family
        several = len(family.groups) > 1
        return entry(
            f"open group {group.id}",
            partial(GroupPage, self, group.id),
            group.picture,
            group_name(group),
            faces(group, family),
            h("strong", _("Some have the same face")) if doubles(family, group) else None,
            *(h("small", line) for line in self._rungs(group)),
            h("small", self._turns(group)) if several else None,
            h("mark", _("Playing now")) if several and group.id == family.playing else None,
        )

    def _rungs(self, group: Group) -> Iterator[str]:
        """Those that it would be dealt next, as each board has a ladder of its own."""
        for name, scene in self.context.scenes.items():
            dealt = self.context.next_options(name, group=group)
            if ladder := scene.game.ladder(dealt):
                line = f"{label_of(scene, ladder.option)}: {dealt[ladder.option]}"
                elsewhere = ladder.name and scene.editor.boards
                yield line + " · " + _("on another board") if elsewhere else line

    def _turns(self, group: Group) -> str:
        members = self.context.family.members(group)
        idle = (child_name(child) for child in members if child.id not in self._played)
        names = self.context.languages.listed(idle)
        if not members:
            return _("No children yet")
        if not names:
            return _("All have played in the last {days} days").format(days=DAYS)
        if remembers(group, self._since):
            return _("Not played in the last {days} days: {names}").format(days=DAYS, names=names)
        return _("Not in its last {count} games: {names}").format(count=MAX_RECENT, names=names)


class GroupPage(AdultPage):
    """One group's name, picture, children, ladders, journey and games."""

    tab = "groups"

    def __init__(self, under: AdultPage, id: str) -> None:
        super().__init__(under.visit, under)
        self._id = id

    def allowed(self) -> bool:
        return any(group.id == self._id for group in self.context.family.groups)

    def content(self) -> Sequence[Node | None]:
        context, family = self.context, self.context.family
        group = family.group_of(self._id)
        # Children know their group by its picture, so another group's is not offered.
        taken = {other.picture for other in family.groups} - {group.picture}
        named = zip(PICTURES, PICTURE_NAMES, strict=True)
        pictures = {picture: (picture, _(name)) for picture, name in named if picture not in taken}
        members = (self._member(child, group) for child in family.known)
        rungs = [rung_field(context, scene, group) for scene in context.scenes.values()]
        play = action(
            "play", partial(self._play, group), _("Let this group play"), "i-play", "main"
        )
        delete = self.careful(
            "delete",
            partial(context.store.delete_group, group.id),
            _("Delete this group"),
            _(
                "Its games, journey, boards, box, animals and album will go for good."
                " The children stay."
            ),
        )
        return [
            actions(
                self.way_up(_("All groups")),
                h("mark", _("Playing now")) if group.id == family.playing else play,
            ),
            card(
                h("bdi", group_name(group)),
                name_box(lambda name: self._set(name=name), group.name),
                one_picture(
                    "picture", lambda p: self._set(picture=p), _("Picture"), group.picture, pictures
                ),
                picture=group.picture,
            ),
            card(
                _("Children"),
                membership.doubles_warning(self, group),
                h("div", *members, class_="members"),
                None if family.members(group) else warning(h("p", _(EMPTY))),
            ),
            card(_("Ladder"), *rungs) if any(rungs) else None,
            journey_card(self, group),
            *History(self, group).draw(),
            *keepsakes(self, group),
            delete if len(family.groups) > 1 else None,
        ]

    def _member(self, child: Child, group: Group) -> Node:
        keep = partial(membership.belong, self, group.id, child.id)
        picture, belongs = f"head-{child.face}", child.id in group.children
        return member(f"member {child.id}", keep, picture, child_name(child), belongs)

    def _play(self, group: Group) -> None:
        self.context.store.change(lambda family: family.with_playing(group.id))
        self.news = "" if self.context.family.members(group) else _(EMPTY)

    def _set(self, **values: Any) -> None:
        self.context.change_group(lambda group: group._replace(**values), self._id)
