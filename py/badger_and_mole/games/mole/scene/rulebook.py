"""The meadow's rules in our own words: those of one deal, and no others."""

from collections.abc import Iterator

from ....core.options import SEAT_COUNTS, Options
from ....core.words import _
from ....ui.scene import Rule, Rulebook
from .. import rules
from ..state import Setup


def rulebook(options: Options) -> Rulebook:
    setup = dealt(options)
    credit = _("After Maulwurfs bunte Blumenwiese by Heinz Meister (Herder, 1992).")
    return Rulebook(credit, (*_start(setup), *_turn(setup), *_end(setup)))


def dealt(options: Options) -> Setup:
    return rules.start(options, SEAT_COUNTS[0]).setup


def _start(setup: Setup) -> Iterator[Rule]:
    goal = _(
        "Everybody wins together when every animal has a place on the meadow. Advice is "
        "welcome, and whoever has the turn decides."
    )
    yield Rule("i-group", goal, "printed")
    animals = _("Animals in this game, the mole among them: {count}.").format(count=setup.tiles)
    mole = _("The mole starts on a corner: either end of the top or the bottom row.")
    figures = (
        _("The figures start on free spaces that are not beside each other.")
        if setup.beside
        else _("The figures start on any free spaces.")
    )
    yield Rule("mole", f"{animals} {mole} {figures}", "ours")


def _turn(setup: Setup) -> Iterator[Rule]:
    hop = _(
        "Youngest first, roll the die and hop exactly that far in a straight line. You "
        "may jump over animals and figures."
    )
    yield Rule("i-feet", hop, "printed")
    lines = _(
        "The {count} spaces are hexagons, so a line has six directions, and beside means on a "
        "neighbouring space."
    )
    yield Rule("daisy", lines.format(count=len(setup.board.spaces)), "ours")
    if setup.board.gaps:
        yield Rule("pond", _("A hop may cross water, which counts, but not land on it."), "ours")
    if setup.beside:
        yield Rule("i-no", _("Land on a free space, and never beside another figure."), "printed")
    else:
        yield Rule("i-yes", _("Land on any free space, even beside another figure."), "ours")
    yield _queue(setup) if setup.queue else _invitation(setup)
    yield from _hearts(setup)
    ask = _(
        "If your own figure cannot hop, you may move a friend's with the same roll, but ask first."
    )
    yield Rule("i-question", ask, "printed")
    no = _(
        "After a no, that figure is out for the turn. If everybody who could help says no, the "
        "turn passes."
    )
    yield Rule("i-next", no, "ours")


def _invitation(setup: Setup) -> Rule:
    invite = (
        _("The animals lie face down. Turn one up, and it comes to the space that the figure left.")
        if setup.surprise
        else _("Then invite an animal to the space that the figure left.")
    )
    return Rule("hedgehog", invite, "printed")


def _queue(setup: Setup) -> Rule:
    if setup.surprise:
        invite = _(
            "The animals queue in their order, and the first three wait at the gate. Another roll "
            "picks which of them comes to the space that the figure left."
        )
    else:
        invite = _(
            "The animals queue in their order, and the first three wait at the gate. Invite one "
            "of them to the space that the figure left."
        )
    return Rule("hedgehog", invite, "ours")


def _hearts(setup: Setup) -> Iterator[Rule]:
    if setup.wishes:
        wish = _(
            "Each animal wishes for a puddle, clover or stones. If it gets its wish, you earn a "
            "heart. If not, nothing is lost."
        )
        yield Rule("ground-puddle", wish, "ours")
    if setup.best_friends:
        friends = _(
            "An animal may wish to live beside its best friend. If it does get a home there, you "
            "earn a heart."
        )
        if setup.wishes:
            friends += " " + _("That is then its only wish.")
        yield Rule("butterfly", friends, "ours")
    if setup.ice:
        slide = _(
            "A figure that lands on ice slides on in the same line, to the next space without ice "
            "that it may land on. Each free space of ice on the way earns a heart. With no such "
            "space ahead, it stays."
        )
        yield Rule("ground-ice", slide, "ours")
    if setup.rain:
        cloud = _(
            "A cloud hangs over the top row, or two rows if two play on a meadow of four or more. "
            "When everybody has had a turn, it rains there. If nobody gets wet, each earns a "
            "heart. Then the cloud moves a row: down the meadow, and later back."
        )
        yield Rule("shower-cloud", cloud, "ours")
    prize = (
        _("Hearts that raise a flower: {count}.")
        if setup.gentle
        else _("Hearts that raise a molehill: {count}. You can hold three molehills at a time.")
    )
    if setup.hearts:
        yield Rule("heart", prize.format(count=setup.wishes_needed), "ours")


def _end(setup: Setup) -> Iterator[Rule]:
    if setup.gentle:
        gentle = _(
            "If no figure can use the roll, the turn passes. The game is lost only when no number "
            "at all could be used."
        )
        yield Rule("i-stop", gentle, "ours")
    elif setup.molehills or setup.hearts:
        saved = _(
            "Molehills in this game: {count}. If no figure can use the roll, one is spent, and "
            "the turn passes. With none left, or if no number at all could be used, the game is "
            "lost."
        )
        yield Rule("molehill-full", saved.format(count=setup.molehills), "ours")
        if setup.hearts:
            early = _(
                "While the meadow has few animals, at most {count}, Mole saves such a roll even "
                "with no molehill."
            )
            yield Rule("mole", early.format(count=setup.early), "ours")
    else:
        yield Rule("i-stop", _("If no figure can use the roll, the game is lost."), "ours")
    if len(rungs := rules.rungs(setup.board)) > 1:
        ladder = _(
            "The next game has one animal more after a win, and one fewer after a loss: at least "
            "{least}, and at most {most}."
        )
        yield Rule("trophy", ladder.format(least=rungs[0], most=rungs[-1]), "printed")
