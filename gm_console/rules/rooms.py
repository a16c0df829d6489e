"""Finding, writing and erasing the rooms and roll tables of a campaign's adventures."""

import re
from collections.abc import Sequence
from typing import TypeVar

from gm_console.events.adventure_events import Erased, FoesErased, RoomEmptied, RoomsWritten, ScaleSettled, TableWritten
from gm_console.model.adventure import MOST_ROOMS, MOST_TABLES, RollTable, Room
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold, nearest
from gm_console.model.state import State
from gm_console.rules.scene import Scene

RoomOrTable = TypeVar("RoomOrTable", Room, RollTable)

_MOST_LISTED = 12


def current_room(state: State) -> Room | None:
    wanted = state.world.progress.room
    return None if wanted is None else next((room for room in state.rooms if room.id == wanted), None)


def current_adventure(state: State) -> str:
    """Returns the title of the adventure that the party is in, or else of the one added last.

    Two adventures may use the same room keys, and this one is preferred when they do.
    """
    latest = current_room(state) or next(reversed(state.rooms), None) or next(reversed(state.roll_tables), None)
    return latest.adventure if latest else ""


def ac_from_of(state: State, title: str) -> int | None:
    """Returns where the ascending armour classes of an adventure count from, if that is settled."""
    return state.world.progress.ac_from.get(fold(title))


def settle_ac_from(scene: Scene, title: str, start: int) -> None:
    progress = scene.world.progress
    scene.change_world(progress=progress.replace(ac_from=progress.ac_from | {fold(title): start}))
    scene.emit(ScaleSettled(title, start))


def rooms_in_order(state: State) -> list[Room]:
    """Returns the rooms of the current adventure and then the others, by key in natural order: 2 before 10."""
    current = current_adventure(state)

    def sort_key(room: Room) -> tuple[object, ...]:
        return room.adventure != current, room.adventure, re.sub(r"\d+", lambda n: n[0].zfill(12), fold(room.key))

    return sorted(state.rooms, key=sort_key)


def is_cleared(state: State, room: Room) -> bool:
    """Returns whether the room's foes were met, and none of them is still alive in play or waiting in the room."""
    in_play = any(creature.is_foe and creature.alive and creature.id in room.brought for creature in state.creatures)
    return room.met and not in_play and not room.waiting


def room_that_brought(state: State, foe: Creature) -> Room | None:
    return next((room for room in state.rooms if foe.id in room.brought), None)


def room_of(state: State, adventure: str, key: str) -> Room | None:
    wanted = key.lower()
    return next(iter(_in_adventure([room for room in state.rooms if room.key.lower() == wanted], adventure)), None)


def table_of(state: State, adventure: str, name: str) -> RollTable | None:
    return next(
        (table for table in _in_adventure(state.roll_tables, adventure) if fold(table.name) == fold(name)), None
    )


def find_room(state: State, text: str, adventure: str | None = None) -> Room:
    """Returns the room whose key is `text`, or else whose name is or starts with it.

    It is refused if no room matches, or if several do. With `adventure`, only that adventure's rooms are searched.
    """
    rooms = _in_adventure(state.rooms, adventure)
    if not rooms:
        raise Refusal("There are no rooms yet. Import an adventure, or write one with “describe”.")
    matches = [room for room in rooms if fold(room.key) == fold(text.rstrip(".)"))]
    looks_like_a_key = text[:1].isdigit()
    if not matches and not looks_like_a_key:
        matches = _matching_name(rooms, text)
    found = _prefer_current_adventure(state, matches)
    if len(found) == 1:
        return found[0]
    if found:
        raise _ambiguous(text, [(room.title, room.adventure) for room in found])
    similar_keys = (room.key for room in rooms if re.search(rf"(?i)(?<!\d){re.escape(text)}(?!\d)", room.key))
    guess = next(similar_keys, None) if looks_like_a_key else nearest(text, [room.name for room in rooms])
    raise Refusal("There is no room “{text}”{guess:? (did you mean “|”?)}.", text=text, guess=guess)


def find_table(state: State, text: str, adventure: str | None = None) -> RollTable:
    """Returns the roll table whose name is or starts with `text`.

    It is refused if no table matches, or if several do. With `adventure`, only that adventure's tables are searched.
    """
    tables = _in_adventure(state.roll_tables, adventure)
    found = [table for table in tables if fold(full_name(table)) == fold(text)]
    found = found or _prefer_current_adventure(state, _matching_name(tables, text))
    if len(found) == 1:
        return found[0]
    if found:
        raise _ambiguous(text, [(table.name, table.adventure) for table in found])
    known = [table.name for table in tables[:_MOST_LISTED]]
    raise Refusal("There is no table “{text}”{known:?. Try: |}.", text=text, known=known)


