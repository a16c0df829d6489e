"""Markdown to read and scroll."""

from markdown_it import MarkdownIt
from textual.containers import VerticalScroll
from textual.widgets import Markdown


def _parser() -> MarkdownIt:
    """HTML stays text."""
    return MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


class MarkdownView(VerticalScroll, can_focus=False):
    def __init__(self, text: str) -> None:
        super().__init__(Markdown(text, parser_factory=_parser, open_links=False), classes="inset")
        self.text = text

    def scroll_rows(self, rows: int) -> None:
        self.scroll_to(y=self.scroll_y + rows, animate=False, immediate=True)
