"""The players' application, which draws its screen again whenever the campaign changes."""

import asyncio

from textual.app import ComposeResult
from textual.screen import Screen

from gm_console.public.view import Feed
from gm_console.ui.players.players_layout import picture
from gm_console.ui.toolkit.base_app import BaseApp
from gm_console.ui.toolkit.base_screen import BaseScreen
from gm_console.ui.toolkit.canvas import Canvas

_POLL_SECONDS = 0.01


class PlayersScreen(BaseScreen):
    def __init__(self, source: Feed) -> None:
        super().__init__()
        self._source = source
        self._canvas = Canvas()

    def compose(self) -> ComposeResult:
        yield self._canvas

    def on_mount(self) -> None:
        self.run_worker(self._keep_following())

    async def _keep_following(self) -> None:
        """Polls the feed, which another process writes.

        This is a plain loop with a sleep, because a Textual timer would wake the whole application at each poll.
        """
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            self.follow()

    def follow(self) -> None:
        if self._source.look():
            self.draw()

    def press(self, key: str) -> None:
        if key in ("q", "ctrl+q", "ctrl+c"):
            self.app.exit()

    def draw(self) -> None:
        self._canvas.move_to(self.app.size.region)
        self._canvas.paint(picture(self._source.view, self._source.split, *self.app.size))


class PlayersApp(BaseApp):
    TITLE = "gm-console"

    def __init__(self, source: Feed) -> None:
        super().__init__()
        self.players_screen = PlayersScreen(source)

    def get_default_screen(self) -> Screen[None]:
        return self.players_screen
