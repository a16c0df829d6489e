"""The dialog that exports the journal, the party or a recap."""

from pathlib import Path

from gm_console.commands import values
from gm_console.desk.exporting import write_export
from gm_console.exchange.exporting import Format, What, export
from gm_console.model.lexicon import Lexicon
from gm_console.model.refusal import Refusal
from gm_console.storage.paths import typed_path
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.flows.prompts import file_name
from gm_console.ui.pages.field import Field
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.page import Dialog
from gm_console.ui.pages.progress import run_with_progress
from gm_console.ui.session import Notice, Session

_SUBJECTS = Lexicon[What]({"journal": "journal|diario", "party": "party|compagnia", "recap": "recap|riassunto"})
_FORMATS = Lexicon[Format]({"html": "HTML|HTML", "md": "Markdown|Markdown", "csv": "CSV|CSV", "json": "JSON|JSON"})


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
    agreed: set[Path] = set()

    def write(_done: bool) -> Dialog[Path | None]:
        what, kind, campaign = (
            _SUBJECTS.find(form["what"]),
            _FORMATS.find(form["format"]),
            session.open_campaign.campaign,
        )
        if not what or not kind:
            raise Refusal("Pick what to export, and a format, with ← and →.")
        day = values.number(form["day"], 1) if form["day"] else None
        evening = values.number(form["evening"], 0) if form["evening"] else None
        number = campaign.state.world.progress.evening if what == "recap" and evening is None else evening
        name = f"{campaign.state.world.name} {form['what']} {number or ''} {day or ''}"
        target = typed_path(form["file"] or file_name(name, f".{kind}")).absolute()
        if target.exists() and target not in agreed:
            agreed.add(target)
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
