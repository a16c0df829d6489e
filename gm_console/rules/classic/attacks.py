"""Attacks: choosing what to strike with, rolling to hit, and applying damage and riders. There is no initiative.

An attack is a blow, which rolls to hit one target, or else a breath or a gaze, which reaches every target. A rider is
an extra effect of a hit, such as poison. A routine is the set of attacks that a monster makes in one round.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from gm_console.dice import notation
from gm_console.dice.notation import Formula
from gm_console.events.check_events import Attacked, Backstabbed, Held, Unharmed, Unleashed
from gm_console.events.declaration import Wording
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.monster_words import ATTACKS, attack_term
from gm_console.model.monsters import Attack, Stats
from gm_console.model.plurals import singulars
from gm_console.model.refusal import Refusal
from gm_console.rules import needs
from gm_console.rules.classic import checks, items, weapons
from gm_console.rules.classic.armour_and_load import armour_class
from gm_console.rules.classic.saves import SavingThrow, make_saves, suffer_rider
from gm_console.rules.classic.weapons import Weapon
from gm_console.rules.harm import hurt
from gm_console.rules.scene import Scene
from gm_console.rules.status import bonuses, class_and_level, is_getting_up, is_helpless
from gm_console.rules.status_changes import kill, mark_acted
from gm_console.rules.tables import Tables

# A monster with at least this many whole hit dice can harm, with its own attacks, one "hurt only by" magic or silver.
HURTS_ANYTHING_FROM = 5
BACKSTAB_TO_HIT = 4
BACKSTAB_TIMES = 2


class Strike(NamedTuple):
    """A single use of an attack. `weapon` is None for a monster's own attack, such as a claw."""

    attack: Attack
    name: Wording = ""
    weapon: Weapon | None = None
    backstab: bool = False


class AttackOrder(NamedTuple):
    """The strikes that one attacker is to make. `target` is an index into the `targets` that are passed to `attack`."""

    attacker: Creature
    strikes: Sequence[Strike]
    target: int


def require_can_attack(attacker: Creature) -> None:
    needs.able_to_attack(attacker)
    needs.hit_points(attacker)


def require_can_be_attacked(target: Creature) -> None:
    needs.alive(target)
    needs.hit_points(target)


def strikes(tables: Tables, attacker: Creature, named: str | None = None) -> list[Strike]:
    """Returns the strikes that an attacker makes in one round.

    `named` may be one of its attacks, a weapon, or dice. With None, a monster uses its first routine, and anyone else
    the first weapon at hand.
    """
    if attacks := _own_attacks(attacker, named):
        return [Strike(a, attack_term(a.name) if a.name else "") for a in attacks for _ in range(a.count)]
    try:
        weapon = weapons.chosen(tables, attacker, named)
    except Refusal:
        if own := [attack_term(name) for name in attack_names(attacker)]:
            raise Refusal("Name an attack of {who}, or give its dice: {names}.", who=attacker.name, names=own) from None
        raise
    return [Strike(Attack(damage=notation.parse(weapon.damage)), weapon=weapon)]


def can_backstab(tables: Tables, creature: Creature) -> bool:
    trained = class_and_level(creature)
    return bool(trained and tables.classes[trained.class_key].backstab)


def as_backstab(tables: Tables, attacker: Creature, strike: Strike) -> Strike:
    """Returns the strike made from behind. It is refused for a class that has no backstab, and for a missile."""
    if not can_backstab(tables, attacker):
        raise Refusal("{who} cannot backstab: thieves and assassins do.", who=attacker.name)
    if strike.attack.kind != "blow" or (strike.weapon and strike.weapon.missile):
        raise Refusal("{who} cannot backstab with a missile.", who=attacker.name)
    return strike._replace(backstab=True)


def attack_names(creature: Creature) -> list[str]:
    routines = creature.stats.routines if creature.stats else ()
    return list(dict.fromkeys(attack.name for routine in routines for attack in routine if attack.name))


def _own_attacks(attacker: Creature, named: str | None) -> Sequence[Attack]:
    if not attacker.stats:
        return ()
    if named is None:
        return attacker.stats.routine
    return attacks_named(attacker.stats, named) or ()


