"""Keys that play a command and ask nothing."""

from gm_console.ui.flows.play import command, play
from gm_console.ui.pages.page import Dialog
from gm_console.ui.session import Session


def play_verb(session: Session, verb: str, on_selection: bool) -> Dialog[object]:
    return play(session, command(verb, **({"who": session.who} if on_selection else {})))
