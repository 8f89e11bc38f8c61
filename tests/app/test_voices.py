"""Who says a line: the family's recordings, a language's clips, or the device."""

import json
from array import array
from base64 import b64encode
from collections import Counter
from itertools import pairwise
from math import sin, sqrt
from random import Random

import pytest

from badger_and_mole.app.adult import script
from badger_and_mole.app.adult.recorder import TROUBLES
from badger_and_mole.app.adult.takes import CEILING, LOUDNESS, polished
from badger_and_mole.app.host import Device, DeviceVoice, Line, Stored, Take
from badger_and_mole.app.narrator import NUMBERS
from badger_and_mole.core.refusal import Refused
from badger_and_mole.core.seats import Aids
from badger_and_mole.family.formats.audio import to_wav
from badger_and_mole.family.recordings import HEADER, MAX_BYTES, RATE, TAKE_S, length_ms
from badger_and_mole.games.catalogue import scenes
from badger_and_mole.ui.seats import COLOURS, FRIENDS
from tests.app.tablet import Tablet, known, returning
from tests.family.support import sample
from tools.site.first_page import first_page
from tools.site.locales import spoken_lines

ROLL, MIA = "line/roll-the-die", "name/child-0"
GAME = "game=mole&seats=child,child&seed=7&tiles=7"
ANNA = DeviceVoice("com.apple.voice.compact.de-DE.Anna", "Anna", "de", "DE")
ANDROID = DeviceVoice("Deutsch Deutschland", "Deutsch Deutschland", "de", "DE")


def room(*parts, noise=0.0005):
    """What a microphone hears. Each part is some seconds of a tone that is so loud."""
    luck, levels = Random(1), (level for s, level in parts for _ in range(int(s * RATE)))
    heard = (level * sin(n / 9) + luck.uniform(-noise, noise) for n, level in enumerate(levels))
    return array("f", heard).tobytes()


WORD = room((0.3, 0), (0.4, 0.3), (0.3, 0))
WAV, OTHER = polished(WORD), to_wav(bytes(6400))
SILENCES = [b"", room((0.005, 0.5)), room((2, 0)), room((2, 0), noise=0.012)]
SILENCES += [room((0.03, 0.8), (2, 0), (0.03, 0.8))]  # only the finger, on Record and on Stop


def record(tablet, key):
    tablet.room = Take(WORD)
    return tablet.taps(f"record {key}", "stop")


def stands_out(tablet):
    return [n.get("data-tap") for n in tablet.nodes() if n.get("class") == "action main"]


def named(tablet, name="Mia"):
    tablet.change(lambda family: family.with_child(family.children[0]._replace(name=name)))
    return tablet


def listen_to_the_end(tablet, link):
    luck = Random(1)
    tablet.app.follow(link)
    while tablet.settle() and tablet.screen != "end":
        tablet.wait(5000)
        tablet.tap(luck.choice(tablet.live()))


def lines_of_a_game(tablet):
    tablet.lines.clear()
    listen_to_the_end(tablet, GAME)
    return tablet.lines


def exported(tablet):
    return tablet.as_adult("data").taps("export").files[-1][1].encode()


def imported(tablet, data, *taps):
    tablet.as_adult("data").bring(data)
    return tablet.taps(*taps or ["import"])


