"""Print and play: the sheets of any deal hold all that the engine plays with, and its rules."""

import re
from collections import Counter
from copy import copy
from itertools import combinations, product
from math import dist
from random import Random

import pytest

from badger_and_mole.app.host import Device
from badger_and_mole.core.game import Chance
from badger_and_mole.core.match import Match
from badger_and_mole.games.badger import board as forest
from badger_and_mole.games.badger import boxes, own_maps
from badger_and_mole.games.catalogue import scenes
from badger_and_mole.games.mole import board as meadow
from badger_and_mole.games.mole import shapes
from badger_and_mole.games.mole.grounds import wish_of
from badger_and_mole.games.mole.state import IDEAS
from badger_and_mole.ui import sheets
from badger_and_mole.ui.geometry import Rect
from badger_and_mole.ui.seats import COLOURS
from badger_and_mole.ui.tree import h
from tests.app.tablet import Tablet, returning
from tests.games.boards import BOXES, MEADOWS, SHIPPED_FORESTS, random_box, random_meadows

BOARD = 2  # the sheet with its left half, which is a window on the whole
NO_GARBAGE = boxes.write(forest.SETS["little"]._replace(cards=forest.FOODS * 2))
WOODS = [
    *SHIPPED_FORESTS,
    {"set": "small"},
    *({"box": box} for box in (*BOXES.values(), NO_GARBAGE, *map(random_box, range(8)))),
]
FIELDS = [
    *shapes.MEADOWS.values(),
    *(board.shape for board in MEADOWS.values()),
    *random_meadows(range(3)),
]


def having(look, *tops):
    return [n for top in tops for n in top.walk() if look in (n.get("class") or "").split()]


def pictures(node):
    return [n.get("href").removeprefix("#art-") for n in node.walk() if n.tag == "use"]


def cutouts(pages, picture):
    return [c for c in having("cutout", *pages) if picture in pictures(c)]


def words(*tops):
    return [c for top in tops for node in top.walk() for c in node.children if isinstance(c, str)]


def size(cutout):
    return float(having("cut", cutout)[0].get("width"))


def dealt(game, options, seats):
    """The engine's match when chance has laid it out, and the sheets for it."""
    match = Match(scenes()[game].game, options, ["child"] * seats, seed=0)
    while isinstance(match.prompt, Chance) and match.view().phase != "roll":
        match.play(match.draw())
    return match, scenes()[game].paper.sheets(options, ())


def check_die_and_figures(pages, numbers):
    [cube] = having("cube", *pages)
    assert sorted(len(having("pip", face)) for face in cube.children[:6]) == numbers
    assert len(having("glue", cube)) == 7  # a cube has 12 edges, and its net keeps 5 as folds
    assert len(set(having("tent", *pages))) == 4


def says(pages, wanted):
    """Each phrase is in the text if and only if it holds."""
    text = " ".join(words(*pages[:BOARD]))
    assert {phrase: phrase in text for phrase in wanted} == wanted


def open_page(scenes=None):
    return Tablet(scenes=scenes).as_adult("about").taps("go print")


def sheet_count(tablet):
    return sum(node.tag == "section" for node in tablet.nodes())


def test_the_page_prints_and_leads_back():
    tablet = open_page()
    assert (tablet.screen, sheet_count(tablet)) == ("print", 15)
    tablet.tap("print")
    assert tablet.asked == ["print"]
    assert tablet.taps("back").offered("go print")


def test_a_game_can_be_left_out_but_nothing_cannot_be_printed():
    tablet = open_page()
    tablet.tap("choose badger")
    assert (sheet_count(tablet), tablet.values("aria-pressed")) == (6, ["false", "true"])
    tablet.tap("choose mole")
    assert "print" not in tablet.values("data-tap")
    tablet.tap("choose badger")
    assert sheet_count(tablet) == 9


def test_a_game_with_no_paper_copy_is_not_offered():
    bare = copy(scenes()["badger"])
    bare.paper = bare.paper._replace(sheets=None)
    tablet = open_page({**scenes(), "badger": bare})
    assert tablet.values("data-tap") == ["back", "choose mole", "print"]


def test_the_next_game_is_printed_with_the_players_faces_and_their_own_targets():
    tablet = returning("little", "grown-up")
    text = tablet.as_adult("about").taps("go print").text()
    cards = having("help-card", *tablet.page.nodes)
    faces = [f"head-{child.face}" for child in tablet.family.children[:2]]
    assert all(face in pictures(card) for face, card in zip(faces, cards, strict=True))
    assert "Molehills in this game: 2." in text
    red, blue = tablet.go_home().taps("open badger", "play").match.view().setup.targets
    assert red < blue and f"targets are: Red {red}, Blue {blue}." in text


