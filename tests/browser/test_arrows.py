"""Arrow keys on every kind of control, key by key, in either direction of writing."""

import pytest

from tests.browser.test_family import pass_gate

WHERE = """(element = document.activeElement) =>
    element.dataset.enter ?? element.dataset.tap ?? element.localName"""
# The form's controls, row by row.
ROWS = f"""() => {{
    const rows = [];
    let foot = -Infinity;
    for (const control of document.querySelectorAll(".scroller :is(button, [data-enter])")) {{
        const {{ top, bottom }} = (control.closest("[role=radiogroup]") ?? control)
            .getBoundingClientRect();
        if (top > foot - 1) rows.push([]);
        rows.at(-1).push(({WHERE})(control));
        foot = bottom;
    }}
    return rows;
}}"""


class Remote:
    """Arrows, where `on` is the way that the language is read."""

    def __init__(self, tablet, language):
        self.tablet, self.page = tablet, tablet.page
        self.back, self.on = ["ArrowLeft", "ArrowRight"][:: -1 if language == "ar" else 1]

    def press(self, key):
        self.page.keyboard.press(key)
        return self.page.evaluate(f"() => ({WHERE})()")

    def focus(self, key):
        self.page.focus(f"[data-enter='{key}']:not([type=radio]:not(:checked))")

    def kept(self, key):
        """What the app has drawn, and not just what the browser shows."""
        field = f"[data-enter='{key}']:not([type=radio]:not([checked]))"
        return self.page.get_attribute(field, "value")

    def turns(self, key, arrow, *values):
        self.focus(key)
        for value in values:
            assert (self.press(arrow), self.kept(key)) == (key, value)

    def leaves(self, key, arrow):
        self.focus(key)
        before = self.kept(key)
        assert self.press(arrow) != key and self.kept(key) == before

    def walks_the_form(self):
        """Down and up again: no row is passed over, and nothing changes on the way."""
        rows, stored = self.page.evaluate(ROWS), self.page.evaluate("({ ...localStorage })")
        self.page.focus(".scroller h1[tabindex], .scroller button, .scroller [data-enter]")
        for arrow, ahead in ("ArrowDown", rows), ("ArrowUp", rows[::-1]):
            for row in ahead:
                at = self.page.evaluate(f"() => ({WHERE})()")
                assert at in row or any(self.press(arrow) in row for _scroll in range(4)), row
        assert self.page.evaluate("({ ...localStorage })") == stored


@pytest.mark.parametrize("language", ["en", "ar"])
def test_arrows_work_every_kind_of_control(sit_down, language):
    tablet = sit_down()
    page, remote = tablet.page, Remote(tablet, language)
    back, on = remote.back, remote.on
    pass_gate(tablet)
    page.select_option("[data-enter='language']", language)
    tablet.wait_for(f"html[lang='{language}']")  # its catalogue has to be fetched
    page.focus("[data-tap='open settings']")
    assert remote.press("ArrowDown") == "open voice"
    remote.press(on)
    assert page.evaluate("document.activeElement.matches('.scroller *')")
    remote.walks_the_form()

    # A slider, from end to end
    most, now = int(page.get_attribute("[data-enter='voice']", "max")), int(remote.kept("voice"))
    remote.turns("voice", on, *map(str, range(now + 1, most + 1)))
    remote.turns("voice", back, *map(str, range(most - 1, -1, -1)))
    remote.leaves("voice", back)
    remote.turns("voice", on, "1")

    # Radio buttons, and a check box
    paces = page.eval_on_selector_all("[name='pace']", "all => all.map((each) => each.value)")
    remote.turns("pace", on, paces[2])
    remote.turns("pace", back, paces[1], paces[0])
    remote.leaves("pace", back)
    page.focus("[data-enter='calm']")
    for key, ticked in ("Enter", True), ("Space", False):
        assert remote.press(key) == "calm" and page.is_checked("[data-enter='calm']") == ticked
    assert remote.press(back) != "calm"

    # A menu, and a number that may be empty
    tablet.tap("open games")
    remote.walks_the_form()
    remote.turns("option mole molehills", on, "0", "1", "2", "3")
    remote.turns("option mole molehills", back, "2", "1", "0", "")
    remote.leaves("option mole molehills", back)
    remote.turns("option badger target", back, "2", "1", "")
    remote.leaves("option badger target", back)
    remote.turns("option badger target", on, "1", "2")

    # A name in either script, whatever the page's, and a grid of faces
    tablet.tap("open children")
    page.focus("[data-tap='add']")
    remote.press("Enter")
    remote.walks_the_form()
    remote.turns("face", on, *map(str, range(1, 13)))
    for name, towards_its_start in ("Mia", "ArrowLeft"), ("ليلى", "ArrowRight"):
        page.fill("[data-enter='name']", name)
        for caret in reversed(range(len(name))):
            assert remote.press(towards_its_start) == "name"
            assert page.evaluate("document.activeElement.selectionStart") == caret
    assert remote.press("ArrowDown") == "face"
    remote.press("Escape")
    tablet.wait_for("[data-tap^='open child ']")

    # One arrow goes through all the languages, though the page turns round on the way.
    tablet.tap("open settings")
    codes = page.eval_on_selector_all("[data-enter='language'] *", "all => all.map((o) => o.value)")
    remote.turns("language", back, *reversed(codes[: codes.index(language)]))
    remote.turns("language", on, *codes[1:])
