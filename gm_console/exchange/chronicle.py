"""The journal as a chronicle: day by day, with the rounds in which nothing happened folded away."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from gm_console.model.event import Event
from gm_console.model.time import day_of, time_of
from gm_console.text import journal

_TONES = {"time": "quiet", "note": "note", "dies": "grave", "wound": "grave", "down": "grave"}


class Entry(NamedTuple):
    """`tone` is how it stands out on a page, if at all."""

    day: int
    time: str
    text: str
    dice: str
    secret: bool
    tone: str


def entries(events: Iterable[Event], day: int | None) -> Iterator[Entry]:
    chosen = (event for event in events if day in (None, day_of(event.at)))
    for event in _folded(chosen):
        tone = _TONES.get(event.kind) or _TONES.get(event.kind.partition(".")[0], "")
        text, dice = journal.sentence(event), journal.dice_text(event)
        yield Entry(day_of(event.at), time_of(event.at), text, dice, journal.is_marked_secret(event), tone)


def _folded(events: Iterable[Event]) -> Iterator[Event]:
    for (empty, _day), run in groupby(events, lambda e: (e.kind == "time.round" and not e.rolls, day_of(e.at))):
        found = list(run)
        if empty and len(found) > 1:
            yield found[0].but(kind="time.wait", facts={"rounds": len(found)})
        else:
            yield from found
