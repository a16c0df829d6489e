"""The party as rows of cells, which import reads back as the same sheets."""

from collections.abc import Sequence

from gm_console.exchange import cells, columns
from gm_console.exchange.cells import ListItem
from gm_console.exchange.columns import COLUMNS, MARKS, STATUSES
from gm_console.model.gear import Item
from gm_console.model.money import in_gold
from gm_console.model.sheet_fields import FieldValue
from gm_console.model.sheets import Dispari, Profession
from gm_console.model.vocabulary import CARES, CHARACTERISTICS, ITEM_KINDS, RANKS, ROLES, TRACKS, YES_NO
from gm_console.public.view import Member
from gm_console.reading import item_secrets
from gm_console.rules.tables import Tables
from gm_console.text.language import language
from gm_console.text.monster_text import key_texts
from gm_console.text.phrases import to_text

CellValue = str | float | None


def rows(tables: Tables, party: Sequence[Member]) -> list[list[CellValue]]:
    """Returns the header, then a row for each member. A column that is empty for everyone is left out."""
    sheets = [_cells(tables, member) for member in party]
    used = [key for key in COLUMNS if key == "name" or any(sheet.get(key) not in (None, "") for sheet in sheets)]
    return [[to_text(COLUMNS[key]) for key in used], *([sheet.get(key) for key in used] for sheet in sheets)]


def _yes(answer: bool) -> str:
    return to_text(YES_NO["yes" if answer else "no"])


def _field_cell(value: FieldValue) -> CellValue:
    """Returns the cell for the value of a sheet's field: empty for "", 0 or False, and "yes" for True."""
    if not value:
        return None
    return _yes(True) if value is True else value


def _cells(tables: Tables, member: Member) -> dict[str, CellValue]:
    dispari, feminine = member.dispari or Dispari(), bool(member.fields["feminine"])
    found: dict[str, CellValue] = {
        "name": member.name,
        **{name: _field_cell(value) for name, value in member.fields.items()},
        "role": to_text(ROLES[member.role]) if member.role != "character" else None,
        "rank": member.rank and to_text(RANKS[member.rank]),
        "share": member.share,
        "race": member.race and to_text(tables.races[member.race].gendered(feminine)),
        "hp": member.hp,
        "max_hp": member.max_hp,
        "ac": member.sheet_ac,
        "armour": to_text(tables.armour[member.armour].term) if member.classic or member.armour != "none" else None,
        "encumbered": None if member.encumbered is None else _yes(member.encumbered),
        "gold": member.pack.gold,
        "banked": in_gold(member.account.banked) or None,
        "wage": in_gold(member.account.wage) or None,
        "owed": in_gold(member.account.owed) or None,
        "gear": cells.write_list(_item(tables, item) for item in member.pack.items if item.count),
        "professions": cells.write_list(map(_profession, dispari.professions)),
        "spells": member.prepared,
        "care": to_text(CARES[member.care]) if member.care != "none" else None,
        "disguised": _yes(True) if member.disguised else None,
        "status": to_text(STATUSES["alive" if member.alive else "dead"]),
        **{f"{track}_track": member.tracks.get(track) or None for track in TRACKS},
        **{f"{track}_limit": dispari.limits.get(track) for track in TRACKS},
        **dict(zip(columns.CHARACTERISTICS, map(dispari.characteristics.get, CHARACTERISTICS), strict=True)),
    }
    if stats := member.stats:
        found |= key_texts(tables, stats)

        if not stats.undead:
            found["undead"] = None
    if sheet := member.classic:
        found |= {str(ability): score for ability, score in sheet.scores.items()} | {
            "class": to_text(tables.classes[sheet.class_key].gendered(feminine)),
            "level": sheet.level,
            "xp": sheet.xp,
            "xp_bonus": sheet.xp_bonus,
            "shield": _yes(bool(member.fields["shield"])),
            "helmet": _yes(bool(member.fields["helmet"])),
            "ac_bonus": member.fields["ac_bonus"],
            "morale": sheet.morale,
            "regenerate": sheet.regenerate or None,
        }
    return found


def _item(tables: Tables, item: Item) -> ListItem:
    """Returns an item as the gear cell lists it, as in `wand ×2 [3 charges]`.

    Its kind and damage are written only if they differ from those in the rule book's gear table.
    """
    known, name = tables.gear.get(item.as_known.name), item_secrets.written(tables, item, language())
    marks = [
        to_text(ITEM_KINDS[item.kind]) if not known or known.kind != item.kind else None,
        item.damage if not known or known.damage != item.damage else None,
        None if item.charges is None else f"{item.charges} {to_text(MARKS['charges'])}",
        to_text(MARKS["packed"]) if item.packed else None,
        # Import reads brackets in a name, as in `potion (healing)`, as a secret unless the item is marked identified.
        to_text(MARKS["identified"]) if not item.known_as and item_secrets.split(name)[1] else None,
    ]
    return ListItem(name, f"×{item.count}" if item.count > 1 else None, list(filter(None, marks)))


def _profession(profession: Profession) -> ListItem:
    return ListItem(profession.name, str(profession.rating), [to_text(MARKS["magic"])] if profession.magic else [])
