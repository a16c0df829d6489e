"""Adds to a monster's routines the riders, breath and gaze that are written apart from its attacks.

They stand in a field such as `SA poison`, or in plain words in the description.
"""

import re
from collections.abc import Iterator

from gm_console.model.duration import COUNTS
from gm_console.model.monster_words import ATTACKS
from gm_console.model.monsters import Attack, Rider, Stats
from gm_console.model.refusal import Refusal
from gm_console.reading import attack_grammar, lexer, riders
from gm_console.reading.stat_lines import passages, stat_labels
from gm_console.reading.stat_lines.field_tracker import FieldTracker
from gm_console.reading.stat_lines.passages import Passage
from gm_console.rules.tables import Tables

_LASTS = rf"((?:{lexer.DICE_WITH_BONUS}|\d+|one|un) (?:turn|round|hour|day|or[ae]|giorn)\w*)"
_PARALYSIS = r"\bparal[iy]"
_POISON = r"\b(?:poison|venom|velen)"
_STONE = r"\b(?:petrif|pietrific|(?:in)?to stone|in pietra)"
_DRAIN = r"\b(?:(?:energy|level|life) drain|risucchio)"
_DEATH = (
    r"(?<!vs )(?<!versus )(?<!against )(?<!contro )"
    r"\b(?:dies?|death(?! ray)|kills|fatal|lethal|deadly|morte|muore|mortale|letale|uccide)\b"
)
_LETHAL_POISON = rf"{_POISON}\w* (?:is |è |causes )?{_DEATH}|{_DEATH} {_POISON}"
_LOSES_LEVELS = r"\b(?:los(?:es?|ing)|drain(?:s|ing)?|perde|risucchia) (\w+) (?:(?:experience|life|energy) )*l[ei]vel"
_SPARES_ELVES = (
    r"\bel(?:ves|fi)\b(?:(?!\b(?:not|non)\b)[^.]){0,60}(?:immun|unaffected)"
    r"|\b(?:except|tranne|eccetto)(?: for| gli)? el(?:ves|fi)\b"
)
_MODIFIER = (
    r"\b(?:sav(?:e|ing)|ts|tiro salvezza)\b[^.]{0,30}?(?<![\w)])([+-]\d)\b(?!d)|(?<!\w)([+-]\d) (?:\w+ ){0,3}sav"
)
_SAVE = r"\b(?:sav(?:e|ing)|ts|tiro salvezza)\b"
_ON_A_HIT = (
    r"\b(?:bitten|stung|(?:hit|struck|touched) by|on a hit|(?:its|their|'s|s') (?:bite|sting|touch|claw)"
    r"|(?:il|suo|loro) (?:morso|tocco|pungiglione))|^(?:bite|sting|touch|claws?|morso|tocco|pungiglione):"
)
_GAZE = r"\b(?:gaze|sguardo|(?:meet|look)\w* (?:\w+ ){0,2}eyes|look(?:s|ing)? (?:at|upon))"
# The title of a passage that gives each rider, and the words by which a sentence with no title gives it.
_RIDER_WORDS = {
    "paralysis": (r"paral[iy]\w+(?: touch)?", r"\b(?:or be(?:come)?|o (?:è|resta|viene)) paral[iy]"),
    "poison": (r"(?:deadly |lethal )?(?:poison|venom|veleno)(?:ous \w+| mortale)?", rf"{_SAVE}[^.]{{0,12}}{_POISON}"),
    "petrification": (r"(?:petrif|pietrific)\w+(?: \w+)?|sguardo pietrificante", rf"\bor (?:\w+ ){{1,2}}{_STONE}"),
    "drain": (rf"{_DRAIN}(?: .*)?", _LOSES_LEVELS),
}
_BREATH_TITLE = r"(?!hold)(?:\w+ )?breath(?: weapon| attack)?|soffio(?: .*)?"
_BREATHES = r"\b(?:breath weapon|breathes? (?:fire|flames?|a (?:cone|cloud|line))|soffia (?:fuoco|fiamme))"
_HIT_POINTS_NOW = r"current (?:hit points|hp)|(?:pf|punti ferita) attuali"
BREATHES_ITS_HIT_POINTS = rf"(?:breath|soffi).{{0,300}}?(?:{_HIT_POINTS_NOW})"
_BREATH_DAMAGE = rf"({lexer.DICE_WITH_BONUS}) ?(?:hp|pf|(?:[a-z]+ ){{0,3}}?(?:damage|danni))"
# A description with none of these has nothing for this module, which saves cutting it up.
_ANY_SUBJECT = r"(?i)paral[iy]|poison|venom|velen|p(?:ie|e)trifi|stone|drain|risucchi|l[ei]vel|breath|soffi"


def added(stats: Stats, tracker: FieldTracker, notes: str, tables: Tables) -> Stats:
    """Returns `stats` with the riders that its fields list apart, and the attacks and terms that its `notes` give."""
    for field in tracker.fields:
        if field.kind == "prose" and not re.match(stat_labels.DEFENCES, field.label):
            for item in attack_grammar.split(field.value.lower(), lexer.AND):
                if riders.has_rule(item):
                    stats = _with_rider(stats, riders.read_leniently(item, tables)[0], item, tracker)
    if not re.search(_ANY_SUBJECT, notes):
        return stats
    described = passages.read(notes)
    for passage in described:
        stats = _with_breath(stats, passage)
        for rider in _riders_given(passage, tables):
            if rider.kind == "petrification" and re.search(_GAZE, passage.text):
                stats = stats.with_breath_or_gaze(Attack("gaze", riders=(rider,), kind="gaze"))
            elif not _has(stats, rider):
                stats = _with_rider(stats, rider, passage.text, tracker)

    def with_terms(attack: Attack) -> Attack:
        return attack.replace(riders=tuple(_with_terms(rider, described, tables) for rider in attack.riders))

    return stats.replace(routines=tuple(tuple(map(with_terms, routine)) for routine in stats.routines))


