"""A monster's routines, from a field that lists its attacks and one that lists their damage."""

import re
from itertools import groupby, zip_longest

from gm_console.model.monster_words import ATTACKS, OTHER_RIDERS
from gm_console.model.monsters import MOST_ROUTINES, Attack, Rider, Routine, Stats
from gm_console.model.plurals import singulars
from gm_console.model.refusal import Refusal
from gm_console.reading import attack_grammar, lexer, routines
from gm_console.reading.attack_grammar import (
    AttackChoice,
    AttackPhrase,
    Parser,
    with_riders_attached,
    with_riders_shared,
)
from gm_console.reading.stat_lines.field_tracker import NOTHING, FieldTracker
from gm_console.reading.stat_lines.specials import REGENERATES
from gm_console.rules.tables import Tables

_NONE = rf"0|n/a|{lexer.NONE}(?:[,(] ?\D*)?"
_LONGEST = 400
_USUAL = Stats().routine[0].damage


def read(ledger: FieldTracker, tables: Tables, missing: str, *, dragon: bool) -> tuple[Routine, ...]:
    """`missing` is what to call the damage if no field gives it."""
    fields = [field for field in (ledger.first("attacks"), ledger.first("damage")) if field]
    made, stated = (field.value.lower() if (field := ledger.first(k)) else "" for k in ("attacks", "damage"))
    parser = Parser(tables)
    # It is no attack. The field stays among the remarks, where it is read.
    (made, in_made), (stated, in_stated) = (re.subn(rf", ?{REGENERATES}\.?$", "", text) for text in (made, stated))
    parser.partial = bool(in_made + in_stated)
    try:
        found = _routines(parser, made, stated) if len(made + stated) <= _LONGEST else None
    except Refusal:
        found = None
    every = [attack for routine in found or () for attack in routine]
    guessed_breath = not dragon and any(attack.does_hit_points for attack in every)
    if (
        found is None
        or parser.unsure
        or guessed_breath
        or any(field.after[:1].isdigit() or not field.label for field in fields)
    ):
        found = Stats().routines if found is None else found
        ledger.doubt(", ".join(field.text for field in fields) or missing, _shown(found))
    elif not parser.partial:
        for field in fields:
            ledger.spend(field)
    return found


def _shown(found: tuple[Routine, ...]) -> str:
    dice = "/".join(Stats(routines=found).damage) or NOTHING
    return dice + "".join(f"; {a.name} = hp" for routine in found for a in routine if a.does_hit_points)


def _routines(parser: Parser, made: str, stated: str) -> tuple[Routine, ...] | None:
    if re.fullmatch(_NONE, made) and not re.search(r"\d[d-]\d", stated):
        parser.partial |= not (re.fullmatch(f"|{_NONE}", stated) and len(made.split()) == 1)
        return ()
    attacks = [with_riders_attached(choice) for choice in parser.choices(made, "attacks")]
    if re.fullmatch(_NONE, stated):
        choices = [[phrase for phrase in choice if phrase.name] for choice in attacks] or [[]]
    else:
        choices = _joined(parser, attacks, parser.choices(stated, "damage"))
        if not choices:
            return None
        choices = _armed(parser, choices, dice_expected=not stated)
    parser.unsure |= bool(re.search(r", ?(?:or|o) ", stated or made)) and len(choices[0]) > 1
    # `2 claws, bite or breath, tail` may mean that only the bite is given up.
    parser.unsure |= any(len(choice) > 1 and choice[0].kind != "blow" for choice in choices[1:])
    return routines.arranged(map(_attacks, _gazes_served(choices)[:MOST_ROUTINES]))


