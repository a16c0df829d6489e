"""A stat line's fields into a monster. Nothing is lost: what is not used, or not understood, stays in its notes."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from gm_console.commands import values
from gm_console.commands.statline import attacks, labels, numbers
from gm_console.commands.statline.fields import Field, cut, one_line, trimmed
from gm_console.commands.statline.numbers import Value
from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.monsters import ONE, Attack, Monster, Stats
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import clean
from gm_console.rules.classic import foes, routines
from gm_console.rules.tables import Tables

T = TypeVar("T")

_AMOUNT = r"(\d{0,3}[dD]\d{1,3}(?:[+-]\d{1,3})?|\d{1,3}[-–]\d{1,3}|[1-9]\d{0,8})"
_COUNTED = (rf"^{_AMOUNT}(?: ?[x×] | ?×| )", rf"(?: ?\([x×]? ?| [x×] ?| ?× ?|, ){_AMOUNT}[x×]?\)?$")
_NUMERALS = ("two|due", "three|tre", "four|quattro", "five|cinque", "six|sei", "seven|sette", "eight|otto")
_NAMED = 60


class Reading(NamedTuple):
    """`ascending` is the armour class as written, if it was turned round. `unread` names what made no sense."""

    monster: Monster
    ascending: int | None = None
    unread: tuple[str, ...] = ()
    how_many: Formula = ONE


class _Fields:
    """Hands out each field once, and keeps count of what was used up and what was not understood."""

    def __init__(self, fields: list[Field]) -> None:
        self.all = fields
        self.spent: list[Field] = []
        self.unread: list[str] = []

    def first(self, kind: str) -> Field | None:
        return next((field for field in self.all if field.kind == kind), None)

    def take(self, kind: str, reader: Callable[[str], Value[T] | None]) -> T | None:
        if not (field := self.first(kind)):
            return None
        read = reader(field.value)
        if read is None or read.doubtful or field.after[:1].isdigit():
            self.doubt(field.text)
        elif not read.rest:
            self.spent.append(field)
        return read.value if read else None

    def doubt(self, text: str) -> None:
        self.unread.append(_short(text))

    def fall_back(self, kind: str, name: str, default: T, shown: object) -> T:
        """Names a missing or unreadable number, and what stands in for it."""
        if field := self.first(kind):
            name = _short(field.text)
            self.unread = [part for part in self.unread if part != name]
        self.unread.append(f"{name} (→ {shown})")
        return default

    def notes(self) -> list[str]:
        spent = set(map(id, self.spent))
        return [part for field in self.all for part in ("" if id(field) in spent else field.text, field.after)]


def _short(text: str) -> str:
    return text if len(text) <= _NAMED else f"{text[:_NAMED]}…"


def read(text: str, tables: Tables) -> Reading:
    """One line or several. Refused without a name, or with neither hit dice nor hit points."""
    text = clean(one_line(text))
    if len(text) > limits.NOTE:
        raise Refusal("The limit is {limit} characters, and this has {count}.", limit=limits.NOTE, count=len(text))
    head, found = cut(text)
    fields = _Fields(found)
    hd, hp = _body(fields)
    name, count, remarks = _head(head, fields, len(hp))
    if hd is None and not hp:
        raise Refusal(
            "{name}: neither hit dice nor hit points can be read{parts:? (|)}. Write them as HD 2+1 or hp 9.",
            name=name,
            parts=fields.unread,
        )
    count, hp = _group(fields, count, hp)
    stats, ascending = _stats(fields, hd, tables)
    for kind in ("ac", "hd", "hp"):
        # Most likely a second monster.
        for again in [field for field in found if field.kind == kind][1:2]:
            fields.doubt(again.text)
    notes = "; ".join(filter(None, [remarks, *fields.notes()]))[: limits.NOTE]
    return Reading(Monster(name, stats, hp=hp, notes=notes), ascending, tuple(fields.unread), Formula((), count))


def _body(fields: _Fields) -> tuple[str | None, tuple[int, ...]]:
    hd, hp = fields.take("hd", numbers.hit_dice), fields.take("hp", numbers.hit_points)
    if not hp and (field := fields.first("hd")) and numbers.lone_hit_point(field.value):
        hp = (1,)
    return hd, hp or ()


def _head(head: str, fields: _Fields, listed: int) -> tuple[str, int | None, str]:
    """The name, the count if one is stated, and any remark between them and the first label."""
    head = re.sub(r"(?i)^(?:(?:name|nome|monster|mostro) ?: ?|\d{1,3}[.)] )", "", head.strip())
    end = re.search(r"[:;|]|[(\[](?![^()\[\]]*[)\]]| ?\d+\W*$)|$", head)
    assert end, "the end of the text always matches"
    name, remarks = trimmed(head[: end.start()]), trimmed(head[end.end() :])
    if len(name) > limits.NAME and (stop := re.search(r"[.,] | [-–—] ", name)):
        name, remarks = name[: stop.start()], trimmed(f"{name[stop.end() :]}; {remarks}")
    count = None
    if found := re.search(_COUNTED[0], name) or re.search(_COUNTED[1], name):
        name = trimmed(name[: found.start()] + name[found.end() :])
        if found[1].isdecimal():
            count = int(found[1])
        else:
            fields.doubt(f"{found[1]} (→ 1)")
            remarks = trimmed(f"{found[1]}; {remarks}")
    elif 2 <= listed < len(_NUMERALS) + 2:
        # Only the hit points tell `Otto goblin` from `Otto il Rosso`.
        name = re.sub(rf"(?i)^(?:{_NUMERALS[listed - 2]}) ", "", name)
    if not re.search(r"[^\W\d_]", name):
        raise Refusal("The stat line has no name. Put one first, as in “Goblin: AC 6, HD 1-1”.")
    if len(name) > limits.NAME:
        raise Refusal("The name “{name}” is past the limit of {limit} characters.", name=name, limit=limits.NAME)
    return " ".join(name.split()), count, remarks


def _group(fields: _Fields, count: int | None, hp: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """A list of hit points gives the count, unless it is stated."""
    appearing, listed = fields.first("count"), fields.first("hp")
    if count is None and appearing and re.fullmatch(r"[1-9]\d?", appearing.value):
        count = values.number(appearing.value)
    if listed and len(hp) > 1:
        # `7/12` may be what is left of one monster's hit points.
        wounded = count is None and len(hp) == 2 and "/" in listed.value
        if wounded or count not in (None, len(hp)):
            fields.spent = [field for field in fields.spent if field is not listed]
            fields.doubt(listed.text)
            hp = hp[: count or 1]
    return count or len(hp) or 1, hp


def _stats(fields: _Fields, hd: str | None, tables: Tables) -> tuple[Stats, int | None]:
    italian = any(field.kind in ("ac", "hd", "hp") and re.match(labels.ITALIAN, field.text) for field in fields.all)
    ac_name, hd_name, damage_name = ("CA", "DV", "danni") if italian else ("AC", "HD", "damage")
    default = Stats()
    ac, ascending = fields.take("ac", numbers.armour_class), None
    if ac is None:
        ascending = fields.take("ascending", numbers.armour_class)
    elif ac > numbers.HIGHEST_DESCENDING:
        ascending = ac
    if ascending is not None:
        ac = numbers.BOTH_SCALES - ascending
    damage = _damage(fields)
    return Stats(
        (foes.hit_dice(hd) if hd else None) or fields.fall_back("hd", hd_name, default.hd, default.hd),
        fields.fall_back("ac", ac_name, default.ac, default.ac) if ac is None else ac,
        fields.fall_back("damage", damage_name, default.routines, default.damage[0])
        if damage is None
        else routines.arranged([[Attack(damage=routines.damage(dice)) for dice in damage]]),
        fields.take("save", lambda text: numbers.save(text, tables)),
        fields.take("morale", numbers.morale),
        fields.take("xp", numbers.experience),
    ), ascending


def _damage(fields: _Fields) -> tuple[str, ...] | None:
    stated, made = fields.first("damage"), fields.first("attacks")
    damage = attacks.damage(stated.value if stated else None, made.value if made else "")
    if damage is None and stated and made:
        damage = attacks.damage(None, made.value) or None
    elif damage is not None and stated and re.fullmatch(r"[\ddD\s+/,x×-]+", stated.value):
        fields.spent.append(stated)
    if made and damage and made.value == str(len(damage)):
        fields.spent.append(made)
    return damage
