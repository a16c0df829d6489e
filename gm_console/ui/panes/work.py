"""The work pane: the open dialog, or else the selected creature's sheet."""

from typing import Any

from rich.cells import cell_len

from gm_console.model.creature import Creature
from gm_console.model.state import World
from gm_console.rules.tables import Tables
from gm_console.text import sheet
from gm_console.text.language import _
from gm_console.ui.canvas import Canvas
from gm_console.ui.lines import Line, Span, fit, wrap
from gm_console.ui.pages.page import Page
from gm_console.ui.session import Session


def labelled(rows: list[tuple[str, str]], width: int) -> list[Line]:
    size = max((cell_len(label) for label, _text in rows), default=0)
    return [
        row
        for label, text in rows
        for row in wrap([Span(f" {fit(label, size)} ", "dim"), text], width - 1, indent=size + 2, at=sheet.GAP)
    ]


def sheet_lines(tables: Tables, world: World, creature: Creature, width: int) -> list[Line]:
    return labelled(sheet.sheet(tables, world, creature), width)


def sheet_title(tables: Tables, creature: Creature) -> str:
    return sheet.GAP.join(filter(None, [creature.name, sheet.subtitle(tables, creature)]))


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
