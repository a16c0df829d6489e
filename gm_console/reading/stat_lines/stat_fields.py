"""The words that name the parts of a stat line, in English and Italian editions."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gm_console.reading.stat_lines import stat_labels
from gm_console.reading.stat_lines.pasted_text import SIGNS, plain
from gm_console.reading.stat_lines.stat_labels import CORE, USED, pattern

_SEPARATORS = (*",;(|•·[.", " -")
_CLOSERS = {")": "(", "]": "["}
_FULL_STOP = r"(?<!\b[a-z])(?<!\b(?:vs|no|ft|lv|sv))(?<!\b(?:max|min|dmg|liv|pts))\.\s(?![\d(])"
_OTHER_LABEL = r",(?= ?[^\W\d][^\W\d ]*(?: [^\W\d]+)?:(?! ?\d*[d-]\d))"
# The end of a field's value, where a remark or a description begins.
_END = rf"[;|•·]|{_FULL_STOP}|{_OTHER_LABEL}"
# `(10hp)`, `, 4 pf ciascuno` and `, 2 HD` put the label last.
_POINTS_FIRST = (
    r"(?i)(?:(?<=\()(\d{1,9}(?: ?[,/] ?\d{1,9}){0,200})|(?<=[,;]) ?(\d{1,9})) ?"
    rf"({stat_labels.HP_AFTER_NUMBER})"
    r"(?= ?(?:[,;)]|\.(?! ?\d)|$|each|ciascun|l'uno))"
)
_DICE_FIRST = (
    r"(?i)(?<=[,;:]) ?(\d{1,2}(?: ?[+-] ?\d)?\*{0,3}) ?"
    rf"({stat_labels.HD_AFTER_NUMBER})(?=[,;)]| \(|\.? ?$)"
)

ROLL = r"\d*d\d+(?:[+-]\d+)?"
_FORMS = {
    "attacks": rf"(?<=,) ?((?:\d )?[^\W\d]+(?: [^\W\d]+)? \(?{ROLL}\)?(?: ?\+ ?[^\W\d]+)?)(?=,|$)",
    "damage": rf"(?<=[\d*\]),]) ({ROLL}(?:/{ROLL})*)(?=[ ,]|$)",
    "save": r"(?<=[\d*\]),]) ((?:[fgctlmdneh]|mu)\d\d?)(?=[ ,]|$)",
}


class StatField(NamedTuple):
    """`after` is whatever follows the value, up to the next label."""

    kind: str
    label: str
    value: str
    after: str

    @property
    def text(self) -> str:
        return f"{self.label} {self.value}".strip()


@lru_cache(maxsize=16)
def cut(text: str) -> tuple[str, tuple[StatField, ...]]:
    written = re.sub(_POINTS_FIRST, r" \3 \1\2", plain(text)).replace("( ", "(")
    if not re.search(rf"(?i)\b(?:{stat_labels.HD_LAST_WORD})\W{{0,3}}\d", written):
        written = re.sub(_DICE_FIRST, r" \2 \1", written, count=1)
    # The name keeps its own apostrophes and dashes, so the labels are sought in a copy.
    line = written.translate(SIGNS)
    found = list(_labels(line))
    ends = [*(label.start() for label in found), len(line)]
    return written[: ends[0]], tuple(
        _field(label, line[label.end() : end]) for label, end in zip(found, ends[1:], strict=True)
    )


class _Place(NamedTuple):
    """Where a possible label stands: after a separator or not, and what comes next."""

    word: str
    kind: str
    parted: bool
    colon: bool
    ahead: str

    @property
    def numeric(self) -> bool:
        return bool(re.match(r"[+-]?\d|d\d", self.ahead))


def _labels(line: str) -> Iterator[re.Match[str]]:
    last: re.Match[str] | None = None
    seen: set[str] = set()
    opened, punctuated = _openings(line), False
    for label in pattern().finditer(line):
        kind, start = label.lastgroup or "", label.start()
        parted = not start or line[max(start - 3, 0) : start].rstrip().endswith(_SEPARATORS)
        # A bar is a colon in a table's row, `AC | 6`, but not in a list, `DMG: Special | ML: 7`.
        colon = label[0].rstrip().endswith((":", "=", "|") if parted else (":", "="))
        place = _Place(label[kind].lower(), kind, parted, colon, line[label.end() : label.end() + 12].lower())
        if label[0] in ("d", "D", "f", "F") and not re.match(r"\d+-\d", place.ahead):
            continue  # A die or a save, as in `d6` and `F2`.
        if last is None:
            counts = _opens_the_fields(line, label, place)
        elif opened[start] >= last.end():
            # In a value's own brackets, as in `HD 2 (hp 9)` and `poison (save or die)`.
            counts = kind in stat_labels.CORE_WITH_ASCENDING and kind not in seen and place.parted and place.numeric
        else:
            between = line[max(last.end(), start - 500) : start]
            remark = re.search(_END, between.rstrip(" ,;.|•·([-"), re.IGNORECASE)
            in_prose = bool(remark) or (last.lastgroup == "prose" and punctuated)
            counts = _follows(place, last, adjacent=not between, in_prose=in_prose, again=kind in seen)
        if counts:
            punctuated = punctuated or (place.parted and last is not None)
            seen.add(kind)
            yield (last := label)


def _openings(line: str) -> list[int]:
    """For each place, where the innermost brackets around it open; -1 if in none. One never closed holds nothing."""
    stack, pairs = [], []
    for mark in re.finditer(r"[()\[\]]", line):
        if mark[0] in "([":
            stack.append(mark.start())
        elif stack:
            pairs.append((stack.pop(), mark.start()))
    opened = [-1] * (len(line) + 1)
    for start, end in reversed(pairs):
        opened[start + 1 : end] = [start] * (end - start - 1)
    return opened


def _opens_the_fields(line: str, label: re.Match[str], place: _Place) -> bool:
    """`Goblin Armor: AC 6` has a name that ends in a label; `Goblin Freq: Rare` has none."""
    if place.kind == "level":
        return bool(re.match(r"\d+ [^\W\d]+:? ?\d", line[label.end() :]))
    if place.kind == "unused" and label.start() and re.match(stat_labels.OPENING_WITHOUT_NUMBER, line[label.start() :]):
        return True
    if len(place.word) == 1 or (place.word in stat_labels.EVERYDAY and not place.colon):
        return False
    if place.numeric:
        return True
    if pattern().match(line, label.end()) and re.match(r"[^\d,;]{1,20}\d", line[label.end() :]):
        return False
    set_off = (place.parted and label.start() > 0) or line[: label.start()].rstrip().endswith(":")
    return place.colon or (set_off and place.kind in USED)


def _follows(place: _Place, last: re.Match[str], *, adjacent: bool, in_prose: bool, again: bool) -> bool:
    used = place.kind in USED
    if len(place.word) == 1:
        return not adjacent and _is_initial(place, last, again=again)
    if place.colon:
        return place.parted or not in_prose or not again
    if re.match(r"(?:from|is|are|of|in|on|è|sono|del|dal)\b", place.ahead):
        return False
    if adjacent:
        return place.numeric and place.kind in CORE
    if in_prose:
        plain_word = place.word in stat_labels.EVERYDAY or (again and used)
        return place.parted and (place.numeric or (bool(place.ahead) and not plain_word))
    if last.lastgroup in ("attacks", "damage") and re.match(r"(?:or|o|vs|contro)\b", place.ahead):
        return False
    if place.parted:
        return place.numeric or bool(place.ahead and not _within_attacks(place, last) and not (again and used))
    # With no punctuation at all, only a number or an abbreviation shows where a field starts.
    if place.word in ("at", "all"):
        return place.numeric and not again
    abbreviated = len(place.word) <= 3 and place.kind not in CORE
    return place.numeric or (abbreviated and not again and place.ahead[:1].isalpha())


def _within_attacks(place: _Place, last: re.Match[str]) -> bool:
    """`1d4, all plus paralysis`, `1 bite, special`."""
    if last.lastgroup not in ("attacks", "damage"):
        return False
    return bool(re.match(r"[,;+)]|plus|with", place.ahead))


def _is_initial(place: _Place, last: re.Match[str], *, again: bool) -> bool:
    """`D` for damage, `F` for ferite and `M` for morale."""
    if again:
        return False
    if place.kind == "damage":
        rolled = bool(re.match(r"\d*[d-]\d", place.ahead))
        return rolled or (place.word == "d" and (place.colon or place.parted))
    return place.colon or (place.ahead[:1].isdigit() and (place.parted or last.lastgroup != "unused"))


def _field(label: re.Match[str], rest: str) -> StatField:
    rest = rest.lstrip(" |")
    depth, end = 0, len(rest)
    for mark in re.finditer(rf"[(\[]|[)\]]|{_END}", rest, re.IGNORECASE):
        depth += (mark[0] in "([") - (mark[0] in ")]")
        if depth < 0 or (depth == 0 and mark[0] not in "()[]"):
            end = mark.start()
            break
    value = trimmed(rest[:end]) or rest[:end].strip(" ,")[:1].strip("([.")
    return StatField(label.lastgroup or "", label[0].replace("|", "").strip(), value, trimmed(rest[end + 1 :]))


def trimmed(text: str) -> str:
    """Without the punctuation that joined it to its neighbours."""
    text = text.lstrip(" ,;:.|•·)]").rstrip(" ,;:.|•·([-–—")
    if (opener := _CLOSERS.get(text[-1:])) and text.count(opener) < text.count(text[-1]):
        return text[:-1].rstrip(" ,;.|")
    return text


def with_unlabelled(fields: Sequence[StatField]) -> Iterator[StatField]:
    """In `HD 2 AC 7 2d4 F1`, dice and a save stand alone after a number; in `AC 7, bite 1d6`, an attack."""
    given = {field.kind for field in fields}
    wanted = {kind: form for kind, form in _FORMS.items() if kind not in given}
    if "damage" in given:
        wanted.pop("attacks", None)
    for field in fields:
        loose: list[StatField] = []
        for kind, form in list(wanted.items()) if field.kind in (*CORE, "morale") else ():
            if found := re.search(form, field.value, re.IGNORECASE):
                field = field._replace(value=(field.value[: found.start()] + field.value[found.end() :]).rstrip(","))
                loose.append(StatField(kind, "", found[1], ""))
                del wanted[kind]
        yield from (field, *loose)