def _riders_given(passage: Passage, tables: Tables) -> Iterator[Rider]:
    """Yields the riders that a passage gives, by its title or by saying what a hit or a gaze does."""
    if re.match(r"[^:]*: ?(?:immun|none\b|nessun)", passage.text) or re.search(_BREATHES, passage.text):
        return
    for name, (title, wording) in _RIDER_WORDS.items():
        has_cause = re.search(rf"{_ON_A_HIT}|{_GAZE}" if name == "petrification" else _ON_A_HIT, passage.text)
        if re.fullmatch(title, passage.title) or (has_cause and passages.affirmed(wording, passage.text)):
            yield riders.read(name, tables)


def _has(stats: Stats, rider: Rider) -> bool:
    """Says whether an attack has this rider already. Deadly poison counts as poison."""
    kinds = {other.kind for routine in stats.routines for attack in routine for other in attack.riders}
    return rider.kind in kinds or (rider.kind == "poison" and "deadly_poison" in kinds)


def _with_rider(stats: Stats, rider: Rider, text: str, tracker: FieldTracker) -> Stats:
    """Adds a rider, which `text` gives, to the monster's first routine.

    Deadly poison replaces plain poison. Any other rider goes to the attacks that `text` names, or else to all if their
    dice are equal, or else to the last. A doubt is recorded if there was a choice.
    """
    if _has(stats, rider) or not stats.routine:
        return stats
    venomous = [a for a in stats.routine if rider.kind == "deadly_poison" and any(r.kind == "poison" for r in a.riders)]
    words = {
        ATTACKS.find(word) for word in re.findall(r"\w+", text.replace("bitten", "bite").replace("stung", "sting"))
    }
    takers = venomous or [attack for attack in stats.routine if attack.name in words]
    if not takers:
        equal = len({attack.damage for attack in stats.routine}) == 1
        takers = list(stats.routine if equal else stats.routine[-1:])
        if len(stats.routine) > 1:
            name = re.split(r"[:(]", text)[0].strip() if riders.has_rule(text.partition(":")[0]) else rider.kind
            tracker.doubt(name, ", ".join(f"{attack.name or attack.damage} + {name}" for attack in takers))

    def with_the_rider(attack: Attack) -> Attack:
        kept = [r for r in attack.riders if r.text != "special" and not (venomous and r.kind == "poison")]
        return attack.replace(riders=(*kept, rider)) if attack in takers else attack

    return stats.replace(routines=(tuple(map(with_the_rider, stats.routine)), *stats.routines[1:]))


def _with_breath(stats: Stats, passage: Passage) -> Stats:
    """Adds the breath that a passage describes, if it says what damage that does."""
    if not re.fullmatch(_BREATH_TITLE, passage.title) and not passages.affirmed(_BREATHES, passage.text):
        return stats
    name = ATTACKS.find(passage.title) or "breath"
    if re.search(_HIT_POINTS_NOW, passage.text):
        return stats.with_breath_or_gaze(Attack(name, kind="breath"))
    rolled = re.search(_BREATH_DAMAGE, passage.text)
    # Dice for each hit die, or for a cloud that lingers, are not the damage of one breath.
    if not rolled or re.match(r" (?:per|for each|each|a round)\b", passage.text[rolled.end() :]):
        return stats
    try:
        return stats.with_breath_or_gaze(Attack(name, attack_grammar.damage(rolled[1]), kind="breath"))
    except Refusal:
        return stats


def _gives_poison_effect(passage: Passage) -> bool:
    """Says whether a passage tells what the monster's poison does, and does not just mention poison."""
    is_stated = re.search(_SAVE, passage.text) or re.search(_LETHAL_POISON, passage.text)
    return bool(re.search(_POISON, passage.title) or (is_stated and re.search(_POISON, passage.text)))


def _with_terms(rider: Rider, described: list[Passage], tables: Tables) -> Rider:
    """Fills in the terms that a rider leaves out, from the passages that speak of it."""

    def text_on(subject: str) -> str:
        return ". ".join(passage.text for passage in described if re.search(subject, passage.text))

    details: list[str] = []
    if rider.kind == "paralysis":
        text = text_on(_PARALYSIS)
        details += re.findall(rf"{_PARALYSIS}[^.]{{0,60}}? (?:for|per|lasts|dura) {_LASTS}", text)[:1]
        details += re.findall(rf"{_PARALYSIS}\w*: (?:for |per )?{_LASTS}", text)[:1]
        if re.search(_SPARES_ELVES, text) or re.search(_SPARES_ELVES, text_on(r"^(?:gli )?el(?:ves|fi) [^.]*immun.$")):
            details.append("not elves")
    elif rider.kind in ("poison", "deadly_poison"):
        text = text_on(_POISON)
        deadly = (passages.affirmed(_DEATH, passage.text) for passage in described if _gives_poison_effect(passage))
        if death := next(filter(None, deadly), None):
            rider = rider.replace(kind="deadly_poison")
            details += re.findall(rf"^(?: \w+)? (?:in|after|within|dopo|entro) {_LASTS}", death.string[death.end() :])
        if not rider.modifier and (modifier := re.search(_MODIFIER, text)):
            details.append(modifier[1] or modifier[2])
    elif rider.kind == "drain" and rider.levels == 1 and (lost := re.search(_LOSES_LEVELS, text_on(_LOSES_LEVELS))):
        details.append(str(COUNTS.get(lost[1], lost[1])))
    for detail in details:
        rider = riders.with_detail(rider, detail, tables) or rider
    return rider
