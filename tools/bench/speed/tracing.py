"""Chromium's own trace of a page: its main thread's tasks, its raster work and its frames."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from playwright.sync_api import Page

TIMELINE = "disabled-by-default-devtools.timeline"
CATEGORIES = ["devtools.timeline", TIMELINE, f"{TIMELINE}.frame"]


class Work(NamedTuple):
    """One task. Times are in milliseconds."""

    start: float
    took: float
    cpu: float


class Trace:
    """Holds the events of the page's own process, once `tracing` has ended."""

    def __init__(self) -> None:
        self.events: list[dict[str, Any]] = []
        self.main_thread = 0

    def read(self, events: list[dict[str, Any]]) -> None:
        taps = Counter((e["pid"], e["tid"]) for e in events if _is_release(e))
        [((process, self.main_thread), _count)] = taps.most_common(1)
        self.events = [event for event in events if event["pid"] == process]

    def taps(self) -> list[float]:
        return [event["ts"] / 1000 for event in self.events if _is_release(event)]

    def tasks(self) -> list[Work]:
        return [_work(e) for e in self.named("RunTask") if e["tid"] == self.main_thread]

    def raster(self) -> list[Work]:
        return [_work(event) for event in self.named("RasterTask")]

    def named(self, name: str) -> list[dict[str, Any]]:
        return [event for event in self.events if event["name"] == name]


@contextmanager
def tracing(page: Page) -> Iterator[Trace]:
    """The page must be tapped meanwhile, as that is how its process is known."""
    browser, trace = page.context.browser, Trace()
    assert browser
    browser.start_tracing(categories=CATEGORIES)
    yield trace
    trace.read(json.loads(browser.stop_tracing())["traceEvents"])


def _is_release(event: dict[str, Any]) -> bool:
    return bool(event["name"] == "EventDispatch" and event["args"]["data"]["type"] == "pointerup")


def _work(event: dict[str, Any]) -> Work:
    return Work(event["ts"] / 1000, event.get("dur", 0) / 1000, event.get("tdur", 0) / 1000)
