"""Tells a stat line from a name, and from prose that mentions a number or two."""

import re

from gm_console.model import limits
from gm_console.reading.stat_lines import stat_labels
from gm_console.reading.stat_lines.stat_fields import StatField, cut, with_unlabelled

_MOST_WORDS_IN_NAME = 6
# No name ends in one of these words, so a label after one is part of a sentence: `a door with AC 5`.
_MID_SENTENCE = (
    r"(?i)\b(?:an?|and|are|as|at|by|for|from|gains?|gives?|grants?|ha[ds]|have|having|her|his|is|its|of|or|than|the"
    r"|their|to|was|with|con|d[ai]|del(?:la)?|e|è|ha|hanno|il|la|loro|o|per|sono|su[ao]|una?) $"
)
# A field's value with no prose after it: `AC 5`, `HD 2+1* (9hp)`, `hp 4, 5 each`, and not `AC 9 on land`.
_BARE_VALUE = (
    r"(?i)[+-]?d?\d[-+\d ,/*.d]*(?:(?:to|a) \d+\** ?)?"
    rf"(?:(?:{stat_labels.EACH}|{stat_labels.HP_AFTER_NUMBER})\b ?)?(?:[(\[].*)?"
)

CORE = set(stat_labels.CORE_WITH_ASCENDING)
_FIGURE = r"[+−–-]?[\d½¼]|[dD]\d"


def looks_like_one(text: str) -> bool:
    """Says whether the text is a stat line.

    It needs three of the fields that the console uses. Fewer will do after a short name, with no prose around them.
    """
    if not re.search(r"[\d½]", text):
        return False
    head, labelled = cut(text)
    fields = list(with_unlabelled(labelled))
    core = [field for field in fields if field.kind in CORE]
    if not any(map(_is_bare, core)) or re.search(_MID_SENTENCE, head[-12:]):
        return False
    kinds = {field.kind for field in fields if field.kind in stat_labels.USED}
    if len(kinds) >= 3:
        return True
    name = re.split(r"[:;(]", head)[0]
    if len(name.split()) > _MOST_WORDS_IN_NAME:
        return False
    if len(kinds) == 2:
        return name != head or all(map(_is_bare, core))
    # `Chain mail (AC 5)` is a thing, and `the door (hp 30) is barred` a sentence.
    return not (fields[-1].after or (kinds == {"ac"} and head.endswith("(")))


def holds_numbers(text: str) -> bool:
    """Says whether the text has a number for armour class, hit dice or hit points, and so cannot be just a name."""
    return any(map(str.isdigit, text)) and any(
        f.kind in stat_labels.CORE and f.value[:1].isdigit() for f in cut(text)[1]
    )


def _is_bare(field: StatField) -> bool:
    return bool(re.fullmatch(_BARE_VALUE, field.value))


def label_kind(text: str) -> str | None:
    """Returns the kind of field if the whole text is one label, as a column's heading or a YAML key may be."""
    found = stat_labels.pattern().fullmatch(text.strip(" .:")) if len(text) < 40 else None
    return found.lastgroup if found else None


def labels_in(text: str) -> list[re.Match[str]]:
    """Returns the stat labels in a piece of prose. A word counts as a label only if a colon or a number follows it."""
    if not re.search(r"[\d½:]", text):
        return []
    return [label for label in stat_labels.pattern().finditer(text, 0, limits.NOTE) if _is_sure_label(label)]


def _is_sure_label(label: re.Match[str]) -> bool:
    word = label[0].strip(" .:=|")
    if len(word) <= 1:
        return False
    if ":" in label[0]:
        return True
    has_number = re.match(_FIGURE, label.string[label.end() :])
    return bool(has_number) and (label.lastgroup in CORE or not word.islower())


def kinds_in(text: str) -> set[str]:
    return {label.lastgroup or "" for label in labels_in(text)}


def has_figures(text: str) -> bool:
    """Says whether a piece of prose gives an armour class, hit dice or hit points."""
    return bool(kinds_in(text) & CORE)


def opens_with_field(text: str) -> bool:
    """Says whether the text starts with a stat field, or is a label and nothing else."""
    if not stat_labels.pattern().match(text):
        return False
    return any(label.start() == 0 for label in labels_in(text)[:1]) or (len(text) > 1 and bool(label_kind(text)))
