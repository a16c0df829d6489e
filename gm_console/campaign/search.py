"""Searching the journal by creature, and by the words of its entries in the current language."""

import re
from collections.abc import Iterator

import msgspec

from gm_console.model.duration import TIME_UNITS
from gm_console.model.journal import PAGE, TIME_FACTS, Journal, JournalPage
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.spelling import fold
from gm_console.text import journal_text, quantities

_LETTERS_OR_DIGITS = re.compile(r"[^\W\d]+|\d+")
_NOBODY = ((0, "…"), (0, "…"))


class JournalSearch:
    """Searches a journal, and uses each closed page's index to skip the pages that cannot match."""

    def __init__(self, entries: Journal) -> None:
        self._entries = entries
        self._samples: dict[bytes, str] = {}
        # An index of format 2 lacks the words for times, so a search needs to know which typed words those are.
        self._time_words = _folded(" ".join([*TIME_UNITS, quantities.when(0)]))

    def search(self, typed: str, creature: int | None) -> Iterator[tuple[int, JournalEntry] | None]:
        """Yields the position and the entry of each match, newest first. A match holds every typed word.

        None is yielded after each page, so that the caller can pause a long search.
        """
        words = [fold(word) for word in typed.split()]
        # Folding drops commas, which would join the two parts of an Italian decimal number.
        runs = [run for part in typed.replace(",", " ").split() for run in _LETTERS_OR_DIGITS.findall(fold(part))]
        numbers = [run for run in runs if run.isdigit()]
        pages = self._entries.closed
        for number in range(len(pages), -1, -1):
            if number == len(pages) or self._may_match(pages[number], runs, creature):
                entries = pages[number].read() if number < len(pages) else self._entries.recent
                for line in reversed(range(len(entries))):
                    if _may_show(entries[line], numbers) and _matches(entries[line], words, creature):
                        yield number * PAGE + line, entries[line]
            yield None

    def _may_match(self, page: JournalPage, runs: list[str], creature: int | None) -> bool:
        """Returns False if the page's index lacks the creature, or one of the `runs` of letters or of digits."""
        index = page.read_index()
        if not index:
            return True
        if creature is not None and all(key != creature for key, _name in index.who):
            return False
        if index.numbers is None:
            # An index of format 2 knows nothing of numbers and times, so those cannot rule its page out.
            runs = [run for run in runs if not run.isdigit() and run not in self._time_words]
        names, samples = (fold(name) for _key, name in index.who), map(self._sample_text, index.samples)
        text = " ".join([index.words, *names, *samples, *map(str, index.numbers or ())])
        return all(run in text for run in runs)

    def _sample_text(self, sample: msgspec.Raw) -> str:
        """Returns the searchable text of a journal entry kept as a sample in a page's index.

        The text is the entry's sentence without creatures' names, normalised so that case and accents do not matter.
        """
        text = bytes(sample)
        if text not in self._samples:
            try:
                event = msgspec.json.decode(text, type=JournalEntry)
            except (msgspec.MsgspecError, ValueError):
                return ""
            self._samples[text] = _folded(journal_text.sentence(event.replace(who=_NOBODY)))
        return self._samples[text]


def _may_show(entry: JournalEntry, numbers: list[str]) -> bool:
    """Returns False if the entry's sentence cannot hold these runs of digits. This is much quicker than wording it."""
    if not numbers:
        return True
    stored = f"{entry.facts}{entry.who}"
    if all(number in stored for number in numbers):
        return True
    # A time is shown as other numbers than the one stored, and the counts in a list may be added up.
    return any(name in TIME_FACTS or isinstance(value, list | tuple) for name, value in entry.facts.items())


def _matches(event: JournalEntry, words: list[str], creature: int | None) -> bool:
    if creature is not None and all(key != creature for key, _name in event.who):
        return False
    text = " ".join([_folded(journal_text.sentence(event)), *(fold(name) for _key, name in event.who)]) if words else ""
    return all(word in text for word in words)


def _folded(text: str) -> str:
    return " ".join(map(fold, text.split()))
