"""A list to choose from, by arrows, digits, letters or a click."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from gm_console.model.refusal import Refusal
from gm_console.text.language import _
from gm_console.ui.toolkit.clicks import ClickTarget, PickRow
from gm_console.ui.toolkit.lazy_lines import LazyLines
from gm_console.ui.toolkit.lines import BLANK, Cell, Line, Span, aligned, column_widths, line, span, width_of
from gm_console.ui.toolkit.pages.options import Option, filtered, have_own_keys, numbered
from gm_console.ui.toolkit.pages.page import STEPS, Key, Page, PageView, Paragraph, TextBox, paragraphs, slot

T = TypeVar("T")
A = TypeVar("A")

OptionSource = Sequence[Option[T]] | Callable[[str], Sequence[Option[T]]]

_ALIGNED_TOGETHER = 60
_LEAST_OPTIONS = 4
_MOST_ROWS_WITH_PROMPT = 14


def _no_such_key(key: str) -> Refusal:
    return Refusal("No row has the key “{key}”. To find a name, press /.", key=key)


class ListPage(Page[A], Generic[T, A]):
    """The base of the pages that show rows with a highlight. `T` is a row's value, and `A` the page's answer.

    `options` may be a function of the text typed after `prompt`, and is then called after each key.

    With no prompt, `/` starts a search and Escape leaves it. Any other character that is not one of the list's keys
    starts a search too, so typing a name never leaves the highlight on some other row. Where the rows have an `OwnKey`,
    such a character is refused instead, and so is an Enter straight after it.
    """

    box: TextBox

    def __init__(
        self,
        title: str,
        options: OptionSource[T],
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
        self.box = TextBox(text)
        self.cursor = start
        self._search_asked = self._own_keys = False
        self._unknown_key = ""
        self.reload()

    @property
    def text(self) -> str:
        return self.box.text.strip()

    @property
    def current(self) -> T | None:
        return self.options[self.cursor].value if self.cursor < len(self.options) else None

    @property
    def searching(self) -> bool:
        return self._prompt is None and (self._search_asked or bool(self.box.text))

    def move(self, rows: int) -> None:
        self.cursor = max(min(self.cursor + rows, len(self.options) - 1), 0)

    def reload(self) -> None:
        """Reads the options again for the text that has been typed."""
        if self._prompt is not None:
            self.options: Sequence[Option[T]] = self._source(self.text)
        else:
            self._unfiltered = self.keyed(self._source(""))
            self._own_keys = have_own_keys(self._unfiltered)
            self.options = filtered(self._unfiltered)(self.text)
        self.move(0)

    def keyed(self, options: Sequence[Option[T]]) -> Sequence[Option[T]]:
        """Returns the options with their keys. They are numbered if none has a key."""
        return options if any(option.key for option in options) else numbered(options)

    def retype(self, text: str, *, selected: bool = False) -> None:
        self.box.set(text, selected=selected)
        self.cursor, self._search_asked = 0, False
        self.reload()

    def end_search(self) -> None:
        """Shows every row again, with the highlight where it is."""
        if self.searching and self.options:
            row = next(n for n, option in enumerate(self._unfiltered) if option is self.options[self.cursor])
            self.retype("")
            self.cursor = row

    def leave(self) -> None:
        """Leaves a search that `/` began, or any search of rows with their own keys. Otherwise it closes the page."""
        if not (self.searching and (self._search_asked or self._own_keys)):
            self.close()
        elif self.options:
            self.end_search()
        else:
            self.retype("")

    def is_typing(self, key: str) -> bool:
        return self.searching and (key == "backspace" or (len(key) == 1 and key != " "))

    def press(self, key: str) -> bool:
        unknown, self._unknown_key = self._unknown_key, ""
        if unknown and key == "enter":
            raise _no_such_key(unknown)
        handled = super().press(key)
        if key not in STEPS and self.open:
            self.reload()
        return handled

    def handle(self, key: str) -> bool:
        keyed = (n for n, option in enumerate(self.options) if option.key == key and not self.is_typing(key))
        row = next(keyed, None)
        if row is not None:
            self.cursor = row
            self.pick()
        elif key == "enter":
            self.accept()
        elif key in STEPS and not (self.box.text and key in ("home", "end")):
            self.move(STEPS[key])
        elif key == "backspace" and self.searching and not self.box.text:
            self.end_search()
        elif self._prompt is not None or self.searching:
            self._type(key)
        elif len(key) == 1 and key != " ":
            self._start_search(key)
        else:
            return False
        return True

    def _start_search(self, key: str) -> None:
        if key == "/":
            self._search_asked = True
        elif self._own_keys:
            self._unknown_key = key
            raise _no_such_key(key)
        else:
            self._type(key)

    def _type(self, key: str) -> None:
        before = self.box.text
        self.surface.edit(self.box, key)
        if self.box.text != before:
            self.cursor = 0

    def handle_click(self, target: ClickTarget) -> bool:
        if not isinstance(target, PickRow):
            return False
        self._unknown_key = ""
        self.click(target.index)
        if self.open:
            self.reload()
        return True

    def accept(self) -> None:
        """Acts on Enter."""
        raise NotImplementedError

    def pick(self) -> None:
        """Acts on the highlighted row, after that row's own key was pressed or the row was clicked."""
        self.accept()

    def click(self, row: int) -> None:
        self.cursor = row
        self.pick()

    def paste(self, text: str) -> None:
        if not self._unasked:
            self.surface.write(self.box, text)
            self.cursor = 0
            self.reload()

    def keys(self) -> list[Key]:
        accept = Key("enter", self._enter or _("choose")) if self.takes_enter else Key("down", _("choose"))
        return [accept, *super().keys()]

    def cells(self, option: Option[T], row: int) -> Sequence[Cell]:
        return [span(cell)._replace(style="dim") for cell in option.cells] if option.dim else option.cells

    def _key_cell(self, option: Option[T]) -> Span:
        """Returns the row's key. While keys pick nothing it is left out, or dimmed if it is the row's own."""
        if self._unasked or self.searching:
            return Span(option.key if self._own_keys else "", "dim")
        return Span(option.key, "accent")

    def heading(self) -> Sequence[str]:
        return self._header

    def remarks(self) -> Sequence[Paragraph]:
        """Returns the text that goes under the rows."""
        return self._below(self.current) if self.current is not None and self.takes_enter else ()

    def _head_and_foot(self, width: int) -> tuple[list[Line], list[Line]]:
        """Returns the lines above the rows and the lines below them."""
        head = paragraphs(self._above(), width)
        if self._prompt is not None or self.searching:
            label = Span(f" {self._prompt or _('Find')} ", "accent")
            head.append(line(label, slot(width - width_of([label]) - 2)))
        return head, self.error_lines(width) + paragraphs(self.remarks(), width)

    def rows_needed(self, width: int) -> int:
        """A list with a prompt is searched rather than read, so its height is limited to leave the party in sight."""
        head, foot = self._head_and_foot(width)
        count = len(self.options) if self._prompt is None else min(len(self.options), _MOST_ROWS_WITH_PROMPT)
        return len(head) + bool(self._header) + max(count, 1) + len(foot)

    def view(self, width: int, height: int) -> PageView:
        head, foot = self._head_and_foot(width)
        least = max(min(len(self.options), _LEAST_OPTIONS), 1) + bool(self._header)
        foot = foot[: max(height - len(head) - least, len(self.error_lines(width)))]
        head = head[max(len(head) + len(foot) + min(least, 2) - height, 0) :]
        count, options, cursor = len(self.options), self.options, self.cursor if self.takes_enter else None
        spare = height - max(count, 1) - len(head) - len(foot) - bool(self._header)
        findable = self._prompt is None and not self._unasked and not self.searching and count > 1
        how_to_find = _("/ to find") if self._own_keys else _("type to find")
        notes = [how_to_find] if findable else []
        if count and spare < 0:
            notes.append(f"{self.cursor + 1}/{count}")
        self.subtitle = " · ".join(notes)
        buttons = self.buttons(Key("enter", self._enter), spare) if self._enter else []
        if foot and foot[0].text.strip() and spare > len(buttons):
            foot.insert(0, BLANK)
        foot += buttons
        if not count:
            return PageView([line(Span(f" {_('Nothing matches.')}", "dim"))], head, foot)

        def cells(row: int) -> list[Cell]:
            return [self._key_cell(options[row]), *self.cells(options[row], row)]

        def row_line(row: int) -> Line:
            here = row == cursor
            mark = Span(" ▸ " if here else "   ", "accent")
            return line(
                mark, *aligned(cells(row), widths), background="cursor" if here else "plain", press=PickRow(row)
            )

        first = max(min(self.cursor - _ALIGNED_TOGETHER // 2, count - _ALIGNED_TOGETHER), 0)
        header = [Span(name, "dim") for name in ("", *self.heading())]
        widths = column_widths([header, *map(cells, range(count)[first : first + _ALIGNED_TOGETHER])], width - 4)
        if self._header:
            head.append(line("   ", *aligned(header, widths)))
        return PageView(LazyLines(count, row_line), head, foot, [self.cursor - 1, self.cursor + 1, self.cursor])


class Menu(ListPage[T, T]):
    """A list that answers the value of the chosen row."""

    def accept(self) -> None:
        if self.options:
            self.close(self.current)

    def click(self, row: int) -> None:
        """Chooses the row. If Enter has a label of its own, and so does more than choose, a second click is needed."""
        again, self.cursor = self.cursor == row, row
        if again or not self._enter:
            self.press("enter")
