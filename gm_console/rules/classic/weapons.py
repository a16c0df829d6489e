"""The weapon that a creature attacks with, and the arrows that it spends."""

from typing import NamedTuple

from gm_console.events.gear import AmmoOut
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.formula import formula
from gm_console.model.gear import Item
from gm_console.model.lexicon import Term
from gm_console.model.refusal import Refusal
from gm_console.rules.classic import items, packs
from gm_console.rules.classic.load import item_name
from gm_console.rules.classic.scores import modifier
from gm_console.rules.scene import Scene
from gm_console.rules.tables import Tables


class Weapon(NamedTuple):
    """The bonuses hold STR or DEX and the weapon's own, but no effect's. `ammo` is a key of the gear table."""

    name: str | Term
    damage: str
    to_hit: int = 0
    to_damage: int = 0
    ammo: str | None = None


def carried(tables: Tables, creature: Creature) -> list[Weapon]:
    """Those at hand come first."""
    return [_wielded(tables, creature, item) for item in sorted(_armoury(creature), key=lambda item: item.packed)]


def chosen(tables: Tables, creature: Creature, text: str | None) -> Weapon:
    """The one named, or bare dice, or else the first at hand.

    Whoever lists no weapon may name any known one: not every master keeps item lists.
    """
    return _wielded(tables, creature, _first(creature) if text is None else _named(tables, creature, text))


def shoot(scene: Scene, creature: Creature, weapon: Weapon) -> None:
    """A shot spends an arrow or a bolt, if one is carried."""
    if not weapon.ammo or not packs.spend_one(scene, creature, weapon.ammo):
        return
    if not items.count_of(scene.now(creature).pack, weapon.ammo):
        scene.tell(AmmoOut(scene.tables.gear[weapon.ammo].term), creature)


def _armoury(creature: Creature) -> list[Item]:
    return [item for item in creature.pack.items if item.damage]


def _first(creature: Creature) -> Item:
    if ready := [item for item in _armoury(creature) if not item.packed]:
        return ready[0]
    raise Refusal("{who} has no weapon at hand. Name one, or give its dice.", who=creature.name)


def _named(tables: Tables, creature: Creature, text: str) -> Item:
    if named := [item for item in items.piles_named(tables, creature.pack, text) if item.damage]:
        return named[0]
    known = items.known(tables, text)
    if known and known.damage and not _armoury(creature):
        return known
    if not known and any(letter.isdigit() for letter in text):
        if (dice := formula(text)).highest < 0:
            raise limits.negative_amount()
        return Item(str(dice), "weapon", damage=str(dice))
    raise Refusal("{who} carries no weapon called “{text}”.", who=creature.name, text=text)


def _wielded(tables: Tables, creature: Creature, item: Item) -> Weapon:
    """A missile weapon adds DEX and its bonus to hit alone; any other adds STR and its bonus to damage too."""
    known = tables.gear.get(item.name)
    missile = bool(known and known.missile)
    bonus = modifier(tables, creature, "dex" if missile else "str") + item.bonus
    ammo = known.ammo if known else None
    return Weapon(item_name(tables, item), item.damage or "1", bonus, 0 if missile else bonus, ammo)
