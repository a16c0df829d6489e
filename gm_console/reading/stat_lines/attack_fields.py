"""Builds a monster's routines by matching a stat line's field of attacks with its field of damage."""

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
_FINAL_REGENERATION = rf", ?{REGENERATES}\.?$"
_LONGEST = 400
_USUAL_DAMAGE = Stats().routine[0].damage


def read(tracker: FieldTracker, tables: Tables, missing: str) -> tuple[Routine, ...]:
    """Returns a monster's routines from its fields of attacks and damage, and records any doubt in `tracker`.

    `missing` is the word that the doubt quotes if the line has neither field.
    """
    fields = [field for field in (tracker.first("attacks"), tracker.first("damage")) if field]
    parser = Parser(tables, ranges_expected="attacks" in tracker.undoubted)
    # Regeneration is no attack. A field that ends with it stays in the notes, where `specials` reads it.
    attacks_text, cut_from_attacks = re.subn(_FINAL_REGENERATION, "", tracker.text_of("attacks"))
    damage_text, cut_from_damage = re.subn(_FINAL_REGENERATION, "", tracker.text_of("damage"))
    parser.partial = bool(cut_from_attacks + cut_from_damage)
    try:
        found = _routines(parser, attacks_text, damage_text) if len(attacks_text + damage_text) <= _LONGEST else None
    except Refusal:
        found = None
    if found is None or parser.unsure or any(field.after[:1].isdigit() for field in fields):
        found = Stats().routines if found is None else found
        tracker.doubt(", ".join(field.text for field in fields) or missing, _shown(found))
    elif not parser.partial:
        for field in fields:
            tracker.mark_used(field)
    return found


def _shown(found: tuple[Routine, ...]) -> str:
    """Writes the routines' damage for the message about a doubtful reading: `1d4/1d4; breath = hp`."""
    dice = "/".join(Stats(routines=found).damage) or NOTHING
    return dice + "".join(f"; {a.name} = hp" for routine in found for a in routine if a.does_hit_points)


def _routines(parser: Parser, attacks_text: str, damage_text: str) -> tuple[Routine, ...] | None:
    """Returns the routines from the texts of the two fields, or None if they name no attack."""
    if re.fullmatch(_NONE, attacks_text) and not re.search(lexer.DICE_OR_RANGE_MIDDLE, damage_text):
        parser.partial |= not (re.fullmatch(f"|{_NONE}", damage_text) and len(attacks_text.split()) == 1)
        return ()
    attacks = [with_riders_attached(choice) for choice in parser.choices(attacks_text, "attacks")]
    if re.fullmatch(_NONE, damage_text):
        choices = [[phrase for phrase in choice if phrase.name] for choice in attacks] or [[]]
    else:
        choices = _joined(parser, attacks, parser.choices(damage_text, "damage"))
        if not choices:
            return None
        choices = _with_missing_dice(parser, choices, dice_expected=not damage_text)
    parser.unsure |= bool(re.search(r", ?(?:or|o) ", damage_text or attacks_text)) and len(choices[0]) > 1
    # `2 claws, bite or breath, tail` is doubtful, since the breath may replace only the bite.
    parser.unsure |= any(len(choice) > 1 and choice[0].kind != "blow" for choice in choices[1:])
    return routines.arranged(map(_attacks, _with_petrifying_gazes(choices)[:MOST_ROUTINES]))


def _joined(parser: Parser, attacks: list[AttackChoice], damage: list[AttackChoice]) -> list[AttackChoice]:
    """Gives each damage to the attack that it names, or else to the attack at the same place in the list."""
    damage = [with_riders_shared(choice) for choice in damage]
    if not attacks or not damage:
        return attacks or [with_riders_attached([p for p in choice if not p.recurring]) for choice in damage]
    if own_dice := {phrase.dice for choice in attacks for phrase in choice if phrase.dice}:
        parser.unsure |= own_dice != {phrase.dice for choice in damage for phrase in choice if phrase.dice}
    named = _by_name(parser, attacks, damage)
    if named is not None:
        return named
    rolls = [phrase for choice in damage for phrase in choice]
    if len(attacks) == 1 and attacks[0] == [AttackPhrase(1)] and all(phrase.name for phrase in rolls):
        # The monster makes one attack a round, with any of these weapons.
        return [[phrase] for phrase in rolls]
    if len(damage) == 1 < len(attacks) and len(rolls) == sum(map(len, attacks)) != _attack_count(attacks[0]):
        return [_by_place(parser, choice, [rolls.pop(0) for _ in choice]) for choice in attacks]
    if len(rolls) == 1:
        return [_by_place(parser, c, rolls) if c is attacks[0] or c[0].kind == "blow" else c for c in attacks]
    return [_by_place(parser, a, d) if a and d else a or d for a, d in zip_longest(attacks, damage)]


