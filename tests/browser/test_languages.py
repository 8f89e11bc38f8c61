"""Languages, where only a browser shows what happens."""

import json

from playwright.sync_api import expect

from tools.browser.tour import Tour, stop_the_clock

BEST_PACKS = [
    (["de-AT", "en"], "de"),
    (["en-us"], "en_US"),
    (["en-AU"], "en"),
    (["tr", "pt-BR"], "pt"),
    (["", "tr"], "en"),
    (["en_US", "fr"], "en_US"),
]
NAME = """(name) => {
    const key = Object.keys(localStorage).find((key) => key.endsWith("#family"));
    const family = JSON.parse(localStorage[key]);
    for (const child of family.children) Object.assign(child, { name, trying: false });
    localStorage[key] = JSON.stringify(family);
}"""
CUT_OFF = """(names) => names.filter((name) => {
    const { left, right } = name.getBoundingClientRect();
    return name.scrollWidth > name.clientWidth + 1 || left < 0 || right > innerWidth;
}).length"""


def test_the_page_knows_its_language_before_python_is_up(new_tablet):
    tablet = new_tablet(locale="de-AT")
    tablet.page.route("**/*.wasm", lambda route: None)  # it never arrives
    tablet.page.goto(tablet.url, wait_until="commit")
    expect(tablet.page.locator("html")).to_have_attribute("lang", "de")
    for wishes, pack in BEST_PACKS:
        assert tablet.page.evaluate(f"bestPack({json.dumps(wishes)})") == pack


def test_on_a_phone_with_no_voice_the_notice_spares_the_cog_and_names_are_whole(new_tablet):
    tablet = new_tablet(locale="da", viewport={"width": 390, "height": 844})
    page = tablet.page
    tablet.open()
    notice = page.locator(".notice").bounding_box()
    cog = page.locator("[data-tap='go gate']:not(.notice *)").bounding_box()
    assert notice["y"] >= cog["y"] + cog["height"]
    tablet.sit_down("badger")
    page.evaluate(NAME, "Anna-Charlotte")
    tablet.reload()
    tablet.open("game=badger&seats=child,child&seed=7")
    expect(page.locator(".seat bdi").first).to_have_text("Anna-Charlotte")
    assert page.locator(".seat bdi").evaluate_all(CUT_OFF) == 0


def test_offline_a_language_whose_clips_are_not_kept_says_so(new_tablet, hosting, errors):
    tablet = new_tablet(offline=True, locale="nl-NL")
    tablet.open()
    tablet.wait_until_offline_ready()
    hosting.server_close()
    stop_the_clock(tablet)
    tablet.tap("go gate")
    tour = Tour(tablet)
    tour.answer_gate()
    tour.press("open settings")
    tablet.page.select_option("[data-enter=language]", "en")
    tablet.wait_for(".caution:has-text('when the tablet is next online')")
    tablet.page.select_option("[data-enter=language]", "nl")
    tablet.wait_until_offline_ready()
    expect(tablet.page.locator(".caution")).to_have_count(0)
    errors.clear()
