"""The voice and the sound effects, listened to through Web Audio."""

from pathlib import Path

import pytest

from badger_and_mole.ui.sound import Call, Sound
from tests.browser.test_family import pass_gate
from tools.browser.tablet import HIDE, SHORT_GAMES
from tools.browser.tour import stop_the_clock

SCRIPTS = Path(__file__).parents[2] / "static" / "js" / "sound"

# Notes each clip that is started or stopped, and stands in for the device's voices.
EAVESDROP = """
    window.heard = { clips: [], notes: 0, fetched: [], spoken: [], contexts: [] };
    const { start, stop } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (at) {
        this.noted = { at, seconds: this.buffer.duration, stopped: false };
        heard.clips.push(this.noted);
        start.call(this, at);
    };
    AudioBufferSourceNode.prototype.stop = function (at) {
        this.noted.stopped = true;
        stop.call(this, at);
    };
    window.OscillatorNode = class extends OscillatorNode {
        start(at) { heard.notes += 1; super.start(at); }
    };
    window.AudioContext = class extends AudioContext {
        constructor() { super(); heard.contexts.push(this); }
    };
    const realFetch = fetch;
    window.fetch = (address, ...rest) => {
        if (/mp3$/.test(address)) heard.fetched.push(address);
        return realFetch(address, ...rest);
    };
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [
        { name: "online", lang: "de-DE", localService: false },
        { name: "offline", lang: "de_AT", localService: true },
        { name: "samsung", lang: "deu-DEU-f00", localService: true },
        { name: "android", lang: "fr_FR_#Latn", localService: true },
        { name: "broken", lang: "", localService: true },
    ].map((voice) => ({ ...voice, voiceURI: voice.name }));
    navigator.audioSession = { type: "auto" };
    let cancelled = false; // as WebKit, which drops what is spoken in the same task
    speechSynthesis.cancel = () => (cancelled = true, setTimeout(() => (cancelled = false)));
    speechSynthesis.speak = (utterance) => {
        if (!utterance.text) return (heard.primed = navigator.userActivation.isActive);
        if (cancelled) return;
        heard.spoken.push([utterance.voice.name, utterance.text]);
        window.endOfLine = () => utterance.onend({ type: "end" });
    };
"""

# As Android: every voice calls itself local, and one that it lacks fails only when it is used.
ANDROID = """
    window.spoken = [];
    performance.now = () => 0;
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => Object.entries({ de_DE: "Deutschland", de_CH: "Schweiz" })
        .map(([lang, name]) => ({ name, lang, voiceURI: name, localService: true }));
    window.lacking = ["de_DE"];
    speechSynthesis.speak = (utterance) => {
        if (!utterance.text) return;
        spoken.push([utterance.lang, utterance.text]);
        setTimeout(() => lacking.includes(utterance.lang)
            ? utterance.onerror({ type: "error", error: "synthesis-failed" })
            : utterance.onend({ type: "end" }));
    };
"""

# The modules alone, with a clock that stands still unless a test moves it.
LOAD = """async () => {
    for (const name of ["audio", "device-voice", "voice", "effects"]) {
        Object.assign(window, await import(`./${name}.js`));
    }
    window.clock = 0;
    performance.now = () => clock;
    const clip = (text) => `en/${text.toLowerCase().match(/[a-z0-9]+/g).join("-")}`;
    window.lines = (...texts) => texts.map((text) => ({ clip: clip(text), text }));
    window.words = (...texts) => texts.map((text) => ({ text }));
    addEventListener("pointerup", unlock);
}"""

