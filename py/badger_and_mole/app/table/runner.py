"""The runner, which carries a match forward: a move is made, then saved, and only then shown."""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...core.game import Chance, Choice, Event, Move, Over, Thinking, ponder, seen_by
from ...core.seats import CHILD
from ...family.saved_game import SavedGame
from ...ui.kit import icon
from ...ui.scene import ROLL, Beat, Target, beats_of
from ...ui.seats import Seat
from ...ui.sound import Sound
from ..context import Context
from ..narrator import LAST_GAME, caption, told
from .guide import is_beginner
from .practice import Practice

PACES = {"slow": 1.5, "normal": 1.0, "quick": 0.65}
HURRIED = 0.25
REACH_MS = 350  # a computer friend's paw rests on its choice
NAME_MS = 560  # and for longer while its name is said
THINKING_MS = 30_000  # of the time from one move to the next, no more than this is play


class Mark(NamedTuple):
    """A computer friend's last move, and the view it was made in."""

    seat: int
    view: Any
    move: Move


class Runner:
    """Makes chance's and the computers' moves, takes the people's, and times the beats."""

    def __init__(self, context: Context, saved: SavedGame) -> None:
        self._context = context
        self._saved = saved
        self._match = saved.match
        self._scene = context.scenes[saved.match.game.name]
        self._narrator = context.narrator
        self._table = self._scene.table
        self._queue: deque[Beat[Any]] = deque()
        self._thinking: Thinking[Move] | None = None
        self._unsaved = True  # saving it puts it in hand
        self._told_bedtime = False
        self._since: float | None = None  # when the clock was last read; None while it stands
        self._allowance: float = THINKING_MS  # what is left of it, until the next move
        self._hurried = False
        self.seats = context.seats(saved)
        self.by_ear = any(seat.aids.self_voicing for seat in self.seats)
        self._listening = any(seat.aids.listens for seat in self.seats)
        self.practice = Practice(
            () if self._listening else self._scene.words.script.routine,
            [not s.computer and is_beginner(context.family, saved, s.number) for s in self.seats],
        )
        self.beat: Beat[Any] | None = None
        self.mark: Mark | None = None
        self.step = ""  # the first tap of a move that takes two
        self._offered = self._offer()  # kept, as a drawing asks for it many times
        self.start_clock()
        if saved.unseen:
            earlier = saved.before_last_move()
            self._line_up(earlier.view(), earlier.play(self._match.moves[-1]))

    @property
    def view(self) -> Any:
        return self.beat.view if self.beat else self._match.view()

    @property
    def ahead(self) -> Any:
        """The true view, while a choice is live and a beat still goes on behind it."""
        return self._match.view() if self.beat and self.moves else None

    @property
    def mover(self) -> Seat:
        """Whose moment is being shown."""
        return self.seats[self._table.active(self.view)]

    @property
    def active(self) -> Seat:
        """Who may choose now, or else the mover."""
        return self.seats[self._table.active(self._match.view())] if self.moves else self.mover

    @property
    def moves(self) -> tuple[Move, ...]:
        """What a person may do now."""
        return self._offered if self._all_behind() else ()

    @property
    def tried(self) -> Move:
        """In a retry: the move that lost, while it can be made again."""
        made, move = self._saved.tried
        return move if made == len(self._match.moves) and move in self.moves else ""

    @property
    def choosing(self) -> bool:
        """Whether a person has a choice to make, as against a die to roll."""
        return bool(self.moves) and isinstance(self._match.prompt, Choice)

    @property
    def waiting(self) -> bool:
        """Whether nothing more happens until somebody taps."""
        return self.beat.hold if self.beat else bool(self.moves) and not self._queue

    @property
    def over(self) -> bool:
        return isinstance(self._match.prompt, Over) and not self.beat and not self._queue

    @property
    def can_undo(self) -> bool:
        return bool(self.step) or (self._match.can_undo and not self._saved.held)

    def carry_on(self) -> None:
        """Go on until there is a beat to watch, a thought to finish or a person to wait for."""
        self.beat = None
        self._tell_bedtime()
        alarm: float | None = None
        while alarm is None and not self.over and not self.waiting:
            alarm = self._next_beat() if self._queue else self._next_move()
        self._run_ahead()
        self._save()
        if self.beat:
            self._perform(self.beat)
        self._hurried &= not self.waiting
        self._context.host.wake_in(alarm)

    def choose(self, target: Target) -> None:
        """A person tapped a live target: a step, the end of a held beat, or a move."""
        self.step = target.action if target.leads_to else ""
        if self.beat and self.beat.hold:
            self.carry_on()
        elif not self.step:
            self._queue.clear()
            self._narrator.break_off()  # or a prompt that she has answered would delay the news
            self.mark = None
            self._saved.played += 1
            rolling = isinstance(self._match.prompt, Chance)
            self._play(self._match.draw() if rolling else target.action)
            self.carry_on()

    def catch_up(self) -> None:
        """Leave out what is still going on behind a live choice."""
        self._queue.clear()
        self.carry_on()

    def undo(self) -> None:
        if not self.step:
            self._saved.undo()
            while self._automatic() and self._match.can_undo:  # or it would only be made again
                self._saved.undo()
            self._unsaved, self._offered = True, self._offer()
        self._queue.clear()
        self._thinking, self.mark, self.step = None, None, ""
        self.carry_on()

    def hurry(self) -> None:
        self._hurried = True
        if self.beat and not self.beat.firm:
            self.carry_on()

    def start_clock(self) -> None:
        self._since = None if self._context.device.hidden else self._context.host.now()

    def stop_clock(self) -> None:
        """Time counts only while the game is on the screen."""
        if self._since is not None:
            self._context.store.save(self._saved, self._lap())
        self._since = None

    def _lap(self) -> float:
        """The play since the last lap. A table left alone, or a clock put on, adds little."""
        if self._since is None:
            return 0
        since, self._since = self._since, self._context.host.now()
        ms = min(max(self._since - since, 0), self._allowance)
        self._allowance -= ms
        return ms

    def _tell_bedtime(self) -> None:
        """So that the end of play comes as no surprise."""
        if self._context.family.bedtime.last_game and not (self._told_bedtime or self._saved.over):
            self._told_bedtime = True
            rebus, view = (icon("moon"), icon(self._scene.cover.sleeper)), self._match.view()
            self._queue.append(Beat(view, ms=3400, said=(LAST_GAME,), sound=Sound.NAP, rebus=rebus))

    def _all_behind(self) -> bool:
        """Whether nothing that is still to be shown holds the table."""
        showing = [self.beat, *self._queue] if self.beat else self._queue
        # Whoever follows the game by ear must hear each move out.
        return not showing or (not self._listening and all(beat.behind for beat in showing))

    def _run_ahead(self) -> None:
        """Let chance speak while beats go on, so that the next choice is known the sooner."""
        while self._all_behind():
            if isinstance(self._match.prompt, Chance) and not self._table.waits(self._match.view()):
                self._play(self._match.draw())
            elif move := self._automatic():
                self._play(move)
            else:
                return

    def _offer(self) -> tuple[Move, ...]:
        """What a person may do as the match stands, once it has been shown."""
        view = self._match.view()
        if self.seats[self._table.active(view)].computer:
            return ()
        match self._match.prompt:
            case Choice(_, moves) if not self._automatic():
                return self._table.offered(view, moves)
            case Chance() if self._table.waits(view):
                return (ROLL,)
        return ()

    def _automatic(self) -> Move | None:
        if not isinstance(self._match.prompt, Choice):
            return None
        return self._table.automatic(self._match.view(), self._match.prompt.moves)

    def _next_beat(self) -> float | None:
        """Put the next beat up, and say how long it stays."""
        beat = self.beat = self._queue.popleft()
        if beat.hold:
            return None
        speed = PACES[self._context.family.settings.pace]
        if beat.firm:
            speed = max(speed, 1)
        elif self._hurried:
            speed *= HURRIED
        return beat.ms * speed

    def _perform(self, beat: Beat[Any]) -> None:
        narrator, aids = self._narrator, self.mover.aids
        place = (self._context.screen.tall and beat.upright_place) or beat.place
        said = beat.said
        if self.by_ear:  # a place ends in a number, which a count must not seem to belong to
            said = (*said, *place) if said and said[0].isdigit() else (*place, *said)
        narrator.say(said, beat.sound, self.practice.tell(self.mover.number, said))
        if beat.secret and aids.headphones:
            narrator.speak(beat.secret)
            if aids.screen_reader:
                narrator.announce(caption(beat.secret))

    def _next_move(self) -> float | None:
        """Let chance or a computer move. A thought that is not done asks to be woken at once."""
        if isinstance(self._match.prompt, Chance):
            if self._table.waits(self.view):
                self._reach_for(ROLL)
            self._play(self._match.draw())
            return None
        if move := self._automatic():
            self._play(move)
            return None
        if self._thinking is None:
            self._thinking = self._match.think()
            return 0
        if (move := ponder(self._thinking, self._context.host.now)) is None:
            return 0
        self._thinking = None
        self._saved.played += CHILD not in self._match.seats
        self._reach_for(move)
        self._play(move)
        return None

    def _reach_for(self, move: Move) -> None:
        seat = self.mover
        self.mark = Mark(seat.number, self.view, move)
        name = self._narrator.introduce(seat)
        self._queue.append(Beat(self.view, ms=NAME_MS if name else REACH_MS, said=name))

    def _play(self, move: Move) -> None:
        before = self._match.view()
        events = self._match.play(move)
        self._unsaved, self._offered = True, self._offer()
        if seen := seen_by(None, events):
            self._narrator.announce(told(self._scene, seen, self.seats, self._context.screen))
        self._line_up(before, events)

    def _line_up(self, before: Any, events: Sequence[Event]) -> None:
        mover = self.seats[self._table.active(before)]
        seen = seen_by(None if mover.computer else mover.number, events)
        beats = beats_of(self._scene, before, seen, self._match.view(), self.seats)
        self._queue += (beat for beat in beats if beat.hold or not self._saved.instant)

    def _save(self) -> None:
        """A card that has not been up for its full time is shown again after a break."""
        showing = (self.beat, *self._queue) if self.beat else ()
        held = any(beat.firm or beat.hold for beat in showing)
        if self._unsaved or held != self._saved.held:
            ms = self._lap()
            if self._unsaved:
                self._allowance = THINKING_MS
            self._unsaved, self._saved.held = False, held
            self._context.store.save(self._saved, ms)
