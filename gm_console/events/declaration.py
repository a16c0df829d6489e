"""How a kind of event is declared. Kinds and facts are saved in campaigns: a fact may be added, with a default."""

from collections.abc import Callable
from typing import ClassVar, Literal, NamedTuple, Self, TypeVar

import msgspec

from gm_console.model.journal_entry import Audience, JournalEntry
from gm_console.model.lexicon import Term

Tone = Literal["plain", "dim", "good", "warn", "danger"]
# What the screen does at once: a notice above the footer, or a question to the master.
FollowUp = Literal[
    "notice", "stay_or_rise", "choose_loss", "resolve_ritual", "odds", "epic_failure", "track_limit", "wandering"
]
# The master's own words, or a name in both languages.
Wording = str | Term


class Declaration(NamedTuple):
    """How a kind of event is worded and shown. In a sentence, `who` is its first creature and `other` its second.

    `rules/secrecy.py` decides what players hear, from these three:

    - `public` is the sentence that they read when the event is about the party. With none they read the gist.
    - `gist` is what they read when a foe is involved, without dice. With none they read nothing.
    - `if_secret` is what they get when the event has a secret cause. They still see damage, but not a timer's end.

    `bookkeeping` marks an event that is no part of the story, and so is not shown to the master as a secret.
    `in_json` has `do --json` print its facts.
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
    """The facts of an event."""

    declared: ClassVar[Declaration]

    @classmethod
    def of(cls, event: JournalEntry) -> Self | None:
        """The facts, if the event is of this kind or of one derived from it."""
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
        """As an entry for the master alone, about nobody."""
        return JournalEntry(self.declared.kind, moment, facts=msgspec.structs.asdict(self))


H = TypeVar("H", bound=Event)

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
) -> Callable[[type[H]], type[H]]:
    """Declares a kind of event. With `public=True`, players read the same sentence as the master."""
    for_players = public if isinstance(public, str) else sentence if public else ""

    def declare(facts: type[H]) -> type[H]:
        assert kind not in KINDS, f"{kind} is declared twice"
        facts.declared = Declaration(
            kind, sentence, tone, for_players, redacted, if_secret, follow_up, bookkeeping, in_json
        )
        KINDS[kind] = facts
        return facts

    return declare
