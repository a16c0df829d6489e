"""Class spells in words: a caster's slots, and what a spell does."""

from typing import NamedTuple

from gm_console.model.creature import Creature
from gm_console.model.duration import Duration
from gm_console.model.time import DAY, TURN
from gm_console.model.timer import Bonuses
from gm_console.model.vocabulary import CONDITIONS
from gm_console.rules import schema
from gm_console.rules.classic import class_spells, prepared_spells, spell_lists
from gm_console.rules.classic.hit_dice_pool import whole_dice
from gm_console.rules.classic.spell_lists import ClassSpell
from gm_console.rules.tables import Tables
from gm_console.text import phrases, quantities
from gm_console.text.language import _
from gm_console.text.phrases import fill, things, to_text


class SlotRow(NamedTuple):
    """A caster's slots of one spell level.

    `marks` has ● for a ready spell, ○ for a spent one, and · for an empty slot.
    """

    level: int
    slots: int
    marks: str
    ready: str
    spent: str


def slot_rows(tables: Tables, creature: Creature) -> list[SlotRow]:
    """Returns a row for each spell level.

    With no spell prepared it returns none, for groups that keep spells on paper.
    """
    spells = creature.memorised.spells
    if not spells:
        return []
    slots, rows = spell_lists.slots(tables, creature), []
    for level in sorted({*slots, *(spell.level for spell in spells)}):
        ready = [spell for spell in spells if spell.level == level and not spell.spent]
        spent = [spell for spell in spells if spell.level == level and spell.spent]
        marks = ("●" * len(ready) + "○" * len(spent)).ljust(slots.get(level, 0), "·")
        names = (things(prepared_spells.counted(tables, some)) for some in (ready, spent))
        rows.append(SlotRow(level, slots.get(level, 0), marks, *names))
    return rows


def summary(tables: Tables, caster: Creature, spell: ClassSpell) -> str:
    """Returns a class spell's effects that the console applies for this caster, such as `5d6, save for half`."""
    lasts, dice = class_spells.duration(tables, caster, spell), class_spells.damage(caster, spell)
    count, effect = class_spells.missiles(caster, spell), _effect(tables, spell.effect)
    parts = [
        fill("{count:#missile|missiles} of {dice}", count=count, dice=dice) if count else str(dice or ""),
        fill("{dice} hit dice", dice=spell.hit_dice) if spell.hit_dice else "",
        _("save for half") if spell.save and dice else "",
        fill("save or {effect}", effect=effect) if spell.save and effect else effect,
        _length(lasts) if lasts else "",
    ]
    return ", ".join(filter(None, parts))


def about(tables: Tables, caster: Creature, spell: ClassSpell) -> str:
    """Returns a class spell's `summary`, followed by its range and whether it is reversible."""
    listing = spell_lists.listing_for(tables, caster, spell)
    if isinstance(listing.range, int):
        feet = listing.range + listing.farther * whole_dice(caster)
        reach = fill("range {metres} m", metres=quantities.metres(round(feet)))
    else:
        reach = {"touch": _("by touch"), "self": _("on the caster"), None: ""}[listing.range]
    return " · ".join(
        filter(None, (summary(tables, caster, spell), reach, _("reversible") if listing.reversible else ""))
    )


def _effect(tables: Tables, effect: schema.AnyEffect | None) -> str:
    match effect:
        case schema.HealEffect(cure=cure):
            return fill("heals {dice}", dice=tables.body.cures[cure])
        case schema.EndState(state=state):
            return fill("no longer {state}", state=CONDITIONS[state])
        case schema.LastingEffect(state=state) if state:
            return to_text(CONDITIONS[state])
        case schema.LastingEffect(bonuses=bonuses) if bonuses != Bonuses():
            return phrases.bonuses(bonuses)
        case schema.LastingEffect(light=True):
            return _("a light")
    return ""


def _length(lasts: Duration) -> str:
    if lasts.rolled:
        return f"{lasts.dice} {quantities.unit_name(lasts.unit, plural=True)}"
    # The rule book gives a spell's duration in turns even when it lasts for hours.
    turns, rest = divmod(lasts.longest, TURN)
    if turns and not rest and lasts.longest < DAY:
        return f"{turns} {quantities.unit_name(TURN, plural=turns > 1)}"
    return quantities.duration(lasts.longest)