def attacks_named(stats: Stats, text: str) -> Sequence[Attack] | None:
    """Returns the attack that `text` names, to be made once, or None if there is no such attack.

    Naming the first attack of any routine but the first gives that whole routine. One word of a name is enough, if no
    other attack has it: `tail` for `tail sweep`.
    """
    named_attacks = [attack for routine in stats.routines for attack in routine if attack.name]
    names = {
        attack.name for attack in named_attacks if _same_word(attack.name, text) or ATTACKS.find(text) == attack.kind
    }
    if not names:
        names = {attack.name for attack in named_attacks if any(_same_word(word, text) for word in attack.name.split())}
        if len(names) > 1:
            raise Refusal(
                "“{text}” could be {names}. Type more of the name.", text=text, names=[*map(attack_term, sorted(names))]
            )
    whole = (routine for routine in stats.routines[1:] if routine[0].name in names)
    single = ((attack.replace(count=1),) for attack in named_attacks if attack.name in names)
    return next(whole, None) or next(single, None)


def _same_word(name: str, text: str) -> bool:
    """Returns whether two names are the same, ignoring the language and the plural."""
    key = ATTACKS.find(text)
    translated = key is not None and key == ATTACKS.find(name)
    return translated or singulars(name)[0] in singulars(text) or singulars(text)[0] in singulars(name)


def bonus_to_hit(attacker: Creature, strike: Strike) -> int:
    """Returns what the weapon, the attacker's effects and a backstab add to the roll to hit."""
    from_behind = BACKSTAB_TO_HIT if strike.backstab else 0
    return (strike.weapon.to_hit if strike.weapon else 0) + bonuses(attacker).to_hit + from_behind


def bonus_to_damage(attacker: Creature, strike: Strike) -> int:
    """Returns what the weapon and the attacker's effects add to the damage."""
    return (strike.weapon.to_damage if strike.weapon else 0) + bonuses(attacker).to_damage


def to_hit(tables: Tables, attacker: Creature, strike: Strike, target: Creature, modifier: int = 0) -> checks.Check:
    bonus = bonus_to_hit(attacker, aimed(tables, attacker, strike, target)) + modifier
    check = checks.attack(tables, attacker, armour_class(tables, target) or 0, bonus)
    return check._replace(make_event=partial(Backstabbed if strike.backstab else Attacked, weapon=strike.name))


def damage_dealt(attacker: Creature, strike: Strike, rolled: int) -> int:
    """Returns the damage of a hit whose dice came to `rolled`. It is at least 1, and a backstab then doubles it."""
    return max(rolled + bonus_to_damage(attacker, strike), 1) * (BACKSTAB_TIMES if strike.backstab else 1)


def aimed(tables: Tables, attacker: Creature, strike: Strike, target: Creature) -> Strike:
    """Returns the strike with its weapon loaded with the ammunition that the attacker would shoot at this target.

    A strike that uses no ammunition is returned unchanged.
    """
    if not strike.weapon:
        return strike
    return strike._replace(weapon=weapons.loaded(tables, attacker, strike.weapon, target))


def can_hurt(tables: Tables, attacker: Creature, strike: Strike, target: Creature) -> bool:
    """Returns whether a hit would harm the target, which may be "hurt only by" magic or silver."""
    if weapon := aimed(tables, attacker, strike, target).weapon:
        return weapon.hurts(target)
    needed = target.stats.hurt_only_by if target.stats else ()
    if not needed or strike.attack.kind != "blow" or ("silver" in needed and items.says_silver(strike.attack.name)):
        return True
    own = attacker.stats or Stats()
    return not own.trained_as and (own.hd.dice >= HURTS_ANYTHING_FROM or bool(own.hurt_only_by))


def save_against(tables: Tables, strike: Strike, target: Creature) -> checks.Check | None:
    """Returns the first save that a breath or a gaze calls for: against its damage, or else its first rider."""
    attack = strike.attack
    if attack.damage is not None or attack.does_hit_points:
        return checks.saving_throw(tables, target, "breath")
    row = tables.riders.get(attack.riders[0].kind) if attack.riders else None
    return checks.saving_throw(tables, target, row.save, attack.riders[0].modifier) if row and row.save else None


