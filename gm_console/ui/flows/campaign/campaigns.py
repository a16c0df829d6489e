"""Choosing a campaign: a new one, an existing one or the demo; and a damaged one's backups."""

from pathlib import Path

from gm_console.desk.desk import Desk
from gm_console.desk.founding import founded
from gm_console.desk.recovery import describe_backup, what_is_missing
from gm_console.model.refusal import Phrase, Refusal
from gm_console.model.words import ROLLERS
from gm_console.storage import backups
from gm_console.storage.file import CampaignFile
from gm_console.storage.paths import real, typed_path
from gm_console.storage.storage import DamagedFileError
from gm_console.text.language import _, language
from gm_console.text.phrases import fill, plain, say
from gm_console.ui.flows.campaign.settings import roller_notes, use_language
from gm_console.ui.flows.prompts import file_name, pick_file
from gm_console.ui.lines import Span
from gm_console.ui.opening import demo_desk, open_desk, remembered
from gm_console.ui.pages.field import Field
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.menu import Menu, Option, numbered
from gm_console.ui.pages.page import Flow, Paragraph
from gm_console.ui.session import Session


def choose_campaign(path: Path | None = None, trouble: Refusal | None = None) -> Flow[tuple[Desk, bool] | None]:
    """An open campaign, and whether it is the throw-away demo. `path` was asked for and did not open."""
    desk = None
    if isinstance(trouble, DamagedFileError):
        desk = yield from _restore(trouble)
    elif path and not trouble:
        desk = yield from _create(path)
    while not desk:
        match (yield from _what_to_open(trouble)):
            case "new":
                desk = yield from _create(None)
            case "open":
                desk = yield from _open()
            case "demo":
                return demo_desk(), True
            case "language":
                use_language("en" if language() == "it" else "it")
            case _:
                return None
        trouble = None
    return desk, False


def switch_campaign(session: Session) -> Flow[None]:
    if session.desk.fault:
        raise Refusal("This campaign is not saved. Press ctrl+s first.")
    if chosen := (yield from choose_campaign()):
        session.switch_to(*chosen)


def _what_to_open(trouble: Refusal | None) -> Flow[str | None]:
    options = [
        Option("new", [_("New campaign")]),
        Option("open", [_("Open a campaign")]),
        Option("demo", [_("Try the demo"), Span(_("a fight under way; nothing is kept"), "dim")]),
        Option("language", ["English" if language() == "it" else "Italiano"]),
    ]
    above: list[Paragraph] = [Span(f"✗ {say(trouble)}", "danger")] if trouble else []
    return Menu(_("Welcome"), numbered(options), above=lambda: above).ask()


def _create(path: Path | None) -> Flow[Desk | None]:
    """A file that was asked for and is missing is created only after asking."""
    rollers = Field(
        "dice", _("Who rolls the dice"), plain(ROLLERS["console"]), choices=ROLLERS.terms(), closed=True, required=True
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
            return say(Phrase("It will be kept in {file}.", file=real(target())))
        except Refusal as why:
            return Span(say(why), "warn")

    above = [fill("{file} does not exist. Create it?", file=path)] if path else []
    form = Form(_("New campaign"), [[field] for field in fields], above=above, below=notes, enter=_("create"))
    return form.until(
        lambda _done: remembered(Desk.create(target(), founded(form["name"], ROLLERS.find(form["dice"]) or "console"))),
    )


def _open() -> Flow[Desk | None]:
    def opened(path: Path) -> Desk | DamagedFileError:
        try:
            return open_desk(path)
        except DamagedFileError as damaged:
            return damaged

    found = yield from pick_file(_("Open a campaign"), (".json",), opened)
    return (yield from _restore(found)) if isinstance(found, DamagedFileError) else found


def _restore(damaged: DamagedFileError) -> Flow[Desk | None]:
    found = backups.listed(real(damaged.path))
    options = [Option(backup, [describe_backup(backup)]) for backup in found]
    advice = _("Pick a backup to restore. The damaged file is kept among them.") if found else _("It has no backups.")
    menu = Menu(
        _("The campaign cannot be opened"),
        numbered(options),
        above=lambda: [Span(say(damaged), "danger"), advice],
        enter=_("restore"),
    )

    def restore(backup: backups.Backup) -> Desk:
        CampaignFile.restore(damaged.path, backup.path)
        desk = open_desk(damaged.path)
        desk.file.warning = what_is_missing(desk.campaign.journal) or desk.file.warning
        return desk

    return menu.until(restore)
