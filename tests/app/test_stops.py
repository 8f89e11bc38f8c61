"""What a stop's game does to its group, and what adults can do with the journey."""

import json
from random import Random

import pytest

from badger_and_mole.app import routes
from badger_and_mole.app.host import Device
from badger_and_mole.core.journey import SURPRISE, Progress
from badger_and_mole.core.seats import CHILD
from badger_and_mole.family.saved_game import Seating
from badger_and_mole.games.mole import rules
from badger_and_mole.games.mole.scene import layout, plan
from badger_and_mole.games.mole.scene.scenery import nook
from badger_and_mole.games.stops import JOURNEY, STOPS
from badger_and_mole.ui.geometry import Rect
from tests.app.tablet import SIZES, Tablet, returning
from tests.family.support import Disk, play, sample

PAIR = Seating((CHILD, CHILD), ("child-0", "child-1"))
FIRST, SECOND, THIRD = STOPS[:3]
PARCELS = [stop.parcel for stop in STOPS if stop.parcel]
# The dice of the first stop are never bent, so these make sure of its result.
EASY = FIRST._replace(options={"tiles": 5, "gentle": True})
HARD = FIRST._replace(options={"tiles": 28, "molehills": 0})


def played(tablet, stop, seating=PAIR, moves=10**6):
    saved = play(tablet.store, tablet.app.context.begin_stop(stop, seating), moves)
    if saved.over:
        tablet.store.finish(saved)
    return saved


def having(progress):
    tablet = returning("little", "big")
    tablet.app.context.change_group(lambda group: group._replace(journey=progress))
    return tablet


def test_a_lost_stop_moves_them_on_and_blooms_when_it_is_won_again():
    tablet = returning("little", "big")
    assert not played(tablet, HARD).match.prompt.winners
    progress = tablet.relaunch().family.group.journey
    assert JOURNEY.next(progress) == SECOND and not progress.has_won(FIRST)
    assert progress.steps == {"mole": -3}
    played(tablet, SECOND)
    played(tablet, EASY)
    played(tablet, HARD)
    progress = tablet.family.group.journey
    assert JOURNEY.next(progress) == THIRD and progress.has_won(FIRST)
    assert progress.steps["mole"] == -5


def test_a_retry_belongs_to_its_stop_and_moves_no_step():
    tablet = returning("little", "big")
    for _game in range(20):
        lost = play(tablet.store, tablet.app.context.begin_stop(HARD, PAIR))
        tablet.app.show(routes.table(tablet.app.context, lost))
        tablet.wait(120_000)
        if "retry" in tablet.live():
            break
    retry = tablet.taps("retry").saved
    before = tablet.family.group.journey
    assert retry.stop == FIRST.name
    retry.match = play(tablet.store, tablet.app.context.begin_stop(EASY, PAIR)).match
    tablet.store.save(retry)
    tablet.store.finish(retry)
    assert tablet.family.group.journey == before._replace(won=(FIRST.name,))


def test_a_stop_leaves_free_play_alone_and_fills_the_album_and_the_garden():
    tablet = returning("little", "big")
    played(tablet, EASY)
    assert tablet.family.group.invitations == 1 and len([*tablet.store.album()]) == 1
    played(tablet, SECOND)
    group = tablet.family.group
    assert group.foods and (group.rungs, group.last) == ({}, {})


def test_friends_who_play_alone_move_nobody_on():
    tablet = returning()
    played(tablet, EASY, Seating(("chick", "rabbit"), ("", "")))
    assert tablet.family.group.journey == Progress()


def test_nothing_that_was_chosen_for_free_play_touches_a_stop():
    plain, chosen = returning("little", "big"), returning("little", "big")
    box = sample("export-1-a97883c")["family"]["groups"][1]["options"]["badger"]
    chosen.app.context.change_group(
        lambda group: (
            group.with_options("badger", box)
            .with_options("mole", {"gentle": True, "molehills": 3})
            .with_rung("mole", "", 28)
            ._replace(printed=("mole",))
        )
    )
    for stop in STOPS:
        deals = [each.app.context.stop_options(stop, PAIR) for each in (plain, chosen)]
        assert deals[0] == deals[1]


def test_an_unfinished_stop_waits_on_the_path_and_leaves_the_door_to_free_play():
    tablet = returning("little", "big").taps("open mole", "play")
    tablet.play_until(lambda t: t.saved.played > 1, Random(1))
    free = tablet.saved.id
    stops = [played(tablet, FIRST, moves=12) for _game in range(13)]  # more than a shelf holds
    store = tablet.relaunch().store
    assert [game.id for game in store.shelf()] == [free]
    assert {name: game.id for name, game in store.at_stops().items()} == {FIRST.name: stops[-1].id}
    assert store.open(stops[-1].id).stop == FIRST.name


def test_no_surprise_is_the_one_before_even_if_the_page_was_closed_on_it():
    tablet = having(Progress(finished=(STOPS[-1].name,), unwrapped=tuple(p.name for p in PARCELS)))
    deals = []
    for _evening in range(24):
        tablet = tablet.relaunch()
        surprise = JOURNEY.next(tablet.family.group.journey)
        saved = tablet.app.context.begin_stop(surprise, PAIR)
        assert saved.stop == SURPRISE
        deals.append(json.dumps(saved.match.options))
    assert len(set(deals)) == len(deals)


@pytest.mark.parametrize(("game", "idea"), [("badger", "magpie"), ("mole", "ice")])
def test_an_idea_is_offered_for_free_play_once_it_is_unwrapped(game, idea):
    field = f"option {game} {idea}"
    fields = returning().as_adult("games").values("data-enter")
    assert field not in fields and {"option mole wishes", "option badger orders"} <= {*fields}
    tablet = having(Progress(unwrapped=(idea,))).as_adult("games")
    tablet.enter(field, "true")
    assert tablet.app.context.next_options(game)[idea]
    tablet.app.context.change_group(lambda group: group._replace(journey=Progress()))
    assert field in tablet.as_adult("games").values("data-enter")  # so that it can be turned off
    tablet.enter("printed", "true")
    assert idea not in tablet.app.context.next_options(game)


