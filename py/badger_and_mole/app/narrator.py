"""The narrator: all that is said, aloud, in the caption and to a screen reader, and the sounds."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from ..core.game import Event
from ..core.words import N_, Said, _, isolated, spoken, stopped
from ..family.model import Settings
from ..family.recordings import Recordings, length_ms, line_key, name_key, slug
from ..ui.geometry import Rect
from ..ui.scene import Scene
from ..ui.seats import Called, Seat
from ..ui.sound import Audible, Sound
from .host import Device, DeviceVoice, Host, Line
from .language import Languages, voices_for

NUMBERS = range(41)  # each has a clip
LAST_GAME = spoken("This is the last game today.")
NO_VOICE = N_(
    "This tablet has no voice for your language. Adults: tap the lock to see what you can do."
)


def caption(said: Said) -> str:
    """Lines as they read: a lone word or number gets a full stop when another follows."""
    lines = [isolated(_typed_name(line)) or _(line) for line in said]
    return lines[0] if len(lines) == 1 else " ".join(map(stopped, lines))


def speaking_ms(said: Said) -> int:
    """About how long these lines take to say, erring on the long side."""
    # The clip may be the source's, while the words on the screen are another language's.
    pauses = sum(line.count(",") for line in said)
    letters = ((line, max(map(len, (line, _(line), _typed_name(line))))) for line in said)
    return 400 * pauses + sum(600 + (250 if line.isdigit() else 65) * n for line, n in letters)


def told(scene: Scene[Any], events: Iterable[Event], seats: Sequence[Seat], screen: Rect) -> str:
    """Events in words, for a screen reader. Places are told as they lie on this screen."""
    tell = (screen.tall and scene.words.tell_upright) or scene.game.tell
    names = [seat.name for seat in seats]
    return " ".join(tell(event, names) for event in events)


def _typed_name(line: str) -> str:
    return line.name if isinstance(line, Called) else ""


class Narrator:
    """Speaks and makes sounds, at the family's volumes and in its language.

    A line is said by the family's own recording, or else by a clip, or else by the device.
    All speech passes through `speak`, which gives a typed name only to a private voice.
    """

    def __init__(self, host: Host, recordings: Recordings) -> None:
        self._host, self._recordings = host, recordings
        self._settings = Settings()
        self.clips = ""  # the language whose clips are used, if any are
        self.lacks_clips = False  # they could not be fetched, so the device stands in
        self.device_voice: DeviceVoice | None = None  # one that has not failed
        self._last_resort: DeviceVoice | None = None  # or else one that may yet recover
        self.hushed = False  # a screen reader does the talking
        self.caption = ""
        self._wordings: Mapping[str, Said] = {}
        self._times_said: Counter[str] = Counter()
        self._addressed: Seat | None = None
        self._patient = False
        self._last: Said = ()
        self._spell = 0.0, 0  # when the last lines began, and about how long they take

    @property
    def is_mute(self) -> bool:
        """Whether there is nothing that could say a line."""
        recorded = self._settings.own_voice and self._recordings.has_lines
        return not ((self.clips and not self.lacks_clips) or self.device_voice or recorded)

    @property
    def shows_captions(self) -> bool:
        return self._settings.captions or self.is_mute or not self._settings.voice

    @property
    def talking_ms(self) -> float:
        """About how much longer it will be talking."""
        began, ms = self._spell
        since = self._host.now() - began
        return ms - since if 0 <= since < ms else 0

    def follow(self, settings: Settings, languages: Languages, device: Device) -> None:
        """The adult's pick of voice holds while it is there, speaks the language and works."""
        voices, was = voices_for(device, languages.current.code), self.device_voice
        working = [voice for voice in voices if not voice.failed]
        picked = [voice for voice in working if voice.id == settings.device_voice]
        self._settings, self.device_voice = settings, next(iter(picked or working), None)
        self._last_resort = next(iter(voices), None)
        self.clips = languages.clips((languages.current.code, settings.voice_language))
        self.lacks_clips = self.clips == device.lacking_clips != ""
        if was and was._replace(failed=True) in voices and working and self.talking_ms:
            self.speak(self._last)

    def begin(self, wordings: Mapping[str, Said], hushed: bool) -> None:
        """A new screen. `wordings` are its game's other ways to say a frequent line."""
        self._wordings, self.hushed = wordings, hushed
        self.caption, self._addressed = "", None
        self.break_off()

    @contextmanager
    def patiently(self) -> Iterator[None]:
        """For what happens by itself: only a child's own touch may cut a line short."""
        self._patient = True
        try:
            yield
        finally:
            self._patient = False

    def say(self, said: Said, sound: Audible = Sound.NONE, known: Said = ()) -> None:
        """Break off and say this, aloud and in the caption. With no words, talk on.

        Lines that are `known` go only in the caption, unless the family has recorded them.
        """
        self.sound(sound)
        if said:
            self._tell(said, unsaid=[line for line in known if not self._recorded(line)])

    def aside(self, said: Said) -> None:
        """For what a child has poked. It is left unsaid rather than break in on anything."""
        if said and not self.talking_ms:
            self.speak(said)

    def address(self, seat: Seat, prompt: Said, again: bool = False, known: Said = ()) -> None:
        """Tell a seat what to do, by name if it was somebody else's moment before."""
        if (name := self.introduce(seat)) or again:
            self.say((seat.called, *prompt), Sound.TURN if name else Sound.NONE, known)
        else:
            just_said = caption(prompt[:1]) == self.caption  # as a rolled food has been
            unsaid = (line for line in known if not self._recorded(line))
            self._tell(prompt, unsaid=[*unsaid, *prompt[:just_said]])
        self.announce(f"{seat.name}: {caption(prompt)}")

    def introduce(self, seat: Seat) -> Said:
        """A seat's name, once a turn."""
        new, self._addressed = seat != self._addressed, seat
        return (seat.called,) if new else ()

    def announce(self, text: str) -> None:
        """Tell a screen reader."""
        self._host.announce(text)

    def speak(self, said: Said) -> None:
        """Aloud, and not in the caption, which the others can see."""
        voice, lines, ms = self.device_voice or self._last_resort, [], 0
        for words in said if self._settings.voice and not self.hushed else ():
            line = self._line(words)
            if line.recording or line.clip or voice:
                lines.append(line)
                size = self._recordings.sizes.get(line.recording)
                ms += length_ms(size) if size else speaking_ms((words,))
        self._last, self._spell = said, (self._host.now(), ms)
        self._host.say(lines, voice and voice.id, self._settings.voice / 10, self._patient)

    def sample(self, line: str) -> None:
        """In the voice that an adult has just picked, though the family has recorded the line."""
        settings, self._settings = self._settings, self._settings._replace(own_voice=False)
        self.speak((line,))
        self._settings = settings

    def break_off(self) -> None:
        self.speak(())

    def sound(self, sound: Audible) -> None:
        if sound and self._settings.effects:
            self._host.sound(sound, self._settings.effects / 10)

    def _tell(self, said: Said, unsaid: Sequence[str]) -> None:
        worded = tuple(line if line in unsaid else self._reworded(line) for line in said)
        self.caption = caption(worded)
        if aloud := tuple(line for line in worded if line not in unsaid):
            self.speak(aloud)

    def _recorded(self, line: str) -> list[str]:
        """Those of a line's wordings that the family has recorded."""
        return [each for each in (line, *self._wordings.get(line, ())) if self._recording(each)]

    def _reworded(self, line: str) -> str:
        """Each of a line's wordings in turn, or each of those that the family has recorded."""
        if line not in self._wordings:
            return line
        choices = self._recorded(line) or [line, *self._wordings[line]]
        self._times_said[line] += 1
        return choices[(self._times_said[line] - 1) % len(choices)]

    def _line(self, line: str) -> Line:
        clip = self.clips and f"{self.clips}/{slug(line)}"
        if not isinstance(line, Called):
            return Line(self._recording(line), clip, _(line))
        name = name_key(line.child) if name_key(line.child) in self._recordings.sizes else ""
        if line.name and self.device_voice and self.device_voice.is_private:
            return Line(name, "", line.name)
        return Line(name or self._recording(line), clip, _(line))

    def _recording(self, line: str) -> str:
        key = line_key(line)
        return key if self._settings.own_voice and key in self._recordings.sizes else ""
