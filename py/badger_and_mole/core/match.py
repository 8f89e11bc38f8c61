"""One playing of a game: its moves so far, its dice, and undo."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from .game import Chance, Choice, Event, Game, Move, Over, Sight, Thinking, any_of, seen_by
from .options import Options
from .refusal import Refused, quoted
from .seats import CHILD, check_seat, computers
from .words import _


class _Mark(NamedTuple):
    """The match just before a choice that may still be taken back."""

    seat: int
    state: Any
    moves: int
    seen: tuple[int, ...]


class Tip(NamedTuple):
    """A computer friend, and the move that it points at."""

    seat: int
    move: Move


class Match:
    """One playing of a game. It alone holds the true state; everyone else gets a view."""

    def __init__(
        self,
        game: Game[Any],
        options: Options,
        seats: Sequence[str],
        seed: int,
        moves: Iterable[Move] = (),
    ) -> None:
        self._state = game.rules.start(options, len(seats))
        for kind in seats:
            check_seat(game, kind)
        self.game = game
        self.options = dict(options)
        self.seats = list(seats)  # a friend may take over a seat at any time
        self.seed = seed
        self.moves: list[Move] = []
        self.prompt = game.rules.prompt(self._state)
        self._seen: dict[int | None, list[Event]] = {s: [] for s in (None, *range(len(seats)))}
        self._marks: list[_Mark] = []
        self._draws = 0
        for move in moves:
            self.play(move)

    @property
    def legal(self) -> tuple[Move, ...]:
        match self.prompt:
            case Choice(_, moves) | Chance(moves):
                return moves
        return ()

    def rewound(self, moves: int) -> "Match":
        """A new match, as this one stood after so many moves."""
        return Match(self.game, self.options, self.seats, self.seed, self.moves[:moves])

    def view(self, seat: int | None = None) -> Any:
        return self.game.rules.view(self._state, seat)

    def seen(self, seat: int | None) -> Sequence[Event]:
        return self._seen[seat]

    def sight(self) -> Sight[Any]:
        """What the seat that must choose has to go on."""
        assert isinstance(self.prompt, Choice)
        seat, moves = self.prompt
        return Sight(seat, self.view(seat), self._seen[seat], moves)

    def play(self, move: Move) -> Sequence[Event]:
        if move not in self.legal:
            raise Refused(self._why_not(move))
        if isinstance(self.prompt, Chance):
            self._draws += 1
            self._marks.clear()
        elif move.partition(" ")[0] in self.game.reveals:
            self._marks.clear()
        elif isinstance(self.prompt, Choice):
            seen = tuple(map(len, self._seen.values()))
            self._marks.append(_Mark(self.prompt.seat, self._state, len(self.moves), seen))
        self._state, events = self.game.rules.apply(self._state, move)
        self.prompt = self.game.rules.prompt(self._state)
        self.moves.append(move)
        for seat, log in self._seen.items():
            log += seen_by(seat, events)
        return events

    def draw(self) -> Move:
        """Chance's next outcome. It follows from the seed, so no undo or reload re-rolls it."""
        assert isinstance(self.prompt, Chance)
        return any_of(self.prompt.outcomes, Random(f"{self.seed} die {self._draws}"))

    def think(self) -> Thinking[Move]:
        """Let the computer whose choice it is think."""
        sight = self.sight()
        player = computers(self.game)[self.seats[sight.seat]]
        return player(sight, Random(f"{self.seed} move {len(self.moves)}"))

    def tip(self) -> Tip | None:
        """From the next friend round the table who has one. Asking again changes nothing."""
        if not self.game.point or not isinstance(self.prompt, Choice):
            return None
        chooser, moves = self.prompt
        for seat in (*range(chooser + 1, len(self.seats)), *range(chooser)):
            if self.seats[seat] != CHILD:
                sight = Sight(seat, self.view(seat), self._seen[seat], moves)
                luck = Random(f"{self.seed} tip {seat} {len(self.moves)}")
                if move := self.game.point(self.seats[seat], sight, luck):
                    return Tip(seat, move)
        return None

    @property
    def can_undo(self) -> bool:
        return not isinstance(self.prompt, Over) and any(
            self.seats[mark.seat] == CHILD for mark in self._marks
        )

    def undo(self) -> None:
        """Take back a person's last choice, if nothing has been rolled or revealed since."""
        if not self.can_undo:
            raise Refused(_("There is no move to take back."))
        mark = self._marks.pop()
        while self.seats[mark.seat] != CHILD:
            mark = self._marks.pop()
        self._state = mark.state
        self.prompt = self.game.rules.prompt(mark.state)
        del self.moves[mark.moves :]
        for log, length in zip(self._seen.values(), mark.seen, strict=True):
            del log[length:]

    def _why_not(self, move: Move) -> str:
        legal = list(dict.fromkeys(self.legal))
        message = (
            _("Move {number}, {move}, is not legal here: expected {legal}.")
            if legal
            else _("Move {number}, {move}, comes after the end of the game.")
        )
        some = ", ".join(legal[:6]) + (", …" if legal[6:] else "")
        return message.format(number=len(self.moves) + 1, move=quoted(move), legal=some)