def test_on_a_phone_too_the_next_game_is_the_one_that_is_dealt():
    tablet = returning(device=Device(390, 844))
    text = tablet.as_adult("about").taps("go print").text()
    box = tablet.go_home().taps("open badger", "play").match.view().setup.box
    assert f"{len(box.cards)} cards and {len(box.chips)} chips" in text


def test_the_forests_ideas_bring_their_rules_and_pieces():
    for on in False, True:
        _match, pages = dealt("badger", {"one_more": on, "magpie": on}, 2)
        says(pages, {"An acorn counts": on, "the magpie lands": on, "never move": not on})
        assert bool(cutouts(pages, "acorn")) == bool(cutouts(pages, "magpie")) == on


def test_a_links_deal_can_be_printed():
    tablet = Tablet("game=mole&tiles=9&gentle=true").as_adult("about").taps("go print")
    tablet.enter("board mole", "1")
    assert tablet.shown("board mole") == "As in your unfinished game"
    assert "numbered 1 to 9." in tablet.text() and "Molehills" not in tablet.text()


def test_rules_as_printed_hold_on_every_board():
    tablet = returning("little", "grown-up").as_adult("games")
    tablet.enter("printed", "true")
    tablet.taps("open about", "go print")
    tablet.enter("board badger", "1")
    tablet.enter("board mole", "2")
    assert "13 cards" in tablet.text() and "The 24 spaces" in tablet.text()
    assert "secret look" in tablet.text() and "12, 8 or 6 dots" in tablet.text()
    assert "head start" not in tablet.text() and "Molehills" not in tablet.text()


def test_a_meadow_with_no_room_for_those_seated_is_printed_with_the_figures_that_fit():
    small, tablet = "ooooo-ooooo-ooooo", returning()
    group = tablet.family.group._replace(lineup=("child-0", "child-1", "fox", "owl"))
    tablet.change(lambda family: family.with_group(group.with_made("mole", small)))
    tablet.as_adult("about").taps("go print", "choose badger").enter("board mole", "5")
    assert "The 15 spaces" in tablet.text() and not shapes.has_room(shapes.read(small), 4)
    assert len(having("tent", *tablet.page.nodes)) == 3


def forest_deal(number):
    luck = Random(number)
    seats = luck.randint(2, 4)
    others = {
        "opening": "six",
        "garbage": "chip",
        "orders": True,
        "short_turns": True,
        "together": True,
        "target": luck.randint(3, 4),
        "basket": luck.randint(1, 500),
        "head_start": [luck.randint(0, 3) for _seat in range(seats)],
        "looks": [luck.randint(1, 2), *[1] * (seats - 1)],
        "second_try": [luck.random() < 0.5 for _seat in range(seats)],
        "no_penalty": [luck.random() < 0.5 for _seat in range(seats)],
    }
    some = {name: value for name, value in others.items() if luck.random() < 0.4}
    return {**WOODS[number % len(WOODS)], **some}, seats


