"""Every action, grouped by subject. The keys, the footer, the palette and the help are all made from this list."""

from gm_console.model.refusal import N_
from gm_console.reading.stat_lines.recognising import looks_like_one
from gm_console.rules.agenda import AgendaItem
from gm_console.ui.dialogs import (
    cast_menu,
    clock_dialogs,
    command_bar,
    creature_menu,
    damage_and_healing,
    help,
    late_correction,
    palette,
    players_address,
    round_menu,
)
from gm_console.ui.dialogs.action import Action, Hint, PlayVerb
from gm_console.ui.dialogs.adventure import room_list
from gm_console.ui.dialogs.classic import class_spell_menu, party_round, preparing_spells
from gm_console.ui.dialogs.creatures import new_character, new_foes
from gm_console.ui.dialogs.files import recap_page, saving
from gm_console.ui.dialogs.follow_ups import with_follow_up
from gm_console.ui.dialogs.footer_keys import most_needed_first
from gm_console.ui.dialogs.gear import loot_dialog, opening_gear
from gm_console.ui.session import Session
from gm_console.ui.toolkit.pages.page import Dialog, Key


def _fold(session: Session) -> None:
    session.selection.unfolded = not session.selection.unfolded


_CONSOLE: tuple[Action, ...] = (
    Action(("z",), N_("Show or fold away the dead and the hidden"), _fold, lambda s: s.selection.can_fold(s.state)),
    *players_address.ACTIONS,
    Action((), N_("Open the players' screen"), help.players_screen),
    Action((":",), N_("Command bar"), command_bar.command_bar, hint=Hint(N_("command"))),
    Action(
        (".", "ctrl+p"),
        N_("Palette: every action and verb"),
        lambda session: palette.palette(session, SUBJECTS),
        hint=Hint(N_("menu")),
    ),
    Action(("?", "f1"), N_("Help"), lambda session: help.show_help(session, SUBJECTS), hint=Hint(N_("help"))),
)

SUBJECTS: dict[str, tuple[Action, ...]] = {
    N_("The clock"): clock_dialogs.ACTIONS,
    N_("In a fight"): (
        *creature_menu.ACTIONS,
        *damage_and_healing.ACTIONS,
        *party_round.ACTIONS,
        *new_foes.ACTIONS,
        *cast_menu.ACTIONS,
    ),
    N_("The party"): (
        *new_character.ACTIONS,
        *preparing_spells.ACTIONS,
        *class_spell_menu.ACTIONS,
        *opening_gear.ACTIONS,
        *loot_dialog.ACTIONS,
    ),
    N_("The adventure and files"): room_list.ACTIONS,
    N_("The campaign and the console"): (*saving.ACTIONS, *_CONSOLE),
}
ACTIONS = tuple(action for actions in SUBJECTS.values() for action in actions)

_BY_KEY = {key: action for action in ACTIONS for key in action.keys}
# The keys that may open a dialog.
OPENERS = {key for key, action in _BY_KEY.items() if not isinstance(action.run, PlayVerb) and action.run is not _fold}
_BY_FIRST_KEY = {action.keys[0]: action for action in ACTIONS if action.keys}


class Actions:
    """The console screen's access to the dialogs. That screen imports nothing else from this package."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.openers = OPENERS
        self.undo_keys = _BY_KEY["u"].keys

    def perform(self, key: str, entry: AgendaItem | None) -> Dialog[object] | None:
        """Returns the dialog that the key starts, or None if the key has no action.

        Enter acts on the row in focus: a line of the journal, `entry` in the round pane, or else the selected creature.
        """
        if key == "enter" and self.session.reading is not None:
            return with_follow_up(self.session, late_correction.amend_line(self.session))
        if key == "enter" and entry:
            return with_follow_up(self.session, round_menu.entry_menu(self.session, entry))
        if key in _BY_KEY:
            return with_follow_up(self.session, _BY_KEY[key].run(self.session))
        return None

    def dialog_for_paste(self, text: str) -> Dialog[object] | None:
        """Returns the dialog for text pasted with none open: new foes for a stat line, or else the command bar."""
        return self.perform("f" if looks_like_one(text) else ":", None)

    def welcome(self) -> Dialog[object] | None:
        """Returns the dialog with the last evening's recap if a new evening of play is due, or else None."""
        return recap_page.welcome_back(self.session) if self.session.open_campaign.evening_due else None

    def footer_keys(self, own: list[Key]) -> list[Key]:
        """Returns the keys that apply now, the most needed first. `own` are the keys of the focused pane."""
        return most_needed_first(self.session, _BY_FIRST_KEY, own)
