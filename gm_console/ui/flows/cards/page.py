"""A card on show. It is no dialog: the next key does what it always does, and the card goes."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gm_console.text.language import _
from gm_console.ui.card import Card, Row
from gm_console.ui.lines import Line, Span, apart, clipped, line, span, width_of, wrap
from gm_console.ui.pages.page import Key, Page, View, paragraphs

_GAP = 2
_MOST_LINES = 40


class CardPage(Page[bool]):
    """With `questions` left open, Enter is for the first of them, and answers True."""

    fleeting = True

    def __init__(self, card: Card, questions: Sequence[str] = ()) -> None:
        super().__init__(card.title)
        self.card, self.questions = card, questions

    def handle(self, key: str) -> bool:
        if key == "enter" and self.questions:
            self.close(True)
        return not self.open

    def keys(self) -> list[Key]:
        return [Key("enter", _("answer")), Key("escape", _("later"))] if self.questions else []

    def rows_needed(self, width: int) -> int:
        return len(self._body(width)) + len(self._asking(width))

    def view(self, width: int, height: int) -> View:
        return View(self._body(width), foot=self._asking(width)[: max(height - 1, 1)])

    def _body(self, width: int) -> list[Line]:
        rows = (row for table in self.card.tables for row in _aligned(table[: _MOST_LINES + 1], width))
        verdict = paragraphs([self.card.verdict], width) if self.card.verdict.text else []
        shown = list(islice(rows, _MOST_LINES))
        return [*verdict, *shown, *([line(Span(f" {_('The rest is in the journal.')}", "dim"))] if any(rows) else [])]

    def _asking(self, width: int) -> list[Line]:
        key = [Span(f" {_('Enter')} ", "caret"), Span(" ")]
        return [
            line(
                *apart([Span(f" ? {question}", "dim" if index else "accent")], () if index else key, width),
                press="enter",
            )
            for index, question in enumerate(self.questions)
        ]


def _aligned(table: Sequence[Row], width: int) -> Iterator[Line]:
    """The columns before a row's last cell take two thirds of the width at most: the widest give way."""
    rows = [[[span(cell)] if isinstance(cell, str | Span) else list(map(span, cell)) for cell in row] for row in table]
    count = max(map(len, rows), default=0) - 1
    sizes = [max(width_of(row[n]) for row in rows if n < len(row) - 1) for n in range(count)]
    for _step in range(sum(sizes) + _GAP * count - width * 2 // 3 if sizes else 0):
        sizes[sizes.index(max(sizes))] -= 1
    for *first, last in rows:
        cells = [Span(" ")]
        for cell, size in zip(first, sizes, strict=False):
            shown = clipped(cell, size)
            cells += [*shown, Span(" " * (size + _GAP - width_of(shown)))] if size > 0 else []
        indent = width_of(cells)
        for index, rest in enumerate(wrap(last, width - indent - 1)):
            yield line(*([" " * indent] if index else cells), *rest.spans)