def full_name(table: RollTable) -> str:
    """Returns the table's name with its adventure, which `find_table` accepts whatever the current adventure is."""
    return f"{table.name} ({table.adventure})"


def _in_adventure(parts: Sequence[RoomOrTable], adventure: str | None) -> list[RoomOrTable]:
    """Returns the rooms or tables of one adventure, or all of them if `adventure` is None."""
    return [part for part in parts if adventure is None or fold(part.adventure) == fold(adventure)]


def _matching_name(parts: Sequence[RoomOrTable], text: str) -> list[RoomOrTable]:
    """Returns the best matches: by the whole name, else by its start, else by the start of a later word in it."""
    wanted = fold(text)

    def has_words(name: str) -> bool:
        return any(fold(name[gap.end() :]).startswith(wanted) for gap in re.finditer(r"\W+", name))

    return (
        [part for part in parts if fold(part.name) == wanted]
        or [part for part in parts if fold(part.name).startswith(wanted)]
        or [part for part in parts if has_words(part.name)]
    )


def _prefer_current_adventure(state: State, found: list[RoomOrTable]) -> list[RoomOrTable]:
    """Returns the matches in the current adventure, or all of them if it has none."""
    return _in_adventure(found, current_adventure(state)) or found


def _ambiguous(text: str, found: Sequence[tuple[str, str]]) -> Refusal:
    """Returns the refusal that lists these (name, adventure) pairs. Adventures are shown only if they differ."""
    several = len({adventure for _name, adventure in found}) > 1
    names = [f"{name} ({adventure})" if several else name for name, adventure in found[:8]]
    return Refusal("“{text}” could be: {names}.", text=text, names=names)


def keep_room(scene: Scene, room: Room) -> None:
    """Stores a new or changed room, with no entry in the journal."""
    scene.change_state(rooms=_added_or_replaced(scene.state.rooms, room, MOST_ROOMS))


def write_room(scene: Scene, room: Room) -> None:
    """Stores a room and reports it. Rooms written one after another, as by an import, share one journal entry.

    If the only change is that the treasure is now taken, the room is reported as emptied instead.
    """
    emptied = room.taken and room_of(scene.state, room.adventure, room.key) == room.replace(taken=False)
    keep_room(scene, room)
    if emptied:
        scene.emit(RoomEmptied(room.key))
        return
    so_far = RoomsWritten(0, ())
    if scene.events and (before := RoomsWritten.of(scene.events[-1])):
        so_far = before
        scene.events.pop()
    keys = list(so_far.keys)
    if so_far.count < _MOST_LISTED:
        keys.append(room.key)
    elif so_far.count == _MOST_LISTED:
        keys.append("…")
    scene.emit(RoomsWritten(so_far.count + 1, keys))


def swap_foes(scene: Scene, room: Room, other: Room) -> Room:
    """Swaps two rooms' records of their foes, both those in play and those waiting, when an import changes room keys.

    The changed `other` is stored here. The changed `room` is returned, for the caller to store.
    """
    keep_room(scene, other.replace(brought=room.brought, waiting=room.waiting))
    return room.replace(brought=other.brought, waiting=other.waiting)


def write_table(scene: Scene, table: RollTable) -> None:
    scene.change_state(roll_tables=_added_or_replaced(scene.state.roll_tables, table, MOST_TABLES))
    scene.emit(TableWritten(table.name))


def too_large() -> Refusal:
    return Refusal("The limit is {rooms} rooms and {tables} tables.", rooms=MOST_ROOMS, tables=MOST_TABLES)


def _added_or_replaced(parts: tuple[RoomOrTable, ...], part: RoomOrTable, most: int) -> tuple[RoomOrTable, ...]:
    """Returns `parts` with `part` added, or in place of the one with its id. `parts` is in order of id."""
    if parts and part.id <= parts[-1].id:
        return tuple(part if old.id == part.id else old for old in parts)
    if len(parts) >= most:
        raise too_large()
    added: tuple[RoomOrTable, ...] = (part,)
    return parts + added


def erase_room(scene: Scene, room: Room) -> None:
    scene.change_state(rooms=tuple(other for other in scene.state.rooms if other.id != room.id))
    if scene.world.progress.room == room.id:
        scene.change_world(progress=scene.world.progress.replace(room=None))
    scene.emit(Erased(room.title))
    if room.waiting:
        scene.emit(FoesErased(room.title, [foe.name for foe in room.waiting]))


def erase_table(scene: Scene, table: RollTable) -> None:
    scene.change_state(roll_tables=tuple(other for other in scene.state.roll_tables if other.id != table.id))
    scene.emit(Erased(table.name))
