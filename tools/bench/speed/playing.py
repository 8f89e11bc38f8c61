"""What play costs: a tap's CPU, the wait for its frame, dropped frames and long tasks."""

from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import mean, quantiles

from ...browser.tablet import Tablet
from .bench import GAMES, Bench, Row, row
from .full_tablet import filling
from .tracing import Trace, tracing

CPU_TAPS, TIMED_TAPS = 30, 60  # of each game
ROUNDS = 3  # of CPU_TAPS. The sites take turns, as a shared machine's speed drifts
AFTER_MS = 400
SLOWDOWN = 4
SHORTEST_MS = 16  # that the Event Timing API reports
CHILD_MS = 900  # a child takes this long over a tap
LOOK_MS = 3000  # and this long over the home screen
WATCH_MS = 25_000
CARRIES, CARRY_STEPS = 12, 60  # a step is a frame
WHOLE_GAMES = {
    "Mole": "game=mole&seats=child,child&tiles=9&gentle=true&seed=1",
    "Badger": "game=badger&seats=child,owl&set=small&target=4&seed=1",
}
OWLS = {
    "Mole": "game=mole&seats=owl,child,owl&tiles=28&seed=1",
    "Badger": "game=badger&seats=owl,child,owl&seed=1",
}


def cpu(bench: Bench) -> Iterator[Row]:
    for game, links in GAMES.items():
        sites = links._asdict().items()
        rounds = [[_cpu_of_a_tap(bench, *each) for each in sites] for _ in range(ROUNDS)]
        ours, earlier = map(mean, zip(*rounds, strict=True))
        yield row(f"CPU for a tap, {game}", ours, earlier, "earlier", "ms")


def taps(bench: Bench) -> Iterator[Row]:
    plain = _tap_to_frame(bench, "plain", "")
    for game, links in GAMES.items():
        ours, earlier = (_tap_to_frame(bench, *each) for each in links._asdict().items())
        yield row(f"Tap to its frame, {game}", ours, plain, "plain", "ms")
        yield row(f"Tap to its frame, {game}", ours, earlier, "earlier", "ms")


def frames(bench: Bench) -> Iterator[Row]:
    for game, link in WHOLE_GAMES.items():
        ours, earlier = (_dropped_in_play(bench, site, link) for site in ("ours", "earlier"))
        yield f"Frames dropped, {game}", ours, f"{earlier}, earlier", ""


def garden(bench: Bench) -> Iterator[Row]:
    with bench.new_tablet("full") as tablet:
        page, random = tablet.page, Random(0)
        page.add_init_script(filling())
        tablet.open()
        page.wait_for_timeout(LOOK_MS)
        with tracing(page) as trace:
            for animal in random.sample(page.query_selector_all("[data-loose]"), CARRIES):
                box = animal.bounding_box()
                assert box
                start = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
                _carry(tablet, start, (random.uniform(100, 980), random.uniform(500, 760)))
                page.wait_for_timeout(CHILD_MS)
    yield "Frames dropped, dragging in a full garden", _dropped(trace), "", ""


def tasks(bench: Bench) -> Iterator[Row]:
    for game, link in OWLS.items():
        with bench.new_tablet("ours") as tablet:
            tablet.open()
            tablet.page.wait_for_timeout(LOOK_MS)
            with tracing(tablet.page) as trace:
                tablet.open(link)
                _play(tablet, until_ms=WATCH_MS)
        laid = trace.taps()[0]
        took = [task.took for task in trace.tasks() if task.start >= laid]
        usual = f"99% under {quantiles(took, n=100)[98]:.0f} ms"
        yield f"Longest task in play, {game}", f"{max(took):.0f} ms", "", usual
        linked = max(task.took for task in trace.tasks() if task.start < laid)
        yield f"Longest task in laying a table from a link, {game}", f"{linked:.0f} ms", "", ""
        sitting = _sitting_down(bench, game)
        yield f"Longest task in sitting down, {game}", f"{sitting:.0f} ms", "", ""


