"""Finds the name of a stat block where it is plainly written: directly before its fields, or as a title above."""

import re
from collections.abc import Sequence

from gm_console.model import limits
from gm_console.model.monsters import ONE
from gm_console.reading import counts, number_words
from gm_console.reading.markup import SourceLine
from gm_console.reading.stat_lines import stat_labels

_ARTICLES = "the|this|these|his|her|its|their|some|il|lo|la|i|gli|le|quest[oaie]"
# A phrase with one of these words is a sentence, however short, and not a name.
_SENTENCE_WORD = (
    r"(?i)(?<![\w'’-])(?:is|are|was|were|be|has|have|had|there|here|it|they|which|that|who|if|when|will|can|as|by"
    r"|holds?|contains?|è|sono|ha|hanno|c['’]è|ci|qui|che|se|come|contiene)(?![\w'’-])"
)
# These words show that a phrase is a piece of a sentence. They match in lower case only: `Man in Grey` is a name.
_FRAGMENT_WORD = (
    r"(?<![\w'’-])(?:[Tt]hem|[Hh]im|[Hh]e|[Ss]he|[Yy]ou|[Ww]e|[Tt]hen|[Bb]ut|[Aa]lso|[Ll]oro|[Ee]ssi|[Pp]oi"
    r"|back|away|out|up|off|again|too|all|both|each|not|inside|nearby|first|anyone|si|non|ma|tutt[ie]"
    r"|(?:the|an?|his|her|its|their|with|in|on|to|into|from|for|down|behind|under|near|beside|around"
    r"|il|lo|la|i|gli|le|un[oa]?|con|su|su[il]\w{0,2}|ne[il]\w{0,2}|dietro|sotto|presso)(?! [A-ZÀ-Þ]))(?![\w'’-])"
)
# A noun and then what it does: `Goblins attack`, `reed folk mend nets`, `lupi dormono`.
_NOUN_AND_VERB = (
    r"(?:[^\W\daiosu]s|men|\b[Ff]olk|\b[Pp]eople) (?!(?:of|in|at|the|and|or|x\d*)\b)[a-z]|\w [a-z]{3,}ono\b"
    r"|[ien] [a-z]{3,}ano\b|\w (?:[a-z]{3,}ing|attacks?|waits?|lurks?|sleeps?|lives?|lies?|sits?|stands?|appears?)$"
)
# What follows one of these words is the monsters' place or gear, as in `orcs asleep on 3 mats`.
_BEFORE_A_PLACE = (
    r"(?i)\b(?:with|in|into|on|onto|at|to|from|of|down|behind|under|near|beside|around|through|(?<!ed )by"
    r"|\w{3,}ing|con|su|dietro|sotto|presso) $"
)
# A number before one of these words is a size or an age: `a 20 foot python`, `un cane a 3 teste`.
_MEASURE = (
    r"(?i)(?:foot|feet|ft|inch(?:es)?|yards?|met(?:re|er)s?|years?|(?:head|legg|ey|horn|tail)ed"
    r"|metri|piedi|anni|teste|zampe|occhi)\b"
)
# A PDF's line may end in the middle of a word: `aco- lytes`.
_WORD_BREAK = r"(?<=[a-zà-ù]{2})- (?=[a-zà-ù]{2})"
# A title such as `Statistics` names no monster.
_GENERIC = (
    r"(?i)(?:stats?|statistics|stat block|statistiche|attribute|value|valore|combat|description|descrizione"
    r"|tactics|tattic(?:a|he)|inhabitants|occupants|abitanti|[;: ])*"
)
_END_OF_CLAUSE = r"(?<![A-Z])(?<!\b[A-Z][a-z])[.!?]\s+(?=\S)|[:;]\s*(?=\S)"
_MOST_WORDS = 6
_MOST_WORDS_IN_SENTENCE = 3
_LOOK_BACK = 40


def in_sentence(lead: str, bold: Sequence[str] = ()) -> str | None:
    """Returns the count and name that end the words before a stat line, or None if no name is plainly written there.

    A name is plain if it is in bold, stands alone, follows a count, or has capitals. `There are six kobold guards`
    gives `6 Kobold guards`. `bold` lists the parts of the line that are in bold.
    """
    words = number_words.in_figures(re.sub(_WORD_BREAK, "", lead[-300:]))
    *earlier, clause = re.split(_END_OF_CLAUSE, words.strip(" ,;:.|([-–—"))
    clause = re.sub(r"(?i)^(?:[\s,]|(?:and|or|with|plus|e|ed|o|con)\s)+", "", clause)
    name = _in_bold(clause, " ".join(earlier), bold)
    if not name and _stands_alone(clause, lead.rstrip(), after_prose=any(earlier)):
        name = re.sub(rf"^(?i:{_ARTICLES}) (?=[a-zà-ù])", "", clause)
    if not name and not lead.rstrip().endswith("."):
        name = _after_a_count(clause) or _capitalised(clause)
    return _with_count_in_digits(name) if name else None


