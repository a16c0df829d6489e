"""A caster's list of memorised spells: preparing it, spending from it, and cutting it after a lost level."""

from collections import Counter
from collections.abc import Iterable, Sequence

from gm_console.events.class_spell_events import (
    ForeignSpells,
    SpellsForgotten,
    SpellsLost,
    SpellsPrepared,
    TooManySpells,
)
from gm_console.model.creature import Creature
from gm_console.model.lexicon import Term
from gm_console.model.spells import Memorised, Prepared
from gm_console.rules.classic import spell_lists
from gm_console.rules.classic.spell_lists import SPELLS, name_of
from gm_console.rules.scene import Scene
from gm_console.rules.tables import Tables


def prepares(tables: Tables, creature: Creature) -> bool:
    """Returns whether a living creature has spells prepared, or slots in which to prepare some."""
    return creature.alive and bool(creature.memorised.spells or spell_lists.slots(tables, creature))


def prepare(scene: Scene, creature: Creature, spells: Sequence[Prepared]) -> None:
    """Replaces the creature's whole list of spells, and makes them all ready.

    Too many spells, or spells of another class, give a warning and no refusal. A monster gets no warning.
    """
    tables = scene.tables
    scene.change(creature, memorised=Memorised(tuple(spells)))
    scene.emit(SpellsPrepared(counted(tables, spells)) if spells else SpellsForgotten(), creature)
    if creature.stats:
        return
    slots = spell_lists.slots(tables, creature)
    for level, count in sorted(Counter(spell.level for spell in spells).items()):
        if count > slots.get(level, 0):
            scene.emit(TooManySpells(level, count, slots.get(level, 0)), creature)
    foreign = [spell for spell in spells if _is_foreign(tables, creature, spell)]
    if foreign:
        scene.emit(ForeignSpells([(name, 1) for name, _ in counted(tables, foreign)]), creature)


def spend(scene: Scene, creature: Creature, key: str) -> None:
    """Marks one ready copy of a spell as spent, and restarts the hours of rest that bring spells back."""
    memorised = scene.current(creature).memorised
    spells = list(memorised.spells)
    index = [(spell.spell, spell.spent) for spell in spells].index((key, False))
    spells[index] = spells[index].replace(spent=True)
    scene.change(creature, memorised=Memorised(tuple(spells)))


def fit_to_slots(scene: Scene, creature: Creature) -> None:
    """Keeps only as many spells of each level as there are slots, after a lost level.

    Ready spells are kept before spent ones, and otherwise the earlier in the list.
    """
    memorised = scene.current(creature).memorised
    if not memorised.spells or not spell_lists.has_slots(scene.tables, creature):
        return
    free_slots, kept = Counter(spell_lists.slots(scene.tables, scene.current(creature))), set()
    for index, spell in sorted(enumerate(memorised.spells), key=lambda pair: pair[1].spent):
        if free_slots[spell.level] > 0:
            free_slots[spell.level] -= 1
            kept.add(index)
    if lost := [spell for index, spell in enumerate(memorised.spells) if index not in kept]:
        spells = tuple(spell for index, spell in enumerate(memorised.spells) if index in kept)
        rested = memorised.rested if any(spell.spent for spell in spells) else 0
        scene.change(creature, memorised=Memorised(spells, rested))
        scene.emit(SpellsLost(counted(scene.tables, lost)), creature)


def ready_names(tables: Tables, creature: Creature) -> list[str]:
    """Returns the names of the ready spells for the JSON view: in English, in lower case, and sorted."""
    return sorted(name_of(tables, spell.spell).en.lower() for spell in creature.memorised.ready)


def counted(tables: Tables, spells: Iterable[Prepared]) -> list[tuple[Term, int]]:
    """Returns the name of each spell, with the number of its copies."""
    return list(Counter(name_of(tables, spell.spell) for spell in spells).items())


def _is_foreign(tables: Tables, creature: Creature, spell: Prepared) -> bool:
    """Returns whether the spell is a known one that is not on the list of the creature's class."""
    row, caster = SPELLS.of(tables).get(spell.spell), spell_lists.caster_of(tables, creature)
    return bool(row and caster and caster.list not in row.on)
