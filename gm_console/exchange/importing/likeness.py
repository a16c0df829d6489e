"""Decides whether a file's rooms or tables have much the same text as those of an adventure in the campaign."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

from gm_console.model.adventure import RollTable, Room
from gm_console.model.spelling import fold

# Two texts are much the same if this share of their words is common to both, in the same order.
_ALIKE = 0.7

WordList = tuple[str, ...]


def mostly_repeats(new: Sequence[Room | RollTable], old: Sequence[Room | RollTable]) -> bool:
    """Returns whether more than half of the `new` rooms or tables have much the same text as one of the `old`.

    Names and keys are not enough, since any adventure may have an Entrance. So a room with no text never matches.
    """
    unmatched = _Unmatched(old)
    # Unchanged parts are matched first, so that a part which is only similar cannot take their match.
    changed = [part for part in new if not unmatched.take_same(part)]
    without_match = [part for part in changed if not unmatched.take_alike(part)]
    return 2 * len(without_match) < len(new)


class _Unmatched:
    """The old rooms or tables that have no match yet.

    Each can match only one new part. Otherwise a file full of bare corridors would match an adventure that has one.
    """

    def __init__(self, parts: Sequence[Room | RollTable]) -> None:
        self._words = {part.id: _words(part) for part in parts}
        self._by_checksum: defaultdict[int | None, list[int]] = defaultdict(list)
        self._by_words: defaultdict[WordList, list[int]] = defaultdict(list)
        for part in parts:
            self._by_checksum[part.imprint].append(part.id)
            self._by_words[self._words[part.id]].append(part.id)
        self._by_label = {label: part.id for part in parts for label in _labels(part)}
        users = Counter(word for words in self._words.values() for word in set(words))
        self._by_rare_word = {word: key for key, words in self._words.items() for word in words if users[word] == 1}

    def take_same(self, part: Room | RollTable) -> bool:
        """Removes an old room or table that has the same text as `part`, and returns whether there was one.

        The checksum from the last import counts too, so a room still matches after it was rewritten in the console.
        """
        words = _words(part)
        if not words:
            return False
        for keys in (self._by_checksum[part.checksum], self._by_words[words]):
            while keys:
                if self._words.pop(keys.pop(), None) is not None:
                    return True
        return False

    def take_alike(self, part: Room | RollTable) -> bool:
        """Removes an old room or table whose text is similar to that of `part`, and returns whether there was one.

        Comparing every pair would take minutes in a large dungeon. So the only ones tried are that which shares the
        most rare words, and those with the same key or name.
        """
        words = _words(part)
        sharing = Counter(self._by_rare_word[word] for word in words if word in self._by_rare_word)
        likely = [key for key, _count in sharing.most_common(1)]
        likely += [self._by_label[label] for label in _labels(part) if label in self._by_label]
        for key in dict.fromkeys(likely):
            if key in self._words and _are_alike(words, self._words[key]):
                del self._words[key]
                return True
        return False


def _labels(part: Room | RollTable) -> list[str]:
    labels = [part.key, part.name] if isinstance(part, Room) else [part.name]
    return [fold(label) for label in labels if label]


def _words(part: Room | RollTable) -> WordList:
    text = part.text if isinstance(part, Room) else "\n".join(row.text for row in part.rows)
    return tuple(re.findall(r"\w+", text.casefold()))


def _are_alike(new: WordList, old: WordList) -> bool:
    if not new:
        return False
    matcher = SequenceMatcher(None, new, old)
    return matcher.quick_ratio() >= _ALIKE and matcher.ratio() >= _ALIKE
