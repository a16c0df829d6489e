"""The screen before there is a campaign."""

from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult
from textual.geometry import Region

from gm_console.desk.desk import Desk
from gm_console.model.refusal import Refusal
from gm_console.text.language import _
from gm_console.ui.canvas import Canvas
from gm_console.ui.flows.campaign.campaigns import choose_campaign
from gm_console.ui.lines import Span, line
from gm_console.ui.pages.page import Conversation, Flow
from gm_console.ui.panes.footer import key_line
from gm_console.ui.panes.work import WorkPane
from gm_console.ui.stage import Stage

_WIDTH = 76


class WelcomeScreen(Stage):
    def __init__(self, path: Path | None, trouble: Refusal | None, begin: Callable[[Desk, bool], None]) -> None:
        super().__init__()
        self._begin = begin
        self.banner, self.work, self.footer = Canvas(), WorkPane(), Canvas()
        self.work.add_class("active")
        self.conversation = Conversation(lambda why: self._start(None, why))
        self._start(path, trouble)

    def _start(self, path: Path | None, trouble: Refusal | None) -> None:
        def welcome() -> Flow[None]:
            if chosen := (yield from choose_campaign(path, trouble)):
                self._begin(*chosen)
            else:
                self.app.exit()

        self.conversation.start(welcome)

    def compose(self) -> ComposeResult:
        yield from (self.banner, self.work, self.footer)

    def press(self, key: str) -> None:
        if key == "ctrl+q":
            self.app.exit()
        self.conversation.press(key)

    def paste(self, text: str) -> None:
        if self.conversation.page:
            self.conversation.page.paste(text)

    def draw(self) -> None:
        if not (page := self.conversation.page):
            return
        full_width, full_height = self.app.size
        width = min(full_width, _WIDTH)
        height = max(min(page.height(max(width - 2, 1)) + 2, full_height - 5), 3)
        left, top = (full_width - width) // 2, max((full_height - height - 4) // 3, 0)
        self.banner.move_to(Region(left, top, width, 2))
        self.work.move_to(Region(left, top + 3, width, height))
        self.footer.move_to(Region(left, top + 3 + height, width, 1))
        promise = _("Wounds, time and spells, for the game master in the middle of play")
        self.banner.paint([line(Span("gm-console".center(width), "accent")), line(Span(promise.center(width), "dim"))])
        self.work.draw_page(page)
        self.footer.paint([key_line(page.keys(), width)])
