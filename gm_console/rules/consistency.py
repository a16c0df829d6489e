"""Checks that a state obeys the rules that its types cannot express.

Commands always leave a state consistent, but a campaign file that was edited by hand may not be.
"""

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

    `sound` is an earlier state that passed this check. To save time, the bestiaries, rooms and roll tables that both
    states share are not checked again, unless the overrides of the tables differ.
    """
    tables = tables_for(state.world.overrides)
    checked = sound if sound and sound.world.overrides == state.world.overrides else State(state.world)
    for owner, field in chain(_faults_in_play(state, tables), _faults_in_collections(state, checked, tables)):
        raise Refusal("{owner} has an impossible value for “{field}”.", owner=owner, field=field)


def _faults_in_play(state: State, tables: Tables) -> Iterator[tuple[str, str]]:
    """Yields the owner and the field of each fault in the world and in the creatures in play."""
    world = state.world
    validity = {
        "epoch": 0 <= world.moment <= 10**14,
        "timers": all(t.kind == "alarm" and _timer_is_valid(t, state) for t in world.timers),
        # The number goes up each evening, so it must stay well below the largest number allowed.
        "evening": world.progress.evening <= limits.NUMBER // 2,
        "stash": _pack_is_valid(world.stash),
        "creatures": len(state.creatures) <= limits.CREATURES,
    }
    yield from ((world.name, field) for field, is_valid in validity.items() if not is_valid)
    names: set[str] = set()
    for creature in state.creatures:
        validity = _creature_validity(creature, state, tables) | {"name": fold(creature.name) not in names}
        names.add(fold(creature.name))
        yield from ((creature.name, field) for field, is_valid in validity.items() if not is_valid)


def _faults_in_collections(state: State, checked: State, tables: Tables) -> Iterator[tuple[str, str]]:
    """Yields the owner and the field of each fault in the bestiaries, the rooms and the roll tables."""
    for name in COLLECTIONS:
        for newest in getattr(state, name)[-1:]:
            if newest.id > state.world.serial:
                yield newest.name or name, "id"
    for monsters, before in ((state.bestiary, checked.bestiary), (state.recent_foes, checked.recent_foes)):
        if monsters is before:
            continue
        for monster in monsters:
            if monster.stats and not fits_tables(tables, monster.stats):
                yield monster.name, "stats"
            if monster.race not in (None, *tables.races):
                yield monster.name, "race"
    if state.rooms is not checked.rooms:
        for foe in chain.from_iterable(room.waiting for room in state.rooms):
            yield from (
                (foe.name, field) for field, is_valid in _creature_validity(foe, state, tables).items() if not is_valid
            )
    if state.roll_tables is not checked.roll_tables:
        for table in state.roll_tables:
            if not notation.is_notation(table.dice):
                yield table.name, "dice"


def _creature_validity(creature: Creature, state: State, tables: Tables) -> dict[str, bool]:
    """Returns whether each field of a creature is valid, by the field's name."""
    sheet, hp = creature.classic, creature.hp
    char_class = tables.classes.get(sheet.class_key) if sheet else None
    wounds = {wound.id for wound in creature.wounds}
    return {
        "role": _sheet_fits_role(creature),
        "class": not sheet or char_class is not None,
        "level": not sheet or not char_class or sheet.level <= char_class.top,
        "scores": not sheet or sheet.scores.keys() == set(ABILITIES),
        "race": creature.race in tables.races or (creature.race is None and not sheet),
        "armour": creature.armour in tables.armour,
        "hp": _hit_points_are_valid(creature, tables),
        "down": (creature.down is not None) == (creature.alive and hp is not None and hp <= 0),
        "stats": not creature.stats or fits_tables(tables, creature.stats),
        "timers": all(_timer_is_valid(t, state) and t.kind != "alarm" and creature.alive for t in creature.timers)
        and all(hp is not None and t.wound in (None, *wounds) for t in creature.timers_of("broken", "bone_save")),
        "gets_up": all(hp == 0 and time_to_get_up(creature) for timer in creature.timers if timer.gets_up),
        "wounds": all(wound.row in tables.wounds for wound in creature.wounds),
        "losses": all(sheet and loss.wound in (None, *wounds) for loss in creature.losses),
        "pack": _pack_is_valid(creature.pack),
    }


def _sheet_fits_role(creature: Creature) -> bool:
    """Returns False for a character with a monster's numbers, a foe with a class sheet, and anyone with both."""
    if creature.stats:
        return not creature.classic and not creature.is_character
    return not (creature.classic and creature.is_foe)


def _hit_points_are_valid(creature: Creature, tables: Tables) -> bool:
    hp, max_hp = creature.hp, creature.max_hp
    if not creature.classic and not creature.stats:
        return hp is None and max_hp is None
    if hp is None or max_hp is None or hp > max_hp:
        return False
    return not creature.alive or hp > dead_at(tables, creature) or (hp == 0 and is_getting_up(creature))


def _timer_is_valid(timer: Timer, state: State) -> bool:
    running = timer.ends is None or timer.ends > state.world.clock
    return running and timer.id <= state.world.serial and (timer.kind == "ritual") == (timer.spell is not None)


def _pack_is_valid(pack: Pack) -> bool:
    dice = (item.damage for item in pack.items if item.damage is not None)
    return all(map(notation.is_notation, dice)) and all(item.count or item.kind == "ammo" for item in pack.items)
