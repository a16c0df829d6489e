"""Playing an adventure: going from room to room, meeting and taking what is there, and rolling on its tables."""

import re
from collections.abc import Sequence

from gm_console.events.adventure import EveningBegins, RoomEntered, Surprise, TableRolled
from gm_console.model.adventure import RollTable, Room
from gm_console.model.creature import Creature
from gm_console.model.lexicon import Language, Term
from gm_console.model.monsters import ONE, Band
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.state import State
from gm_console.rules import adventure, bestiary
from gm_console.rules.classic import shipped_monsters
from gm_console.rules.classic.checks import D6
from gm_console.rules.scene import Scene
from gm_console.rules.spawning import spawn

SURPRISED_ON = 2

_WANDERING = r"(?i)wander|\berrant[ei]\b|random (?:encounter|happening)|incontr[oi] casual"


def enter(scene: Scene, room: Room) -> None:
    adventure.keep_room(scene, room.but(visited=True))
    scene.change_world(progress=scene.world.progress.but(room=room.id))
    scene.tell(RoomEntered(room.title))


def party_room(state: State) -> Room:
    if not (room := adventure.here(state)):
        raise Refusal("The party is in no room. Say where it is first, as in “room 3”.")
    return room


def bring(scene: Scene, bands: Sequence[Band], *, hidden: bool) -> list[Creature]:
    """Rolls, for each band in turn: the count, then hit points."""
    brought = []
    for band in bands:
        brought += spawn(scene, band, hidden=hidden)
        bestiary.warn_of_no_sheet(scene, band.monster)
    return brought


def meet(scene: Scene, room: Room, bands: Sequence[Band], *, hidden: bool) -> None:
    if room.met:
        raise Refusal("The foes of room {title} have been met already.", title=room.title)
    if not bands:
        raise Refusal("Room {title} has no foes.", title=room.title)
    brought = bring(scene, bands, hidden=hidden)
    adventure.keep_room(scene, room.but(met=True, brought=tuple(creature.id for creature in brought)))


def take(scene: Scene, room: Room, treasure: str) -> None:
    """Marks the room's treasure as taken. Adding it to the haul is the caller's."""
    if room.taken:
        raise Refusal("The treasure of room {title} has been taken already.", title=room.title)
    if not treasure:
        raise Refusal("Room {title} has no line of treasure. Type what was found after “loot”.", title=room.title)
    adventure.keep_room(scene, room.but(taken=True))


def roll_on(scene: Scene, table: RollTable) -> str:
    """In secret. A roll that no row is for gives nothing."""
    total = scene.total(table.dice, "table", by="secret")
    text = next((row.text for row in table.rows if row.low <= total <= row.high), "")
    scene.tell(TableRolled(table.name, total, text or "—"))
    return text


def is_for_wandering(name: str) -> bool:
    return bool(re.search(_WANDERING, name))


def wandering_table(state: State) -> RollTable | None:
    """The adventure's. Of several, the one for the part of it where the party is, or else the first."""
    current, room = adventure.in_hand(state), adventure.here(state)
    named = [table for table in state.roll_tables if is_for_wandering(table.name)]
    # Tables that came with no rooms serve any adventure.
    keyed = {room.adventure for room in state.rooms}
    tables = [t for t in named if t.adventure == current] or [t for t in named if t.adventure not in keyed]
    area = fold(room.area) if room else ""

    def is_for_area(table: RollTable) -> bool:
        own = re.search(r"[:(,–—-]\s*([^:()]+)\)?$", table.name)
        return bool(re.match(rf"{re.escape(fold(own[1]))}(?!\d)", area)) if own else fold(table.area) == area

    return next(filter(is_for_area, tables), tables[0] if tables else None)


def dungeon_level(state: State) -> int | None:
    return state.world.dungeon.level if state.world.dungeon else None


def wander_on_level(scene: Scene, level: int, language: Language) -> list[Band]:
    """What the level's own table brings, in its usual number."""
    rows = shipped_monsters.wandering(scene.tables, level)
    total = scene.total(f"1d{len(rows)}", "table", by="secret")
    name = rows[total - 1].pick(language)
    scene.tell(TableRolled(Term(f"Level {level}", f"Livello {level}"), total, name))
    monster = bestiary.find(scene.state, scene.tables, name)
    return [Band(monster, monster.appearing or ONE)] if monster else []


def surprise(scene: Scene) -> None:
    party, foes = (scene.roll(D6, "surprise", by=roller) <= SURPRISED_ON for roller in ("player", "master"))
    scene.tell(Surprise(party, foes))


def begin_evening(scene: Scene, title: str, number: int | None = None) -> None:
    """A number may skip the evenings that were never marked."""
    following = scene.world.progress.evening + 1
    if (number := number or following) < following:
        raise Refusal("It must be {lowest} or more, not {value}.", lowest=following, value=number)
    scene.change_world(progress=scene.world.progress.but(evening=number))
    scene.tell(EveningBegins(number, title))