def _by_name(parser: Parser, attacks: list[AttackChoice], damage: list[AttackChoice]) -> list[AttackChoice] | None:
    """Matches damage to attacks by name. Returns None unless the first damage names an attack.

    Damage that names no attack goes to the remaining attacks, in order.
    """
    phrases = [phrase for choice in attacks for phrase in choice]
    rolls = [phrase for choice in damage for phrase in with_riders_attached(choice)]
    rolls = [roll for roll in rolls if roll.dice or roll.riders or roll.name != "weapon"] or rolls
    if not any(_share_a_word(rolls[0].name, phrase.name) for phrase in phrases):
        return None
    given: dict[int, AttackPhrase] = {}
    spare = []
    for roll in rolls:
        named = [n for n, phrase in enumerate(phrases) if _share_a_word(roll.name, phrase.name)]
        exact = [n for n in named if phrases[n].name == roll.name] or named
        if any(_share_a_word(roll.name, rider.text) for phrase in phrases for rider in phrase.riders):
            parser.partial = True
        elif roll.recurring:
            parser.partial = True
            phrases[-1] = phrases[-1].plus((_unruled_rider(roll.name or "special"),))
        elif not exact:
            spare.append(roll)
        elif free := [n for n in exact if n not in given]:
            given |= dict.fromkeys(free, roll)
        else:
            parser.unsure |= given[exact[0]].dice != roll.dice
    left = [n for n in range(len(phrases)) if n not in given]
    given |= dict(zip(left, spare, strict=False))
    if unplaced := [roll for roll in spare[len(left) :] if roll.dice]:
        # Damage that is left over, like `1d6` in `2d4 bite, 1d6 or by weapon`, becomes a routine of its own.
        parser.partial = True
        parser.unsure |= any(roll.name for roll in unplaced)
    merged = iter(_merged(phrase, given[n]) if n in given else phrase for n, phrase in enumerate(phrases))
    return [*([next(merged) for _ in choice] for choice in attacks), *([roll] for roll in unplaced)]


def _by_place(parser: Parser, attacks: AttackChoice, damage: AttackChoice) -> AttackChoice:
    """Pairs the attacks of one routine with the damage in the same order, and returns the attacks with their dice.

    `2 claws, bite` takes `1d3/1d3/1d6`, or `1d3/1d6`, or a single `1d6` for all three.
    """
    parser.partial |= any(phrase.recurring for phrase in damage)
    damage = [phrase for phrase in damage if not phrase.recurring] or damage
    blows = [phrase for phrase in attacks if phrase.kind == "blow"] or attacks
    others = [phrase for phrase in attacks if not any(phrase is blow for blow in blows)]
    for rolls in (damage, with_riders_attached(damage)):
        for takers, rest in ((attacks, []), (blows, others)):
            if _attack_count(takers) == _attack_count(rolls):
                return [*map(_merged, _singly(takers), _singly(rolls)), *rest]
            if len(takers) == len(rolls) and all(roll.count is None for roll in rolls):
                return [*map(_merged, takers, rolls), *rest]
    if len(rolls) == 1 and rolls[0].count is None:
        return [*(_merged(blow, rolls[0]) for blow in blows), *others]
    parser.unsure = True
    return [*(_merged(a or AttackPhrase(), d) for a, d in zip_longest(_singly(blows), _singly(rolls)) if d), *others]


