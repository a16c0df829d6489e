"""Applies the master's changes to a creature's sheet, whether the creature is new or is being edited with `set`."""

from typing import Any, Literal

from msgspec import Struct

from gm_console.events.creature_events import ArmourForbidden, ScoreTooLow, ShieldForbidden
from gm_console.events.money_events import GoldChanged
from gm_console.model.creature import Creature
from gm_console.model.money import Amount
from gm_console.model.monsters import Stats
from gm_console.model.refusal import FieldError, Refusal
from gm_console.model.sheet_fields import FieldValue
from gm_console.model.sheets import Classic, Dispari
from gm_console.model.vocabulary import ABILITIES, Ability, Rank, Role, Share
from gm_console.rules.classic import ability_scores, armour_and_load, levels, purses
from gm_console.rules.harm import dead_at, fall_for_a_while, raise_hp, with_count
from gm_console.rules.scene import Scene
from gm_console.rules.spawning import roll_hit_points
from gm_console.rules.status import is_getting_up, time_to_get_up
from gm_console.rules.status_changes import kill, update


class SheetChanges(Struct, frozen=True, kw_only=True):
    """The changes that the master asked for on a sheet. An attribute that is None is not changed.

    `fields` holds the values given for rows of `SHEET_FIELDS`. `hp` is a pair: the hit points, and their maximum or
    None.
    """

    fields: dict[str, FieldValue] = {}
    name: str | None = None
    status: Literal["up", "dead"] | None = None
    role: Role | None = None
    rank: Rank | None = None
    hidden: bool | None = None
    disguised: bool | None = None
    race: str | None = None
    encumbered: Literal["auto", "yes", "no"] | None = None
    armour: str | None = None
    ac: int | None = None
    # The sums given for "gold", and for the fields of `Account`.
    money: dict[str, Amount] = {}
    share: Share | None = None
    dispari: Dispari | None = None
    stats: Stats | None = None
    class_key: str | None = None
    level: int | None = None
    xp: int | None = None
    xp_bonus: int | None = None
    morale: int | None = None
    regenerate: int | None = None
    scores: dict[Ability, int] = {}
    hp: tuple[int, int | None] | None = None
    max_hp: int | None = None

    @property
    def gives_hit_points(self) -> bool:
        return self.hp is not None or self.max_hp is not None


def write(scene: Scene, creature: Creature, written: SheetChanges) -> Creature:
    """Applies every change but the name, the role, the status and money. A new sheet's missing numbers are rolled."""
    creature = _write_fields(scene, creature, written)
    if class_key := written.class_key or (creature.classic and creature.classic.class_key):
        creature = _write_classic(scene, creature, class_key, written)
    elif written.stats:
        creature = scene.change(creature, stats=written.stats)
        if written.ac is not None and "ac_bonus" not in written.fields:
            creature = scene.change(creature, ac_bonus=0)
        if creature.hp is None and not written.gives_hit_points:
            creature = _give_hit_points(scene, creature, roll_hit_points(scene, creature, written.stats))
    return _write_hit_points(scene, creature, written) if written.gives_hit_points else creature


def _write_fields(scene: Scene, creature: Creature, written: SheetChanges) -> Creature:
    fields: dict[str, Any] = dict(written.fields)
    given = {
        "race": written.race,
        "rank": written.rank,
        "share": written.share,
        "dispari": written.dispari,
        "disguised": written.disguised,
    }
    fields |= {name: value for name, value in given.items() if value is not None}
    if written.armour:
        fields["armour"] = written.armour
        fields.setdefault("armour_damage", 0)
    if written.encumbered:
        fields["encumbered"] = {"auto": None, "yes": True, "no": False}[written.encumbered]
    return scene.change(creature, **fields)


def write_money(scene: Scene, creature: Creature, written: SheetChanges) -> Creature:
    """Sets the purse, the bank and the wages that were typed, rolling any dice in them."""
    sums = {name: purses.rolled(scene, amount, creature) for name, amount in written.money.items()}
    pack = creature.pack.replace(copper=sums.pop("gold", creature.pack.copper))
    if "gold" in written.money and written.money["gold"].dice:
        scene.emit(GoldChanged(creature.name, pack.gold, pack.gold), creature)
    return scene.change(creature, pack=pack, account=creature.account.replace(**sums))


