"""Moves the focus between the party, round and journal panes, and the cursor within each."""

from gm_console.model.refusal import N_
from gm_console.rules.agenda import AgendaItem
from gm_console.text.language import _
from gm_console.ui.console.round_pane import RoundPane
from gm_console.ui.session import Session
from gm_console.ui.toolkit.clicks import ClickStep, MarkCreature, SelectAgendaItem, SelectCreature, SelectJournalEntry
from gm_console.ui.toolkit.pages.page import SIDEWAYS, STEPS, Key

# The help lists these keys, each with what it does.
MOVES = (
    (("1-9",), N_("Select a character")),
    (("0",), N_("Select the first foe")),
    (("down",), N_("Move the selection")),
    ((" ",), N_("Mark several; Esc clears the marks")),
    (("tab", "right"), N_("Go to the party, the round or the journal")),
)

_PANES = ("party", "round", "journal")
_EXTENDING = {"shift+up": -1, "shift+down": 1}


class Navigation:
    def __init__(self, session: Session, round_pane: RoundPane) -> None:
        self._session = session
        self._round = round_pane

    @property
    def focus(self) -> str:
        if self._session.reading is not None:
            return "journal"
        return "round" if self._session.in_round else "party"

    @property
    def entry(self) -> AgendaItem | None:
        """The highlighted item of the round pane, or None if that pane does not have the focus."""
        return self._round.current if self.focus == "round" else None

    def settle(self) -> None:
        """Updates the focus and the selection after any change, so that keys always act on the highlighted row."""
        session = self._session
        session.in_round &= bool(self._round.entries)
        session.selection.settle(session.state)
        session.selection.pointed = self.entry.creature.id if self.entry and self.entry.creature else None

    def keys(self) -> list[Key]:
        """Returns the footer's keys that depend on the focused pane."""
        if self.focus == "journal":
            return [Key("enter", _("correct")), Key("/", _("search")), Key("escape", _("back"))]
        return [Key("enter", _("deal with it")), Key("escape", _("back"))] if self.focus == "round" else []

    def press(self, key: str) -> str:
        """Acts on a key that moves or marks, and returns "". Any other key is returned, for an action to handle."""
        selection, state = self._session.selection, self._session.state
        if key in SIDEWAYS:
            self._cycle_focus(SIDEWAYS[key])
        elif key in STEPS:
            self._move(STEPS[key])
        elif key == "escape":
            if self.focus == "party":
                selection.marked.clear()
            self._go_to("party")
        elif key == " " and self.focus == "party":
            selection.toggle()
        elif key in _EXTENDING and self.focus == "party":
            selection.extend(state, _EXTENDING[key])
        elif len(key) == 1 and key in "0123456789":
            self._go_to("party")
            selection.jump(state, int(key))
        else:
            return key
        return ""

    def click(self, pane: str, step: ClickStep, *, opens: bool) -> str:
        """Focuses the pane and selects the row that `step` names. Returns the key to press next, or "" for none.

        `opens` is True for a plain click on a row, which counts as Enter if the row was already selected. It is False
        for a click on a key hint in a row. The marks are then cleared, so that the key acts on that row alone.
        """
        session, focus_before = self._session, self.focus
        if isinstance(step, SelectCreature):
            pane = "party"
        if not self._go_to(pane):
            return ""
        match step:
            case SelectAgendaItem(index):
                was_selected = self._round.cursor == index
                self._round.cursor = index
            case SelectJournalEntry(index):
                was_selected = session.reading == index
                session.reading = index
            case SelectCreature(creature_id):
                was_selected = session.selection.cursor == creature_id
                session.selection.cursor = creature_id
            case MarkCreature(creature_id):
                was_selected = False
                session.selection.cursor = creature_id
                session.selection.toggle()
            case _:
                return step if isinstance(step, str) else ""
        if not opens:
            session.selection.marked.clear()
        self.settle()
        return "enter" if opens and focus_before == pane and was_selected else ""

    def _cycle_focus(self, by: int) -> None:
        """Moves the focus to the next pane that is not empty, or to the previous one if `by` is -1."""
        at = _PANES.index(self.focus) + by
        while not self._go_to(_PANES[at % len(_PANES)]):
            at += by

    def _go_to(self, pane: str) -> bool:
        """Moves the focus to a pane. Returns False, and does nothing, if the pane is empty."""
        session, entries = self._session, len(self._session.open_campaign.campaign.journal)
        if (pane == "round" and not self._round.entries) or (pane == "journal" and not entries):
            return False
        if pane != self.focus:
            session.reading = entries - 1 if pane == "journal" else None
        session.in_round = pane == "round"
        return True

    def _move(self, rows: int) -> None:
        session = self._session
        if session.reading is not None:
            session.reading = min(max(session.reading + rows, 0), len(session.open_campaign.campaign.journal) - 1)
        elif session.in_round:
            self._round.move(rows)
        else:
            session.selection.move(session.state, rows)
