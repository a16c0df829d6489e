"""The journal, in pages, so that an old campaign costs no more a command than a new one."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import msgspec

from gm_console.model.event import Event

PAGE = 200

Entries = tuple[Event, ...]
_DECODER = msgspec.json.Decoder(Entries)


class Page:
    """A full page. It stays as the JSON it was saved as until someone reads it."""

    def __init__(self, raw: msgspec.Raw) -> None:
        self.raw = raw

    def read(self) -> Entries:
        """A page spoilt by hand reads as marked blanks; its bytes stay in the file, to be mended."""
        try:
            entries = _DECODER.decode(self.raw)
        except (msgspec.MsgspecError, ValueError, RecursionError):
            entries = ()
        return entries if len(entries) == PAGE else (Event("unreadable", 0),) * PAGE


class Journal:
    """Immutable. Every closed page holds exactly PAGE entries."""

    def __init__(self, closed: tuple[Page, ...] = (), recent: Entries = ()) -> None:
        self.closed = closed
        self.recent = recent

    def __len__(self) -> int:
        return len(self.closed) * PAGE + len(self.recent)

    def __iter__(self) -> Iterator[Event]:
        for page in self.closed:
            yield from page.read()
        yield from self.recent

    def __getitem__(self, index: int) -> Event:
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

    def plus(self, events: Sequence[Event]) -> "Journal":
        entries = (*self.recent, *events)
        full = len(entries) - len(entries) % PAGE
        pages = (Page(msgspec.Raw(msgspec.json.encode(entries[i : i + PAGE]))) for i in range(0, full, PAGE))
        return Journal((*self.closed, *pages) if full else self.closed, entries[full:])

    def minus(self, count: int) -> tuple["Journal", Entries]:
        """The journal without its last entries, and those entries."""
        pages, kept = divmod(max(len(self) - count, 0), PAGE)
        tail = tuple(Journal(self.closed[pages:], self.recent))
        return Journal(self.closed[:pages], tail[:kept]), tail[kept:]
