"""Markdown, or plain text, as bare lines and tables that keep their line numbers. Nothing in it is fetched or run."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from gm_console.model.adventure import TEXT_LENGTH
from gm_console.model.spelling import printable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


_FRONT_MATTER = r"---[ \t]*\n((?:[\w-]+:.*\n)(?:.*\n){0,500}?)(?:---|\.\.\.)"
_COMMENT = r"(?s)<!--(?:(?!<!--).){0,5000}?-->"
_MARGIN = r"[\s>]*+(?:\[!\w+\][+-]?\s*+)?(?P<bullet>[-*+•·▶►▪●]\s++)?"
# A rule, a fence, or an instruction to a site builder.
_FURNITURE = r"[\W_]*|(?:```|~~~).*|\{:.*\}"
_BOXES = "☐□❏❑◻⬜☒"
_LONGEST_TITLE = 60
# Enough to show that a room is past its limit.
_LONGEST_LINE = TEXT_LENGTH + 1000


class SourceLine(NamedTuple):
    """`heading` is its level, or 0. `bold` has its stretches in bold. A rule or a table leaves an empty line."""

    number: int
    text: str = ""
    heading: int = 0
    bold: tuple[str, ...] = ()
    bullet: bool = False


class SourceRow(NamedTuple):
    """`number` is the line's, or the row's as a spreadsheet shows it."""

    number: int
    cells: list[str]


class Fence(NamedTuple):
    """The YAML of a `statblock` fence, or of the front matter."""

    number: int
    yaml: str


class SourceText(NamedTuple):
    lines: list[SourceLine]
    tables: list[list[SourceRow]]
    fences: list[Fence]
    front: Fence | None = None


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Plain text indents and numbers its lines freely, so neither makes a block.
    return MarkdownIt().enable("table").disable(["code", "list", "html_block", "reference"])


def read(text: str, *, front_matter: bool = True) -> SourceText:
    """`text` has only `\\n` for line ends. Each of its lines gives one line."""

    def blanked(found: re.Match[str]) -> str:
        return "\n" * found[0].count("\n")

    front = re.match(_FRONT_MATTER, text) if front_matter else None
    text = re.sub(_COMMENT, blanked, blanked(front) + text[front.end() :] if front else text)
    tokens: list[Token] = []
    _parser().block.parse(text, _parser(), {}, tokens)
    source = text.split("\n")
    found = SourceText([], [], [], Fence(1, front[1]) if front else None)
    headings: dict[int, SourceLine] = {}
    for index, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        if token.type == "heading_open" and _is_heading(token, title := tokens[index + 1].content):
            line = _line(start + 1, re.sub(r"\{[:#][^{}]*\}$", "", title))
            # Inside a quotation it names a box, and starts no part of the document.
            headings[start] = (
                line._replace(bold=(line.text,)) if token.level else line._replace(heading=int(token.tag[1]))
            )
        elif token.type == "fence" and token.info.strip().lower() == "statblock":
            found.fences.append(Fence(start + 1, token.content))
            source[start:end] = [""] * len(source[start:end])
        elif token.type == "table_open":
            found.tables.append([])
        elif token.type == "tr_open" and "|" in source[start]:
            row = SourceRow(start + 1, list(_cells(tokens, index)))
            found.tables[-1] += [row] if any(row.cells) or not found.tables[-1] else []
            source[start] = ""
    found.lines.extend(headings.get(index) or _line(index + 1, line) for index, line in enumerate(source))
    return found


def _is_heading(token: "Token", title: str) -> bool:
    """Dashes under a sentence or a stat line are only a rule."""
    return token.markup.startswith("#") or (len(title) <= _LONGEST_TITLE and not re.search(r"[\n,;]|: \d|\.$", title))


def _cells(tokens: Sequence["Token"], row: int) -> Iterator[str]:
    for index in range(row, len(tokens)):
        if tokens[index].type == "tr_close":
            return
        if tokens[index].type == "inline":
            yield _inline(tokens[index].content)[0]


def _line(number: int, source: str) -> SourceLine:
    margin = re.match(_MARGIN, source)
    assert margin, "an empty margin always matches"
    text, bold = _inline(source[margin.end() :][:_LONGEST_LINE])
    if re.fullmatch(_FURNITURE, text) and not any(box in text for box in _BOXES):
        return SourceLine(number)
    return SourceLine(number, text, 0, bold, bool(margin["bullet"]))


def _inline(source: str) -> tuple[str, tuple[str, ...]]:
    """The words without their links, pictures, tags and emphasis; and those that were in bold."""
    if source.startswith(("```", "~~~")) or not re.search(r"[*_<\\&`]|\]\(|\[\[", source):
        return " ".join(source.split()), ()
    source = re.sub(r"!\[\[[^\[\]]*\]\]|\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]", r"\1", source)
    # `1d6*10` is no emphasis, and `**Imp:**AC 5` is, though not by the letter of Markdown.
    source = re.sub(r"(?<=:\*\*)(?=\w)", " ", re.sub(r"(?<=\d)\*(?=\d)", "×", source))
    text, marks = "", []
    for token in _parser().parseInline(source)[0].children or ():
        if token.type in ("text", "code_inline"):
            # An entity can stand for any character.
            text += printable(re.sub(r"\s", " ", token.content))
        elif token.type == "html_inline" and token.content.lower().startswith("<br"):
            text += " "
        elif token.type.startswith("strong") or re.fullmatch(r"(?i)</?(?:b|strong)>", token.content):
            marks.append(len(text))
    bold = tuple(" ".join(text[start:end].split()) for start, end in list(pairwise(marks))[::2])
    return " ".join(text.split()), bold


def is_boxes(text: str) -> bool:
    """Hit points with boxes to tick."""
    return bool(re.fullmatch(rf"[\d\s,]*+[{_BOXES}][\d\s,{_BOXES}]*", text))
