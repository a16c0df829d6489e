"""The journal, in pages, so that an old campaign costs no more a command than a new one."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

import msgspec

from gm_console.model.journal_entry import JournalEntry
from gm_console.model.packing import is_packed, pack, unpack
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.stored_value import StoredValue

PAGE = 200
NO_INDEX = msgspec.Raw(b"null")

Entries = tuple[JournalEntry, ...]


class PageIndex(StoredValue, frozen=True):
    """Between them, these hold every word of the page but those that numbers bring, such as "days".

    `samples` has one entry of each sort, with no time, creature, dice or text. `words` are those of the texts, folded.
    """

    who: tuple[tuple[int, str], ...]
    words: str
    samples: tuple[msgspec.Raw, ...]


def index_of(entries: Iterable[JournalEntry]) -> PageIndex:
    who: set[tuple[int, str]] = set()
    words: set[str] = set()
    samples: set[bytes] = set()
    for event in entries:
        who.update(event.who)
        facts = {name: _typical(value) for name, value in event.facts.items()}
        if (text := facts.get("text")) and isinstance(text, str):
            words.update(map(fold, text.split()))
            facts["text"] = "…"
        samples.add(msgspec.json.encode(JournalEntry(event.kind, 0, facts=facts)))
    return PageIndex(tuple(sorted(who)), " ".join(sorted(words)), tuple(map(msgspec.Raw, sorted(samples))))


def _typical(value: Any) -> Any:
    """A sentence tells none from one, and one from many."""
    return max(-2, min(value, 2)) if type(value) is int else value


_DECODER = msgspec.json.Decoder(Entries)
_INDEX_DECODER = msgspec.json.Decoder(PageIndex)


class JournalPage:
    """A full page. It stays as the JSON it was saved as, packed or plain, until someone reads it."""

    def __init__(self, entries: msgspec.Raw, index: msgspec.Raw = NO_INDEX) -> None:
        self.entries = entries
        self.index = index

    @classmethod
    def of(cls, entries: Entries) -> "JournalPage":
        return cls(pack(msgspec.json.encode(entries)), pack(msgspec.json.encode(index_of(entries))))

    def read(self) -> Entries:
        """A spoilt page reads as marked blanks; its bytes stay in the file, to be mended."""
        return self._decoded() or (JournalEntry("unreadable", 0),) * PAGE

    def is_spoilt(self) -> bool:
        return self._decoded() is None

    def read_index(self) -> PageIndex | None:
        """A plain page may have been edited, so its index is not believed."""
        try:
            return _INDEX_DECODER.decode(unpack(self.index)) if is_packed(self.entries) else None
        except (msgspec.MsgspecError, ValueError, RecursionError):
            return None

    def pack(self) -> None:
        """A plain page comes from an older format, or from an editor."""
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
    """Immutable. Every closed page holds exactly PAGE entries."""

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
        if number not in self._opened:
            if len(self._opened) > 3:
                self._opened.clear()
            self._opened[number] = self.closed[number].read()
        return self._opened[number][line]

    @cached_property
    def _opened(self) -> dict[int, Entries]:
        """The few pages last read by index: keeping them all would hold the whole journal in memory."""
        return {}

    def plus(self, events: Sequence[JournalEntry]) -> "Journal":
        entries = (*self.recent, *events)
        full = len(entries) - len(entries) % PAGE
        pages = (JournalPage.of(entries[i : i + PAGE]) for i in range(0, full, PAGE))
        return Journal((*self.closed, *pages) if full else self.closed, entries[full:])

    def removable(self, count: int) -> int:
        """How many of the last `count` entries can be taken out. Cutting a spoilt page would lose its text."""
        first_page = max(len(self) - count, 0) // PAGE
        for number in reversed(range(first_page, len(self.closed))):
            if self.closed[number].is_spoilt():
                return len(self) - (number + 1) * PAGE
        return count

    def minus(self, count: int) -> tuple["Journal", Entries]:
        """The journal without its last entries, and those entries."""
        if self.removable(count) < count:
            raise Refusal("That reaches a page of the journal which is damaged in the file. Mend it, or use “undo”.")
        pages, kept = divmod(max(len(self) - count, 0), PAGE)
        tail = tuple(Journal(self.closed[pages:], self.recent))
        return Journal(self.closed[:pages], tail[:kept]), tail[kept:]
