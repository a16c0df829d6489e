"""When a save fails, or the file changes under the console; saving elsewhere; and quitting."""

from collections.abc import Callable

from gm_console.storage.file import ChangedOutsideError
from gm_console.text.language import _
from gm_console.text.phrases import fill, say
from gm_console.ui.flows.campaigns import file_name
from gm_console.ui.flows.prompts import typed_path, until_it_works
from gm_console.ui.lines import Span
from gm_console.ui.opening import remembered
from gm_console.ui.pages.field import Field
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.menu import Menu, Option, numbered
from gm_console.ui.pages.page import Flow
from gm_console.ui.session import Notice, Session


def settle_conflict(session: Session) -> Flow[None]:
    """Only a conflict needs the master at once. Any other fault is retried while play goes on."""
    if isinstance(session.desk.fault, ChangedOutsideError):
        yield from save_options(session)


def save_options(session: Session, *, leaving: bool = False) -> Flow[None]:
    desk = session.desk
    if not desk.fault:
        yield from _save_as(session)
        return

    def retry() -> None:
        desk.save()
        if desk.fault:
            raise desk.fault

    options: list[Option[Callable[[], Flow[None] | None]]] = [Option(retry, [_("Try again")])]
    if isinstance(desk.fault, ChangedOutsideError):
        options = [
            Option(desk.keep_mine, [_("Keep this version"), Span(_("the other goes among the backups"), "dim")]),
            Option(desk.take_theirs, [_("Load the other version"), Span(_("this one goes among the backups"), "dim")]),
        ]
    options.append(Option(lambda: _save_as(session), [f"{_('Save under another name')}…"]))
    if leaving:
        options.append(Option(session.host.exit, [Span(_("Quit, and lose what is not saved"), "danger")]))
    fault = Span(say(desk.fault), "danger")
    menu = Menu(_("Not saved"), numbered(options), above=lambda: [] if menu.error else [fault])
    yield from (yield from until_it_works(menu, lambda act: act())) or ()
    session.reading = None


def _save_as(session: Session) -> Flow[None]:
    field = Field("file", _("File"), file_name(session.state.world.name, ".json"), required=True)
    saved = not session.desk.fault and not session.throwaway
    above = [fill("Every command is saved as you play, in {file}.", file=session.desk.file.path)] * saved
    form = Form(_("Save under another name"), [[field]], above=above)

    def save(_done: bool) -> None:
        session.desk.save_as(typed_path(form["file"]))
        session.throwaway = False
        session.notice = Notice(fill("Play goes on in {file}.", file=remembered(session.desk).file.path), "good")

    yield from until_it_works(form, save)


def leave(session: Session) -> Flow[None]:
    if session.desk.fault:
        session.desk.save()
    if session.desk.fault:
        yield from save_options(session, leaving=True)
    if not session.desk.fault:
        session.host.exit()
