"""The Your data page: export everything, import a file, or delete it all."""

import json
from collections.abc import Sequence
from functools import partial

from ...core.words import _
from ...family.backup import MAX_FILE
from ...ui.tree import Node, h
from ..host import Answer, Fetched, Stored
from ..screen import Screen
from .forms import action, actions, card, note, warning
from .importing import ALL_GONE, ImportPreview
from .page import AdultPage, Visit


class Data(AdultPage):
    """Exports, imports and deletes.

    It fetches the recordings ahead of an export, since a share sheet opens only during a tap.
    """

    tab = "data"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._fetched: Fetched | None = None
        self._wanted = False  # the tap came before the recordings did

    def open(self) -> None:
        if self._fetched is None:
            self._fetch()

    def answer(self, answer: Answer) -> None:
        super().answer(answer)
        if isinstance(answer, Stored):
            self._fetch()
        elif isinstance(answer, Fetched):
            self._fetched = answer
        if self._wanted:
            self._export()

    def receive(self, data: bytes) -> Screen:
        return ImportPreview(self, data)

    def content(self) -> Sequence[Node | None]:
        failed = self._fetched is not None and self._fetched.wavs is None
        left_out = _("The recordings cannot be read just now, so an export leaves them out.")
        holds = _("One file holds the children, groups, games, albums, recordings and settings.")
        pick = partial(self.context.host.pick_file, MAX_FILE)
        return [
            note(_("Everything stays on this device. There is no account, and nothing is sent.")),
            self._set_aside(),
            card(
                _("Export"),
                note(holds),
                warning(h("p", left_out)) if failed else None,
                actions(action("export", self._export, _("Export everything"), "i-share", "main")),
                key="export",
            ),
            card(
                _("Import"),
                note(
                    _("An exported file, or one game's record. You will see what is in it first.")
                ),
                actions(action("pick", pick, _("Choose a file"), "i-install")),
                key="import",
            ),
            card(
                _("Start afresh"),
                self.careful("wipe", self._wipe, _("Delete everything"), _(ALL_GONE)),
                key="wipe",
            ),
        ]

    def _set_aside(self) -> Node | None:
        store = self.context.store
        if not (texts := store.texts_set_aside()):
            return None
        gone = _("This data will be gone for good.")
        return card(
            _("Set aside"),
            note(_("Some saved data was damaged, or from a newer version. It is kept as it was.")),
            actions(
                action(
                    "aside",
                    lambda: self.download_dated("set-aside", json.dumps(texts, indent=1)),
                    _("Download it"),
                    "i-install",
                ),
                self.careful("aside", store.delete_set_aside, _("Delete"), gone),
            ),
            picture="i-warning",
        )

    def _fetch(self) -> None:
        recordings = self.context.store.recordings
        self._fetched = Fetched({}) if recordings.known and not recordings.sizes else None
        if self._fetched is None:
            self.context.host.read_recordings()

    def _export(self) -> None:
        self._wanted = self._fetched is None
        if self._fetched is None:
            self.news = _("Fetching the recordings…")
        else:
            self.download_dated("badger-and-mole", self.context.store.export(self._fetched.wavs))

    def _wipe(self) -> None:
        self.context.store.delete_everything()
        self.context.follow_settings()  # the language may be another now
        if self.context.store.can_save:  # blocked storage keeps what it has
            self.news = _("Everything has been deleted.")
