"""How many there are of a monster, when only the prose says so: `Four wolves sleep here`, above a wolf's stat line."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from gm_console.dice.notation import Formula
from gm_console.model.duration import COUNTS
from gm_console.model.monsters import ONE, Monster
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.reading import counts, monster_names
from gm_console.reading.stat_lines import recognising

COUNT = rf"\d{{0,3}}d\d{{1,3}}(?:[+-]\d{{1,3}})?|\d{{1,3}}(?:[-–]\d{{1,3}})?|{'|'.join(COUNTS)}"

_PLACE = r"(?i)\b(?:room|area|level|page|stanza|sala|livello|pagina) $"
_WORDS_AFTER = r"((?:[^\W\d_]+[ '’-]?){1,8})"
_MOST_TRIED = 100


def first(lines: Iterable[str], monster: Monster) -> Formula | None:
    """The first count of more than one. Later ones are mostly of a part of the band: `two orcs run for help`."""
    found = (each for line in lines for each in _counted(line, fold(monster.name)))
    for number, words in islice(found, _MOST_TRIED):
        if _name_it(words, monster):
            try:
                count = counts.read(str(COUNTS.get(number.lower(), number)))
            except Refusal:
                continue
            if count != ONE:
                return count
    return None


def _counted(line: str, name: str) -> Iterator[tuple[str, list[str]]]:
    """Each number with the words after it, if they start like a word of the name. A stat line's fields are skipped."""
    prose = line[: recognising.labels_in(line)[0].start()] if recognising.has_figures(line) else line
    for found in re.finditer(rf"(?i)(?<![\w#+/.,-])({COUNT}) (?={_WORDS_AFTER})", prose):
        if fold(found[2])[:2] in name and not re.search(_PLACE, prose[max(found.start() - 10, 0) : found.start()]):
            yield found[1], found[2].split()


def _name_it(words: list[str], monster: Monster) -> bool:
    """Whether they start with its name. In `3 wolf pelts` the plural is another word's."""
    size = len(monster.name.split())
    name, following = " ".join(words[:size]), "".join(words[size : size + 1])
    is_adjective = fold(name) == fold(monster.name) and not name.endswith("s") and following.endswith("s")
    return not is_adjective and bool(monster_names.named_among([monster], name))