@pytest.mark.parametrize("level", [0.02, 0.2, 0.95])
@pytest.mark.parametrize("noise", [0, 0.004])
def test_a_take_is_cut_to_its_words_and_made_as_loud_as_any_other(level, noise):
    thump = (0.03, 1.0 * (level > 0.1))  # the finger on Record, and on Stop
    wav = polished(room(thump, (1, 0), (0.8, level), (1, 0), thump, noise=noise))
    samples = [sample / 32767 for sample in array("h", wav[HEADER:])]
    assert 800 <= length_ms(len(wav)) <= 1020
    middle = samples[RATE // 4 : RATE // 2]
    assert sqrt(sum(s * s for s in middle) / len(middle)) == pytest.approx(LOUDNESS, rel=0.1)
    assert max(map(abs, samples)) <= CEILING and samples[0] == samples[-1] == 0


def test_a_take_is_no_longer_than_the_limit():
    assert length_ms(len(polished(room((TAKE_S + 1, 0.2))))) == 1000 * TAKE_S


@pytest.mark.parametrize("heard", SILENCES, ids=range(len(SILENCES)))
def test_silence_is_refused(heard):
    with pytest.raises(Refused, match="Nothing was heard"):
        polished(heard)


def test_every_line_can_be_recorded_in_one_place_and_thirty_or_so_come_first():
    parts = script.parts(Tablet().app.context)
    offered = [line for part in parts.values() for line in part.lines]
    assert sorted(offered) == sorted([*spoken_lines(), *map(str, NUMBERS)])
    assert 25 <= len(parts[""].lines) <= 35
    for scene in scenes().values():
        assert {
            *scene.words.script.pictures,
            *scene.words.script.carrying,
            *scene.words.script.wordings,
        } <= set(offered)


def test_a_take_is_kept_and_heard_at_once_and_the_next_line_stands_out():
    tablet = Tablet().as_adult("voice")
    first, second, third, fourth = tablet.offered("record")[:4]
    assert stands_out(tablet)[0] == first
    tablet.room = Take(WORD)
    tablet.tap(third)
    assert tablet.microphone_open and "Speak now." in tablet.text()
    assert tablet.piece(second.split()[1]).get("inert") == ""
    tablet.tap("stop")
    assert (tablet.microphone_open, tablet.played, tablet.audio) == (False, [WAV], {ROLL: WAV})
    assert "Recorded: 1 of" in tablet.text() and stands_out(tablet) == [fourth]
    assert len(tablet.taps(fourth, "stop", "go home").audio) == 2


def test_a_take_stays_until_a_good_one_replaces_it_or_the_adult_confirms():
    tablet = Tablet(audio={ROLL: OTHER}).as_adult("voice")
    tablet.room = Take(SILENCES[2])
    assert "Nothing was heard" in tablet.taps(f"record {ROLL}", "stop").text()
    tablet.room = Take(WORD)
    tablet.taps(f"record {ROLL}", "drop", f"ask erase {ROLL}", "cancel")
    assert tablet.audio == {ROLL: OTHER} and "Nothing was heard" not in tablet.text()
    assert record(tablet, ROLL).audio == {ROLL: WAV}
    assert tablet.taps(f"ask erase {ROLL}", f"confirm erase {ROLL}").audio == {}
    assert not tablet.offered("hear")


def test_a_take_that_ends_by_itself_is_kept_and_waits_for_a_tap():
    tablet = Tablet().as_adult("voice")
    tablet.room = Take(WORD)
    tablet.taps(f"record {ROLL}").lines.clear()
    tablet.stop_recording(wanted=True)
    tablet.deliver()
    assert (tablet.audio, tablet.played, tablet.lines) == ({ROLL: WAV}, [], [])
    assert tablet.taps(f"hear {ROLL}").lines == [Line(ROLL, "", "")]


@pytest.mark.parametrize("away", ["open games", "go home", "open voice mole"])
def test_leaving_the_page_closes_the_microphone(away):
    tablet = Tablet().as_adult("voice")
    tablet.room = Take(WORD)
    assert not tablet.taps(f"record {ROLL}", away).microphone_open


@pytest.mark.parametrize("trouble", TROUBLES)
def test_each_trouble_with_the_microphone_is_named(trouble):
    tablet = Tablet().as_adult("voice")
    tablet.room = Take(trouble=trouble)
    assert TROUBLES[trouble] in tablet.taps(f"record {ROLL}").text()


def test_a_take_that_cannot_be_stored_is_not_lost():
    tablet = known().as_adult("voice")
    tablet.audio_works = False
    assert "could not be changed" in record(tablet, ROLL).text()
    tablet.audio_works = True
    assert "not saved yet" in record(tablet, MIA).text()
    assert tablet.taps(f"save {ROLL}").audio == {ROLL: WAV, MIA: WAV}
    assert not tablet.offered("save")


@pytest.mark.parametrize("seconds", [30, 61])
def test_the_adult_is_told_when_little_room_is_left(seconds):
    tablet = Tablet(audio={"line/red": bytes(MAX_BYTES - HEADER - 2 * RATE * seconds)})
    assert (f"Seconds left: {seconds}." in tablet.as_adult("voice").text()) == (seconds < 60)


def test_at_the_limit_nothing_is_lost_and_the_new_take_waits_for_room():
    audio = {ROLL: OTHER, "line/red": bytes(MAX_BYTES - len(OTHER))}
    tablet = Tablet(audio=dict(audio)).as_adult("voice")
    assert "room for 10 minutes of recordings" in record(tablet, ROLL).text()
    assert tablet.audio == audio
    tablet.taps("ask erase line/red", "confirm erase line/red", f"save {ROLL}")
    assert tablet.audio == {ROLL: WAV}


def test_a_recorded_line_is_always_the_one_said_and_the_others_keep_their_clips():
    tablet = returning(audio={ROLL: WAV})
    lines = lines_of_a_game(tablet)
    rolls = [line for line in lines if "roll" in line.text.lower()]
    assert len(rolls) > 3 and set(rolls) == {Line(ROLL, "en/roll-the-die", "Roll the die.")}
    assert all(line.clip and not line.recording for line in lines if line not in rolls)
    tablet.set(own_voice=False)
    assert not any(line.recording for line in lines_of_a_game(tablet))


def test_a_child_is_called_by_her_recorded_name_or_her_typed_one_or_her_colour():
    def calls(voices=(), audio=None):
        tablet = named(returning(device=Device(languages=("de",), voices=voices), audio=audio))
        tablet.set(voice_language="en")
        return {line for line in lines_of_a_game(tablet) if line.text in ("Mia", "Rot")}

    assert calls() == {Line("", "en/red", "Rot")}
    assert calls(voices=(ANDROID,)) == {Line("", "en/red", "Rot")}
    assert calls(voices=(ANNA,)) == {Line("", "", "Mia")}
    assert calls(audio={MIA: WAV}) == {Line(MIA, "en/red", "Rot")}
    assert calls(voices=(ANNA,), audio={MIA: WAV}) == {Line(MIA, "", "Mia")}


@pytest.mark.parametrize(("voice", "hears_it"), [(ANDROID, False), (ANNA, True)])
def test_whatever_is_touched_nothing_typed_goes_to_a_voice_that_may_be_remote(voice, hears_it):
    def typed(family):
        aids = Aids(self_voicing=True, headphones=True)
        children = tuple(child._replace(name="Qx", aids=aids) for child in family.children)
        group = family.group._replace(name="Qx")
        groups = group, group._replace(id="other", number=2)
        return family._replace(children=children, groups=groups)

    tablet, luck, screens = (
        returning(device=Device(languages=("de",), voices=(voice,))),
        Random(1),
        set(),
    )
    tablet.change(typed)
    for step in range(300):
        if step % 100 == 99:
            tablet.app.follow(GAME + "&pace=instant")
            while tablet.screen != "end":
                tablet.taps(luck.choice(tablet.settle()))
        screens.add(tablet.screen)
        keys = tablet.live() + tablet.values("data-tap") + tablet.values("data-poke")[:3]
        key = luck.choice([key for key in keys if "gate" not in key])
        for _touch in "heard", "chosen":
            tablet.clock += 1000
            tablet.touch(key)
        tablet.wait(2000)
    assert screens >= {"home", "groups", "setup", "table", "end"}
    assert any("Qx" in text for text in tablet.said) == hears_it


def test_a_caption_has_her_name_as_it_was_typed_though_it_is_a_word_that_we_translate():
    tablet = named(returning(device=Device(languages=("de",))), "Fox")
    tablet.app.follow(GAME)
    assert "Fox. " in tablet.calm_down().taps("say").text() and "Fuchs" not in tablet.text()


def test_recordings_go_with_an_export_and_a_name_follows_its_child_to_a_new_id():
    data = exported(named(Tablet(audio={ROLL: WAV, MIA: WAV})))
    assert imported(Tablet(), data).audio == {ROLL: WAV, MIA: WAV}
    busy = imported(named(Tablet(audio={ROLL: OTHER, MIA: OTHER}, clock=10**12), "Ben"), data)
    [mia] = [child.id for child in busy.family.children if child.name == "Mia"]
    assert busy.audio == {ROLL: OTHER, MIA: OTHER, f"name/{mia}": WAV}
    replaced = imported(Tablet(audio={"line/red": OTHER}), data, "ask replace", "confirm replace")
    assert replaced.audio == {ROLL: WAV, MIA: WAV}


def test_an_export_from_before_recordings_imports_and_spares_those_here():
    tablet = imported(Tablet(audio={ROLL: WAV}), json.dumps(sample("export-1")).encode())
    assert "has been imported" in tablet.text() and tablet.audio == {ROLL: WAV}


@pytest.mark.parametrize(
    ("key", "text"),
    [
        (MIA, "not base64!"),
        (MIA, 7),
        (MIA, b64encode(b"ID3" + bytes(999)).decode()),
        (MIA, b64encode(WAV[:-100]).decode()),
        (MIA, b64encode(to_wav(bytes(2 * RATE * (TAKE_S + 1)))).decode()),
        ("name/nobody", b64encode(WAV).decode()),
        ("line/two words", b64encode(WAV).decode()),
    ],
    ids=range(7),
)
def test_a_damaged_recording_is_left_out_and_counted(key, text):
    file = json.loads(exported(Tablet(audio={ROLL: WAV})))
    file["recordings"][key] = text
    tablet = Tablet().as_adult("data")
    tablet.bring(json.dumps(file).encode())
    assert "cannot be read, and will be left out: 1" in tablet.text()
    assert tablet.taps("import").audio == {ROLL: WAV}


def test_a_failed_store_costs_an_export_only_its_recordings_and_says_so():
    tablet = named(Tablet(audio={ROLL: WAV}))
    tablet.audio_works = False
    file = json.loads(exported(tablet))
    assert file["recordings"] == {} and "an export leaves them out" in tablet.text()
    assert file["family"]["children"][0]["name"] == "Mia"


def test_a_store_that_could_not_be_listed_is_not_taken_for_an_empty_one():
    tablet = Tablet(audio={ROLL: WAV})
    tablet.app.context.store.recordings.sizes = {}
    tablet.app.answer(Stored(None))
    assert list(json.loads(exported(tablet))["recordings"]) == [ROLL]


def test_an_export_waits_for_recordings_that_are_on_their_way():
    tablet = Tablet(audio={ROLL: WAV}).as_adult()
    tablet.touch("open data")
    tablet.touch("export")
    assert tablet.files == []
    tablet.deliver()
    assert list(json.loads(tablet.files[0][1])["recordings"]) == [ROLL]


def test_deleting_takes_the_audio_too_at_once_or_at_the_next_visit():
    tablet = Tablet(audio={ROLL: WAV, MIA: WAV, "name/child-1": WAV})
    tablet.as_adult("children", "child child-0").taps("ask delete", "confirm delete")
    assert set(tablet.audio) == {ROLL, "name/child-1"}
    tablet.audio_works = False
    tablet.taps("open child child-1", "ask delete", "confirm delete")
    tablet = tablet.relaunch().as_adult()
    assert set(tablet.audio) == {ROLL}
    assert tablet.taps("open data", "ask wipe", "confirm wipe").audio == {}


def test_a_tablet_with_no_voice_says_so_once_and_leads_to_the_choices():
    tablet = Tablet(device=Device(languages=("da",)))
    assert not tablet.piece("notice")  # its voices may yet be listed
    tablet.app.notice(tablet.app.context.device._replace(voices_known=True))
    assert tablet.piece("notice") and not tablet.relaunch().piece("notice")
    tablet.as_adult()
    assert not tablet.piece("notice") and f"record {ROLL}" in tablet.offered("record")
    tablet.enter("voice_language", "en")
    assert tablet.lines[-1].clip == "en/pick-a-game"
    assert imported(Tablet(), exported(tablet.relaunch())).family.settings.told_mute == ""
    assert (tablet.page.language, tablet.relaunch().page.clips) == ("da", "en")


@pytest.mark.parametrize(
    ("language", "voices", "audio"), [("en", (), {}), ("de", (ANNA,), {}), ("de", (), {ROLL: WAV})]
)
def test_a_tablet_with_any_voice_says_nothing(language, voices, audio):
    device = Device(languages=(language,), voices=voices, voices_known=True)
    assert not Tablet(device=device, audio=audio).piece("notice")


@pytest.mark.parametrize(
    ("wishes", "pack"),
    [
        (("en-GB",), ("en", "ltr", "en")),
        (("en-US", "en"), ("en-US", "ltr", "en")),
        (("tr", "pt-BR"), ("pt", "ltr", "pt")),
        (("pt-PT",), ("pt", "ltr", "pt")),
        (("fr-CA",), ("fr", "ltr", "fr")),
        (("es-MX",), ("es", "ltr", "es")),
        (("it-CH",), ("it", "ltr", "it")),
        (("ar-EG",), ("ar", "rtl", "")),
        (("tr",), ("en", "ltr", "en")),
    ],
)
def test_a_pack_brings_its_direction_and_its_clips(wishes, pack):
    page = Tablet(device=Device(languages=wishes)).page
    assert (page.language, page.direction, page.clips) == pack


@pytest.mark.parametrize("language", ["en_US", "da"])
def test_a_family_that_chose_american_english_hears_the_english_clips(language):
    tablet = Tablet(device=Device(voices_known=True))
    tablet.set(language=language, voice_language="en_US")
    tablet = tablet.relaunch()
    assert tablet.lines[-1].clip == "en/pick-a-game" and not tablet.piece("notice")


def test_an_american_tablet_has_its_own_words_and_is_not_told_that_it_lacks_a_voice():
    tablet = Tablet(device=Device(languages=("en-US",), voices_known=True))
    assert "has no voice" not in tablet.as_adult("voice").text()
    assert "Check those who belong" in tablet.taps("open groups", "add").text()


def test_the_first_paint_has_no_words_to_translate():
    nodes = [node for top in first_page().nodes for node in top.walk()]
    assert [c for node in nodes for c in node.children if isinstance(c, str)] == ["Badger & Mole"]
    assert all(node.get("aria-label") for node in nodes if node.tag == "button")


@pytest.mark.parametrize(
    "link", ["game=mole&seats=child,child&tiles=28", "game=badger&seats=child,child&set=little"]
)
def test_a_frequent_line_has_three_wordings_and_none_comes_twice_running(link):
    tablet, games = returning(), 2
    for seed in range(games):
        listen_to_the_end(tablet, f"{link}&seed={seed}")
    lines = tablet.app.context.scenes[tablet.match.game.name].words.script
    worded = {each: line for line, others in lines.wordings.items() for each in (line, *others)}
    names = {*COLOURS, *FRIENDS.values(), *map(str, NUMBERS), *lines.pictures}
    frequent = {line for line, times in Counter(tablet.said).items() if times > 5 * games}
    assert {line for line in frequent - names if " " in line} <= set(worded)
    for line, others in lines.wordings.items():
        assert len({line, *others}) >= 3
        assert all(a != b for a, b in pairwise(s for s in tablet.said if worded.get(s) == line))
