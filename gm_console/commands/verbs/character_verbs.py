"""The verbs that create, replace, correct and remove characters, and those of experience and levels."""

from typing import Any

from msgspec import structs

from gm_console.commands import kinds, monster_keys
from gm_console.commands import sheet_keys as keys
from gm_console.commands.sheet_keys import forbid, sheet_changes_from
from gm_console.commands.verb import FORCE, WHO, Args, Param, arg, key, verb
from gm_console.events.creature_events import Corrected
from gm_console.model.creature import Creature
from gm_console.model.lexicon import Lexicon
from gm_console.model.money import Amount, in_gold
from gm_console.model.monsters import Stats
from gm_console.model.refusal import N_, Refusal
from gm_console.model.vocabulary import ROLES
from gm_console.rules import changing_sides, needs, roster
from gm_console.rules.classic import levels, purses
from gm_console.rules.scene import Scene

NAME = arg("name|nome", kinds.NAME, N_("Name"))
DEAD = arg("dead|caduto", kinds.WHO, N_("In place of"))

_NEEDS_CLASS = N_("{who} needs a class for: {keys}.")
# A character with no class may still have a race and wear armour.
_CLASS_ONLY = [
    p for p in (*keys.OF_CLASSIC, keys.MORALE) if p not in (keys.RACE, keys.ARMOUR, keys.SHIELD, keys.HELMET)
]
_NOT_INHERITED = (keys.LEVEL, keys.XP, keys.ROLE, keys.MORALE, keys.WAGE, keys.OWED)

ANYONE = arg("who|chi", kinds.ANYONE, N_("Who"))
NEW_NAME = key("name|nome", kinds.NAME, N_("Name"))
STATUS = key(
    "status|stato",
    kinds.choice(Lexicon({"up": "up|in piedi|vivo|viva|alive|su", "dead": "dead|morto|morta"})),
    N_("Status"),
)

_SHARED = {param.key for param in keys.OF_CHARACTER}
_STATS_ONLY = [*(param for param in monster_keys.OF_STATS if param.key not in _SHARED), keys.DISGUISED]
_NOT_FOR_MONSTERS: tuple[Param[Any], ...] = (
    keys.CLASS, keys.LEVEL, *keys.SCORES.values(), keys.ARMOUR, keys.ARMOUR_DAMAGE, keys.SHIELD, keys.XP_BONUS,
)  # fmt: skip
_PARTY_ONLY: tuple[Param[Any], ...] = (keys.ENCUMBERED, keys.RANK, keys.SHARE, keys.BANKED, keys.WAGE, keys.OWED)
# Unlike a new sheet, a creature in play may also become a foe.
ANY_ROLE = key(keys.ROLE.names, kinds.choice(ROLES), keys.ROLE.label)
_OF_CHARACTER = [ANY_ROLE if param is keys.ROLE else param for param in keys.OF_CHARACTER]
_KEYS = (NEW_NAME, STATUS, *_OF_CHARACTER, *_STATS_ONLY, keys.HIDDEN)

AMOUNT = arg("amount|quanto", kinds.number(), N_("Amount"))
LEVELS = arg("levels|livelli", kinds.number(1), N_("Levels")).optional


def check_keys(args: Args, name: str, *, has_class: bool = False, is_ally: bool = False) -> None:
    if not has_class and keys.CLASS not in args:
        forbid(args, _CLASS_ONLY, _NEEDS_CLASS, name)
    if args.value(keys.ROLE, "ally" if is_ally else "character") != "ally":
        forbid(args, [keys.MORALE, keys.WAGE, keys.OWED], N_("{who} is no ally, and has no: {keys}."), name)


@verb("pc|pg", N_("Add a player character; what is not given is rolled"), NAME, *keys.OF_CHARACTER)
def pc(scene: Scene, args: Args) -> None:
    check_keys(args, args[NAME])
    roster.join(scene, args[NAME], sheet_changes_from(scene.tables, args))


@verb(
    "replace|sostituisci",
    N_("Replace a dead character: another race and class, 75% of the experience"),
    *(DEAD, NAME, *(param for param in keys.OF_CHARACTER if param not in _NOT_INHERITED), FORCE),
)
def replace(scene: Scene, args: Args) -> None:
    dead = args[DEAD].one(roster.check_replaceable)
    check_keys(args, args[NAME])
    roster.replace(scene, dead, args[NAME], sheet_changes_from(scene.tables, args), force=FORCE in args)


