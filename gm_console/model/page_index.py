"""What a full page of the journal is about, in any language, so that a search can pass it by without unpacking it."""

from collections.abc import Iterable
from typing import Any

import msgspec

from gm_console.model.base import StoredValue
from gm_console.model.event import JournalEntry
from gm_console.model.spelling import fold


class PageIndex(StoredValue, frozen=True):
    """Between them, these hold every word of the page but those that numbers bring, such as "days".

    `samples` has one entry of each sort, with no time, creature, dice or text. `words` are those of the texts, folded.
    """

    who: tuple[tuple[int, str], ...]
    words: str
    samples: tuple[msgspec.Raw, ...]


def index_of(entries: Iterable[JournalEntry]) -> PageIndex:
    who: set[tuple[int, str]] = set()
    words: set[str] = set()
    samples: set[bytes] = set()
    for event in entries:
        who.update(event.who)
        facts = {name: _typical(value) for name, value in event.facts.items()}
        if (text := facts.get("text")) and isinstance(text, str):
            words.update(map(fold, text.split()))
            facts["text"] = "…"
        samples.add(msgspec.json.encode(JournalEntry(event.kind, 0, facts=facts)))
    return PageIndex(tuple(sorted(who)), " ".join(sorted(words)), tuple(map(msgspec.Raw, sorted(samples))))


def _typical(value: Any) -> Any:
    """A sentence tells none from one, and one from many."""
    return max(-2, min(value, 2)) if type(value) is int else value
