"""`gm-console players --web`, which serves the players' page until it is stopped."""

import asyncio
import os
import shutil
import sys
from contextlib import suppress
from threading import Thread

import click
import msgspec

from gm_console.campaign.players_feed import PlayersFeed
from gm_console.storage import address_keys
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.web import network
from gm_console.ui.web.qr_code import qr_rows
from gm_console.ui.web.server import Server
from gm_console.ui.web.status import ServerStatus

# The QR code may take this many rows, so that it fits a terminal of 24 together with its address.
_CODE_ROWS = 21


def serve(feed: PlayersFeed, host: str | None, port: int, *, new_key: bool, for_console: bool) -> None:
    """Serves until ctrl+c. `for_console` reports in JSON instead of words, and stops when standard input closes."""
    listening = network.listen(host, port)
    if new_key:
        address_keys.renew(feed.path)
    report = _report_in_json if for_console else _ReportInWords()
    server = Server(feed, listening, lambda: address_keys.key_of(feed.path), report)
    if for_console:
        Thread(target=_stop_at_end_of_input, args=[server], daemon=True).start()
    with suppress(KeyboardInterrupt):
        asyncio.run(server.serve())


def _stop_at_end_of_input(server: Server) -> None:
    # Reading from `sys.stdin` itself would hold a lock that Python needs when it exits.
    os.read(sys.stdin.fileno(), 1)
    server.stop()


def _report_in_json(status: ServerStatus) -> None:
    click.echo(msgspec.json.encode(status))


class _ReportInWords:
    """Prints the address with its QR code whenever it changes, and otherwise the number of viewers."""

    def __init__(self) -> None:
        self._addresses: tuple[str, ...] = ()

    def __call__(self, status: ServerStatus) -> None:
        if status.addresses == self._addresses:
            click.echo(fill("{count} watching", count=status.watching))
            return
        self._addresses = status.addresses
        first, *others = status.addresses
        for row in qr_rows(first, shutil.get_terminal_size().columns, _CODE_ROWS):
            click.secho(row, fg="bright_white", bg="black")
        click.echo(fill("The players' page is at {address}", address=first))
        for address in others:
            click.echo(fill("On another network, it is at {address}", address=address))
        click.echo(_("Press ctrl+c to stop."))
