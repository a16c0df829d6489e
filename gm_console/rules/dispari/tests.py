"""Dispari tests: open, against a difficulty, or opposed. Each rolls a pool of d6 and counts the odd faces."""

from collections.abc import Sequence
from typing import NamedTuple

from gm_console.dice.notation import Formula, pool
from gm_console.events.check_events import Contest, OpenTest, SimpleTest
from gm_console.events.dispari_spell_events import EqualCount, Glanced
from gm_console.model.creature import Creature
from gm_console.model.sheets import Profession
from gm_console.model.state import Options
from gm_console.model.vocabulary import Characteristic, Outcome, Track
from gm_console.rules import needs
from gm_console.rules.dispari.ratings import find_profession, rating_of
from gm_console.rules.harm import hurt
from gm_console.rules.scene import Scene
from gm_console.rules.status_changes import mark_acted


def contest(count: int, opposed: int) -> Outcome:
    if count == opposed:
        return "tie"
    return "success" if count > opposed else "failure"


def simple_test(options: Options, count: int, difficulty: int) -> Outcome:
    outcome = contest(count, difficulty)
    return "success" if outcome == "tie" and options.simple_tie == "pass" else outcome


def passing_count(options: Options, difficulty: int) -> int:
    """Returns the lowest count that passes a simple test."""
    return difficulty + 1 if options.simple_tie == "tie" else difficulty


def damage_of(options: Options, outcome: Outcome, damage: int) -> int:
    """Returns the damage that an outcome deals. A tie is a glancing hit, whose damage the `glancing` option sets."""
    if outcome == "tie":
        return {"half": damage // 2, "one": min(damage, 1), "none": 0}[options.glancing]
    return damage if outcome == "success" else 0


def deal(scene: Scene, target: Creature, outcome: Outcome, full_damage: int, track: Track) -> None:
    """Deals the damage of an outcome, and reports a glancing hit as such."""
    damage = damage_of(scene.options, outcome, full_damage)
    if outcome == "tie" and full_damage:
        scene.emit(Glanced(damage, full_damage, scene.options.glancing), target)
    if damage:
        hurt(scene, target, damage, track)


def report_equal_count(scene: Scene, creature: Creature, count: int, difficulty: int) -> None:
    """Emits an event if the count equals the difficulty, since the `simple_tie` option then decides the test."""
    if count == difficulty:
        scene.emit(EqualCount(passes=simple_test(scene.options, count, difficulty) == "success"), creature)


def magical_professions(creature: Creature) -> list[Profession]:
    """Returns the creature's magical professions, highest rating first."""
    professions = creature.dispari.professions if creature.dispari else ()
    return sorted((p for p in professions if p.magic), key=lambda profession: -profession.rating)


def can_cast(creature: Creature) -> bool:
    return creature.characteristic("men") is not None and bool(magical_professions(creature))


class Test(NamedTuple):
    characteristic: Characteristic
    profession: str | None = None

    def dice(self, creature: Creature) -> int:
        from_profession = find_profession(creature, self.profession).rating if self.profession else 0
        return rating_of(creature, self.characteristic) + from_profession


class Opposition(NamedTuple):
    """The creatures that resist a test, the characteristic that they roll, and the damage that they risk."""

    creatures: Sequence[Creature]
    against: Characteristic
    damage: int | Formula = 0
    track: Track = "pf"


def take_test(scene: Scene, creature: Creature, test: Test, difficulty: int | None) -> None:
    """Rolls a test against a difficulty. With no difficulty the test is open, and only its count is reported."""
    name, count = test.characteristic, scene.roll(pool(test.dice(creature)), "test", creature)
    if difficulty is None:
        scene.emit(OpenTest(name=name, roll=count), creature)
        return
    outcome, target = simple_test(scene.options, count, difficulty), passing_count(scene.options, difficulty)
    event = SimpleTest(name=name, roll=count, target=target, success=outcome == "success", outcome=outcome)
    scene.emit(event, creature)
    report_equal_count(scene, creature, count, difficulty)


def oppose(scene: Scene, creature: Creature, test: Test, opposition: Opposition) -> None:
    """Rolls a test once, and has each opponent roll against it. Damage is rolled anew for each opponent hit."""
    needs.not_on_both_sides(creature, {opponent.id for opponent in opposition.creatures})
    if opposition.damage:
        mark_acted(scene, creature)
    count = scene.roll(pool(test.dice(creature)), "test", creature)
    for opponent in (opponent for opponent in opposition.creatures if scene.current(opponent).alive):
        opposed = scene.roll(pool(rating_of(opponent, opposition.against)), "resist", opponent)
        outcome = contest(count, opposed)
        full_damage = 0 if outcome == "failure" else max(scene.total(opposition.damage, "damage", creature), 0)
        event = Contest(
            name=test.characteristic,
            roll=count,
            target=opposed + 1,
            opposed=opposed,
            success=outcome == "success",
            outcome=outcome,
        )
        scene.emit(event, creature, opponent)
        deal(scene, opponent, outcome, full_damage, opposition.track)
