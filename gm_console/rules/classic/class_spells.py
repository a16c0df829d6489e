"""Casting a class spell: whom it may be cast on, and what it does, as its row of the table of spells says."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice

from gm_console.dice import notation
from gm_console.dice.notation import Formula
from gm_console.events.class_spell_events import (
    DiceOvercome,
    MissilesLost,
    ScrollRead,
    SpellDamage,
    SpellSpent,
    Untouched,
)
from gm_console.model.creature import Creature
from gm_console.model.duration import Duration
from gm_console.model.formula import parse_dice
from gm_console.model.refusal import Refusal, allows
from gm_console.model.state import World
from gm_console.model.timer import Timer
from gm_console.rules import needs
from gm_console.rules.classic import care, prepared_spells, saves, spell_lists
from gm_console.rules.classic.effects import inflict
from gm_console.rules.classic.hit_dice import read_hit_dice
from gm_console.rules.classic.hit_dice_pool import affected_by_hit_dice, whole_dice
from gm_console.rules.classic.spell_lists import SPELLS, ClassSpell
from gm_console.rules.classic.turning import is_undead
from gm_console.rules.harm import hurt
from gm_console.rules.scene import Scene
from gm_console.rules.schema import AnyEffect, EndState, HealEffect, LastingEffect
from gm_console.rules.secrecy import SpellBy
from gm_console.rules.status import states
from gm_console.rules.status_changes import mark_acted, revive
from gm_console.rules.tables import Tables, row_for


def cast(
    scene: Scene, caster: Creature, key: str, targets: Sequence[Creature], *, scroll: bool, paralysis: bool = False
) -> None:
    """Casts the class spell `key` on the targets, or on the caster if there are none.

    A prepared copy is spent even if the spell affects nobody, but none is spent if it is read from a `scroll`. With
    `paralysis`, a healing spell ends the target's paralysis instead of healing. A spell that is not in the table of
    spells is reported, and has no effect.
    """
    if not scroll:
        prepared_spells.spend(scene, caster, key)
    name, spell = spell_lists.name_of(scene.tables, key), SPELLS.of(scene.tables).get(key)
    if spell and spell.hostile and not targets:
        raise Refusal("{name} needs a target.", name=name)
    if spell and spell.cures and len(targets) > 1:
        raise Refusal("{name} heals one creature.", name=name)
    if paralysis and not (spell and spell.cures):
        raise Refusal("Only a spell that cures wounds ends paralysis, and {name} is none.", name=name)
    if paralysis and not targets:
        raise Refusal("{name} needs a target.", name=name)
    if spell and spell.missiles and not any(target.alive for target in targets):
        needs.alive(targets[0])
    scene.emit(ScrollRead(name) if scroll else SpellSpent(name), mark_acted(scene, caster))
    with scene.caused_by(SpellBy(caster)):
        if paralysis:
            inflict(scene, targets[0], EndState("paralysed"))
        elif spell:
            _apply_spell(scene, caster, spell, targets or [caster])


def require_target(world: World, spell: ClassSpell | None, target: Creature, *, paralysis: bool = False) -> None:
    """Refuses a creature that the spell cannot be cast on.

    A spell with no save and no effect accepts even the dead: the master may mean it for them, and a missile aimed at
    them is simply lost.
    """
    if not spell or not (spell.save or spell.effect):
        return
    if spell.revives is not None and not target.alive:
        if target.death and target.death.heir is not None:
            raise Refusal("{who} has been replaced already.", who=target.name)
        if rounds_to_revive(world, spell, target) is None:
            raise Refusal(
                "{name} revives only someone who died of poison at most {rounds:duration} ago, and {who} did not.",
                name=spell.term,
                rounds=spell.revives,
                who=target.name,
            )
        return
    needs.alive(target)
    if spell.save:
        needs.hit_points(target)
    if spell.cures or spell.revives is not None:
        needs.healable(target)
    if paralysis and spell.cures and "paralysed" not in states(target):
        raise Refusal("{who} is not paralysed.", who=target.name)


def would_help(
    tables: Tables,
    world: World,
    spell: ClassSpell,
    patient: Creature,
    timers: Sequence[Timer] = (),
    *,
    paralysis: bool = False,
) -> bool:
    """Returns whether casting the spell on the patient would treat at least one of `timers`.

    With no `timers`, any benefit counts: healing, ending a state, or reviving. With `paralysis`, the only question is
    whether a healing spell would end paralysis.
    """
    if not allows(partial(require_target, world, spell, paralysis=paralysis), patient):
        return False
    patient_states = {timer.state for timer in timers or patient.timers}
    if isinstance(spell.effect, HealEffect):
        return (
            "paralysed" in patient_states if paralysis else care.would_help(tables, spell.effect.cure, patient, timers)
        )
    return (
        isinstance(spell.effect, EndState)
        and not paralysis
        and (not patient.alive or spell.effect.state in patient_states)
    )


def rounds_to_revive(world: World, spell: ClassSpell, creature: Creature) -> int | None:
    """Returns for how many rounds after this one the spell can still revive the creature, or None if it cannot."""
    death = creature.death
    if not death or death.poisoned_at is None or death.heir is not None or spell.revives is None:
        return None
    left = death.poisoned_at + spell.revives - world.clock
    return left if left >= 0 else None


def revivable_for(tables: Tables, world: World, creature: Creature) -> int | None:
    """Returns the greatest `rounds_to_revive` of any spell, or None if no spell can revive the creature."""
    if not creature.death or creature.death.poisoned_at is None:
        return None
    left = (rounds_to_revive(world, spell, creature) for spell in SPELLS.of(tables).values())
    return max((rounds for rounds in left if rounds is not None), default=None)


def touches(spell: ClassSpell, creature: Creature) -> bool:
    """Returns whether the spell can affect the creature, given its hit dice and whether it is undead."""
    limits = (spell.spares.over, spell.spares.foes_over if creature.is_foe else None)
    too_strong = any(limit is not None and whole_dice(creature) > limit for limit in limits)
    if spell.strongest and _strength(creature) > _read_strength(spell.strongest):
        return False
    return not too_strong and not (spell.spares.undead and is_undead(creature))


def _strength(creature: Creature) -> tuple[int, int]:
    """Returns a creature's whole hit dice and their plus, as a pair that compares correctly: 4+1 is (4, 1)."""
    return whole_dice(creature), creature.stats.hd.plus if creature.stats else 0


