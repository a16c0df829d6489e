"""Lines that are worded only when they come into sight."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import overload

from gm_console.ui.lines import Line


class LazyLines(Sequence[Line]):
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
