"""A scene: one game's pictures and words, as pure functions from a view to pieces and lines.

`Scene` and its parts come last. Before them are the values that those take and give.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, cast

from ..core.game import Advice, Event, Game, Move, View
from ..core.options import Options
from ..core.words import Said, spoken
from .frame import Frame, corner_of, plain_frame
from .garden import Resident
from .geometry import Rect
from .kit import icon
from .lessons import Lesson
from .moods import Mood
from .seats import Seat
from .sound import Audible, Sound
from .tree import Node

if TYPE_CHECKING:
    from .editor import Boards, BoxForm
    from .photo import Layer

ROLL = "roll"  # the step that lets chance speak
MASCOT = "mascot"  # the key of the piece that says the line again when it is tapped
ROLL_THE_DIE = spoken("Roll the die.")
ROLL_WORDINGS = {ROLL_THE_DIE: (spoken("Your turn to roll!"), spoken("Give the die a roll."))}


class Setting(NamedTuple):
    """Where on the journey a game is played. In free play it is empty."""

    land: str = ""
    landmark: str = ""  # the `image` of the stop


class Stage(NamedTuple, Generic[View]):
    """A scene's input: all that it may know when it draws."""

    view: View
    frame: Frame
    seats: tuple[Seat, ...]
    active: int
    flat: bool = False
    moves: tuple[Move, ...] = ()  # what a person may do now; ROLL when the die waits
    step: str = ""  # the target tapped on the way to a move, if it takes two taps
    pose: object = None  # the beat's own; None when nothing is being shown
    ahead: View | None = None  # where the game really stands, while a beat goes on `behind`
    tried: Move = ""  # in a retry: the one of `moves` by which the game was lost before
    setting: Setting = Setting()

    @property
    def now(self) -> View:
        """The view that `active` and `moves` belong to."""
        return self.view if self.ahead is None else self.ahead

    def corner(self, seat: int) -> Rect:
        return self.frame.corners[corner_of(seat, len(self.seats), self.flat)]

    def across(self, seat: int) -> bool:
        """Whether this seat sees the screen upside down."""
        return self.flat and self.corner(seat).y == 0


class TargetKind(StrEnum):
    """What sort of thing a target is, which decides how the table treats it."""

    SPOT = "spot"  # a place or a card on the board
    BUTTON = "button"  # off the board, and always drawn
    POP_UP = "pop-up"  # off the board, and there only while a person chooses


class Target(NamedTuple):
    """A thing to tap. The table makes it a button, so keys and switches work on it too."""

    action: str  # a move, or a step towards one
    rect: Rect
    label: str
    said: Said  # for a child who plays by ear
    class_: str = "spot"  # the CSS classes of its glow
    leads_to: tuple[Move, ...] = ()  # for a step
    kind: TargetKind = TargetKind.SPOT
    dragged: str = ""  # the key of a piece that may be dragged here, in place of a tap

    @property
    def on_board(self) -> bool:
        return self.kind == TargetKind.SPOT

    @property
    def is_button(self) -> bool:
        return self.kind == TargetKind.BUTTON


class Picture(NamedTuple):
    """A scene's output: the pieces of one moment, and what can be tapped."""

    pieces: Sequence[Node]
    targets: Sequence[Target] = ()
    prompt: Said = ()  # the one thing to do now
    focus: Rect | None = None  # where the action is, which bubbles keep clear of
    looking: int | None = None  # the one seat whose eyes may be open
    bubble: Rect | None = None  # a place for the mascot's speech bubble; else the table finds one
    thought: Rect | None = None  # or for his thought, if the scene draws him large itself
    moods: Mapping[int, Mood] = {}  # of the seats' faces; those left out are calm


class Remark(NamedTuple):
    """The reason for a hint, in words and in pictures."""

    said: Said
    rebus: tuple[Node, ...] = ()


class Beat(NamedTuple, Generic[View]):
    """One moment in the showing of a move."""

    view: View
    ms: int
    said: Said = ()
    sound: Audible = Sound.NONE
    pose: object = None
    rebus: tuple[Node, ...] = ()
    firm: bool = False  # everybody must see this: no hurrying
    hold: bool = False  # it waits for a tap on one of its targets
    place: Said = ()  # said first, when someone at the table plays by ear
    secret: Said = ()  # said only into headphones
    behind: bool = False  # the next choice may be live meanwhile, and taking it ends this beat
    upright_place: Said = ()  # if a place is told differently on a tall screen


class Way(NamedTuple):
    """A way to play that children switch on and off at set-up, and the way without it."""

    key: str  # of its control
    option: str
    on: tuple[str, str]  # a picture, and a spoken line
    off: tuple[str, str]


class Outskirts(NamedTuple):
    """The pictures of the place where a game's players sit down."""

    gate: str = "way-meadow"
    verge: str = "verge-meadow"  # the horizon, 1800 by 320
    plants: tuple[str, ...] = ("daisy", "poppy", "buttercup", "cornflower")


class Rule(NamedTuple):
    """One entry of a rules page, with where the rule comes from."""

    picture: str
    text: str
    source: str  # "printed", "reviews", "ours" or "yours"


class Rulebook(NamedTuple):
    """A game's rules page: whose game it is, and the rules of one deal, all translated."""

    credit: str
    rules: tuple[Rule, ...]
    on_screen: str = ""  # how the table draws the pieces that the rules name, if not as they are


