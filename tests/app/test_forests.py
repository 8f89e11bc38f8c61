"""Other forests, playing together and My box, through the whole app."""

import json
from random import Random

import pytest

from badger_and_mole.app.host import Device
from badger_and_mole.core.record import to_record
from badger_and_mole.games.badger import boxes
from badger_and_mole.games.badger.dealing import IN_TURN
from badger_and_mole.games.badger.scene.photograph import WOODS
from badger_and_mole.games.mole.shapes import MEADOWS
from tests.app.tablet import SIZES, Tablet, returning
from tests.app.test_adult import ADDRESS, adult
from tests.games.boards import BOXES, FORESTS, SHIPPED_FORESTS, random_box
from tests.games.test_paper import having, pictures

TOGETHER, COPSE = "variant 3", boxes.write(boxes.read(BOXES["badger-copse"]))


def finish(tablet, knowing=True):
    """Play for children who find every card, or none."""
    luck = Random(1)
    while (live := tablet.settle()) and tablet.screen == "table":
        cards = [move.split()[1] for move in tablet.match.moves if move.startswith("card ")]
        forest = tablet.match.view()
        flips = {f"flip {n}" for n, kind in enumerate(cards) if (kind in forest.wanted) == knowing}
        walks = {f"walk {glade}" for glade, number in enumerate(forest.numbers) if number}
        wishes = (sorted(wanted & {*live}) for wanted in ({"try"}, flips, walks))
        tablet.tap(luck.choice(next(filter(None, wishes), live)))
    tablet.wait(60_000)
    assert tablet.screen == "end"
    return tablet


def through_the_gate(tablet, *taps):
    tablet.as_adult()
    return tablet.taps(*taps)


def my_box(tablet=None):
    tablet = tablet or returning("little", "big", device=Device(address=ADDRESS))
    return through_the_gate(tablet, "open games", "open box badger")


def kept(tablet):
    return tablet.family.group.options.get("badger", {})


def with_the_copse():
    tablet = my_box()
    record = to_record(Tablet(f"game=badger&box={COPSE}&garbage=chip").match)
    tablet.bring(json.dumps(record).encode())
    return tablet


@pytest.mark.parametrize(
    ("seed", "options"),
    list(enumerate([*SHIPPED_FORESTS, *({"box": random_box(n)} for n in range(4))])),
)
def test_any_forest_is_played_to_its_end_and_into_the_album(seed, options):
    way = ("garbage=chip", "together=true&basket=3", "opening=six")[seed % 3]
    forest = "&".join(f"{name}={value}" for name, value in options.items())
    link = f"game=badger&{forest}&{way}&target=3&seed={seed}&pace=instant"
    tablet = finish(Tablet(link, device=Device(*SIZES[seed % len(SIZES)])))
    tablet = tablet.relaunch().taps("go album")
    assert set(tablet.pictures()) & set(WOODS[options.get("map", "summer")].trees)
    assert ("crown" not in tablet.pictures()) == ("together" in way)


def test_play_again_goes_round_the_maps_and_the_hiding_places_stay():
    tablet, looks, cards = returning("little", "big"), [], set()
    tablet.change(lambda f: f.with_group(f.group.with_options("badger", {"target": 1})))
    tablet.taps("open badger", "play")
    for _game in range(len(IN_TURN) + 1):
        looks.append(tablet.match.view().setup.board.season)
        cards.add(tuple(name for name in tablet.pictures() if name.startswith("hide-")))
        finish(tablet).tap("again")
    assert looks == [*IN_TURN, IN_TURN[0]] and len(cards) == 1 and () not in cards


def test_play_again_moves_the_head_start_towards_whoever_lost_and_a_relaunch_keeps_it():
    tablet = returning("little", "little").taps("open badger", "play")
    match = tablet.match
    assert match.options["head_start"] == [0, 0]
    finish(tablet).tap("again")
    moved = [0 if seat in match.prompt.winners else 2 for seat in (0, 1)]
    assert tablet.match.options["head_start"] == moved
    assert tablet.relaunch().app.context.next_options("badger")["head_start"] == moved


