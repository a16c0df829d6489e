"""Writing keys onto a creature, the same way for a new one and for a correction."""

from collections.abc import Iterable
from typing import Any

from gm_console.commands import sheet_keys as keys
from gm_console.commands.verb import Args, Param
from gm_console.events.creatures import ArmourForbidden, ScoreTooLow, ShieldForbidden
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.sheets import Classic, Dispari, Profession
from gm_console.model.spelling import fold
from gm_console.model.words import ABILITIES
from gm_console.rules.classic import armour, levels, scores
from gm_console.rules.harm import dead_at, with_count
from gm_console.rules.scene import Scene
from gm_console.rules.status import kill, update


def make_room(scene: Scene, count: int) -> None:
    if len(scene.creatures) + count > limits.CREATURES:
        raise Refusal("The limit is {limit} creatures. Remove some first.", limit=limits.CREATURES)


def forbid(args: Args, params: Iterable[Param[Any]], why: str, creature_name: str) -> None:
    """A key that cannot apply is refused, not dropped. `why` is a template for {who} and {keys}."""
    if given := [param.term for param in params if param in args]:
        raise Refusal(why, who=creature_name, keys=given)


def with_profession(sheet: Dispari | None, profession: Profession) -> Dispari:
    sheet = sheet or Dispari()
    professions = {fold(known.name): known for known in (*sheet.professions, profession)}
    return sheet.but(professions=tuple(professions.values()))


def dispari_from(args: Args, sheet: Dispari | None) -> Dispari | None:
    if keys.DISPARI in args:
        sheet = (sheet or Dispari()).but(characteristics=args[keys.DISPARI])
    return with_profession(sheet, args[keys.MAGIC]) if keys.MAGIC in args else sheet


def write_plain(scene: Scene, creature: Creature, args: Args) -> Creature:
    """The keys that are fields and nothing more."""
    fields = args.given(
        keys.PLAYER,
        keys.RACE,
        keys.NOTES,
        keys.ABSENT,
        keys.HIDDEN,
        keys.ENCUMBERED,
        keys.ARMOUR,
        keys.ARMOUR_DAMAGE,
        keys.SHIELD,
        keys.HELMET,
        keys.AC_BONUS,
    )
    if keys.ARMOUR in args:
        fields.setdefault("armour_damage", 0)
    pack = creature.pack.but(**args.given(keys.GOLD))
    return scene.change(creature, pack=pack, dispari=dispari_from(args, creature.dispari), **fields)


def write_classic(scene: Scene, creature: Creature, args: Args, xp: int | None = None) -> Creature:
    """Gives a classic sheet, rolling what is not given, or corrects the one that is there."""
    old, tables = creature.classic, scene.tables
    key = args[keys.CLASS] if old is None else args.value(keys.CLASS, old.class_key)
    char_class = tables.classes[key]
    if char_class.race and args.value(keys.RACE, char_class.race) != char_class.race:
        raise Refusal("The class {name} is its own race.", name=char_class.term)
    xp = args.get(keys.XP) if xp is None else xp
    level = args.get(keys.LEVEL) or (old.level if old else levels.level_for(char_class, xp or 0))
    if level > char_class.top:
        raise Refusal("The class {name} stops at level {top}.", name=char_class.term, top=char_class.top)
    if xp is None:
        least = levels.least_xp(char_class, level) if keys.LEVEL in args else 0
        xp = max(old.xp if old else 0, least)
    given = {ability: args[param] for ability, param in keys.SCORES.items() if param in args}
    if not old and not given:
        given = dict(zip(ABILITIES, scores.roll_scores(scene, creature), strict=True))
    elif not old and (missing := [ability for ability in ABILITIES if ability not in given]):
        raise Refusal("Give all six scores, or none to roll them. Missing: {missing:ability}.", missing=missing)
    bonus = args.value(keys.XP_BONUS, old.xp_bonus if old else 0)
    sheet = Classic(key, level, xp, (old.scores if old else {}) | given, bonus)
    creature = scene.change(creature, classic=sheet, race=char_class.race or creature.race or "human")
    if not old and keys.HP not in args and keys.MAX_HP not in args:
        most = sum(levels.hit_points_of_level(scene, creature, char_class, n) for n in range(1, level + 1))
        creature = give_hit_points(scene, creature, most)
    if keys.AC in args:
        if keys.AC_BONUS in args:
            raise Refusal("Give the armour class or its bonus, not both.")
        standing = sum(armour.parts(tables, creature, standing=True).values())
        creature = scene.change(creature, ac_bonus=creature.ac_bonus + standing - args[keys.AC])
    return creature


def give_hit_points(scene: Scene, creature: Creature, most: int) -> Creature:
    """With hit points the body is no longer the PF track."""
    tracks, waited = (with_count(counts, "pf", 0) for counts in (creature.tracks, creature.waited))
    return scene.change(creature, hp=most, max_hp=most, tracks=tracks, waited=waited)


def write_hit_points(scene: Scene, creature: Creature, args: Args) -> Creature:
    """A correction treats no wound and brings no choice, though the number still knocks out or kills."""
    if keys.HP not in args and keys.MAX_HP not in args:
        return creature
    hp, most = args.value(keys.HP, (None, None))
    most = args.get(keys.MAX_HP) or most
    if creature.hp is None or creature.max_hp is None:
        if (most := most or hp or 0) < 1:
            raise Refusal("With hit points of 0 or less, give the maximum too.")
        creature = give_hit_points(scene, creature, most)
    elif most is None:
        most = max(creature.max_hp, hp or 0) if creature.is_foe else creature.max_hp
    if hp is None:
        hp = min(creature.hp or 0, most)
    if hp > most:
        raise Refusal("{hp} hit points are over the maximum of {most}. Give a new maximum too.", hp=hp, most=most)
    return scene.change(creature, hp=hp, max_hp=most, rested=0 if hp == most else creature.rested)


def settle(scene: Scene, creature: Creature) -> Creature:
    """Brings being down or dead into line with hit points that were written, not dealt."""
    if creature.hp is None or not creature.alive:
        return creature
    if creature.hp <= dead_at(scene.tables, creature):
        return kill(scene, creature, "master")
    return update(scene, creature, down=None if creature.hp > 0 else creature.down or "spent")


def warn(scene: Scene, creature: Creature, args: Args) -> None:
    """Forbidden gear and low scores are allowed, with a warning when the command touches them."""
    if not (sheet := creature.classic):
        return
    char_class = scene.tables.classes[sheet.class_key]

    def touched(param: Param[Any]) -> bool:
        return keys.CLASS in args or param in args

    if touched(keys.ARMOUR) and char_class.armour is not None and creature.armour not in ("none", *char_class.armour):
        scene.tell(ArmourForbidden(name=char_class.term, armour=scene.tables.armour[creature.armour].term), creature)
    if touched(keys.SHIELD) and creature.shield and not char_class.shield:
        scene.tell(ShieldForbidden(name=char_class.term), creature)
    for ability, least in scores.shortfalls(char_class, sheet.scores).items():
        if touched(keys.SCORES[ability]):
            scene.tell(ScoreTooLow(name=char_class.term, ability=ability, least=least), creature)
