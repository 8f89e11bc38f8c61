"""The gate, the change of group and the adults' pages, through the whole app."""

import json
from itertools import count
from random import Random

import pytest

from badger_and_mole.app.host import Device
from badger_and_mole.core.journey import Progress
from badger_and_mole.core.link import read_link
from badger_and_mole.core.options import SetBy, spell
from badger_and_mole.core.record import from_record, to_record
from badger_and_mole.core.seats import Aids
from badger_and_mole.family.bedtime import Bedtime
from badger_and_mole.family.model import Child, Family, Group, Settings
from badger_and_mole.games.catalogue import GAMES, scenes
from badger_and_mole.games.stops import JOURNEY
from tests.app.tablet import Tablet, known
from tests.family.support import MARKUP, NOW, Disk, begin, finish, launch, lived_in, play, sample

ADDRESS = "https://example.org/play/"
KNOWN = Family().with_known(Family().ids)


def adult(page="settings", disk=None, **host):
    tablet = (known if "child-" in page else Tablet)(
        storage=disk, device=Device(address=ADDRESS, version="1.2.3"), **host
    )
    return tablet.as_adult(*page.split(", "))


def delete(tablet, what):
    tablet.tap(f"ask {what}")
    tablet.tap(f"confirm {what}")


@pytest.fixture
def disk():
    disk = Disk()
    lived_in(disk)
    return disk


def test_after_a_wrong_answer_the_gate_wants_two_right_ones():
    tablet = Tablet()
    tablet.tap("go gate")
    for off_by in (1, 0, 1, 0):
        tablet.answer_gate(off_by)
        assert tablet.screen == "gate"
    tablet.answer_gate()
    assert tablet.screen == "adult"


@pytest.mark.parametrize("seed", range(3))
def test_five_thousand_random_taps_do_not_pass_the_gate(seed):
    tablet, luck = Tablet(), Random(seed)
    for _ in range(5000):
        at_gate = tablet.screen == "gate"
        tablet.app.tap(luck.choice(tablet.values("data-tap")) if at_gate else "go gate")
        assert tablet.screen != "adult"


def test_the_pages_lead_back_to_the_game_they_came_from(disk):
    tablet = Tablet(storage=disk)
    moves = list(tablet.match.moves)
    tablet.app.tap("go gate table")
    tablet.answer_gate()
    tablet.enter("last_game", "true")
    tablet.tap("go resume")
    assert (tablet.screen, tablet.match.moves) == ("table", moves)


def test_a_childs_switch_does_not_hinder_the_adult():
    tablet = adult("children, child child-0")
    tablet.enter("aid scan_ms", "true")
    tablet.enter("speed", "3000")
    assert tablet.page.scan_ms == 0
    tablet.tap("go home")
    assert tablet.page.scan_ms == 3000


def test_a_teacher_changes_group_in_two_taps():
    tablet = Tablet()
    more = tuple(Group(f"g{n}", ("child-0",)) for n in range(11))
    tablet.change(lambda family: family._replace(groups=family.groups + more))
    tablet.tap("go groups")
    assert len(tablet.offered("choose")) == 12
    tablet.tap("choose g7")
    assert (tablet.screen, tablet.relaunch().family.playing) == ("home", "g7")


def test_every_setting_is_kept():
    tablet = adult()
    wishes = {"voice": 3, "effects": 1, "captions": True, "pace": "slow", "calm": True}
    wishes |= {"flat": True, "only": "mole", "play_minutes": 20, "language": "en"}
    for name, value in wishes.items():
        tablet.enter(name, str(value).lower())
    assert tablet.relaunch().family.settings == Settings(**wishes)


def test_a_language_is_offered_by_its_own_name():
    tablet = adult()
    assert "Français" in tablet.text()
    tablet.enter("language", "fr")
    shown = tablet.text()
    tablet.enter("language", "")
    assert "Langue" in shown and "Langue" not in tablet.text()


def test_waking_the_animals_and_teaching_again():
    tablet = adult()
    tablet.change(lambda family: family._replace(bedtime=Bedtime(asleep=True)))
    tablet.change(lambda family: family.with_group(family.group._replace(learnt=("hop",))))
    tablet.tap("wake")
    tablet.tap("teach")
    assert tablet.family._replace(origin="") == Family()


