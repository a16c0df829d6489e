"""Finds the name of a stat block: in the sentence that leads to it, or on a line above."""

import re
from collections.abc import Sequence

from gm_console.model import limits
from gm_console.model.monsters import ONE
from gm_console.reading import counts
from gm_console.reading.markup import SourceLine
from gm_console.reading.stat_lines import stat_labels

_ARTICLES = "the|this|these|his|her|its|their|some|il|lo|la|i|gli|le|quest[oaie]"
_PREPOSITIONS = "with|in|on|at|to|down|behind|under|near|beside|around|con|su|dietro|sotto|presso"
_EDGE = r"(?<![\w#+(-])"
# A phrase with one of these words is a sentence, however short, and not a name.
_SENTENCE_WORD = (
    r"(?i)(?<![\w'’-])(?:is|are|was|were|be|has|have|had|there|here|it|they|which|that|who|if|when|will|can|as|by"
    r"|holds?|contains?|è|sono|ha|hanno|c['’]è|ci|qui|che|se|come|contiene)(?![\w'’-])"
)
# A title such as `Statistics` names no monster.
_GENERIC = r"(?i)(?:stats?|statistics|stat block|statistiche|attribute|value|valore|combat|[;: ])*"
_MOST_WORDS = 6
_LOOK_BACK = 40


def in_sentence(lead: str, bold: Sequence[str] = ()) -> str | None:
    """Returns the count and name in the words before a stat line, or None if they name nobody.

    `There are six kobold guards` gives `6 Kobold guards`. `bold` lists the parts in bold, which are tried first.
    """
    lead = re.split(r"(?<![A-Z])(?<!\b[A-Z][a-z])[.!?]\s+(?=\S)|[:;]\s*(?=\S)", lead[-300:].strip(" ,;:.|([-–—"))[-1]
    lead = re.sub(r"(?i)^(?:[\s,]|(?:and|or|with|plus|e|ed|o|con)\s)+", "", lead)
    for name in (name.strip(" ,:.") for name in reversed(bold)):
        marked = re.search(rf"(?i)(?:\b(?:{counts.IN_PROSE}) )?{re.escape(name[:200])}(?: ?\([^()]*\))?$", lead)
        if marked and _is_name(name):
            return _with_count_in_digits(marked[0])
    numerals = [found.start() for found in re.finditer(rf"(?i){_EDGE}(?:{counts.IN_PROSE}) (?=[^\W\d])", lead)]
    if _is_name(lead) and not any(numerals):
        return _with_count_in_digits(_subject(lead))
    articles = [found.start() for found in re.finditer(rf"(?i){_EDGE}(?:{_ARTICLES}) (?=[^\W\d])", lead)]
    starts = sorted([*numerals, *articles])
    # A noun after a preposition is most likely the monsters' gear or their place, as in `orcs with 2 wolves`.
    subjects = [start for start in starts if not re.search(rf"(?i)\b(?:{_PREPOSITIONS}) $", lead[:start])]
    for start in (*subjects[-1:], *starts[-1:]):
        if _is_name(name := _subject(lead[start:])):
            return _with_count_in_digits(name)
    capitals = re.search(r"(?<= )(?:[A-Z][\w'’-]+ ?){1,4}$", lead)
    return capitals[0] if capitals and _is_name(capitals[0]) else None


def _subject(phrase: str) -> str:
    """Cuts `these guards with bows` down to `guards`. `The Medusa` and `Man in Grey` stay whole."""
    phrase = re.sub(rf"^(?i:{_ARTICLES}) (?=[a-zà-ù])|^(?:{_ARTICLES}) ", "", phrase)
    return re.split(rf" (?:{_PREPOSITIONS}|who|that|armed|che|armat\w) (?![A-Z])", phrase, maxsplit=1)[0]


def _is_name(text: str) -> bool:
    words = re.sub(r"\([^()]*\)", "", text).split()
    lettered = re.search(r"[^\W\d_]", text)
    return bool(lettered) and len(words) <= _MOST_WORDS and len(text) <= limits.NAME and not is_sentence(text)


def is_sentence(text: str) -> bool:
    return bool(re.search(_SENTENCE_WORD, text))


def _with_count_in_digits(name: str) -> str:
    """Turns `six kobolds` into `6 Kobolds`. `Otto il Rosso` and `One Eye` are names, and stay as they are."""
    first, _space, rest = name.partition(" ")
    count, counted_name = counts.in_words(name) or (None, None)
    is_proper_name = first in ("Otto", "One") and re.match(rf"[A-Z]|(?:{_ARTICLES}) ", rest)
    if counted_name == rest and not is_proper_name:
        name = rest if count == ONE else f"{count} {rest}"
    return re.sub(r"^(?:\d\S* )?[^\W\d]", lambda found: found[0][:-1] + found[0][-1].upper(), name)


def above(lines: Sequence[SourceLine]) -> SourceLine | None:
    """Returns the line that names a block, among the `lines` above it. A description may stand between the two."""
    filled = [line for line in lines[-_LOOK_BACK:] if line.text and not re.fullmatch(_GENERIC, line.text)]
    titles = [line for line in filled if _is_title(line)]
    marked = next((line for line in reversed(titles) if _is_heading_or_bold(line)), None)
    if not titles or not marked:
        return titles[-1] if titles else None
    last = titles[-1]
    describes = any(word.islower() and len(word) > 3 for word in last.text.split())
    stands_apart, is_subtitle = last is not filled[-1] or not lines[-1].text, marked.number == last.number - 1
    return marked if describes + stands_apart + is_subtitle > 1 else last


def _is_heading_or_bold(line: SourceLine) -> bool:
    return bool(line.heading) or line.bold[:1] == (line.text,)


def _is_title(line: SourceLine) -> bool:
    text = re.sub(rf"(?i)^(?:{stat_labels.NAME}) ?:|:$", "", line.text)
    if _is_heading_or_bold(line):
        return len(text) <= limits.NAME and bool(re.search(r"[^\W\d_]", text))
    return _is_name(text) and ":" not in text and not text.endswith((".", ",", ";", "!", "?"))
