"""A wandering monster, from the adventure's table or the level's."""

from gm_console.rules import exploring
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.flows.adventure import meeting
from gm_console.ui.flows.play import command
from gm_console.ui.pages.menu import Menu
from gm_console.ui.pages.options import Option
from gm_console.ui.pages.page import Dialog
from gm_console.ui.session import Session

_LEVELS = range(1, 9)


def wander(session: Session) -> Dialog[None]:
    state, first = session.state, []
    if not exploring.dungeon_level(state) and not exploring.wandering_table(state):
        options = [Option(level, [fill("Level {level}", level=level)], str(level)) for level in _LEVELS]
        about = [_("There is no table of the adventure's own. A level's is used, and the dungeon's clock runs.")]
        if not (level := (yield from Menu(_("Which level of the dungeon?"), options, above=lambda: about).ask())):
            return
        first = [command("dungeon", state="on", level=level)]
    yield from meeting.meet(session, _("Wandering monster"), *first, command("encounter", wandering=True, hidden="yes"))
