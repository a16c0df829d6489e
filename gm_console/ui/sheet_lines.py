"""A creature's sheet on the screen: what threatens it on top, then its labelled lines."""

from collections.abc import Iterator

from rich.cells import cell_len

from gm_console.model.creature import Creature
from gm_console.model.state import World
from gm_console.rules.tables import Tables
from gm_console.text import roster, sheet
from gm_console.text.class_spells import slot_rows
from gm_console.text.language import _, language
from gm_console.text.phrases import fill
from gm_console.ui import gauges
from gm_console.ui.labelled import label_width, laid_out, text_width, under
from gm_console.ui.lazy import remembers_last
from gm_console.ui.lines import BLANK, Line, Span, Style, apart, clipped, fit, line, width_of, wrap
from gm_console.views.agenda import deaths_of

_STYLES: dict[str, Style] = {sheet.ATTACKS: "strong", sheet.SPECIALS: "warn", sheet.NOTES: "secret"}
_BEST_ARMOUR, _WORST_ARMOUR = -6, 9
_TRACK_WORDS = 21


def sheet_title(tables: Tables, creature: Creature) -> str:
    return sheet.GAP.join(filter(None, [creature.name, sheet.subtitle(tables, creature)]))


def sheet_lines(tables: Tables, world: World, creature: Creature, width: int) -> list[Line]:
    # Without what each round changes, it is as a rule the creature that was drawn last.
    at_rest = creature.replace(hp=creature.max_hp, tracks={}, rested=0, waited={})
    size, steady = _steady(tables, at_rest, width, language())
    room, vital = text_width(size, width), sheet.vital(tables, world, creature)
    lines = list(_death_lines(tables, world, creature, vital.pop(sheet.DIED, None), width - 1))
    lines += [BLANK] * bool(lines)
    for key, (label, text) in vital.items():
        lines += under(label, size, _tracks(creature, room) if key == sheet.TRACKED else laid_out(text, room))
    for label, text in sheet.running(tables, world, creature, deadly=False):
        lines += under(label, size, laid_out(text, room))
    return lines + steady


@remembers_last
def _steady(tables: Tables, creature: Creature, width: int, _language: str) -> tuple[int, list[Line]]:
    """The width of the sheet's labels, and its lines that seldom change."""
    parts, lines = sheet.steady(tables, creature), []
    size = label_width([_(label) for label in (sheet.BODY, sheet.TRACKED, sheet.TIMERS, *parts)], width)
    room = text_width(size, width)
    for key, (label, text) in parts.items():
        draw = {sheet.SPELLS: _spells, sheet.TO_HIT: _to_hit}.get(key)
        drawn = draw(tables, creature, room) if draw else laid_out(text, room, _STYLES.get(key, "plain"))
        lines += under(label, size, drawn)
    return size, lines


def _death_lines(
    tables: Tables, world: World, creature: Creature, died: sheet.SheetLine | None, width: int
) -> Iterator[Line]:
    if died:
        yield line(
            *clipped([Span(f" † {died[1]}", "strong")], width), background="grave" if creature.in_party else "plain"
        )
    for entry in deaths_of(tables, world, creature):
        rounds = entry.rounds or 0
        style = gauges.countdown_style(rounds, first=False) if entry.emergency else "warn"
        words = [
            Span(f" {gauges.countdown(rounds, width // 2)}", style),
            Span(f"  {roster.matter(tables, entry)}", "warn"),
        ]
        pips = [Span(" ".join(gauges.pips(rounds, gauges.MOST_PIPS)), style)] if rounds <= gauges.MOST_PIPS else []
        cells = apart(words, pips if width_of([*words, *pips]) < width else [], width)
        yield line(*cells, background="alarm" if entry.emergency and rounds == 1 else "plain")


def _tracks(creature: Creature, width: int) -> list[Line]:
    shown, rows = sheet.tracks(creature), []
    size = max(cell_len(roster.track_title(which)) for which in shown) + 1
    length = max(min(width - size - _TRACK_WORDS, width // 3), 3)
    for which in shown:
        harm, limit = creature.track(which), creature.track_limit(which)
        gauge = gauges.track_bar(harm, limit, length)
        taken = Span(f" {fill('{harm} taken', harm=harm) if harm else _('ok')}", gauges.of_track(harm, limit).style)
        most = Span(fill("{limit:? (limit |)}", limit=limit), "dim")
        rows.append(line(*clipped([fit(roster.track_title(which), size), *gauge, taken, most], width)))
    return rows


def _spells(tables: Tables, creature: Creature, width: int) -> list[Line]:
    """A row for each level: its slots, what is ready, and dimly what is spent."""
    levels, rows = slot_rows(tables, creature), []
    size = max(len(level.marks) for level in levels)
    for level in levels:
        start = [Span(f"{level.level} ", "dim"), Span(f"{level.marks.ljust(size)} ", "accent")]
        spent = fill("spent: {spells}", spells=level.spent) if level.spent else ""
        names = [Span(level.ready), Span(sheet.GAP * bool(level.ready and spent) + spent, "dim")]
        rows += wrap([*start, *names], width, indent=min(width_of(start), width // 2))
    return rows


def _to_hit(tables: Tables, creature: Creature, width: int) -> list[Line]:
    """As on a paper sheet: armour classes above, and under each the number that hits it."""
    heads = [fill("AC {ac}", ac="").strip(), "d20"]
    needed = sheet.to_hit(tables, creature, range(_WORST_ARMOUR, _BEST_ARMOUR - 1, -1)[: max((width - 3) // 3, 0)])
    return [
        line(Span(heads[0].ljust(3) + "".join(f"{ac:3}" for ac in needed), "dim")),
        line(Span(heads[1], "dim"), "".join(f"{number:3}" for number in needed.values())),
    ]
