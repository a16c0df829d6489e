"""Cards, which show the result of an important roll at a glance: their content, their layout and their page."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from gm_console.text.language import _
from gm_console.ui.toolkit.clicks import AnswerQuestion, ClickTarget
from gm_console.ui.toolkit.frames import HEAVY, ROUNDED
from gm_console.ui.toolkit.lines import (
    BLANK,
    Background,
    Cell,
    Line,
    Span,
    Style,
    apart,
    clipped,
    line,
    span,
    width_of,
    wrap,
)
from gm_console.ui.toolkit.pages.page import Key, Page, PageView

_GAP = 2
_MOST_LINES = 40
_MOST_QUESTIONS = 4
_FRAME_TONES: dict[Style, Style] = {"good": "good", "danger": "danger", "alarm": "danger"}
_BACKGROUNDS: dict[Style, Background] = {"good": "triumph", "danger": "grave", "alarm": "alarm"}
_BAND_EDGES: dict[Background, Style] = {"triumph": "good", "caution": "warn", "grave": "plain", "alarm": "danger"}

# The spans of one table cell, with a list for each line that the cell takes.
CardLines = list[list[Span]]


class DieFace(NamedTuple):
    """The face of a rolled die. It `counts`, and is highlighted, if it is an odd face, a hit, or a successful save."""

    face: int
    counts: bool


CardRow = Sequence[Cell | Sequence[Cell | DieFace]]


class Card(NamedTuple):
    """A `verdict` on a coloured band, with `tables` under it.

    The rows of each table line up, and the last cell of a row wraps. The dice of the first table are drawn in boxes if
    there is room.
    """

    title: str
    verdict: Span = Span("")
    tables: Sequence[Sequence[CardRow]] = ()


class CardStyle(NamedTuple):
    """How much room a card takes.

    `padding` is the space on each side of a die's face; with None, dice have no boxes.
    """

    padding: int | None = None
    tall_verdict: bool = False
    spaced: bool = False


_LARGEST_FIRST = [
    CardStyle(padding, tall, spaced)
    for paddings in ((1, 0), (None,))
    for tall, spaced in ((True, True), (True, False), (False, False))
    for padding in paddings
]


def plain_lines(card: Card, width: int) -> list[Line]:
    """Returns the card in its most compact layout."""
    return _lines(card, width, CardStyle())


def fitted_lines(card: Card, width: int, height: int) -> list[Line]:
    """Returns the card in the largest layout that fits, or in the most compact one if none does."""
    least = plain_lines(card, width)
    layouts = (layout for layout in _LARGEST_FIRST if _dice_fit(next(filter(None, card.tables), ()), width, layout))
    tries = (_lines(card, width, layout) for layout in layouts) if len(least) < height else ()
    return next((lines for lines in tries if len(lines) <= height), least)


def _lines(card: Card, width: int, layout: CardStyle) -> list[Line]:
    def table_lines() -> Iterator[Line]:
        for index, table in enumerate(filter(None, card.tables)):
            if layout.spaced:
                yield BLANK
            yield from _table(table[: _MOST_LINES + 1], width, layout if index == 0 else CardStyle())

    rows = table_lines()
    shown = list(islice(rows, _MOST_LINES))
    if layout.spaced and layout.tall_verdict:
        # The band's lower edge already leaves a gap above the first table.
        shown = shown[1:]
    if any(rows):
        shown.append(line(Span(f" {_('The rest is in the journal.')}", "dim")))
    return [*_verdict(card.verdict, width, layout), *shown]


def _verdict(verdict: Span, width: int, layout: CardStyle) -> list[Line]:
    if not verdict.text:
        return []
    background = _BACKGROUNDS.get(verdict.style, "caution")
    band = [line(" ", *row.spans, background=background) for row in wrap([verdict.text], width - 2)]
    # The band covers the gutter that the pane keeps for its scrollbar, and so must its edges.
    above, below = (line(Span(half * (width + 1), _BAND_EDGES[background])) for half in "▄▀")
    return [above, *band, below] if layout.tall_verdict else band


def _flat(part: Cell | DieFace) -> Span:
    """Returns a part on one line. A face that counts is in brackets, so that it shows without colour too."""
    if isinstance(part, DieFace):
        return Span(f"[{part.face}]", "accent") if part.counts else Span(f" {part.face} ", "dim")
    return span(part)


def _boxed(part: Cell | DieFace, padding: int) -> CardLines:
    """Returns three lines: a die's face in a box, which is heavy if the face counts, or text on the middle line."""
    if not isinstance(part, DieFace):
        space = Span(" " * width_of([part]))
        return [[space], [span(part)], [space]]
    box = HEAVY if part.counts else ROUNDED
    style: Style = "accent" if part.counts else "dim"
    middle = box.between_sides([Span(str(part.face), style)], style, padding)
    width = width_of(middle)
    return [box.top(width, style), middle, box.bottom(width, style)]


