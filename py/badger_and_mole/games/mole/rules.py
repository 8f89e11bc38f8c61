"""The rules of Mole's Flower Meadow: leave room for every animal. See docs/rules.md."""

from ...core.game import Chance, Choice, Move, Over, Prompt
from ...core.options import SEAT_COUNTS, SWITCH, Option, Options, SetBy, settle
from ...core.refusal import Refused
from ...core.words import _
from . import grounds, ice, shapes
from .board import ANIMALS, DEFAULT, DIE, Board
from .events import (
    Answered,
    Asked,
    Ended,
    Event,
    Granted,
    GroundLaid,
    Hopped,
    Invited,
    MoleCame,
    MolePopped,
    Passed,
    Rained,
    Raised,
    Reunited,
    Rolled,
    Slid,
    Started,
    Stuck,
)
from .grounds import wish_of
from .state import IDEAS, Meadow, Phase, Setup

RUNGS = range(5, len(ANIMALS) + 1)
FIRST_RUNG = 20
MOLEHILLS = range(4)
SPARE = 10  # a board has at least this many more spaces than a game has tiles


def rungs(board: Board) -> range:
    """The numbers of tiles that this board has room for."""
    return range(RUNGS[0], min(RUNGS[-1], len(board.spaces) - SPARE) + 1)


def first_rung(board: Board) -> int:
    """The tiles of a game that names none. A group starts where dealing.py says."""
    return min(FIRST_RUNG, rungs(board)[-1])


def _options_on(board: Board) -> tuple[Option, ...]:
    return (
        Option("tiles", first_rung(board), rungs(board), set_by=SetBy.LADDER),
        Option("surprise", False, SWITCH),
        Option("beside", True, SWITCH),
        Option("gentle", False, SWITCH),
        Option("molehills", 0, MOLEHILLS, set_by=SetBy.SEATED),
        Option("wishes", False, SWITCH, set_by=SetBy.SEATED),
        *(Option(idea, False, SWITCH) for idea in IDEAS),
        SHAPE,
    )


SHAPE = Option(
    "shape", DEFAULT.shape, tuple(shapes.MEADOWS.values()), read=shapes.check, set_by=SetBy.CHILDREN
)
OPTIONS = _options_on(DEFAULT)


def board_of(options: Options) -> Board:
    """The board that these options choose. Raises `Refused` for a bad shape."""
    given = {"shape": options.get("shape", DEFAULT.shape)}
    return shapes.read(settle([SHAPE], given, SEAT_COUNTS[0])["shape"])


def start(options: Options, seats: int) -> Meadow:
    board = board_of(options)
    chosen = settle(_options_on(board), options, seats)
    del chosen["shape"]
    setup = Setup(board, seats, **chosen)
    if not shapes.has_room(board, seats, setup.beside):
        message = _("This meadow is too crowded for {count} figures to start apart.")
        raise Refused(message.format(count=seats))
    state = Meadow(setup, waiting=ANIMALS[1 : setup.tiles], molehills=setup.molehills)
    if setup.patches:
        return state._replace(phase="ground", grounds=("",) * len(board.spaces))
    return state


def prompt(state: Meadow) -> Prompt:
    match state.phase:
        case "ground":
            ground, size = state.setup.patches[state.patches]
            patches = grounds.patches(state.setup.board, state.grounds, ground, size)
            return Chance(tuple(f"ground {ground} {' '.join(map(str, each))}" for each in patches))
        case "mole":
            return Chance(tuple(f"mole {corner}" for corner in state.setup.board.corners))
        case "start":
            return Chance(tuple(f"start {space}" for space in _starts(state)))
        case "roll":
            return Chance(tuple(f"roll {number}" for number in DIE))
        case "hop":
            return Choice(state.seat, tuple(f"hop {who} {space}" for who, space in hops(state)))
        case "answer":
            return Choice(state.wish[0], ("yes", "no"))
        case "invite":
            moves = tuple(f"invite {animal}" for animal in state.at_gate)
            return Chance(moves) if state.setup.surprise else Choice(state.seat, moves)
        case "won":
            return Over(tuple(range(state.setup.seats)))
        case "lost":
            return Over(())


