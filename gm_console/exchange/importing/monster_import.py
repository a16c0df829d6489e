"""Turns the stat blocks of a file into the commands that put their monsters in the bestiary."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from gm_console.commands.verbs.monster_verbs import monster_
from gm_console.exchange import import_report
from gm_console.exchange.import_report import Doubt, Import, ProgressCallback, ScaleDoubt, ScaleNote, first_few
from gm_console.exchange.importing import grid
from gm_console.model import limits
from gm_console.model.monsters import ONE, Monster
from gm_console.model.refusal import N_, Phrase, Refusal
from gm_console.model.spelling import fold
from gm_console.model.state import State
from gm_console.reading import monster_names
from gm_console.reading.stat_lines import stat_blocks, stat_values
from gm_console.reading.stat_lines.in_prose import StatBlock
from gm_console.reading.stat_lines.stat_line import StatLineReading
from gm_console.rules.bestiary import uses_shipped
from gm_console.rules.shipped_specials import SPECIALS
from gm_console.rules.tables import tables_for

T = TypeVar("T")


def read(
    blocks: Sequence[StatBlock], state: State, progress: ProgressCallback, ac_from: int | None
) -> tuple[Import, list[stat_blocks.StatBlockReading]]:
    """Returns the commands and the report that add the stat blocks to the bestiary, and the readings that were kept.

    A monster that is already in the bestiary, unchanged, gets no command. `ac_from` is where the file's ascending
    armour classes count from, if that is known.
    """
    blocks = [block for block in blocks if not block.partial]
    if len(blocks) > grid.MOST_ROWS:
        raise Refusal("It is past the limit of {limit} monsters for an import.", limit=grid.MOST_ROWS)
    tables = tables_for(state.world.overrides)
    entries, left_out = list[stat_blocks.StatBlockReading](), list[stat_blocks.LeftOut]()
    for done, block in enumerate(blocks):
        progress(done, len(blocks))
        read, unread = stat_blocks.read([block], tables, shipped=uses_shipped(state), ac_from=ac_from)
        entries += read
        left_out += unread
    entries = _with_distinct_names(entries)
    before = {fold(monster.name): monster for monster in state.bestiary}
    latest = {fold(entry.band.monster.name): entry for entry in entries}
    lines, replaced, displacing = [], [], []
    for name, entry in latest.items():
        monster, old = entry.band.monster, before.get(name)
        same = old and old.replace(id=0, appearing=None) == monster.replace(
            appearing=None, spells=monster.spells or old.spells
        )
        if not old or not same or _appearing_differs(old, entry):
            alias = {"as": monster.name} if monster.name.endswith(")") else {}
            notes = monster.notes if entry.block.about else None
            # The report has the warnings, so the command is told not to repeat them.
            reading = entry.reading
            warnings = "no" if reading.unread or reading.taken or reading.ascending is not None else None
            ac = monster.stats.ac if reading.ac_from and monster.stats else None
            lines.append(monster_.write(name=entry.block.text, notes=notes, warnings=warnings, ac=ac, **alias))
            if old:
                replaced.append(monster.name)
            elif monster_names.shipped(state, tables, monster.name):
                displacing.append(monster.name)
    monsters = [entry.band.monster for entry in latest.values()]
    repeated = [str(entry.block.number) for entry in entries if latest[fold(entry.band.monster.name)] is not entry]
    report = [
        *import_report.found(N_("Found {count:#monster|monsters}: {names}."), [monster.name for monster in monsters]),
        *import_report.listed(N_("These take the place of a monster of the same name: {names}."), first_few(replaced)),
        *import_report.listed(N_("These take the place of a shipped monster: {names}."), first_few(displacing)),
        *import_report.listed(
            N_("Left out, since a later monster has the same name, on lines: {names}."), first_few(repeated)
        ),
        *doubts([entry.reading for entry in latest.values()]),
        *import_report.left_out(left_out),
    ]
    return Import(lines, report), list(latest.values())


def _with_distinct_names(entries: list[stat_blocks.StatBlockReading]) -> list[stat_blocks.StatBlockReading]:
    """Adds the bracketed remark to the names of monsters that would otherwise share one, such as two `Bear`s.

    They become `Bear (black)` and `Bear (cave)`, so that neither replaces the other in the bestiary.
    """
    asides: defaultdict[str, set[str]] = defaultdict(set)
    for entry in entries:
        asides[fold(entry.reading.monster.name)].add(fold(entry.reading.aside))

    def renamed(entry: stat_blocks.StatBlockReading) -> stat_blocks.StatBlockReading:
        monster, aside = entry.reading.monster, entry.reading.aside
        name = f"{monster.name} ({aside})"
        if not aside or len(asides[fold(monster.name)]) == 1 or len(name) > limits.NAME:
            return entry
        return entry._replace(reading=entry.reading._replace(monster=monster.replace(name=name)))

    return [renamed(entry) for entry in entries]


def _appearing_differs(old: Monster, entry: stat_blocks.StatBlockReading) -> bool:
    return (old.appearing or ONE) != (entry.band.monster.appearing or entry.band.count)


def doubts(readings: Sequence[StatLineReading]) -> list[Phrase]:
    """Returns the lines of a report that say what was guessed or not understood, and what the shipped monsters gave."""
    ascending = [reading for reading in readings if reading.ascending is not None]
    unread = _grouped((reading.monster.name, reading.unread) for reading in readings)
    unknown = _grouped((reading.monster.name, reading.unknown_labels) for reading in readings)
    taken = _grouped((reading.monster.name, reading.taken) for reading in readings)
    return [
        *(_scale(reading.ac_from) for reading in ascending[:1]),
        *(Doubt(N_("{name}: could not read {parts}"), name=names, parts=parts) for names, parts in unread),
        *(
            Doubt(N_("{names}: not read, and kept in the notes: {labels}"), names=names, labels=labels)
            for names, labels in unknown
        ),
        *(
            Phrase(
                "{names}: taken from the shipped bestiary: {specials}",
                names=names,
                specials=[SPECIALS[one] for one in specials],
            )
            for names, specials in taken
        ),
    ]


def _scale(ac_from: int | None) -> Phrase:
    """Returns the line of a report that says how ascending armour classes were read."""
    if ac_from:
        ac = stat_values.descending(14, ac_from)
        return ScaleNote(N_("Its ascending armour classes count from {start}, so AC 14 is {ac}."), start=ac_from, ac=ac)
    return ScaleDoubt(
        N_(
            "Its ascending armour classes were taken to count from 10, so AC 14 is 5. "
            "If they count from 11, as in Basic Fantasy, import it with --ac-from 11."
        )
    )


def _grouped(parts_by_name: Iterable[tuple[str, Sequence[T]]]) -> list[tuple[list[str], list[T]]]:
    """Returns the names that share some parts, with those parts, so that each part is listed only once."""
    names_by_part: defaultdict[T, dict[str, None]] = defaultdict(dict)
    for name, parts in parts_by_name:
        for part in parts:
            names_by_part[part][name] = None
    groups: defaultdict[tuple[str, ...], list[T]] = defaultdict(list)
    for part, names in names_by_part.items():
        groups[tuple(names)].append(part)
    return [(first_few(names), parts) for names, parts in groups.items()]
