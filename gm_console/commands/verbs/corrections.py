"""Correcting a creature, and removing one."""

from typing import Any

from gm_console.commands import kinds, monster_keys
from gm_console.commands import sheet_keys as keys
from gm_console.commands.sheet_writing import forbid, written
from gm_console.commands.verb import Args, Param, arg, key, verb
from gm_console.commands.verbs.characters import check_keys
from gm_console.events.creatures import Corrected
from gm_console.model.creature import Creature
from gm_console.model.lexicon import Lexicon
from gm_console.model.monsters import Stats
from gm_console.model.refusal import N_, Refusal
from gm_console.rules import roster
from gm_console.rules.scene import Scene

ANYONE = arg("who|chi", kinds.ANYONE, N_("Who"))
NAME = key("name|nome", kinds.NAME, N_("Name"))
STATUS = key(
    "status|stato",
    kinds.choice(Lexicon({"up": "up|in piedi|vivo|viva|alive|su", "dead": "dead|morto|morta"})),
    N_("Status"),
)

_SHARED = {param.key for param in keys.OF_CHARACTER}
_STATS_ONLY = [*(param for param in monster_keys.OF_STATS if param.key not in _SHARED), keys.DISGUISED]
_CLASS_ONLY: tuple[Param[Any], ...] = (
    keys.CLASS, keys.LEVEL, *keys.SCORES.values(), keys.ARMOUR, keys.ARMOUR_DAMAGE, keys.SHIELD, keys.XP_BONUS,
)  # fmt: skip
_PARTY_ONLY: tuple[Param[Any], ...] = (keys.ENCUMBERED, keys.ROLE, keys.SHARE, keys.BANKED)
_KEYS = (NAME, STATUS, *keys.OF_CHARACTER, *_STATS_ONLY, keys.HIDDEN)


def _has_stats(creature: Creature, args: Args) -> bool:
    """Whether its numbers are, or are to be, a monster's. An ally with no sheet may get either sort."""
    unclassed_ally = creature.is_ally and not creature.classic and keys.CLASS not in args
    return creature.is_foe or bool(creature.stats) or unclassed_ally


def _takes(creature: Creature, args: Args) -> None:
    if creature.is_foe:
        forbid(args, (*_CLASS_ONLY, *_PARTY_ONLY), N_("{who} is a foe, and has no: {keys}."), creature.name)
    else:
        forbid(args, [keys.HIDDEN], N_("{who} is no foe, and has no: {keys}."), creature.name)
    if not _has_stats(creature, args):
        forbid(args, _STATS_ONLY, N_("{who} is no monster, and has no: {keys}."), creature.name)
        check_keys(args, creature.name, has_class=bool(creature.classic), is_ally=creature.is_ally)
        return
    forbid(args, _CLASS_ONLY, N_("{who} has a monster's numbers, and no: {keys}."), creature.name)
    if not creature.stats and not args.given(monster_keys.HD, keys.HP, keys.MAX_HP):
        forbid(args, monster_keys.OF_STATS, monster_keys.NEEDS_HIT_DICE, creature.name)


def _told_anyway(param: Param[Any], creature: Creature, args: Args) -> bool:
    """A death, a return to life and a coming into sight have entries of their own."""
    if param is STATUS:
        return (args[STATUS] == "dead") == creature.alive
    return param is keys.HIDDEN and creature.hidden and not args[keys.HIDDEN]


@verb("set|imposta", N_("Correct a sheet; it treats no wound and brings no choice"), ANYONE, *_KEYS)
def set_(scene: Scene, args: Args) -> None:
    if not args.given(*_KEYS):
        raise Refusal("Say what to change, as in hp=7. Usage: {usage}", usage=set_.usage())

    def takes_these(creature: Creature) -> None:
        _takes(creature, args)

    for creature in [args[ANYONE].one(takes_these)] if NAME in args else args[ANYONE].all(takes_these):
        numbered = _has_stats(creature, args) and args.given(*monster_keys.OF_STATS, keys.HP, keys.MAX_HP)
        stats = monster_keys.stats_from(args, creature.stats or Stats()) if numbered else None
        if changes := [(p.term, args.text(p)) for p in _KEYS if p in args and not _told_anyway(p, creature, args)]:
            scene.emit(Corrected(changes), creature)
        roster.correct(
            scene,
            creature,
            written(args, creature.dispari, stats=stats, **args.given(NAME, STATUS, keys.HIDDEN, keys.DISGUISED)),
        )


@verb("remove|elimina", N_("Remove a creature from the campaign"), ANYONE)
def remove(scene: Scene, args: Args) -> None:
    for creature in args[ANYONE].all():
        roster.remove(scene, creature)
