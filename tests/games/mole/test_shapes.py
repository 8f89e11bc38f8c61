"""The `shape` option: its limits, its faults and its ladders."""

import json
from itertools import product
from random import Random

import pytest

from badger_and_mole.commands.simulate import deals, play_out
from badger_and_mole.core.link import read_link, write_link
from badger_and_mole.core.match import Match
from badger_and_mole.core.options import SEAT_COUNTS
from badger_and_mole.core.record import from_record, to_record
from badger_and_mole.core.refusal import Refused
from badger_and_mole.games.catalogue import GAMES
from badger_and_mole.games.mole import GAME, dealing, rules, shapes
from badger_and_mole.games.mole.board import Board
from badger_and_mole.games.mole.shapes import MEADOWS, Fault, fault, tidy
from badger_and_mole.games.mole.state import Meadow, Setup
from tests.games.boards import random_meadows

PATCH = {"shape": MEADOWS["patch"]}
LEAST, MOST = "ooooo-ooooo-ooooo", "-".join(["o" * 10] * 5)


def test_a_shape_travels_in_a_link_and_in_a_record():
    match = read_link(f"game=mole&seed=3&shape={MEADOWS['pond'].upper()}", GAMES, 0).match
    again = from_record(json.loads(json.dumps(to_record(match))), GAMES)
    assert again.view().setup.board == Board(MEADOWS["pond"])
    assert write_link(again).endswith(f"shape={MEADOWS['pond']}")


@pytest.mark.parametrize(
    ("shape", "usual", "most"), [(LEAST, 5, 5), (PATCH["shape"], 14, 14), (MOST, 20, 28)]
)
def test_a_meadow_has_ten_fewer_tiles_than_spaces_at_most(shape, usual, most):
    assert rules.start({"shape": shape}, 2).setup.tiles == usual
    assert GAME.ladder({"shape": shape}).rungs == range(5, most + 1)
    with pytest.raises(Refused, match=f"from 5 to {most},"):
        rules.start({"tiles": most + 1, "shape": shape}, 2)


@pytest.mark.parametrize(
    ("shape", "found", "cause"),
    [
        ("ooxo\nooo", Fault.GARBLED, "rows of o and ."),
        (MOST + "-o", Fault.TOO_LARGE, "at most 5 rows of at most 10"),
        (MOST + ".", Fault.TOO_LARGE, "at most 5 rows of at most 10"),
        pytest.param("o-" * 10**5, Fault.TOO_LARGE, "at most 5 rows", id="huge"),
        ("", Fault.TOO_FEW_SPACES, "at least 15 spaces, not 0"),
        (LEAST[1:], Fault.TOO_FEW_SPACES, "at least 15 spaces, not 14"),
        ("..-" + LEAST, Fault.EMPTY_EDGE, "top row"),
        (LEAST + "-", Fault.EMPTY_EDGE, "bottom row"),
        (LEAST, Fault.NO_ROOM_TO_START, "4 figures to start apart"),
    ],
)
def test_a_bad_shape_is_refused_in_one_line_with_its_cause(shape, found, cause):
    assert fault(shape, 4) == found
    with pytest.raises(Refused, match=cause) as refusal:
        rules.start({"shape": shape}, 4)
    assert "\n" not in str(refusal.value) and len(str(refusal.value)) < 100


@pytest.mark.parametrize("shape", [None, 7, True, ["ooo"], {}])
def test_a_shape_must_be_a_text(shape):
    with pytest.raises(Refused, match="shape must be a text"):
        rules.start({"shape": shape}, 2)


def test_a_space_out_of_reach_is_a_fault_but_no_reason_to_refuse():
    shape = "ooooo....o-ooooo-ooooo"
    assert (fault(shape, 2), shapes.out_of_reach(Board(shape))) == (Fault.OUT_OF_REACH, [5])
    assert play_out(Match(GAME, {"shape": shape}, ["owl"] * 2, seed=0)).legal == ()


def can_get_stuck(meadow):
    if meadow.phase == "roll":
        return False
    moves = rules.prompt(meadow).outcomes
    last = len(meadow.figures) == meadow.setup.seats - 1
    return not moves or (not last and any(can_get_stuck(rules.apply(meadow, m)[0]) for m in moves))


def test_there_is_room_to_start_exactly_when_no_deal_gets_stuck():
    luck, answers = Random(0), set()
    for _shape in range(12):
        board = Board("-".join(f"o{''.join(luck.choices('oooo.', k=4))}" for _row in range(4)))
        for seats, beside in [(3, True), (4, True), (3, False)]:
            meadow = Meadow(Setup(board, seats, 5, False, beside, False, 0), ())
            assert shapes.has_room(board, seats, beside) != can_get_stuck(meadow)
            answers.add((seats, shapes.has_room(board, seats, beside)))
    assert answers >= {(3, True), (4, True), (4, False)}
    assert rules.start({"shape": LEAST, "beside": False}, 4).phase == "mole"


@pytest.mark.parametrize(
    ("rows", "shape"),
    [
        (["oo..", "o.o.", "....", "...."], "oo-o.o"),
        (["....", "....", "..oo", ".oo."], ".oo-oo"),
        (["....", "ooo.", ".oo.", "ooo."], "ooo-oo-ooo"),
        (["....", "oo..", "ooo."], ".oo-ooo"),
        (["o...", "....", "o..."], "o-.-o"),
        (["..", ".."], ""),
        (["." * 10, "o" * 10, "o" * 10], f"{'.' * 10}-{'o' * 10}-{'o' * 10}"),
    ],
)
def test_tidying_drops_the_gaps_around_a_meadow(rows, shape):
    assert tidy(rows) == shape


def test_tidying_changes_no_hop():
    for shape in random_meadows(range(20)):
        assert tidy(shape.split("-")) == shape
        lower = [f".{row}." for row in ["", *shape.split("-")]]
        if max(map(len, lower)) < 10:  # the same rows, but interlocking the other way round
            anchored = Board("-".join(["." * 30 + "o", *lower[1:]]))
            assert Board(tidy(lower)).beside == tuple(bits >> 1 for bits in anchored.beside[1:])


@pytest.mark.parametrize(("shape", "seats"), [*product(MEADOWS.values(), SEAT_COUNTS)])
def test_a_shipped_meadow_suits_any_table_and_the_classic_ones_frame(shape, seats):
    assert fault(shape, seats) is None
    assert all(column <= 14 and row <= 4 for column, row in Board(shape).places)


def test_each_meadow_has_a_ladder_of_its_own():
    def ladder(options):
        return GAME.ladder(options).name, GAME.ladder(options).first

    assert ladder({}) == ladder({"shape": MEADOWS["classic"]}) == ("", 20)
    assert ladder(PATCH | {"tiles": 9}) == (PATCH["shape"], 7)
    assert ladder({"shape": LEAST}) == (LEAST, 5)
    assert set(dealing.FIRST_RUNGS) == set(MEADOWS.values())


@pytest.mark.parametrize(
    "shape", [*MEADOWS.values(), MOST[11:], ".ooooo.oo-oo.oooooo-oooo..ooo-ooooooo"]
)
def test_random_play_with_a_molehill_wins_the_first_rung_four_times_in_five(shape):
    options = {"shape": shape, "molehills": 1, "tiles": GAME.ladder({"shape": shape}).first}
    games = [m for seats in SEAT_COUNTS for m in deals(GAME, options, ["random"] * seats, 0, 50)]
    assert sum(bool(play_out(m).prompt.winners) for m in games) == pytest.approx(120, abs=13)
    assert dealing.estimate(Board(shape)) == pytest.approx(options["tiles"], abs=1)
