import subprocess
import sys
from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from badger_and_mole.core.game import Chance, Choice, Over, Sight, conclude
from badger_and_mole.core.match import Match
from badger_and_mole.games.mole import GAME, rules
from badger_and_mole.games.mole.board import DEFAULT, DIE, Board
from badger_and_mole.games.mole.events import Granted
from badger_and_mole.games.mole.players import judge, network, owl, patterns
from badger_and_mole.games.mole.players.search import Budget, Tree, position
from badger_and_mole.games.mole.players.turns import outcomes
from badger_and_mole.games.mole.shapes import MEADOWS
from tools.training.mole_shapes import unseen

HARDEST = {"tiles": 28}
HELPED = {"tiles": 28, "molehills": 2}
POND = {"tiles": 24, "shape": MEADOWS["pond"]}
PATCH = {"tiles": 14, "shape": MEADOWS["patch"]}
WISHING = {"tiles": 28, "wishes": True}
FIELD = "-".join(["o" * 10] * 5)
VARIANTS = [
    HARDEST,
    {"tiles": 5},
    {"tiles": 20, "surprise": True},
    {"tiles": 28, "beside": False},
    {"tiles": 28, "gentle": True},
    HELPED,
    WISHING,
    PATCH | {"wishes": True, "surprise": True, "molehills": 1},
    {"tiles": 9, "wishes": True, "gentle": True},
    POND | {"molehills": 2},
    PATCH | {"gentle": True, "beside": False},
]


@pytest.fixture
def hasty_owl(monkeypatch):
    monkeypatch.setattr(owl, "OWL", Budget(positions=300, exact=3))


def game(options, seats, seed, kind="rabbit"):
    """Every meadow of one game, from the first roll to the end."""
    match, meadows = Match(GAME, options, [kind] * seats, seed), []
    while not isinstance(match.prompt, Over):
        match.play(match.draw() if isinstance(match.prompt, Chance) else conclude(match.think()))
        if match.view().phase not in ("ground", "mole", "start"):
            meadows.append(match.view())
    return meadows


def sight(meadow):
    seat, moves = rules.prompt(meadow)
    return Sight(seat, meadow, [], moves)


def choices(options=HARDEST, games=3):
    """Meadows with more than one hop to choose from."""
    return [
        meadow
        for seats, seed in product((2, 3, 4), range(games))
        for meadow in game(options, seats, seed)
        if meadow.phase == "hop" and len(rules.hops(meadow)) > 1
    ]


@cache
def true_chance(meadow):
    """Perfect play, by the rules alone."""
    prompt = rules.prompt(meadow)
    if isinstance(prompt, Over):
        return Fraction(bool(prompt.winners))
    alike = meadow.phase == "answer" or (meadow.phase == "invite" and not meadow.setup.wishes)
    moves = prompt[-1][:1] if alike else prompt[-1]
    afters = (true_chance(rules.apply(meadow, move)[0]) for move in moves)
    return sum(afters) / len(moves) if isinstance(prompt, Chance) else max(afters)


def true_chance_after(meadow, move):
    return true_chance(rules.apply(meadow, move)[0])


def at_a_glance(meadow):
    return Tree([meadow]).glance()[0] / network.SURE


def unit_by_unit(levels, units, facts, odds):
    for unit in range(units):
        column = [network.LEVELS[level] for level in levels[unit::units]]
        spoken = max(0, sum(column[fact] for fact in facts))
        odds += spoken if column[network.OUTPUT] > 0 else -spoken
    return pytest.approx(1 / (1 + 2.718282 ** (-odds / network.SCALE)), abs=0.002)


def test_friends_go_from_weak_to_strong():
    assert list(GAME.players) == ["chick", "rabbit", "fox", "owl"]
    chick, fox = (
        sum(game(HARDEST, 3, seed, kind)[-1].phase == "won" for seed in range(80))
        for kind in ("chick", "fox")
    )
    assert fox > 32 > chick


@pytest.mark.parametrize("kind", GAME.players)
@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_every_friend_finishes_every_kind_of_game(kind, options, hasty_owl):
    for seats in (2, 3, 4):
        meadows = game(options, seats, seed=seats, kind=kind)
        assert meadows[-1].phase in ("won", "lost")
        assert not any(meadow.refused for meadow in meadows)


