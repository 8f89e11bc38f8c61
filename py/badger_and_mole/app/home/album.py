"""The album screen: a photograph a page, of the games that the group has finished."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from ...core.words import _, spoken
from ...ui.cache import cached
from ...ui.control import Control
from ...ui.frame import unit_of
from ...ui.geometry import Rect
from ...ui.kit import Poke, icon, piece, position
from ...ui.photo import Layer, framed
from ...ui.sound import Audible, Sound
from ...ui.tree import Node, h
from .. import routes
from ..context import Context
from ..photographs import Photograph, photograph_of
from ..pokes import Pokes
from ..screen import FOR_ADULTS, Screen
from .menu import ALBUM

STICKERS = ("star", "heart", "clover", "blossom", "leaves", "acorn", "ladybird", "rainbow")
PAGE_SHAPE = 1.24  # its width over its height


class Book(NamedTuple):
    """Where the album and its buttons lie."""

    cover: Rect
    rings: Rect
    pages: tuple[Rect, ...]  # one, or upright two, with the rings between them
    buttons: dict[str, Rect]
    swipes: tuple[str, str]  # the ways that a finger leafs on, and back


class Album(Screen):
    """Leafs through the group's album, from its newest page on. It changes nothing."""

    name = "album"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._group, self._older = context.family.playing, context.store.album()
        self._pages = list(islice(self._older, 3))  # always more than have been seen
        self._at = self._was = 0  # the first page that is open, now and before the last turn
        self._pokes = Pokes(context, self._call)

    def allowed(self) -> bool:
        family = self.context.family
        ours = family.playing == self._group and self.context.store.has_album
        return ours and bool(self._pages) and not family.bedtime.asleep

    def open(self) -> None:
        self._tell(ALBUM)

    def resized(self) -> None:
        self._at = self._was = self._at - self._at % len(self._book.pages)

    def poke(self, key: str, playful: bool) -> None:
        self._pokes.poke(key)

    def draw(self) -> Sequence[Node]:
        book, step = self._book, len(self._book.pages)
        # The leaf that is turned shows the old pages for a moment, so they stay in the book.
        shown = sorted({first + n for first in (self._was, self._at) for n in range(step)})
        pages = [self._page(number) for number in shown]
        close = Control(
            "go home", self.back, "i-home", (spoken("Close"),), shortcut="x", scan="last"
        )
        gate = partial(routes.gate, self.context, False, picture=self._pages[self._at].when)
        buttons = (
            self._turner("next", step, spoken("Next picture")),
            self._turner("back", -step, spoken("Previous picture")),
            close.round(data_focus=True),
            Control("go gate", gate, "i-gear", FOR_ADULTS, scan="never").round("quiet"),
        )
        controls = h(
            "main",
            h("h1", _(ALBUM), class_="unseen"),
            h("p", self._described(), class_="unseen"),
            *(b.with_attribute("style", position(book.buttons[b.key])) for b in buttons),
            key="album",
            class_="album",
        )
        return [
            h("div", key="blanket", class_="album-blanket"),
            piece("cover", book.cover, class_="album-cover"),
            *pages,
            piece("rings", book.rings, class_="album-rings"),
            controls,
        ]

    @property
    def _book(self) -> Book:
        return _book(self.context.screen, self.context.rtl)

    @property
    def _open(self) -> range:
        return range(self._at, min(self._at + len(self._book.pages), len(self._pages)))

    def _photograph(self, number: int) -> Photograph:
        return photograph_of(self._pages[number], self.context)

    def _page(self, number: int) -> Node:
        rects = self._book.pages
        side, is_open = number % len(rects), 0 <= number - self._at < len(rects)
        # Leaves lift from the last side and land on the first, and going back the other way.
        # With one page in sight, only what happens on the last side is seen.
        last, onwards = side == len(rects) - 1, self._at > self._was
        moves = self._at != self._was and (is_open != onwards) == last
        state = ("landing" if moves else "lying") if is_open else "lifting" if moves else "covered"
        page = piece(
            f"picture-{number}",
            rects[side],
            h("div", *self._stuck_on(number), class_="leaf"),
            class_=f"album-page side-{side} {state}",
            style=f"--side:{rects[side].h:.0f}px",
        )
        return page if is_open else page.with_attribute("inert", "")

    def _stuck_on(self, number: int) -> tuple[Node, ...]:
        """The page after the last has only a pressed flower."""
        if number >= len(self._pages):
            return (icon("cornflower", "pressed-flower"),)
        luck = Random(self._pages[number].when)
        tilt = f"transform:rotate({luck.uniform(-2, 2):.1f}deg)"
        sticker = icon(luck.choice(STICKERS), f"sticker {luck.choice(('early', 'late'))}")
        return h("div", self._photo(number), class_="mount", style=tilt), sticker

    def _photo(self, number: int) -> Node:
        def pokable(layer: Layer) -> Node:
            key = f"{layer.name} {number}"
            poke = f"{Poke.PLAYFUL} {key}"
            return h("g", layer.drawn, key=key, data_poke=poke) if layer.name else layer.drawn

        return framed(self._pokes.shown_on([*map(pokable, self._photograph(number).layers)]))

    def _call(self, key: str) -> Audible | None:
        layers = ((layer, n) for n in self._open for layer in self._photograph(n).layers)
        return next((layer.call for layer, n in layers if key == f"{layer.name} {n}"), None)

    def _turner(self, key: str, step: int, line: str) -> Node:
        there = 0 <= self._at + step < len(self._pages)
        turn = partial(self._turn_over, step) if there else None
        control = Control(key, turn, f"i-{key}", (line,), shortcut=key[0], echo_ms=0)
        return control.round("big", data_focus=True, data_swipe=self._book.swipes[step < 0])

    def _turn_over(self, step: int) -> None:
        self._was, self._at = self._at, self._at + step
        self._pages += islice(self._older, max(0, self._at + 3 - len(self._pages)))
        self.narrator.sound(Sound.FLIP)
        self._tell()

    def _tell(self, *first: str) -> None:
        by_ear = (line for n in self._open for line in self._photograph(n).said)
        if said := (*first, *(by_ear if self.aids().self_voicing else ())):
            self.narrator.say(said)
        self.narrator.announce(self._described())

    def _described(self) -> str:
        return " ".join(self._photograph(number).described for number in self._open)


