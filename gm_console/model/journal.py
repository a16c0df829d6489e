"""The journal, stored in packed pages so that a command is as fast in a long campaign as in a new one."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import msgspec

from gm_console.model.journal_entry import JournalEntry
from gm_console.model.packing import is_packed, pack, unpack
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.stored_value import StoredValue

PAGE = 200
NO_INDEX = msgspec.Raw(b"null")

# These facts are counts of rounds that are shown as other numbers, such as "2 hours", so a sample keeps them whole.
TIME_FACTS = ("rounds", "moment")

Entries = tuple[JournalEntry, ...]


class PageIndex(StoredValue, frozen=True):
    """A summary of a page, which lets a search skip the page without unpacking it.

    `who` has the creatures named. `words` has the folded words of the free texts. `samples` has one entry of each sort,
    without its time, creatures, dice or free text, and with its numbers made small. `numbers` has those numbers as they
    were. Together they give every word and number that the page shows.

    A page that was packed in format 2 has no `numbers`, and its samples lack their true durations and times.
    """

    who: tuple[tuple[int, str], ...]
    words: str
    samples: tuple[msgspec.Raw, ...]
    numbers: tuple[int, ...] | None = None


def index_of(entries: Iterable[JournalEntry]) -> PageIndex:
    who: set[tuple[int, str]] = set()
    words: set[str] = set()
    samples: set[bytes] = set()
    numbers: set[int] = set()
    for event in entries:
        who.update(event.who)
        facts = dict(event.facts)
        for name, value in event.facts.items():
            if type(value) is int and name not in TIME_FACTS:
                numbers.add(value)
                # Wording only tells apart none, one and many, so one sample can stand for all larger numbers.
                facts[name] = max(-2, min(value, 2))
        if (text := facts.get("text")) and isinstance(text, str):
            words.update(map(fold, text.split()))
            facts["text"] = "…"
        samples.add(msgspec.json.encode(JournalEntry(event.kind, 0, facts=facts)))
    in_order = tuple(map(msgspec.Raw, sorted(samples)))
    return PageIndex(tuple(sorted(who)), " ".join(sorted(words)), in_order, tuple(sorted(numbers)))


_DECODER = msgspec.json.Decoder(Entries)
_INDEX_DECODER = msgspec.json.Decoder(PageIndex)


class JournalPage:
    """A full page of the journal.

    It is kept as the JSON that was saved, packed or plain, and decoded only when read.
    """

    def __init__(self, entries: msgspec.Raw, index: msgspec.Raw = NO_INDEX) -> None:
        self.entries = entries
        self.index = index

    @classmethod
    def of(cls, entries: Entries) -> "JournalPage":
        return cls(pack(msgspec.json.encode(entries)), pack(msgspec.json.encode(index_of(entries))))

    def read(self) -> Entries:
        """Returns the entries. A damaged page gives "unreadable" entries, and its bytes stay in the file for repair."""
        return self._decoded() or (JournalEntry("unreadable", 0),) * PAGE

    def is_spoilt(self) -> bool:
        return self._decoded() is None

    def read_index(self) -> PageIndex | None:
        """Returns the index, or None if it is damaged or the page is plain.

        A plain page may have been edited by hand.
        """
        try:
            return _INDEX_DECODER.decode(unpack(self.index)) if is_packed(self.entries) else None
        except (msgspec.MsgspecError, ValueError, RecursionError):
            return None

    def pack(self) -> None:
        """Packs and indexes the page if it is plain, as it is after a hand edit or in an older format."""
        if not is_packed(self.entries) and (entries := self._decoded()):
            packed = JournalPage.of(entries)
            self.entries, self.index = packed.entries, packed.index

    def _decoded(self) -> Entries | None:
        try:
            entries = _DECODER.decode(unpack(self.entries))
        except (msgspec.MsgspecError, ValueError, RecursionError):
            return None
        return entries if len(entries) == PAGE else None


class Journal:
    """An immutable list of entries: `closed` pages of exactly PAGE entries each, then the `recent` ones."""

    def __init__(self, closed: tuple[JournalPage, ...] = (), recent: Entries = ()) -> None:
        self.closed = closed
        self.recent = recent

    def __len__(self) -> int:
        return len(self.closed) * PAGE + len(self.recent)

    def __iter__(self) -> Iterator[JournalEntry]:
        for page in self.closed:
            yield from page.read()
        yield from self.recent

    def __reversed__(self) -> Iterator[JournalEntry]:
        yield from reversed(self.recent)
        for page in reversed(self.closed):
            yield from reversed(page.read())

    def __getitem__(self, index: int) -> JournalEntry:
        number, line = divmod(index, PAGE)
        if number == len(self.closed):
            return self.recent[line]
        if number not in self._page_cache:
            if len(self._page_cache) > 3:
                self._page_cache.clear()
            self._page_cache[number] = self.closed[number].read()
        return self._page_cache[number][line]

    @cached_property
    def _page_cache(self) -> dict[int, Entries]:
        """A cache of the few pages that `journal[i]` read last, decoded. It is kept small to save memory."""
        return {}

    def plus(self, events: Sequence[JournalEntry]) -> "Journal":
        entries = (*self.recent, *events)
        full = len(entries) - len(entries) % PAGE
        pages = (JournalPage.of(entries[i : i + PAGE]) for i in range(0, full, PAGE))
        return Journal((*self.closed, *pages) if full else self.closed, entries[full:])

    def removable(self, count: int) -> int:
        """Returns how many of the last `count` entries can be removed.

        A damaged page is never cut, or its text would be lost.
        """
        first_page = max(len(self) - count, 0) // PAGE
        for number in reversed(range(first_page, len(self.closed))):
            if self.closed[number].is_spoilt():
                return len(self) - (number + 1) * PAGE
        return count

    def minus(self, count: int) -> tuple["Journal", Entries]:
        """Returns the journal without its last `count` entries, and those entries."""
        if self.removable(count) < count:
            raise Refusal("That reaches a page of the journal which is damaged in the file. Mend it, or use “undo”.")
        pages, kept = divmod(max(len(self) - count, 0), PAGE)
        tail = tuple(Journal(self.closed[pages:], self.recent))
        return Journal(self.closed[:pages], tail[:kept]), tail[kept:]
