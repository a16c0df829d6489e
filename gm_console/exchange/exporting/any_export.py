"""Exporting the journal, the party's sheets or an evening's recap as text. Secrets are left out unless asked for.

Only this module sees the campaign. The modules that lay out the pages get the public view and nothing else.
"""

from collections.abc import Iterator
from typing import Literal

from gm_console.events.campaign_events import Gap, Unreadable
from gm_console.exchange.exporting import chronicle, document, party_page, party_rows, recap
from gm_console.exchange.import_report import ProgressCallback, ignore_progress
from gm_console.model.campaign import Campaign
from gm_console.model.journal import Journal
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.refusal import Refusal
from gm_console.public import projection
from gm_console.public.view import PublicEntry, PublicView
from gm_console.rules.tables import tables_for

What = Literal["journal", "party", "recap"]
Format = Literal["md", "html", "csv", "json"]

_PROGRESS_INTERVAL = 500


def export(
    campaign: Campaign,
    what: What,
    format: Format,
    *,
    secrets: bool = False,
    day: int | None = None,
    evening: int | None = None,
    progress: ProgressCallback = ignore_progress,
) -> str:
    """Returns the text of the export. The caller must write it as UTF-8, without converting its line ends."""
    if what != "journal" and (day or format == "json"):
        raise Refusal("Only the journal is exported by day, or as JSON.")
    if what == "party" and evening is not None:
        raise Refusal("The party is exported as it is now, and not for an evening.")
    view = whole_view(campaign, secrets=secrets)
    if what == "journal":
        entries = _with_progress(chronicle.chosen(view, day, evening), len(campaign.journal), progress)
        if format == "json":
            return chronicle.as_json(entries, secrets=secrets)
        if format == "csv":
            return document.spreadsheet(chronicle.rows(entries, secrets=secrets))
        page = chronicle.page(view, entries, secrets=secrets)
    elif what == "party" and format == "csv":
        return document.spreadsheet(party_rows.rows(tables_for(campaign.state.world.overrides), view.party))
    else:
        page = party_page.page(view) if what == "party" else recap.page(view, evening)
    if format == "csv":
        return document.spreadsheet(
            [part.title, line.label, line.text] for part in page.sections for line in part.lines
        )
    if format == "html":
        from gm_console.exchange.exporting.html_page import html  # Jinja is slow to load.

        return html(page)
    return document.markdown(page)


def whole_view(campaign: Campaign, *, secrets: bool = False) -> PublicView:
    """Returns the public view with all of the journal, in which any damaged part is marked as a gap."""
    journal = MarkedJournal(campaign.journal, campaign.state.world.moment)
    return projection.view(Campaign(campaign.state, journal), secrets=secrets)


def _with_progress(entries: Iterator[PublicEntry], total: int, progress: ProgressCallback) -> Iterator[PublicEntry]:
    """Yields the entries, and reports progress now and then."""
    for done, entry in enumerate(entries):
        if not done % _PROGRESS_INTERVAL:
            progress(done, total)
        yield entry


class MarkedJournal(Journal):
    """A journal that yields one public Gap entry in place of each run of unreadable entries.

    `now` is the campaign's time, at which a gap ends if no entry follows it.
    """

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
