"""Dialogs that import a file after a preview, load a TOML file of overrides to the rules' numbers, and export."""

from functools import partial
from pathlib import Path

from gm_console.campaign.export_file import write_export
from gm_console.campaign.history import CommandResult
from gm_console.campaign.open_campaign import attempt
from gm_console.dice.rolls import RollNeededError
from gm_console.exchange.exporting.any_export import Format, What, export
from gm_console.exchange.import_report import Doubt, Finding, Import, ProgressCallback, ScaleDoubt
from gm_console.model.lexicon import Lexicon
from gm_console.model.refusal import Phrase, Refusal
from gm_console.reading import values
from gm_console.reading.stat_lines import ascending_scale
from gm_console.storage.paths import typed_path
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text, to_text
from gm_console.ui.dialogs.menu_entries import RowAction, dialog_entry
from gm_console.ui.dialogs.playing import commit, play
from gm_console.ui.dialogs.prompts import file_name, pick_file
from gm_console.ui.session import Notice, Session
from gm_console.ui.toolkit.lines import Span, Style
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph, paragraphs
from gm_console.ui.toolkit.pages.progress import run_with_progress
from gm_console.ui.toolkit.pages.reader import Reader

_SUFFIXES = (".md", ".markdown", ".txt", ".csv", ".tsv", ".xlsx", ".ods", ".json", ".db")

_SUBJECTS = Lexicon[What]({"journal": "journal|diario", "party": "party|compagnia", "recap": "recap|riassunto"})
_FORMATS = Lexicon[Format]({"html": "HTML|HTML", "md": "Markdown|Markdown", "csv": "CSV|CSV", "json": "JSON|JSON"})


def import_file(session: Session) -> Dialog[None]:
    title = _("Import a party, monsters or an adventure")
    picking: Dialog[bool | None] = pick_file(title, _SUFFIXES, partial(_import, session))
    if (yield from picking):
        # The news is cleared because the preview has already shown the import's warnings.
        session.notice, session.news = Notice(_("Imported. Undo takes it all back."), "good"), []


def offered(session: Session) -> RowAction:
    """Returns the menu entry that imports an adventure, for a campaign that has no rooms or no tables yet."""
    return dialog_entry(_("Import an adventure"), partial(import_file, session), note=_("Markdown or plain text"))


def _import(session: Session, path: Path, ac_from: int | None = None) -> Dialog[bool]:
    # The importers are slow to load, so they are imported only when a file is.
    from gm_console.exchange.importing.any_file import read_import

    campaign = session.open_campaign.campaign
    rolls = session.open_campaign.rolls(asking=session.state.world.options.dice)

    def read(progress: ProgressCallback) -> tuple[Import, CommandResult | None]:
        """Returns what the file holds and the outcome of importing it. The outcome is None if real dice are needed."""
        found = read_import(path, campaign.state, progress, ac_from)
        try:
            return found, attempt(campaign, found.lines, rolls) if found.lines else None
        except RollNeededError:
            return found, None

    answer = yield from run_with_progress(fill("Reading {file}", file=path.name), read)
    if not answer:
        return False
    (lines, report), outcome = answer
    if any(isinstance(said, ScaleDoubt) for said in report):
        ac_from = yield from _ask_where_armour_counts_from()
        return bool(ac_from and (yield from _import(session, path, ac_from)))
    said: list[Paragraph] = [*map(_report_line, report)]
    if not lines:
        said.append(_("The campaign has all of it already."))
    preview = Reader(_("What was read"), lambda width: paragraphs(said, width), enter=_("import") if lines else "")
    if not (yield from preview.ask()):
        return False
    if outcome:
        commit(session, outcome)
    return bool(outcome or (yield from play(session, *lines)))


def _ask_where_armour_counts_from() -> Dialog[int | None]:
    options = [
        Option(ascending_scale.USUAL, [_("From 10: AC 14 is 5"), Span("Swords & Wizardry, OSE", "dim")]),
        Option(ascending_scale.BASIC_FANTASY, [_("From 11: AC 14 is 6"), Span("Basic Fantasy", "dim")]),
    ]
    return Menu(_("Where do its armour classes count from?"), numbered(options)).ask()


def _report_line(said: Phrase) -> list[Span]:
    """Returns a line of the import's report, with findings in bold and doubts in the warning colour."""
    style: Style = "plain"
    if isinstance(said, Finding):
        style = "strong"
    elif isinstance(said, Doubt):
        style = "warn"
    return [Span("· ", "dim"), Span(phrase_text(said), style)]


def load_overrides(session: Session) -> Dialog[None]:
    # This module belongs to the importers, which are loaded only when a file is read.
    from gm_console.exchange.importing.source_file import overrides_command

    if line := (yield from pick_file(_("Load the table's own numbers"), (".toml",), overrides_command)):
        yield from play(session, line)


def export_file(session: Session, subject: What = "journal") -> Dialog[None]:
    rows = [
        [Field("what", _("What"), to_text(_SUBJECTS[subject]), choices=_SUBJECTS.terms(), closed=True, required=True)],
        [Field("format", _("Format"), "HTML", choices=_FORMATS.terms(), closed=True, required=True)],
        [
            Field("evening", _("Evening"), hint=_("Left empty: the whole journal, or the last evening's recap")),
            Field("day", _("Day"), hint=_("Of the journal; left empty, all of it")),
        ],
        [Field("secrets", _("With secrets"), switch=True)],
        [Field("file", _("File"), hint=_("Left empty, it is named after the campaign"))],
    ]
    form = Form(_("Export the journal, the party or a recap"), rows, enter=_("export"))
    warned_about: set[Path] = set()

    def write(_done: bool) -> Dialog[Path | None]:
        what, kind = _SUBJECTS.find(form["what"]), _FORMATS.find(form["format"])
        campaign = session.open_campaign.campaign
        if not what or not kind:
            raise Refusal("Pick what to export, and a format, with ← and →.")
        day = values.number(form["day"], 1) if form["day"] else None
        evening = values.number(form["evening"], 0) if form["evening"] else None
        number = campaign.state.world.progress.evening if what == "recap" and evening is None else evening
        name = f"{campaign.state.world.name} {form['what']} {number or ''} {day or ''}"
        target = typed_path(form["file"] or file_name(name, f".{kind}")).absolute()
        if target.exists() and target not in warned_about:
            warned_about.add(target)
            raise Refusal("{file} exists. Press Enter again to replace it.", file=target)
        secrets = bool(form["secrets"])
        text = yield from run_with_progress(
            _("Exporting"),
            lambda progress: export(campaign, what, kind, secrets=secrets, day=day, evening=evening, progress=progress),
        )
        if text is None:
            return None
        write_export(session.open_campaign.file.path, target, text)
        return target

    if target := (yield from form.until(write)):
        session.notice = Notice(fill("Exported to {file}.", file=target), "good")
