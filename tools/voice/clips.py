"""The clips: in static/voice/LANGUAGE/, one MP3 for each spoken line and number.

Run as a command, it records those that are missing or stale, deletes those that have no line,
and reports on each language. To record a line again, delete its clip.
"""

import argparse
import sys
from functools import cache
from random import Random
from typing import TYPE_CHECKING

from ..site.locales import ROOT
from . import script
from .cast import NARRATORS

if TYPE_CHECKING:  # they are slow to load, and what they need is not installed for the checks
    from .listener import Listener
    from .studio import Studio

DOWNLOADS = ROOT / "build" / "voice"
LISTENER = "openai/whisper-small"
SITTING = 48  # lines, after which the log is written, so that an interruption loses little


def record(language: str) -> None:
    cues, entries = script.cues(language), script.recorded(language)
    folder = script.CLIPS / language
    folder.mkdir(exist_ok=True)
    for stale in set(folder.iterdir()) - {script.clip(language, name) for name in entries}:
        stale.unlink()
    script.write_log(language, entries)
    missing = []
    for name in sorted(cues.keys() - entries.keys()):
        if sounds := _studio().unsayable(cues[name], language):
            print(f"{language}/{name}: respell {cues[name].words!r}, which is read as {sounds}")
        else:
            missing.append(name)
    Random(0).shuffle(missing)  # lines that are voiced together should not be alike
    for start in range(0, len(missing), SITTING):
        sitting = {name: cues[name] for name in missing[start : start + SITTING]}
        for name, entry, mp3 in _studio().record(sitting, language):
            script.clip(language, name).write_bytes(mp3)
            entries[name] = entry
        script.write_log(language, entries)
        print(f"{language}: {len(entries)} of {len(cues)}", flush=True)


def report(language: str) -> bool:
    """Prints what the log says, and tells whether every line has a clip without a flaw."""
    cues, entries = script.cues(language), script.recorded(language)
    for name, (cue, _takes, misheard, flaw) in entries.items():
        if misheard or flaw:
            print(f"{language}/{name}: {cue.words!r}: {flaw or f'heard as {misheard!r}'}")
    right = sum(not entry.misheard for entry in entries.values())
    size = sum(script.clip(language, name).stat().st_size for name in entries)
    print(
        f"{language}: {len(entries)} clips of {len(cues)}, {size / 1e6:.2f} MB; heard rightly"
        f" {right / len(cues):.1%}.",
        flush=True,
    )
    return len(entries) == len(cues) and not any(entry.flaw for entry in entries.values())


def check(language: str, model: str) -> None:
    """A second opinion, from a listener that had no say in the takes."""
    from .listener import likeness

    entries, right = script.recorded(language), 0
    for name, entry in entries.items():
        heard = _listener(model).hear(script.clip(language, name).read_bytes(), language)
        right += likeness(heard, entry.cue, language) == 1
    print(f"{language}: {model} heard {right} of {len(entries)} rightly.", flush=True)


@cache
def _listener(model: str) -> "Listener":
    from .listener import Listener

    return Listener(model, DOWNLOADS)


@cache
def _studio() -> "Studio":
    from .studio import Studio

    return Studio(_listener(LISTENER), DOWNLOADS)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.voice.clips", description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help="by default, all")
    parser.add_argument("--check", metavar="MODEL", help="only transcribe, with this Whisper")
    asked, whole = parser.parse_args(), True
    for language in set(asked.languages) - set(NARRATORS):
        parser.error(f"{language} has no narrator in tools/voice/cast.py.")
    for language in asked.languages or NARRATORS:
        if asked.check:
            check(language, asked.check)
        else:
            record(language)
            whole &= report(language)
    return 0 if whole else 1


if __name__ == "__main__":
    sys.exit(main())
