"""The boards: children pick where to play by its picture, or make a board of their own."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...core.options import SEAT_COUNTS
from ...core.words import _, spoken
from ...family.deal import can_start, choices
from ...family.saved_game import Seating
from ...ui.control import Control
from ...ui.editor import Boards, Draft
from ...ui.frame import FINGER, plain_frame, unit_of
from ...ui.geometry import Rect
from ...ui.kit import icon, position
from ...ui.scene import Picture, Target
from ...ui.sound import Sound
from ...ui.tree import Node, h
from .. import routes
from ..pokes import Pokes
from ..screen import Screen
from ..table import furniture, pointers
from .outside import Outside

PLAY = spoken("Play")


class BoardScreen(Outside):
    """What the picker and the maker share: a game's boards, and those who sit down to it."""

    def __init__(self, under: Screen, seating: Seating) -> None:
        super().__init__(under.context, under.game, under)
        self.seating = seating
        assert self.scene.editor.boards
        self.boards: Boards = self.scene.editor.boards

    @property
    def picked(self) -> str:
        picks = self.context.family.group.picks.get(self.game, {})
        return str(picks.get(self.boards.option, next(iter(self.boards.shipped))))

    def pick(self, board: str) -> None:
        self.context.change_group(lambda g: g.with_picks(self.game, {self.boards.option: board}))


class BoardPicker(BoardScreen):
    """Offers the boards that ship, the group's own, and the way to the maker."""

    name = "boards"

    def open(self) -> None:
        self.narrator.say((self.boards.question,))

    def miss(self) -> None:
        self.open()

    def draw(self) -> Sequence[Node]:
        boards, made = self.boards, self.context.family.group.made.get(self.game, ())
        shipped = (self._board(board, line) for board, line in boards.shipped.items())
        own = (self._board(board, boards.own, str(n)) for n, board in enumerate(made, start=1))
        maker = partial(BoardMaker, self, self.seating)
        make = Control("make", maker, boards.maker.picture, (boards.maker.line,))
        offered = h("div", *shipped, make.button(class_="make"), *own, class_="boards")
        back = self.way_back(f"go setup {self.game}")
        return [self.backdrop(self.at.horizon), self.page("boards", boards.question, back, offered)]

    def _board(self, board: str, *said: str) -> Node:
        game, boards = self.scene.game, self.boards
        options = {**choices(self.context.family.group, game), boards.option: board}
        roomy = can_start(game, options, len(self.seating.kinds))
        refuse = partial(self.narrator.say, (boards.cramped,), Sound.WRONG)
        run = partial(self._choose, board) if roomy else refuse
        return Control(f"board {board}", run, said=said, forward=roomy).button(
            boards.miniature(board),
            None if board in boards.shipped else icon("heart", "own"),
            None if roomy else icon("i-no", "no"),
            icon("i-yes", "tick") if board == self.picked else None,
            class_=None if roomy else "cramped",
            aria_pressed=str(board == self.picked).lower(),
        )

    def _choose(self, board: str) -> Screen:
        self.pick(board)
        self.narrator.sound(Sound.YES)
        return self.back()


class BoardMaker(BoardScreen):
    """Holds a draft and its earlier states. A draft that will do is kept when they leave."""

    name = "maker"

    def __init__(self, under: Screen, seating: Seating) -> None:
        super().__init__(under, seating)
        self._maker = self.boards.maker
        self._drafts = [self._maker.begin(self.picked)]
        self._kept = ""  # on this visit, which makes one board however often it is interrupted
        self._pokes = Pokes(self.context, self.scene.table.call)

    def open(self) -> None:
        prompt = self._picture().prompt
        self.narrator.say(prompt)
        self.narrator.announce(" ".join(map(_, prompt)))

    def close(self) -> None:
        board, game = self._board(), self.game
        if not board or board == self.picked:
            return
        if board not in (*self.boards.shipped, *self.context.family.group.made.get(game, ())):
            self.context.change_group(lambda group: group.with_made(game, board, self._kept))
            self._kept = board
        self.pick(board)

    def visible(self, now: bool) -> None:
        if not now:
            self.close()

    def miss(self) -> None:
        self.open()

    def poke(self, key: str, playful: bool) -> None:
        self._pokes.poke(key)

    def draw(self) -> Sequence[Node]:
        picture, (_room, back, undo, _aside, play) = self._picture(), self._layout()
        ready, begun = self._board() is not None, bool(self._drafts[1:])
        go = Control("play", self._play if ready else None, "i-play", (PLAY,), forward=True)
        tools = (
            replace(self.way_back(), shortcut="b"),
            furniture.undo(self._undo if begun else None),
        )
        # Until the first tap, the hand shows where one might go.
        middle = picture.targets[len(picture.targets) // 2]
        return [
            *self._pokes.shown_on(picture.pieces),
            h(
                "main",
                h("h1", _(self._maker.line), class_="unseen"),
                go.round("tool big" + " go" * ready, style=position(play)),
                *map(self._cell, picture.targets),
                key="targets",
            ),
            furniture.tools(tools, (back, undo)),
            *([] if begun else [pointers.hand([middle], plain_frame(self.context.screen))]),
        ]

    def _cell(self, target: Target) -> Node:
        edit = partial(self._edit, target.action)
        control = Control(target.action, edit, said=target.said, label=target.label)
        return control.button(class_=f"target {target.class_}", style=position(target.rect))

    def _edit(self, action: str) -> None:
        self._become([*self._drafts, self._maker.edit(self._drafts[-1], action)], Sound.POND)

    def _undo(self) -> None:
        self._become(self._drafts[:-1], Sound.UNDO)

    def _become(self, drafts: list[str], sound: Sound) -> None:
        before, self._drafts = self._picture().prompt, drafts
        self.narrator.sound(sound)
        if self._picture().prompt != before:
            self.open()

    def _play(self) -> Screen:
        self.close()
        if len(self.seating.kinds) not in SEAT_COUNTS:
            return self.back().back()
        return routes.table(self.context, self.context.begin(self.game, self.seating))

    def _layout(self) -> list[Rect]:
        """The room for the board, and then a strip along its long side."""
        screen = self.context.screen
        unit = max(FINGER, min(unit_of(screen), screen.side / 7.4))
        wide = screen.laid_wide()
        room, strip = wide.rows(wide.h - unit * 1.6, unit * 1.6)
        back, undo, aside, play = strip.columns(unit, unit, wide.w - unit * 3.6, unit * 1.6)
        rects = room, back.square(), undo.square(), aside, play.square()
        return self.context.in_reading_order(rect.turned(screen) for rect in rects)

    def _picture(self) -> Picture:
        room, *_buttons, aside, _play = self._layout()
        draft = Draft(self._drafts[-1], self._seats(), self.context.screen, room, aside)
        return self._maker.draw(draft)

    def _seats(self) -> int:
        return max(len(self.seating.kinds), SEAT_COUNTS[0])

    def _board(self) -> str | None:
        return self._maker.finish(self._drafts[-1], self._seats())
