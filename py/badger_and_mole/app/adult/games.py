"""The Games page: each game's next deal, and an adult's say in it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from ...core.options import Options, SetBy
from ...core.words import _, isolated
from ...family.deal import choices, last_seating, only
from ...family.model import Group
from ...ui.scene import Scene
from ...ui.tree import Node, h
from ..option_words import in_force, in_words, label_of
from ..people import group_name, player_name
from ..reading import definitions
from .forms import action, actions, card, note, switch, warning
from .my_box import MyBox
from .options import option_field, rung_field, set_options
from .page import AdultPage


class Games(AdultPage):
    """Shows the playing group's next games, from the function that deals them."""

    tab = "games"

    def content(self) -> Sequence[Node]:
        family = self.context.family
        whose = (
            _("These choices hold from the next game on.")
            if len(family.groups) == 1
            else _("These choices hold from the next game on, for this group: {group}")
        )
        hint = _("Each game is dealt as its box deals it, with no help for anybody.")
        printed = bool(family.group.printed)
        return [
            note(whose.format(group=isolated(group_name(family.group)))),
            card(None, switch("printed", self._print, _("Rules as printed"), printed, hint)),
            *map(self._game, self.context.scenes.values()),
        ]

    def _print(self, on: bool) -> None:
        games = tuple(self.context.games) if on else ()
        self.context.change_group(lambda group: group._replace(printed=games))

    def _game(self, scene: Scene[Any]) -> Node:
        context, game, group = self.context, scene.game, self.context.family.group
        dealt = context.next_options(game.name)
        others = [o for o in in_force(context, scene, dealt) if o.set_by is not SetBy.LADDER]
        if game.name in group.printed:
            rows = [note(_("Rules as printed")), definitions(in_words(scene, dealt, others))]
        else:
            rows = [option_field(context, scene, option, dealt) for option in others]
        return card(
            _(scene.cover.title),
            self._own_box(scene, dealt),
            *self._players(scene, dealt),
            self._cramped(scene, dealt),
            rung_field(context, scene, group),
            *rows,
            self._give_back(scene, group),
            self._to_the_box(scene, dealt),
            picture=scene.cover.mascot,
            key=game.name,
        )

    def _players(self, scene: Scene[Any], dealt: Options) -> Iterator[Node]:
        """Whom this deal is for, and the help that each would get."""
        family, listed = self.context.family, self.context.languages.listed
        seating = last_seating(family.group, scene.game)
        names = [player_name(kind, person, family) for kind, person in zip(*seating, strict=True)]
        if not names:
            return
        whom = _("The next game, if the same players sit down: {names}")
        yield note(whom.format(names=listed(names)))
        for option in scene.game.options:
            values = zip(names, dealt.get(option.name, ()) if option.per_seat else (), strict=False)
            if helped := [n if v is True else f"{n} ({v})" for n, v in values if v]:
                yield note(f"{label_of(scene, option.name)}: {listed(helped)}")

    def _cramped(self, scene: Scene[Any], dealt: Options) -> Node | None:
        boards, chosen = scene.editor.boards, choices(self.context.family.group, scene.game)
        if not boards or boards.option in dealt or boards.option not in chosen:
            return None
        why = _(
            "The board that was chosen has no room for these players, so the usual one is dealt."
        )
        return warning(h("p", why))

    def _give_back(self, scene: Scene[Any], group: Group) -> Node | None:
        game, adults = scene.game, group.options.get(scene.game.name, {})
        changed = dict.fromkeys(adults.keys() - only(SetBy.BOX, game, adults).keys())
        if not changed or game.name in group.printed:
            return None
        undo = partial(set_options, self.context, game.name, changed)
        label, about = _("Undo your changes"), _(scene.cover.title)
        return actions(action(f"reset {game.name}", undo, label, "i-undo", about=about))

    def _own_box(self, scene: Scene[Any], dealt: Options) -> Node | None:
        """It comes first, as it changes every game and the children's screens do not say so."""
        if not (form := scene.editor.box) or form.option not in dealt:
            return None
        state = h("mark", _("Your own box is played, in place of our forests and maps."))
        return h("div", h("p", state), self._open_box(scene), key="own box", class_="setting")

    def _to_the_box(self, scene: Scene[Any], dealt: Options) -> Node | None:
        if not (form := scene.editor.box) or form.option in dealt:
            return None
        offer = note(_("Do you own the boxed game? Enter its cards and chips."))
        return h("div", offer, self._open_box(scene), class_="setting")

    def _open_box(self, scene: Scene[Any]) -> Node:
        page = partial(MyBox, self, scene)
        return action(f"open box {scene.game.name}", page, _("My box"), "i-box")
