"""The forest in words, for the voice, a screen reader and `replay`. People count from one."""

from collections.abc import Sequence

from ...core.words import _, listed, ngettext, spoken
from . import events as e
from .state import Forest

NAME_OF = {
    "strawberry": spoken("Strawberry"),
    "blueberries": spoken("Blueberries"),
    "corn": spoken("Corn"),
    "mushroom": spoken("Mushroom"),
    "worm": spoken("Worm"),
    "beetle": spoken("Beetle"),
    "garbage": spoken("Garbage"),
}

SUNSET = spoken("The sun has set.")
# By their count. Each is a whole line, as a number must agree with its noun.
PLATES = (
    *(spoken("No plates."), spoken("One plate."), spoken("Two plates.")),
    *(spoken("Three plates."), spoken("Four plates."), spoken("Five plates.")),
)

# One for each card, in order. None can be eaten, so none is taken for what it hides.
HIDING_PLACES = {
    "stump": spoken("Under the stump."),
    "tent": spoken("Under the tent."),
    "rock": spoken("Under the rock."),
    "bucket": spoken("Under the bucket."),
    "leaves": spoken("Under the leaves."),
    "umbrella": spoken("Under the umbrella."),
    "log": spoken("Under the log."),
    "hat": spoken("Under the hat."),
    "bush": spoken("Under the bush."),
    "boat": spoken("Under the boat."),
    "flowerpot": spoken("Under the flowerpot."),
    "boot": spoken("Under the boot."),
    "drum": spoken("Under the drum."),
    "haystack": spoken("Under the haystack."),
    "wheelbarrow": spoken("Under the wheelbarrow."),
    "sandcastle": spoken("Under the sandcastle."),
    "fir": spoken("Under the fir tree."),
    "teapot": spoken("Under the teapot."),
    "box": spoken("Under the present."),
    "kennel": spoken("Under the kennel."),
    "ball": spoken("Under the ball."),
    "can": spoken("Under the watering can."),
    "nest": spoken("Under the nest."),
    "cushion": spoken("Under the cushion."),
}


def tell(event: e.Event, names: Sequence[str]) -> str:
    match event:
        case e.Started(seat, glade):
            return _("{who} starts on glade {glade}.").format(who=names[seat], glade=glade + 1)
        case e.Peeked(seat, card):
            return _("{who} looks at card {card}.").format(who=names[seat], card=card + 1)
        case e.Saw(_, card, kind) | e.Shown(card, kind):
            return _("Card {card}: {kind}.").format(card=card + 1, kind=_(NAME_OF[kind]))
        case e.Walked(seat, _, glade):
            return _("{who} walks to glade {glade}.").format(who=names[seat], glade=glade + 1)
        case e.Tried(seat, glade, number, order) if order:
            foods = listed(_(NAME_OF[food]) for food in order)
            message = _("{who} looks for the foods on glade {glade}: {foods}.")
            return message.format(who=names[seat], glade=glade + 1, foods=foods)
        case e.Tried(seat, glade, number):
            return ngettext(
                "{who} needs {count} food for the chip on glade {glade}.",
                "{who} needs {count} foods for the chip on glade {glade}.",
                number,
            ).format(who=names[seat], count=number, glade=glade + 1)
        case e.Stopped(seat):
            return _("{who} stops here.").format(who=names[seat])
        case e.Napped(seat, chip) if chip:
            return ngettext(
                "{who} naps and turns a chip back: {count} point.",
                "{who} naps and turns a chip back: {count} points.",
                chip.dots,
            ).format(who=names[seat], count=chip.dots)
        case e.Napped(seat):
            return _("{who} naps and gets a point back.").format(who=names[seat])
        case e.Rolled(seat, food):
            return _("{who} rolls: {food}.").format(who=names[seat], food=_(NAME_OF[food]))
        case e.RanOut():
            return _("Every card with that food is up already.")
        case e.Flipped(seat, card, kind, right):
            return (
                _("{who} turns card {card}: {kind}. Right!")
                if right
                else _("{who} turns card {card}: {kind}. Not this time.")
            ).format(who=names[seat], card=card + 1, kind=_(NAME_OF[kind]))
        case e.Dropped(seat, chip) if chip:
            return ngettext(
                "{who} turns a chip over and loses {count} point.",
                "{who} turns a chip over and loses {count} points.",
                chip.dots,
            ).format(who=names[seat], count=chip.dots)
        case e.Dropped(seat):
            return _("{who} loses a point.").format(who=names[seat])
        case e.Forgiven(seat):
            return _("{who} has a second try.").format(who=names[seat])
        case e.Took(seat, glade, chip):
            return ngettext(
                "{who} wins the chip on glade {glade}: {count} point.",
                "{who} wins the chip on glade {glade}: {count} points.",
                chip.dots,
            ).format(who=names[seat], glade=glade + 1, count=chip.dots)
        case e.Earned(seat, glade):
            message = _("{who} has found all the food for glade {glade}, but has not kept it yet.")
            return message.format(who=names[seat], glade=glade + 1)
        case e.Dared(seat, _, glade):
            message = _("{who} dares one more, on glade {glade}.")
            return message.format(who=names[seat], glade=glade + 1)
        case e.Rewarded(seat, points):
            return ngettext(
                "{who} gets {count} point more, for daring.",
                "{who} gets {count} points more, for daring.",
                points,
            ).format(who=names[seat], count=points)
        case e.Forfeited(seat):
            return _("{who} dared too much, and wins nothing this turn.").format(who=names[seat])
        case e.Perched(card):
            return _("The magpie sits on card {card}.").format(card=card + 1)
        case e.Carried(start, card, kind):
            message = _("The magpie carries card {start} to place {card}: {kind}.")
            return message.format(start=start + 1, card=card + 1, kind=_(NAME_OF[kind]))
        case e.TurnBegan(seat):
            return _("{who} has the turn.").format(who=names[seat])
        case e.Ended(()):
            return _(SUNSET)
        case e.Ended(winners):
            return ngettext("{who} wins!", "{who} share the win!", len(winners)).format(
                who=listed(names[seat] for seat in winners)
            )


def hiding_place(card: int) -> str:
    return list(HIDING_PLACES)[card]


def under(card: int) -> str:
    return HIDING_PLACES[hiding_place(card)]


def card_said(card: int) -> tuple[str, ...]:
    return (under(card),)


def card_label(card: int) -> str:
    return _("Card {card}").format(card=card + 1) + ". " + _(under(card))


def glade_said(forest: Forest, glade: int) -> tuple[str, ...]:
    laid = _order(forest, glade) or (PLATES[forest.numbers[glade]],)
    return spoken("Cloth"), str(glade + 1), *laid


def glade_label(forest: Forest, glade: int) -> str:
    chip = forest.numbers[glade]
    label = _("Glade {glade}, chip {number}") if chip else _("Glade {glade}, no chip")
    return ". ".join([label.format(glade=glade + 1, number=chip), *map(_, _order(forest, glade))])


def _order(forest: Forest, glade: int) -> tuple[str, ...]:
    foods = forest.orders[glade] if forest.orders and forest.numbers[glade] else ()
    return tuple(NAME_OF[food] for food in foods)
