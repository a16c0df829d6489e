"""A Dispari test: open, against a difficulty, or against someone."""

from collections.abc import Sequence
from typing import NamedTuple

from gm_console.dice.notation import Formula, pool
from gm_console.events.checks import Contest, OpenTest, SimpleTest
from gm_console.model.creature import Creature
from gm_console.model.words import Characteristic, Track
from gm_console.rules.dispari.dice import contest, damage_of, passing_count, simple_test
from gm_console.rules.dispari.sheets import find_profession, rating_of
from gm_console.rules.harm import hurt
from gm_console.rules.scene import Scene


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
