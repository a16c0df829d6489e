"""Separates the remarks in the brackets after a monster's name from its numbers: `2 Wolves (hp 9, 11; invisible)`."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from gm_console.reading import counts
from gm_console.reading.lexer import COUNT_LIKE_WORD, DICE_START, IN_ANY_BRACKETS, RANGE, UNSPACED_DICE, mask_brackets
from gm_console.reading.stat_lines import recognising, stat_labels
from gm_console.rules.classic.hit_dice import save_as
from gm_console.rules.tables import Tables

# A word which says that players must not see a foe, or not for what it is.
CONCEALMENT = (
    r"(?i)\b(?:hid(?:den|ing)|concealed|invisible|disguised|posing|pretending|secretly|lurking|in ambush"
    r"|(?:nascost|travestit|camuffat|appostat)[oaie]|invisibil[ei]|in agguato)\b"
)
_BRACKETS = rf" ?[(\[]({IN_ANY_BRACKETS})[)\]]"
# A clause ends at a semicolon, a dash, the end of a sentence, or a comma that is not inside a number.
_CLAUSE_END = r"(?:;|,(?!\d)|(?<!\d),| [-–—] |(?:(?<=[\d_])|(?<=\w{5}))\. (?!\d))\s*"
_WORD = r"[^\W\d_]{3}"
# The kinds of field whose value is a number, so that any words after the number are a remark.
_NUMERIC_KINDS = (*stat_labels.CORE_WITH_ASCENDING, "morale", "xp")
# The value of a numeric field, with its own brackets masked by underscores: `4 ____`, `2+1*`, `9 and 11 each`.
_NUMERIC_VALUE = (
    r"(?i)(?:[\d\s_,.+*/&%½¼×–−-]|[dx]\d|(?:to|and|or|e|a|o) (?=\d)"
    rf"|(?:{stat_labels.EACH}|{stat_labels.HP_AFTER_NUMBER})\b)*"
)
# A clause with no number in it continues a list of attacks only if it has one of these words: `Att 2 claws, bite`.
_ATTACK_WORDS = (
    r"(?i)\b(?:bite|claw|tail|horn|sting|gore|touch|breath|gaze|hug|weapon|sword|spear|bow|poison|paraly|petrif|drain"
    r"|disease|special|plus|mors[oi]|artigl|coda|corn[ao]|pungiglione|tocco|soffio|sguardo|arm[ai]\b|spada|lancia|arco"
    r"|veleno|parali|pietrific|risucchio|malattia|più)"
)
# How the value of each kind of field starts, where nothing else shows that its label is more than an ordinary word.
_VALUES_BY_KIND = {
    "morale": r"\d",
    "xp": r"\d",
    "save": r"[a-z]{1,3} ?\d\d?$",
    "damage": rf"{DICE_START}|{RANGE}|\d+$",
    "attacks": rf"\d$|(?:\d )?[^\W\d]+ \(?{DICE_START}(?!\d* (?:round|turn))",
}


class Separated(NamedTuple):
    """A foe's text with its remarks taken out, such as `2 Wolves (hp 9, 11)`, and those remarks."""

    text: str
    remarks: list[str]


class _Clause(NamedTuple):
    """A stretch of the text in brackets, with the punctuation that follows it."""

    text: str
    is_remark: bool


def separate(text: str, tables: Tables) -> Separated:
    """Takes the remarks out of every pair of brackets. A count, a class and level, and stat fields are no remarks."""
    remarks: list[str] = []

    def keep_numbers(brackets: re.Match[str]) -> str:
        numbers = ""
        for is_remark, clauses in groupby(_clauses(brackets[1].strip(), tables), key=lambda clause: clause.is_remark):
            written = "".join(clause.text for clause in clauses)
            if is_remark:
                remarks.append(_trimmed(written))
            else:
                numbers += written
        return f" ({_trimmed(numbers)})" if _trimmed(numbers) else ""

    return Separated(re.sub(_BRACKETS, keep_numbers, text), [remark for remark in remarks if remark])


def with_concealment_bracketed(item: str) -> str:
    """Puts in brackets the words of a listed foe which say that it is hidden: `2 Ghouls (hiding behind the door)`.

    A single such word before the name moves after it: `2 hidden kobolds` becomes `2 kobolds (hidden)`.
    """
    found = re.search(CONCEALMENT, mask_brackets(item))
    if not found:
        return item
    before, after = item[: found.start()].strip(), item[found.end() :].strip()
    if re.fullmatch(rf"(?i)(?:{counts.IN_PROSE})?", before):
        return f"{before} {after} ({found[0]})".strip() if after else item
    remark, bracket, rest = item[found.start() :].partition("(")
    return f"{before} ({remark.strip()}) {bracket}{rest}".strip()


