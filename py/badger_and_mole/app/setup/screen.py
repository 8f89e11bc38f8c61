"""Set-up: a bench outside the game. Whoever is tapped on the grass hops up, and Play goes in."""

from collections.abc import Iterator, Sequence
from functools import partial

from ...core.game import Chance
from ...core.match import Match
from ...core.options import SEAT_COUNTS
from ...core.seats import CHILD, LEVELS, RANDOM, friends
from ...core.words import Said, _, spoken
from ...family import newcomers
from ...family.deal import last_seating
from ...family.model import Child, Family
from ...family.saved_game import Seating
from ...ui.control import Control
from ...ui.faces import Mood
from ...ui.frame import plain_frame
from ...ui.geometry import Rect
from ...ui.kit import Poke, icon, piece, position
from ...ui.scene import Outskirts, Stage, Target
from ...ui.seats import FRIENDS, GROWN_UP_FACES, Seat
from ...ui.sound import Sound
from ...ui.tree import Node, h
from .. import routes
from ..context import Context
from ..people import seat_of, seats_of
from ..pokes import Pokes
from ..screen import Screen
from ..table import pointers
from . import faces, place
from .ages import Ages
from .boards import PLAY
from .layout import PLACES, standing_room
from .outside import Outside
from .ways import Ways

WHO = spoken("Who is playing?")
WHO_ELSE = spoken("Who else? Or play with a friend.")
READY = spoken("Ready to play?")
HELLO = spoken("Hello!")
FULL = spoken("The bench is full.")
HOP_OFF = spoken("Hop off")
AHEAD_MS = 500  # the answer to the last tap comes before the drawing ahead
GLAD_MS = 1400
MOST_STANDING = 8  # a larger group waits on a screen of its own


