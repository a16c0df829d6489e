"""The one registry of actions, joined from the subjects. It feeds the keys, the footer, the palette and the help."""

from importlib import import_module

from gm_console.model.refusal import N_
from gm_console.text.language import _
from gm_console.ui.flows.action import Action, Hint, LateFlow, Run, opens, plays
from gm_console.ui.flows.adventure import actions as adventure
from gm_console.ui.flows.aftermath import with_follow_up
from gm_console.ui.flows.campaign import actions as campaign
from gm_console.ui.flows.clock import actions as clock
from gm_console.ui.flows.fight import actions as fight
from gm_console.ui.flows.foes import actions as foes
from gm_console.ui.flows.gear import actions as gear
from gm_console.ui.flows.magic import actions as magic
from gm_console.ui.flows.party import actions as party
from gm_console.ui.flows.rows import actions as rows
from gm_console.ui.flows.spells import actions as spells
from gm_console.ui.flows.treasure import actions as treasure
from gm_console.ui.pages.page import Dialog, Key
from gm_console.ui.session import Session
from gm_console.views.agenda import AgendaItem


def _fold(session: Session) -> None:
    session.selection.unfolded = not session.selection.unfolded


def _listing(module: str, name: str) -> Run:
    """A dialog that is handed the registry."""
    return lambda session: opens(module, name, SUBJECTS)(session)


_CONSOLE = (
    Action(("z",), N_("Show or fold away the dead and the hidden"), _fold, lambda s: s.selection.can_fold(s.state)),
    Action((), N_("Open the players' screen"), opens("gm_console.ui.flows.lookup.help", "players_screen")),
    Action(
        (":",),
        N_("Command bar"),
        opens("gm_console.ui.flows.lookup.commands", "command_bar"),
        hint=Hint(N_("command"), 50),
    ),
    Action(
        (".", "ctrl+p"),
        N_("Palette: every action and verb"),
        _listing("lookup.commands", "palette"),
        hint=Hint(N_("menu"), 98),
    ),
    Action(("?", "f1"), N_("Help"), _listing("lookup.help", "show_help"), hint=Hint(N_("help"), 99)),
)

SUBJECTS = {
    N_("The clock"): clock.ACTIONS,
    N_("In a fight"): (*rows.ACTIONS, *fight.ACTIONS, *foes.ACTIONS, *magic.ACTIONS),
    N_("The party"): (*party.ACTIONS, *spells.ACTIONS, *gear.ACTIONS, *treasure.ACTIONS),
    N_("The adventure and files"): adventure.ACTIONS,
    N_("The campaign and the console"): (*campaign.ACTIONS, *_CONSOLE),
}
ACTIONS = tuple(action for actions in SUBJECTS.values() for action in actions)

_BY_KEY = {key: action for action in ACTIONS for key in action.keys}
OPENERS = {key for key, action in _BY_KEY.items() if isinstance(action.run, LateFlow) and action.run.asks}
UNDO_KEYS = _BY_KEY["u"].keys
_STEADY = ("n", "-", "+", "enter", "u", ".", "?")
_HINTS = sorted(((action, action.hint) for action in ACTIONS if action.hint), key=lambda pair: pair[1].rank)


def perform(session: Session, key: str, entry: AgendaItem | None) -> Dialog[object] | None:
    """Enter acts on the row in focus: `entry` in the round pane, or the journal's line."""
    run: Run
    if key == "enter" and session.reading is not None:
        run = opens("gm_console.ui.flows.campaign.amend", "amend_line")
    elif key == "enter" and entry:
        run = opens("gm_console.ui.flows.rows.entry_menu", "entry_menu", entry)
    elif key in _BY_KEY:
        run = _BY_KEY[key].run
    else:
        return None
    return with_follow_up(session, run(session))


def get_ready(session: Session) -> Dialog[object] | None:
    """After the first frame: loads what would slow the first key or room, and greets a master who has been away."""
    plays("round").load()
    if session.state.rooms:
        import_module("gm_console.ui.widgets.markdown_view")
    return (
        opens("gm_console.ui.flows.adventure.evenings", "welcome_back")(session)
        if session.open_campaign.evening_due
        else None
    )


def footer_keys(session: Session, own: list[Key]) -> tuple[list[Key], list[Key]]:
    """What applies now: the keys that keep their place, after the focused pane's `own`, and those of the moment."""
    taken = {key.key for key in own}
    keys = [
        Key(action.keys[0], _(hint.word))
        for action, hint in _HINTS
        if action.keys[0] not in taken and action.applies(session) and hint.when(session)
    ]
    steady = [key for name in _STEADY for key in keys if key.key == name]
    return own + steady, [key for key in keys if key not in steady]
