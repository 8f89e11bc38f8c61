"""A walk through every screen and every phase of the built site, with its clock in our hands."""

import re
from collections.abc import Iterator
from pathlib import Path

from badger_and_mole.games.stops import STOPS
from tools.browser.tablet import Tablet

SIZES = ((1080, 810), (810, 1080), (1280, 800), (960, 600), (844, 390), (390, 844))


def _after(count: int, selector: str) -> str:
    return " ~ ".join([selector] * count)


def _playing(verb: str) -> str:
    return f'[data-play^="{verb}"]'


_WON = '.basket:has([href="#art-acorn"])'

# For each deal, the moments to stop at, and the selector that knows each one.
DEALS = {
    "game=badger&seats=child,owl,child&seed=3&target=9": {
        "badger start": _playing("start"),
        "badger pick a card": _playing("peek"),
        "badger eyes shut": _playing("look"),
        "badger secret look": _playing("hide"),
        "badger turn": _playing("walk"),
        "badger roll or stop": _playing("stop"),
        "badger roll": _playing("roll"),
        "badger find": f"{_WON} ~ main {_playing('flip')}",
        "badger wrong card": ".close-up.wrong",
        "badger garbage": ".close-up .fly",
        "badger end": "[data-screen=end] .foot button",
    },
    "game=badger&seats=child,child&seed=3&set=picnic&orders=true&short_turns=true&opening=six": {
        "picnic": _playing("walk"),
        "picnic: searching": _playing("flip"),
    },
    "game=badger&seats=child,child&seed=5&set=little&head_start=3,0&second_try=true,false": {
        "little forest": f"{_WON} ~ main {_playing('walk')}",
        "badger right card": f"{_WON} ~ .close-up.right",
        "badger chip won": ".cheer",
        "badger nap": _playing("nap"),
    },
    "game=badger&seats=child,child,child,child&seed=2&set=middle&head_start=4,0,2,0": {
        "middle forest": f"{_WON} ~ main {_playing('walk')}",
    },
    "game=badger&seats=child,owl&seed=5&set=little&map=brook&together=true": {
        "together, by the brook": f"{_WON} ~ main {_playing('walk')}",
        "together: the end": "[data-screen=end] .foot button",
    },
    "game=badger&seats=child,child&seed=5&set=little&map=autumn&garbage=chip&target=30": {
        "autumn": _playing("walk"),
        "the flies have come": ".smelly",
    },
    "game=badger&seats=child,child&seed=1&map=dusk": {"dusk": _playing("walk")},
    "game=badger&seats=child,child&seed=5&set=picnic&map=snow&orders=true&short_turns=true"
    "&one_more=true&magpie=true": {"one more, with the magpie": ".keep.live"},
    "game=mole&seats=child,child&seed=7&tiles=9": {
        "mole roll": _playing("roll"),
        "mole won": "[data-screen=end] .foot button",
    },
    "game=mole&seats=child,child&seed=7&tiles=20&molehills=1&wishes=true": {
        "a wish can come true": f".wished-for ~ main {_playing('hop')}",
        "who wishes for it": f".wished-for ~ main {_playing('invite')}",
        "a wish is granted": ".joy:not(.acted)",
    },
    "game=mole&seats=child,child&seed=7&tiles=20&ice=true&best_friends=true": {
        "ice, and a best friend calls": f".call ~ main {_playing('hop')}",
    },
    "game=mole&seats=child,child&seed=7&tiles=20&rain=true": {
        "rain": f".drifting ~ main {_playing('hop')}",
    },
    "game=mole&seats=child,child&seed=2&shape=oooooooo-ooo.ooo-ooo..ooo-ooo.ooo-oooooooo": {
        "the pond meadow": f"{_after(6, '.flower-bed')} ~ main {_playing('hop')}",
    },
    "game=mole&seats=child,child,child,child&seed=15&tiles=28&molehills=1": {
        "mole invite": _playing("more"),
        "mole hop": f"{_after(13, '.flower-bed')} ~ main {_playing('hop')}",
        "mole hopping": ".marker.popping",
        "mole stuck": ".walker.puzzled:not(.acted)",
        "mole pick a friend": _playing("figure"),
        "mole yes or no": _playing("yes"),
        "mole thank you": ".walker.answering",
        "molehill": ".molehill.popped",
        "mole lost": "[data-play=retry]",
    },
}


