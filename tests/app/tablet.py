"""A tablet made of Python: the whole app, with a hand-wound clock and no browser."""

import re
from datetime import timedelta
from functools import cache
from itertools import zip_longest

from babel import negotiate_locale
from babel.dates import format_timedelta
from babel.lists import format_list

from badger_and_mole.app import routes
from badger_and_mole.app.host import (
    Developed,
    Device,
    Fetched,
    Handed,
    Listening,
    Pack,
    Stored,
    Take,
    Written,
)
from badger_and_mole.app.shell import App
from badger_and_mole.games import catalogue
from badger_and_mole.games.stops import JOURNEY
from badger_and_mole.ui.geometry import Rect
from tests.family.support import NOW, Disk
from tools.site import locales

DOORS = [f"open {name}" for name in (*catalogue.GAMES, "journey")]
SIZES = [(1080, 810), (810, 1080), (1280, 800), (960, 600), (844, 390), (390, 844)]
CATALOGUES = locales.compiled()
PACKS = [Pack(*fields) for fields in locales.described()]
_spoken_lines = cache(locales.spoken_lines)
_recognised = cache(locales.recognised)


class Tablet:
    """The host, and the hands that use it."""

    tag = ""

    def __init__(self, link="", storage=None, device=None, scenes=None, audio=None, clock=NOW):
        self.storage = storage or Disk()
        self.clock = float(clock)
        self.alarm = None
        self.seeds = 0
        self.said, self.sounds, self.announced, self.files, self.shared = [], [], [], [], []
        self.asked = []
        self.file_goes = "download"
        self.lines, self.played, self.answers = [], [], []
        self.audio = {} if audio is None else audio  # the recordings
        self.audio_works, self.microphone_open = True, False
        self.room = Take(trouble="missing")  # what the microphone would hear
        self.app = App(self, scenes or catalogue.scenes(), JOURNEY, device or Device())
        self.app.launch(link)
        self._tell_sizes()
        self.deliver()

    # The host

    def show(self, page):
        self.page, self._nodes = page, None

    def wake_in(self, ms):
        self.alarm = None if ms is None else self.clock + ms

    def now(self):
        return self.clock

    def new_seed(self):
        self.seeds += 1
        return self.seeds

    def say(self, lines, voice, volume, patient):
        self.voice = voice
        self.lines += lines
        self.said += [line.text for line in lines]

    def sound(self, name, volume):
        self.sounds.append(name)

    def announce(self, text):
        self.announced.append(text)

    def record(self, rate, most_ms):
        self.microphone_open = not self.room.trouble
        self.answers.append(Listening() if self.microphone_open else self.room)

    def stop_recording(self, wanted):
        if wanted and self.microphone_open:
            self.answers.append(self.room)
        self.microphone_open = False

    def play(self, wav, volume):
        self.played.append(wav)

    def write_recordings(self, wavs, how):
        if self.audio_works:
            old = {} if how == "replace" else dict(self.audio)
            new = {**wavs, **old} if how == "add" else {**old, **wavs}
            self.audio.clear()
            self.audio |= {key: wav for key, wav in new.items() if wav}
            self._tell_sizes()
        self.answers.append(Written(self.audio_works))

    def read_recordings(self):
        self.answers.append(Fetched(dict(self.audio) if self.audio_works else None))

    def _tell_sizes(self):
        self.answers.append(Stored({key: len(wav) for key, wav in self.audio.items()}))

    def deliver(self):
        """What takes a while in a browser arrives now."""
        while self.answers:
            self.app.answer(self.answers.pop(0))

    def spoken_lines(self):
        return _spoken_lines()

    def translations(self, message):
        return _recognised()[message]

    def best_pack(self, wishes):
        tags = [wish.replace("-", "_") for wish in wishes]
        return negotiate_locale(tags, CATALOGUES, aliases={}) or "en"

    def packs(self):
        return PACKS

    def catalogue(self, language):
        return CATALOGUES[language]

    def join(self, language, items):
        return format_list(items, locale=language.replace("-", "_"))

    def ago(self, language, count, unit):
        since, locale = timedelta(**{f"{unit}s": -count}), language.replace("-", "_")
        return format_timedelta(since, unit, threshold=10**9, add_direction=True, locale=locale)

    def save_file(self, name, text):
        self.files.append((name, text))
        self.answers.append(Handed(name, self.file_goes))

    def develop(self, name):
        self.developed = name
        self.answers.append(Developed(name, ok=True))

    def save_picture(self):
        self.save_file(self.developed, "")

    def pick_file(self, limit):
        self.asked.append("file")

    def share(self, link):
        self.shared.append(link)

    def copy(self, text):
        self.shared.append(text)

    def examine(self, speech_ms):
        self.asked.append("examine")

    def install(self):
        self.asked.append("install")

    def print(self):
        self.asked.append("print")

    # The eyes

    @property
    def screen(self):
        return self.page.screen

    @property
    def store(self):
        return self.app.context.store

    @property
    def saved(self):
        return self.app.screen.saved

    @property
    def match(self):
        return self.saved.match

    @property
    def family(self):
        return self.app.context.family

    @property
    def meant(self):
        """What was said, with each line in its first wording."""
        wordings = (scene.words.script.wordings for scene in catalogue.scenes().values())
        first = {each: line for some in wordings for line in some for each in some[line]}
        return [first.get(line, line) for line in self.said]

    def nodes(self):
        """All but those under a question."""
        if self._nodes is None:
            tops = (top for top in self.page.nodes if top.get("inert") is None)
            self._nodes = [node for top in tops for node in top.walk()]
        return self._nodes

    def values(self, attribute):
        return [
            value
            for node in self.nodes()
            for name, value in node.attributes
            if name == attribute and node.get("disabled") is None
        ]

    def live(self):
        return self.values("data-play")

    def offered(self, verb):
        return [action for action in self.values("data-tap") if action.startswith(verb)]

    def text(self):
        return " ".join(c for node in self.nodes() for c in node.children if isinstance(c, str))

    def field(self, key):
        return next(node for node in self.nodes() if node.get("data-enter") == key)

    def shown(self, key):
        """What a field shows, in words."""
        field = self.field(key)
        if field.get("type") == "checkbox":
            return "No" if field.get("checked") is None else "Yes"
        if field.get("type") == "radio":
            labels = (node for node in self.nodes() if node.tag == "label")
            radios = (n.children for n in labels if n.children[0].get("name") == key)
            return next(words.children[0] for radio, words in radios if radio.get("checked") == "")
        chosen = (o.children[0] for o in field.children if o.get("value") == field.get("value"))
        return next(chosen, field.get("value") or field.get("placeholder"))

    def piece(self, key):
        return next((node for node in self.nodes() if node.key == key), None)

    def pictures(self, node=None):
        nodes = node.walk() if node else self.nodes()
        links = (n.get("href") or n.get("src") for n in nodes if n.tag in ("use", "img"))
        return [
            link.removeprefix("#art-").removeprefix("art/").removesuffix(".svg") for link in links
        ]

    # The hands

    def ring(self):
        self.clock, self.alarm = max(self.clock, self.alarm), None
        self.app.wake()

    def wait(self, ms):
        until = self.clock + ms
        while self.alarm is not None and self.alarm <= until:
            self.ring()
        self.clock = until

    def settle(self):
        """Wait until there is something to play."""
        while not self.live():
            self.ring()
        return self.live()

    def calm_down(self):
        """Wait until nothing goes on behind the choice, and no lesson is being acted."""
        while not self.app.screen._runner.waiting or self.app.screen._guide.lesson:
            self.ring()
        return self

    def tap(self, action):
        """One unhurried tap on a control that is on the screen."""
        assert action in self.live() + self.values("data-tap") + self.values("data-poke"), action
        self.clock += 750
        self.touch(action)
        self.deliver()

    def touch(self, action, spot=None):
        """As the page reports it."""
        if action in self.live():
            self.app.play(action, spot)
        else:
            (self.app.poke if action in self.values("data-poke") else self.app.tap)(action, spot)

    def taps(self, *actions):
        for action in actions:
            self.tap(action)
        return self

    def show_app(self, visible):
        self.app.notice(self.app.context.device._replace(hidden=not visible))

    def play_until(self, done, luck, limit=20_000):
        for _tap in range(limit):
            live = self.settle()
            if done(self):
                return
            self.tap(luck.choice(live))
        raise AssertionError("it never happened")

    def play_to_the_end(self, luck):
        self.play_until(lambda tablet: tablet.screen == "end", luck)

    def answer_gate(self, off_by=0):
        large, small = map(int, re.search(r"(\d+) \u00d7 (\d+)", self.text()).groups())
        self.taps(*(f"digit {digit}" for digit in str(large * small + off_by)), "answer")

    def go_home(self):
        """From anywhere."""
        self.app.show(routes.home(self.app.context))
        return self

    def as_adult(self, *pages):
        self.app.show(routes.gate(self.app.context, from_table=False))
        self.answer_gate()
        return self.taps(*(f"open {page}" for page in pages))

    def enter(self, field, text):
        assert field in self.values("data-enter")
        self.app.enter(field, text)

    def bring(self, data):
        """Give the import page a file, and wait until it has been read."""
        self.app.receive(data)
        self.wait(0)

    def change(self, edit):
        self.store.change(edit)
        self.app.refresh()

    def set(self, **settings):
        self.change(lambda family: family.with_settings(**settings))

    def relaunch(self):
        device = self.app.context.device
        return Tablet(storage=self.storage, device=device, audio=self.audio, clock=self.clock)


def known(**host):
    """A tablet on which all of a first launch's faces are children of the family."""
    tablet = Tablet(**host)
    tablet.change(lambda family: family.with_known(family.ids))
    return tablet


def returning(*levels, **host):
    """A tablet whose first two children sat down last time. Unless told, all are grown-ups."""
    tablet = Tablet(**host)
    told = zip_longest(tablet.family.children, levels, fillvalue="grown-up")
    children = tuple(child._replace(level=level, trying=False) for child, level in told)
    group = tablet.family.group._replace(lineup=("child-0", "child-1"))
    tablet.change(lambda family: family._replace(children=children).with_group(group))
    return tablet


def rect_of(node):
    w, h, x, y = map(float, re.findall(r"(-?[\d.]+)px", node.get("style"))[:4])
    return Rect(x, y, w, h)