@pytest.mark.parametrize("game", scenes())
def test_every_option_for_the_whole_table_has_a_label_and_can_be_set(game):
    tablet, known = adult("games"), Progress(unwrapped=JOURNEY.ideas(game))
    tablet.change(lambda family: family.with_group(family.group._replace(journey=known)))
    options = [o for o in GAMES[game].options if not o.per_seat and o.name != "box"]
    for option in sorted(options, key=lambda option: option.set_by is SetBy.LADDER):
        value = 10 if option.set_by is SetBy.LADDER else option.allowed[-1]
        assert scenes()[game].words.labels[option.name] in tablet.text()
        tablet.enter(f"option {game} {option.name}", spell(value))
        assert tablet.app.context.next_options(game).get(option.name, option.default) == value


def test_an_impossible_option_is_refused_and_an_empty_one_is_left_to_the_rules():
    tablet = adult("games")
    tablet.enter("option badger target", "9")
    tablet.enter("option badger target", "0")
    assert "from 1 to 1000" in tablet.text()
    assert tablet.family.group.options == {"badger": {"target": 9}}
    tablet.enter("option badger target", "")
    assert tablet.family.group.options == {}


def test_a_new_child_gets_a_free_face_and_keeps_what_is_set():
    tablet = adult("children")
    tablet.tap("add")
    tablet.enter("name", MARKUP)
    tablet.enter("level", "little")
    for aid in ("self_voicing", "screen_reader", "contrast"):
        tablet.enter(f"aid {aid}", "true")
    family = tablet.relaunch().family
    aids = Aids(screen_reader=True, contrast=True)  # never two voices at once
    assert family.children[-1] == Child(family.group.children[-1], 0, MARKUP, "little", aids, 1)
    assert MARKUP in tablet.text()


def test_deleting_takes_a_yes_to_the_question_just_asked():
    tablet = adult("children, child child-1")
    tablet.app.tap("confirm delete")
    tablet.tap("ask delete")
    tablet.tap("cancel")
    tablet.app.tap("confirm delete")
    assert tablet.family._replace(origin="") == KNOWN
    delete(tablet, "delete")
    assert len(tablet.offered("open child ")) == 7


def test_a_page_closes_when_another_tab_deletes_its_child():
    disk = Disk()
    tablet = adult("children, child child-1", disk)
    launch(disk).change(lambda family: family.without_child("child-1"))
    tablet.app.enter("name", "Ben")
    assert len(tablet.offered("open child ")) == 7


def test_a_new_group_has_its_own_members_and_rung():
    tablet = known().as_adult("groups")
    tablet.tap("add")
    for field, text in [("name", "Owls"), ("picture", "star"), ("option mole tiles", "9")]:
        tablet.enter(field, text)
    for child, ticked in [(2, "true"), (3, "true"), (2, "false")]:
        tablet.enter(f"member child-{child}", ticked)
    tablet.tap("play")
    home, owls = tablet.family.groups
    assert owls == Group(
        tablet.family.playing, ("child-3",), "Owls", "star", rungs={"mole": 9}, number=2
    )
    assert home == Family().group
    delete(tablet, "delete")
    assert tablet.family._replace(origin="") == KNOWN


def test_any_game_can_be_saved_as_a_record_and_shared_as_a_deal(disk):
    tablet = adult("groups, group owls", disk)
    for action in tablet.offered("record") + tablet.offered("share"):
        tablet.tap(action)
    matches = [from_record(json.loads(text), GAMES) for _name, text in tablet.files]
    assert [len(match.moves) for match in matches] == [12, 60, 18]
    for match, link in zip(matches, tablet.shared, strict=True):
        deal = read_link(link.removeprefix(ADDRESS), GAMES, 0).match
        assert to_record(deal) == to_record(match) | {"moves": []}


def test_an_older_game_can_be_brought_back_or_deleted():
    disk = Disk()
    store = launch(disk)
    oldest, older, *_ = (play(store, begin(store), 5).id for _ in range(3))
    tablet = adult("groups, group home", disk)
    assert tablet.offered("front") == [f"front {older}", f"front {oldest}"]
    assert tablet.text().count("On the home screen") == 1
    tablet.tap(f"front {oldest}")
    delete(tablet, f"drop {older}")
    tablet.tap("go home")
    assert tablet.offered("take") == [f"take {oldest}"]
    assert len(store.unfinished()) == 2


def test_bringing_a_game_back_leaves_the_game_in_progress_to_be_resumed():
    disk = Disk()
    store = launch(disk)
    oldest, *_, newest = (play(store, begin(store), 5).id for _ in range(6))
    tablet = adult("groups, group home", disk)
    tablet.tap(f"front {oldest}")
    assert launch(disk).in_hand().id == newest


def test_the_check_has_a_way_back_to_about():
    assert adult("about, check").taps("back").offered("open check")


