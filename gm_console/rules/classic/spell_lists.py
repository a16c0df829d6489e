"""The tables of class spells and of slots, and what they give a caster. Both are read when first needed."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta

from gm_console.dice.notation import Formula
from gm_console.model import duration
from gm_console.model.creature import Creature
from gm_console.model.duration import Duration
from gm_console.model.formula import parse_dice
from gm_console.model.lexicon import Lexicon, Term
from gm_console.model.refusal import Phrase, Refusal
from gm_console.model.spelling import printable
from gm_console.model.spells import HIGHEST_LEVEL, SpellLevel
from gm_console.model.stored_value import Count, Name, StoredValue
from gm_console.model.vocabulary import Save
from gm_console.rules.classic.hit_dice import read_hit_dice
from gm_console.rules.schema import AnyEffect, Few, HealEffect, LastingEffect, Named, Small
from gm_console.rules.status import class_and_level
from gm_console.rules.tables import LazyTable, Tables, row_for


class SpellListing(StoredValue, frozen=True):
    """A spell as one list has it. Each level of the caster makes it `longer`, and carries it `farther`, in feet."""

    level: SpellLevel
    lasts: str | None = None
    longer: str | None = None
    range: Count | Literal["touch", "self"] | None = None
    farther: Annotated[float, Meta(ge=0, le=10_000)] = 0
    reversible: bool = False

    def duration(self, level: int) -> Duration | None:
        base = duration.parse_duration(self.lasts) if self.lasts else None
        if not self.longer:
            return base
        more = duration.parse_duration(self.longer)
        rounds = (base.dice * base.unit if base else Formula()) + more.dice * (more.unit * level)
        if not rounds.terms:
            return Duration(rounds)
        # In the largest unit that fits, so that 1d6 turns and 5 more read as `1d6+5 turns`.
        unit = max(
            size
            for size in duration.TIME_UNITS.values()
            if all(n % size == 0 for n in (rounds.constant, *_times(rounds)))
        )
        terms = tuple((times // unit, dice) for times, dice in rounds.terms)
        return Duration(Formula(terms, rounds.constant // unit), unit)


def _times(dice: Formula) -> list[int]:
    return [times for times, _dice in dice.terms]


class Spares(StoredValue, frozen=True):
    """Whom a spell cannot touch: the undead, anyone `over` so many whole dice, or only such foes."""

    undead: bool = False
    over: Few | None = None
    foes_over: Few | None = None


class ClassSpell(Named, frozen=True):
    """`damage` is each of the `missiles`' (by the caster's level), or else everyone's, and a save halves it.

    A save keeps off the `effect`, with the modifier `alone` for a lone target. `hit_dice` is how many it overcomes.
    It touches nobody over `strongest` hit dice, and only one creature of exactly those, in place of all others.
    It `revives` someone who died of poison at most so many rounds ago.
    """

    on: Annotated[dict[str, SpellListing], Meta(min_length=1)]
    effect: AnyEffect | None = None
    save: Save | None = None
    alone: Small = 0
    damage: str | None = None
    by_level: bool = False
    missiles: dict[int, Few] = {}
    hit_dice: str | None = None
    spares: Spares = Spares()
    strongest: str | None = None
    revives: Few | None = None

    @property
    def hostile(self) -> bool:
        """Such a spell needs a target. Any other, with none, goes on its caster."""
        gives_a_state = isinstance(self.effect, LastingEffect) and self.effect.state
        return bool(self.damage or self.save or self.hit_dice or gives_a_state)

    @property
    def cures(self) -> bool:
        return isinstance(self.effect, HealEffect)


class Caster(StoredValue, frozen=True):
    list: Name
    like: Name | None = None
    slots: dict[int, Annotated[tuple[Few, ...], Meta(max_length=HIGHEST_LEVEL)]] = {}


def _spell_faults(_: Tables, spells: dict[str, ClassSpell]) -> Iterator[tuple[str, Phrase]]:
    for key, spell in spells.items():
        for name in (key, *spell.spellings):
            if not name.strip() or printable(name) != name or set(name) & set("|,;:"):
                yield key, Phrase("a spell's name has no control character, bar, comma, colon or semicolon")
        if spell.damage and not (spell.missiles or spell.save):
            yield f"{key}.damage", Phrase("it needs either missiles or a save")
        try:
            for dice in filter(None, (spell.damage, spell.hit_dice)):
                parse_dice(dice)
            if spell.strongest:
                read_hit_dice(spell.strongest)
            for listing in spell.on.values():
                listing.duration(1)
        except Refusal as why:
            yield key, why


def _caster_faults(tables: Tables, casters: dict[str, Caster]) -> Iterator[tuple[str, Phrase]]:
    for key in casters.keys() - tables.classes.keys():
        yield key, Phrase("it must be one of: {names}", names=list(tables.classes))


SPELLS = LazyTable("spells", dict[str, ClassSpell], _spell_faults)
CASTERS = LazyTable("casters", dict[str, Caster], _caster_faults)


@lru_cache(maxsize=4)
def names(tables: Tables) -> Lexicon[str]:
    return Lexicon({key: "|".join(row.spellings) for key, row in SPELLS.of(tables).items()})


def name_of(tables: Tables, spell: str) -> Term:
    """Of a key of the table, or of the master's own words."""
    return row.term if (row := SPELLS.of(tables).get(spell)) else Term(spell, spell)


def caster_of(tables: Tables, creature: Creature) -> Caster | None:
    trained = class_and_level(creature)
    return CASTERS.of(tables).get(trained.class_key) if trained else None


def slots(tables: Tables, creature: Creature) -> dict[int, int]:
    """How many spells a day, for each spell level that has any."""
    if not (caster := caster_of(tables, creature)) or not creature.classic:
        return {}
    by_level = caster.slots or CASTERS.of(tables).get(caster.list, caster).slots
    if not by_level or creature.classic.level < min(by_level):
        return {}
    return {level: count for level, count in enumerate(row_for(by_level, creature.classic.level), 1) if count}


def listing_for(tables: Tables, creature: Creature, spell: ClassSpell) -> SpellListing:
    """As the creature's own list has it, or else the nearest list that does."""
    caster = caster_of(tables, creature)
    lists = (caster.list, caster.like) if caster else ()
    return spell.on[next(name for name in (*lists, *spell.on) if name and name in spell.on)]


def has_slots(tables: Tables, creature: Creature) -> bool:
    """Whether its class has slots at any level, as a paladin's has and a fighter's has not."""
    caster = caster_of(tables, creature)
    return bool(creature.classic and caster and (caster.slots or CASTERS.of(tables).get(caster.list, caster).slots))
