"""Finds in a monster's remarks and description the specials that the rules can play, other than its attacks.

Only plain statements count, and what is denied does not. The text stays in the notes.
"""

import re

from gm_console.model.duration import Duration, parse_duration
from gm_console.model.monsters import RiderKind, Stats, WeaponQuality
from gm_console.model.refusal import Refusal
from gm_console.reading.lexer import DICE_WITH_BONUS
from gm_console.reading.stat_lines import passages, stat_labels
from gm_console.reading.stat_lines.field_tracker import NOTHING, FieldTracker
from gm_console.reading.stat_lines.special_attacks import BREATHES_ITS_HIT_POINTS
from gm_console.rules.shipped_specials import RiderTerm, Said, Special

_POINTS = rf"(?:{stat_labels.HP_AS_UNIT}|points?)"
_EACH_ROUND = r"(?: ?/ ?| per | an? | al | each | every | ogni )(?:round|rd|rnd)\b"
REGENERATES = (
    rf"(?:regenerat(?:es?|ion)|rigenera(?:zione)?):? ?\(?(\d{{1,3}})(?: ?{_POINTS})?(?:{_EACH_ROUND}| ?(?:[,;.)]|$))"
)
_REGENERATION = r"\b(?:regenerat|rigener)"
_POINTS_EACH_ROUND = rf"(?<![\w+-])({DICE_WITH_BONUS}|\d{{1,3}}) ?{_POINTS}[a-zà-ù ]{{0,25}}?{_EACH_ROUND}"
_REGAINS = rf"(?:{_REGENERATION}[^.]{{0,100}}?|regeneration:.{{0,200}}?|\b(?:regains|recupera) ){_POINTS_EACH_ROUND}"
_RISES = r"\b(?:fights? again|(?:rises?|gets? up|stands? up)(?: again)?|returns? to life|si rialza|torna in vita)"
_GETS_UP = (
    rf"\b(?:killed|slain|0 ?{_POINTS}|uccis[oa])[^.]{{0,60}}?{_RISES} (?:in|after|dopo) "
    rf"((?:{DICE_WITH_BONUS}|\d+) rounds?)"
)
_UNDEAD_WORD = r"\b(?:undead|non[ -]?mort[oaie])"
_UNDEAD = rf"(?:^|[,;:(.] ?){_UNDEAD_WORD}(?= ?(?:[,;:.)]|$))"
_IS_UNDEAD = rf"\b(?:is|are|è|sono|like all|as with all|come tutti i)(?: an?| un[ao]?)? {_UNDEAD_WORD}"
# Adventures do not say that these monsters are undead. The noun is last in English and first in Italian.
_UNDEAD_NAME = (
    r"(?:[^,(]* )?(?:skeleton|zombie|ghoul|ghast|wight|wraith|mumm(?:y|ie)|spect(?:re|er)|vampire|ghost|lich|liche)s?"
    r"(?: ?[(,].*)?|(?:scheletr[oi]|zombi|mummi[ae]|spettr[oi]|vampir[oi]|fantasm[ai])(?: .*)?"
)
_NOT_UNDEAD = rf"(?:\bnot|n't|\bnon (?:è|sono))(?: (?:truly|really|actually|an?|un[ao]?))* {_UNDEAD_WORD}"
_TURNED = r"(?:turn(?:ed|s)? as|scacciat[oaie] come)(?: (?:hd|dv))? ([1-9]\d?)\b"
_HARMED = r"(?:hit|hurt|harmed|damaged|wounded|injured|struck)"
_MUNDANE = r"(?:non-? ?magic(?:al)?|normal|mundane|ordinary) (?:weapons|attacks|damage)|armi (?:normali|non magiche)"
# The last group that matches holds the weapons.
_HURT_ONLY_BY = (
    rf"(?:{_HARMED} only|only (?:be )?{_HARMED}) (?:by|with) ([^;.]*)"
    r"|(?:ferit|colpit|danneggiat)[oaie] solo (?:da|con)([^;.]*)"
    r"|\bonly ([^;.:]{1,50}?) (?:can|will|may) (?:hit|hurt|harm|damage|wound)\b"
    r"|\b(?:requires?|needs?) ([^;.:]{1,50}?) to (?:be )?(?:hit|hurt|harm)"
    r"|((?:silver or )?(?:\+\d|magic)[^;.:,]{0,20}? weapons?) (?:(?:is |are )?(?:needed|required) )?to hit"
)
_IMMUNE_TO_MUNDANE = rf"\bimmun[ei] (?:to|alle) (?:all )?(?:{_MUNDANE})"
_WEAPON_WORDS: dict[WeaponQuality, str] = {"silver": "silver|argent", "magic": r"magi|\+\d", "fire": "fire|fuoco"}
# Basic Fantasy writes the weapons that are needed as a letter after the armour class.
_ARMOUR_MARKS: dict[str, tuple[WeaponQuality, ...]] = {"(s)": ("silver", "magic"), "(m)": ("magic",)}
_IMMUNE = r"\b(?:immun(?:e|i|ity|ità):? (?:to|a\w*)|unaffected by)\b((?:e\.g\.|[^;.])*)"
# Before "immune", these words show that the sentence is about the monster's victims.
_VICTIMS = r"\b(?:el(?:f|ves|fi)|dwar\w+|nani|halflings?|victims?|characters?|anyone|those|who|creatures|chi)\b"
_IMMUNITIES: dict[RiderKind, str] = {
    "paralysis": "paral[iy]",
    "poison": "poison|velen",
    "petrification": "petrif|pietrific",
    "drain": "(?:energy|level) drain|risucchio",
}

