"""Finds the special abilities in a stat line's remarks that the rules can play. The remarks stay in the notes."""

import re

from gm_console.model.monsters import Attack, Rider, Stats, WeaponQuality
from gm_console.reading import attack_grammar, lexer, riders
from gm_console.reading.stat_lines import stat_labels
from gm_console.reading.stat_lines.field_tracker import FieldTracker
from gm_console.rules.tables import Tables

REGENERATES = (
    r"(?:regenerat(?:es?|ion)|rigenera(?:zione)?):? ?\(?(\d{1,3})"
    rf"(?: ?(?:{stat_labels.HP_AFTER_NUMBER}|points?))?"
    r"(?:(?: ?/ ?| per | an? | al | each | every | ogni )(?:round|rd|rnd)\b| ?(?:[,;.)]|$))"
)
_UNDEAD = r"(?:^|[,;:(] ?)(?:undead|non[ -]?mort[oaie])(?= ?(?:[,;.)]|$))"
# Adventures do not say that these monsters are undead. The noun is last in English and first in Italian.
_UNDEAD_NAME = (
    r"(?:[^,(]* )?(?:skeleton|zombie|ghoul|ghast|wight|wraith|mumm(?:y|ie)|spect(?:re|er)|vampire|ghost|lich|liche)s?"
    r"(?: ?[(,].*)?|(?:scheletr[oi]|zombi|mummi[ae]|spettr[oi]|vampir[oi]|fantasm[ai])(?: .*)?"
)
_TURNED = r"(?:turn(?:ed|s)? as|scacciat[oaie] come)(?: (?:hd|dv))? ([1-9]\d?)\b"
_HURT_ONLY_BY = (
    r"(?:(?:hit|hurt|harmed|damaged|wounded) only|only (?:be )?(?:hit|hurt|harmed|damaged|wounded))"
    r" (?:by|with) ([^;.]*)|(?:ferit|colpit|danneggiat)[oaie] solo (?:da|con)([^;.]*)"
)
_WEAPON_WORDS: dict[WeaponQuality, str] = {"silver": "silver|argent", "magic": r"magi|\+\d", "fire": "fire|fuoco"}
# Basic Fantasy writes the weapons that are needed as a letter after the armour class.
_ARMOUR_MARKS: dict[str, tuple[WeaponQuality, ...]] = {"(s)": ("silver", "magic"), "(m)": ("magic",)}


def added(stats: Stats, tracker: FieldTracker, name: str, remarks: str, tables: Tables) -> Stats:
    """Returns `stats` with the regeneration, undeath, weapon immunity and riders that the name and remarks give."""
    all_remarks = "; ".join([name, remarks, *tracker.notes()]).lower()
    regenerates, turned, only = (re.search(pattern, all_remarks) for pattern in (REGENERATES, _TURNED, _HURT_ONLY_BY))
    armour = tracker.text_of("ac")
    qualities = tuple(
        quality for quality, word in _WEAPON_WORDS.items() if only and re.search(word, only[1] or only[2] or "")
    )
    stats = stats.replace(
        regenerate=int(regenerates[1]) if regenerates else 0,
        undead=bool(turned or re.search(_UNDEAD, all_remarks) or re.fullmatch(_UNDEAD_NAME, name.lower())),
        turned_as=int(turned[1]) if turned else None,
        hurt_only_by=qualities or _ARMOUR_MARKS.get(armour[-3:], ()),
    )
    for field in tracker.fields:
        if field.kind == "prose" and not re.match(stat_labels.DEFENCES, field.label):
            for item in attack_grammar.split(field.value.lower(), lexer.AND):
                if riders.has_rule(item):
                    stats = _with_rider(stats, item, tracker, tables)
    return stats


def _with_rider(stats: Stats, text: str, tracker: FieldTracker, tables: Tables) -> Stats:
    """Adds to the monster's first routine a rider that is listed apart, as in `SA poison`, and records a doubt.

    All the attacks get the rider if their dice are equal, and otherwise only the last does. Deadly poison goes instead
    to the attacks that have plain poison, if any, and replaces it.
    """
    rider = riders.read_leniently(text, tables)[0]
    kinds = {other.kind for routine in stats.routines for attack in routine for other in attack.riders}
    if rider.kind in kinds or not stats.routine or (rider.kind == "poison" and "deadly_poison" in kinds):
        return stats
    equal = len({attack.damage for attack in stats.routine}) == 1
    venomous = [a for a in stats.routine if rider.kind == "deadly_poison" and any(r.kind == "poison" for r in a.riders)]
    takers = venomous or list(stats.routine if equal else stats.routine[-1:])

    def with_the_rider(attack: Attack) -> Attack:
        kept: list[Rider] = [r for r in attack.riders if r.text != "special" and not (venomous and r.kind == "poison")]
        return attack.replace(riders=(*kept, rider)) if attack in takers else attack

    tracker.doubt(
        text, ", ".join(f"{attack.name or attack.damage} + {text.partition('(')[0].strip()}" for attack in takers)
    )
    return stats.replace(routines=(tuple(map(with_the_rider, stats.routine)), *stats.routines[1:]))
