"""Mole's ending: what it says, the party after a win, and who still waits after a loss."""

from itertools import combinations

import pytest

from badger_and_mole.games.mole import rules
from badger_and_mole.games.mole.scene import SCENE
from badger_and_mole.ui.frame import plain_frame
from badger_and_mole.ui.geometry import Rect
from badger_and_mole.ui.scene import Stage
from badger_and_mole.ui.seats import Seat
from tests.app.tablet import SIZES
from tests.games.mole.test_scene import EVERY_SIZE, match_where, shown_box

HOORAY, SORRY = "Hooray! You did it together!", "Not everybody could come this time."
FRIEND, COUNT = "Look who is coming next time!", "Let's count everybody!"
TRY = "Good try! Look how many came."
ROOM, WAIT = "Next time there will be more room.", "The animals will wait for you."
PARTY = "What a lovely party!"
GUESTS = (0, "mole"), (9, "frog")
SEATS = Seat(0, "child"), Seat(1, "fox")
SCREEN = Rect(0, 0, 1080, 810)


def ended(phase, **options):
    return match_where(lambda match: match.view().phase == phase, **options).view()


def party(meadow, pose=None, screen=SCREEN, seats=SEATS):
    frame = plain_frame(screen)._replace(board=room_in(screen))
    return {
        node.key: node for node in SCENE.table.ending(Stage(meadow, frame, seats, 0, pose=pose))
    }


def room_in(screen):
    return screen.inset(screen.w / 40, 0).rows(1, 8, 3)[1]


def looks(piece):
    return " ".join(node.get("class") or "" for node in piece.walk()).split()


@pytest.mark.parametrize(
    ("phase", "came", "tiles", "next_tiles", "lines"),
    [
        ("won", 2, 12, 13, [HOORAY, FRIEND, "Dog", COUNT, "1", "2", PARTY]),
        ("won", 2, 12, 28, [HOORAY, FRIEND, "Peacock", COUNT, "1", "2", PARTY]),  # a link
        ("won", 2, 12, 11, [HOORAY, COUNT, "1", "2", PARTY]),  # a retry
        ("won", 2, 28, 28, [HOORAY, COUNT, "1", "2", PARTY]),
        ("lost", 2, 12, 11, [SORRY, TRY, "2", ROOM]),
        ("lost", 2, 12, 20, [SORRY, TRY, "2", WAIT]),  # a link
        ("lost", 2, 5, 5, [SORRY, TRY, "2", WAIT]),
        ("lost", 1, 12, 11, [SORRY, ROOM]),
    ],
)
def test_the_news_comes_first_and_each_line_is_true(phase, came, tiles, next_tiles, lines):
    meadow = rules.start({"tiles": tiles}, 2)._replace(phase=phase, guests=GUESTS[:came])
    beats = SCENE.table.finale(meadow, {"tiles": next_tiles}, ())
    assert [line for beat in beats for line in beat.said] == lines


def test_the_newcomer_walks_up_after_the_cheer_and_stays():
    meadow = ended("won", tiles=12)
    beats = SCENE.table.finale(meadow, {"tiles": 13}, SEATS)
    far, *near = (shown_box(party(meadow, beat.pose)["guest-dog"]) for beat in beats)
    assert far.side == 0 and len(set(near)) == 1 and near[0].side > 60
    assert "guest-dog" not in party(meadow)


def test_each_guest_hops_once_as_it_is_counted():
    meadow, hopped = ended("won"), []
    for beat in SCENE.table.finale(meadow, {"tiles": 28}, SEATS):
        pieces = party(meadow, beat.pose)
        for _space, name in meadow.guests:
            if "counted" in looks(pieces[f"guest-{name}"]):
                hopped.append(name)
                assert beat.said == (str(len(hopped)),)
    assert sorted(hopped) == sorted(name for _space, name in meadow.guests)


@pytest.mark.parametrize("tiles", [5, 16, 28])
@pytest.mark.parametrize("size", SIZES)
def test_at_the_party_each_guest_can_be_tapped_and_none_is_larger_than_a_child(size, tiles):
    meadow = ended("won", tiles=tiles)
    pieces = party(meadow, screen=Rect(0, 0, *size))
    guests = [pieces[f"guest-{name}"] for _space, name in meadow.guests]
    assert all(guest.get("data-poke") == f"playful {guest.key}" for guest in guests)
    boxes, children = [*map(shown_box, guests)], [shown_box(pieces[f"figure-{n}"]) for n in (0, 1)]
    assert all(44 <= box.side < children[0].side for box in boxes)
    assert not any(
        a.overlaps(b) for a, b in combinations((b.square(0.6) for b in boxes + children), 2)
    )


@pytest.mark.parametrize("size", SIZES)
def test_after_a_late_loss_four_children_leave_room_for_the_sleepers_to_be_seen(size):
    def late(match):
        return match.view().phase == "lost" and len(match.view().guests) > 22

    meadow, seats = match_where(late, 4).view(), tuple(Seat(n, "child") for n in range(4))
    pieces = party(meadow, screen=Rect(0, 0, *size), seats=seats)
    child = shown_box(pieces["figure-0"]).side
    beds = [shown_box(pieces[f"guest-{name}"]).side for _space, name in meadow.guests[1:]]
    assert min(size) / 18 < min(beds) and max(beds) < child


def test_after_a_win_everybody_dances_and_cheers():
    meadow = ended("won")
    pieces = party(meadow)
    assert all("partying" in looks(pieces[f"guest-{name}"]) for _, name in meadow.guests[1:])
    assert "mole-cheering" in looks(pieces["guest-mole"])
    assert all("mood-cheering" in looks(pieces[f"figure-{seat}"]) for seat in range(2))


@pytest.mark.parametrize("surprise", [False, True])
def test_after_a_loss_the_rest_wait_behind_the_fence_and_nobody_dances(surprise):
    meadow = ended("lost", tiles=20, surprise=surprise)
    pieces = party(meadow)
    fence = shown_box(pieces["fence"])
    guests = {key[6:]: shown_box(piece) for key, piece in pieces.items() if key.startswith("guest")}
    assert {name for name, box in guests.items() if box.centre[1] < fence.y} == set(meadow.waiting)
    shown = {look for piece in pieces.values() for look in looks(piece)}
    assert {"overcast", "mole-sorry", "mood-sad"} <= shown and "partying" not in shown


@pytest.mark.parametrize("phase", ["won", "lost"])
@pytest.mark.parametrize(
    "screen", [*(Rect(0, 0, *size) for size in EVERY_SIZE), Rect(300, 200, 240, 180)]
)
def test_the_party_keeps_to_its_box(screen, phase):
    meadow, room = ended(phase, tiles=20), room_in(screen).inset(-1)
    *_earlier, last = SCENE.table.finale(meadow, {"tiles": 21}, SEATS)
    for key, piece in party(meadow, last.pose, screen).items():
        box, limit = shown_box(piece), screen if key in ("ground", "meadow", "fence") else room
        assert limit.x <= box.x and box.x + box.w <= limit.x + limit.w, key
        assert limit.y <= box.y and box.y + box.h <= limit.y + limit.h, key
