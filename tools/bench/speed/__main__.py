"""Measures the built site beside its baselines, in one run, and prints the table."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from ...browser.chromium import chromium
from ...browser.hosting import Hosting
from ...site.node import ROOT
from . import baselines, holding, launching, playing
from .baselines.earlier import RELEASE, site_of
from .bench import Bench

PARTS = {
    "launch": launching.launch,
    "download": launching.download,
    "cpu": playing.cpu,
    "taps": playing.taps,
    "frames": playing.frames,
    "garden": playing.garden,
    "tasks": playing.tasks,
    "layers": holding.layers,
    "saves": holding.saves,
    "memory": holding.memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.speed", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--site", type=Path, default=ROOT / "dist")
    parser.add_argument("--beside", metavar="COMMIT", default=RELEASE, help="the earlier release")
    arguments = parser.parse_args()
    chromium()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        sites = {
            "/ours/": arguments.site,
            "/full/": arguments.site,  # at another address, so with storage of its own
            "/earlier/": site_of(arguments.beside),
            "/stock/": baselines.stock(Path(scratch, "stock-site")),
            "/plain/": baselines.plain(Path(scratch, "plain-site")),
        }
        print("| Measure | Ours | Baseline | Result |\n|---|---|---|---|")
        with Hosting(sites) as hosting:
            bench = Bench(playwright.chromium, hosting, Path(scratch))
            for name in arguments.only or PARTS:
                for row in PARTS[name](bench):
                    print(f"| {' | '.join(row)} |", flush=True)
    if hasattr(os, "getloadavg"):
        print(f"Load average at the end: {os.getloadavg()[1]:.1f}", file=sys.stderr)


if __name__ == "__main__":
    main()
