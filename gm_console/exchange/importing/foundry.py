"""Reading actors exported from Foundry's Old-School Essentials: monsters as stat blocks, characters as party rows."""

import re

from gm_console.exchange import columns
from gm_console.exchange.importing import foundry_character, foundry_json
from gm_console.exchange.importing.foundry_json import Node
from gm_console.exchange.importing.grid import Grid
from gm_console.model.monsters import Stats
from gm_console.model.refusal import Refusal
from gm_console.reading import riders
from gm_console.reading.lexer import DICE_WITH_BONUS
from gm_console.reading.markup import SourceRow
from gm_console.reading.stat_lines import in_tables
from gm_console.reading.stat_lines.in_prose import StatBlock
from gm_console.rules.tables import Tables

# Foundry's bestiary gives an armour class such as 99 to a monster that any blow hits.
_WORST_REAL_AC = 30


def is_json(text: str) -> bool:
    """Returns whether the text starts like JSON, and not like a Markdown link or a bracketed heading."""
    return bool(re.match(r'\s*(?:\[\s*)?\{\s*["}]|\s*\[[\s\d,]*(?:\]\s*$|["\[][^\n]*(?:,|\]\s*$))', text))


def read(text: str, tables: Tables) -> tuple[Grid | None, list[StatBlock]]:
    """Returns the characters and the monsters in one actor, a list of actors, or a compendium with one on each line."""
    actors = list(foundry_json.actors(text))
    monsters = [_monster(number, actor) for number, actor in actors if _has_type(actor, "monster")]
    sheets = [foundry_character.row(actor, tables) for _number, actor in actors if _has_type(actor, "character")]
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


def _has_type(actor: Node, kind: str) -> bool:
    """Returns whether the actor is an Old-School Essentials one whose Foundry `type` is `kind`, such as "monster".

    Other games use the same types, but have no THAC0 or ascending armour class.
    """
    return str(actor["type"]) == kind and bool(actor.system["thac0"] or actor.system["aac"])


def _monster(number: int, actor: Node) -> StatBlock:
    system, details, abilities = actor.system, actor.system["details"], actor.items("ability")
    appearing = details["appearing"]["d"] or details["appearing"]["w"]
    values = {
        "AC": _armour_class(system),
        "HD": _hit_dice(str(system["hp"]["hd"])),
        "hp": str(system["hp"]["max"] or ""),
        "Attacks": _attacks(actor.items("weapon"), abilities) or str(system["attacks"]),
        "Movement": str(system["movement"]["base"] or ""),
        "Morale": str(details["morale"] or ""),
        "Alignment": str(details["alignment"]),
        "XP": str(details["xp"] or ""),
        "No. Appearing": str(appearing or ""),
    }
    described = [weapon for weapon in actor.items("weapon") if str(weapon.system["description"])]
    about = " ".join([*map(_trait, [*abilities, *described]), str(details["biography"])]).strip()
    return in_tables.block(number, str(actor["name"]), values.items())._replace(about=about)


def _armour_class(system: Node) -> str:
    if system["ac"]["value"].number() > _WORST_REAL_AC:
        return str(Stats().ac)
    return str(system["ac"]["value"]) or str(system["aac"]["value"])


def _hit_dice(formula: str) -> str:
    """Turns the formula that rolls a monster's hit points into hit dice: `6d8+3` is `6+3`, and `1d8 / 2` is `1/2`."""
    return re.sub(r"(?i)^(\d+)d8", r"\1", formula.replace(" ", ""))


def _trait(ability: Node) -> str:
    """Returns an ability or a weapon as a titled passage, from which the reader of stat lines takes specials.

    The dice of a breath are added, if only its `roll` has them.
    """
    text, roll = str(ability.system["description"]), str(ability.system["roll"])
    if str(ability.system["save"]) == "breath" and re.fullmatch(DICE_WITH_BONUS, roll) and roll not in text:
        text = f"{roll} damage. {text}"
    trait = f"{ability['name']}: {text}".strip(": ")
    return trait if trait.endswith((".", "!", "?")) else f"{trait}."


def _attacks(weapons: list[Node], abilities: list[Node]) -> str:
    """Returns the weapons as a stat line's attacks. Those with the same colour tag (`pattern`) are used together."""
    by_colour: dict[str, list[str]] = {}
    for weapon in weapons:
        effects = " + ".join(filter(None, [str(weapon.system["damage"] or ""), _rider(weapon, abilities)]))
        attack = f"{weapon.system['counter']['max'] or 1} × {str(weapon['name']).lower()}"
        by_colour.setdefault(str(weapon.system["pattern"]), []).append(f"{attack} ({effects})" if effects else attack)
    return " or ".join(", ".join(together) for together in by_colour.values())


def _rider(weapon: Node, abilities: list[Node]) -> str:
    """Returns the name of an ability that calls for the same save as the weapon, and has a rule if any such does.

    The save against a breath is part of the breath, and no rider.
    """
    save = str(weapon.system["save"])
    if not save or (save == "breath" and "breath" in str(weapon["name"]).lower()):
        return ""
    names = [str(ability["name"]).lower() for ability in abilities if str(ability.system["save"]) == save]
    return next(filter(riders.has_rule, names), names[0] if names else f"save vs {save}")
