"""What is left of a rest that was cut short."""

from itertools import islice

from gm_console.events.clock_events import Rested, StoppedEarly, TimePasses
from gm_console.events.registry import event_of
from gm_console.model.journal import Journal
from gm_console.model.time import HOUR

# After a longer break than this, the party is no longer taken to be in the middle of its rest.
_LONGEST_BREAK = HOUR
# This bounds the search where very much has happened within that hour.
_ENTRIES_SEARCHED = 2000


def rest_left(journal: Journal, now: int) -> int:
    """Returns the rounds left of the party's last rest, if it stopped early within the last hour. Otherwise 0."""
    left = 0
    # Read backwards, a StoppedEarly comes before the rest or the wait that it cut short. Only a rest's counts.
    for entry in islice(reversed(journal), _ENTRIES_SEARCHED):
        event = event_of(entry)
        if isinstance(event, Rested):
            return left
        if isinstance(event, TimePasses):
            left = 0
        if not left and now - entry.at > _LONGEST_BREAK:
            break
        if isinstance(event, StoppedEarly):
            left = event.rounds
    return 0
