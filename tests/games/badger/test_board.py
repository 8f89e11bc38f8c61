"""Forests with other maps: their distances and their sets."""

from itertools import combinations

import pytest

from badger_and_mole.games.badger.board import SETS, Board
from badger_and_mole.games.badger.maps import MAPS
from tests.games.boards import COPSE


def test_neighbours_and_distances_follow_from_the_paths():
    assert (COPSE.neighbours[5], COPSE.reach[5]) == ((1, 4, 7), (5, 1, 4, 7))
    assert COPSE.steps[0] == (0, 1, 2, 3, 1, 2, 2, 3, 4)


def test_boards_of_one_map_are_one_value():
    again = Board(list(COPSE.places), list(COPSE.paths))
    assert len({COPSE, again, Board(COPSE.places, COPSE.paths[1:])}) == 2


@pytest.mark.parametrize("box", MAPS)
def test_our_maps_paths_join_all_the_glades_and_nothing_else(box):
    for board in MAPS[box].values():
        assert {glade for path in board.paths for glade in path} == set(board.glades)
        assert len(board.steps[0]) == len(board.glades)


@pytest.mark.parametrize(
    ("box", "across", "down"), [("full", 15, 21), ("middle", 22, 30), ("little", 29, 40)]
)
def test_the_fewer_the_glades_the_more_room_each_has(box, across, down):
    places = SETS[box].board.places
    assert all(0 <= hundredths <= 100 for place in places for hundredths in place)
    for (x, y), (u, v) in combinations(places, 2):
        assert abs(x - u) >= across or abs(y - v) >= down
