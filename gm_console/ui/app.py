"""The console application, which connects the welcome screen, the console screen and the open campaign."""

from pathlib import Path

from textual.screen import Screen

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.model.refusal import Refusal
from gm_console.storage import preferences
from gm_console.ui.console_screen import ConsoleScreen
from gm_console.ui.session import Session
from gm_console.ui.toolkit.base_app import BaseApp


class ConsoleApp(BaseApp):
    """The master's application.

    With no `open_campaign` it starts on the welcome screen, which shows any `trouble` met in opening the file at
    `path`. A `throwaway` campaign is the demo.
    """

    TITLE = "gm-console"

    def __init__(
        self,
        open_campaign: OpenCampaign | None,
        *,
        throwaway: bool = False,
        path: Path | None = None,
        trouble: Refusal | None = None,
    ) -> None:
        super().__init__()
        self.session = Session(open_campaign, self, throwaway=throwaway) if open_campaign else None
        self._path, self._trouble = path, trouble

    def get_default_screen(self) -> Screen[None]:
        if self.session:
            return ConsoleScreen(self.session)
        # The welcome screen imports dialogs, which a launch with a campaign loads only after its first frame.
        from gm_console.ui.welcome_screen import WelcomeScreen

        return WelcomeScreen(self._path, self._trouble, self._begin)

    def _begin(self, open_campaign: OpenCampaign, throwaway: bool) -> None:
        self.session = Session(open_campaign, self, throwaway=throwaway)
        self.push_screen(ConsoleScreen(self.session))

    def use_theme(self, name: str) -> None:
        self.theme = name
        preferences.remember(theme=name)

    def draw_soon(self) -> None:
        """Has the screen drawn again between two keys. Any thread may call this."""
        self.call_later(self._draw)

    def _draw(self) -> None:
        if isinstance(self.screen, ConsoleScreen):
            self.screen.draw()

    def on_app_focus(self) -> None:
        """Checks for outside changes to the campaign file, since the master may be coming back from an editor."""
        if (
            self.session
            and isinstance(self.screen, ConsoleScreen)
            and self.session.open_campaign.file.changed_outside()
        ):
            self.session.open_campaign.save()
            self.screen.draw()

    def on_unmount(self) -> None:
        if self.session:
            self.session.close()
