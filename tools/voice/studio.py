"""Records lines, each in one way after another until the listener understands it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from badger_and_mole.app.narrator import speaking_ms

from . import cast, mastering
from .kokoro import RATE, Kokoro, Plan
from .listener import Listener, likeness
from .phonemes import phonemes
from .script import Cue, Entry, length_ms


class Way(NamedTuple):
    """Kokoro always says a line alike, so another take must ask for something else."""

    speed: float
    stop: str  # for a line that has none
    led_in: bool
    cut_ms: int  # from the start, where some voices murmur


WAYS = (
    Way(1, ".", led_in=False, cut_ms=0),
    Way(0.95, ".", led_in=True, cut_ms=75),
    Way(1.04, "!", led_in=False, cut_ms=100),
    Way(0.88, "!", led_in=True, cut_ms=90),
)
# A word or two is the hardest to say, and the quickest.
WAYS_FOR_WORDS = (
    Way(1.15, ".", led_in=True, cut_ms=60),
    Way(1, "…", led_in=False, cut_ms=85),
    Way(1.2, "!", led_in=False, cut_ms=85),
    Way(1, ",", led_in=True, cut_ms=75),
)
SENTENCE_SPEED = 0.93  # unhurried. A word or two is slow already, and counting keeps time with hops
BREATH = 6  # lines
# Leads a line in, and fills a breath that has few lines. Digits suit any language.
FILLER = "12, 5, 78."


class Take(NamedTuple):
    flaw: str
    likeness: float
    heard: str
    mp3: bytes


class Studio:
    def __init__(self, listener: Listener, downloads: Path) -> None:
        self._kokoro, self._listener = Kokoro(downloads), listener

    def unsayable(self, cue: Cue, language: str) -> str:
        """Its phonemes, if they hold another language's mark or a sound that Kokoro lacks."""
        sounds = phonemes(cue.text, language)
        return sounds if "(" in sounds or set(sounds) - set(self._kokoro.alphabet) else ""

    def record(self, cues: dict[str, Cue], language: str) -> Iterator[tuple[str, Entry, bytes]]:
        """Of each line, the first take that is right, or else the nearest."""
        takes: dict[str, list[Take]] = {name: [] for name in cues}
        for way in WAYS + WAYS_FOR_WORDS:
            left = [name for name in cues if not any(map(_is_right, takes[name]))]
            left = [name for name in left if way in WAYS or not _is_sentence(cues[name])]
            for voice in sorted({cues[name].voice for name in left}):
                names = [name for name in left if cues[name].voice == voice]
                for start in range(0, len(names), BREATH):
                    breath = names[start : start + BREATH]
                    made = self._takes([cues[name] for name in breath], language, way)
                    for name, take in zip(breath, made, strict=True):
                        takes[name].append(take)
        for name, tried in takes.items():
            best = max(tried, key=lambda take: (not take.flaw, take.likeness))
            misheard = "" if best.likeness == 1 else best.heard or "(nothing)"
            yield name, Entry(cues[name], len(tried), misheard, best.flaw), best.mp3

    def _takes(self, cues: list[Cue], language: str, way: Way) -> Iterator[Take]:
        voice = cues[0].voice
        plans = [self._plan(cue, language, way) for cue in cues]
        if sum(len(cue.words) for cue in cues) < 30:
            plans.append(self._kokoro.plan(phonemes(FILLER, language), voice, 1))
        for cue, samples in zip(cues, self._kokoro.speak(plans, voice), strict=False):
            first_sound = phonemes(cue.text, language)[0]
            mp3 = mastering.mastered(samples[way.cut_ms * RATE // 1000 :], first_sound)
            heard = self._listener.hear(mp3, language)
            late = length_ms(mp3) > speaking_ms((cue.words,))
            flaw = "too long" if late else mastering.flaw(mp3)
            yield Take(flaw, likeness(heard, cue, language), heard, mp3)

    def _plan(self, cue: Cue, language: str, way: Way) -> Plan:
        text = cue.text
        sounds = phonemes(text + way.stop * text[-1].isalnum(), language)
        speed = way.speed * (SENTENCE_SPEED if _is_sentence(cue) else 1)
        speed *= cast.speed(cue.words, language)
        lead_in = f"{phonemes(FILLER, language)} … " if way.led_in else ""
        return self._kokoro.plan(sounds, cue.voice, speed, lead_in)


def _is_sentence(cue: Cue) -> bool:
    return len(re.findall(r"\S*\w\S*", cue.words)) > 2


def _is_right(take: Take) -> bool:
    return take.likeness == 1 and not take.flaw
