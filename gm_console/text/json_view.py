"""The campaign as plain values: what `--json` prints. Keys and values are English, labels aside."""

from typing import Any

from msgspec import to_builtins

from gm_console.events.registry import event_of
from gm_console.model.creature import Creature
from gm_console.model.gear import Pack
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.lexicon import Language
from gm_console.model.money import in_gold
from gm_console.model.sheet_fields import SHEET_FIELDS
from gm_console.model.state import State, World
from gm_console.model.time import day_of, time_of
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import ABILITIES, CHARACTERISTICS
from gm_console.rules import rooms
from gm_console.rules.agenda import open_choices
from gm_console.rules.classic import armour_and_load, hit_dice
from gm_console.rules.classic.armour_and_load import armour_class
from gm_console.rules.classic.care import bandages_left
from gm_console.rules.classic.items import count_of
from gm_console.rules.classic.morale import morale_score
from gm_console.rules.classic.prepared_spells import ready_names
from gm_console.rules.classic.ranks import rank_of
from gm_console.rules.clock.forecast import dies_in
from gm_console.rules.status import has_acted, states, status, tracks_at_limit
from gm_console.rules.tables import Tables, tables_for
from gm_console.rules.timer_kinds import timer_name

Json = dict[str, Any]


def view(state: State, language: Language) -> Json:
    world, tables = state.world, tables_for(state.world.overrides)
    return {
        "name": world.name,
        "clock": world.clock,
        "day": day_of(world.moment),
        "time": time_of(world.moment),
        "haul": in_gold(world.treasury.haul),
        "stash": _items(world.stash),
        "stash_gold": world.stash.gold,
        "room": room.key if (room := rooms.current_room(state)) else None,
        "rooms": [room.key for room in rooms.rooms_in_order(state)],
        "creatures": [creature_view(tables, world, creature, language) for creature in state.creatures],
        "timers": [_timer(world, timer, language) for timer in world.timers],
    }


def creature_view(tables: Tables, world: World, creature: Creature, language: Language) -> Json:
    sheet, stats = creature.classic, creature.stats
    speed_turn, speed_round = armour_and_load.speed(tables, world.options, creature) if sheet else (None, None)
    return {
        "name": creature.name,
        **{name: getattr(creature, name) for name in SHEET_FIELDS},
        "tag": creature.tag,
        "rank": rank_of(creature),
        "acted": has_acted(world, creature),
        "side": creature.side,
        "role": creature.role,
        "status": status(creature),
        "states": states(creature),
        "class": sheet.class_key if sheet else None,
        "race": creature.race,
        "level": sheet.level if sheet else None,
        "xp": _experience(tables, creature),
        "xp_bonus": sheet.xp_bonus if sheet else None,
        "hp": creature.hp,
        "max_hp": creature.max_hp,
        "ac": armour_class(tables, creature),
        **{ability: sheet.scores[ability] if sheet else None for ability in ABILITIES},
        "armour": creature.armour if sheet else None,
        "shield": creature.shield if sheet else None,
        "helmet": creature.helmet if sheet else None,
        "speed_turn": speed_turn,
        "speed_round": speed_round,
        "encumbered": armour_and_load.encumbered(tables, creature) if sheet or creature.is_ally else None,
        "bandages": bandages_left(tables, creature) if sheet else None,
        "gold": creature.pack.gold if creature.in_party or creature.pack.gold else None,
        "banked": in_gold(creature.account.banked),
        "wage": in_gold(creature.account.wage) if creature.is_ally else None,
        "owed": in_gold(creature.account.owed) if creature.is_ally else None,
        "pf": creature.track("pf") if creature.hp is None else None,
        "pp": creature.track("pp"),
        "ps": creature.track("ps"),
        "dies_in": dies_in(tables, world, creature),
        "timers": [_timer(world, timer, language) for timer in creature.timers],
        "pending": [choice for choice in open_choices(tables, creature) if choice != "limit"],
        "at_limit": tracks_at_limit(creature),
        "player": creature.player or None,
        "hidden": creature.hidden,
        "care": creature.care,
        "hd": str(stats.hd) if stats else None,
        "damage": stats.damage if stats else None,
        "morale": morale_score(creature),
        "save": hit_dice.save_term(tables, stats).en if stats else None,
        **{name: creature.characteristic(name) for name in CHARACTERISTICS},
        "spells": ready_names(tables, creature),
        "arrows": count_of(creature.pack, "arrows"),
        "bolts": count_of(creature.pack, "bolts"),
        "items": _items(creature.pack),
    }


def _experience(tables: Tables, creature: Creature) -> int | None:
    """Returns the experience that a character has, or that a monster is worth."""
    if creature.classic:
        return creature.classic.xp
    return hit_dice.experience_for(tables, creature.stats, creature.max_hp) if creature.stats else None


def _items(pack: Pack) -> list[Json]:
    return [{"name": f"silver {item.name}" if item.silver else item.name, "count": item.count} for item in pack.items]


def _timer(world: World, timer: Timer, language: Language) -> Json:
    name = timer_name(timer)
    return {
        "kind": timer.kind,
        "label": name if isinstance(name, str) else name.pick(language),
        "rounds_left": None if timer.ends is None else timer.ends - world.clock,
    }


def event_view(entry: JournalEntry, text: str) -> Json:
    """Returns a journal entry as `--json` prints it, with `text` as its sentence.

    Only the part of its kind before a dot is given, so `check.save` becomes `check`.
    """
    kind = entry.kind.partition(".")[0]
    event = event_of(entry)
    facts = to_builtins(event) if event.declared.in_json else {}
    secret = entry.to == "master"
    return {"kind": kind, "text": text, "who": [name for _, name in entry.who], "secret": secret, **facts}
