"""The family as a value: the children who share the tablet, their groups, and the settings."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ..core.journey import Parcel, Progress
from ..core.options import Options
from ..core.seats import Aids
from .bedtime import Bedtime

FACES = 34
PACES = ("slow", "normal", "quick")
VOLUMES = range(11)
PLAY_MINUTES = (0, 10, 15, 20, 30, 45, 60, 90, 120)
PICTURES = (  # one for each group that there can be
    *("sunflower", "tulip", "hedgehog", "butterfly", "ladybird", "snail", "bee", "duck"),
    *("cat", "tortoise", "deer", "otter", "peacock", "star", "clover", "balloon"),
    *("frog", "mouse", "squirrel", "sheep", "dog", "pig", "cow", "horse"),
    *("hen", "goat", "caterpillar", "bird", "goose", "grasshopper", "beaver", "swan"),
    *("strawberry", "blueberries", "corn", "mushroom", "worm", "beetle", "acorn", "sun"),
)
NAME_LENGTH = 60
MAX_CHILDREN = 200
MAX_GROUPS = len(PICTURES)
MAX_RECENT = 10  # finished games that a group keeps
SHELF = 12  # the latest unfinished games, which are all that a launch reads
MAX_RESIDENTS = 200
STEPS = range(-6, 7)  # how far races may move a head start
LEANS = range(-1, 3)  # one race more, either way, moves her level
THOUSANDTHS = range(1001)

Spot = tuple[int, int]  # across and down the home screen, in thousandths


class Child(NamedTuple):
    """Somebody who plays. A face is enough."""

    id: str
    face: int
    name: str = ""
    level: str = ""  # one of LEVELS, for handicaps; "" is none
    aids: Aids = Aids()
    number: int = 0  # stands in for a name, and stays when another child is deleted
    learnt: tuple[str, ...] = ()  # lessons that need no repeating
    # How far races have moved her head start from her level's, by the name of each `rivalry`.
    steps: Mapping[str, int] = {}
    trying: bool = False  # she is only a face until she has played, and no adults' page shows her
    plays_as: str = ""  # the level that races have found for her; "" if `level` is to hold
    lean: int = 0  # races in a row that put her above that level, or below it if negative

    @property
    def ability(self) -> str:
        """The level that games are dealt for. Her body is drawn for `level`."""
        return self.plays_as or self.level

    def playing_as(self, level: str) -> "Child":
        """With "", her own level holds. Another ability starts her head starts afresh."""
        moved = self._replace(plays_as=level, lean=0)
        return moved if moved.ability == self.ability else moved._replace(steps={})

    def with_level(self, level: str) -> "Child":
        """Another level holds, and starts her head starts afresh."""
        other = self._replace(level=level, steps={}, plays_as="", lean=0)
        return self if level == self.level else other


class Finished(NamedTuple):
    """A finished game. It names no winner: children are never ranked."""

    id: str  # of the saved game, and of its record in the store
    game: str
    when: int
    seats: tuple[str, ...] = ()  # the kind of everybody who played, stand-ins included
    people: tuple[str, ...] = ()  # and a child's id or "" for each
    ms: int = 0  # how long it was played


class Group(NamedTuple):
    """Children who play together, and share a ladder and a shelf of unfinished games."""

    id: str
    children: tuple[str, ...]  # ids
    name: str = ""
    picture: str = PICTURES[0]
    lineup: tuple[str, ...] = ()  # who sat down last: children's ids and computers' kinds
    learnt: tuple[str, ...] = ()  # the lessons that its guests have had
    recent: tuple[Finished, ...] = ()  # newest first
    shelf: tuple[str, ...] = ()  # its unfinished games' ids in order, so a launch reads only a few
    number: int = 0  # stands in for a name, and stays when another group is deleted
    rungs: Mapping[str, int] = {}  # by the game's name and the ladder's
    journey: Progress = Progress()
    # These are by game:
    picks: Mapping[str, Options] = {}  # the children's
    options: Mapping[str, Options] = {}  # an adult's
    last: Mapping[str, Options] = {}  # what suited those who played last, so that it can vary
    made: Mapping[str, tuple[str, ...]] = {}  # boards of its own, newest first
    drafts: Mapping[str, str] = {}  # a box that an adult is entering, while it is impossible
    printed: tuple[str, ...] = ()  # the games that are dealt as their boxes deal them
    # Its garden:
    residents: tuple[str, ...] = ()  # the animals that live there
    newcomers: tuple[str, ...] = ()  # toys, and animals that came unchosen, yet to be shown
    spots: Mapping[str, Spot] = {}  # where the children have put them, the latest last
    foods: tuple[str, ...] = ()  # every kind that they have found
    invitations: int = 0  # wins for which they have yet to choose a guest
    caught_up: bool = True  # false if its recent games are from before residents and albums

    def without(self, child: str) -> "Group":
        return self._replace(
            children=tuple(id for id in self.children if id != child),
            lineup=tuple(who for who in self.lineup if who != child),
        )

    def with_people(self, ids: Mapping[str, str]) -> "Group":
        """With these new ids for its children. In a recent game, anybody else becomes nobody."""
        return self._replace(
            children=tuple(ids[id] for id in self.children),
            lineup=tuple(ids.get(who, who) for who in self.lineup),
            recent=tuple(
                game._replace(people=tuple(ids.get(id, "") for id in game.people))
                for game in self.recent
            ),
        )

    def with_first(self, game: str) -> "Group":
        return self._replace(shelf=tuple(dict.fromkeys((game, *self.shelf))))

    def without_game(self, game: str) -> "Group":
        return self._replace(shelf=tuple(id for id in self.shelf if id != game))

    def has_counted(self, game: str) -> bool:
        return any(result.id == game for result in self.recent)

    def with_result(self, result: Finished) -> "Group":
        return self._replace(recent=(result, *self.recent)[:MAX_RECENT])

    def with_residents(self, animals: Iterable[str]) -> "Group":
        residents = tuple(dict.fromkeys((*self.residents, *animals)))[:MAX_RESIDENTS]
        new = (name for name in residents if name in self.newcomers or name not in self.residents)
        return self._replace(residents=residents, newcomers=tuple(new))

    def with_guest(self, animal: str) -> "Group":
        """It takes an invitation, unless another tab has used that or asked the same animal."""
        if not self.invitations or animal in self.residents:
            return self
        return self._replace(residents=(*self.residents, animal), invitations=self.invitations - 1)

    def with_spots(self, spots: Mapping[str, Spot]) -> "Group":
        others = {name: at for name, at in self.spots.items() if name not in spots}
        return self._replace(spots={**others, **spots})

    def with_foods(self, foods: Iterable[str]) -> "Group":
        return self._replace(foods=tuple(dict.fromkeys((*self.foods, *foods)))[:MAX_RESIDENTS])

    def with_unwrapped(self, parcel: Parcel) -> "Group":
        group = self._replace(journey=self.journey.unwrapping(parcel))
        if not parcel.is_toy or parcel.name in self.journey.unwrapped:
            return group
        # After Start again, it arrives as it did the first time.
        spots = {name: at for name, at in self.spots.items() if name != parcel.name}
        newcomers = tuple(dict.fromkeys((*self.newcomers, parcel.name)))
        return group._replace(newcomers=newcomers, spots=spots)

    def with_settled(self, names: Sequence[str]) -> "Group":
        return self._replace(newcomers=tuple(new for new in self.newcomers if new not in names))

    def rung(self, game: str, ladder: str) -> int | None:
        return self.rungs.get(f"{game} {ladder}".strip())

    def with_rung(self, game: str, ladder: str, rung: int) -> "Group":
        return self._replace(rungs={**self.rungs, f"{game} {ladder}".strip(): rung})

    def with_picks(self, game: str, options: Options) -> "Group":
        return self._replace(picks=_amended(self.picks, game, options))

    def with_options(self, game: str, options: Options) -> "Group":
        return self._replace(options=_amended(self.options, game, options))

    def with_made(self, game: str, board: str, instead_of: str = "") -> "Group":
        others = (other for other in self.made.get(game, ()) if other not in (board, instead_of))
        return self._replace(made={**self.made, game: (board, *others)})

    def without_made(self, game: str, option: str, board: str) -> "Group":
        """Its ladder goes too, and it is chosen no more."""
        group, others = self, tuple(other for other in self.made.get(game, ()) if other != board)
        if self.picks.get(game, {}).get(option) == board:
            group = group.with_picks(game, {option: None})
        if self.options.get(game, {}).get(option) == board:
            group = group.with_options(game, {option: None})
        rungs = {name: rung for name, rung in self.rungs.items() if name != f"{game} {board}"}
        return group._replace(made={**self.made, game: others}, rungs=rungs)


def _amended(by_game: Mapping[str, Options], game: str, changes: Options) -> dict[str, Options]:
    """None takes a choice back. The game's other options stay as they were."""
    options = {**by_game.get(game, {}), **changes}
    amended = {**by_game, game: {k: v for k, v in options.items() if v is not None}}
    return {name: options for name, options in amended.items() if options}


