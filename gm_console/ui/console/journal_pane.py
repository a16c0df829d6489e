"""The journal, newest at the bottom. Only the entries that come into sight are ever worded."""

from bisect import bisect
from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from gm_console.events.adventure_events import EveningBegins
from gm_console.events.clock_events import RoundPasses, TimePasses
from gm_console.events.harm_events import Dies
from gm_console.events.registry import event_of
from gm_console.model.campaign import Campaign
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.time import TURN, day_of, time_of
from gm_console.text import journal_text
from gm_console.text.language import _, language
from gm_console.text.phrases import fill
from gm_console.text.quantities import day, when
from gm_console.ui.session import Session
from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.clicks import SelectJournalEntry
from gm_console.ui.toolkit.lazy_lines import LazyLines
from gm_console.ui.toolkit.lines import Line, Span, Style, divider, width_of, wrap

# How far the wheel goes back. The arrows and the search reach the rest.
_SCROLLED = 150
_AHEAD = 25
_REMEMBERED = 1000


class _Setting(NamedTuple):
    """What an entry's lines depend on besides itself. It `follows` if an earlier entry opened the same action,
    and is `stale` if it tells of a danger that the clock has since moved on from."""

    previous: JournalEntry | None
    follows: bool
    round: int | None
    width: int
    language: str
    stale: bool


def _style(event: JournalEntry) -> Style:
    """Red is kept for the party's troubles."""
    tone = event_of(event).tone
    return (
        "secret"
        if journal_text.is_marked_secret(event)
        else "strong"
        if (tone, event.to) == ("danger", "gist")
        else tone
    )


def event_cells(event: JournalEntry) -> list[Span]:
    dice = [Span(f" {journal_text.dice_text(event)}", "dim")] if event.rolls else []
    return [Span("† " * bool(Dies.of(event)) + journal_text.marked(event), _style(event)), *dice]


def _ends(event: JournalEntry) -> int:
    """A round is told once it has passed, and a longer time from its start."""
    passed = TimePasses.of(event)
    return event.at + passed.rounds if passed and passed.rounds > 1 else event.at


def _wrapped(stamp: list[Span], event: JournalEntry, width: int, indent: int) -> list[Line]:
    """The dice go on the sentence's last line, or else begin one of their own."""
    sentence, *dice = event_cells(event)
    *rows, last = wrap([*stamp, sentence], width, indent)
    if width_of([*last.spans, *dice]) <= width or not dice:
        return [*rows, Line((*last.spans, *dice))]
    return [*rows, last, *wrap([Span(" " * indent + dice[0].text.lstrip(), "dim")], width, indent)]


def _calmed(span: Span) -> Span:
    """An old count must not outshine the true one in the round pane."""
    return span._replace(style="warn") if span.style == "danger" else span


def _entry_lines(event: JournalEntry, setting: _Setting) -> list[Line]:
    """Time that passes is a divider. It is written on an entry only where no divider gives it."""
    previous, width = setting.previous, setting.width
    if TimePasses.of(event):
        words = fill("round {number}", number=setting.round) if setting.round else journal_text.sentence(event)
        ends = _ends(event)
        until = f" {'→ ' * (ends != event.at)}{time_of(ends) if day_of(ends) == day_of(event.at) else when(ends)}"
        lines = [divider([Span(words, "dim")], [Span(until, "dim")], width)]
    elif EveningBegins.of(event):
        lines = [divider([Span(journal_text.sentence(event), "accent")], [], width, "━")]
    else:
        stamp = [Span(f"{time_of(event.at)} ", "dim")] if not previous or _ends(previous) != event.at else []
        margin = Span(" │ " if setting.follows else " ", "faint")
        wrapped = _wrapped(stamp, event, width - len(margin.text) - 1, 0 if setting.follows else 2)
        lines = [Line((margin, *(map(_calmed, row.spans) if setting.stale else row.spans))) for row in wrapped]
    if not previous or day_of(previous.at) != day_of(event.at):
        return [divider([Span(day(event.at), "strong")], [], width, "═"), *lines]
    return lines


def _highlighted(row: Line) -> Line:
    margin, *rest = row.spans
    return row._replace(spans=(Span("▸", "accent"), margin._replace(text=margin.text[1:]), *rest), background="cursor")


class _Tail:
    """The lines of the entries before `end`, counted from the bottom, and worded as they are reached."""

    def __init__(self, lines_of: Callable[[int], list[Line]], end: int) -> None:
        self._lines_of = lines_of
        self._first = end
        self.upward: list[Line] = []

    def back_to(self, index: int) -> int:
        while self._first > index:
            self._first -= 1
            self.upward += reversed(self._lines_of(self._first))
        return len(self.upward)

    def line(self, from_bottom: int) -> Line:
        while len(self.upward) <= from_bottom:
            self.back_to(self._first - 1)
        return self.upward[from_bottom]


class JournalPane(Canvas):
    def __init__(self) -> None:
        super().__init__(framed=True)
        self._end = 0
        self._worded: dict[int, tuple[JournalEntry, _Setting, list[Line]]] = {}
        self._revealed: object = None

    def draw(self, session: Session) -> None:
        campaign, cursor = session.open_campaign.campaign, session.reading
        size = len(campaign.journal)
        if cursor is None or not self._end - 2 * _SCROLLED <= cursor < self._end <= size:
            self._end = size if cursor is None else min(cursor + _AHEAD, size)
        tail = _Tail(self._wording(campaign, cursor), self._end)
        at = range(0) if cursor is None else range(tail.back_to(cursor + 1), tail.back_to(cursor))
        # Each entry has a line at least, so a long journal need not be worded to know that it has enough.
        count = max(_SCROLLED if self._end >= _SCROLLED else min(tail.back_to(0), _SCROLLED), at.stop)
        self.label(_("Journal"), "" if cursor is None else f"{cursor + 1}/{size}")
        self.paint(LazyLines(count, lambda y: tail.line(count - 1 - y)), anchored=cursor is None)
        if (seen := (id(campaign), cursor, self.room)) != self._revealed:
            self._revealed = seen
            for from_bottom in (at[0], at[-1]) if at else (0,):
                self.reveal(max(count - 1 - from_bottom, 0))

    def _wording(self, campaign: Campaign, cursor: int | None) -> Callable[[int], list[Line]]:
        entries, world, width = campaign.journal, campaign.state.world, self.room.width - 1
        # Where an action begins is known as far back as undo reaches.
        starts = list(accumulate((-step.entries for step in reversed(campaign.steps)), initial=len(entries)))[::-1]
        began = None if world.fight_began is None else world.fight_began + world.epoch

        def lines_of(index: int) -> list[Line]:
            event, previous = entries[index], entries[index - 1] if index else None
            opener = starts[bisect(starts, index) - 1] if index >= starts[0] else index
            follows = opener != index and not TimePasses.of(entries[max(opener, 0)])
            counted = began is not None and 0 < event.at - began < TURN and RoundPasses.of(event)
            number = event.at - began + 1 if counted and began is not None else None
            stale = event.at < world.moment and _style(event) == "danger" and not Dies.of(event)
            setting = _Setting(previous, follows, number, width, language(), stale)
            if self._worded.get(index, ())[:2] != (event, setting):
                if len(self._worded) > _REMEMBERED:
                    self._worded.clear()
                lines = [row._replace(press=SelectJournalEntry(index)) for row in _entry_lines(event, setting)]
                self._worded[index] = event, setting, lines
            lines = self._worded[index][2]
            return list(map(_highlighted, lines)) if index == cursor else lines

        return lines_of
