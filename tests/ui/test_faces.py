import re
from itertools import product
from pathlib import Path

import pytest

from badger_and_mole.core.seats import LEVELS
from badger_and_mole.games.badger.scene.mascot import HOPES, BadgerPose, badger
from badger_and_mole.games.mole.scene.mascot import MolePose, mole
from badger_and_mole.ui.characters import CHARACTERS
from badger_and_mole.ui.faces import Gaze, Mood, pictured, portrait
from badger_and_mole.ui.kit import icon
from badger_and_mole.ui.seats import (
    FACE_NAMES,
    FRIENDS,
    GUEST,
    Seat,
    face,
    figure,
    head,
)
from tests.app.tablet import Tablet, returning

STATIC = Path(__file__).parents[2] / "static"
PEOPLE = [Seat(0, "child", number) for number in (GUEST, *range(len(FACE_NAMES)))]
EVERYBODY = [*PEOPLE, *(Seat(0, kind) for kind in FRIENDS)]
HOSTS = [*map(badger, BadgerPose), *map(mole, MolePose)]


def uses(*drawings):
    nodes = (node for drawing in drawings for node in drawing.walk() if node.tag == "use")
    return {node.get("href").removeprefix("#art-"): node for node in nodes}


def all_differ(drawings):
    """In their shapes: a class alone shows nothing when motion is off."""
    shapes = [drawing.children for drawing in drawings]
    return len(set(shapes)) == len(shapes)


def test_every_face_in_every_mood_draws_art_that_exists_and_no_part_is_left_over():
    drawings = [
        *(draw(seat, mood=mood) for draw, seat, mood in product((face, figure), EVERYBODY, Mood)),
        *(figure(PEOPLE[1]._replace(level=level)) for level in LEVELS),
        *HOSTS,
    ]
    there = {path.stem for path in STATIC.glob("art/*.svg")}
    parts = {name for name in there if name.startswith(("eyes-", "mouth-", "hand-", "sign-"))}
    assert parts | set(CHARACTERS) <= set(uses(*drawings)) <= there


@pytest.mark.parametrize("seat", EVERYBODY, ids=head)
def test_no_two_moods_or_gazes_look_alike(seat):
    for draw in (face, figure):
        assert all_differ(draw(seat, mood=mood) for mood in Mood)
        assert all_differ(draw(seat, gaze=gaze) for gaze in Gaze)


def test_no_two_poses_of_the_hosts_look_alike():
    assert all_differ(HOSTS)


def test_each_friend_has_a_manner_and_a_body_of_its_own():
    cast = [CHARACTERS[name] for name in ("head-0", "chick", "rabbit", "fox", "owl")]
    assert len({who.body for who in cast}) == len(cast)
    assert len({who.manner[Mood.GLAD] for who in cast}) == len(cast)


@pytest.mark.parametrize("seat", PEOPLE, ids=head)
def test_lids_and_the_hand_on_the_nose_have_the_skin_of_the_heads_picture(seat):
    hand = uses(face(seat, mood=Mood.NOSE_HOLDING))["hand-pinching"].get("color")
    assert hand == uses(face(seat))["lids"].get("color")
    assert f'fill="{hand}"' in (STATIC / f"art/{head(seat)}.svg").read_text()


def test_nobody_peeps_during_a_secret_look():
    for seat, gaze in product(EVERYBODY, Gaze):
        shown = uses(face(seat, mood=Mood.EYES_SHUT, gaze=gaze))
        assert "eyes-shut" in shown and "pupils" not in shown


@pytest.mark.parametrize(
    ("thing", "gaze"),
    [
        ((10, 10), Gaze.AHEAD),
        ((90, 20), Gaze.RIGHT),
        ((-90, 9), Gaze.LEFT),
        ((12, -50), Gaze.UP),
        ((-30, 60), Gaze.DOWN_LEFT),
    ],
)
def test_a_gaze_is_the_nearest_direction(thing, gaze):
    assert Gaze.towards((10, 10), thing) is gaze


def test_no_movement_of_a_face_is_endless():
    styles = "".join(
        (STATIC / f"css/{name}.css").read_text() for name in ("faces", "games/mascots")
    )
    assert "infinite" not in styles


def test_a_face_on_the_set_up_screen_is_a_few_nodes():
    assert max(len(list(portrait(name).walk())) for name in CHARACTERS) <= 11


def test_only_a_head_is_given_features():
    assert "pupils" in uses(pictured("fox"))
    assert pictured("star") == icon("star")


@pytest.mark.parametrize("game", ["badger", "mole"])
def test_no_head_is_left_bare_at_set_up_or_at_the_table(game):
    for tablet in (Tablet().taps(f"open {game}"), Tablet(f"game={game}&seats=child,fox")):
        pictures = tablet.pictures()
        heads = sum(name in CHARACTERS for name in pictures)
        assert 0 < heads <= sum(name.startswith("eyes-") for name in pictures)


def head_of(drawing):
    """The top and the scale of the head."""
    transform = next(node for node in drawing.walk() if node.key == "head").get("transform")
    _left, top, scale = map(float, re.findall(r"-?[\d.]+", transform)[:3])
    return top, scale


def test_a_body_is_drawn_for_its_age_at_the_table():
    drawings = [figure(PEOPLE[1]._replace(level=level)) for level in LEVELS]
    tops, scales = zip(*map(head_of, drawings), strict=True)
    assert tops[0] > tops[1] > tops[2] and scales[0] > scales[1] > scales[2]
    tablet = returning("little", "grown-up").taps("open mole", "play")
    tablet.settle()
    shown = set(tablet.calm_down().pictures())
    assert {"body-little", "body-grown-up"} <= shown and "body-big" not in shown


def test_badger_leans_further_in_with_each_hope():
    scales = [head_of(badger(pose))[1] for pose in (BadgerPose.CALM, *HOPES)]
    assert scales == sorted(set(scales))
