"""Two ways to save work in drawing: making lines only when they are read, and remembering a function's last result."""

from collections.abc import Callable, Sequence
from functools import cache, wraps
from typing import ParamSpec, TypeVar, overload

from gm_console.ui.toolkit.lines import Line

P = ParamSpec("P")
T = TypeVar("T")


class LazyLines(Sequence[Line]):
    """A sequence of `count` lines, each made by `make(index)` the first time that it is read."""

    def __init__(self, count: int, make: Callable[[int], Line]) -> None:
        self._rows = range(count)
        self._make = cache(make)

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, index: int) -> Line: ...
    @overload
    def __getitem__(self, index: slice) -> list[Line]: ...
    def __getitem__(self, index: int | slice) -> Line | list[Line]:
        return list(map(self._make, self._rows[index])) if isinstance(index, slice) else self._make(self._rows[index])


def remembers_last(function: Callable[P, T]) -> Callable[P, T]:
    """Works like `lru_cache(1)`, for arguments that can be compared but not hashed, such as creatures."""
    last: list[tuple[object, T]] = []

    @wraps(function)
    def remembering(*args: P.args, **keywords: P.kwargs) -> T:
        if not last or last[0][0] != (args, keywords):
            last[:] = [((args, keywords), function(*args, **keywords))]
        return last[0][1]

    return remembering