def _joined(parser: Parser, attacks: list[AttackChoice], damage: list[AttackChoice]) -> list[AttackChoice]:
    """Damage goes to the attack that it names, and otherwise by its place in the list."""
    damage = [with_riders_shared(choice) for choice in damage]
    if not attacks or not damage:
        return attacks or [with_riders_attached([p for p in choice if not p.recurring]) for choice in damage]
    if any(phrase.dice for choice in attacks for phrase in choice):
        parser.unsure = True
    if (named := _by_name(parser, attacks, damage)) is not None:
        return named
    rolls = [phrase for choice in damage for phrase in choice]
    if len(attacks) == 1 and attacks[0] == [AttackPhrase(1)] and all(phrase.name for phrase in rolls):
        # One attack a round, with any of these weapons.
        return [[phrase] for phrase in rolls]
    if len(damage) == 1 < len(attacks) and len(rolls) == sum(map(len, attacks)) != _slots(attacks[0]):
        return [_fitted(parser, choice, [rolls.pop(0) for _ in choice]) for choice in attacks]
    if len(rolls) == 1:
        return [_fitted(parser, c, rolls) if c is attacks[0] or c[0].kind == "blow" else c for c in attacks]
    return [_fitted(parser, a, d) if a and d else a or d for a, d in zip_longest(attacks, damage)]


def _by_name(parser: Parser, attacks: list[AttackChoice], damage: list[AttackChoice]) -> list[AttackChoice] | None:
    """None unless the first damage names an attack. What names none goes to the attacks left, in order."""
    phrases = [phrase for choice in attacks for phrase in choice]
    rolls = [phrase for choice in damage for phrase in with_riders_attached(choice)]
    rolls = [roll for roll in rolls if roll.dice or roll.riders or roll.name != "weapon"] or rolls
    if not any(_same(rolls[0].name, phrase.name) for phrase in phrases):
        return None
    given: dict[int, AttackPhrase] = {}
    spare = []
    for roll in rolls:
        named = [n for n, phrase in enumerate(phrases) if _same(roll.name, phrase.name)]
        exact = [n for n in named if phrases[n].name == roll.name] or named
        if any(_same(roll.name, rider.text) for phrase in phrases for rider in phrase.riders):
            parser.partial = True
        elif roll.recurring:
            parser.partial = True
            phrases[-1] = phrases[-1].plus((_other(roll.name or "special"),))
        elif not exact:
            spare.append(roll)
        elif free := [n for n in exact if n not in given]:
            given |= dict.fromkeys(free, roll)
        else:
            parser.unsure |= given[exact[0]].dice != roll.dice
    left = [n for n in range(len(phrases)) if n not in given]
    given |= dict(zip(left, spare, strict=False))
    if unplaced := [roll for roll in spare[len(left) :] if roll.dice]:
        # In `2d4 bite, 1d6 or by weapon`, the attacks say that the rest is no part of the routine.
        parser.partial = True
        parser.unsure |= any(roll.name for roll in unplaced)
    merged = iter(_merged(phrase, given[n]) if n in given else phrase for n, phrase in enumerate(phrases))
    return [*([next(merged) for _ in choice] for choice in attacks), *([roll] for roll in unplaced)]


def _fitted(parser: Parser, attacks: AttackChoice, damage: AttackChoice) -> AttackChoice:
    """One routine's damage by place: a roll for each blow, for each kind of blow, or one for all."""
    parser.partial |= any(phrase.recurring for phrase in damage)
    damage = [phrase for phrase in damage if not phrase.recurring] or damage
    blows = [phrase for phrase in attacks if phrase.kind == "blow"] or attacks
    others = [phrase for phrase in attacks if not any(phrase is blow for blow in blows)]
    for rolls in (damage, with_riders_attached(damage)):
        for takers, rest in ((attacks, []), (blows, others)):
            if _slots(takers) == _slots(rolls):
                return [*map(_merged, _singly(takers), _singly(rolls)), *rest]
            if len(takers) == len(rolls) and all(roll.count is None for roll in rolls):
                return [*map(_merged, takers, rolls), *rest]
    if len(rolls) == 1 and rolls[0].count is None:
        return [*(_merged(blow, rolls[0]) for blow in blows), *others]
    parser.unsure = True
    return [*(_merged(a or AttackPhrase(), d) for a, d in zip_longest(_singly(blows), _singly(rolls)) if d), *others]