MEASURE = """async () => {
    const measured = [];
    for (const name of Object.keys({ ...TUNES, ...UTTERED })) {
        const shifts = SHIFTS[name] ?? [0];
        for (const shift of new Set([Math.min(...shifts), Math.max(...shifts)])) {
            const context = new OfflineAudioContext(1, 3 * 44100, 44100);
            perform(context, name, 1, shift);
            const samples = (await context.startRendering()).getChannelData(0);
            let [peak, jolt, seconds] = [0, 0, 0];
            for (let n = 2; n < samples.length; n++) {
                peak = Math.max(peak, Math.abs(samples[n]));
                jolt = Math.max(jolt, Math.abs(samples[n] - 2 * samples[n - 1] + samples[n - 2]));
                if (Math.abs(samples[n]) > 1e-6) seconds = n / 44100;
            }
            measured.push({ name, peak, jolt, seconds, last: samples.at(-1) });
        }
    }
    return measured;
}"""

# Plays a link to its end on a stopped clock. At each step it waits until a clip has begun for
# every line that Python has asked for. Gives those lines.
LISTEN = """async (link) => {
    const [asked, { parse }, stopped] = [[], JSON, setTimeout];
    window.setTimeout = (ring, ms) => (ms === undefined ? clock.realTimeout : stopped)(ring, ms);
    JSON.parse = (text) => {
        const sent = parse(text);
        if (sent?.[0]?.clip !== undefined) asked.push(...sent);
        return sent;
    };
    heard.clips.length = 0;
    location.hash = link;
    for (;;) {
        for (let waits = 0; location.hash || heard.clips.length < asked.length; waits++) {
            if (waits > 4000) throw new Error(`Not all heard: ${asked.map(({ text }) => text)}`);
            await new Promise((resolve) => clock.realTimeout(resolve, 5));
        }
        if (document.body.dataset.screen !== "table") return asked;
        const live = document.querySelector("[data-play]");
        if (!live) clock.next();
        else if (!clock.next(2000)) clock.pass(1000), live.click();
    }
}"""


@pytest.fixture
def page(tablet, hosting):
    """An empty page beside the site's clips."""
    page = tablet.page
    page.add_init_script(EAVESDROP)
    page.route("**/empty", lambda route: route.fulfill(content_type="text/html", body="<p>"))
    page.route("**/*.js", lambda route: route.fulfill(path=SCRIPTS / Path(route.request.url).name))
    page.goto(f"{hosting.url}empty")
    page.evaluate(LOAD)
    return page


def wake(page):
    page.touchscreen.tap(5, 5)
    page.wait_for_function("() => heard.contexts[0]?.state === 'running'")


def say(page, *lines, clips):
    """Say the lines, and wait until this many clips have begun in all."""
    page.evaluate("(texts) => say(lines(...texts), null, 1)", list(lines))
    page.wait_for_function("(count) => heard.clips.length >= count", arg=clips)
    return page.evaluate("heard.clips")


def test_a_french_tablet_with_no_voice_hears_every_line_of_a_game_offline(new_tablet, hosting):
    tablet = new_tablet(offline=True, locale="fr-CA")
    page = tablet.page
    page.add_init_script(
        EAVESDROP + "speechSynthesis.getVoices = () => []; performance.now = () => 0;"
    )
    tablet.open()
    tablet.wait_until_offline_ready()
    assert {path.split("/")[-2] for path in hosting.requested if "/voice/" in path} == {"fr"}
    hosting.server_close()
    tablet.reload()
    wake(page)
    page.wait_for_function("() => heard.clips.length")  # the home screen's greeting
    stop_the_clock(tablet)
    lines = page.evaluate(LISTEN, "game=mole&seats=child,child&seed=7&tiles=5")
    assert tablet.screen == "end" and {"Rouge", "Bleu"} <= {line["text"] for line in lines}
    clips = {f"voice/{line['clip']}.mp3" for line in lines}
    assert len(clips) > 15 and clips <= set(page.evaluate("heard.fetched"))
    assert all(clip.startswith("voice/fr/") for clip in clips)
    assert page.evaluate("heard.spoken") == []


