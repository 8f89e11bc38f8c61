"""How long a launch takes, and how much a first visit fetches."""

import gzip
from collections.abc import Iterator
from statistics import median

from ...browser.tablet import Tablet
from .bench import MEADOW, Bench, Row, row
from .full_tablet import filling

LAUNCHES = 21
WARM_UPS = 2  # they fill our cache, and the browser's cache of compiled code


def launch(bench: Bench) -> Iterator[Row]:
    sites = "ours", "full", "earlier", "stock", "plain"
    runs: dict[str, list[dict[str, float]]] = {site: [] for site in sites}
    for _ in range(WARM_UPS + LAUNCHES):
        for site, times in runs.items():
            with bench.tablet(site) as tablet:
                if site == "full" and not times:
                    tablet.page.add_init_script(filling())
                times.append(time_launch(tablet))
                if len(times) <= WARM_UPS:
                    tablet.wait_until_offline_ready()
                    tablet.page.wait_for_timeout(4000)

    def took(site: str, moment: str = "ready") -> float:
        return median(times[moment] for times in runs[site][WARM_UPS:])

    for baseline in "earlier", "stock":
        yield row("Launch to `data-ready`", took("ours"), took(baseline), baseline, "ms")
    yield row("The same, on a full tablet", took("full"), took("ours"), "an empty one", "ms")
    ours, plain = took("ours", "painted"), took("plain", "painted")
    yield row("Launch to the home screen", ours, plain, "plain", "ms")


def time_launch(tablet: Tablet) -> dict[str, float]:
    """It listens, because asking the page would take the page's own time."""
    page = tablet.page
    with page.expect_console_message(lambda message: message.text == "ready"):
        page.goto(tablet.url, wait_until="commit")
    return dict(page.wait_for_function("times.painted && times").json_value())


def download(bench: Bench) -> Iterator[Row]:
    sizes = []
    for site in ("ours", "earlier"):
        with bench.new_tablet(site) as tablet:
            bench.hosting.requested.clear()
            tablet.open(MEADOW)
            tablet.page.wait_for_timeout(1000)
            bodies = [bench.hosting.reply(path).body for path in set(bench.hosting.requested)]
            sizes.append(sum(len(gzip.compress(body, 6)) for body in bodies) / 1e6)
    yield row("Download before the first game, gzip", sizes[0], sizes[1], "earlier", "MB", digits=2)
