"""The verbs that prepare and cast the base game's memorised spells."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from gm_console.commands import kinds
from gm_console.commands.verb import WHO, Args, arg, flag, verb
from gm_console.model import limits
from gm_console.model.refusal import N_
from gm_console.reading import spell_names
from gm_console.rules import bestiary, needs
from gm_console.rules.classic import class_spells, prepared_spells, spell_lists
from gm_console.rules.classic.spell_lists import SPELLS
from gm_console.rules.scene import Scene

_MOST_WORDS_IN_A_NAME = 8


def _spell_choices(scene: Scene) -> kinds.Choices:
    """Returns the names of all spells, for completion. The spells that someone has ready come first."""
    ready = [spell.spell for creature in scene.creatures.values() for spell in creature.memorised.ready]
    return [spell_lists.name_of(scene.tables, key) for key in dict.fromkeys([*ready, *SPELLS.of(scene.tables)])]


def _name_span(words: kinds.Tokens, scene: Scene) -> int:
    """Returns how many words make up an unquoted spell name: the most that begin the name of some spell."""
    bare = [word.text for word in takewhile(lambda word: word.bare, words[:_MOST_WORDS_IN_A_NAME])]
    if len(bare) < 2:
        return 1
    names = [*spell_lists.names(scene.tables).spellings(), *kinds.spellings(_spell_choices(scene))]
    for count in range(len(bare), 1, -1):
        if any(spell_names.begins(name, " ".join(bare[:count])) for name in names):
            return count
    return 1


LIST = arg("spells|incantesimi", kinds.text(limits.NOTE, empty=True, whole=True).offering(_spell_choices), N_("Spells"))
SPELL = arg("spell|incantesimo", replace(kinds.NAME, span=_name_span, choices=_spell_choices, free=False), N_("Spell"))
TARGETS = arg("targets|bersagli", kinds.WHO, N_("Targets")).optional
SCROLL = flag("scroll|pergamena", N_("From a scroll"))
PARALYSIS = flag("paralysis|paralisi", N_("A cure that ends paralysis"))


@verb("prepare|memorizza", N_("Set the whole list of memorised spells, all ready"), WHO, LIST)
def prepare(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(needs.alive):
        prepared_spells.prepare(scene, creature, spell_names.read(scene.tables, creature, args[LIST]))
        bestiary.remember_spells(scene, scene.current(creature))


@verb("spell|incantesimo", N_("Cast a memorised spell, or one from a scroll"), WHO, SPELL, TARGETS, SCROLL, PARALYSIS)
def spell(scene: Scene, args: Args) -> None:
    caster, scroll, paralysis = args[WHO].one(needs.able_to_attack), SCROLL in args, PARALYSIS in args
    find_spell = spell_names.on_scroll if scroll else spell_names.ready_spell_named
    key = find_spell(scene.tables, caster, args[SPELL])
    fits = partial(class_spells.require_target, scene.world, SPELLS.of(scene.tables).get(key), paralysis=paralysis)
    targets = args[TARGETS].all(fits) if TARGETS in args else []
    class_spells.cast(scene, caster, key, targets, scroll=scroll, paralysis=paralysis)