@pytest.mark.parametrize("kind", GAME.players)
def test_a_friend_says_yes_and_accepts_a_no(kind, hasty_owl):
    friend, asked_again = GAME.players[kind], 0
    for meadow in game(HARDEST, 4, seed=1) + game(HARDEST, 4, seed=2):
        if meadow.phase == "answer":
            assert conclude(friend(sight(meadow), Random(0))) == "yes"
            refused, _events = rules.apply(meadow, "no")
            if refused.phase == "hop":
                move = conclude(friend(sight(refused), Random(0)))
                assert move in sight(refused).moves
                assert int(move.split()[1]) != meadow.wish[0]
                asked_again += 1
    assert asked_again


@pytest.mark.parametrize(("options", "games"), [(HARDEST, 6), (HELPED, 1), (PATCH, 3)], ids=str)
def test_the_owl_plays_the_last_tiles_perfectly_and_knows_when_it_is_safe(options, games):
    endings = [meadow for meadow in choices(options, games) if len(meadow.waiting) <= 5]
    reasons = set()
    for meadow in endings:
        move, reason = conclude(GAME.advise(sight(meadow)))
        assert true_chance_after(meadow, move) == true_chance(meadow)
        assert (reason == "safe") == (true_chance(meadow) == 1)
        reasons.add(reason)
    assert {"safe"} < reasons


def test_every_reason_is_true(hasty_owl):
    def ways(meadow, figures):
        return sum(len(rules.landings(meadow, who, roll)) for who in figures for roll in DIE)

    reasons = set()
    for meadow in game(HARDEST, 3, seed=1) + game({"tiles": 20}, 4, seed=2):
        if meadow.phase not in ("hop", "answer", "invite"):
            continue
        moves = sight(meadow).moves
        move, reason = conclude(GAME.advise(sight(meadow)))
        reasons.add(reason)
        assert move in moves
        assert (reason == "kind") == (move == "yes")
        assert (reason == "any") == (meadow.phase == "invite")
        assert (reason == "only") == (meadow.phase == "hop" and len(moves) == 1)
        if meadow.phase == "hop":
            assert move == conclude(GAME.players["owl"](sight(meadow), Random(0)))
        if reason in ("room", "friend"):
            friends = set(range(meadow.setup.seats)) - {meadow.seat}
            counts = {
                hop: ways(after, [int(hop.split()[1])] if reason == "room" else friends)
                for hop, after in zip(moves, outcomes(meadow), strict=True)
            }
            assert counts[move] == max(counts.values()) > min(counts.values())
    assert reasons == {"only", "room", "friend", "safe", "best", "kind", "any"}


@pytest.mark.parametrize("kind", GAME.players)
def test_every_friend_grants_a_wish_when_it_can(kind, hasty_owl):
    meadows = game(WISHING, 3, seed=1, kind=kind)
    invitations = [pair for pair in pairwise(meadows) if pair[0].phase == "invite"]
    assert meadows[-1].granted > 3
    for before, after in invitations:
        assert after.granted - before.granted == bool(before.wishing_for(before.left))


def test_the_owls_reasons_about_wishes_are_true(hasty_owl):
    reasons = set()
    for meadow in game(WISHING, 3, seed=1) + game(WISHING, 2, seed=2):
        if meadow.phase in ("hop", "invite"):
            move, reason = conclude(GAME.advise(sight(meadow)))
            events = rules.apply(meadow, move)[1]
            assert (reason == "wish") == any(isinstance(event, Granted) for event in events)
            assert reason != "ground" or meadow.wishing_for(int(move.split()[2]))
            reasons.add(reason)
    assert {"wish", "ground", "room", "any"} <= reasons


@pytest.mark.parametrize("surprise", [False, True])
def test_with_wishes_the_owl_says_safe_only_when_it_is(surprise):
    options = PATCH | {"tiles": 12, "wishes": True, "surprise": surprise}
    endings = [meadow for meadow in choices(options, games=4) if len(meadow.waiting) <= 3]
    advice = [(meadow, *conclude(GAME.advise(sight(meadow)))) for meadow in endings]
    safe = [true_chance_after(meadow, move) for meadow, move, why in advice if why == "safe"]
    assert set(safe) == {1} and len(safe) < len(advice)


