"""The dialog that puts the game on the players' phones, and shows its address as a QR code."""

from gm_console.model.refusal import N_
from gm_console.storage import address_keys
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.dialogs.action import Action
from gm_console.ui.session import Notice, Session
from gm_console.ui.toolkit.lines import BLANK, Line, Span, line
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog, Key, Page, Paragraph, paragraphs
from gm_console.ui.web.status import ServerStatus
from gm_console.ui.web_process import WebProcess

# The words beside the code get at least this many columns.
_LEAST_TEXT_WIDTH = 32


class AddressPage(Page[str]):
    """Shows the code beside the address and the number of viewers. It answers "renew" or "stop"."""

    whole = True
    faces_players = True

    def __init__(self, server: WebProcess) -> None:
        super().__init__(_("The players' phones"))
        self._server = server
        self._network = 0

    def handle(self, key: str) -> bool:
        if key in ("left", "right"):
            self._network += 1 if key == "right" else -1
        elif key == "enter":
            self.close()
        elif key == "x":
            self.close("stop")
        elif key == "k" and self._server.status:
            self.close("renew")
        return True

    def keys(self) -> list[Key]:
        status, back = self._server.status, super().keys()
        if not status:
            return back
        other = [Key("right", _("other network"))] if len(status.addresses) > 1 else []
        return [*other, Key("k", _("new address")), Key("x", _("stop")), *back]

    def rows_needed(self, width: int) -> int:
        return 1

    def lines(self, width: int, height: int) -> list[Line]:
        from gm_console.ui.web.qr_code import qr_rows  # Only a master who asks for the code waits for its library.

        status, trouble = self._server.status, self._server.trouble
        if not status:
            return paragraphs(["", Span(f"✗ {trouble}", "danger") if trouble else _("Starting…")], width)
        address = status.addresses[self._network % len(status.addresses)]
        code = qr_rows(address, width - _LEAST_TEXT_WIDTH, height)
        code_width = len(code[0]) if code else 0
        text = paragraphs(_explanation(status, address, has_code=bool(code)), width - code_width - 3)
        rows = [Span(row, "qr") for row in code]
        rows += [Span(" " * code_width)] * (len(text) - len(rows))
        text += [BLANK] * (len(rows) - len(text))
        return [line(" ", row, " ", *words.spans) for row, words in zip(rows, text, strict=True)]


def _explanation(status: ServerStatus, address: str, *, has_code: bool) -> list[Paragraph]:
    origin, key, _nothing = address.rsplit("/", 2)
    return [
        "",
        _("Scan the code with a phone on the same Wi-Fi, or type this in any browser:")
        if has_code
        else _("The window is too small for the QR code. Type this in a browser on the same Wi-Fi:"),
        "",
        [Span(f"{origin}/", "accent"), Span(key, "accent")],
        "",
        Span(fill("{count} watching", count=status.watching), "good" if status.watching else "strong"),
        "",
        Span(_("Players can only look, and see no secrets. They go on seeing the game until you stop or quit."), "dim"),
    ]


def show_address(session: Session) -> Dialog[None]:
    """Starts the server if it is not running, and shows its address. Leaving the page does not stop the server."""
    if not session.web_server or session.web_server.trouble:
        session.web_server = WebProcess(lambda: session.open_campaign.file.path, session.host.draw_soon)
    server = session.web_server
    page = AddressPage(server)
    while (answer := (yield from page.ask())) == "renew":
        yield from _renew(session)
    if answer == "stop" or server.trouble:
        session.stop_web_server()
        session.notice = Notice(_("The game is not on the players' phones."))


def _renew(session: Session) -> Dialog[None]:
    options = [Option(False, [_("Keep this address")]), Option(True, [_("Make a new address")])]
    warning = _("The old address stops working at once, and every player must scan the new one.")
    if (yield from Menu(_("The players' phones"), options, above=lambda: [warning]).ask()):
        address_keys.renew(session.open_campaign.file.path)


ACTIONS = (Action((), N_("Show the game on the players' phones"), show_address),)
