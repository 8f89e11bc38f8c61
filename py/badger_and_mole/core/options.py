"""A game's options: what is allowed, and how typed ones are read."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from .refusal import Refused, quoted
from .words import _, listed

SEAT_COUNTS = range(2, 5)
SWITCH = (False, True)

Options = Mapping[str, Any]


class SetBy(Enum):
    """Who gives an option its value when a group's game is dealt. See family/deal.py."""

    SEATED = auto()  # it follows from who sits down
    LADDER = auto()
    CHILDREN = auto()  # at set-up
    ADULT = auto()  # who may also overrule the three above
    BOX = auto()  # an adult, who copies it from the family's own box: it counts as printed


class Option(NamedTuple):
    """One setting of a game, with the values that it may take."""

    name: str
    default: bool | int | str | None  # None: the rules work it out
    allowed: range | tuple[bool, ...] | tuple[str, ...]
    per_seat: bool = False  # then the value is a list, in seat order
    # For a text such as a board: it reads one, or refuses it with the cause. Then `allowed` is
    # only the texts that ship.
    read: Callable[[str], object] | None = None
    set_by: SetBy = SetBy.ADULT

    @property
    def is_board(self) -> bool:
        """Whether it spells a board that children pick or make."""
        return self.read is not None and self.set_by is SetBy.CHILDREN

    def allows(self, value: object) -> bool:
        if self.read and isinstance(value, str):
            self.read(value)
            return True
        # To Python True is 1, but `tiles=true` is a mistake.
        return type(value) is type(self.allowed[0]) and value in self.allowed

    def describe(self) -> str:
        if self.read:
            return _("a text")
        if isinstance(self.allowed, range):
            return _("a whole number from {low} to {high}").format(
                low=self.allowed[0], high=self.allowed[-1]
            )
        return _(" or ").join(str(value).lower() for value in self.allowed)


def settle(known: Sequence[Option], given: Options, seats: int) -> dict[str, Any]:
    """Every option's value for a game of this many seats, with defaults filled in."""
    if seats not in SEAT_COUNTS:
        raise Refused(_("A game takes 2 to 4 seats, not {count}.").format(count=seats))
    settled: dict[str, Any] = {
        option.name: (option.default,) * seats if option.per_seat else option.default
        for option in known
    }
    for name, value in given.items():
        settled[name] = _checked(_find(known, name), value, seats)
    return settled


def parse(known: Sequence[Option], name: str, text: str) -> object:
    """An option's value as typed in a link or on the command line. `settle` checks it."""
    option = _find(known, name)
    if option.per_seat:
        return [scalar(part) for part in text.split(",")]
    return text.strip().lower() if option.read else scalar(text)


def scalar(text: str) -> bool | int | str:
    """One typed value: a switch, a whole number or a word."""
    word = text.strip().lower()
    if word in ("true", "false"):
        return word == "true"
    try:
        return int(word)
    except ValueError:
        return word


def spell(value: object) -> str:
    """The reverse of `parse`."""
    if isinstance(value, list | tuple):
        return ",".join(map(spell, value))
    return str(value).lower()


def _find(known: Sequence[Option], name: str) -> Option:
    for option in known:
        if option.name == name:
            return option
    raise Refused(
        _("Unknown option {name}: this game has {known}.").format(
            name=quoted(name), known=listed(option.name for option in known) or _("none")
        )
    )


def _checked(option: Option, value: object, seats: int) -> object:
    if not option.per_seat:
        if option.allows(value):
            return value
        message = _("The option {name} must be {allowed}, not {value}.")
    else:
        if (
            isinstance(value, list | tuple)
            and len(value) == seats
            and all(map(option.allows, value))
        ):
            return tuple(value)
        message = _("The option {name} needs one value for each seat ({allowed}), not {value}.")
    raise Refused(message.format(name=option.name, allowed=option.describe(), value=quoted(value)))