@cached
def _book(screen: Rect, rtl: bool) -> Book:
    """The arrows are at its sides, except on a narrow screen, where they are under it."""
    unit, count = unit_of(screen), 2 if screen.tall else 1
    narrow, rim = screen.h > 1.55 * screen.w, 0.15 * unit
    room = screen.inset(1.17 * unit, 0.3 * unit)
    if narrow:
        room = screen.inset(0.25 * unit, 1.45 * unit).moved(0, -0.25 * unit)
    wide = min(room.w, room.h / count * PAGE_SHAPE)
    paper = Rect.around(room.centre, wide, wide / PAGE_SHAPE * count)
    cover = paper.inset(-rim)

    home = Rect(0.03 * unit, 0.03 * unit, unit, unit)
    on = Rect.around((screen.w - max(1.2 * unit, cover.x) / 2, screen.h / 2), 1.2 * unit)
    if narrow:
        on = Rect.around((screen.w / 2 + 1.1 * unit, screen.h - 0.8 * unit), 1.5 * unit)
    buttons = {
        "next": on,
        "back": on.mirrored(screen),
        "go home": home,
        "go gate": home.mirrored(screen),
    }
    rings, swipes = Rect.around(paper.at(0, 0.5), unit / 2, paper.h * 0.9), ("left", "right")
    if rtl:
        buttons = {key: rect.mirrored(screen) for key, rect in buttons.items()}
        rings, swipes = rings.mirrored(screen), ("right", "left")
    if screen.tall:
        rings = Rect.around(paper.centre, paper.w * 0.9, unit / 2)
        swipes = f"{swipes[0]} up", f"{swipes[1]} down"
    return Book(cover, rings, tuple(paper.rows(*[1] * count)), buttons, swipes)
