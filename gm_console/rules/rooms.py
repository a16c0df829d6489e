"""The rooms and tables of the adventures in a campaign: finding them, and keeping them."""

import re
from collections.abc import Sequence
from typing import TypeVar

from gm_console.events.adventure_events import Erased, FoesErased, RoomEmptied, RoomsWritten, TableWritten
from gm_console.model.adventure import MOST_ROOMS, MOST_TABLES, RollTable, Room
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold, nearest
from gm_console.model.state import State
from gm_console.rules.scene import Scene

RoomOrTable = TypeVar("RoomOrTable", Room, RollTable)

_KEYS_TOLD = 12


def current_room(state: State) -> Room | None:
    wanted = state.world.progress.room
    return None if wanted is None else next((room for room in state.rooms if room.id == wanted), None)


def current_adventure(state: State) -> str:
    """The adventure that the party is in, or else the last to come. Two adventures may use the same keys."""
    latest = current_room(state) or next(reversed(state.rooms), None) or next(reversed(state.roll_tables), None)
    return latest.adventure if latest else ""


def rooms_in_order(state: State) -> list[Room]:
    """By key, as people count: 2 before 10. The adventure in hand comes first."""
    current = current_adventure(state)

    def place(room: Room) -> tuple[object, ...]:
        return room.adventure != current, room.adventure, re.sub(r"\d+", lambda n: n[0].zfill(12), fold(room.key))

    return sorted(state.rooms, key=place)


def is_cleared(state: State, room: Room) -> bool:
    """Its foes were met, and none of them is still about or has gone back to it."""
    about = any(creature.alive and creature.id in room.brought for creature in state.creatures)
    return room.met and not about and not room.waiting


def room_that_brought(state: State, foe: Creature) -> Room | None:
    return next((room for room in state.rooms if foe.id in room.brought), None)


def room_of(state: State, adventure: str, key: str) -> Room | None:
    wanted = key.lower()
    return next(iter(_of([room for room in state.rooms if room.key.lower() == wanted], adventure)), None)


def table_of(state: State, adventure: str, name: str) -> RollTable | None:
    return next((table for table in _of(state.roll_tables, adventure) if fold(table.name) == fold(name)), None)


def find_room(state: State, text: str, adventure: str | None = None) -> Room:
    """By its key, or else by its name or the start of it."""
    rooms = _of(state.rooms, adventure)
    if not rooms:
        raise Refusal("There are no rooms yet. Import an adventure, or write one with “describe”.")
    keyed = [room for room in rooms if fold(room.key) == fold(text.rstrip(".)"))]
    found = _nearest_to_hand(state, keyed or ([] if text[:1].isdigit() else _named(rooms, text)))
    if len(found) == 1:
        return found[0]
    if found:
        raise _ambiguous(text, [(room.title, room.adventure) for room in found])
    alike = (room.key for room in rooms if re.search(rf"(?i)(?<!\d){re.escape(text)}(?!\d)", room.key))
    guess = next(alike, None) if text[:1].isdigit() else nearest(text, [room.name for room in rooms])
    raise Refusal("There is no room “{text}”{guess:? (did you mean “|”?)}.", text=text, guess=guess)


def find_table(state: State, text: str, adventure: str | None = None) -> RollTable:
    tables = _of(state.roll_tables, adventure)
    found = [table for table in tables if fold(full_name(table)) == fold(text)]
    found = found or _nearest_to_hand(state, _named(tables, text))
    if len(found) == 1:
        return found[0]
    if found:
        raise _ambiguous(text, [(table.name, table.adventure) for table in found])
    raise Refusal("There is no table “{text}”{known:?. Try: |}.", text=text, known=[t.name for t in tables[:12]])


def full_name(table: RollTable) -> str:
    """It finds the table whichever adventure is in hand."""
    return f"{table.name} ({table.adventure})"


def _of(parts: Sequence[RoomOrTable], adventure: str | None) -> list[RoomOrTable]:
    return [part for part in parts if adventure is None or fold(part.adventure) == fold(adventure)]


def _named(parts: Sequence[RoomOrTable], text: str) -> list[RoomOrTable]:
    """Those of that name; failing that, those whose name starts so; failing that, those with words that do."""
    wanted = fold(text)

    def has_words(name: str) -> bool:
        return any(fold(name[gap.end() :]).startswith(wanted) for gap in re.finditer(r"\W+", name))

    return (
        [part for part in parts if fold(part.name) == wanted]
        or [part for part in parts if fold(part.name).startswith(wanted)]
        or [part for part in parts if has_words(part.name)]
    )


def _nearest_to_hand(state: State, found: list[RoomOrTable]) -> list[RoomOrTable]:
    return _of(found, current_adventure(state)) or found


def _ambiguous(text: str, found: Sequence[tuple[str, str]]) -> Refusal:
    """Each name comes with its adventure, which is told only if they differ."""
    several = len({adventure for _name, adventure in found}) > 1
    names = [f"{name} ({adventure})" if several else name for name, adventure in found[:8]]
    return Refusal("“{text}” could be: {names}.", text=text, names=names)


def keep_room(scene: Scene, room: Room) -> None:
    scene.change_state(rooms=_with(scene.state.rooms, room, MOST_ROOMS))


def write_room(scene: Scene, room: Room) -> None:
    """The rooms of one import make one entry of the journal."""
    emptied = room.taken and room_of(scene.state, room.adventure, room.key) == room.replace(taken=False)
    keep_room(scene, room)
    if emptied:
        scene.emit(RoomEmptied(room.key))
        return
    told = RoomsWritten(0, ())
    if scene.events and (before := RoomsWritten.of(scene.events[-1])):
        told = before
        scene.events.pop()
    more = [room.key] if told.count < _KEYS_TOLD else ["…"] if told.count == _KEYS_TOLD else []
    scene.emit(RoomsWritten(told.count + 1, [*told.keys, *more]))


def swap_foes(scene: Scene, room: Room, other: Room) -> Room:
    """For rooms that were numbered afresh. The other room is changed here, and this one is returned."""
    keep_room(scene, other.replace(brought=room.brought, waiting=room.waiting))
    return room.replace(brought=other.brought, waiting=other.waiting)


def write_table(scene: Scene, table: RollTable) -> None:
    scene.change_state(roll_tables=_with(scene.state.roll_tables, table, MOST_TABLES))
    scene.emit(TableWritten(table.name))


def too_large() -> Refusal:
    return Refusal("The limit is {rooms} rooms and {tables} tables.", rooms=MOST_ROOMS, tables=MOST_TABLES)


def _with(parts: tuple[RoomOrTable, ...], part: RoomOrTable, most: int) -> tuple[RoomOrTable, ...]:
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
