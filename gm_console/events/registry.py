"""Reading a saved event of any kind."""

# Each module declares its kinds of event as it loads, and a journal may hold any of them.
from gm_console.events import (  # noqa: F401
    adventure_events,
    campaign_events,
    care_events,
    check_events,
    class_spell_events,
    clock_events,
    creature_events,
    dispari_spell_events,
    gear_events,
    harm_events,
    money_events,
)
from gm_console.events.campaign_events import Unreadable
from gm_console.events.declaration import Event
from gm_console.model.journal_entry import JournalEntry


def event_of(event: JournalEntry) -> Event:
    """Returns the event that an entry records. A damaged entry gives `Unreadable` instead of raising an error."""
    return Event.of(event) or Unreadable()
