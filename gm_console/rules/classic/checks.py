"""The classic rolls that pass or fail: ability checks, saves, thief skills, searching, listening and attacks.

Each is built as a `Check` before it is rolled, so that a form can show its chance.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from gm_console.dice import odds
from gm_console.dice.notation import Dice
from gm_console.events.check_events import (
    AbilityChecked,
    Attacked,
    Checked,
    DoorForced,
    Listened,
    Pushed,
    Saved,
    Searched,
    SkillTried,
)
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.sheets import Classic
from gm_console.model.state import Options
from gm_console.model.vocabulary import SAVES, Ability, Save, Skill
from gm_console.rules import needs
from gm_console.rules.classic.ability_scores import score_modifier
from gm_console.rules.classic.armour_and_load import encumbered
from gm_console.rules.classic.hit_dice import saves_like
from gm_console.rules.scene import Scene
from gm_console.rules.status import bonuses, class_and_level
from gm_console.rules.tables import Tables, row_for

D6, D20, D100, TWO_D6 = Dice(1, 6), Dice(1, 20), Dice(1, 100), Dice(2, 6)


class Check(NamedTuple):
    """A roll that passes or fails. `target` already includes every modifier, so the bare dice are compared with it.

    The dice must show at least the target, or at most if `under` is set. With `epic`, their highest result fails
    whatever the target is. `make_event` takes the roll, the target, whether it passed, and whether it was epic.
    """

    purpose: str
    make_event: Callable[[int, int, bool, bool], Checked]
    dice: Dice
    target: int
    under: bool = False
    epic: bool = False

    def is_epic(self, roll: int) -> bool:
        return self.epic and roll == self.dice.highest

    def passes(self, roll: int) -> bool:
        return (roll <= self.target if self.under else roll >= self.target) and not self.is_epic(roll)

    @property
    def chance(self) -> Fraction:
        if not self.under:
            return odds.at_least(self.dice, self.target)
        highest_that_passes = min(self.target, self.dice.highest - 1) if self.epic else self.target
        return 1 - odds.at_least(self.dice, highest_that_passes + 1)


def make(scene: Scene, check: Check, creature: Creature) -> bool:
    """Rolls a check, reports it, and returns whether it passed."""
    return report(scene, check, scene.roll(check.dice, check.purpose, creature), creature)


def report(scene: Scene, check: Check, roll: int, *who: Creature) -> bool:
    """Reports a check whose dice are already rolled, and returns whether it passed."""
    success = check.passes(roll)
    scene.emit(check.make_event(roll, check.target, success, check.is_epic(roll)), *who)
    return success


def require_can_check_ability(creature: Creature) -> None:
    needs.alive(creature)
    needs.character_sheet(creature)


def ability_check(tables: Tables, options: Options, creature: Creature, ability: Ability, bonus: int) -> Check:
    assert creature.classic, "only a character with scores makes ability checks"
    load_penalty = options.encumbered_checks if encumbered(tables, creature) else 0
    return Check(
        "ability",
        partial(AbilityChecked, name=ability),
        D20,
        creature.classic.scores[ability] + bonus + load_penalty,
        under=True,
        epic=True,
    )


def require_can_save(creature: Creature) -> None:
    needs.alive(creature)
    needs.hit_points(creature)


def saving_throw(tables: Tables, creature: Creature, save: Save, bonus: int = 0) -> Check:
    if creature.stats:
        char_class, level = saves_like(tables, creature.stats)
    else:
        assert creature.classic, "only a creature with a classic sheet saves"
        char_class, level = tables.classes[creature.classic.class_key], creature.classic.level
    number = row_for(tables.saves[char_class.saves if level else "commoner"], level)[list(SAVES).index(save)]
    wisdom = score_modifier(tables, creature, "wis") if save in ("wands", "spells") else 0
    return Check(
        "save",
        partial(Saved, name=save),
        D20,
        number - char_class.save_bonus - wisdom - bonus - bonuses(creature).to_save,
    )


def require_can_push(creature: Creature) -> None:
    needs.able_to_act(creature)
    if not creature.timers_of("broken"):
        raise Refusal("{who} has no broken limb.", who=creature.name)


def push(tables: Tables, creature: Creature) -> Check:
    """Returns the save against death that a creature makes in order to use a broken limb for one round."""
    return saving_throw(tables, creature, "death", tables.body.push)._replace(purpose="push", make_event=Pushed)


def require_can_use_skills(creature: Creature) -> None:
    """Refuses a creature that cannot try a thief skill, search, listen or force a door."""
    needs.able_to_act(creature)
    needs.hit_points(creature)


def thief_level(tables: Tables, sheet: Classic | None) -> int:
    """Returns the level of thief at which a character uses thief skills, or 0 if it has none."""
    if not sheet or (lag := tables.classes[sheet.class_key].thief_lag) is None:
        return 0
    return max(sheet.level - lag, 0)


def _by_thief_level(tables: Tables, creature: Creature, skill: str) -> int | None:
    """Returns the thief table's number for `skill` at the creature's thief level, or None if it has no thief skills."""
    level, row = thief_level(tables, creature.classic), getattr(tables.thief, skill)
    return row[min(level, len(row)) - 1] if level else None


def thief_skill(tables: Tables, creature: Creature, skill: Skill, bonus: int = 0) -> Check:
    chance = _by_thief_level(tables, creature, skill)
    if chance is None:
        chance = getattr(tables.thief, skill)[0] + tables.thief.untrained
    return Check("skill", partial(SkillTried, name=skill), D100, chance + bonus, under=True)


def search(tables: Tables, creature: Creature, sought: str) -> Check:
    return Check(
        "search",
        partial(Searched, name=sought),
        D6,
        getattr(tables.races[creature.race or "human"], sought),
        under=True,
    )


def listen(tables: Tables, creature: Creature) -> Check:
    by_race = tables.races[creature.race or "human"].listen
    return Check("listen", Listened, D6, max(by_race, _by_thief_level(tables, creature, "listen") or 0), under=True)


def force_door(tables: Tables, creature: Creature, bonus: int = 0) -> Check:
    """Returns the roll to force a door. Whatever the modifiers, a 1 always opens it and a 6 never does."""
    faces = tables.dungeon.force_door + score_modifier(tables, creature, "str") + bonus
    return Check("door", DoorForced, D6, min(max(faces, 1), 5), under=True)


def attack(tables: Tables, attacker: Creature, armour_class: int, bonus: int) -> Check:
    """Returns the roll to hit an armour class. The target stays within 2 to 20, so a 20 always hits and a 1 misses."""
    if trained := class_and_level(attacker):
        to_hit_zero = row_for(tables.attacks[tables.classes[trained.class_key].attacks], trained.level)
    else:
        assert attacker.stats, "only a creature with a classic sheet attacks"
        to_hit_zero = row_for(tables.attacks["foe"], attacker.stats.hd.attack_level)
    return Check("attack", Attacked, D20, _within_2_to_20(_within_2_to_20(to_hit_zero - armour_class) - bonus))


def _within_2_to_20(number: int) -> int:
    return min(max(number, 2), 20)