def _write_classic(scene: Scene, creature: Creature, class_key: str, written: SheetChanges) -> Creature:
    old, char_class = creature.classic, scene.tables.classes[class_key]
    if char_class.race and written.race not in (None, char_class.race):
        raise FieldError("race", Refusal("The class {name} is its own race.", name=char_class.term))
    level = written.level or (old.level if old else levels.level_for(char_class, written.xp or 0))
    if level > char_class.top:
        raise FieldError(
            "level", Refusal("The class {name} stops at level {top}.", name=char_class.term, top=char_class.top)
        )
    sheet = old or _first_sheet(scene, creature, class_key, written)
    least = levels.least_xp(char_class, level) if written.level else 0
    given = {"xp_bonus": written.xp_bonus, "morale": written.morale, "regenerate": written.regenerate}
    sheet = sheet.replace(
        class_key=class_key,
        level=level,
        xp=max(sheet.xp, least) if written.xp is None else written.xp,
        scores=sheet.scores | written.scores,
        drained=sheet.drained if level == sheet.level else (),
    )
    numbers: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    creature = scene.change(
        creature, classic=sheet.replace(**numbers), race=char_class.race or creature.race or "human"
    )
    if not old and not written.gives_hit_points:
        most = sum(levels.hit_points_of_level(scene, creature, char_class, n) for n in range(1, level + 1))
        creature = _give_hit_points(scene, creature, most)
    if written.ac is not None:
        if "ac_bonus" in written.fields:
            raise Refusal("Give the armour class or its bonus, not both.")
        standing = armour_and_load.standing_armour_class(scene.tables, creature)
        creature = scene.change(creature, ac_bonus=creature.ac_bonus + standing - written.ac)
    return creature


def _first_sheet(scene: Scene, creature: Creature, class_key: str, written: SheetChanges) -> Classic:
    """Returns a new level 1 sheet of this class, with its ability scores and its bonus to experience.

    The bonus is worked out only here, so it does not follow later changes of the scores.
    """
    first = _first_scores(scene, creature, written.scores)
    return Classic(
        class_key, 1, 0, first, ability_scores.experience_bonus(scene.tables, scene.tables.classes[class_key], first)
    )


def _first_scores(scene: Scene, creature: Creature, given: dict[Ability, int]) -> dict[Ability, int]:
    if not given:
        return dict(zip(ABILITIES, ability_scores.roll_scores(scene, creature), strict=True))
    if missing := [ability for ability in ABILITIES if ability not in given]:
        raise FieldError(
            missing[0],
            Refusal("Give all six scores, or none to roll them. Missing: {missing:ability}.", missing=missing),
        )
    return given


def _give_hit_points(scene: Scene, creature: Creature, most: int) -> Creature:
    """Gives a creature its first hit points. They take the place of its PF track, so that is cleared."""
    tracks, waited = (with_count(counts, "pf", 0) for counts in (creature.tracks, creature.waited))
    return scene.change(creature, hp=most, max_hp=most, tracks=tracks, waited=waited)


def _write_hit_points(scene: Scene, creature: Creature, written: SheetChanges) -> Creature:
    """Sets the hit points and the maximum that the master typed. No wound is treated, and the creature does not fall.

    If only hit points are given, a monster's maximum grows to fit them. Anyone else is refused more than the maximum.
    """
    hp, most = written.hp or (None, None)
    if most and written.max_hp not in (None, most):
        raise Refusal("The maximum is given twice, as {first} and as {second}.", first=most, second=written.max_hp)
    most = written.max_hp or most
    if creature.hp is None or creature.max_hp is None:
        if (most := most or hp or 0) < 1:
            raise FieldError("hp", Refusal("With hit points of 0 or less, give the maximum too."))
        creature = _give_hit_points(scene, creature, most)
    elif most is None:
        most = max(creature.max_hp, hp or 0) if creature.stats else creature.max_hp
    if hp is None:
        hp = min(creature.hp or 0, most)
    if hp > most:
        raise FieldError(
            "hp", Refusal("{hp} hit points are over the maximum of {most}. Give a new maximum too.", hp=hp, most=most)
        )
    return scene.change(creature, hp=hp, max_hp=most, rested=0 if hp == most else creature.rested)


def settle(scene: Scene, creature: Creature) -> Creature:
    """Makes a creature fall, die or stand, to agree with hit points that the master typed on its sheet."""
    if creature.hp is None or not creature.alive:
        return creature
    if creature.hp <= 0 and time_to_get_up(creature):
        return scene.change(creature, hp=0) if is_getting_up(creature) else fall_for_a_while(scene, creature)
    if creature.hp <= dead_at(scene.tables, creature):
        return kill(scene, creature, "master")
    if is_getting_up(creature):
        return raise_hp(scene, creature, creature.hp)
    return update(scene, creature, down=None if creature.hp > 0 else creature.down or "spent")


def warn(scene: Scene, creature: Creature, written: SheetChanges) -> None:
    """Warns the master of armour or a shield that the character's class forbids, and of scores too low for the class.

    A warning is given only if `written` sets the class, or the thing that is at fault.
    """
    if not (sheet := creature.classic):
        return
    char_class, class_changed = scene.tables.classes[sheet.class_key], written.class_key is not None
    allowed = char_class.armour is None or creature.armour in ("none", *char_class.armour)
    if (class_changed or written.armour) and not allowed:
        scene.emit(ArmourForbidden(char_class.term, scene.tables.armour[creature.armour].term), creature)
    if (class_changed or written.fields.get("shield")) and creature.shield and not char_class.shield:
        scene.emit(ShieldForbidden(char_class.term), creature)
    for ability, least in ability_scores.shortfalls(char_class, sheet.scores).items():
        if class_changed or ability in written.scores:
            scene.emit(ScoreTooLow(char_class.term, ability, least), creature)
