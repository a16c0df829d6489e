"""A stat line's fields as they are used up, and what could not be read for certain."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from gm_console.reading.stat_lines.stat_fields import StatField
from gm_console.reading.stat_lines.stat_values import Value

T = TypeVar("T")

NOTHING = "–"
_QUOTED = 60


class FieldTracker:
    """Hands out each field once. What is not wholly used goes to the notes, and each doubt names the value used."""

    def __init__(self, fields: Iterable[StatField]) -> None:
        self.fields = list(fields)
        self.doubts: list[str] = []
        self._spent: set[int] = set()

    def first(self, kind: str) -> StatField | None:
        return next((field for field in self.fields if field.kind == kind), None)

    def take(self, kind: str, reader: Callable[[str], Value[T] | None], show: Callable[[T], object] = str) -> T | None:
        """None if there is no such field or it cannot be read: the caller then says what stands in, by `instead`."""
        if not (field := self.first(kind)) or (read := reader(field.value.lower())) is None:
            return None
        if read.doubtful or field.after[:1].isdigit() or not field.label:
            self.doubt(field.text, show(read.value))
        elif not read.rest:
            self.spend(field)
        return read.value

    def spend(self, field: StatField) -> None:
        self._spent.add(id(field))

    def keep(self, field: StatField) -> None:
        self._spent.discard(id(field))

    def is_spent(self, field: StatField) -> bool:
        return id(field) in self._spent

    def doubt(self, text: str, used: object) -> None:
        self.doubts.append(f"{text if len(text) <= _QUOTED else f'{text[:_QUOTED]}…'} (→ {used})")

    def instead(self, kind: str, name: str, used: T) -> T:
        """Names a missing or unreadable number, and what stands in for it."""
        field = self.first(kind)
        self.doubt(field.text if field else name, used)
        return used

    def notes(self) -> list[str]:
        return [part for field in self.fields for part in ("" if self.is_spent(field) else field.text, field.after)]
