"""The tables of class spells and of spell slots, and what they give a caster. Both are loaded on first use."""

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
    """A spell's level, duration and range on one class's list.

    Each level of the caster adds `longer` to the duration, and `farther` feet to the range.
    """

    level: SpellLevel
    lasts: str | None = None
    longer: str | None = None
    range: Count | Literal["touch", "self"] | None = None
    farther: Annotated[float, Meta(ge=0, le=10_000)] = 0
    reversible: bool = False

    def duration(self, level: int) -> Duration | None:
        """Returns how long the spell lasts for a caster of this level, or None if it has no duration."""
        base = duration.parse_duration(self.lasts) if self.lasts else None
        if not self.longer:
            return base
        per_level = duration.parse_duration(self.longer)
        rounds = (base.dice * base.unit if base else Formula()) + per_level.dice * (per_level.unit * level)
        if not rounds.terms:
            return Duration(rounds)
        # The largest unit that divides every term is used, so that 1d6 turns and 5 more read as `1d6+5 turns`.
        unit = max(
            size
            for size in duration.TIME_UNITS.values()
            if all(n % size == 0 for n in (rounds.constant, *_multipliers(rounds)))
        )
        terms = tuple((times // unit, dice) for times, dice in rounds.terms)
        return Duration(Formula(terms, rounds.constant // unit), unit)


def _multipliers(dice: Formula) -> list[int]:
    return [times for times, _dice in dice.terms]


class Spares(StoredValue, frozen=True):
    """The creatures that a spell cannot affect: the `undead`, anyone `over` so many hit dice, or only such foes."""

    undead: bool = False
    over: Few | None = None
    foes_over: Few | None = None


class ClassSpell(Named, frozen=True):
    """A row of the table of spells. `on` has the spell's listing on each class's list.

    `damage` is dealt by each missile if the spell has `missiles` (their number, by the caster's level). Otherwise it is
    dealt to every target, and a save halves it. With `by_level`, it is multiplied by the caster's level.

    A successful `save` avoids the `effect`. `alone` modifies the save when there is only one target.

    `hit_dice` is the roll for how many hit dice the spell affects. Nobody over `strongest` hit dice is affected, and a
    creature of exactly that many only if there is no weaker target, and then alone.

    `revives` is the most rounds after a death by poison within which the spell undoes it.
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
        """Whether the spell needs a target. Any other spell, given no target, is cast on its caster."""
        gives_a_state = isinstance(self.effect, LastingEffect) and self.effect.state
        return bool(self.damage or self.save or self.hit_dice or gives_a_state)

    @property
    def cures(self) -> bool:
        return isinstance(self.effect, HealEffect)


class Caster(StoredValue, frozen=True):
    """How a class casts: the `list` that it uses, and its `slots` for each spell level, by class level.

    With no `slots`, it has those of the class named by `list`. `like` is the list to read a spell from when its own
    lacks it.
    """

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
    """Returns a spell's name. `spell` is a key of the table, or the master's own name for a spell that is not in it."""
    return row.term if (row := SPELLS.of(tables).get(spell)) else Term(spell, spell)


def caster_of(tables: Tables, creature: Creature) -> Caster | None:
    trained = class_and_level(creature)
    return CASTERS.of(tables).get(trained.class_key) if trained else None


def slots(tables: Tables, creature: Creature) -> dict[int, int]:
    """Returns the number of spells a day, for each spell level that has any."""
    if not (caster := caster_of(tables, creature)) or not creature.classic:
        return {}
    by_level = caster.slots or CASTERS.of(tables).get(caster.list, caster).slots
    if not by_level or creature.classic.level < min(by_level):
        return {}
    return {level: count for level, count in enumerate(row_for(by_level, creature.classic.level), 1) if count}


def listing_for(tables: Tables, creature: Creature, spell: ClassSpell) -> SpellListing:
    """Returns the spell as the creature's own list has it, or else the list it is `like`, or else the first list."""
    caster = caster_of(tables, creature)
    lists = (caster.list, caster.like) if caster else ()
    return spell.on[next(name for name in (*lists, *spell.on) if name and name in spell.on)]


def has_slots(tables: Tables, creature: Creature) -> bool:
    """Returns whether the creature's class has slots at any level, as a paladin's has and a fighter's has not."""
    caster = caster_of(tables, creature)
    return bool(creature.classic and caster and (caster.slots or CASTERS.of(tables).get(caster.list, caster).slots))