def apply(state: Meadow, move: Move) -> tuple[Meadow, list[Event]]:
    match move.split():
        case ["ground", ground, *spaces]:
            return _lay(state, ground, tuple(map(int, spaces)))
        case ["mole", space]:
            state = _with_guest(state, int(space), "mole")
            return state._replace(phase="start"), [MoleCame(int(space), state.setup.board)]
        case ["start", space]:
            return _start(state, int(space))
        case ["roll", number]:
            return _roll(state._replace(roll=int(number)))
        case ["hop", figure, space] if int(figure) == state.seat:
            return _hop(state, state.seat, int(space))
        case ["hop", figure, space]:
            wish = int(figure), int(space)
            asked = Asked(state.seat, *wish, state.setup.board)
            return state._replace(phase="answer", wish=wish), [asked]
        case ["yes"]:
            after, events = _hop(state, *state.wish)
            return after, [Answered(state.wish[0], yes=True), *events]
        case ["no"]:
            return _refuse(state)
        case ["invite", animal]:
            return _invite(state, animal)
    raise ValueError(move)


def view(state: Meadow, seat: int | None) -> Meadow:
    """Nothing is hidden: even a surprise tile is drawn only when it is needed."""
    return state


def closed_to(state: Meadow, figure: int) -> int:
    """The spaces where a figure may not land, as bits."""
    closed, setup = state.taken, state.setup
    for other, space in enumerate(state.figures):
        if other != figure:
            closed |= 1 << space | (setup.board.beside[space] if setup.beside else 0)
    return closed


def landings(state: Meadow, figure: int, roll: int) -> list[int]:
    closed = closed_to(state, figure)
    ends = state.setup.board.reach[roll][state.figures[figure]]
    return [space for space in ends if not closed >> space & 1]


def hops(state: Meadow) -> list[tuple[int, int]]:
    """Each (figure, space) open to the active seat. One who can move their own figure must."""
    if own := landings(state, state.seat, state.roll):
        return [(state.seat, space) for space in own]
    return [
        (figure, space)
        for figure in range(state.setup.seats)
        if figure not in state.refused
        for space in landings(state, figure, state.roll)
    ]


def can_hop(state: Meadow) -> bool:
    """Whether any number of the die could be used."""
    return any(hops(state._replace(roll=number)) for number in DIE)


def slide(state: Meadow, figure: int, space: int) -> tuple[int, ...]:
    """The ice that a hop to this space slides over, if any, and last the space where it rests."""
    if not state.setup.ice:
        return (space,)
    board, closed = state.setup.board, closed_to(state, figure)
    return ice.slide(board, state.grounds, closed, state.figures[figure], space)


def moved(state: Meadow, figure: int, space: int) -> Meadow:
    """The game just after a hop and any slide, with an animal still to be invited."""
    *over, end = slide(state, figure, space)
    figures = (*state.figures[:figure], end, *state.figures[figure + 1 :])
    state = state._replace(phase="invite", figures=figures, left=state.figures[figure])
    return _with_hearts(state, len(over)) if over else state


def _starts(state: Meadow) -> list[int]:
    """Nobody starts on ice while there is anywhere else."""
    closed = closed_to(state, len(state.figures))
    free = [space for space in state.setup.board.spaces if not closed >> space & 1]
    return [s for s in free if not state.setup.ice or state.grounds[s] != ice.ICE] or free


def _lay(state: Meadow, ground: str, patch: tuple[int, ...]) -> tuple[Meadow, list[Event]]:
    board, patches = state.setup.board, state.patches + 1
    laid = tuple(ground if space in patch else was for space, was in enumerate(state.grounds))
    phase: Phase = "mole" if patches == len(state.setup.patches) else "ground"
    after = state._replace(phase=phase, grounds=laid, patches=patches)
    return after, [GroundLaid(ground, patch, board)]


