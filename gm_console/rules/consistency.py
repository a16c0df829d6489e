"""What a state must satisfy beyond its types. Commands keep all of it true; a file edited by hand may not."""

from collections.abc import Iterator
from itertools import chain

from gm_console.dice import notation
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.gear import Pack
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.state import COLLECTIONS, State
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import ABILITIES
from gm_console.rules.classic.hit_dice import fits_tables
from gm_console.rules.harm import dead_at
from gm_console.rules.status import is_getting_up, time_to_get_up
from gm_console.rules.tables import Tables, tables_for


def check(state: State, sound: State | None = None) -> None:
    """Refuses a state that the rules could not run on, naming the first fault.

    What it shares with a state that is known to be `sound` is not read again, unless the tables differ.
    """
    tables = tables_for(state.world.overrides)
    known = sound if sound and sound.world.overrides == state.world.overrides else State(state.world)
    for owner, field in chain(_faults_in_play(state, tables), _faults_in_store(state, known, tables)):
        raise Refusal("{owner} has an impossible value for “{field}”.", owner=owner, field=field)


def _faults_in_play(state: State, tables: Tables) -> Iterator[tuple[str, str]]:
    world = state.world
    sound = {
        "epoch": 0 <= world.moment <= 10**14,
        "timers": all(t.kind == "alarm" and _timer(t, state) for t in world.timers),
        # It counts on by one, and must have room to.
        "evening": world.progress.evening <= limits.NUMBER // 2,
        "stash": _pack(world.stash),
        "creatures": len(state.creatures) <= limits.CREATURES,
    }
    yield from ((world.name, field) for field, holds in sound.items() if not holds)
    names: set[str] = set()
    for creature in state.creatures:
        sound = _creature(creature, state, tables) | {"name": fold(creature.name) not in names}
        names.add(fold(creature.name))
        yield from ((creature.name, field) for field, holds in sound.items() if not holds)


def _faults_in_store(state: State, known: State, tables: Tables) -> Iterator[tuple[str, str]]:
    """The bestiaries and the adventure."""
    for name in COLLECTIONS:
        for newest in getattr(state, name)[-1:]:
            if newest.id > state.world.serial:
                yield newest.name or name, "id"
    for monsters, before in ((state.bestiary, known.bestiary), (state.recent_foes, known.recent_foes)):
        for monster in monsters if monsters is not before else ():
            if monster.stats and not fits_tables(tables, monster.stats):
                yield monster.name, "stats"
            if monster.race not in (None, *tables.races):
                yield monster.name, "race"
    for room in state.rooms if state.rooms is not known.rooms else ():
        for foe in room.waiting:
            yield from ((foe.name, field) for field, holds in _creature(foe, state, tables).items() if not holds)
    for table in state.roll_tables if state.roll_tables is not known.roll_tables else ():
        if not notation.is_notation(table.dice):
            yield table.name, "dice"


def _creature(creature: Creature, state: State, tables: Tables) -> dict[str, bool]:
    sheet, hp, most = creature.classic, creature.hp, creature.max_hp
    char_class = tables.classes.get(sheet.class_key) if sheet else None
    wounds = {wound.id for wound in creature.wounds}
    return {
        "role": not (sheet and creature.stats)
        and not (creature.stats if creature.is_character else creature.is_foe and sheet),
        "class": not sheet or char_class is not None,
        "level": not sheet or not char_class or sheet.level <= char_class.top,
        "scores": not sheet or sheet.scores.keys() == set(ABILITIES),
        "race": creature.race in tables.races or (creature.race is None and not sheet),
        "armour": creature.armour in tables.armour,
        "hp": (hp is None) == (most is None) == (not sheet and not creature.stats)
        and (hp or 0) <= (most or 0)
        and (
            hp is None or not creature.alive or hp > dead_at(tables, creature) or (hp == 0 and is_getting_up(creature))
        ),
        "down": (creature.down is not None) == (creature.alive and hp is not None and hp <= 0),
        "stats": not creature.stats or fits_tables(tables, creature.stats),
        "timers": all(_timer(t, state) and t.kind != "alarm" and creature.alive for t in creature.timers)
        and all(hp is not None and t.wound in (None, *wounds) for t in creature.timers_of("broken", "bone_save")),
        "gets_up": all(hp == 0 and time_to_get_up(creature) for timer in creature.timers if timer.gets_up),
        "wounds": all(wound.row in tables.wounds for wound in creature.wounds),
        "losses": all(sheet and loss.wound in (None, *wounds) for loss in creature.losses),
        "pack": _pack(creature.pack),
    }


def _timer(timer: Timer, state: State) -> bool:
    running = timer.ends is None or timer.ends > state.world.clock
    return running and timer.id <= state.world.serial and (timer.kind == "ritual") == (timer.spell is not None)


def _pack(pack: Pack) -> bool:
    dice = (item.damage for item in pack.items if item.damage is not None)
    return all(map(notation.is_notation, dice)) and all(item.count or item.kind == "ammo" for item in pack.items)
