"""What every language must get right: its words, its punctuation, its direction and its voice."""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from random import Random

import pytest

from badger_and_mole.app.host import Device, DeviceVoice
from badger_and_mole.app.table import furniture
from badger_and_mole.family.formats.reworded import FIRST_WORDING
from badger_and_mole.family.recordings import line_key, slug
from badger_and_mole.games.catalogue import scenes
from badger_and_mole.ui.geometry import Rect
from tests.app.tablet import CATALOGUES, SIZES, Tablet, rect_of, returning
from tests.family.support import RECORDS
from tools.site import locales

LINES = locales.spoken_lines()
# What would make a boy, or a girl, of the child who is spoken to or of the one beside her.
GENDERED = {
    "fr": r"(ton|un|une) amie?|prête?s?\s\?|chacun|tous ensemble|tu es (grand|petit|coincé)e?",
    "es": r"(tu|un|una) amig[oa]|list[oa]s\?|(todos|ganáis) juntos|cada uno",
    "it": r"(tuo|un|un') ?amic[oa]|pront[oaie]\?|brav[oa]|sei (stat|arrivat|bloccat)[oa]",
    "pt": r"(seu|um|uma) amig[oa]|obrigad[oa]|(todos|ganham|conseguiram) juntos|cada um",
    "pl": r"\w+ł[ea]ś|\w+(liście|łyście)|gotow[ya]\?|(z|twój|twojego) przyjaciel\w*",
    "de": r"(d?ein|d?einen|d?einem) Freund|jeder",
}
LATIN_MARKS = re.compile(r"[,;] (?!\d+\])|\?")  # but for a list in a file, such as [1, 2]
# Lines of release a97883c whose things are no longer in the game.
GONE = re.compile(
    r"By the .*|.*\b(chip|dot)\b.*|Card|Chip|The \w+ forest|Little|Big|Side by side"
    r"|Flat on the table|What happened\?|Let me think\.|Remember it, then tap the tick\."
    r"|Just as it is in the box, with no help\.|The game that suits you\."
    r"|Shall we try again from there\?|That was just bad luck!"
)


@cache
def translator(code):
    return GNUTranslations(BytesIO(CATALOGUES[code])).gettext


@pytest.mark.parametrize("code", GENDERED)
def test_no_spoken_line_gives_a_child_a_gender(code):
    gendered = re.compile(rf"\b({GENDERED[code]})(?!\w)", re.IGNORECASE)
    assert [line for line in map(translator(code), LINES) if gendered.search(line)] == []


@pytest.mark.parametrize(
    ("code", "unseen"),
    [
        ("en", "cards?|chips?|glades?|dots?|tiles?|figures?"),
        ("fr", "cartes?|jetons?|clairières?|pions?"),
        ("es", "cartas?|fichas?|peón"),
        ("it", "cart[ae]|getton[ei]|radur[ae]|pedin[ae]"),
        ("pt", "cartas?|fichas?|clareiras?|peão"),
        ("de", "Karten?|Chips?|Lichtung|Figur"),
    ],
)
def test_nothing_is_spoken_of_that_only_the_boxed_game_has(code, unseen):
    word = re.compile(rf"\b({unseen})\b", re.IGNORECASE)
    assert [line for line in map(translator(code), LINES) if word.search(line)] == []


@pytest.mark.parametrize("code", CATALOGUES)
def test_no_spoken_line_runs_on_into_the_next(code):
    assert [line for line in map(translator(code), LINES) if line[-1] in ":,،…"] == []


def test_a_recording_outlives_every_rewording_of_its_line():
    released = (RECORDS / "spoken-a97883c.txt").read_text("utf-8").splitlines()
    keys = [*map(line_key, LINES)]
    lost = (line for line in released if f"line/{slug(line)}" not in keys)
    assert [line for line in lost if not GONE.fullmatch(line)] == []
    assert len(set(keys)) == len(keys) and set(FIRST_WORDING) <= set(LINES)


def test_a_recording_of_an_earlier_wording_is_played():
    key = "line/an-animal-comes-to-the-space-that-was-left"
    tablet = returning(audio={key: bytes(999)})
    tablet.app.follow("game=mole&seats=child,child&seed=7")
    tablet.play_until(lambda tablet: "invite" in tablet.live()[0], Random(1))
    tablet.calm_down()
    assert (key, "After each hop, an animal moves in.") in [
        (line.recording, line.text) for line in tablet.lines
    ]


def test_playing_a_game_and_playing_a_replay_have_their_own_words():
    french = translator("fr")
    assert (french("Play"), french("Keep watching")) == ("Jouer", "Voir la suite")


def test_arabic_has_its_own_punctuation_in_messages_and_between_them():
    tablet = returning(device=Device(languages=("ar",)))
    for game in scenes():
        tablet.app.follow(f"game={game}&seats=child,child&seed=7")
        for _move in range(12):
            tablet.tap(tablet.calm_down().live()[0])
        tablet.calm_down().taps("ask where", "ask options", "ask events", "ask score", "hint")
    messages = [translator("ar")(id) for id in locales.marked(["_", "N_", "spoken"])]
    assert [text for text in (*tablet.announced, *messages) if LATIN_MARKS.search(text)] == []


@pytest.mark.parametrize("size", [(1080, 810), (390, 844)])
def test_the_maker_and_the_album_run_from_right_to_left_in_arabic(size):
    def middles(language):
        tablet = returning(device=Device(*size, languages=(language,)))
        tablet.app.follow("game=mole&seats=child,child&seed=7&tiles=7&gentle=true&pace=instant")
        tablet.play_to_the_end(Random(1))
        found = []
        for taps, keys in (("go album",), ["go home"]), (("open mole", "boards", "make"), ["undo"]):
            nodes = tablet.go_home().taps(*taps).nodes()
            found += (rect_of(n).centre[0] for n in nodes if n.get("data-tap") in keys)
        return found

    mirrored = [size[0] - x for x in middles("de")]
    assert len(mirrored) == 2 and middles("ar") == pytest.approx(mirrored, abs=0.2)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", scenes())
def test_the_longest_caption_is_readable_and_on_the_screen(game, size):
    tablet = returning(device=Device(*size))
    tablet.app.follow(f"game={game}&seats=child,child&seed=7")
    band = tablet.calm_down().app.screen._view.stage().frame.caption
    longest = max((translator(code)(line) for code in CATALOGUES for line in LINES), key=len)
    node = furniture.caption(f"Anna-Charlotte. {longest}", band, False)
    rect, screen = rect_of(node), Rect(0, 0, *size)
    assert float(re.search(r"--text:([\d.]+)", node.get("style"))[1]) >= 14
    assert 0 <= rect.y < rect.y + rect.h <= screen.h + 0.1


@pytest.mark.parametrize("voices", [(), (DeviceVoice("Karen", "Karen", "en", "AU"),)])
def test_clips_that_cannot_be_fetched_are_told_of_and_the_device_or_the_captions_stand_in(voices):
    device = Device(voices=voices, voices_known=True)
    tablet = Tablet(device=device._replace(lacking_clips="en"))
    assert not tablet.piece("notice") and tablet.page.clips == "en"
    assert tablet.app.context.narrator.shows_captions == (not voices)
    text = tablet.as_adult().text()
    assert "when the tablet is next online" in text
    assert ("own voice speaks" in text) == ("device_voice" in tablet.values("data-enter"))
    assert ("own voice speaks" in text) == bool(voices)
    tablet.app.notice(device)
    assert "next online" not in tablet.text()
