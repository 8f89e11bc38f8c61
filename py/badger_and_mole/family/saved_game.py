"""A saved game: a match, with who plays it and what it means to their group."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from ..core.game import Over
from ..core.match import Match
from ..core.seats import CHILD


class Handover(NamedTuple):
    """Who sat in a seat until somebody else took it."""

    moves: int  # how many had been made by then
    seat: int
    kind: str
    person: str


class Seating(NamedTuple):
    """Who sits in each seat."""

    kinds: tuple[str, ...]  # CHILD, or a computer player
    people: tuple[str, ...]  # a child's id or ""; it stays while a computer keeps her seat

    @property
    def lineup(self) -> tuple[str, ...]:
        """As a group remembers it."""
        return tuple(person or kind for kind, person in zip(*self, strict=True))


class Summary(NamedTuple):
    """What can be said of a saved game without playing it again."""

    id: str
    group: str
    game: str
    seating: Seating
    when: int
    place: int  # orders the games that no shelf lists yet, the highest first
    played: int  # 0 for a mere deal, which takes no place on the shelf
    over: bool
    stop: str = ""


class SavedGame:
    """A match as a group plays it. The table changes it, and the store keeps it."""

    def __init__(
        self,
        match: Match,
        people: Sequence[str],
        *,
        on_ladder: bool = False,
        linked: bool = False,
        stop: str = "",
        retry: bool = False,
        instant: bool = False,
    ) -> None:
        self.match = match
        self.people = list(people)
        self.on_ladder = on_ladder  # the group dealt it, with a child seated
        self.linked = linked  # a link dealt it, and so deals the next one too
        self.stop = stop  # the name of its stop on the journey; "" in free play
        self.retry = retry  # a second go at a lost game
        self.tried = 0, ""  # in a retry: how many moves came before the one that lost, and that one
        self.instant = instant  # no waits and no repeat-tap guard
        self.held = False  # the last move must be shown again: its card was not up for long
        self.played = 0  # moves that people have made, or computers where they play alone
        self.ms = 0  # on the table
        self.handovers: list[Handover] = []
        # The store's own:
        self.id = self.group = ""
        self.text = ""  # as last stored or loaded here, to notice another tab's work

    @property
    def over(self) -> bool:
        return isinstance(self.match.prompt, Over)

    @property
    def touched(self) -> bool:
        """Whether there is anything to lose."""
        return self.played > 0 or self.over or self.retry

    @property
    def unseen(self) -> bool:
        """Whether a table that takes this game up must first show its last move."""
        return bool(self.match.moves) and (self.held or self.over)

    @property
    def seating(self) -> Seating:
        return Seating(tuple(self.match.seats), tuple(self.people))

    def before_last_move(self) -> Match:
        return self.match.rewound(len(self.match.moves) - 1)

    def seating_at(self, moves: int) -> Seating:
        """Who sat where for the move that came after so many."""
        kinds, people = list(self.match.seats), list(self.people)
        for handover in reversed(self.handovers):
            if moves < handover.moves:
                kinds[handover.seat], people[handover.seat] = handover.kind, handover.person
        return Seating(tuple(kinds), tuple(people))

    def everybody(self) -> Seating:
        """All who have played, each once."""
        sat = [(h.seat, h.kind, h.person) for h in self.handovers]
        sat += ((seat, *who) for seat, who in enumerate(zip(*self.seating, strict=True)))
        once = {
            person if kind == CHILD and person else (seat, kind): (kind, person * (kind == CHILD))
            for seat, kind, person in sorted(sat, key=lambda who: who[0])
        }
        return Seating(*zip(*once.values(), strict=True))

    def hand_over(self, seat: int, kind: str, person: str) -> None:
        """Let somebody else play a seat from now on."""
        moves = len(self.match.moves)
        if all(handover[:2] != (moves, seat) for handover in self.handovers):
            self.handovers.append(Handover(moves, seat, self.match.seats[seat], self.people[seat]))
        self.people = ["" if other == person else other for other in self.people]
        self.match.seats[seat], self.people[seat] = kind, person

    def forget_all_but(self, children: Container[str]) -> None:
        """A child may have been deleted while her game was on the table."""
        self.people = [id if id in children else "" for id in self.people]
        self.handovers = [
            was if was.person in children else was._replace(person="") for was in self.handovers
        ]

    def undo(self) -> None:
        """Take back a choice. Whoever sits there now makes the new one."""
        self.match.undo()
        self.handovers = self.handovers_until(len(self.match.moves))

    def handovers_until(self, moves: int) -> list[Handover]:
        """For a game cut back to so many moves, and played on by those who sit there now."""
        return [handover._replace(moves=min(handover.moves, moves)) for handover in self.handovers]
