"""The animals asleep or sad: each one's own picture, with lids drawn over its eyes."""

from typing import NamedTuple

from ....ui.cache import cached
from ....ui.kit import art, svg
from ....ui.tree import Node, h


class Eyes(NamedTuple):
    """Where an animal's eyes are in its picture, and the colour round them."""

    left: float
    right: float
    down: float
    fur: str
    wide: float = 10.5


EYES = {
    "hedgehog": Eyes(31, 51, 83, "#fbdcb2"),
    "butterfly": Eyes(55, 71, 46, "#ffe0a8"),
    "ladybird": Eyes(23, 43, 85, "#ffe6c2"),
    "frog": Eyes(38, 85, 36, "#35a85c", wide=22),
    "snail": Eyes(18.5, 37.5, 70, "#f7c58a"),
    "bee": Eyes(22, 44, 61, "#ffcf33"),
    "mouse": Eyes(30.5, 51.5, 69, "#a7a0b5"),
    "squirrel": Eyes(25, 47, 50, "#e27a33"),
    "duck": Eyes(30, 52, 40, "#ffd23c"),
    "sheep": Eyes(26, 46, 58, "#e9c3a0"),
    "cat": Eyes(29, 53, 53, "#f59a3c"),
    "dog": Eyes(30, 54, 45, "#dba15f"),
    "pig": Eyes(26, 52, 57, "#ffc6c8"),
    "cow": Eyes(28, 50, 45, "#fffdf7"),
    "horse": Eyes(24, 46, 39, "#b8703c"),
    "hen": Eyes(26.5, 47.5, 40, "#f5b86b"),
    "goat": Eyes(26.5, 47.5, 48, "#fffdf7"),
    "deer": Eyes(29, 51, 50, "#cf8346"),
    "tortoise": Eyes(15.5, 34.5, 70, "#35a85c"),
    "caterpillar": Eyes(19, 41, 58, "#35a85c"),
    "bird": Eyes(31, 53, 58, "#3d9be3"),
    "goose": Eyes(31, 47, 18, "#fffdf7"),
    "grasshopper": Eyes(17, 37, 66, "#35a85c"),
    "otter": Eyes(37, 61, 33, "#8a5c40"),
    "beaver": Eyes(32, 56, 41, "#a8662f"),
    "swan": Eyes(27, 45, 21, "#fffdf7"),
    "peacock": Eyes(51.5, 68.5, 58, "#4a94f5"),
}


@cached
def asleep(animal: str) -> Node:
    if animal == "mole":
        return svg(art("mole-asleep"))
    eyes = EYES[animal]
    return svg(
        art(animal),
        *_lid(eyes.left, eyes.down, eyes.fur, eyes.wide),
        *_lid(eyes.right, eyes.down, eyes.fur, eyes.wide),
    )


@cached
def wistful(animal: str) -> Node:
    """Its lids droop at the outer corners, and so does its mouth."""
    left, right, y, fur, wide = EYES[animal]
    r = wide * 0.62
    lids = [
        f"M{x + out * r:.1f} {y - r * 0.05:.1f}L{x - out * r * 0.7:.1f} {y - r * 0.85:.1f}"
        for x, out in ((left, -1), (right, 1))
    ]
    shut = "".join(
        f"{lid}A{r:.1f} {r:.1f} 0 0 {n} {lid[1:].partition('L')[0]}" for n, lid in enumerate(lids)
    )
    return svg(
        art(animal),
        h("path", d=shut, fill=fur),
        h("path", d="".join(lids), class_="lash"),
        class_="wistful",
    )


def _lid(x: float, y: float, fur: str, wide: float) -> tuple[Node, Node]:
    half = wide * 0.42
    return (
        h("circle", cx=x, cy=y, r=wide / 2, fill=fur),
        h(
            "path",
            d=f"M{x - half:.1f} {y}q{half:.1f} {half * 1.3:.1f} {2 * half:.1f} 0",
            class_="lash",
        ),
    )