@pytest.mark.parametrize("number", range(3 * len(WOODS)))
def test_a_forest_on_paper_is_the_engines(number):
    options, seats = forest_deal(number)
    match, pages = dealt("badger", options, seats)
    setup, laid = match.view().setup, [move.split() for move in match.moves]
    cards = Counter(move[1] for move in laid if move[0] == "card")
    chips = Counter((int(move[1]), int(move[2])) for move in laid if move[0] == "chip")

    backs, faces = zip(*(c.children[:2] for c in cutouts(pages, "card-back")), strict=True)
    assert Counter(pictures(face)[0] for face in faces) == cards and len(set(backs)) == 1
    sides = [chip.children[:2] for chip in cutouts(pages, "chip")]
    orders = [set(pictures(front)) - {"chip"} for front, _back in sides]
    if setup.orders:
        numbers, asked = map(len, orders), Counter(food for order in orders for food in order)
        assert set(asked) <= set(forest.FOODS) and max(asked.values()) - min(asked.values()) <= 1
        assert not having("cube", *pages)
    else:
        numbers = (len(having("chip-plate", front)) for front, _back in sides)
        assert len({front for front, _back in sides}) == len({number for number, _dots in chips})
        check_die_and_figures(pages, [1, 2, 3, 4, 5, 6])
    dots = (len(having("dot", back)) for _front, back in sides)
    assert Counter(zip(numbers, dots, strict=True)) == chips
    check_forest_board(pages, setup.board, setup.orders)

    race, garbage = not setup.together, bool(cards["garbage"])
    costs = setup.garbage if garbage and not all(setup.no_penalty) else ""
    all_dots = sum(dots for _number, dots in chips.elements())
    assert len(cutouts(pages, "fly")) == all_dots * (costs == "point")
    for track, steps in ("sun-track", setup.day), ("dot-track", setup.targets[0]):
        numbers = sorted(map(int, words(*having(track, *pages))))
        assert numbers == ([] if race else list(range(steps + 1)))

    even = {name: value for name, value in options.items() if name in ("set", "box", "target")}
    two, three, four = (dealt_target(even, count) for count in (2, 3, 4))
    head_start = race and min(setup.targets) < dealt_target(even, seats)
    if head_start:
        assert words(*having("help-card", *pages)) == [*map(str, setup.targets)]
    targets = ", ".join(map("{} {}".format, COLOURS, setup.targets))
    tries, spared = (
        ", ".join(COLOURS[seat] for seat in range(seats) if helped[seat])
        for helped in (setup.second_try, setup.no_penalty)
    )
    looking = setup.opening == "secret"
    says(
        pages,
        {
            f"There are {cards.total()} cards and {chips.total()} chips.": True,
            "target": race,
            f"The target is {two}, {three} or {four} dots": race and not two == three == four,
            f"Dots needed to win: {two}.": race and two == three == four,
            "head start": head_start,
            f"the targets are: {targets}.": head_start,
            "basket": not race,
            f"Dots to gather: {setup.targets[0]}. Turns until sunset: {setup.day}.": not race,
            "secret": race and looking,
            "roll": not setup.orders,
            "in any order": setup.orders,
            "short turns": setup.short_turns,
            "six cards": not looking,
            "so many cards: Red 2": looking and setup.looks[0] == 2,
            f"A second try for: {tries}.": bool(tries),
            "arbage": garbage,
            "Nap": bool(costs),
            "costs a dot": costs == "point",
            "Take a fly": costs == "point",
            "turns over": costs == "chip",
            f"only ends the turn for: {spared}.": bool(costs and spared),
            "only ends the turn.": garbage and not costs,
        },
    )


def dealt_target(options, seats):
    return scenes()["badger"].game.rules.start(options, seats).forest.setup.targets[0]


def check_forest_board(pages, board, orders):
    def point(node, x, y):
        return float(node.get(x)), float(node.get(y))

    circles = having("stopping-place", pages[BOARD])
    glades, width = [point(c, "cx", "cy") for c in circles], 2 * float(circles[0].get("r"))
    lines = having("footpath", pages[BOARD])
    paths = [tuple(glades.index(point(line, f"x{n}", f"y{n}")) for n in (1, 2)) for line in lines]
    assert len(glades) == len(board.glades) and paths == list(board.paths)
    assert min(dist(*pair) for pair in combinations(glades, 2)) > width + 5 * sheets.MM
    assert size(cutouts(pages, "chip")[0]) < width
    own_maps.checked(board.places, board.paths)  # straight paths neither cross nor touch a glade
    meals = [n for n in pages[BOARD].walk() if n.tag == "g" and having("card-face", n)]
    legend = {len(having("pip", meal)): pictures(meal)[0] for meal in meals}
    assert legend == ({} if orders else dict(enumerate(forest.FOODS, start=1)))


@pytest.mark.parametrize(
    ("number", "ways"), list(enumerate(product(*[(False, True)] * 3, range(4))))
)
def test_a_meadow_on_paper_is_the_engines(number, ways):
    options = dict(zip(("surprise", "beside", "gentle", "molehills"), ways, strict=True))
    options["shape"] = FIELDS[number % len(FIELDS)]
    most = min(options["shape"].count("o") - 10, 28)
    match, pages = dealt("mole", {**options, "tiles": Random(number).randint(5, most)}, 2)
    view, (surprise, beside, gentle, molehills) = match.view(), ways
    board, tiles = view.setup.board, [c for c in having("cutout", *pages) if having("nest", c)]

    numbered = {int(words(tile)[0]): pictures(tile)[-1] for tile in tiles}
    assert len(tiles) == most and numbered == dict(enumerate(meadow.ANIMALS[:most], start=1))
    assert [numbered[n + 1] for n in range(view.setup.tiles)] == ["mole", *view.waiting]
    assert not surprise or len({tile.children[0] for tile in tiles}) == 1
    assert len(having("bed", pages[BOARD])) == len(board.spaces)
    assert len(having("water", pages[BOARD])) == len(board.gaps)
    assert len(cutouts(pages, "molehill-full")) == view.molehills * (not gentle)
    check_die_and_figures(pages, sorted(meadow.DIE * 2))
    says(
        pages,
        {
            f"numbered 1 to {view.setup.tiles}.": True,
            f"the mole among them: {view.setup.tiles}.": True,
            f"The {len(board.spaces)} spaces": True,
            f"at most {most}.": most > 5,
            "water": bool(board.gaps),
            "face down": surprise,
            "invite an animal": not surprise,
            "never beside": beside,
            "not beside each other": beside,
            "even beside": not beside,
            "lost only when": gentle,
            "olehill": bool(molehills) and not gentle,
            f"Molehills in this game: {molehills}.": bool(molehills) and not gentle,
            "can use the roll, the game is lost": not (molehills or gentle),
        },
    )


