"""Cuts a stat line into its fields, by deciding which of the words that look like labels really are labels."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gm_console.reading.lexer import UNSPACED_DICE, enclosing_brackets
from gm_console.reading.stat_lines import stat_labels
from gm_console.reading.stat_lines.pasted_text import SIGNS, plain
from gm_console.reading.stat_lines.stat_labels import CORE, USED, pattern

_SEPARATORS = (*",;(|•·[.", " -")
_CLOSERS = {")": "(", "]": "["}
_FULL_STOP = r"(?<!\b[a-z])(?<!\b(?:vs|no|ft|lv|sv))(?<!\b(?:max|min|dmg|liv|pts))\.\s(?![\d(])"
_OTHER_LABEL = r",(?= ?[^\W\d][^\W\d ]*(?: [^\W\d]+)?:(?! ?\d*[d-]\d))"
# The end of a field's value, where a remark or a description begins.
_END = rf"[;|•·]|{_FULL_STOP}|{_OTHER_LABEL}"
# `(10hp)`, `, 4 pf ciascuno`, `, 2 HD` and `, 3 attacks` put the label last.
_POINTS_FIRST = (
    r"(?i)(?:(?<=\()(\d{1,9}(?: ?[,/] ?\d{1,9}){0,200})|(?<=[,;]) ?(\d{1,9})) ?"
    rf"({stat_labels.HP_AFTER_NUMBER})"
    r"(?= ?(?:[,;)]|\.(?! ?\d)|$|each|ciascun|l'uno))"
)
_DICE_FIRST = (
    r"(?i)(?<=[,;:]) ?(\d{1,2}(?: ?[+-] ?\d)?\*{0,3}) ?"
    rf"({stat_labels.HD_AFTER_NUMBER})(?=[,;)]| \(|\.? ?$)"
)
# These count only straight after another figure, since `when enraged, 2 attacks` is a remark.
_COMBAT_FIRST = {
    "attacks": r"(?i)(?<=[\d)][,;]) ?(\d) (attacks?|attacc(?:o|hi))(?=[,;)]| \(|\.? ?$)",
    "damage": rf"(?i)(?<=\d[,;]) ?({UNSPACED_DICE}) (damage|danni)(?=[,;)]|\.? ?$)",
}

# Dice of damage, perhaps with a count and a rider: `2x1d4`, `1d6 + poison`, `1d6 (poison)`.
_BLOW = rf"(?:\d[x×])?{UNSPACED_DICE}(?: ?\+ ?[^\W\d]{{3,}}| \((?:poison|velen|paral|petrif|drain)[^()]*\))?"
_MOVEMENT = r"(?i)mv|mov|speed|veloc"
# The values that can be recognised with no label before them, by their kind.
_UNLABELLED_FORMS = {
    "attacks": rf"(?<=,) ?((?:\d )?[^\W\d]+(?: [^\W\d]+)? \(?{UNSPACED_DICE}\)?(?: ?\+ ?[^\W\d]+)?)(?=,|$)",
    "damage": rf"(?<=[\d*\]),'\"]) ({_BLOW}(?:(?:/| or | o ){_BLOW})*)(?=[ ,]|$)(?! (?:hp|pf|[gsc]p|m[oa]|rounds?)\b)",
    "save": r"(?<=[\d*\]),'\"]) ((?:[fgctlmdneh]|mu)\d\d?)(?=[ ,]|$)",
}


class StatField(NamedTuple):
    """One field of a stat line, such as `AC 5`.

    `kind` is a key of `stat_labels.SPELLINGS`, and `after` is any remark between the value and the next label.
    """

    kind: str
    label: str
    value: str
    after: str

    @property
    def text(self) -> str:
        return f"{self.label} {self.value}".strip()


@lru_cache(maxsize=16)
def cut(text: str) -> tuple[str, tuple[StatField, ...]]:
    """Returns the text before the first label, which holds the name, and then the fields."""
    written = re.sub(_POINTS_FIRST, _with_label_first, plain(text)).replace("( ", "(")
    if not re.search(rf"(?i)\b(?:{stat_labels.HD_LAST_WORD})\W{{0,3}}\d", written):
        written = re.sub(_DICE_FIRST, r" \2 \1", written, count=1)
    for kind, number_first in _COMBAT_FIRST.items():
        others, is_found = re.subn(number_first, "", written)
        if is_found and all(label.lastgroup != kind for label in pattern().finditer(others)):
            written = re.sub(number_first, r" \2 \1", written, count=1)
    # The name keeps its own apostrophes and dashes, so the labels are sought in a copy.
    line = written.translate(SIGNS)
    found = list(_labels(line))
    ends = [*(label.start() for label in found), len(line)]
    return written[: ends[0]], tuple(
        _field(label, line[label.end() : end]) for label, end in zip(found, ends[1:], strict=True)
    )


def _with_label_first(points: re.Match[str]) -> str:
    """Turns `10hp` into `hp 10`, unless it is an attack's damage, as in `Att 2 pincers (1hp)`."""
    before = points.string[max(points.start() - 200, 0) : points.start()]
    kinds = [label.lastgroup for label in pattern().finditer(before) if len(label[0].strip()) > 1]
    is_damage = points[1] and kinds[-1:] in (["attacks"], ["damage"]) and re.search(r"[^\W\d] ?\($", before)
    return points[0] if is_damage else f" {points[3]} {points[1] or points[2]}"


