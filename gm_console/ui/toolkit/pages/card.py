"""The result of a roll that matters, to be read at a glance."""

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
_BACKGROUNDS: dict[Style, Background] = {"good": "triumph", "danger": "grave", "alarm": "alarm"}
_EDGES: dict[Background, Style] = {"triumph": "good", "caution": "warn", "grave": "plain", "alarm": "danger"}

# A cell's spans, for each of the lines that it takes.
CardLines = list[list[Span]]

_MOST_QUESTIONS = 4
_FRAMES: dict[Style, Style] = {"good": "good", "danger": "danger", "alarm": "danger"}


class DieFace(NamedTuple):
    """One that `counts` is an odd face, a hit, or a save that was made."""

    face: int
    counts: bool


CardRow = Sequence[Cell | Sequence[Cell | DieFace]]


class Card(NamedTuple):
    """The `verdict` comes first. The rows of each of the `tables` line up, and the last cell of a row wraps.

    The dice of the first table are drawn large if there is room.
    """

    title: str
    verdict: Span = Span("")
    tables: Sequence[Sequence[CardRow]] = ()


class CardStyle(NamedTuple):
    """`padding` is the space on each side of a face in its box; with None, dice have no boxes."""

    padding: int | None = None
    tall_verdict: bool = False
    spaced: bool = False


_GRANDEST_FIRST = [
    CardStyle(padding, tall, spaced)
    for paddings in ((1, 0), (None,))
    for tall, spaced in ((True, True), (True, False), (False, False))
    for padding in paddings
]


def plain_lines(card: Card, width: int) -> list[Line]:
    return _lines(card, width, CardStyle())


def fitted_lines(card: Card, width: int, height: int) -> list[Line]:
    least = plain_lines(card, width)
    looks = (look for look in _GRANDEST_FIRST if _dice_fit(next(filter(None, card.tables), ()), width, look))
    tries = (_lines(card, width, look) for look in looks) if len(least) < height else ()
    return next((lines for lines in tries if len(lines) <= height), least)


def _lines(card: Card, width: int, look: CardStyle) -> list[Line]:
    rows = (
        row
        for later, table in enumerate(filter(None, card.tables))
        for row in (*[BLANK] * look.spaced, *_table(table[: _MOST_LINES + 1], width, CardStyle() if later else look))
    )
    shown = list(islice(rows, _MOST_LINES))
    more = [line(Span(f" {_('The rest is in the journal.')}", "dim"))] if any(rows) else []
    return [*_verdict(card.verdict, width, look), *shown[look.spaced and look.tall_verdict :], *more]


def _verdict(verdict: Span, width: int, look: CardStyle) -> list[Line]:
    if not verdict.text:
        return []
    background = _BACKGROUNDS.get(verdict.style, "caution")
    band = [line(" ", *row.spans, background=background) for row in wrap([verdict.text], width - 2)]
    # The band covers the gutter that the pane keeps for its scrollbar, and so must its edges.
    above, below = (line(Span(half * (width + 1), _EDGES[background])) for half in "▄▀")
    return [above, *band, below] if look.tall_verdict else band


def _flat(part: Cell | DieFace) -> Span:
    """In brackets, so that what counts shows without colour too."""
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
    parts = [cell] if isinstance(cell, str | Span) else cell
    if padding is None or not any(isinstance(part, DieFace) for part in parts):
        return [list(map(_flat, parts))]
    return [list(chain(*level)) for level in zip(*(_boxed(part, padding) for part in parts), strict=True)]


def _columns(table: Sequence[CardRow], look: CardStyle) -> tuple[list[list[CardLines]], list[int]]:
    """All but the last cell of each row, and the widths that they want."""
    rows = [[_block(cell, look.padding) for cell in row[:-1]] for row in table[: _MOST_LINES + 1]]
    count = max(map(len, rows), default=0)
    return rows, [max(width_of(row[n][0]) for row in rows if n < len(row)) for n in range(count)]


def _excess(sizes: Sequence[int], width: int) -> int:
    """The last cells keep a quarter of the width."""
    return sum(sizes) + _GAP * len(sizes) - width * 3 // 4 if sizes else 0


def _dice_fit(table: Sequence[CardRow], width: int, look: CardStyle) -> bool:
    """Wide boxes must leave more for the words than narrow ones."""
    room = width * 4 // 5 if look.padding else width
    return look.padding is None or _excess(_columns(table, look)[1], room) <= 0


def _table(table: Sequence[CardRow], width: int, look: CardStyle) -> Iterator[Line]:
    rows, sizes = _columns(table, look)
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
    """With `questions` left open, it answers the place of one: the first for Enter, or the one clicked."""

    fleeting = True

    def __init__(self, card: Card, questions: Sequence[str] = ()) -> None:
        super().__init__(card.title)
        self.card, self.questions = card, questions
        self.tone = _FRAMES.get(card.verdict.style, "warn")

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
        return len(plain_lines(self.card, width)) + len(self._asking(width))

    def view(self, width: int, height: int) -> PageView:
        asking = self._asking(width)[: max(height - 1, 1)]
        body = fitted_lines(self.card, width, height - len(asking))
        return PageView(body, foot=[BLANK] * (0 < len(body) < height - len(asking)) + asking)

    def _asking(self, width: int) -> list[Line]:
        key = [Span(f" {_('Enter')} ", "caret"), Span(" ")]
        return [
            line(
                *apart([Span(f" ? {text}", "dim" if place else "accent")], () if place else key, width),
                press=AnswerQuestion(place),
            )
            for place, text in enumerate(self.questions[:_MOST_QUESTIONS])
        ]
