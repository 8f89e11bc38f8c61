"""A game's options as adults read them: which are in force, and what each is called."""

from collections.abc import Sequence
from typing import Any

from ..core.options import SWITCH, Option, Options, SetBy
from ..core.words import _
from ..ui.scene import Scene
from .context import Context


def in_force(context: Context, scene: Scene[Any], options: Options) -> list[Option]:
    """Those that shape a game with these options, but not each seat's handicaps.

    An idea that only the journey brings is kept a secret while it is in its parcel, and off.
    """
    wrapped = {*context.journey.ideas(scene.game.name)} - {*context.progress.unwrapped}
    box, ladder = scene.editor.box, scene.game.ladder(options)
    own_box = box is not None and box.option in options  # in place of the boards that would suit

    def matters(option: Option) -> bool:
        if option.set_by is SetBy.LADDER:
            return ladder is not None and option.name == ladder.option
        if option.set_by is SetBy.SEATED:
            return not option.per_seat and (not own_box or option.allowed == SWITCH)
        if option.name in wrapped:
            return bool(options.get(option.name))
        return box is None or option.name != box.option

    return list(filter(matters, scene.game.options))


def label_of(scene: Scene[Any], key: str) -> str:
    return _(scene.words.labels.get(key, key))


def value_label(scene: Scene[Any], option: Option, value: object, made: Sequence[str] = ()) -> str:
    """`made` are the group's own boards, which go by their numbers."""
    boards = scene.editor.boards
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    if not isinstance(value, str):
        return _("Automatic") if value is None else str(value)
    if not boards or option.name != boards.option:
        return label_of(scene, f"{option.name}={value}")
    number = f" {made.index(value) + 1}" if value in made else ""
    return _(boards.shipped[value]) if value in boards.shipped else _(boards.own) + number


def in_words(scene: Scene[Any], options: Options, shown: Sequence[Option]) -> dict[str, str]:
    """Each option's name and value. Those that the rules work out are left to the rules."""
    return {
        label_of(scene, option.name): value_label(scene, option, value)
        for option in shown
        if (value := options.get(option.name, option.default)) is not None
    }
