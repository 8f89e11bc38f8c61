"""The forest's rules in our own words: those of one deal, and no others."""

from collections.abc import Iterator, Sequence

from ....core.options import SEAT_COUNTS, Options
from ....core.words import _, listed
from ....ui.scene import Rule, Rulebook
from ....ui.seats import COLOURS
from .. import magpie, one_more, rules
from ..board import GARBAGE
from ..state import Setup
from ..words import NAME_OF

# The picture of each handicap's rule.
HEAD_START, MORE_LOOKS, SECOND_TRY, NO_PENALTY = "flag", "i-hint", "i-again", "clover"


def rulebook(options: Options) -> Rulebook:
    setup = dealt(options)
    paragraphs = (
        *(_team(setup) if setup.together else _race(options, setup)),
        *_contents(setup),
        *_opening(setup),
        *_turn(setup),
        *_garbage(setup),
        *_ideas(setup),
    )
    on_screen = _(
        "On the screen, a chip is a picnic cloth, a card is a hiding place, and a dot is one "
        "thing in a basket."
    )
    credit = _("After Hallo Dachs! by Klaus Teuber (Goldsieber, 1996).")
    return Rulebook(credit, paragraphs, on_screen)


def dealt(options: Options) -> Setup:
    """With its handicaps, which tell how many seats there are."""
    lists = (options[o.name] for o in rules.OPTIONS if o.per_seat and o.name in options)
    return rules.start(options, next(map(len, lists), SEAT_COUNTS[0])).forest.setup


def helped(options: Options) -> dict[str, Sequence[bool]]:
    """Each handicap that changes anything in this deal, and which seats have it."""
    setup = dealt(options)
    usual = rules.setup_of(options, len(setup.targets)).targets[0]
    handicaps = {
        HEAD_START: [target < usual for target in setup.targets],
        MORE_LOOKS: [looks > 1 and setup.opening == "secret" for looks in setup.looks],
        SECOND_TRY: setup.second_try,
        NO_PENALTY: setup.no_penalty if garbage_costs(setup) else (),
    }
    return {picture: seats for picture, seats in handicaps.items() if any(seats)}


def garbage_costs(setup: Setup) -> str:
    """The option `garbage`, or "" if garbage can cost nobody anything."""
    return setup.garbage if GARBAGE in setup.box.cards and not all(setup.no_penalty) else ""


def _race(options: Options, setup: Setup) -> Iterator[Rule]:
    goal = _(
        "Win chips in the forest. Each hides red dots, and only the dots score. The first "
        "to reach the target wins."
    )
    yield Rule("trophy", goal, "printed")
    two, three, four = (rules.setup_of(options, seats).targets[0] for seats in SEAT_COUNTS)
    by_seats = _("The target is {two}, {three} or {four} dots for 2, 3 or 4 players.")
    target = _("Dots needed to win: {two}.") if two == three == four else by_seats
    source = "ours" if "target" in options else _source(setup)
    yield Rule("star", target.format(two=two, three=three, four=four), source)
    if HEAD_START in helped(options):
        lowered = _("A head start lowers the target. In this game the targets are: {targets}.")
        yield Rule(HEAD_START, lowered.format(targets=_each(setup.targets)), "ours")
    end = _(
        "Reaching the target wins at once. If the chips run out first, whoever is nearest to it "
        "wins, and a tie is shared."
    )
    yield Rule("crown", end, "ours")


def _team(setup: Setup) -> Iterator[Rule]:
    goal = _(
        "Win chips in the forest, and put all their red dots into one basket. Everybody wins if "
        "it is full before the sun sets. Dots to gather: {dots}. Turns until sunset: {turns}."
    )
    yield Rule("i-together", goal.format(dots=setup.targets[0], turns=setup.day), "ours")
    sun = _(
        "The sun moves one step after every player's turn. Everybody may point, and whoever has "
        "the turn decides."
    )
    yield Rule("sun", sun, "ours")


def _contents(setup: Setup) -> Iterator[Rule]:
    cards, chips = setup.box.cards, setup.box.chips
    counts = _("There are {cards} cards and {chips} chips.")
    yield Rule("card-back", counts.format(cards=len(cards), chips=len(chips)), _source(setup))
    kinds = listed(f"{_(NAME_OF[kind])} {cards.count(kind)}" for kind in dict.fromkeys(cards))
    mix = (
        _("The cards: {kinds}.")
        if setup.orders
        else _("The cards: {kinds}. If all of the rolled food are up already, the try fails.")
    )
    yield Rule("mushroom", mix.format(kinds=kinds), "ours" if setup.box.name else "yours")
    if setup.box.name:
        yield Rule("oak", _("The map and the dots on each chip are our own."), "ours")


