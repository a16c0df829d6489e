"""When a save fails, or the file changes under the console; saving elsewhere; and quitting."""

from gm_console.desk.recovery import describe, describe_file
from gm_console.storage.file import ChangedOutsideError
from gm_console.storage.paths import typed_path
from gm_console.text.language import _
from gm_console.text.phrases import fill, say
from gm_console.ui.flows.prompts import file_name
from gm_console.ui.lines import Span
from gm_console.ui.opening import remembered
from gm_console.ui.pages.field import Field
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.menu import Menu, Option, numbered
from gm_console.ui.pages.page import Flow, Paragraph
from gm_console.ui.session import Notice, Session


def save_options(session: Session, *, leaving: bool = False) -> Flow[None]:
    """It never opens by itself, not even for a conflict, since the next key of play would answer it."""
    desk = session.desk
    if not desk.fault:
        yield from _save_as(session)
        return

    def settle(choice: str) -> Flow[None]:
        if choice == "elsewhere":
            yield from _save_as(session)
        elif choice == "quit":
            session.host.exit()
        else:
            {"retry": desk.save, "mine": desk.keep_mine, "theirs": desk.take_theirs}[choice]()
            session.reading = None
            if desk.fault:
                raise desk.fault

    options = [Option("retry", [_("Try again")])]
    notes: list[Paragraph] = []
    if isinstance(desk.fault, ChangedOutsideError):
        notes = [_("Whichever you do not pick stays among the backups.")]
        options = [
            Option("mine", [_("Keep this version"), Span(describe(desk.campaign), "dim")]),
            Option("theirs", [_("Load the other version"), Span(describe_file(desk.file.path), "dim")]),
        ]
    options.append(Option("elsewhere", [f"{_('Save under another name')}…"]))
    if leaving:
        options.append(Option("quit", [Span(_("Quit, and lose what is not saved"), "danger")]))
    fault = Span(say(desk.fault), "danger")
    menu = Menu(_("Not saved"), numbered(options), above=lambda: notes if menu.error else [fault, *notes])
    yield from menu.until(settle)


def _save_as(session: Session) -> Flow[None]:
    field = Field("file", _("File"), file_name(session.state.world.name, ".json"), required=True)
    saved = not session.desk.fault and not session.throwaway
    above = [fill("Every command is saved as you play, in {file}.", file=session.desk.file.path)] * saved
    form = Form(_("Save under another name"), [[field]], above=above)

    def save(_done: bool) -> None:
        session.desk.save_as(typed_path(form["file"]))
        session.throwaway = False
        session.notice = Notice(fill("Play goes on in {file}.", file=remembered(session.desk).file.path), "good")

    yield from form.until(save)


def leave(session: Session) -> Flow[None]:
    if session.desk.fault:
        session.desk.save()
    if session.desk.fault:
        yield from save_options(session, leaving=True)
    if not session.desk.fault:
        session.host.exit()
