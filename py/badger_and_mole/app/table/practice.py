"""Practice: a line that only tells what the table shows is said less as a child learns."""

from collections import Counter
from collections.abc import Collection, Sequence

from ...core.words import Said

IN_HER_FIRST_GAME = 6  # times that she hears each such line
IN_A_LATER_GAME = 1


class Practice:
    """Counts what each seat has been told since the table was opened."""

    def __init__(self, routine: Collection[str], beginners: Sequence[bool]) -> None:
        self._routine = routine
        self._enough = [IN_HER_FIRST_GAME if new else IN_A_LATER_GAME for new in beginners]
        self._heard: Counter[tuple[int, str]] = Counter()

    def tell(self, seat: int, said: Said) -> Said:
        """Count these lines as told, and give those of them that she knows by now."""
        routine = [line for line in said if line in self._routine]
        self._heard.update((seat, line) for line in routine)
        return tuple(line for line in routine if self._heard[seat, line] > self._enough[seat])

    def forget(self, seat: int, said: Said) -> None:
        """She needed a reminder, so she is told next time too."""
        for line in said:
            self._heard[seat, line] = min(self._heard[seat, line], self._enough[seat] - 1)
