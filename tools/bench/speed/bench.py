"""What every measure shares: a freshly started browser on one of the sites, and a table's row."""

import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserType

from ...browser.chromium import FLAGS, chromium
from ...browser.hosting import Hosting
from ...browser.tablet import TOUCH, Tablet

Row = tuple[str, str, str, str]  # the measure, ours, the baseline, the result


class Links(NamedTuple):
    """A game for our site, and the one that it is compared with in the earlier release."""

    ours: str
    earlier: str


MEADOW = "game=mole&seats=child,child&pace=instant&tiles=20"
FOREST = "game=badger&seats=child,child&pace=instant"
LITTLE = f"{FOREST}&opening=six"
GAMES = {
    "Mole as printed": Links(f"{MEADOW}&gentle=true", f"{MEADOW}&gentle=true"),
    "Badger as printed": Links(FOREST, FOREST),
    # What set-up deals two little children on their second evening.
    "Mole as dealt": Links(f"{MEADOW}&molehills=1&wishes=true", f"{MEADOW}&molehills=2"),
    "Badger as dealt": Links(
        f"{LITTLE}&set=picnic&orders=true&short_turns=true", f"{LITTLE}&set=little"
    ),
}


def row(measure: str, ours: float, theirs: float, site: str, unit: str, digits: int = 0) -> Row:
    ratio = f"{ours / theirs:.2f}x" if theirs else ""
    baseline = f"{theirs:,.{digits}f} {unit}, {site}"
    return measure, f"{ours:,.{digits}f} {unit}", baseline, ratio


class Bench:
    """The sites on their host, and the browser that visits them."""

    def __init__(self, browser: BrowserType, hosting: Hosting, profiles: Path) -> None:
        self._browser, self.hosting, self._profiles = browser, hosting, profiles

    def tablet(self, site: str) -> AbstractContextManager[Tablet]:
        """A browser just started, with what it stored on its last visit to this site."""
        return self._start(site, self._profiles / site, scale=1)

    @contextmanager
    def new_tablet(self, site: str, scale: int = 1) -> Iterator[Tablet]:
        """One with nothing stored, and no service worker to fill a cache while we measure."""
        with self._start(site, Path(tempfile.mkdtemp(dir=self._profiles)), scale) as tablet:
            tablet.page.add_init_script("delete Navigator.prototype.serviceWorker")
            yield tablet

    @contextmanager
    def _start(self, site: str, profile: Path, scale: int) -> Iterator[Tablet]:
        with self._browser.launch_persistent_context(
            profile, executable_path=chromium(), args=FLAGS, device_scale_factor=scale, **TOUCH
        ) as context:
            context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
            context.pages[0].wait_for_timeout(1500)  # the browser's own start is not ours
            yield Tablet(context.pages[0], f"{self.hosting.origin}/{site}/")
