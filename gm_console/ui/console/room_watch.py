"""Tells from the journal whether the party is still in the room that it last entered."""

from gm_console.events.adventure_events import RoomEntered
from gm_console.events.clock_events import DungeonOff
from gm_console.model.adventure import Room
from gm_console.model.campaign import Campaign
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.time import DAY
from gm_console.rules.rooms import current_room


class RoomWatch:
    """Remembers how far it has read the journal, so that each key costs only the entries that it adds."""

    def __init__(self) -> None:
        self._read = 0
        self._last: JournalEntry | None = None
        self._entered_at: int | None = None

    def room(self, campaign: Campaign) -> Room | None:
        """Returns the party's room, or None if it has since left the dungeon, or entered a day or more ago."""
        room, journal = current_room(campaign.state), campaign.journal
        if not room or not journal:
            return None
        day_ago = campaign.state.world.moment - DAY
        if not 0 < self._read <= len(journal) or journal[self._read - 1] != self._last:
            self._read, self._entered_at = 0, None
        for index in reversed(range(self._read, len(journal))):
            entry = journal[index]
            if entry.at <= day_ago or entry.kind in (RoomEntered.declared.kind, DungeonOff.declared.kind):
                self._entered_at = entry.at if RoomEntered.of(entry) else None
                break
        self._read, self._last = len(journal), journal[len(journal) - 1]
        return room if self._entered_at is not None and self._entered_at > day_ago else None
