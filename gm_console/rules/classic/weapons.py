"""The weapon that a creature attacks with, and the arrows that it spends."""

from typing import NamedTuple

from gm_console.events.gear_events import AmmoOut, ItemUsed
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.formula import parse_dice
from gm_console.model.gear import Item
from gm_console.model.lexicon import Term
from gm_console.model.monsters import Stats, WeaponQuality
from gm_console.model.refusal import Refusal
from gm_console.rules.classic import items, packs
from gm_console.rules.classic.ability_scores import score_modifier
from gm_console.rules.classic.items import item_name
from gm_console.rules.scene import Scene
from gm_console.rules.schema import Gear
from gm_console.rules.tables import Tables


class Weapon(NamedTuple):
    """The bonuses hold STR or DEX and the weapon's own, but no effect's.

    `ammo` is a key of the gear table, and `spends` is the pile that the attack takes one from: arrows, or flasks.
    `qualities` are for "hurt only by". Bare dice are the master's word, and hurt anything.
    """

    name: str | Term
    damage: str
    to_hit: int = 0
    to_damage: int = 0
    ammo: str | None = None
    spends: Item | None = None
    qualities: frozenset[WeaponQuality] = frozenset()
    bare_dice: bool = False
    only_undead: bool = False

    def hurts(self, target: Creature) -> bool:
        stats = target.stats or Stats()
        if self.only_undead:
            return stats.undead
        return self.bare_dice or not stats.hurt_only_by or not self.qualities.isdisjoint(stats.hurt_only_by)


def carried(tables: Tables, creature: Creature) -> list[Weapon]:
    """Those at hand come first, and flasks last."""
    armoury = sorted(_armoury(creature), key=lambda item: item.packed)
    flasks = [item for item in creature.pack.items if _row(tables, item).thrown]
    return [_wielded(tables, creature, item) for item in (*armoury, *flasks)]


def chosen(tables: Tables, creature: Creature, text: str | None) -> Weapon:
    """The one named, or bare dice, or else the first at hand. Naming arrows means the bow, with those arrows.

    Whoever lists no weapon may name any known one: not every master keeps item lists.
    """
    weapon = _wielded(tables, creature, _first(creature)) if text is None else _named(tables, creature, text)
    quiver = [pile for pile in creature.pack.items if pile.name == weapon.ammo]
    if weapon.ammo and quiver and not any(pile.count for pile in quiver):
        raise Refusal(
            "{who} is out of {name}. Give more, or drop the empty pile to shoot freely.",
            who=creature.name,
            name=tables.gear[weapon.ammo].term,
        )
    return weapon


def loaded(tables: Tables, creature: Creature, weapon: Weapon, target: Creature) -> Weapon:
    """A bow with the arrow that it shoots at this target: the plainest that can hurt it, or else the plainest."""
    if not weapon.ammo or weapon.spends:
        return weapon
    quiver = [pile for pile in creature.pack.items if pile.name == weapon.ammo and pile.count]
    quiver.sort(key=lambda pile: (bool(pile.as_known.bonus), pile.as_known.silver))
    shots = [_with_ammo(tables, weapon, pile) for pile in quiver]
    return next((shot for shot in shots if shot.hurts(target)), shots[0] if shots else weapon)


def spend(scene: Scene, creature: Creature, weapon: Weapon) -> None:
    """A shot spends an arrow or a bolt, if one is carried, and a throw spends its flask."""
    if not (pile := weapon.spends):
        return
    pack = packs.take(scene.current(creature).pack, [pile], 1)[0]
    if weapon.ammo and not items.count_of(pack, weapon.ammo):
        pack = pack.replace(items=(*pack.items, Item(weapon.ammo, "ammo", count=0)))
        scene.emit(AmmoOut(scene.tables.gear[weapon.ammo].term), creature)
    elif not weapon.ammo or pile.bonus or pile.silver:
        scene.emit(ItemUsed(item_name(scene.tables, pile), pile.count - 1), creature)
    packs.set_pack(scene, creature, pack)


def _armoury(creature: Creature) -> list[Item]:
    return [item for item in creature.pack.items if item.damage]


def _first(creature: Creature) -> Item:
    if ready := [item for item in _armoury(creature) if not item.packed]:
        return ready[0]
    raise Refusal("{who} has no weapon at hand. Name one, or give its dice.", who=creature.name)


def _named(tables: Tables, creature: Creature, text: str) -> Weapon:
    for item in items.piles_named(tables, creature.pack, text):
        if item.damage or _row(tables, item).thrown:
            return _wielded(tables, creature, item)
        for bow in carried(tables, creature):
            if bow.ammo == item.name:
                return _with_ammo(tables, bow, item) if item.count else bow
    known = items.known(tables, text)
    if known and known.damage and not _armoury(creature):
        return _wielded(tables, creature, known)
    if not known and any(letter.isdigit() for letter in text):
        if (dice := parse_dice(text)).highest < 0:
            raise limits.negative_amount()
        return _wielded(tables, creature, Item(str(dice), "weapon", damage=str(dice)))._replace(bare_dice=True)
    raise Refusal("{who} carries no weapon called “{text}”.", who=creature.name, text=text)


def _row(tables: Tables, item: Item) -> Gear:
    """Its row of the gear table. A thing of the master's own has an empty one."""
    return tables.gear.get(item.name) or Gear(item.kind, en=item.name, it=item.name)


def _qualities(tables: Tables, item: Item) -> frozenset[WeaponQuality]:
    qualities: dict[WeaponQuality | None, bool] = {
        "magic": item.bonus != 0,
        "silver": item.silver or items.says_silver(item.name),
        _row(tables, item).quality: True,
    }
    return frozenset(quality for quality, has_it in qualities.items() if quality and has_it)


def _with_ammo(tables: Tables, bow: Weapon, pile: Item) -> Weapon:
    """Arrows lend the bow their qualities, and their bonus both to hit and to damage."""
    return bow._replace(
        to_hit=bow.to_hit + pile.bonus,
        to_damage=bow.to_damage + pile.bonus,
        spends=pile,
        qualities=bow.qualities | _qualities(tables, pile),
    )


def _wielded(tables: Tables, creature: Creature, item: Item) -> Weapon:
    """A missile weapon adds DEX and its bonus to hit alone; any other adds STR and its bonus to damage too."""
    row = _row(tables, item)
    if row.missile or row.thrown:
        by_race = tables.races[creature.race].missiles if creature.race else 0
        to_hit, to_damage = score_modifier(tables, creature, "dex") + by_race + item.bonus, 0
    else:
        to_hit = to_damage = score_modifier(tables, creature, "str") + item.bonus
    return Weapon(
        items.name_in(tables, creature.pack, item) if item in creature.pack.items else item_name(tables, item),
        item.damage or row.thrown or "1",
        to_hit,
        to_damage,
        ammo=row.ammo,
        spends=item if row.thrown else None,
        qualities=_qualities(tables, item),
        only_undead=row.only_undead,
    )
