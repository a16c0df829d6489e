"""Builds a monster's routines from the phrases of `attack_grammar`, and reads the text of `attacks=` and `damage=`."""

import re
from collections.abc import Iterable, Sequence

from gm_console.model import limits
from gm_console.model.monster_words import ATTACKS
from gm_console.model.monsters import MOST_ATTACKS, MOST_ROUTINES, Attack, Routine
from gm_console.model.refusal import Refusal
from gm_console.reading import lexer, riders
from gm_console.reading.attack_grammar import (
    AttackPhrase,
    Parser,
    not_an_attack,
    with_riders_attached,
    with_riders_shared,
)
from gm_console.rules.tables import Tables

_LONGEST = 1000
_MOST_RIDERS = 5
_SIGNS = str.maketrans({"–": "-", "—": "-", "−": "-", "’": "'"})


def read(text: str, tables: Tables, *, shared_riders: bool = False) -> tuple[Routine, ...]:
    """Reads typed routines, and refuses any text that would need a guess.

    With `shared_riders`, as for `damage=`, a rider after a list of equal dice goes with all of them.
    """
    limits.check_length(text, _LONGEST)
    text = " ".join(text.lower().translate(_SIGNS).split())
    if re.fullmatch(lexer.NONE, text):
        return ()
    routines = []
    for choice in Parser(tables, strict=True).choices(text):
        phrases = with_riders_attached(choice, unruled_too=False)
        if shared_riders or (phrases[-1].for_all and phrases[-1].riders):
            phrases = with_riders_shared(phrases)
        if any(len(phrase.riders) > _MOST_RIDERS for phrase in phrases):
            raise not_an_attack(text)
        routines.append([attack_of(phrase) for phrase in phrases])
    return arranged(routines)


def attack_of(phrase: AttackPhrase) -> Attack:
    if not 1 <= phrase.times <= MOST_ATTACKS:
        raise _too_many()
    limits.check_name(phrase.name)
    name = ATTACKS.find(phrase.name) or phrase.name
    return Attack(name, phrase.dice, phrase.times, phrase.riders, phrase.kind)


def arranged(routines: Iterable[Sequence[Attack]]) -> tuple[Routine, ...]:
    """Checks the routines, and makes each breath and gaze a routine of its own.

    Those come after the routines of blows, so that a monster that has a blow never breathes by default.
    """
    every = [[_checked(attack) for attack in routine] for routine in routines]
    blows = [tuple(attack for attack in routine if attack.kind == "blow") for routine in every]
    others = [(attack,) for routine in every for attack in routine if attack.kind != "blow"]
    if any(sum(attack.count for attack in routine) > MOST_ATTACKS for routine in blows):
        raise _too_many()
    ordered = (*filter(None, blows), *others)
    if len(ordered) > MOST_ROUTINES:
        raise Refusal("The limit is {limit} routines.", limit=MOST_ROUTINES)
    return ordered


def _checked(attack: Attack) -> Attack:
    """Returns the attack, or refuses it if the text that the console shows for it would be read as something else."""
    body = f"{attack.name} {attack.damage or ''}".strip()
    has_separator = re.search(f"{lexer.OR}|{lexer.AND}", f" {attack.name} ")
    if not (body or attack.riders) or riders.at_the_end(body) or has_separator:
        raise not_an_attack(body)
    for rider in attack.riders:
        if not riders.is_plain(rider):
            raise Refusal("“{text}” is not a rider such as disease, or “poison (1d6t)”.", text=rider.text)
    return attack


def _too_many() -> Refusal:
    return Refusal("A routine has 1 to {limit} attacks.", limit=MOST_ATTACKS)
