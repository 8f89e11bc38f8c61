"""The rules of Badger's Forest Feast: find the food, and win chips. See docs/rules.md."""

from collections import Counter
from itertools import combinations
from typing import TypeVar

from ...core.game import Chance, Choice, Move, Over, Prompt, Secret
from ...core.options import SWITCH, Option, Options, SetBy, settle
from ...core.refusal import Refused
from ...core.words import _
from . import boxes, magpie, one_more, team
from . import events as e
from .board import FOODS, GARBAGE, SETS, Chip, Order
from .maps import MAPS, SEASONS
from .state import Forest, Setup, State, last_lost, last_won, worth

OPTIONS = (
    Option("target", None, range(1, 1001)),
    Option("opening", "secret", ("secret", "six"), set_by=SetBy.BOX),
    Option("set", "full", tuple(SETS), set_by=SetBy.SEATED),
    Option("head_start", 0, range(1000), per_seat=True, set_by=SetBy.SEATED),  # off its target
    Option("looks", 1, range(1, 4), per_seat=True, set_by=SetBy.SEATED),
    Option("second_try", False, SWITCH, per_seat=True, set_by=SetBy.SEATED),
    Option("no_penalty", False, SWITCH, per_seat=True, set_by=SetBy.SEATED),
    Option("map", None, SEASONS, set_by=SetBy.SEATED),
    Option("together", False, SWITCH, set_by=SetBy.CHILDREN),
    Option("basket", None, range(1, 1001), set_by=SetBy.LADDER),  # the dots that a team must gather
    Option("garbage", "point", ("point", "chip"), set_by=SetBy.BOX),
    Option("box", "", ("",), read=boxes.read, set_by=SetBy.BOX),  # in place of `set` and `map`
    Option("orders", False, SWITCH, set_by=SetBy.SEATED),
    Option("short_turns", False, SWITCH, set_by=SetBy.SEATED),
    Option("one_more", False, SWITCH),
    Option("magpie", False, SWITCH),
)
SHOWN_CARDS = 6

Item = TypeVar("Item")


Outcome = tuple[Forest, list[e.Event | Secret]]


def start(options: Options, seats: int) -> State:
    chosen = settle(OPTIONS, options, seats)
    shipped = SETS[chosen.pop("set")]
    box = boxes.read(chosen.pop("box")) or shipped
    target = chosen.pop("target") or box.targets[seats]
    if box is not shipped:
        boxes.check_target(target, box.chips)
    if chosen["opening"] == "secret" and sum(chosen["looks"]) > len(box.cards):
        message = _("{looks} secret looks need as many cards, but the box has {cards}.")
        raise Refused(message.format(looks=sum(chosen["looks"]), cards=len(box.cards)))
    targets = tuple(max(1, target - points) for points in chosen.pop("head_start"))
    board = MAPS.get(box.name, {}).get(chosen.pop("map", None), box.board)
    basket = chosen.pop("basket")
    if chosen.pop("together"):
        targets = (team.basket(box, basket),) * seats
        day = team.counts(box).day
        chosen |= {
            "day": one_more.day(day) if chosen["one_more"] else day,
            "no_penalty": (True,) * seats,
        }
    setup = Setup(box, board, targets=targets, **chosen)
    nothing, empty = (0,) * seats, ((),) * seats
    no_food = ((0,) * len(FOODS),) * seats
    bird = magpie.rested(seats) if setup.magpie else None
    forest = Forest(setup, nothing, nothing, hauls=empty, found=no_food, menus=empty)
    return State(forest._replace(extras=nothing, magpie=bird))


def setup_of(options: Options, seats: int = 2) -> Setup:
    """What these options deal, leaving out each seat's handicaps."""
    per_seat = {option.name for option in OPTIONS if option.per_seat}
    return start({k: v for k, v in options.items() if k not in per_seat}, seats).forest.setup


