"""Reads riders, the effects that a hit brings besides damage.

Examples are `paralysis (1d6r; not elves)`, `drain 2` and `veleno (TS o morte in 1 turno)`. Paralysis, poison,
petrification and drain have a rule. Any other text is a rider of the kind `other`, which is left to the master.
"""

import re

from gm_console.model import duration
from gm_console.model.duration import Duration
from gm_console.model.monster_words import ATTACKS, OTHER_RIDERS, RIDERS
from gm_console.model.monsters import Rider
from gm_console.model.plurals import singulars
from gm_console.model.refusal import Refusal
from gm_console.reading.lexer import DICE_WITH_BONUS
from gm_console.rules.tables import Tables

SAVE_OR_DIE = (
    r"(?:saves?|saving throw|sv\.?|t\.?s\.?|tiro salvezza)"
    r"(?: (?:vs?\.?|versus|against|contro) (?:poison|death|veleno))?"
    r"(?: (?:at |a )?(?P<modifier>[+-]\d\d?))? (?:or|o) (?:die|death|morte|muore|muori)"
)
# After a plus and a number, these words show that the number is no bonus to the damage: `1d4 + 1 point of strength`.
UNITS = r"(?:per|points?|pts?|levels?|punt[oi]|livell[oi]|str|dex|con|int|wis|cha)\b"
# A rider that is left to the master: words, perhaps after their dice, and perhaps a remark in brackets.
_OTHER = rf"(?:{DICE_WITH_BONUS} |\d+ (?={UNITS}))?[^\W\d_]{{2}}[\w '%.-]{{0,80}}(?:\([^()]{{1,200}}\))?"
_LEVELS = r"(?P<name>.*?)(?: (?:di )?(?P<levels>[1-9]\d?))?(?: (?:levels?|livell[oi]))?"
_MODIFIER = r"(?:(?:save|ts) (?:at |a )?)?([+-] ?\d\d?)(?: (?:to|on|al|ai) (?:the )?(?:saves?|ts))?(?: save)?"
_SPARES = r"(?:not|no|except|non|tranne|eccetto)(?: (?:gli|i))? (.+)|(.+?) (?:are |sono )?immun[ei]"
_LONGEST = 100
_BEFORE_DURATION = r"^(?:for|in|after|within|per|dopo|entro) "


def read(text: str, tables: Tables) -> Rider:
    """Reads a rider, and refuses one that has a rule if a detail in its brackets is not understood."""
    rider, unread = read_leniently(text, tables)
    if unread:
        raise Refusal(
            "“{text}” is not a duration, a modifier to the save or an immune race, as in (2d4t; +2; not elves).",
            text=unread[0],
        )
    return rider


def read_leniently(text: str, tables: Tables) -> tuple[Rider, list[str]]:
    """Returns the rider, and the details that were not understood. `text` is in lower case, with single spaces."""
    head, _, brackets = text.partition("(")
    rider = _rider_with_rule(head.strip())
    if not rider:
        return Rider("other", text=OTHER_RIDERS.find(text) or text), []
    unread = []
    for detail in filter(None, map(str.strip, re.split(r"[;,()]", brackets))):
        if detailed := with_detail(rider, detail, tables):
            rider = detailed
        else:
            unread.append(detail)
    return rider, unread


def is_plain(rider: Rider) -> bool:
    """Tells whether a rider would be read back as the same rider from its text.

    A rider with a rule always is. Free text such as `rot or bite` is not, since it would be read as a second attack.
    """
    words = rider.text.partition("(")[0]
    mistakable = re.search(r"\b(?:or|o|oppure|and|e)\b", words) or RIDERS.find(re.sub(r" \d\S*$", "", words.strip()))
    return rider.kind != "other" or bool(re.fullmatch(_OTHER, rider.text) and not mistakable)


def has_rule(text: str) -> bool:
    return _rider_with_rule(text.partition("(")[0].strip()) is not None


def at_the_end(text: str) -> re.Match[str] | None:
    """Finds where a rider with a rule starts at the end of a text, with no plus before it: `touch drain 2`."""
    starts = re.finditer(r"(?<!\S)[^\W\d]", text[:_LONGEST])
    found = next((start for start in starts if has_rule(text[start.start() :])), None)
    if found and RIDERS.find(text[found.start() :]) == "drain":
        # `blood drain` and `strength drain` take no levels.
        before = text[: found.start()].split()[-1:]
        return None if before and before[0].isalpha() and not ATTACKS.find(before[0]) else found
    return found


def _rider_with_rule(text: str) -> Rider | None:
    """Returns the rider with a rule that the whole text names, if there is one. The text has no brackets."""
    if found := re.fullmatch(rf"{SAVE_OR_DIE}(?: (?P<when>.+))?", text):
        lasts = _duration(found["when"] or "")
        return Rider("deadly_poison", lasts, int(found["modifier"] or 0)) if lasts or not found["when"] else None
    if (found := re.fullmatch(_LEVELS, text)) and RIDERS.find(found["name"]) == "drain":
        return Rider("drain", levels=int(found["levels"] or 1))
    words = text.split(" ", 4)
    for count in range(min(len(words), 4), 0, -1):
        kind, rest = RIDERS.find(" ".join(words[:count])), " ".join(words[count:])
        # With no brackets a duration needs its unit, since `poison 1d6` could be damage.
        if kind and kind != "drain" and (not rest or (rest[-1].isalpha() and _duration(rest))):
            return Rider(kind, _duration(rest))
    return None


def with_detail(rider: Rider, text: str, tables: Tables) -> Rider | None:
    """Returns the rider with one detail from its brackets added, or None if the detail is not understood."""
    if found := re.fullmatch(_SPARES, text):
        races = [_race(name, tables) for name in re.split(r" (?:and|or|nor|e|o|né) |/", found[1] or found[2])]
        spares = tuple(dict.fromkeys((*rider.spares, *filter(None, races))))
        return rider.replace(spares=spares) if all(races) else None
    if rider.spares and (race := _race(text, tables)):
        return rider.replace(spares=tuple(dict.fromkeys((*rider.spares, race))))
    if rider.kind == "drain":
        found = re.fullmatch(r"([1-9]\d?)(?: (?:levels?|livell[oi]))?", text)
        return rider.replace(levels=int(found[1])) if found else None
    if found := re.fullmatch(_MODIFIER, text):
        return rider.replace(modifier=int(found[1].replace(" ", "")))
    if (
        rider.kind in ("poison", "deadly_poison")
        and (deadly := _rider_with_rule(text))
        and deadly.kind == "deadly_poison"
    ):
        return rider.replace(
            kind=deadly.kind, lasts=deadly.lasts or rider.lasts, modifier=deadly.modifier or rider.modifier
        )
    lasts = _duration(text)
    return rider.replace(lasts=lasts) if lasts and not rider.lasts else None


def _duration(text: str) -> Duration | None:
    try:
        return duration.parse_duration(re.sub(_BEFORE_DURATION, "", text))
    except Refusal:
        return None


def _race(text: str, tables: Tables) -> str | None:
    return next(filter(None, map(tables.words["races"].find, singulars(text))), None)
