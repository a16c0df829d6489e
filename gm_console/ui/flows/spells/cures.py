"""The spells and potions that are ready to help someone, as entries of their menu."""

from collections.abc import Iterator, Sequence
from functools import partial

from gm_console.model.creature import Creature
from gm_console.model.refusal import allows
from gm_console.model.timer import Timer
from gm_console.rules import needs
from gm_console.rules.classic import care, magic_items
from gm_console.rules.classic.class_spells import would_help
from gm_console.rules.classic.items import item_name
from gm_console.rules.classic.spell_lists import SPELLS, ClassSpell
from gm_console.rules.status import can_attack
from gm_console.text import class_spells
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.flows.gear.supplies import use_up, within_reach
from gm_console.ui.flows.offers import RowAction
from gm_console.ui.flows.spells.casting import cast_on
from gm_console.ui.lines import Span
from gm_console.ui.pages.options import Option
from gm_console.ui.selection import in_order
from gm_console.ui.session import Session


def ready_cures(session: Session, patient: Creature, timers: Sequence[Timer] = ()) -> Iterator[RowAction]:
    """Its side's ready spells and potions that work on these timers of the patient; with none, any that would help."""

    tables = session.tables
    helpers = [
        c for c in in_order(session.state.creatures) if c.side == patient.side and not c.absent and can_attack(c)
    ]
    for caster in helpers:
        for key in dict.fromkeys(spell.spell for spell in caster.memorised.ready):
            if spell := SPELLS.of(tables).get(key):
                yield from _spell_offers(session, caster, key, spell, patient, timers)
    if not allows(needs.healable, patient):
        return
    for potion in within_reach(session, patient, helpers):
        if (cure := magic_items.cure_of(potion.item)) and care.would_help(tables, cure, patient, timers):
            note = Span(fill("heals {dice}", dice=tables.body.cures[cure]), "dim")
            name = to_text(item_name(tables, potion.item))
            begin = partial(use_up, session, [patient], potion.used_by(session, patient), name)
            yield Option(begin, [f"{name} · {potion.place}", note])


def _spell_offers(
    session: Session, caster: Creature, key: str, spell: ClassSpell, patient: Creature, timers: Sequence[Timer]
) -> Iterator[RowAction]:
    label, cast = (
        f"{to_text(spell.term)} · {caster.name}",
        partial(cast_on, session, caster, key, [patient], scroll=False),
    )
    world, tables = session.state.world, session.tables
    if would_help(tables, world, spell, patient, timers):
        summary = class_spells.summary(tables, caster, spell) if patient.alive else _("comes back to life")
        yield Option(cast, [label, Span(summary, "dim")])
    if would_help(tables, world, spell, patient, timers, paralysis=True):
        yield Option(partial(cast, paralysis=True), [label, Span(_("ends the paralysis"), "dim")])
