"""The meadow's seasons: what grows round it. Their colours are in mole.css."""

from typing import NamedTuple

from ....ui.scene import Stage
from ..state import Meadow


class Season(NamedTuple):
    """How the country round the meadow looks. It changes no rule."""

    name: str  # a class
    trees: tuple[str, ...]
    verge: tuple[str, ...]  # small things between the spaces and the hedge
    border: tuple[str, ...]  # along the front of a party


SUMMER = Season(
    "summery",
    ("oak", "birch", "fir", "blossom-tree"),
    ("daisy", "poppy", "grass", "cornflower", "buttercup", "grass"),
    ("daisy", "poppy", "cornflower", "buttercup"),
)
WINTER = Season(
    "wintry",
    ("winter-fir", "winter-fir", "winter-snowman"),
    ("winter-flake", "winter-fir", "winter-flake", "winter-snowman", "winter-flake"),
    ("crocus", "holly", "crocus", "winter-fir"),
)
AUTUMN = Season(
    "autumnal",
    ("maple", "aspen", "autumn-tree"),
    ("leaves", "toadstools", "leaves"),
    ("leaves", "toadstools", "sunflower"),
)
LAKESIDE = Season(
    "lakeside",
    ("willow", "berry-bush", "willow"),
    ("reeds", "cornflower", "reeds", "daisy"),
    ("reeds", "cornflower", "daisy"),
)
IN_LANDS = {"woods": AUTUMN, "lake": LAKESIDE}


def season_of(stage: Stage[Meadow]) -> Season:
    """Ice brings winter anywhere. Otherwise it is that of the journey's land."""
    return WINTER if stage.view.setup.ice else IN_LANDS.get(stage.setting.land, SUMMER)
