"""The base game's memorised spells."""

from dataclasses import replace
from itertools import takewhile

from gm_console.commands import kinds, needs
from gm_console.commands.verb import WHO, Args, arg, flag, verb
from gm_console.commands.who import Requirement
from gm_console.model import limits
from gm_console.model.refusal import N_
from gm_console.rules.classic import class_spells, memory, spell_lists
from gm_console.rules.classic.spell_lists import SPELLS, ClassSpell
from gm_console.rules.scene import Scene

_LONGEST_NAME = 8


def _known(scene: Scene) -> kinds.Choices:
    """Those that someone has ready come first."""
    ready = [spell.spell for creature in scene.creatures.values() for spell in creature.memorised.ready]
    return [spell_lists.name_of(scene.tables, key) for key in dict.fromkeys([*ready, *SPELLS.of(scene.tables)])]


def _name_span(words: kinds.Words, scene: Scene) -> int:
    """Without quotes, the most words that begin the name of a spell. The targets follow."""
    bare = [word.text for word in takewhile(lambda word: word.bare, words[:_LONGEST_NAME])]
    names = [*spell_lists.names(scene.tables).spellings(), *kinds.spellings(_known(scene))] if bare[1:] else []
    for count in range(len(bare), 1, -1):
        if any(memory.begins(name, " ".join(bare[:count])) for name in names):
            return count
    return 1


LIST = arg("spells|incantesimi", kinds.text(limits.NOTE, empty=True, whole=True).offering(_known), N_("Spells"))
SPELL = arg("spell|incantesimo", replace(kinds.NAME, span=_name_span, choices=_known, free=False), N_("Spell"))
TARGETS = arg("targets|bersagli", kinds.WHO, N_("Targets")).optional
SCROLL = flag("scroll|pergamena", N_("From a scroll"))


@verb("prepare|memorizza", N_("Set the whole list of memorised spells, all ready"), WHO, LIST)
def prepare(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(needs.alive):
        memory.prepare(scene, creature, memory.read(scene.tables, creature, args[LIST]))


def requirements(spell: ClassSpell | None) -> list[Requirement]:
    """Of a target. A spell that is left to the master may be meant for the dead, and a missile is lost on them."""
    if spell and spell.save:
        return [needs.alive, needs.hit_points]
    return [needs.alive] if spell and spell.effect else []


@verb("spell|incantesimo", N_("Cast a memorised spell, or one from a scroll"), WHO, SPELL, TARGETS, SCROLL)
def spell(scene: Scene, args: Args) -> None:
    caster, scroll = args[WHO].one(needs.unhampered), SCROLL in args
    key = (memory.on_scroll if scroll else memory.in_mind)(scene.tables, caster, args[SPELL])
    targets = args[TARGETS].all(*requirements(SPELLS.of(scene.tables).get(key))) if TARGETS in args else []
    class_spells.cast(scene, caster, key, targets, scroll=scroll)
