"""A stat line's fields into a monster. Nothing is lost: what is not used, or not understood, stays in its notes."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.monsters import ONE, ClassLevel, HitDice, Monster, Stats
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import clean
from gm_console.model.spells import Prepared
from gm_console.reading import spell_names
from gm_console.reading.stat_lines import attack_fields, head, specials, stat_labels, stat_values
from gm_console.reading.stat_lines.field_tracker import NOTHING, FieldTracker
from gm_console.reading.stat_lines.pasted_text import one_line
from gm_console.reading.stat_lines.stat_fields import ROLL, StatField, cut, with_unlabelled
from gm_console.rules.classic import hit_dice
from gm_console.rules.tables import Tables


class StatLineReading(NamedTuple):
    """`ascending` is the armour class as written, if it was turned round.

    `unread` names each part that made no sense or was guessed at, with the value used. `how_many` is None if the line
    does not say. `aside` is what stood in brackets after the name, and is now in the notes.
    """

    monster: Monster
    ascending: int | None = None
    unread: tuple[str, ...] = ()
    how_many: Formula | None = None
    aside: str = ""


# An import reads each line for its report, and again as a command.
@lru_cache(maxsize=4096)
def read_stat_line(text: str, tables: Tables) -> StatLineReading:
    """One line or several. Refused without a name, or with neither hit dice, a class and level, nor hit points."""
    text = clean(one_line(text))
    limits.check_length(text, limits.NOTE)
    before, fields = cut(text)
    ledger = _ledger(list(with_unlabelled(fields)))
    italian = any(field.kind in stat_labels.CORE and re.match(stat_labels.ITALIAN, field.label) for field in fields)
    ac_name, hd_name, damage_name = ("CA", "DV", "danni") if italian else ("AC", "HD", "damage")
    hp = _hit_points(ledger)
    name, how_many, remarks, rank, aside = head.read(before, ledger, tables, len(hp))
    like = ledger.take("save", lambda value: stat_values.save(value, tables), lambda like: _save_text(tables, like))
    hd = _hit_dice(ledger, hd_name, rank, hp, name)
    ac, ascending = _armour_class(ledger, ac_name, tables)
    routines = attack_fields.read(ledger, tables, damage_name, dragon=bool(re.search(r"(?i)drag[oh]|wyrm", name)))
    stats = specials.added(Stats(hd, ac, routines, like or rank, trained_as=rank), ledger, name, remarks, tables)
    stats = _morale_and_worth(ledger, stats, tables)
    appearing = ledger.take("count", stat_values.appearing)
    how_many, hp = _band(ledger, how_many, appearing, hp)
    _name_the_rest(ledger)
    notes = "; ".join(filter(None, [remarks, *ledger.notes()]))[: limits.NOTE]
    monster = Monster(name, stats, hp=hp, appearing=None if appearing == ONE else appearing, notes=notes)
    monster = monster.replace(spells=_spells(text, monster, tables))
    return StatLineReading(monster, ascending, tuple(ledger.doubts), how_many, aside)


def _spells(text: str, monster: Monster, tables: Tables) -> tuple[Prepared, ...]:
    """Those listed after `Spells:`, if the console knows them all. The list stays in the notes either way."""
    if not (listed := re.search(r"(?i)\b(?:spells?|incantesimi) ?: ?([^;.]+)", text)):
        return ()
    try:
        return tuple(spell_names.read(tables, Creature(0, monster.name, stats=monster.stats), listed[1].strip(" )")))
    except Refusal:
        return ()


def _ledger(fields: list[StatField]) -> FieldTracker:
    """A second armour class, hit dice or hit points is most likely another monster's, and so is all that follows."""
    firsts: dict[str, StatField] = {}
    for place, field in enumerate(fields):
        if (first := firsts.setdefault(field.kind, field)) is not field and field.kind in stat_labels.CORE:
            ledger = FieldTracker([*fields[:place], *(other._replace(kind="unused") for other in fields[place:])])
            ledger.doubt(field.text, first.value[:20])
            return ledger
    return FieldTracker(fields)


def _hit_points(ledger: FieldTracker) -> tuple[int, ...]:
    hp = ledger.take("hp", stat_values.hit_points, _listed)
    if not hp and (field := ledger.first("hp")):
        ledger.doubt(field.text, NOTHING)
    lone = stat_values.points_for_dice(field.value.lower()) if (field := ledger.first("hd")) else None
    return hp or ((lone,) if lone else ())


