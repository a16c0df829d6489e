"""Finds a monster's count when only the prose gives it, as in `Four wolves sleep here` above a wolf's stat line."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from gm_console.dice.notation import Formula
from gm_console.model.monsters import ONE, Monster
from gm_console.model.spelling import fold
from gm_console.reading import counts, monster_names
from gm_console.reading.stat_lines import recognising

# A number after one of these words is no count: `room 3`.
_PLACE = r"(?i)\b(?:room|area|level|page|stanza|sala|livello|pagina) $"
_WORDS_AFTER = r"((?:[^\W\d_]+[ '’-]?){1,8})"
_MOST_TRIED = 100


def first(lines: Iterable[str], monster: Monster) -> Formula | None:
    """Returns the first count, other than 1, that stands before the monster's name in the lines.

    Later counts are mostly of a part of the band: `two orcs run for help`.
    """
    found = (each for line in lines for each in _numbers_with_words(line, fold(monster.name)))
    for number, words in islice(found, _MOST_TRIED):
        if _starts_with_name(words, monster) and (count := counts.read_in_prose(number)) and count != ONE:
            return count
    return None


def _numbers_with_words(line: str, name: str) -> Iterator[tuple[str, list[str]]]:
    """Yields each count in a line's prose with the words after it, if they could be the monster's `name`.

    This is only a quick filter: the first two letters of the words must occur in `name`.
    """
    prose = line[: recognising.labels_in(line)[0].start()] if recognising.has_figures(line) else line
    for found in re.finditer(rf"(?i)(?<![\w#+/.,-])({counts.IN_PROSE}) (?={_WORDS_AFTER})", prose):
        if fold(found[2])[:2] in name and not re.search(_PLACE, prose[max(found.start() - 10, 0) : found.start()]):
            yield found[1], found[2].split()


def _starts_with_name(words: list[str], monster: Monster) -> bool:
    """Says whether the words start with the monster's name. `wolf pelts` does not, since it counts the pelts."""
    size = len(monster.name.split())
    name, following = " ".join(words[:size]), "".join(words[size : size + 1])
    is_adjective = fold(name) == fold(monster.name) and not name.endswith("s") and following.endswith("s")
    return not is_adjective and bool(monster_names.named_among([monster], name))