def outside_brackets(text: str, tables: Tables) -> list[str]:
    """Returns the remarks among the fields of a stat line that is not in brackets: `Orcs: AC 4, HD 1, hiding`."""
    masked = mask_brackets(text)
    if not recognising.has_figures(masked):
        return []
    first_label = recognising.labels_in(masked)[0].start()
    name, colon, _rest = masked[:first_label].partition(":")
    fields = text[len(name) + len(colon) :]
    return separate(f"({fields})", tables).remarks


def _trimmed(text: str) -> str:
    return text.strip().rstrip(" ,;.-–—")


def _clauses(text: str, tables: Tables) -> Iterator[_Clause]:
    """Cuts the text of one pair of brackets into clauses, and says of each whether it is a remark."""
    ends = [found.end() for found in re.finditer(_CLAUSE_END, mask_brackets(text))]
    clauses = [text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True)]
    has_fields = recognising.has_figures(text) or any(map(_is_plainly_a_field, clauses))
    # The kind of the field that the next clause may continue, as `11` continues `hp 9,`.
    kind = None
    for place, clause in enumerate(clauses):
        labels = _labels(clause) if has_fields else []
        if labels:
            kind = labels[-1].lastgroup
            yield _Clause(clause[: labels[0].start()], is_remark=_has_words(clause[: labels[0].start()]))
            yield _Clause(clause[labels[0].start() : labels[-1].end()], is_remark=False)
            yield from _value_and_remark(clause[labels[-1].end() :], kind)
        elif kind and _continues_field(clause, kind):
            yield from _value_and_remark(clause, kind)
        else:
            kind = None
            is_count_or_class = re.fullmatch(COUNT_LIKE_WORD, _trimmed(clause)) or save_as(tables, _trimmed(clause))
            yield _Clause(clause, is_remark=not (place == 0 and is_count_or_class))


def _is_plainly_a_field(clause: str) -> bool:
    """Says whether a clause is a stat field even with no armour class, hit dice or hit points beside it.

    `ML 12`, `Dmg 1d8` and `Save F2` are fields, but `attack 2 rounds later` is not.
    """
    label = stat_labels.pattern().match(clause)
    if not label or len(label[0].strip()) == 1:
        return False
    value = _VALUES_BY_KIND.get(label.lastgroup or "")
    return bool(value and re.match(value, _trimmed(clause[label.end() :]), re.IGNORECASE))


def _labels(clause: str) -> list[re.Match[str]]:
    """Returns the labels of the stat fields in a clause. `attack on sight` and `Notes: asleep` have none."""
    masked = mask_brackets(clause)
    labels = recognising.labels_in(masked)
    opening = stat_labels.pattern().match(masked)
    if opening and re.match(stat_labels.REMARK, masked):
        return []
    if opening and not (labels and labels[0].start() == 0):
        word = opening[0].strip(" .:=|")
        is_everyday = len(word) == 1 or (word.lower() in stat_labels.EVERYDAY and not word.isupper())
        is_prose = is_everyday or (word.islower() and not re.search(r"\d", clause))
        if not is_prose or re.match(r"d?\d", masked[opening.end() :]):
            return [opening, *labels]
    return labels


def _continues_field(clause: str, kind: str) -> bool:
    """Says whether a clause with no label belongs to the field before it, whose kind is `kind`."""
    if kind == "prose" or not _has_words(clause) or clause[0].isdigit():
        return True
    if kind in ("attacks", "damage"):
        return bool(re.search(UNSPACED_DICE, clause) or re.search(_ATTACK_WORDS, clause))
    # `AC 7, bite 1d6` has an attack with no label, and `MV 90', fly 180'` a second speed.
    return bool(re.search(rf"(?:{UNSPACED_DICE}|\d['’\"])", clause))


def _value_and_remark(text: str, kind: str | None) -> Iterator[_Clause]:
    """Yields the value of a field of this `kind`, and then any remark after its number, as in `11 invisible`."""
    value = re.match(_NUMERIC_VALUE, mask_brackets(text))
    end = value.end() if value and kind in _NUMERIC_KINDS else 0
    if end and _has_words(text[end:]) and not re.search(UNSPACED_DICE, text[end:]):
        yield _Clause(f"{text[:end].rstrip()}; ", is_remark=False)
        yield _Clause(text[end:], is_remark=True)
    else:
        yield _Clause(text, is_remark=False)


def _has_words(text: str) -> bool:
    return bool(re.search(_WORD, text))