def prompt(state: State) -> Prompt:
    forest = state.forest
    box, seat = forest.setup.box, forest.seat
    cards = range(len(box.cards))
    match forest.phase:
        case "deal" if len(state.cards) < len(box.cards):
            return Chance(tuple(f"card {kind}" for kind in _without(box.cards, state.cards)))
        case "deal" if len(state.chips) < len(box.chips):
            return Chance(tuple(f"chip {n} {dots}" for n, dots in _without(box.chips, state.chips)))
        case "deal":
            # Every box has every food, and an order's foods are found in any sequence.
            orders = combinations(FOODS, forest.numbers[len(forest.orders)])
            return Chance(tuple(" ".join(("order", *foods)) for foods in orders))
        case "start":
            free = (g for g, n in enumerate(forest.numbers) if n == 1 and g not in forest.figures)
            return Choice(seat, tuple(f"start {glade}" for glade in free))
        case "peek":
            return Choice(seat, tuple(f"peek {c}" for c in cards if c not in forest.opened))
        case "show":
            return Chance(tuple(f"show {c}" for c in cards if c not in forest.opened))
        case "turn":
            return Choice(seat, _turn_moves(forest))
        case "arrived":
            return Choice(seat, ("try", "stop"))
        case "roll":
            return Chance(tuple(f"roll {face}" for face in range(1, len(FOODS) + 1)))
        case "flip":
            up = dict(forest.up)
            return Choice(seat, tuple(f"flip {card}" for card in cards if card not in up))
        case "earned":
            return Choice(seat, one_more.moves(forest))
        case "swap":
            assert forest.magpie
            return Chance(forest.magpie.swaps(len(cards)))
        case "over":
            return Over(forest.winners)


def apply(state: State, move: Move) -> tuple[State, list[e.Event | Secret]]:
    match move.split():
        case ["card", kind]:
            return state._replace(cards=(*state.cards, kind)), []
        case ["chip", number, dots]:
            return _deal_chip(state, Chip(int(number), int(dots))), []
        case ["swap", one, other]:
            return _swap(state, int(one), int(other))
    forest, events = _play(state, move)
    return state._replace(forest=forest), events


def view(state: State, seat: int | None) -> Forest:
    """The same for every seat: a secret look is an event, and then lives only in memory."""
    return state.forest


def _play(state: State, move: Move) -> Outcome:
    forest, seat = state.forest, state.forest.seat
    match move.split():
        case ["order", *foods]:
            return _dealt(forest._replace(orders=(*forest.orders, tuple(foods)))), []
        case ["start", glade]:
            return _start(forest, int(glade))
        case ["peek", card]:
            return _peek(_lift(forest, int(card)), int(card), state.cards[int(card)])
        case ["show", card]:
            return _show(_lift(forest, int(card)), int(card), state.cards[int(card)])
        case ["walk", glade]:
            return _walk(forest, int(glade))
        case ["try"]:
            forest, tried = _try(forest)
            return forest, [tried]
        case ["stop"]:
            return _end_turn(forest, e.Stopped(seat))
        case ["nap"]:
            return _nap(forest)
        case ["roll", face]:
            return _roll(state, FOODS[int(face) - 1])
        case ["flip", card]:
            return _flip(state._replace(forest=_lift(forest, int(card))), int(card))
        case ["keep"]:
            return _keep(state, forest)
        case ["dare", glade]:
            return _dare(state, int(glade))
    raise ValueError(move)


def _turn_moves(forest: Forest) -> tuple[Move, ...]:
    here = forest.figures[forest.seat]
    return (
        *(["try"] if forest.numbers[here] else []),
        *(f"walk {glade}" for glade in forest.setup.board.neighbours[here]),
        *(["nap"] if forest.lost[forest.seat] else []),
    )


def _deal_chip(state: State, chip: Chip) -> State:
    forest = state.forest._replace(numbers=(*state.forest.numbers, chip.number))
    return state._replace(forest=_dealt(forest), chips=(*state.chips, chip))


def _dealt(forest: Forest) -> Forest:
    """The deal ends with the last chip, or with the last order."""
    last = forest.orders if forest.setup.orders else forest.numbers
    return forest._replace(phase="start") if len(last) == len(forest.setup.board.glades) else forest


def _start(forest: Forest, glade: int) -> Outcome:
    started = e.Started(forest.seat, glade)
    forest = forest._replace(figures=(*forest.figures, glade), seat=_next_seat(forest))
    if forest.seat == 0:
        forest = forest._replace(phase="show" if forest.setup.opening == "six" else "peek")
    return forest, [started]


