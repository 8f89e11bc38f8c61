"""Installing, flight mode and updates, against a host that misbehaves."""

import json
import re

import pytest

from tests.family.support import sample
from tools.browser.hosting import Reply
from tools.browser.tablet import LIKE_AN_IPAD, SHORT_GAMES, Tablet
from tools.browser.tour import Tour, stop_the_clock
from tools.dev.checkout import build_copy, copy_checkout

QUICK = {"offline": True, "locale": "nl-NL"}  # a language with no clips to fetch
CACHED = """async () => {
    const cached = {};
    for (const name of await caches.keys()) {
        cached[name] = (await (await caches.open(name)).keys()).map(({ url }) => url).sort();
    }
    return cached;
}"""
STORE = """([prefix, texts]) => {
    for (const [name, text] of Object.entries(texts)) localStorage[prefix + name] = text;
}"""
# Looks for a new version, and says how its filling of the cache ended.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    const change = () => new Promise((next) => (worker.onstatechange = next));
    while (worker.state === "installing") await change();
    return worker.state;
}"""
# Leaves the cache as an earlier release did: a97883c might name en_US, and the first named nothing.
FORGET_CLIPS = """async (inUse) => {
    const name = (await caches.keys()).find((name) => name.startsWith("clips-"));
    await caches.delete(name);
    if (inUse) await (await caches.open(name)).put("voice/in-use", new Response(inUse));
}"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A real second build, with other Python in it."""
    checkout = copy_checkout(tmp_path_factory.mktemp("next"), with_cache=True)
    with (checkout / "py/badger_and_mole/browser/storage.py").open("a") as module:
        module.write("\nimport js\njs.isNextRelease = True\n")
    return build_copy(checkout)


@pytest.fixture
def installed(new_tablet):
    tablet = new_tablet(**QUICK)
    tablet.open()
    tablet.wait_until_offline_ready()
    return tablet


def go_down(hosting):
    """The host answers nothing whole. Unlike a closed one, it can come back."""
    hosting.tamper = lambda path, reply: Reply(503, {}, b"")


def release(hosting, site):
    hosting.sites = dict.fromkeys(hosting.sites, site)


def is_next(tablet):
    return tablet.page.evaluate("window.isNextRelease === true")


def is_marked(tablet):
    return tablet.page.get_attribute("body", "data-offline") == "ready"


def come_back(tablet):
    tablet.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def go_home_to_update(tablet):
    tablet.tap("menu")
    with tablet.page.expect_navigation():
        tablet.tap("go home")
    tablet.wait_until_ready()
    assert tablet.screen == "home"


