"""Reading actors exported from Foundry's Old-School Essentials: monsters as stat blocks, characters as party rows."""

import html
import json
import re
from collections.abc import Iterator

from gm_console.exchange import cells, columns
from gm_console.exchange.importing.grid import Grid
from gm_console.model import limits
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import printable
from gm_console.model.vocabulary import ABILITIES, GOLD
from gm_console.reading.markup import SourceRow
from gm_console.reading.stat_lines import in_tables, stat_blocks
from gm_console.reading.stat_lines.in_prose import StatBlock
from gm_console.rules.tables import Tables

_MOST_COPIES = 20


class _Node:
    """A JSON value that can be indexed, iterated or printed safely: a missing or mistyped value acts as empty."""

    def __init__(self, value: object) -> None:
        self._value = value

    def __getitem__(self, key: str) -> "_Node":
        return _Node(self._value.get(key) if isinstance(self._value, dict) else None)

    def __iter__(self) -> Iterator["_Node"]:
        return map(_Node, self._value[: limits.PILES] if isinstance(self._value, list) else ())

    def __bool__(self) -> bool:
        return bool(self._value) and self._value != "0"

    def __str__(self) -> str:
        if isinstance(self._value, bool) or not isinstance(self._value, str | int | float):
            return ""
        text = re.sub(r"<[^<>]*>|@\w+\[[^\[\]]*\]", " ", str(self._value)[: limits.NOTE].removesuffix(".0"))
        return printable(" ".join(html.unescape(text).split()))

    @property
    def system(self) -> "_Node":
        """The game data of an actor or an item, which older exports call `data`."""
        return self["system"] or self["data"]

    def items(self, *kinds: str) -> list["_Node"]:
        return [item for item in self["items"] if str(item["type"]) in kinds]


def is_json(text: str) -> bool:
    """Returns whether the text starts like JSON, and not like a Markdown link or a bracketed heading."""
    return bool(re.match(r'\s*(?:\[\s*)?\{\s*["}]|\s*\[[\s\d,]*(?:\]\s*$|["\[][^\n]*(?:,|\]\s*$))', text))


def read(text: str, tables: Tables) -> tuple[Grid | None, list[StatBlock]]:
    """Returns the characters and the monsters in one actor, a list of actors, or a compendium with one on each line."""
    actors = list(_actors(text))
    monsters = [_monster(number, actor) for number, actor in actors if _has_type(actor, "monster")]
    sheets = [_character(actor, tables) for _number, actor in actors if _has_type(actor, "character")]
    if any(actor["campaign"] for _number, actor in actors):
        raise Refusal("It is a campaign, saved as JSON. Open it instead.")
    if not monsters and not sheets:
        raise Refusal("It is JSON, but no monster or character exported from Foundry's Old-School Essentials.")
    monsters += [
        StatBlock(
            number,
            "",
            fault=Refusal("“{name}” is no monster or character of Old-School Essentials.", name=str(actor["name"])),
        )
        for number, actor in actors
        if not _has_type(actor, "monster") and not _has_type(actor, "character")
    ]
    used = [key for key in columns.COLUMNS if any(sheet.get(key) for sheet in sheets) or key == "name"]
    rows = [SourceRow(0, [sheet.get(key, "") for key in used]) for sheet in sheets]
    header = SourceRow(0, [columns.COLUMNS[key].en for key in used])
    return Grid(header, rows, {key: place for place, key in enumerate(used)}) if rows else None, monsters


def _actors(text: str) -> Iterator[tuple[int, _Node]]:
    """Yields each actor with the number of the line that it starts on."""
    decoder, between = json.JSONDecoder(), re.compile(r"[\s,\[\]]*")
    position = counted = 0
    number = 1
    while gap := between.match(text, position):
        position = gap.end()
        if position == len(text):
            return
        number += text.count("\n", counted, position)
        counted = position
        try:
            value, position = decoder.raw_decode(text, position)
        except (ValueError, RecursionError) as error:
            number = error.lineno if isinstance(error, json.JSONDecodeError) else number
            raise Refusal("It is JSON that is damaged, or cut short, from line {number}.", number=number) from None
        yield number, _Node(value)


def _has_type(actor: _Node, kind: str) -> bool:
    """Returns whether the actor is an Old-School Essentials one whose Foundry `type` is `kind`, such as "monster".

    Other games use the same types, but have no THAC0 or ascending armour class.
    """
    return str(actor["type"]) == kind and bool(actor.system["thac0"] or actor.system["aac"])


