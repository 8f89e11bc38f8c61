"""What an import's preview says: what a file holds, what of it comes in, and what does not."""

from collections.abc import Iterator, Mapping, Sequence

from ...core.journey import SURPRISE, Progress
from ...core.seats import Aids
from ...core.words import N_, _, isolated, ngettext
from ...family.backup import Backup
from ...family.merging import Import
from ...family.model import Child, Family, Group
from ...family.recordings import fitting
from ...ui.kit import icon
from ...ui.tree import Node, h
from ..context import Context
from ..home.groups import faces
from ..people import child_name, group_name
from .forms import note, warning

# What adults call the fields that two versions of a child or a group may differ in.
FIELDS = {
    "name": N_("Name"),
    "face": N_("Face"),
    "ability": N_("Level"),
    "steps": N_("Head start"),
    "aids": N_("Aids"),
    "picture": N_("Picture"),
    "rungs": N_("Ladder"),
    "picks": N_("The children's picks"),
    "options": N_("Game options"),
    "printed": N_("Rules as printed"),
    "drafts": N_("My box"),
}


def contents(brought: Backup) -> list[Node | None]:
    family = brought.family
    counts = {
        _("Children"): len(family.known),
        _("Groups"): len(family.groups),
        _("Unfinished games"): len(brought.unfinished),
        _("Recent games"): sum(len(group.recent) for group in family.groups),
        _("Stops of the journey"): sum(_new_stops(Progress(), g.journey) for g in family.groups),
        _("Album pictures"): len(brought.album),
        _("Recordings"): len(brought.recordings),
    }
    figures = (h("div", h("dt", name), h("dd", str(n))) for name, n in counts.items())
    damage = [h("p", line) for line in _damage(brought)]
    return [
        h("p", _("This file holds:"), role="status"),
        h("dl", *figures, class_="figures"),
        h("ul", *(_row(group, family) for group in family.groups), class_="brought"),
        warning(*damage) if damage else None,
    ]


def addition(context: Context, brought: Backup, plan: Import) -> list[Node | None]:
    before, after = context.family, plan.backup.family
    here, rows = {group.id: group for group in before.groups}, []
    for group in after.groups:
        empty = Group(group.id, (), group.name, group.picture)
        gains = list(_group_gains(here.get(group.id, empty), group, plan))
        if group.id not in here:
            rows.append(_row(group, after, _("New"), gains))
        elif gains:
            rows.append(_row(group, after, _("Brought forward"), gains))
    lines = [h("p", line) for line in _other_gains(context, plan)]
    left = (h("li", line) for line in _left_out(context, brought, plan))
    return [
        h("h3", _("What comes in")),
        h("ul", *rows, class_="brought") if rows else None,
        *(lines if rows or lines else [note(_("Nothing: all of it is here already."))]),
        h("h3", _("What does not come in")),
        h("ul", *left, class_="left-out"),
    ]


def _row(group: Group, family: Family, mark: str = "", gains: Sequence[str] = ()) -> Node:
    listed = h("small", *(h("span", gain) for gain in gains), class_="gains") if gains else None
    words = h("span", h("bdi", group_name(group)), listed, class_="words")
    return h("li", icon(group.picture), words, h("mark", mark) if mark else faces(group, family))


def _counted(counts: Mapping[str, int]) -> Iterator[str]:
    return (f"{label}: {count}" for label, count in counts.items() if count)


def _group_gains(old: Group, new: Group, plan: Import) -> Iterator[str]:
    boards = (board for game in new.made for board in {*new.made[game]} - {*old.made.get(game, ())})
    yield from _counted(
        {
            _("Children"): sum(
                child.id not in old.children for child in plan.backup.family.members(new)
            ),
            _("Unfinished games"): sum(g["group"] == new.id for g in plan.backup.unfinished),
            _("Recent games"): len({*new.recent} - {*old.recent}),
            _("Album pictures"): sum(page.group == new.id for page in plan.backup.album),
            _("Boards of their own"): len(list(boards)),
            _("Animals"): _new_animals(old, new),
            _("Stops of the journey"): _new_stops(old.journey, new.journey),
            _("Unwrapped parcels"): len(new.journey.unwrapped) - len(old.journey.unwrapped),
        }
    )
    if new.journey.all_open != old.journey.all_open:
        yield _("Open every stop")
    yield from _changed(old, new)


