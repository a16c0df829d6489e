"""The spells and potions that are ready to help someone, as entries of their menu."""

from collections.abc import Iterator, Sequence
from functools import partial

from gm_console.model.creature import Creature
from gm_console.model.timer import Timer
from gm_console.rules import schema
from gm_console.rules.classic import care, magic_items
from gm_console.rules.classic.spell_lists import SPELLS
from gm_console.rules.harm import missing_hp
from gm_console.rules.status import can_attack
from gm_console.rules.tables import Tables
from gm_console.text import class_spells
from gm_console.text.phrases import fill, plain
from gm_console.ui.flows.gear.supplies import drink, within_reach
from gm_console.ui.flows.offers import RowAction
from gm_console.ui.flows.spells.casting import cast_on
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Option
from gm_console.ui.selection import in_order
from gm_console.ui.session import Session


def ready_cures(session: Session, patient: Creature, timers: Sequence[Timer] = ()) -> Iterator[RowAction]:
    """Its side's ready spells and potions that work on these timers of the patient; with none, any that would help."""
    if not patient.alive:
        return
    tables = session.tables
    helpers = [
        c for c in in_order(session.state.creatures) if c.side == patient.side and not c.absent and can_attack(c)
    ]
    for caster in helpers:
        for key in dict.fromkeys(spell.spell for spell in caster.memorised.ready):
            if (spell := SPELLS.of(tables).get(key)) and _helps(tables, spell.effect, patient, timers):
                note = Span(class_spells.summary(tables, caster, spell), "dim")
                label = f"{plain(spell.term)} · {caster.name}"
                yield Option(partial(cast_on, session, caster, key, [patient], scroll=False), [label, note])
    for potion in within_reach(session, patient, helpers):
        name = potion.item.name
        if (cure := magic_items.cure_in(name)) and _helps(tables, schema.Heal(cure=cure), patient, timers):
            note = Span(fill("heals {dice}", dice=tables.body.cures[cure]), "dim")
            begin = partial(drink, session, [patient], potion.used_by(patient), name, cure)
            yield Option(begin, [f"{name} · {potion.place}", note])


def _helps(tables: Tables, effect: schema.AnyEffect | None, patient: Creature, timers: Sequence[Timer]) -> bool:
    match effect:
        case schema.Heal(cure=cure):
            treats = any(care.works_on(tables, care.care_of(cure), timer) for timer in timers or patient.timers)
            return treats or (not timers and bool(missing_hp(patient) or patient.track("pf")))
        case schema.Lift(state=state):
            return any(timer.state == state for timer in timers or patient.timers)
    return False
