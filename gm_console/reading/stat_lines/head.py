"""What stands before a stat line's first label: the name, how many, and perhaps a class and level."""

import re
from typing import NamedTuple

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.monsters import ClassLevel
from gm_console.model.refusal import Refusal
from gm_console.reading import counts
from gm_console.reading.lexer import IN_BRACKETS
from gm_console.reading.stat_lines import stat_values
from gm_console.reading.stat_lines.field_tracker import FieldTracker
from gm_console.reading.stat_lines.stat_fields import trimmed
from gm_console.rules.tables import Tables

# After a numeral, these show it to be a name: `Otto il Rosso`.
_EPITHET = r"(?i)(?:the|of|il|lo|la|di|da|de|von)\b|l['’]"


class Head(NamedTuple):
    name: str
    how_many: Formula | None
    remarks: str
    rank: ClassLevel | None
    # What stood in brackets after the name. It is among the remarks too.
    aside: str = ""


def read(text: str, ledger: FieldTracker, tables: Tables, listed: int) -> Head:
    """`listed` is how many hit points the line gives."""
    text = re.sub(r"(?i)^(?:(?:name|nome|monster|mostro): ?|\d{1,3}[.)] )", "", text.strip())
    # A count before the name comes first: in `3 Orcs (2, asleep)` the brackets hold only a remark.
    bracketed = None if re.match(r"d?\d", text) else counts.beside_a_remark(text)
    if bracketed:
        text = bracketed[1]
    end = re.search(r"[:;|]|[(\[](?![^()\[\]]*[)\]]| ?\d+\W*$)|$", text)
    assert end, "the end of the text always matches"
    name, remarks = trimmed(text[: end.start()]), trimmed(text[end.end() :])
    if len(name) > limits.NAME and (stop := re.search(r"[.,] | [-–—] ", name)):
        name, remarks = name[: stop.start()], trimmed(f"{name[stop.end() :]}; {remarks}")
    rank = _rank(remarks, tables)
    if (found := re.fullmatch(r"(.+?)(?: ?\((.+)\)|, ?([^,]+))", name)) and (
        titled := _rank(found[2] or found[3], tables)
    ):
        name, remarks, rank = found[1], trimmed(f"{found[2] or found[3]}; {remarks}"), titled
    name, aside = _without_aside(name)
    remarks = trimmed(f"{aside}; {remarks}")
    counted = counts.leading(name) or counts.trailing(name) or _in_words(name, ledger, listed)
    how_many, name = counted or (None, name)
    if bracketed and counted:
        ledger.doubt(str(bracketed[0]), f"{how_many} × {name}")
    elif bracketed:
        how_many = bracketed[0]
    # Stars after a name mark a monster with special defences.
    name = trimmed(name).rstrip("* ")
    if not re.search(r"[^\W\d_]", name):
        raise Refusal("The stat line has no name. Put one first, as in “Goblin: AC 6, HD 1-1”.")
    limits.check_name(name)
    return Head(name, how_many, remarks, rank, aside)


def _without_aside(name: str) -> tuple[str, str]:
    """Players read the name, so a remark in brackets is taken out of it. A count stays: `Imps (3) (asleep)`."""
    asides = [found for found in re.finditer(rf" ?\(({IN_BRACKETS})\)", name) if found.start()]
    asides = [found for found in asides if not counts.trailing(f"name ({found[1]})")]
    for found in reversed(asides):
        name = name[: found.start()] + name[found.end() :]
    return name, "; ".join(found[1].strip() for found in asides)


def _rank(text: str, tables: Tables) -> ClassLevel | None:
    reads = (stat_values.saves_as(part.strip(), tables) for part in re.split("[,;]", text.lower())[:5])
    return next((read.value for read in reads if read and read.value and read.value.level and not read.rest), None)


def _in_words(name: str, ledger: FieldTracker, listed: int) -> counts.Counted | None:
    """Only the hit points tell for certain two wolves from the bandit Two Knives."""
    counted = counts.in_words(name)
    if not counted or counted[0].constant == 1 or re.match(_EPITHET, counted[1]):
        return None
    if counted[0].constant != listed:
        ledger.doubt(name, f"{counted[0]} × {counted[1]}")
    return counted
