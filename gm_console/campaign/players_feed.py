"""The public view of a campaign that another process is playing, kept up to date for the players' screens."""

from pathlib import Path

from gm_console.exchange.exporting.any_export import whole_view
from gm_console.model.refusal import Refusal
from gm_console.public import projection
from gm_console.public.view import PublicView, Split
from gm_console.storage.follower import Follower

# Only this many of the latest entries are read, so that a long run of secret ones does not slow each update.
_LATEST_ENTRIES = 2000


class PlayersFeed:
    def __init__(self, path: Path) -> None:
        if not path.exists():
            raise Refusal("There is no file {file}.", file=path)
        self._follower = Follower(path)
        if not (campaign := self._follower.campaign()):
            # The message does not say why the file is unreadable, because the reason could name a hidden foe.
            raise Refusal("{file} cannot be read. Open it in the console to see why.", file=path)
        self._campaign = campaign
        self.view = projection.view(campaign, reach=_LATEST_ENTRIES)
        self.split: Split | None = None

    @property
    def is_behind(self) -> bool:
        return self._follower.is_behind

    @property
    def path(self) -> Path:
        """The file that is being followed, which changes when the master saves under another name."""
        return self._follower.path

    def whole_view(self) -> PublicView:
        """Returns `view` with all of the journal, and not only its latest entries."""
        return whole_view(self._campaign)

    def look(self) -> bool:
        """Checks the file for changes, and returns whether the players' screen needs redrawing.

        It updates the public `view`, and `split`, the odds of a spell being cast. A file that does not load leaves
        `view` as it was.
        """
        before = self.split, self.is_behind
        self.split = self._follower.split()
        if campaign := self._follower.campaign():
            self._campaign = campaign
            self.view = projection.view(campaign, reach=_LATEST_ENTRIES)
        return bool(campaign) or (self.split, self.is_behind) != before
