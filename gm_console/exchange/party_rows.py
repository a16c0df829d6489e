"""The party as rows of cells, which import reads back as the same sheets."""

from gm_console.commands.verbs import dispari, gear
from gm_console.exchange import cells, columns
from gm_console.exchange.cells import Entry
from gm_console.exchange.party_commands import STATUSES
from gm_console.model.creature import Creature
from gm_console.model.gear import Item
from gm_console.model.sheets import Profession
from gm_console.model.words import CARES, CHARACTERISTICS, ITEM_KINDS, TRACKS, YES_NO
from gm_console.rules.classic import armour, load
from gm_console.rules.tables import Tables
from gm_console.text.phrases import plain

Cell = str | int | None


def rows(tables: Tables, party: list[Creature]) -> list[list[Cell]]:
    """The header, then a row each. A column that is empty for everyone is left out."""
    sheets = [_cells(tables, creature) for creature in party]
    used = [key for key in columns.COLUMNS if key == "name" or any(s.get(key) not in (None, "") for s in sheets)]
    return [[plain(columns.COLUMNS[key]) for key in used], *([sheet.get(key) for key in used] for sheet in sheets)]


def _yes(answer: bool) -> str:
    return plain(YES_NO["yes" if answer else "no"])


def _cells(tables: Tables, creature: Creature) -> dict[str, Cell]:
    found: dict[str, Cell] = {
        "name": creature.name,
        "player": creature.player,
        "race": creature.race and plain(tables.races[creature.race].term),
        "armour": plain(tables.armour[creature.armour].term) if creature.classic or creature.armour != "none" else None,
        "shield": _yes(creature.shield) if creature.classic or creature.shield else None,
        "helmet": _yes(creature.helmet) if creature.classic or creature.helmet else None,
        "gold": creature.pack.gold,
        "gear": cells.write_list(_item(tables, item) for item in creature.pack.items),
        "care": plain(CARES[creature.care]) if creature.care != "none" else None,
        "absent": _yes(True) if creature.absent else None,
        "status": plain(STATUSES["alive" if creature.alive else "dead"]),
        "notes": creature.notes,
        **{f"{track}_track": creature.track(track) or None for track in TRACKS},
        **{f"{track}_limit": creature.track_limit(track) for track in TRACKS},
        **dict(zip(columns.CHARACTERISTICS, map(creature.characteristic, CHARACTERISTICS), strict=True)),
    }
    if creature.dispari:
        found["professions"] = cells.write_list(map(_profession, creature.dispari.professions))
    if sheet := creature.classic:
        found |= {str(ability): score for ability, score in sheet.scores.items()} | {
            "class": plain(tables.classes[sheet.class_key].term),
            "level": sheet.level,
            "xp": sheet.xp,
            "xp_bonus": sheet.xp_bonus or None,
            "hp": creature.hp,
            "max_hp": creature.max_hp,
            "ac": sum(armour.parts(tables, creature, standing=True).values()),
            "ac_bonus": creature.ac_bonus,
            "armour_damage": creature.armour_damage or None,
            "encumbered": None if creature.encumbered is None else _yes(creature.encumbered),
        }
    return found


def _item(tables: Tables, item: Item) -> Entry:
    """Only what differs from the gear table is marked."""
    known = tables.gear.get(item.name)
    marks = [
        plain(ITEM_KINDS[item.kind]) if not known or known.kind != item.kind else None,
        item.damage if not known or known.damage != item.damage else None,
        plain(gear.PACKED.term) if item.packed else None,
    ]
    count = f"×{item.count}" if item.count > 1 else None
    return Entry(plain(load.item_name(tables, item)), count, list(filter(None, marks)))


def _profession(profession: Profession) -> Entry:
    return Entry(profession.name, str(profession.rating), [plain(dispari.MAGICAL.term)] if profession.magic else [])