def _monster(number: int, actor: _Node) -> StatBlock:
    system, details, abilities = actor.system, actor.system["details"], actor.items("ability")
    appearing = details["appearing"]["d"] or details["appearing"]["w"]
    values = {
        "AC": str(system["ac"]["value"]) or str(system["aac"]["value"]),
        "HD": re.sub(r"(?i)^(\d+)d8", r"\1", str(system["hp"]["hd"])),
        "hp": str(system["hp"]["max"] or ""),
        "Attacks": _attacks(actor.items("weapon"), abilities) or str(system["attacks"]),
        "Movement": str(system["movement"]["base"] or ""),
        "Morale": str(details["morale"] or ""),
        "Alignment": str(details["alignment"]),
        "XP": str(details["xp"] or ""),
        "No. Appearing": str(appearing or ""),
    }
    traits = [f"{ability['name']}: {ability.system['description']}" for ability in abilities]
    about = " ".join([*traits, str(details["biography"])]).strip()
    return stat_blocks.with_riders(in_tables.block(number, str(actor["name"]), values.items())._replace(about=about))


def _attacks(weapons: list[_Node], abilities: list[_Node]) -> str:
    """Returns the weapons as a stat line's attacks.

    Weapons with the same colour tag (`pattern`) are used together. A weapon that calls for a save gets, as its rider,
    the first ability that calls for the same save.
    """
    riders = {str(ability.system["save"]): str(ability["name"]).lower() for ability in reversed(abilities)}

    def attack(weapon: _Node) -> str:
        damage, save = str(weapon.system["damage"] or ""), str(weapon.system["save"])
        effects = " + ".join(filter(None, [damage, save and riders.get(save, f"save vs {save}")]))
        text = f"{weapon.system['counter']['max'] or 1} × {str(weapon['name']).lower()}"
        return f"{text} ({effects})" if effects else text

    by_colour: dict[str, list[str]] = {}
    for weapon in weapons:
        by_colour.setdefault(str(weapon.system["pattern"]), []).append(attack(weapon))
    return " or ".join(", ".join(together) for together in by_colour.values())


def _character(actor: _Node, tables: Tables) -> dict[str, str]:
    """Returns a character's cells, by the keys of the party sheet's columns."""
    system, details, retainer = actor.system, actor.system["details"], actor.system["retainer"]
    gear = actor.items("item", "weapon", "container", "armor")
    worn = [item for item in gear if str(item["type"]) == "armor" and item.system["equipped"]]
    suit = next((item for item in worn if str(item.system["type"]) != "shield"), None)
    coins = [item for item in gear if GOLD.find(re.sub(r"(?i) ?(?:pieces?|coins?|\(gp\))", "", str(item["name"])))]
    carried = [item for item in gear if item not in worn and item not in coins]
    return {
        "name": str(actor["name"]),
        "class": str(details["class"]),
        "level": str(details["level"]),
        "xp": str(details["xp"]["value"]),
        "xp_bonus": str(details["xp"]["bonus"] or ""),
        **{str(ability): str(system["scores"][ability]["value"] or "") for ability in ABILITIES},
        "hp": str(system["hp"]["value"]),
        "max_hp": str(system["hp"]["max"]),
        "armour": _armour(suit, tables) if suit else "",
        "shield": "yes" if any(str(item.system["type"]) == "shield" for item in worn) else "",
        "ac_bonus": str(system["ac"]["mod"] or ""),
        "gold": str(sum(map(_quantity, coins)) or ""),
        "gear": cells.write_list(_gear_item(item, tables) for item in carried if _quantity(item) and item["name"]),
        "notes": str(details["notes"]),
        "spells": ", ".join(
            f"{spell['name']}:{spell.system['lvl'] or 1}"
            for spell in actor.items("spell")
            for _copy in range(min(_count(spell.system["memorized"], 0), _MOST_COPIES))
        ),
        "role": "ally" if retainer["enabled"] else "",
        "morale": str(retainer["loyalty"] or "") if retainer["enabled"] else "",
        "share": {"0": "0", "50": "1/2"}.get(str(details["xp"]["share"]), ""),
    }


def _armour(suit: _Node, tables: Tables) -> str:
    """Returns the armour cell for a Foundry suit of armour: the key of our armour with the same name.

    Failing that, it is the key of one with the same armour class, or else the suit's own name.
    """
    alike = (key for key, row in tables.armour.items() if str(row.ac) == str(suit.system["ac"]["value"]))
    return tables.words["armour"].find(str(suit["name"])) or next(alike, str(suit["name"]))


def _quantity(item: _Node) -> int:
    """Returns how many of an item there are. A weapon, armour or a container counts as at least one."""
    least = 0 if str(item["type"]) == "item" else 1
    return max(_count(item.system["quantity"]["value"], 1), least)


def _count(node: _Node, default: int) -> int:
    return int(str(node)) if re.fullmatch(r"[0-9]{1,9}", str(node)) else default


def _gear_item(item: _Node, tables: Tables) -> cells.ListItem:
    name, count = str(item["name"]), _quantity(item)
    is_new_weapon = str(item["type"]) == "weapon" and not tables.words["gear"].find(name)
    marks = ["weapon", str(item.system["damage"] or "1d6")] if is_new_weapon else []
    return cells.ListItem(name, f"×{count}" if count > 1 else None, marks)
