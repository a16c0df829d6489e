"""The journal pane, with the newest entry at the bottom. Only the entries that come into sight are turned into text."""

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
from gm_console.model.time import day_of, time_of
from gm_console.text import journal_text
from gm_console.text.language import _, language
from gm_console.text.phrases import fill
from gm_console.text.quantities import day, when
from gm_console.ui.session import Session
from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.clicks import SelectJournalEntry
from gm_console.ui.toolkit.lazy_lines import LazyLines
from gm_console.ui.toolkit.lines import Line, Span, Style, divider, width_of, wrap

# The mouse wheel scrolls back this many lines. The arrows and the search reach the rest.
_SCROLLBACK = 150
_ENTRIES_AFTER_CURSOR = 25
_MOST_CACHED = 1000


class _EntryContext(NamedTuple):
    """Everything besides the journal entry itself that is needed to draw it.

    `opener` is the first entry of its action, or None if it is the first itself.
    """

    previous: JournalEntry | None
    opener: JournalEntry | None
    width: int
    language: str


class _DrawnEntry(NamedTuple):
    """An entry's cached `lines`. `once_past` replaces them when the clock has moved on.

    In those, red has turned amber, unless the entry is a death.
    """

    event: JournalEntry
    context: _EntryContext
    lines: list[Line]
    once_past: list[Line]


def _style(event: JournalEntry) -> Style:
    """Returns an entry's colour. Red is kept for harm to the party, so harm to a foe is only bold."""
    if journal_text.is_marked_secret(event):
        return "secret"
    tone = event_of(event).tone
    return "strong" if (tone, event.to) == ("danger", "gist") else tone


def event_cells(event: JournalEntry) -> list[Span]:
    """Returns an entry's sentence, followed by its dice if any were rolled."""
    dice = [Span(f" {journal_text.dice_text(event)}", "dim")] if event.rolls else []
    dagger = "† " if Dies.of(event) else ""
    return [Span(dagger + journal_text.marked(event), _style(event)), *dice]


def _end_moment(event: JournalEntry) -> int:
    """Returns the game time at which a journal entry is over.

    That is the entry's own time, except for a wait of several rounds, whose entry holds the time that the wait began.
    """
    passed = TimePasses.of(event)
    return event.at + passed.rounds if passed and passed.rounds > 1 else event.at


def _wrapped(stamp: list[Span], event: JournalEntry, width: int, indent: int) -> list[Line]:
    """Wraps an entry. Its dice go on the sentence's last line if they fit, or else on a line of their own."""
    sentence, *dice = event_cells(event)
    *rows, last = wrap([*stamp, sentence], width, indent)
    if width_of([*last.spans, *dice]) <= width or not dice:
        return [*rows, Line((*last.spans, *dice))]
    return [*rows, last, *wrap([Span(" " * indent + dice[0].text.lstrip(), "dim")], width, indent)]


def _toned_down(row: Line) -> Line:
    """Turns red to amber, so that an old countdown does not stand out more than the current one in the round pane."""
    spans = (span._replace(style="warn") if span.style == "danger" else span for span in row.spans)
    return row._replace(spans=tuple(spans))


def _entry_lines(event: JournalEntry, context: _EntryContext) -> list[Line]:
    """Returns the lines that show a journal entry, under a heading if the entry is the first of its day.

    The passing of time is drawn as a divider. An ordinary entry starts with its time only if that differs from the time
    at which the previous entry ended, and is indented if it follows another of its action.
    """
    previous, width = context.previous, context.width
    if TimePasses.of(event):
        passes = RoundPasses.of(event)
        number = passes.number if passes else None
        words = fill("round {number}", number=number) if number else journal_text.sentence(event)
        ends = _end_moment(event)
        arrow = "→ " if ends != event.at else ""
        until = f" {arrow}{time_of(ends) if day_of(ends) == day_of(event.at) else when(ends)}"
        lines = [divider([Span(words, "dim")], [Span(until, "dim")], width)]
    elif EveningBegins.of(event):
        lines = [divider([Span(journal_text.sentence(event), "accent")], [], width, "━")]
    else:
        stamp = [Span(f"{time_of(event.at)} ", "dim")] if not previous or _end_moment(previous) != event.at else []
        follows = context.opener is not None and not TimePasses.of(context.opener)
        margin = Span(" │ " if follows else " ", "faint")
        wrapped = _wrapped(stamp, event, width - len(margin.text) - 1, 0 if follows else 2)
        lines = [Line((margin, *row.spans)) for row in wrapped]
    if not previous or day_of(previous.at) != day_of(event.at):
        return [divider([Span(day(event.at), "strong")], [], width, "═"), *lines]
    return lines


