"""The journey's stops, as values. docs/journey.md says how to add one."""

from ..core.journey import Journey, Parcel, Stop
from ..core.options import Options
from ..core.words import spoken

VALLEY, MOUNTAIN, WOODS, LAKE = "valley", "mountain", "woods", "lake"

# The meadows, as the option `shape` spells them.
PATCH = ".oooo-ooooo-oooooo-ooooo-.oooo"
WELL = ".ooooo-oooooo-ooo.ooo-oooooo-.ooooo"
BUTTERFLY = "ooo..ooo-ooo.ooo-oooooooo-ooo.ooo-ooo..ooo"
RINK = ".oooooo-ooooooo-oooooooo-ooooooo-.oooooo"
SLOPE = "ooo-oooo-oooooo-ooooooo-ooooooooo"
IGLOO = "..oooo-.ooooo-.oooooo-ooooooo-ooo..ooo"
HEART = ".ooo.ooo-oooooooo-.ooooooo-..oooo-....o"
PUMPKIN = "...oo-ooooooo-oooooooo-ooooooo-.oooooo"
SCARECROW = "...ooo-oooooooo-ooooooooo-..oooo-..oo.oo"
CLOUD = ".ooo.oo-oooooooo-ooooooooo-oooooooo"
RAINBOW = "..ooooo-oooooooo-oooo.oooo-ooo..ooo-ooo...ooo"
ISLAND = ".ooooooo-oo....oo-oo.ooo.oo-oo....oo-.ooooooo"


def meadow(shape: str, *ideas: str) -> tuple[str, Options]:
    return "mole", {"shape": shape, **dict.fromkeys(ideas, True)}


def forest(size: str, season: str, *ideas: str) -> tuple[str, Options]:
    return "badger", {"set": size, "map": season, **dict.fromkeys(ideas, True)}


STOPS = (
    Stop("first-flowers", VALLEY, spoken("The first flowers are out."), *meadow(PATCH)),
    Stop(
        "honey-pot",
        VALLEY,
        spoken("Badger's tummy is rumbling."),
        *forest("picnic", "summer", "orders"),
    ),
    Stop(
        "wishing-well",
        VALLEY,
        spoken("The animals have wishes."),
        *meadow(WELL, "wishes"),
        Parcel("wishes"),
    ),
    Stop(
        "stepping-stones",
        VALLEY,
        spoken("Do you dare one more?"),
        *forest("picnic", "brook", "orders", "one_more"),
        Parcel("one_more"),
    ),
    Stop(
        "butterflies",
        VALLEY,
        spoken("The butterflies have woken up."),
        *meadow(BUTTERFLY, "wishes"),
    ),
    Stop(
        "tree-house",
        VALLEY,
        spoken("A picnic in the tree house!"),
        *forest("little", "summer", "orders"),
        Parcel("ball", is_toy=True),
    ),
    Stop(
        "frozen-pond", MOUNTAIN, spoken("The pond has frozen."), *meadow(RINK, "ice"), Parcel("ice")
    ),
    Stop("snowman", MOUNTAIN, spoken("The food is hidden in the snow."), *forest("little", "snow")),
    Stop("sledge", MOUNTAIN, spoken("Let's slide down the hill!"), *meadow(SLOPE, "ice")),
    Stop(
        "magpie-nest",
        MOUNTAIN,
        spoken("The magpie has come."),
        *forest("little", "snow", "orders", "magpie"),
        Parcel("magpie"),
        guest="magpie",
        scenic=False,
    ),
    Stop(
        "igloo", MOUNTAIN, spoken("The animals need a warm home."), *meadow(IGLOO, "ice", "wishes")
    ),
    Stop(
        "campfire",
        MOUNTAIN,
        spoken("Supper by the fire!"),
        *forest("picnic", "snow", "orders", "one_more", "magpie"),
    ),
    Stop(
        "heart-tree",
        WOODS,
        spoken("Best friends want to live side by side."),
        *meadow(HEART, "best_friends"),
        Parcel("best_friends"),
    ),
    Stop(
        "apple-cart", WOODS, spoken("It is harvest time."), *forest("little", "autumn", "one_more")
    ),
    Stop(
        "pumpkins",
        WOODS,
        spoken("Who will live by the pumpkins?"),
        *meadow(PUMPKIN, "best_friends", "wishes"),
    ),
    Stop(
        "windy-hill",
        WOODS,
        spoken("The wind has mixed things up."),
        *forest("picnic", "autumn", "orders", "magpie"),
        Parcel("kite", is_toy=True),
    ),
    Stop(
        "scarecrow",
        WOODS,
        spoken("The scarecrow is lonely."),
        *meadow(SCARECROW, "best_friends"),
    ),
    Stop(
        "toadstool-ring",
        WOODS,
        spoken("Who is hungry in the toadstool ring?"),
        *forest("little", "autumn", "orders", "one_more"),
    ),
    Stop(
        "rain-cloud",
        LAKE,
        spoken("Here comes the rain."),
        *meadow(CLOUD, "rain"),
        Parcel("rain"),
        scenic=False,
    ),
    Stop(
        "boat",
        LAKE,
        spoken("A picnic by the lake!"),
        *forest("picnic", "lake", "orders", "one_more"),
    ),
    Stop("rainbow", LAKE, spoken("Look, a rainbow!"), *meadow(RAINBOW, "rain", "wishes")),
    Stop(
        "lanterns",
        LAKE,
        spoken("Let's gather food for the feast."),
        *forest("little", "dusk", "orders", "one_more", "magpie"),
        Parcel("swing", is_toy=True),
    ),
    Stop(
        "island",
        LAKE,
        spoken("Invite everybody to the feast!"),
        *meadow(ISLAND, "rain", "best_friends"),
    ),
    Stop(
        "feast",
        LAKE,
        spoken("A feast for everybody!"),
        *forest("picnic", "dusk", "orders", "magpie"),
        scenic=False,
    ),
)
JOURNEY = Journey(STOPS)
