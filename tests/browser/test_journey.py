"""The journey in a real page, where its pictures are files and a ribbon can be pulled."""

from badger_and_mole.games.stops import STOPS
from tools.browser.tour import Tour

LOADED = "() => document.images.length > 1 && [...document.images].every((i) => i.naturalWidth)"


def test_offline_the_path_shows_its_pictures_and_a_parcel_is_pulled_open(new_tablet, hosting):
    tablet = new_tablet(offline=True, reduced_motion="reduce")
    page, number = tablet.page, next(n for n, stop in enumerate(STOPS) if stop.parcel)
    tablet.open()
    tablet.wait_until_offline_ready()
    hosting.server_close()
    tablet.reload()
    tablet.tap("open journey")
    while tablet.screen != "journey":
        tablet.tap(tablet.offered()[0].action)
    Tour(tablet).come_to(number)
    page.wait_for_function(LOADED)
    tablet.tap(f"stop {STOPS[number].name}")
    _action, x, y = tablet.offered()[0]
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 60, y + 90, steps=3)
    page.mouse.up()
    assert [offer.action for offer in tablet.offered()] == ["pull 1"]
    tablet.tap("pull 1")
    page.wait_for_function(LOADED)
    tablet.tap("play")
    assert tablet.screen == "table"
