"""The players' screen: read-only, large and calm. It is given the public view and nothing else."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.widgets import Digits

from gm_console.model.campaign import Campaign
from gm_console.model.event import Event
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.model.time import time_of
from gm_console.rules.tables import tables_for
from gm_console.storage.file import Signature, signature
from gm_console.storage.reader import read
from gm_console.text.language import _
from gm_console.text.quantities import day
from gm_console.ui.base_app import BaseApp
from gm_console.ui.canvas import Canvas
from gm_console.ui.lines import BLANK, Line, Span, clipped, line
from gm_console.ui.panes.journal import entry_lines
from gm_console.ui.panes.party import Columns
from gm_console.ui.panes.round import entry_cells
from gm_console.ui.stage import Stage
from gm_console.views.agenda import agenda
from gm_console.views.public import public_events, public_state

_POLL_SECONDS = 0.15
_ENTRIES = 80
_LEAST_JOURNAL = 6
_CLOCK = Region(0, 0, 17, 3)


def public_view(campaign: Campaign) -> tuple[State, list[Event]]:
    journal = campaign.journal
    newest_first = (journal[index] for index in reversed(range(len(journal))))
    return public_state(campaign.state), list(islice(public_events(newest_first), _ENTRIES))[::-1]


def _timer_line(sign: Span, matter: Span, deadline: Span, width: int) -> Line:
    return line("    ", sign, *clipped([matter], width - cell_len(deadline.text) - 9), "  ", deadline)


def party_lines(state: State, width: int) -> list[list[Line]]:
    """For each character, their row and what the clock holds for them."""
    tables = tables_for(state.world.overrides)
    party = [creature for creature in state.creatures if creature.alive or creature.awaits_heir]
    columns, entries = Columns(tables, party, width), agenda(state, tables)
    return [
        [
            line("  ", *clipped(columns.cells(tables, creature), width - 2)),
            *(
                _timer_line(*entry_cells(tables, entry), width)
                for entry in entries
                if entry.creature is creature and not entry.paused and entry.matter != "care"
            ),
        ]
        for creature in sorted(party, key=lambda creature: creature.seat or 10)
    ]


def _fitted(blocks: list[list[Line]], room: int, spare: int) -> list[Line]:
    """Spaced out if that leaves `spare` rows. If even close together they overflow, a count says what is left out."""
    if sum(map(len, blocks)) + len(blocks) < room - spare:
        return [BLANK, *(row for block in blocks for row in (*block, BLANK))]
    most = max(map(len, blocks), default=0)
    while most > 1 and sum(min(len(block), most) for block in blocks) > room:
        most -= 1
    rows = []
    for block in blocks:
        *kept, last = block[:most]
        more = [Span(f"  +{len(block) - most}", "warn")] if len(block) > most else []
        rows += [*kept, line(*last.spans, *more)]
    return rows


class PlayersScreen(Stage):
    def __init__(self, path: Path, campaign: Campaign) -> None:
        super().__init__()
        self._path = path
        self._seen: Signature | None = None
        self.state, self.events = public_view(campaign)
        self.clock, self.header, self.party, self.journal = Digits(), Canvas(), Canvas(framed=True), Canvas(framed=True)

    def compose(self) -> ComposeResult:
        yield from (self.clock, self.header, self.party, self.journal)

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self.follow)

    def follow(self) -> None:
        """A file that does not load just now leaves the last view up; it is tried again when it changes."""
        if (seen := signature(self._path)) != self._seen:
            self._seen = seen
            with suppress(Refusal):
                self.state, self.events = public_view(read(self._path))
                self.draw()

    def press(self, key: str) -> None:
        if key in ("q", "ctrl+q", "ctrl+c"):
            self.app.exit()

    def draw(self) -> None:
        (width, height), world = self.app.size, self.state.world
        self.clock.styles.offset = (max(width - _CLOCK.width, 0), 0)
        self.clock.update(time_of(world.moment)[:5])
        self.header.move_to(Region(0, 0, max(width - _CLOCK.width - 1, 0), _CLOCK.height))
        self.header.paint([BLANK, line("  ", Span(world.name, "accent")), line("  ", day(world.moment))])

        body = Region(0, _CLOCK.height, width, max(height - _CLOCK.height, 0))
        beside = width >= 130
        blocks = party_lines(self.state, (width * 11 // 20 if beside else width) - 2)
        rows = _fitted(blocks, body.height - 2, spare=0 if beside else _LEAST_JOURNAL)
        top = max(min(len(rows) + 2, body.height), 3)
        party, journal = body.split_vertical(width * 11 // 20) if beside else body.split_horizontal(top)
        self.party.move_to(party)
        self.journal.move_to(journal if journal.height > 2 else Region())
        self.party.label(_("Party"))
        self.party.paint(rows)
        self.journal.label(_("Journal"), _("q: quit"))
        pairs = zip(self.events, [None, *self.events], strict=False)
        told = [row for event, previous in pairs for row in entry_lines(event, previous, self.journal.room.width)]
        self.journal.paint(told[max(len(told) - self.journal.room.height, 0) :])


class PlayersApp(BaseApp):
    TITLE = "gm-console"

    def __init__(self, path: Path, campaign: Campaign) -> None:
        super().__init__()
        self.stage = PlayersScreen(path, campaign)

    def get_default_screen(self) -> Screen[None]:
        return self.stage
