"""The work pane, which shows the open dialog's page, or else the selected creature's sheet."""

from collections.abc import Iterator
from typing import Any

from rich.cells import cell_len

from gm_console.model.creature import Creature
from gm_console.model.state import State, World
from gm_console.model.vocabulary import Save
from gm_console.rules.agenda import deaths_of
from gm_console.rules.tables import Tables
from gm_console.text import roster_text, sheet_text, short_sheet, track_text
from gm_console.text.language import _, language
from gm_console.text.phrases import fill
from gm_console.text.spell_text import slot_rows
from gm_console.ui import gauges
from gm_console.ui.session import Session
from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.labelled import label_width, laid_out, text_width, with_label
from gm_console.ui.toolkit.lazy_lines import remembers_last
from gm_console.ui.toolkit.lines import BLANK, Line, Span, Style, apart, clipped, fit, line, width_of, wrap
from gm_console.ui.toolkit.pages.page import Page

_STYLES: dict[str, Style] = {
    sheet_text.ATTACKS: "strong",
    short_sheet.WEAPONS: "strong",
    sheet_text.SPECIALS: "warn",
    sheet_text.NOTES: "secret",
}
_BEST_ARMOUR, _WORST_ARMOUR = -6, 9
_TRACK_WORDS = 16


def sheet_title(tables: Tables, creature: Creature) -> str:
    return sheet_text.GAP.join(filter(None, [creature.name, sheet_text.subtitle(tables, creature)]))


def sheet_lines(tables: Tables, world: World, creature: Creature, width: int) -> list[Line]:
    """Returns a creature's whole sheet: first whatever threatens its life, and then its labelled lines."""
    threats = list(_countdown_lines(tables, world, creature, width - 1))
    steady = _drawn(tables, creature, sheet_text.steady_lines(tables, creature), width)
    return [*threats, *([BLANK] if threats else []), *_with_changing_lines(tables, world, creature, width, *steady)]


def _short_sheet_lines(tables: Tables, state: State, creature: Creature, width: int) -> list[Line]:
    """Returns the lines of a sheet that the creature uses. Its countdown is left to the party and round panes."""
    # The fields that change each round are reset, so that `_short_steady` can usually reuse its last result.
    at_rest = creature.replace(hp=creature.max_hp, tracks={}, rested=0, waited={})
    steady = _short_steady(tables, at_rest, short_sheet.saves_at_stake(tables, state, creature), width, language())
    return _with_changing_lines(tables, state.world, creature, width, *steady)


def _with_changing_lines(
    tables: Tables, world: World, creature: Creature, width: int, size: int, steady: list[Line]
) -> list[Line]:
    """Returns the lines that change in a fight, followed by `steady`, whose labels are `size` cells wide."""
    room, vital = text_width(size, width), sheet_text.changing_lines(tables, world, creature)
    lines = []
    if died := vital.pop(sheet_text.DIED, None):
        words = clipped([Span(f" † {died[1]}", "strong")], width - 1)
        lines += [line(*words, background="grave" if creature.in_party else "plain"), BLANK]
    for key, (label, text) in vital.items():
        lines += with_label(label, size, _tracks(creature, room) if key == sheet_text.TRACKED else laid_out(text, room))
    for label, text in sheet_text.running(tables, world, creature, deadly=False):
        lines += with_label(label, size, laid_out(text, room))
    return lines + steady


@remembers_last
def _short_steady(
    tables: Tables, creature: Creature, saves: tuple[Save, ...], width: int, _language: str
) -> tuple[int, list[Line]]:
    """Draws the short sheet's lines that do not change from round to round.

    `_language` is passed only so that the cached result is dropped when the language changes.
    """
    return _drawn(tables, creature, short_sheet.steady_lines(tables, creature, saves), width)


def _drawn(
    tables: Tables, creature: Creature, parts: dict[str, sheet_text.SheetLine], width: int
) -> tuple[int, list[Line]]:
    """Returns the width of the sheet's label column, and the lines that show `parts`."""
    lines = []
    size = label_width([_(label) for label in (sheet_text.BODY, sheet_text.TRACKED, sheet_text.TIMERS, *parts)], width)
    room = text_width(size, width)
    for key, (label, text) in parts.items():
        draw = {sheet_text.SPELLS: _spells, sheet_text.TO_HIT: _to_hit}.get(key)
        drawn = draw(tables, creature, room) if draw else laid_out(text, room, _STYLES.get(key, "plain"))
        lines += with_label(label, size, drawn)
    return size, lines


