"""Finding entries of the journal, by their words in the language in force and by creature."""

import re
from collections.abc import Iterator

import msgspec

from gm_console.model.duration import TIME_UNITS
from gm_console.model.journal import PAGE, Journal, JournalPage
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.spelling import fold
from gm_console.text import journal_text, quantities

_LETTERS = re.compile(r"[^\W\d]+")
_NOBODY = ((0, "…"), (0, "…"))


class JournalSearch:
    def __init__(self, entries: Journal) -> None:
        self._entries = entries
        self._samples: dict[bytes, str] = {}
        # An index does not tell how long a time is, so a word of these says nothing about a page.
        self._number_words = _folded(" ".join([*TIME_UNITS, quantities.when(0)]))

    def search(self, typed: str, creature: int | None) -> Iterator[tuple[int, JournalEntry] | None]:
        """The entries that hold every word, newest first, with their places. None only gives the caller a turn."""
        words = [fold(word) for word in typed.split()]
        telling = [run for word in words for run in _LETTERS.findall(word) if run not in self._number_words]
        pages = self._entries.closed
        for number in range(len(pages), -1, -1):
            if number == len(pages) or self._may_hold(pages[number], telling, creature):
                entries = pages[number].read() if number < len(pages) else self._entries.recent
                for line in reversed(range(len(entries))):
                    if _holds(entries[line], words, creature):
                        yield number * PAGE + line, entries[line]
            yield None

    def _may_hold(self, page: JournalPage, words: list[str], creature: int | None) -> bool:
        if not (index := page.read_index()):
            return True
        if creature is not None and all(key != creature for key, _name in index.who):
            return False
        text = " ".join([index.words, *(fold(name) for _key, name in index.who), *map(self._worded, index.samples)])
        return all(word in text for word in words)

    def _worded(self, sample: msgspec.Raw) -> str:
        if (text := bytes(sample)) not in self._samples:
            try:
                event = msgspec.json.decode(text, type=JournalEntry)
            except (msgspec.MsgspecError, ValueError):
                return ""
            self._samples[text] = _folded(journal_text.sentence(event.replace(who=_NOBODY)))
        return self._samples[text]


def _holds(event: JournalEntry, words: list[str], creature: int | None) -> bool:
    if creature is not None and all(key != creature for key, _name in event.who):
        return False
    text = " ".join([_folded(journal_text.sentence(event)), *(fold(name) for _key, name in event.who)]) if words else ""
    return all(word in text for word in words)


def _folded(text: str) -> str:
    return " ".join(map(fold, text.split()))