def _opening(setup: Setup) -> Iterator[Rule]:
    still = "" if setup.magpie else " " + _("The cards never move.")
    if setup.opening == "six":
        six = _(
            "Youngest first, everybody starts on a different chip numbered 1. Then six cards are "
            "shown to everybody."
        )
        yield Rule("i-eye", six + still, "reviews")
        return
    if setup.together:
        shown = _(
            "Youngest first, everybody starts on a different chip numbered 1, then shows the "
            "others a card that nobody has seen."
        )
        yield Rule("i-eye", shown + still, "ours")
    else:
        secret = _(
            "Youngest first, everybody starts on a different chip numbered 1, then takes a "
            "secret look at one card."
        )
        yield Rule("i-eye", secret + still, "printed")
        apart = _("No two players look at the same card, and looking costs nothing.")
        yield Rule("i-no", apart, "ours")
    if max(setup.looks) > 1:
        more = _("In this game, each player looks at so many cards: {looks}.")
        yield Rule(MORE_LOOKS, more.format(looks=_each(setup.looks)), "ours")


def _turn(setup: Setup) -> Iterator[Rule]:
    walk = _(
        "On your turn, try for the chip where you stand, or walk along one path. If a "
        "chip lies there, you may try for it."
    )
    yield Rule("i-feet", walk + " " + _("Figures may share a glade."), "printed")
    if setup.short_turns:
        short = _(
            "With short turns, walking onto a chip is trying for it. On the screen, your start is "
            "chosen for you, and a nap is offered only when it can help."
        )
        yield Rule("i-feet", short, "ours")
    yield _finding(setup)
    take = _("Find them all, and you take the chip. That ends your turn too.")
    if not setup.one_more:
        yield Rule("chip", take, "printed")
    if any(setup.second_try):
        again = _("A second try for: {who}. Once a turn, after a wrong food, turn up another card.")
        yield Rule(SECOND_TRY, again.format(who=_who(setup.second_try)), "ours")


def _finding(setup: Setup) -> Rule:
    if setup.orders:
        shown = _(
            "Each chip shows as many foods as its number, and there is no die. To try, turn up a "
            "card with each of them, in any order. A wrong card ends the turn."
        )
        return Rule("strawberry", shown, "ours")
    rolled = _(
        "To try, roll the die and turn up a card with that food, as many times as the "
        "chip's number. Right cards stay up until the turn ends. A wrong one ends it."
    )
    return Rule("strawberry", rolled, "printed")


def _garbage(setup: Setup) -> Iterator[Rule]:
    match garbage_costs(setup):
        case "point":
            dot = _(
                "Garbage ends your turn and costs a dot, if you have one. Nap for a turn to get "
                "one back."
            )
            yield Rule("garbage", dot, "printed")
        case "chip":
            chip = _(
                "Garbage ends your turn and turns over your newest chip that still counts, so its "
                "dots are lost. Nap for a turn to turn back the chip that you lost last."
            )
            yield Rule("garbage", chip, "reviews")
        case _:
            if GARBAGE in setup.box.cards:
                yield Rule("garbage", _("Garbage only ends the turn."), "ours")
            return
    if any(setup.no_penalty):
        spared = _("Garbage only ends the turn for: {who}.")
        yield Rule(NO_PENALTY, spared.format(who=_who(setup.no_penalty)), "ours")


def _ideas(setup: Setup) -> Iterator[Rule]:
    if setup.one_more:
        dare = _(
            "Find them all, and you may keep the chip, which ends your turn. Or leave it lying "
            "and try for one on a neighbouring glade, up to {most} chips in a turn. Cards stay up."
        )
        if setup.orders:
            dare += " " + _("A food that is up counts for every chip.")
        yield Rule("chip", dare.format(most=one_more.MOST), "ours")
        stake = _(
            "When you stop, take them all, and an acorn for each chip after the first. An acorn "
            "counts as a dot. If you miss, you take none of them."
        )
        yield Rule("acorn", stake, "ours")
    if setup.magpie:
        three, other = (magpie.rested(seats).wait - 1 for seats in (3, 2))
        swap = _(
            "After {other} turns, or {three} with three players, the magpie lands on the card "
            "that was turned up last. One turn later she swaps it with another, picked with "
            "eyes shut. Show both to everybody, and start counting again."
        )
        yield Rule("magpie", swap.format(other=other, three=three), "ours")


def _source(setup: Setup) -> str:
    """Of a set's counts."""
    return {"full": "reviews", "": "yours"}.get(setup.box.name, "ours")


def _who(seats: Sequence[bool]) -> str:
    return listed(_(colour) for colour, has in zip(COLOURS, seats, strict=False) if has)


def _each(numbers: Sequence[int]) -> str:
    return listed(f"{_(colour)} {n}" for colour, n in zip(COLOURS, numbers, strict=False))