def attack(
    scene: Scene, orders: Sequence[AttackOrder], targets: Sequence[Creature], modifier: int | None = None
) -> None:
    """Makes the attacks in order. `modifier` is added to each roll to hit, and is refused if there is no such roll.

    A blow is never redirected. If its target has dropped during this command, the blow is held and nothing is rolled.
    """
    has_blows = any(strike.attack.kind == "blow" for order in orders for strike in order.strikes)
    if modifier is not None and not has_blows:
        raise Refusal("A breath or a gaze has no roll to hit. For a modifier to the saves, use “save”.")
    for attacker, its_strikes, index in orders:
        target, held = targets[index], 0
        if any(strike.attack.kind == "blow" for strike in its_strikes):
            scene.change(attacker, faces=target.id)
        for strike in its_strikes:
            if strike.attack.kind != "blow":
                _breathe_or_gaze(
                    scene, scene.current(attacker), strike, [c for c in map(scene.current, targets) if c.alive]
                )
            elif has_dropped(target, scene.current(target)):
                held += 1
            else:
                _make_blow(scene, scene.current(attacker), strike, scene.current(target), modifier or 0)
        if held:
            scene.emit(Held(held), attacker, target)


def has_dropped(before: Creature, now: Creature) -> bool:
    """Returns whether a creature has died, fallen to 0 hit points or less, or become helpless since `before`."""
    fell = (before.hp or 0) > 0 >= (now.hp or 0)
    return not now.alive or fell or (is_helpless(now) and not is_helpless(before))


def _make_blow(scene: Scene, attacker: Creature, strike: Strike, target: Creature, modifier: int) -> None:
    """Rolls one blow, applies it if it hits, and spends its arrow or flask."""
    strike = aimed(scene.tables, attacker, strike, target)
    _remember_blow(scene, attacker, strike.weapon)
    check, dice = to_hit(scene.tables, attacker, strike, target, modifier), strike.attack.damage
    roll, damage = scene.roll(check.dice, "attack", attacker), 0
    if check.passes(roll) and dice is not None:
        # Damage is rolled before the attack is reported, so that its dice appear on the attack's line of the journal.
        damage = damage_dealt(attacker, strike, scene.total(dice, "damage", attacker))
    if checks.report(scene, check, roll, attacker, target):
        _apply_hit(scene, attacker, strike, target, damage)
    if strike.weapon:
        weapons.spend(scene, attacker, strike.weapon)


def _remember_blow(scene: Scene, attacker: Creature, weapon: Weapon | None) -> None:
    """Records that the attacker has acted, and with which weapon. A flask is thrown only once, and is left out."""
    mark_acted(scene, attacker)
    if not weapon:
        scene.change(attacker, last_weapon="")
    elif weapon.ammo or not weapon.spends:
        name = weapon.name if isinstance(weapon.name, str) else weapon.name.en
        scene.change(attacker, last_weapon=name[: limits.NOTE])


def _apply_hit(scene: Scene, attacker: Creature, strike: Strike, target: Creature, damage: int) -> None:
    if not can_hurt(scene.tables, attacker, strike, target):
        scene.emit(Unharmed(), target)
    elif is_getting_up(target) and strike.weapon and "fire" in strike.weapon.qualities:
        kill(scene, target, "finish")
    else:
        if damage:
            hurt(scene, target, damage)
        for rider in strike.attack.riders:
            suffer_rider(scene, attacker, target, rider)


def _breathe_or_gaze(scene: Scene, attacker: Creature, strike: Strike, targets: Sequence[Creature]) -> None:
    """Applies a breath or a gaze to every target, with no roll to hit."""
    if not targets:
        return
    scene.emit(Unleashed(strike.name), mark_acted(scene, attacker))
    dice = Formula((), attacker.hp or 0) if strike.attack.does_hit_points else strike.attack.damage
    if dice is not None:
        make_saves(scene, targets, SavingThrow("breath", damage=dice, half=True), source=attacker)
    for target in targets:
        for rider in strike.attack.riders:
            suffer_rider(scene, attacker, target, rider)


def spread_attackers(attackers: Sequence[Creature], targets: Sequence[Creature]) -> list[int]:
    """Returns the index of a target for each attacker: the one it faced last, or else the one faced by the fewest."""
    index_by_id = {target.id: index for index, target in enumerate(targets)}
    faced_before = [index_by_id.get(attacker.faces or 0) for attacker in attackers]
    attackers_on = [faced_before.count(index) for index in range(len(targets))]
    faced = []
    for index in faced_before:
        if index is None:
            index = attackers_on.index(min(attackers_on))
            attackers_on[index] += 1
        faced.append(index)
    return faced
