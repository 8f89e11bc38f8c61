"""The pause screen: go on, go home, or let somebody else take a seat."""

from collections.abc import Iterator, Sequence
from functools import partial

from ...core.seats import CHILD, friends
from ...core.words import _, spoken
from ...family.saved_game import SavedGame
from ...ui.control import Control
from ...ui.kit import icon
from ...ui.scene import Stage
from ...ui.seats import FACE_NAMES, Called, Seat, face
from ...ui.tree import Node, h
from .. import routes
from ..context import Context
from ..people import child_name, seat_of
from ..screen import GameScreen, Screen
from . import furniture

GO_ON = spoken("Shall we go on?")
WHO = spoken("Who takes this seat?")


class Pause(GameScreen):
    """The table standing still, with a menu over it. It calls whoever is to go on."""

    name = "table"

    def __init__(self, context: Context, saved: SavedGame) -> None:
        super().__init__(context, saved)
        self._view = (saved.before_last_move() if saved.unseen else saved.match).view()
        self._active = self.scene.table.active(self._view)

    def allowed(self) -> bool:
        return self.context.store.may_play(self.game, self.saved.id)

    def turn(self) -> object:
        return (self.saved, self._active) if self.saved.match.seats[self._active] == CHILD else None

    def open(self) -> None:
        seat = self.context.seats(self.saved)[self._active]
        self.narrator.say((seat.called, GO_ON))
        self.narrator.announce(f"{seat.name}: {_(GO_ON)}")

    def visible(self, now: bool) -> None:
        if now:
            self.open()

    def draw(self) -> Sequence[Node]:
        seats, table = self.context.seats(self.saved), partial(routes.table, self.context)
        go_on = Control("resume", partial(table, self.saved), "i-play", (GO_ON,), _("Go on"), True)
        ways_on = (
            self.way_home().round(),
            h("span", go_on.round("big go"), face(seats[self._active]), class_="called"),
            self.way_to_gate(from_table=True).round("quiet"),
        )
        return self.with_sheet(GO_ON, ways_on, map(self._chair, () if self.saved.over else seats))

    def with_sheet(self, title: str, ways_on: Sequence[Node], faces: Iterator[Node]) -> list[Node]:
        context, table = self.context, self.scene.table
        seats, flat = context.seats(self.saved), context.family.settings.flat
        frame = table.frame(context.screen, self._view)
        stage = Stage(self._view, frame, seats, self._active, flat, setting=self.setting)
        picture = table.draw(stage)
        sheet = h(
            "div",
            h("h1", _(title)),
            h("div", *ways_on, class_="ways-on"),
            h("div", *faces, class_="swaps"),
        )
        menu = h("main", sheet, key="menu", class_="menu")
        return [*picture.pieces, *furniture.seats(stage, picture), menu]

    def _chair(self, seat: Seat) -> Node:
        label = _("Somebody else plays for {who}").format(who=seat.name)
        choose = partial(SeatChooser, self, seat.number)
        control = Control(f"swap {seat.number}", choose, said=(seat.called, WHO), label=label)
        return control.button(face(seat), icon("i-swap", "leave"), class_="chair")


class SeatChooser(GameScreen):
    """Offers a seat to its own child, to the computers, and to any known child who is free."""

    name = "table"

    def __init__(self, pause: Pause, number: int) -> None:
        super().__init__(pause.context, pause.saved, pause)
        self._pause, self._number = pause, number

    def open(self) -> None:
        self.narrator.say((WHO,))

    def draw(self) -> Sequence[Node]:
        family, (kinds, people), number = self.context.family, self.saved.seating, self._number
        playing = {person for kind, person in zip(kinds, people, strict=True) if kind == CHILD}
        own = people[number] if family.child(people[number]) else ""
        members = family.members(family.group_of(self.saved.group))
        free = [child.id for child in members if child.id not in (*playing, own)]
        offers = [(CHILD, own)] if own or not free or kinds[number] == CHILD else []
        offers += [(kind, own) for kind in friends(self.scene.game)] + [(CHILD, id) for id in free]
        faces = (self._offer(kind, person) for kind, person in offers)
        return self._pause.with_sheet(WHO, [self.way_back().round()], faces)

    def _offer(self, kind: str, person: str) -> Node:
        seat = seat_of(self._number, kind, person, self.context.family)
        child = self.context.family.child(seat.child)
        called = Called(FACE_NAMES[child.face], child.id, child.name) if child else seat.called
        control = Control(
            f"reseat {seat.number} {kind} {person}",
            partial(self._hand_over, kind, person),
            said=(called,),
            label=child_name(child) if child else seat.name,
        )
        name = h("bdi", seat.own_name) if seat.own_name else None
        return control.button(face(seat), name, class_="pick")

    def _hand_over(self, kind: str, person: str) -> Screen:
        self.saved.hand_over(self._number, kind, person)
        self.context.store.save(self.saved)
        return self._pause
