"""The work pane: the open dialog, or else the selected creature's sheet."""

from typing import Any

from gm_console.text.language import _
from gm_console.ui.canvas import Canvas
from gm_console.ui.pages.page import Page
from gm_console.ui.session import Session
from gm_console.ui.sheet_lines import sheet_lines, sheet_title


class WorkPane(Canvas):
    def __init__(self) -> None:
        super().__init__(framed=True)

    def draw_page(self, page: Page[Any]) -> None:
        self.paint(page.lines(*self.room))
        self.label(page.title, page.subtitle)

    def draw_sheet(self, session: Session) -> None:
        if not (creature := session.selected):
            self.label(_("Sheet"))
            self.paint([])
            return
        lines = sheet_lines(session.tables, session.state.world, creature, self.room.width)
        self.label(sheet_title(session.tables, creature), _("i: all of it") if len(lines) > self.room.height else "")
        self.paint(lines)
