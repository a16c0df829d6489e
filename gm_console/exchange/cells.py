"""The text of spreadsheet cells: escaping it against being read as a formula, and lists of items in one cell."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from gm_console.commands.tokens import quote
from gm_console.model.refusal import Refusal

# The workbook reader puts this in a cell whose formula was saved without its result.
NO_VALUE = "#NO-VALUE!"

_SIGN = r"[=+@＝＋－＠-]"
_MONTH = (
    r"jan(?:uary)?|feb(?:ruary|braio)?|mar(?:ch|zo)?|apr(?:ile?)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember|embre)?|dec(?:ember)?|gen(?:naio)?|mag(?:gio)?|giu(?:gno)?|lug(?:lio)?|ago(?:sto)?"
    r"|set(?:tembre)?|ott(?:obre)?|dic(?:embre)?"
)
_FIGURES = rf"(?=\D*\d)(?:{_MONTH}|[ap]m?|[\d\s.,/:%()eT$€£+-])++"
# Matches text that a spreadsheet would take for a formula, a number, a date, a boolean or an error. Leading apostrophes
# are skipped, so that text which already has them survives export and import.
_NOT_TEXT = re.compile(rf"(?i)'*+\s*+(?:{_SIGN}|(?:{_FIGURES}|true|false|vero|falso|#[\w/]+[!?]?)\s*$)")
# Matches a formula after a separator inside a cell. A spreadsheet that expects that separator starts a cell there.
_INNER_FORMULA = re.compile(rf"""([,;\t][\s"]*+)('*+{_SIGN})""")
_ENTRY = re.compile(
    r'\s*(?:"((?:[^"]|"")++)")?([^,;\n\[(]*+(?:\([^()]*+\)[^,;\n\[(]*+)*+)(?:\[([^\]]*)\])?\s*(?:[,;\n]|\Z)'
)
_PLAIN_NAME = re.compile(r"[^\W\d_]+(?:[ '’-]+[^\W\d_]+)*")
_COUNT_LAST = re.compile(r"(?:(?:^|\s)[x×]\s?|[×:]\s?|\([x×]?(?=\d+\)))(\d+)\)?$")
_COUNT_FIRST = re.compile(r"^(\d+)(?:\s?[x×])?\s(?!(?:m|ft|feet|foot|metri|piedi)\b)")
_RATING = re.compile(r"[\s:(]*(?<!\d)(\d+)\)?$")


class ListItem(NamedTuple):
    """One item of a list in a cell, such as `torch ×3`, `"Odo's blade, +1" [weapon, 1d8+1]` or `druid 4 [magic]`."""

    name: str
    number: str | None
    marks: list[str]


def escape_cell(text: str) -> str:
    """Returns the text with an apostrophe before anything that a spreadsheet would not keep as text, as in `'=1+1`."""
    text = _INNER_FORMULA.sub(r"\1'\2", text)
    return f"'{text}" if _NOT_TEXT.match(text) else text


def unescape_cell(text: str) -> str:
    """Removes the apostrophes that `escape_cell` adds."""
    text = text[1:] if text.startswith("'") and _NOT_TEXT.match(text) else text
    return _INNER_FORMULA.sub(lambda found: found[1] + found[2].removeprefix("'"), text)


def checked(cell: str) -> str:
    """Returns the cell, or refuses it if it holds a formula's error or a formula with no result."""
    if cell == NO_VALUE:
        raise Refusal("Its formula was saved with no result. Open the file in a spreadsheet, and save it again.")
    if re.fullmatch(r"#(?:N/[AD]|[A-Z/0]{3,7}[!?])|Err:\d{3}", cell):
        raise Refusal("“{text}” is a formula's error. Mend it in the spreadsheet.", text=cell)
    return cell


def write_list(entries: Iterable[ListItem]) -> str:
    def written(name: str, number: str | None, marks: list[str]) -> str:
        parts = [name if _PLAIN_NAME.fullmatch(name) else quote(name)]
        if number is not None:
            parts.append(number)
        if marks:
            parts.append(f"[{', '.join(marks)}]")
        return " ".join(parts)

    return "; ".join(written(*entry) for entry in entries)


def read_list(text: str, *, rated: bool = False) -> list[ListItem]:
    """Parses a cell into its items.

    With `rated`, any number that ends an item is its rating, as in `druid 4`. Otherwise a number is a count only if it
    comes first or is marked, as in `3 torches` or `torch ×3`, so that `sword +1` is all name.
    """
    entries, position = [], 0
    while position < len(text):
        found = _ENTRY.match(text, position)
        if not found:
            raise Refusal("A bracket is out of place in “{text}”.", text=text[position:])
        position = found.end()
        quoted = (found[1] or "").replace('""', '"')
        rest = " ".join(found[2].split())
        number = _RATING.search(rest[-200:]) if rated else _COUNT_LAST.search(rest) or _COUNT_FIRST.search(rest)
        if number:
            rest = rest.removesuffix(number[0]) if rest.endswith(number[0]) else rest.removeprefix(number[0])
        if name := f"{quoted} {rest}".strip():
            marks = [mark.strip() for mark in (found[3] or "").split(",") if mark.strip()]
            entries.append(ListItem(name, number[1] if number else None, marks))
        elif number:
            raise Refusal("The number {number} belongs to no name.", number=number[1])
    return entries
