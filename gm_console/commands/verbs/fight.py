"""Attacks, morale, reactions and the end of a fight. There is no initiative."""

from typing import NamedTuple

from gm_console.commands import kinds, needs, values
from gm_console.commands.verb import WHO, Args, arg, key, verb
from gm_console.commands.verbs.checks import MODIFIER, PLANS
from gm_console.commands.verbs.gear import piles_named
from gm_console.events.checks import Reacted
from gm_console.events.creatures import FightEnds
from gm_console.model.creature import Creature
from gm_console.model.gear import Item
from gm_console.model.refusal import N_, Refusal
from gm_console.rules.classic import checks, foes, levels
from gm_console.rules.classic.armour import armour_class
from gm_console.rules.classic.scores import modifier
from gm_console.rules.harm import hurt
from gm_console.rules.scene import Scene
from gm_console.rules.tables import band


def _weapons(scene: Scene) -> kinds.Choices:
    return [gear.term for gear in scene.tables.gear.values() if gear.damage]


TARGET = arg("target|bersaglio", kinds.WHO, N_("Target"))
WEAPON = arg("weapon|arma", kinds.unless_numeric(kinds.NAME.offering(_weapons)), N_("Weapon, or dice")).optional
BEATEN = key("beaten|battuti|sconfitti", kinds.WHO, N_("Beaten"))
KEEP = key("keep|tieni|restano", kinds.WHO, N_("Kept"))


class Blow(NamedTuple):
    damage: str
    to_hit: int = 0
    to_damage: int = 0


def _weapon(scene: Scene, attacker: Creature, text: str | None) -> Item:
    """A character who lists no weapon may name any known one: not every master keeps item lists."""
    carried = [item for item in attacker.pack.items if item.damage]
    if text is None:
        if ready := [item for item in carried if not item.packed]:
            return ready[0]
        raise Refusal("{who} has no weapon at hand. Name one, or give its dice.", who=attacker.name)
    if named := [item for item in piles_named(scene, attacker.pack, text) if item.damage]:
        return named[0]
    known = scene.tables.words["gear"].find(text)
    if known and scene.tables.gear[known].damage and not carried:
        return Item(known, "weapon", damage=scene.tables.gear[known].damage)
    if not known and any(letter.isdigit() for letter in text):
        return Item("?", "weapon", damage=str(values.amount(text)))
    raise Refusal("{who} carries no weapon called “{text}”.", who=attacker.name, text=text)


def _blow(scene: Scene, attacker: Creature, text: str | None) -> Blow:
    if attacker.stats and attacker.stats.damage and text is None:
        return Blow(attacker.stats.damage[0])
    weapon = _weapon(scene, attacker, text)
    known = scene.tables.gear.get(weapon.name)
    if known and known.missile:
        return Blow(weapon.damage or "1", modifier(scene.tables, attacker, "dex"))
    strength = modifier(scene.tables, attacker, "str")
    return Blow(weapon.damage or "1", strength, strength)


def _attack_check(scene: Scene, attacker: Creature, target: Creature, args: Args) -> checks.Check:
    bonus = _blow(scene, attacker, args.get(WEAPON)).to_hit + args.value(MODIFIER, 0)
    return checks.attack(scene.tables, attacker, armour_class(scene.tables, scene.now(target)) or 0, bonus)


def _attackers(scene: Scene, args: Args) -> tuple[list[Creature], Creature]:
    target = args[TARGET].one(needs.alive, needs.hit_points)

    def armed(attacker: Creature) -> None:
        if attacker.id == target.id:
            raise Refusal("{who} cannot be on both sides.", who=attacker.name)
        _blow(scene, attacker, args.get(WEAPON))

    return args[WHO].all(needs.conscious, needs.hit_points, armed), target


def _plan_attack(scene: Scene, args: Args) -> list[tuple[Creature, checks.Check]]:
    attackers, target = _attackers(scene, args)
    return [(attacker, _attack_check(scene, attacker, target, args)) for attacker in attackers]


@verb("attack|attacca", N_("Roll an attack, and apply its damage"), WHO, TARGET, WEAPON, MODIFIER)
def attack(scene: Scene, args: Args) -> None:
    attackers, target = _attackers(scene, args)
    for attacker in (attacker for attacker in attackers if scene.now(target).alive):
        check, blow = _attack_check(scene, attacker, target, args), _blow(scene, attacker, args.get(WEAPON))
        roll = scene.roll(check.dice, "attack", attacker)
        # Rolled before anything is told, so that a foe's dice stay with the attack and off the public loss.
        damage = max(scene.total(blow.damage, "damage", attacker) + blow.to_damage, 1) if check.passes(roll) else 0
        if checks.report(scene, check, roll, attacker, target):
            hurt(scene, target, damage)


def _morale_check(creature: Creature) -> checks.Check:
    if not creature.stats or creature.stats.morale is None:
        raise Refusal("{who} has no morale score. “set” can give one.", who=creature.name)
    return checks.morale(creature.stats.morale)


def _plan_morale(_: Scene, args: Args) -> list[tuple[Creature, checks.Check]]:
    return [(foe, _morale_check(foe)) for foe in args[WHO].all(needs.conscious, needs.foe, _morale_check)]


PLANS.update(attack=_plan_attack, morale=_plan_morale)


@verb("morale|morale", N_("Morale: one 2d6 for all; over the score, they flee or yield"), WHO)
def morale(scene: Scene, args: Args) -> None:
    tested = _plan_morale(scene, args)
    roll = scene.roll(checks.TWO_D6, "morale")
    for creature, check in tested:
        checks.report(scene, check, roll, creature)


@verb("reaction|reazione", N_("Reaction roll, with the CHA of whoever speaks"), WHO.optional)
def reaction(scene: Scene, args: Args) -> None:
    sheet = args[WHO].one(needs.conscious).classic if WHO in args else None
    total = scene.roll(checks.TWO_D6, "reaction")
    total += band(scene.tables.reaction_charisma, sheet.scores["cha"]) if sheet else 0
    scene.tell(Reacted(total=total, reaction=band(scene.tables.reaction, total)), secret=True)


def bounty(scene: Scene, foe: Creature) -> int:
    """No foe pays twice."""
    if foe.paid or not foe.stats:
        return 0
    if (worth := foes.worth(scene.tables, foe.stats)) is None:
        raise Refusal("The table has no experience for {who}. State it with “set” and xp=.", who=foe.name)
    return worth


@verb("endfight|finescontro", N_("End the fight: share the experience, remove the foes"), BEATEN, KEEP)
def endfight(scene: Scene, args: Args) -> None:
    present = [creature for creature in scene.creatures.values() if creature.is_foe]
    if not present:
        raise Refusal("There are no foes.")
    beaten, kept = ({foe.id for foe in args[key].all(needs.foe)} if key in args else set() for key in (BEATEN, KEEP))
    paying = [foe for foe in present if not foe.alive or foe.id in beaten]
    total = sum(bounty(scene, foe) for foe in paying)
    party = [(c, c.classic) for c in scene.creatures.values() if c.classic and c.alive and not c.absent]
    share = total // len(party) if party else 0
    scene.tell(FightEnds(share=share), secret=not share and all(foe.hidden for foe in present))
    for creature, sheet in party if share else ():
        levels.give_xp(scene, creature, sheet, share)
    for foe in paying:
        scene.change(foe, paid=True)
    for foe in present:
        if foe.id not in kept:
            del scene.creatures[foe.id]
    scene.change_world(fight_began=None)
