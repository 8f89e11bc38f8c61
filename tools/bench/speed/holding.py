"""What the page holds on to: its layers, its saves, and its memory over many games."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...browser.tablet import Tablet
from ...browser.tour import Tour, stop_the_clock
from .bench import GAMES, Bench, Row, row

SCALE = 2  # 2160 by 1620 device pixels
LOOKS = 40  # taps, after each of which the layers are counted
USUAL_MOVES = 400  # of a game of Badger
QUICK = ("game=mole&seats=child,rabbit&tiles=5", "game=badger&seats=child,owl&target=1")


def layers(bench: Bench) -> Iterator[Row]:
    for game, links in GAMES.items():
        ours, earlier = (_most_in_layers(bench, *each) for each in links._asdict().items())
        yield row(f"Layer memory, {game}", ours, earlier, "earlier", "MB")


def saves(bench: Bench) -> Iterator[Row]:
    with bench.new_tablet("ours") as tablet:
        tablet.open()
        tablet.run_python(Path(__file__).with_name("in_page_saves.py").read_text("utf-8"))
        usual, long = (
            json.loads(tablet.run_python(f"costs({moves})"))
            for moves in (USUAL_MOVES, 10 * USUAL_MOVES)
        )
    for job, ms in long.items():
        baseline = f"{usual[job]:.1f} ms, a usual game"
        yield f"{job} a tenfold game", f"{ms:.1f} ms", baseline, f"{ms / usual[job]:.1f}x"


def memory(bench: Bench) -> Iterator[Row]:
    counts = []
    with bench.new_tablet("ours") as tablet:
        tablet.open()
        stop_the_clock(tablet)
        for game in range(1, 201):
            # Games 10 and 200 are the same deal, played alike, so that their end screens compare.
            tablet.open(f"{QUICK[game % 2]}&seed={game % 190}&pace=instant")
            tablet.page.evaluate("clock.reseed(7)")
            list(Tour(tablet).seek({"end": "[data-screen=end] [data-play]"}))
            if game in (10, 200):
                counts.append(_held(tablet))
    early, late = counts
    for name in early:
        change = f"{late[name] / early[name] - 1:+.1%}"
        yield f"{name}, game 200", f"{late[name]:,}", f"{early[name]:,}, game 10", change


def _most_in_layers(bench: Bench, site: str, link: str) -> float:
    """Four bytes for each device pixel of each layer that draws something."""
    sizes = []

    def count(news: dict[str, Any]) -> None:
        drawn = (layer for layer in news.get("layers", ()) if layer["drawsContent"])
        sizes.append(sum(layer["width"] * layer["height"] for layer in drawn) * 4 * SCALE**2)

    with bench.new_tablet(site, SCALE) as tablet:
        tablet.open(f"{link}&seed=0")
        devtools = tablet.page.context.new_cdp_session(tablet.page)
        devtools.on("LayerTree.layerTreeDidChange", count)
        devtools.send("LayerTree.enable")
        for _look in zip(range(LOOKS), tablet.steps(), strict=False):
            tablet.page.wait_for_timeout(200)
    return float(max(sizes)) / 1e6


def _held(tablet: Tablet) -> dict[str, int]:
    page = tablet.page
    page.evaluate("clock.pass(20_000)")
    page.wait_for_timeout(2000)
    count = "import gc; gc.collect(); len(gc.get_objects()) + gc.get_freeze_count()"
    objects = tablet.run_python(count)
    # The memory grows by a fifth at a time, so the end of the heap in it tells more.
    wasm = "interpreter.then(({ _module }) => [_module._sbrk(0), _module.HEAPU8.length])"
    heap, reserved = page.evaluate(wasm)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
    metrics = {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}
    return {
        "JavaScript heap, kB": round(metrics["JSHeapUsedSize"] / 1000),
        "WebAssembly memory ever used, kB": round(heap / 1000),
        "WebAssembly memory reserved, kB": round(reserved / 1000),
        "Python objects": objects,
        "DOM nodes": round(metrics["Nodes"]),
        "Listeners": round(metrics["JSEventListeners"]),
    }