class _LabelContext(NamedTuple):
    """A word that may be a label, with what surrounds it. `ahead` is the next few characters, in lower case."""

    word: str
    kind: str
    after_separator: bool
    colon: bool
    ahead: str

    @property
    def numeric(self) -> bool:
        return bool(re.match(r"[+-]?\d|d\d", self.ahead))


def _labels(line: str) -> Iterator[re.Match[str]]:
    """Yields the matches of the label pattern that start a field."""
    last: re.Match[str] | None = None
    seen: set[str] = set()
    opened, punctuated = enclosing_brackets(line), False
    candidates = list(pattern().finditer(line))
    last_with_colon = {label.lastgroup: label.start() for label in candidates if ":" in label[0]}
    for label in candidates:
        kind, start = label.lastgroup or "", label.start()
        after_separator = not start or line[max(start - 3, 0) : start].rstrip().endswith(_SEPARATORS)
        # A bar is a colon in a table's row, `AC | 6`, but not in a list, `DMG: Special | ML: 7`.
        colon = label[0].rstrip().endswith((":", "=", "|") if after_separator else (":", "="))
        context = _LabelContext(
            label[kind].lower(), kind, after_separator, colon, line[label.end() : label.end() + 12].lower()
        )
        if label[0] in ("d", "D", "f", "F") and not re.match(r"\d+-\d", context.ahead):
            continue  # The letter is part of a die or a save, as in `d6` and `F2`.
        is_faint = not (colon or after_separator) and (len(context.word) == 1 or not context.numeric)
        if is_faint and kind in USED and last_with_colon.get(kind, 0) > start:
            continue  # The field comes later, with a plainer label.
        if len(context.word) == 1 and re.search(r"(?i)(?:\bor |\bo |/)$", line[max(start - 4, 0) : start]):
            continue  # The letter is a second class, as in `Save F6 or M6`.
        if last is None:
            is_label = _starts_first_field(line, label, context)
        elif opened[start] >= last.end():
            # Inside a value's brackets, `HD 2 (hp 9)` has a second label, but `poison (save or die)` has none.
            is_label = (
                kind in stat_labels.CORE_WITH_ASCENDING
                and kind not in seen
                and context.after_separator
                and context.numeric
            )
        else:
            between = line[max(last.end(), start - 500) : start]
            remark = re.search(_END, between.rstrip(" ,;.|•·([-"), re.IGNORECASE)
            in_prose = bool(remark) or (last.lastgroup == "prose" and punctuated)
            is_label = _starts_next_field(context, last, adjacent=not between, in_prose=in_prose, repeated=kind in seen)
        if is_label:
            punctuated = punctuated or (context.after_separator and last is not None)
            seen.add(kind)
            last = label
            yield label


def _starts_first_field(line: str, label: re.Match[str], context: _LabelContext) -> bool:
    """Says whether the word ends the name and starts the fields: `Freq` in `Goblin Freq: Rare` does.

    `Armor` in `Goblin Armor: AC 6` does not, since it is part of the name.
    """
    if context.kind == "level":
        return bool(re.match(r"\d+ [^\W\d]+:? ?\d", line[label.end() :]))
    if (
        context.kind == "unused"
        and label.start()
        and re.match(stat_labels.OPENING_WITHOUT_NUMBER, line[label.start() :])
    ):
        return True
    if len(context.word) == 1 or (context.word in stat_labels.EVERYDAY and not context.colon):
        return False
    if context.numeric:
        return True
    if pattern().match(line, label.end()) and re.match(r"[^\d,;]{1,20}\d", line[label.end() :]):
        return False
    set_off = (context.after_separator and label.start() > 0) or line[: label.start()].rstrip().endswith(":")
    return context.colon or (set_off and context.kind in USED)


