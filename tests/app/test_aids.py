"""Access: which aids are on when, and what they do."""

from random import Random

import pytest

from badger_and_mole.app.host import Device
from badger_and_mole.core.seats import Aids
from tests.app.tablet import Tablet

FOREST = "game=badger&seats=child,child&seed=3&target=4"


def table(link=FOREST, **aids):
    """The first seat's child has these aids."""
    tablet = Tablet()
    tablet.change(
        lambda f: f._replace(children=(f.children[0]._replace(aids=Aids(**aids)), *f.children[1:]))
    )
    tablet.said.clear()
    tablet.app.follow(link)
    tablet.settle()
    return tablet


def look_at(tablet, card):
    tablet.play_until(lambda t: f"peek {card}" in t.live(), Random(1))
    for action in (f"peek {card}", "look"):
        tablet.tap(action)
    return tablet.match.moves[card].split()[1].capitalize()


def test_scanning_follows_the_turn():
    tablet = table(scan_ms=1200)
    assert tablet.page.scan_ms == 1200
    tablet.tap(tablet.live()[0])
    tablet.settle()
    assert tablet.page.scan_ms == 0


@pytest.mark.parametrize("game", ["badger&set=little&target=3", "mole&tiles=6"])
def test_high_contrast_holds_from_the_first_move_to_the_ending(game):
    def over(tablet):
        assert "contrast" in tablet.page.flags
        return tablet.screen == "end"

    table(f"game={game}&seats=child,child,fox&seed=3", contrast=True).play_until(over, Random(1))
    assert "contrast" not in table(f"game={game}&seed=3").page.flags


def test_high_contrast_stays_when_she_hands_her_seat_to_a_friend_and_after_a_relaunch():
    tablet = table(contrast=True)
    tablet.tap(tablet.live()[0])
    tablet.saved.hand_over(0, "owl", tablet.saved.people[0])
    tablet.tap(tablet.settle()[0])
    tablet = tablet.relaunch().taps("resume")
    assert tablet.match.seats[0] == "owl" and "contrast" in tablet.page.flags
    assert "contrast" in tablet.taps("menu").page.flags


def test_by_ear_the_first_touch_says_and_the_second_chooses():
    tablet = table(self_voicing=True)
    first, second = tablet.live()[:2]
    for action in (first, second):
        tablet.tap(action)
        assert tablet.said[-3:] == ["Cloth", str(int(action.split()[1]) + 1), "One plate."]
    assert len(tablet.match.moves) == 48
    tablet.tap(second)
    assert tablet.match.moves[48:] == [second]


def test_by_ear_the_others_flips_are_said_with_their_place():
    tablet = table(self_voicing=True)
    tablet.play_until(lambda t: "flip 6" in t.live() and t.match.prompt.seat == 1, Random(1))
    tablet.said.clear()
    tablet.tap("flip 6")
    assert tablet.said[:2] == ["Blueberries", "Under the log."]


def test_our_voice_is_silent_while_a_screen_reader_tells_every_event():
    tablet = table(screen_reader=True)
    tablet.play_until(lambda t: t.match.moves[-1].startswith("flip"), Random(1))
    assert tablet.said == []
    card = int(tablet.match.moves[-1].split()[1]) + 1
    assert any(f"turns card {card}:" in line for line in tablet.announced)


def test_a_secret_is_spoken_only_into_headphones():
    for aids, channel in (({}, "said"), ({"screen_reader": True}, "announced")):
        for headphones in (False, True):
            tablet = table(headphones=headphones, **aids)
            kind = look_at(tablet, 4)
            assert (kind in " ".join(getattr(tablet, channel))) == headphones
            assert kind not in tablet.text()
            tablet.tap("ask events")
            assert kind not in tablet.announced[-1]


def test_the_four_questions_are_answered_also_after_a_relaunch():
    tablet = table("game=mole&seed=7")
    tablet.tap("roll")
    tablet = tablet.relaunch()
    tablet.tap("resume")
    tablet.settle()
    for question, part in {
        "where": "Red: row ",
        "options": "Hop to row ",
        "events": "Red rolls ",
        "score": "1 animal of 20 has come.",
    }.items():
        tablet.tap(f"ask {question}")
        assert part in tablet.announced[-1]


def test_captions_are_off_until_an_adult_asks_or_nothing_can_be_heard():
    tablet = Tablet("game=mole&seed=7").calm_down()
    assert not tablet.piece("caption")
    tablet.set(captions=True)
    assert tablet.piece("caption")
    mute = Tablet("game=mole&seed=7", device=Device(languages=("de",), voices_known=True))
    assert mute.calm_down().piece("caption")


def test_volumes_and_captions_are_separate():
    tablet = table("game=mole&seed=7")
    tablet.set(voice=0)
    tablet.said.clear()
    tablet.tap("roll")
    tablet.calm_down()
    assert tablet.said == [] and "roll" in tablet.sounds and "Where will you hop?" in tablet.text()
    tablet.set(voice=5, effects=0, captions=False, calm=True)
    tablet.sounds.clear()
    tablet.tap("say")
    assert tablet.meant == ["Red", "Where will you hop?"] and tablet.sounds == []
    assert tablet.said[-1] not in tablet.text() and "calm" in tablet.page.flags
