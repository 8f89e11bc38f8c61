"""A child who plays by ear. She knows only what was spoken to its end, and feels about for it."""

from random import Random

import pytest

from badger_and_mole.app.host import Device
from badger_and_mole.core.seats import Aids
from badger_and_mole.family.model import Group
from badger_and_mole.family.recordings import slug
from badger_and_mole.games.mole.scene import layout
from badger_and_mole.games.mole.scene.plan import frame
from badger_and_mole.ui.geometry import Rect
from tests.app.tablet import Tablet, rect_of
from tools.site.locales import CLIPS

SHORT = {"badger": {"set": "little", "target": 3}, "mole": {"tiles": 7}}
WIDE, UPRIGHT = (1080, 810), (810, 1080)


def clip_ms(line):
    return (CLIPS / "en" / f"{slug(line)}.mp3").stat().st_size / 4  # 32 kbit/s


class Listening(Tablet):
    """Plays the real clips on its clock, as static/js/sound/voice.js does."""

    def __init__(self, size=WIDE):
        self.playing, self.heard, self.cut = [], [], []
        super().__init__(device=Device(*size))
        family = self.family
        her = family.children[0]._replace(aids=Aids(self_voicing=True))
        self.change(lambda f: f.with_child(her).with_group(f.group._replace(options=SHORT)))

    def say(self, lines, voice, volume, patient):
        self.listen()
        kept = [clip for clip in self.playing[:1] if patient]
        self.cut += [line for line, _end in self.playing[len(kept) :]]
        self.playing = kept
        for line in lines:
            start = self.playing[-1][1] if self.playing else self.clock
            self.playing.append((line.text, start + clip_ms(line.text)))

    def listen(self):
        while self.playing and self.playing[0][1] <= self.clock:
            self.heard.append(self.playing.pop(0)[0])

    def until_quiet(self):
        """Gives what has been heard since she last asked."""
        while self.playing or (
            self.alarm is not None and not self.live() and self.screen in ("table", "end")
        ):
            self.wait(self.playing[0][1] - self.clock if self.playing else self.alarm - self.clock)
            self.listen()
        heard, self.heard = self.heard, []
        return heard

    def controls(self):
        return self.live() + [tap for tap in self.values("data-tap") if not tap.startswith("ask ")]

    def feel(self, control):
        self.tap(control)
        return self.until_quiet()

    def find(self, wanted, luck):
        """Touch one thing after another until one sounds right, and then touch that again."""
        self.until_quiet()
        for control in luck.sample(self.controls(), len(self.controls())):
            if control != "say" and wanted(self.feel(control)):
                return self.feel(control)
        raise AssertionError(f"Nothing sounds right on {self.screen}")

    def take(self, line, luck):
        return self.find(lambda heard: line in heard, luck)


def is_a_move(heard):
    return not {"Pause", "Take it back", "Hint", "Hurry up"} & set(heard)


def play(tablet, heard, luck):
    """She is Red. She moves when she has been called, and her brother when he sees his turn."""
    told, hers = [], False
    while tablet.screen == "table":
        told += heard
        called = [line for line in heard if line in ("Red", "Blue")]
        hers = called[-1] == "Red" if called else hers
        if hers:
            heard = tablet.find(is_a_move, luck)
        else:
            assert not tablet.app.screen.aids().self_voicing, "It is her turn, and nobody said so"
            heard = tablet.feel(luck.choice(tablet.live()))
    tablet.wait(120_000)
    return told + heard


@pytest.mark.parametrize(
    ("title", "size"),
    [("Badger's Forest Feast", WIDE), ("Mole's Flower Meadow", UPRIGHT)],
)
def test_she_gets_from_home_through_a_game_with_her_brother_to_another(title, size):
    tablet, luck = Listening(size), Random(2)
    tablet.take(title, luck)
    for line in ("Tousled brown hair", "4", "Two hair puffs", "5"):
        tablet.take(line, luck)
    told = play(tablet, tablet.take("Play", luck), luck)
    moves = tablet.match.moves
    assert tablet.screen == "end" and tablet.cut == []
    for verb, word in ("hop", "Column"), ("flip", "Under"):
        assert " ".join(told).count(word) >= sum(move.startswith(verb) for move in moves)
    tablet.take("Play again?", luck)
    assert tablet.screen == "table" and len(tablet.family.group.recent) == 1


def test_every_control_of_every_childrens_screen_says_its_own_words_before_it_acts():
    def go(*actions):
        for action in actions:
            tablet.taps(action, action)
            check()

    def check():
        tablet.until_quiet()
        screen, family, said = tablet.app.screen, tablet.family, {}
        for control in set(tablet.controls()) - {"say"}:
            said[control] = tuple(tablet.feel(control))
            assert said[control] and (tablet.app.screen, tablet.family) == (screen, family), control
        ours = [words for words in said.values() if words != ("For adults",)]
        assert len(set(ours)) == len(ours), said
        seen.add(tablet.screen)
        tablet.app.tap("")  # so that the next touch is a first one

    tablet, luck, seen = Listening(), Random(1), set()
    go("open badger", "more", "more", "back", "go home")
    other = Group("other", ("child-4", "child-5"), number=2)
    tablet.change(lambda family: family._replace(groups=(*family.groups, other)))
    for link in ("game=mole&seed=7&tiles=5", "game=mole&seed=197622625120375"):
        tablet.app.follow(link)
        play(tablet, tablet.until_quiet(), luck)
        check()
    go("replay", "close", "go home", "go album", "go home", "go groups")
    go("go home", "open mole", "seat child-0", "level little", "boards", "make", "back")
    go("go setup mole", "seat chick", "play", "menu", "swap 0", "back", "go home")
    go("open journey", "land after", "land before", "bench", "back", "stop first-flowers")
    assert seen == {
        *("home", "groups", "album", "setup", "boards", "maker"),
        *("table", "end", "replay", "journey"),
    }


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
def test_places_are_told_as_they_lie(size):
    tablet = Listening(size)
    tablet.app.follow("game=mole&seed=3")
    tablet.until_quiet()
    tablet.taps("roll", "roll").until_quiet()
    spaces = layout.spaces(frame(Rect(0, 0, *size)), tablet.match.view().setup.board)
    across, along = (0, 1) if size == UPRIGHT else (1, 0)
    lines = sorted({round(space.centre[across]) for space in spaces})
    for node in [node for node in tablet.nodes() if node.get("data-play")]:
        word, line, _space, number = tablet.feel(node.get("data-play"))
        centre = rect_of(node).centre
        mine = [s for s in spaces if abs(s.centre[across] - centre[across]) < 1]
        assert word == ("Column" if size == UPRIGHT else "Row")
        assert abs(lines[int(line) - 1] - centre[across]) < 1
        assert int(number) == sum(s.centre[along] < centre[along] + 1 for s in mine)
        assert f"{word.lower()} {line}, space {number}" in node.get("aria-label")
    tablet.tap(node.get("data-play"))
    assert f"{word.lower()} {line}, space {number}" in " ".join(tablet.announced[-2:])