def _start(state: Meadow, space: int) -> tuple[Meadow, list[Event]]:
    figures = (*state.figures, space)
    phase: Phase = "roll" if len(figures) == state.setup.seats else "start"
    started = Started(len(state.figures), space, state.setup.board)
    return state._replace(figures=figures, phase=phase), [started]


def _roll(state: Meadow) -> tuple[Meadow, list[Event]]:
    events: list[Event] = [Rolled(state.seat, state.roll)]
    if not landings(state, state.seat, state.roll):
        events.append(Stuck(state.seat))
    if hops(state):
        return state._replace(phase="hop"), events
    after, ending = _unusable(state)
    return after, events + ending


def _unusable(state: Meadow) -> tuple[Meadow, list[Event]]:
    """What comes of a roll that no figure can use."""
    hemmed_in = not can_hop(state)
    if hemmed_in or not (state.forgiving or state.molehills):
        ended = Ended(won=False, animals=len(state.guests), hemmed_in=hemmed_in)
        return state._replace(phase="lost"), [ended]
    if state.setup.gentle:
        return _next_turn(state, [Passed(state.seat)])
    state = state._replace(molehills=max(state.molehills - 1, 0))
    return _next_turn(state, [MolePopped(state.molehills), Passed(state.seat)])


def _hop(state: Meadow, figure: int, space: int) -> tuple[Meadow, list[Event]]:
    after, board = moved(state, figure, space), state.setup.board
    events: list[Event] = [Hopped(figure, state.figures[figure], space, board)]
    *over, end = slide(state, figure, space)
    if over:
        events.append(Slid(figure, tuple(over), end, board, _raised(state, after)))
    return after, events


def _refuse(state: Meadow) -> tuple[Meadow, list[Event]]:
    owner = state.wish[0]
    state = state._replace(phase="hop", refused=(*state.refused, owner))
    if hops(state):
        return state, [Answered(owner, yes=False)]
    return _next_turn(state, [Answered(owner, yes=False), Passed(state.seat)])


def _invite(state: Meadow, animal: str) -> tuple[Meadow, list[Event]]:
    events: list[Event] = [Invited(state.seat, animal, state.left, state.setup.board)]
    if state.delights(animal, state.left):
        before, state = state, _with_hearts(state, 1)
        if friend := state.setup.friend_of(animal):
            events.append(Reunited(animal, friend, _raised(before, state)))
        else:
            events.append(Granted(animal, wish_of(animal), _raised(before, state)))
    state = _with_guest(state, state.left, animal)
    if state.waiting:
        return _next_turn(state, events)
    ended = Ended(won=True, animals=len(state.guests), hemmed_in=False)
    return state._replace(phase="won"), [*events, ended]


def _with_hearts(state: Meadow, hearts: int) -> Meadow:
    granted, needed = state.granted + hearts, state.setup.wishes_needed
    earned = 0 if state.setup.gentle else granted // needed - state.granted // needed
    return state._replace(granted=granted, molehills=min(state.molehills + earned, MOLEHILLS[-1]))


def _raised(before: Meadow, after: Meadow) -> Raised:
    if after.molehills > before.molehills:
        return "molehill"
    return "flower" if after.flowers > before.flowers else ""


def _with_guest(state: Meadow, space: int, animal: str) -> Meadow:
    return state._replace(
        guests=(*state.guests, (space, animal)),
        taken=state.taken | 1 << space,
        waiting=tuple(other for other in state.waiting if other != animal),
    )


def _next_turn(state: Meadow, events: list[Event]) -> tuple[Meadow, list[Event]]:
    """With rain, a shower ends each round."""
    seat = (state.seat + 1) % state.setup.seats
    state = state._replace(phase="roll", seat=seat, roll=0, refused=())
    if seat or not state.setup.rain:
        return state, events
    wet = state.under_the_cloud
    after = state if wet else _with_hearts(state, state.setup.seats)
    return after._replace(showers=state.showers + 1), [*events, Rained(wet, _raised(state, after))]
