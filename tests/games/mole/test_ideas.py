"""Ice, best friends and rain: their rules, and what the friends make of them."""

from itertools import combinations
from random import Random

import pytest

from badger_and_mole.core.game import Choice, Sight, conclude
from badger_and_mole.core.match import Match
from badger_and_mole.core.refusal import Refused
from badger_and_mole.games.mole import GAME, keepsake, rain, rules
from badger_and_mole.games.mole import events as e
from badger_and_mole.games.mole.best_friends import FRIEND_OF
from badger_and_mole.games.mole.board import ANIMALS, DEFAULT, Board
from badger_and_mole.games.mole.grounds import GROUNDS
from badger_and_mole.games.mole.shapes import MEADOWS, has_room
from badger_and_mole.games.mole.state import IDEAS
from tests.games.boards import random_meadows
from tests.games.mole.test_wishes import ODD
from tools.bench.mole_ideas import CHILDREN, played, win_rates

EVERY = dict.fromkeys(("wishes", *IDEAS), True)


def meadow(figures, guests=(), frozen=(), roll=1, seat=0, **options):
    """The classic meadow, whose rows start at spaces 0, 8, 15, 23 and 30."""
    guests = {37: "mole", **dict(guests)}
    state = rules.start({"ice": bool(frozen), **options}, len(figures))
    return state._replace(
        phase="hop",
        seat=seat,
        roll=roll,
        figures=figures,
        guests=tuple(guests.items()),
        taken=sum(1 << space for space in guests),
        waiting=tuple(name for name in state.waiting if name not in guests.values()),
        grounds=tuple("ice" * (space in frozen) for space in DEFAULT.spaces) if frozen else (),
    )


def turn(state, *moves):
    events = []
    for move in moves:
        assert move in rules.prompt(state)[-1]
        state, more = rules.apply(state, move)
        events += more
    return state, events


def advice(state):
    return conclude(GAME.advise(Sight(state.seat, state, (), rules.prompt(state).moves)))


def test_a_hop_names_the_ice_and_slides_on_for_a_heart_a_space():
    after, events = turn(meadow((15, 7), frozen={16, 17}), "hop 0 16")
    assert events == [e.Hopped(0, 15, 16, DEFAULT), e.Slid(0, (16, 17), 18, DEFAULT, "")]
    assert (after.figures, after.left, after.granted) == ((18, 7), 15, 2)


def test_a_slide_passes_animals_and_the_spaces_beside_a_friend():
    state = meadow((15, 11), guests={17: "bee"}, frozen={16, 17})
    after, _events = turn(state, "hop 0 16")
    assert (after.figures[0], after.granted) == (20, 1)


def test_with_nowhere_to_slide_a_figure_stays_on_the_ice():
    after, events = turn(meadow((20, 0), frozen={21, 22}), "hop 0 21")
    assert (after.figures[0], after.granted, len(events)) == (21, 0, 1)


def test_a_hop_over_ice_does_not_slide():
    assert turn(meadow((15, 7), frozen={16}, roll=2), "hop 0 17")[0].figures[0] == 17


def test_a_friend_who_says_yes_slides_too():
    state = meadow((0, 18), guests={1: "bee", 8: "frog"}, frozen={19})
    assert turn(state, "hop 1 19", "yes")[0].figures == (0, 20)


def test_a_long_slide_raises_its_molehill_and_keeps_the_heart_that_is_over():
    state = meadow((15, 7), frozen={16, 17})._replace(granted=4)
    after, events = turn(state, "hop 0 16")
    assert (events[-1].raised, after.molehills, after.granted) == ("molehill", 1, 6)


def test_every_best_friend_is_ahead_in_the_queue():
    assert all(ANIMALS.index(FRIEND_OF[name]) < ANIMALS.index(name) for name in ANIMALS[1:])


@pytest.mark.parametrize(("left", "hearts"), [(17, 1), (9, 1), (18, 0)])
def test_a_home_beside_the_best_friend_earns_a_heart(left, hearts):
    state = meadow((left, 7), guests={16: "hedgehog"}, best_friends=True)
    assert state.at_gate == ("butterfly", "ladybird", "frog")
    hopped, _events = turn(state, rules.prompt(state).moves[-1])
    after, events = turn(hopped, "invite frog")
    assert after.granted == hearts == events.count(e.Reunited("frog", "hedgehog", ""))
    assert turn(hopped, "invite ladybird")[0].granted == 0  # her friend has not come