def test_after_one_visit_it_installs_and_plays_with_the_host_gone(switch_on, hosting, site):
    tablet = switch_on()
    tablet.open()
    tablet.wait_until_offline_ready()
    devtools = tablet.page.context.new_cdp_session(tablet.page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert "maskable" in [icon.get("purpose") for icon in json.loads(manifest["data"])["icons"]]
    cached = [url for urls in tablet.page.evaluate(CACHED).values() for url in urls]
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    names = {url.removeprefix(tablet.url).split("?")[0] for url in cached}
    foreign = {file for file in files if file.startswith("voice/") and "/en/" not in file}
    assert files - names == {"sw.js", "index.html", "notices.html", *foreign}  # pages/ has the HTML

    hosting.server_close()
    tablet = switch_on()
    for link in SHORT_GAMES.values():
        tablet.open(link)
        tablet.play()
        assert tablet.screen == "end"
    tablet.wait_until_offline_ready()


def test_a_fussy_host_works_online_and_offline(new_tablet, hosting):
    def fussy(path, reply):
        if re.search(r"/[_.]", path):
            return Reply(404, {}, b"")
        if path.endswith(".html"):  # it likes its addresses tidy
            return Reply(308, {"Location": path.removesuffix(".html").removesuffix("index")}, b"")
        if path.endswith("/notices"):
            return hosting.reply(f"{path}.html")
        return reply if path.endswith((".js", "/", "where")) else reply._replace(headers={})

    hosting.tamper = fussy
    tablet = new_tablet(**QUICK)
    tablet.url = hosting.url.removesuffix("/")
    tablet.open()
    tablet.wait_until_offline_ready()
    hosting.server_close()
    tablet.reload()
    assert tablet.screen == "home"
    tablet.page.goto(f"{hosting.url}notices.html")
    assert "Mozilla Public License" in tablet.page.content()


def test_a_host_that_adds_to_our_pages_plays_and_installs(new_tablet, hosting, errors):
    elsewhere = hosting.origin.replace("127.0.0.1", "tablet.test")
    added = f"""<!-- Hosted for free --><script>ran = true</script>
        <script src="{elsewhere}/advert.js"></script>
        <script src="/missing.js"></script><script src="/broken.js"></script>""".encode()

    def meddle(path, reply):
        if path == "/broken.js":
            return Reply(200, {"Content-Type": "text/javascript"}, b"throw new Error('theirs')")
        if reply.headers.get("Content-Type") != "text/html":
            return reply
        return reply._replace(body=reply.body.replace(b"</body>", added + b"</body>"))

    hosting.tamper = meddle
    tablet = new_tablet(**QUICK)
    tablet.open(SHORT_GAMES["mole"])
    assert len(tablet.play(taps=2)) == 2
    assert tablet.page.evaluate("window.ran") is None
    assert "/broken.js" in hosting.requested and "/advert.js" not in hosting.requested
    tablet.wait_until_offline_ready()
    errors.clear()
    hosting.server_close()
    tablet.reload()
    assert "Hosted for free" not in tablet.page.content()


@pytest.mark.parametrize("file", ["sw.js", "notices.txt"])
def test_a_file_that_fails_for_a_while_is_fetched_again_unasked(new_tablet, hosting, errors, file):
    failures = [Reply(503, {}, b"")] * 2
    hosting.tamper = lambda path, ok: failures.pop() if failures and path.endswith(file) else ok
    tablet = new_tablet(**QUICK)
    tablet.page.clock.install()
    tablet.open()
    while not is_marked(tablet):
        tablet.page.clock.fast_forward(10_000)
        tablet.page.wait_for_timeout(100)
    assert failures == []
    errors[:] = [error for error in errors if "503" not in error]


def test_every_spelling_of_the_address_opens_the_same_game_offline(installed, hosting):
    installed.open(SHORT_GAMES["mole"])
    hosting.server_close()
    for spelling in ("index.html", "?utm_source=mail&x=1", "index?homescreen"):
        installed.url = hosting.url + spelling
        installed.open()
        assert [offer.action for offer in installed.offered()] == ["resume"]


def test_a_first_filling_that_fails_is_not_marked_and_is_tried_again(new_tablet, hosting):
    hosting.tamper = lambda path, reply: reply._replace(body=b"?") if "notices" in path else reply
    tablet = new_tablet(**QUICK)
    tablet.open()
    while not any("notices" in path for path in hosting.requested):
        tablet.page.wait_for_timeout(50)
    while tablet.page.evaluate(
        "navigator.serviceWorker.getRegistration().then((r) => !!r?.installing)"
    ):
        tablet.page.wait_for_timeout(50)
    assert not is_marked(tablet)
    assert tablet.page.evaluate("navigator.serviceWorker.controller") is None
    hosting.tamper = lambda path, reply: reply
    come_back(tablet)
    tablet.wait_until_offline_ready()


def test_a_spoilt_update_leaves_the_old_version_playing(installed, hosting, site, next_release):
    release(hosting, next_release)
    for bad in (
        Reply(500, {}, b""),
        Reply(200, {"Cache-Control": "max-age=999"}, (site / "app.zip").read_bytes()),  # stale
        Reply(200, {}, b"<title>Please sign in</title>"),
    ):
        hosting.tamper = lambda path, reply, bad=bad: bad if path.endswith("app.zip") else reply
        assert installed.page.evaluate(UPDATE) == "redundant"
    go_down(hosting)
    installed.reload()
    installed.wait_until_offline_ready()
    assert not is_next(installed)


def test_an_update_waits_for_the_home_screen(installed, hosting, next_release):
    installed.open(SHORT_GAMES["mole"])
    release(hosting, next_release)
    assert installed.page.evaluate(UPDATE) == "installed"
    installed.play(taps=4)
    assert not is_next(installed)

    go_down(hosting)
    go_home_to_update(installed)
    assert is_next(installed)
    installed.wait_until_offline_ready()
    assert json.dumps(installed.page.evaluate(CACHED)).count("app.zip") == 1


@pytest.mark.parametrize("name", ["storage-1-rich", "storage-1-a97883c"])
def test_games_that_an_earlier_release_stored_are_finished_offline_after_an_update(
    new_tablet, hosting, next_release, name
):
    texts, [path] = sample(name), hosting.sites
    prefix = f"badger-and-mole:{path}#"
    games = [json.loads(text) for key, text in texts.items() if key.startswith("game/home/")]
    assert {game["game"] for game in games} == {"badger", "mole"}
    tablet = new_tablet(offline=True, reduced_motion="reduce")
    tablet.page.goto(f"{hosting.url}notices.html")  # the app's origin, without the app
    tablet.page.evaluate(STORE, [prefix, texts])
    tablet.open()
    assert [offer.action for offer in tablet.offered()] == ["resume"]
    tablet.wait_until_offline_ready()

    release(hosting, next_release)
    assert tablet.page.evaluate(UPDATE) == "installed"
    hosting.server_close()
    with tablet.page.expect_navigation():
        tablet.tap("go home")
    tablet.wait_until_ready()
    assert is_next(tablet)
    tablet.wait_until_offline_ready()

    stop_the_clock(tablet)
    tablet.page.evaluate("clock.pass(24 * 3_600_000)")  # one family had come to its last game
    come_back(tablet)
    tour = Tour(tablet)
    games = {f"take {game['id']}": game for game in games}
    while games:  # each comes to its door as the one before is finished
        game = games.pop(tablet.page.locator("[data-tap^='take ']").first.get_attribute("data-tap"))
        tour.press(f"take {game['id']}")
        next(tour.seek({"the end": "[data-screen=end] [data-tap='go home']"}))
        tour.press("go home")
        done = tablet.page.evaluate("(key) => localStorage[key]", f"{prefix}done/{game['id']}")
        assert json.loads(done)["moves"][: len(game["moves"])] == game["moves"]
    assert (tablet.screen, tablet.page.locator("[data-tap^='take ']").count()) == ("home", 0)


@pytest.mark.parametrize("in_use", ["en_US", None])
def test_an_update_brings_the_english_clips_to_a_version_that_kept_others(
    new_tablet, hosting, next_release, in_use
):
    tablet = new_tablet(offline=True, locale="en-US")
    tablet.open(SHORT_GAMES["mole"])
    tablet.wait_until_offline_ready()
    tablet.page.evaluate(FORGET_CLIPS, in_use)
    release(hosting, next_release)
    assert tablet.page.evaluate(UPDATE) == "installed"
    hosting.server_close()
    go_home_to_update(tablet)
    tablet.wait_until_offline_ready()
    assert is_next(tablet) and "voice/en/red.mp3" in json.dumps(tablet.page.evaluate(CACHED))


def test_an_update_takes_over_at_the_next_launch(switch_on, hosting, next_release):
    tablet = switch_on(locale=QUICK["locale"])
    tablet.open(SHORT_GAMES["badger"])
    tablet.wait_until_offline_ready()
    before = tablet.offered()
    release(hosting, next_release)
    assert tablet.page.evaluate(UPDATE) == "installed"
    hosting.server_close()
    tablet = switch_on(locale=QUICK["locale"])
    tablet.open()
    assert is_next(tablet)
    tablet.tap("resume")
    assert tablet.offered() == before


def test_a_cleared_or_spoilt_cache_loses_the_mark_until_it_is_repaired(installed, hosting):
    whole = installed.page.evaluate(CACHED)
    [(name, urls)] = [item for item in whole.items() if "precache" in item[0]]
    go_down(hosting)
    overwrite = "async ([name, url]) => (await caches.open(name)).put(url, new Response('?'))"
    installed.page.evaluate(overwrite, [name, next(url for url in urls if "notices" in url)])
    come_back(installed)
    installed.wait_for("body:not([data-offline])")

    installed.page.evaluate("(name) => caches.delete(name)", name)
    hosting.tamper = lambda path, reply: reply
    installed.reload()
    installed.wait_until_offline_ready()
    assert installed.page.evaluate(CACHED) == whole
    go_down(hosting)
    installed.reload()
    assert installed.screen == "home"


def test_a_second_copy_and_another_app_are_left_alone(installed, hosting, site, next_release):
    installed.open(SHORT_GAMES["mole"])
    installed.page.evaluate(
        "caches.open('another app').then((cache) => cache.add('manifest.json'))"
    )
    first = installed.page.evaluate(CACHED)
    saved = installed.page.evaluate("({ ...localStorage })")

    [path] = hosting.sites
    hosting.sites = {f"{path}copy/": next_release, path: site}
    copy = Tablet(installed.page.context.new_page(), f"{hosting.url}copy/")
    copy.open()
    assert (is_next(copy), copy.screen) == (True, "home")
    copy.open(SHORT_GAMES["badger"])
    copy.wait_until_offline_ready()
    assert first.items() < copy.page.evaluate(CACHED).items()
    assert saved.items() < copy.page.evaluate("({ ...localStorage })").items()


def pass_the_gate(tablet):
    stop_the_clock(tablet)
    Tour(tablet).press("go gate")
    Tour(tablet).answer_gate()
    tablet.pause()


def test_an_ipad_is_asked_to_keep_our_storage_and_is_shown_the_install_steps(new_tablet):
    tablet = new_tablet(offline=True)
    tablet.page.add_init_script(LIKE_AN_IPAD)
    tablet.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    tablet.open()
    tablet.page.wait_for_function("() => window.asked")
    pass_the_gate(tablet)
    tablet.page.get_by_role("button", name="Install on this tablet").tap()
    assert "online" in tablet.page.inner_text("#app")


def test_the_install_button_uses_the_browsers_offer_once(tablet):
    tablet.open()
    tablet.page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
            prompt: () => (window.prompted = true),
        }))"""
    )
    pass_the_gate(tablet)
    tablet.tap("install")
    assert tablet.page.evaluate("window.prompted")
    assert tablet.page.locator("[data-tap='install']").count() == 0
