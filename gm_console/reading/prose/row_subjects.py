"""Finds the monster that a sentence starts with, as in a table's row: `1d8 giant gnats look for blood`."""

import re
from collections.abc import Callable

from gm_console.model.monsters import Band, Monster
from gm_console.model.spelling import fold
from gm_console.reading import counts, shipped_monsters
from gm_console.rules.tables import Tables

# The words after a monster's name that tell what it is doing or where: `2 wolves hunting`, but not `2 wolf pelts`.
ACTIVITY = (
    r"(?i)(?:\w+ing|\w+ed|asleep|on|in|at|with|from|under|behind|near|who|that"
    r"|che|con|su|sul\w*|nel\w*|a|al\w*|da\w*|affamat\w|addormentat\w)\b"
)
# After a monster's name, these words show that only a sign of it is there.
SIGN = (
    r"(?:(?:track|print|footprint|dropping|pelt|skin|hide|bone|skull|corpse|statue|egg|nest|lair|den|web|tooth"
    r"|idol|mask|voice|noise|sound|marking|carving)s?|remains|teeth|carcass(?:es)?|bod(?:y|ies)|spoor|dung|graffiti)\b"
)
# After a monster's name, these words show that it is only heard, or is dead.
_ABSENT = r"howl(?:s|ing)?|ulula(?:no)?|mort[oaie]"
_OPENING = rf"(?i)(?:(?P<count>{counts.IN_PROSE})(?: ?[x×])?[ '’]|(?P<article>the|il|lo|la|i|gli|le) |l['’])?"
# A word that may stand before a name and leave it the same monster, unlike `giant` or `dead`.
_MOOD = r"(?:hungry|angry|ravenous|drunken|drunk|lost|lone|curious|wary|bored|wounded|[a-z]{3,}ing) "
_MOST_WORDS_IN_NAME = 5


def band(sentence: str, tables: Tables, find: Callable[[str], Monster | None]) -> Band | None:
    """Returns the band that the sentence starts with, if any. `find` gives the monster of a name."""
    opening = re.match(_OPENING, sentence)
    assert opening, "an empty opening always matches"
    count = counts.read_in_prose(opening["count"]) if opening["count"] else None
    rest = sentence[opening.end() :]
    # The whole sentence is tried first, since a name may start with an article or a numeral: `The Medusa`.
    tries = [(sentence, "", None), (rest, opening[0], count), (re.sub(f"^{_MOOD}", "", rest), opening[0], count)]
    for text, before, number in dict.fromkeys(tries):
        words = re.split(r"[,;:.!?(\[]| [-–—] ", text)[0].split()
        for size in range(min(len(words), _MOST_WORDS_IN_NAME), 0, -1):
            name = " ".join(words[:size])
            if re.match(r"[^\W\d]", name) and not re.search(r"['’]s?$", name) and (monster := find(name)):
                is_plural = fold(name) != fold(monster.name) or name.endswith("s")
                is_kind = bool(shipped_monsters.find(tables, name))
                if not _is_subject(before, words[size:], is_plural=is_plural, is_kind=is_kind):
                    return None
                return Band(monster, number) if number else Band.usual(monster)
    return None


def _is_subject(opening: str, after: list[str], *, is_plural: bool, is_kind: bool) -> bool:
    """Says whether the words `after` a monster's name tell what it does, unlike those of `Wolf tracks`.

    `opening` is the count or article before the name. `is_kind` is for a common monster, unlike one with its own name.
    """
    if not after:
        return True
    if re.fullmatch(_ABSENT, after[0]):
        return False
    if is_plural:
        return True
    if re.match(SIGN, after[0].lower()):
        return False
    if re.match(ACTIVITY, after[0]) or after[0].endswith("ly") or after[0] in ("and", "is", "has"):
        return True
    ends_in_s = after[0].endswith("s")
    if re.fullmatch(r"(?i)(?:an?|one|the|1) ", opening):
        return ends_in_s
    if opening:
        return not ends_in_s
    return not is_kind or (ends_in_s and after[1:2] in (["the"], ["a"], ["an"]))
