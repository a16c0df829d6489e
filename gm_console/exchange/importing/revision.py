"""Writes the commands that bring a campaign's rooms and tables up to date with their file, keeping what was played."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from gm_console.commands.verbs import adventure_verbs
from gm_console.exchange import import_report
from gm_console.exchange.import_report import Import, first_few
from gm_console.exchange.importing.likeness import mostly_repeats
from gm_console.model.adventure import RollTable, Room
from gm_console.model.refusal import N_, Phrase
from gm_console.model.spelling import clean, fold
from gm_console.model.state import State
from gm_console.reading.prose import table_rows
from gm_console.rules.rooms import RoomOrTable, current_room


def title_in_campaign(state: State, title: str, source: str, rooms: Sequence[Room], tables: Sequence[RollTable]) -> str:
    """Returns the title under which a file's rooms and tables go into the campaign.

    `source` identifies the file, by its name and title. If the file is a new version of an adventure in the campaign,
    the title is that adventure's. Otherwise it is the file's own `title`, with a number if that is taken.
    """
    revised = _revised_title(state, source, rooms, tables)
    return _free_title(state, title) if revised is None else revised


def is_in_campaign(state: State, title: str) -> bool:
    return any(fold(part.adventure) == fold(title) for part in _parts(state))


def edits(state: State, title: str, source: str, rooms: Sequence[Room], tables: Sequence[RollTable]) -> Import:
    """Returns the commands and the report that make the adventure `title` match the file.

    What the file has not changed is left alone, even if it was edited in the console.
    """
    old_rooms = {fold(room.key): room for room in state.rooms if fold(room.adventure) == fold(title)}
    old_tables = {fold(table.name): table for table in state.roll_tables if fold(table.adventure) == fold(title)}
    previous_versions = _previous_versions(old_rooms, rooms)
    continued = {previous.id for previous in previous_versions.values()}
    # A room that left the file is erased first if another room takes its key, or that room would inherit its foes.
    new_keys = {fold(room.key) for room in rooms}
    displaced = {key: room for key, room in old_rooms.items() if key in new_keys and room.id not in continued}
    lines = [adventure_verbs.erase.write(room=room.key, adventure=title) for room in displaced.values()]
    written_rooms, written_tables, replaced = [], [], []
    for room in rooms:
        old, previous = old_rooms.get(fold(room.key)), previous_versions.get(room.key)
        if not old or previous is not old or old.imprint != room.checksum or old.area != room.area:
            lines.append(_describe(title, source, room, None if fold(room.key) in displaced else old, previous))
            written_rooms.append(room)
            if old and _is_edited(old):
                replaced.append(old.title)
    for table in tables:
        before = old_tables.get(fold(table.name))
        if not before or before.imprint != table.checksum:
            lines.append(_table(title, source, table, imported=True))
            written_tables.append(table)
            if before and _is_edited(before):
                replaced.append(before.name)
    gone_rooms = _to_erase(old_rooms, [room.key for room in rooms])
    gone_tables = _to_erase(old_tables, [table.name for table in tables])
    # A file that was renamed must be known by its new name only, since another file may take the old one.
    stale_rooms = _of_another_source(old_rooms, source, [room.key for room in (*written_rooms, *gone_rooms)])
    stale_tables = _of_another_source(old_tables, source, [table.name for table in (*written_tables, *gone_tables)])
    lines += [adventure_verbs.describe.write(key=room.key, adventure=title, source=source) for room in stale_rooms]
    lines += [_table(title, source, table, imported=False) for table in stale_tables]
    lines += _move_foes(title, previous_versions)
    lines += [adventure_verbs.erase.write(room=room.key, adventure=title) for room in gone_rooms]
    lines += [adventure_verbs.erase.write(table=table.name, adventure=title) for table in gone_tables]
    party_room = current_room(state)
    lines += [
        adventure_verbs.room.write(key=key, adventure=title)
        for key, previous in previous_versions.items()
        if previous is party_room and fold(previous.key) != fold(key)
    ]
    changed = [*(room.key for room in written_rooms), *(table.name for table in written_tables)]
    # A room that only has a new key leaves its old key to be erased, but has not left the file.
    dropped = [room for room in (*displaced.values(), *gone_rooms) if room.id not in continued]
    gone = [*(room.title for room in dropped if not _is_edited(room)), *(table.name for table in gone_tables)]
    report = []
    if stale_rooms or stale_tables:
        report.append(Phrase("It is known from now on as the file of “{title}”.", title=title))
    report += [
        *import_report.listed(
            N_("New or changed since “{title}” was last imported: {names}."), first_few(changed), title=title
        ),
        *import_report.listed(
            N_("These were written in the console, and the file's take their place: {names}."), first_few(replaced)
        ),
        *import_report.listed(N_("No longer in the file, and so taken out: {names}."), first_few(gone)),
        *(_lost_foes_warning(room) for room in dropped if room.waiting),
    ]
    return Import(lines, report if old_rooms or old_tables else [])


def _lost_foes_warning(room: Room) -> Phrase:
    names = first_few(foe.name for foe in room.waiting)
    return Phrase("The foes that had gone back to room {title} go with it: {names}.", title=room.title, names=names)


def _move_foes(title: str, previous_versions: dict[str, Room]) -> list[str]:
    """Returns the commands that move the foes met in each renumbered room to its new key."""
    # Maps the old key of each room with foes to the key where those foes are after the swaps so far.
    holders = {
        fold(previous.key): previous.key
        for previous in previous_versions.values()
        if previous.brought or previous.waiting
    }
    lines = []
    for key, previous in previous_versions.items():
        holder = holders.pop(fold(previous.key), None)
        if holder and fold(holder) != fold(key):
            lines.append(adventure_verbs.describe.write(key=key, adventure=title, swap_foes=holder))
            holders = {old: holder if fold(now) == fold(key) else now for old, now in holders.items()}
    return lines


def _revised_title(state: State, source: str, rooms: Sequence[Room], tables: Sequence[RollTable]) -> str | None:
    """Returns the title of the adventure that the file revises, if any.

    That is the one imported from a file of the same name and title, or else one whose text the file mostly repeats.
    """
    adventures: defaultdict[str, list[Room | RollTable]] = defaultdict(list)
    for part in _parts(state):
        if part.imprint is not None:
            adventures[part.adventure].append(part)
    for title, parts in adventures.items():
        if any(_is_same_source(part.source, source) for part in parts):
            return title
    for title, parts in adventures.items():
        old_rooms = [part for part in parts if isinstance(part, Room)]
        # Tables are compared only if neither the file nor the adventure has rooms. Otherwise a file of tables alone
        # could pass for a new version of the adventure, and erase its rooms.
        if mostly_repeats(rooms, old_rooms) if rooms or old_rooms else mostly_repeats(tables, parts):
            return title
    return None


def _parts(state: State) -> list[Room | RollTable]:
    return [*state.rooms, *state.roll_tables]


def _is_same_source(one: str, other: str) -> bool:
    """Compares sources loosely, since a command tidies spaces and accents, and some disks ignore case."""
    return clean(one).casefold().split() == clean(other).casefold().split()


def _free_title(state: State, title: str) -> str:
    """Returns the title, with a number after it if an adventure already has it."""
    taken = {fold(part.adventure) for part in _parts(state)}
    free, number = title, 1
    while fold(free) in taken:
        number += 1
        free = f"{title} {number}"
    return free


def _of_another_source(old: dict[str, RoomOrTable], source: str, dealt_with: Sequence[str]) -> list[RoomOrTable]:
    """Returns the imported rooms or tables in `old` that are recorded as coming from a file other than `source`.

    Those whose keys or names are in `dealt_with` are left out, since they are being rewritten or erased anyway.
    """
    names = set(map(fold, dealt_with))
    return [
        part
        for name, part in old.items()
        if name not in names and part.imprint is not None and not _is_same_source(part.source, source)
    ]


def _previous_versions(old: dict[str, Room], rooms: Sequence[Room]) -> dict[str, Room]:
    """Maps the key of each room in the file to the room of the campaign that it is a new version of.

    A name that only one room has, both before and after, counts for more than a key, since rooms get renumbered.
    """
    old_names = Counter(fold(room.name) for room in old.values())
    new_names = Counter(fold(room.name) for room in rooms)
    unique_names = {name for name in old_names if name and old_names[name] == new_names[name] == 1}
    by_name = {fold(room.name): room for room in old.values() if fold(room.name) in unique_names}
    by_key = {key: room for key, room in old.items() if fold(room.name) not in unique_names}
    matches = {room.key: by_name.get(fold(room.name)) or by_key.get(fold(room.key)) for room in rooms}
    return {key: previous for key, previous in matches.items() if previous}


def _describe(title: str, source: str, room: Room, old: Room | None, previous: Room | None) -> str:
    """Returns the `describe` command that writes a room from the file into the adventure `title`.

    `old` is the campaign's room with the same key, which is overwritten. `previous` is the room's earlier version,
    perhaps under another key, whose marks (visited, foes met, treasure taken) are carried over.
    """
    marks = {}
    for mark in adventure_verbs.MARKS:
        wanted = getattr(previous, mark.key, False)
        if wanted != getattr(old, mark.key, False):
            marks[mark.key] = "yes" if wanted else "no"
    text = adventure_verbs.in_one_line(room.text)
    return adventure_verbs.describe.write(
        key=room.key, name=room.name, text=text, adventure=title, area=room.area, source=source, imported=True, **marks
    )


def _table(title: str, source: str, table: RollTable, *, imported: bool) -> str:
    rows = adventure_verbs.in_one_line(table_rows.written(table.rows))
    return adventure_verbs.table.write(
        name=table.name,
        dice=table.dice,
        rows=rows,
        adventure=title,
        area=table.area or None,
        source=source,
        imported=imported,
    )


def _is_edited(part: RoomOrTable) -> bool:
    """Says whether a room or table was written or changed in the console."""
    return part.imprint != part.checksum


def _to_erase(old: dict[str, RoomOrTable], kept: Sequence[str]) -> list[RoomOrTable]:
    """Returns the rooms or tables to erase: those not in `kept`, unless they were written or changed in the console."""
    names = set(map(fold, kept))
    return [part for name, part in old.items() if name not in names and not _is_edited(part)]
