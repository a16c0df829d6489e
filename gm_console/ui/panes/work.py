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
        self._subject: object = None

    def draw_page(self, page: Page[Any]) -> None:
        view = page.view(*self.room)
        self.paint(view.lines, len(view.head), footing=len(view.foot))
        for row in (*[0] * self._is_new(page), *view.focus):
            self.reveal(len(view.head) + min(max(row, 0), len(view.body) - 1))
        self.label(page.title, page.subtitle, page.tone)

    def draw_sheet(self, session: Session) -> None:
        if not (creature := session.selected):
            self.label(_("Sheet"))
            self.paint([])
            return
        lines = sheet_lines(session.tables, session.state.world, creature, self.room.width - 1)
        self.label(sheet_title(session.tables, creature), _("i: all of it") if len(lines) > self.room.height else "")
        self.paint(lines)
        if self._is_new(creature.id):
            self.reveal(0)

    def _is_new(self, subject: object) -> bool:
        was, self._subject = self._subject, subject
        return was != subject
