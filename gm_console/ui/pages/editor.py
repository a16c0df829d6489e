"""One line of text being typed."""

import re

from rich.cells import cell_len

from gm_console.model import limits
from gm_console.model.spelling import printable
from gm_console.ui.lines import Ink, Span, cut


class Editor:
    """Text that was put there beforehand is `fresh`: typing replaces it, and moving in it keeps it."""

    def __init__(self, text: str = "", *, fresh: bool = True) -> None:
        self.set(text, fresh=fresh)

    def set(self, text: str, *, fresh: bool = False) -> None:
        self.text, self.at, self.fresh = text, len(text), fresh and bool(text)

    def insert(self, text: str) -> None:
        if self.fresh:
            self.set("")
        text = printable(" ".join(text.replace("\t", " ").splitlines()))[: limits.COMMAND - len(self.text)]
        self._splice(self.at, self.at, text)

    def press(self, key: str) -> bool:
        if len(key) == 1:
            self.insert(key)
            return True
        word_before = len(self.text[: self.at].rstrip().rpartition(" ")[0])
        word_before += word_before > 0
        word_after = self.at + len(re.split(r"(?<=\S)\s", self.text[self.at :], maxsplit=1)[0])
        before, after, end = max(self.at - 1, 0), min(self.at + 1, len(self.text)), len(self.text)
        moves = {"left": before, "right": after, "home": 0, "ctrl+a": 0, "end": end, "ctrl+e": end}
        moves |= {"ctrl+left": word_before, "ctrl+right": word_after}
        cuts = {"backspace": before, "delete": after, "ctrl+u": 0, "ctrl+k": end}
        cuts |= {"ctrl+w": word_before, "ctrl+backspace": word_before}
        if key in moves:
            self.at, self.fresh = moves[key], False
        elif key in cuts:
            start, stop = sorted((self.at, cuts[key]))
            self._splice(start, stop, "")
        return key in moves or key in cuts

    def _splice(self, start: int, stop: int, text: str) -> None:
        self.text, self.at, self.fresh = self.text[:start] + text + self.text[stop:], start + len(text), False

    def spans(self, width: int, ghost: str = "", ink: Ink = "field") -> list[Span]:
        """Exactly `width` wide, scrolled to the caret. `ghost` is what completion would add."""
        if self.fresh:
            shown = [Span(cut(self.text, width), "caret")]
        else:
            before, after = self.text[max(self.at - width, 0) : self.at], self.text[self.at : self.at + width]
            while before and cell_len(before) > width - 2:
                before = before[1:]
            rest = after or ghost or " "
            tail = cut(rest[1:], width - cell_len(before + rest[0]))
            shown = [Span(before, ink), Span(rest[0], "caret"), Span(tail, ink if after else "dim")]
        return [*shown, Span(" " * (width - sum(cell_len(span.text) for span in shown)), ink)]
