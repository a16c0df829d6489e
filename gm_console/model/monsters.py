"""The numbers of a monster, in play and in a bestiary."""

from typing import Annotated, Literal, Self

from msgspec import Meta

from gm_console.dice.notation import Dice, Formula
from gm_console.model.duration import Duration
from gm_console.model.sheets import Dispari
from gm_console.model.spells import Prepared
from gm_console.model.stored_value import Count, Name, Number, Positive, Prose, StoredValue

MOST_ATTACKS = 20
MOST_ROUTINES = 10
ONE = Formula((), 1)

RiderKind = Literal["paralysis", "poison", "deadly_poison", "petrification", "drain", "other"]
AttackKind = Literal["blow", "breath", "gaze"]
WeaponQuality = Literal["silver", "magic", "fire"]
Gait = Literal["walk", "fly", "swim"]


class HitDice(StoredValue, frozen=True):
    """`dice` are the "whole dice" of the rules: without their plus or minus, and at least 1. Half a die is 1d4."""

    dice: Annotated[int, Meta(ge=1, le=999)] = 1
    plus: Annotated[int, Meta(ge=-9999, le=9999)] = 0
    stars: Annotated[int, Meta(ge=0, le=9)] = 0
    sides: Annotated[int, Meta(ge=2, le=100)] = 8

    def __str__(self) -> str:
        dice = "1/2" if (self.dice, self.sides, self.plus) == (1, 4, 0) else f"{self.dice}d{self.sides}"
        return f"{self.dice if self.sides == 8 else dice}{f'{self.plus:+}' if self.plus else ''}{'*' * self.stars}"

    @property
    def formula(self) -> Formula:
        return Formula(((1, Dice(self.dice, self.sides)),), self.plus)

    @property
    def level(self) -> int:
        """For saves and experience. `1-1` and `1/2` are under one die, and so 0; `2-1` counts as 2."""
        return 0 if self.dice == 1 and (self.plus < 0 or self.sides <= 4) else self.dice

    @property
    def attack_level(self) -> int:
        return self.level + (self.plus > 0)


class Rider(StoredValue, frozen=True):
    """What a hit brings besides damage. With no `lasts`, the kind's own duration holds.

    `modifier` goes to the save, `spares` are the races that are immune, and `levels` are those that a drain takes.
    `text` names a rider of the kind `other`, which is left to the master.
    """

    kind: RiderKind
    lasts: Duration | None = None
    modifier: Annotated[int, Meta(ge=-99, le=99)] = 0
    spares: tuple[Name, ...] = ()
    levels: Annotated[int, Meta(ge=1, le=99)] = 1
    text: Prose = ""


class Attack(StoredValue, frozen=True):
    """An attack made `count` times. `name` is a key of `monster_words.ATTACKS`, the master's own word, or empty."""

    name: Prose = ""
    damage: Formula | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_ATTACKS)] = 1
    riders: tuple[Rider, ...] = ()
    kind: AttackKind = "blow"

    @property
    def does_hit_points(self) -> bool:
        """A breath with no dice and no rider to save against is a dragon's: it does its current hit points."""
        return self.kind == "breath" and self.damage is None and all(rider.kind == "other" for rider in self.riders)


Routine = Annotated[tuple[Attack, ...], Meta(min_length=1, max_length=MOST_ATTACKS)]


class ClassLevel(StoredValue, frozen=True):
    """A key of the table of classes, and a level. At level 0 the class does not matter."""

    class_key: Name = "fighter"
    level: Annotated[int, Meta(ge=0, le=999)] = 0

    def __str__(self) -> str:
        return f"{self.class_key} {self.level}"


class Stats(StoredValue, frozen=True):
    """A monster's classic numbers.

    `turned_as` stands in for the whole dice of one that is `undead`. `immune` are the riders that do nothing to it.
    `speed` is in feet a turn. At 0 hit points, one that `gets_up` lies for that long instead of dying. One that is
    `trained_as` a class, such as an enemy wizard, attacks as that class.
    """

    hd: HitDice = HitDice()
    ac: Number = 9
    routines: tuple[Routine, ...] = ((Attack(damage=Formula(((1, Dice(1, 6)),))),),)
    save: ClassLevel | None = None
    morale: Count | None = None
    xp: Count | None = None
    xp_per_hp: Count = 0
    regenerate: Count = 0
    undead: bool = False
    turned_as: Positive | None = None
    hurt_only_by: tuple[WeaponQuality, ...] = ()
    immune: tuple[RiderKind, ...] = ()
    speed: dict[Gait, Count] = {}
    gets_up: Duration | None = None
    trained_as: ClassLevel | None = None

    @property
    def routine(self) -> tuple[Attack, ...]:
        """The default routine, which never has a breath or a gaze. It is empty for one that has no other attack."""
        return tuple(attack for routine in self.routines[:1] for attack in routine if attack.kind == "blow")

    @property
    def damage(self) -> tuple[str, ...]:
        """The dice of the default routine, one for each attack that has any."""
        return tuple(str(a.damage) for a in self.routine if a.damage is not None for _ in range(a.count))


class Monster(StoredValue, frozen=True):
    """An entry of a bestiary. `hp` holds stated hit points: one value for all, or one each.

    A `makeshift` one was given hit points and no hit dice, and so yields to a shipped monster of its name.
    """

    name: Name
    stats: Stats | None = None
    dispari: Dispari | None = None
    hp: tuple[Positive, ...] = ()
    appearing: Formula | None = None
    notes: Prose = ""
    id: Count = 0
    makeshift: bool = False
    race: str | None = None
    spells: tuple[Prepared, ...] = ()


class Band(StoredValue, frozen=True):
    """So many of one monster, as a stat line, a room or a wandering table brings them.

    A band that the adventure makes a remark about, as in `2 Kobolds (in the rafters)`, comes `hidden`.
    """

    monster: Monster
    count: Formula = ONE
    hidden: bool = False

    @classmethod
    def usual(cls, monster: Monster) -> Self:
        """What a bare name brings: one, unless each of a band was given its own hit points."""
        return cls(monster, Formula((), len(monster.hp) or 1))
