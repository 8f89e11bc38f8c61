"""The journey's stops, as values. docs/journey.md says how to add one."""

from ..core.journey import Journey, Parcel, Stop
from ..core.words import spoken

VALLEY, MOUNTAIN, WOODS, LAKE = "valley", "mountain", "woods", "lake"

STOPS = (
    Stop(
        "first-flowers",
        VALLEY,
        spoken("The first flowers are out."),
        "mole",
        {"shape": ".oooo-ooooo-oooooo-ooooo-.oooo"},
    ),
    Stop("honey-pot", VALLEY, spoken("Badger's tummy is rumbling."), "badger", {}),
    Stop(
        "wishing-well",
        VALLEY,
        spoken("The animals have wishes."),
        "mole",
        {"wishes": True},
        Parcel("wishes"),
    ),
    Stop(
        "stepping-stones", VALLEY, spoken("Do you dare one more?"), "badger", {}, Parcel("one_more")
    ),
    Stop(
        "butterflies",
        VALLEY,
        spoken("The butterflies have woken up."),
        "mole",
        {"shape": "ooo..ooo-ooo.ooo-oooooooo-ooo.ooo-ooo..ooo", "wishes": True},
    ),
    Stop(
        "tree-house",
        VALLEY,
        spoken("A picnic in the tree house!"),
        "badger",
        {},
        Parcel("ball", is_toy=True),
    ),
    Stop("frozen-pond", MOUNTAIN, spoken("The pond has frozen."), "mole", {}, Parcel("ice")),
    Stop("snowman", MOUNTAIN, spoken("The food is hidden in the snow."), "badger", {}),
    Stop("sledge", MOUNTAIN, spoken("Let's slide down the hill!"), "mole", {}),
    Stop(
        "magpie-nest",
        MOUNTAIN,
        spoken("The magpie has come."),
        "badger",
        {},
        Parcel("magpie"),
        guest="guest-magpie",
    ),
    Stop("igloo", MOUNTAIN, spoken("The animals need a warm home."), "mole", {}),
    Stop("campfire", MOUNTAIN, spoken("Supper by the fire!"), "badger", {}),
    Stop(
        "heart-tree",
        WOODS,
        spoken("Best friends want to live side by side."),
        "mole",
        {},
        Parcel("best_friends"),
    ),
    Stop("apple-cart", WOODS, spoken("It is harvest time."), "badger", {}),
    Stop("pumpkins", WOODS, spoken("Who will live by the pumpkins?"), "mole", {}),
    Stop(
        "windy-hill",
        WOODS,
        spoken("The wind has mixed things up."),
        "badger",
        {},
        Parcel("kite", is_toy=True),
    ),
    Stop("scarecrow", WOODS, spoken("The scarecrow is lonely."), "mole", {}),
    Stop("toadstool-ring", WOODS, spoken("Who is hungry in the toadstool ring?"), "badger", {}),
    Stop("rain-cloud", LAKE, spoken("Here comes the rain."), "mole", {}, Parcel("rain")),
    Stop("boat", LAKE, spoken("A picnic by the lake!"), "badger", {}),
    Stop("rainbow", LAKE, spoken("Look, a rainbow!"), "mole", {}),
    Stop(
        "lanterns",
        LAKE,
        spoken("Let's gather food for the feast."),
        "badger",
        {},
        Parcel("swing", is_toy=True),
    ),
    Stop("island", LAKE, spoken("Invite everybody to the feast!"), "mole", {}),
    Stop("feast", LAKE, spoken("A feast for everybody!"), "badger", {}),
)
JOURNEY = Journey(STOPS)