def _peek(forest: Forest, card: int, kind: str) -> Outcome:
    seat, looks = forest.seat, forest.setup.looks
    secret = e.Peeked(seat, card), Secret(seat, e.Saw(seat, card, kind))
    events = (e.Shown(card, kind),) if forest.setup.together else secret
    forest = forest._replace(opened=(*forest.opened, card))
    if len(forest.opened) == sum(looks):
        return _begin_turn(forest, 0, *events)
    if len(forest.opened) == sum(looks[: seat + 1]):
        forest = forest._replace(seat=seat + 1)
    return forest, [*events]


def _show(forest: Forest, card: int, kind: str) -> Outcome:
    forest = forest._replace(opened=(*forest.opened, card))
    if len(forest.opened) == SHOWN_CARDS:
        return _begin_turn(forest, 0, e.Shown(card, kind))
    return forest, [e.Shown(card, kind)]


def _walk(forest: Forest, glade: int) -> Outcome:
    walked = e.Walked(forest.seat, forest.figures[forest.seat], glade)
    forest = forest._replace(figures=put(forest.figures, forest.seat, glade), walked=True)
    if forest.numbers[glade]:
        return forest._replace(phase="arrived"), [walked]
    return _end_turn(forest, walked)


def _try(forest: Forest) -> tuple[Forest, e.Tried]:
    here = forest.figures[forest.seat]
    tried = e.Tried(forest.seat, here, forest.numbers[here], _order(forest, here))
    return _next_food(forest), tried


def _next_food(forest: Forest) -> Forest:
    return forest._replace(phase="flip" if forest.setup.orders else "roll", food="")


def _order(forest: Forest, glade: int) -> Order:
    return forest.orders[glade] if forest.setup.orders else ()


def _roll(state: State, food: str) -> Outcome:
    forest = state.forest
    rolled = e.Rolled(forest.seat, food)
    if sum(kind == food for _card, kind in forest.up) == state.cards.count(food):
        return _end_turn(forest, rolled, e.RanOut(forest.seat, food))
    return forest._replace(phase="flip", food=food), [rolled]


def _flip(state: State, card: int) -> Outcome:
    forest, seat, kind = state.forest, state.forest.seat, state.cards[card]
    flipped = e.Flipped(seat, card, kind, right=kind in forest.wanted)
    if flipped.right:
        forest = _next_food(_find(forest, kind))._replace(up=(*forest.up, (card, kind)))
        return _go_on(state, forest, flipped)
    if kind == GARBAGE:
        if forest.points[seat] and not forest.setup.no_penalty[seat]:
            return _drop(forest, flipped)
    elif forest.setup.second_try[seat] and not forest.forgiven:
        return forest._replace(forgiven=True), [flipped, e.Forgiven(seat)]
    return _end_turn(forest, flipped)


def _find(forest: Forest, food: str) -> Forest:
    mine, face = forest.found[forest.seat], FOODS.index(food)
    return forest._replace(found=put(forest.found, forest.seat, put(mine, face, mine[face] + 1)))


def _go_on(state: State, forest: Forest, *events: e.Event) -> Outcome:
    """The search goes on, or else the chip is earned."""
    if forest.finds_left:
        return forest, [*events]
    here = forest.figures[forest.seat]
    forest = forest._replace(staked=(*forest.staked, here))
    if one_more.is_offered(forest):
        return forest._replace(phase="earned"), [*events, e.Earned(forest.seat, here)]
    return _keep(state, forest, *events)


def _dare(state: State, glade: int) -> Outcome:
    forest = state.forest
    dared = e.Dared(forest.seat, forest.figures[forest.seat], glade)
    forest, tried = _try(forest._replace(figures=put(forest.figures, forest.seat, glade)))
    return _go_on(state, forest, dared, tried)


def _keep(state: State, forest: Forest, *events: e.Event) -> Outcome:
    for glade in reversed(forest.staked):
        forest = _take(forest, glade, state.chips[glade])
        events += (e.Took(forest.seat, glade, state.chips[glade]),)
    if extra := one_more.extra(forest):
        seat = forest.seat
        forest = forest._replace(
            points=put(forest.points, seat, forest.points[seat] + extra),
            extras=put(forest.extras, seat, forest.extras[seat] + extra),
        )
        events += (e.Rewarded(seat, extra),)
    return _end_turn(forest._replace(staked=()), *events)


