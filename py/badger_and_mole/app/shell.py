"""The app's shell: input goes to the current screen's controls, and then that screen is drawn."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from ..core.journey import Journey
from ..core.link import read_link
from ..core.refusal import Refused
from ..core.words import N_, _, spoken
from ..family.saved_game import SavedGame
from ..ui.control import ECHO_MS, Control, Field, find
from ..ui.geometry import Point
from ..ui.kit import Poke, icon
from ..ui.scene import Scene
from ..ui.tree import Node, h
from . import routes
from .context import Context
from .host import Answer, Device, Host, Page, Stored, Written
from .narrator import NO_VOICE
from .people import cast
from .screen import Screen
from .tap_guard import TapGuard

LEAST_PX = 100  # no table can be laid out in less
MOST_NOTICES = 3
CANNOT_CHANGE = N_(
    "The recordings could not be changed: this browser's storage for them is blocked or full."
)


class App:
    """The whole app. Each public method is something that a host can report."""

    def __init__(
        self, host: Host, scenes: Mapping[str, Scene[Any]], journey: Journey, device: Device
    ) -> None:
        self.context = Context(host, scenes, journey, _with_room(device, Device()))
        self.screen = Screen(self.context)
        self._drawn: Sequence[Node] = ()
        self._guard = TapGuard(host.now)
        self._preloading = routes.preload(self.context)
        self._heard: Control | None = None  # by ear, the first touch only says what is there
        self.context.follow_settings()

    def launch(self, link: str = "", early_tap: str = "") -> None:
        """`early_tap` was made on the home screen that the page came with."""
        if link:
            self.follow(link)
        elif early_tap:
            self._go(routes.home(self.context))
            self._drawn = self.screen.draw()
            (self.play if find(self._drawn, "data-play", early_tap) else self.tap)(early_tap)
            self.show()
        else:
            self.show(routes.resume(self.context))

    def follow(self, link: str) -> None:
        context = self.context
        self.screen.close()  # before the deal, which an ending may yet forbid
        try:
            if deal := read_link(link, context.games, context.host.new_seed()):
                people = cast(deal.match.seats, context.family)
                saved = SavedGame(deal.match, people, linked=True, instant=deal.instant)
                screen = routes.table(context, context.store.begin(saved))
            else:
                screen = routes.resume(context)
        except Refused as refusal:
            context.notify(_("This link does not work: {why}").format(why=refusal))
            screen = routes.home(context)
        self.show(screen)

    def tap(self, key: str, spot: Point | None = None) -> None:
        """A `data-tap`, or "" for a tap on nothing. `spot` is where a finger touched."""
        self._choose("data-tap", key, spot)

    def play(self, key: str, spot: Point | None = None) -> None:
        """A `data-play`. It comes by its own way, so that a game's moves may use any words."""
        self._choose("data-play", key, spot)

    def poke(self, value: str, spot: Point | None = None) -> None:
        """A `data-poke`."""
        kind, _space, key = value.partition(" ")
        self._touch(value, spot, partial(self.screen.poke, key, playful=kind == Poke.PLAYFUL))

    def drop(self, key: str, spot: Point) -> None:
        """A `data-loose`. It is no tap, so it is never an echo and needs no second touch."""
        self.show(self.screen.act(partial(self.screen.drop, key, spot)))

    def may_switch(self, spot: Point) -> bool:
        """Whether a touch is the press of a child with a switch, and not another child's."""
        return not self._guard.runs_on("", spot, busy=False) or self.screen.instant

    def back(self) -> None:
        """The device's Back button, or its swipe from the edge. It closes the top layer."""
        if self.context.notices:
            self.context.notices.clear()
            self.show()
        elif self.screen.has_back:
            self.show(self.screen.back())

    def enter(self, key: str, text: str) -> None:
        if isinstance(field := find(self._drawn, "data-enter", key), Field):
            self.screen.enter(field, text)
            self.show()

    def receive(self, data: bytes) -> None:
        self.show(self.screen.act(partial(self.screen.receive, data)))

    def answer(self, answer: Answer) -> None:
        match answer:
            case Stored(sizes):
                self.context.store.learn_recordings(sizes)
            case Written(ok=False):
                self.context.notify(CANNOT_CHANGE)
        self.screen.answer(answer)
        self.show()

    def wake(self) -> None:
        narrator = self.context.narrator
        if self.screen.company().self_voicing and (ms := narrator.talking_ms):
            self.context.host.wake_in(ms + 1)  # whoever plays by ear hears every line out
            return
        with narrator.patiently():
            self.show(self.screen.wake())

    def notice(self, device: Device) -> None:
        was = self.context.device
        now = self.context.device = _with_room(device, was)
        if (now.width, now.height) != (was.width, was.height):
            self.screen.resized()
        self.show(self.screen.visible(not device.hidden) if device.hidden != was.hidden else None)

    def preload(self) -> bool:
        """Load one more thing that a first game needs, so that no tap waits. False at the end."""
        return next(self._preloading, None) is not None

    def refresh(self) -> None:
        self.context.store.refresh()
        self.show()

    def show(self, outcome: object = None) -> None:
        """Draw the page, after going to `outcome` if that is a screen."""
        context = self.context
        context.follow_settings()
        if isinstance(outcome, Screen):
            self._go(outcome)
        elif not self.screen.allowed():
            self._go(self.screen)
        self._tell_of_no_voice()
        screen, aids, settings = self.screen, self.screen.aids(), context.family.settings
        self._guard.follow(screen.turn())
        self._drawn = [*screen.draw(), *([self._notices()] if context.notices else [])]
        flags = {
            "calm": context.calm,
            "contrast": aids.contrast or context.device.contrast,
            "scanning": aids.scan_ms > 0,
            f"pace-{settings.pace}": True,
        }
        page = Page(
            screen.name,
            self._drawn,
            flags=" ".join(flag for flag, on in flags.items() if on),
            game=screen.game,
            language=context.languages.tag,
            direction=context.languages.current.direction,
            clips=context.narrator.clips,
            scan_ms=aids.scan_ms,
            screen_reader=aids.screen_reader,
            switch_waits=not aids.scan_ms and screen.company().scan_ms > 0,
            back=screen.has_back or bool(context.notices),
            sound=bool(settings.voice or settings.effects),
        )
        context.host.show(page)

    def _choose(self, attribute: str, key: str, spot: Point | None) -> None:
        control = find(self._drawn, attribute, key) if key else None
        key = key and f"{attribute} {key}"
        if isinstance(control, Control) and control.run:
            self._touch(key, spot, control.run, control)
        else:
            self._touch(key, spot, self.screen.miss)

    def _touch(
        self,
        key: str,
        spot: Point | None,
        run: Callable[[], object],
        control: Control | None = None,
    ) -> None:
        """Every tap comes through here, and only one that is meant has any effect."""
        screen, guard = self.screen, self._guard
        if guard.runs_on(key, spot, screen.is_busy()) and not screen.instant:
            return
        heard, self._heard = self._heard, None
        if control and control.said and control != heard and screen.aids().self_voicing:
            self._heard = control
            self.context.narrator.speak(control.said)
        elif (
            not guard.is_echo(key, spot, control.echo_ms if control else ECHO_MS) or screen.instant
        ):
            screen.finger = spot
            self.show(screen.act(run))

    def _go(self, screen: Screen | None) -> None:
        context = self.context
        while screen:
            self.screen.close()
            while not screen.allowed():
                screen = screen.under or routes.home(context)
            self.screen = screen
            # With one alarm, cleared here, no timer of an old screen can touch a new one.
            context.host.wake_in(None)
            wordings = context.scenes[screen.game].words.script.wordings if screen.game else {}
            context.narrator.begin(wordings, hushed=screen.aids().screen_reader)
            screen = screen.open()

    def _notices(self) -> Node:
        """Messages for whoever can read. They never stand in a child's way."""
        notices = self.context.notices
        latest = notices[-MOST_NOTICES:]
        close = Control(
            "dismiss", notices.clear, "i-no", (spoken("Close"),), _("Close the message")
        )
        return h(
            "aside",
            icon("i-warning"),
            h("div", *(h("p", _(message)) for message in latest), role="alert"),
            self.screen.way_to_gate("i-lock").round() if NO_VOICE in latest else None,
            close.round(),
            key="notice",
            class_="notice",
        )

    def _tell_of_no_voice(self) -> None:
        """Once for each language, and only on the home screen, where no game is in the way."""
        context, narrator, screen = self.context, self.context.narrator, self.screen.name
        settings, language = context.family.settings, context.languages.current.code
        if NO_VOICE in context.notices and not (narrator.is_mute and screen in ("home", "gate")):
            context.notices.remove(NO_VOICE)
        sure = context.device.voices_known and context.store.recordings.answered
        wanted = settings.voice and not narrator.hushed and screen == "home" and not narrator.clips
        if sure and wanted and narrator.is_mute and settings.told_mute != language:
            context.change_settings(told_mute=language)
            context.notify(NO_VOICE)


def _with_room(device: Device, was: Device) -> Device:
    """A window with no size to speak of, as under print styles, keeps the layout that it had."""
    if min(device.width, device.height) >= LEAST_PX:
        return device
    return device._replace(width=was.width, height=was.height)
