"""Reads Markdown or plain text into unformatted lines and tables that keep their line numbers.

Nothing that the text links to or embeds is fetched or run.
"""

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
# A comment of HTML or of Obsidian. A code fence is matched too, since `%%` starts no comment inside one.
_COMMENT_OR_FENCE = r"(?ms)(?P<fence>^```[^\n`]*\n.*?^```)|<!--(?:(?!<!--).){0,5000}?-->|(?<![\d%])(?<!\bd)%%(?!%).*?%%"
_MARGIN = r"(?P<indent>[\s>]*+)(?:\[!(?P<callout>[\w-]+)(?:\|[^\[\]]*)?\][+-]?\s*+)?(?P<bullet>[-*+•·▶►▪●]\s++)?"
# A line with no content: a horizontal rule, a code fence, or an instruction to a site builder.
_LAYOUT_ONLY = r"[\W_]*|(?:```|~~~).*|\{:.*\}"
_STRUCK_OUT = r"(?<!~)~~[^~\s][^~]*~~"
# Obsidian's Dice Roller writes `dice: 2d6`, with any options after a bar.
_OBSIDIAN_DICE = r"`dice: ?([^`|]+)[^`]*`"
_BOXES = "☐□❏❑◻⬜☒"
_LONGEST_TITLE = 60
# Lines are cut to this length, which is still enough to show that a room's text is past its limit.
_LONGEST_LINE = TEXT_LENGTH + 1000


class SourceLine(NamedTuple):
    """One line of a document, without its markup. The text is empty for a horizontal rule or a table's row.

    `heading` is the level of a heading, or 0 for any other line. `bold` lists the parts that were in bold. `indent`
    is the width of the margin, and `quoted` is true if that has a `>`. On the line that opens one of Obsidian's
    callouts, `callout` is its type, such as "danger", and the text is its title.
    """

    number: int
    text: str = ""
    heading: int = 0
    bold: tuple[str, ...] = ()
    bullet: bool = False
    indent: int = 0
    quoted: bool = False
    callout: str = ""


class SourceRow(NamedTuple):
    """One row of a table. `number` is its line in a text, or its row as a spreadsheet shows it."""

    number: int
    cells: list[str]


class Fence(NamedTuple):
    """The YAML of a `statblock` code fence or of the front matter, with the line where it starts."""

    number: int
    yaml: str


class SourceText(NamedTuple):
    """A whole document. `fences` are its `statblock` code fences, and `front` is its front matter."""

    lines: list[SourceLine]
    tables: list[list[SourceRow]]
    fences: list[Fence]
    front: Fence | None = None


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # It is slow to load, and most commands read no Markdown.

    # Plain text indents and numbers its lines freely, so neither makes a block.
    return MarkdownIt().enable("table").disable(["code", "list", "html_block", "reference"])


def without_comments(text: str) -> str:
    """Returns the text without its `<!-- comments -->` and `%% comments %%`. Every line keeps its number."""
    return re.sub(_COMMENT_OR_FENCE, lambda found: found["fence"] or _blanked(found), text)


def _blanked(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def read(text: str, *, front_matter: bool = True) -> SourceText:
    """Returns the document, with one `SourceLine` for each line of `text`, whose lines must end in `\\n` alone."""
    front = re.match(_FRONT_MATTER, text) if front_matter else None
    if front:
        text = _blanked(front) + text[front.end() :]
    text = without_comments(text)
    tokens: list[Token] = []
    _parser().block.parse(text, _parser(), {}, tokens)
    source = text.split("\n")
    found = SourceText([], [], [], Fence(1, front[1]) if front else None)
    headings: dict[int, SourceLine] = {}
    for index, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        if token.type == "heading_open" and _is_heading(token, tokens[index + 1].content):
            line = _line(start + 1, re.sub(r"\{[:#][^{}]*\}$", "", tokens[index + 1].content))
            # A heading inside a quotation is the title of a text box, and starts no section of the document.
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
            is_header = not found.tables[-1]
            if is_header or any(row.cells):
                found.tables[-1].append(row)
            source[start] = ""
    found.lines.extend(headings.get(index) or _line(index + 1, line) for index, line in enumerate(source))
    return found


def _is_heading(token: "Token", title: str) -> bool:
    """Says whether a heading is meant as one. Dashes under a sentence or a stat line are only a horizontal rule."""
    return token.markup.startswith("#") or (len(title) <= _LONGEST_TITLE and not re.search(r"[\n,;]|: \d|\.$", title))


def _cells(tokens: Sequence["Token"], row: int) -> Iterator[str]:
    """Yields the text of each cell of the row that opens at `tokens[row]`."""
    for index in range(row, len(tokens)):
        if tokens[index].type == "tr_close":
            return
        if tokens[index].type == "inline":
            yield _inline(tokens[index].content)[0]


def _line(number: int, source: str) -> SourceLine:
    margin = re.match(_MARGIN, source)
    assert margin, "an empty margin always matches"
    text, bold = _inline(source[margin.end() :][:_LONGEST_LINE])
    indent, quoted, callout = len(margin["indent"].expandtabs(4)), ">" in margin["indent"], margin["callout"] or ""
    if re.fullmatch(_LAYOUT_ONLY, text) and not any(box in text for box in _BOXES):
        return SourceLine(number, quoted=quoted, callout=callout)
    return SourceLine(number, text, 0, bold, bool(margin["bullet"]), indent, quoted, callout)


def _inline(source: str) -> tuple[str, tuple[str, ...]]:
    """Returns the text without its markup and whatever is struck out, and the parts of it that were in bold."""
    if source.startswith(("```", "~~~")) or not re.search(r"[*_<\\&`~]|\]\(|\[\[", source):
        return " ".join(source.split()), ()
    source = re.sub(_OBSIDIAN_DICE, r"\1", re.sub(_STRUCK_OUT, "", without_wiki_links(source)))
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


def as_written(ending: str, source: str) -> str:
    """Returns the end of the line `source` that reads as `ending`, with its markup, or else `ending` itself."""
    starts = (space.end() for space in re.finditer(r"\s+", source[: _LONGEST_TITLE * 2]) if ending)
    return next((source[start:] for start in starts if _inline(source[start:][:_LONGEST_LINE])[0] == ending), ending)


def without_wiki_links(text: str) -> str:
    """Returns the text with `[[Poison]]`, `[[Rules/Poison]]` and `[[Rules|Poison]]` as `Poison`, and no `![[map]]`."""
    return re.sub(r"!\[\[[^\[\]]*\]\]|\[\[(?:[^\[\]|]*\||[^\W\d][^\[\]|]*/)?([^\[\]|]*)\]\]", r"\1", text)


def is_boxes(text: str) -> bool:
    """Says whether the text is a row of boxes for ticking hit points off, as in `4 ☐☐☐☐`."""
    return bool(re.fullmatch(rf"[\d\s,]*+[{_BOXES}][\d\s,{_BOXES}]*", text))
