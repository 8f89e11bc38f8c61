"""The base class of every screen, the children's and the adults' alike."""

from collections.abc import Callable, Sequence

from ..core.journey import SURPRISE
from ..core.refusal import Refused
from ..core.seats import Aids
from ..core.words import spoken
from ..family.saved_game import SavedGame
from ..ui.control import Control, Field
from ..ui.geometry import Point
from ..ui.scene import Setting
from ..ui.tree import Node
from . import routes
from .context import Context
from .host import Answer

FOR_ADULTS = (spoken("For adults"),)


class Screen:
    """One page of the app. It draws its controls, and the shell runs the one that is tapped.

    Whatever returns a screen leaves for that one. A screen that has another `under` it is a layer,
    such as a sheet or a preview: Back closes it, and the one below is as it was left.
    Making a screen and drawing it change nothing.
    """

    name: str  # <body data-screen>
    game = ""  # whose pictures it shows, if they are one game's
    instant = False  # a link has asked for no waits, and for every tap to count
    has_back = True  # or else the device's Back leaves the app
    finger: Point | None = None  # where the tap in hand landed, unless a key or a switch made it

    def __init__(self, context: Context, under: "Screen | None" = None) -> None:
        self.context, self.narrator, self.under = context, context.narrator, under

    def draw(self) -> Sequence[Node]:
        """The children of #app, each with a key."""
        raise NotImplementedError

    def allowed(self) -> bool:
        """False once bedtime, an adult's lock or a deletion forbids it. The shell then leaves."""
        return self.under.allowed() if self.under else True

    def turn(self) -> object:
        """Stands for whoever may tap now, if it is not anybody. See tap_guard.py."""
        return self.under.turn() if self.under else None

    def is_busy(self) -> bool:
        """Whether it is playing by itself, so that a tap can only hurry it."""
        return False

    def aids(self) -> Aids:
        """The help that is on now. Away from a table, that is all the group needs."""
        return self.under.aids() if self.under else self.context.aids_of_group()

    def company(self) -> Aids:
        """The aids of everybody at this screen, whoever's moment it is."""
        return self.aids()

    # What happens to it

    def open(self) -> "Screen | None":
        """It has come up, or a layer over it has closed."""
        return None

    def close(self) -> None:
        """It is being left or covered. It may hear this twice."""

    def back(self) -> "Screen":
        return self.under or routes.home(self.context)

    def act(self, run: Callable[[], object]) -> object:
        """Run a control's action."""
        try:
            return run()
        except Refused as refusal:  # as when another tab has brought bedtime on
            self.context.notify(str(refusal))
            return routes.home(self.context)

    def enter(self, field: Field, text: str) -> None:
        field.keep(text)

    def miss(self) -> "Screen | None":
        """A tap on nothing."""
        return None

    def poke(self, key: str, playful: bool) -> "Screen | None":
        """A tap on a piece that is no control. A `playful` one is there to be poked."""
        return None

    def drop(self, key: str, spot: Point) -> None:
        """A `data-loose` piece has been carried, and let go with its middle at this spot."""

    def receive(self, data: bytes) -> "Screen | None":
        """The file that `Host.pick_file` asked for."""
        return None

    def answer(self, answer: Answer) -> None:
        """Something that the host was asked for."""
        if self.under:
            self.under.answer(answer)

    def wake(self) -> "Screen | None":
        """The host's alarm has rung."""
        return None

    def visible(self, now: bool) -> "Screen | None":
        """The app has been put away, or has come back."""
        return None

    def resized(self) -> None:
        """The tablet has been turned, or its window has changed."""

    # Controls that many screens have

    def way_back(self, key: str = "back") -> Control:
        return Control(key, self.back, "i-back", (spoken("Back"),), scan="last")

    def way_home(self) -> Control:
        def home() -> Screen:
            return routes.home(self.context)

        return Control("go home", home, "i-home", (spoken("Home"),), scan="last")

    def way_to_gate(self, icon: str = "i-gear", from_table: bool = False) -> Control:
        def gate() -> Screen:
            return routes.gate(self.context, from_table)

        key = "go gate table" if from_table else "go gate"
        return Control(key, gate, icon, FOR_ADULTS, scan="never")


class GameScreen(Screen):
    """A screen about one saved game. The help that is on is that of those who sit at it."""

    def __init__(self, context: Context, saved: SavedGame, under: Screen | None = None) -> None:
        super().__init__(context, under)
        self.saved, self.instant = saved, saved.instant
        self.game = saved.match.game.name
        self.scene = context.scenes[self.game]

    @property
    def setting(self) -> Setting:
        """That of its stop, if it is played on the journey. A surprise may be in any land."""
        journey = self.context.journey
        stop = journey.stop(self.saved.stop, self.context.progress)
        if stop is None:
            return Setting()
        if stop.name == SURPRISE:
            return Setting(journey.lands[self.saved.match.seed % len(journey.lands)])
        return Setting(stop.land, stop.picture if stop.scenic else "")

    def aids(self) -> Aids:
        return self.context.aids_at(self.saved)
