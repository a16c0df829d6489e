"""Runs the server of the players' page, and keeps it in step with the campaign and its key."""

import asyncio
from collections.abc import Callable

import uvicorn

from gm_console.public.view import Feed
from gm_console.ui.web.network import Listening
from gm_console.ui.web.site import Site
from gm_console.ui.web.status import ServerStatus
from gm_console.ui.web.viewers import Viewers

_POLL_SECONDS = 0.01


class Server:
    """Serves a feed on sockets that are already listening.

    `read_key` is called at each poll, so a key that another process renews locks out the old one at once. `report` is
    called whenever the addresses or the number of viewers change.
    """

    def __init__(
        self, feed: Feed, listening: Listening, read_key: Callable[[], str], report: Callable[[ServerStatus], None]
    ) -> None:
        self._listening, self._read_key, self._report = listening, read_key, report
        self._viewers = Viewers(feed)
        self._site = Site(self._viewers, read_key())
        # Nothing is logged, because every address holds the key.
        config = uvicorn.Config(
            self._site,
            lifespan="off",
            ws="none",
            log_config=None,
            log_level="critical",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=1,
        )
        self._uvicorn = uvicorn.Server(config)

    async def serve(self) -> None:
        """Serves until `stop` is called, or a signal ends the process."""
        following = asyncio.create_task(self._follow())
        await self._uvicorn.serve(self._listening.sockets)
        await following

    def stop(self) -> None:
        """Makes `serve` return. Any thread may call this."""
        self._uvicorn.should_exit = True

    async def _follow(self) -> None:
        # Drawing the game once compiles its template, so that the first viewer does not wait for that.
        self._viewers.game_html("")
        reported = None
        try:
            while not self._uvicorn.should_exit:
                if (key := self._read_key()) != self._site.key:
                    self._site.key = key
                    self._viewers.dismiss()
                self._viewers.follow()
                status = ServerStatus(
                    tuple(f"{origin}/{key}/" for origin in self._listening.origins), self._viewers.count
                )
                if status != reported:
                    self._report(status)
                    reported = status
                await asyncio.sleep(_POLL_SECONDS)
        finally:
            self._viewers.dismiss()
            self.stop()
