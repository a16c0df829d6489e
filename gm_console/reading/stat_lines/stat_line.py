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
from gm_console.reading import shipped_monsters, spell_names
from gm_console.reading.lexer import UNSPACED_DICE
from gm_console.reading.stat_lines import (
    attack_fields,
    head,
    passages,
    special_attacks,
    specials,
    stat_labels,
    stat_values,
)
from gm_console.reading.stat_lines.field_tracker import NOTHING, FieldTracker
from gm_console.reading.stat_lines.pasted_text import one_line
from gm_console.reading.stat_lines.stat_fields import StatField, cut, with_unlabelled
from gm_console.rules import shipped_specials
from gm_console.rules.classic import hit_dice
from gm_console.rules.shipped_specials import Special
from gm_console.rules.tables import Tables


class StatLineReading(NamedTuple):
    """The monster that a stat line describes, and how it was read.

    `ascending` is the armour class as written, if it was converted to descending. `unread` names each part that made no
    sense or was guessed at, with the value used. `how_many` is None if the line gives no count. `aside` is the text
    that stood in brackets after the name, and is now in the notes. `taken` are the specials that came from the shipped
    monster of its name. `unknown_labels` are those of the block's lines that look like fields, and are only in the
    notes. `ac_from` is where ascending armour classes count from, if that is settled for the line's file.
    """

    monster: Monster
    ascending: int | None = None
    unread: tuple[str, ...] = ()
    how_many: Formula | None = None
    aside: str = ""
    taken: tuple[Special, ...] = ()
    unknown_labels: tuple[str, ...] = ()
    ac_from: int | None = None

    def counting_from(self, ac_from: int | None) -> "StatLineReading":
        """Returns the reading for a file whose ascending armour classes count from `ac_from`, if that is known."""
        stats = self.monster.stats
        if ac_from is None or self.ascending is None or not stats:
            return self
        ac = stat_values.descending(self.ascending, ac_from)
        return self._replace(monster=self.monster.replace(stats=stats.replace(ac=ac)), ac_from=ac_from)


# The result is cached because an import reads each line for its report, and again as a command.
@lru_cache(maxsize=4096)
def read_stat_line(text: str, tables: Tables, about: str = "", *, shipped: bool = False) -> StatLineReading:
    """Reads a stat line, which may run over several lines.

    Specials are also read from `about`, the monster's description. With `shipped`, the monster takes those that neither
    text speaks of from the shipped monster of its name.

    It is refused if it has no name, or has neither hit dice, a class and level, nor hit points.
    """
    text = clean(one_line(text))
    limits.check_length(text, limits.NOTE)
    before, fields = cut(text)
    tracker = _tracker_for(list(with_unlabelled(fields)))
    if stat_values.lowest_size(tracker.text_of("hd")):
        # The doubt about a range of hit dice stands for the other ranges that follow from it.
        tracker.undoubted = {"attacks", "save", "xp", "hp"}
    italian = any(field.kind in stat_labels.CORE and re.match(stat_labels.ITALIAN, field.label) for field in fields)
    ac_name, hd_name, damage_name = ("CA", "DV", "danni") if italian else ("AC", "HD", "damage")
    hp = _hit_points(tracker)
    name, how_many, remarks, rank, aside = head.read(before, tracker, tables, len(hp))
    saves_as = tracker.take(
        "save", lambda value: stat_values.save(value, tables), lambda saves_as: _save_text(tables, saves_as)
    )
    hd = _hit_dice(tracker, hd_name, rank, hp, name)
    ac, ascending = _armour_class(tracker, ac_name, tables)
    routines = attack_fields.read(tracker, tables, damage_name)
    stats = Stats(hd, ac, routines, saves_as or rank, trained_as=rank)
    stats = _with_morale_and_experience(tracker, stats, tables)
    appearing = tracker.take("count", stat_values.appearing)
    how_many, hp = _count_and_hit_points(tracker, how_many, appearing, hp)
    _doubt_leftovers(tracker)
    notes = "; ".join(filter(None, [remarks, *tracker.notes()]))[: limits.NOTE]
    described = passages.about_itself("; ".join(filter(None, [notes, about]))[: limits.NOTE], name)
    stats = special_attacks.added(specials.added(stats, tracker, name, described), tracker, described, tables)
    whole_text = f"{text}; {about}"[: limits.NOTE].lower()
    stats, taken = _completed(stats, name, aside, whole_text, tables) if shipped else (stats, ())
    if "breath" not in taken:
        _doubt_breath(tracker, stats, name, whole_text)
    monster = Monster(name, stats, hp=hp, appearing=None if appearing == ONE else appearing, notes=notes)
    monster = monster.replace(spells=_spells(text, monster, tables))
    return StatLineReading(monster, ascending, tuple(tracker.doubts), how_many, aside, taken)


def _completed(stats: Stats, name: str, aside: str, text: str, tables: Tables) -> tuple[Stats, tuple[Special, ...]]:
    """Completes `stats` from the shipped monster of this name, if there is one, and returns also what was taken.

    `aside` may be part of the name, as in `Dragon (Red)`.
    """
    name = re.sub(r"(?i)^(?:the|il|lo|la) ", "", name)
    names = [f"{name} ({aside})", f"{aside} {name}", name] if aside else [name]
    model = next(filter(None, (shipped_monsters.find(tables, one) for one in names)), None)
    return shipped_specials.completed(stats, model.stats, specials.said(text)) if model and model.stats else (stats, ())


def _doubt_breath(tracker: FieldTracker, stats: Stats, name: str, text: str) -> None:
    """Records a doubt if a breath does the monster's hit points only because `text` gives it no dice.

    A dragon raises no doubt, and nor does a text that says that the breath does its hit points.
    """
    breath = next((routine[0] for routine in stats.routines if routine[0].does_hit_points), None)
    is_known = re.search(r"(?i)drag[oh]|wyrm", name) or re.search(special_attacks.BREATHES_ITS_HIT_POINTS, text)
    if breath and not is_known:
        tracker.doubt(breath.name, f"{breath.name} = hp")


def _spells(text: str, monster: Monster, tables: Tables) -> tuple[Prepared, ...]:
    """Returns the spells listed after `Spells:`, if the console knows them all. The list stays in the notes."""
    listed = re.search(rf"(?i)\b(?:{stat_labels.SPELLS})(?: ?\(\d+\))? ?: ?([^;.]+)", text)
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
    if dice and not tracker.first("hd"):
        return dice
    return tracker.use_default("hd", label, dice or HitDice())


def _armour_class(tracker: FieldTracker, label: str, tables: Tables) -> tuple[int, int | None]:
    """Returns the descending armour class, and the ascending one if the line gives that."""
    for kind in ("ac", "ascending"):
        written = tracker.take(kind, lambda value: stat_values.armour_class(value, tables))
        if written is not None:
            is_ascending = kind == "ascending" or written > stat_values.HIGHEST_DESCENDING
            return (stat_values.descending(written), written) if is_ascending else (written, None)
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
    if field and not xp and "xp" not in tracker.undoubted:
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
        if not of_one_monster or "hp" not in tracker.undoubted:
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
