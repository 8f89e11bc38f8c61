"""The end screen: the party after a game."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from ...core.game import Over
from ...core.options import Options
from ...core.seats import CHILD
from ...core.words import Said, _, spoken
from ...family.deal import rung
from ...family.model import Group
from ...family.progress import after_game
from ...family.saved_game import SavedGame, Seating
from ...ui.control import Control
from ...ui.faces import Gaze, Mood, portrait
from ...ui.frame import plain_frame
from ...ui.kit import icon, image, landscape
from ...ui.scene import Beat, Stage
from ...ui.seats import face, figure
from ...ui.sound import Sound
from ...ui.tree import Node, h
from .. import routes
from ..context import Context
from ..home.guests import peeping
from ..people import seats_of
from ..pokes import Pokes
from ..screen import GameScreen, Screen
from ..table import furniture
from ..table.guide import learn
from .party import decorations
from .replay import REPLAY, Replay
from .rivals import Introduction, introduction
from .turning_point import Review

PARTY_MS = 1200  # the party has begun before there is any way to leave it
AGAIN = spoken("Play again?")
ON_WE_GO = spoken("On we go!")
RETRY = spoken("Try again from here")
BAD_LUCK = spoken("You played well."), spoken("It was only bad luck!")


class End(GameScreen):
    """Shows how a game ended. Only once that has been said does the game count, and leave."""

    name = "end"

    def __init__(self, context: Context, saved: SavedGame) -> None:
        super().__init__(context, saved)
        match = saved.match
        assert isinstance(match.prompt, Over)
        self._won = bool(match.prompt.winners)
        self._seats = context.seats(saved)
        self._pokes = Pokes(context, self.scene.table.call)
        self._beats = deque(self.scene.table.finale(match.view(), self._coming(), self._seats))
        self._rival = introduction(match.game, self._seats, match.prompt.winners)
        if self._children_back() != saved.seating or self._is_last() or self._on_journey():
            self._rival = None
        if self._rival and not saved.instant:
            meeting = Beat(match.view(), ms=4600, said=self._rival.said, sound=Sound.HINT)
            self._beats.append(meeting)
        self._beat, self._rest = self._beats[0], self._beats[-1]._replace(said=())
        self._seen, self._live, self._since = False, saved.instant, 0.0
        reviewed = not self._won and match.game.chances and not self._is_last()
        self._review = Review(context, saved) if reviewed else None

    def turn(self) -> object:
        return self

    def open(self) -> None:
        if self._seen:  # a layer has closed, and the party is as it was left
            self._beats.clear()
            self._beat = self._rest
            self.wake()
            return
        learn(self.context, self.saved, self.game)
        self.narrator.announce(self.scene.words.score(self._stage()))
        if self.instant:
            self._beats = deque([self._beats[-1]])
            self.context.store.finish(self.saved)
        else:
            self._beats.appendleft(Beat(self._beat.view, ms=PARTY_MS, pose=self._beat.pose))
        self._seen = True
        self.narrator.sound(Sound.WIN if self._won else Sound.LOSE)
        self._next_beat()

    def close(self) -> None:
        self.context.store.finish(self.saved)

    def wake(self) -> None:
        """The one alarm times the beats and, until it is done, gives the review its slices."""
        host = self.context.host
        if self._review and self._reviewing() and self._live:
            self._review.think()
            left = self._beat.ms - abs(host.now() - self._since)
            if left > 0 or (self._reviewing() and not self._beats):
                host.wake_in(0 if self._reviewing() else left)
                return
        # The finale's first line, which says who won, is over. While a retry may be offered the
        # game stays in hand, so that a reload comes back to the offer.
        if self._live and not self._may_retry():
            self.context.store.finish(self.saved)
        self._live = True
        if self._beats:
            self._next_beat()
            return
        self._beat = self._beat._replace(said=())
        if not self.context.family.bedtime.asleep:
            self.narrator.say(self._offer())

    def _reviewing(self) -> bool:
        return self._review is not None and not self._review.done

    def _may_retry(self) -> bool:
        return self._reviewing() or bool(self._review and self._review.turn)

    def _offer(self) -> Said:
        on = ON_WE_GO if self._on_journey() else AGAIN
        if not self._review or self._is_last():
            return (on,)
        if self._review.turn:
            return (on,) if self._on_journey() else (RETRY,)
        return (*BAD_LUCK, on) if self._review.chose else (BAD_LUCK[1], on)

    def poke(self, key: str, playful: bool) -> None:
        if playful:
            self._pokes.poke(key)
            if not self._beats:
                self.narrator.aside(self.scene.words.about(self._stage(), key))

    def draw(self) -> Sequence[Node]:
        stage = self._stage()
        party = self._pokes.shown_on(self.scene.table.ending(stage))
        nodes = [landscape(), *party, *(decorations(stage.frame.screen) if self._won else ())]
        if self._rival and self._beat.said == self._rival.said:
            nodes.append(self._rival.meeting(stage.frame))
        if self.narrator.shows_captions:
            nodes.append(furniture.caption(self.narrator.caption, stage.frame.caption, False))
        heading = h("h1", self.scene.words.score(stage), class_="unseen")
        buttons = self._buttons() if self._live else ()
        return [*nodes, h("main", heading, *buttons, key="end", class_="foot")]

    def _buttons(self) -> Iterator[Node | None]:
        if self._is_last():
            night = Control("go home", self.back, "moon", (spoken("Good night"),), forward=True)
            yield self._with_guests(night.round("big"))
            yield self._friends_board()
            return
        yield self._with_guests(self.way_home().round())
        yield from [self._onward()] if self._on_journey() else self._again()
        if self._rival:
            yield self._stronger(self._rival)
        if self._review and self._review.turn:
            yield self._retry(self._review)
        elif self._reviewing():  # Owl keeps its place
            yield h(
                "span",
                portrait("owl", Mood.THINKING),
                key="owl",
                class_=f"{self._retry_class()} thinking",
            )
        yield self._friends_board()
        if self.scene.table.has_replay(self._stage()):
            yield Control("replay", partial(Replay, self), "i-film", (REPLAY,)).round("quiet")

    def _with_guests(self, way_home: Node) -> Node:
        """Those who wait in the garden to be chosen peep round it."""
        group = self._group_after()
        return h("span", way_home, *peeping(group, self.context), key="home", class_="called")

    def _again(self) -> Iterator[Node]:
        """A child who gave her seat to a friend is offered it back, and the friend may stay."""
        back, as_now = self._children_back(), partial(self._deal, self.saved.seating)
        deal, label = partial(self._deal, back), _("Play again")
        again = Control("again", deal, "i-again", (AGAIN,), label, forward=True).round(
            "" if self._may_retry() else "big go"
        )
        seats = zip(seats_of(back, self.context.family), self._seats, strict=True)
        if not (swaps := [(child, friend) for child, friend in seats if child.kind != friend.kind]):
            yield again
            return
        children, friends = zip(*swaps, strict=True)
        names = self.context.languages.listed(seat.name for seat in friends)
        said = AGAIN, *(seat.called for seat in self._seats if seat.computer)
        label = _("Play again with {who}").format(who=names)
        stay = Control("again as-now", as_now, "i-again", said, label)
        yield h("span", again, *map(face, children), class_="called")
        yield h("span", stay.round(), face(friends[0]), class_="called")

    def _onward(self) -> Node:
        """The children walk on, to the stop that comes next."""

        def walk() -> Screen:
            self.context.store.finish(self.saved)
            return routes.journey(self.context, self.saved.stop, self._won)

        children = (figure(seat, mood=Mood.GLAD, gaze=Gaze.RIGHT) for seat in self._seats[:2])
        control = Control("on", walk, said=(ON_WE_GO,), forward=True)
        group = self._group_after()
        ahead = image(self.context.journey.next(group.journey).picture)
        return control.button(*children, icon("i-play"), ahead, class_="retry onward")

    def _retry_class(self) -> str:
        """On the journey, losing is no reason to stay."""
        return "retry lesser" if self._on_journey() else "retry"

    def _retry(self, review: Review) -> Node:
        """The children go back the way that they came."""

        def begin() -> Screen:
            self.context.store.finish(self.saved)
            return routes.table(self.context, self.context.store.begin(review.retry()))

        children = (figure(seat, mood=Mood.GLAD, gaze=Gaze.LEFT) for seat in self._seats[:2])
        control = Control("retry", begin, "i-rewind", (RETRY,), forward=not self._on_journey())
        return control.button(*children, class_=self._retry_class())

    def _stronger(self, rival: Introduction) -> Node:
        called, deal = rival.stronger.called, partial(self._deal, rival.seating(self.saved.seating))
        label = _("Play again with {who}").format(who=_(called))
        return Control("again stronger", deal, said=(AGAIN, called), label=label).button(
            figure(rival.stronger, mood=Mood.GLAD), icon("i-again", "with"), class_="rival"
        )

    def _friends_board(self) -> Node | None:
        """A board that came by a link can be kept among the group's own."""
        boards, game = self.scene.editor.boards, self.game
        board = boards and self.saved.linked and self.saved.match.options.get(boards.option)
        if not boards or not board or board in boards.shipped:
            return None
        kept = board in self.context.family.group.made.get(game, ())

        def keep() -> None:
            self.context.change_group(lambda group: group.with_made(game, board))
            self.narrator.say((boards.own,), Sound.YES)

        return Control("keep", keep, said=(boards.own,)).button(
            boards.miniature(board),
            icon("heart" if kept else "i-plus", "own"),
            class_="board-choice",
            aria_pressed=str(kept).lower(),
        )

    def _deal(self, seating: Seating) -> Screen:
        self.context.store.finish(self.saved)
        return routes.table(self.context, self.context.begin(self.game, seating, after=self.saved))

    def _group_after(self) -> Group:
        """As it will be once this game has been counted."""
        return after_game(self.context.family, self.saved, 0).group_of(self.saved.group)

    def _on_journey(self) -> bool:
        return bool(self.saved.stop) and self.context.has_journey

    def _is_last(self) -> bool:
        bedtime = self.context.family.bedtime
        return bedtime.last_game or bedtime.asleep

    def _children_back(self) -> Seating:
        kinds, people = self.saved.seating
        back = (
            CHILD if self.context.family.child(p) else k for k, p in zip(kinds, people, strict=True)
        )
        return Seating(tuple(back), people)

    def _coming(self) -> Options:
        """These options, on the rung that Play again will deal."""
        match = self.saved.match
        if self.saved.linked or self.saved.stop or not (ladder := match.game.ladder(match.options)):
            return match.options
        group = self._group_after()
        return {**match.options, ladder.option: rung(group, match.game, ladder)}

    def _next_beat(self) -> None:
        self._beat = self._beats.popleft()
        self.narrator.say(self._beat.said, self._beat.sound)
        self._since = self.context.host.now()
        self.context.host.wake_in(0 if self._reviewing() and self._live else self._beat.ms)

    def _stage(self) -> Stage[Any]:
        frame = plain_frame(self.context.screen)
        # There are no seats or tools here, and the buttons below are larger.
        rows = frame.screen.inset(frame.unit / 4, 0)
        top, foot, band = frame.unit * 0.7, frame.unit * 1.6, frame.unit * 0.45
        _top, board, caption, _foot = rows.rows(top, rows.h - top - band - foot, band, foot)
        frame = frame._replace(board=board, caption=caption)
        return Stage(
            self._beat.view, frame, self._seats, 0, pose=self._beat.pose, setting=self.setting
        )
