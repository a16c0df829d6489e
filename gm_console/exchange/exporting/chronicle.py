"""The journal as a chronicle: day by day, with the rounds in which nothing happened folded away."""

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
    """The last evening's entries, unless it is named. What came before the first mark has the number before it."""
    found: list[PublicEntry] = []
    first, latest, has_gap = 1, 0, False
    for entry in reversed(view.journal):
        found.append(entry)
        has_gap = has_gap or entry.kind is Gap
        if isinstance(entry.facts, EveningBegins):
            if number in (None, entry.facts.number):
                return found[::-1]
            found, first, latest = [], entry.facts.number, latest or entry.facts.number
    if number and number != first - 1:
        if has_gap:
            raise Refusal("Evening {number} was not found. Part of the journal is damaged in the file.", number=number)
        raise Refusal(
            "There is no evening {number}: the journal has {count:#evening|evenings}.", number=number, count=latest
        )
    return found[::-1]


def chosen(view: PublicView, day: int | None, evening: int | None) -> Iterator[PublicEntry]:
    entries: Iterable[PublicEntry] = view.journal if evening is None else of_evening(view, evening)
    return iter(entries) if day is None else _of_day(entries, day)


def _of_day(entries: Iterable[PublicEntry], day: int) -> Iterator[PublicEntry]:
    """A gap is shown on every day that may have lost entries to it."""
    for entry in entries:
        if day_of(entry.at) == day:
            yield entry
        elif isinstance(entry.facts, Gap) and day_of(entry.facts.since) <= day < day_of(entry.at):
            yield entry._replace(at=max(entry.facts.since, (day - 1) * DAY))


def page(view: PublicView, entries: Iterable[PublicEntry], *, secrets: bool) -> ExportPage:
    days = [
        Section(quantities.day((day - 1) * DAY), "", [line(entry) for entry in of_day])
        for day, of_day in groupby(_folded(entries), lambda entry: day_of(entry.at))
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
    for entry in _folded(entries):
        mark = [_("(secret)") if entry.secret else ""] if secrets else []
        yield [day_of(entry.at), document.Verbatim(time_of(entry.at)), entry.text, entry.dice.strip("[]"), *mark]


def as_json(entries: Iterable[PublicEntry], *, secrets: bool) -> str:
    """One array, an entry a line, with nothing folded. Its facts, which may say more than its text, are secrets."""

    def written(entry: PublicEntry) -> str:
        told = {
            "day": day_of(entry.at),
            "time": time_of(entry.at),
            "kind": entry.kind.declared.kind,
            "who": entry.who,
            "text": entry.text,
            "dice": entry.dice.strip("[]"),
        }
        return msgspec.json.encode(told | ({"secret": entry.secret, "facts": entry.facts} if secrets else {})).decode()

    return "[\n" + ",\n".join(map(written, entries)) + "\n]\n"


def _folded(entries: Iterable[PublicEntry]) -> Iterator[PublicEntry]:
    for (empty, _day), run in groupby(entries, lambda e: (e.kind is RoundPasses and not e.dice, day_of(e.at))):
        yield from (_as_one if empty else iter)(run)


def _as_one(rounds: Iterable[PublicEntry]) -> Iterator[PublicEntry]:
    first, *others = rounds
    yield first._replace(text=fill(Waited.declared.sentence, rounds=1 + len(others))) if others else first
