"""Entering and leaving the dungeon."""

from gm_console.ui.flows.play import command, play
from gm_console.ui.pages.page import Dialog
from gm_console.ui.session import Session


def switch(session: Session) -> Dialog[object]:
    return play(session, command("dungeon", state="off" if session.state.world.dungeon else "on"))
