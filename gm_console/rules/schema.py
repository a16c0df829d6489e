"""The types of the rows of the rule tables. The values are in the TOML files beside the rules that read them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from gm_console.dice import notation
from gm_console.model import limits, time
from gm_console.model.duration import Duration
from gm_console.model.lexicon import Term
from gm_console.model.monsters import WeaponQuality
from gm_console.model.stored_value import Count, Name, Positive, Prose, StoredValue
from gm_console.model.timer import Bonuses
from gm_console.model.vocabulary import Ability, Cause, Characteristic, Condition, Cure, ItemKind, Save, Track

Small = Annotated[int, Meta(ge=-1000, le=1000)]
Few = Annotated[int, Meta(ge=0, le=1000)]
Some = Annotated[int, Meta(ge=1, le=1000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Face = Annotated[int, Meta(ge=0, le=6)]
ByLevel = Annotated[tuple[Few, ...], Meta(min_length=1)]
Abilities = Annotated[tuple[Ability, ...], Meta(min_length=1)]
WoundTimer = Literal["bleeding", "fatal", "severed", "knocked_out", "coma", "broken", "bone_save", "concussion"]
CareKind = Literal["staunch", "bandage", "heal", "serious", "splint", "rest"]

UNITS = {"round": 1, "turn": time.TURN, "hour": time.HOUR, "day": time.DAY, "week": time.WEEK}


def _check_dice(*texts: str | None) -> None:
    for text in texts:
        if text is not None and not notation.is_notation(text):
            raise ValueError(f"Invalid dice {text!r}")


class Named(StoredValue, frozen=True, kw_only=True):
    en: Name
    it: Name
    # The Italian name on a sheet that chooses the feminine, if it differs.
    feminine: Name | None = None
    also: tuple[Name, ...] = ()

    @property
    def term(self) -> Term:
        return Term(self.en, self.it)

    def gendered(self, feminine: bool) -> Term:
        return Term(self.en, self.feminine) if feminine and self.feminine else self.term

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.en, self.it, *filter(None, [self.feminine]), *self.also)


class Race(Named, frozen=True):
    """A race. `doors`, `traps` and `listen` are the highest d6 face that finds a secret door, finds a trap, or hears.

    `missiles` is the race's bonus to hit with missiles.
    """

    doors: Face = 1
    traps: Face = 1
    listen: Face = 1
    missiles: Small = 0


class XpBonus(StoredValue, frozen=True):
    """A bonus to experience, in per cent, for a character who has at least each of these scores."""

    bonus: Small
    scores: dict[Ability, Few]


class CharacterClass(Named, frozen=True):
    """A row of the table of character classes.

    The class gains a hit die of `die` sides at each level up to `last_die`. After that it gains a fixed number of hit
    points a level, given by `then`, up to its highest level, `top`. `saves` and `attacks` name the tables that it uses.
    `armour` lists what it may wear; None allows any.

    With `thief_lag`, it uses thief skills as a thief that many levels lower. `turning_lag` does the same for turning
    the undead as a cleric. Its bonus to experience depends on the lowest score among its `prime` abilities, or else is
    the best of the `xp_bonuses` that the scores reach.
    """

    die: Annotated[int, Meta(ge=2, le=100)]
    last_die: Some
    top: Annotated[int, Meta(ge=1, le=100)]
    saves: str
    attacks: str
    xp: tuple[Positive, ...]
    xp_after: Count = 0
    then: Few = 0
    save_bonus: Small = 0
    letters: tuple[Name, ...] = ()
    race: str | None = None
    armour: tuple[str, ...] | None = None
    shield: bool = True
    thief_lag: Few | None = None
    turning_lag: Few | None = None
    backstab: bool = False
    minimum: dict[Ability, Few] = {}
    prime: tuple[Ability, ...] = ()
    xp_bonuses: tuple[XpBonus, ...] = ()


class GreaterFoes(StoredValue, frozen=True):
    """The rule for the experience of foes with more than `over` hit dice, where the table of experience ends.

    Each further hit die adds `each` to the base value, and to the extra for each special ability (a `*`).
    """

    over: Some
    each: Count


class Creation(StoredValue, frozen=True):
    reroll_under: Annotated[int, Meta(ge=3, le=15)]
    full_dice: Few
    heir_percent: Percent


class Armour(Named, frozen=True):
    ac: Small
    speed: Few


class Gear(Named, frozen=True):
    """A kind of item. `thrown` is the damage of a flask that is thrown, which uses it up.

    `quality` is what the item counts as against a monster that only silver, magic or fire can hurt.
    """

    kind: ItemKind
    damage: str | None = None
    missile: bool = False
    ammo: str | None = None
    thrown: str | None = None
    quality: WeaponQuality | None = None
    only_undead: bool = False

    def __post_init__(self) -> None:
        _check_dice(self.damage, self.thrown)


GoldPieces = Annotated[float, Meta(ge=0, le=10**9)]


class BundlePrice(StoredValue, frozen=True):
    """The price of several things that are sold together, such as 20 arrows."""

    gp: GoldPieces
    count: Annotated[int, Meta(ge=1, le=10**9)] = 1


class Load(StoredValue, frozen=True):
    small_weapons: Count
    ammo: Count
    bulky: Count
    small: Count
    gold: Count


class Thief(StoredValue, frozen=True):
    locks: ByLevel
    traps: ByLevel
    pockets: ByLevel
    stealth: ByLevel
    climb: ByLevel
    hide: ByLevel
    listen: ByLevel
    untrained: Small


class DungeonRules(StoredValue, frozen=True):
    torch: Some
    lantern: Some
    wander_every: Some
    wander_on: Face
    rest_after: Some
    force_door: Face


class Turning(StoredValue, frozen=True):
    """The rules for turning the undead.

    `needs` gives the 2d6 roll needed, or an automatic result. Its keys are the foe's hit dice less the cleric's level,
    and each row holds from its key up to the next key.
    """

    most_dice: Some
    top_level: Some
    reach: str
    needs: dict[int, Annotated[int, Meta(ge=2, le=12)] | Literal["destroyed", "turned", "nothing"]]

    def __post_init__(self) -> None:
        _check_dice(self.reach)


class RolledDuration(StoredValue, frozen=True):
    dice: str
    unit: Literal["round", "turn", "hour", "day", "week"]

    def __post_init__(self) -> None:
        _check_dice(self.dice)

    @property
    def duration(self) -> Duration:
        return Duration(notation.parse(self.dice), UNITS[self.unit])


class Effect(StoredValue, frozen=True, tag_field="do", kw_only=True):
    """The base of all effects. With `helmet` set, an effect applies only with a helmet (True) or without (False)."""

    helmet: bool | None = None


class InstantDeath(Effect, frozen=True, tag="die"):
    cause: Cause = "instant"
    # If true, Neutralize Poison can undo this death, even though its `cause` is not "poison".
    by_poison: bool = False


class StartTimer(Effect, frozen=True, tag="timer"):
    kind: WoundTimer
    lasts: RolledDuration | None = None
    damage_per_round: Few = field(default=0, name="drain")


class KnockOut(Effect, frozen=True, tag="knock_out"):
    modifier: Small = 0


class DamageArmour(Effect, frozen=True, tag="dent"):
    points: Some


class DestroyGear(Effect, frozen=True, tag="destroy"):
    gear: tuple[Literal["armour", "shield", "helmet"], ...]
    chance: Percent = 100


class LoseScores(Effect, frozen=True, tag="lose"):
    points: dict[Ability, Some]


class ChooseLoss(Effect, frozen=True, tag="choose"):
    among: Abilities
    points: Some = 1


class LastingEffect(Effect, frozen=True, tag="effect"):
    """Starts a timer that is not a wound. A timer with a `name` replaces any other timer of that name."""

    state: Condition | None = None
    label: Prose = ""
    name: Term | None = None
    lasts: RolledDuration | None = None
    bonuses: Bonuses = Bonuses()
    damage_per_round: Count = field(default=0, name="drain")
    track: Track = "pf"
    kills: bool = False
    light: bool = False


class EndState(Effect, frozen=True, tag="lift"):
    state: Condition


class HealEffect(Effect, frozen=True, tag="heal"):
    cure: Cure


class LevelDrain(Effect, frozen=True, tag="drain"):
    levels: Some = 1


# The effects that a wound, a rider, a failed save or a spell can have on a creature.
AnyEffect = (
    InstantDeath
    | StartTimer
    | KnockOut
    | DamageArmour
    | DestroyGear
    | LoseScores
    | ChooseLoss
    | LastingEffect
    | EndState
    | HealEffect
    | LevelDrain
)


class RiderRow(StoredValue, frozen=True):
    """The rule for a kind of rider. If the attack gives the rider a duration, `delayed` applies instead of `effect`."""

    effect: AnyEffect
    save: Save | None = None
    delayed: AnyEffect | None = None


class WoundRow(Named, frozen=True):
    rolls: tuple[Annotated[int, Meta(ge=2, le=12)], ...]
    effects: Annotated[tuple[AnyEffect, ...], Meta(max_length=20)]


class Body(StoredValue, frozen=True):
    dead_at: Annotated[int, Meta(ge=-1000, le=0)]
    push: Small
    bone_loss: Abilities
    rest_hours: Some
    rest_heals: str
    bandage_heals: str
    cures: dict[Cure, str]

    def __post_init__(self) -> None:
        _check_dice(self.rest_heals, self.bandage_heals, *self.cures.values())


class CareRow(StoredValue, frozen=True):
    ends: tuple[WoundTimer, ...] = ()
    starts: tuple[WoundTimer, ...] = ()


class NamedSpellLevel(Named, frozen=True):
    level: Annotated[int, Meta(ge=1, le=limits.SPELL_LEVEL)]


class Magic(StoredValue, frozen=True):
    extra_time: Annotated[tuple[Annotated[int, Meta(ge=1, le=limits.SKIP)], ...], Meta(max_length=60)]


class TrackRow(StoredValue, frozen=True):
    wait: Annotated[int, Meta(ge=time.TURN, le=limits.SKIP)]
    heals_with: Characteristic
    best: Literal["hospital", "asylum", "unconscious"]
