"""Experience, gaining and losing levels, and the hit points that come with them."""

from gm_console.dice.notation import Dice
from gm_console.events.creature_events import LevelGained, LevelOpen, XpGained
from gm_console.events.harm_events import LevelLost
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.sheets import Classic
from gm_console.rules.classic import prepared_spells
from gm_console.rules.classic.ability_scores import score_modifier
from gm_console.rules.harm import raise_hp
from gm_console.rules.scene import Scene
from gm_console.rules.schema import CharacterClass
from gm_console.rules.status_changes import kill
from gm_console.rules.tables import Tables


def least_xp(char_class: CharacterClass, level: int) -> int:
    """Returns the experience that a level needs."""
    thresholds = (0, *char_class.xp)
    if level <= len(thresholds):
        return thresholds[level - 1]
    return min(thresholds[-1] + (level - len(thresholds)) * char_class.xp_after, limits.NUMBER)


def level_for(char_class: CharacterClass, xp: int) -> int:
    return max(level for level in range(1, char_class.top + 1) if least_xp(char_class, level) <= xp)


def next_xp(tables: Tables, sheet: Classic) -> int | None:
    """Returns the experience that the next level needs, or None at the class's top level."""
    char_class = tables.classes[sheet.class_key]
    return least_xp(char_class, sheet.level + 1) if sheet.level < char_class.top else None


def may_level_up(tables: Tables, creature: Creature) -> bool:
    sheet = creature.classic
    if not sheet or not creature.alive:
        return False
    needed = next_xp(tables, sheet)
    return bool(needed and sheet.xp >= needed)


def hit_points_of_level(scene: Scene, creature: Creature, char_class: CharacterClass, level: int) -> int:
    """Returns the hit points that a character gains on reaching `level`.

    At the first levels (`full_dice` in the tables) the hit die counts as its highest face. Later it is rolled, and a 1
    is rolled again. The CON modifier is added to either. Past the class's last hit die, the gain is a fixed number.
    """
    if level > char_class.last_die:
        return char_class.then
    face = char_class.die if level <= scene.tables.creation.full_dice else 1
    while face == 1:
        face = scene.roll(Dice(1, char_class.die), "hit_die", creature)
    return max(face + score_modifier(scene.tables, creature, "con"), 1)


def give_xp(scene: Scene, creature: Creature, sheet: Classic, amount: int) -> None:
    """Adds or takes experience. A gain is adjusted by the sheet's bonus and rounded down; a loss is not adjusted."""
    if amount > 0:
        amount = amount * (100 + sheet.xp_bonus) // 100
    xp = sheet.xp + amount
    if xp < 0:
        raise Refusal("{who} has only {xp} XP.", who=creature.name, xp=sheet.xp)
    if xp > limits.NUMBER:
        raise limits.number_too_large()
    could_level_up_before = may_level_up(scene.tables, creature)
    creature = scene.change(creature, classic=sheet.replace(xp=xp))
    scene.emit(XpGained(amount=amount, xp=xp), creature)
    if may_level_up(scene.tables, creature) and not could_level_up_before:
        scene.emit(LevelOpen(), creature)


def level_up(scene: Scene, creature: Creature, sheet: Classic) -> None:
    """Raises a creature one level. A level that had been drained gives back the hit points it took, with no roll."""
    level = sheet.level + 1
    if sheet.drained:
        gain = sheet.drained[-1]
    else:
        gain = hit_points_of_level(scene, creature, scene.tables.classes[sheet.class_key], level)
    gain = min(gain, limits.NUMBER - (creature.max_hp or 0))
    scene.change(
        creature, classic=sheet.replace(level=level, drained=sheet.drained[:-1]), max_hp=(creature.max_hp or 0) + gain
    )
    scene.emit(LevelGained(level, gain), creature)
    raise_hp(scene, creature, (creature.hp or 0) + gain)


def drain_levels(scene: Scene, creature: Creature, count: int) -> None:
    """Drains `count` levels from a creature that has a class. Draining level 1 kills it.

    Each level takes an equal part of the maximum hit points: at level 4 with 22, the loss is 22 // 4 = 5.
    """
    for _ in range(count):
        sheet = creature.classic
        if not sheet or creature.hp is None or creature.max_hp is None:
            return
        if sheet.level == 1:
            kill(scene, creature, "drain")
            return
        taken, level = creature.max_hp // sheet.level, sheet.level - 1
        xp = min(least_xp(scene.tables.classes[sheet.class_key], level), sheet.xp)
        sheet = sheet.replace(level=level, xp=xp, drained=(*sheet.drained, taken))
        new_max_hp = creature.max_hp - taken
        scene.emit(LevelLost(level, taken, xp), scene.change(creature, classic=sheet, max_hp=new_max_hp))
        prepared_spells.fit_to_slots(scene, creature)
        creature = raise_hp(scene, creature, min(creature.hp, new_max_hp))


def inheritance(tables: Tables, dead: Creature) -> int:
    """Returns the experience that a dead character's heir starts with."""
    return dead.classic.xp * tables.creation.heir_percent // 100 if dead.classic else 0


def check_level_earned(tables: Tables, creature: Creature, sheet: Classic) -> None:
    needed = next_xp(tables, sheet)
    if needed is None:
        raise Refusal("{who} is at the class's top level.", who=creature.name)
    if sheet.xp < needed:
        raise Refusal("{who} has {xp} XP, and needs {needed}.", who=creature.name, xp=sheet.xp, needed=needed)
