"""Runs the players' server on loopback inside a test, and talks to it over plain sockets."""

import asyncio
from contextlib import asynccontextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from gm_console.campaign.players_feed import PlayersFeed
from gm_console.storage import address_keys
from gm_console.ui.web import network
from gm_console.ui.web.server import Server

PATIENCE = 20


async def eventually(is_so):
    async with asyncio.timeout(PATIENCE):
        while not is_so():
            await asyncio.sleep(0.005)


class Answer(NamedTuple):
    """`raw` is every byte that the server sent, as text."""

    status: int
    headers: dict
    body: str
    raw: str


async def _request(address, method):
    """HTTP/1.0 keeps the answer plain: it has no chunks, and it ends when the connection closes."""
    parts = urlsplit(address)
    reader, writer = await asyncio.open_connection(parts.hostname, parts.port, limit=2**22)
    target = address.removeprefix(f"http://{parts.netloc}")
    writer.write(f"{method} {target} HTTP/1.0\r\n\r\n".encode())
    head = (await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), PATIENCE)).decode()
    return reader, writer, head


async def fetch(address, method="GET"):
    reader, writer, head = await _request(address, method)
    body = (await asyncio.wait_for(reader.read(), PATIENCE)).decode()
    writer.close()
    first, *others = head.strip().splitlines()
    return Answer(int(first.split()[1]), dict(line.split(": ", 1) for line in others), body, head + body)


class Viewer:
    """An open stream of the game. `raw` gathers all that was read from it."""

    @classmethod
    async def join(cls, address, sheet=""):
        self = cls()
        self._reader, self.writer, self.raw = await _request(f"{address}live?sheet={sheet}", "GET")
        self.status = int(self.raw.split()[1])
        return self

    async def next_game(self):
        """Returns the next event that is not a heartbeat."""
        while True:
            event = (await asyncio.wait_for(self._reader.readuntil(b"\n\n"), PATIENCE)).decode()
            self.raw += event
            if event.startswith("data:"):
                return event

    async def sees(self, text):
        while text not in (game := await self.next_game()):
            pass
        return game

    async def rest(self):
        """Returns what is still sent until the server ends the stream."""
        return (await asyncio.wait_for(self._reader.read(), PATIENCE)).decode()

    def leave(self):
        self.writer.close()


class Running:
    """The server's latest report."""

    status = None

    def report(self, status):
        self.status = status

    @property
    def address(self):
        return self.status.addresses[0]


@asynccontextmanager
async def serving(path, port=0):
    feed, running = PlayersFeed(path), Running()
    running.listening = network.listen("127.0.0.1", port)
    server = Server(feed, running.listening, lambda: address_keys.key_of(feed.path), running.report)
    task = asyncio.create_task(server.serve())
    try:
        await eventually(lambda: running.status)
        yield running
    finally:
        server.stop()
        await task
