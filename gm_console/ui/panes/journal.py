"""The journal, newest at the bottom. Only the entries in sight are ever worded."""

from gm_console.model.event import Event
from gm_console.model.journal import Journal
from gm_console.model.time import day_of, time_of
from gm_console.text import journal
from gm_console.text.language import _, language
from gm_console.text.quantities import day
from gm_console.ui.canvas import Canvas
from gm_console.ui.lines import Ink, Line, Span, line, wrap
from gm_console.ui.session import Session

_INKS: dict[str, Ink] = {
    **dict.fromkeys(("dies", "down", "suffers", "wound", "unreadable"), "danger"),
    **dict.fromkeys(("warning", "collapses", "loss", "gear", "load", "light", "cannot_heal"), "warn"),
    **dict.fromkeys(("healed", "recovered", "treated", "mending", "knit", "wakes", "level", "revives"), "good"),
    **dict.fromkeys(("time", "corrected", "options", "amended"), "dim"),
}
_REMEMBERED = 500
# Narrower than this, a margin for the times would cost more than it tells.
_WITH_MARGIN = 64


def _ink(event: Event) -> Ink:
    if event.facts.get("epic"):
        return "danger"
    return "secret" if journal.is_marked_secret(event) else _INKS.get(event.kind.partition(".")[0], "plain")


def event_cells(event: Event) -> list[Span]:
    dice = [Span(f" {journal.dice_text(event)}", "dim")] if event.rolls else []
    return [Span(journal.marked(event), _ink(event)), *dice]


def entry_lines(event: Event, previous: Event | None, width: int) -> list[Line]:
    """The time is written only where it changes, and a heading opens each day."""
    margin = len(time_of(event.at)) + 1 if width >= _WITH_MARGIN else 0
    stamp = f"{time_of(event.at)} " if not previous or previous.at != event.at else " " * margin
    lines = wrap([Span(f" {stamp}", "dim"), *event_cells(event)], width, indent=margin + 3)
    if not previous or day_of(previous.at) != day_of(event.at):
        return [line(Span(f" ── {day(event.at)} ".ljust(width - 1, "─"), "dim")), *lines]
    return lines


class JournalPane(Canvas):
    def __init__(self) -> None:
        super().__init__(framed=True)
        self._last = 0
        self._worded: dict[int, tuple[object, list[Line]]] = {}

    def draw(self, session: Session) -> None:
        entries, cursor = session.desk.campaign.journal, session.reading
        self._last = len(entries) - 1 if cursor is None else min(max(self._last, cursor), len(entries) - 1)
        if cursor is not None:
            self._last = min(self._last, self._furthest(entries, cursor))
        rows: list[Line] = []
        for index in range(self._last, -1, -1):
            lines = self._lines(entries, index)
            if index == cursor:
                lines = [row._replace(spans=(Span("▸", "accent"), *_unpadded(row)), paper="cursor") for row in lines]
                lines = lines[: self.room.height]
            rows[:0] = lines
            if len(rows) >= self.room.height:
                break
        self.label(_("Journal"), "" if cursor is None else f"{cursor + 1}/{len(entries)}")
        self.paint(rows[max(len(rows) - self.room.height, 0) :])

    def _furthest(self, entries: Journal, cursor: int) -> int:
        """The last entry that fits under the cursor's."""
        used = 0
        for index in range(cursor, len(entries)):
            if (used := used + len(self._lines(entries, index))) > self.room.height:
                return max(index - 1, cursor)
        return len(entries) - 1

    def _lines(self, entries: Journal, index: int) -> list[Line]:
        event, previous = entries[index], entries[index - 1] if index else None
        key = (event, previous and previous.at, self.room.width, language())
        if index not in self._worded or self._worded[index][0] != key:
            if len(self._worded) > _REMEMBERED:
                self._worded.clear()
            lines = entry_lines(event, previous, self.room.width)
            self._worded[index] = key, [row._replace(press=f"read:{index}") for row in lines]
        return self._worded[index][1]


def _unpadded(row: Line) -> list[Span]:
    first, *rest = row.spans
    return [first._replace(text=first.text[1:]), *rest]
