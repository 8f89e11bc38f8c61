"""What each language's clips should say, and the log of what they do say. It needs no model."""

import csv
from pathlib import Path
from typing import NamedTuple

from badger_and_mole.app.narrator import NUMBERS
from badger_and_mole.family.recordings import slug

from ..site import locales
from . import cast

CLIPS = locales.CLIPS
LOGS = Path(__file__).parent / "logs"


class Cue(NamedTuple):
    """All that decides how a clip sounds. When it changes, the clip is stale."""

    voice: str
    words: str
    respelt: str  # if the words would be misread

    @property
    def text(self) -> str:
        return self.respelt or self.words


class Entry(NamedTuple):
    cue: Cue
    takes: int
    misheard: str  # what the listener heard, if it was not the words
    flaw: str


def clip(language: str, name: str) -> Path:
    return CLIPS / language / f"{name}.mp3"


def length_ms(mp3: bytes) -> int:
    """Without the silence that ends every MP3."""
    return len(mp3) // 4 - 70  # at 32 kbit/s


def cues(language: str) -> dict[str, Cue]:
    """Every clip that there should be, by its name, which is the English line's."""
    catalogue = locales.load(locales.LOCALES / f"{language}.po")
    translated = {message.id: str(message.string) for message in catalogue if message.string}
    found = {}
    for line in map(str, (*NUMBERS, *locales.spoken_lines())):
        words = translated.get(line, line)
        respelt = cast.respelt(words, language)
        found[slug(line)] = Cue(cast.voice(line, language), words, respelt * (respelt != words))
    return found


def recorded(language: str) -> dict[str, Entry]:
    """The log's entries for the clips that are there and up to date."""
    wanted, log = cues(language), LOGS / f"{language}.tsv"
    rows = csv.reader(log.read_text("utf-8").splitlines()[1:] if log.exists() else (), "excel-tab")
    return {
        name: Entry(wanted[name], int(takes), misheard, flaw)
        for name, takes, misheard, flaw, *cue in rows
        if wanted.get(name) == tuple(cue) and clip(language, name).exists()
    }


def write_log(language: str, entries: dict[str, Entry]) -> None:
    with (LOGS / f"{language}.tsv").open("w", encoding="utf-8", newline="") as file:
        log = csv.writer(file, "excel-tab", lineterminator="\n")
        log.writerow(("clip", *Entry._fields[1:], *Cue._fields))
        log.writerows((name, *rest, *cue) for name, (cue, *rest) in sorted(entries.items()))
