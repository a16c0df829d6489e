"""Telling a stat line from a name, and from prose that mentions a number or two."""

import re

from gm_console.commands.statline import labels
from gm_console.commands.statline.fields import StatField, cut
from gm_console.commands.statline.unlabelled import with_unlabelled

_LONGEST_NAME = 6
# No name ends in one of these, so what follows is part of a sentence.
_MID_SENTENCE = (
    r"(?i)\b(?:an?|and|are|as|at|by|for|from|gains?|gives?|grants?|ha[ds]|have|having|her|his|is|its|of|or|than|the"
    r"|their|to|was|with|con|d[ai]|del(?:la)?|e|è|ha|hanno|il|la|loro|o|per|sono|su[ao]|una?) $"
)
# A value that stops, where a sentence would go on: `AC 5`, `HD 2+1* (9hp)`, `hp 4, 5 each`, and not `AC 9 on land`.
_BARE_VALUE = (
    r"(?i)[+-]?d?\d[-+\d ,/*.d]*(?:(?:to|a) \d+\** ?)?(?:(?:each|ea|hp|pf|hit points?|ciascun[oa])\b ?)?(?:[(\[].*)?"
)


def looks_like_one(text: str) -> bool:
    """Three of the fields that the console uses; or fewer, after a short name and with nothing else around them."""
    if not re.search(r"[\d½]", text):
        return False
    head, labelled = cut(text)
    fields = list(with_unlabelled(labelled))
    core = [field for field in fields if field.kind in (*labels.CORE, "ascending")]
    if not any(map(_is_bare, core)) or re.search(_MID_SENTENCE, head[-12:]):
        return False
    kinds = {field.kind for field in fields if field.kind in labels.USED}
    if len(kinds) >= 3:
        return True
    name = re.split(r"[:;(]", head)[0]
    if len(name.split()) > _LONGEST_NAME:
        return False
    if len(kinds) == 2:
        return name != head or all(map(_is_bare, core))
    # `Chain mail (AC 5)` is a thing, and `the door (hp 30) is barred` a sentence.
    return not (fields[-1].after or (kinds == {"ac"} and head.endswith("(")))


def holds_numbers(text: str) -> bool:
    """Whether it gives armour class, hit dice or hit points at all, as no name does."""
    return any(map(str.isdigit, text)) and any(f.kind in labels.CORE and f.value[:1].isdigit() for f in cut(text)[1])


def _is_bare(field: StatField) -> bool:
    return bool(re.fullmatch(_BARE_VALUE, field.value))