@pytest.mark.parametrize(("pages", "words"), [(2, "The oldest picture"), (3, "These pictures")])
def test_the_question_says_whether_one_picture_goes_or_several(pages, words):
    disk = Disk()
    for seed in range(pages):
        finish(launch(disk), seed=seed, options={"tiles": 5, "gentle": True, "surprise": True})
    tablet = adult("groups, group home", disk).taps("ask pages")
    assert words in tablet.text()
    assert len(tablet.taps("confirm pages").store.page_dates("home")) == 1


def test_deleting_everything_is_not_claimed_when_storage_refuses(disk):
    tablet = adult("data", disk)
    disk.blocked = True
    delete(tablet, "wipe")
    assert "has been deleted" not in tablet.text() and "blocked or full" in tablet.text()


def test_export_wipe_import_and_the_same_game_goes_on(disk):
    before = launch(disk)
    moves = before.in_hand().match.moves
    tablet = adult("data", disk)
    tablet.tap("export")
    delete(tablet, "wipe")
    assert "has been deleted" in tablet.text()
    tablet.tap("pick")
    tablet.bring(tablet.files[0][1].encode())
    assert "Owls" in tablet.text() and disk.texts == {}
    tablet.tap("import")
    tablet = tablet.relaunch()
    assert (tablet.family, tablet.match.moves) == (before.family, moves)


def test_an_import_adds_unless_told_twice_to_replace(disk):
    source = adult("data", disk)
    source.tap("export")
    file = source.files[0][1].encode()
    tablet = adult("children, child child-0", clock=NOW + 5000)
    tablet.enter("name", "Ben")
    tablet.tap("open data")
    tablet.bring(file)
    tablet.tap("import")
    assert (tablet.family.children[0].name, len(tablet.family.groups)) == ("Ben", 3)
    tablet.bring(file)
    delete(tablet, "replace")
    assert tablet.family == source.family


def test_a_record_is_previewed_and_a_bad_file_changes_nothing(disk):
    record = json.dumps(to_record(launch(disk).in_hand().match)).encode()
    tablet = adult("data")
    tablet.bring(record[:-9])
    assert "cut off" in tablet.text() and not tablet.offered("import")
    tablet.bring(record)
    assert "with 12 moves" in tablet.text() and tablet.storage.texts == {}
    tablet.tap("import")
    assert len(tablet.relaunch().match.moves) == 12


def test_what_was_set_aside_can_be_downloaded(disk):
    disk.texts["family"] = "{oops"
    tablet = adult("data", disk)
    tablet.tap("aside")
    assert list(json.loads(tablet.files[0][1]).values()) == ["{oops"]
    delete(tablet, "aside")
    assert "{oops" not in disk.texts.values()


def test_the_adult_is_told_when_nothing_can_be_saved():
    disk = Disk()
    assert "blocked or full" not in adult(disk=disk).text()
    disk.blocked = True
    assert "blocked or full" in adult(disk=disk).text()


def test_about_gives_the_version_and_the_truth_about_offline_play():
    tablet = adult("about")
    assert "1.2.3" in tablet.text() and "Not ready" in tablet.text()
    assert "keeps trying by itself" in tablet.text()
    tablet.app.notice(Device(secure=False))
    assert "keeps trying by itself" not in tablet.text() and "HTTPS" in tablet.text()
    tablet.app.notice(Device(offline=True))
    assert "Not ready" not in tablet.text()


@pytest.mark.parametrize("seed", range(3))
def test_whatever_an_adult_taps_and_types_leaves_data_that_opens(disk, seed):
    tablet, luck = adult(disk=disk), Random(seed)
    for _ in range(600):
        node = luck.choice([n for n in tablet.nodes() if n.get("data-tap") or n.get("data-enter")])
        if field := node.get("data-enter"):
            values = {
                None: [option.get("value") for option in node.children] or ["A,B\nC", MARKUP],
                "checkbox": ["true", "false"],
                "radio": [node.get("value")],
            }.get(node.get("type"), ["", "7", "-1", "1e9", " ", MARKUP * 3])
            tablet.enter(field, luck.choice(values))
        elif not node.get("data-tap").startswith(("go ", "read ")):
            tablet.tap(node.get("data-tap"))
    again = launch(disk)
    assert (again.family, again.notices) == (tablet.family, [])


