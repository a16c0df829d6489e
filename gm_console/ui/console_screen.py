"""The console's screen: it routes keys to the dialog, the focused pane or an action, and draws the panes."""

from collections.abc import Container, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from textual.app import ComposeResult
from textual.geometry import Region
from textual.timer import Timer

from gm_console.model.refusal import Phrase, Refusal
from gm_console.text.phrases import fill, phrase_text
from gm_console.ui.console import footer, pane_layout
from gm_console.ui.console.header import HeaderBar
from gm_console.ui.console.journal_pane import JournalPane
from gm_console.ui.console.navigation import Navigation
from gm_console.ui.console.party_pane import PartyPane
from gm_console.ui.console.round_pane import RoundPane
from gm_console.ui.dialog_screen import DialogScreen
from gm_console.ui.session import Notice, Session
from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.clicks import ClickStep, ClickTarget, EmptySpace
from gm_console.ui.toolkit.input.keyboard import KeyPress
from gm_console.ui.toolkit.lines import BLANK, Line
from gm_console.ui.toolkit.overlays import slot_on
from gm_console.ui.toolkit.pages.page import Page

if TYPE_CHECKING:
    from gm_console.ui.dialogs.registry import Actions

_RETRY_SECONDS = 3
_MOST_HELD_UNDOS = 10