class Setup(Outside):
    """Seats the players, and deals their game. Whoever has sat down is still there tomorrow."""

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context, game)
        self._friends = friends(self.scene.game)
        self._pokes = Pokes(context, lambda key: Sound.GIGGLE)
        self._to_say: Said | None = None  # in place of the question
        self._moods: dict[int, Mood] = {}  # by seat, for a moment

    def allowed(self) -> bool:
        return self.context.store.may_play(self.game)

    def open(self) -> None:
        said, self._to_say = self._question() if self._to_say is None else self._to_say, None
        boards, ways = self.scene.editor.boards, self.ways()
        self.narrator.say((*said, boards.cramped) if boards and ways and ways.cramped() else said)
        self.context.host.wake_in(GLAD_MS if self._moods else AHEAD_MS)

    def wake(self) -> None:
        """Draw the coming table unseen, so that a tap on Play finds its scenery in the cache."""
        context, table, seating = self.context, self.scene.table, self._seating
        self._moods = {}
        if len(seating.kinds) not in SEAT_COUNTS:
            return
        match = Match(self.scene.game, context.next_options(self.game), seating.kinds, seed=0)
        while isinstance(match.prompt, Chance) and not table.waits(match.view()):
            match.play(match.draw())
        view = match.view()
        frame = table.frame(context.screen, view)
        table.draw(Stage(view, frame, self._seats, table.active(view)))

    def miss(self) -> Screen:
        return self._reply(self._question(), Sound.WRONG)

    def poke(self, key: str, playful: bool) -> None:
        self._pokes.poke(key)
        self.narrator.say(self._question())

    # What differs on the journey's bench

    def way_out(self) -> Control:
        return self.way_home()

    def outskirts(self) -> Outskirts:
        return self.scene.table.outskirts

    def ways(self) -> Ways | None:
        return Ways(self, self._seating, self._reply)

    def play(self) -> Screen:
        return routes.table(self.context, self.context.begin(self.game, self._seating))

    # Drawing

    def draw(self) -> Sequence[Node]:
        at, cover, lawn = self.at, self.scene.cover, list(self._lawn())
        play = Control("play", self.play, "i-play", (PLAY,), forward=True)
        mascot = piece("mascot", at.mascot, cover.waving, poke=Poke.PLAYFUL)
        # In one order wherever they stand, as an element that is moved among others cannot glide.
        people = sorted([*self._sitters(), *lawn], key=lambda node: node.key)
        picks = ways.picks() if (ways := self.ways()) else ()
        page = self.page(
            "setup",
            WHO,
            self.way_out(),
            None if self._wanting else play.round("big go", style=position(at.play)),
            *people,
            *self._steps(),
            *self._vacancies(),
            h("div", *picks, key="sign", class_="sign", style=position(at.sign)),
        )
        return [
            self.backdrop(at.horizon),
            *place.gate(self.outskirts(), at.gate),
            place.bench(at, self.context.rtl),
            *self._pokes.shown_on([mascot]),
            page,
            *self._hand(len(lawn)),
        ]

    def _sitters(self) -> Iterator[Node]:
        """A tap only greets her. A child taps her own face first, and must not lose her seat."""
        lineup = self._seating.lineup
        for seat, who in zip(self._seats, lineup, strict=True):
            child, rect = self.context.family.child(seat.child), self._place(seat.number)
            twin = f" {seat.number}" * (who in lineup[: seat.number])
            said = (faces.called(child) if child else seat.called,)
            greet = partial(self._greet, seat.number)
            yield Control(f"seat {who}{twin}", greet, "", said, seat.name, scan="late").button(
                place.sitting(seat, rect, self._moods.get(seat.number, Mood.CALM)),
                faces.name_tag(child),
                key=self._key(who) + twin,
                class_="somebody seated",
                style=position(rect),
                aria_pressed="true",
            )

    def _steps(self) -> Iterator[Node]:
        for seat in self._seats:
            label = _("{who} hops off the bench").format(who=seat.name)
            leave, said = partial(self._leave, seat.number), (seat.called, HOP_OFF)
            rect = self.at.place(seat.number, self.context.rtl)[1].square()
            control = Control(f"leave {seat.number}", leave, "", said, label, scan="late")
            yield control.button(
                icon("walking-off", seat.class_), class_="round step", style=position(rect)
            )

    def _vacancies(self) -> Iterator[Node]:
        """An outline for each player who is needed. The next free place leads to more faces."""
        free = len(self._seats)
        inviting = bool(
            free < PLACES and self._pages() and not (self._first_evening or self._crowd)
        )
        for number in range(free, max(SEAT_COUNTS[0], free + inviting)):
            rect = self._place(number)
            if inviting and number == free:
                outline = place.vacant(number, "i-plus", rect)
                yield self._more().button(outline, class_="somebody", style=position(rect))
            else:
                outline = place.vacant(number, "i-question", rect)
                yield h(
                    "div", outline, key=f"vacant {number}", class_="somebody", style=position(rect)
                )

    def _lawn(self) -> Iterator[Node]:
        """All who could sit down: at first new faces, and later the family and its friends."""
        family, lineup = self.context.family, self._seating.lineup
        if self._first_evening:
            children = [child for page in self._pages()[:1] for child in page]
            kinds = [kind for kind in self._friends if kind == self._friend_on_offer()]
        else:
            children = [] if self._crowd else family.members(family.group)
            kinds = [kind for kind in self._friends if kind not in lineup]
        children = [child for child in children if child.id not in lineup]
        more = self._crowd or (self._first_evening and len(self._pages()) > 1)
        spots = iter(self._spots(len(children) + more + len(kinds)))
        yield from (self._child(child, next(spots)) for child in children)
        if more:
            others = self._pages()[self._first_evening]
            yield faces.more_button(self._more(), others, next(spots), self.at.unit)
        yield from (self._friend(kind, next(spots)) for kind in kinds)

    def _spots(self, count: int) -> list[Rect]:
        return self.context.in_reading_order(standing_room(self.at.lawn, count, self.at.unit))

    def _child(self, child: Child, spot: Rect) -> Node:
        call = partial(self._call, child)
        if child.trying:
            return faces.face_button(child, spot, call, None)
        said = (faces.called(child),)
        return Control(f"seat {child.id}", call, "", said, child.name, self._wanting).button(
            place.standing(seat_of(0, CHILD, child.id, self.context.family), spot),
            faces.name_tag(child),
            key=self._key(child.id),
            class_="somebody",
            style=position(spot),
            aria_pressed="false",
        )

    def _friend(self, kind: str, spot: Rect) -> Node:
        """The stronger a friend, the more stars it has and the taller it stands."""
        label = _("Computer friend: {name}").format(name=_(FRIENDS[kind]))
        offered, rank = kind == self._friend_on_offer(), self._friends.index(kind)
        sit = partial(self._sit, kind)
        return Control(f"seat {kind}", sit, "", (FRIENDS[kind],), label, offered).button(
            place.standing(Seat(0, kind, face=rank % 2), spot, 0.76 + 0.07 * rank),
            h("span", *[icon("star")] * (0 if kind == RANDOM else rank + 1), class_="stars"),
            key=self._key(kind),
            class_="somebody offered" if offered else "somebody",
            style=position(spot),
            aria_pressed="false",
        )

    def _more(self) -> Control:
        """It carries the game forward where nobody on the grass could."""
        pick = partial(faces.Faces, self, self._pages(), self._call, self._first_evening)
        return Control("more", pick, said=(faces.MORE,), forward=self._crowd and self._wanting)

    def _hand(self, standing: int) -> Iterator[Node]:
        """It shows an empty bench's first tap."""
        if spots := [] if self._seats else self._spots(standing):
            spots = spots[:1] if self._crowd else spots[: max(1, standing // 2)]
            targets = [Target("", spot.moved(0, spot.h * 0.1), "", ()) for spot in spots]
            yield pointers.hand(targets, plain_frame(self.context.screen))

    def _key(self, who: str) -> str:
        """Children sort before friends, and friends from weak to strong."""
        return f"friend {self._friends.index(who)}" if who in self._friends else f"child {who}"

    def _place(self, number: int) -> Rect:
        return self.at.place(number, self.context.rtl)[0]

    # Taps

    def _greet(self, number: int) -> Screen:
        """The two moods take turns, so that every tap is seen to do something."""
        mood = Mood.GLAD if self._moods.get(number) is Mood.CHEERING else Mood.CHEERING
        return self._reply((HELLO, self._seats[number].called), Sound.GIGGLE, {number: mood})

    def _call(self, child: Child) -> Screen:
        lineup = self._seating.lineup
        if child.id in lineup:
            return self._greet(lineup.index(child.id))
        if (child.level and not child.trying) or len(lineup) == PLACES:
            return self._sit(child.id)
        return Ages(self, child.face, partial(self._welcome, child))

    def _welcome(self, offered: Child, level: str) -> Screen:
        # A new child gets a new id, lest she take a deleted child's seat in an old game.
        store = self.context.store
        child = self.context.family.child(offered.id) or offered._replace(id=store.new_id())
        # A grown-up who lets her child win is not to be taken for one.
        holds = level == LEVELS[-1] and child.face in GROWN_UP_FACES
        child = child.with_level(level).playing_as("" if holds else level)
        store.change(partial(newcomers.with_newcomer, child=child))
        return self._sit(child.id)

    def _sit(self, who: str) -> Screen:
        """The youngest starts, so a child sits ahead of any who is bigger."""
        lineup = self._seating.lineup
        if len(lineup) == PLACES:
            return self._reply((FULL,), Sound.WRONG, dict.fromkeys(range(PLACES), Mood.OOPS))
        height = len(LEVELS) if who in self._friends else self._height(who)
        bigger = (s.number for s in self._seats if s.child and self._height(s.child) > height)
        number = next(bigger, len(lineup))
        seated = (*lineup[:number], who, *lineup[number:])
        self.context.change_group(lambda group: group._replace(lineup=seated))
        called = (seat.called for seat in self._seats if seat.number == number)
        said = *called, *[WHO_ELSE] * bool(self._friend_on_offer())
        return self._reply(said, Sound.INVITE, {number: Mood.GLAD})

    def _leave(self, number: int) -> Screen:
        lineup = list(self._seating.lineup)
        who = lineup.pop(number)

        def left(family: Family) -> Family:
            family = family.with_group(family.group._replace(lineup=tuple(lineup)))
            return newcomers.without_newcomer(family, who)

        self.context.store.change(left)
        return self._reply((), Sound.HOP)

    def _reply(self, said: Said, sound: Sound, moods: dict[int, Mood] | None = None) -> Screen:
        """Every tap opens the screen anew, which says this and draws ahead."""
        self._to_say, self._moods = said, moods or {}
        self.narrator.sound(sound)
        return self

    # How things stand

    def _question(self) -> Said:
        if self._friend_on_offer():
            return (WHO_ELSE,)
        return (WHO,) if self._wanting else (READY,)

    def _friend_on_offer(self) -> str:
        """For a child alone: the friend nearest her own strength."""
        kinds, people = self._seating
        if kinds != (CHILD,) or not (child := self.context.family.child(people[0])):
            return ""
        return self._friends[min(LEVELS.index(child.ability or LEVELS[-1]), len(self._friends) - 1)]

    def _height(self, child: str) -> int:
        known = self.context.family.child(child)
        return LEVELS.index(known.level if known and known.level else LEVELS[-1])

    def _pages(self) -> list[faces.Page]:
        family = self.context.family
        known = faces.crowds(family.members(family.group)) if self._crowd else []
        return known + faces.handfuls(newcomers.strangers(family))

    @property
    def _first_evening(self) -> bool:
        family = self.context.family
        return self._wanting and not family.members(family.group)

    @property
    def _crowd(self) -> bool:
        family = self.context.family
        return len(family.members(family.group)) > MOST_STANDING

    @property
    def _seating(self) -> Seating:
        return last_seating(self.context.family.group, self.scene.game)

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return seats_of(self._seating, self.context.family)

    @property
    def _wanting(self) -> bool:
        return len(self._seating.kinds) < SEAT_COUNTS[0]