def test_a_game_speaks_and_sounds_once_it_is_touched(tablet):
    tablet.page.add_init_script(EAVESDROP + "performance.now = () => 0;")
    tablet.open(SHORT_GAMES["mole"])
    tablet.play(taps=4)
    tablet.page.wait_for_function("() => heard.contexts[0]?.state === 'running'")
    tablet.ask_again()
    tablet.page.wait_for_function("() => heard.clips.length")
    tablet.play(taps=4)
    tablet.page.wait_for_function("() => heard.notes")
    assert tablet.page.evaluate("heard.contexts.length") == 1


def test_lines_follow_each_other_until_new_ones_break_them_off(page):
    wake(page)
    name, prompt = say(page, "Red", "Where will you hop?", clips=2)
    assert name["seconds"] < prompt["seconds"]
    assert prompt["at"] >= name["at"] + name["seconds"]
    assert [clip["stopped"] for clip in say(page, "1", clips=3)] == [True, True, False]


def test_what_happens_by_itself_lets_the_present_line_end(page):
    wake(page)
    page.evaluate("Object.defineProperty(heard.contexts[0], 'currentTime', { value: 1000 })")
    present, _coming = say(page, "Where will you hop?", "Red", clips=2)
    page.evaluate("say(lines('1'), null, 1, true)")
    page.wait_for_function("() => heard.clips.length === 3")
    clips = page.evaluate("heard.clips")
    assert [clip["stopped"] for clip in clips] == [False, True, False]
    assert clips[2]["at"] == present["at"] + present["seconds"]


def test_lines_that_are_overtaken_while_they_load_are_never_heard(page):
    wake(page)
    page.evaluate("say(lines('1', '2'), null, 1), say(lines('1', '2', '3'), null, 1)")
    page.wait_for_function("() => heard.clips.length")
    assert page.evaluate("heard.clips.length") == 3


def test_nothing_from_before_the_first_tap_or_an_interruption_bursts_out_later(page):
    for said_before in (0, 1):
        page.evaluate("say(lines('1', '2'), null, 1), play('win', 1)")
        wake(page)
        assert len(say(page, "3", clips=said_before + 1)) == said_before + 1
        page.evaluate("heard.contexts[0].suspend()")
        page.wait_for_function("() => heard.clips.at(-1).stopped")
    assert page.evaluate("[heard.notes, heard.fetched]") == [0, ["voice/en/3.mp3"]]


def test_a_missing_clip_is_passed_over(page, errors):
    wake(page)
    assert len(say(page, "No such line.", "Red", clips=1)) == 1
    assert all("404" in error for error in errors)
    errors.clear()


def test_only_the_latest_clips_are_kept(page):
    wake(page)
    say(page, *map(str, range(41)), clips=41)
    say(page, "40", "0", clips=43)
    assert page.evaluate("heard.fetched")[41:] == ["voice/en/0.mp3"]


def test_a_devices_voices_are_spelt_one_way_and_those_that_need_the_network_left_out(page):
    found = page.evaluate("voices().map(({ id, language, region }) => [id, language, region])")
    assert found == [["offline", "de", "AT"], ["samsung", "de", ""], ["android", "fr", "FR"]]


def test_a_devices_voice_is_primed_and_loses_no_line_to_a_cancel(page):
    def spoken(count):
        page.wait_for_function("(count) => heard.spoken.length === count", arg=count)
        return page.evaluate("heard.spoken.at(-1)")

    wake(page)
    assert page.evaluate("heard.primed")
    page.evaluate("say(words('Rot', 'Ja!'), 'offline', 1)")
    assert spoken(1) == ["offline", "Rot. Ja!"]
    page.evaluate("say(words('Blau'), 'offline', 1)")
    assert spoken(2) == ["offline", "Blau."]
    page.evaluate("say(words('Eins'), 'offline', 1, true), say(words('Zwei'), 'offline', 1, true)")
    page.evaluate("endOfLine()")
    assert spoken(3) == ["offline", "Zwei."] and page.evaluate("heard.fetched") == []