# Plays at random until one of the wanted selectors matches, and gives the names of those that do.
SEEK = """([wanted, playing]) => {
    for (let step = 0; step < 5000; step++) {
        const here = Object.keys(wanted).filter((name) => document.querySelector(wanted[name]));
        if (here.length) return here;
        const live = [...document.querySelectorAll("[data-screen=table] [data-play]")];
        if (playing && live.length) {
            clock.settle();
            live[Math.floor(clock.random() * live.length)].click();
        } else if (!clock.next()) break;
    }
    throw new Error(`The tour never came to: ${Object.keys(wanted).join(", ")}`);
}"""
WIN = """(names) => {
    const key = `badger-and-mole:${location.pathname}#family`;
    const family = JSON.parse(localStorage[key]);
    Object.assign(family.groups[0].journey, { finished: names, won: names });
    localStorage[key] = JSON.stringify(family);
    dispatchEvent(new StorageEvent("storage", { key }));
}"""
RESIZED = "new Promise((done) => new ResizeObserver(done).observe(document.getElementById('app')))"


def run_script(tablet: Tablet, name: str) -> None:
    """Call the function that a file in this folder holds."""
    tablet.page.evaluate(Path(__file__).with_name(name).read_text().rstrip(";\n"))


def stop_the_clock(tablet: Tablet) -> None:
    """From here on, time passes only through `clock` in the page: see clock.js."""
    run_script(tablet, "clock.js")


