"""Bringing a file in from the screen, with a preview of what was read."""

from functools import partial
from pathlib import Path

from gm_console.desk.desk import attempt
from gm_console.desk.history import CommandResult
from gm_console.dice.rolls import RollNeededError
from gm_console.exchange.report import Doubt, Finding, Import, ProgressCallback
from gm_console.model.refusal import Phrase
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text
from gm_console.ui.flows.offers import RowAction, dialog_entry
from gm_console.ui.flows.play import commit, play
from gm_console.ui.flows.prompts import pick_file
from gm_console.ui.lines import Span, Style
from gm_console.ui.pages.page import Dialog, Paragraph, paragraphs
from gm_console.ui.pages.progress import run_with_progress
from gm_console.ui.pages.reader import Reader
from gm_console.ui.session import Notice, Session

_SUFFIXES = (".md", ".markdown", ".txt", ".csv", ".tsv", ".xlsx", ".ods", ".json", ".db")


def import_file(session: Session) -> Dialog[None]:
    title = _("Import a party, monsters or an adventure")
    picking: Dialog[bool | None] = pick_file(title, _SUFFIXES, partial(_import, session))
    if (yield from picking):
        # The preview has told its warnings already.
        session.notice, session.news = Notice(_("Imported. Undo takes it all back."), "good"), []


def offered(session: Session) -> RowAction:
    """For a list of rooms or tables that is still empty."""
    return dialog_entry(_("Import an adventure"), partial(import_file, session), note=_("Markdown or plain text"))


def _import(session: Session, path: Path) -> Dialog[bool]:
    from gm_console.exchange.importing import read_import  # Slow to load, and a room's page needs none of it.

    campaign, rolls = (
        session.open_campaign.campaign,
        session.open_campaign.rolls(asking=session.state.world.options.dice),
    )

    def read(progress: ProgressCallback) -> tuple[Import, CommandResult | None]:
        """With the outcome too, unless the table has dice to roll first."""
        found = read_import(path, campaign.state, progress)
        try:
            return found, attempt(campaign, found.lines, rolls) if found.lines else None
        except RollNeededError:
            return found, None

    if not (answer := (yield from run_with_progress(fill("Reading {file}", file=path.name), read))):
        return False
    (lines, report), outcome = answer
    said: list[Paragraph] = [*map(_worded, report), *[_("The campaign has all of it already.")] * (not lines)]
    preview = Reader(_("What was read"), lambda width: paragraphs(said, width), enter=_("import") if lines else "")
    if not (yield from preview.ask()):
        return False
    if outcome:
        commit(session, outcome)
    return bool(outcome or (yield from play(session, *lines)))


def _worded(said: Phrase) -> list[Span]:
    """What was found stands out, and so does what was not understood."""
    style: Style = "strong" if isinstance(said, Finding) else "warn" if isinstance(said, Doubt) else "plain"
    return [Span("· ", "dim"), Span(phrase_text(said), style)]


def load_overrides(session: Session) -> Dialog[None]:
    from gm_console.exchange.overrides import overrides_command

    if line := (yield from pick_file(_("Load the table's own numbers"), (".toml",), overrides_command)):
        yield from play(session, line)
