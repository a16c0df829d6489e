"""Dialogs for a failed save, saving under another name and quitting, and the actions for the campaign as a whole."""

from gm_console.campaign.open_campaign import begin_play
from gm_console.campaign.versions import describe, describe_file
from gm_console.model.refusal import N_
from gm_console.storage.campaign_file import ChangedOutsideError
from gm_console.storage.paths import typed_path
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text
from gm_console.ui.dialogs import journal_search, late_correction, settings
from gm_console.ui.dialogs.action import Action, Hint, PlayVerb
from gm_console.ui.dialogs.files import choosing_a_campaign
from gm_console.ui.dialogs.prompts import file_name
from gm_console.ui.session import Notice, Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph


def save_options(session: Session, *, leaving: bool = False) -> Dialog[None]:
    """Asks what to do about a failed save, such as trying again. If no save has failed, asks for a new file name.

    With `leaving`, quitting without saving is offered too. The dialog opens only at the master's request: if it opened
    by itself, a key meant for the game could answer it.
    """
    open_campaign = session.open_campaign
    if not open_campaign.fault:
        yield from _save_as(session)
        return

    def settle(choice: str) -> Dialog[None]:
        if choice == "elsewhere":
            yield from _save_as(session)
        elif choice == "quit":
            session.host.exit()
        else:
            ways = {"retry": open_campaign.save, "mine": open_campaign.keep_mine, "theirs": open_campaign.take_theirs}
            ways[choice]()
            session.reading = None
            if open_campaign.fault:
                raise open_campaign.fault

    options = [Option("retry", [_("Try again")])]
    notes: list[Paragraph] = []
    if isinstance(open_campaign.fault, ChangedOutsideError):
        notes = [_("Whichever you do not pick stays among the backups.")]
        options = [
            Option("mine", [_("Keep this version"), Span(describe(open_campaign.campaign), "dim")]),
            Option("theirs", [_("Load the other version"), Span(describe_file(open_campaign.file.path), "dim")]),
        ]
    options.append(Option("elsewhere", [f"{_('Save under another name')}…"]))
    if leaving:
        options.append(Option("quit", [Span(_("Quit, and lose what is not saved"), "danger")]))
    fault = Span(phrase_text(open_campaign.fault), "danger")
    menu = Menu(_("Not saved"), numbered(options), above=lambda: notes if menu.error else [fault, *notes])
    yield from menu.until(settle)


def _save_as(session: Session) -> Dialog[None]:
    field = Field("file", _("File"), file_name(session.state.world.name, ".json"), required=True)
    above = []
    if not session.open_campaign.fault and not session.throwaway:
        above.append(fill("Every command is saved as you play, in {file}.", file=session.open_campaign.file.path))
    form = Form(_("Save under another name"), [[field]], above=above)

    def save(_done: bool) -> None:
        session.open_campaign.save_as(typed_path(form["file"]))
        session.throwaway = False
        begin_play(session.open_campaign)
        session.notice = Notice(fill("Play goes on in {file}.", file=session.open_campaign.file.path), "good")

    yield from form.until(save)


def leave(session: Session) -> Dialog[None]:
    if session.open_campaign.fault:
        session.open_campaign.save()
    if session.open_campaign.fault:
        yield from save_options(session, leaving=True)
    if not session.open_campaign.fault:
        session.host.exit()


def _any_step(session: Session) -> bool:
    return bool(session.open_campaign.campaign.steps)


ACTIONS: tuple[Action, ...] = (
    Action(("u", "ctrl+z"), N_("Undo"), PlayVerb("undo"), _any_step, Hint(N_("undo"))),
    Action(
        ("U", "ctrl+y"),
        N_("Redo"),
        PlayVerb("redo"),
        lambda session: session.open_campaign.campaign.undone,
        Hint(N_("redo")),
    ),
    Action(("m",), N_("Correct an earlier command"), late_correction.pick_step, _any_step),
    Action(("/",), N_("Search the journal"), journal_search.search),
    Action(("d",), N_("Who rolls the dice"), settings.who_rolls),
    Action(("o",), N_("Settings: language, theme, rulings"), settings.settings),
    Action((), N_("New campaign"), choosing_a_campaign.start_campaign),
    Action((), N_("Open another campaign"), choosing_a_campaign.switch_campaign),
    Action(("ctrl+s",), N_("Save under another name"), save_options),
    Action(("ctrl+q", "ctrl+c"), N_("Quit"), leave),
)
