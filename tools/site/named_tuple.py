"""The base of a release's named tuples, whose `__new__` in_pyodide.py has compiled already.

Python's own compiles one for each class as it is imported, and a launch imports over a hundred.
"""

from collections import _tuplegetter  # type: ignore[attr-defined]  # what `namedtuple` uses
from typing import Any, Self


class NamedTuple(tuple[Any, ...]):
    """As much of `typing.NamedTuple` as the app uses."""

    __slots__ = ()
    _fields: tuple[str, ...]

    def __init_subclass__(cls) -> None:
        cls._fields = cls.__match_args__  # type: ignore[attr-defined]  # the build gives it
        for place, name in enumerate(cls._fields):
            setattr(cls, name, _tuplegetter(place, None))

    def _replace(self, /, **changes: Any) -> Self:
        changed = tuple.__new__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"{type(self).__name__} has no field {', '.join(changes)}")
        return changed

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"
