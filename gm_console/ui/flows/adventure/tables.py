"""Rolling on the adventure's tables."""

from functools import partial
from typing import NamedTuple

from gm_console.commands.prose import bands, table_rows
from gm_console.events.adventure import TableRolled
from gm_console.model.adventure import RollTable
from gm_console.rules import adventure
from gm_console.text.language import _
from gm_console.ui.flows.adventure import importing, meeting, writing
from gm_console.ui.flows.offers import dialog_entry, show_menu
from gm_console.ui.flows.play import command, play
from gm_console.ui.lines import BLANK, Span
from gm_console.ui.pages.menu import Menu
from gm_console.ui.pages.options import Option, numbered
from gm_console.ui.pages.page import Dialog, Key, Paragraph
from gm_console.ui.session import Session

_ROWS_SHOWN = 20


class _Pick(NamedTuple):
    """No table is a new one."""

    table: RollTable | None
    to_write: bool = False


def tables(session: Session) -> Dialog[None]:
    state = session.state
    if not state.roll_tables:
        ways = [
            importing.offered(session),
            dialog_entry(_("Write a table"), partial(writing.write_table, session)),
        ]
        yield from show_menu(_("No tables yet"), ways)
        return
    current = adventure.current_adventure(state)
    options = [
        Option(
            _Pick(table),
            [table.name, Span(table.dice, "dim"), Span(table.adventure * (table.adventure != current), "dim")],
        )
        for table in sorted(state.roll_tables, key=lambda table: table.adventure != current)
    ]
    keys = [
        Key("ctrl+e", _("edit"), lambda: menu.close(menu.current and menu.current._replace(to_write=True))),
        Key("ctrl+n", _("new table"), lambda: menu.close(_Pick(None, to_write=True))),
    ]
    menu: Menu[_Pick] = Menu(_("Tables"), options, below=_rows, keys=keys, enter=_("roll"))
    if pick := (yield from menu.ask()):
        yield from (
            roll(session, pick.table) if pick.table and not pick.to_write else writing.write_table(session, pick.table)
        )


def _rows(pick: _Pick) -> list[Paragraph]:
    rows = pick.table.rows if pick.table else ()
    return [BLANK, *([Span(f"{table_rows.span(row):>7}  ", "dim"), Span(row.text)] for row in rows[:_ROWS_SHOWN])]


def roll(session: Session, table: RollTable) -> Dialog[bool]:
    """Whether it ended by bringing foes."""
    elsewhere = table.adventure != adventure.current_adventure(session.state)
    line = command("roll", on=adventure.full_name(table) if elsewhere else table.name)
    while outcome := (yield from play(session, line)):
        told = next(filter(None, map(TableRolled.of, outcome.events)))
        foes = bands.BandFinder(session.state, session.tables).of_row(told.text).bands
        options = [Option("back", [_("Done")]), Option("again", [_("Roll again")])]
        options += [Option("bring", [_("Foes:"), meeting.named(foes)])] * bool(foes)
        said = [Span(f"{told.total}  ", "accent"), Span(told.text, "strong")]
        chosen = yield from Menu(table.name, numbered(options), above=partial(list, [said])).ask()
        if chosen == "bring":
            return (yield from meeting.meet(session, table.name, command("encounter", foes=told.text, hidden="yes")))
        if chosen != "again":
            break
    return False
