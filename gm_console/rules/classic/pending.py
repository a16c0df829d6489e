"""Stand-ins for weapons, shares and packs."""
from typing import Any, NamedTuple
from gm_console.dice.notation import Formula, parse
from gm_console.model.creature import Creature
from gm_console.model.gear import Item
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.formula import formula
from gm_console.rules.classic.scores import modifier
from gm_console.rules.tables import Tables

class Blow(NamedTuple):
    damage: Formula
    to_hit: int
    to_damage: int
    weapon: Item

def _weapon(tables: Tables, attacker: Creature, text: str | None) -> Item:
    carried = [item for item in attacker.pack.items if item.damage]
    if text is None:
        if ready := [item for item in carried if not item.packed]:
            return ready[0]
        raise Refusal("{who} has no weapon at hand. Name one, or give its dice.", who=attacker.name)
    known = tables.words["gear"].find(text)
    if named := [item for item in carried if item.name == known or fold(item.name) == fold(text)]:
        return named[0]
    if known and tables.gear[known].damage and not carried:
        return Item(known, "weapon", damage=tables.gear[known].damage)
    if not known and any(letter.isdigit() for letter in text):
        return Item("?", "weapon", damage=str(formula(text)))
    raise Refusal("{who} carries no weapon called “{text}”.", who=attacker.name, text=text)

def blow(tables: Tables, attacker: Creature, text: str | None) -> Blow:
    weapon = _weapon(tables, attacker, text)
    known = tables.gear.get(weapon.name)
    if known and known.missile:
        return Blow(parse(weapon.damage or "1"), modifier(tables, attacker, "dex"), 0, weapon)
    strength = modifier(tables, attacker, "str")
    return Blow(parse(weapon.damage or "1"), strength, strength, weapon)

def shoot(*_: Any) -> None:
    pass

def cuts(creatures: list[Creature], total: int) -> list[tuple[Creature, int]]:
    here = [c for c in creatures if c.alive and not c.absent]
    return [(c, total // len(here)) for c in here]

def repack(*args: Any) -> None:
    from gm_console.commands.verbs import gear
    gear.repack(*args)

def tell_load(*args: Any) -> None:
    from gm_console.commands.verbs import gear
    gear.tell_load(*args)
