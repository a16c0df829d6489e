"""Finds the class spells that a typed name or list of names means, and writes such lists."""

import re
from collections.abc import Collection, Iterable

from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.lexicon import Language, Lexicon, word_key
from gm_console.model.refusal import Refusal
from gm_console.model.spells import HIGHEST_LEVEL, MOST_SPELLS, Prepared
from gm_console.reading import counts
from gm_console.rules.classic import spell_lists
from gm_console.rules.classic.prepared_spells import counted
from gm_console.rules.classic.spell_lists import SPELLS, name_of
from gm_console.rules.tables import Tables

NOTHING = Lexicon({"none": "none|nessuno|nothing|niente"})

_NAME_AND_LEVEL = r"(?P<name>.+?)(?: ?: ?(?P<level>\d{1,3}))?"


def read(tables: Tables, creature: Creature, text: str) -> list[Prepared]:
    """Reads a list of spells, each with an optional level and count: `sleep x2, entangle:1`."""
    spells: list[Prepared] = []
    for part in () if NOTHING.find(text) else re.split("[,;]", text):
        times, named = counts.repeated(" ".join(part.split()))
        if entry := re.fullmatch(_NAME_AND_LEVEL, named):
            spell = _prepared_spell(tables, creature, entry["name"], int(entry["level"]) if entry["level"] else None)
            spells += [spell] * times
        if len(spells) > MOST_SPELLS:
            raise Refusal("The limit is {limit} spells each.", limit=MOST_SPELLS)
    return spells


def written(tables: Tables, creature: Creature, language: Language, spells: Iterable[Prepared] | None = None) -> str:
    """Writes `spells` as a list that `read` accepts. Without `spells`, it writes all that the creature has prepared."""

    def entry(spell: Prepared) -> str:
        row = SPELLS.of(tables).get(spell.spell)
        usual = row and spell_lists.listing_for(tables, creature, row).level == spell.level
        return name_of(tables, spell.spell).pick(language) + ("" if usual else f":{spell.level}")

    return ", ".join(map(entry, creature.memorised.spells if spells is None else spells))


def ready_spell_named(tables: Tables, creature: Creature, text: str) -> str:
    """Returns the key of the spell that `text` names, and refuses one that the creature does not have ready to cast."""
    book = creature.memorised
    key = _key_for(tables, text, {spell.spell for spell in book.spells})
    if not key or key not in (spell.spell for spell in book.ready):
        raise Refusal(
            "{who} has no “{name}” ready{ready:things? (ready: |)}. From a scroll, add “scroll”.",
            who=creature.name,
            name=name_of(tables, key) if key else text,
            ready=counted(tables, book.ready),
        )
    return key


def on_scroll(tables: Tables, creature: Creature, text: str) -> str:
    """Returns the key of the spell on a scroll.

    A spell that is not in the table must be one that the creature has prepared, or be written with its level.
    """
    if own := [spell.spell for spell in creature.memorised.spells if word_key(spell.spell) == word_key(text)]:
        return own[0]
    if len(spells := read(tables, creature, text)) != 1:
        raise Refusal("A scroll is read one spell at a time.")
    return spells[0].spell


def begins(name: str, text: str) -> bool:
    """Tells whether `text` is the whole name or its first words."""
    words = name.split()
    return any(word_key("".join(words[:count])) == word_key(text) for count in range(1, len(words) + 1))


def _key_for(tables: Tables, text: str, among: Collection[str], own_list: str | None = None) -> str | None:
    """Returns the key of the spell that `text` names, or None. A whole name may be that of any spell.

    The first words of a name are sought only in the keys `among`. If they fit several, those on `own_list`, the
    caster's list of spells, are preferred, and a text that still fits several is refused.
    """
    whole = next((k for k in among if word_key(k) == word_key(text)), None) or spell_lists.names(tables).find(text)
    fits = [whole] if whole else [key for key in among if any(begins(name, text) for name in name_of(tables, key))]
    if len(fits) > 1 and own_list:
        fits = [key for key in fits if own_list in SPELLS.of(tables)[key].on] or fits
    if len(fits) > 1:
        names = sorted(name_of(tables, key) for key in fits)
        raise Refusal("“{text}” could be {names}. Type more of the name.", text=text, names=names)
    return fits[0] if fits else None


def _prepared_spell(tables: Tables, creature: Creature, name: str, level: int | None) -> Prepared:
    if level is not None:
        if not 1 <= level <= HIGHEST_LEVEL:
            raise Refusal("“{text}”: a spell's level is 1 to {limit}.", text=name, limit=HIGHEST_LEVEL)
        limits.check_name(name)
        return Prepared(spell_lists.names(tables).find(name) or name, level)
    caster = spell_lists.caster_of(tables, creature)
    if key := _key_for(tables, name, SPELLS.of(tables), caster.list if caster else None):
        return Prepared(key, spell_lists.listing_for(tables, creature, SPELLS.of(tables)[key]).level)
    raise Refusal(
        "“{text}” is not a known spell{guess:? (did you mean “|”?)}. Any other takes its level, as in “{text}:1”.",
        text=name,
        guess=spell_lists.names(tables).nearest(name),
    )
