"""Messages, and refusals that say why something cannot be done. Both are data, translated only when shown."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


def N_(message: str) -> str:
    """Marks text for translation where it is written; it is translated where it is shown."""
    return message


class Phrase:
    """An English template and the facts that fill it. `gm_console.text.phrases` lists the formats."""

    def __init__(self, template: str, /, **facts: Any) -> None:
        self.template = template
        self.facts = facts

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.template!r}, {self.facts!r})"


class Refusal(Phrase, Exception):
    """Raised when an action cannot be done, leaving the campaign unchanged.

    Its message says why, and what would work.
    """

    def __str__(self) -> str:
        return repr(self)


class FieldError(Refusal):
    """A refusal caused by one field of a sheet. An import uses `key` to point at the cell."""

    def __init__(self, key: str, why: Refusal) -> None:
        super().__init__("{why}", why=why)
        self.key = key
        self.why = why


def allows(requirement: Callable[[T], object], value: T) -> bool:
    """Returns whether `requirement` accepts the value, that is, does not raise a Refusal."""
    try:
        requirement(value)
    except Refusal:
        return False
    return True
