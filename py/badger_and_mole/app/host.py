"""The host: all that the app may do to the world. The browser is one; the tests have another."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from ..family.recordings import AudioStorage
from ..family.storage import Storage
from ..ui.tree import Node


class Page(NamedTuple):
    """All that the browser shows at one moment."""

    screen: str  # <body data-screen>
    nodes: Sequence[Node]  # the children of #app, each with a key
    flags: str = ""  # <body class>
    game: str = ""  # <body data-game>, under which that game's styles apply
    language: str = "en"
    scan_ms: int = 0  # one-switch scanning steps this fast; 0 is off
    screen_reader: bool = False  # then the focus follows the game, as it does for a keyboard
    switch_waits: bool = False  # a child with a switch is playing, but it is not her moment
    direction: str = "ltr"
    clips: str = ""  # the language whose clips are in use, and so must be there offline
    back: bool = False  # the device's Back has somewhere to go inside the app
    sound: bool = True  # the voice or the effects are on, and may stop another app's music


class DeviceVoice(NamedTuple):
    """One of the device's own voices."""

    id: str
    name: str
    language: str  # such as "de", however the device spells it
    region: str
    failed: bool = False  # the last time that it was asked to speak

    @property
    def is_private(self) -> bool:
        """Whether what it says is sure to stay on the device. Its own word is not enough: Android
        calls every voice local, though it may send the text to its maker."""
        return "com.apple." in self.id


class Device(NamedTuple):
    """What the host knows about the tablet. It calls `App.notice` when this changes."""

    width: int = 1080  # of #app, in CSS pixels, clear of notches
    height: int = 810
    languages: tuple[str, ...] = ()  # as the browser lists them, such as "de-AT"
    calm: bool = False  # prefers reduced motion
    offline: bool = False  # every file is verified in the cache
    lacking_clips: str = ""  # the language whose clips are wanted, and could not be fetched
    secure: bool = True  # False on plain HTTP, where nothing can be kept for offline play
    install: str = ""  # "button" if the browser offers it, "ipad" if it takes steps
    safari: bool = False  # or any other browser on an iPad
    address: str = ""  # of the page, without the part after #
    version: str = ""
    hidden: bool = False  # the app has been put away
    contrast: bool = False  # the system forces colours of its own
    voices: tuple[DeviceVoice, ...] = ()  # all but those that admit to needing the network
    voices_known: bool = False  # a browser takes a moment to list them


class Pack(NamedTuple):
    """A language, as its catalogue's header describes it."""

    code: str
    name: str  # its own
    direction: str = "ltr"
    has_clips: bool = False


class Findings(NamedTuple):
    """What `Host.examine` found by trying."""

    audio: bool  # sound is really being played
    spoke: bool  # a line was said to its end
    storage: bool  # a text was written and read back
    kept: bool  # the browser has promised not to clear it
    awake: bool  # a wake lock was granted, which does not show that it works
    installed: bool
    browser: str


class Listening(NamedTuple):
    """The microphone is open."""


class Take(NamedTuple):
    """What the microphone heard, or why it heard nothing."""

    heard: bytes = b""  # 32-bit floats
    trouble: str = ""  # "insecure", "refused", "missing" or "failed"


class Stored(NamedTuple):
    """What the store for audio holds. The host says so soon after a launch, and at each change."""

    sizes: Mapping[str, int] | None  # in bytes, by key; None if it could not be read


class Written(NamedTuple):
    """Whether a change to the recordings was made."""

    ok: bool


class Fetched(NamedTuple):
    """Every recording, or None if the store has failed or is too slow."""

    wavs: Mapping[str, bytes] | None


class Handed(NamedTuple):
    """What became of a file. No browser says whether it then reached a disk."""

    name: str
    how: str  # "shared", "closed" if the share sheet was, "download", or else "unshared"


class Developed(NamedTuple):
    """Whether a picture has been made into a file."""

    name: str
    ok: bool


# What takes a while comes back through `App.answer`.
Answer = Findings | Listening | Take | Stored | Written | Fetched | Handed | Developed


class Line(NamedTuple):
    """Something for the narrator to say, in the first of these ways that works."""

    recording: str  # its key
    clip: str  # such as "en/roll-the-die"
    text: str  # in the family's language, for the device's own voice


class Host(AudioStorage, Protocol):
    """The device, as the app uses it. `write_recordings` is answered by `Stored` and `Written`."""

    @property
    def storage(self) -> Storage: ...

    @property
    def tag(self) -> str:
        """A few random letters, new at each launch."""

    def show(self, page: Page) -> None: ...

    def wake_in(self, ms: float | None) -> None:
        """Call `App.wake` after this long. There is one alarm: this replaces it, None clears it."""

    def now(self) -> float:
        """Milliseconds since 1970."""

    def new_seed(self) -> int: ...

    def say(self, lines: Sequence[Line], voice: str | None, volume: float, patient: bool) -> None:
        """Stop talking, at the end of the line if `patient`, then speak these in order.

        `voice` is the id of a `DeviceVoice`, if there is one.
        """

    def sound(self, name: str, volume: float) -> None: ...

    def announce(self, text: str) -> None:
        """Tell a screen reader."""

    def record(self, rate: int, most_ms: int) -> None:
        """Open the microphone. The answers are `Listening`, and a `Take` once it is closed."""

    def stop_recording(self, wanted: bool) -> None:
        """Close the microphone. If the take is not wanted, no answer comes."""

    def play(self, wav: bytes, volume: float) -> None: ...

    def read_recordings(self) -> None:
        """The answer is `Fetched`."""

    def spoken_lines(self) -> Mapping[str, str]:
        """Each line that is marked `spoken`, with the name of its game, or "" if it has none."""

    def translations(self, message: str) -> Sequence[str]:
        """A message that is marked `recognised`, in every language."""

    def best_pack(self, wishes: tuple[str, ...]) -> str:
        """The code of the pack that best meets these wishes. The page must know before we start,
        so the matching is its job."""

    def packs(self) -> Sequence[Pack]:
        """In the order of their names."""

    def catalogue(self, language: str) -> bytes | None:
        """A compiled gettext catalogue. If it has yet to be fetched, `App.refresh` follows."""

    def join(self, language: str, items: Sequence[str]) -> str:
        """A list, as that language writes one."""

    def ago(self, language: str, count: int, unit: str) -> str:
        """So many of "minute", "hour" or "day" ago."""

    def save_file(self, name: str, text: str) -> None:
        """The answer is `Handed`."""

    def develop(self, name: str) -> None:
        """Make a file of the picture in the next page's `data-develop`. Answers `Developed`."""

    def save_picture(self) -> None:
        """The one that was developed last. The answer is `Handed`."""

    def pick_file(self, limit: int) -> None:
        """Ask for a file, and give `App.receive` at most `limit` + 1 bytes of it."""

    def share(self, link: str) -> None: ...

    def copy(self, text: str) -> None: ...

    def examine(self, speech_ms: float) -> None:
        """Try the device out, and wait at most so long for a line. The answer is `Findings`."""

    def install(self) -> None: ...

    def print(self) -> None: ...
