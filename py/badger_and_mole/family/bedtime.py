"""Bedtime: today's play time, the last game, and the animals' sleep until the morning."""

import time
from typing import NamedTuple

MINUTE_MS = 60_000
DAY_S = 24 * 60 * 60
MORNING = 6  # o'clock


class Bedtime(NamedTuple):
    """How near today's play is to its end. All of it lapses in the morning."""

    day: int = 0  # as `day_of` counts; 0 until the store has dated it
    played_ms: int = 0  # counted only while a play time is set
    last_game: bool = False
    game: str = ""  # the id of that game, once it is known
    asleep: bool = False

    def at(self, now: float) -> "Bedtime":
        """What still holds at this time, with its date."""
        if not (self.played_ms or self.last_game or self.game or self.asleep):
            return Bedtime() if self.day else self
        today = day_of(now)
        if not self.day:
            return self._replace(day=today)
        # A clock put back a day wakes nobody. One put back further was simply wrong.
        return self if today in (self.day, self.day - 1) else Bedtime()

    def after_play(self, game: str, ms: int, minutes: int) -> "Bedtime":
        """After a game has been played for `ms` more, with a play time of `minutes`."""
        if self.asleep:
            return self
        played = self.played_ms + ms if minutes else 0
        last = self.last_game or 0 < minutes * MINUTE_MS <= played
        return Bedtime(self.day, played, last, (self.game or game) if last else "")

    def after_game(self) -> "Bedtime":
        return Bedtime(asleep=True) if self.last_game else self


def day_of(now: float) -> int:
    """The number of the day, by the tablet's own time zone. A day begins in the morning."""
    seconds = int(max(now, 0) / 1000)
    return (seconds + time.localtime(seconds).tm_gmtoff - MORNING * 60 * 60) // DAY_S + 2
