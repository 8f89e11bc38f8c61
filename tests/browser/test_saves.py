"""Saves in a real browser. tests/family/ has the many small cases."""

import json
from itertools import count

from tests.browser.test_family import bring, pass_gate
from tests.family.support import sample
from tools.browser.tablet import SHORT_GAMES, Tablet

KILLS = 4  # each costs a launch; tests/app/test_table.py launches after every step
TINY_GAME = "game=badger&seed=1&target=1&pace=instant"
NO_GOODBYES = """
    for (const name of ["beforeunload", "pagehide", "visibilitychange", "freeze"]) {
        addEventListener(name, (event) => event.stopImmediatePropagation(), true);
    }
"""
BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); },
})"""
# The spare copies go first, or they would give way and leave room.
FILL_UP = """() => {
    for (const key of Object.keys(localStorage)) {
        if (/#(family-spare|last)$/.test(key)) localStorage.removeItem(key);
    }
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("another app", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""


def stored(tablet, kind):
    texts = tablet.page.evaluate("({ ...localStorage })")
    return {key: text for key, text in texts.items() if key.partition("#")[2].startswith(kind)}


def courses(tablet, kind="game/"):
    return [json.loads(text)["moves"] for text in stored(tablet, kind).values()]


def overwrite(tablet, texts):
    tablet.page.evaluate("texts => void Object.assign(localStorage, texts)", texts)


def choices(tablet):
    return sorted(offer.action for offer in tablet.offered())


def step(tablet):
    offered = choices(tablet)
    tablet.tap("try" if "try" in offered else offered[0])
    if offered == ["look"]:  # one step with "hide": a launch never shows a secret card
        tablet.tap("hide")


def another_tab(tablet):
    tab = Tablet(tablet.page.context.new_page(), tablet.url)
    tab.open()
    return tab


def test_the_page_is_killed_again_and_again_and_the_game_is_the_same(new_tablet):
    calm, tablet = new_tablet(), new_tablet()
    tablet.page.context.add_init_script(NO_GOODBYES)
    calm.open(TINY_GAME)
    tablet.open(TINY_GAME)
    for steps in count(1):
        assert choices(tablet) == choices(calm)
        step(calm)
        step(tablet)
        over = not choices(calm)
        if steps < KILLS or over:
            tablet.page.close()
            tablet = another_tab(tablet)
            if over:
                break
            tablet.tap("resume")
    assert (tablet.screen, courses(tablet)) == ("home", [])
    assert len(courses(tablet, "done/")) == 1
    assert courses(tablet, "done/") == courses(calm, "done/")


def test_a_damaged_save_is_set_aside_and_the_game_goes_on(tablet):
    tablet.open(SHORT_GAMES["mole"])
    tablet.play(taps=4)
    before = choices(tablet)
    cut = {key: text[:50] for key, text in stored(tablet, "game/").items()}
    overwrite(tablet, cut)
    tablet.reload()
    assert "damaged" in tablet.page.inner_text("[role=alert]")
    tablet.tap("resume")
    assert choices(tablet) == before
    assert list(stored(tablet, "aside/").values()) == list(cut.values())


def test_saves_from_a_newer_version_are_set_aside_and_a_game_can_start(tablet):
    tablet.page.add_init_script(NO_GOODBYES)
    tablet.open(SHORT_GAMES["mole"])
    tablet.play()
    tablet.open(SHORT_GAMES["badger"])
    tablet.play(taps=2)
    texts = stored(tablet, "family") | stored(tablet, "game/") | stored(tablet, "last")
    newer = {key: json.dumps(json.loads(text) | {"format": 99}) for key, text in texts.items()}
    overwrite(tablet, newer)
    tablet.reload()
    assert "newer version" in tablet.page.inner_text("[role=alert]")
    assert set(stored(tablet, "aside/").values()) == set(newer.values())
    tablet.sit_down("mole")
    assert tablet.screen == "table"


def test_with_full_storage_play_goes_on_and_the_earlier_save_stands(tablet):
    tablet.open(SHORT_GAMES["mole"])
    tablet.play(taps=4)
    before, saved = choices(tablet), courses(tablet)
    tablet.page.evaluate(FILL_UP)
    tablet.play()
    assert "blocked or full" in tablet.page.inner_text("[role=alert]")
    assert (tablet.screen, courses(tablet)) == ("end", saved)
    tablet.page.evaluate("localStorage.removeItem('another app')")
    tablet.reload()
    tablet.tap("resume")
    assert choices(tablet) == before


def test_with_blocked_storage_the_adult_is_told_and_a_game_plays(tablet):
    tablet.page.add_init_script(BLOCKED)
    tablet.open()
    assert "blocked or full" in tablet.page.inner_text("[role=alert]")
    tablet.open(SHORT_GAMES["badger"])
    assert len(tablet.play()) > 5
    assert tablet.screen == "end"


def test_two_tabs_on_one_game_both_keep_their_progress(tablet):
    tablet.open(SHORT_GAMES["mole"])
    tablet.tap("roll")
    hops = choices(tablet)[:2]
    other = another_tab(tablet)
    other.tap("resume")
    for tab, hop in zip((tablet, other), hops, strict=True):
        tab.page.bring_to_front()
        assert hop in choices(tab)
        tab.tap(hop)
        # A tab hears of another's write a moment later.
        for each in (tablet, other):
            seen = "hop => Object.values(localStorage).some(text => text.includes(hop))"
            each.page.wait_for_function(seen, arg=f'"{hop}"', polling=50)
    assert sorted(moves[-1] for moves in courses(other)) == hops


def test_an_import_that_overfills_real_storage_is_refused_whole(tablet):
    tablet.open(SHORT_GAMES["mole"])
    tablet.play(taps=4)
    tablet.tap("menu")
    tablet.tap("go home")
    pass_gate(tablet)
    tablet.page.evaluate("localStorage.spare = 'x'.repeat(9000)")
    tablet.page.evaluate(FILL_UP)
    tablet.page.evaluate("localStorage.removeItem('spare')")
    before = stored(tablet, "")
    bring(tablet, json.dumps(sample("export-1-rich")).encode(), "ask replace", "confirm replace")
    tablet.wait_for("text=no room")
    assert stored(tablet, "") == before


def test_putting_the_app_away_turns_a_secret_card_face_down(tablet):
    tablet.open(TINY_GAME)
    while choices(tablet) != ["hide"]:
        tablet.tap(choices(tablet)[0])
    assert tablet.page.locator(".close-up").count() == 1
    tablet.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    assert (choices(tablet), tablet.page.locator(".close-up").count()) == (["resume"], 0)
