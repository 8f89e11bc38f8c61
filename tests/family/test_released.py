"""What each release stored and exported opens whole. The samples are never made again."""

import json
from random import Random

import pytest

from badger_and_mole.core.journey import Progress
from badger_and_mole.core.refusal import Refused
from badger_and_mole.core.seats import Aids
from badger_and_mole.games.mole.shapes import MEADOWS
from badger_and_mole.games.stops import JOURNEY
from tests.app.tablet import Tablet
from tests.family.support import NOW, Disk, launch, play, read, sample

THEN = 1800016034280  # when the samples of a97883c were taken


def holds(whole, part):
    """Whether every value of the old JSON is in the new, which may have more keys."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], part[key]) for key in part)
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def carried(export):
    """Format 1 without the keys that moved. What became of those is tested below."""
    for group in export["family"]["groups"]:
        for key in ("options", "picks", "journeys"):
            group.pop(key, None)
    export["family"].pop("format")
    for game in export["unfinished"]:
        game.pop("place", None)  # the order of the list says the same
    return export


def stored():
    return Disk(sample("storage-1-rich"))


def imported():
    disk = Disk()
    launch(disk).import_(read(sample("export-1-rich")), replace=True)
    return disk


@pytest.mark.parametrize("name", ["export-1", "export-1-rich", "export-1-a97883c"])
def test_an_export_comes_out_again_as_it_went_in(name):
    tablet = Tablet(clock=THEN if "a97883c" in name else NOW).as_adult("data")
    tablet.bring(json.dumps(sample(name)).encode())
    tablet.taps("import", "export")
    wanted = carried(sample(name))
    wanted["family"].pop("bedtime", None)  # it belongs to the tablet
    wanted["family"]["settings"] |= {"last_game": False, "asleep": False}
    assert holds(json.loads(tablet.files[-1][1]), wanted)


@pytest.mark.parametrize(("name", "now"), [("1-rich", NOW), ("1-a97883c", THEN)])
def test_storage_exports_as_the_release_exported_it(name, now):
    disk, export = Disk(sample(f"storage-{name}")), carried(sample(f"export-{name}"))
    export.pop("recordings", None)  # they are in a store of their own
    for _launch in range(2):
        store = launch(disk, now)
        assert holds(json.loads(store.export()), export) and store.notices == []


@pytest.mark.parametrize("name", ["storage-1-rich", "storage-1-a97883c"])
def test_every_rung_meadow_box_and_option_is_carried_over(name):
    old = json.loads(sample(name)["family"])["groups"]
    store = launch(Disk(sample(name)), THEN)
    store.change(lambda family: family.with_settings(calm=not family.settings.calm))
    for was, group in zip(old, store.family.groups, strict=True):
        for game, options in was["options"].items():
            kept = {**group.picks.get(game, {}), **group.options.get(game, {})}
            assert options.items() <= {**kept, "tiles": group.rung(game, "")}.items()
        for game, journey in was.get("journeys", {}).items():
            for ladder, rung in journey["rungs"].items():
                assert [group.rung(game, ladder)] == [*rung.values()]
            assert [*group.made.get(game, ())] == [board["shape"] for board in journey["made"]]


def test_each_group_of_a97883c_is_dealt_its_meadow_and_its_box_as_before():
    tablet = Tablet(storage=Disk(sample("storage-1-a97883c")), clock=THEN)
    (home, owls, bees), dealt = tablet.family.groups, tablet.app.context.next_options
    own, pond = home.picks["mole"]["shape"], MEADOWS["pond"]
    assert own in home.made["mole"]
    assert dealt("mole", group=home) == {"molehills": 1, "wishes": True, "shape": own, "tiles": 15}
    assert dealt("badger", group=home).items() >= {"together": True, "target": 4}.items()
    assert dealt("mole", group=owls) == {"molehills": 0, "wishes": True, "shape": pond, "tiles": 14}
    boxed = dealt("badger", group=owls)
    assert boxed.keys() == {"box", "opening", "garbage", "together", "head_start"}
    assert not any(boxed["head_start"])
    assert dealt("badger", group=bees) == {} and dealt("mole", group=bees).keys() == {"tiles"}
    assert bees.options and bees.printed == ("badger", "mole")


def test_every_game_and_page_of_a97883c_opens():
    texts = sample("storage-1-a97883c")
    for game in sample("export-1-a97883c")["unfinished"]:
        tablet = Tablet(storage=Disk(texts), clock=THEN)
        tablet.change(lambda family, game=game: family.with_playing(game["group"]))
        unaided = tuple(child._replace(aids=Aids()) for child in tablet.family.children)
        tablet.change(lambda family, children=unaided: family._replace(children=children))
        tablet.store.bring_back(game["id"])
        pages = len([*tablet.store.album()])
        tablet.go_home().taps("go album", *["next"] * (pages - 1), "go home", f"take {game['id']}")
        assert tablet.match.moves[: len(game["moves"])] == game["moves"]
        assert tablet.saved.linked == (not game["on_ladder"] and not game["retry"])
        goal = len(game["moves"]) + 10
        tablet.play_until(lambda t, n=goal: t.saved.over or len(t.match.moves) > n, Random(1))


def test_the_secret_look_in_hand_goes_on_and_is_still_the_last_game():
    tablet = Tablet(storage=stored())
    assert tablet.said == ["Red", "Shall we go on?"]
    assert tablet.taps("resume").live() == ["look"]
    tablet.play_to_the_end(Random(1))
    assert tablet.live() == ["go home"]


@pytest.mark.parametrize("disk", [stored, imported])
def test_every_unfinished_game_can_be_finished_and_only_the_groups_own_move_a_ladder(disk):
    texts, moved = disk().texts, []
    for game in sample("export-1-rich")["unfinished"]:
        tablet = Tablet(storage=Disk(texts))
        tablet.change(lambda family, game=game: family.with_playing(game["group"]))
        before = tablet.family.group.rungs
        tablet.store.bring_back(game["id"])
        tablet.go_home()
        tablet.tap(f"take {game['id']}")
        assert tablet.match.moves[: len(game["moves"])] == game["moves"]
        tablet.play_to_the_end(Random(1))
        tablet.tap("go home")
        assert tablet.family.group.recent[0].id == game["id"]
        moved.append(tablet.family.group.rungs != before)
    assert moved == [False, True, False, True, False, False, True]  # the sixth is a retry


def test_a_page_closed_on_the_winning_move_shows_it_and_counts_it():
    tablet = Tablet(storage=Disk(sample("storage-1-winning-move"))).taps("resume")
    tablet.wait(60_000)
    assert "Everybody is here!" in tablet.said and tablet.screen == "end"
    assert tablet.family.group.rungs == {"mole": 7}


def test_animals_that_were_asleep_sleep_until_the_next_morning():
    disk = stored()
    family = json.loads(disk.texts["family"])
    family["settings"] |= {"last_game": False, "asleep": True}
    disk.texts["family"] = json.dumps(family)
    assert launch(disk).family.bedtime.asleep
    assert not launch(disk, NOW + 24 * 3_600_000).family.bedtime.asleep


def test_groups_from_before_the_journey_stand_at_its_beginning():
    groups = launch(Disk(sample("storage-1-a97883c")), THEN).family.groups
    assert [group.journey for group in groups] == [Progress()] * 3


def test_a_journey_opens_where_it_stood_and_its_unfinished_stop_still_counts():
    store, export = launch(Disk(sample("storage-2-journey"))), sample("export-2-journey")
    assert holds(json.loads(store.export())["family"]["groups"], export["family"]["groups"])
    progress = store.family.group.journey
    assert read(export).family.group.journey == progress
    assert [toy.name for toy in JOURNEY.toys(progress)] == ["ball"]
    store.finish(play(store, store.open(store.at_stops()[JOURNEY.next(progress).name].id)))
    assert store.family.group.journey.finished == (*progress.finished, "frozen-pond")


def test_the_names_of_another_releases_stops_and_parcels_are_kept():
    export = sample("export-2-journey")
    for names in "finished", "won", "unwrapped":
        export["family"]["groups"][0]["journey"][names].append("volcano")
    store = launch(Disk())
    store.import_(read(export), replace=True)
    assert holds(json.loads(store.export())["family"]["groups"], export["family"]["groups"])


@pytest.mark.parametrize(
    "damage", [{"finished": "boat"}, {"won": [7]}, {"surprises": -1}, {"steps": {"mole": 10**6}}]
)
def test_a_damaged_journey_is_refused_as_it_is_read(damage):
    export = sample("export-2-journey")
    export["family"]["groups"][0]["journey"] |= damage
    with pytest.raises(Refused, match=next(iter(damage.get("steps", damage)))):
        read(export)
