"""Which class spells a caster may prepare, and which spells are cast on a chosen target."""

from gm_console.model.creature import Creature
from gm_console.model.spells import Prepared
from gm_console.rules.classic import spell_lists
from gm_console.rules.classic.spell_lists import SPELLS, ClassSpell
from gm_console.rules.tables import Tables


def preparable(tables: Tables, caster: Creature) -> list[Prepared]:
    """Returns the spells on the caster's list for which it has slots. A monster with no list may prepare any."""
    own, slots = spell_lists.caster_of(tables, caster), spell_lists.slots(tables, caster)
    spells = (
        Prepared(key, spell_lists.listing_for(tables, caster, row).level)
        for key, row in SPELLS.of(tables).items()
        if not own or own.list in row.on
    )
    return [spell for spell in spells if not own or spell.level in slots]


def takes_targets(tables: Tables, caster: Creature, spell: ClassSpell) -> bool:
    """Returns whether the spell is hostile, or can leave an effect or a timer on someone other than its caster."""
    listing = spell_lists.listing_for(tables, caster, spell)
    leaves_something = bool(spell.effect or listing.lasts or listing.longer)
    return spell.hostile or (listing.range != "self" and leaves_something)
