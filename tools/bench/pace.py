"""A simulated family's evening, in minutes, taps and seconds of waiting: `tools.bench.pace`.

The whole app runs in CPython on a hand-wound clock, so no figure depends on the machine. Waiting
is time at the table with nothing to tap.
"""

from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from random import Random
from statistics import median
from typing import Any, NamedTuple, cast

from badger_and_mole.app import routes
from badger_and_mole.app.host import Device, Pack, Page
from badger_and_mole.app.language import FALLBACK
from badger_and_mole.app.shell import App
from badger_and_mole.app.table.screen import Table
from badger_and_mole.commands.arguments import whole_number
from badger_and_mole.core.game import Choice, Player, conclude
from badger_and_mole.core.journey import Stop
from badger_and_mole.core.match import Match
from badger_and_mole.core.seats import CHILD, any_move
from badger_and_mole.family.deal import last_seating
from badger_and_mole.games.badger.events import TurnBegan
from badger_and_mole.games.catalogue import scenes
from badger_and_mole.games.mole.events import Rolled
from badger_and_mole.games.stops import JOURNEY

from .badger_models import MODELS

TAP_MS = 3000  # a child takes this long over each tap

Models = Mapping[str, Mapping[str, Player[Any]]]  # by game, and then by level


class Evening(NamedTuple):
    """Who sits down to which game. A level stands for a child of that level."""

    game: str
    players: tuple[str, ...]
    set: str = ""  # otherwise the one that suits them


EVENINGS = {
    "Meadow, little and big": Evening("mole", ("little", "big")),
    "Meadow, little and Fox": Evening("mole", ("little", "fox")),
    "Picnic, two little": Evening("badger", ("little", "little")),
    "Picnic, little and big": Evening("badger", ("little", "big")),
    "Picnic, little and Chick": Evening("badger", ("little", "chick")),
    "Picnic, little and Owl": Evening("badger", ("little", "owl")),
    "Middle forest, two big": Evening("badger", ("big", "big")),
    "Middle forest, big and Fox": Evening("badger", ("big", "fox")),
    "Full forest, big and grown-up": Evening("badger", ("big", "grown-up"), "full"),
}


class Measures(NamedTuple):
    """Of one game."""

    minutes: float
    taps: int
    turns: int
    waiting_s: float  # in the children's turns
    friends_turns: int
    friends_s: float


class Room:
    """A host that shows nothing, keeps everything and has a clock of its own."""

    def __init__(self, seed: int) -> None:
        self.storage, self.tag = self, ""
        self.texts: dict[str, str] = {}
        self.clock, self.seed = 1e12, seed
        self.alarm: float | None = None
        self.page = Page("", ())

    def names(self, prefix: str) -> list[str]:
        return [name for name in self.texts if name.startswith(prefix)]

    def used(self) -> int:
        return sum(map(len, self.texts.values()))

    def read(self, name: str) -> str | None:
        return self.texts.get(name)

    def write(self, name: str, text: str) -> None:
        self.texts[name] = text

    def remove(self, name: str) -> None:
        self.texts.pop(name, None)

    def show(self, page: Page) -> None:
        self.page = page

    def wake_in(self, ms: float | None) -> None:
        self.alarm = None if ms is None else self.clock + ms

    def now(self) -> float:
        return self.clock

    def new_seed(self) -> int:
        self.seed += 1
        return self.seed

    def packs(self) -> list[Pack]:
        return [Pack(FALLBACK, "")]

    def __getattr__(self, name: str) -> Any:
        return lambda *_details: None  # sound, speech and files


