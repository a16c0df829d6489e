"""Turning a character exported from Foundry's Old-School Essentials into a row of a party file."""

import re

from gm_console.exchange import cells
from gm_console.exchange.importing.foundry_json import Node
from gm_console.model import limits
from gm_console.model.money import in_gold
from gm_console.model.vocabulary import ABILITIES
from gm_console.reading import treasure_patterns
from gm_console.rules.classic import items
from gm_console.rules.tables import Tables

_MOST_COPIES = 20
_FEET_IN_A_ROPE = 50
# A quantity of rope from this number up is its length in feet.
_SHORTEST_ROPE = 10
# The size of a bundle, or a length, after a name: `Torches (6)`, `Rope (50')`.
_SIZE = r" ?\(\d[^()]*\)$"


def row(actor: Node, tables: Tables) -> dict[str, str]:
    """Returns a character's cells, by the keys of the party sheet's columns."""
    system, details, retainer = actor.system, actor.system["details"], actor.system["retainer"]
    gear = actor.items("item", "weapon", "container", "armor")
    worn = [item for item in gear if str(item["type"]) == "armor" and item.system["equipped"]]
    suit = next((item for item in worn if str(item.system["type"]) != "shield"), None)
    shield = next((item for item in worn if str(item.system["type"]) == "shield"), None)
    armour, armour_bonus = _armour(suit, tables) if suit else ("", 0)
    other_bonus = system["ac"]["mod"].number() or system["aac"]["mod"].number()
    copper = sum(_quantity(item) * _worth_as_a_coin(item) for item in gear)
    carried = [item for item in gear if item not in (suit, shield) and not _worth_as_a_coin(item)]
    return {
        "name": str(actor["name"]),
        "class": str(details["class"]),
        "level": str(details["level"]),
        "xp": str(details["xp"]["value"]),
        "xp_bonus": str(details["xp"]["bonus"] or ""),
        **{str(ability): str(system["scores"][ability]["value"] or "") for ability in ABILITIES},
        "hp": str(system["hp"]["value"]),
        "max_hp": str(system["hp"]["max"]),
        "armour": armour,
        "shield": "yes" if shield else "",
        "ac_bonus": str(armour_bonus + (_shield_bonus(shield) if shield else 0) + other_bonus or ""),
        "gold": str(in_gold(copper) or ""),
        "gear": cells.write_list(_gear_item(item, tables) for item in carried if _quantity(item) and item["name"]),
        "notes": " ".join([str(details["notes"]), str(details["biography"])])[: limits.NOTE].strip(),
        "spells": ", ".join(
            f"{spell['name']}:{spell.system['lvl'] or 1}"
            for spell in actor.items("spell")
            for _copy in range(min(spell.system["memorized"].number(), _MOST_COPIES))
        ),
        "role": "ally" if retainer["enabled"] else "",
        "morale": str(retainer["loyalty"] or "") if retainer["enabled"] else "",
        "share": {"0": "0", "50": "1/2"}.get(str(details["xp"]["share"]), ""),
    }


def _name_and_bonus(item: Node) -> tuple[str, int]:
    """Splits `Plate Mail +1`, `Shield (+1)` or `Chainmail, +2` into the plain name and the bonus."""
    return items.without_bonus(" ".join(re.sub(r"[(),]", " ", str(item["name"])).split()))


def _armour(suit: Node, tables: Tables) -> tuple[str, int]:
    """Returns the key of our armour for a suit, and the bonus that gives it the armour class that it had in Foundry.

    Our armour is the one with the suit's name, or else the one with the nearest armour class. The bonus in the name
    counts if the suit's own armour class does not show it.
    """
    name, named_bonus = _name_and_bonus(suit)
    bare = tables.armour["none"].ac
    ac = suit.system["ac"]["value"].number(bare)
    nearest = min(tables.armour, key=lambda key: abs(tables.armour[key].ac - ac - named_bonus))
    key = tables.words["armour"].find(name) or nearest
    # Foundry gives a new suit the armour class of no armour, so that number says nothing.
    shown_bonus = 0 if ac == bare else tables.armour[key].ac - ac
    return key, shown_bonus or named_bonus


def _shield_bonus(shield: Node) -> int:
    """Returns how much better a shield is than a plain one, by its name or else by its own number."""
    protection = shield.system["ac"]["value"].number()
    # A new shield has the 9 that Foundry gives to any new armour.
    return _name_and_bonus(shield)[1] or (protection - 1 if 0 < protection < 9 else 0)


def _worth_as_a_coin(item: Node) -> int:
    """Returns the worth in copper of an item such as `GP`, `Silver pieces` or `[01.00] Gold (gp)`, or else 0."""
    coin = treasure_patterns.coin_named(re.sub(r"^\[[\d.,]*\]|\([^()]*\)$", "", str(item["name"])).strip())
    return coin.copper if coin else 0


def _quantity(item: Node) -> int:
    """Returns how many of an item there are. A weapon, armour or a container counts as at least one."""
    least = 0 if str(item["type"]) == "item" else 1
    return max(item.system["quantity"]["value"].number(1), least)


def _gear_item(item: Node, tables: Tables) -> cells.ListItem:
    name, count = str(item["name"]), _quantity(item)
    is_a_weapon = str(item["type"]) == "weapon"
    if is_a_weapon and (bonus := item.system["bonus"].number()) and not re.search(r"[+−-]\d", name):
        name = f"{name} {bonus:+}"
    if re.search(r"(?i)\b(?:rope|corda)\b", name) and count >= _SHORTEST_ROPE:
        count = max(count // _FEET_IN_A_ROPE, 1)
    plain = re.sub(_SIZE, "", name)
    is_known = items.known(tables, plain)
    marks = ["weapon", str(item.system["damage"] or "1d6")] if is_a_weapon and not is_known else []
    return cells.ListItem(plain if is_known else name, f"×{count}" if count > 1 else None, marks)
