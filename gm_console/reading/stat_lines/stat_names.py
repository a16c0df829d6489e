"""Whose stat block it is: the name in the sentence that leads to it, or on a line above."""

import re
from collections.abc import Sequence

from gm_console.model import limits
from gm_console.model.monsters import ONE
from gm_console.reading import counts
from gm_console.reading.markup import SourceLine
from gm_console.reading.stat_lines import stat_labels
from gm_console.reading.stat_lines.head_counts import COUNT

_ARTICLES = "the|this|these|his|her|its|their|some|il|lo|la|i|gli|le|quest[oaie]"
_PREPOSITIONS = "with|in|on|at|to|down|behind|under|near|beside|around|con|su|dietro|sotto|presso"
_EDGE = r"(?<![\w#+(-])"
# Words that make a sentence of what would pass for a name.
_VERBAL = (
    r"(?i)(?<![\w'’-])(?:is|are|was|were|be|has|have|had|there|here|it|they|which|that|who|if|when|will|can|as|by"
    r"|holds?|contains?|è|sono|ha|hanno|c['’]è|ci|qui|che|se|come|contiene)(?![\w'’-])"
)
_GENERIC = r"(?i)(?:stats?|statistics|stat block|statistiche|attribute|value|valore|combat|[;: ])*"
_MOST_WORDS = 6
_LOOK_BACK = 40


def in_sentence(lead: str, bold: Sequence[str] = ()) -> str | None:
    """`There are six kobold guards` gives `6 Kobold guards`. None if the words before a stat line name nobody."""
    lead = re.split(r"(?<![A-Z])(?<!\b[A-Z][a-z])[.!?]\s+(?=\S)|[:;]\s*(?=\S)", lead[-300:].strip(" ,;:.|([-–—"))[-1]
    lead = re.sub(r"(?i)^(?:[\s,]|(?:and|or|with|plus|e|ed|o|con)\s)+", "", lead)
    for name in (name.strip(" ,:.") for name in reversed(bold)):
        marked = re.search(rf"(?i)(?:\b(?:{COUNT}) )?{re.escape(name[:200])}(?: ?\([^()]*\))?$", lead)
        if marked and _is_name(name):
            return _counted(marked[0])
    numerals = [found.start() for found in re.finditer(rf"(?i){_EDGE}(?:{COUNT}) (?=[^\W\d])", lead)]
    if _is_name(lead) and not any(numerals):
        return _counted(_subject(lead))
    articles = [found.start() for found in re.finditer(rf"(?i){_EDGE}(?:{_ARTICLES}) (?=[^\W\d])", lead)]
    starts = sorted([*numerals, *articles])
    # What follows a preposition is most likely what they carry, or where they stand.
    subjects = [start for start in starts if not re.search(rf"(?i)\b(?:{_PREPOSITIONS}) $", lead[:start])]
    for start in (*subjects[-1:], *starts[-1:]):
        if _is_name(name := _subject(lead[start:])):
            return _counted(name)
    capitals = re.search(r"(?<= )(?:[A-Z][\w'’-]+ ?){1,4}$", lead)
    return capitals[0] if capitals and _is_name(capitals[0]) else None


def _subject(phrase: str) -> str:
    """`these guards with bows` gives `guards`, but `The Medusa` and `Man in Grey` stay whole."""
    phrase = re.sub(rf"^(?i:{_ARTICLES}) (?=[a-zà-ù])|^(?:{_ARTICLES}) ", "", phrase)
    return re.split(rf" (?:{_PREPOSITIONS}|who|that|armed|che|armat\w) (?![A-Z])", phrase, maxsplit=1)[0]


def _is_name(text: str) -> bool:
    words = re.sub(r"\([^()]*\)", "", text).split()
    lettered = re.search(r"[^\W\d_]", text)
    return bool(lettered) and len(words) <= _MOST_WORDS and len(text) <= limits.NAME and not is_sentence(text)


def is_sentence(text: str) -> bool:
    return bool(re.search(_VERBAL, text))


def _counted(name: str) -> str:
    """A count in words becomes a figure, but `Otto il Rosso` and `One Eye` are one creature each."""
    first, _space, rest = name.partition(" ")
    count, counted_name = counts.in_words(name) or (None, None)
    is_own = first in ("Otto", "One") and re.match(rf"[A-Z]|(?:{_ARTICLES}) ", rest)
    if counted_name == rest and not is_own:
        name = rest if count == ONE else f"{count} {rest}"
    return re.sub(r"^(?:\d\S* )?[^\W\d]", lambda found: found[0][:-1] + found[0][-1].upper(), name)


def above(lines: Sequence[SourceLine]) -> SourceLine | None:
    """The line that names a block, of those since the block before it. A description may stand between them."""
    filled = [line for line in lines[-_LOOK_BACK:] if line.text and not re.fullmatch(_GENERIC, line.text)]
    titles = [line for line in filled if _is_title(line)]
    marked = next((line for line in reversed(titles) if _is_marked(line)), None)
    if not titles or not marked:
        return titles[-1] if titles else None
    last = titles[-1]
    describes = any(word.islower() and len(word) > 3 for word in last.text.split())
    stands_apart, is_subtitle = last is not filled[-1] or not lines[-1].text, marked.number == last.number - 1
    return marked if describes + stands_apart + is_subtitle > 1 else last


def _is_marked(line: SourceLine) -> bool:
    return bool(line.heading) or line.bold[:1] == (line.text,)


def _is_title(line: SourceLine) -> bool:
    text = re.sub(rf"(?i)^(?:{stat_labels.NAME}) ?:|:$", "", line.text)
    if _is_marked(line):
        return len(text) <= limits.NAME and bool(re.search(r"[^\W\d_]", text))
    return _is_name(text) and ":" not in text and not text.endswith((".", ",", ";", "!", "?"))