def test_an_adult_opens_every_stop_and_the_children_keep_their_place():
    tablet = having(Progress(finished=(FIRST.name,))).as_adult("groups", "group home")
    assert "Stops played: 1 of 24. Won: 0." in tablet.text()
    tablet.enter("all stops", "true")
    played(tablet, STOPS[9])
    progress = tablet.family.group.journey
    assert JOURNEY.reached(progress) == STOPS and JOURNEY.next(progress) == SECOND


def test_starting_again_is_asked_first_and_keeps_the_album_and_free_play():
    tablet = having(Progress(finished=(STOPS[5].name,), unwrapped=("ball",)))
    played(tablet, EASY)
    played(tablet, STOPS[6], moves=20)
    free = play(tablet.store, tablet.app.context.begin("mole", PAIR), 20)
    before = tablet.family.group.journey
    tablet.as_adult("groups", "group home").tap("ask restart")
    assert "its toy leaves the garden" in tablet.text()
    assert tablet.taps("cancel").family.group.journey == before
    tablet.taps("ask restart", "confirm restart")
    assert tablet.family.group.journey == Progress(steps=before.steps)
    assert [game.id for game in tablet.store.unfinished()] == [free.id] and tablet.store.has_album


def test_a_later_export_brings_the_group_forward_and_an_earlier_takes_nothing_away():
    home = returning("little", "big")
    played(home, HARD)
    earlier, away = home.store.export(), Tablet(storage=Disk(home.storage.texts))
    away.clock += 60_000
    played(away, EASY)
    played(away, SECOND)
    away.app.context.change_group(lambda group: group.with_unwrapped(THIRD.parcel))
    played(away, THIRD, moves=20)
    home.as_adult("data").bring(away.store.export().encode())
    assert "Stops of the journey: 2" in home.text() and "Unwrapped parcels: 1" in home.text()
    home.tap("import")
    home.as_adult("data").bring(earlier.encode())
    assert "Nothing: all of it is here already." in home.text()
    assert home.family.groups[0].journey == away.family.group.journey
    assert len(home.family.groups) == 1 and [*home.store.at_stops()] == [THIRD.name]


def test_each_group_has_its_own_place_which_goes_with_it():
    tablet = returning().as_adult("groups").taps("add", "play")
    played(tablet, EASY)
    played(tablet, SECOND, moves=60)
    assert [bool(group.journey.finished) for group in tablet.family.groups] == [False, True]
    tablet.store.delete_group(tablet.family.playing)
    assert not any(stop.name in text for stop in STOPS for text in tablet.storage.texts.values())


def test_a_stops_landmark_stays_on_the_table_in_a_pause():
    tablet = returning("little", "big")
    tablet.app.show(routes.table(tablet.app.context, played(tablet, SECOND, moves=0)))
    assert SECOND.picture in tablet.pictures()
    assert SECOND.picture in tablet.taps("menu").pictures()


def at_the_table(stop, size=SIZES[0]):
    tablet = returning("little", "big", device=Device(width=size[0], height=size[1]))
    tablet.app.show(routes.table(tablet.app.context, played(tablet, stop, moves=0)))
    return tablet


@pytest.mark.parametrize("size", SIZES)
def test_a_meadows_landmark_covers_no_space_and_no_button(size):
    screen, found = Rect(0, 0, *size), 0
    for stop in (stop for stop in STOPS if stop.game == "mole"):
        setup = rules.start({**stop.options, "tiles": 8}, 2).setup
        frame = plan.frame(screen, setup.rain)
        if rect := nook(frame, setup.board):
            found += 1
            spaces = (cell.square(0.7) for cell in layout.cells(frame, setup.board))
            assert rect == rect.within(screen)
            assert not any(map(rect.square(0.8).overlaps, (*spaces, *frame.buttons)))
    assert found >= 6


def test_a_picture_of_the_magpie_is_no_second_magpie_at_the_table():
    nest = next(stop for stop in STOPS if stop.guest == "magpie")
    assert nest.picture not in at_the_table(nest).pictures()


def test_each_land_has_meadows_of_its_own_season():
    meadows = {stop.land: stop for stop in STOPS if stop.game == "mole"}
    seasons = {at_the_table(stop).piece("meadow").get("class") for stop in meadows.values()}
    assert len(seasons) == len(JOURNEY.lands)


def test_a_won_stop_has_its_landmark_at_the_party_and_its_snow_in_the_album():
    tablet = returning("little", "big")
    stop = EASY._replace(options={**EASY.options, "ice": True})
    tablet.app.show(routes.table(tablet.app.context, played(tablet, stop)))
    tablet.wait(60_000)
    assert tablet.screen == "end" and FIRST.picture in tablet.pictures()
    assert "winter-snowman" in tablet.go_home().taps("go album").pictures()


def test_on_a_locked_tablet_play_again_after_a_surprise_deals_the_game_that_is_allowed():
    tablet = having(Progress(all_open=True))
    context = tablet.app.context
    surprise = EASY._replace(name=SURPRISE)
    assert JOURNEY.surprise(context.progress).game == surprise.game
    ended = play(tablet.store, context.begin_stop(surprise, PAIR))
    tablet.set(only=surprise.game)
    tablet.app.show(routes.table(context, ended))
    tablet.wait(120_000)
    assert tablet.taps("again").screen == "table" and not context.notices
    assert tablet.saved.match.game.name == surprise.game
