"""Listens to a clip with Whisper, which is told the language and never what it should hear."""

import re
from difflib import SequenceMatcher
from io import BytesIO
from pathlib import Path

import ctranslate2
import numpy as np
import soundfile
from num2words import num2words
from transformers import WhisperProcessor

from .phonemes import phonemes
from .script import Cue

RATE = 16_000
WINDOW_S = 5  # at least. Whisper's own 30 would take six times as long
PAUSE = np.zeros(RATE // 4, np.float32)


class Listener:
    def __init__(self, model: str, downloads: Path) -> None:
        folder = downloads / model
        if not folder.exists():
            converter = ctranslate2.converters.TransformersConverter(model)
            converter.convert(str(folder), quantization="int8")
        self._whisper = ctranslate2.models.Whisper(str(folder), intra_threads=1)
        self._processor = WhisperProcessor.from_pretrained(model)

    def hear(self, mp3: bytes, language: str) -> str:
        samples, rate = soundfile.read(BytesIO(mp3), dtype="float32")
        length = len(samples) * RATE // rate
        resampled = np.fft.irfft(np.fft.rfft(samples), length) * RATE / rate
        sound = self._processor(
            np.concatenate([PAUSE, resampled]),
            sampling_rate=RATE,
            max_length=max(WINDOW_S, length // RATE + 3) * RATE,
            return_tensors="np",
        )
        [result] = self._whisper.generate(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(sound.input_features)),
            [["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]],
            beam_size=1,
            max_length=20 + 20 * length // RATE,  # a short window can set it repeating itself
        )
        return str(
            self._processor.decode(result.sequences_ids[0], clean_up_tokenization_spaces=False)
        ).strip()


def likeness(heard: str, cue: Cue, language: str) -> float:
    """From 0 to 1, which is letter for letter, or sound for sound: "Read" is right for "Red"."""
    heard, words, said = (_spelt_out(text, language) for text in (heard, cue.words, cue.text))
    letters = [re.sub(r"\W", "", text) for text in (heard, words)]
    sounds = [re.sub(r"[\sˈˌ]", "", text and phonemes(text, language)) for text in (heard, said)]
    return max(SequenceMatcher(None, a, b).ratio() for a, b in (letters, sounds))


def _spelt_out(text: str, language: str) -> str:
    """In small letters, without punctuation or digits."""
    spelling = "pt_BR" if language == "pt" else language
    text = re.sub(r"\d+", lambda digits: f" {num2words(digits[0], lang=spelling)} ", text)
    return " ".join(re.findall(r"\w+(?:['-]\w+)*", text.casefold().replace("’", "'")))