def _block(cell: Cell | Sequence[Cell | DieFace], padding: int | None) -> CardLines:
    """Returns the lines of one cell: three if it has dice in boxes, and otherwise one."""
    parts = [cell] if isinstance(cell, str | Span) else cell
    if padding is None or not any(isinstance(part, DieFace) for part in parts):
        return [list(map(_flat, parts))]
    return [list(chain(*level)) for level in zip(*(_boxed(part, padding) for part in parts), strict=True)]


def _columns(table: Sequence[CardRow], layout: CardStyle) -> tuple[list[list[CardLines]], list[int]]:
    """Returns the lines of every cell but the last of each row, and the widths that those columns need."""
    rows = [[_block(cell, layout.padding) for cell in row[:-1]] for row in table[: _MOST_LINES + 1]]
    count = max(map(len, rows), default=0)
    return rows, [max(width_of(row[n][0]) for row in rows if n < len(row)) for n in range(count)]


def _excess(sizes: Sequence[int], width: int) -> int:
    """Returns by how much the columns are too wide, given that the last column keeps a quarter of the width."""
    return sum(sizes) + _GAP * len(sizes) - width * 3 // 4 if sizes else 0


def _dice_fit(table: Sequence[CardRow], width: int, layout: CardStyle) -> bool:
    """Returns whether the table's dice fit in this layout. Padded boxes must leave more room for the words."""
    room = width * 4 // 5 if layout.padding else width
    return layout.padding is None or _excess(_columns(table, layout)[1], room) <= 0


def _table(table: Sequence[CardRow], width: int, layout: CardStyle) -> Iterator[Line]:
    rows, sizes = _columns(table, layout)
    for _step in range(_excess(sizes, width)):
        sizes[sizes.index(max(sizes))] -= 1
    for blocks, row in zip(rows, table, strict=True):
        middle = max(map(len, blocks), default=1) // 2
        indent = 1 + sum(size + _GAP for size in sizes[: len(blocks)] if size)
        last = [*[BLANK] * middle, *wrap(_block(row[-1], None)[0], width - indent - 1)]
        for y in range(max(len(last), 2 * middle + 1)):
            cells = [Span(" ")]
            for block, size in zip(blocks, sizes, strict=False):
                at = y - middle + len(block) // 2
                shown = clipped(block[at], size) if 0 <= at < len(block) else []
                cells += [*shown, Span(" " * (size + _GAP - width_of(shown)))] if size else []
            yield line(*cells, *(last[y].spans if y < len(last) else ()))


class CardPage(Page[int]):
    """Shows a card, with any open `questions` under it.

    The page answers the index of a question: the first for Enter, or the one that was clicked.
    """

    fleeting = True

    def __init__(self, card: Card, questions: Sequence[str] = ()) -> None:
        super().__init__(card.title)
        self.card, self.questions = card, questions
        self.tone = _FRAME_TONES.get(card.verdict.style, "warn")

    def handle(self, key: str) -> bool:
        if key == "enter" and self.questions:
            self.close(0)
        return not self.open

    def handle_click(self, target: ClickTarget) -> bool:
        if isinstance(target, AnswerQuestion):
            self.close(target.index)
        return not self.open

    def keys(self) -> list[Key]:
        return [Key("enter", _("answer")), Key("escape", _("later"))] if self.questions else []

    def rows_needed(self, width: int) -> int:
        return len(plain_lines(self.card, width)) + len(self._question_lines(width))

    def view(self, width: int, height: int) -> PageView:
        question_lines = self._question_lines(width)[: max(height - 1, 1)]
        body = fitted_lines(self.card, width, height - len(question_lines))
        gap = [BLANK] if 0 < len(body) < height - len(question_lines) else []
        return PageView(body, foot=gap + question_lines)

    def _question_lines(self, width: int) -> list[Line]:
        key = [Span(f" {_('Enter')} ", "caret"), Span(" ")]
        return [
            line(
                *apart([Span(f" ? {text}", "dim" if place else "accent")], () if place else key, width),
                press=AnswerQuestion(place),
            )
            for place, text in enumerate(self.questions[:_MOST_QUESTIONS])
        ]
