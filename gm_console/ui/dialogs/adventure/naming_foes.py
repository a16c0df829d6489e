"""Asks for the names and the counts of foes that the adventure does not plainly give, with its words in sight."""

from collections.abc import Sequence

from gm_console.model import limits
from gm_console.model.monsters import ONE, Band
from gm_console.reading import counts
from gm_console.reading.prose import mentions, unnamed_foes
from gm_console.text import monster_text, sheet_text
from gm_console.text.language import _
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph


def bands_text(bands: Sequence[Band]) -> str:
    """Lists the bands, saying of an unnamed one only that it is unnamed."""
    return ", ".join(_("unnamed") if band.unnamed else monster_text.bands_text([band]) for band in bands)


def ask_names(session: Session, bands: Sequence[Band]) -> Dialog[dict[str, str] | None]:
    """Asks about each unnamed band. Returns the keys that `encounter` needs for them, or None if cancelled."""
    answers = []
    for band in (band for band in bands if band.unnamed):
        answer = yield from _ask_name(session, band)
        if not answer:
            return None
        answers.append(answer)
    if not answers:
        return {}
    return {"as": "; ".join(name for name, _count in answers), "count": ";".join(count for _name, count in answers)}


def _ask_name(session: Session, band: Band) -> Dialog[tuple[str, str] | None]:
    suggested = unnamed_foes.suggestions(band)
    name = Field("as", _("Name"), choices=suggested.names, required=True, hint=_("Players will read this name"))
    written = "" if band.count == ONE else str(band.count)
    count = Field("count", _("How many"), written, choices=list(dict.fromkeys([*suggested.counts, "1"])), required=True)
    above: list[Paragraph] = [Span(f"“{band.lead}”")] if band.lead else []
    above.append(Span(sheet_text.monster_summary(session.tables, band.monster), "dim"))
    form = Form(_("Who are these foes?"), [[name], [count]], above=above)

    def checked(_done: bool) -> tuple[str, str]:
        # A semicolon parts the names of several bands in the command.
        text = form["as"].replace(";", ",")
        limits.check_name(text)
        return text, str(counts.read(form["count"]))

    return form.until(checked)


def ask_count(mention: mentions.Mention) -> Dialog[str | None]:
    """Asks how many there are of a monster that the prose mentions with no count."""
    count = Field("count", _("How many"), required=True, example="1d6")
    form = Form(mention.name, [[count]], above=[Span(f"“{mention.sentence}”")])
    return form.until(lambda _done: str(counts.read(form["count"])))