# For each special, a wording that settles it though it gives the monster nothing.
_SETTLED_BY: dict[Special | RiderTerm, str] = {
    "undead": _NOT_UNDEAD,
    "regenerate": rf"{_REGENERATION}[^.;]{{0,40}}\d",
    "gets_up": r"\b(?:stays? (?:dead|down)|resta mort[oa])",
    "hurt_only_by": rf"{_HURT_ONLY_BY}|{_MUNDANE}|\b(?:any|all) weapons?|(?:qualsiasi|ogni) arma",
    "breath": BREATHES_ITS_HIT_POINTS,
    "gaze": r"\b(?:gaze|sguardo)(?::| causes| makes| puts| causa| provoca)",
    "deadly": r"non[- ]?(?:lethal|fatal|deadly|letale|mortale)|\b(?:weak|mild) (?:poison|venom)"
    r"|(?:poison|venom|veleno)(?::| causes| makes| causa| provoca)",
    "spares": r"\bel(?:f|ves|fi)\b",
    "levels": r"\b(?:1|one|an?|un) (?:\w+ )?(?:level|livello)\b|(?:drain|risucchio) \(?1\b",
}
# For each special, the words that settle it if they are denied. What does not regenerate does not get up either.
_SETTLED_BY_DENYING: dict[Special | RiderTerm, str] = {
    "regenerate": _REGENERATION,
    "gets_up": rf"{_REGENERATION}|{_RISES}",
    "hurt_only_by": r"\b(?:silver|magic(?:al)? weapon|argento|immun)",
    "immune": r"\bimmun",
    "breath": r"\b(?:breath|soffi)",
    "gaze": r"\b(?:gaze|sguardo)",
    "deadly": r"\b(?:lethal|fatal|deadly|kill|letale|mortale|uccide)",
}


def added(stats: Stats, tracker: FieldTracker, name: str, notes: str) -> Stats:
    """Returns `stats` with the regeneration, getting up, undeath and immunities that the name and the notes give."""
    text = f"{name}; {notes}".lower().replace("’", "'")
    turned = re.search(_TURNED, text)
    is_undead = (
        turned
        or re.search(_UNDEAD, text)
        or passages.affirmed(_IS_UNDEAD, text)
        or re.fullmatch(_UNDEAD_NAME, name.lower())
    )
    return stats.replace(
        regenerate=_regeneration(text, tracker),
        gets_up=None if stats.trained_as else _getting_up(text),
        undead=bool(is_undead) and not re.search(_NOT_UNDEAD, text),
        turned_as=int(turned[1]) if turned else None,
        hurt_only_by=_weapons_needed(text) or _ARMOUR_MARKS.get(tracker.text_of("ac")[-3:], ()),
        immune=_immunities(text),
    )


def said(text: str) -> Said:
    """Returns the specials that a monster's whole text denies, or gives in a form that the console does not play."""
    text = text.lower().replace("’", "'")
    return frozenset(
        [
            *(special for special, pattern in _SETTLED_BY.items() if re.search(pattern, text)),
            *(special for special, pattern in _SETTLED_BY_DENYING.items() if passages.denies(pattern, text)),
        ]
    )


def _regeneration(text: str, tracker: FieldTracker) -> int:
    """Returns the hit points regained each round. Dice are recorded as a doubt, since the rules need a number."""
    found = passages.affirmed(REGENERATES, text) or passages.affirmed(_REGAINS, text)
    if found and not found[1].isdecimal():
        tracker.doubt(found[0], NOTHING)
        return 0
    return int(found[1]) if found else 0


def _getting_up(text: str) -> Duration | None:
    found = re.search(_GETS_UP, text)
    # A victim that rises as another monster is not the monster getting up.
    if not found or re.search(_VICTIMS, passages.clause_before(found)) or passages.denies(_RISES, text):
        return None
    try:
        return parse_duration(found[1])
    except Refusal:
        return None


def _weapons_needed(text: str) -> tuple[WeaponQuality, ...]:
    if found := passages.affirmed(_HURT_ONLY_BY, text):
        weapons = found[found.lastindex or 0]
    elif found := passages.affirmed(rf"{_IMMUNE_TO_MUNDANE}([^;.]*)", text):
        weapons = "magic silver" if re.search(_WEAPON_WORDS["silver"], found[1]) else "magic"
    else:
        return ()
    return tuple(quality for quality, word in _WEAPON_WORDS.items() if re.search(word, weapons))


def _immunities(text: str) -> tuple[RiderKind, ...]:
    listed = " ".join(
        re.split(r"\b(?:but|except|ma|tranne)\b", found[1])[0]
        for found in re.finditer(_IMMUNE, text)
        if not re.search(rf"{_VICTIMS}|\b(?:not|non)\b|n't", passages.clause_before(found))
        and not re.match(r" (?:this|its|their|quest\w)\b", found[1])
    )
    return tuple(kind for kind, word in _IMMUNITIES.items() if re.search(word, listed))
