"""Guesses what a trap does from its description. The master sees the guess in a dialog before anything is rolled."""

import re

from gm_console.model import duration
from gm_console.model.refusal import Refusal
from gm_console.reading.lexer import SMALL_DICE

_DICE = rf"{SMALL_DICE}(?: ?[+-] ?\d{{1,3}}\b)?"
_DAMAGE = (
    rf"\b({_DICE}|\d{{1,3}})(?: (?:hit )?points?(?: of)?| punti(?: di)?)?"
    r"(?: [a-z]+)? (?:damage|dmg|hp|dann|pf|ferit)"
)
_SAVE = r"\b(?:sav(?:e|es|ing throw)|ts|tiro salvezza)\b"
# The "or" that leads to the outcome of a failed save. The one in `death ray or poison` is part of a column's name.
_OTHERWISE = r",? (?:or|o|oppure|altrimenti) (?!(?:poison|petrif\w+|veleno)\b)"
_COLUMNS = {
    "death": "poison|death|velen|mort",
    "petrify": "paral|petrif|pietrific|stone|pietra",
    "breath": "breath|dragon|blast|soffio",
    "wands": "wand|bacchett",
    "spells": "spell|magic|magia|incantesim|rods?|staves",
}
_STATES = {
    "paralysed": "paral",
    "petrified": "petrif|pietrific|(?:to|in) (?:stone|pietra)",
    "asleep": "sleep|asleep|addorment|sonno|dorm",
    "unconscious": "unconscious|knocked out|svien|svenut|svenire",
    "webbed": "webbed|entangled|invischiat",
    "poisoned": "poisoned|avvelenat",
}


def read(text: str) -> dict[str, str]:
    """Returns the arguments of the verb `save` that the text gives, as they would be typed.

    The key `save` is missing if the text names no saving throw.
    """
    text, found = text.lower(), dict[str, str]()
    save_word = re.search(_SAVE, text)
    after = text[save_word.end() :] if save_word else text
    against, outcome = [*re.split(_OTHERWISE, after, maxsplit=1), ""][:2]
    if save_word:
        if column := _first(_COLUMNS, against):
            found["save"] = column
        if modifier := re.search(r"(?<![\w])([+−–-])(\d\d?)\b(?!d)", re.sub(_DICE, "", against)):
            found["modifier"] = ("" if modifier[1] == "+" else "-") + modifier[2]
    lasts = _duration(outcome)
    # Dice with no word after them are damage, unless they are the duration's.
    if damage := re.search(_DAMAGE, text) or re.search(rf"\b({_DICE})(?!\w| [a-z])", text.replace(lasts, "")):
        found["damage"] = damage[1].replace(" ", "")
    if "damage" in found and re.search(r"\bhalf|\bhalve|metà|dimezz", text):
        found["half"] = "yes"
    if state := _first(_STATES, outcome):
        found["state"] = state
    if re.search(r"\b(?:dies?|death|perish|muore|muoiono|morte|morire)\b", outcome):
        found["kills"] = "yes"
    if lasts and found.keys() & {"state", "kills"}:
        found["lasts"] = lasts
    return found


def _first(patterns: dict[str, str], text: str) -> str | None:
    """Returns the key of the pattern that matches earliest in the text."""
    places = {key: found.start() for key, words in patterns.items() if (found := re.search(rf"\b(?:{words})", text))}
    return min(places, key=places.__getitem__, default=None)


def _duration(text: str) -> str:
    """Returns the first duration after a word such as `for` or `within`, or an empty string."""
    for found in re.finditer(rf"\b(?:for|in|within|after|per|entro|dopo) ((?:{_DICE}|\w+) [^\W\d]+)", text):
        try:
            duration.parse_duration(found[1])
        except Refusal:
            continue
        return found[1]
    return ""
