"""Playing an adventure: going from room to room, meeting foes, taking treasure, and rolling on its tables."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from gm_console.dice.notation import Formula
from gm_console.events.adventure_events import CameUnnamed, EveningBegins, RoomEntered, Surprise, TableRolled
from gm_console.events.check_events import GoesBack
from gm_console.model import limits
from gm_console.model.adventure import RollTable, Room
from gm_console.model.creature import Creature
from gm_console.model.lexicon import Term
from gm_console.model.monsters import Band
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.state import State
from gm_console.rules import rooms
from gm_console.rules.classic.checks import D6
from gm_console.rules.scene import Scene
from gm_console.rules.spawning import bring_back, spawn
from gm_console.rules.status import states

SURPRISED_ON = 2
UNNAMED = Term("Creature", "Creatura")

_WANDERING_TABLE_NAME = r"(?i)wander|\berrant[ei]\b|random (?:encounter|happening)|incontr[oi] casual"


def enter(scene: Scene, room: Room) -> None:
    rooms.keep_room(scene, room.replace(visited=True))
    scene.change_world(progress=scene.world.progress.replace(room=room.id))
    scene.emit(RoomEntered(room.title))


def party_room(state: State) -> Room:
    """Returns the room that the party is in, and refuses if it is in none."""
    if not (room := rooms.current_room(state)):
        raise Refusal("The party is in no room. Say where it is first, as in “room 3”.")
    return room


def bring(scene: Scene, bands: Sequence[Band], *, hidden: bool | None) -> list[Creature]:
    """Brings bands of foes into play, rolling each band's count and then its hit points.

    If `hidden` is None, each band's own `hidden` decides.
    """
    brought = []
    for band in bands:
        foes = spawn(scene, band, hidden=band.hidden if hidden is None else hidden)
        if band.unnamed:
            scene.emit(CameUnnamed(foes[0].name))
        brought += foes
    return brought


def meet(scene: Scene, room: Room, bands: Sequence[Band], *, hidden: bool | None) -> None:
    """Brings a room's foes into play for the first time, and marks them as met."""
    if room.met:
        raise Refusal("The foes of room {title} have been met already.", title=room.title)
    if not bands:
        raise Refusal("Room {title} has no foes.", title=room.title)
    bring_into(scene, room.replace(met=True), bands, hidden=hidden)


def bring_more(scene: Scene, room: Room, bands: Sequence[Band], *, has_own: bool, hidden: bool | None) -> None:
    """Brings foes into a room that does not list them. Unless it `has_own` foes, it then counts as met."""
    bring_into(scene, room.replace(met=room.met or not has_own), bands, hidden=hidden)


def bring_into(scene: Scene, room: Room, bands: Sequence[Band], *, hidden: bool | None) -> None:
    """Brings foes that belong to the room: it is cleared when they are beaten, and they go back to it otherwise."""
    in_play = [foe_id for foe_id in room.brought if foe_id in scene.creatures]
    brought = [creature.id for creature in bring(scene, bands, hidden=hidden)]
    rooms.keep_room(scene, room.replace(brought=(*in_play, *brought)))


def name_bands(scene: Scene, bands: Sequence[Band], names: Sequence[str], counts: Sequence[Formula]) -> list[Band]:
    """Gives the names and the counts to the unnamed bands, in order.

    A band that is left with no name is hidden, and takes a name that tells players nothing.
    """
    places = [place for place, band in enumerate(bands) if band.unnamed]
    if max(len(names), len(counts)) > len(places):
        raise Refusal(
            "There are more names or counts than stat lines with no name, which are {count}.", count=len(places)
        )
    named = list(bands)
    for place, name, count in zip_longest(places, names, counts):
        band = bands[place]
        named[place] = band.replace(
            monster=band.monster.replace(name=name or UNNAMED.pick(scene.language)),
            count=count or band.count,
            hidden=band.hidden or not name,
            unnamed=not name,
        )
    return named


def meet_again(scene: Scene, room: Room, *, hidden: bool | None) -> None:
    """Brings back the foes that wait in the room, as they were and with no roll.

    If `hidden` is None, each foe is hidden only if it was hidden when it went back.
    """
    brought = [foe_id for foe_id in room.brought if foe_id in scene.creatures]
    for foe in room.waiting:
        returned = bring_back(scene, foe, hidden=foe.hidden if hidden is None else hidden)
        brought.append(returned.id)
    rooms.keep_room(scene, room.replace(brought=tuple(brought), waiting=()))


