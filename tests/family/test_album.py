"""Residents and the album: what a game leaves, and how that is stored, given up and carried."""

import json
from itertools import count
from random import Random

import pytest

from badger_and_mole.core.match import Match
from badger_and_mole.core.refusal import Refused
from badger_and_mole.family.model import Child
from badger_and_mole.family.saved_game import SavedGame
from badger_and_mole.family.store import CANNOT_SAVE
from badger_and_mole.games.catalogue import GAMES
from badger_and_mole.games.mole.board import ANIMALS
from tests.family.support import (
    NOW,
    PEOPLE,
    Disk,
    begin,
    finish,
    give_up_spares,
    launch,
    lived_in,
    mutate,
    pages_on,
    play,
    read,
    sample,
)
from tests.family.test_store import survives

SURE_WIN = {"tiles": 5, "gentle": True, "surprise": True}


def keepsakes(store, group=""):
    return [page.keepsake for page in store.album(group)]


def packed(games):
    return [saved.match.game.keepsake.pack(saved.match.view()) for saved in games]


def with_pages(disk, seeds):
    store = launch(disk)
    return store, [finish(store, seed=seed, options=SURE_WIN) for seed in seeds]


def test_a_lost_meadow_brings_no_page_and_takes_none_away():
    store = launch(Disk())
    won = finish(store)
    lost = finish(store, options={"tiles": 28})
    assert won.match.prompt.winners and not lost.match.prompt.winners
    assert keepsakes(store) == packed([won])


def test_a_picnic_is_a_page_with_who_sat_there():
    store = launch(Disk())
    saved = play(store, begin(store, "badger"), 60)
    saved.hand_over(1, "fox", PEOPLE[1])
    store.finish(play(store, saved))
    store.finish(saved)
    (page,) = store.album()
    assert (page.game, page.seating) == ("badger", (("child", "fox"), tuple(PEOPLE)))


@pytest.mark.parametrize("game", ["badger", "mole"])
def test_computers_playing_alone_leave_nothing(game):
    store = launch(Disk())
    match = Match(GAMES[game], {"mole": SURE_WIN}.get(game, {"target": 2}), ["fox", "owl"], 1)
    store.finish(play(store, store.begin(SavedGame(match, ["", ""]))))
    assert store.family.group.recent and not (store.has_album or store.family.group.invitations)


def test_every_page_is_kept_in_order_whatever_the_clock_does():
    disk, games = Disk(), []
    for seed in range(63):
        games.append(finish(launch(disk, NOW - seed % 7 * 10**6), seed=seed, options=SURE_WIN))
    assert keepsakes(launch(disk)) == packed(games[::-1])


def test_a_page_is_a_few_hundred_bytes():
    disk = Disk()
    store = launch(disk)
    finish(store, "badger", options={"target": 8})
    next(n for n in count() if finish(store, "mole", n, {"gentle": True}).match.prompt.winners)
    assert [len(disk.texts[name]) < 600 for name in pages_on(disk)] == [True, True]


def test_full_storage_gives_up_copies_and_then_the_oldest_records_but_never_a_page():
    disk = Disk()
    store, games = with_pages(disk, range(8))
    pages, ids, left = pages_on(disk), [saved.id for saved in games], set()
    saved = begin(store, "badger", options={})
    disk.fill_up()
    while store.can_save:
        assert launch(Disk(disk.texts)).in_hand().match.moves == saved.match.moves
        play(store, saved, 10)
        left.add(kept := len(disk.names("done/")))
        assert kept == 8 or "family-spare" not in disk.texts
        assert kept < 2 or f"done/{ids[-1]}" in disk.texts
    assert len(left) > 4 and pages_on(disk) == pages


def test_a_change_that_cannot_fit_costs_nothing_and_waits():
    disk = Disk()
    store = lived_in(disk)
    disk.fill_up()
    before, crowd = dict(disk.texts), tuple(Child(f"c{n}", 0) for n in range(150))
    store.change(lambda family: family._replace(children=family.children + crowd))
    assert disk.texts == before and store.notices == [CANNOT_SAVE]
    disk.room = None
    store.change(lambda family: family)
    assert launch(disk).family.children[-150:] == crowd


def test_a_game_is_counted_with_its_page_or_waits():
    outcomes = set()
    for free in range(0, 2000, 40):
        disk = Disk()
        store = launch(disk)
        saved = play(store, begin(store))
        give_up_spares(disk)
        disk.room = disk.used() + free
        store.finish(saved)
        again = launch(Disk(disk.texts))
        outcomes.add((len(again.family.group.recent), len(pages_on(disk)), len(again.unfinished())))
    assert outcomes == {(0, 0, 1), (1, 1, 0)}


def test_with_blocked_storage_the_album_is_kept_in_memory():
    disk = Disk()
    disk.blocked = True
    store, games = with_pages(disk, range(2))
    assert keepsakes(store) == packed(games[::-1])


@pytest.mark.parametrize("damage", ["", "{", "null", '{"format":2}', "[" * 1000])
def test_a_damaged_page_costs_that_page_alone(damage):
    disk = Disk()
    before, games = with_pages(disk, range(3))
    disk.texts[pages_on(disk)[-1]] = disk.texts["album/"] = disk.texts["album/home/x"] = damage
    store = launch(disk)
    assert (store.family, store.notices, store.texts_set_aside()) == (before.family, [], {})
    games[-1] = finish(store)
    assert keepsakes(store) == packed(games[::-1])
    assert len(read(store.export().encode()).album) == 3


