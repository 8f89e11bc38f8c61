"""Who can sit at a game: a child, with a level and aids, or a computer player."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from .game import Company, Game, Move, Player, Sight, Thinking
from .refusal import Refused, quoted
from .words import _, listed

CHILD = "child"
RANDOM = "random"
LEVELS = ("little", "big", "grown-up")  # a game works out its handicaps from these


class Aids(NamedTuple):
    """The help that one child needs. See docs/access.md."""

    scan_ms: int = 0  # one-switch scanning steps this fast; 0 is off
    self_voicing: bool = False
    screen_reader: bool = False
    headphones: bool = False  # the secret look may be spoken
    contrast: bool = False

    @property
    def listens(self) -> bool:
        """Whether she follows the game by our voice or by her screen reader's."""
        return self.self_voicing or self.screen_reader


def any_move(sight: Sight[Any], luck: Random) -> Thinking[Move]:
    """The `random` seat. It never refuses a friend."""
    yield from ()
    return "yes" if "yes" in sight.moves else luck.choice(sight.moves)


def computers(game: Game[Any]) -> dict[str, Player[Any]]:
    return {RANDOM: any_move, **game.players}


def friends(game: Game[Any]) -> list[str]:
    """The computer players that children are offered, from weak to strong."""
    return list(game.players) or [RANDOM]


def company_like(team: Sequence[str]) -> Company:
    """Children of these levels, and these friends."""
    levels = [kind if kind in LEVELS else "" for kind in team]
    return Company(levels, friends=["" if kind in LEVELS else kind for kind in team])


def check_seat(game: Game[Any], kind: str) -> None:
    known = [CHILD, *computers(game)]
    if kind not in known:
        raise Refused(
            _("Unknown seat {kind}: choose from {known}.").format(
                kind=quoted(kind), known=listed(known)
            )
        )
