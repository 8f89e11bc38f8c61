"""The browser as a host. Its other half is static/js/host/tablet.js."""

import json
import os
import time
from collections.abc import Mapping, Sequence
from zipimport import zipimporter

import tablet
from pyodide.ffi import to_js
from tablet import announce, say, show, wakeIn  # each tap calls these, and a look-up is slow

from ..app.host import Line, Pack, Page
from .changes import Changes
from .storage import LocalStorage

ARCHIVE = "/app.zip"


class BrowserHost:
    """Passes each of the app's requests on to the page."""

    def __init__(self) -> None:
        self.storage, self.tag = LocalStorage(), os.urandom(4).hex()
        self._changes = Changes(tablet.drawn())
        self._archive = zipimporter(ARCHIVE)

    def show(self, page: Page) -> None:
        if message := self._changes.to(page):
            show(message)

    def wake_in(self, ms: float | None) -> None:
        wakeIn(ms)

    def now(self) -> float:
        return time.time() * 1000

    def new_seed(self) -> int:
        return int.from_bytes(os.urandom(4)) >> 1

    def say(self, lines: Sequence[Line], voice: str | None, volume: float, patient: bool) -> None:
        say(json.dumps([line._asdict() for line in lines]), voice, volume, patient)

    def sound(self, name: str, volume: float) -> None:
        tablet.sound(name, volume)

    def announce(self, text: str) -> None:
        announce(text)

    def record(self, rate: int, most_ms: int) -> None:
        tablet.record(rate, most_ms)

    def stop_recording(self, wanted: bool) -> None:
        tablet.stopRecording(wanted)

    def play(self, wav: bytes, volume: float) -> None:
        tablet.playTake(to_js(wav), volume)

    def write_recordings(self, wavs: Mapping[str, bytes | None], how: str) -> None:
        tablet.writeRecordings(to_js(list(wavs.items())), how)

    def read_recordings(self) -> None:
        tablet.readRecordings()

    def spoken_lines(self) -> Mapping[str, str]:
        return dict(json.loads(self._archive.get_data("locales/spoken")))

    def translations(self, message: str) -> Sequence[str]:
        return list(json.loads(self._archive.get_data("locales/recognised"))[message])

    def best_pack(self, wishes: tuple[str, ...]) -> str:
        return str(tablet.bestPack(json.dumps(wishes)))

    def packs(self) -> Sequence[Pack]:
        return [Pack(*pack) for pack in json.loads(self._archive.get_data("locales/packs"))]

    def catalogue(self, language: str) -> bytes | None:
        found = tablet.catalogue(language)
        return found.to_bytes() if found else None

    def join(self, language: str, items: Sequence[str]) -> str:
        return str(tablet.join(language, json.dumps(items)))

    def ago(self, language: str, count: int, unit: str) -> str:
        return str(tablet.ago(language, count, unit))

    def save_file(self, name: str, text: str) -> None:
        tablet.saveFile(name, text)

    def develop(self, name: str) -> None:
        tablet.develop(name)

    def save_picture(self) -> None:
        tablet.savePicture()

    def pick_file(self, limit: int) -> None:
        tablet.pickFile(limit)

    def share(self, link: str) -> None:
        tablet.share(link)

    def copy(self, text: str) -> None:
        tablet.copy(text)

    def examine(self, speech_ms: float) -> None:
        tablet.examine(speech_ms)

    def install(self) -> None:
        tablet.install()

    def print(self) -> None:
        tablet.print()