def mid_game(tablet: Tablet, link: str) -> None:
    tablet.open(link and f"{link}&seed=0")
    tablet.play(taps=10)
    tablet.page.wait_for_timeout(1500)


def tap_on(tablet: Tablet, link: str, taps: int) -> None:
    """At a child's quickest, with a new deal whenever a game ends."""
    page, random, seeds = tablet.page, Random(0), count(1)
    for _tap in range(taps):
        while not (offers := tablet.offered()):
            tablet.open(f"{link}&seed={next(seeds)}")
            page.wait_for_timeout(1500)
        offer = random.choice(offers)
        page.touchscreen.tap(offer.x, offer.y)
        page.wait_for_timeout(AFTER_MS + random.uniform(30, 90))  # or it falls in step with frames


def _cpu_of_a_tap(bench: Bench, site: str, link: str) -> float:
    """On the main thread and in raster."""
    with bench.new_tablet(site) as tablet:
        mid_game(tablet, link)
        with tracing(tablet.page) as trace:
            tap_on(tablet, link, CPU_TAPS)
    moments = trace.taps()
    all_work = *trace.tasks(), *trace.raster()
    theirs = (work for work in all_work if any(-30 < work.start - at < AFTER_MS for at in moments))
    return sum(work.cpu for work in theirs) / len(moments)


def _tap_to_frame(bench: Bench, site: str, link: str) -> float:
    """The 95th percentile."""
    with bench.new_tablet(site) as tablet:
        page = tablet.page
        mid_game(tablet, link)
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN}
        )
        page.wait_for_timeout(500)
        page.evaluate("times.taps = []")
        tap_on(tablet, link, TIMED_TAPS)
        reported = page.evaluate("times.taps")
    return float(quantiles(reported + [SHORTEST_MS] * (TIMED_TAPS - len(reported)), n=20)[18])


def _sitting_down(bench: Bench, game: str) -> float:
    """The longest task from a tap on a game's door until its first table is laid."""
    with bench.new_tablet("ours") as tablet:
        page = tablet.page
        tablet.open()
        page.wait_for_timeout(LOOK_MS)
        with tracing(page) as trace:
            tablet.tap(f"open {game.lower()}")
            while tablet.screen != "table":
                page.wait_for_timeout(CHILD_MS)
                tablet.tap(tablet.offered()[0].action)
            page.wait_for_timeout(CHILD_MS)
    return max(task.took for task in trace.tasks() if task.start > trace.taps()[0] - AFTER_MS)


def _dropped_in_play(bench: Bench, site: str, link: str) -> str:
    with bench.new_tablet(site) as tablet:
        tablet.open(link)
        with tracing(tablet.page) as trace:
            _play(tablet)
    return _dropped(trace)


def _dropped(trace: Trace) -> str:
    """Of the frames that were wanted. In one dropped only in part, what was moving moves on."""
    dropped = trace.named("DroppedFrame")
    wholly = sum(not frame["args"].get("hasPartialUpdate") for frame in dropped)
    wanted = len(dropped) + len(trace.named("DrawFrame"))
    return f"{len(dropped) / wanted:.2%}, {wholly / wanted:.2%} wholly"


def _carry(tablet: Tablet, start: tuple[float, float], end: tuple[float, float]) -> None:
    """By touch, which Playwright's own touchscreen cannot do. The page takes a move a frame."""
    devtools = tablet.page.context.new_cdp_session(tablet.page)
    for step in range(CARRY_STEPS + 1):
        x, y = (a + (b - a) * step / CARRY_STEPS for a, b in zip(start, end, strict=True))
        touch = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        devtools.send("Input.dispatchTouchEvent", touch)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def _play(tablet: Tablet, until_ms: float = float("inf")) -> None:
    page, random = tablet.page, Random(0)
    end = page.evaluate("performance.now()") + until_ms
    while tablet.offered() and page.evaluate("performance.now()") < end:
        page.wait_for_timeout(CHILD_MS)
        if offers := tablet.offered():
            offer = random.choice(offers)
            page.touchscreen.tap(offer.x, offer.y)
