"""What the forest says when it is asked: where things are, the score, and a hint's reason."""

from ....core.game import Advice
from ....core.words import N_, Said, _, listed_apart, ngettext, spoken
from ....ui.kit import icon
from ....ui.scene import ROLL_THE_DIE, ROLL_WORDINGS, Remark, Script, Stage, Words
from ..board import GARBAGE
from ..events import Earned, Event, Perched
from ..state import Forest
from ..words import HIDING_PLACES, NAME_OF, SUNSET, card_said, glade_label, glade_said, tell, under
from . import magpie
from .beats import FULL, WHY_NAP
from .hiding import picture
from .one_more import KEEP

SCRIPT = Script(
    carrying={
        "Pick a place to start.": "footprints",
        "Where will you go?": "i-feet",
        **{line: kind for kind, line in NAME_OF.items()},
        "Where is it?": "hide-stump",
        "Yes!": "i-yes",
        "Roll the die, or stop here.": "die-food",
        "Into the basket!": "basket",
        "You win! Hooray!": "crown",
    },
    pictures={line: f"hide-{name}" for name, line in HIDING_PLACES.items()},
    wordings={
        **ROLL_WORDINGS,
        "Where will you go?": (spoken("Where to now?"), spoken("Which way now?")),
        "Off we go!": (spoken("This way!"), spoken("On we go!")),
        "Nothing here.": (spoken("This one is empty."), spoken("Only crumbs!")),
        "Roll the die, or stop here.": (
            spoken("Roll, or stop here?"),
            spoken("Will you roll, or stop?"),
        ),
        "Let's try!": (spoken("Good luck!"), spoken("Here goes!")),
        "Maybe next time.": (spoken("Time for a rest."), spoken("Let's wait here.")),
        "Where is it?": (spoken("Can you find it?"), spoken("Where can it be?")),
        "Where are they?": (spoken("Can you find them?"), spoken("Where can they be?")),
        "Yes!": (spoken("That's it!"), spoken("Yummy!")),
        "Into the basket!": (spoken("All found!"), spoken("What a picnic!")),
        "What a smell!": (spoken("That stinks!"), spoken("How smelly!")),
        "Nap time!": (spoken("Sleep well!"), spoken("Time for a nap.")),
        "Have another try!": (spoken("Try once more!"), spoken("One more go!")),
    },
    routine=(
        *("Where will you go?", "Off we go!", "Nothing here.", "Roll the die, or stop here."),
        *("Tap the cloth to search, or stop here.", "Let's try!", "Maybe next time."),
        *(ROLL_THE_DIE, "Where is it?", "Where are they?"),
        *("Let's dare one more!", "Here comes the magpie!"),
    ),
)


def reason(stage: Stage[Forest], advice: Advice) -> Remark:
    """The hand shows the place, so Badger's thought need only show why."""
    forest, place = stage.now, advice.move.partition(" ")[2]
    match advice.reason:
        case "seen":
            said = spoken("You saw it here before."), under(int(place))
            return Remark(said, (icon(picture(int(place))), icon("i-eye", "ink")))
        case "new":
            line = spoken("You have not looked here yet.")
            return Remark((line,), (icon(picture(int(place))), icon("i-question", "ink")))
        case "safe":
            line = spoken("This one is not garbage.")
            return Remark((line,), (icon(GARBAGE), icon("i-no", "no")))
        case "known":
            glade = int(place) if place else forest.figures[forest.seat]
            line = spoken("You have seen this food.")
            return Remark((line,), (*map(icon, forest.orders[glade]), icon("i-eye", "ink")))
        case "easy":
            line = spoken("This is a good one to try.")
            return Remark((line,), (icon("plate"), icon("i-yes", "yes")))
        case "rich":
            return Remark((spoken("This one could win you a lot."),), (icon("acorn"),) * 3)
        case "keep":
            return Remark((KEEP,), (icon("basket"), icon("i-yes", "yes")))
        case "nap":
            return Remark((WHY_NAP,), (icon("badger-asleep"), icon("fly")))
    line = spoken("There is a better one further on.")
    return Remark((line,), (icon("footprints", "ink"), icon("plate")))


