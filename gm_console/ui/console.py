"""The console's screen: it routes keys to the dialog, the focused pane or an action, and draws the panes."""

from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region
from textual.timer import Timer

from gm_console.commands.statline import looks_like_one
from gm_console.model.refusal import Phrase
from gm_console.text.phrases import say
from gm_console.ui import layout
from gm_console.ui.actions import footer_keys, perform
from gm_console.ui.canvas import Canvas
from gm_console.ui.navigation import Navigation
from gm_console.ui.pages.command_bar import CommandBar
from gm_console.ui.pages.page import Conversation
from gm_console.ui.panes import footer
from gm_console.ui.panes.header import Header
from gm_console.ui.panes.journal import JournalPane
from gm_console.ui.panes.party import PartyPane
from gm_console.ui.panes.round import RoundPane
from gm_console.ui.panes.work import WorkPane
from gm_console.ui.session import Notice, Session
from gm_console.ui.stage import Stage

_RETRY_SECONDS = 3


class ConsoleScreen(Stage):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.conversation = Conversation(session.refuse)
        self.header, self.footer = Header(), Canvas()
        self.party, self.round, self.work, self.journal = PartyPane(), RoundPane(), WorkPane(), JournalPane()
        self.navigation = Navigation(session, self.round)
        self._retry: Timer | None = None

    def compose(self) -> ComposeResult:
        yield from (self.header, self.party, self.round, self.work, self.journal, self.footer)

    def on_mount(self) -> None:
        self.draw()

    def press(self, key: str) -> None:
        self.session.notice = None
        if key == "ctrl+q" or not self.conversation.press(key):
            key = self.navigation.press(key)
            self.navigation.settle()
            self.conversation.start(partial(perform, self.session, key, self.navigation.entry))

    def click(self, canvas: Canvas, key: str) -> None:
        """While a dialog is open, only it and the footer answer."""
        page = self.conversation.page
        if canvas in (self.work, self.footer) or not page or page.fleeting:
            if pane := {self.party: "party", self.round: "round", self.journal: "journal"}.get(canvas):
                self.conversation.end()
                key = self.navigation.click(pane, key)
            self.press("i" if (canvas, key, page) == (self.work, "click", None) else key)

    def paste(self, text: str) -> None:
        if not self.conversation.page or self.conversation.page.fleeting:
            self.conversation.start(partial(perform, self.session, "f" if looks_like_one(text) else ":", None))
        if self.conversation.page:
            self.conversation.page.paste(text)

    def recover(self, message: Phrase) -> bool:
        self.conversation.end()
        self.session.notice = Notice(say(message), "danger")
        return True

    def draw(self) -> None:
        session, page = self.session, self.conversation.page
        rows = self.party.wants(session), self.round.wants(session)
        self.navigation.settle()
        if page and page.work():
            self.call_after_refresh(self.draw)
        bar, dialog = (page, None) if isinstance(page, CommandBar) else (None, page)
        width, height = self.app.size
        messages = footer.messages(session, bar, width)[-max(height // 2, 1) :]
        body = Region(0, 1, width, max(height - len(messages) - 2, 0))
        whole = bool(dialog and dialog.whole)
        focus = None if page else self.navigation.focus
        wants = layout.Wants(
            *rows,
            dialog.height(layout.dialog_width(self.app.size, whole)) if dialog else None,
            whole,
            reading=focus == "journal",
            dying=sum(entry.emergency for entry in self.round.entries),
        )
        panes = (self.party, self.round, self.work, self.journal)
        for pane, place, name in zip(
            panes, layout.arrange(self.app.size, body, wants), layout.Places._fields, strict=True
        ):
            pane.move_to(place if min(place.size) > 2 else Region())
            pane.set_class(name == ("work" if dialog else focus), "active")
        self.header.move_to(Region(0, 0, width, 1))
        self.footer.move_to(Region(0, body.bottom, width, len(messages) + 1))

        self.header.draw(session)
        if self.party.display:
            self.party.draw(session, focus == "party")
        if self.round.display:
            self.round.draw(session, focus == "round")
        if self.journal.display:
            self.journal.draw(session)
        if self.work.display:
            self.work.draw_page(dialog) if dialog else self.work.draw_sheet(session)
        keys = page.keys() if page else footer_keys(session, self.navigation.keys())
        self.footer.paint([*messages, footer.key_line(keys, width)])
        # The only timer there is, and only while a save has failed: an idle console does nothing.
        if session.desk.fault and not self._retry:
            self._retry = self.set_timer(_RETRY_SECONDS, self._save_again)

    def _save_again(self) -> None:
        self._retry = None
        if self.session.desk.fault:
            self.session.desk.save()
        self.draw()
