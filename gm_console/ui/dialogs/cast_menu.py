"""The dialog that `c` opens, which leads to class spells or to free-form magic."""

from collections.abc import Iterator
from functools import partial

from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.rules.classic import prepared_spells
from gm_console.rules.dispari.casting import action_dice
from gm_console.rules.dispari.tests import can_cast, magical_professions
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.dialogs.action import Action, Hint, anyone
from gm_console.ui.dialogs.classic.class_spell_menu import cast_memorised
from gm_console.ui.dialogs.classic.preparing_spells import any_ready
from gm_console.ui.dialogs.dispari import spell_wizard
from gm_console.ui.dialogs.menu_entries import RowAction, show_menu
from gm_console.ui.dialogs.target_lists import in_reach, pick_caster
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog


def _free_form(session: Session, caster: Creature) -> Iterator[RowAction]:
    """Yields a menu entry for each magical profession with which the caster can cast a free-form (Dispari) spell.

    If the caster has a ritual whose time is up, the only entry is the one that resolves it.
    """
    if caster.ready_ritual:
        yield Option(
            partial(spell_wizard.resolve, session, caster), [_("Resolve the ritual"), caster.ready_ritual.effect]
        )
    elif can_cast(caster):
        for profession in magical_professions(caster):
            dice = Span(f"{action_dice(caster, profession.name)} DA", "accent")
            label = fill("Free-form magic, as {profession}", profession=profession.name)
            yield Option(partial(spell_wizard.wizard, session, caster, profession), [label, dice])


def casts(session: Session, creature: Creature) -> bool:
    return creature.alive and (prepared_spells.prepares(session.tables, creature) or any(_free_form(session, creature)))


def cast(session: Session, chosen: Creature | None = None) -> Dialog[None]:
    """Opens the spells of `chosen`, or else of the selected creature.

    If that creature casts none, the master is asked who casts instead, even when there is only one other caster.
    """
    caster: Creature | None = chosen or session.selected or session.targets()[0]
    if caster and not casts(session, caster):
        caster = yield from _another_caster(session, caster)
    if not caster:
        return
    ways = list(_free_form(session, caster))
    if caster.memorised.spells or not ways:
        yield from cast_memorised(session, caster, ways)
    elif len(ways) == 1:
        yield from ways[0].value()
    else:
        yield from show_menu(f"{_('Cast a spell')} · {caster.name}", ways)


def _another_caster(session: Session, selected: Creature) -> Dialog[Creature | None]:
    casters = [creature for creature in in_reach(session, foes_first=False) if casts(session, creature)]
    if not casters:
        raise Refusal("Nobody casts spells. It takes a class that does, or MEN and a magical profession.")
    why = Span(fill("{who} has no spell to cast.", who=selected.name), "dim")
    return pick_caster(_("Who casts?"), casters, why)


def _any_magic(session: Session) -> bool:
    return any_ready(session) or any(creature.alive and can_cast(creature) for creature in session.state.creatures)


ACTIONS: tuple[Action, ...] = (Action(("c",), N_("Cast a spell"), cast, anyone, Hint(N_("spell"), _any_magic)),)
