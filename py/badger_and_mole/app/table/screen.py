"""The table screen: its controls, and what each of them asks of the runner and the guide."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial

from ...core.game import Move
from ...core.seats import Aids
from ...core.words import Said, _, listed_apart, spoken
from ...family.saved_game import SavedGame
from ...ui.cache import KEPT
from ...ui.control import Control
from ...ui.geometry import Rect
from ...ui.kit import position
from ...ui.lessons import Lesson
from ...ui.scene import MASCOT, Target
from ...ui.sound import Sound
from ...ui.tree import Node
from ..context import Context
from ..ending.screen import End
from ..narrator import NUMBERS, caption, told
from ..pokes import Pokes
from ..screen import GameScreen, Screen
from . import furniture
from .guide import EXACTLY, Guide
from .pause import Pause
from .runner import Runner
from .view import TableView

RECENT_EVENTS = 6
SAY_AGAIN = spoken("Say it again")
LOOK_HERE = spoken("Look around here.")
TRY_THIS = spoken("I remember! This one!")


class Table(GameScreen):
    """A game in play. Its targets are real buttons, for fingers, keys, switches and readers."""

    name = "table"

    def __init__(self, context: Context, saved: SavedGame) -> None:
        super().__init__(context, saved)
        self._runner = Runner(context, saved)
        self._guide = Guide(context, saved)
        self._company = super().aids()
        self._pokes = Pokes(context, self.scene.table.call)
        self._view = TableView(
            context, self.scene, self._runner, self._guide, self._pokes, self.setting
        )
        # They hold this table's actions, so `cached` would keep it alive after its game.
        self._button = lru_cache(KEPT)(self._draw_button)
        self._tools = lru_cache(KEPT)(self._draw_tools)

    def allowed(self) -> bool:
        return self.context.store.may_play(self.game, self.saved.id)

    def turn(self) -> object:
        active = self._runner.active
        return None if active.computer else (self.saved, active.number)

    def is_busy(self) -> bool:
        return not self._runner.waiting and not self._runner.moves

    def aids(self) -> Aids:
        own, table = self._runner.active.aids, self._company
        return own._replace(
            # Until there is a move to light, a press could only take one back.
            scan_ms=own.scan_ms if own.scan_ms and self._view.picture().targets else 0,
            # A screen reader tells every turn, so our voice would always be talking over it.
            screen_reader=table.screen_reader,
            contrast=table.contrast,  # she watches the others' turns too
        )

    def company(self) -> Aids:
        return self._company

    def open(self) -> Screen | None:
        self._runner.carry_on()
        return self._settle()

    def close(self) -> None:
        self._runner.stop_clock()

    def back(self) -> Screen:
        return Pause(self.context, self.saved)

    def visible(self, now: bool) -> Screen | None:
        if now:
            self._runner.start_clock()
            return None
        self._runner.stop_clock()
        # Anybody may be holding the tablet when it comes back.
        return None if self._view.picture().looking is None else self.back()

    def resized(self) -> None:
        """A lesson is acted at places on the board, so it starts again at their new ones."""
        if acted := self._guide.lesson:
            lessons = self._lessons(self._runner.moves)
            self._guide.teach(next((each for each in lessons if each.name == acted.name), acted))

    def wake(self) -> Screen | None:
        guide = self._guide
        if not self._runner.waiting:
            return self.open()
        if guide.thinking:
            guide.think()
            self._give_hint()
        elif guide.lesson:
            guide.next_act()
            if not guide.lesson and not guide.hint:
                self._prompt()
        elif guide.coming_tip:
            self._give_tip()
        else:
            guide.remind()
            self._prompt(again=True)
        return None

    def miss(self) -> Screen | None:
        if self._runner.waiting:
            self._guide.point()
            self.narrator.sound(Sound.WRONG)
            return None
        return None if self._runner.by_ear else self._hurry()

    def poke(self, key: str, playful: bool) -> Screen | None:
        """Only for a child who feels her way does the answer break in on the narrator."""
        waiting, by_ear = self._runner.waiting, self.aids().self_voicing
        if key == MASCOT:
            self._pokes.poke(key)
            self._repeat()
            return None
        if not playful and not (waiting and by_ear):
            if waiting:
                self._pokes.shake(key)
            return self.miss()
        self._pokes.poke(key)
        if waiting:
            (self.narrator.say if by_ear else self.narrator.aside)(self._about(key))
        return None

    def draw(self) -> Sequence[Node]:
        stage, live = self._view.stage(), self._view.picture().targets
        hinted = self._guide.hinted(live)
        buttons = (self._button(t, "hinted" if t in hinted else "dim" * bool(hinted)) for t in live)
        tools = self._tools(
            stage.frame.buttons,
            self.context.languages.tag,
            can_undo=self._runner.can_undo,
            can_hint=not self.is_busy(),
            can_hurry=self._runner.active.computer,
        )
        targets = furniture.targets(self.scene.cover.title, buttons, stage.active)
        return self._view.draw(targets, tools)

    # The controls

    def _draw_button(self, target: Target, light: str) -> Node:
        choose = partial(self._choose, target)
        return Control(target.action, choose, "", target.said, target.label, forward=True).button(
            class_=f"target {target.class_} {light}",
            style=position(target.rect),
            data_target=True,
            data_drag=target.dragged or None,
        )

    def _draw_tools(
        self, rects: Sequence[Rect], _language: str, can_undo: bool, can_hint: bool, can_hurry: bool
    ) -> Node:
        hint, unseen = self._hint if can_hint else None, [*self._questions()]
        tools = [
            Control("menu", self.back, "i-pause", (furniture.PAUSE,), shortcut="p", scan="last"),
            furniture.undo(self._undo if can_undo else None),
            Control("hurry", self._hurry, "i-hurry", (spoken("Hurry up"),), shortcut="f")
            if can_hurry
            else Control("hint", hint, "i-hint", (spoken("Hint"),), shortcut="h"),
        ]
        again = Control("say", self._repeat, "i-speak", label=_(SAY_AGAIN), shortcut="r")
        # Others tap Badger or Mole, whom a switch does not reach and a finger may not find.
        if any(seat.aids != Aids() for seat in self._runner.seats):
            tools.append(again)
        else:
            unseen.insert(0, again.button(_(SAY_AGAIN), class_="unseen"))
        return furniture.tools(tools, rects, *unseen)

    def _questions(self) -> Iterator[Node]:
        """For a screen reader. Anybody may ask, so they tell only what an onlooker knows."""

        def question(name: str, text: str, key: str, answer: Callable[[], str]) -> Node:
            control = Control(
                f"ask {name}", lambda: self.narrator.announce(answer()), shortcut=key, scan="never"
            )
            return control.button(text, class_="unseen")

        words, stage = self.scene.words, self._view.stage
        yield question("where", _("Where am I?"), "w", lambda: words.whereabouts(stage()))
        yield question("options", _("What can I do?"), "c", self._choices)
        yield question("events", _("What just happened?"), "j", self._recent_events)
        yield question("score", _("What is the score?"), "s", lambda: words.score(stage()))

    def _choose(self, target: Target) -> Screen | None:
        self._guide.watch(target)
        self._runner.choose(target)
        return self._settle()

    def _undo(self) -> Screen | None:
        self.narrator.sound(Sound.UNDO)
        self._runner.undo()
        return self._settle()

    def _hurry(self) -> Screen | None:
        if not self._runner.mover.computer:
            return None
        self._runner.hurry()
        return self._settle()

    def _hint(self) -> None:
        runner = self._runner
        if not runner.waiting:
            runner.catch_up()
            self._guide.rest()
        if self.scene.game.advise and runner.choosing:
            self._guide.ask_for_hint()
            self._give_hint()
        elif said := self._repeat_lesson(runner.moves):
            self.narrator.say(said)
        else:
            self._repeat()

    def _repeat(self) -> None:
        if self._runner.waiting:
            self._guide.point()
            self._prompt(again=True)
        elif self._runner.beat:
            self.narrator.say(self._runner.beat.said)

    # What is said

    def _settle(self) -> Screen | None:
        """The match has moved on: to its end, to a person, or to something to watch."""
        if self._runner.over:
            return End(self.context, self.saved)
        self._guide.rest()
        if self._runner.waiting:
            stage, prompt = self._view.stage(), self._view.picture().prompt
            self._guide.begin(stage.active, prompt, self._lessons(stage.moves))
            said = self._guide.lesson.said if self._guide.lesson else prompt
            known = self._runner.practice.tell(stage.active, said)
            self.narrator.address(self._runner.active, said, known=known)
        return None

    def _prompt(self, again: bool = False) -> None:
        seat, prompt = self._runner.active, self._view.picture().prompt
        if again:
            self._runner.practice.forget(seat.number, prompt)
        self.narrator.address(seat, prompt, again)

    def _give_hint(self) -> None:
        if not (advice := self._guide.advice):
            return
        if not self._guide.hinted(self._view.picture().targets):
            self._runner.step = ""  # the advice lies down another step than the one taken
        hinted = self._guide.hinted(self._view.picture().targets)
        if self._guide.hint == EXACTLY:
            said = self.scene.words.reason(self._view.stage(), advice).said
        else:
            moves = (move for target in hinted for move in target.leads_to or (target.action,))
            said = *self._repeat_lesson(tuple(dict.fromkeys(moves))), LOOK_HERE
        self._point_out(said, hinted)

    def _give_tip(self) -> None:
        tip = self._guide.give_tip()
        if meant := [t for t in self._view.picture().targets if t.action == tip.move]:
            self._point_out((self._runner.seats[tip.seat].called, TRY_THIS), meant)

    def _point_out(self, said: Said, targets: Sequence[Target]) -> None:
        where = targets[0].said if self.aids().self_voicing else ()
        self.narrator.say((*said, *where), Sound.HINT)
        self.narrator.announce(f"{caption(said)} {listed_apart(t.label for t in targets)}")

    def _repeat_lesson(self, moves: tuple[Move, ...]) -> Said:
        """Act the lesson that fits these moves best, if there is one, and give its words."""
        lessons = list(self._lessons(moves))
        if not lessons:
            return ()
        self._guide.teach(lessons[-1])
        return lessons[-1].said

    def _lessons(self, moves: tuple[Move, ...]) -> Iterable[Lesson]:
        return self.scene.table.lessons(self._view.stage()._replace(moves=moves)) if moves else ()

    def _about(self, key: str) -> Said:
        """What a poked piece is."""
        stage, score = self._view.stage(), self.scene.table.points
        for seat in stage.seats:
            if key == seat.class_:
                points = score(stage.view, seat.number) if score else None
                return (seat.called, str(points)) if points in NUMBERS else (seat.called,)
        return self.scene.words.about(stage, key)

    def _choices(self) -> str:
        return listed_apart(t.label for t in self._view.picture().targets) or _("Wait a moment.")

    def _recent_events(self) -> str:
        events, seats = self.saved.match.seen(None)[-RECENT_EVENTS:], self._runner.seats
        words = told(self.scene, events, seats, self.context.screen)
        return words or _("Nothing has happened yet.")