@pytest.mark.parametrize(
    ("number", "ways"), list(enumerate(product((False, True), (False, True), range(2))))
)
def test_wishes_on_paper_are_the_engines(number, ways):
    (surprise, gentle, molehills), shape = ways, FIELDS[number % len(FIELDS)]
    options = {"surprise": surprise, "gentle": gentle, "molehills": molehills, "shape": shape}
    match, pages = dealt("mole", options | {"wishes": True}, 2)
    view, tiles = match.view(), [c for c in having("cutout", *pages) if having("nest", c)]
    top = view.setup._replace(tiles=len(tiles))

    laid = [name for name in pictures(pages[BOARD]) if name.startswith("ground-")]
    assert laid == [f"ground-{name}" for name in view.grounds if name]
    wishes = {pictures(tile)[0]: pictures(tile)[-1] for tile in tiles}
    assert wishes == {"mole": "mole"} | {
        animal: f"ground-{wish_of(animal)}" for animal in meadow.ANIMALS[1 : top.tiles]
    }
    assert len(cutouts(pages, "heart")) == top.wishes_needed
    assert len(cutouts(pages, "molehill-full")) == 3 * (not gentle)
    flowers = max((n - 1) // top._replace(tiles=n).wishes_needed for n in range(5, 29))
    assert len(cutouts(pages, "sunflower")) == flowers * gentle
    says(
        pages,
        {
            "Another roll picks": surprise,
            "Invite one": not surprise,
            "animals lie face down": False,
            f"raise a flower: {view.setup.wishes_needed}.": gentle,
            f"raise a molehill: {view.setup.wishes_needed}.": not gentle,
            f"Molehills in this game: {molehills}.": not gentle,
            f"at most {view.setup.early}, Mole saves": not gentle,
        },
    )


def test_cutouts_of_any_size_stay_on_their_sheets_and_off_each_other():
    sizes = [(60 + n * 37 % 300, 60 + n * 91 % 400) for n in range(60)]
    pieces = (sheets.Cutout(w, tall, h("text", f"{w} {tall}")) for w, tall in sizes)
    placed = []
    for sheet in sheets.cutout_sheets(pieces):
        rects = [
            Rect(*map(float, re.findall(r"[\d.]+", f"{g.get('transform')} {words(g)[0]}")))
            for g in sheet.children
        ]
        assert not any(a.overlaps(b) for a, b in combinations(rects, 2))
        placed += rects
    assert sorted(rect[2:] for rect in placed) == sorted(sizes)
    assert all(b.x + b.w <= sheets.SHEET.w and b.y + b.h <= sheets.SHEET.h for b in placed)


@pytest.mark.parametrize("idea", IDEAS)
def test_an_idea_on_paper_has_its_rule_and_its_pieces(idea):
    match, pages = dealt("mole", {idea: True}, 2)
    view, tiles = match.view(), [c for c in having("cutout", *pages) if having("nest", c)]
    assert pictures(pages[BOARD]).count("ground-ice") == view.grounds.count("ice")
    assert [pictures(tile)[-1] for tile in tiles] == [
        view.setup.friend_of(animal) or animal for animal in meadow.ANIMALS
    ]
    assert len(cutouts(pages, "shower-cloud")) == 2 * (idea == "rain")
    assert (len(cutouts(pages, "heart")), len(cutouts(pages, "molehill-full"))) == (7, 3)
    phrases = "lands on ice", "its best friend", "it rains there"
    says(pages, {words: name == idea for name, words in zip(IDEAS, phrases, strict=True)})
