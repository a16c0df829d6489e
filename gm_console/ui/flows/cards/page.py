"""A card on show. It is no dialog: the next key does what it always does, and the card goes."""

from collections.abc import Sequence

from gm_console.text.language import _
from gm_console.ui.card import Card
from gm_console.ui.flows.cards.drawing import fitted_lines, plain_lines
from gm_console.ui.lines import BLANK, Line, Span, Style, apart, line
from gm_console.ui.pages.page import Key, Page, PageView

_MOST_QUESTIONS = 4
_FRAMES: dict[Style, Style] = {"good": "good", "danger": "danger", "alarm": "danger"}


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
        elif key.startswith("question:"):
            self.close(int(key.removeprefix("question:")))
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
                press=f"question:{place}",
            )
            for place, text in enumerate(self.questions[:_MOST_QUESTIONS])
        ]