def test_together_is_offered_after_a_first_game_and_has_a_lesson_an_ending_and_a_ladder():
    tablet = returning("big", "big").taps("open badger")
    assert TOGETHER not in tablet.offered("variant")
    finish(tablet.taps("play")).taps("go home", "open badger", TOGETHER, "play").settle()
    assert tablet.said[-1] == "Fill the basket together, before the sun goes down."
    first = tablet.match.options["basket"]
    assert "Next time, a bigger basket!" in finish(tablet).said
    assert tablet.taps("again").match.options["basket"] == first + 2
    assert "Next time, a smaller basket." in finish(tablet, knowing=False).said
    tablet = tablet.relaunch().taps("open badger", "play")
    assert tablet.match.options["basket"] == first - 2
    tablet.taps("menu", "go home", "open badger", TOGETHER, "play")
    assert not tablet.match.view().setup.together


def test_a_friend_points_after_a_moment_and_the_child_still_decides():
    tablet = Tablet("game=badger&set=little&together=true&seed=5&seats=child,owl&pace=instant")
    tablet.play_until(lambda tablet: tablet.match.tip(), Random(2))
    live = tablet.live()
    assert not tablet.piece("tip")
    tablet.wait(2000)
    assert tablet.piece("tip") and tablet.live() == live


def test_a_typed_box_is_played_and_an_impossible_step_on_the_way_loses_nothing():
    tablet = my_box()
    tablet.enter("box chips 4", "6, 7 12 12")
    before = kept(tablet)
    tablet.enter("box cards 0", "5")
    assert "25 cards, but only 24 fit" in tablet.text() and kept(tablet) == before
    tablet.enter("box chips 0", "1 one")
    assert "'one' is not a whole number" in tablet.text()
    tablet.enter("box cards 6", "1")
    assert "only 24 fit" not in tablet.text()
    box = tablet.relaunch().taps("open badger", "play").match.view().setup.box
    assert (len(box.cards), box.cards.count("strawberry"), len(box.board.glades)) == (21, 5, 26)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_box_opens_elsewhere_however_an_editor_saves_it(encoding):
    tablet, other = with_the_copse().taps("save"), my_box()
    other.taps("pick").bring(tablet.files[-1][1].replace("\n", "  \r\n").encode(encoding))
    assert kept(other) == kept(tablet) and boxes.read(kept(other)["box"]).targets[2] == 6


def test_a_box_travels_as_a_link_and_can_be_kept_there():
    tablet = with_the_copse().taps("share")
    other = Tablet(tablet.shared[-1].removeprefix(ADDRESS))
    assert other.match.view().setup.board.places == FORESTS["badger-copse"].board.places
    assert kept(my_box(other).taps("adopt")) == kept(tablet)
    assert kept(other.taps("ask forget", "confirm forget")) == {"garbage": "chip"}


def test_the_games_page_marks_the_familys_own_box_while_it_is_played():
    def shown(tablet):
        return tablet.as_adult("games").piece("own box") is not None

    assert not shown(returning("little", "big"))
    tablet = with_the_copse()
    assert shown(tablet)
    assert not shown(my_box(tablet).taps("ask forget", "confirm forget"))


def own_box(tablet):
    tablet.enter("box cards 6", "2")


def own_draft(tablet):
    tablet.enter("box chips 0", "1 1")


def adopt(tablet):
    tablet.tap("adopt")


def open_a_record(tablet):
    tablet.bring(json.dumps(to_record(Tablet(f"game=badger&box={COPSE}").match)).encode())


def open_a_box(tablet):
    tablet.bring(json.dumps(boxes.to_file(boxes.contents_of(boxes.read(COPSE)))).encode())