def _countdown_lines(tables: Tables, world: World, creature: Creature, width: int) -> Iterator[Line]:
    for entry in deaths_of(tables, world, creature):
        rounds = entry.rounds or 0
        style = gauges.countdown_style(rounds, first=False) if entry.emergency else "warn"
        words = [
            Span(f" {gauges.countdown(rounds, width // 2)}", style),
            Span(f"  {roster_text.agenda_label(tables, entry)}", "warn"),
        ]
        pips = [Span(" ".join(gauges.pips(rounds, gauges.MOST_PIPS)), style)] if rounds <= gauges.MOST_PIPS else []
        cells = apart(words, pips if width_of([*words, *pips]) < width else [], width)
        yield line(*cells, background="alarm" if entry.emergency and rounds == 1 else "plain")


def _tracks(creature: Creature, width: int) -> list[Line]:
    shown, rows = sheet_text.tracks(creature), []
    size = max(cell_len(track_text.title(track)) for track in shown) + 1
    for track in shown:
        gauge = gauges.track_gauge(
            creature.track(track), creature.track_limit(track), max(width - size - _TRACK_WORDS, 3)
        )
        limit = Span(track_text.limit_note(creature.track_limit(track)), "dim")
        rows.append(line(*clipped([fit(track_text.title(track), size), *gauge, limit], width)))
    return rows


def _spells(tables: Tables, creature: Creature, width: int) -> list[Line]:
    """Returns a row for each spell level: its slots, the spells that are ready, and dimly those that are spent."""
    levels, rows = slot_rows(tables, creature), []
    size = max(len(level.marks) for level in levels)
    for level in levels:
        start = [Span(f"{level.level} ", "dim"), Span(f"{level.marks.ljust(size)} ", "accent")]
        spent = fill("spent: {spells}", spells=level.spent) if level.spent else ""
        gap = sheet_text.GAP if level.ready and spent else ""
        names = [Span(level.ready), Span(gap + spent, "dim")]
        rows += wrap([*start, *names], width, indent=min(width_of(start), width // 2))
    return rows


def _to_hit(tables: Tables, creature: Creature, width: int) -> list[Line]:
    """Returns two rows, as on a paper sheet: the armour classes, and under each the roll that hits it."""
    heads = [fill("AC {ac}", ac="").strip(), "d20"]
    needed = sheet_text.to_hit(tables, creature, range(_WORST_ARMOUR, _BEST_ARMOUR - 1, -1)[: max((width - 3) // 3, 0)])
    return [
        line(Span(heads[0].ljust(3) + "".join(f"{ac:3}" for ac in needed), "dim")),
        line(Span(heads[1], "dim"), "".join(f"{number:3}" for number in needed.values())),
    ]


class WorkPane(Canvas):
    def __init__(self) -> None:
        super().__init__(framed=True)
        self._subject: object = None

    def draw_page(self, page: Page[Any]) -> None:
        view = page.view(*self.room)
        self.paint(view.lines, len(view.head), footing=len(view.foot))
        rows_to_reveal = [0, *view.focus] if self._is_new(page) else view.focus
        for row in rows_to_reveal:
            self.reveal(len(view.head) + min(max(row, 0), len(view.body) - 1))
        self.label(page.title, page.subtitle, page.tone)

    def draw_sheet(self, session: Session) -> None:
        creature = session.selected
        if not creature:
            self.label(_("Sheet"))
            self.paint([])
            return
        lines = _short_sheet_lines(session.tables, session.state, creature, self.room.width - 1)
        self.label(sheet_title(session.tables, creature), _("i: all of it"))
        self.paint(lines)
        if self._is_new(creature.id):
            self.reveal(0)

    def _is_new(self, subject: object) -> bool:
        """Records the page or creature that is being drawn, and returns whether it differs from the last one."""
        was, self._subject = self._subject, subject
        return was != subject
