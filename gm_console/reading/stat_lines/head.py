"""Reads the text before a stat line's first label: the name, the count, and perhaps a class and level."""

import re
from typing import NamedTuple

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.monsters import ClassLevel
from gm_console.model.refusal import Refusal
from gm_console.reading import counts
from gm_console.reading.lexer import IN_BRACKETS
from gm_console.reading.stat_lines import stat_labels, stat_values
from gm_console.reading.stat_lines.field_tracker import FieldTracker
from gm_console.reading.stat_lines.stat_fields import trimmed
from gm_console.rules.tables import Tables

# After a numeral, these words show that it is part of a name: `Otto il Rosso`.
_EPITHET = r"(?i)(?:the|of|il|lo|la|di|da|de|von)\b|l['’]"


class Head(NamedTuple):
    name: str
    how_many: Formula | None
    remarks: str
    rank: ClassLevel | None
    # The text that stood in brackets after the name. It is among the remarks too.
    aside: str = ""


def read(text: str, tracker: FieldTracker, tables: Tables, listed: int) -> Head:
    """Reads the head of a stat line. `listed` is the number of hit point totals that the line gives."""
    text = re.sub(rf"(?i)^(?:(?:{stat_labels.NAME}): ?|\d{{1,3}}[.)] )", "", text.strip())
    # A count before the name wins: in `3 Orcs (2, asleep)` the brackets hold only a remark.
    bracketed = None if re.match(r"d?\d", text) else counts.beside_a_remark(text)
    if bracketed:
        text = bracketed[1]
    end = re.search(r"[:;|]|[(\[](?![^()\[\]]*[)\]]| ?\d+\W*$)|$", text)
    assert end, "the end of the text always matches"
    name, remarks = trimmed(text[: end.start()]), trimmed(text[end.end() :])
    if len(name) > limits.NAME and (stop := re.search(r"[.,] | [-–—] ", name)):
        name, remarks = name[: stop.start()], trimmed(f"{name[stop.end() :]}; {remarks}")
    rank = _rank(remarks, tables)
    if found := re.fullmatch(r"(.+?)(?: ?\((.+)\)|, ?([^,]+))", name):
        title = found[2] or found[3]
        if rank_in_title := _rank(title, tables):
            name, remarks, rank = found[1], trimmed(f"{title}; {remarks}"), rank_in_title
    name, aside = _without_aside(name)
    remarks = trimmed(f"{aside}; {remarks}")
    counted = counts.leading(name) or counts.trailing(name) or _in_words(name, tracker, listed)
    how_many, name = counted or (None, name)
    if bracketed and counted:
        tracker.doubt(str(bracketed[0]), f"{how_many} × {name}")
    elif bracketed:
        how_many = bracketed[0]
    # Stars after a name mark a monster with special defences.
    name = trimmed(name).rstrip("* ")
    if not re.search(r"[^\W\d_]", name):
        raise no_name()
    limits.check_name(name)
    return Head(name, how_many, remarks, rank, aside)


def no_name() -> Refusal:
    return Refusal("The stat line has no name. Put one first, as in “Goblin: AC 6, HD 1-1”.")


def _without_aside(name: str) -> tuple[str, str]:
    """Returns the name without its remarks in brackets, and those remarks, which players must not read.

    A count stays in the name: `Imps (3) (asleep)` gives `Imps (3)` and `asleep`.
    """
    asides = [found for found in re.finditer(rf" ?\(({IN_BRACKETS})\)", name) if found.start()]
    asides = [found for found in asides if not counts.trailing(f"name ({found[1]})")]
    for found in reversed(asides):
        name = name[: found.start()] + name[found.end() :]
    return name, "; ".join(found[1].strip() for found in asides)


def _rank(text: str, tables: Tables) -> ClassLevel | None:
    """Returns the class and level that one of the first items of a list of remarks gives, as in `old, F3`."""
    reads = (stat_values.saves_as(part.strip(), tables) for part in re.split("[,;]", text.lower())[:5])
    return next((read.value for read in reads if read and read.value and read.value.level and not read.rest), None)


def _in_words(name: str, tracker: FieldTracker, listed: int) -> counts.Counted | None:
    """Reads a count in words before the name, and records a doubt unless it equals `listed`.

    `listed` is the number of hit point totals in the line, which alone tells `Two Wolves` from a bandit called `Two
    Knives`.
    """
    counted = counts.in_words(name)
    if not counted or counted[0].constant == 1 or re.match(_EPITHET, counted[1]):
        return None
    if counted[0].constant != listed:
        tracker.doubt(name, f"{counted[0]} × {counted[1]}")
    return counted
