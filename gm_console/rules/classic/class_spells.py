"""What a class spell does, as its row of the table says."""

from collections.abc import Sequence
from itertools import cycle, islice

from gm_console.dice import notation
from gm_console.dice.notation import Formula
from gm_console.events.class_spells import DiceOvercome, ScrollRead, SpellDamage, SpellSpent, Untouched
from gm_console.model.creature import Creature
from gm_console.model.duration import Duration
from gm_console.model.formula import formula
from gm_console.model.refusal import Refusal
from gm_console.rules.classic import memory, saves, spell_lists
from gm_console.rules.classic.budget import fewest_first, whole_dice
from gm_console.rules.classic.effects import inflict
from gm_console.rules.classic.spell_lists import SPELLS, ClassSpell
from gm_console.rules.classic.turning import is_undead
from gm_console.rules.harm import hurt
from gm_console.rules.scene import Scene
from gm_console.rules.schema import AnyEffect, Lasting
from gm_console.rules.tables import Tables, band


def cast(scene: Scene, caster: Creature, key: str, targets: Sequence[Creature], *, scroll: bool) -> None:
    """It is spent whomever it touches, unless it is read from a scroll. With no targets, it goes on the caster."""
    if not scroll:
        memory.spend(scene, caster, key)
    name, spell = spell_lists.name_of(scene.tables, key), SPELLS.of(scene.tables).get(key)
    if spell and spell.hostile and not targets:
        raise Refusal("{name} needs a target.", name=name)
    if spell and spell.cures and len(targets) > 1:
        raise Refusal("{name} heals one creature.", name=name)
    scene.tell((ScrollRead if scroll else SpellSpent)(name), caster)
    if spell:
        _work(scene, caster, spell, targets or [caster])


def touches(spell: ClassSpell, creature: Creature) -> bool:
    limits = (spell.spares.over, spell.spares.foes_over if creature.is_foe else None)
    too_strong = any(limit is not None and whole_dice(creature) > limit for limit in limits)
    return not too_strong and not (spell.spares.undead and is_undead(creature))


def duration(tables: Tables, caster: Creature, spell: ClassSpell) -> Duration | None:
    return spell_lists.listing_for(tables, caster, spell).duration(whole_dice(caster))


def damage(caster: Creature, spell: ClassSpell) -> Formula | None:
    """`1d6` by level is one roll of a die for each level."""
    if not spell.damage:
        return None
    dice, level = formula(spell.damage), whole_dice(caster) if spell.by_level else 1
    terms = tuple(
        (times, notation.Dice(min(each.count * level, notation.MAX_DICE), each.sides, each.reading, each.keep * level))
        for times, each in dice.terms
    )
    return Formula(terms, dice.constant * level)


def missiles(caster: Creature, spell: ClassSpell) -> int:
    return band(spell.missiles, whole_dice(caster)) if spell.missiles else 0


def save_modifier(spell: ClassSpell, targets: int) -> int:
    return spell.alone if targets == 1 else 0


def _work(scene: Scene, caster: Creature, spell: ClassSpell, targets: Sequence[Creature]) -> None:
    """The name and the length of what a foe's spell leaves are the master's."""
    lasts, dice = duration(scene.tables, caster, spell), damage(caster, spell)
    touched = _touched(scene, caster, spell, targets)
    if spell.missiles and dice:
        for target in islice(cycle(touched), missiles(caster, spell)):
            if scene.now(target).alive:
                hurt(scene, target, _roll_damage(scene, caster, dice, "missile"))
        return
    if spell.hit_dice and touched and lasts:
        lasts = Duration.fixed(scene.duration(lasts, who=caster))
    amount = Formula((), _roll_damage(scene, caster, dice, "damage")) if dice else None
    effect = _effect(spell, lasts)
    if spell.save:
        peril = saves.Peril(spell.save, save_modifier(spell, len(targets)), amount, bool(amount), effect, lasts)
        saves.face(scene, touched, peril._replace(secret_effect=caster.is_foe))
    elif effect:
        for target in touched:
            inflict(scene, target, effect, lasts=lasts, secret=caster.is_foe)


def _touched(scene: Scene, caster: Creature, spell: ClassSpell, targets: Sequence[Creature]) -> list[Creature]:
    touched = [target for target in targets if touches(spell, target)]
    if spell.hit_dice:
        overcome = scene.total(spell.hit_dice, "sleep", caster)
        scene.tell(DiceOvercome(overcome), caster)
        touched = fewest_first(touched, overcome)
    ids = {target.id for target in touched}
    for target in targets:
        if target.id not in ids:
            scene.tell(Untouched(), target)
    return touched


def _roll_damage(scene: Scene, caster: Creature, dice: Formula, purpose: str) -> int:
    """A foe's dice would give its level away, so they go on a line of the master's, not on its victim's."""
    amount = max(scene.total(dice, purpose, caster), 0)
    if caster.is_foe:
        scene.tell(SpellDamage(amount), caster)
    return amount


def _effect(spell: ClassSpell, lasts: Duration | None) -> AnyEffect | None:
    """A timer bears the spell's name, so that the same spell again replaces it."""
    effect = spell.effect or (Lasting() if lasts else None)
    return effect.but(name=spell.term) if isinstance(effect, Lasting) else effect