def _read_strength(hit_dice: str) -> tuple[int, int]:
    """Reads hit dice such as `4+1` as the pair that `_strength` gives."""
    dice = read_hit_dice(hit_dice)
    return dice.dice, dice.plus


def touched_only_alone(spell: ClassSpell, creature: Creature) -> bool:
    """Returns whether the creature has exactly the most hit dice that the spell affects, as an ogre has for Sleep.

    The spell affects such a creature only if it has no weaker target, and then affects no other.
    """
    return bool(spell.strongest and _strength(creature) == _read_strength(spell.strongest))


def duration(tables: Tables, caster: Creature, spell: ClassSpell) -> Duration | None:
    return spell_lists.listing_for(tables, caster, spell).duration(whole_dice(caster))


def damage(caster: Creature, spell: ClassSpell) -> Formula | None:
    """Returns the spell's damage for this caster. `1d6` by level is `5d6` at level 5."""
    if not spell.damage:
        return None
    dice = parse_dice(spell.damage)
    level = whole_dice(caster) if spell.by_level else 1
    terms = tuple(
        (times, notation.Dice(min(each.count * level, notation.MAX_DICE), each.sides, each.reading, each.keep * level))
        for times, each in dice.terms
    )
    return Formula(terms, dice.constant * level)


def missiles(caster: Creature, spell: ClassSpell) -> int:
    return row_for(spell.missiles, whole_dice(caster)) if spell.missiles else 0


def save_modifier(spell: ClassSpell, targets: int) -> int:
    return spell.alone if targets == 1 else 0


def _apply_spell(scene: Scene, caster: Creature, spell: ClassSpell, targets: Sequence[Creature]) -> None:
    """Applies the spell's damage, saves and effect to the targets that it can affect."""
    lasts, dice = duration(scene.tables, caster, spell), damage(caster, spell)
    touched = _affected_targets(scene, caster, spell, targets)
    if spell.missiles and dice:
        _send_missiles(scene, caster, dice, list(islice(cycle(touched), missiles(caster, spell))))
        return
    if spell.hit_dice and touched and lasts:
        lasts = Duration.fixed(scene.duration(lasts, who=caster))
    amount = Formula((), _roll_damage(scene, caster, dice, "damage")) if dice else None
    effect = _effect(spell, lasts)
    if spell.save:
        throw = saves.SavingThrow(spell.save, save_modifier(spell, len(targets)), amount, bool(amount), effect, lasts)
        saves.make_saves(scene, touched, throw)
    elif effect:
        for target in touched:
            if spell.revives is not None and not target.alive:
                revive(scene, target)
            inflict(scene, target, effect, lasts=lasts)


def _send_missiles(scene: Scene, caster: Creature, dice: Formula, targets: Sequence[Creature]) -> None:
    """Sends one missile at each entry of `targets`, which may repeat. A missile aimed at the dead is lost."""
    lost: Counter[int] = Counter()
    for target in targets:
        if scene.current(target).alive:
            hurt(scene, target, _roll_damage(scene, caster, dice, "missile"))
        else:
            lost[target.id] += 1
    for key, count in lost.items():
        scene.emit(MissilesLost(count), scene.creatures[key])


def _affected_targets(scene: Scene, caster: Creature, spell: ClassSpell, targets: Sequence[Creature]) -> list[Creature]:
    """Returns the targets that the spell affects, and reports each of the others as unaffected.

    For a spell such as Sleep, this rolls how many hit dice of creatures are affected.
    """
    touched = [target for target in targets if touches(spell, target)]
    weaker = [target for target in touched if not touched_only_alone(spell, target)]
    if touched and not weaker:
        touched = touched[:1]
    elif spell.hit_dice:
        touched = weaker
        overcome = scene.total(spell.hit_dice, "sleep", caster)
        scene.emit(DiceOvercome(overcome), caster)
        touched = affected_by_hit_dice(touched, overcome)
    ids = {target.id for target in touched}
    for target in targets:
        if target.id not in ids:
            scene.emit(Untouched(), target)
    return touched


def _roll_damage(scene: Scene, caster: Creature, dice: Formula, purpose: str) -> int:
    """Rolls a spell's damage.

    A foe's dice would reveal its level, so they go in an event of their own, for the master.
    """
    amount = max(scene.total(dice, purpose, caster), 0)
    if caster.is_foe:
        scene.emit(SpellDamage(amount), caster)
    return amount


def _effect(spell: ClassSpell, lasts: Duration | None) -> AnyEffect | None:
    """Returns the effect that the spell has on a target. A spell with a duration but no effect gives a plain timer.

    A lasting effect is named after the spell, so that casting the spell again replaces it.
    """
    effect = spell.effect
    if not effect and lasts:
        effect = LastingEffect()
    return effect.replace(name=spell.term) if isinstance(effect, LastingEffect) else effect