class Tour:
    """A walk through the app. `moments` names each stop, while the page stands still."""

    def __init__(self, tablet: Tablet) -> None:
        self.tablet, self.page = tablet, tablet.page

    def moments(self) -> Iterator[str]:
        self.tablet.open()
        stop_the_clock(self.tablet)
        yield "home"
        yield from self._menus()
        for link, moments in DEALS.items():
            self.tablet.open(link)
            self.page.evaluate("clock.reseed(20240607)")
            yield from self.seek(moments)
        yield from self._after_the_game()
        yield from self._on_the_journey()
        yield from self._flat_with_help()
        yield from self._for_adults()
        yield from self._in_high_contrast()

    def resize(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(RESIZED)

    def press(self, *actions: str) -> None:
        for action in actions:
            self.page.evaluate("clock.pass(1500)")
            control = f'[data-play="{action}"], [data-tap="{action}"]'
            self.page.eval_on_selector(control, "control => control.click()")

    def seek(self, moments: dict[str, str], playing: bool = True) -> Iterator[str]:
        wanted = dict(moments)
        while wanted:
            for name in self.page.evaluate(SEEK, [wanted, playing]):
                del wanted[name]
                yield name

    def answer_gate(self) -> None:
        large, small = map(int, re.findall(r"\d+", self.page.inner_text("label[for=answer]")))
        self.press(*(f"digit {digit}" for digit in str(large * small)), "answer")

    def _menus(self) -> Iterator[str]:
        self.press("open badger")
        yield "an empty bench"
        self.press("more")
        yield "more faces"
        self.press("back", "seat child-0")
        yield "how old"
        self.press("level big")
        yield "a friend is offered"
        self.press("seat child-1", "level grown-up", "seat fox")
        yield "set-up"
        self.press("play")
        yield from self.seek({"a lesson": ".acted ~ .ghost-hand"}, playing=False)
        self.press("menu", "go home")

    def _after_the_game(self) -> Iterator[str]:
        self.press("retry")
        yield from self.seek({"turning point": ".tried"}, playing=False)
        self.tablet.open("game=mole&seats=fox,owl&seed=7&tiles=5")  # a little child gets no replay
        next(self.seek({"their party": "[data-tap=replay]"}, playing=False))
        self.press("replay", *["next"] * 14)
        yield "replay"
        self.press("close", "go home")
        yield "guests to choose from"
        self._choose_guests()
        yield "home with a garden"
        self.press(str(self.page.get_attribute(".resident", "data-tap")))
        yield "where an animal is to go"
        self.press("to pond")
        self.press("go album")
        yield "album: a meadow"
        self.press("next")
        yield "album: a picnic"
        self.press("go gate")
        self.answer_gate()
        yield "adults: a picture"
        self.press("go home", "open mole", "boards")
        yield "meadows to pick"
        self.press("make", "cell 24", "cell 25")
        yield "meadow maker"
        self.press(*(f"cell {cell}" for cell in (*range(1, 9), *range(11, 18), *range(41, 49))))
        yield "a meadow that will not do"
        self.press("back", "go setup mole", "go home")

    def _on_the_journey(self) -> Iterator[str]:
        self.press("open journey")
        yield "the path"
        self.press("land after")
        yield "a land that lies ahead"
        self.press("land before", "stop first-flowers")
        yield "a stop's reason"
        self.press("play")
        yield from self.seek({"a stop's ending": _playing("on")})
        self.press("on")
        yield "back on the path"
        self.page.evaluate("clock.pass(5000)")
        self.come_to(2)
        self.press("stop wishing-well")
        yield "a parcel"
        while ribbon := self.page.query_selector(".ribbon-end"):
            self.press(str(ribbon.get_attribute("data-play")))
        yield "what was in it"
        self.page.evaluate("clock.pass(5000)")
        self.come_to(len(STOPS))
        self.press("back", "go home", "open journey")
        yield from self.seek({"the feast": _playing("on")}, playing=False)
        self.press("on")
        yield "the surprise"
        self.press("go home")
        self._choose_guests()

    def _choose_guests(self) -> None:
        while self.page.query_selector(".guest"):
            self.press(str(self.page.get_attribute(".guest", "data-tap")))
            self.page.evaluate("clock.pass(3000)")

    def come_to(self, stops: int) -> None:
        """Win so many stops of the journey at once, as if in another tab."""
        self.page.evaluate(WIN, [stop.name for stop in STOPS[:stops]])

    def _flat_with_help(self) -> Iterator[str]:
        self.press("go gate")
        self.answer_gate()
        self.page.eval_on_selector('[data-enter="flat"][value="true"]', "way => way.click()")
        self.press("go home", "open badger")
        yield "a family comes back"
        self.press("play")
        yield from self.seek({"flat on the table": f".targets.seat-1 {_playing('flip')}"})
        self.press("hint")
        yield from self.seek({"hint, roughly": ".hinted"}, playing=False)
        self.press("hint")
        yield "hint, exactly"
        self.press("menu")
        yield "pause"
        self.press("swap 1")
        yield "take a seat"

    def _for_adults(self) -> Iterator[str]:
        self.press("back", "go gate table")
        yield "gate"
        self.answer_gate()
        for page in ("settings", "voice", "games", "children", "groups", "data", "about"):
            self.press(f"open {page}")
            yield f"adults: {page}"
        self.press("read rules badger table")
        yield "rules"
        self.press("back", "read install")
        yield "install"
        self.press("back", "open games", "open box badger")
        yield "adults: my box"
        for child in "child-0", "child-1":
            self.press("open children", f"open child {child}")
            self.page.eval_on_selector('[data-enter="aid contrast"]', "box => box.click()")
        yield "adults: a child"

    def _in_high_contrast(self) -> Iterator[str]:
        self.press("go resume", "resume")
        yield from self.seek({"badger in high contrast": _playing("walk")})
        self.tablet.open("game=mole&seats=child,child&seed=4")
        hop = f"{_after(6, '.flower-bed')} ~ main {_playing('hop')}"
        yield from self.seek({"mole in high contrast": hop})
