"""The parts that cards share: dice, verdicts, and the outcome for each creature."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from gm_console.dice.rolls import Roll
from gm_console.events import check_events, clock_events, harm_events
from gm_console.events.care_events import HealedHp, HealedTrack
from gm_console.events.check_events import Held, Unharmed
from gm_console.events.class_spell_events import MissilesLost
from gm_console.events.declaration import Event
from gm_console.events.registry import event_of
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.vocabulary import Outcome
from gm_console.text import journal_text, track_text
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.toolkit.lines import Span, Style
from gm_console.ui.toolkit.pages.card import CardRow, DieFace

H = TypeVar("H", bound=Event)
# The ids of the characters and their allies.
PartyIds = Collection[int]

_FACES_SHOWN = 14
_SIGNS: dict[Outcome, tuple[str, Style]] = {"success": ("✔", "good"), "tie": ("±", "warn"), "failure": ("✗", "danger")}
_OPPOSITES: dict[Outcome, Outcome] = {"success": "failure", "tie": "tie", "failure": "success"}


def each(kind: type[H], events: Sequence[JournalEntry]) -> list[tuple[JournalEntry, H]]:
    """Returns the journal entries of one kind, each paired with its event."""
    return [(event, facts) for event in events if (facts := kind.of(event))]


def verdict(outcome: Outcome, text: str) -> Span:
    sign, style = _SIGNS[outcome]
    return Span(f"{sign} {text.upper()}", style)


def for_the_party(outcome: Outcome, *, ours: bool) -> Outcome:
    """Returns what the outcome of a roll is for the party. Unless the roll is `ours`, its success is their failure."""
    return outcome if ours else _OPPOSITES[outcome]


def sided_verdict(outcome: Outcome, text: str, *, ours: bool) -> Span:
    """Returns a verdict in the colour that it has for the party. A foe's has no sign, since its tick would be red."""
    return verdict(outcome, text) if ours else worded(for_the_party(outcome, ours=False), text.upper())


def tally(good: int, count: int) -> Outcome:
    """Returns the overall outcome when `good` of `count` tries succeeded: a tie unless all did or none did."""
    if good == count:
        return "success"
    return "tie" if good else "failure"


def worded(outcome: Outcome, text: str) -> Span:
    """Returns the text in the colour of the outcome."""
    return Span(text, _SIGNS[outcome][1])


def rolled_for(purpose: str, event: JournalEntry) -> Roll | None:
    return next((roll for roll in event.rolls if roll.purpose == purpose), None)


def odd_faces(roll: Roll | None) -> list[Span | DieFace]:
    """Returns the faces of a Dispari roll, with the odd ones marked.

    Only the dice expression is shown for real dice, whose faces are not known, and for a pool too large to draw.
    """
    if not roll:
        return [Span(f" {_('no dice')}", "dim")]
    if not 0 < len(roll.faces) <= _FACES_SHOWN:
        return [Span(f" {roll.dice}", "dim")]
    return [DieFace(face, face % 2 == 1) for face in roll.faces]


def sentences(events: Sequence[JournalEntry]) -> list[CardRow]:
    return [[Span(journal_text.sentence(event), event_of(event).tone)] for event in events]


class CreatureOutcomes:
    """Sums up what some events did to each creature. Events of the `shown` kinds are left out: the card shows those.

    Each event is given out once. `of` takes those about one creature, and `rest` returns those that nobody took.
    """

    def __init__(self, events: Sequence[JournalEntry], *shown: type[Event]) -> None:
        self._remaining = {n: event for n, event in enumerate(events) if not isinstance(event_of(event), shown)}
        self._indexes_by_creature: dict[int, list[int]] = {}
        for index, event in self._remaining.items():
            if event.who:
                self._indexes_by_creature.setdefault(event.who[0][0], []).append(index)

    def of(self, creature_id: int) -> list[Span]:
        """Returns a few words on what happened to the creature. A second call for the same creature returns nothing."""
        changes: list[harm_events.HurtHp | HealedHp] = []
        saved: list[Span] = []
        others: dict[str, list[Span]] = {}
        for index in self._indexes_by_creature.pop(creature_id, ()):
            facts = event_of(self._remaining[index])
            if isinstance(facts, harm_events.HurtHp | HealedHp):
                changes.append(facts)
            elif isinstance(facts, check_events.Saved):
                # Only the last of several saves is shown, because that one decided the outcome.
                text = fill("{success:=saves|fails the save} ({roll})", success=facts.success, roll=facts.roll)
                saved = [Span(text)]
            else:
                brief = _in_brief(facts)
                if brief is None:
                    continue
                if brief:
                    others[brief] = [Span(brief, "warn" if facts.tone == "plain" else facts.tone)]
            del self._remaining[index]
        parts = [_hit_points(changes), saved, *others.values()]
        return [piece for part in filter(None, parts) for piece in (Span(" · ", "dim"), *part)][1:]

    def rest(self) -> list[CardRow]:
        """Returns a sentence for each event that `of` has not taken.

        Events that lead to a question of their own are left out. So is bookkeeping, except for blows held back and
        missiles lost.
        """
        facts = ((event, event_of(event)) for event in self._remaining.values())
        return sentences(
            [
                event
                for event, fact in facts
                if isinstance(fact, Held | MissilesLost) or not (fact.follow_up or fact.declared.bookkeeping)
            ]
        )


def _hit_points(changes: Sequence[harm_events.HurtHp | HealedHp]) -> list[Span]:
    if not changes:
        return []
    first = changes[0]
    before = first.hp + (first.amount if isinstance(first, harm_events.HurtHp) else -first.amount)
    return [Span(fill("{before} → {after} hp", before=before, after=changes[-1].hp), "strong")]


def _in_brief(facts: Event) -> str | None:
    """Returns a few words for the event, "" if it needs no mention, or None if it needs its whole sentence."""
    match facts:
        case harm_events.HurtTrack(track=track, amount=amount, total=total):
            return f"{track_text.meaning(track)} {total - amount} → {total}"
        case HealedTrack(track=track, amount=amount, total=total):
            return f"{track_text.meaning(track)} {total + amount} → {total}"
        case clock_events.EffectStarts(name=name, rounds=rounds):
            return fill("{name:name}{rounds:duration? for |}", name=name, rounds=rounds)
        case clock_events.DeathTimerStarts(name=name, rounds=rounds):
            return fill("{name:name}: dies in {rounds:duration}", name=name, rounds=rounds)
        case harm_events.LevelLost(level=level):
            return fill("drained to level {level}", level=level)
        case harm_events.Dies(cause=cause):
            return f"† {_('dies') if cause == 'damage' else fill('dies {cause:death_by}', cause=cause)}"
        case harm_events.Collapses():
            return _("falls unconscious")
        case harm_events.FallsForAWhile(rounds=rounds):
            return fill("gets up in {rounds:duration}", rounds=rounds)
        case Unharmed():
            return _("the weapon cannot hurt")
    return "" if isinstance(facts, harm_events.WentDown | harm_events.TrackAtLimit) else None
