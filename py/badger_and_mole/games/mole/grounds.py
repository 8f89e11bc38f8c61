"""The `wishes` option: the three grounds, who wishes for which, and the patches that are dealt."""

from collections.abc import Sequence

from .board import Board
from .ice import ICE

WISHERS = {
    "puddle": ("frog", "snail", "duck", "dog", "pig", "goose", "otter", "beaver", "swan"),
    "clover": (
        *("butterfly", "bee", "sheep", "cow", "horse"),
        *("hen", "deer", "caterpillar", "grasshopper"),
    ),
    "stones": (
        *("hedgehog", "ladybird", "mouse", "squirrel", "cat"),
        *("goat", "tortoise", "bird", "peacock"),
    ),
}
GROUNDS = tuple(WISHERS)
_WISHES = {animal: ground for ground, animals in WISHERS.items() for animal in animals}

Patch = tuple[int, ...]  # spaces that are joined to each other


def wish_of(animal: str) -> str:
    """The ground that an animal wishes for. The mole is never invited, and has none: ""."""
    return _WISHES.get(animal, "")


def plan(board: Board, icy: bool = False) -> list[tuple[str, int]]:
    """The ground and size of each patch, as dealt. A ground has 8 spaces in 38, or 5 beside ice."""
    area = max(2, len(board.spaces) * (5 if icy else 8) // 38)
    sizes = (area,) if area < 6 else (area - area // 2, area // 2)
    return [(ground, size) for size in sizes for ground in GROUNDS]


def patches(board: Board, grounds: Sequence[str], ground: str, size: int) -> list[Patch]:
    """Where a patch may go: one is grown from each space of grass, but the corners are Mole's.

    Only the largest count, and of those the ones that lie apart from their own ground, if any do.
    Ice also keeps off the edge if it can, since a slide needs room.
    """
    grass = {space for space in board.spaces if not grounds[space]} - {*board.corners}
    own = sum(1 << space for space in board.spaces if grounds[space] == ground)
    merits = {
        patch: (
            len(patch),
            not any(board.beside[space] & own for space in patch),
            ground == ICE and all(len(board.reach[1][space]) > 4 for space in patch),
        )
        for patch in (_grown(board, grass, seed, size) for seed in grass)
    }
    best = max(merits.values())
    return sorted(patch for patch, merit in merits.items() if merit == best)


def _grown(board: Board, grass: set[int], seed: int, size: int) -> Patch:
    """It takes the spaces that touch it most. Ties fall differently for each seed, for variety."""
    patch, touches, last = [seed], dict[int, int](), seed
    while len(patch) < size:
        for space in board.reach[1][last]:
            if space in grass and space not in patch:
                touches[space] = touches.get(space, 0) + 1
        if not touches:
            break
        last = max(touches, key=lambda space: (touches[space], space ^ seed))
        del touches[last]
        patch.append(last)
    return tuple(sorted(patch))
