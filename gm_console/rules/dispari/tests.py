"""Tests and contests with Dadi Dispari."""

from collections.abc import Sequence
from typing import NamedTuple

from gm_console.dice.notation import Formula, pool
from gm_console.events.check_events import Contest, OpenTest, SimpleTest
from gm_console.model.creature import Creature
from gm_console.model.sheets import Profession
from gm_console.model.state import Options
from gm_console.model.vocabulary import Characteristic, Outcome, Track
from gm_console.rules.dispari.ratings import find_profession, rating_of
from gm_console.rules.harm import hurt
from gm_console.rules.scene import Scene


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


class Test(NamedTuple):
    characteristic: Characteristic
    profession: str | None = None

    def dice(self, creature: Creature) -> int:
        trade = find_profession(creature, self.profession).rating if self.profession else 0
        return rating_of(creature, self.characteristic) + trade


class Opposition(NamedTuple):
    """Those who resist, with what, and the damage that they risk."""

    creatures: Sequence[Creature]
    against: Characteristic
    damage: int | Formula = 0
    track: Track = "pf"


def take_test(scene: Scene, creature: Creature, test: Test, difficulty: int | None) -> None:
    """With no difficulty it is open, and only gives its count."""
    name, count = test.characteristic, scene.roll(pool(test.dice(creature)), "test", creature)
    if difficulty is None:
        scene.emit(OpenTest(name=name, roll=count), creature)
        return
    outcome, target = simple_test(scene.options, count, difficulty), passing_count(scene.options, difficulty)
    told = SimpleTest(name=name, roll=count, target=target, success=outcome == "success", outcome=outcome)
    scene.emit(told, creature)


def oppose(scene: Scene, creature: Creature, test: Test, opposition: Opposition) -> None:
    """One roll, which each opponent answers. Damage is rolled for each that it reaches."""
    count = scene.roll(pool(test.dice(creature)), "test", creature)
    for opponent in (opponent for opponent in opposition.creatures if scene.current(opponent).alive):
        opposed = scene.roll(pool(rating_of(opponent, opposition.against)), "resist", opponent)
        outcome = contest(count, opposed)
        full = 0 if outcome == "failure" else max(scene.total(opposition.damage, "damage", creature), 0)
        told = Contest(
            name=test.characteristic,
            roll=count,
            target=opposed + 1,
            opposed=opposed,
            success=outcome == "success",
            outcome=outcome,
        )
        scene.emit(told, creature, opponent)
        if damage := damage_of(scene.options, outcome, full):
            hurt(scene, opponent, damage, opposition.track)
