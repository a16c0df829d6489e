"""The commands that bring a campaign's rooms and tables up to date with their file, and keep what was played."""

from collections import Counter
from collections.abc import Sequence

from gm_console.commands.prose import table_rows
from gm_console.commands.verbs import adventure as verbs
from gm_console.exchange import report
from gm_console.exchange.report import Import, some
from gm_console.model.adventure import RollTable, Room
from gm_console.model.refusal import N_
from gm_console.model.spelling import fold
from gm_console.model.state import State
from gm_console.rules.adventure import Part, here


def read(state: State, title: str, rooms: Sequence[Room], tables: Sequence[RollTable]) -> Import:
    """What the file has not changed is left alone, and so is an edit of it made in the console."""
    title = _adventure(state, title, rooms, tables)
    old_rooms = {fold(room.key): room for room in state.rooms if fold(room.adventure) == fold(title)}
    old_tables = {fold(table.name): table for table in state.roll_tables if fold(table.adventure) == fold(title)}
    forerunners = _forerunners(old_rooms, rooms)
    lines, changed, replaced = [], [], []
    for room in rooms:
        old, was = old_rooms.get(fold(room.key)), forerunners.get(room.key)
        if not old or was is not old or old.imprint != room.checksum or old.area != room.area:
            lines.append(_describe(title, room, old, was))
            changed += [room.key]
            replaced += [old.title] if old and _is_edited(old) else []
    for table in tables:
        before = old_tables.get(fold(table.name))
        if not before or before.imprint != table.checksum:
            rows = verbs.in_one_line(table_rows.written(table.rows))
            lines.append(
                verbs.table.write(
                    name=table.name, dice=table.dice, rows=rows, adventure=title, area=table.area or None, imported=True
                )
            )
            changed += [table.name]
            replaced += [before.name] if before and _is_edited(before) else []
    gone_rooms = _gone(old_rooms, [room.key for room in rooms])
    gone_tables = _gone(old_tables, [table.name for table in tables])
    lines += [verbs.erase.write(room=room.key, adventure=title) for room in gone_rooms]
    lines += [verbs.erase.write(table=table.name, adventure=title) for table in gone_tables]
    party = here(state)
    lines += [
        verbs.room.write(key=key, adventure=title)
        for key, was in forerunners.items()
        if was is party and fold(was.key) != fold(key)
    ]
    gone = [*(room.title for room in gone_rooms), *(table.name for table in gone_tables)]
    said = [
        *report.listed(N_("New or changed since “{title}” was last imported: {names}."), some(changed), title=title),
        *report.listed(
            N_("These were written in the console, and the file's take their place: {names}."), some(replaced)
        ),
        *report.listed(N_("No longer in the file, and so taken out: {names}."), some(gone)),
    ]
    return Import(lines, said if old_rooms or old_tables else [])


def _adventure(state: State, title: str, rooms: Sequence[Room], tables: Sequence[RollTable]) -> str:
    """The title of the adventure that the file mostly repeats, or else its own, numbered if that is taken."""
    parts: list[Room | RollTable] = [*state.rooms, *state.roll_tables]
    mine = set[object]().union(*map(_marks, rooms), *map(_marks, tables))
    shared = Counter(part.adventure for part in parts if part.imprint is not None and _marks(part) & mine)
    sizes = Counter(part.adventure for part in parts if part.imprint is not None)
    for name, count in shared.most_common():
        smaller, larger = sorted([sizes[name], len(rooms) + len(tables)])
        if 2 * count > larger or (fold(name) == fold(title) and 3 * count > smaller):
            return name
    taken = {fold(name) for name, size in sizes.items() if size > 1}
    return next(name for n in range(1, len(taken) + 2) if fold(name := f"{title} {n}" if n > 1 else title) not in taken)


def _marks(part: Room | RollTable) -> set[object]:
    """What is likely to outlast an edit. Any adventure may have a table of rumours, so a table's name tells nothing."""
    if isinstance(part, RollTable):
        return {row.text for row in part.rows if row.text}
    return {mark for mark in (fold(part.name), part.text) if mark}


def _forerunners(old: dict[str, Room], rooms: Sequence[Room]) -> dict[str, Room]:
    """Which room each was. When rooms are numbered afresh, a name that only one has tells better than a key."""
    names = Counter(fold(room.name) for room in old.values()), Counter(fold(room.name) for room in rooms)
    by_name = {
        name: room for room in old.values() if (name := fold(room.name)) and names[0][name] == names[1][name] == 1
    }
    by_key = {key: room for key, room in old.items() if fold(room.name) not in by_name}
    return {room.key: was for room in rooms if (was := by_name.get(fold(room.name)) or by_key.get(fold(room.key)))}


def _describe(title: str, room: Room, old: Room | None, was: Room | None) -> str:
    marks = {
        mark.key: "yes" if now else "no"
        for mark in verbs.MARKS
        if (now := getattr(was, mark.key, False)) != getattr(old, mark.key, False)
    }
    text = verbs.in_one_line(room.text)
    return verbs.describe.write(
        key=room.key, name=room.name, text=text, adventure=title, area=room.area, imported=True, **marks
    )


def _is_edited(part: Part) -> bool:
    return part.imprint != part.checksum


def _gone(old: dict[str, Part], kept: Sequence[str]) -> list[Part]:
    """What was written or changed in the console stays."""
    names = set(map(fold, kept))
    return [part for name, part in old.items() if name not in names and not _is_edited(part)]
