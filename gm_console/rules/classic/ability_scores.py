"""The six ability scores: rolling them, their modifiers, and what a class asks of them."""

from gm_console.dice.notation import Dice
from gm_console.model.creature import Creature
from gm_console.model.vocabulary import ABILITIES, Ability
from gm_console.rules.scene import Scene
from gm_console.rules.schema import CharacterClass
from gm_console.rules.tables import Tables, row_for

SCORE_DICE = Dice(4, 6, keep=3)


def score_modifier(tables: Tables, creature: Creature, ability: Ability) -> int:
    """Returns the modifier of an ability score, or 0 for a creature with no scores."""
    return row_for(tables.modifier, creature.classic.scores[ability]) if creature.classic else 0


def roll_scores(scene: Scene, creature: Creature) -> list[int]:
    """Rolls six scores, and returns them in the order rolled. A score that is too low is rolled again."""
    scores: list[int] = []
    while len(scores) < len(list(ABILITIES)):
        score = scene.roll(SCORE_DICE, "score", creature)
        if score >= scene.tables.creation.reroll_under:
            scores.append(score)
    return scores


def shortfalls(char_class: CharacterClass, scores: dict[Ability, int]) -> dict[Ability, int]:
    """Returns the class's minimum for each ability in which these scores fall short."""
    return {ability: least for ability, least in char_class.minimum.items() if scores[ability] < least}


def experience_bonus(tables: Tables, char_class: CharacterClass, scores: dict[Ability, int]) -> int:
    """Returns the bonus to experience, in per cent, that these scores give in the class's prime requisites."""
    if char_class.prime:
        return row_for(tables.prime_requisite, min(scores[ability] for ability in char_class.prime))
    reached = (row for row in char_class.xp_bonuses if all(scores[key] >= least for key, least in row.scores.items()))
    return max((row.bonus for row in reached), default=0)
