"""The base class of every page, and the types that pages share.

A dialog is a generator that yields pages: `answer = yield from page.ask()`. A page draws itself as lines. Typing is
done by one of Textual's widgets, laid over the page: see `overlays.py`.
"""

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
    """The text that is being typed on a page.

    Text that is `selected` was put there beforehand: typing replaces it, and moving in it keeps it. `example` shows
    while the box is empty, and `suggestion` is the whole text that completion would give.
    """

    def __init__(self, text: str = "", *, selected: bool = False, example: str = "", multiline: bool = False) -> None:
        self.example, self.multiline = example, multiline
        self.edition = 0
        self.set(text, selected=selected)

    def set(self, text: str, *, selected: bool = False, caret: int | None = None) -> None:
        """Replaces the text. Raising `edition` tells the widget to load the box again."""
        self.text, self.selected, self.caret, self.suggestion = text, selected and bool(text), caret, ""
        self.edition += 1

    def note(self, text: str, *, moved: bool) -> None:
        """Records the text that the widget holds after a key, and whether the key `moved` the caret."""
        if moved or text != self.text:
            self.text, self.selected, self.suggestion = text, False, ""


class Again:
    """The type of `AGAIN`, which tells `Page.until` that the answer was used and the page is to be asked again."""


AGAIN = Again()


class Key(NamedTuple):
    """A key that a page offers, with its `label` in the footer. If there is an `act`, pressing the key calls it."""

    key: str
    label: str
    act: Callable[[], None] | None = None


def _with_second_keys(keys: Sequence[Key]) -> list[Key]:
    """Adds the alternative to each key that VS Code takes. The footer names only the alternative."""
    offered: list[Key] = []
    for key in keys:
        if key.key in _SECOND_KEYS:
            offered += [key._replace(key=_SECOND_KEYS[key.key]), key._replace(label="")]
        else:
            offered.append(key)
    return offered


class PageView(NamedTuple):
    """A page's lines. The `body` scrolls between `head` and `foot`, and its rows in `focus` are brought into sight."""

    body: Sequence[Line]
    head: Sequence[Line] = ()
    foot: Sequence[Line] = ()
    focus: Sequence[int] = ()

    @property
    def lines(self) -> LazyLines:
        start, end = len(self.head), len(self.head) + len(self.body)

        def line_at(y: int) -> Line:
            if y < start:
                return self.head[y]
            if y < end:
                return self.body[y - start]
            return self.foot[y - end]

        return LazyLines(end + len(self.foot), line_at)


class Surface(Protocol):
    """The typing and scrolling that the screen does for a page."""

    def edit(self, box: TextBox, key: str) -> bool:
        """Applies a key to the box. Returns whether the key changed the text or moved the caret."""

    def write(self, box: TextBox, text: str) -> None: ...

    def scroll(self, key: str) -> bool:
        """Scrolls the page by a key. Returns False if the key does not scroll, or there is nothing to scroll."""


def slot(width: int) -> Span:
    """Returns the space that a line keeps for the page's text box or Markdown."""
    return Span(" " * width, press=WidgetSlot())


def paragraphs(texts: Iterable[Paragraph], width: int) -> list[Line]:
    """Wraps each text within a margin. A text that is already a `Line` is kept as it is."""
    lines: list[Line] = []
    for text in texts:
        if isinstance(text, Line):
            lines.append(text)
        else:
            lines += wrap([" ", *([text] if isinstance(text, str | Span) else text)], width - 1, indent=1)
    return lines


