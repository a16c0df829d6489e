"""A late correction: pick a step, strike or rewrite it, see what would change."""

from collections.abc import Iterator

from gm_console.desk.history import Outcome, summary
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.model.time import time_of
from gm_console.text import journal
from gm_console.text.changes import changes
from gm_console.text.language import _
from gm_console.ui.flows.play import accept, attempt, command
from gm_console.ui.lines import Line, Span
from gm_console.ui.pages.menu import Menu, Option, filtered
from gm_console.ui.pages.page import AGAIN, Again, Flow, Paragraph, paragraphs
from gm_console.ui.pages.reader import Reader
from gm_console.ui.session import Session
from gm_console.ui.sheet_lines import labelled

_TOLD = 3


def _entries(session: Session) -> Iterator[range]:
    """The journal entries of each step, newest first."""
    end = len(session.desk.campaign.journal)
    for step in reversed(session.desk.campaign.steps):
        yield range(max(end - step.entries, 0), end)
        end = max(end - step.entries, 0)


def pick_step(session: Session) -> Flow[None]:
    campaign, spans = session.desk.campaign, list(_entries(session))
    if not spans:
        raise Refusal("There is nothing to correct.")
    options = [
        Option(back, [Span(time_of(campaign.journal[span[0]].at) if span else "", "dim"), summary(step.play)[:200]])
        for back, (step, span) in enumerate(zip(reversed(campaign.steps), spans, strict=True), 1)
        if step.play.lines
    ]

    def told(back: int) -> list[Paragraph]:
        return [Span(journal.sentence(campaign.journal[index])[:200], "dim") for index in spans[back - 1][:_TOLD]]

    menu = Menu(_("Correct which command?"), filtered(options), prompt=_("Search"), below=told)

    def correct(back: int) -> Flow[bool | Again]:
        return (yield from _amend(session, back)) or AGAIN

    yield from menu.until(correct)


def amend_line(session: Session) -> Flow[object]:
    """From the journal entry under the cursor."""
    for back, span in enumerate(_entries(session), 1):
        if session.reading in span:
            return _amend(session, back)
    raise Refusal("That line is older than undo reaches, so it cannot be corrected.")


def _amend(session: Session, back: int) -> Flow[bool | None]:
    play = session.desk.campaign.steps[-back].play
    start = command("amend", step=back)

    def options(typed: str) -> list[Option[str]]:
        return [
            *[Option(f"{start} {typed}", [_("Rewrite it as typed")])] * bool(typed),
            Option(start, [_("Strike it out")]),
        ]

    text = play.lines[0] if len(play.lines) == 1 else ""
    menu = Menu(f"{_('Correct')} · {summary(play)[:200]}", options, prompt=":", text=text)
    # Looking twice at the same correction must not roll its dice twice.
    tried: dict[str, Outcome | None] = {}

    def correct(line: str) -> Flow[bool | Again]:
        outcome = tried[line] = tried.get(line) or (yield from attempt(session, [line]))
        if not outcome or not (yield from _confirm(session.state, outcome.campaign.state)):
            return AGAIN
        yield from accept(session, outcome)
        return True

    return menu.until(correct)


def _confirm(before: State, after: State) -> Flow[bool | None]:
    def content(width: int) -> list[Line]:
        rows = changes(before, after)
        return labelled(rows, width) if rows else paragraphs([_("Only the journal changes.")], width)

    return Reader(_("What would change"), content, enter=_("correct it")).ask()
