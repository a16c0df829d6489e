"""The screen on which the master creates or chooses a campaign, before the console opens."""

from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult
from textual.geometry import Region

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.model.refusal import Refusal
from gm_console.text.language import _
from gm_console.ui.console.footer import key_lines
from gm_console.ui.dialog_screen import DialogScreen
from gm_console.ui.dialogs.files.choosing_a_campaign import choose_campaign
from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.lines import Span, line
from gm_console.ui.toolkit.pages.page import Dialog

_WIDTH = 76


class WelcomeScreen(DialogScreen):
    def __init__(self, path: Path | None, trouble: Refusal | None, begin: Callable[[OpenCampaign, bool], None]) -> None:
        super().__init__()
        self._begin = begin
        self.banner, self.footer = Canvas(), Canvas()
        self.work.highlight(True)
        self._start(path, trouble)

    def _start(self, path: Path | None, trouble: Refusal | None) -> None:
        def welcome() -> Dialog[None]:
            if chosen := (yield from choose_campaign(path, trouble)):
                self._begin(*chosen)
            else:
                self.app.exit()

        self.dialogs.start(welcome)

    def refuse(self, why: Refusal) -> None:
        self._start(None, why)

    def compose(self) -> ComposeResult:
        yield from (self.banner, self.work, self.footer)

    def press(self, key: str) -> None:
        if key == "ctrl+q":
            self.app.exit()
        self.dialogs.press(key)

    def draw(self) -> None:
        self.keep_working()
        page = self.dialogs.page
        if not page:
            return
        full_width, full_height = self.app.size
        width = min(full_width, _WIDTH)
        height = max(min(page.height(max(width - 2, 1)) + 2, full_height - 5), 3)
        left, top = (full_width - width) // 2, max((full_height - height - 4) // 3, 0)
        self.banner.move_to(Region(left, top, width, 2))
        self.work.move_to(Region(left, top + 3, width, height))
        self.footer.move_to(Region(left, top + 3 + height, width, 2))
        tagline = _("Wounds, time and spells, for the game master in the middle of play")
        self.banner.paint([line(Span("gm-console".center(width), "accent")), line(Span(tagline.center(width), "dim"))])
        self.work.draw_page(page)
        self.overlays.show(page, self.work)
        self.footer.paint(key_lines(page.keys(), width)[::-1])