def _starts_next_field(
    context: _LabelContext, last: re.Match[str], *, adjacent: bool, in_prose: bool, repeated: bool
) -> bool:
    """Says whether the word in `context` starts a new field after the label `last`.

    `adjacent` says that no value lies between the two, `in_prose` that a remark has begun since `last`, and `repeated`
    that a field of the word's kind came earlier.
    """
    used = context.kind in USED
    if len(context.word) == 1:
        return not adjacent and _is_one_letter_label(context, last, repeated=repeated)
    if context.colon:
        return context.after_separator or not in_prose or not repeated
    if re.match(r"(?:from|is|are|of|in|on|è|sono|del|dal)\b", context.ahead):
        return False
    if adjacent:
        return context.numeric and context.kind in CORE
    if in_prose:
        plain_word = context.word in stat_labels.EVERYDAY or (repeated and used)
        return context.after_separator and (context.numeric or (bool(context.ahead) and not plain_word))
    if last.lastgroup in ("attacks", "damage") and re.match(r"(?:or|o|vs|contro)\b", context.ahead):
        return False
    if context.after_separator:
        return context.numeric or bool(context.ahead and not _within_attacks(context, last) and not (repeated and used))
    # With no punctuation at all, only a number or an abbreviation shows where a field starts.
    if context.word in ("at", "all"):
        return context.numeric and not repeated
    abbreviated = len(context.word) <= 3 and context.kind not in CORE
    return context.numeric or (abbreviated and not repeated and context.ahead[:1].isalpha())


def _within_attacks(context: _LabelContext, last: re.Match[str]) -> bool:
    """Says whether the word is part of an attack, as in `1d4, all plus paralysis` and `1 bite, special`."""
    if last.lastgroup not in ("attacks", "damage"):
        return False
    return bool(re.match(r"[,;+)]|plus|with", context.ahead))


def _is_one_letter_label(context: _LabelContext, last: re.Match[str], *, repeated: bool) -> bool:
    """Says whether a single letter is a label: `D` for damage, `F` for ferite or `M` for morale."""
    if repeated:
        return False
    if context.kind == "damage":
        rolled = bool(re.match(r"\d*[d-]\d", context.ahead))
        return rolled or (context.word == "d" and (context.colon or context.after_separator))
    return context.colon or (context.ahead[:1].isdigit() and (context.after_separator or last.lastgroup != "unused"))


def _field(label: re.Match[str], rest: str) -> StatField:
    """Builds a field from its label and `rest`, the text up to the next label."""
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
    """Returns the text without the punctuation that joined it to its neighbours."""
    text = text.lstrip(" ,;:.|•·)]").rstrip(" ,;:.|•·([-–—")
    opener = _CLOSERS.get(text[-1:])
    if opener and text.count(opener) < text.count(text[-1]):
        return text[:-1].rstrip(" ,;.|")
    return text


def with_unlabelled(fields: Sequence[StatField]) -> Iterator[StatField]:
    """Yields the fields, and also those that have no label and were read as part of another's value.

    `HD 2 AC 7 2d4 F1` has damage and a save with no label, and `AC 7, bite 1d6` has an attack.
    """
    given = {field.kind for field in fields}
    wanted = {kind: form for kind, form in _UNLABELLED_FORMS.items() if kind not in given}
    if "damage" in given:
        wanted.pop("attacks", None)
    for field in fields:
        loose: list[StatField] = []
        is_short = field.kind in (*CORE, "morale") or re.match(_MOVEMENT, field.label)
        for kind, form in list(wanted.items()) if is_short else ():
            if kind == "attacks" and field.kind == "unused":
                continue
            if found := re.search(form, field.value, re.IGNORECASE):
                field = field._replace(value=(field.value[: found.start()] + field.value[found.end() :]).rstrip(","))
                loose.append(StatField(kind, "", found[1], ""))
                del wanted[kind]
        yield from (field, *loose)
