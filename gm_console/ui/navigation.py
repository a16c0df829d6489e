"""Moving within and between the party, the round and the journal."""

from gm_console.text.language import _
from gm_console.ui.pages.menu import STEPS
from gm_console.ui.pages.page import Key
from gm_console.ui.panes.round import RoundPane
from gm_console.ui.session import Session
from gm_console.views.agenda import Entry

_PANES = ("party", "round", "journal")


class Navigation:
    def __init__(self, session: Session, round_pane: RoundPane) -> None:
        self._session = session
        self._round = round_pane
        self._in_round = False
        self._selected_before: int | None = None

    @property
    def focus(self) -> str:
        if self._session.reading is not None:
            return "journal"
        return "round" if self._in_round and self._round.entries else "party"

    @property
    def entry(self) -> Entry | None:
        """The row of the round pane that Enter would act on."""
        return self._round.current if self.focus == "round" else None

    def keys(self) -> list[Key]:
        """Those that depend on the pane in focus."""
        if self.focus == "journal":
            return [Key("enter", _("correct")), Key("/", _("search")), Key("escape", _("back"))]
        return [Key("enter", _("deal with it")), Key("escape", _("back"))] if self.focus == "round" else []

    def press(self, key: str) -> str:
        """Returns the key if it is for an action to deal with, and otherwise nothing."""
        selection, state = self._session.selection, self._session.state
        if key in ("tab", "shift+tab", "left", "right"):
            by = 1 if key in ("tab", "right") else -1
            ahead = [_PANES[(_PANES.index(self.focus) + by * n) % len(_PANES)] for n in (1, 2, 3)]
            next(pane for pane in ahead if self._go_to(pane))
        elif key == "escape":
            if self.focus == "party":
                selection.marked.clear()
            self._go_to("party")
        elif key in STEPS:
            self._move(STEPS[key])
        elif key in (" ", "shift+up", "shift+down") and selection.cursor is not None:
            self._go_to("party")
            selection.marked ^= {selection.cursor} if key == " " else {selection.cursor} - selection.marked
            selection.move(state, -1 if key == "shift+up" else 1)
            selection.marked |= set() if key == " " else {selection.cursor}
        elif len(key) == 1 and key in "0123456789":
            self._go_to("party")
            roster = selection.roster(state)
            found = (c.id for c in roster if (c.side == "foes" if key == "0" else c.seat == int(key)))
            selection.cursor = next(found, selection.cursor)
        else:
            return key
        return ""

    def click(self, pane: str, key: str) -> str:
        """A click selects a row, and a click on the selected row is Enter."""
        session, was = self._session, self.focus
        if not self._go_to(pane):
            return ""
        what, _colon, number = key.partition(":")
        if not number:
            return key
        before = {"select": session.selection.cursor, "entry": self._round.cursor, "read": session.reading}.get(what)
        if what == "entry":
            self._round.cursor = int(number)
            self._move(0)
        elif what == "read":
            session.reading = int(number)
        else:
            session.selection.cursor = int(number)
            session.selection.marked ^= {int(number)} if what == "mark" else set()
        return "enter" if was == pane and before == int(number) else ""

    def _go_to(self, pane: str) -> bool:
        """An empty pane cannot be entered."""
        session, entries = self._session, len(self._session.desk.campaign.journal)
        if (pane == "round" and not self._round.entries) or (pane == "journal" and not entries):
            return False
        if pane != self.focus:
            # The round pane borrows the selection, and gives it back.
            if self._in_round:
                session.selection.cursor = self._selected_before
            self._selected_before = session.selection.cursor
            session.reading = entries - 1 if pane == "journal" else None
        self._in_round = pane == "round"
        if self._in_round:
            self._move(0)
        return True

    def _move(self, rows: int) -> None:
        session = self._session
        if session.reading is not None:
            session.reading = min(max(session.reading + rows, 0), len(session.desk.campaign.journal) - 1)
        elif self.focus == "round":
            self._round.move(rows)
            # So that `s` or `+` acts on whoever the row is about.
            if self._round.current and (creature := self._round.current.creature):
                session.selection.cursor = creature.id
        else:
            session.selection.move(session.state, rows)