def _take(forest: Forest, glade: int, chip: Chip) -> Forest:
    seat = forest.seat
    return forest._replace(
        numbers=put(forest.numbers, glade, 0),
        points=put(forest.points, seat, forest.points[seat] + chip.dots),
        hauls=put(forest.hauls, seat, (*forest.hauls[seat], chip)),
        menus=put(forest.menus, seat, (*forest.menus[seat], *_order(forest, glade))),
    )


def _drop(forest: Forest, flipped: e.Flipped) -> Outcome:
    seat, place, chip = forest.seat, last_won(forest), None
    if place is not None:
        chip = forest.hauls[seat][place]
        forest = forest._replace(turned=(*forest.turned, (seat, place)))
    return _end_turn(_regain(forest, -worth(forest, place)), flipped, e.Dropped(seat, chip))


def _nap(forest: Forest) -> Outcome:
    seat, place, chip = forest.seat, last_lost(forest), None
    if place is not None:
        chip = forest.hauls[seat][place]
        forest = forest._replace(turned=tuple(t for t in forest.turned if t != (seat, place)))
    return _end_turn(_regain(forest, worth(forest, place)), e.Napped(seat, chip))


def _regain(forest: Forest, points: int) -> Forest:
    """Move points from those lost to garbage into the score, or back."""
    seat = forest.seat
    return forest._replace(
        points=put(forest.points, seat, forest.points[seat] + points),
        lost=put(forest.lost, seat, forest.lost[seat] - points),
    )


def _end_turn(forest: Forest, *events: e.Event) -> Outcome:
    if forest.staked:
        events += (e.Forfeited(forest.seat, forest.staked),)
    forest = forest._replace(up=(), food="", walked=False, forgiven=False, staked=())
    if forest.setup.together:
        forest = forest._replace(turns=forest.turns + 1)
    if (winners := _winners(forest)) or 0 < forest.setup.day == forest.turns:
        return forest._replace(phase="over", winners=winners), [*events, e.Ended(winners)]
    if forest.magpie:
        bird = forest.magpie._replace(wait=forest.magpie.wait - 1)
        forest = forest._replace(magpie=bird)
        if not bird.wait:
            return forest._replace(phase="swap"), [*events]
        if bird.perched:
            events += (e.Perched(bird.card),)
    return _begin_turn(forest, _next_seat(forest), *events)


def _lift(forest: Forest, card: int) -> Forest:
    return forest._replace(magpie=forest.magpie.seeing(card)) if forest.magpie else forest


def _swap(state: State, one: int, other: int) -> tuple[State, list[e.Event | Secret]]:
    there, back = e.Carried(one, other, state.cards[one]), e.Carried(other, one, state.cards[other])
    cards = put(put(state.cards, other, there.kind), one, back.kind)
    forest = state.forest._replace(magpie=magpie.rested(len(state.forest.points), one))
    forest, events = _begin_turn(forest, _next_seat(forest), there, back)
    return state._replace(forest=forest, cards=cards), events


def _begin_turn(forest: Forest, seat: int, *events: e.Event | Secret) -> Outcome:
    return forest._replace(phase="turn", seat=seat), [*events, e.TurnBegan(seat)]


def _winners(forest: Forest) -> tuple[int, ...]:
    if forest.short(forest.seat) <= 0:
        return tuple(range(len(forest.points))) if forest.setup.together else (forest.seat,)
    if any(forest.numbers):
        return ()
    # Nearest to their own target: with no head start, that is the most points.
    short = [goal - got for goal, got in zip(forest.setup.targets, forest.points, strict=True)]
    return tuple(seat for seat, missing in enumerate(short) if missing == min(short))


def _next_seat(forest: Forest) -> int:
    return (forest.seat + 1) % len(forest.points)


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(box: tuple[Item, ...], dealt: tuple[Item, ...]) -> list[Item]:
    return list((Counter(box) - Counter(dealt)).elements())
