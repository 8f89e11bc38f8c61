"""Every animal has a picture, movements and a call of its own."""

import re
from pathlib import Path

import pytest

from badger_and_mole.games.mole.board import ANIMALS
from badger_and_mole.games.mole.scene.cast import CAST, State, costume, layers
from badger_and_mole.ui.seats import FRIENDS, friend_art
from badger_and_mole.ui.sound import Call, Sound

STATIC = Path(__file__).parents[3] / "static"
CSS = "".join(sheet.read_text("utf-8") for sheet in sorted(STATIC.glob("css/animal*.css")))
KEYFRAMES = dict(re.findall(r"^@keyframes ([\w-]+) \{(.*?)^\}", CSS, re.M | re.S))


def drawing(picture):
    return (STATIC / "art" / f"{picture}.svg").read_text("utf-8")


def test_each_animal_has_a_picture_that_is_nobody_elses():
    assert tuple(CAST) == ANIMALS
    pictures = set(CAST) - set(map(friend_art, FRIENDS))
    assert len(set(map(drawing, pictures))) == len(ANIMALS)


@pytest.mark.parametrize("animal", ANIMALS[1:])  # Mole, the host, is drawn in more detail
def test_an_animals_parts_are_small_and_flat_and_add_up_to_its_picture(animal):
    for part in layers(animal):
        assert len(drawing(part.picture)) < 2000
        assert "url(" not in drawing(part.picture)
    shown = [part.picture for part in layers(animal) if not part.hidden]
    assert shown in ([animal], re.findall(r"#art-([\w-]+)", drawing(animal)))


def test_the_movements_that_the_cast_names_are_those_that_have_keyframes():
    named = set()
    for animal in ANIMALS:
        content, look = costume(animal, State.ARRIVING)
        styles = [node.get("style") or "" for top in content for node in top.walk()]
        named.update(re.findall(r"\b(?:gait|idle|poke)-\w+", " ".join([look, *styles])))
        gait = f"gait-{CAST[animal].gait}"
        assert f".{gait} {{\n  --gait: {gait};" in CSS
    assert named == set(KEYFRAMES)


def test_no_two_animals_answer_a_poke_alike():
    pokes = {KEYFRAMES[f"poke-{layers(animal)[0].poke}"] for animal in CAST}
    assert len(pokes) == len(ANIMALS)


def test_only_what_needs_no_repainting_is_animated_and_nothing_for_ever():
    assert set(re.findall(r"([\w-]+):", "".join(KEYFRAMES.values()))) == {"transform", "opacity"}
    assert "infinite" not in CSS


def test_each_animal_has_a_call_of_its_own():
    script = (STATIC / "js/sound/calls.js").read_text("utf-8")
    rows = dict(re.findall(r'^  (\w+): +\["\w+", +[\d.]+, (.*)', script, re.M))
    assert {role.call for role in CAST.values()} == set(Call) == set(rows)
    assert len(set(rows.values())) == len(ANIMALS)
    assert not set(Call) & set(Sound)