def _highlighted(row: Line) -> Line:
    margin, *rest = row.spans
    return row._replace(spans=(Span("▸", "accent"), margin._replace(text=margin.text[1:]), *rest), background="cursor")


class _Tail:
    """The lines of the journal's entries before index `end`, built on demand from the newest entry backwards."""

    def __init__(self, lines_of: Callable[[int], list[Line]], end: int) -> None:
        self._lines_of = lines_of
        self._first = end
        self.upward: list[Line] = []

    def back_to(self, index: int) -> int:
        """Builds the lines of older entries as far back as the one at `index`, and returns how many lines are built."""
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
        self._cache: dict[int, _DrawnEntry] = {}
        self._revealed: object = None

    def draw(self, session: Session) -> None:
        campaign, cursor = session.open_campaign.campaign, session.reading
        size = len(campaign.journal)
        if cursor is None or not self._end - 2 * _SCROLLBACK <= cursor < self._end <= size:
            self._end = size if cursor is None else min(cursor + _ENTRIES_AFTER_CURSOR, size)
        tail = _Tail(self._line_maker(campaign, cursor), self._end)
        at = range(0) if cursor is None else range(tail.back_to(cursor + 1), tail.back_to(cursor))
        # Every entry takes at least one line, so a long journal fills the scrollback and need not be measured.
        count = max(_SCROLLBACK if self._end >= _SCROLLBACK else min(tail.back_to(0), _SCROLLBACK), at.stop)
        self.label(_("Journal"), "" if cursor is None else f"{cursor + 1}/{size}")
        self.paint(LazyLines(count, lambda y: tail.line(count - 1 - y)), anchored=cursor is None)
        seen = (id(campaign), cursor, self.room)
        if seen != self._revealed:
            self._revealed = seen
            for from_bottom in (at[0], at[-1]) if at else (0,):
                self.reveal(max(count - 1 - from_bottom, 0))

    def _line_maker(self, campaign: Campaign, cursor: int | None) -> Callable[[int], list[Line]]:
        """Returns a function that gives the lines of the entry at an index, from a cache if they have not changed."""
        entries, world, width = campaign.journal, campaign.state.world, self.room.width - 1
        # These are the indexes of the entries that begin an action, which are known as far back as undo reaches.
        starts = list(accumulate((-step.entries for step in reversed(campaign.steps)), initial=len(entries)))[::-1]

        def lines_of(index: int) -> list[Line]:
            event, previous = entries[index], entries[index - 1] if index else None
            start = starts[bisect(starts, index) - 1] if index >= starts[0] else index
            opener = entries[max(start, 0)] if start != index else None
            context = _EntryContext(previous, opener, width, language())
            drawn = self._cache.get(index)
            if drawn is None or (drawn.event, drawn.context) != (event, context):
                if len(self._cache) > _MOST_CACHED:
                    self._cache.clear()
                lines = [row._replace(press=SelectJournalEntry(index)) for row in _entry_lines(event, context)]
                fades = _style(event) == "danger" and not Dies.of(event)
                once_past = list(map(_toned_down, lines)) if fades else lines
                drawn = _DrawnEntry(event, context, lines, once_past)
                self._cache[index] = drawn
            lines = drawn.once_past if event.at < world.moment else drawn.lines
            return list(map(_highlighted, lines)) if index == cursor else lines

        return lines_of
