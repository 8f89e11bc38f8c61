"""A lost team game's turning point: finding it while the ending plays, and a retry from there."""

from ...core.game import Thinking, ponder
from ...core.review import Turn, review, turning_point
from ...family.saved_game import SavedGame
from ..context import Context


class Review:
    """Looks back at a lost game, a slice at a time."""

    def __init__(self, context: Context, lost: SavedGame) -> None:
        self._context, self._lost = context, lost
        self._thinking: Thinking[list[Turn]] = review(lost.match)
        self.done = False
        self.chose = False  # whether anybody had a choice before the game was lost
        self.turn: Turn | None = None  # once it is done, None means that it was only bad luck

    def think(self) -> None:
        if (turns := ponder(self._thinking, self._context.host.now)) is not None:
            self.done, self.chose, self.turn = True, bool(turns), turning_point(turns)

    def retry(self) -> SavedGame:
        """The game as it stood at the turning point, with a note of what was tried there."""
        assert self.turn
        lost, made = self._lost, self.turn.moves
        match = lost.match.rewound(made)
        # From here on the dice are as unknown as they were the first time.
        match.seed = self._context.host.new_seed()
        retry = SavedGame(match, lost.people, linked=lost.linked, retry=True, instant=lost.instant)
        retry.stop = lost.stop
        retry.handovers, retry.tried = lost.handovers_until(made), (made, lost.match.moves[made])
        return retry
