"""Who is taken to be a willing target of a free-form spell, until the master says otherwise."""

from gm_console.model.creature import Creature
from gm_console.model.spells import Spell


def harms(spell: Spell) -> bool:
    """Returns whether the spell deals damage, at once or each round, or gives a state.

    Every state is harmful, since each takes away its owner's freedom, senses or health.
    """
    return bool(spell.damage or spell.damage_per_round or spell.state)


def starts_willing(spell: Spell, caster: Creature, target: Creature) -> bool:
    """Only the caster consents to harm. Anyone consents to healing, and the caster's side to everything else."""
    if harms(spell):
        return target.id == caster.id
    return spell.heals is not None or target.is_foe == caster.is_foe