def test_a_name_from_the_device_and_a_clip_take_turns(page):
    wake(page)
    page.evaluate("say([...words('Mia'), ...lines('1'), ...words('Ben')], 'offline', 1)")
    page.wait_for_function("() => heard.spoken.length")
    assert page.evaluate("[heard.spoken, heard.clips]") == [[["offline", "Mia."]], []]
    page.evaluate("endOfLine()")
    page.wait_for_function("() => heard.spoken.length === 2")
    assert page.evaluate("heard.clips.length") == 1


def test_a_recording_that_never_comes_gives_way_to_its_clip(page):
    wake(page)
    page.evaluate("say([{ ...lines('1')[0], wav: new Promise(() => {}) }], null, 1)")
    page.wait_for_function("() => heard.clips.length")
    assert page.evaluate("heard.fetched") == ["voice/en/1.mp3"]


def test_sound_is_playback_while_in_view_and_begins_afresh_after_being_put_away(tablet):
    page = tablet.page
    page.add_init_script(EAVESDROP + HIDE + "performance.now = () => 0;")
    tablet.open(SHORT_GAMES["mole"])
    tablet.ask_again()
    assert page.evaluate("navigator.audioSession.type") == "playback"
    page.evaluate("hide(true)")
    page.wait_for_function("() => heard.contexts[0].state === 'closed'")
    assert page.evaluate("navigator.audioSession.type") == "auto"
    page.evaluate("hide(false), heard.clips.length = 0")
    tablet.ask_again()
    page.wait_for_function("() => heard.clips.length && heard.contexts[1].state === 'running'")
    assert page.evaluate("navigator.audioSession.type") == "playback"


def test_with_our_sound_off_the_familys_music_is_left_alone(tablet):
    page = tablet.page
    page.add_init_script(EAVESDROP)
    tablet.open()
    pass_gate(tablet)
    for slider, volume, session in (
        ("voice", 0, "playback"),
        ("effects", 0, "auto"),
        ("voice", 3, "playback"),
    ):
        page.fill(f"[data-enter={slider}]", str(volume))
        tablet.tap("open settings")
        assert page.evaluate("navigator.audioSession.type") == session


def test_on_android_no_typed_name_is_spoken_and_a_voice_that_fails_gives_way(new_tablet):
    def until_said(words):
        said = "(words) => spoken.some(([lang, text]) => lang === 'de_CH' && text.includes(words))"
        page.wait_for_function(said, arg=words)

    def check():
        tablet.tap("examine")
        return page.inner_text("pre")

    tablet = new_tablet(locale="de-DE")
    page = tablet.page
    page.add_init_script(ANDROID)
    tablet.open()
    page.wait_for_function("() => spoken.length >= 2")
    (first, line), (second, again) = page.evaluate("spoken")[:2]
    assert (first, second, again) == ("de_DE", "de_CH", line)

    pass_gate(tablet)
    assert "Deutschland" in page.inner_text(".caution")
    tablet.tap("open children")
    tablet.tap("add")
    page.fill("[data-enter=name]", "Zaphira")
    tablet.tap("go home")
    tablet.open(SHORT_GAMES["mole"])
    tablet.ask_again()
    until_said("Rot")
    assert "Zaphira" in page.inner_text("#app")
    tablet.play()
    tablet.tap("go home")

    pass_gate(tablet)
    tablet.tap("open about")
    tablet.tap("open check")
    assert "Voice: yes" in check()
    page.evaluate("lacking.push('de_CH')")
    assert "Voice: NO" in check()
    assert "Zaphira" not in str(page.evaluate("spoken"))


def test_every_sound_is_audible_and_soft_with_no_click(page):
    sounds = page.evaluate(MEASURE)
    assert {sound["name"] for sound in sounds} == {*Sound, *Call} - {Sound.NONE}
    for sound in sounds:
        name = sound["name"]
        assert sound["seconds"] < (1 if name in set(Call) else 2.5), name
        assert 0.05 < sound["peak"] < 0.3, name
        assert sound["jolt"] < 0.02, name  # a note that began at full strength would be 0.1
        assert sound["last"] == 0, name
