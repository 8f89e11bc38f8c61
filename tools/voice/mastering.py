"""From a take to a clip: trimmed, levelled and encoded, and then measured as a tablet hears it."""

from io import BytesIO

import lameenc
import numpy as np
import soundfile
from numpy.typing import NDArray

from .kokoro import RATE, Samples

Frames = NDArray[np.intp]

KBIT_S = 32
FRAME = RATE // 100
# In frames.
CLOSURE, GAP = 3, 14  # the shortest silence before a p, t or k, and the longest within a word
CLICK, TAIL = 7, 20  # shorter than any word, and longer than any takes to die away
LOUDNESS, CEILING = 0.11, 0.8  # the voice's RMS and its highest peak, of full scale


def mastered(samples: Samples, first_sound: str) -> bytes:
    samples = _trimmed(samples, first_sound)
    samples *= min(LOUDNESS / _loudness(samples), CEILING / np.abs(samples).max())
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_out_sample_rate(RATE)
    encoder.set_bit_rate(KBIT_S)
    encoder.set_quality(2)
    return bytes(encoder.encode((samples * 32767).astype("<i2").tobytes()) + encoder.flush())


def flaw(mp3: bytes) -> str:
    """What is wrong with its sound, if anything is."""
    samples, _rate = soundfile.read(BytesIO(mp3), dtype="float32")
    sounding = _sounding(samples)
    silences = np.diff([0, *sounding, len(samples) // FRAME]) * FRAME / RATE
    flaws = {
        "clipped": np.abs(samples).max() > 0.98,
        "too quiet or loud": abs(20 * np.log10(_loudness(samples) / LOUDNESS)) > 3,
        "a long silence": max(silences[0], silences[-1]) > 0.2 or silences.max() > 0.7,
    }
    return ", ".join(name for name, found in flaws.items() if found)


def _levels(samples: Samples) -> Samples:
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    levels: Samples = np.sqrt((frames**2).mean(axis=1))
    return levels


def _loudness(samples: Samples) -> float:
    levels = _levels(samples)
    return float(np.sqrt((levels[levels > levels.max() / 10] ** 2).mean()))


def _sounding(samples: Samples) -> Frames:
    """The frames that are not silence. A faint f or th is among them."""
    levels = _levels(samples)
    return np.flatnonzero(levels > levels.max() / 80)


def _runs(frames: Frames, gap: int) -> list[Frames]:
    return np.split(frames, np.flatnonzero(np.diff(frames) > gap) + 1)


def _trimmed(samples: Samples, first_sound: str) -> Samples:
    """Without the silence at either end, nor the clicks and murmurs that Kokoro puts in it."""
    levels = _levels(samples)
    words = np.concatenate([run for run in _runs(_sounding(samples), GAP) if len(run) > CLICK])
    first, *others = _runs(words, CLOSURE)
    if first_sound in "ptk" and others and levels[first].max() < levels.max() / 3:
        words = words[len(first) :]  # these begin in silence, so nothing before it is the word
    end = min(words[-1], np.flatnonzero(levels > levels.max() / 8)[-1] + TAIL)
    kept = samples[max(0, words[0] - 1) * FRAME : (end + 2) * FRAME].copy()
    fade = np.linspace(0, 1, FRAME)
    kept[:FRAME] *= fade
    kept[-FRAME:] *= fade[::-1]
    return kept
