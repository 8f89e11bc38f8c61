"""The meadow on the home screen: Mole at his gate, and the animals that can live in the garden."""

from functools import partial

from ....core.words import spoken
from ....ui.garden import Friendship, Perch, Resident, Romp
from ....ui.scene import Cover
from ..words import NAME_OF
from .cast import CAST, State, costume
from .mascot import MolePose, mole
from .sleeping import EYES, asleep

# Each one's perch, and the food that it loves. Mole has none, as he lives at his gate.
HABITS = {
    # in the air
    "bird": (Perch(wide=(62, 11), upright=(77, 11), size=0.85), "worm"),
    "butterfly": (Perch(wide=(39, 10), upright=(12, 19), size=0.8), "strawberry"),
    "bee": (Perch(wide=(82, 10), upright=(25, 12), size=0.75), "blueberries"),
    # under the forest
    "deer": (Perch(wide=(6, 69.6), upright=(9, 66.6), size=1.1), "mushroom"),
    "squirrel": (Perch(wide=(16, 68), upright=(25, 65.4), size=0.85), "mushroom"),
    "hedgehog": (Perch(wide=(26, 69), upright=(8, 73.6), size=0.8), "beetle"),
    "mouse": (Perch(wide=(14, 79.5), upright=(22, 73), size=0.75), "corn"),
    "snail": (Perch(wide=(5, 80.5), upright=(7, 80.4), size=0.72), "mushroom"),
    "ladybird": (Perch(wide=(22.5, 78.6), upright=(20, 79.6), size=0.68), "strawberry"),
    "caterpillar": (Perch(wide=(61.4, 78.2), upright=(33, 81), size=0.72), "strawberry"),
    # by the tracks
    "cat": (Perch(wide=(36, 68), upright=(36, 74), size=0.88), "beetle"),
    "dog": (Perch(wide=(47, 71), upright=(51, 74.6), size=0.92), "blueberries"),
    "hen": (Perch(wide=(31.5, 80), upright=(27, 85.9), size=0.8), "corn"),
    "pig": (Perch(wide=(41, 82), upright=(66, 74.4), size=0.88), "mushroom"),
    "peacock": (Perch(wide=(36.5, 96), upright=(45, 88.6), size=1.05), "blueberries"),
    "tortoise": (Perch(wide=(46, 94), upright=(9.5, 87), size=0.8), "strawberry"),
    # under the meadow
    "sheep": (Perch(wide=(58, 68.6), upright=(42, 66), size=0.98), "corn"),
    "goat": (Perch(wide=(68.5, 69), upright=(58, 66.2), size=0.95), "blueberries"),
    "cow": (Perch(wide=(79.5, 69.6), upright=(74.5, 66.6), size=1.1), "corn"),
    "horse": (Perch(wide=(92, 69.6), upright=(91, 66.8), size=1.1), "strawberry"),
    "grasshopper": (Perch(wide=(96, 79.4), upright=(93.5, 75), size=0.7), "corn"),
    # by the pond, and in it
    "duck": (Perch(wide=(52, 83), upright=(53, 81.6), size=0.8), "worm"),
    "goose": (Perch(wide=(55, 96.6), upright=(80, 75), size=0.9), "corn"),
    "swan": (Perch(wide=(74, 85), upright=(72, 84.4), size=0.96), "corn"),
    "otter": (Perch(wide=(88, 86), upright=(89, 86), size=0.85), "worm"),
    "frog": (Perch(wide=(66, 92), upright=(67, 92), size=0.7), "beetle"),
    "beaver": (Perch(wide=(81, 95.6), upright=(83, 94), size=0.85), "blueberries"),
}
HOVERERS = "butterfly", "bee"
SWIMMERS = "duck", "goose", "swan", "otter", "frog", "beaver", "dog", "tortoise"
PLANT_EATERS = (
    *("butterfly", "bee", "deer", "squirrel", "snail", "caterpillar", "tortoise", "sheep"),
    *("goat", "cow", "horse", "grasshopper", "beaver"),
)
PAIRS = (  # the first of each leads
    ("mouse", "cat", Romp.CHASE),
    ("sheep", "dog", Romp.CHASE),
    ("frog", "grasshopper", Romp.LEAPFROG),
    ("goat", "pig", Romp.LEAPFROG),
    ("squirrel", "hedgehog", Romp.LEAPFROG),
    ("snail", "tortoise", Romp.RIDE),
    ("bird", "cow", Romp.RIDE),
    ("bee", "butterfly", Romp.WHIRL),
    ("duck", "swan", Romp.WHIRL),
    ("otter", "beaver", Romp.WHIRL),
    ("deer", "horse", Romp.NUZZLE),
    ("ladybird", "caterpillar", Romp.NUZZLE),
)
FRIENDSHIPS = {
    **{one: Friendship(other, romp, leads=True) for one, other, romp in PAIRS},
    **{other: Friendship(one, romp, leads=False) for one, other, romp in PAIRS},
}


def _resident(animal: str) -> Resident:
    (perch, loves), eyes = HABITS[animal], EYES[animal]
    content, at_home = costume(animal, State.AT_HOME)
    return Resident(
        called=NAME_OF[animal],
        call=CAST[animal].call,
        perch=perch,
        picture=animal,
        awake=content,
        asleep=partial(asleep, animal),
        idling=at_home,
        walking=costume(animal, State.ARRIVING).class_,
        dancing=costume(animal, State.DANCING).class_,
        mouth=((eyes.left + eyes.right) / 256, (eyes.down + 18) / 128),
        hovers=animal in HOVERERS,
        swims=animal in SWIMMERS,
        loves=loves,
        refuses=("worm", "beetle") if animal in PLANT_EATERS else (),
        friendship=FRIENDSHIPS.get(animal),
    )


COVER = Cover(
    spoken("Mole's Flower Meadow"),
    picture="door-mole",
    mascot="mole",
    sleeper="mole-asleep",
    beckoning=mole(MolePose.BECKONING),
    residents={animal: _resident(animal) for animal in HABITS},
)
