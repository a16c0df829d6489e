"""Reading a saved event of any kind."""

from importlib import import_module
from pathlib import Path

from gm_console.events.base import Event
from gm_console.events.campaign import Unreadable
from gm_console.model.event import JournalEntry

# Every family declares its kinds as it loads, and a journal may hold any of them.
for _family in Path(__file__).parent.glob("[a-z]*.py"):
    import_module(f"gm_console.events.{_family.stem}")


def event_of(event: JournalEntry) -> Event:
    """An entry that was spoilt in the file says so, instead of stopping the console."""
    return Event.of(event) or Unreadable()