class ConsoleScreen(DialogScreen):
    """The screen on which a campaign is played.

    The dialogs and verbs take longer to import than all the rest, so `ui.dialogs` is loaded after the first frame.
    """

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.header, self.footer = HeaderBar(), Canvas()
        self.party, self.round, self.journal = PartyPane(), RoundPane(), JournalPane()
        self.navigation = Navigation(session, self.round)
        self._retry: Timer | None = None
        self._by_mouse = False
        self._first_frame_shown = False

    @cached_property
    def actions(self) -> "Actions":
        from gm_console.ui.dialogs.registry import Actions

        return Actions(self.session)

    @property
    def openers(self) -> Container[str]:
        return self.actions.openers

    def compose(self) -> ComposeResult:
        yield from (self.header, self.party, self.round, self.work, self.journal, self.footer)

    def on_mount(self) -> None:
        self.draw()
        self.call_after_refresh(self.answer, self._after_first_frame)

    def _after_first_frame(self) -> None:
        self._first_frame_shown = True
        if not self.dialogs.page:
            self.dialogs.start(self.actions.welcome)

    def type_key(self, stroke: KeyPress) -> None:
        """Presses the key, unless it is an undo that has been held down for too long."""
        self._by_mouse = False
        if stroke.key in self.actions.undo_keys and stroke.repeats >= _MOST_HELD_UNDOS and not self.dialogs.asking:
            stopped = fill("Undo stopped after {count}. Let go of the key to go on; U redoes.", count=_MOST_HELD_UNDOS)
            self.session.notice = Notice(stopped, "warn")
        else:
            self.press(stroke.key)

    def press(self, key: str) -> None:
        """Offers the key to the dialog first, then to the focused pane, and last to the actions."""
        self.session.notice = None
        if key == "ctrl+q" or not self.dialogs.press(key):
            key = self.navigation.press(key)
            self.navigation.settle()
            self.dialogs.start(partial(self.actions.perform, key, self.navigation.entry))

    def click(self, canvas: Canvas, steps: Sequence[ClickStep]) -> None:
        """Routes a click on `canvas` to the pane or the dialog that it fell on.

        While a dialog awaits an answer, clicks outside the dialog and the footer are ignored. With no dialog open, a
        click on the sheet in the work pane opens the creature's whole sheet.
        """
        self._by_mouse = True
        first, *rest = steps
        if canvas not in (self.work, self.footer) and self.dialogs.asking:
            return
        if pane := {self.party: "party", self.round: "round", self.journal: "journal"}.get(canvas):
            self.dialogs.end()
            first = self.navigation.click(pane, first, opens=not rest)
        elif (canvas, first, self.dialogs.page) == (self.work, EmptySpace(), None):
            first = "i"
        super().click(canvas, [first, *rest])

    def take_click(self, target: ClickTarget) -> None:
        self.session.notice = None
        if not self.dialogs.press(target):
            self.dialogs.end()

    def paste(self, text: str) -> None:
        if not self.dialogs.asking:
            self.dialogs.start(partial(self.actions.dialog_for_paste, text))
        self.dialogs.paste(text)

    def refuse(self, why: Refusal) -> None:
        self.session.refuse(why)

    def recover(self, message: Phrase) -> bool:
        self.dialogs.end()
        self.session.notice = Notice(phrase_text(message), "danger")
        return True

    def draw(self) -> None:
        """Places every pane and paints it from the session."""
        self.keep_working()
        session, page = self.session, self.dialogs.page
        width, height = self.app.size
        messages = footer.messages(session, page, width)[-max(height // 2, 1) :]
        key_rows = len(self._key_lines(page)) if page else 1
        self._draw_panes(page, len(messages) + key_rows)
        # Only a page that has been drawn knows whether it scrolls or has a text box, and its keys depend on that.
        keys = self._key_lines(page)
        if len(keys) != key_rows:
            self._draw_panes(page, len(messages) + len(keys))
        self.footer.paint([*messages, *keys])
        self.overlays.show(page, self.footer if page and page.in_footer else self.work)
        # The timer runs only while a save has failed, so that an idle console does no work.
        if session.open_campaign.fault and not self._retry:
            self._retry = self.set_timer(_RETRY_SECONDS, self._save_again)

    def _draw_panes(self, page: Page[Any] | None, footer_rows: int) -> None:
        """Shares out the window above a footer of that height, and paints the header and the panes."""
        session = self.session
        party_needs, round_needs = self.party.wants(session), self.round.wants(session)
        self.navigation.settle()
        dialog = None if page and page.in_footer else page
        width, height = self.app.size
        body = Region(0, 1, width, max(height - footer_rows - 1, 0))
        whole = bool(dialog and dialog.whole)
        focus = None if self.dialogs.asking else self.navigation.focus
        wants = pane_layout.PaneNeeds(
            party_needs,
            round_needs,
            dialog.height(pane_layout.dialog_width(self.app.size, whole)) if dialog else None,
            whole,
            reading=focus == "journal",
            dying=self.round.urgent,
            tracks=self.party.has_tracks,
        )
        panes = (self.party, self.round, self.work, self.journal)
        for pane, place, name in zip(
            panes, pane_layout.arrange(self.app.size, body, wants), pane_layout.PanePositions._fields, strict=True
        ):
            pane.move_to(place if min(place.size) > 2 else Region())
            pane.highlight(name == (focus or ("work" if dialog else None)))
        self.header.move_to(Region(0, 0, width, 1))
        self.footer.move_to(Region(0, body.bottom, width, footer_rows))

        self.header.draw(session, secrets=not (dialog and dialog.faces_players))
        if self.party.display:
            self.party.draw(session, focus == "party")
        if self.round.display:
            self.round.draw(session, focus == "round", live=focus is not None)
        if self.journal.display:
            self.journal.draw(session)
        if self.work.display:
            if dialog:
                self.work.draw_page(dialog)
            else:
                self.work.draw_sheet(session)

    def _key_lines(self, page: Page[Any] | None) -> list[Line]:
        """Returns the footer's keys: one line, or two for a dialog that has too many for one.

        If the page has a text box and the last input was a click, the upper line is a keypad to click on instead.
        """
        width = self.app.size.width
        if page and (keys := page.keys()):
            lines = footer.key_lines(keys, width) or [BLANK]
            if page.in_footer:
                return lines[-1:]
            clicks_in_a_field = self._by_mouse and not page.markdown and slot_on(self.work)
            return [footer.keypad(), lines[-1]] if clicks_in_a_field else lines
        if not self._first_frame_shown:
            return [BLANK]
        return [footer.console_line(self.actions.footer_keys(self.navigation.keys()), width)]

    def _save_again(self) -> None:
        self._retry = None
        if self.session.open_campaign.fault:
            self.session.open_campaign.save()
        self.draw()