def _merged(attack: AttackPhrase, roll: AttackPhrase) -> AttackPhrase:
    """A word in place of the dice, such as `confusion`, is what the attack does."""
    effect = attack.name and roll.name not in ("", "weapon") and not roll.dice and not _same(roll.name, attack.name)
    riders = (*roll.riders, *([_other(roll.name)] if effect and roll.kind == "blow" else []))
    name = roll.name if attack.name in ("", "weapon") or roll.kind != "blow" else attack.name
    return attack.plus(riders).replace(name=name or attack.name, dice=roll.dice or attack.dice)


def _other(name: str) -> Rider:
    return Rider("other", text=OTHER_RIDERS.find(name) or name)


def _armed(parser: Parser, choices: list[AttackChoice], *, dice_expected: bool) -> list[AttackChoice]:
    """A weapon's name stands for its damage. The default is the first routine that does harm."""

    def armed(phrase: AttackPhrase, default: bool) -> AttackPhrase:
        if phrase.dice or phrase.kind != "blow":
            return phrase
        gear = next(filter(None, map(parser.tables.words["gear"].find, singulars(phrase.name))), None)
        if damage := parser.tables.gear[gear].damage if gear else None:
            parser.unsure |= default
            return phrase.replace(dice=attack_grammar.damage(damage))
        if default and not phrase.riders and (phrase.name in ("", "weapon") or unrolled):
            parser.unsure = True
            return phrase.replace(dice=_USUAL)
        return phrase

    unrolled = dice_expected and not any(phrase.dice or phrase.riders for phrase in choices[0])
    first, *later = ([armed(phrase, choice is choices[0]) for phrase in choice] for choice in choices)
    kept = [first, *(c for c in later if _harms(c) or any(p.name not in ("", "weapon") for p in c))]
    parser.partial |= len(kept) <= len(later)
    parser.unsure |= not _harms(first)
    return sorted(kept, key=lambda choice: not _harms(choice))


def _harms(choice: AttackChoice) -> bool:
    return any(phrase.dice or any(rider.kind != "other" for rider in phrase.riders) for phrase in choice)


def _gazes_served(choices: list[AttackChoice]) -> list[AttackChoice]:
    """In `1 bite + gaze, 1d6 + petrification`, the stone is the gaze's."""
    phrases = [phrase for choice in choices for phrase in choice]
    stone = tuple(rider for phrase in phrases for rider in phrase.riders if rider.kind == "petrification")
    if not stone or not any(phrase.kind == "gaze" and not phrase.riders for phrase in phrases):
        return choices

    def served(phrase: AttackPhrase) -> AttackPhrase:
        kept = tuple(rider for rider in phrase.riders if rider not in stone)
        return phrase.replace(riders=kept or stone[:1] if phrase.kind == "gaze" else kept)

    return [[served(phrase) for phrase in choice] for choice in choices]


def _attacks(choice: AttackChoice) -> list[Attack]:
    """Equal blows in a row are one attack with a count."""
    said = (phrase for phrase in choice if phrase.name or phrase.dice or phrase.riders)
    alike = groupby(said, lambda phrase: (phrase.name, phrase.dice, phrase.riders))
    return [
        routines.attack_of(AttackPhrase(_slots(list(run)), name, dice, riders)) for (name, dice, riders), run in alike
    ]


def _slots(choice: AttackChoice) -> int:
    return sum(phrase.times for phrase in choice)


def _singly(choice: AttackChoice) -> AttackChoice:
    return [phrase.replace(count=1) for phrase in choice for _ in range(phrase.times)]


def _same(one: str, other: str) -> bool:
    """By any word in common: `thrown rock` and `rocks`."""

    def forms(name: str) -> set[str]:
        return {ATTACKS.find(form) or form for word in name.split() if len(word) > 2 for form in singulars(word)}

    return bool(forms(one) & forms(other))
