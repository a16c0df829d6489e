"""Text being typed on a page. The typing itself is done by one of Textual's widgets: see `insets.py`."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar, overload

from gm_console.model.refusal import Refusal
from gm_console.text.language import _
from gm_console.text.phrases import phrase_text
from gm_console.ui.toolkit.clicks import ClickTarget, PickRow, WidgetSlot
from gm_console.ui.toolkit.lazy_lines import LazyLines
from gm_console.ui.toolkit.lines import BLANK, Cell, Line, Span, Style, line, wrap

T = TypeVar("T")
U = TypeVar("U")

Dialog = Generator["Page[Any]", None, T]
Paragraph = Cell | Line | Sequence[Cell]

STEPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -(10**9), "end": 10**9}
SIDEWAYS = {"left": -1, "shift+tab": -1, "right": 1, "tab": 1}

_BUTTON_ROWS = 2
_ERROR_ROWS = 4
# VS Code keeps the first key of each pair from its terminal, so a page that takes it takes the second as well.
_SECOND_KEYS = {"ctrl+e": "ctrl+t"}


class TextBox:
    """Text that is `selected` was put there beforehand: typing replaces it, and moving in it keeps it.

    `example` shows while it is empty, and `suggestion` is the whole text that completion would make of it.
    """

    def __init__(self, text: str = "", *, selected: bool = False, example: str = "", multiline: bool = False) -> None:
        self.example, self.multiline = example, multiline
        self.edition = 0
        self.set(text, selected=selected)

    def set(self, text: str, *, selected: bool = False, caret: int | None = None) -> None:
        """A new edition is one that the widget has yet to load."""
        self.text, self.selected, self.caret, self.suggestion = text, selected and bool(text), caret, ""
        self.edition += 1

    def note(self, text: str, *, moved: bool) -> None:
        """What the widget holds after a key."""
        if moved or text != self.text:
            self.text, self.selected, self.suggestion = text, False, ""


class Again:
    """The answer was dealt with, and the page is to be asked again."""


AGAIN = Again()


class Key(NamedTuple):
    """A key, what the footer calls it, and what it does if the page does not handle it itself."""

    key: str
    label: str
    act: Callable[[], None] | None = None


def _with_second_keys(keys: Sequence[Key]) -> list[Key]:
    """The footer names only the key that works in every terminal."""
    offered: list[Key] = []
    for key in keys:
        if key.key in _SECOND_KEYS:
            offered += [key._replace(key=_SECOND_KEYS[key.key]), key._replace(label="")]
        else:
            offered.append(key)
    return offered


class PageView(NamedTuple):
    """The `body` scrolls between the `head` and the `foot`, and its rows in `focus` are brought into sight."""

    body: Sequence[Line]
    head: Sequence[Line] = ()
    foot: Sequence[Line] = ()
    focus: Sequence[int] = ()

    @property
    def lines(self) -> LazyLines:
        start, end = len(self.head), len(self.head) + len(self.body)
        return LazyLines(
            end + len(self.foot),
            lambda y: self.head[y] if y < start else self.body[y - start] if y < end else self.foot[y - end],
        )


class Surface(Protocol):
    """What the screen does for a page."""

    def edit(self, box: TextBox, key: str) -> bool:
        """Whether the key changed the text or moved in it."""

    def write(self, box: TextBox, text: str) -> None: ...

    def scroll(self, key: str) -> bool:
        """Whether it is a key that scrolls, and there is something to scroll."""


def slot(width: int) -> Span:
    """The place on a line for the page's text box or Markdown."""
    return Span(" " * width, press=WidgetSlot())


def paragraphs(texts: Iterable[Paragraph], width: int) -> list[Line]:
    """Each wrapped within a margin, except for those that are lines already."""
    lines: list[Line] = []
    for text in texts:
        if isinstance(text, Line):
            lines.append(text)
        else:
            lines += wrap([" ", *([text] if isinstance(text, str | Span) else text)], width - 1, indent=1)
    return lines