def test_the_search_counts_on_the_molehill_that_a_wish_will_raise():
    """Two hops to go. The first grants a wish, and after it only a three can be used."""
    meadow = rules.start({"tiles": 8, "wishes": True, "shape": FIELD}, 2)._replace(
        phase="hop",
        roll=1,
        figures=(0, 49),
        guests=((20, "mole"),) * 6,
        taken=~(1 << 1 | 1 << 4),
        waiting=("bee", "mouse"),
        grounds=("clover", *[""] * 49),
    )
    chances = [conclude(GAME.chances(meadow._replace(granted=count))) for count in (0, 1)]
    assert chances == pytest.approx([1 / 3, 5 / 9])


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_only_the_die_and_a_worse_hop_change_the_chances(options):
    for meadow in game(options, 3, seed=4):
        chance = conclude(GAME.chances(meadow))
        assert 0 <= chance <= 1
        if meadow.phase in ("won", "lost"):
            assert chance == (meadow.phase == "won")
        elif isinstance(rules.prompt(meadow), Choice):
            moves = sight(meadow).moves
            moves = moves if meadow.phase == "hop" else [conclude(GAME.advise(sight(meadow))).move]
            afters = [conclude(GAME.chances(rules.apply(meadow, move)[0])) for move in moves]
            assert chance == max(afters)


def test_the_last_chances_are_exact():
    endings = [meadow for meadow in choices(games=6) if len(meadow.waiting) <= 4]
    assert any(0 < true_chance(meadow) < 1 for meadow in endings)
    for meadow in endings:
        assert conclude(GAME.chances(meadow)) == float(true_chance(meadow))


def test_the_last_chances_are_exact_with_molehills_and_each_one_helps():
    endings = [meadow for meadow in choices(HELPED, games=4) if len(meadow.waiting) <= 3]
    rising = 0
    for meadow in endings:
        helped = [meadow._replace(molehills=count) for count in rules.MOLEHILLS]
        chances = [conclude(GAME.chances(each)) for each in helped]
        assert chances == [float(true_chance(each)) for each in helped]
        rising += chances == sorted(set(chances))
    assert rising


@pytest.mark.parametrize(("across", "down"), [(14, 0), (0, 4), (14, 4)])
def test_a_mirrored_meadow_has_the_same_chances(across, down):
    mirror = [
        DEFAULT.places.index((abs(column - across), abs(row - down)))
        for column, row in DEFAULT.places
    ]
    for meadow in [meadow for meadow in game(HARDEST, 3, seed=5) if meadow.phase == "roll"][::3]:
        mirrored = meadow._replace(
            guests=tuple((mirror[space], animal) for space, animal in meadow.guests),
            taken=sum(1 << mirror[space] for space, _animal in meadow.guests),
            figures=tuple(mirror[space] for space in meadow.figures),
        )
        assert at_a_glance(mirrored) == at_a_glance(meadow)