class Script(NamedTuple):
    """What the narrator, and a family that records its own voice, should know of a game's lines."""

    carrying: Mapping[str, str] = {}  # the few that carry the game, each with a picture's name
    pictures: Mapping[str, str] = {}  # for other lines
    wordings: Mapping[str, Said] = {}  # other ways to say a frequent line, which take turns
    routine: Said = ()  # they only tell what the table shows, so are said less as a child learns

    def picture_of(self, line: str) -> str:
        """Or "", if it has none. A wording has its line's."""
        line = next((first for first, others in self.wordings.items() if line in others), line)
        return self.carrying.get(line) or self.pictures.get(line, "")


class Cover(NamedTuple):
    """How a game shows itself on the home screen. It is all that a launch loads of a scene."""

    title: str
    picture: str  # the way in, on the hillside. These three are names of pictures
    mascot: str
    sleeper: str  # the mascot at bedtime
    beckoning: Node | None = None  # an <svg> of the mascot, whose raised arm waves
    residents: Mapping[str, Resident] = {}  # the animals that can come to live in the garden
    foods: Mapping[str, str] = {}  # what those of its keepsake are called, by their pictures

    @property
    def waving(self) -> Node:
        """The mascot, as an <svg>."""
        return self.beckoning or icon(self.mascot)


class Table(NamedTuple, Generic[View]):
    """How a game is drawn while it is played, and at its ending."""

    active: Callable[[View], int]  # whose moment it is, in this view
    draw: Callable[[Stage[View]], Picture]
    beats: Callable[[Any, View, View, Sequence[Seat]], Iterable[Beat[View]]]  # see `beats_of`
    # The party: in `frame.board`, on a backdrop that may fill `frame.screen`. No pose is at rest.
    ending: Callable[[Stage[View]], Sequence[Node]]
    finale: Callable[[View, Options, Sequence[Seat]], Iterable[Beat[View]]]  # given next options
    frame: Callable[[Rect, View], Frame] = lambda screen, view: plain_frame(screen)
    waits: Callable[[View], bool] = lambda view: True  # whether this chance waits for ROLL
    # Of the legal moves: one that is made without asking, and else those that people are offered.
    automatic: Callable[[View, Sequence[Move]], Move | None] = lambda view, moves: None
    offered: Callable[[View, Sequence[Move]], tuple[Move, ...]] = lambda view, moves: tuple(moves)
    has_replay: Callable[[Stage[View]], bool] = lambda stage: True
    points: Callable[[View, int], int] | None = None  # a seat's, said when its face is touched
    fits: Callable[[Options, Rect], bool] = lambda options, screen: True  # is it playable there?
    # Those that apply to the live choice, the most basic first. Each child gets each one once.
    lessons: Callable[[Stage[View]], Iterable[Lesson]] = lambda stage: ()
    call: Callable[[str], Audible | None] = lambda key: None  # a poked piece's own sound
    outskirts: Outskirts = Outskirts()


class Words(NamedTuple, Generic[View]):
    """What a game answers when it is asked, and what its lines and options are called."""

    whereabouts: Callable[[Stage[View]], str]  # "Where am I?"
    score: Callable[[Stage[View]], str]  # "What is the score?"
    about: Callable[[Stage[View], str], Said] = lambda stage, key: ()  # what a touched piece is
    reason: Callable[[Stage[View], Advice], Remark] = lambda stage, advice: Remark(())
    tell_upright: Callable[[Any, Sequence[str]], str] | None = None  # `Game.tell`, on a tall screen
    script: Script = Script()
    labels: Mapping[str, str] = {}  # for the adults: by option, and by "option=value"


class Paper(NamedTuple):
    """A game's rules page and its sheets to print, each for some options."""

    rulebook: Callable[[Options], Rulebook]
    sheets: Callable[[Options, Sequence[Seat]], Sequence[Node]] | None = None
    sizes: Mapping[str, Options] = {}  # what else can be printed, by what it is called


class Editor(NamedTuple):
    """The ways in which a family can make a game its own."""

    ways: tuple[Way, ...] = ()
    boards: "Boards | None" = None  # for children to pick or make
    box: "BoxForm[Any] | None" = None  # for adults to enter what is in their own


Loader = Callable[[str], object]  # gives a scene's part by its name


class Scene(Generic[View]):
    """A game with its parts: all that the app needs in order to offer it.

    Each part is loaded when it is first wanted, so a launch pays only for the covers.
    """

    def __init__(self, game: Game[View], load: Loader) -> None:
        self.game = game
        self._load = load

    @cached_property
    def cover(self) -> Cover:
        return cast(Cover, self._load("cover"))

    @cached_property
    def table(self) -> Table[View]:
        return cast(Table[View], self._load("table"))

    @cached_property
    def words(self) -> Words[View]:
        return cast(Words[View], self._load("words"))

    @cached_property
    def paper(self) -> Paper:
        return cast(Paper, self._load("paper"))

    @cached_property
    def editor(self) -> Editor:
        return cast(Editor, self._load("editor"))

    @cached_property
    def photograph(self) -> "Callable[[View, Sequence[Seat], Random], Iterable[Layer]]":
        """Draws a page of the album. Only a game with a keepsake needs it."""
        return cast(Callable[..., Any], self._load("photograph"))


def modules_of(package: str) -> Loader:
    """A large game's loader. It finds `COVER` in the package's cover.py, and so on."""
    return lambda part: getattr(import_module(f"{package}.{part}"), part.upper())


def given(**parts: object) -> Loader:
    """A small game's loader, for parts that are made already."""
    return parts.__getitem__


def beats_of(
    scene: Scene[View], view: View, events: Iterable[Event], after: View, seats: Sequence[Seat]
) -> Iterator[Beat[View]]:
    """A move's beats. `after` may be the next turn already, so each event starts from the view
    that the beat before it left."""
    for event in events:
        for beat in scene.table.beats(event, view, after, seats):
            view = beat.view
            yield beat
