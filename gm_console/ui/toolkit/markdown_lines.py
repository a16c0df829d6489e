"""Lays Markdown out as lines for a canvas, a block at a time, so that a long text shows before it is all laid out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, zip_longest

from markdown_it import MarkdownIt
from markdown_it.token import Token
from rich.cells import cell_len, chop_cells

from gm_console.model.spelling import printable
from gm_console.ui.toolkit.lines import BLANK, Line, Span, Style, column_widths, line, width_of, wrap

_STYLES_BY_TAG: dict[str, Style] = {"strong": "strong", "em": "italic", "s": "dim"}
_LINK_TARGET = r"\]\([^()]*\)|[\[*]"
# Deeper lists and quotations are not indented further, so that their text keeps some room.
_DEEPEST = 6


@dataclass
class _Margin:
    """What a quotation or an item of a list puts before its `next` line, and before all its `later` ones."""

    next: Span
    later: Span


@cache
def _parser() -> MarkdownIt:
    """Returns a Markdown parser that shows HTML as plain text."""
    return MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


def lay_out(text: str, width: int) -> Iterator[Line]:
    """Yields the lines of a Markdown text, wrapped at `width`."""
    tokens: list[Token] = []
    references: dict[str, object] = {}
    _parser().block.parse(text, _parser(), references, tokens)
    return _BlockWalker(tokens, references, width).lines()


class _BlockWalker:
    """Walks the blocks of a parsed text, and keeps the margins of the lists and quotations that it is inside."""

    def __init__(self, tokens: Sequence[Token], references: dict[str, object], width: int) -> None:
        self._tokens, self._references, self._width = tokens, references, width
        self._margins: list[_Margin] = []

    def lines(self) -> Iterator[Line]:
        bullets: list[Iterator[str]] = []
        gap = False
        for index, token in enumerate(self._tokens):
            kind = token.type
            starts_a_block = token.nesting >= 0 and kind != "inline" and token.tag not in ("tr", "td", "th")
            if gap and starts_a_block:
                yield line(*(margin.later for margin in self._margins[:_DEEPEST])) if self._margins else BLANK
                gap = False
            if kind == "blockquote_open":
                self._margins.append(_Margin(Span("▌ ", "faint"), Span("▌ ", "faint")))
            elif kind == "bullet_list_open":
                bullets.append("• " for _ in count())
            elif kind == "ordered_list_open":
                bullets.append(f"{number}. " for number in count(int(token.attrs.get("start", 1))))
            elif kind == "list_item_open":
                bullet = next(bullets[-1])
                self._margins.append(_Margin(Span(bullet, "edge"), Span(" " * len(bullet))))
            elif kind in ("blockquote_close", "list_item_close"):
                self._margins.pop()
            elif kind in ("bullet_list_close", "ordered_list_close"):
                bullets.pop()
                gap = gap or not bullets
            elif rows := self._rows_of(index):
                yield from map(self._with_margins, rows)
                gap = not token.hidden and kind != "heading_open"

    @property
    def _room(self) -> int:
        return max(self._width - width_of(margin.later for margin in self._margins[:_DEEPEST]), 2)

    def _with_margins(self, row: Line) -> Line:
        spans = [margin.next for margin in self._margins[:_DEEPEST]]
        for margin in self._margins:
            margin.next = margin.later
        return line(*spans, *row.spans)

    def _rows_of(self, index: int) -> Iterator[Line] | None:
        """Returns the rows of the block that opens at this token, or None if no block with text opens there."""
        token = self._tokens[index]
        if token.type in ("paragraph_open", "heading_open"):
            style: Style = "accent" if token.type == "heading_open" else "plain"
            return self._wrapped(self._tokens[index + 1].content, self._room, style)
        if token.type in ("fence", "code_block"):
            return (row for text in token.content.splitlines() for row in wrap([Span(text, "field")], self._room))
        if token.type == "hr":
            return iter([line(Span("─" * self._room, "faint"))])
        return self._table(index) if token.type == "table_open" else None

    def _wrapped(self, source: str, width: int, style: Style) -> Iterator[Line]:
        """Yields the rows of a paragraph or a cell. Words stay whole, though their style may change within them."""
        for spans in self._spans(source, style):
            yield from _broken(spans, width)

    def _spans(self, source: str, style: Style) -> Iterator[list[Span]]:
        """Yields the styled text between the line breaks of a paragraph. A link or a picture shows only its text."""
        styles, spans = [style], list[Span]()
        for token in _parser().parseInline(source, self._references)[0].children or ():
            if token.type == "hardbreak":
                yield spans
                spans = []
            elif token.type == "softbreak":
                spans.append(Span(" "))
            elif token.nesting > 0:
                styles.append(_STYLES_BY_TAG.get(token.tag, styles[-1]) if style == "plain" else style)
            elif token.nesting < 0:
                styles.pop()
            else:
                # An entity can stand for any character.
                text = printable(re.sub(r"\s", " ", token.content))
                spans.append(Span(text, "field" if token.type == "code_inline" else styles[-1]))
        yield spans

    def _table(self, start: int) -> Iterator[Line]:
        """Yields the rows of the table that opens at this token. A cell that is too wide for its column is wrapped."""
        rows: list[list[str]] = []
        for index in count(start):
            token = self._tokens[index]
            if token.type == "table_close":
                break
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "inline":
                rows[-1].append(token.content)
        widest = [
            max((re.sub(_LINK_TARGET, "", cell) for cell in column), key=len) for column in zip(*rows, strict=False)
        ]
        widths = [max(width, 1) for width in column_widths([widest], self._room)]
        for number, row in enumerate(rows):
            style: Style = "plain" if number else "accent"
            cells = [self._wrapped(cell, width, style) for cell, width in zip(row, widths, strict=False)]
            for parts in zip_longest(*cells, fillvalue=BLANK):
                spans: list[Span] = []
                for part, width in zip(parts, widths, strict=False):
                    spans += [*part.spans, Span(" " * (width + 2 - cell_len(part.text)))]
                yield line(*spans)


def _broken(spans: Sequence[Span], width: int) -> Iterator[Line]:
    """Breaks styled text into rows at its spaces, a row at a time."""
    text = "".join(span.text for span in spans)
    # The row begins at character `start` of the text, within `spans[place]`, which begins at character `offset`.
    start = place = offset = 0
    while True:
        # A row has no more characters than cells, so only that much of the text need be measured.
        end = start + max(len(chop_cells(text[start : start + width] or " ", width)[0]), 1)
        if end < len(text) and (space := text.rfind(" ", start, end + 1)) > start:
            end = space + 1
        row = []
        while place < len(spans) and offset < end:
            span = spans[place]
            row.append(span._replace(text=span.text[max(start - offset, 0) : end - offset]))
            if offset + len(span.text) > end:
                break
            place, offset = place + 1, offset + len(span.text)
        yield line(*row)
        if end >= len(text):
            return
        start = end
