"""A campaign watched from outside, for the players' screen. Only its public view is kept."""

from pathlib import Path

from gm_console.model.refusal import Refusal
from gm_console.public import projection
from gm_console.public.view import Split
from gm_console.storage.follower import Follower

# A long run of secret entries must not have the whole journal read at each change.
_REACH = 2000


class PlayersFeed:
    def __init__(self, path: Path) -> None:
        self._follower = Follower(path)
        if not (campaign := self._follower.campaign()):
            # The reason could name a hidden foe.
            raise Refusal("{file} cannot be read. Open it in the console to see why.", file=path)
        self.view = projection.view(campaign, reach=_REACH)
        self.split: Split | None = None

    def look(self) -> bool:
        """Whether anything has changed. A file that does not load just now leaves the last view as it is."""
        before, self.split = self.split, self._follower.split()
        if campaign := self._follower.campaign():
            self.view = projection.view(campaign, reach=_REACH)
        return bool(campaign) or self.split != before