class Settings(NamedTuple):
    """What the adults have set for the whole tablet."""

    language: str = ""  # "" follows the device
    voice: int = 8  # volumes, from 0 to 10
    effects: int = 6
    captions: bool = False  # they are shown anyway where nothing can be heard
    pace: str = "normal"
    calm: bool = False  # less motion, whatever the device says
    flat: bool = False  # the tablet lies between the players
    only: str = ""  # the one game that the tablet is locked to
    play_minutes: int = 0  # a day; 0 is no limit
    device_voice: str = ""  # the id of the one that an adult picked
    own_voice: bool = True  # the lines that the family has recorded are used
    voice_language: str = ""  # whose clips to hear, where the family's language has no voice
    told_mute: str = ""  # the language for which the adults have been told that it has none

    def allows(self, game: str) -> bool:
        """False while the tablet is locked to another game."""
        return self.only in ("", game)


_FIRST_CHILDREN = tuple(
    Child(f"child-{face}", face, number=number, trying=True)
    for number, face in enumerate((*range(6), 10, 11), start=1)
)
HOME = "home"
_FIRST_GROUP = Group(HOME, tuple(child.id for child in _FIRST_CHILDREN), number=1)
STARTER_IDS = frozenset((HOME, *_FIRST_GROUP.children))  # the same on every tablet