def _new_stops(old: Progress, new: Progress) -> int:
    """Those that are newly played, or newly won."""
    return len(({*new.finished} - {*old.finished} | {*new.won} - {*old.won}) - {SURPRISE})


def _new_animals(old: Group, new: Group) -> int:
    """A guest counts as soon as it is won."""
    return len(new.residents) - len(old.residents) + max(0, new.invitations - old.invitations)


def _other_gains(context: Context, plan: Import) -> Iterator[str]:
    before, after, listed = context.family, plan.backup.family, context.languages.listed
    known = {child.id for child in before.known}
    if new := [child for child in after.known if child.id not in known]:
        yield _("New children: {names}").format(names=listed(map(child_name, new)))
    for old, child in zip(before.children, after.children, strict=False):
        if filled := _changed(old, child):
            yield f"{isolated(child_name(child))}: {listed(filled)}"
    sizes = context.store.recordings.sizes
    lacking = {key: wav for key, wav in plan.backup.recordings.items() if key not in sizes}
    yield from _counted({_("Recordings"): len(fitting(lacking, sizes))})


def _left_out(context: Context, brought: Backup, plan: Import) -> Iterator[str]:
    family, sizes, wavs = plan.backup.family, context.store.recordings.sizes, plan.backup.recordings
    yield _("The settings of the tablet that it came from")
    for theirs in plan.known:
        own = family.child(theirs.id) if isinstance(theirs, Child) else family.group_of(theirs.id)
        if own and (kept := _overruled(theirs, own)):
            name = isolated(child_name(own) if isinstance(own, Child) else group_name(own))
            message = _("What is different here, and stays so, for {name}: {things}")
            yield message.format(name=name, things=context.languages.listed(kept))
    lacking = {key: wav for key, wav in wavs.items() if key not in sizes}
    recent = [
        {(result.game, result.when) for group in each.groups for result in group.recent}
        for each in (brought.family, family)
    ]
    yield from _counted(
        {
            _("Games that are no longer among the recent ones"): len(recent[0] - recent[1]),
            _("Recordings of which there is another here"): sum(
                sizes.get(key, len(wav)) != len(wav) for key, wav in wavs.items()
            ),
            _("Recordings that will not fit"): len(lacking) - len(fitting(lacking, sizes)),
        }
    )


def _fields(of: Child | Group) -> Sequence[str]:
    return [name for name in FIELDS if hasattr(of, name)]


def _changed(old: Child | Group, new: Child | Group) -> list[str]:
    return [_(FIELDS[name]) for name in _fields(new) if getattr(old, name) != getattr(new, name)]


def _overruled(theirs: Child | Group, own: Child | Group) -> list[str]:
    def holds(whole: object, part: object) -> bool:
        if isinstance(part, dict) and isinstance(whole, dict):
            return all(holds(whole.get(key), value) for key, value in part.items())
        return part in (whole, "", Aids())

    names = (name for name in _fields(own) if name != "printed")  # those are only ever added to
    return [_(FIELDS[n]) for n in names if not holds(getattr(own, n), getattr(theirs, n))]


def _damage(brought: Backup) -> Iterator[str]:
    if games := len(brought.faults):
        yield ngettext(
            "{count} game in it cannot be read, and will be left out.",
            "{count} games in it cannot be read, and will be left out.",
            games,
        ).format(count=games)
        yield brought.faults[0]
    if pages := brought.damaged_pages:
        yield ngettext(
            "{count} album picture in it cannot be read, and will be left out.",
            "{count} album pictures in it cannot be read, and will be left out.",
            pages,
        ).format(count=pages)
    if count := brought.damaged_recordings:
        message = _("Recordings in it that cannot be read, and will be left out: {count}")
        yield message.format(count=count)