@pytest.mark.parametrize(
    "options", [HARDEST, *VARIANTS[-2:], {"shape": FIELD, "tiles": 28}], ids=str
)
def test_the_packed_patterns_agree_with_those_counted_space_by_space(options):
    for meadow in choices(options, games=1)[::4]:
        setup, (free, figures, hops, molehills) = meadow.setup, position(meadow)
        sight = {
            (space, roll): [end for end in setup.board.reach[roll][space] if free >> end & 1]
            for space, roll in product(setup.board.spaces, DIE)
        }
        pattern = [
            patterns.PATTERNS.index(
                tuple(min(len(sight[space, roll]), patterns.MOST[roll - 1]) for roll in DIE)
            )
            for space in setup.board.spaces
        ]
        facts = [patterns.FREE + pattern[s] for s in setup.board.spaces if free >> s & 1]
        facts += [patterns.HOPS + 28 * (setup.seats - 2) + hops, patterns.BESIDE + setup.beside]
        facts.append(patterns.MERCY + (patterns.GENTLE if setup.gentle else molehills))
        for (order, space), roll in product(enumerate(figures), DIE):
            first = patterns.FIGURES + patterns.FIGURE * order + patterns.ROLL * (roll - 1)
            landings = rules.landings(meadow._replace(figures=figures), order, roll)
            facts.append(first + patterns.LANDINGS + min(3, len(landings)))
            for end in sight[space, roll]:
                kind = patterns.OPEN if end in landings else patterns.BARRED
                facts.append(first + kind + pattern[end])
        expected = unit_by_unit(patterns.weights(), patterns.UNITS, facts, patterns.HOPE[hops])
        assert at_a_glance(meadow) == expected


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("options", [{"molehills": 3}, {"gentle": True, "beside": False}], ids=str)
def test_the_easiest_games_do_not_overflow_the_lanes(options, seats):
    for tiles in (5, 16):
        meadows = game(options | {"shape": FIELD, "tiles": tiles}, seats, seed=0, kind="fox")
        assert min(at_a_glance(meadow) for meadow in meadows if meadow.phase == "roll") > 0.9


def test_on_unseen_meadows_the_fox_beats_random_play_and_wins_as_often_as_it_expects():
    def games(kind):
        for seed, shape in enumerate(unseen() * 8):
            options = {"shape": shape, "tiles": rules.rungs(Board(shape))[-1]}
            yield game(options, 3, seed, kind)

    fox, random = (list(games(kind)) for kind in ("fox", "random"))
    won, by_luck = (mean(each[-1].phase == "won" for each in played) for played in (fox, random))
    assert won > by_luck + 0.1
    starts = [next(meadow for meadow in each if meadow.phase == "roll") for each in fox]
    assert mean(map(at_a_glance, starts)) == pytest.approx(won, abs=0.12)


@pytest.mark.parametrize("options", [HARDEST, POND], ids=str)
def test_a_long_thought_pauses_often_and_keeps_to_its_budget(options):
    meadows = choices(options, games=1)[::6]
    pauses = [sum(1 for _pause in GAME.advise(sight(meadow))) for meadow in meadows]
    assert owl.OWL.positions / 45 < max(pauses) < owl.OWL.positions / 15


def test_a_choice_does_not_depend_on_earlier_or_unfinished_thoughts(hasty_owl):
    sights = [sight(meadow) for meadow in choices(games=1)]
    alone = [conclude(GAME.advise(each)) for each in sights]
    begun = [GAME.chances(each.view) for each in sights]
    for thinking in begun:
        next(thinking, None)
    assert [conclude(GAME.advise(each)) for each in reversed(sights)] == alone[::-1]


def test_the_weights_fit_in_100_kilobytes():
    assert len(patterns.weights()) == patterns.ROWS * patterns.UNITS <= 100_000


def test_no_weights_are_read_when_the_games_are_imported():
    spy = "sys.addaudithook(lambda event, given: event == 'open' and print(given[0]))"
    program = f"import sys; {spy}; import badger_and_mole.games.catalogue"
    source = Path(network.__file__).parents[4]
    opened = subprocess.check_output([sys.executable, "-c", program], cwd=source, text=True)
    assert "rules." in opened
    assert ".bin" not in opened


@pytest.mark.twin
@pytest.mark.parametrize(
    "options",
    [
        *VARIANTS,
        POND,
        PATCH,
        HELPED | {"molehills": 1},
        HELPED | {"molehills": 3},
        HELPED | {"gentle": True},
        WISHING | {"molehills": 3},
        WISHING | {"tiles": 5},
        PATCH | {"wishes": True},
    ],
    ids=str,
)
def test_the_benchmarks_compiled_twin_finds_the_very_same_chances(options):
    from tools.bench import mole_twin as twin  # here, as it needs Numba

    budgets = [Budget(0, 0), owl.REVIEW, Budget(2000, 5)]
    for number, meadow in enumerate(choices(options, games=1)):
        budget = owl.OWL if number % 20 == 7 else budgets[number % 3]
        shipped = conclude(judge.weigh(outcomes(meadow), budget))
        assert twin.searched(outcomes(meadow), budget) == shipped