class Page(Generic[T]):
    """Escape closes a page with no answer. A `whole` page fills the window; a `fleeting` one lets keys through.

    Its slot shows its `markdown` if it has any, or else its `box`. Keys that it has `held` are for what comes next.
    """

    whole = False
    fleeting = False
    in_footer = False
    tone: Style | None = None
    markdown = ""
    box: TextBox | None = None
    held: Sequence[str] = ()
    surface: Surface

    def __init__(self, title: str, keys: Sequence[Key] = ()) -> None:
        self.title = title
        self.extra_keys: Sequence[Key] = _with_second_keys(keys)
        self.subtitle = ""
        self.error = ""
        self.open = False
        self._answer: T | None = None
        self._tallest = 0
        self._unasked = self._pointed_at = False

    def unasked(self) -> Self:
        """For a page that no key of the master's opened. The keys on their way were meant for something else,
        so it takes only a click, Escape, or Enter straight after an arrow.
        """
        self._unasked = True
        return self

    @property
    def takes_enter(self) -> bool:
        return self._pointed_at or not self._unasked

    def ask(self) -> Dialog[T | None]:
        self.open, self._answer, self._pointed_at = True, None, False
        yield self
        return self._answer

    @overload
    def until(self, use: "Callable[[T], Dialog[U | Again]]") -> Dialog[U | None]: ...
    @overload
    def until(self, use: "Callable[[T], U | Again]") -> Dialog[U | None]: ...
    def until(self, use: Callable[[T], Any]) -> Dialog[Any]:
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
        self.error = phrase_text(why)

    def press(self, key: str) -> bool:
        """Whether the key meant anything here."""
        self.error = ""
        if self._unasked and not self._heeds(key):
            return True
        for extra in self.extra_keys:
            if extra.key == key and extra.act and not self.is_typing(key):
                extra.act()
                return True
        if key in ("escape", "ctrl+c"):
            self.leave()
            return True
        return self.handle(key)

    def take_click(self, target: ClickTarget) -> bool:
        """Does for a click what `press` does for a key. Returns whether the click meant anything on this page."""
        self.error = ""
        if self._unasked:
            self._pointed_at = isinstance(target, PickRow)
            if not self._pointed_at:
                return True
        return self.handle_click(target)

    def _heeds(self, key: str) -> bool:
        """Returns whether an `unasked` page acts on the key. The first arrow only shows the highlight."""
        was_pointed_at = self._pointed_at
        self._pointed_at = key in ("up", "down") or (was_pointed_at and key == "enter")
        return key == "escape" or (was_pointed_at and self._pointed_at)

    def is_typing(self, key: str) -> bool:
        """Whether the key is the next character of a word begun, whatever else it may stand for."""
        return False

    def leave(self) -> None:
        self.close()

    def handle(self, key: str) -> bool:
        """Subclasses act on their own keys here. Returns whether the key was one of those."""
        return False

    def handle_click(self, target: ClickTarget) -> bool:
        """Subclasses act on their own click targets here. Returns whether the target was one of those."""
        return False

    def paste(self, text: str) -> None:
        """Text that arrived all at once."""

    def work(self) -> bool:
        """Does a slice of any long task. Returns whether there is more."""
        return False

    def keys(self) -> list[Key]:
        return [*self.extra_keys, Key("escape", _("back"))]

    def view(self, width: int, height: int) -> PageView:
        """A page that scrolls as a whole need only give its `lines`."""
        return PageView(self.lines(width, height))

    def lines(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def rows_needed(self, width: int) -> int:
        raise NotImplementedError

    def height(self, width: int) -> int:
        """It never shrinks, so that the panes hold still while a list is filtered."""
        self._tallest = max(self._tallest, self.rows_needed(width))
        return self._tallest

    def buttons(self, accept: Key, spare: int) -> list[Line]:
        """For the mouse, where there are rows to `spare`. Without any, the footer is right below."""
        yes, no = (
            Span(f" {accept.label.capitalize()} ", "caret", accept.key),
            Span(f" {_('back').capitalize()} ", "field", "escape"),
        )
        return [BLANK, line("  ", yes, "  ", no)] if spare >= _BUTTON_ROWS else []

    def error_lines(self, width: int) -> list[Line]:
        return paragraphs([Span(f"✗ {self.error}", "danger")], width)[:_ERROR_ROWS] if self.error else []
