"""The garden under real fingers, a switch and keys."""

import json
from math import dist

import pytest

from badger_and_mole.core.seats import Aids
from badger_and_mole.family.formats.family import write_family
from badger_and_mole.family.model import Family
from tests.app.tablet import DOORS
from tests.browser.test_input import Glass
from tools.browser.tour import Tour, stop_the_clock

KEEP = "localStorage[`badger-and-mole:${{location.pathname}}#family`] ??= {}"
FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
DUCK, COW = "[data-loose=duck]", "[data-loose=cow]"
SCAN_MS = 800


@pytest.fixture
def garden(new_tablet):
    def garden(**aids):
        family = Family()
        family = family.with_group(
            family.group._replace(residents=("duck", "cow"), foods=("corn",))
        )
        family = family.with_child(family.children[0]._replace(aids=Aids(**aids)))
        tablet = new_tablet(reduced_motion="reduce")
        tablet.page.add_init_script(KEEP.format(json.dumps(json.dumps(write_family(family)))))
        tablet.open()
        return tablet

    return garden


def test_a_carried_animal_belongs_to_one_finger_whatever_else_happens(garden):
    glass = Glass(tablet := garden())

    def is_at(animal, spot):
        tablet.page.evaluate(FRAMES)
        return dist(glass.middle(animal), spot) < 2

    glass.down(1, *glass.middle(DUCK))
    glass.move(1, 540, 400)
    for sibling in (700, 520), (540, 400):  # on bare ground, and then on the duck itself
        glass.down(2, *sibling)
        glass.move(2, sibling[0] + 30, sibling[1])
        glass.up(2)
        assert is_at(DUCK, (540, 400))
    glass.down(2, *glass.middle(COW))
    glass.move(2, 560, 70)
    glass.up(2)
    assert is_at(COW, (560, 70)) and is_at(DUCK, (540, 400))
    Tour(tablet).resize(810, 1080)
    assert is_at(DUCK, (540, 400))
    glass.move(1, 640, 920)
    glass.up(1)
    tablet.wait_for(f"{DUCK}.swimming")
    assert is_at(DUCK, (640, 920))
    glass.down(1, *glass.middle("[data-loose=corn]"))
    glass.move(1, *glass.middle(COW))
    glass.up(1)
    tablet.wait_for(f"{COW} .relishing")

    tablet.tap("resident-cow")
    tablet.page.touchscreen.tap(300, 800)
    tablet.wait_for(f"{COW}:not(.aloft, .in-hand)")
    assert dist(glass.middle(COW), (300, 800)) < 40


def test_one_switch_passes_the_garden_in_one_stop_or_goes_in_and_plays(garden):
    tablet = garden(scan_ms=SCAN_MS)
    page = tablet.page
    stop_the_clock(tablet)

    def take(action):
        """Gives all the stops of the round."""
        page.wait_for_function(f"() => (clock.pass({SCAN_MS}), document.querySelector('.scanned'))")
        stops = []
        for _step in range(5000):  # the first waits for a real timer, set at the launch
            stop = page.eval_on_selector(".scanned", "(e) => e.dataset.play ?? e.dataset.tap")
            if stop == action and stops[-1:] != [stop] and stop in stops:
                page.keyboard.press("Space")
                return set(stops)
            stops.append(stop)
            page.evaluate(f"clock.pass({SCAN_MS})")
        raise AssertionError(f"The switch never came to {action}")

    assert take("garden") == {*DOORS, "garden"}
    assert take("resident-duck") == {"resident-duck", "resident-cow", "food-corn", "garden"}
    for action in "to pond", "food-corn", "resident-cow":
        take(action)
    assert page.query_selector(f"{COW} .relishing") and page.query_selector(f"{DUCK}.swimming")
    take("garden")
    take("open mole")
    assert tablet.screen == "setup"


def test_keys_send_the_duck_to_the_pond_and_the_focus_comes_back_to_it(garden):
    page = garden().page
    while not page.query_selector(f"{DUCK}:focus"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.get_attribute(":focus", "aria-label") == "Pond"
    page.keyboard.press("Enter")
    page.wait_for_selector(f"{DUCK}.swimming:focus")
