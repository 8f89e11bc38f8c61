"""The table's view: the game's own pieces, then ours around and above them."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...ui.scene import Picture, Scene, Setting, Stage, Target
from ...ui.tree import Node
from ..context import Context
from ..pokes import Pokes
from . import furniture, pointers
from .guide import EXACTLY, Guide
from .runner import Mark, Runner


class TableView:
    """Draws the table. It reads the runner, the guide and the pokes, and changes none."""

    def __init__(
        self,
        context: Context,
        scene: Scene[Any],
        runner: Runner,
        guide: Guide,
        pokes: Pokes,
        setting: Setting,
    ) -> None:
        self._context = context
        self._scene = scene
        self._runner = runner
        self._guide = guide
        self._pokes = pokes
        self._setting = setting
        self._drawn: tuple[Stage[Any], Picture] | None = None
        self._marked: tuple[object, Sequence[Target]] = None, ()

    def stage(self) -> Stage[Any]:
        runner = self._runner
        return Stage(
            runner.view,
            self._scene.table.frame(self._context.screen, runner.view),
            runner.seats,
            runner.active.number,
            self._context.family.settings.flat,
            runner.moves,
            runner.step,
            runner.beat.pose if runner.beat else None,
            runner.ahead,
            runner.tried,
            self._setting,
        )

    def picture(self) -> Picture:
        stage = self.stage()
        if not self._drawn or self._drawn[0] != stage:
            self._drawn = stage, self._scene.table.draw(stage)
        return self._drawn[1]

    def draw(self, *controls: Node) -> list[Node]:
        stage, picture = self.stage(), self.picture()
        nodes = [*picture.pieces, *furniture.seats(stage, picture)]
        dragged = {target.dragged for target in picture.targets} - {""}
        nodes = [n.with_attribute("data-piece", n.key) if n.key in dragged else n for n in nodes]
        nodes = self._pokes.shown_on(nodes)
        if self._context.narrator.shows_captions:
            caption, across = self._context.narrator.caption, stage.across(stage.active)
            nodes.append(furniture.caption(caption, stage.frame.caption, across))
        hinted = self._guide.hinted(picture.targets)
        return [*nodes, *controls, *self._pointers(stage, picture, hinted)]

    def _pointers(
        self, stage: Stage[Any], picture: Picture, hinted: Sequence[Target]
    ) -> Iterator[Node]:
        runner, guide, frame = self._runner, self._guide, stage.frame
        if runner.mark:
            for target in self._targets_of(runner.mark, stage):
                # On the board a paw print stays. On a button it lasts only for the tap.
                if target.on_board or (target.is_button and stage.view == runner.mark.view):
                    yield pointers.paw(target, runner.mark.seat, frame)
        rebus, focus = runner.beat.rebus if runner.beat else (), picture.focus
        if guide.advice and hinted and guide.hint == EXACTLY:
            rebus, focus = self._scene.words.reason(stage, guide.advice).rebus, hinted[0].rect
            yield pointers.hand(hinted, frame)
        elif guide.tip:
            friend = stage.seats[guide.tip.seat]
            for target in picture.targets:
                if guide.tip.move in (target.action, *target.leads_to):
                    yield from pointers.tip(target, friend, stage)
        elif guide.pointing and picture.targets:
            yield pointers.hand(picture.targets, frame)
        if guide.lesson:
            yield from pointers.ghosts(guide.acts[guide.act], guide.act, frame)
        picture = picture._replace(focus=focus)
        if rebus and picture.thought:
            yield pointers.thought(rebus, picture.thought, stage)
        elif rebus and (bubble := pointers.bubble(self._scene.cover.mascot, rebus, stage, picture)):
            yield bubble

    def _targets_of(self, mark: Mark, stage: Stage[Any]) -> Sequence[Target]:
        """Where a person would have tapped to make that move."""
        if self._marked[0] != (mark, stage.frame):
            then = Stage(mark.view, stage.frame, stage.seats, mark.seat, stage.flat, (mark.move,))
            self._marked = (mark, stage.frame), self._scene.table.draw(then).targets
        return self._marked[1]