def _in_bold(clause: str, earlier: str, bold: Sequence[str]) -> str | None:
    """Returns the name in bold that ends the clause, with any count beside it. `earlier` is the text before."""
    for name in (name.strip(" ,:.") for name in reversed(bold)):
        marked = re.search(rf"(?i)(?:\b(?:{counts.IN_PROSE}) )?{re.escape(name[:200])}(?: ?\([^()]*\))?$", clause)
        # In `lifts the **urn** and takes the urn`, the words that end the clause are not the ones in bold.
        times = len(re.findall(rf"\b{re.escape(name)}\b", f"{earlier} {clause}"))
        is_repeated = marked and marked.start() and times > sum(name in part for part in bold)
        if marked and not is_repeated and _is_name(name) and not re.fullmatch(_GENERIC, name):
            return marked[0]
    return None


def _stands_alone(clause: str, lead: str, *, after_prose: bool) -> bool:
    """Says whether the whole of the last clause of `lead` is a name. `after_prose` is for other clauses before it.

    The capital that starts a sentence shows nothing, so `Bandits camp here. Cowards. HD 1` names nobody.
    """
    has_later_count = re.search(rf" (?:{counts.IN_PROSE}) (?=[^\W\d])", _without_brackets(clause))
    if not is_bare_name(clause) or has_later_count or re.fullmatch(_GENERIC, clause):
        return False
    is_counted = re.match(rf"(?i)(?:{counts.IN_PROSE}) ", clause) or re.search(r"\d", clause)
    if lead.endswith(":") or is_counted or re.search(r" [A-ZÀ-Þ]|[A-Z]{2}", clause):
        return True
    if lead.endswith(".") or re.match(rf"(?i)(?:{_ARTICLES}) ", clause):
        return False
    follows_a_label = clause[0].isupper() and re.search(rf": ?{re.escape(clause)}\W*$", lead)
    return not after_prose or bool(follows_a_label)


def _after_a_count(clause: str) -> str | None:
    """Returns the count and the few words that end the clause, as in `Here sleep four gnawers`."""
    numerals = list(re.finditer(rf"(?i)(?<![\w#+(-])(?:{counts.IN_PROSE}) (?=[^\W\d])", clause))
    if not numerals or re.search(_BEFORE_A_PLACE, clause[: numerals[-1].start()]):
        return None
    name = clause[numerals[-1].end() :]
    if re.match(_MEASURE, name):
        return None
    is_short = len(_without_brackets(name).split()) <= _MOST_WORDS_IN_SENTENCE and "," not in _without_brackets(name)
    return clause[numerals[-1].start() :] if is_short and is_bare_name(name) else None


def _capitalised(clause: str) -> str | None:
    """Returns the words with capitals that end the clause, as in `Here lives Old Meg`."""
    found = re.search(r"(?<= )(?:[A-Z][\w'’-]+ ?){1,4}$", clause)
    if not found or re.search(_BEFORE_A_PLACE, re.sub(rf"(?i)\b(?:{_ARTICLES}) $", "", clause[: found.start()])):
        return None
    return found[0] if is_bare_name(found[0]) else None


def _without_brackets(text: str) -> str:
    return re.sub(r" ?\([^()]*\)", "", text)


def _is_name(text: str) -> bool:
    """Says whether the text is short enough for a name, and is no sentence."""
    is_short = len(_without_brackets(text).split()) <= _MOST_WORDS and len(text) <= limits.NAME
    return is_short and bool(re.search(r"[^\W\d_]", text)) and not is_sentence(text)


def is_bare_name(text: str) -> bool:
    """Says whether a text that no bold or heading marks is a name, and not a piece of a sentence."""
    words = re.sub(r"^(?:the|an?|il|lo|la|un[oa]?) ", "", _without_brackets(text))
    return _is_name(text) and not re.search(_FRAGMENT_WORD, words) and not re.search(_NOUN_AND_VERB, words)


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
    lines = lines[-_LOOK_BACK:]
    filled = [line for line in lines if line.text and not re.fullmatch(_GENERIC, line.text)]
    after_text = {line.number + 1 for line in lines if line.text}
    titles = [line for line in filled if _is_title(line, after_text=line.number in after_text)]
    marked = next((line for line in reversed(titles) if _is_heading_or_bold(line)), None)
    if not titles or not marked:
        return titles[-1] if titles else None
    last = titles[-1]
    describes = any(word.islower() and len(word) > 3 for word in last.text.split())
    stands_apart, is_subtitle = last is not filled[-1] or not lines[-1].text, marked.number == last.number - 1
    # With two of these three signs, the last title only describes the monster that the heading or bold line names.
    return marked if [describes, stands_apart, is_subtitle].count(True) >= 2 else last


def _is_heading_or_bold(line: SourceLine) -> bool:
    return bool(line.heading) or line.bold[:1] == (line.text,)


def _is_title(line: SourceLine, *, after_text: bool) -> bool:
    """Says whether a line is a title. One in lower case straight `after_text` is the end of a wrapped sentence."""
    text = re.sub(rf"(?i)^(?:{stat_labels.NAME}) ?:|:$", "", line.text)
    if _is_heading_or_bold(line):
        return len(text) <= limits.NAME and bool(re.search(r"[^\W\d_]", text))
    if after_text and text[:1].islower():
        return False
    return is_bare_name(text) and ":" not in text and not text.endswith((".", ",", ";", "!", "?"))
