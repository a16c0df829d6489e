"""A line for the journal."""

from gm_console.text.language import _
from gm_console.ui.flows.play import command, submit
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu
from gm_console.ui.pages.options import Option
from gm_console.ui.pages.page import Dialog
from gm_console.ui.session import Session


def note(session: Session) -> Dialog[object]:
    """It is the master's own unless they say otherwise: what players have read cannot be taken back."""
    options = [
        Option(True, [_("For the master alone")]),
        Option(False, [_("For everyone"), Span(_("on the players' screen and in the recap"), "dim")]),
    ]
    menu: Menu[bool] = Menu(_("A note in the journal"), lambda _typed: options, prompt=_("Note"), enter=_("write it"))
    return submit(session, menu, lambda secret: [command("note", text=menu.text, secret=secret)])
