"""A page of a dialog, and the conversation that leads from one page to the next."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar, overload

from gm_console.model.refusal import Refusal
from gm_console.text.language import _
from gm_console.text.phrases import say
from gm_console.ui.lines import Cell, Line, Span, wrap

T = TypeVar("T")
U = TypeVar("U")

Flow = Generator["Page[Any]", None, T]
Paragraph = Cell | Sequence[Cell]


class Again:
    """The answer was dealt with, and the page is to be asked again."""


AGAIN = Again()


class Key(NamedTuple):
    """A key, what the footer calls it, and what it does if the page does not handle it itself."""

    key: str
    label: str
    act: Callable[[], None] | None = None


def paragraphs(texts: Iterable[Paragraph], width: int) -> list[Line]:
    rows = ([text] if isinstance(text, str | Span) else text for text in texts)
    return [line for cells in rows for line in wrap([" ", *cells], width - 1, indent=1)]


class Page(Generic[T]):
    """Escape closes a page with no answer. A `whole` page fills the window; a `fleeting` one lets keys through."""

    whole = False
    fleeting = False

    def __init__(self, title: str, keys: Sequence[Key] = ()) -> None:
        self.title = title
        self.extra_keys = keys
        self.subtitle = ""
        self.error = ""
        self.open = False
        self._answer: T | None = None
        self._tallest = 0

    def ask(self) -> Flow[T | None]:
        self.open, self._answer = True, None
        yield self
        return self._answer

    @overload
    def until(self, use: "Callable[[T], Flow[U | Again]]") -> Flow[U | None]: ...
    @overload
    def until(self, use: "Callable[[T], U | Again]") -> Flow[U | None]: ...
    def until(self, use: Callable[[T], Any]) -> Flow[Any]:
        """Asks for as long as `use` refuses the answer, showing why, or answers AGAIN. It may be a flow itself."""
        while (answer := (yield from self.ask())) is not None:
            try:
                result = use(answer)
                result = (yield from result) if isinstance(result, Generator) else result
            except Refusal as why:
                self.refuse(why)
                continue
            if not isinstance(result, Again):
                return result
        return None

    def close(self, answer: T | None = None) -> None:
        self.open, self._answer = False, answer

    def refuse(self, why: Refusal) -> None:
        self.error = say(why)

    def press(self, key: str) -> bool:
        """Whether the key meant anything here."""
        self.error = ""
        for extra in self.extra_keys:
            if extra.key == key and extra.act:
                extra.act()
                return True
        if key in ("escape", "ctrl+c"):
            self.close()
            return True
        return self.handle(key)

    def handle(self, key: str) -> bool:
        return False

    def paste(self, text: str) -> None:
        """Text that arrived all at once."""

    def work(self) -> bool:
        """Does a slice of any long task. Returns whether there is more."""
        return False

    def keys(self) -> list[Key]:
        return [*self.extra_keys, Key("escape", _("back"))]

    def lines(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def rows_needed(self, width: int) -> int:
        raise NotImplementedError

    def height(self, width: int) -> int:
        """It never shrinks, so that the panes hold still while a list is filtered."""
        self._tallest = max(self._tallest, self.rows_needed(width))
        return self._tallest

    def error_lines(self, width: int) -> list[Line]:
        return paragraphs([Span(f"✗ {self.error}", "danger")], width)[:4] if self.error else []


class Conversation:
    """Runs one flow at a time, and tells `refused` of any refusal that ends it."""

    def __init__(self, refused: Callable[[Refusal], None]) -> None:
        self.page: Page[Any] | None = None
        self._flow: Flow[object] | None = None
        self._refused = refused

    def start(self, begin: Callable[[], Flow[object] | None]) -> None:
        self.end()
        try:
            self._flow = begin()
        except Refusal as why:
            self._refused(why)
        self._advance()

    def end(self) -> None:
        self.page = self._flow = None

    def press(self, key: str) -> bool:
        """Whether the key was the dialog's."""
        if not (page := self.page):
            return False
        try:
            handled = page.press(key)
        except Refusal as why:
            page.refuse(why)
            return True
        if passes := page.fleeting and not handled:
            page.close()
        if not page.open:
            self._advance()
        return not passes or self.page is not None

    def _advance(self) -> None:
        try:
            self.page = next(self._flow, None) if self._flow else None
        except Refusal as why:
            self.end()
            self._refused(why)
