"""Several things that are to happen soon, on the one alarm."""

from collections.abc import Callable

from .host import Host


class Agenda:
    """What one screen has put off until later."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._due: dict[object, tuple[float, Callable[[], object]]] = {}

    def later(self, ms: float, run: Callable[[], object], name: str = "") -> None:
        """It takes the place of anything else with that name."""
        self._due[name or object()] = self._host.now() + ms, run
        self.wind()

    def drop(self, name: str) -> None:
        self._due.pop(name, None)
        self.wind()

    def wind(self) -> None:
        """Set the alarm, which a change of screen clears."""
        soonest = min((when for when, _run in self._due.values()), default=None)
        self._host.wake_in(None if soonest is None else max(0, soonest - self._host.now()))

    def ring(self) -> None:
        """The first is taken to be due even if the clock has been put back."""
        times = (when for when, _run in self._due.values())
        now = max(self._host.now(), min(times, default=0))
        for key, (when, run) in sorted(self._due.items(), key=lambda item: item[1][0]):
            if when <= now and self._due.get(key) == (when, run):
                del self._due[key]
                run()
        self.wind()
