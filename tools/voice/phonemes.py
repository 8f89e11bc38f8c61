"""Words as sounds, by eSpeak NG, in the alphabet that Kokoro was trained on."""

import re
from functools import cache

import espeakng_loader
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

ACCENTS = {"en": "en-gb", "es": "es", "fr": "fr-fr", "it": "it", "pt": "pt-br"}
# Kokoro has one letter for each of these pairs of sounds, which eSpeak ties with a ^.
PAIRS = {
    **{"a^ɪ": "I", "a^ʊ": "W", "e^ɪ": "A", "o^ʊ": "O", "ə^ʊ": "Q", "ɔ^ɪ": "Y"},
    **{"d^z": "ʣ", "d^ʒ": "ʤ", "s^s": "S", "t^s": "ʦ", "t^ʃ": "ʧ"},
}
# It learnt its English from a dictionary, which spells a few sounds otherwise.
ENGLISH = {"e^ə": "ɛː", "i^ə": "ɪə", "ə^l": "ᵊl", "ɐ": "ə"}


def phonemes(text: str, language: str) -> str:
    """A word that eSpeak takes for another language's comes with a mark, such as (en)."""
    sounds: str = _espeak(language).phonemize([_plain(text)], strip=True)[0]
    for pair, letter in (PAIRS | ENGLISH if language == "en" else PAIRS).items():
        sounds = sounds.replace(pair, letter)
    return re.sub(r"[-^]", "", sounds)


def _plain(text: str) -> str:
    """Without the punctuation that Kokoro lacks: Spanish's ¡ and ¿, and French's space before !"""
    return re.sub(r"[¡¿]|\s(?=[!?:;])", "", text)


@cache
def _espeak(language: str) -> EspeakBackend:
    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    return EspeakBackend(ACCENTS[language], preserve_punctuation=True, with_stress=True, tie="^")
