"""The dialogs that correct an earlier step, and show what would change before doing so.

A step can be struck out or rewritten, or a forgotten command can be put before it.
"""

from gm_console.campaign.corrections import rewritten_by
from gm_console.campaign.history import CommandResult, summary
from gm_console.campaign.replay import NoLongerWorksError
from gm_console.events.campaign_events import Dropped, Renamed
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.model.time import time_of
from gm_console.text import journal_text
from gm_console.text.language import _
from gm_console.text.state_changes import changes
from gm_console.ui.dialogs.playing import attempt, command, commit
from gm_console.ui.session import Session
from gm_console.ui.toolkit.labelled import labelled
from gm_console.ui.toolkit.lines import Line, Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, filtered
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Paragraph, paragraphs
from gm_console.ui.toolkit.pages.reader import Reader

_ENTRIES_SHOWN = 3


def _entries_by_step(session: Session) -> list[list[int]]:
    """Returns the indexes of each step's journal entries, newest step first.

    The entries of an inserted command are counted with the correction that inserted it.
    """
    campaign, end = session.open_campaign.campaign, len(session.open_campaign.campaign.journal)
    entries: dict[int, list[int]] = {step.id: [] for step in reversed(campaign.steps)}
    for part in (part for step in reversed(campaign.steps) for part in reversed(step.parts)):
        entries.get(abs(part.id), []).extend(range(max(end - part.entries, 0), end))
        end = max(end - part.entries, 0)
    return list(entries.values())


def pick_step(session: Session) -> Dialog[None]:
    campaign, spans = session.open_campaign.campaign, _entries_by_step(session)
    if not spans:
        raise Refusal("There is nothing to correct.")
    options = [
        Option(back, [Span(time_of(campaign.journal[span[0]].at) if span else "", "dim"), summary(step.commands)[:200]])
        for back, (step, span) in enumerate(zip(reversed(campaign.steps), spans, strict=True), 1)
        if step.commands.lines
    ]

    def entries_of(back: int) -> list[Paragraph]:
        return [
            Span(journal_text.sentence(campaign.journal[index])[:200], "dim")
            for index in spans[back - 1][:_ENTRIES_SHOWN]
        ]

    menu = Menu(_("Correct which command?"), filtered(options), prompt=_("Search"), below=entries_of)

    def correct(back: int) -> Dialog[bool | Again]:
        return (yield from _amend(session, back)) or AGAIN

    yield from menu.until(correct)


def amend_line(session: Session) -> Dialog[object]:
    """Opens the correction of the step that wrote the journal entry under the cursor."""
    for back, span in enumerate(_entries_by_step(session), 1):
        if session.reading in span:
            return _amend(session, back)
    raise Refusal("That line is older than undo reaches, so it cannot be corrected.")


def _amend(session: Session, back: int) -> Dialog[bool | None]:
    """Asks how to correct the step that is `back` steps ago, where 1 is the last. Returns True if it was corrected."""
    steps = session.open_campaign.campaign.steps
    step, old = summary(steps[-back].commands)[:200], rewritten_by(steps, steps[-back]).lines
    # Outcomes are kept, so that previewing the same correction again does not roll its dice again.
    tried: dict[tuple[str, str], CommandResult | None] = {}

    def correct(verb: str, typed: str = "") -> Dialog[bool | Again]:
        outcome = tried.get((verb, typed)) or (yield from _attempt(session, verb, back, typed))
        tried[verb, typed] = outcome
        if not outcome or not (yield from _confirm(session.state, outcome)):
            return AGAIN
        commit(session, outcome)
        return True

    def options(typed: str) -> list[Option[str]]:
        rewrite = [Option("rewrite", [_("Rewrite it as typed")])] if typed else []
        return [*rewrite, Option("strike", [_("Strike it out")]), Option("insert", [_("I forgot something here")])]

    def choose(chosen: str) -> Dialog[bool | Again]:
        if chosen == "rewrite" and [menu.text.strip()] == list(old):
            raise Refusal("The line is as it was: change it first.")
        if chosen != "insert":
            return (yield from correct("amend", menu.text if chosen == "rewrite" else ""))
        forgotten = Menu(
            f"{_('Forgotten before')} · {step}",
            lambda typed: [Option(typed, [_("Play it there") if typed else _("Type the command that was forgotten")])],
            prompt=":",
        )
        return (yield from forgotten.until(lambda typed: correct("insert", typed))) or AGAIN

    menu = Menu(f"{_('Correct')} · {step}", options, prompt=":", text=old[0] if len(old) == 1 else "")
    return menu.until(choose)


def _attempt(session: Session, verb: str, back: int, typed: str) -> Dialog[CommandResult | None]:
    """Returns what a correction would do, without saving it, or None if the master cancels.

    `verb` is `amend` or `insert`, `back` counts steps back from the last, and `typed` is the new command, if any. Later
    commands that would no longer work are struck out in the outcome.
    """

    def line(*, force: bool) -> str:
        return f"{command(verb, force=force, step=back)} {typed}"

    try:
        return (yield from attempt(session, [line(force=False)]))
    except NoLongerWorksError:
        return (yield from attempt(session, [line(force=True)]))


def _confirm(before: State, outcome: CommandResult) -> Dialog[bool | None]:
    """Shows what the correction would change, and asks whether to make it."""
    own = outcome.events[-outcome.campaign.steps[-1].entries :]
    dropped = [Span(f"✕ {told.old[:200]}", "warn") for told in map(Dropped.of, own) if told]
    renamed = {old: new for told in map(Renamed.of, own) if told for old, new in zip(told.old, told.new, strict=True)}
    rows = changes(before, outcome.campaign.state, renamed)

    def content(width: int) -> list[Line]:
        warning: list[Paragraph] = [
            _("These later commands would no longer work, and are struck out too:"),
            *dropped,
            "",
        ]
        rest = labelled(rows, width) if rows else paragraphs([_("Only the journal changes.")], width)
        return [*paragraphs(warning if dropped else [], width), *rest]

    enter = _("correct it, and strike those") if dropped else _("correct it")
    return Reader(_("What would change"), content, enter=enter).ask()
