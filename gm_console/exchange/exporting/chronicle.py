"""The journal's export: choosing its entries, and laying them out as a page, as CSV rows or as JSON."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import msgspec

from gm_console.events.adventure_events import EveningBegins
from gm_console.events.campaign_events import Gap, Noted
from gm_console.events.clock_events import RoundPasses, TimePasses, Waited
from gm_console.exchange.exporting import document
from gm_console.exchange.exporting.document import ExportLine, ExportPage, Section
from gm_console.model.refusal import Refusal
from gm_console.model.time import DAY, day_of, time_of
from gm_console.public.view import PublicEntry, PublicView
from gm_console.text import quantities
from gm_console.text.language import _
from gm_console.text.phrases import fill


def of_evening(view: PublicView, number: int | None = None) -> list[PublicEntry]:
    """Returns the entries of the evening with that number, or of the last one.

    Entries before the first marked evening count as the evening before it: evening 0, if the first is number 1.
    """
    found: list[PublicEntry] = []
    first, latest, has_gap = 1, 0, False
    for entry in reversed(view.journal):
        found.append(entry)
        has_gap = has_gap or entry.kind is Gap
        if isinstance(entry.facts, EveningBegins):
            if number in (None, entry.facts.number):
                return found[::-1]
            found = []
            first = entry.facts.number
            latest = latest or entry.facts.number
    if number and number != first - 1:
        if has_gap:
            raise Refusal("Evening {number} was not found. Part of the journal is damaged in the file.", number=number)
        raise Refusal(
            "There is no evening {number}: the journal has {count:#evening|evenings}.", number=number, count=latest
        )
    return found[::-1]


def chosen(view: PublicView, day: int | None, evening: int | None) -> Iterator[PublicEntry]:
    """Returns the journal's entries, limited to a day and to an evening if those are given."""
    entries: Iterable[PublicEntry] = view.journal if evening is None else of_evening(view, evening)
    return iter(entries) if day is None else _of_day(entries, day)


def _of_day(entries: Iterable[PublicEntry], day: int) -> Iterator[PublicEntry]:
    """Yields the entries of one day. A gap in the journal is shown on every day that it may cover."""
    for entry in entries:
        if day_of(entry.at) == day:
            yield entry
        elif isinstance(entry.facts, Gap) and day_of(entry.facts.since) <= day < day_of(entry.at):
            yield entry._replace(at=max(entry.facts.since, (day - 1) * DAY))


def page(view: PublicView, entries: Iterable[PublicEntry], *, secrets: bool) -> ExportPage:
    days = [
        Section(quantities.day((day - 1) * DAY), "", [line(entry) for entry in of_day])
        for day, of_day in groupby(_with_rounds_merged(entries), lambda entry: day_of(entry.at))
    ]
    subtitle = _("The journal, with the master's secrets") if secrets else _("The journal")
    return ExportPage("journal", view.name, subtitle, days or [Section(_("Nothing is written here yet"), "", [])])


def line(entry: PublicEntry) -> ExportLine:
    if entry.secret:
        return ExportLine(time_of(entry.at), f"{_('(secret)')} {entry.text}", entry.dice, "secret")
    return ExportLine(time_of(entry.at), entry.text, entry.dice, _tone(entry))


def _tone(entry: PublicEntry) -> str:
    if issubclass(entry.kind, Noted | EveningBegins):
        return "note"
    if issubclass(entry.kind, TimePasses):
        return "quiet"
    return "grave" if entry.tone == "danger" else ""


def rows(entries: Iterable[PublicEntry], *, secrets: bool) -> Iterator[list[str | int]]:
    yield [_("Day"), _("Time of day"), _("Entry"), _("Dice"), *([_("Secret")] if secrets else [])]
    for entry in _with_rounds_merged(entries):
        mark = [_("(secret)") if entry.secret else ""] if secrets else []
        yield [day_of(entry.at), document.Verbatim(time_of(entry.at)), entry.text, entry.dice.strip("[]"), *mark]


def as_json(entries: Iterable[PublicEntry], *, secrets: bool) -> str:
    """Returns a JSON array with one entry on each line, and with no rounds merged.

    An entry's facts may say more than its text, so they are included only with `secrets`.
    """

    def written(entry: PublicEntry) -> str:
        fields = {
            "day": day_of(entry.at),
            "time": time_of(entry.at),
            "kind": entry.kind.declared.kind,
            "who": entry.who,
            "text": entry.text,
            "dice": entry.dice.strip("[]"),
        }
        return msgspec.json.encode(
            fields | ({"secret": entry.secret, "facts": entry.facts} if secrets else {})
        ).decode()

    return "[\n" + ",\n".join(map(written, entries)) + "\n]\n"


def _with_rounds_merged(entries: Iterable[PublicEntry]) -> Iterator[PublicEntry]:
    """Yields the entries, with each run of uneventful rounds within a day merged into one."""
    for (uneventful, _day), run in groupby(entries, lambda e: (e.kind is RoundPasses and not e.dice, day_of(e.at))):
        if uneventful:
            yield _merged(run)
        else:
            yield from run


def _merged(rounds: Iterable[PublicEntry]) -> PublicEntry:
    first, *others = rounds
    return first._replace(text=fill(Waited.declared.sentence, rounds=1 + len(others))) if others else first
