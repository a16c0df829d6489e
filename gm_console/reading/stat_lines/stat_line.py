"""Builds a monster from a stat line's fields. Any text that is not used or not understood stays in its notes."""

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
from gm_console.reading.lexer import UNSPACED_DICE
from gm_console.reading.stat_lines import attack_fields, head, specials, stat_labels, stat_values
from gm_console.reading.stat_lines.field_tracker import NOTHING, FieldTracker
from gm_console.reading.stat_lines.pasted_text import one_line
from gm_console.reading.stat_lines.stat_fields import StatField, cut, with_unlabelled
from gm_console.rules.classic import hit_dice
from gm_console.rules.tables import Tables


class StatLineReading(NamedTuple):
    """The monster that a stat line describes, and how it was read.

    `ascending` is the armour class as written, if it was converted to descending. `unread` names each part that made no
    sense or was guessed at, with the value used. `how_many` is None if the line gives no count. `aside` is the text
    that stood in brackets after the name, and is now in the notes.
    """

    monster: Monster
    ascending: int | None = None
    unread: tuple[str, ...] = ()
    how_many: Formula | None = None
    aside: str = ""


# The result is cached because an import reads each line for its report, and again as a command.
@lru_cache(maxsize=4096)
def read_stat_line(text: str, tables: Tables) -> StatLineReading:
    """Reads a stat line, which may run over several lines.

    It is refused if it has no name, or has neither hit dice, a class and level, nor hit points.
    """
    text = clean(one_line(text))
    limits.check_length(text, limits.NOTE)
    before, fields = cut(text)
    tracker = _tracker_for(list(with_unlabelled(fields)))
    italian = any(field.kind in stat_labels.CORE and re.match(stat_labels.ITALIAN, field.label) for field in fields)
    ac_name, hd_name, damage_name = ("CA", "DV", "danni") if italian else ("AC", "HD", "damage")
    hp = _hit_points(tracker)
    name, how_many, remarks, rank, aside = head.read(before, tracker, tables, len(hp))
    saves_as = tracker.take(
        "save", lambda value: stat_values.save(value, tables), lambda saves_as: _save_text(tables, saves_as)
    )
    hd = _hit_dice(tracker, hd_name, rank, hp, name)
    ac, ascending = _armour_class(tracker, ac_name, tables)
    routines = attack_fields.read(tracker, tables, damage_name, dragon=bool(re.search(r"(?i)drag[oh]|wyrm", name)))
    stats = specials.added(Stats(hd, ac, routines, saves_as or rank, trained_as=rank), tracker, name, remarks, tables)
    stats = _with_morale_and_experience(tracker, stats, tables)
    appearing = tracker.take("count", stat_values.appearing)
    how_many, hp = _count_and_hit_points(tracker, how_many, appearing, hp)
    _doubt_leftovers(tracker)
    notes = "; ".join(filter(None, [remarks, *tracker.notes()]))[: limits.NOTE]
    monster = Monster(name, stats, hp=hp, appearing=None if appearing == ONE else appearing, notes=notes)
    monster = monster.replace(spells=_spells(text, monster, tables))
    return StatLineReading(monster, ascending, tuple(tracker.doubts), how_many, aside)


def _spells(text: str, monster: Monster, tables: Tables) -> tuple[Prepared, ...]:
    """Returns the spells listed after `Spells:`, if the console knows them all. The list stays in the notes."""
    listed = re.search(rf"(?i)\b(?:{stat_labels.SPELLS}) ?: ?([^;.]+)", text)
    if not listed:
        return ()
    try:
        return tuple(spell_names.read(tables, Creature(0, monster.name, stats=monster.stats), listed[1].strip(" )")))
    except Refusal:
        return ()


def _tracker_for(fields: list[StatField]) -> FieldTracker:
    """Returns a tracker for the fields, in which a second armour class, hit dice or hit points ends the monster.

    That field and all after it are most likely another monster's, so they only go to the notes.
    """
    firsts: dict[str, StatField] = {}
    for place, field in enumerate(fields):
        first = firsts.setdefault(field.kind, field)
        if first is not field and field.kind in stat_labels.CORE:
            tracker = FieldTracker([*fields[:place], *(other._replace(kind="unused") for other in fields[place:])])
            tracker.doubt(field.text, first.value[:20])
            return tracker
    return FieldTracker(fields)


def _hit_points(tracker: FieldTracker) -> tuple[int, ...]:
    hp = tracker.take("hp", stat_values.hit_points, _listed)
    if not hp and (field := tracker.first("hp")):
        tracker.doubt(field.text, NOTHING)
    in_place_of_dice = stat_values.points_for_dice(tracker.text_of("hd"))
    if not hp and in_place_of_dice:
        return (in_place_of_dice,)
    return hp or ()


