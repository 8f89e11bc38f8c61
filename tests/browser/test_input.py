"""Fingers and keys, from the screen as far as the table."""

import pytest

from tests.browser.test_family import pass_gate
from tools.browser.tablet import HIDE, SHORT_GAMES

# The app only notes what it is told, so each test starts from the same picture.
LISTEN = """
from badger_and_mole.app.shell import App
taps, real = [], (App.tap, App.play, App.poke)
App.tap = App.play = App.poke = lambda app, action, spot: taps.append(action)
"""
OBEY = "App.tap, App.play, App.poke = real"
LOCKS = """
    window.locks = 0;
    navigator.wakeLock.request = async () => {
        if (window.saving) throw new DOMException("The battery is low", "NotAllowedError");
        locks++;
        return { release: () => locks-- };
    };
"""


class Glass:
    """Several fingers at once, which Playwright's own touchscreen cannot do."""

    def __init__(self, tablet):
        self.tablet, self.page = tablet, tablet.page
        self.devtools = tablet.page.context.new_cdp_session(tablet.page)
        self.fingers = {}

    def send(self, kind, fingers):
        points = [{"id": id, "x": x, "y": y} for id, (x, y) in fingers.items()]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def down(self, finger, x, y):
        self.fingers[finger] = x, y
        self.send("touchStart", self.fingers)

    def move(self, finger, x, y):
        self.fingers[finger] = x, y
        self.send("touchMove", self.fingers)

    def up(self, finger):
        self.send("touchEnd", {finger: self.fingers.pop(finger)})

    def taps(self):
        """What Python has heard since the last time of asking."""
        return self.tablet.run_python("told, taps[:] = '|'.join(taps), []; told").split("|")

    def middle(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture
def glass(tablet):
    tablet.open(SHORT_GAMES["mole"])
    tablet.run_python(LISTEN)
    return Glass(tablet)


def test_one_touch_is_one_action_however_it_is_made(glass):
    page, [(action, x, y)] = glass.page, glass.tablet.offered()
    page.touchscreen.tap(x, y)
    page.mouse.click(x, y)
    page.locator("[data-play]").dispatch_event("click")  # as a screen reader does
    assert glass.taps() == [action] * 3

    glass.down(1, x, y)
    assert page.locator("[data-play].pressed").count() == 1
    page.wait_for_timeout(1200)
    glass.move(1, x - 70, y)
    glass.up(1)
    assert glass.taps() == [action]
    assert page.locator(".pressed").count() == 0
    assert page.evaluate("[String(getSelection()), visualViewport.scale]") == ["", 1]

    glass.down(1, x, y)
    glass.move(1, 540, 200)  # a change of mind
    glass.up(1)
    page.touchscreen.tap(*glass.middle("[data-tap='menu']"))
    assert glass.taps() == ["menu"]


@pytest.mark.parametrize(("game", "verb"), [("mole", "hop"), ("badger", "walk")])
def test_a_figure_can_be_dragged_to_its_target(tablet, game, verb):
    def drag(to):
        glass.down(1, *glass.middle("[data-piece]"))
        glass.move(1, to[0] - 30, to[1] - 30)
        assert tablet.page.locator("[data-held]").count() == 1
        glass.move(1, *to)
        glass.up(1)

    tablet.page.emulate_media(reduced_motion="reduce")
    tablet.open(SHORT_GAMES[game])
    while not (offers := [offer for offer in tablet.offered() if offer.action.startswith(verb)]):
        tablet.play(taps=1)
    tablet.run_python(LISTEN)
    glass = Glass(tablet)
    drag(glass.middle("[data-tap='menu']"))
    assert not any(tap.startswith((verb, "menu")) for tap in glass.taps())
    drag(offers[-1][1:])
    assert glass.taps() == [offers[-1].action]
    assert tablet.page.locator("[data-held]").count() == 0


def test_a_resting_hand_neither_blocks_a_tap_nor_makes_one(glass):
    [(action, x, y)] = glass.tablet.offered()
    glass.down(1, *glass.middle("[data-tap='menu']"))
    glass.down(2, x, y)
    glass.up(2)
    glass.up(1)
    assert glass.taps() == [action]


def test_a_redraw_keeps_a_press_unless_it_changes_what_the_control_does(glass):
    page, [(action, x, y)] = glass.page, glass.tablet.offered()
    page.evaluate(
        """window.moved = 0;
        new MutationObserver((all) => (moved += all.length)).observe(app, { childList: true })"""
    )
    before = page.get_attribute("[data-play]", "style")
    glass.down(1, x, y)
    page.set_viewport_size({"width": 1070, "height": 800})
    page.wait_for_function(
        "(was) => app.querySelector('.pressed').style.cssText != was", arg=before
    )
    glass.up(1)
    assert glass.taps() == [action]
    assert page.evaluate("moved") == 0

    glass.down(1, x, y)
    page.evaluate("app.querySelector('.pressed').dataset.play = 'another'")
    glass.up(1)
    page.touchscreen.tap(*glass.middle("[data-tap='menu']"))
    assert glass.taps() == ["menu"]


def test_the_keyboard_plays_and_its_focus_survives_redraws(glass):
    keys = glass.page.keyboard

    def focused():
        return glass.page.evaluate("document.activeElement.dataset.play")

    keys.press("ArrowRight")
    assert focused() == "roll"
    for key in ("Enter", "Space", "p"):
        keys.press(key)
    assert glass.taps() == ["roll", "roll", "menu"]

    glass.tablet.run_python(OBEY)
    keys.press("Enter")
    first, *others = glass.tablet.offered()
    assert focused() == first.action
    reached = set()
    for arrow in ("ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"):
        glass.page.focus(f"[data-play='{first.action}']")
        keys.press(arrow)
        reached.add(focused())
    assert reached & {other.action for other in others}


def test_a_screen_readers_tiny_pointer_and_its_click_act_once(glass):
    tiny = {"width": 1 / 3, "height": 1 / 3, "pointerType": "touch"}
    for event in ("pointerdown", "pointerup"):
        glass.page.dispatch_event("#app .ground", event, tiny)
    glass.page.dispatch_event("[data-play]", "click", {"detail": 1})
    assert glass.taps() == ["roll"]


def test_the_screen_stays_awake_on_the_table_and_play_stops_out_of_sight(tablet):
    page = tablet.page
    page.add_init_script(HIDE + LOCKS)
    page.clock.install()
    tablet.open()
    assert page.evaluate("locks") == 0
    tablet.open("game=mole&seats=rabbit,rabbit&seed=1")
    assert page.evaluate("locks") == 1
    page.evaluate("hide(true)")
    page.clock.run_for(2000)  # a blink or a fidget comes to its end
    picture = page.inner_html("#app")
    page.clock.run_for(10_000)
    assert (page.evaluate("locks"), page.inner_html("#app")) == (0, picture)
    page.evaluate("hide(false)")
    page.clock.run_for(10_000)
    assert page.evaluate("locks") == 1
    assert page.inner_html("#app") != picture


def test_left_alone_it_comes_to_rest_and_may_sleep_and_a_touch_asks_again(tablet):
    page = tablet.page
    page.add_init_script(LOCKS + "window.saving = true;")
    page.clock.install()
    tablet.open(SHORT_GAMES["mole"])
    assert page.evaluate("window.saving = false, locks") == 0
    endless = """document.getAnimations().filter(
        ({ effect }) => effect.getComputedTiming().endTime === Infinity).length"""
    for _twice in range(2):
        page.touchscreen.tap(540, 400)
        page.wait_for_function("() => locks === 1")
        page.clock.run_for(1000)
        assert page.evaluate(endless) > 0
        page.clock.run_for(90_000)
        assert page.evaluate(f"[locks, {endless}]") == [1, 0]
        page.clock.run_for(5 * 60_000)
        assert page.evaluate("locks") == 0


def test_a_page_of_text_can_be_scrolled_and_zoomed_but_the_table_cannot(glass):
    def pinch():
        for kind, gap in ("touchStart", 40), *(("touchMove", gap) for gap in range(50, 250, 20)):
            glass.send(kind, {0: (540 - gap, 400), 1: (540 + gap, 400)})
        glass.send("touchEnd", {})

    pinch()
    assert glass.page.evaluate("visualViewport.scale") == 1
    glass.tablet.run_python(OBEY)
    glass.tablet.tap("menu")
    glass.tablet.tap("go home")
    pass_gate(glass.tablet)
    glass.tablet.tap("open about")
    glass.tablet.tap("read rules mole")
    glass.down(1, 540, 700)
    for y in range(650, 200, -50):
        glass.move(1, 540, y)
    glass.up(1)
    glass.page.wait_for_function("() => app.querySelector('.page').scrollTop > 0")
    pinch()
    glass.page.wait_for_function("() => visualViewport.scale > 1")
