"""The guide, for the person whose moment it is: lessons, a pointing hand, reminders and hints."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil

from ...core.game import Advice, Thinking, ponder
from ...core.match import Tip
from ...core.seats import CHILD
from ...core.words import Said
from ...family.model import Family
from ...family.saved_game import SavedGame
from ...ui.lessons import Act, Lesson
from ...ui.scene import Target
from ..context import Context

IDLE_MS = 7000
TIP_MS = 1500  # a child has this long to remember for herself
REMINDERS = 2
CHANCES = 3  # a child who has cut a lesson short so often is playing well enough without it
EXACTLY = 2  # a hint's second step; the first is rough


class Guide:
    """Teaches, points and hints. It has the alarm whenever the table waits for a person."""

    def __init__(self, context: Context, saved: SavedGame) -> None:
        self._context = context
        self._saved = saved
        self._seat = 0
        self._begun: set[tuple[int, str]] = set()  # lessons, by seat: none begins twice in a game
        self._asked: Counter[tuple[int, Said]] = Counter()
        self._thinking: Thinking[Advice] | None = None
        self._reminders = 0
        self.pointing = False
        self.lesson: Lesson | None = None
        self.acts: tuple[Act, ...] = ()  # the lesson's
        self.act = 0
        self.advice: Advice | None = None
        self.hint = 0
        self.coming_tip: Tip | None = None
        self.tip: Tip | None = None

    def rest(self) -> None:
        self.pointing, self.hint = False, 0
        self._thinking = self.advice = self.lesson = self.coming_tip = self.tip = None

    def begin(self, seat: int, prompt: Said, lessons: Iterable[Lesson]) -> None:
        """A new thing to do. A child gets a lesson that she has not had, or else, in her first
        game, the hand shows it to her once."""
        self.rest()
        self._reminders = 0
        self.coming_tip = self._saved.match.tip()
        self._asked[seat, prompt[-1:]] += 1
        self._seat = seat
        new = (each for each in lessons if self._is_new(each.name))
        if not self._saved.instant and (lesson := next(new, None)):
            self._begun.add((seat, lesson.name))
            self.teach(lesson)
            return
        first_game = is_beginner(self._context.family, self._saved, seat)
        self.pointing = first_game and self._asked[seat, prompt[-1:]] == 1
        self._wait()

    def teach(self, lesson: Lesson) -> None:
        self.acts, self.act, self.pointing = tuple(lesson.acts), -1, False
        self.lesson = lesson._replace(acts=self.acts)
        self.next_act()

    def next_act(self) -> None:
        assert self.lesson
        self.act += 1
        if self.act < len(self.acts):
            act = self.acts[self.act]
            self._context.narrator.sound(act.sound)
            self._context.host.wake_in(act.ms)
        else:
            learn(self._context, self._saved, self.lesson.name, self._seat)
            self.lesson = None
            self._wait()

    def watch(self, target: Target) -> None:
        """She has tapped. A lesson that this cuts short is learnt if she did what it shows.
        Otherwise it has used up one of its chances, which are noted among her lessons."""
        if not self.lesson:
            return
        name = self.lesson.name
        if target.action not in self.lesson.done_by:
            learnt = _learnt(self._context.family, self._saved.people[self._seat])
            chances = (f"{name}-cut-{number}" for number in range(1, CHANCES))
            name = next((chance for chance in chances if chance not in learnt), name)
        learn(self._context, self._saved, name, self._seat)

    def point(self) -> None:
        if not self.lesson:  # whose ghost hand is pointing already
            self.pointing = True
            self._wait()

    def give_tip(self) -> Tip:
        assert self.coming_tip
        self.tip, self.coming_tip = self.coming_tip, None
        self._wait()
        return self.tip

    def remind(self) -> None:
        self._reminders += 1
        self.point()

    @property
    def thinking(self) -> bool:
        return self._thinking is not None

    def ask_for_hint(self) -> None:
        match = self._saved.match
        assert match.game.advise
        self.pointing, self.lesson, self.coming_tip = False, None, None
        if not self.advice and not self._thinking:
            self._thinking = match.game.advise(match.sight())
        self.think()

    def think(self) -> None:
        """Once the advice is there, each request gives away one step more."""
        if self._thinking:
            self.advice = ponder(self._thinking, self._context.host.now)
        if self.advice:
            self._thinking = None
            self.hint = min(self.hint + 1, EXACTLY)
        self._wait()

    def hinted(self, targets: Sequence[Target]) -> Sequence[Target]:
        """The advised target, or at first the run of neighbours that it is one of."""
        if not self.advice:
            return ()
        move = self.advice.move
        found = [n for n, t in enumerate(targets) if move == t.action or move in t.leads_to]
        if not found or self.hint == EXACTLY:
            return [targets[n] for n in found]
        size = max(2, ceil(len(targets) / 4))
        first = max(0, min(found[0] // size * size, len(targets) - size))
        return targets[first : first + size]

    def _is_new(self, lesson: str) -> bool:
        learnt = _learnt(self._context.family, self._saved.people[self._seat])
        return lesson not in learnt and (self._seat, lesson) not in self._begun

    def _wait(self) -> None:
        patience = IDLE_MS if self._reminders < REMINDERS and not self.hint else None
        if self.coming_tip:
            patience = TIP_MS
        self._context.host.wake_in(0 if self._thinking else patience)


def learn(context: Context, saved: SavedGame, lesson: str, seat: int | None = None) -> None:
    """For the child in one seat, or for all at the table. Guests share their group's lessons."""
    sitting = enumerate(zip(*saved.seating, strict=True))
    people = [person for n, (kind, person) in sitting if kind == CHILD and seat in (None, n)]

    def taught(family: Family) -> Family:
        for person in people:
            learnt = tuple(dict.fromkeys((*_learnt(family, person), lesson)))
            if child := family.child(person):
                family = family.with_child(child._replace(learnt=learnt))
            else:
                family = family.with_group(family.group._replace(learnt=learnt))
        return family

    context.store.change(taught)


def is_beginner(family: Family, saved: SavedGame, seat: int) -> bool:
    """Whether she has yet to finish a game of this kind."""
    return saved.match.game.name not in _learnt(family, saved.people[seat])


def _learnt(family: Family, person: str) -> tuple[str, ...]:
    return (family.child(person) or family.group).learnt