def test_among_grounds_each_animal_has_one_wish_and_every_kind_is_wished_for():
    setup = rules.start(EVERY | {"tiles": 12}, 2).setup
    wishes = [(setup.ground_of(name), setup.friend_of(name)) for name in ANIMALS[1:12]]
    assert all(bool(ground) != bool(friend) for ground, friend in wishes)
    assert {ground for ground, _friend in wishes} == {"", *GROUNDS}


def test_the_cloud_drifts_down_and_back():
    assert rain.course(DEFAULT, 2) == ((0, 1), (1, 2), (2, 3), (3, 4), (2, 3), (1, 2))
    assert rain.course(DEFAULT, 3) == tuple((row,) for row in (0, 1, 2, 3, 4, 3, 2, 1))
    assert rain.course(Board(ODD[1]), 2) == ((0,), (2,), (4,), (2,))


@pytest.mark.parametrize(("end", "wet", "hearts"), [(21, (), 2), (13, (1,), 0)])
def test_a_shower_ends_the_round_and_pays_if_all_are_dry(end, wet, hearts):
    state = meadow((30, 20), seat=1, rain=True)
    after, events = turn(state, f"hop 1 {end}", "invite bee")
    assert (events[-1], after.granted, after.cloud) == (e.Rained(wet, ""), hearts, (1, 2))
    after, events = turn(state._replace(seat=0), "hop 0 31", "invite bee")
    assert (after.cloud, after.granted, len(events)) == ((0, 1), 0, 2)


@pytest.mark.parametrize("shape", [*MEADOWS.values(), *ODD, *random_meadows(range(4))])
def test_on_any_meadow_no_idea_takes_a_hop_away(shape):
    """So none can lose a game."""
    for seed, seats in enumerate(n for n in (2, 3, 4) if has_room(Board(shape), n)):
        match, luck = Match(GAME, EVERY | {"shape": shape}, ["child"] * seats, seed), Random(seed)
        while match.legal:
            now = match.view()
            if now.phase == "hop":
                plain = now.setup._replace(**dict.fromkeys(EVERY, False))
                assert match.prompt == rules.prompt(now._replace(setup=plain, grounds=()))
            match.play(luck.choice(match.legal))
        assert {"ice", *GROUNDS} <= set(now.grounds)
        assert len({*now.figures, *dict(now.guests)}) == seats + len(now.guests)


def test_undo_takes_back_a_slide_and_a_shower():
    whole, undone = played(EVERY, [CHILDREN["big"]] * 2, seed=1), set()
    match = whole.rewound(0)
    for move in whole.moves[:-1]:
        before, chosen = match.view(), isinstance(match.prompt, Choice)
        if chosen:
            undone.update(map(type, match.play(move)))
            match.undo()
            assert match.view() == before
        match.play(move)
    assert {e.Slid, e.Rained, e.Reunited} <= undone


@pytest.mark.parametrize("names", [c for n in (1, 2, 4) for c in combinations(EVERY, n)])
def test_a_keepsake_remembers_the_ideas(names):
    options = dict.fromkeys(names, True) | {"tiles": 8, "gentle": True}
    won = played(options, [CHILDREN["big"]] * 2, seed=0).view()
    kept = keepsake.unpack(keepsake.pack(won), 2)
    assert (kept.setup._replace(gentle=True), kept.grounds) == (won.setup, won.grounds)


@pytest.mark.parametrize("ideas", [[0], [3], "ice", [1, 1, 1, 1]])
def test_a_keepsake_with_bad_ideas_is_refused(ideas):
    page = keepsake.pack(played({"tiles": 5}, [CHILDREN["big"]] * 2, seed=0).view())
    with pytest.raises(Refused):
        keepsake.unpack(page | {"ideas": ideas}, 2)


def test_the_hint_heeds_each_idea():
    icy = meadow((15, 7), frozen={16, 17, 18}, tiles=28)
    assert advice(icy) == ("hop 0 16", "slide")
    rainy = meadow((30, 12), seat=1, rain=True, tiles=28)
    assert advice(rainy).move in ("hop 1 19", "hop 1 20") and advice(rainy).reason == "dry"
    fond = meadow((17, 7), guests={16: "hedgehog"}, best_friends=True)
    assert advice(turn(fond, "hop 0 18")[0]) == ("invite butterfly", "wish")


@pytest.mark.parametrize("idea", IDEAS)
def test_heeding_an_idea_pays(idea):
    heeding, ignoring = win_rates(idea, games=90)
    assert heeding >= ignoring + 0.1
