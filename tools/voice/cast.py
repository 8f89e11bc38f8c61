"""Who says each line, in which of Kokoro's voices, and how to spell what would be misread."""

import re

from badger_and_mole.games.stops import STOPS

NARRATORS = {"en": "bf_emma", "fr": "ff_siwis", "es": "ef_dora", "it": "if_sara", "pt": "pf_dora"}
# In English, the games' hosts have voices too. Each says why we stop to play its game, and these
# lines, which are never said in one go with another's.
HOSTS = {"badger": "bm_george", "mole": "bm_fable"}
OWN_LINES = {
    "badger": (
        *("Here we go!", "Look what is hiding here!", "The feast is ready!", "Let's all eat!"),
        *("Yummy!", "All found!", "What a picnic!", "But look what you found together!"),
        *("Oh no, here come the flies!", "The flies are gone!"),
    ),
    "mole": (
        *("Mole to the rescue!", "Here comes another molehill!"),
        *("What a slide!", "Everybody is here!", "What a lovely party!"),
        *("The animals will wait for you.", "A flower comes up."),
    ),
}
# Lines that keep time with the table, where a narrator would be too slow for it.
HURRIED = {"it": r"\d+|Sotto .*"}
RESPELT = {
    "en": {"Close": "Cloze", "plaits": "plats"},
    "fr": {
        "bruns": "brun",
        "Viking": "Vikigne",
        # With a silent s it would mean "no more", and a transcript would look the same.
        **{plus: f"{plus}se" for plus in ("de plus", "aura plus", "Mets plus")},
        **{f"Plus {de}": f"Plusse {de}" for de in ("de visages", "d’animaux")},
    },
}


def voice(line: str, language: str) -> str:
    own = [game for game, lines in OWN_LINES.items() if line in lines]
    own += [stop.game for stop in STOPS if stop.line == line and stop.game in HOSTS]
    return HOSTS[own[0]] if own and language == "en" else NARRATORS[language]


def speed(words: str, language: str) -> float:
    return 1.2 if language in HURRIED and re.fullmatch(HURRIED[language], words) else 1


def respelt(words: str, language: str) -> str:
    for written, said in RESPELT.get(language, {}).items():
        words = re.sub(rf"\b{written}\b", said, words)
    return words