def _has_stats(creature: Creature, args: Args) -> bool:
    """Returns whether `set` treats the creature as a monster, with stats such as hit dice and attacks.

    That is so for a foe, a creature that has such stats already, and an ally that has no class and is not given one.
    """
    unclassed_ally = creature.is_ally and not creature.classic and keys.CLASS not in args
    return creature.is_foe or bool(creature.stats) or unclassed_ally


def _check_keys_apply(creature: Creature, args: Args) -> None:
    changing_sides.require_can_take_role(creature, args.get(ANY_ROLE))
    if args.value(ANY_ROLE, creature.role) == "foe":
        forbid(args, (*_NOT_FOR_MONSTERS, *_PARTY_ONLY), N_("{who} is a foe, and has no: {keys}."), creature.name)
    else:
        forbid(args, [keys.HIDDEN], N_("{who} is no foe, and has no: {keys}."), creature.name)
    if not _has_stats(creature, args):
        forbid(args, _STATS_ONLY, N_("{who} is no monster, and has no: {keys}."), creature.name)
        check_keys(args, creature.name, has_class=bool(creature.classic), is_ally=creature.is_ally)
        return
    forbid(args, _NOT_FOR_MONSTERS, N_("{who} has a monster's numbers, and no: {keys}."), creature.name)
    if not creature.stats and not args.given(monster_keys.HD, keys.HP, keys.MAX_HP):
        forbid(args, monster_keys.OF_STATS, monster_keys.NEEDS_HIT_DICE, creature.name)


def _has_own_entry(param: Param[Any], creature: Creature, args: Args) -> bool:
    """Returns whether setting `param` emits an event of its own: a death, a revival, an appearing or a new side."""
    if param is ANY_ROLE:
        return changing_sides.changes_side(creature, args[ANY_ROLE])
    if param is STATUS:
        return (args[STATUS] == "dead") == creature.alive
    return param is keys.HIDDEN and creature.hidden and not args[keys.HIDDEN]


@verb("set|imposta", N_("Correct a sheet; it treats no wound and brings no choice"), ANYONE, *_KEYS)
def set_(scene: Scene, args: Args) -> None:
    if not args.given(*_KEYS):
        raise Refusal("Say what to change, as in hp=7. Usage: {usage}", usage=set_.usage())

    def takes_these(creature: Creature) -> None:
        _check_keys_apply(creature, args)

    creatures = [args[ANYONE].one(takes_these)] if NEW_NAME in args else args[ANYONE].all(takes_these)
    # Dice in a sum of money are rolled once for all, and the journal gives the sum that they made.
    money = {name: Amount(purses.rolled(scene, amount)) for name, amount in args.given(*keys.OF_MONEY).items()}
    texts = {p: args.text(p) for p in _KEYS if p in args}
    texts |= {p: str(in_gold(money[p.key].copper)) for p in keys.OF_MONEY if p in args and args[p].dice}
    for creature in creatures:
        numbered = _has_stats(creature, args) and args.given(*monster_keys.OF_STATS, keys.HP, keys.MAX_HP)
        stats = monster_keys.stats_from(args, creature.stats or Stats()) if numbered else None
        if told := [(p.term, text) for p, text in texts.items() if not _has_own_entry(p, creature, args)]:
            scene.emit(Corrected(told), creature)
        changes = sheet_changes_from(
            scene.tables,
            args,
            creature.dispari,
            stats=stats,
            **args.given(NEW_NAME, STATUS, keys.HIDDEN, keys.DISGUISED),
        )
        roster.correct(scene, creature, structs.replace(changes, money=money), creatures)


@verb("remove|elimina", N_("Remove a creature from the campaign"), ANYONE)
def remove(scene: Scene, args: Args) -> None:
    for creature in args[ANYONE].all():
        roster.remove(scene, creature)


@verb("xp|px", N_("Give experience to each; a negative amount takes it"), WHO, AMOUNT)
def xp(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(needs.alive, needs.character_sheet):
        levels.give_xp(scene, creature, needs.character_sheet(creature), args[AMOUNT])


@verb("levelup|sali", N_("Gain one level, if the experience allows"), WHO)
def levelup(scene: Scene, args: Args) -> None:
    def earned(creature: Creature) -> None:
        levels.check_level_earned(scene.tables, creature, needs.character_sheet(creature))

    for creature in args[WHO].all(needs.alive, earned):
        levels.level_up(scene, creature, needs.character_sheet(creature))


@verb("leveldown|scendi", N_("Drain a level, or several; at level 1 it kills"), WHO, LEVELS)
def leveldown(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(needs.alive, needs.character_sheet):
        levels.drain_levels(scene, creature, args.value(LEVELS, 1))
