"""Tests and contests with Dadi Dispari."""

from gm_console.model.creature import Creature
from gm_console.model.sheets import Profession
from gm_console.model.state import Options
from gm_console.model.words import Outcome


def contest(count: int, opposed: int) -> Outcome:
    return "success" if count > opposed else "tie" if count == opposed else "failure"


def simple_test(options: Options, count: int, difficulty: int) -> Outcome:
    outcome = contest(count, difficulty)
    return "success" if outcome == "tie" and options.simple_tie == "pass" else outcome


def passing_count(options: Options, difficulty: int) -> int:
    return difficulty + (options.simple_tie == "tie")


def damage_of(options: Options, outcome: Outcome, damage: int) -> int:
    """A tie is a glancing hit."""
    if outcome == "tie":
        return {"half": damage // 2, "one": min(damage, 1), "none": 0}[options.glancing]
    return damage if outcome == "success" else 0


def magical_professions(creature: Creature) -> list[Profession]:
    """Best first."""
    professions = creature.dispari.professions if creature.dispari else ()
    return sorted((p for p in professions if p.magic), key=lambda profession: -profession.rating)


def can_cast(creature: Creature) -> bool:
    return creature.characteristic("men") is not None and bool(magical_professions(creature))