class Page(Generic[T]):
    """One step of a dialog, which closes with an answer of type `T`, or with None on Escape.

    A `whole` page fills the window. A `fleeting` page closes at any key that it does not handle, and lets that key
    through. The page's slot shows its `markdown` if it has any, or else its `box`. Keys in `held` are pressed again
    once the page has closed by itself. While a page `faces_players`, the screen around it shows no secret.
    """

    whole = False
    fleeting = False
    in_footer = False
    faces_players = False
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
        self._unasked = self._highlight_shown = False

    def unasked(self) -> Self:
        """Marks a page that opens without the master asking for it, and returns the page.

        Keys that are on their way were meant for something else, so the page takes only a click, Escape, or Enter
        straight after an arrow.
        """
        self._unasked = True
        return self

    @property
    def takes_enter(self) -> bool:
        return self._highlight_shown or not self._unasked

    def ask(self) -> Dialog[T | None]:
        """Shows the page until it closes, and returns its answer."""
        self.open, self._answer, self._highlight_shown = True, None, False
        yield self
        return self._answer

    @overload
    def until(self, use: "Callable[[T], Dialog[U | Again]]") -> Dialog[U | None]: ...
    @overload
    def until(self, use: "Callable[[T], U | Again]") -> Dialog[U | None]: ...
    def until(self, use: Callable[[T], Any]) -> Dialog[Any]:
        """Asks, and returns what `use` makes of the answer, or None on Escape. `use` may itself be a dialog.

        The page is asked again if `use` returns AGAIN, or if it raises a refusal, which the page then shows.
        """
        while (answer := (yield from self.ask())) is not None:
            try:
                result = use(answer)
                if isinstance(result, Generator):
                    result = yield from result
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
        """Acts on a key. Returns whether the key meant anything on this page."""
        self.error = ""
        if self._unasked and not self._acts_while_unasked(key):
            return True
        for extra in self.extra_keys:
            if extra.key == key and extra.act and not self.is_typing(key):
                extra.act()
                return True
        if key == "escape" or (key == "ctrl+c" and not self.fleeting):
            self.leave()
            return True
        return self.handle(key)

    def take_click(self, target: ClickTarget) -> bool:
        """Acts on a click, and returns whether the page used it up.

        A page that opened by itself ignores a click that is not on one of its rows, and stays open.
        """
        self.error = ""
        if self._unasked:
            self._highlight_shown = isinstance(target, PickRow)
            if not self._highlight_shown:
                return True
        return self.handle_click(target)

    def _acts_while_unasked(self, key: str) -> bool:
        """Returns whether an `unasked` page acts on the key. The first arrow only shows the highlight."""
        was_shown = self._highlight_shown
        self._highlight_shown = key in ("up", "down") or (was_shown and key == "enter")
        return key == "escape" or (was_shown and self._highlight_shown)

    def is_typing(self, key: str) -> bool:
        """Returns whether the key continues a word being typed, and so must not act as a shortcut."""
        return False

    def leave(self) -> None:
        """Acts on Escape."""
        self.close()

    def handle(self, key: str) -> bool:
        """Subclasses act on their own keys here. Returns whether the key was one of those."""
        return False

    def handle_click(self, target: ClickTarget) -> bool:
        """Subclasses act on their own click targets here. Returns whether the target was one of those."""
        return False

    def paste(self, text: str) -> None:
        """Acts on pasted text."""

    def work(self) -> bool:
        """Does a slice of any long task. Returns whether there is more."""
        return False

    def keys(self) -> list[Key]:
        """Returns the keys for the footer to show."""
        return [*self.extra_keys, Key("escape", _("back"))]

    def view(self, width: int, height: int) -> PageView:
        """Returns the page's lines in a space of that size. A page that scrolls as a whole need only define `lines`."""
        return PageView(self.lines(width, height))

    def lines(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def rows_needed(self, width: int) -> int:
        raise NotImplementedError

    def height(self, width: int) -> int:
        """Returns the most rows needed so far, so that the panes hold still while a list is filtered."""
        self._tallest = max(self._tallest, self.rows_needed(width))
        return self._tallest

    def buttons(self, accept: Key, spare: int) -> list[Line]:
        """Returns an accept button and a back button for the mouse, if there are enough `spare` rows for them."""
        yes, no = (
            Span(f" {accept.label.capitalize()} ", "caret", accept.key),
            Span(f" {_('back').capitalize()} ", "field", "escape"),
        )
        return [BLANK, line("  ", yes, "  ", no)] if spare >= _BUTTON_ROWS else []

    def error_lines(self, width: int) -> list[Line]:
        return paragraphs([Span(f"✗ {self.error}", "danger")], width)[:_ERROR_ROWS] if self.error else []
