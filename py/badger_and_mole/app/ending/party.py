"""What hangs and falls at a party."""

from random import Random

from ...ui.cache import cached
from ...ui.geometry import Rect
from ...ui.kit import icon, piece, sheet
from ...ui.tree import Node, h

CONFETTI = 22


@cached
def decorations(screen: Rect) -> list[Node]:
    high = screen.side / 13
    flags = (
        h("use", href="#art-bunting", x=n * 8 * high, width=8 * high, height=high)
        for n in range(int(screen.w / high / 8) + 1)
    )
    luck = Random(1)
    confetti = (
        piece(
            f"confetti-{n}",
            Rect(screen.w * (n + luck.random()) / CONFETTI, -high, high * 0.6, high * 0.6),
            icon(luck.choice(("star", "heart", "blossom", "balloon"))),
            class_="confetti",
            style=f"--fall:{screen.h + 2 * high:.0f}px;--wait:{luck.random() * 4:.1f}s",
        )
        for n in range(CONFETTI)
    )
    return [sheet("bunting", Rect(0, 0, screen.w, high), *flags, class_="scenery"), *confetti]
