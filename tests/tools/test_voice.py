import re
from gettext import NullTranslations
from random import Random

import pytest

from badger_and_mole.app.narrator import NUMBERS, speaking_ms
from badger_and_mole.core import words
from badger_and_mole.family.recordings import slug
from badger_and_mole.games.stops import STOPS
from badger_and_mole.ui.sound import Sound
from tests.app.tablet import Tablet
from tools.site.locales import ROOT, spoken_lines
from tools.voice import cast, clips, script

SOON_MS, LATE_MS = 400, 1200
PACKS = sorted(folder.name for folder in script.CLIPS.iterdir())

languages = pytest.mark.parametrize("language", PACKS)


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    words.use(NullTranslations())


def clip_ms(clip):
    return script.length_ms((script.CLIPS / f"{clip}.mp3").read_bytes())


@languages
def test_every_line_has_a_clip_of_its_present_words_and_every_clip_a_line(language):
    names = {clip.stem for clip in (script.CLIPS / language).iterdir()}
    assert names == set(script.cues(language)), "run `python3 run.py voice`"
    assert names == set(script.recorded(language)), "run `python3 run.py voice`"


@languages
def test_no_clip_has_a_flaw_and_most_were_understood(language):
    entries = script.recorded(language)
    assert {name: entry.flaw for name, entry in entries.items() if entry.flaw} == {}
    assert sum(bool(entry.misheard) for entry in entries.values()) < len(entries) / 5


@languages
def test_the_clips_are_small_mono_mp3s(language):
    mp3s = [clip.read_bytes() for clip in (script.CLIPS / language).iterdir()]
    assert sum(map(len, mp3s)) <= 3_000_000
    # A frame's header: MPEG-2 Layer III, and one channel.
    assert {(mp3[:2], mp3[3] >> 6) for mp3 in mp3s} == {(b"\xff\xf3", 3)}


def test_a_clip_is_named_after_the_source_and_says_the_translation():
    assert script.cues("fr")["red"] == ("ff_siwis", "Rouge", "")
    assert script.cues("en")["red-plaits"].respelt == "Red plats"


def test_badger_and_mole_say_their_own_lines_and_why_we_stop_for_their_games():
    assert {line for lines in cast.OWN_LINES.values() for line in lines} <= set(spoken_lines())
    cues = script.cues("en")
    voices = [cues[name].voice for name in ("red", "let-s-all-eat", "mole-to-the-rescue")]
    assert len(set(voices)) == 3
    assert [cues[slug(stop.line)].voice for stop in STOPS[:2]] == [voices[2], voices[1]]


def test_only_a_line_whose_words_or_voice_changed_is_recorded_again(tmp_path, monkeypatch):
    class Studio:
        def unsayable(self, cue, language):
            return "(en)" * (cue.words == "Beurk")

        def record(self, cues, language):
            asked.update(cues)
            for name, cue in cues.items():
                yield name, script.Entry(cue, 1, "", ""), cue.words.encode()

    def record(**lines):
        asked.clear()
        cues = {name: script.Cue(*each.split(), "") for name, each in lines.items()}
        monkeypatch.setattr(script, "cues", lambda language: cues)
        clips.record("fr")
        return {clip.stem: clip.read_text() for clip in (tmp_path / "fr").iterdir()}

    asked = set()
    monkeypatch.setattr(script, "CLIPS", tmp_path)
    monkeypatch.setattr(script, "LOGS", tmp_path)
    monkeypatch.setattr(clips, "_studio", Studio)
    record(yes="a Oui", no="a Non", red="a Rouge", gone="a Parti")
    assert clips.report("fr")
    kept = record(yes="a Oui", no="b Non", red="a Roux", yuck="a Beurk")
    assert (asked, kept) == ({"no", "red"}, {"yes": "Oui", "no": "Non", "red": "Roux"})
    assert not clips.report("fr")  # one could not be said


def test_a_language_with_no_narrator_is_refused_by_name(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["voice", "da"])
    with pytest.raises(SystemExit):
        clips.main()
    assert "da has no narrator" in capsys.readouterr().err


@languages
@pytest.mark.parametrize(
    "link",
    [
        "game=badger&seed=1&set=little&seats=child,fox,child&second_try=true,false,false",
        "game=badger&seed=2&set=little&seats=child,owl&together=true",
        "game=badger&seed=3&set=little&seats=child,child&garbage=chip&target=6",
        "game=mole&seed=12&tiles=28&molehills=1&seats=child,fox,child",
        "game=mole&seed=7&tiles=9&seats=child,child",
    ],
)
def test_at_the_usual_pace_no_line_is_lost_or_late_unless_a_child_taps(link, language):
    tablet, luck, queue, faults = Tablet(), Random(1), [], set()
    tablet.set(language=language)
    cues = script.cues(language)

    def say(lines, _voice, _volume, patient):
        """As voice.js: a patient line waits for the present one, and drops those to come."""
        now, soon = tablet.clock, tablet.clock + SOON_MS
        if len({cues[line.clip.partition("/")[2]].voice for line in lines}) > 1:
            faults.add(f"changes voice: {[line.clip for line in lines]}")
        faults.update(f"lost: {line}" for line, start, _end in queue if patient and start > soon)
        start = max([now, *(end for _line, began, end in queue if patient and began <= soon)])
        if lines and start - now > LATE_MS:
            faults.add(f"late: {lines[0].clip}, after {queue[0][0]}")
        queue[:] = [entry for entry in queue if patient and entry[1] <= soon and now < entry[2]]
        for line in lines:
            queue.append((line.clip, start, start := start + clip_ms(line.clip)))

    tablet.say = say
    tablet.app.follow(link)
    while tablet.settle() and tablet.screen != "end":
        tablet.wait(5000)
        tablet.tap(luck.choice(tablet.live()))
    tablet.wait(60_000)
    assert faults == set()


@languages
def test_every_clip_ends_within_the_time_that_the_app_allows_for_it(language):
    Tablet().set(language=language)
    lines = [*map(str, NUMBERS), *spoken_lines()]
    assert [
        line for line in lines if clip_ms(f"{language}/{slug(line)}") > speaking_ms([line])
    ] == []


def test_the_sounds_that_python_names_are_those_that_have_a_tune():
    effects = (ROOT / "static/js/sound/effects.js").read_text("utf-8")
    assert set(Sound) - {Sound.NONE} == set(re.findall(r'^  (\w+): +\["', effects, re.M))