def test_a_large_file_shows_its_progress_and_can_be_cancelled(disk):
    file = launch(disk).export().encode()
    tablet = adult("data")
    tablet.now = count(tablet.clock, 20).__next__  # so that each slice does only a little
    tablet.app.receive(file)
    shares = []
    while bar := next((node for node in tablet.nodes() if node.tag == "progress"), None):
        shares.append(float(bar.get("value")))
        tablet.ring()
    assert shares == sorted(shares) and len(set(shares)) > 2 and tablet.offered("import")
    tablet.app.receive(file)
    tablet.taps("leave").wait(1000)
    assert tablet.offered("pick") and not tablet.offered("import") and tablet.storage.texts == {}


def test_an_import_that_does_not_fit_says_so_and_changes_nothing(disk):
    tablet = adult("data", disk)
    tablet.bring(json.dumps(sample("export-1-rich")).encode())
    disk.room, before = disk.used() + 3000, dict(disk.texts)
    delete(tablet, "replace")
    assert "no room" in tablet.text() and "has been imported" not in tablet.text()
    assert disk.texts == before


def test_an_adult_makes_room_and_is_told_what_goes():
    tablet, meadow = Tablet(), "oooooooo-ooooooo-oo....oo-ooooooo-oooooooo"
    store = tablet.store
    for seed in range(8):
        finish(store, seed=seed, options={"tiles": 5, "gentle": True})
        play(store, begin(store, seed=seed), 5)
    tablet.app.context.change_group(
        lambda g: g.with_made("mole", meadow).with_picks("mole", {"shape": meadow})
    )
    dates, games = store.page_dates("home"), store.unfinished()
    tablet.as_adult("groups", "group home")
    for key, told in ("pages", "oldest: 4"), ("older", "oldest: 7"), (f"board {meadow}", "ladder"):
        assert told in tablet.taps(f"ask {key}").text() and "for good" in tablet.text()
        tablet.tap(f"confirm {key}")
    store = tablet.relaunch().store
    assert (store.page_dates("home"), store.unfinished()) == (dates[:4], games[:1])
    assert (store.family.group.made, store.family.group.picks) == ({"mole": ()}, {})


def test_the_adults_are_told_when_a_limit_is_near():
    tablet = adult()
    assert "filling up" not in tablet.text() and "can keep" not in tablet.text()
    tablet.storage.texts["filler"] = "x" * 2_100_000
    more = tuple(Group(f"g{n}", ()) for n in range(36))
    tablet.change(lambda family: family._replace(groups=family.groups + more))
    assert "filling up" in tablet.text() and "Groups: 37 of the 40" in tablet.text()


def test_another_groups_picture_is_not_offered(disk):
    tablet = adult("groups, group home", disk)
    pictures = {node.get("value") for node in tablet.nodes() if node.get("name") == "picture"}
    assert "sunflower" in pictures and "star" not in pictures


def test_replace_asks_in_its_own_words_with_one_way_out(disk):
    tablet = adult("data", disk)
    tablet.bring(json.dumps(sample("export-1-rich")).encode())
    tablet.tap("ask replace")
    assert tablet.text().count("Cancel") == 1
    assert "Yes, replace" in tablet.text() and "Yes, delete" not in tablet.text()
    assert tablet.taps("cancel").offered("import")


def test_a_double_tap_does_not_answer_its_own_question():
    tablet = adult("children, child child-1")
    tablet.app.tap("ask delete", (200, 400))
    tablet.clock += 150
    tablet.app.tap("confirm delete", (205, 400))
    assert tablet.family._replace(origin="") == KNOWN
    assert tablet.taps("confirm delete").family.child("child-1") is None


@pytest.mark.parametrize("page", ["rules badger", "rules mole", "install"])
def test_back_from_what_about_opens_leads_to_about(page):
    tablet = adult("about")
    about = tablet.text()
    assert tablet.taps(f"read {page}").screen == page.split()[0]
    assert tablet.taps("back").text() == about


def test_an_empty_group_says_so_and_can_still_sit_down():
    tablet = adult("groups").taps("add", "play")
    assert tablet.text().count("no children yet") == 2  # by the list, and as the news
    tablet.taps("go home", "open mole")
    while tablet.screen != "table":
        tablet.tap(tablet.live()[0])
    assert tablet.saved.people[0] in tablet.family.group.children


@pytest.mark.parametrize("typed", ["0", "1001", "2.5"])
def test_a_refused_number_is_called_by_its_label(typed):
    tablet = adult("games")
    tablet.enter("option badger target", typed)
    label = scenes()["badger"].words.labels["target"]
    assert f"“{label}” takes a whole number from 1 to 1000." in tablet.text()
    assert "option target" not in tablet.text()
