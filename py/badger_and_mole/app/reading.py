"""The pages that are only read: a game's rules, and the steps that install the app."""

from collections.abc import Iterator, Mapping, Sequence

from ..core.options import Options
from ..core.words import N_, _
from ..ui.kit import icon
from ..ui.scene import Rule
from ..ui.tree import Node, h
from .host import Device
from .option_words import in_force, in_words
from .screen import Screen

SOURCES = {
    "printed": N_("From the printed rules"),
    "reviews": N_("From published reviews of the boxed game"),
    "yours": N_("From your own box"),
    "ours": N_("Our own rulings"),
}
OPEN_ONCE = "icon", N_("Open the new icon once while you are online.")
AWAIT_TICK = "plane", N_("When the aeroplane has a green tick, both games play in flight mode.")
IPAD = (
    ("i-share", N_("In Safari, tap Share.")),
    ("i-add-square", N_("Choose Add to Home Screen.")),
    OPEN_ONCE,
    AWAIT_TICK,
)
OTHERS = (
    ("i-install", N_("In the browser's menu, choose Install, or Add to Home screen.")),
    OPEN_ONCE,
    AWAIT_TICK,
)


class Rules(Screen):
    """The rules in force, and where each comes from. `playing` are a paused game's options."""

    name = "rules"

    def __init__(self, under: Screen, game: str, playing: Options | None) -> None:
        super().__init__(under.context, under)
        self._scene = self.context.scenes[game]
        self._title = _("In your next game") if playing is None else _("In this game")
        self._options = self.context.next_options(game) if playing is None else playing

    def draw(self) -> Sequence[Node]:
        scene, options = self._scene, self._options
        cover, rulebook = scene.cover, scene.paper.rulebook(options)
        back = self.way_back().round()
        unofficial = _(
            "This version is unofficial: the designer and the publisher have no part in it."
        )
        return [
            page(
                "rules",
                h("header", back, h("h1", _(cover.title)), icon(cover.mascot)),
                h("p", rulebook.on_screen) if rulebook.on_screen else None,
                *_by_source(rulebook.rules),
                h("h2", self._title),
                definitions(in_words(scene, options, in_force(self.context, scene, options))),
                h("p", _("Adults can change these under Games.")),
                h("h2", _("Credits")),
                h("p", rulebook.credit),
                h("p", unofficial),
            )
        ]


class Install(Screen):
    """Whether the games play offline, and the steps that install them."""

    name = "install"

    def draw(self) -> Sequence[Node]:
        device, back = self.context.device, self.way_back()
        state = icon("i-yes" if device.offline else "i-warning"), _(offline_line(device))
        return [
            page(
                "install",
                h("header", back.round(), h("h1", _("Ready for the trip?"))),
                h("p", *state, class_="state"),
                h("h2", _("On an iPad")),
                _steps(IPAD),
                h("h2", _("On other tablets")),
                _steps(OTHERS),
            )
        ]


def page(key: str, *content: Node | None, class_: str = "") -> Node:
    """One that can be scrolled, zoomed and selected."""
    return h("main", *content, key=key, class_=f"page reading {class_}", data_text=True, tabindex=0)


def definitions(values: Mapping[str, str]) -> Node:
    return h("dl", *(h("div", h("dt", name), h("dd", value)) for name, value in values.items()))


def offline_line(device: Device) -> str:
    if device.offline:
        return N_("Everything is on this device. The games play offline.")
    if not device.secure:
        return N_("This address is plain HTTP. The games play, but offline play needs HTTPS.")
    return N_(
        "Not everything is on this device yet. It keeps trying by itself while you are online. "
        "In a private window, or with storage blocked or full, it may never finish."
    )


def _steps(steps: Sequence[tuple[str, str]]) -> Node:
    return h("ol", *(h("li", icon(picture), _(text)) for picture, text in steps))


def _by_source(rules: Sequence[Rule]) -> Iterator[Node]:
    for source, heading in SOURCES.items():
        if some := [rule for rule in rules if rule.source == source]:
            yield h("h2", _(heading))
            yield h("ul", *(h("li", icon(rule.picture), rule.text) for rule in some))
