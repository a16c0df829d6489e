"""The journal or the party's sheets, as Markdown, HTML or CSV. Secrets are left out unless asked for."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal

from gm_console.exchange import chronicle, document, party_rows
from gm_console.exchange.document import Document, Line, Section
from gm_console.model.campaign import Campaign
from gm_console.model.creature import Creature
from gm_console.model.state import State, World
from gm_console.model.time import DAY
from gm_console.rules.status import timer_name
from gm_console.rules.tables import Tables, tables_for
from gm_console.text import quantities, sheet
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain
from gm_console.views.public import public_events, public_state

What = Literal["journal", "party"]
Format = Literal["md", "html", "csv"]


def export(campaign: Campaign, what: What, format: Format, *, secrets: bool = False, day: int | None = None) -> str:
    """`day` picks one day of the journal. Write the result as UTF-8, with its line ends as they are."""
    state = campaign.state if secrets else public_state(campaign.state)
    if what == "journal":
        entries = chronicle.entries(campaign.journal if secrets else public_events(campaign.journal), day)
        if format == "csv":
            return document.spreadsheet(_journal_rows(entries, secrets))
        page = _journal(state.world, entries, secrets)
    else:
        tables, party = tables_for(state.world.overrides), [c for c in state.creatures if c.side == "party"]
        if format == "csv":
            return document.spreadsheet(party_rows.rows(tables, party))
        page = _party(state, tables, party)
    return document.html(page) if format == "html" else document.markdown(page)


def _journal_rows(entries: Iterable[chronicle.Entry], secrets: bool) -> Iterator[list[str | int]]:
    yield [_("Day"), _("Time of day"), _("Entry"), _("Dice"), *([_("Secret")] if secrets else [])]
    for entry in entries:
        mark = [_("(secret)") if entry.secret else ""] if secrets else []
        yield [entry.day, document.Verbatim(entry.time), entry.text, entry.dice.strip("[]"), *mark]


def _journal(world: World, entries: Iterable[chronicle.Entry], secrets: bool) -> Document:
    def line(entry: chronicle.Entry) -> Line:
        if entry.secret:
            return Line(entry.time, f"{_('(secret)')} {entry.text}", entry.dice, "secret")
        return Line(entry.time, entry.text, entry.dice, entry.tone)

    days = [
        Section(quantities.day((day - 1) * DAY), "", [line(entry) for entry in of_day])
        for day, of_day in groupby(entries, lambda entry: entry.day)
    ]
    subtitle = _("The journal, with the master's secrets") if secrets else _("The journal")
    return Document("journal", world.name, subtitle, days or [Section(_("Nothing is written here yet"), "", [])])


def _party(state: State, tables: Tables, party: list[Creature]) -> Document:
    world = state.world
    sheets = [
        Section(creature.name, sheet.subtitle(tables, creature), _sheet(tables, world, creature))
        for creature in sorted(party, key=lambda creature: not creature.alive)
    ]
    if stash := sheet.pack_text(tables, world.stash):
        sheets.append(Section(_("Stash"), "", [Line(_("Gear"), stash)]))
    return Document("party", world.name, fill("The party on {moment:when}", moment=world.moment), sheets)


def _sheet(tables: Tables, world: World, creature: Creature) -> list[Line]:
    timers = [
        plain(timer_name(timer)) + (f" ({quantities.time_left(timer.ends - world.clock)})" if timer.ends else "")
        for timer in creature.timers
    ]
    running = [Line(_("Timers"), sheet.GAP.join(timers))] if timers else []
    return [*(Line(label, text) for label, text in sheet.sheet(tables, world, creature)), *running]
