"""Monsters: their hit dice, attacks and other statistics, their bestiary entries, and groups of them."""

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
    """Hit dice such as `3+1*`. `dice` is what the rules call "whole dice": at least 1, without the plus or minus.

    Half a hit die is stored as 1d4.
    """

    dice: Annotated[int, Meta(ge=1, le=999)] = 1
    plus: Annotated[int, Meta(ge=-9999, le=9999)] = 0
    stars: Annotated[int, Meta(ge=0, le=9)] = 0
    sides: Annotated[int, Meta(ge=2, le=100)] = 8

    def __str__(self) -> str:
        if self.sides == 8:
            dice = str(self.dice)
        elif (self.dice, self.sides, self.plus) == (1, 4, 0):
            dice = "1/2"
        else:
            dice = f"{self.dice}d{self.sides}"
        plus = f"{self.plus:+}" if self.plus else ""
        return dice + plus + "*" * self.stars

    @property
    def formula(self) -> Formula:
        return Formula(((1, Dice(self.dice, self.sides)),), self.plus)

    @property
    def level(self) -> int:
        """The level used for saves and experience.

        `1-1` and `1/2` are under one die and count as 0; `2-1` counts as 2.
        """
        return 0 if self.dice == 1 and (self.plus < 0 or self.sides <= 4) else self.dice

    @property
    def attack_level(self) -> int:
        """The level used on the attack table, where any plus counts as one more die."""
        return self.level + 1 if self.plus > 0 else self.level


class Rider(StoredValue, frozen=True):
    """An effect that a hit has besides damage, such as poison. With no `lasts`, the kind's default duration applies.

    `modifier` is added to the save, `spares` lists the races that are immune, and `levels` is how many levels a drain
    takes. `text` names a rider of the kind "other", which the master resolves.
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
        """Whether the damage equals the attacker's current hit points, as for a dragon's breath.

        That is true of any breath that has no dice and no rider to save against.
        """
        return self.kind == "breath" and self.damage is None and all(rider.kind == "other" for rider in self.riders)


Routine = Annotated[tuple[Attack, ...], Meta(min_length=1, max_length=MOST_ATTACKS)]


class ClassLevel(StoredValue, frozen=True):
    """A key of the table of classes, and a level. At level 0 the class does not matter."""

    class_key: Name = "fighter"
    level: Annotated[int, Meta(ge=0, le=999)] = 0

    def __str__(self) -> str:
        return f"{self.class_key} {self.level}"


class Stats(StoredValue, frozen=True):
    """A monster's statistics under the classic rules.

    An `undead` monster is turned as if it had `turned_as` hit dice, if that is set. `immune` lists the riders that do
    not affect the monster. `speed` is in feet a turn. With `gets_up`, a monster at 0 hit points lies for that long
    instead of dying. With `trained_as`, it attacks as that class, as an enemy wizard does.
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
        """The attacks of the first routine, without any breath or gaze. It is empty if the monster has only those."""
        return tuple(attack for routine in self.routines[:1] for attack in routine if attack.kind == "blow")

    @property
    def damage(self) -> tuple[str, ...]:
        """The damage dice of each attack in `routine`, as text. Two claws of 1d4 give ("1d4", "1d4")."""
        return tuple(str(a.damage) for a in self.routine if a.damage is not None for _ in range(a.count))

    def with_breath_or_gaze(self, attack: Attack) -> "Stats":
        """Adds a breath or a gaze as a routine of its own, unless the monster has one of that kind.

        If it has one that is only a name, that one gets the dice and riders of `attack`.
        """
        if all(routine[0].kind != attack.kind for routine in self.routines):
            return self.replace(routines=(*self.routines, (attack,))[:MOST_ROUTINES])

        def filled(own: Attack) -> Attack:
            is_bare = own.kind == attack.kind and not own.damage and not own.riders
            return own.replace(damage=attack.damage, riders=attack.riders) if is_bare else own

        return self.replace(routines=tuple(tuple(map(filled, routine)) for routine in self.routines))


class Monster(StoredValue, frozen=True):
    """An entry of a bestiary. `hp` holds any stated hit points: one value for all, or one for each monster.

    A `makeshift` entry was given hit points but no hit dice, so a shipped monster of the same name takes precedence.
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
    """A number of monsters of one kind, as a stat line, a room or a wandering-monster table gives them.

    A band with a remark in the adventure, as in `2 Kobolds (in the rafters)`, enters play `hidden`.

    A band is `unnamed` if its stat line has no plainly written name. `lead` is then the prose before that stat line,
    and `bold` lists the parts of it that are in bold.
    """

    monster: Monster
    count: Formula = ONE
    hidden: bool = False
    unnamed: bool = False
    lead: str = ""
    bold: tuple[str, ...] = ()

    @classmethod
    def usual(cls, monster: Monster) -> Self:
        """Returns the band for a name with no count: one monster, or one for each value of its stated hit points."""
        return cls(monster, Formula((), len(monster.hp) or 1))
