"""The journal as an export reads it: where pages are spoilt, one entry that everyone may see says so."""

from collections.abc import Iterator

from gm_console.events.campaign import Gap, Unreadable
from gm_console.model.event import JournalEntry
from gm_console.model.journal import Journal


class MarkedJournal(Journal):
    """`now` is the campaign's time, which ends a gap that no entry follows."""

    def __init__(self, journal: Journal, now: int) -> None:
        super().__init__(journal.closed, journal.recent)
        self._now = now

    def __iter__(self) -> Iterator[JournalEntry]:
        since, in_gap = 0, False
        for event in super().__iter__():
            if event.kind == Unreadable.declared.kind:
                in_gap = True
                continue
            if in_gap:
                yield _gap(since, event.at)
            since, in_gap = event.at, False
            yield event
        if in_gap:
            yield _gap(since, self._now)

    def __reversed__(self) -> Iterator[JournalEntry]:
        until, in_gap = self._now, False
        for event in super().__reversed__():
            if event.kind == Unreadable.declared.kind:
                in_gap = True
                continue
            if in_gap:
                yield _gap(event.at, until)
            until, in_gap = event.at, False
            yield event
        if in_gap:
            yield _gap(0, until)


def _gap(since: int, until: int) -> JournalEntry:
    return Gap(since).as_entry(until).replace(to="all")
