"""How a kind of event is declared.

Kinds and the names of their facts are saved in campaigns, so they must not change. A new fact needs a default.
"""

from collections.abc import Callable
from typing import ClassVar, Literal, NamedTuple, Self, TypeVar

import msgspec

from gm_console.model.journal_entry import Audience, JournalEntry
from gm_console.model.lexicon import Term

Tone = Literal["plain", "dim", "good", "warn", "danger"]
# What the screen does as soon as the event happens: show a notice above the footer, or ask the master a question.
FollowUp = Literal[
    "notice", "stay_or_rise", "choose_loss", "resolve_ritual", "odds", "epic_failure", "track_limit", "wandering"
]
# Text that the master typed, or a name in both languages.
Wording = str | Term


class Declaration(NamedTuple):
    """How a kind of event is worded and shown. In a sentence, `who` is the first creature and `other` the second.

    `rules/secrecy.py` decides what players read, from three fields:

    - `public` is their sentence when the event is about the party. If it is empty, they read `redacted`.
    - `redacted` is their sentence when a foe is involved, shown without dice. If it is empty, they read nothing.
    - `if_secret` is how much they get when the cause is secret. For example, they see damage but not a timer's end.

    `bookkeeping` marks an event that is not part of the story, so the master's journal does not label it as secret.
    `in_json` makes `do --json` print the event's facts.
    """

    kind: str
    sentence: str
    tone: Tone
    public: str
    redacted: str
    if_secret: Audience
    follow_up: FollowUp | None
    bookkeeping: bool
    in_json: bool


class Event(msgspec.Struct, frozen=True):
    """The base of all events. A subclass's fields are the facts that are saved and that fill its sentence."""

    declared: ClassVar[Declaration]

    @classmethod
    def of(cls, event: JournalEntry) -> Self | None:
        """Returns the entry's event if it is of this class or a subclass, and its facts are valid. Otherwise None."""
        kind = KINDS.get(event.kind)
        return kind._read(event) if kind and issubclass(kind, cls) else None

    @classmethod
    def _read(cls, event: JournalEntry) -> Self | None:
        try:
            return msgspec.convert(event.facts, cls)
        except (msgspec.ValidationError, RecursionError):
            return None

    @property
    def tone(self) -> Tone:
        return self.declared.tone

    @property
    def follow_up(self) -> FollowUp | None:
        return self.declared.follow_up

    def as_entry(self, moment: int) -> JournalEntry:
        """Returns the event as a journal entry that names no creature and that only the master sees."""
        return JournalEntry(self.declared.kind, moment, facts=msgspec.structs.asdict(self))


E = TypeVar("E", bound=Event)

KINDS: dict[str, type[Event]] = {}


def declare_event(
    kind: str,
    sentence: str,
    tone: Tone = "plain",
    *,
    public: bool | str = False,
    redacted: str = "",
    if_secret: Audience = "master",
    follow_up: FollowUp | None = None,
    bookkeeping: bool = False,
    in_json: bool = False,
) -> Callable[[type[E]], type[E]]:
    """Declares a kind of event. With `public=True`, players read the same sentence as the master."""
    for_players = sentence if public is True else public or ""

    def declare(event_class: type[E]) -> type[E]:
        assert kind not in KINDS, f"{kind} is declared twice"
        event_class.declared = Declaration(
            kind, sentence, tone, for_players, redacted, if_secret, follow_up, bookkeeping, in_json
        )
        KINDS[kind] = event_class
        return event_class

    return declare
