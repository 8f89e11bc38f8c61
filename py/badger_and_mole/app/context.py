"""The context: what every screen has to hand."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ..core.journey import Journey, Progress, Stop
from ..core.match import Match
from ..core.options import Options
from ..core.seats import CHILD, Aids
from ..family.deal import deal, deal_stop, last_seating
from ..family.model import Family, Group
from ..family.saved_game import SavedGame, Seating
from ..family.store import Store
from ..ui.geometry import Rect
from ..ui.scene import Scene
from ..ui.seats import Seat
from .host import Device, Host
from .language import Languages
from .narrator import Narrator
from .people import aids_of, seats_of


class Context:
    """The host, the games and their journey, the store and the narrator."""

    def __init__(
        self, host: Host, scenes: Mapping[str, Scene[Any]], journey: Journey, device: Device
    ) -> None:
        self.host, self.scenes, self.device = host, scenes, device
        self.games = {name: scene.game for name, scene in scenes.items()}
        self.journey = Journey(tuple(stop for stop in journey.stops if stop.game in scenes))
        self.notices: list[str] = []  # for whoever can read, until they are dismissed
        self.store = Store(host.storage, host, self.games, host.now, self.notify, host.tag)
        self.languages = Languages(host)
        self.narrator = Narrator(host, self.store.recordings)

    @property
    def family(self) -> Family:
        return self.store.family

    @property
    def progress(self) -> Progress:
        """The playing group's, on the journey."""
        return self.family.group.journey

    @property
    def has_journey(self) -> bool:
        """A tablet that is locked to one game shows no path."""
        return bool(self.journey.stops) and not self.family.settings.only

    @property
    def screen(self) -> Rect:
        return Rect(0, 0, self.device.width, self.device.height)

    @property
    def rtl(self) -> bool:
        return self.languages.current.direction == "rtl"

    @property
    def calm(self) -> bool:
        """Whether the adults or the device ask for less motion."""
        return self.family.settings.calm or self.device.calm

    def in_reading_order(self, rects: Iterable[Rect]) -> list[Rect]:
        """Where these rects of a left-to-right layout lie in the family's language."""
        return [rect.mirrored(self.screen) if self.rtl else rect for rect in rects]

    def notify(self, message: str) -> None:
        if message not in self.notices:
            self.notices.append(message)

    def change_group(self, change: Callable[[Group], Group], id: str = "") -> None:
        """By default the playing group. One that another tab has deleted stays so."""

        def changed(family: Family) -> Family:
            group = family.group_of(id or family.playing)
            return family.with_group(change(group)) if id in ("", group.id) else family

        self.store.change(changed)

    def change_settings(self, **values: Any) -> None:
        self.store.change(lambda family: family.with_settings(**values))
        self.follow_settings()  # so that a sample is heard in the new way

    def follow_settings(self) -> None:
        """Bring the language and the narrator into line with the settings and the device."""
        settings = self.family.settings
        self.languages.follow((settings.language, *self.device.languages))
        self.narrator.follow(settings, self.languages, self.device)

    def next_options(
        self, game: str, seating: Seating | None = None, group: Group | None = None
    ) -> Options:
        """Those of a group's next game: by default the playing group's, as it last sat."""
        scene, group = self.scenes[game], group or self.family.group
        seating = seating or last_seating(group, scene.game)
        return deal(
            self.family, group, scene.game, seating, lambda o: scene.table.fits(o, self.screen)
        )

    def begin(self, game: str, seating: Seating, after: SavedGame | None = None) -> SavedGame:
        """The playing group's next game. After a link's, it is that deal with a new seed,
        and after a stop's it is that stop again."""
        self.store.refresh()
        stop = self.journey.stop(after.stop, self.progress) if after else None
        if after and stop and stop.game == game:  # the coming surprise may be another game
            return self.begin_stop(stop, seating, after.instant)
        linked = after is not None and after.linked
        options = after.match.options if after and linked else self.next_options(game, seating)
        saved = SavedGame(
            Match(self.games[game], options, seating.kinds, self.host.new_seed()),
            [seat.child for seat in seats_of(seating, self.family)],
            on_ladder=CHILD in seating.kinds and not linked,
            linked=linked,
            instant=after is not None and after.instant,
        )
        return self.store.begin(saved)

    def stop_options(self, stop: Stop, seating: Seating) -> Options:
        return deal_stop(self.family, stop, self.games[stop.game], seating)

    def begin_stop(self, stop: Stop, seating: Seating, instant: bool = False) -> SavedGame:
        self.store.refresh()
        options, seed = self.stop_options(stop, seating), self.host.new_seed()
        match = Match(self.games[stop.game], options, seating.kinds, seed)
        people = [seat.child for seat in seats_of(seating, self.family)]
        return self.store.begin(SavedGame(match, people, stop=stop.name, instant=instant))

    def seats(self, saved: SavedGame) -> tuple[Seat, ...]:
        return seats_of(saved.seating, self.family)

    def aids_at(self, saved: SavedGame) -> Aids:
        """Those of the children who sit there. High contrast stays on if one gives her seat up."""
        played = {*saved.people, *(handover.person for handover in saved.handovers)}
        contrast = any(child.aids.contrast for child in self.family.children if child.id in played)
        return aids_of(seat.aids for seat in self.seats(saved))._replace(contrast=contrast)

    def aids_of_group(self) -> Aids:
        """In the menus it is nobody's turn, so any child of the group can find their way."""
        members = set(self.family.group.children)
        return aids_of(child.aids for child in self.family.children if child.id in members)