def test_a_deleted_child_is_on_no_page_and_the_others_stay():
    disk = Disk()
    store = lived_in(disk)
    disk.fill_up()
    store.delete_child(PEOPLE[0])
    assert [PEOPLE[0] in disk.texts[name] for name in pages_on(disk)] == [False, False]
    assert next(launch(disk).album("owls")).seating.people == ("", PEOPLE[1])


def test_the_albums_outlive_a_lost_family():
    disk = Disk()
    lived_in(disk)
    disk.texts["family"] = disk.texts["family-spare"] = "lost"
    assert len(read(launch(disk).export().encode()).album) == 2


def test_adding_brings_the_album_and_invitations_with_the_right_children_and_twice_is_once():
    there, games = with_pages(Disk(), range(3))
    there.change(lambda family: family.with_child(family.children[0]._replace(name="Ben")))
    store = launch(Disk(), tag="b")
    own = [finish(store, seed=9, options=SURE_WIN)]
    file = read(there.export().encode())
    assert len(store.preview(file).backup.album) == 3
    store.import_(file)
    new = store.family.groups[1]
    assert (keepsakes(store), keepsakes(store, new.id)) == (packed(own), packed(games[::-1]))
    assert new.invitations == 3
    assert store.family.child(next(store.album(new.id)).seating.people[0]).name == "Ben"
    once = store.export()
    assert store.preview(file).backup.album == []
    store.import_(file)
    assert store.export() == once


def test_adding_a_backup_brings_back_the_pages_that_were_deleted():
    disk = Disk()
    store, _games = with_pages(disk, range(3))
    whole = store.export()
    store.delete_pages("home", store.page_dates("home")[1])
    assert len(pages_on(disk)) == 1
    store.import_(read(whole.encode()))
    assert store.export() == whole


@pytest.mark.parametrize("replace", [False, True])
def test_an_import_keeps_a_thousand_pages_though_they_are_alike_and_share_dates(replace):
    data = json.loads(with_pages(Disk(), [1])[0].export())
    data["album"] = [data["album"][0] | {"when": when // 2 * 2} for when in range(1000, 0, -1)]
    store = launch(Disk())
    store.import_(read(data), replace)
    assert len([*store.album(store.family.groups[-1].id)]) == 1000


def test_an_import_that_does_not_fit_costs_no_page():
    disk = Disk()
    store, _games = with_pages(disk, range(3))
    give_up_spares(disk)
    disk.fill_up()
    before = dict(disk.texts)
    with pytest.raises(Refused, match="no room"):
        store.import_(read(sample("export-1-rich")))
    assert disk.texts == before


def test_a_files_damaged_album_costs_nothing_else():
    data, luck, lost = json.loads(lived_in(Disk()).export()), Random(1), set()
    whole = read(data)
    for _ in range(100):
        found = read(data | mutate({"album": data["album"]}, luck))
        assert found[:4] == whole[:4]
        lost.add(found.damaged_pages)
    assert {0, 1} <= lost


def remembered(store):
    groups = store.family.groups
    return [(set(group.residents), [*store.album(group.id)]) for group in groups]


def test_released_storage_and_its_export_have_their_recent_games_counted_alike():
    stored, imported = launch(Disk(sample("storage-1-rich"))), launch(Disk())
    assert [page.game for page in stored.album()] == ["badger", "mole"]  # a third was lost
    assert set(stored.family.group.residents) == set(ANIMALS[:8])
    for group in stored.family.groups:
        stored.change(lambda family, id=group.id: family.with_playing(id))
    imported.import_(read(sample("export-1-rich")), replace=True)
    assert remembered(stored) == remembered(imported)
    assert set(ANIMALS[:26]) <= set(stored.family.groups[1].residents)  # it stands on rung 27


def test_a_group_that_has_not_played_since_keeps_its_claim_through_an_export():
    direct, carried = launch(Disk()), launch(Disk())
    direct.import_(read(sample("export-1-rich")), replace=True)
    carried.import_(read(launch(Disk(sample("storage-1-rich"))).export().encode()), replace=True)
    assert remembered(carried) == remembered(direct)


def test_old_games_are_counted_once_wherever_the_page_dies_and_never_replayed_again(monkeypatch):
    wanted = remembered(launch(Disk(sample("storage-1-rich"))))
    for lives in count():
        disk = Disk(sample("storage-1-rich"))
        survived = survives(disk, lives, lambda disk=disk: launch(disk))
        assert remembered(launch(disk)) == wanted
        if survived:
            break
    monkeypatch.setattr(Match, "play", None)
    assert remembered(launch(disk)) == wanted


def test_a_rung_that_an_adult_has_set_brings_nobody():
    disk = Disk()
    store = launch(disk)
    store.change(lambda f: f.with_group(f.group.with_rung("mole", "", 28)))
    finish(store, "badger")
    assert launch(disk).family.group.residents == ()


def test_an_older_version_in_another_tab_cannot_double_the_pages():
    disk = Disk()
    store, _games = with_pages(disk, range(3))
    family = json.loads(disk.texts["family"])
    for key in ("residents", "newcomers", "caught_up"):
        del family["groups"][0][key]
    disk.texts["family"] = json.dumps(family)
    assert [*launch(disk).album()] == [*store.album()]
