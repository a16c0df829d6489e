"""Text to read and scroll."""

from collections.abc import Callable, Sequence

from gm_console.text.language import _
from gm_console.ui.lines import Line
from gm_console.ui.pages.menu import STEPS
from gm_console.ui.pages.page import Key, Page


class Reader(Page[bool]):
    """Enter answers True. `content` gives the lines for a width."""

    def __init__(
        self,
        title: str,
        content: Callable[[int], list[Line]],
        *,
        whole: bool = False,
        fleeting: bool = False,
        keys: Sequence[Key] = (),
        enter: str = "",
    ) -> None:
        super().__init__(title, keys)
        self.whole, self.fleeting, self._enter = whole, fleeting, enter
        self.show(content)

    def show(self, content: Callable[[int], list[Line]]) -> None:
        self._content, self._top = content, 0
        self._laid_out: dict[int, list[Line]] = {}

    def handle(self, key: str) -> bool:
        if key == "enter":
            self.close(True)
        elif key in STEPS and self.subtitle:
            self._top += STEPS[key]
        else:
            return False
        return True

    def keys(self) -> list[Key]:
        scroll = [Key("down", _("scroll"))] if self.subtitle else []
        return [*([Key("enter", self._enter)] if self._enter else []), *scroll, *super().keys()]

    def _all(self, width: int) -> list[Line]:
        if width not in self._laid_out:
            self._laid_out = {width: self._content(width)}
        return self._laid_out[width]

    def rows_needed(self, width: int) -> int:
        return len(self._all(width))

    def lines(self, width: int, height: int) -> list[Line]:
        lines = self._all(width)
        self._top = max(min(self._top, len(lines) - height), 0)
        self.subtitle = f"{min(self._top + height, len(lines))}/{len(lines)}" if len(lines) > height else ""
        return lines[self._top : self._top + height]