class Family(NamedTuple):
    """Everybody who uses this tablet, at home or in a class. The default is a first launch's."""

    children: tuple[Child, ...] = _FIRST_CHILDREN
    groups: tuple[Group, ...] = (_FIRST_GROUP,)
    playing: str = _FIRST_GROUP.id
    settings: Settings = Settings()
    in_hand: str = ""  # the id of the game that was on the table last, until it ends
    bedtime: Bedtime = Bedtime()
    origin: str = ""  # unique, from its first save on. It tells its starter ids from another's

    @property
    def group(self) -> Group:
        return self.group_of(self.playing)

    def group_of(self, id: str) -> Group:
        """The first group stands in for one that has been lost, and so adopts its games."""
        return next((group for group in self.groups if group.id == id), self.groups[0])

    def child(self, id: str) -> Child | None:
        return next((child for child in self.children if child.id == id), None)

    @property
    def ids(self) -> dict[str, str]:
        """For any `with_people`, to keep those who are of the family."""
        return {child.id: child.id for child in self.children}

    @property
    def known(self) -> list[Child]:
        return [child for child in self.children if not child.trying]

    def everybody(self, group: Group) -> list[Child]:
        """In the group's own order, with the faces that are only being tried."""
        return list(filter(None, map(self.child, group.children)))

    def members(self, group: Group) -> list[Child]:
        return [child for child in self.everybody(group) if not child.trying]

    def with_known(self, ids: Iterable[str]) -> "Family":
        """Those of these who were trying a face are now of the family, and numbered in turn."""
        family = self
        for child in map(self.child, ids):
            if child and child.trying:
                number = _next_number(family.known)
                family = family.with_child(child._replace(trying=False, number=number))
        return family

    def with_settings(self, **values: Any) -> "Family":
        return self._replace(settings=self.settings._replace(**values))

    def with_group(self, group: Group) -> "Family":
        return self._replace(groups=tuple(group if g.id == group.id else g for g in self.groups))

    def with_child(self, child: Child) -> "Family":
        children = tuple(child if c.id == child.id else c for c in self.children)
        return self._replace(children=children)

    def with_new_group(self, group: Group) -> "Family":
        """It gets a number of its own, and another picture if its own is taken."""
        taken = Counter(other.picture for other in self.groups)
        picture = min((group.picture, *PICTURES), key=taken.__getitem__)
        group = group._replace(picture=picture, number=_next_number(self.groups))
        return self._replace(groups=(*self.groups, group))

    def with_new_child(self, child: Child) -> "Family":
        child = child._replace(number=_next_number(self.known))
        return self._replace(children=(*self.children, child))

    def without_child(self, id: str) -> "Family":
        rest = self._replace(children=tuple(child for child in self.children if child.id != id))
        return rest._replace(groups=tuple(g.without(id).with_people(rest.ids) for g in self.groups))

    def without_group(self, id: str) -> "Family":
        """Its children stay, and so does the only group."""
        others = tuple(group for group in self.groups if group.id != id) or self.groups
        return self._replace(groups=others, playing=others[0].id).with_playing(self.playing)

    def with_playing(self, id: str) -> "Family":
        return self._replace(playing=id) if any(g.id == id for g in self.groups) else self

    def with_member(self, group_id: str, child: str, member: bool) -> "Family":
        for group in self.groups:
            if group.id == group_id and self.child(child) and member != (child in group.children):
                joined = group._replace(children=(*group.children, child))
                return self.with_group(joined if member else group.without(child))
        return self


def _next_number(others: Iterable[Child | Group]) -> int:
    return 1 + max((other.number for other in others), default=0)
