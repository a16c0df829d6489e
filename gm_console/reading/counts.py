"""Reads a count that is written beside the name of a monster, a spell or an attack.

Examples are `3 Stirges`, `2d4 scheletri`, `Goblins (2-8)`, `two wolves`, `sleep x2` and `2 claws`.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.duration import COUNTS
from gm_console.model.formula import parse_dice_or_range
from gm_console.model.refusal import Refusal
from gm_console.reading.lexer import (
    AFTER_COUNT,
    COUNT,
    DICE_OR_RANGE_MIDDLE,
    DICE_START,
    TIMES,
    UNSPACED_COUNT,
    without,
)
from gm_console.reading.number_words import opening_in_figures

_LEADING = rf"(?i)(?P<count>{COUNT}){AFTER_COUNT}(?P<name>.*[^\W\d_].*)"
_TRAILING = rf"(?i)(?P<name>.+?)(?: ?\([x×]? ?| [x×] ?| ?× ?|, ?)(?P<count>{COUNT})[x×]?\)?"
_BRACKETED = rf"(?:[x×] ?)?(?P<count>{COUNT})[x×]?"
# A count shares its brackets with a remark, before it or after it. The comma in `(1,000 years old)` is no separator.
_BESIDE_A_REMARK = (
    rf"(?i)(?P<before>[^:;|]+?[(\[]) ?{_BRACKETED}(?: ?[,;:](?!\d) ?| [-–—] )(?P<after>[^\W\d_].*|\d+ (?!or |o )\w.*)",
    rf"(?i)(?P<before>[^:;|]+?[(\[][^()\[\]]*[^\W\d_]) ?[,;] ?{_BRACKETED} ?(?P<after>[)\]].*)",
)
_REPEATED = rf"(?:(?P<before>\d{{1,3}}){AFTER_COUNT})?(?P<name>.+?)(?:(?: [xX]| ?×) ?(?P<after>\d{{1,3}}))?"

# A count inside a sentence, in digits or in words.
IN_PROSE = f"{UNSPACED_COUNT}|{'|'.join(COUNTS)}"

# A number before an attack is its count or its damage, depending on where the attack is written.
# In a stat line's field of attacks, any number is a count. `most` is the top of a range: `1-4 tentacles`.
IN_ATTACKS_FIELD = r"(?P<count>\d\d?)(?P<most> ?(?:-|to|a|or|o) ?\d\d?)?(?![\dd])"
# In a field of damage, a number is a count only if dice follow: `2 claws 1d4`, but not `2 acid`.
IN_DAMAGE_FIELD = rf"(?P<count>\d\d?)(?=[ x×*][^+-]*(?:{DICE_OR_RANGE_MIDDLE}|\bd\d)| ?{TIMES} ?d\d)"
# After `attacks=`, a number is a count unless it stands alone or starts a sum: `2 claws`, `3 × 1d4`, but not `2`.
IN_TYPED_ATTACK = (
    rf"(?P<count>\d{{1,3}})"
    rf"(?:(?:x| x | ?[×*]) ?(?=[^\W\d]{{2}})| ?{TIMES} ?(?={DICE_START})| [x×](?: |$)| (?![×*+-]|x\d))"
)
# A count after an attack: `claw x2`.
AFTER_ATTACK = r"(?:×|\*|(?<![a-z])x) ?(?P<count>\d\d?)(?![\dd])"

# A count, and the text without it.
Counted = tuple[Formula, str]


def read(text: str) -> Formula:
    """Reads a number, dice or a range, and refuses one that can never give at least 1."""
    count = parse_dice_or_range(text)
    if count.highest < 1:
        raise limits.too_low(1, count)
    return count


def read_in_prose(text: str) -> Formula | None:
    """Reads a count that `IN_PROSE` matched. Returns None for one that can never give at least 1."""
    with suppress(Refusal):
        return read(str(COUNTS.get(text.lower(), text)))
    return None


def splits(text: str) -> Iterator[Counted]:
    """Yields each way to split a text into a count and a name: digits before it, digits after it, a word before it."""
    for split in (leading, trailing, in_words):
        if counted := split(text):
            yield counted


def leading(text: str) -> Counted | None:
    """Reads a count before a name: `3 Stirges`, `2d4 × scheletri`."""
    return _counted(_LEADING, text)


def trailing(text: str) -> Counted | None:
    """Reads a count after a name: `Goblins (2-8)`, `Goblins x3`, `Goblins, 3`."""
    return _counted(_TRAILING, text)


def beside_a_remark(text: str) -> Counted | None:
    """Takes a count out of the brackets that it shares with a remark: `Nan (2, twins)` gives 2 and `Nan (twins)`."""
    for pattern in _BESIDE_A_REMARK:
        if found := re.fullmatch(pattern, text):
            count = parse_dice_or_range(found["count"])
            return (count, found["before"] + found["after"]) if count.highest >= 1 else None
    return None


def in_words(text: str) -> Counted | None:
    """Reads a count in words before a name: `two wolves`, `half a dozen rats`.

    The result may be wrong, so the caller must check it: `Otto il Rosso` is one man, though `otto` means eight.
    """
    if (in_figures := opening_in_figures(text)) != text:
        return leading(in_figures)
    found = re.fullmatch(r"(\w+)[ '’](.+)", text)
    numeral = COUNTS.get(found[1].lower()) if found else None
    return (Formula((), numeral), found[2]) if found and numeral else None


def repeated(text: str) -> tuple[int, str]:
    """Returns how many times an item of a list is meant, and its name: `2 sleep` and `sleep x2` give 2, `sleep` 1."""
    found = re.fullmatch(_REPEATED, text)
    if not found:
        return 1, text
    return int(found["before"] or 1) * int(found["after"] or 1), found["name"]


def before_attack(text: str, pattern: str) -> tuple[int | None, str, bool]:
    """Returns the count that starts an attack, the rest of the text, and whether the count is the bottom of a range.

    `pattern` is `IN_ATTACKS_FIELD`, `IN_DAMAGE_FIELD` or `IN_TYPED_ATTACK`.
    """
    found = re.match(pattern, text)
    if not found:
        return None, text, False
    return int(found["count"]), text[found.end() :], bool(found.groupdict().get("most"))


def after_attack(text: str) -> tuple[int | None, str]:
    """Returns the count in a text such as `claw x2`, and the text without it."""
    found = re.search(AFTER_ATTACK, text)
    return (int(found["count"]), without(found)) if found else (None, text)


def _counted(pattern: str, text: str) -> Counted | None:
    found = re.fullmatch(pattern, text)
    return (read(found["count"]), found["name"].strip()) if found else None
