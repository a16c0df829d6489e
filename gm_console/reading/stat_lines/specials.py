"""What a stat line's remarks say that the rules have a place for. The remarks stay in the notes all the same."""

import re

from gm_console.model.monsters import Attack, Rider, Stats, WeaponQuality
from gm_console.reading import attack_grammar, lexer, riders
from gm_console.reading.stat_lines.field_tracker import FieldTracker
from gm_console.rules.tables import Tables

REGENERATES = (
    r"(?:regenerat(?:es?|ion)|rigenera(?:zione)?):? ?\(?(\d{1,3})(?: ?(?:hp|pf|hit points?|punti ferita|points?))?"
    r"(?:(?: ?/ ?| per | an? | al | each | every | ogni )(?:round|rd|rnd)\b| ?(?:[,;.)]|$))"
)
_UNDEAD = r"(?:^|[,;:(] ?)(?:undead|non[ -]?mort[oaie])(?= ?(?:[,;.)]|$))"
# Adventures take it for granted that these are. The noun is last in English and first in Italian.
_UNDEAD_NAME = (
    r"(?:[^,(]* )?(?:skeleton|zombie|ghoul|ghast|wight|wraith|mumm(?:y|ie)|spect(?:re|er)|vampire|ghost|lich|liche)s?"
    r"(?: ?[(,].*)?|(?:scheletr[oi]|zombi|mummi[ae]|spettr[oi]|vampir[oi]|fantasm[ai])(?: .*)?"
)
_TURNED = r"(?:turn(?:ed|s)? as|scacciat[oaie] come)(?: (?:hd|dv))? ([1-9]\d?)\b"
_ONLY = (
    r"(?:(?:hit|hurt|harmed|damaged|wounded) only|only (?:be )?(?:hit|hurt|harmed|damaged|wounded))"
    r" (?:by|with) ([^;.]*)|(?:ferit|colpit|danneggiat)[oaie] solo (?:da|con)([^;.]*)"
)
_BANES: dict[WeaponQuality, str] = {"silver": "silver|argent", "magic": r"magi|\+\d", "fire": "fire|fuoco"}
# Basic Fantasy marks them after the armour class.
_MARKS: dict[str, tuple[WeaponQuality, ...]] = {"(s)": ("silver", "magic"), "(m)": ("magic",)}


def added(stats: Stats, ledger: FieldTracker, name: str, remarks: str, tables: Tables) -> Stats:
    said = "; ".join([name, remarks, *ledger.notes()]).lower()
    regenerates, turned, only = (re.search(pattern, said) for pattern in (REGENERATES, _TURNED, _ONLY))
    armour = field.value.lower() if (field := ledger.first("ac")) else ""
    banes = tuple(bane for bane, word in _BANES.items() if only and re.search(word, only[1] or only[2] or ""))
    stats = stats.replace(
        regenerate=int(regenerates[1]) if regenerates else 0,
        undead=bool(turned or re.search(_UNDEAD, said) or re.fullmatch(_UNDEAD_NAME, name.lower())),
        turned_as=int(turned[1]) if turned else None,
        hurt_only_by=banes or _MARKS.get(armour[-3:], ()),
    )
    for field in ledger.fields:
        if field.kind == "prose" and not re.match(r"(?i)sd|special.d|difese", field.label):
            for item in attack_grammar.split(field.value.lower(), lexer.AND):
                stats = _with_rider(stats, item, ledger, tables) if riders.has_rule(item) else stats
    return stats


def _with_rider(stats: Stats, text: str, ledger: FieldTracker, tables: Tables) -> Stats:
    """`SA poison` does not say which attack has it: all if their dice are equal, and otherwise the last."""
    rider = riders.read_leniently(text, tables)[0]
    kinds = {other.kind for routine in stats.routines for attack in routine for other in attack.riders}
    if rider.kind in kinds or not stats.routine or (rider.kind == "poison" and "deadly_poison" in kinds):
        return stats
    equal = len({attack.damage for attack in stats.routine}) == 1
    venomous = [a for a in stats.routine if rider.kind == "deadly_poison" and any(r.kind == "poison" for r in a.riders)]
    takers = venomous or list(stats.routine if equal else stats.routine[-1:])

    def given(attack: Attack) -> Attack:
        kept: list[Rider] = [r for r in attack.riders if r.text != "special" and not (venomous and r.kind == "poison")]
        return attack.replace(riders=(*kept, rider)) if attack in takers else attack

    ledger.doubt(
        text, ", ".join(f"{attack.name or attack.damage} + {text.partition('(')[0].strip()}" for attack in takers)
    )
    return stats.replace(routines=(tuple(map(given, stats.routine)), *stats.routines[1:]))
