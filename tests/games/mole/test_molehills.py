"""Whole games with molehills: who gets them, how they are told, and what they do to the odds."""

import json
from pathlib import Path
from statistics import mean

import pytest

from badger_and_mole.commands.simulate import deals, play_out
from badger_and_mole.core.game import Chance, Company, Over, conclude
from badger_and_mole.core.match import Match
from badger_and_mole.core.record import from_record
from badger_and_mole.core.review import review
from badger_and_mole.games.catalogue import GAMES
from badger_and_mole.games.mole import GAME, rules
from badger_and_mole.games.mole import events as e
from badger_and_mole.games.mole.board import DEFAULT
from badger_and_mole.games.mole.players import judge, network
from tests.games.boards import MEADOWS
from tests.games.test_contract import Contract, Trial

SAMPLES = Path(__file__).parents[2] / "records" / "molehills.jsonl"


def endings(kind, games, **options):
    """The last meadows of games with three seats."""
    return [play_out(match).view() for match in deals(GAME, options, [kind] * 3, 0, games)]


def share_won(meadows):
    return mean(meadow.phase == "won" for meadow in meadows)


def before_the_first_roll(game, seed=0, **options):
    match = Match(game, options, ["child"] * 3, seed)
    while match.view().phase != "roll":
        match.play(match.draw())
    return match.view()


class TestContract(Contract):
    @pytest.fixture
    def trial(self):
        options = {"tiles": 28, "molehills": 2, "gentle": False, "shape": DEFAULT.shape}
        return Trial(GAME, options=options, seeds=range(4))


@pytest.mark.parametrize(("line", "phase", "left"), [(0, "won", 0), (1, "lost", 0), (2, "lost", 2)])
def test_sample_records_keep_their_meaning_and_their_dice(line, phase, left):
    record = json.loads(SAMPLES.read_text(encoding="utf-8").splitlines()[line])
    match = from_record(record | {"moves": []}, GAMES)
    for move in record["moves"]:
        if isinstance(match.prompt, Chance):
            assert match.draw() == move
        match.play(move)
    assert match.prompt == Over(tuple(record["winners"]))
    assert (match.view().phase, match.view().molehills) == (phase, left)


@pytest.mark.parametrize(
    ("levels", "molehills"),
    [(["big", "little"], 2), (["little"], 2), (["big", "grown-up"], 1), ([""], 1), ([], 1)],
)
def test_two_molehills_suit_a_table_with_anybody_little_and_otherwise_one(levels, molehills):
    assert GAME.suit({}, Company(levels)) == {"molehills": molehills}


def test_mole_popping_out_is_told_with_the_molehills_left():
    assert GAME.tell(e.MolePopped(1), "AB").endswith("goes on. 1 molehill is left.")
    assert GAME.tell(e.MolePopped(2), "AB").endswith("goes on. 2 molehills are left.")


def test_a_loss_is_told_by_its_cause():
    first_roll = Match(GAME, {}, ["child"] * 2, seed=197622625120375)
    while first_roll.legal:
        *_before, last = first_roll.play(first_roll.draw())
    assert GAME.tell(last, "AB") == "Nobody can hop with this number. 1 animal came."
    hemmed_in = e.Ended(won=False, animals=21, hemmed_in=True)
    assert GAME.tell(hemmed_in, "AB") == "Nobody can hop any more. 21 animals came."


@pytest.mark.parametrize(
    ("molehills", "won", "lost_early"), [(1, 0.46, 0.03), (2, 0.63, 0.01), (3, 0.75, 0.0)]
)
def test_random_play_wins_as_often_as_the_rules_say(molehills, won, lost_early):
    meadows = endings("random", 400, tiles=28, molehills=molehills)
    assert share_won(meadows) == pytest.approx(won, abs=0.05)
    early = mean(len(meadow.guests) <= 10 for meadow in meadows)
    assert early == pytest.approx(lost_early, abs=0.02)


def test_the_fox_makes_more_of_a_molehill_than_the_chick():
    fox, chick = (share_won(endings(kind, 80, tiles=28, molehills=1)) for kind in ("fox", "chick"))
    assert fox > chick + 0.15


def test_with_a_molehill_the_first_chance_is_how_often_the_owl_wins():
    """That is 84 games in 100, by tools/bench/mole.py."""
    starts = [before_the_first_roll(GAME, seed, tiles=28, molehills=1) for seed in range(20)]
    assert mean(conclude(judge.glance(starts))) / network.SURE == pytest.approx(0.84, abs=0.04)


@pytest.mark.parametrize("board", [DEFAULT, MEADOWS["mole-pond"]], ids=str)
def test_each_molehill_in_hand_raises_the_chances_unless_the_game_is_gentle(board):
    def chances(**options):
        meadow = before_the_first_roll(GAME, shape=board.shape, tiles=24, molehills=3, **options)
        return [conclude(GAME.chances(meadow._replace(molehills=n))) for n in rules.MOLEHILLS]

    assert chances() == sorted(set(chances()))
    assert len(set(chances(gentle=True))) == 1


def test_molehills_are_spent_on_another_meadow():
    """Only a three can be used, so each other roll costs one."""
    meadow = rules.start({"molehills": 3, "shape": MEADOWS["mole-field"].shape}, 2)
    last_hop = meadow._replace(phase="roll", figures=(0, 44), taken=~(1 << 3), waiting=("frog",))
    for count in rules.MOLEHILLS:
        chance = conclude(GAME.chances(last_hop._replace(molehills=count)))
        assert chance == pytest.approx(1 - (2 / 3) ** (count + 1), abs=0.09)


def test_a_review_goes_past_spent_molehills_and_counts_those_in_hand():
    record = json.loads(SAMPLES.read_text(encoding="utf-8").splitlines()[1])
    one, three = (
        conclude(review(from_record(record | {"options": {"tiles": 28, "molehills": n}}, GAMES)))
        for n in (1, 3)
    )
    assert len(one) == sum(move.startswith(("hop", "yes", "invite")) for move in record["moves"])
    assert all(few.after < many.after for few, many in zip(one, three, strict=True))