def _hit_dice(tracker: FieldTracker, label: str, rank: ClassLevel | None, hp: tuple[int, ...], name: str) -> HitDice:
    """Reads the hit dice from their own field, or else from a level, or else from dice in the field of hit points."""
    if dice := tracker.take("hd", stat_values.hit_dice):
        return dice
    level, points = tracker.first("level"), tracker.first("hp")
    rolled = re.search(UNSPACED_DICE, points.value.lower()) if points else None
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
            parts=[field.text[:60] for field in (tracker.first("hd"), points) if field],
        )
    return tracker.use_default("hd", label, dice or HitDice())


def _armour_class(tracker: FieldTracker, label: str, tables: Tables) -> tuple[int, int | None]:
    """Returns the descending armour class, and the ascending one if the line gives that."""
    for kind in ("ac", "ascending"):
        written = tracker.take(kind, lambda value: stat_values.armour_class(value, tables))
        if written is not None:
            is_ascending = kind == "ascending" or written > stat_values.HIGHEST_DESCENDING
            return (stat_values.BOTH_SCALES - written, written) if is_ascending else (written, None)
    return tracker.use_default("ac", label, Stats().ac), None


def _with_morale_and_experience(tracker: FieldTracker, stats: Stats, tables: Tables) -> Stats:
    if (field := tracker.first("save")) and stat_values.save(field.value.lower(), tables) is None:
        tracker.doubt(field.text, hit_dice.save_term(tables, stats).en)
    # `MR` is morale in some books, and magic resistance in others.
    tracker.fields = [f._replace(kind="unused") if _is_resistance(f) else f for f in tracker.fields]
    morale = tracker.take("morale", stat_values.morale)
    if (field := tracker.first("morale")) and stat_values.morale(field.value.lower()) is None:
        tracker.doubt(field.text, NOTHING)
    field = tracker.first("xp")
    after_level = bool(field and "/" in field.label)
    xp = tracker.take("xp", lambda value: stat_values.experience(value, after_level=after_level), lambda xp: xp[0])
    if field and not xp:
        tracker.doubt(field.text, hit_dice.experience_for(tables, stats) or NOTHING)
    return stats.replace(morale=morale, xp=xp[0] if xp else None, xp_per_hp=xp[1] if xp else 0)


def _is_resistance(field: StatField) -> bool:
    return field.label.lower().rstrip(":. ") == "mr" and not re.match(r"\d\d?(?![\d%])", field.value)


def _count_and_hit_points(
    tracker: FieldTracker, how_many: Formula | None, appearing: Formula | None, hp: tuple[int, ...]
) -> tuple[Formula | None, tuple[int, ...]]:
    """Returns how many monsters there are and their hit points, after checking the two against each other.

    `how_many` is the count beside the name, and `appearing` the field for it. With no count, `hp 4, 5, 2` means three
    monsters. Hit points beyond the count are dropped, with a doubt.
    """
    stated, listed, sizes = tracker.first("count"), tracker.first("hp"), tracker.first("hd")
    if how_many is None and stated and stated.value.isdecimal() and appearing != ONE:
        how_many = appearing
    if not listed or len(hp) < 2:
        return how_many, hp
    # `7/12` may be what is left of one monster's hit points, and `HD 7 to 9 (31/36/40hp)` gives one total a size.
    of_one_monster = "/" in listed.value and (
        len(hp) == 2 or bool(sizes and re.match(r"\d+ ?\D{1,2} ?\d", sizes.value))
    )
    if how_many is None and not of_one_monster:
        return Formula((), len(hp)), hp
    # A count in dice, such as 1d4, may come with hit points for the most monsters that it can give.
    if how_many is None or how_many.highest != len(hp):
        hp = hp[: (how_many or ONE).highest]
        tracker.keep_in_notes(listed)
        tracker.doubt(listed.text, _listed(hp))
    return how_many, hp


def _doubt_leftovers(tracker: FieldTracker) -> None:
    """Records a doubt for each repeated field, and for a number in a remark that may be meant for a missing field."""
    for kind in ("attacks", "damage", "morale", "xp"):
        alike = [field for field in tracker.fields if field.kind == kind]
        if len(alike) > 1:
            tracker.doubt(alike[1].text, alike[0].value[:20])
    remarks = "; ".join(field.value if field.kind == "prose" else field.after for field in tracker.fields)
    for label in stat_labels.pattern().finditer(remarks):
        kind, number = label.lastgroup or "", re.match(r"\d+", remarks[label.end() : label.end() + 9])
        if number and kind in ("hp", "morale", "xp") and len(label[kind]) > 1 and not tracker.first(kind):
            tracker.doubt(label[0] + number[0], NOTHING)
            return


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def _save_text(tables: Tables, saves_as: ClassLevel | None) -> str:
    return hit_dice.save_term(tables, Stats(save=saves_as)).en
