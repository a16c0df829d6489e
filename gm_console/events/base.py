"""How a kind of event is declared. Kinds and facts are saved in campaigns: a fact may be added, with a default."""

from collections.abc import Callable
from typing import ClassVar, Literal, NamedTuple, Self, TypeVar

import msgspec

from gm_console.model.event import Event
from gm_console.model.lexicon import Term

Tone = Literal["plain", "dim", "good", "warn", "danger"]
# What the screen does at once: a notice above the footer, or a question to the master.
Sequel = Literal[
    "notice", "stay_or_rise", "choose_loss", "resolve_ritual", "odds", "epic_failure", "track_limit", "wandering"
]
# The master's own words, or a name in both languages.
Wording = str | Term


class Declaration(NamedTuple):
    """In a sentence, `who` is the event's first creature and `other` its second.

    Players are told nothing unless it is `public`. If it involves a foe, or has no such leave, they get its `gist`,
    if it has one: that sentence, with only the facts that it names, and no dice. `bookkeeping` is not for players
    either, but is nobody's secret. `in_json`: the facts are printed by `do --json`.
    """

    kind: str
    sentence: str
    tone: Tone
    public: bool
    gist: str
    sequel: Sequel | None
    bookkeeping: bool
    in_json: bool


class Happening(msgspec.Struct, frozen=True):
    """The facts of an event."""

    declared: ClassVar[Declaration]

    @classmethod
    def of(cls, event: Event) -> Self | None:
        """The facts, if the event is of this kind or of one derived from it."""
        kind = KINDS.get(event.kind)
        return kind._read(event) if kind and issubclass(kind, cls) else None

    @classmethod
    def _read(cls, event: Event) -> Self | None:
        try:
            return msgspec.convert(event.facts, cls)
        except (msgspec.ValidationError, RecursionError):
            return None

    @property
    def tone(self) -> Tone:
        return self.declared.tone

    @property
    def sequel(self) -> Sequel | None:
        return self.declared.sequel

    def at(self, moment: int) -> Event:
        """As an entry for the master alone, about nobody."""
        return Event(self.declared.kind, moment, facts=msgspec.structs.asdict(self))


H = TypeVar("H", bound=Happening)

KINDS: dict[str, type[Happening]] = {}


def event(
    kind: str,
    sentence: str,
    tone: Tone = "plain",
    *,
    public: bool = False,
    gist: str = "",
    sequel: Sequel | None = None,
    bookkeeping: bool = False,
    in_json: bool = False,
) -> Callable[[type[H]], type[H]]:
    def declare(facts: type[H]) -> type[H]:
        assert kind not in KINDS, f"{kind} is declared twice"
        facts.declared = Declaration(kind, sentence, tone, public, gist, sequel, bookkeeping, in_json)
        KINDS[kind] = facts
        return facts

    return declare
