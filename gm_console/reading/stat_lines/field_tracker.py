"""Tracks which of a stat line's fields have been used, and what could not be read for certain."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from gm_console.reading.stat_lines.stat_fields import StatField
from gm_console.reading.stat_lines.stat_values import Value

T = TypeVar("T")

NOTHING = "–"
_LONGEST_QUOTE = 60


class FieldTracker:
    """Holds a stat line's fields while they are read.

    A field that is not wholly used goes to the monster's notes. Each of the `doubts` quotes a text and names the value
    that was used for it. A field of a kind in `undoubted` may have further numbers, and raises no doubt for them.
    """

    def __init__(self, fields: Iterable[StatField]) -> None:
        self.fields = list(fields)
        self.doubts: list[str] = []
        self.undoubted: set[str] = set()
        self._used: set[int] = set()

    def first(self, kind: str) -> StatField | None:
        return next((field for field in self.fields if field.kind == kind), None)

    def text_of(self, kind: str) -> str:
        """Returns the value of the first field of a kind in lower case, or an empty text if there is none."""
        field = self.first(kind)
        return field.value.lower() if field else ""

    def take(self, kind: str, reader: Callable[[str], Value[T] | None], show: Callable[[T], object] = str) -> T | None:
        """Returns the value that `reader` reads from the first field of a kind, or None if it is missing or unreadable.

        A field that is wholly read is marked as used. A doubtful value is recorded as a doubt, written by `show`.
        """
        field = self.first(kind)
        read = reader(field.value.lower()) if field else None
        if field is None or read is None:
            return None
        if read.doubtful or field.after[:1].isdigit():
            if kind not in self.undoubted:
                self.doubt(field.text, show(read.value))
        elif not read.rest:
            self.mark_used(field)
        return read.value

    def mark_used(self, field: StatField) -> None:
        """Marks a field as wholly used, which leaves it out of the notes."""
        self._used.add(id(field))

    def keep_in_notes(self, field: StatField) -> None:
        """Marks a field as unused again, so that its text goes to the monster's notes."""
        self._used.discard(id(field))

    def is_used(self, field: StatField) -> bool:
        return id(field) in self._used

    def doubt(self, text: str, used: object) -> None:
        quoted = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
        self.doubts.append(f"{quoted} (→ {used})")

    def use_default(self, kind: str, name: str, used: T) -> T:
        """Records a doubt that the field of this `kind` is missing or unreadable, and returns `used`, its stand-in.

        The doubt quotes the field, or `name` if there is none.
        """
        field = self.first(kind)
        self.doubt(field.text if field else name, used)
        return used

    def notes(self) -> list[str]:
        """Returns the unused fields and the remarks after each field, in order. Some of the texts are empty."""
        return [part for field in self.fields for part in ("" if self.is_used(field) else field.text, field.after)]