class Players:
    """Children who tap their way to the move that their model would make."""

    def __init__(self, evening: Evening, seed: int, models: Models | None = None) -> None:
        """`models` play in place of the usual ones."""
        self._models = models or {"badger": MODELS, "mole": dict.fromkeys(MODELS, any_move)}
        self._evening, self._room, self._luck = evening, Room(seed * 1000), Random(seed)
        self._app = App(self._room, scenes(), JOURNEY, Device())
        self._app.launch()
        store = self._app.context.store
        family = store.family
        lineup = []
        for child, who in zip(family.children, evening.players, strict=False):
            if who in MODELS:
                family = family.with_child(child._replace(level=who))
            lineup.append(child.id if who in MODELS else who)
        options = {evening.game: {"set": evening.set}} if evening.set else {}
        group = family.group._replace(lineup=tuple(lineup), options=options)
        store.change(lambda _old: family.with_group(group))

    def play(self) -> Measures:
        """Free play, by its door."""
        self._wait(60_000)  # for the last game's party
        self._tap("go home", command=True)
        self._wait(TAP_MS)
        self._tap(f"open {self._evening.game}")
        self._wait(TAP_MS)
        self._tap("play")
        return self._at_the_table()

    def play_stop(self, stop: Stop) -> Measures:
        context = self._app.context
        self._wait(60_000)
        self._app.show(routes.home(context))
        seating = last_seating(context.family.group, context.games[stop.game])
        self._app.show(routes.table(context, context.begin_stop(stop, seating)))
        return self._at_the_table()

    def _at_the_table(self) -> Measures:
        room, app = self._room, self._app
        match = cast(Table, app.screen).saved.match
        table, began, taps = cast(Table, app.screen), room.clock, 0
        waiting = {"child": 0.0, "friend": 0.0}
        while room.page.screen == "table":
            if live := self._live():
                self._wait(TAP_MS)
                self._tap(self._choice(match, self._live() or live))
                taps += 1
            else:
                assert room.alarm is not None
                waiting["child" if table.turn() else "friend"] += room.alarm - room.clock
                self._wait(room.alarm - room.clock)
        minutes = (room.clock - began) / 60_000
        turns = _turns(match)
        friends = sum(match.seats[seat] != CHILD for seat in turns)
        seconds = waiting["child"] / 1000, waiting["friend"] / 1000
        return Measures(minutes, taps, len(turns), seconds[0], friends, seconds[1])

    def _live(self) -> list[str]:
        nodes = (node for top in self._room.page.nodes for node in top.walk())
        return [action for node in nodes if (action := node.get("data-play"))]

    def _choice(self, match: Match, live: Sequence[str]) -> str:
        """Her own move if it is there to tap. Else a move that is, or else a step."""
        legal = [action for action in live if action in match.legal]
        if legal and isinstance(match.prompt, Choice):
            player = self._models[match.game.name][self._evening.players[match.prompt.seat]]
            move = conclude(player(match.sight(), self._luck))
            return move if move in legal else self._luck.choice(legal)
        return self._luck.choice(live)

    def _wait(self, ms: float) -> None:
        room, until = self._room, self._room.clock + ms
        while room.alarm is not None and room.alarm <= until:
            room.clock, room.alarm = room.alarm, None
            self._app.wake()
        room.clock = until

    def _tap(self, action: str, command: bool = False) -> None:
        (self._app.tap if command else self._app.play)(action)


def _turns(match: Match) -> list[int]:
    """Whose each turn was. A turn of the meadow is a roll, and the forest says when one begins."""
    return [event.seat for event in match.seen(None) if isinstance(event, TurnBegan | Rolled)]


def measure(evening: Evening, families: int) -> tuple[list[Measures], list[Measures]]:
    """Each family's first game, with its lessons, and its second."""
    pairs = [(p.play(), p.play()) for p in (Players(evening, seed) for seed in range(families))]
    return [first for first, _ in pairs], [second for _, second in pairs]


def waiting_a_turn(games: Sequence[Measures]) -> float:
    return sum(game.waiting_s for game in games) / sum(g.turns - g.friends_turns for g in games)


def friends_turn(games: Sequence[Measures]) -> float:
    return sum(game.friends_s for game in games) / max(1, sum(g.friends_turns for g in games))


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.bench.pace", description=__doc__)
    parser.add_argument("--families", type=whole_number(1, 1000), default=20, help="for each row")
    parser.add_argument("--only", default="", help="the rows that hold this word")
    asked = parser.parse_args()
    print("| Who plays | Minutes | Turns | Taps | Waiting, a child's turn | A friend's turn |")
    print("|---" * 6 + "|")
    for name, evening in EVENINGS.items():
        if asked.only.lower() in name.lower():
            _first, games = measure(evening, asked.families)
            cells = (
                name,
                f"{median(game.minutes for game in games):.1f}",
                f"{median(game.turns for game in games):.0f}",
                f"{median(game.taps for game in games):.0f}",
                f"{waiting_a_turn(games):.1f} s",
                f"{friends_turn(games):.1f} s" if friends_turn(games) else "",
            )
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