def send_back(scene: Scene, foe: Creature) -> bool:
    """Puts a foe among those waiting in the room that brought it. Returns False if no room brought it.

    The foe keeps its things and its hit points (at least 1), and loses its timers. The caller takes it out of play.
    """
    if not (room := rooms.room_that_brought(scene.state, foe)):
        return False
    hp = None if foe.hp is None else max(foe.hp, 1)
    waiting = foe.replace(hp=hp, down=None, timers=(), ready_ritual=None, faces=None, acted_at=None)
    brought = tuple(foe_id for foe_id in room.brought if foe_id != foe.id)
    rooms.keep_room(scene, room.replace(brought=brought, waiting=(*room.waiting, waiting)))
    scene.emit(GoesBack(room.title, [foe.state_name(state) for state in states(foe)]), foe)
    return True


def take(scene: Scene, room: Room, treasure: str) -> None:
    """Marks the room's treasure as taken. The caller adds it to the haul."""
    if room.taken:
        raise Refusal("The treasure of room {title} has been taken already.", title=room.title)
    if not treasure:
        raise Refusal("Room {title} has no line of treasure. Type what was found after “loot”.", title=room.title)
    rooms.keep_room(scene, room.replace(taken=True))


def roll_on(scene: Scene, table: RollTable) -> str:
    """Rolls on a table in secret, and returns the text of the row, or "" if no row has that number."""
    total = scene.total(table.dice, "table", by="secret")
    text = next((row.text for row in table.rows if row.low <= total <= row.high), "")
    scene.emit(TableRolled(table.name, total, text or "—"))
    return text


def is_for_wandering(name: str) -> bool:
    """Returns whether a table's name says that it is for wandering monsters."""
    return bool(re.search(_WANDERING_TABLE_NAME, name))


def wandering_table(state: State) -> RollTable | None:
    """Returns the current adventure's table of wandering monsters.

    If there are several, it is the one for the area that the party is in, or else the first.
    """
    current, room = rooms.current_adventure(state), rooms.current_room(state)
    named = [table for table in state.roll_tables if is_for_wandering(table.name)]
    # Tables that came with no rooms serve any adventure.
    with_rooms = {room.adventure for room in state.rooms}
    tables = [t for t in named if t.adventure == current] or [t for t in named if t.adventure not in with_rooms]
    area = fold(room.area) if room else ""

    def is_for_area(table: RollTable) -> bool:
        """Returns whether the table is for the party's area. A name such as "Wandering (Level 2)" overrides `area`."""
        area_in_name = re.search(r"[:(,–—-]\s*([^:()]+)\)?$", table.name)
        if not area_in_name:
            return fold(table.area) == area
        return bool(re.match(rf"{re.escape(fold(area_in_name[1]))}(?!\d)", area))

    return next(filter(is_for_area, tables), tables[0] if tables else None)


def require_wandering_table(state: State) -> RollTable:
    if table := wandering_table(state):
        return table
    raise Refusal("The adventure has no table of wandering monsters. Use a level's, as in “dungeon on level=1”.")


def dungeon_level(state: State) -> int | None:
    return state.world.dungeon.level if state.world.dungeon else None


def roll_on_level(scene: Scene, level: int, monsters: Sequence[Term]) -> str:
    """Rolls in secret on a dungeon level's list of wandering monsters, and returns the name that came up."""
    total = scene.total(f"1d{len(monsters)}", "table", by="secret")
    name = monsters[total - 1].pick(scene.language)
    scene.emit(TableRolled(Term(f"Level {level}", f"Livello {level}"), total, name))
    return name


def surprise(scene: Scene) -> None:
    party, foes = (scene.roll(D6, "surprise", by=roller) <= SURPRISED_ON for roller in ("player", "master"))
    scene.emit(Surprise(party, foes))


def begin_evening(scene: Scene, title: str, number: int | None = None) -> None:
    """Starts the next evening of play. A higher `number` skips evenings that were played but never marked."""
    following = scene.world.progress.evening + 1
    number = number or following
    if number < following:
        raise limits.too_low(following, number)
    scene.change_world(progress=scene.world.progress.replace(evening=number))
    scene.emit(EveningBegins(number, title))
