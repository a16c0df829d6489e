"""Text in a spreadsheet's cell: kept from becoming a formula, and lists of gear or professions in one cell."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from gm_console.commands.tokens import quote
from gm_console.model.refusal import Refusal

# What a spreadsheet would take for a formula, a number or a date, behind any apostrophes of its own.
_NOT_TEXT = re.compile(r"'*(?:\s*[=+@＝＋－＠-]|[\d.,(][\d\s.,/:%()eE+-]*$)")
_ENTRY = re.compile(
    r'\s*(?:"((?:[^"]|"")++)")?([^,;\n\[(]*+(?:\([^()]*+\)[^,;\n\[(]*+)*+)(?:\[([^\]]*)\])?\s*(?:[,;\n]|\Z)'
)
_PLAIN_NAME = re.compile(r"[^\W\d_]+(?:[ '’-]+[^\W\d_]+)*")
_COUNT_LAST = re.compile(r"(?:(?:^|\s)[x×]\s?|[×:]\s?|\([x×]?(?=\d+\)))(\d+)\)?$")
_COUNT_FIRST = re.compile(r"^(\d+)(?:\s?[x×])?\s(?!(?:m|ft|feet|foot|metri|piedi)\b)")
_RATING = re.compile(r"[\s:(]*(?<!\d)(\d+)\)?$")


class Entry(NamedTuple):
    """`torch ×3`, `"Odo's blade, +1" [weapon, 1d8+1]` or `druid 4 [magic]`."""

    name: str
    number: str | None
    marks: list[str]


def guarded(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _NOT_TEXT.match(text) else text


def write_list(entries: Iterable[Entry]) -> str:
    def written(name: str, number: str | None, marks: list[str]) -> str:
        parts = (name if _PLAIN_NAME.fullmatch(name) else quote(name), number, marks and f"[{', '.join(marks)}]")
        return " ".join(part for part in parts if isinstance(part, str))

    return "; ".join(written(*entry) for entry in entries)


def read_list(text: str, *, rated: bool = False) -> list[Entry]:
    """A rating is any number at the end. A count needs a sign, or to come first, so that `sword +1` is a name."""
    entries, position = [], 0
    while position < len(text):
        if not (found := _ENTRY.match(text, position)):
            raise Refusal("A bracket is out of place in “{text}”.", text=text[position:])
        quoted, rest, position = (found[1] or "").replace('""', '"'), " ".join(found[2].split()), found.end()
        number = _RATING.search(rest[-200:]) if rated else _COUNT_LAST.search(rest) or _COUNT_FIRST.search(rest)
        if number:
            rest = rest.removesuffix(number[0]) if rest.endswith(number[0]) else rest.removeprefix(number[0])
        if name := f"{quoted} {rest}".strip():
            marks = [mark.strip() for mark in (found[3] or "").split(",") if mark.strip()]
            entries.append(Entry(name, number[1] if number else None, marks))
        elif number:
            raise Refusal("The number {number} belongs to no name.", number=number[1])
    return entries
