"""Sending each change of the game to the pages that are open, as server-sent events."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

from gm_console.public.view import Feed
from gm_console.ui.web import pages

MOST_VIEWERS = 50
# A page that hears nothing for a little over twice this long says that it has lost the console: see live.js.
_HEARTBEAT_SECONDS = 3
_LEAVING_SECONDS = 0.3


class Viewers:
    """The pages that are open, and the game as they should show it.

    Nothing is queued for a viewer. Each is sent the latest state when it is ready for more, so a slow one holds up no
    other and uses no more memory.
    """

    def __init__(self, feed: Feed) -> None:
        self.feed = feed
        self.count = 0
        self._html_by_sheet: dict[str, str] = {}
        self._changed = asyncio.Event()
        self._times_dismissed = 0

    async def has_room(self) -> bool:
        """Returns whether one more viewer may watch.

        With every place taken it waits a moment first, because a viewer who taps a link asks for the new page just as
        they leave the old one.
        """
        if self.count >= MOST_VIEWERS:
            await asyncio.sleep(_LEAVING_SECONDS)
        return self.count < MOST_VIEWERS

    def follow(self) -> None:
        """Looks at the campaign again, and wakes every viewer if it has changed."""
        if self.feed.look():
            self._html_by_sheet = {}
            self._wake()

    def dismiss(self) -> None:
        """Ends the stream of every viewer. Each stops when it sees that this count has changed since it began."""
        self._times_dismissed += 1
        self._wake()

    def game_html(self, sheet: str) -> str:
        """Returns the game's HTML with that member's sheet open. Viewers who chose the same sheet share the work."""
        if not any(member.name == sheet for member in self.feed.view.party):
            sheet = ""
        if sheet not in self._html_by_sheet:
            feed = self.feed
            self._html_by_sheet[sheet] = pages.game(feed.view, feed.split, sheet, is_behind=feed.is_behind)
        return self._html_by_sheet[sheet]

    @contextmanager
    def counted(self) -> Iterator[None]:
        self.count += 1
        try:
            yield
        finally:
            self.count -= 1

    async def events(self, sheet: str) -> AsyncIterator[str]:
        """Yields the game now and whenever it looks different, and a heartbeat while it does not.

        A secret command saves the campaign too. It must change neither what is sent nor when, or players could tell.
        """
        loop, times_dismissed = asyncio.get_running_loop(), self._times_dismissed
        sent, heartbeat_at = "", 0.0
        while times_dismissed == self._times_dismissed:
            changed = self._changed
            if (game := self.game_html(sheet)) != sent:
                sent, heartbeat_at = game, loop.time() + _HEARTBEAT_SECONDS
                yield "".join(f"data: {line}\n" for line in game.splitlines()) + "\n"
            try:
                async with asyncio.timeout_at(heartbeat_at):
                    await changed.wait()
            except TimeoutError:
                heartbeat_at = loop.time() + _HEARTBEAT_SECONDS
                yield "event: heartbeat\ndata:\n\n"

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
