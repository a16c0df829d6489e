"""Dialogs that bring foes from the adventure: encounters, wandering monsters and rolls on its tables."""

from functools import partial
from typing import NamedTuple

from gm_console.commands.who import who_text
from gm_console.events.adventure_events import Surprise, TableRolled
from gm_console.events.check_events import Reacted
from gm_console.model.adventure import RollTable
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.monsters import ONE, Band
from gm_console.reading import monster_names
from gm_console.reading.prose import room_foes, table_rows
from gm_console.rules import exploring, rooms
from gm_console.text import journal_text, roster_text, sheet_text
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.console.captions import short_list
from gm_console.ui.dialogs.adventure import adventure_editor, naming_foes
from gm_console.ui.dialogs.files import import_and_export
from gm_console.ui.dialogs.menu_entries import dialog_entry, show_menu
from gm_console.ui.dialogs.playing import command, play
from gm_console.ui.session import Notice, Session
from gm_console.ui.toolkit.lines import BLANK, Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import Dialog, Key, Paragraph

_FOES_LISTED = 12
_LEVELS = range(1, 9)
_ROWS_SHOWN = 20


def meet(session: Session, title: str, *lines: str) -> Dialog[bool]:
    """Plays the commands in `lines`, which bring hidden foes, then offers to reveal them or roll surprise and reaction.

    The foes come hidden so that the players' screen does not show them before the master has described them. Returns
    False if the commands were not played.
    """
    before = {creature.id for creature in session.state.creatures}
    outcome = yield from play(session, *lines)
    if not outcome:
        return False
    foes = [creature for creature in session.state.creatures if creature.id not in before]
    rolled = [journal_text.sentence(event) for event in outcome.events if TableRolled.of(event)]
    if not foes:
        session.notice = Notice(" · ".join(rolled), "accent")
        return True
    listed = short_list([f"{foe.name} {roster_text.hit_points(foe)}".strip() for foe in foes], _FOES_LISTED)
    said: list[Paragraph] = [*rolled, [Span(f"{len(foes)} × ", "accent"), Span(listed, "strong")]]
    speaker = session.selected if session.selected and session.selected.in_party and session.selected.classic else None
    appear = command("set", who=who_text(foes), hidden="no")
    options = [
        Option(appear, [_("They appear"), Span(_("Esc leaves them hidden"), "dim")]),
        Option(command("surprise"), [_("Surprise")]),
        Option(
            command("reaction", who=speaker and who_text([speaker])),
            [_("Reaction"), Span(fill("to {who}", who=speaker.name) if speaker else "", "dim")],
        ),
    ]
    while line := (yield from Menu(title, numbered(options), above=said.copy).ask()):
        if outcome := (yield from play(session, line)):
            said += [
                Span(journal_text.sentence(event), "accent")
                for event in outcome.events
                if _is_surprise_or_reaction(event)
            ]
            if line == appear:
                break
    return True


def _is_surprise_or_reaction(event: JournalEntry) -> bool:
    return bool(Surprise.of(event) or Reacted.of(event))


def look_up(session: Session, name: str) -> Dialog[bool]:
    """Shows a monster of the bestiary and offers to bring it. Returns whether it was brought."""
    monster = monster_names.find(session.state, session.tables, name)
    if not monster:
        return False
    counts = dict.fromkeys([Band.usual(monster).count, monster.appearing or ONE])
    options = [Option(str(count), [fill("Bring {count}", count=str(count))]) for count in counts]
    about: list[Paragraph] = [sheet_text.monster_summary(session.tables, monster)]
    if monster.notes:
        about.append(Span(monster.notes, "dim"))
    count = yield from Menu(monster.name, options, above=lambda: about).ask()
    return bool(count and (yield from play(session, command("foe", name=monster.name, count=count))))


def wander(session: Session) -> Dialog[None]:
    """Brings a wandering monster, first asking for the dungeon's level if there is no table to roll on."""
    state, first = session.state, []
    if not exploring.dungeon_level(state) and not exploring.wandering_table(state):
        options = [Option(level, [fill("Level {level}", level=level)], str(level)) for level in _LEVELS]
        about = [_("There is no table of the adventure's own. A level's is used, and the dungeon's clock runs.")]
        level = yield from Menu(_("Which level of the dungeon?"), options, above=lambda: about).ask()
        if not level:
            return
        first = [command("dungeon", state="on", level=level)]
    yield from meet(session, _("Wandering monster"), *first, command("encounter", wandering=True, hidden="yes"))


class _TablePick(NamedTuple):
    """The master's choice in the list of tables: a table to roll on or, with `to_edit`, to edit.

    `table` is None when the master wants to write a new one.
    """

    table: RollTable | None
    to_edit: bool = False


def pick_table(session: Session) -> Dialog[None]:
    state = session.state
    if not state.roll_tables:
        ways = [
            import_and_export.offered(session),
            dialog_entry(_("Write a table"), partial(adventure_editor.write_table, session)),
        ]
        yield from show_menu(_("No tables yet"), ways)
        return
    current = rooms.current_adventure(state)
    options = [
        Option(
            _TablePick(table),
            [table.name, Span(table.dice, "dim"), Span("" if table.adventure == current else table.adventure, "dim")],
        )
        for table in sorted(state.roll_tables, key=lambda table: table.adventure != current)
    ]
    keys = [
        Key("ctrl+e", _("edit"), lambda: menu.close(menu.current and menu.current._replace(to_edit=True))),
        Key("ctrl+n", _("new table"), lambda: menu.close(_TablePick(None, to_edit=True))),
    ]
    menu: Menu[_TablePick] = Menu(_("Tables"), options, below=_table_preview, keys=keys, enter=_("roll"))
    pick = yield from menu.ask()
    if pick and pick.table and not pick.to_edit:
        yield from roll_on_table(session, pick.table)
    elif pick:
        yield from adventure_editor.write_table(session, pick.table)


def _table_preview(pick: _TablePick) -> list[Paragraph]:
    rows = pick.table.rows if pick.table else ()
    return [BLANK, *([Span(f"{table_rows.span(row):>7}  ", "dim"), Span(row.text)] for row in rows[:_ROWS_SHOWN])]


def roll_on_table(session: Session, table: RollTable) -> Dialog[bool]:
    """Rolls on the table until the master is done. Returns whether a result was brought in as foes."""
    elsewhere = table.adventure != rooms.current_adventure(session.state)
    line = command("roll", on=rooms.full_name(table) if elsewhere else table.name)
    while outcome := (yield from play(session, line)):
        result = next(filter(None, map(TableRolled.of, outcome.events)))
        foes = room_foes.BandFinder(session.state, session.tables).of_row(result.text).bands
        options = [Option("back", [_("Done")]), Option("again", [_("Roll again")])]
        if foes:
            options.append(Option("bring", [_("Foes:"), naming_foes.bands_text(foes)]))
        said = [Span(f"{result.total}  ", "accent"), Span(result.text, "strong")]
        chosen = yield from Menu(table.name, numbered(options), above=partial(list, [said])).ask()
        if chosen == "bring":
            names = yield from naming_foes.ask_names(session, foes)
            if names is None:
                break
            return (yield from meet(session, table.name, command("encounter", foes=result.text, **names, hidden="yes")))
        if chosen != "again":
            break
    return False