def _hit_dice(ledger: FieldTracker, label: str, rank: ClassLevel | None, hp: tuple[int, ...], name: str) -> HitDice:
    """Failing their own field, a level gives them, or dice in the field for hit points."""
    if dice := ledger.take("hd", stat_values.hit_dice):
        return dice
    level, points = ledger.first("level"), ledger.first("hp")
    rolled = re.search(ROLL, points.value.lower()) if points else None
    if rank:
        dice = HitDice(rank.level)
    elif level and re.fullmatch(r"[1-9]\d?", level.value):
        dice = HitDice(int(level.value))
    elif rolled:
        dice = hit_dice.hit_dice(rolled[0])
    if not dice and not hp:
        raise Refusal(
            "{name}: neither hit dice nor hit points can be read{parts:? (|)}. Write them as HD 2+1 or hp 9.",
            name=name,
            parts=[field.text[:60] for field in (ledger.first("hd"), points) if field],
        )
    return ledger.instead("hd", label, dice or HitDice())


def _armour_class(ledger: FieldTracker, label: str, tables: Tables) -> tuple[int, int | None]:
    """The descending armour class, and the ascending one if that is what was written."""
    for kind in ("ac", "ascending"):
        written = ledger.take(kind, lambda value: stat_values.armour_class(value, tables))
        if written is not None:
            turned = kind == "ascending" or written > stat_values.HIGHEST_DESCENDING
            return (stat_values.BOTH_SCALES - written, written) if turned else (written, None)
    return ledger.instead("ac", label, Stats().ac), None


def _morale_and_worth(ledger: FieldTracker, stats: Stats, tables: Tables) -> Stats:
    if (field := ledger.first("save")) and stat_values.save(field.value.lower(), tables) is None:
        ledger.doubt(field.text, hit_dice.save_term(tables, stats).en)
    # `MR` is morale in some books, and magic resistance in others.
    ledger.fields = [f._replace(kind="unused") if _is_resistance(f) else f for f in ledger.fields]
    morale = ledger.take("morale", stat_values.morale)
    if (field := ledger.first("morale")) and stat_values.morale(field.value.lower()) is None:
        ledger.doubt(field.text, NOTHING)
    field = ledger.first("xp")
    after_level = bool(field and "/" in field.label)
    xp = ledger.take("xp", lambda value: stat_values.experience(value, after_level=after_level), lambda xp: xp[0])
    if field and not xp:
        ledger.doubt(field.text, hit_dice.experience_for(tables, stats) or NOTHING)
    return stats.replace(morale=morale, xp=xp[0] if xp else None, xp_per_hp=xp[1] if xp else 0)


def _is_resistance(field: StatField) -> bool:
    return field.label.lower().rstrip(":. ") == "mr" and not re.match(r"\d\d?(?![\d%])", field.value)


def _band(
    ledger: FieldTracker, how_many: Formula | None, appearing: Formula | None, hp: tuple[int, ...]
) -> tuple[Formula | None, tuple[int, ...]]:
    """A list of hit points gives the count, unless it is stated."""
    stated, listed, sizes = ledger.first("count"), ledger.first("hp"), ledger.first("hd")
    if how_many is None and stated and stated.value.isdecimal() and appearing != ONE:
        how_many = appearing
    if not listed or len(hp) < 2:
        return how_many, hp
    # `7/12` may be what is left of one monster's hit points, and `HD 7 to 9 (31/36/40hp)` has those of each size.
    of_one = "/" in listed.value and (len(hp) == 2 or bool(sizes and re.match(r"\d+ ?\D{1,2} ?\d", sizes.value)))
    if how_many is None and not of_one:
        return Formula((), len(hp)), hp
    # Wandering monsters come with hit points for as many as the dice can give.
    if how_many is None or how_many.highest != len(hp):
        hp = hp[: (how_many or ONE).highest]
        ledger.keep(listed)
        ledger.doubt(listed.text, _listed(hp))
    return how_many, hp


def _name_the_rest(ledger: FieldTracker) -> None:
    """A second field of a kind is not used. A number in a remark may have been meant for a field."""
    for kind in ("attacks", "damage", "morale", "xp"):
        if len(alike := [field for field in ledger.fields if field.kind == kind]) > 1:
            ledger.doubt(alike[1].text, alike[0].value[:20])
    remarks = "; ".join(field.value if field.kind == "prose" else field.after for field in ledger.fields)
    for label in stat_labels.pattern().finditer(remarks):
        kind, number = label.lastgroup or "", re.match(r"\d+", remarks[label.end() : label.end() + 9])
        if number and kind in ("hp", "morale", "xp") and len(label[kind]) > 1 and not ledger.first(kind):
            ledger.doubt(label[0] + number[0], NOTHING)
            return


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def _save_text(tables: Tables, like: ClassLevel | None) -> str:
    return hit_dice.save_term(tables, Stats(save=like)).en
