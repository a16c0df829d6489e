"""Cuts a monster's description into passages, each about one thing, and tells which of them deny something."""

import re
from typing import NamedTuple

_SENTENCE_END = r"(?<!\be\.g)(?<!\bi\.e)[.!?](?: |$)|; (?=[^\W\d][\w '-]{1,30}:)"
_TITLE = r"([^\W\d][\w '-]{1,30})(?: \([^()]*\))?: ?"
_NEGATION = r"\b(?:no|not|never|cannot|nor|without|lacks?|lost|unable to|non|senza|né|nessun[ao]?)\b|n't\b"
# A capital and a colon after a word in lower case: the title of a trait, when the one before has no full stop.
_UNSTOPPED_TITLE = r"(\b[a-z]+|\)) (?=[A-Z][a-z]+(?: [A-Za-z]+){0,2}: )"
# The start of a sentence about one of the monster's company, whose powers are not its own.
_SOMEONE_ELSE = (
    r"(?i)(?:(?:the|their|its|an?|il|la|un|loro|su[oa]) )*(?:\w+ )?"
    r"(leader|chief|chieftain|master|king|queen|lord|shaman|mount|rider|capo|padrone|regina|sciamano)s?\b"
)
_RELATIVE = r"\b(?:who|which|che)\b"
_SENTENCES_UNDER_A_TITLE = 3


class Passage(NamedTuple):
    """A sentence in lower case, or a few that stand under a `title`, as in `Poison: It kills. There is no cure.`"""

    title: str
    text: str


def about_itself(description: str, name: str) -> str:
    """Returns the description of the monster `name` without the sentences about its chief, its mount and the like."""

    def is_its_own(sentence: str) -> bool:
        other = re.match(_SOMEONE_ELSE, sentence)
        return not other or other[1].lower() in name.lower()

    return " ".join(filter(is_its_own, re.split(r"(?<=[.;]) ", description)))


def read(description: str) -> list[Passage]:
    """Returns the passages of a description. A title such as `Poison:` gathers up to three sentences into one."""
    description = re.sub(_UNSTOPPED_TITLE, r"\1. ", description)
    passages: list[Passage] = []
    under_title = 0
    text = re.sub(r"\bvs?\.", "vs", description.lower().replace("’", "'"))
    for sentence in re.split(_SENTENCE_END, text):
        if titled := re.match(_TITLE, sentence):
            passages.append(Passage(titled[1], sentence))
            under_title = _SENTENCES_UNDER_A_TITLE - 1
        elif under_title:
            passages[-1] = passages[-1]._replace(text=f"{passages[-1].text}. {sentence}")
            under_title -= 1
        elif sentence:
            passages.append(Passage("", sentence))
    return passages


def affirmed(pattern: str, text: str) -> re.Match[str] | None:
    """Returns the first match of `pattern` that the text does not deny, or say of others after `who` or `which`."""
    matches = (found for found in re.finditer(pattern, text) if not re.search(_RELATIVE, clause_before(found)))
    return next((found for found in matches if not _is_denied(found)), None)


def denies(pattern: str, text: str) -> bool:
    """Says whether the text denies what `pattern` matches, as `does not regenerate` and `regeneration: none` do."""
    return any(map(_is_denied, re.finditer(pattern, text)))


def clause_before(found: re.Match[str]) -> str:
    """Returns the words between the last punctuation and the match."""
    return re.split(r"[.,;:(]|\b(?:but|and|ma|e)\b", found.string[max(found.start() - 80, 0) : found.start()])[-1]


def _is_denied(found: re.Match[str]) -> bool:
    last_words = " ".join(clause_before(found).split()[-4:])
    answered_no = re.match(r"\w*(?: \w+)?: ?(?:none|no|nessun[ao]|0) ?(?:[.,;]|$)", found.string[found.end() :])
    return bool(re.search(_NEGATION, last_words) or answered_no)
