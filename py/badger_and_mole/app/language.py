"""Which language the app speaks, and which of the device's own voices can speak it."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from ..core import words
from ..ui.cache import forget_pictures
from .host import Device, DeviceVoice, Host

FALLBACK = "en"  # until a catalogue has arrived
# Words in a voice's id or name. Apple lists novelties and its oldest voices among the good ones.
POOR = ("eloquence", "speech.synthesis.voice", "espeak")
FINE = ("premium", "enhanced", "natural")


class Languages:
    """The packs that the site has, and the one in use."""

    def __init__(self, host: Host) -> None:
        self._host = host
        packs = host.packs()
        self.with_clips = {pack.code: pack for pack in packs if pack.has_clips}  # of their own
        # A region's pack, such as en_US, can use its language's clips.
        self.packs = {p.code: p._replace(has_clips=bool(self.clips([p.code]))) for p in packs}
        self._loaded = ""
        self._best_pack = cache(host.best_pack)  # each drawing asks
        self.current = self.packs[FALLBACK]
        _use(NullTranslations())

    @property
    def tag(self) -> str:
        """Of the one in use, as a browser spells it."""
        return self.current.code.replace("_", "-")

    def listed(self, names: Iterable[str]) -> str:
        return self._host.join(self.tag, [*map(words.isolated, names)])

    def clips(self, codes: Iterable[str]) -> str:
        """The code of the clips that serve the first of these packs to have any, or ""."""
        owners = (owner for code in codes for owner in (code, _language(code)))
        return next((owner for owner in owners if owner in self.with_clips), "")

    def follow(self, wishes: tuple[str, ...]) -> None:
        code = self._best_pack(wishes)
        if code != self._loaded and (catalogue := self._host.catalogue(code)):
            _use(GNUTranslations(BytesIO(catalogue)))
            self._loaded, self.current = code, self.packs[code]


def voices_for(device: Device, code: str) -> list[DeviceVoice]:
    """The device's voices that speak for a pack: the best first, then by the family's accent."""
    voices = [voice for voice in device.voices if voice.language == _language(code)]
    accents = [code.replace("_", "-"), *device.languages]

    def rank(voice: DeviceVoice) -> tuple[bool, bool, int]:
        words, accent = f"{voice.id} {voice.name}".lower(), f"{voice.language}-{voice.region}"
        return (
            any(word in words for word in POOR),
            not any(word in words for word in FINE),
            accents.index(accent) if accent in accents else len(accents),
        )

    return sorted(voices, key=rank)


def _language(code: str) -> str:
    return code.partition("_")[0]


def _use(translations: NullTranslations) -> None:
    words.use(translations)
    forget_pictures()
