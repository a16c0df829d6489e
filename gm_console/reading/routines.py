"""The grammar of routines of attacks.

routines  routine (or routine)...
routine   attack (, attack)...
attack    [COUNT] [NAME] [DICE] (+ RIDER)...
"""

import re
from collections.abc import Iterable, Sequence

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.formula import parse_dice_or_range
from gm_console.model.monster_words import ATTACKS
from gm_console.model.monsters import MOST_ATTACKS, MOST_ROUTINES, Attack, AttackKind, Routine
from gm_console.model.refusal import Refusal
from gm_console.reading import riders
from gm_console.rules.tables import Tables

OR = r"(?: |(?<=[,)]))(?:or|o|oppure) "
AND = r"[,;/&]| (?:and|e) "
# Before a rider. Dice that have a word of their own, as in `1d8 + 1d6 fire`, are one.
PLUS = rf"\+(?! ?d?[\d%])|\+(?= ?(?:\d*d\d+(?:[+-]\d+)? (?!dam|dmg|dann|each|x )[a-z]|\d+ {riders.COUNTED}))"
NONE = r"-|none|nil|no|nessun[oa]"

_LONGEST = 1000
_MOST_RIDERS = 5
_SIGNS = str.maketrans({"–": "-", "—": "-", "−": "-", "’": "'", "[": "(", "]": ")"})
_COUNT = r"(\d{1,3})(?:(?:x| x | ?[×*]) ?(?=[^\W\d]{2})| ?[x×*] ?(?=\d*d\d)| [x×](?: |$)| (?![×*+-]|x\d))"
_DICE = r"(?:\d|d[\d%]|\(\d)(?:[\d%dx×*+() -]|k[hl])*"


def read(text: str, tables: Tables, *, shared_riders: bool = False) -> tuple[Routine, ...]:
    """With `shared_riders`, as in `damage=`, a rider after a list of equal dice goes with all of them."""
    limits.check_length(text, _LONGEST)
    text = " ".join(text.lower().translate(_SIGNS).split())
    if re.fullmatch(NONE, text):
        return ()
    routines = [[_attack(part, tables) for part in split(routine, AND)] for routine in split(text, OR)]
    return arranged(map(share_riders, routines) if shared_riders else routines)


def split(text: str, separator: str) -> list[str]:
    """Where no bracket is open. The `or` of “save or die” parts nothing."""
    parts, depth, start = [], 0, 0
    for mark in re.finditer(rf"(?P<skip>{riders.SAVE_OR_DIE})|(?P<open>\()|(?P<close>\))|{separator}", text):
        if mark["open"] or mark["close"]:
            depth = max(depth + (1 if mark["open"] else -1), 0)
        elif not depth and not mark["skip"]:
            parts.append(text[start : mark.start()].strip())
            start = mark.end()
    return [*parts, text[start:].strip()]


def share_riders(attacks: Sequence[Attack]) -> Sequence[Attack]:
    *others, last = attacks
    equal = last.damage is not None and all(other.damage == last.damage and not other.riders for other in others)
    return [attack.replace(riders=last.riders) for attack in attacks] if equal else attacks


def arranged(routines: Iterable[Sequence[Attack]]) -> tuple[Routine, ...]:
    """Each breath and gaze is a routine of its own, after those of blows, so that it is never the default."""
    every = [[_checked(attack) for attack in routine] for routine in routines]
    blows = [tuple(attack for attack in routine if attack.kind == "blow") for routine in every]
    others = [(attack,) for routine in every for attack in routine if attack.kind != "blow"]
    if any(sum(attack.count for attack in routine) > MOST_ATTACKS for routine in blows):
        raise _too_many()
    if len(found := (*filter(None, blows), *others)) > MOST_ROUTINES:
        raise Refusal("The limit is {limit} routines.", limit=MOST_ROUTINES)
    return found


def named(name: str, count: int = 1) -> Attack:
    """An attack with no damage yet."""
    if not 1 <= count <= MOST_ATTACKS:
        raise _too_many()
    limits.check_name(name)
    name = ATTACKS.find(name) or " ".join(name.split())
    return Attack(name, count=count, kind=kind_of(name))


def kind_of(name: str) -> AttackKind:
    """`fire breath` and `soffio di fuoco` are breaths."""
    words = {ATTACKS.find(word) for word in name.split()}
    return "breath" if "breath" in words else "gaze" if "gaze" in words else "blow"


def damage(text: str) -> Formula:
    """Dice, a number, or a range."""
    if str(dice := parse_dice_or_range(text)).startswith("-"):
        raise limits.negative_amount()
    return dice


def _checked(attack: Attack) -> Attack:
    """So that whatever is shown can be typed back."""
    body = f"{attack.name} {attack.damage or ''}".strip()
    if not (body or attack.riders) or riders.at_the_end(body) or re.search(f"{OR}|{AND}", f" {attack.name} "):
        raise _no_attack(body)
    for rider in attack.riders:
        if not riders.is_plain(rider):
            raise Refusal("“{text}” is not a rider such as disease, or “poison (1d6t)”.", text=rider.text)
    return attack


def _no_attack(text: str) -> Refusal:
    return Refusal("“{text}” is not an attack such as “2 claw 1d3 + paralysis”.", text=text)


def _too_many() -> Refusal:
    return Refusal("A routine has 1 to {limit} attacks.", limit=MOST_ATTACKS)


def _attack(text: str, tables: Tables) -> Attack:
    # Books put an attack's outcome in brackets: `bite (1d6 + poison)`.
    bracketed = re.fullmatch(r"([^()+]*[^\W\d]) ?\((.*)\)", text)
    plain = f"{bracketed[1]} {bracketed[2]}" if bracketed and not riders.at_the_end(bracketed[1]) else text
    body, *extras = split(plain, PLUS)
    counted = re.match(_COUNT, body)
    body = body[counted.end() :] if counted else body
    if (start := riders.at_the_end(body)) is not None:
        body, extras = body[: start.start()].strip(), [body[start.start() :], *extras]
    found = re.fullmatch(rf"(?:(?P<name>[^\W\d_](?:[^\W\d_]|[ '.-])*?)(?::? |:|$))?(?P<dice>{_DICE})?", body)
    if not found or not all(extras) or not (body or extras) or len(extras) > _MOST_RIDERS:
        raise _no_attack(text)
    attack = named(found["name"] or "", int(counted[1]) if counted else 1)
    dice = damage(found["dice"].strip()) if found["dice"] else None
    return attack.replace(damage=dice, riders=tuple(riders.read(extra, tables) for extra in extras))
