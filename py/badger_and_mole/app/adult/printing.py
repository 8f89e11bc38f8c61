"""Print and play: the sheets of each game, as they will come out of the printer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from ...core.game import Game
from ...core.options import Options, SetBy
from ...core.words import _
from ...family.deal import can_start, choices, deal, last_seating, only
from ...family.model import Family
from ...family.saved_game import Seating
from ...ui.control import Control
from ...ui.kit import icon
from ...ui.scene import Scene
from ...ui.seats import Seat
from ...ui.tree import Node, h
from ..people import seats_of
from ..reading import page
from ..screen import Screen
from .forms import menu


class Printout(NamedTuple):
    """What is printed, and for whom."""

    options: Options
    seating: Seating


class Printing(Screen):
    """Shows the sheets of the chosen games, and prints them."""

    name = "print"

    def __init__(self, under: Screen) -> None:
        super().__init__(under.context, under)
        self._scenes = {name: s for name, s in self.context.scenes.items() if s.paper.sheets}
        self._chosen = set(self._scenes)
        self._boards = dict.fromkeys(self._scenes, 0)  # by their place in `_offered`
        self._sheets: dict[tuple[str, int], Node] = {}  # they are slow to draw
        self._in_hand = self.context.store.open(self.context.family.in_hand)

    def draw(self) -> Sequence[Node]:
        chosen = [name for name in self._scenes if name in self._chosen]
        printer = Control("print", self.context.host.print if chosen else None, "i-print")
        buttons = *map(self._choice, self._scenes), printer.button(_("Print"), class_="wide")
        controls = h(
            "div",
            h("header", self.way_back().round(), h("h1", _("Print and play"))),
            h("p", _("Print on one side of A4 or Letter paper. Thick paper works best.")),
            *map(self._menu, chosen),
            h("div", *buttons, class_="print-choices"),
            class_="print-controls",
        )
        return [page("print", controls, *map(self._printed, chosen), class_="print")]

    def _choice(self, game: str) -> Node:
        chosen, toggle = (
            game in self._chosen,
            partial(self._chosen.symmetric_difference_update, {game}),
        )
        control = Control(f"choose {game}", toggle, "i-yes" if chosen else "i-plus")
        return control.button(_(self._scenes[game].cover.title), aria_pressed=str(chosen).lower())

    def _offered(self, game: str) -> list[tuple[str, Callable[[], Printout]]]:
        """The next game first, then one that was left unfinished, and every other board."""
        context, scene = self.context, self._scenes[game]
        seating = last_seating(context.family.group, scene.game)
        offered: list[tuple[str, Callable[[], Printout]]] = [
            (_("As in your next game"), lambda: Printout(context.next_options(game), seating))
        ]
        if (saved := self._in_hand) and saved.match.game.name == game:
            in_hand = partial(Printout, saved.match.options, saved.seating)
            offered.append((_("As in your unfinished game"), in_hand))
        others = {_(name): options for name, options in scene.paper.sizes.items()}
        if boards := scene.editor.boards:
            made = enumerate(context.family.group.made.get(game, ()), start=1)
            others |= {_(name): {boards.option: text} for text, name in boards.shipped.items()}
            others |= {f"{_(boards.own)} {n}": {boards.option: text} for n, text in made}
        on_board = partial(_on_board, context.family, scene.game, seating)
        return offered + [(name, partial(on_board, board)) for name, board in others.items()]

    def _menu(self, game: str) -> Node | None:
        def keep(place: int) -> None:
            self._boards[game] = place

        names = dict(enumerate(name for name, _deal in self._offered(game)))
        title = _(self._scenes[game].cover.title)
        return (
            menu(f"board {game}", keep, title, self._boards[game], names)
            if len(names) > 1
            else None
        )

    def _printed(self, game: str) -> Node:
        place = self._boards[game]
        if (game, place) not in self._sheets:
            options, seating = self._offered(game)[place][1]()
            seats = seats_of(seating, self.context.family)
            self._sheets[game, place] = _sheets(self._scenes[game], options, seats)
        return self._sheets[game, place]


def _on_board(family: Family, game: Game[Any], seating: Seating, board: Options) -> Printout:
    """The playing group's next game, were it on this board."""
    group = family.group._replace(options={game.name: choices(family.group, game)}, picks={})
    group = group.with_options(game.name, board)._replace(printed=())
    if not can_start(game, choices(group, game), len(seating.kinds)):
        seating = Seating((), ())  # it is printed for as many as it has room for
    options = deal(family, group, game, seating, fits=lambda options: True)
    if game.name in family.group.printed:
        options = {**choices(group, game), **only(SetBy.LADDER, game, options)}
    return Printout(options, seating)


def _sheets(scene: Scene[Any], options: Options, seats: Sequence[Seat]) -> Node:
    assert scene.paper.sheets
    sheets = scene.paper.sheets(options, seats)
    heading = icon(scene.cover.mascot), _(scene.cover.title)
    pages = (
        h("section", h("h2", *heading, h("span", f" {n} / {len(sheets)}")), sheet)
        for n, sheet in enumerate(sheets, start=1)
    )
    return h("div", *pages, key=scene.game.name, class_="sheets", data_game=scene.game.name)
