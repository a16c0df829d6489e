"""Experience, levels and hit dice."""

from gm_console.dice.notation import Dice
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.sheets import Classic
from gm_console.rules.classic.scores import modifier
from gm_console.rules.scene import Scene
from gm_console.rules.schema import Calling
from gm_console.rules.tables import Tables


def least_xp(calling: Calling, level: int) -> int:
    thresholds = (0, *calling.xp)
    if level <= len(thresholds):
        return thresholds[level - 1]
    return min(thresholds[-1] + (level - len(thresholds)) * calling.xp_after, limits.NUMBER)


def level_for(calling: Calling, xp: int) -> int:
    return max(level for level in range(1, calling.top + 1) if least_xp(calling, level) <= xp)


def next_xp(tables: Tables, sheet: Classic) -> int | None:
    """The experience that the next level needs; None at the top."""
    calling = tables.classes[sheet.calling]
    return least_xp(calling, sheet.level + 1) if sheet.level < calling.top else None


def may_level_up(tables: Tables, creature: Creature) -> bool:
    sheet = creature.classic
    return bool(sheet and creature.alive and (needed := next_xp(tables, sheet)) and sheet.xp >= needed)


def hit_points_of_level(scene: Scene, creature: Creature, calling: Calling, level: int) -> int:
    """The first dice count as their highest face; later ones are rolled, again while they show 1."""
    if level > calling.last_die:
        return calling.then
    face = calling.die if level <= scene.tables.creation.full_dice else 1
    while face == 1:
        face = scene.roll(Dice(1, calling.die), "hit_die", creature)
    return max(face + modifier(scene.tables, creature, "con"), 1)


def give_xp(scene: Scene, creature: Creature, sheet: Classic, amount: int) -> None:
    """Gains add the sheet's bonus, rounded down; losses do not."""
    if amount > 0:
        amount = amount * (100 + sheet.xp_bonus) // 100
    xp = sheet.xp + amount
    if xp < 0:
        raise Refusal("{who} has only {xp} XP.", who=creature.name, xp=sheet.xp)
    if xp > limits.NUMBER:
        raise limits.number_too_large()
    could = may_level_up(scene.tables, creature)
    creature = scene.change(creature, classic=sheet.but(xp=xp))
    scene.tell("xp", creature, amount=amount, xp=xp)
    if may_level_up(scene.tables, creature) and not could:
        scene.tell("level.open", creature)


def inheritance(tables: Tables, dead: Creature) -> int:
    return dead.classic.xp * tables.creation.heir_percent // 100 if dead.classic else 0
