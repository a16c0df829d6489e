"""A list to choose from, with or without a line to type on."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from gm_console.model.spelling import fold
from gm_console.text.language import _
from gm_console.ui.lines import Cell, Line, Span, columns, line, span, width_of, window
from gm_console.ui.pages.editor import Editor
from gm_console.ui.pages.page import Key, Page, Paragraph, paragraphs

T = TypeVar("T")

STEPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -(10**9), "end": 10**9}

_ALIGNED_TOGETHER = 100
_LEAST_OPTIONS = 4


class Option(NamedTuple, Generic[T]):
    """`key` picks it at once."""

    value: T
    cells: Sequence[Cell]
    key: str = ""


def numbered(options: Sequence[Option[T]]) -> list[Option[T]]:
    """The first nine that have no key answer to a digit."""
    digits = iter("123456789")
    return [option._replace(key=option.key or next(digits, "")) for option in options]


def filtered(options: Sequence[Option[T]], cells: int | None = None) -> Callable[[str], list[Option[T]]]:
    """Options that hold every word typed, in any of their first `cells`. The closest come first."""
    texts = [[fold(span(cell).text) for cell in option.cells[:cells]] for option in options]

    def search(typed: str) -> list[Option[T]]:
        words, whole = [fold(word) for word in typed.split()], fold(typed)
        found = [n for n, row in enumerate(texts) if all(any(word in text for text in row) for word in words)]
        if words:
            found.sort(key=lambda n: (whole not in texts[n], not any(text.startswith(whole) for text in texts[n])))
        return [options[n] for n in found]

    return search


class Menu(Page[T]):
    """`options` may be a function of the text typed after `prompt`; it is called again after each key."""

    def __init__(
        self,
        title: str,
        options: Sequence[Option[T]] | Callable[[str], Sequence[Option[T]]],
        *,
        prompt: str | None = None,
        text: str = "",
        above: Callable[[], Sequence[Paragraph]] = tuple,
        below: Callable[[T], Sequence[Paragraph]] = lambda _value: (),
        header: Sequence[str] = (),
        start: int = 0,
        keys: Sequence[Key] = (),
        enter: str = "",
    ) -> None:
        super().__init__(title, keys)
        self._source = options if callable(options) else lambda _typed: options
        self._prompt, self._above, self._below, self._header, self._enter = prompt, above, below, header, enter
        self.editor = Editor(text, fresh=False)
        self.options = self._source(text)
        self.cursor = start
        self._top = -1

    @property
    def text(self) -> str:
        return self.editor.text.strip()

    @property
    def current(self) -> T | None:
        return self.options[self.cursor].value if self.cursor < len(self.options) else None

    def move(self, rows: int) -> None:
        self.cursor = max(min(self.cursor + rows, len(self.options) - 1), 0)

    def reload(self) -> None:
        self.options = self._source(self.text)
        self.move(0)

    def retype(self, text: str) -> None:
        self.editor.set(text)
        self.cursor = 0
        self.reload()

    def press(self, key: str) -> bool:
        handled = super().press(key)
        if key not in STEPS:
            self.reload()
        return handled

    def handle(self, key: str) -> bool:
        typing = self._prompt is not None
        if (hot := next((n for n, option in enumerate(self.options) if option.key == key), None)) is not None:
            self.cursor = hot
            self.close(self.current)
        elif key.startswith("pick:"):
            self._click(int(key.removeprefix("pick:")))
        elif key == "enter":
            if self.options:
                self.close(self.current)
        elif key in STEPS and not (typing and key in ("home", "end")):
            self.move(STEPS[key])
        else:
            before = self.editor.text
            handled = typing and self.editor.press(key)
            self.cursor = self.cursor if self.editor.text == before else 0
            return handled
        return True

    def _click(self, index: int) -> None:
        """A click ticks, or chooses. Where Enter does more than choose, it takes a second click."""
        again, self.cursor = self.cursor == index, index
        if any(key.key == " " for key in self.extra_keys):
            self.press(" ")
        elif again or not self._enter:
            self.press("enter")

    def paste(self, text: str) -> None:
        if self._prompt is not None:
            self.editor.insert(text)
            self.reload()

    def keys(self) -> list[Key]:
        return [Key("enter", self._enter or _("choose")), *super().keys()]

    def _frame(self, width: int) -> tuple[list[Line], list[Line]]:
        head = paragraphs(self._above(), width)
        if self._prompt is not None:
            label = [Span(f" {self._prompt} ", "accent")]
            head.append(line(*label, *self.editor.spans(width - width_of(label) - 1, ink="strong")))
        foot = paragraphs(self._below(self.current), width) if self.current is not None else []
        return head, self.error_lines(width) + foot

    def rows_needed(self, width: int) -> int:
        head, foot = self._frame(width)
        return len(head) + bool(self._header) + max(len(self.options), 1) + len(foot)

    def lines(self, width: int, height: int) -> list[Line]:
        head, foot = self._frame(width)
        least = min(len(self.options), _LEAST_OPTIONS) + bool(self._header)
        foot = foot[: max(height - len(head) - least, len(self.error_lines(width)))]
        head = head[max(len(head) + len(foot) + min(least, 2) - height, 0) :]
        room = max(height - len(head) - len(foot) - bool(self._header), 1)
        count = len(self.options)
        self._top = window(count, self.cursor, room, self._top if self._top >= 0 else self.cursor - room // 2)
        self.subtitle = f"{self.cursor + 1}/{count}" if count > room else ""
        return [*head, *self._rows(width, room), *foot]

    def _rows(self, width: int, room: int) -> list[Line]:
        if not self.options:
            return [line(Span(f" {_('Nothing matches.')}", "dim"))]
        first = 0 if len(self.options) <= _ALIGNED_TOGETHER else self._top
        options = self.options[first : first + max(_ALIGNED_TOGETHER if not first else 0, room)]
        cells = [[Span(option.key, "accent"), *option.cells] for option in options]
        *rows, header = columns([*cells, ["", *(Span(name, "dim") for name in self._header)]], width - 4)
        shown = [
            line(
                Span(" ▸" if index == self.cursor else "  ", "accent"),
                " ",
                *rows[index - first],
                paper="cursor" if index == self.cursor else "plain",
                press=f"pick:{index}",
            )
            for index in range(self._top, min(self._top + room, first + len(rows)))
        ]
        return [line("   ", *header), *shown] if self._header else shown
