"""Attacks: who strikes whom, with what, and what a hit brings. There is no initiative."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from gm_console.dice import notation
from gm_console.dice.notation import Formula
from gm_console.events.check_events import Attacked, Held, Unharmed, Unleashed
from gm_console.events.declaration import Wording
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
from gm_console.rules.status import bonuses, is_getting_up, is_helpless
from gm_console.rules.status_changes import kill
from gm_console.rules.tables import Tables

# A monster of so many whole hit dice hurts anything with its own attacks.
HURTS_ANYTHING_FROM = 5


class Strike(NamedTuple):
    """One attack, made once. `weapon` is what it is made with, if it is no attack of its own."""

    attack: Attack
    name: Wording = ""
    weapon: Weapon | None = None


class AttackOrder(NamedTuple):
    """`target` is a place in the list of targets."""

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
    """All of its routine; or the attack, the later routine, the weapon or the dice that are named."""
    if attacks := _own_attacks(attacker, named):
        return [Strike(a, attack_term(a.name) if a.name else "") for a in attacks for _ in range(a.count)]
    try:
        weapon = weapons.chosen(tables, attacker, named)
    except Refusal:
        if own := [attack_term(name) for name in attack_names(attacker)]:
            raise Refusal("Name an attack of {who}, or give its dice: {names}.", who=attacker.name, names=own) from None
        raise
    return [Strike(Attack(damage=notation.parse(weapon.damage)), weapon=weapon)]


def attack_names(creature: Creature) -> list[str]:
    routines = creature.stats.routines if creature.stats else ()
    return list(dict.fromkeys(attack.name for routine in routines for attack in routine if attack.name))


def _own_attacks(attacker: Creature, named: str | None) -> Sequence[Attack]:
    if not (stats := attacker.stats):
        return ()
    return stats.routine if named is None else attacks_named(stats, named) or ()


def attacks_named(stats: Stats, text: str) -> Sequence[Attack] | None:
    """The attack of that name, once; but the first attack of a later routine stands for that whole routine.

    One word of a name will do, if no other attack has it: `tail` for `tail sweep`.
    """
    every = [attack for routine in stats.routines for attack in routine if attack.name]
    names = {attack.name for attack in every if _same_word(attack.name, text) or ATTACKS.find(text) == attack.kind}
    if not names:
        names = {attack.name for attack in every if any(_same_word(word, text) for word in attack.name.split())}
        if len(names) > 1:
            raise Refusal(
                "“{text}” could be {names}. Type more of the name.", text=text, names=[*map(attack_term, sorted(names))]
            )
    whole = (routine for routine in stats.routines[1:] if routine[0].name in names)
    single = ((attack.replace(count=1),) for attack in every if attack.name in names)
    return next(whole, None) or next(single, None)


def _same_word(name: str, text: str) -> bool:
    """In either language, and in the singular or the plural."""
    key = ATTACKS.find(text)
    translated = key is not None and key == ATTACKS.find(name)
    return translated or singulars(name)[0] in singulars(text) or singulars(text)[0] in singulars(name)


def to_hit(tables: Tables, attacker: Creature, strike: Strike, target: Creature, modifier: int = 0) -> checks.Check:
    weapon = aimed(tables, attacker, strike, target).weapon
    bonus = (weapon.to_hit if weapon else 0) + modifier + bonuses(attacker).to_hit
    check = checks.attack(tables, attacker, armour_class(tables, target) or 0, bonus)
    return check._replace(told=partial(Attacked, weapon=strike.name))


def aimed(tables: Tables, attacker: Creature, strike: Strike, target: Creature) -> Strike:
    """With the arrow that it would shoot at this target, if it is a shot."""
    return strike._replace(weapon=weapons.loaded(tables, attacker, strike.weapon, target)) if strike.weapon else strike


def can_hurt(tables: Tables, attacker: Creature, strike: Strike, target: Creature) -> bool:
    """Whether a hit would do anything to a target that may be "hurt only by" something."""
    if weapon := aimed(tables, attacker, strike, target).weapon:
        return weapon.hurts(target)
    needed = target.stats.hurt_only_by if target.stats else ()
    if not needed or strike.attack.kind != "blow" or ("silver" in needed and items.says_silver(strike.attack.name)):
        return True
    own = attacker.stats or Stats()
    return not own.trained_as and (own.hd.dice >= HURTS_ANYTHING_FROM or bool(own.hurt_only_by))


def save_against(tables: Tables, strike: Strike, target: Creature) -> checks.Check | None:
    """The first save that a breath or a gaze calls for: against its damage, or else against its first rider."""
    attack = strike.attack
    if attack.damage is not None or attack.does_hit_points:
        return checks.saving_throw(tables, target, "breath")
    row = tables.riders.get(attack.riders[0].kind) if attack.riders else None
    return checks.saving_throw(tables, target, row.save, attack.riders[0].modifier) if row and row.save else None


def attack(
    scene: Scene, assaults: Sequence[AttackOrder], targets: Sequence[Creature], modifier: int | None = None
) -> None:
    """A blow goes where it was aimed, or nowhere: one meant for a target that has dropped meanwhile is held."""
    has_blows = any(strike.attack.kind == "blow" for order in assaults for strike in order.strikes)
    if modifier is not None and not has_blows:
        raise Refusal("A breath or a gaze has no roll to hit. For a modifier to the saves, use “save”.")
    for attacker, made, place in assaults:
        target, held = targets[place], 0
        if any(strike.attack.kind == "blow" for strike in made):
            scene.change(attacker, faces=target.id)
        for strike in made:
            if strike.attack.kind != "blow":
                _unleash(scene, scene.current(attacker), strike, [c for c in map(scene.current, targets) if c.alive])
            elif _dropped(target, scene.current(target)):
                held += 1
            else:
                _strike(scene, scene.current(attacker), strike, scene.current(target), modifier or 0)
        if held:
            scene.emit(Held(held), attacker, target)


def _dropped(before: Creature, now: Creature) -> bool:
    """Whether it has died, fallen to 0 hit points or less, or become helpless."""
    fell = (before.hp or 0) > 0 >= (now.hp or 0)
    return not now.alive or fell or (is_helpless(now) and not is_helpless(before))


def _strike(scene: Scene, attacker: Creature, strike: Strike, target: Creature, modifier: int) -> None:
    strike = aimed(scene.tables, attacker, strike, target)
    check, dice = to_hit(scene.tables, attacker, strike, target, modifier), strike.attack.damage
    roll, damage = scene.roll(check.dice, "attack", attacker), 0
    if check.passes(roll) and dice is not None:
        # Rolled before the attack is told, so that the dice are shown with it and not with the loss.
        bonus = (strike.weapon.to_damage if strike.weapon else 0) + bonuses(attacker).to_damage
        damage = max(scene.total(dice, "damage", attacker) + bonus, 1)
    if checks.report(scene, check, roll, attacker, target):
        _hit(scene, attacker, strike, target, damage)
    if strike.weapon:
        weapons.spend(scene, attacker, strike.weapon)


def _hit(scene: Scene, attacker: Creature, strike: Strike, target: Creature, damage: int) -> None:
    if not can_hurt(scene.tables, attacker, strike, target):
        scene.emit(Unharmed(), target)
    elif is_getting_up(target) and strike.weapon and "fire" in strike.weapon.qualities:
        kill(scene, target, "finish")
    else:
        if damage:
            hurt(scene, target, damage)
        for rider in strike.attack.riders:
            suffer_rider(scene, attacker, target, rider)


def _unleash(scene: Scene, attacker: Creature, strike: Strike, targets: Sequence[Creature]) -> None:
    """A breath or a gaze: no roll to hit, and every target."""
    if not targets:
        return
    scene.emit(Unleashed(strike.name), attacker)
    dice = Formula((), attacker.hp or 0) if strike.attack.does_hit_points else strike.attack.damage
    if dice is not None:
        make_saves(scene, targets, SavingThrow("breath", damage=dice, half=True), source=attacker)
    for target in targets:
        for rider in strike.attack.riders:
            suffer_rider(scene, attacker, target, rider)


def spread_attackers(attackers: Sequence[Creature], targets: Sequence[Creature]) -> list[int]:
    """For each attacker, a place among the targets: whom it faced last, or else whoever is faced by the fewest."""
    places = {target.id: place for place, target in enumerate(targets)}
    kept = [places.get(attacker.faces or 0) for attacker in attackers]
    crowd = [kept.count(place) for place in range(len(targets))]
    faced = []
    for place in kept:
        if place is None:
            place = crowd.index(min(crowd))
            crowd[place] += 1
        faced.append(place)
    return faced
