"""Choosing a new campaign, an existing one or the demo, and restoring a damaged one from a backup."""

from pathlib import Path

from gm_console.campaign.create import new_campaign, open_demo
from gm_console.campaign.open_campaign import OpenCampaign, begin_play, open_for_console
from gm_console.campaign.versions import describe_backup, what_is_missing
from gm_console.model.refusal import Phrase, Refusal
from gm_console.model.vocabulary import ROLLERS
from gm_console.storage import backups
from gm_console.storage.campaign_file import CampaignFile
from gm_console.storage.paths import real, typed_path
from gm_console.storage.tinydb_storage import DamagedFileError
from gm_console.text.language import _, language
from gm_console.text.phrases import fill, phrase_text, to_text
from gm_console.ui.dialogs.prompts import file_name, pick_file
from gm_console.ui.dialogs.settings import roller_notes, use_language
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph


def choose_campaign(
    path: Path | None = None, trouble: Refusal | None = None
) -> Dialog[tuple[OpenCampaign, bool] | None]:
    """Returns the campaign that the master opens and whether it is the demo, or None if they cancel.

    `path` is a file that was asked for and did not open. `trouble` says why, and is None if the file does not exist.
    """
    open_campaign = None
    if isinstance(trouble, DamagedFileError):
        open_campaign = yield from _restore(trouble)
    elif path and not trouble:
        open_campaign = yield from _create(path)
    while not open_campaign:
        match (yield from _what_to_open(trouble)):
            case "new":
                open_campaign = yield from _create(None)
            case "open":
                open_campaign = yield from _open()
            case "demo":
                return open_demo(), True
            case "language":
                use_language("en" if language() == "it" else "it")
            case _:
                return None
        trouble = None
    return open_campaign, False


def switch_campaign(session: Session) -> Dialog[None]:
    _require_saved(session)
    if chosen := (yield from choose_campaign()):
        session.switch_to(*chosen)


def start_campaign(session: Session) -> Dialog[None]:
    _require_saved(session)
    if created := (yield from _create(None)):
        session.switch_to(created, throwaway=False)


def _require_saved(session: Session) -> None:
    if session.open_campaign.fault:
        raise Refusal("This campaign is not saved. Press ctrl+s first.")


def _what_to_open(trouble: Refusal | None) -> Dialog[str | None]:
    options = [
        Option("new", [_("New campaign")]),
        Option("open", [_("Open a campaign")]),
        Option("demo", [_("Try the demo"), Span(_("a fight under way; nothing is kept"), "dim")]),
        Option("language", ["English" if language() == "it" else "Italiano"]),
    ]
    above: list[Paragraph] = [Span(f"✗ {phrase_text(trouble)}", "danger")] if trouble else []
    return Menu(_("Welcome"), numbered(options), above=lambda: above).ask()


def _create(path: Path | None) -> Dialog[OpenCampaign | None]:
    """Opens the form for a new campaign. `path` is a file that was asked for and does not exist."""
    rollers = Field(
        "dice",
        _("Who rolls the dice"),
        to_text(ROLLERS["console"]),
        choices=ROLLERS.terms(),
        closed=True,
        required=True,
    )
    fields = [
        Field("name", _("Name"), path.stem if path else "", required=True),
        rollers,
        Field("file", _("File"), str(path or ""), hint=_("Left empty, it is named after the campaign")),
    ]

    def target() -> Path:
        return typed_path(form["file"] or file_name(form["name"], ".json"))

    def notes() -> list[Paragraph]:
        note = roller_notes().get(ROLLERS.find(form["dice"]) or "", "")
        return [Span(f"{form['dice']}: {note}", "dim"), where()]

    def where() -> Paragraph:
        try:
            return phrase_text(Phrase("It will be kept in {file}.", file=real(target())))
        except Refusal as why:
            return Span(phrase_text(why), "warn")

    above = [fill("{file} does not exist. Create it?", file=path)] if path else []
    form = Form(_("New campaign"), [[field] for field in fields], above=above, below=notes, enter=_("create"))
    return form.until(
        lambda _done: begin_play(
            OpenCampaign.create(target(), new_campaign(form["name"], ROLLERS.find(form["dice"]) or "console"))
        ),
    )


def _open() -> Dialog[OpenCampaign | None]:
    def opened(path: Path) -> OpenCampaign | DamagedFileError:
        try:
            return open_for_console(path)
        except DamagedFileError as damaged:
            return damaged

    found = yield from pick_file(_("Open a campaign"), (".json",), opened)
    return (yield from _restore(found)) if isinstance(found, DamagedFileError) else found


def _restore(damaged: DamagedFileError) -> Dialog[OpenCampaign | None]:
    found = backups.listed(real(damaged.path))
    options = [Option(backup, [describe_backup(backup)]) for backup in found]
    advice = _("Pick a backup to restore. The damaged file is kept among them.") if found else _("It has no backups.")
    menu = Menu(
        _("The campaign cannot be opened"),
        numbered(options),
        above=lambda: [Span(phrase_text(damaged), "danger"), advice],
        enter=_("restore"),
    )

    def restore(backup: backups.Backup) -> OpenCampaign:
        CampaignFile.restore(damaged.path, backup.path)
        open_campaign = open_for_console(damaged.path)
        open_campaign.file.warning = what_is_missing(open_campaign.campaign.journal) or open_campaign.file.warning
        return open_campaign

    return menu.until(restore)
