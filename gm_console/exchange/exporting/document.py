"""The structure of an exported page, and writing it as Markdown or CSV, with all of its text escaped."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from gm_console.exchange.cells import escape_cell
from gm_console.text.language import language
from gm_console.text.phrases import to_text

# Matches the characters that Markdown could read as markup, an entity, a formula, an emoji code or a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|:(?=[^\s\d])|(?<=[wW]{3})\.")


class Verbatim(str):
    """The text of a CSV cell that is not escaped, so that a spreadsheet may read it as a value, such as a time."""


class ExportLine(NamedTuple):
    """One line of an exported page: a `label`, then the `text`, then an `aside` in small print.

    The label is usually a time. `is_named` is true if it is a name instead, such as a character's. If the text is a row
    of numbers, `numbers` has them again as (heading, number) pairs, which HTML shows as a table.
    """

    label: str
    text: str
    aside: str = ""
    tone: str = ""
    is_named: bool = False
    numbers: Sequence[tuple[str, str]] = ()


class Section(NamedTuple):
    title: str
    subtitle: str
    lines: Sequence[ExportLine]


class ExportPage(NamedTuple):
    kind: Literal["journal", "party", "recap"]
    title: str
    subtitle: str
    sections: Sequence[Section]


def markdown(document: ExportPage) -> str:
    def text(words: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", words)

    def blocks() -> Iterator[str]:
        yield f"# {text(document.title)}"
        yield f"*{text(document.subtitle)}*"
        for section in document.sections:
            yield f"## {text(section.title)}"
            if section.subtitle:
                yield f"*{text(section.subtitle)}*"
            yield "\n".join(
                f"- **{text(line.label)}** {text(line.text)} {text(line.aside)}".rstrip() for line in section.lines
            )

    return "\n\n".join(filter(None, blocks())) + "\n"


def spreadsheet(rows: Iterable[Sequence[str | float | None]]) -> str:
    """Returns the rows as CSV for Excel, which needs a byte-order mark to read UTF-8, and semicolons in Italy."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";" if language() == "it" else ",")
    writer.writerows(map(_cell_text, row) for row in rows)
    return f"\ufeff{out.getvalue()}"


def _cell_text(cell: str | float | None) -> str:
    """Returns a cell as Excel reads it: text escaped, and a fraction with the language's decimal mark."""
    if cell is None:
        return ""
    return escape_cell(cell) if type(cell) is str else to_text(cell)
