"""The list of a class spell's targets, which shows what the spell would do to each."""

from fractions import Fraction
from functools import partial
from typing import Any

from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal, allows
from gm_console.rules.classic import checks, class_spells
from gm_console.rules.classic.hit_dice_pool import whole_dice
from gm_console.rules.classic.spell_choices import takes_targets
from gm_console.rules.classic.spell_lists import ClassSpell
from gm_console.rules.harm import missing_hp
from gm_console.rules.schema import EndState
from gm_console.rules.status import states
from gm_console.rules.tables import Tables
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import percent
from gm_console.text.spell_text import about
from gm_console.ui.console.captions import name_span
from gm_console.ui.dialogs.target_lists import in_reach, status_label, tag_key, vitals
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Cell, Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Key, Page, Paragraph
from gm_console.ui.toolkit.pages.tick_list import TickList


def target_page(session: Session, caster: Creature, spell: ClassSpell) -> Page[Any] | None:
    """Returns the page that asks for the spell's targets, or None if the spell takes none.

    The page answers with one creature for a cure, and with a list for any other spell.
    """
    tables = session.tables
    if not takes_targets(tables, caster, spell):
        return None

    def likely(creature: Creature) -> bool:
        return (creature.side != caster.side) == spell.hostile and not creature.hidden

    def priority(creature: Creature) -> tuple[bool, Fraction | bool, bool]:
        """Returns a sort key that is highest for the target on which the cursor should start.

        That is whoever needs the spell most, such as the worst hurt for a cure, or else the caster of a friendly spell.
        """
        lifted = isinstance(spell.effect, EndState) and spell.effect.state in states(creature)
        need = _share_of_hp_lost(creature) if spell.cures else lifted or not creature.alive
        return (
            likely(creature) and class_spells.touches(spell, creature),
            need,
            creature is caster and not spell.hostile,
        )

    present = in_reach(session, foes_first=spell.hostile != caster.is_foe)
    if spell.revives is not None:
        present += [creature for creature in session.state.creatures if not creature.alive]
    fits = partial(class_spells.require_target, session.state.world, spell)
    creatures = [creature for creature in present if allows(fits, creature)]
    if not creatures:
        raise Refusal("{name} needs a target.", name=spell.term)
    ticked = [creature for creature in creatures if creature.id in session.selection.marked]
    title = f"{to_text(spell.term)} · {caster.name}"
    above: list[Paragraph] = [Span(about(tables, caster, spell), "dim")]

    def options(count: int) -> list[Option[Creature]]:
        return [_option(tables, spell, creature, count) for creature in creatures]

    if spell.cures:
        first = ticked[0] if ticked else max(creatures, key=priority)
        return Menu(title, options(1), above=lambda: above, start=creatures.index(first))

    def lone_target_note(chosen: list[Creature]) -> list[Paragraph]:
        """Returns a note that Enter casts on the highlighted creature alone, or a blank line if anyone is ticked."""
        alone = fill("On {who} alone. Space or a tag ticks others, and * all.", who=chosen[0].name) if chosen else ""
        return [Span(" " if ticked else alone, "dim")]

    page: TickList[Creature] = TickList(
        title,
        lambda _typed: options(len(ticked) or 1),
        above=lambda: above,
        below=lone_target_note,
        start=creatures.index(max(creatures, key=priority)),
        keys=[Key("*", _("all"), lambda: page.tick_all([*filter(likely, creatures)]))],
        enter=_("cast"),
    )
    # The page ticks in this very list, so that the rows' chances follow the number of targets ticked.
    page.ticked = ticked
    return page


def _share_of_hp_lost(creature: Creature) -> Fraction:
    return Fraction(missing_hp(creature), creature.max_hp or 1)


def _option(tables: Tables, spell: ClassSpell, creature: Creature, count: int) -> Option[Creature]:
    touched = class_spells.touches(spell, creature)
    if not touched:
        note = _("no effect")
    elif not creature.alive:
        note = _("comes back to life")
    elif class_spells.touched_only_alone(spell, creature):
        note = _("only by itself")
    elif spell.save:
        save = checks.saving_throw(tables, creature, spell.save, class_spells.save_modifier(spell, count))
        note = fill("saves {chance}", chance=percent(save.chance))
    else:
        note = fill("{dice:#hit die|hit dice}", dice=whole_dice(creature)) if spell.hit_dice else ""
    cells: list[Cell] = [name_span(creature), vitals(creature), Span(note, "accent"), status_label(creature)]
    return Option(creature, cells, tag_key(creature), dim=not touched)
