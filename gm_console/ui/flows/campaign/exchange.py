"""Bringing files in and sending them out, from the screen."""

from pathlib import Path

from gm_console.commands import values
from gm_console.desk.exporting import write_export
from gm_console.exchange.exporting import Format, What, export
from gm_console.exchange.importing import read_import
from gm_console.exchange.overrides import overrides_command
from gm_console.exchange.report import Import
from gm_console.model.lexicon import Lexicon
from gm_console.model.refusal import Refusal
from gm_console.storage.paths import typed_path
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain, say
from gm_console.ui.flows.play import play
from gm_console.ui.flows.prompts import file_name, pick_file
from gm_console.ui.pages.field import Field
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.page import Flow, paragraphs
from gm_console.ui.pages.reader import Reader
from gm_console.ui.session import Notice, Session

_SUBJECTS = Lexicon[What]({"journal": "journal|diario", "party": "party|compagnia"})
_FORMATS = Lexicon[Format]({"html": "HTML|HTML", "md": "Markdown|Markdown", "csv": "CSV|CSV"})


def import_file(session: Session) -> Flow[None]:
    def read(path: Path) -> Import:
        return read_import(path, session.state)

    suffixes = (".csv", ".tsv", ".xlsx", ".ods", ".txt", ".md")
    if found := (yield from pick_file(_("Import a party or monsters"), suffixes, read)):
        report = [say(phrase) for phrase in found.report]
        if (yield from Reader(_("What was read"), lambda width: paragraphs(report, width), enter=_("import")).ask()):
            yield from play(session, *found.lines)


def load_overrides(session: Session) -> Flow[None]:
    if line := (yield from pick_file(_("Load the table's own numbers"), (".toml",), overrides_command)):
        yield from play(session, line)


def export_file(session: Session) -> Flow[None]:
    fields = [
        Field("what", _("What"), plain(_SUBJECTS["journal"]), choices=_SUBJECTS.terms(), closed=True, required=True),
        Field("format", _("Format"), "HTML", choices=_FORMATS.terms(), closed=True, required=True),
        Field("day", _("Day"), hint=_("Of the journal; left empty, all of it")),
        Field("secrets", _("With secrets"), switch=True),
        Field("file", _("File"), hint=_("Left empty, it is named after the campaign")),
    ]
    form = Form(_("Export the journal or the party"), [[field] for field in fields], enter=_("export"))
    agreed: set[Path] = set()

    def write(_done: bool) -> Path:
        what, kind, campaign = _SUBJECTS.find(form["what"]), _FORMATS.find(form["format"]), session.desk.campaign
        if not what or not kind:
            raise Refusal("Pick what to export, and a format, with ← and →.")
        day = values.number(form["day"], 1) if form["day"] and what == "journal" else None
        name = f"{campaign.state.world.name} {form['what']} {day or ''}"
        target = typed_path(form["file"] or file_name(name, f".{kind}")).absolute()
        if target.exists() and target not in agreed:
            agreed.add(target)
            raise Refusal("{file} exists. Press Enter again to replace it.", file=target)
        write_export(
            session.desk.file.path,
            target,
            export(campaign, what, kind, secrets=bool(form["secrets"]), day=day),
        )
        return target

    if target := (yield from form.until(write)):
        session.notice = Notice(fill("Exported to {file}.", file=target), "good")
