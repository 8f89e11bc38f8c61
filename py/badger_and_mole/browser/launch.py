"""Joins the app to the page: everything that happens there arrives through one function."""

import gc
import json
from collections.abc import Callable

import tablet  # static/js/host/tablet.js
from pyodide.ffi import create_proxy

from ..app.host import (
    Developed,
    Device,
    DeviceVoice,
    Fetched,
    Findings,
    Handed,
    Listening,
    Stored,
    Take,
    Written,
)
from ..app.shell import App
from ..games.catalogue import scenes
from ..games.stops import JOURNEY
from .host import BrowserHost


def launch() -> None:
    app = App(BrowserHost(), scenes(), JOURNEY, _device(tablet.device()))
    handlers: dict[str, Callable[..., object]] = {
        "launch": app.launch,
        "follow": app.follow,
        "tap": lambda key, *spot: app.tap(key, spot or None),
        "play": lambda key, *spot: app.play(key, spot or None),
        "poke": lambda value, *spot: app.poke(value, spot or None),
        "drop": lambda key, x, y: app.drop(key, (x, y)),
        "switch": lambda *spot: app.may_switch(spot),
        "enter": app.enter,
        "wake": app.wake,
        "back": app.back,
        "examined": lambda found: app.answer(Findings(**json.loads(found))),
        "listening": lambda: app.answer(Listening()),
        "heard": lambda samples: app.answer(Take(samples.to_bytes())),
        "unheard": lambda trouble: app.answer(Take(trouble=trouble)),
        "stored": lambda sizes: app.answer(Stored(json.loads(sizes))),
        "written": lambda ok: app.answer(Written(ok)),
        "fetched": lambda wavs: app.answer(Fetched({key: wav.to_bytes() for key, wav in wavs})),
        "unfetched": lambda: app.answer(Fetched(None)),
        "handed": lambda name, how: app.answer(Handed(name, how)),
        "developed": lambda name, ok: app.answer(Developed(name, ok)),
        "refresh": app.refresh,
        "preload": app.preload,
        "receive": lambda data: app.receive(data.to_bytes()),
        "notice": lambda facts: app.notice(_device(facts)),
    }

    def handle(name: str, *details: object) -> object:
        return handlers[name](*details)

    # The only proxy ever made, so none can leak.
    tablet.connect(create_proxy(handle))
    gc.freeze()  # the modules live for ever, so no collection during a tap need walk them
    gc.enable()


def _device(text: str) -> Device:
    facts = json.loads(text)
    voices = tuple(DeviceVoice(**voice) for voice in facts["voices"])
    return Device(**facts | {"languages": tuple(facts["languages"]), "voices": voices})