def _merged(attack: AttackPhrase, roll: AttackPhrase) -> AttackPhrase:
    """Combines an attack with its damage. A word in place of the dice, such as `confusion`, becomes a rider."""
    effect = (
        attack.name and roll.name not in ("", "weapon") and not roll.dice and not _share_a_word(roll.name, attack.name)
    )
    riders = roll.riders
    if effect and roll.kind == "blow":
        riders = (*riders, _unruled_rider(roll.name))
    name = roll.name if attack.name in ("", "weapon") or roll.kind != "blow" else attack.name
    return attack.plus(riders).replace(name=name or attack.name, dice=roll.dice or attack.dice, harmless=roll.harmless)


def _unruled_rider(name: str) -> Rider:
    return Rider("other", text=OTHER_RIDERS.find(name) or name)


def _with_missing_dice(parser: Parser, choices: list[AttackChoice], *, dice_expected: bool) -> list[AttackChoice]:
    """Gives dice to attacks that have none: those of the weapon that they name, or else the default damage.

    With `dice_expected`, the line has no field of damage, so a named attack such as `bite` may get the default too. The
    routines that do harm are put first, so that one of them is the monster's usual routine.
    """

    def with_dice(phrase: AttackPhrase, default: bool) -> AttackPhrase:
        if phrase.dice or phrase.kind != "blow" or phrase.harmless:
            return phrase
        gear = next(filter(None, map(parser.tables.words["gear"].find, singulars(phrase.name))), None)
        damage = parser.tables.gear[gear].damage if gear else None
        if damage:
            return phrase.replace(dice=attack_grammar.damage(damage))
        if default and not phrase.riders and (phrase.name in ("", "weapon") or lacks_dice):
            parser.unsure = True
            return phrase.replace(dice=_USUAL_DAMAGE)
        return phrase

    lacks_dice = dice_expected and not any(phrase.dice or phrase.riders for phrase in choices[0])
    first, *later = ([with_dice(phrase, choice is choices[0]) for phrase in choice] for choice in choices)
    kept = [first, *(c for c in later if _harms(c) or any(p.name not in ("", "weapon") for p in c))]
    parser.partial |= len(kept) <= len(later)
    parser.unsure |= not _harms(first) and not all(phrase.riders or phrase.harmless for phrase in first)
    return sorted(kept, key=lambda choice: not _harms(choice))


def _harms(choice: AttackChoice) -> bool:
    return any(phrase.dice or any(rider.kind != "other" for rider in phrase.riders) for phrase in choice)


def _with_petrifying_gazes(choices: list[AttackChoice]) -> list[AttackChoice]:
    """Moves petrification to a gaze that has no rider, as in `Att 1 bite + gaze, D 1d6 + petrification`."""
    phrases = [phrase for choice in choices for phrase in choice]
    petrifying = tuple(rider for phrase in phrases for rider in phrase.riders if rider.kind == "petrification")
    if not petrifying or not any(phrase.kind == "gaze" and not phrase.riders for phrase in phrases):
        return choices

    def moved(phrase: AttackPhrase) -> AttackPhrase:
        kept = tuple(rider for rider in phrase.riders if rider not in petrifying)
        if phrase.kind == "gaze" and not kept:
            return phrase.replace(riders=petrifying[:1])
        return phrase.replace(riders=kept)

    return [[moved(phrase) for phrase in choice] for choice in choices]


def _attacks(choice: AttackChoice) -> list[Attack]:
    """Turns phrases into attacks. Equal blows in a row become one attack with a count."""
    written = (phrase for phrase in choice if phrase.name or phrase.dice or phrase.riders)
    alike = groupby(written, lambda phrase: (phrase.name, phrase.dice, phrase.riders))
    return [
        routines.attack_of(AttackPhrase(_attack_count(list(run)), name, dice, riders))
        for (name, dice, riders), run in alike
    ]


def _attack_count(choice: AttackChoice) -> int:
    return sum(phrase.times for phrase in choice)


def _singly(choice: AttackChoice) -> AttackChoice:
    """Returns a phrase for each single attack: `2 claws` becomes `1 claw, 1 claw`."""
    return [phrase.replace(count=1) for phrase in choice for _ in range(phrase.times)]


def _share_a_word(one: str, other: str) -> bool:
    """Tells whether two names have a word in common, as `thrown rock` and `rocks` do."""

    def forms(name: str) -> set[str]:
        return {ATTACKS.find(form) or form for word in name.split() if len(word) > 2 for form in singulars(word)}

    return bool(forms(one) & forms(other))
