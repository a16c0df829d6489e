"""A monster's damage, one roll an attack, from the fields for attacks and for damage."""

import re

from gm_console.commands import values
from gm_console.model.monsters import MOST_ATTACKS
from gm_console.model.refusal import Refusal
from gm_console.rules.classic.routines import dice_for_range

_BONUS = r"(?:\s?[+-]\s?(?:\d{0,4}d)?\d{1,4}(?![\d%]|-\d))"
_DICE = rf"(?P<dice>\d{{0,4}}d\d{{1,4}}(?!\d){_BONUS}{{0,3}})"
_RANGE = rf"(?P<low>\d{{1,3}}) ?- ?(?P<high>\d{{1,3}})(?![\dd])(?P<plus>{_BONUS})?"
_ROLL = rf"(?<![\w.])(?:{_DICE}|{_RANGE})"
_FLAT = r"\d{1,4}(?= ?(?:$|[+()]|hp|pf|point|punt|dam|dann))"
_NONE = r"-|0|nil|none|no|nessuno|nessuna|n/a"


def damage(stated: str | None, attacks: str) -> tuple[str, ...] | None:
    """None unless every part that has a number can be read. Of `this or that`, the first counts."""
    attacks = attacks.lower()
    if re.fullmatch(_NONE, attacks if stated is None else stated.lower()):
        return ()
    if stated is None and (found := re.fullmatch(r"(\d+) ?\((.*[d-]\d.*)\)", attacks[:500])):
        attacks, stated = found.groups()
    try:
        each = [rolls for part in _parts((stated or attacks).lower()) if (rolls := _rolls(part, bool(stated)))]
    except Refusal:
        return None
    counts = [_count(part) for part in _parts(attacks)] if stated else []
    if len(counts) == len(each) and all(len(rolls) == 1 for rolls in each):
        each = [rolls * count for rolls, count in zip(each, counts, strict=True)]
    every = tuple(roll for rolls in each for roll in rolls)
    return every if 0 < len(every) <= MOST_ATTACKS else None


def _parts(text: str) -> list[str]:
    """Split where no parenthesis is open."""
    parts, depth, start = [], 0, 0
    for mark in re.finditer(r"[()/,&]| (?:and|e|or|o|oppure) | \+ (?=\d+ ?[x×] )", text):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if depth == 0 and mark[0] != ")":
            parts.append(text[start : mark.start()])
            start = mark.end()
            if mark[0].startswith(" o") and any(re.search(r"\d", part) for part in parts):
                break
    else:
        parts.append(text[start:])
    return [part.strip(" []") for part in parts]


def _count(part: str) -> int:
    """`2 × claw`, `2 claws`, `claw ×2` or `1d4 (x2)`."""
    found = re.match(r"(\d\d?)(?: ?[x×*]|$| (?![+-]|d\d))", part) or re.search(r"(?:×|(?<![a-z])x) ?(\d+)", part)
    return values.number(found[1][:4]) if found else 1


def _rolls(part: str, stated: bool) -> list[str]:
    """Among the attacks, a bare number or range counts attacks, and is no damage."""
    part = re.sub(r"(?<=\d)x(?=\d)", " × ", part)
    text = part if stated else re.sub(r"^\d+(?: ?- ?\d+)?(?![\dd])", "", part)
    if found := re.search(_ROLL, text):
        rolls = [_formula(found)]
        while found := re.match(rf" ?/ ?{_ROLL}", text := text[found.end() :]):
            rolls.append(_formula(found))
        return rolls if len(rolls) > 1 else rolls * _repeats(part)
    if flat := re.match(_FLAT, text) if stated else re.search(rf"(?<=\(){_FLAT}", text):
        return [str(int(flat[0]))] * (1 if stated else _repeats(part))
    if stated and re.match(r"\d", text):
        raise Refusal("“{text}” is neither a number nor dice such as 1d6 or 2d6+1.", text=text)
    return []


def _repeats(part: str) -> int:
    """`1d6x10` is more likely a multiplier than ten attacks, and so is left for the master to settle."""
    count = _count(part)
    if count >= 10 and re.search(r"d\d+ ?[x×]", part):
        raise Refusal("The limit is {limit} attacks.", limit=MOST_ATTACKS)
    return min(count, MOST_ATTACKS + 1)


def _formula(found: re.Match[str]) -> str:
    text = found["dice"] or dice_for_range(int(found["low"]), int(found["high"])) + (found["plus"] or "")
    return str(values.amount(text))
