"""Searching the journal, by words and by creature."""

from collections.abc import Iterator
from time import perf_counter

from gm_console.campaign.search import JournalSearch
from gm_console.model.creature import Creature
from gm_console.model.journal import Journal
from gm_console.model.time import day_of, time_of
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.console.journal_pane import event_cells
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog, Key, Paragraph

_SLICE_SECONDS = 0.015
_ROWS_AHEAD = 60


class Search(Menu[int]):
    """The search page, which lists the newest entries first and answers with an entry's index in the journal.

    It searches a few milliseconds at a time, and only as far as the master scrolls, so a long journal delays no key.
    """

    def __init__(self, entries: Journal, creatures: list[Creature], first: Creature | None) -> None:
        self._finder = JournalSearch(entries)
        self._creatures = [None, *creatures]
        self._creature_index = self._creatures.index(first)
        self._query: tuple[str, int] | None = None
        self._found: list[Option[int]] = []
        self._scan: Iterator[None] | None = None
        keys = [
            Key("tab", _("creature"), lambda: self._change_creature(1)),
            Key("shift+tab", "", lambda: self._change_creature(-1)),
        ]
        super().__init__(
            _("Search the journal"),
            self._options,
            prompt=_("Search"),
            above=self._status,
            keys=keys,
            enter=_("go there"),
        )

    def _change_creature(self, by: int) -> None:
        self._creature_index, self.cursor = (self._creature_index + by) % len(self._creatures), 0

    def _status(self) -> list[Paragraph]:
        creature = self._creatures[self._creature_index]
        count = f"{len(self._found)}{'+' if self._scan else ''}"
        return [
            [
                Span(f"‹{creature.name if creature else _('everyone')}›", "accent", "tab"),
                Span(fill(" {count} found", count=count), "dim"),
            ]
        ]

    def _options(self, typed: str) -> list[Option[int]]:
        if self._query != (typed, self._creature_index):
            self._query, self._found = (typed, self._creature_index), []
            self._scan = self._matches(typed, self._creatures[self._creature_index])
        return self._found

    def _matches(self, typed: str, creature: Creature | None) -> Iterator[None]:
        """Adds each match to `_found`, and yields after each step of the search so that `work` can pause it."""
        for found in self._finder.search(typed, creature.id if creature else None):
            if found:
                index, event = found
                stamp = Span(f"{day_of(event.at)} · {time_of(event.at)[:5]}", "dim")
                self._found.append(Option(index, [stamp, event_cells(event)[0]]))
            yield

    def work(self) -> bool:
        until = perf_counter() + _SLICE_SECONDS
        while self._scan and len(self._found) < self.cursor + _ROWS_AHEAD:
            finished = next(self._scan, True)
            if finished:
                self._scan = None
            elif perf_counter() > until:
                return True
        return False

    def rows_needed(self, width: int) -> int:
        return _ROWS_AHEAD


def search(session: Session, creature: Creature | None = None) -> Dialog[None]:
    creatures = sorted(session.state.creatures, key=lambda c: (c is not session.selected, c.is_foe))
    session.reading = yield from Search(session.open_campaign.campaign.journal, creatures, creature).ask()
