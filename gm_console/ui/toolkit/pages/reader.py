"""Pages of text to read and scroll: a single text, or several in tabs."""

from collections.abc import Callable, Mapping, Sequence

from gm_console.text.language import _
from gm_console.ui.toolkit.lines import Line, Span, line
from gm_console.ui.toolkit.pages.page import SIDEWAYS, Key, Page, PageView

Content = Callable[[int], Sequence[Line]]


class Reader(Page[bool]):
    """Shows the lines that `content` returns for a width. Enter answers True."""

    def __init__(
        self,
        title: str,
        content: Content,
        *,
        whole: bool = False,
        fleeting: bool = False,
        keys: Sequence[Key] = (),
        enter: str = "",
    ) -> None:
        super().__init__(title, keys)
        self.whole, self.fleeting, self._enter = whole, fleeting, enter
        self._overflows = False
        self.show(content)

    def show(self, content: Content) -> None:
        """Replaces the content, and scrolls back to its top."""
        self._content, self._rewind = content, True
        self._laid_out: dict[int, Sequence[Line]] = {}

    def handle(self, key: str) -> bool:
        if key == "enter":
            self.close(True)
            return True
        return self.surface.scroll(key)

    def keys(self) -> list[Key]:
        scroll = [Key("down", _("scroll"))] if self._overflows else []
        return [*([Key("enter", self._enter)] if self._enter else []), *scroll, *super().keys()]

    def _content_lines(self, width: int) -> Sequence[Line]:
        """Returns all the content's lines, laid out one column narrower to leave room for the scrollbar."""
        if width not in self._laid_out:
            self._laid_out = {width: self._content(max(width - 1, 1))}
        return self._laid_out[width]

    def rows_needed(self, width: int) -> int:
        return len(self._content_lines(width)) + len(self.error_lines(width))

    def view(self, width: int, height: int) -> PageView:
        focus = [0] if self._rewind else []
        self._rewind = False
        self._overflows = self.rows_needed(width) > height
        return PageView(self._content_lines(width), foot=self.error_lines(width), focus=focus)


class Tabs(Reader):
    """Shows one of several texts at a time, in the whole window."""

    def __init__(self, title: str, sections: Mapping[str, Content], keys: Sequence[Key] = ()) -> None:
        self._sections, self._at = list(sections.items()), 0
        super().__init__(title, self._sections[0][1], whole=True, keys=[Key("right", _("section")), *keys])

    def handle(self, key: str) -> bool:
        numbers = {str(n + 1): n for n in range(len(self._sections))}
        if key not in numbers and key not in SIDEWAYS:
            return super().handle("pagedown" if key == " " else key)
        self._at = numbers[key] if key in numbers else (self._at + SIDEWAYS[key]) % len(numbers)
        self.show(self._sections[self._at][1])
        return True

    def view(self, width: int, height: int) -> PageView:
        tabs = [
            cell
            for n, (name, _content) in enumerate(self._sections)
            for cell in (
                Span(" "),
                Span(f" {n + 1}", "caret" if n == self._at else "accent", str(n + 1)),
                Span(f" {name} ", "caret" if n == self._at else "dim", str(n + 1)),
            )
        ]
        head = [line(*tabs), line(Span("─" * width, "faint"))][: max(height - 2, 0)]
        return super().view(width, height - len(head))._replace(head=head)
