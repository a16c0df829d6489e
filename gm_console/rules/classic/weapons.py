"""Choosing the weapon that a creature attacks with, working out its bonuses, and spending its ammunition."""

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
    """A weapon as one creature wields it. The bonuses include STR or DEX and the weapon's own, but not effects.

    `ammo` is a key of the gear table, and `spends` is the pile of arrows or flasks that the attack takes one from.
    `qualities`, such as silver, are matched against "hurt only by". `bare_dice` means that the master gave dice instead
    of a weapon, and such an attack hurts anything.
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
    missile: bool = False

    @property
    def damage_with_bonus(self) -> str:
        """The damage as players write it, such as `1d8+2`."""
        return f"{self.damage}{self.to_damage:+}" if self.to_damage else self.damage

    def hurts(self, target: Creature) -> bool:
        stats = target.stats or Stats()
        if self.only_undead:
            return stats.undead
        return self.bare_dice or not stats.hurt_only_by or not self.qualities.isdisjoint(stats.hurt_only_by)


def carried(tables: Tables, creature: Creature) -> list[Weapon]:
    """Returns the creature's weapons: those at hand first, then packed ones, then flasks to throw."""
    weapons = sorted(_weapon_items(creature), key=lambda item: item.packed)
    flasks = [item for item in creature.pack.items if _gear_row(tables, item).thrown]
    return [_wielded(tables, creature, item) for item in (*weapons, *flasks)]


def chosen(tables: Tables, creature: Creature, text: str | None) -> Weapon:
    """Returns the weapon or the dice that `text` names, or the first weapon at hand if `text` is None.

    Naming arrows means the bow, with those arrows. A creature that lists no weapon may use any known one, since not
    every master keeps item lists.
    """
    weapon = (
        _wielded(tables, creature, _first_at_hand(creature)) if text is None else _weapon_named(tables, creature, text)
    )
    quiver = [pile for pile in creature.pack.items if pile.name == weapon.ammo]
    if weapon.ammo and quiver and not any(pile.count for pile in quiver):
        raise Refusal(
            "{who} is out of {name}. Give more, or drop the empty pile to shoot freely.",
            who=creature.name,
            name=tables.gear[weapon.ammo].term,
        )
    return weapon


def loaded(tables: Tables, creature: Creature, weapon: Weapon, target: Creature) -> Weapon:
    """Returns the weapon with the ammunition that it will shoot at `target`. Any other weapon is returned unchanged.

    Ordinary arrows are chosen before silver or magic ones, unless only those can hurt the target.
    """
    if not weapon.ammo or weapon.spends:
        return weapon
    quiver = [pile for pile in creature.pack.items if pile.name == weapon.ammo and pile.count]
    quiver.sort(key=lambda pile: (bool(pile.as_known.bonus), pile.as_known.silver))
    shots = [_with_ammo(tables, weapon, pile) for pile in quiver]
    return next((shot for shot in shots if shot.hurts(target)), shots[0] if shots else weapon)


def spend(scene: Scene, creature: Creature, weapon: Weapon) -> None:
    """Spends the arrow, bolt or flask of an attack.

    The last arrow leaves an empty pile, which refuses the next shot. Spending any other plain arrow is not reported.
    """
    pile = weapon.spends
    if not pile:
        return
    pack = packs.take(scene.current(creature).pack, [pile], 1)[0]
    used = ItemUsed(item_name(scene.tables, pile), pile.count - 1)
    if weapon.ammo and not items.count_of(pack, weapon.ammo):
        pack = pack.replace(items=(*pack.items, Item(weapon.ammo, "ammo", count=0)))
        scene.emit(AmmoOut(scene.tables.gear[weapon.ammo].term), creature)
    elif not weapon.ammo or _is_special(pile.as_known):
        scene.emit(used, creature)
    elif _is_special(pile):
        # Players take these for plain arrows, so a line about them would give their secret away.
        with scene.caused_by(pile):
            scene.emit(used, creature)
    packs.set_pack(scene, creature, pack)


def _is_special(arrows: Item) -> bool:
    return bool(arrows.bonus or arrows.silver)


def _weapon_items(creature: Creature) -> list[Item]:
    return [item for item in creature.pack.items if item.damage]


def _first_at_hand(creature: Creature) -> Item:
    if ready := [item for item in _weapon_items(creature) if not item.packed]:
        return ready[0]
    raise Refusal("{who} has no weapon at hand. Name one, or give its dice.", who=creature.name)


def _weapon_named(tables: Tables, creature: Creature, text: str) -> Weapon:
    for item in items.piles_named(tables, creature.pack, text):
        if item.damage or _gear_row(tables, item).thrown:
            return _wielded(tables, creature, item)
        for bow in carried(tables, creature):
            if bow.ammo == item.name:
                return _with_ammo(tables, bow, item) if item.count else bow
    known = items.known(tables, text)
    if known and known.damage and not _weapon_items(creature):
        return _wielded(tables, creature, known)
    if not known and any(letter.isdigit() for letter in text):
        dice = parse_dice(text)
        if dice.highest < 0:
            raise limits.negative_amount()
        return _wielded(tables, creature, Item(str(dice), "weapon", damage=str(dice)))._replace(bare_dice=True)
    raise Refusal("{who} carries no weapon called “{text}”.", who=creature.name, text=text)


def _gear_row(tables: Tables, item: Item) -> Gear:
    """Returns an item's row of the gear table, or a blank row for an item that the master made up.

    A weapon with a name of its own has the row of the known weapon in that name, so an `elven longbow` shoots arrows.
    """
    if item.name in tables.gear:
        return tables.gear[item.name]
    if item.damage and (weapon := items.weapon_in_name(tables, item.name)):
        return tables.gear[weapon.name]
    return Gear(item.kind, en=item.name, it=item.name)


def _qualities(tables: Tables, item: Item) -> frozenset[WeaponQuality]:
    qualities: set[WeaponQuality] = set()
    if item.bonus:
        qualities.add("magic")
    if item.silver or items.says_silver(item.name):
        qualities.add("silver")
    if quality := _gear_row(tables, item).quality:
        qualities.add(quality)
    return frozenset(qualities)


def _with_ammo(tables: Tables, bow: Weapon, pile: Item) -> Weapon:
    """Returns the bow with these arrows, which add their qualities, and their bonus both to hit and to damage."""
    return bow._replace(
        to_hit=bow.to_hit + pile.bonus,
        to_damage=bow.to_damage + pile.bonus,
        spends=pile,
        qualities=bow.qualities | _qualities(tables, pile),
    )


def _wielded(tables: Tables, creature: Creature, item: Item) -> Weapon:
    """Returns an item as a weapon in this creature's hands.

    A missile weapon adds DEX and its own bonus, to hit only. Any other adds STR and its own bonus, both to hit and to
    damage.
    """
    row = _gear_row(tables, item)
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
        missile=bool(row.missile or row.thrown),
    )