@pytest.mark.parametrize("enter", [own_box, own_draft])
@pytest.mark.parametrize("replace", [adopt, open_a_record, open_a_box])
def test_what_a_family_entered_is_replaced_only_when_an_adult_says_so(enter, replace):
    tablet = my_box(Tablet(f"game=badger&box={COPSE}"))
    enter(tablet)
    before = tablet.family
    replace(tablet)
    assert "will be replaced" in tablet.text() and tablet.family == before
    assert tablet.taps("cancel").family == before
    replace(tablet)
    tablet.tap("confirm replace")
    assert kept(tablet) == {"box": COPSE} and not tablet.family.group.drafts
    open_a_box(tablet)  # the same again, so nothing would go
    assert "This is now your box." in tablet.text()


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ('{"card": {"corn": 2}}', "unknown key, 'card'"),
        ('{"chips": {"1": [9, 9, 9, 9]}, "Garbage": "chip"}', "'Garbage'. Check its spelling"),
        ('{"cards": {"strawbery": 2}}', "unknown key, 'cards.strawbery'"),
        ('{"chips": {"l": [9, 9, 9, 9]}}', "unknown key, 'chips.l'"),
        ('{"targets": {"2": 5, "3": 5, "four": 5}}', "unknown key, 'targets.four'"),
        ('{"glades": [[0, 0]], "path": []}', "unknown key, 'path'"),
        ('{"glades": [{"acros": 0}], "paths": []}', "acros"),
        ('{"chips": {"1": [9, 9, 9, 9], "1": [5]}}', "the key '1' twice"),
        ('{"chips": {"1": [9, 9, 9, 9]}, "opening": "sixx"}', "not 'sixx'"),
    ],
)
def test_a_slip_in_a_box_file_is_named_and_changes_nothing(file, cause):
    tablet = with_the_copse()
    before, shown = tablet.family, tablet.shown("box chips 0")
    tablet.bring(file.encode())
    assert cause in tablet.text()
    assert (tablet.family, tablet.shown("box chips 0")) == (before, shown)


def test_a_saved_box_brings_its_usual_rules_too():
    tablet, other = my_box(), with_the_copse()
    own_box(tablet)
    other.bring(tablet.taps("save").files[-1][1].encode())
    assert other.taps("confirm replace").shown("option badger garbage") == "One dot"


def test_a_box_that_the_adults_target_holds_back_says_so_until_that_is_mended():
    tablet = adult("games")
    tablet.enter("option badger target", "80")
    open_a_box(tablet.taps("open box badger"))
    assert "80 is out of reach" in my_box(tablet.relaunch()).text()
    tablet.taps("open games", "reset badger", "open box badger")
    assert kept(tablet) == {"box": COPSE}


def test_the_printed_rules_are_those_of_the_familys_own_box():
    tablet = with_the_copse()
    box = kept(tablet)
    assert any(tablet.taps("go home", "open badger", "play").match.options["head_start"])
    tablet.as_adult("games").enter("printed", "true")
    assert tablet.taps("go home", "open badger", "play").match.options == box


def test_the_rules_page_shows_the_rules_in_force():
    text = with_the_copse().taps("open about", "read rules badger").text()
    assert "13 cards and 9 chips" in text and "target is 6, 5 or 4" in text and "turns over" in text
    assert "23 cards" not in text and "costs a dot" not in text and "The little forest" not in text
    tablet = Tablet("game=badger&set=little&together=true&basket=7")
    tablet.taps("menu", "go gate table").answer_gate()
    text = tablet.taps("open about", "read rules badger table").text()
    assert "Dots to gather: 7. Turns until sunset: 12." in text and "target" not in text


def test_the_meadows_rules_page_names_its_options():
    tablet = adult("games")
    tablet.enter("option mole beside", "false")
    text = tablet.taps("open about", "read rules mole").text()
    assert "Never land beside a figure No" in text and "even beside another figure" in text
    assert "Animals come as a surprise No" in text and "saves one unlucky roll 1" in text


def test_the_chosen_box_is_printed_and_so_is_any_other_board():
    def counts():
        pieces = having("cutout", *tablet.page.nodes)
        return [sum(name in pictures(p) for p in pieces) for name in ("card-back", "chip")]

    tablet = with_the_copse().taps("open about", "go print")
    assert counts() == [13, 9]
    tablet.enter("board badger", "3")
    assert counts() == [15, 18] and "15 cards and 18 chips" in tablet.text()
    tablet.enter("board mole", "2")
    halves = 2
    assert len(having("bed", *tablet.page.nodes)) == halves * MEADOWS["patch"].count("o")
