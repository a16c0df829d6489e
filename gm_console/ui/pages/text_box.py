"""Text being typed on a page. The typing itself is done by one of Textual's widgets: see `insets.py`."""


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
