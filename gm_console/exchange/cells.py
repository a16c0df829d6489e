"""Text in a spreadsheet's cell: kept from becoming a formula, and lists of gear or professions in one cell."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from gm_console.commands.tokens import quote
from gm_console.model.refusal import Refusal

# Stands for a formula that was saved without its result.
NO_VALUE = "#NO-VALUE!"

_SIGN = r"[=+@＝＋－＠-]"
_MONTH = (
    r"jan(?:uary)?|feb(?:ruary|braio)?|mar(?:ch|zo)?|apr(?:ile?)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember|embre)?|dec(?:ember)?|gen(?:naio)?|mag(?:gio)?|giu(?:gno)?|lug(?:lio)?|ago(?:sto)?"
    r"|set(?:tembre)?|ott(?:obre)?|dic(?:embre)?"
)
_FIGURES = rf"(?=\D*\d)(?:{_MONTH}|[ap]m?|[\d\s.,/:%()eT$€£+-])++"
# What a spreadsheet would take for a formula, a number, a date, a truth or an error, behind any apostrophes of its own.
_NOT_TEXT = re.compile(rf"(?i)'*+\s*+(?:{_SIGN}|(?:{_FIGURES}|true|false|vero|falso|#[\w/]+[!?]?)\s*$)")
# A spreadsheet that expects another separator starts a cell there.
_INNER_FORMULA = re.compile(rf"""([,;\t][\s"]*+)('*+{_SIGN})""")
_ENTRY = re.compile(
    r'\s*(?:"((?:[^"]|"")++)")?([^,;\n\[(]*+(?:\([^()]*+\)[^,;\n\[(]*+)*+)(?:\[([^\]]*)\])?\s*(?:[,;\n]|\Z)'
)
_PLAIN_NAME = re.compile(r"[^\W\d_]+(?:[ '’-]+[^\W\d_]+)*")
_COUNT_LAST = re.compile(r"(?:(?:^|\s)[x×]\s?|[×:]\s?|\([x×]?(?=\d+\)))(\d+)\)?$")
_COUNT_FIRST = re.compile(r"^(\d+)(?:\s?[x×])?\s(?!(?:m|ft|feet|foot|metri|piedi)\b)")
_RATING = re.compile(r"[\s:(]*(?<!\d)(\d+)\)?$")


class ListItem(NamedTuple):
    """`torch ×3`, `"Odo's blade, +1" [weapon, 1d8+1]` or `druid 4 [magic]`."""

    name: str
    number: str | None
    marks: list[str]


def guarded(text: str) -> str:
    text = _INNER_FORMULA.sub(r"\1'\2", text)
    return f"'{text}" if _NOT_TEXT.match(text) else text


def unguarded(text: str) -> str:
    text = text[1:] if text.startswith("'") and _NOT_TEXT.match(text) else text
    return _INNER_FORMULA.sub(lambda found: found[1] + found[2].removeprefix("'"), text)


def checked(cell: str) -> str:
    """Refuses what a spreadsheet holds in place of a value."""
    if cell == NO_VALUE:
        raise Refusal("Its formula was saved with no result. Open the file in a spreadsheet, and save it again.")
    if re.fullmatch(r"#(?:N/[AD]|[A-Z/0]{3,7}[!?])|Err:\d{3}", cell):
        raise Refusal("“{text}” is a formula's error. Mend it in the spreadsheet.", text=cell)
    return cell


def write_list(entries: Iterable[ListItem]) -> str:
    def written(name: str, number: str | None, marks: list[str]) -> str:
        parts = (name if _PLAIN_NAME.fullmatch(name) else quote(name), number, marks and f"[{', '.join(marks)}]")
        return " ".join(part for part in parts if isinstance(part, str))

    return "; ".join(written(*entry) for entry in entries)


def read_list(text: str, *, rated: bool = False) -> list[ListItem]:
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
            entries.append(ListItem(name, number[1] if number else None, marks))
        elif number:
            raise Refusal("The number {number} belongs to no name.", number=number[1])
    return entries
