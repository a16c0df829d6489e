"""Preparing class spells, and finding the one that a name means."""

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
    """It has spells prepared, or slots to prepare some in."""
    return creature.alive and bool(creature.memorised.spells or spell_lists.slots(tables, creature))


def prepare(scene: Scene, creature: Creature, spells: Sequence[Prepared]) -> None:
    """The whole list, all ready. What the class does not allow is only a warning, and a monster gets none."""
    tables = scene.tables
    scene.change(creature, memorised=Memorised(tuple(spells)))
    scene.emit(SpellsPrepared(counted(tables, spells)) if spells else SpellsForgotten(), creature)
    if creature.stats:
        return
    slots = spell_lists.slots(tables, creature)
    for level, count in sorted(Counter(spell.level for spell in spells).items()):
        if count > slots.get(level, 0):
            scene.emit(TooManySpells(level, count, slots.get(level, 0)), creature)
    if foreign := [spell for spell in spells if _is_foreign(tables, creature, spell)]:
        scene.emit(ForeignSpells([(name, 1) for name, _ in counted(tables, foreign)]), creature)


def spend(scene: Scene, creature: Creature, key: str) -> None:
    """The spell must be ready. The hours of rest that bring spells back start again."""
    book = scene.current(creature).memorised
    spells = list(book.spells)
    place = [(spell.spell, spell.spent) for spell in spells].index((key, False))
    spells[place] = spells[place].replace(spent=True)
    scene.change(creature, memorised=Memorised(tuple(spells)))


def fit_to_slots(scene: Scene, creature: Creature) -> None:
    """After a lost level, keeps as many spells of each level as there are slots: the ready first, then as listed."""
    book = scene.current(creature).memorised
    if not book.spells or not spell_lists.has_slots(scene.tables, creature):
        return
    free, kept = Counter(spell_lists.slots(scene.tables, scene.current(creature))), set()
    for place, spell in sorted(enumerate(book.spells), key=lambda pair: pair[1].spent):
        if free[spell.level] > 0:
            free[spell.level] -= 1
            kept.add(place)
    if lost := [spell for place, spell in enumerate(book.spells) if place not in kept]:
        spells = tuple(spell for place, spell in enumerate(book.spells) if place in kept)
        rested = book.rested if any(spell.spent for spell in spells) else 0
        scene.change(creature, memorised=Memorised(spells, rested))
        scene.emit(SpellsLost(counted(scene.tables, lost)), creature)


def ready_names(tables: Tables, creature: Creature) -> list[str]:
    """As the JSON view lists them."""
    return sorted(name_of(tables, spell.spell).en.lower() for spell in creature.memorised.ready)


def counted(tables: Tables, spells: Iterable[Prepared]) -> list[tuple[Term, int]]:
    return list(Counter(name_of(tables, spell.spell) for spell in spells).items())


def _is_foreign(tables: Tables, creature: Creature, spell: Prepared) -> bool:
    row, caster = SPELLS.of(tables).get(spell.spell), spell_lists.caster_of(tables, creature)
    return bool(row and caster and caster.list not in row.on)
