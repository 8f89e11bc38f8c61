"""The Settings page: what holds for the whole tablet."""

from collections.abc import Iterator, Sequence

from ...core.words import _, isolated, ngettext
from ...family.bedtime import MINUTE_MS, Bedtime
from ...family.model import PACES, PLAY_MINUTES, VOLUMES, Family
from ...ui.sound import Sound
from ...ui.tree import Node, h
from ..home.screen import PICK
from ..language import voices_for
from ..narrator import Narrator
from ..people import group_name
from .about import trip
from .forms import Keep, action, actions, card, menu, note, one_of, slider, switch, warning
from .page import AdultPage


class Settings(AdultPage):
    """Playtime, sound, language and pace."""

    tab = "settings"

    def content(self) -> Sequence[Node | None]:
        uninstalled = trip(self) if self.context.device.install else None
        return [uninstalled, self._playtime(), self._sound_and_words(), self._at_the_table()]

    def _playtime(self) -> Node:
        family, change = self.context.family, self.context.store.change
        playing = self.visit.from_table
        last_game = switch(
            "last_game",
            lambda on: change(lambda family: _with_last_game(family, on, playing)),
            _("Last game"),
            family.bedtime.last_game,
            _("Just one more game, or the one in hand. Then the animals sleep until the morning."),
        )
        asleep = h(
            "div",
            note(
                _("The animals are asleep, so no game can start. They wake at six in the morning.")
            ),
            actions(action("wake", self._wake_the_animals, _("Wake the animals"), "sun", "main")),
            class_="setting",
        )
        play_time = menu(
            "play_minutes",
            lambda count: change(lambda family: _with_play_time(family, count)),
            _("Play time each day"),
            family.settings.play_minutes,
            {count: minutes(count) if count else _("No limit") for count in PLAY_MINUTES},
            _time_left(family),
        )
        games = {"": _("No lock")} | {n: _(s.cover.title) for n, s in self.context.scenes.items()}
        lock = menu(
            "only", self._setter("only"), _("Lock to one game"), family.settings.only, games
        )
        bedtime = asleep if family.bedtime.asleep else last_game
        return card(_("Playtime"), bedtime, play_time, lock, picture="moon")

    def _sound_and_words(self) -> Node:
        context, settings, setter = self.context, self.context.family.settings, self._setter
        names = {pack.code: pack.name for pack in context.languages.packs.values()}
        shown = _("Show what is said. With no voice, it is always shown.")
        return card(
            _("Sound and words"),
            slider("voice", setter("voice"), _("Voice"), settings.voice, VOLUMES),
            slider("effects", setter("effects"), _("Sound effects"), settings.effects, VOLUMES),
            switch("captions", setter("captions"), _("Captions"), settings.captions, shown),
            menu(
                "language",
                lambda code: context.change_settings(language=code, voice_language=""),
                _("Language"),
                settings.language if settings.language in names else "",
                {"": _("Same as the device"), **names},
                _("The translations were written by a language model."),
            ),
            lack_of_clips(self.narrator),
            *self._device_voices(),
            picture="bird",
        )

    def _device_voices(self) -> Iterator[Node]:
        context, voice = self.context, self.narrator.device_voice
        if self.narrator.clips and not self.narrator.lacks_clips:
            return
        voices = voices_for(context.device, context.languages.current.code)
        if voice:
            names = {each.id: each.name for each in voices if not each.failed}
            keep, hint = self._setter("device_voice"), _("Pick one to hear it.")
            yield menu("device_voice", keep, _("The tablet's voice"), voice.id, names, hint)
        if failed := [each.name for each in voices if each.failed]:
            words = _("Did not speak: {voices}. A voice may not be installed, or need the network.")
            yield warning(h("p", words.format(voices=context.languages.listed(failed))))

    def _at_the_table(self) -> Node:
        family, settings, setter = self.context.family, self.context.family.settings, self._setter
        paces = dict(zip(PACES, (_("Slow"), _("Normal"), _("Quick")), strict=True))
        ways = {False: _("Side by side"), True: _("Flat on the table")}
        still = _("No tumbling or bouncing.")
        once = _("Each rule is shown once to each child, when it is first needed.")
        playing = _("Playing now: {group}").format(group=isolated(group_name(family.group)))
        teach = action("teach", self._teach_again, _("Teach the rules again"), "i-book")
        return card(
            _("At the table"),
            one_of("pace", setter("pace"), _("Pace"), settings.pace, paces),
            one_of("flat", setter("flat"), _("Way to sit"), settings.flat, ways),
            switch("calm", setter("calm"), _("Less motion"), settings.calm, still),
            h(
                "div",
                note(f"{once} {playing}" if family.groups[1:] else once),
                teach,
                class_="setting",
            ),
            picture="snail",
        )

    def _setter(self, name: str) -> Keep[object]:
        """A new volume or voice is heard at once."""

        def keep(value: object) -> None:
            self.context.change_settings(**{name: value})
            if name == "voice":
                self.narrator.say((PICK,))
            elif name == "device_voice":
                self.narrator.sample(PICK)
            elif name == "effects":
                self.narrator.sound(Sound.INVITE)

        return keep

    def _wake_the_animals(self) -> None:
        self.context.store.change(lambda family: family._replace(bedtime=Bedtime()))
        self.news = _("The animals are awake.")

    def _teach_again(self) -> None:
        self.context.store.change(_untaught)
        self.news = _("The next games will explain each rule again.")


def lack_of_clips(narrator: Narrator) -> Node | None:
    """For beside a menu of languages."""
    if not narrator.lacks_clips:
        return None
    lack = _("The narrator for this language is downloaded when the tablet is next online.")
    if narrator.device_voice:
        meanwhile = _("Until then, the tablet's own voice speaks.")
    else:
        meanwhile = _("Until then, what is said is shown in writing.")
    return warning(h("p", f"{lack} {meanwhile}"))


def minutes(count: int) -> str:
    return ngettext("{count} minute", "{count} minutes", count).format(count=count)


def _with_last_game(family: Family, on: bool, playing: bool) -> Family:
    """In the middle of a game, that one is the last. Otherwise the children pick it."""
    if on:
        last = family.bedtime._replace(last_game=True, game=family.in_hand if playing else "")
        return family._replace(bedtime=last)
    spent = 0 if _time_is_up(family) else family.bedtime.played_ms
    return family._replace(bedtime=Bedtime(played_ms=spent))


def _with_play_time(family: Family, minutes: int) -> Family:
    """It counts from now, and lifts a last game that the old play time had brought on."""
    bedtime = Bedtime() if _time_is_up(family) else family.bedtime._replace(played_ms=0)
    return family.with_settings(play_minutes=minutes)._replace(bedtime=bedtime)


def _time_left(family: Family) -> str:
    rule = _("When it is up, the game in hand is the last.")
    if not family.settings.play_minutes or family.bedtime.asleep:
        return rule
    left = max(0, family.settings.play_minutes - family.bedtime.played_ms // MINUTE_MS)
    return rule + " " + _("Left today: {time}.").format(time=minutes(left))


def _time_is_up(family: Family) -> bool:
    return 0 < family.settings.play_minutes * MINUTE_MS <= family.bedtime.played_ms


def _untaught(family: Family) -> Family:
    """With no lesson given yet to the playing group or any of its children."""
    members = family.group.children
    children = tuple(c._replace(learnt=()) if c.id in members else c for c in family.children)
    return family._replace(children=children).with_group(family.group._replace(learnt=()))
