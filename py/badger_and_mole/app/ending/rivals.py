"""After a win over a computer friend, that friend introduces the next stronger one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...core.game import Game
from ...core.words import Said, spoken
from ...family.saved_game import Seating
from ...ui.faces import Gaze, Mood
from ...ui.frame import Frame
from ...ui.geometry import Rect
from ...ui.kit import piece
from ...ui.seats import Seat, figure
from ...ui.tree import Node

MEET = spoken("You beat me! Come and meet my friend.")


class Introduction(NamedTuple):
    """Two friends for one seat."""

    beaten: Seat
    stronger: Seat

    @property
    def said(self) -> Said:
        return self.beaten.called, MEET, self.stronger.called

    def seating(self, was: Seating) -> Seating:
        kinds = (
            self.stronger.kind if n == self.beaten.number else k for n, k in enumerate(was.kinds)
        )
        return Seating(tuple(kinds), was.people)

    def meeting(self, frame: Frame) -> Node:
        """The two of them, large, for as long as the words take."""
        side = min(frame.board.w / 2.6, frame.board.h / 1.7)
        both = (
            figure(self.beaten, mood=Mood.GLAD, gaze=Gaze.RIGHT),
            figure(self.stronger, mood=Mood.CHEERING),
        )
        rect = Rect.around(frame.board.centre, side * 2.3, side * 1.25)
        return piece("meeting", rect, *both, class_="paper line meeting")


def introduction(
    game: Game[Any], seats: Sequence[Seat], winners: Sequence[int]
) -> Introduction | None:
    """Only when people have beaten every friend at the table, and one stronger is left to meet."""
    ranks = list(game.players)
    friends = [seat for seat in seats if seat.kind in ranks]
    if not winners or not friends or any(seats[seat].computer for seat in winners):
        return None
    beaten = max(friends, key=lambda seat: ranks.index(seat.kind))
    stronger = ranks[ranks.index(beaten.kind) + 1 :]
    return Introduction(beaten, beaten._replace(kind=stronger[0])) if stronger else None