def about(stage: Stage[Forest], key: str) -> Said:
    forest = stage.view
    match key.split("-"):
        case ["card", card]:
            kind = dict(forest.up).get(int(card))
            found = [NAME_OF[kind]] if kind else []
            return *card_said(int(card)), *found, *magpie.said_of(forest, int(card))
        case ["magpie"]:
            perch = magpie.perch(forest)
            return magpie.HERE, *(() if perch is None else card_said(perch))
        case ["glade", glade]:
            here = (
                s for s, at in zip(stage.seats, forest.figures, strict=False) if at == int(glade)
            )
            return *glade_said(forest, int(glade)), *(s.called for s in here)
    return tuple(NAME_OF[food] for food in forest.wanted if food and key == "die")


def whereabouts(stage: Stage[Forest]) -> str:
    forest, neighbours = stage.view, stage.view.setup.board.neighbours
    told = [
        _("{who}: {place}. Paths lead to: {neighbours}.").format(
            who=seat.name,
            place=glade_label(forest, glade),
            neighbours=listed_apart(glade_label(forest, g) for g in neighbours[glade]),
        )
        for seat, glade in zip(stage.seats, forest.figures, strict=False)
    ]
    cards = len(forest.setup.box.cards)
    around = _("Cards 1 to {last} lie round the forest.").format(last=cards)
    events: list[Event] = [Earned(forest.seat, glade) for glade in forest.staked]
    if (perch := magpie.perch(forest)) is not None:
        events.append(Perched(perch))
    ideas = (tell(event, [seat.name for seat in stage.seats]) for event in events)
    return " ".join([*told[stage.active :], *told[: stage.active], around, *ideas])


def score(stage: Stage[Forest]) -> str:
    forest = stage.view
    if forest.setup.together:
        return _team_score(forest)
    scores = (
        ngettext(
            "{who}: {count} point of {goal}.", "{who}: {count} points of {goal}.", points
        ).format(who=seat.name, count=points, goal=goal)
        for seat, points, goal in zip(stage.seats, forest.points, forest.setup.targets, strict=True)
    )
    return " ".join(scores)


def _team_score(forest: Forest) -> str:
    dots, left = sum(forest.points), forest.setup.day - forest.turns
    basket = ngettext(
        "The basket holds {count} dot of {goal}.", "The basket holds {count} dots of {goal}.", dots
    ).format(count=dots, goal=forest.setup.targets[0])
    if forest.phase == "over":
        return f"{basket} {_(FULL if forest.winners else SUNSET)}"
    sun = ngettext("The sun sets in {count} turn.", "The sun sets in {count} turns.", left)
    return f"{basket} {sun.format(count=left)}"


WORDS: Words[Forest] = Words(
    whereabouts,
    score,
    about,
    reason,
    script=SCRIPT,
    labels={
        "basket": N_("Dots that fill the basket"),
        "head_start": N_("Head start"),
        "second_try": N_("A second try"),
        "no_penalty": N_("Garbage costs nothing"),
        "target": N_("Dots needed to win"),
        "opening": N_("Before the first turn"),
        "opening=secret": N_("A secret look for each player"),
        "opening=six": N_("Six cards shown to everybody"),
        "garbage": N_("Garbage costs"),
        "garbage=point": N_("One dot"),
        "garbage=chip": N_("A whole chip"),
        "set": N_("Forest"),
        "set=full": N_("The big forest"),
        "set=small": N_("The big forest, with few cards and easy chips"),
        "set=little": N_("The little forest"),
        "set=middle": N_("The middle forest"),
        "set=picnic": N_("The picnic"),
        "orders": N_("Each chip shows its foods, and there is no die"),
        "short_turns": N_("Short turns, for little children"),
        "one_more": N_("One more: stake a chip on the next one"),
        "magpie": N_("The magpie swaps cards"),
        "map": N_("Map"),
        "map=summer": N_("Summer"),
        "map=brook": N_("By the brook"),
        "map=autumn": N_("Autumn"),
        "map=dusk": N_("Dusk"),
        "map=snow": N_("Snow"),
        "map=lake": N_("By the lake"),
        "together": N_("Play together: fill one basket before the sun sets"),
    },
)
