"""Correcting a creature, and removing one."""

from typing import Any

from gm_console.commands import kinds
from gm_console.commands import sheet_keys as keys
from gm_console.commands import sheet_writing as writing
from gm_console.commands.verb import WHO, Args, Param, key, verb
from gm_console.commands.verbs.characters import CLASS_ONLY, NEEDS_CLASS, free_seat
from gm_console.commands.verbs.foes import NEEDS_HIT_DICE, names_for_players, roll_hit_points, stats_from
from gm_console.commands.verbs.gear import tell_load
from gm_console.commands.who import check_new_name, numbered
from gm_console.events.creatures import Corrected, Removed, Revealed
from gm_console.events.harm import Revives
from gm_console.model.creature import Creature
from gm_console.model.lexicon import Lexicon
from gm_console.model.monsters import Stats
from gm_console.model.refusal import N_, Refusal
from gm_console.rules.classic.load import encumbered
from gm_console.rules.scene import Scene
from gm_console.rules.status import kill

NAME = key("name|nome", kinds.NAME, N_("Name"))
STATUS = key(
    "status|stato",
    kinds.choice(Lexicon({"up": "up|in piedi|vivo|viva|alive|su", "dead": "dead|morto|morta"})),
    N_("Status"),
)

_FOES_ONLY: tuple[Param[Any], ...] = (keys.HD, keys.DAMAGE, keys.SAVE, keys.MORALE, keys.HIDDEN)
_PARTY_ONLY: tuple[Param[Any], ...] = (
    keys.CLASS,
    keys.LEVEL,
    *keys.SCORES.values(),
    keys.ARMOUR,
    keys.ARMOUR_DAMAGE,
    keys.SHIELD,
    keys.XP_BONUS,
    keys.ENCUMBERED,
)
_KEYS = (NAME, STATUS, *keys.OF_CHARACTER, *_FOES_ONLY)


@verb("set|imposta", N_("Correct a sheet; it treats no wound and brings no choice"), WHO, *_KEYS)
def set_(scene: Scene, args: Args) -> None:
    if not args.given(*_KEYS):
        raise Refusal("Say what to change, as in hp=7. Usage: {usage}", usage=set_.usage())

    def takes_these(creature: Creature) -> None:
        if creature.is_foe:
            writing.forbid(args, _PARTY_ONLY, N_("{who} is a foe, and has no: {keys}."), creature.name)
            if not creature.stats and not args.given(keys.HD, keys.HP, keys.MAX_HP):
                writing.forbid(args, keys.OF_STATS, NEEDS_HIT_DICE, creature.name)
        else:
            writing.forbid(args, _FOES_ONLY, N_("{who} is no foe, and has no: {keys}."), creature.name)
            if not creature.classic and keys.CLASS not in args:
                writing.forbid(args, CLASS_ONLY, NEEDS_CLASS, creature.name)

    for creature in [args[WHO].one(takes_these)] if NAME in args else args[WHO].all(takes_these):
        _correct(scene, creature, args)


def _correct(scene: Scene, before: Creature, args: Args) -> None:
    creature = writing.write_plain(scene, before, args)
    if NAME in args:
        check_new_name(args[NAME], (other for other in scene.creatures.values() if other.id != before.id))
        seen = creature.met_as and not creature.hidden
        creature = scene.change(creature, name=args[NAME], met_as=args[NAME] if seen else None)
    if creature.classic or keys.CLASS in args:
        creature = writing.write_classic(scene, creature, args)
    elif creature.is_foe and args.given(*keys.OF_STATS, keys.HP, keys.MAX_HP):
        stats = stats_from(args, creature.stats or Stats())
        creature = scene.change(creature, stats=stats, ac_bonus=0 if keys.AC in args else creature.ac_bonus)
        if creature.hp is None and not args.given(keys.HP, keys.MAX_HP):
            creature = writing.give_hit_points(scene, creature, roll_hit_points(scene, creature, stats))
    creature = writing.write_hit_points(scene, creature, args)
    changes = [(param.term, args.text(param)) for param in _KEYS if param in args]
    scene.tell(Corrected(changes=changes), before, secret=keys.HIDDEN in args)
    if before.hidden and not creature.hidden:
        if not creature.met_as:
            stem = creature.name.rpartition(" ")[0] if numbered(creature.name)[1] else creature.name
            creature = scene.change(creature, met_as=names_for_players(scene, stem, 1)[0])
        scene.tell(Revealed(), creature)
    writing.warn(scene, creature, args)
    if encumbered(scene.tables, creature) != encumbered(scene.tables, before):
        tell_load(scene, creature)
    if args.get(STATUS) == "up":
        creature = _raise(scene, creature)
    creature = writing.settle(scene, creature)
    if args.get(STATUS) == "dead" and creature.alive:
        kill(scene, creature, "master")


def _raise(scene: Scene, creature: Creature) -> Creature:
    """Back among the living, with at least 1 hit point. Whoever has risen is up already."""
    if creature.down == "risen":
        return creature
    if creature.death:
        scene.tell(Revives(), creature)
        seat = creature.seat or (free_seat(scene) if creature.is_character else None)
        creature = scene.change(creature, death=None, seat=seat)
    return scene.change(creature, hp=None if creature.hp is None else max(creature.hp, 1))


@verb("remove|elimina", N_("Remove a creature from the campaign"), WHO)
def remove(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all():
        del scene.creatures[creature.id]
        scene.tell(Removed(), creature)
