"""What every card is made of: dice, verdicts, and what came of it for each creature."""

from collections.abc import Sequence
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
from gm_console.text import journal_text
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.toolkit.lines import Span, Style
from gm_console.ui.toolkit.pages.card import CardRow, DieFace

H = TypeVar("H", bound=Event)

_FACES_SHOWN = 14
_SIGNS: dict[Outcome, tuple[str, Style]] = {"success": ("✔", "good"), "tie": ("±", "warn"), "failure": ("✗", "danger")}


def each(kind: type[H], events: Sequence[JournalEntry]) -> list[tuple[JournalEntry, H]]:
    return [(event, facts) for event in events if (facts := kind.of(event))]


def verdict(outcome: Outcome, text: str) -> Span:
    sign, style = _SIGNS[outcome]
    return Span(f"{sign} {text.upper()}", style)


def tally(good: int, count: int) -> Outcome:
    return "success" if good == count else "tie" if good else "failure"


def worded(outcome: Outcome, text: str) -> Span:
    return Span(text, _SIGNS[outcome][1])


def rolled_for(purpose: str, event: JournalEntry) -> Roll | None:
    return next((roll for roll in event.rolls if roll.purpose == purpose), None)


def odd_faces(roll: Roll | None) -> list[Span | DieFace]:
    """Real dice leave no faces, and a great pool has too many."""
    if not roll:
        return [Span(f" {_('no dice')}", "dim")]
    if not 0 < len(roll.faces) <= _FACES_SHOWN:
        return [Span(f" {roll.dice}", "dim")]
    return [DieFace(face, face % 2 == 1) for face in roll.faces]


def sentences(events: Sequence[JournalEntry]) -> list[CardRow]:
    return [[Span(journal_text.sentence(event), event_of(event).tone)] for event in events]


class CreatureOutcomes:
    """What the events did to each creature, in a few words. What no row asks for is left for `rest`."""

    def __init__(self, events: Sequence[JournalEntry], *told: type[Event]) -> None:
        self._untold = {n: event for n, event in enumerate(events) if not isinstance(event_of(event), told)}
        self._about: dict[int, list[int]] = {}
        for index, event in self._untold.items():
            if event.who:
                self._about.setdefault(event.who[0][0], []).append(index)

    def of(self, creature_id: int) -> list[Span]:
        changes: list[harm_events.HurtHp | HealedHp] = []
        saved: list[Span] = []
        others: dict[str, list[Span]] = {}
        for index in self._about.pop(creature_id, ()):
            facts = event_of(self._untold[index])
            if isinstance(facts, harm_events.HurtHp | HealedHp):
                changes.append(facts)
            elif isinstance(facts, check_events.Saved):
                # Of several, the last is the one that decided.
                text = fill("{success:=saves|fails the save} ({roll})", success=facts.success, roll=facts.roll)
                saved = [Span(text, "good" if facts.success else "plain")]
            elif (brief := _in_brief(facts)) is None:
                continue
            elif brief:
                others[brief] = [Span(brief, "warn" if facts.tone == "plain" else facts.tone)]
            del self._untold[index]
        parts = [_hit_points(changes), saved, *others.values()]
        return [piece for part in filter(None, parts) for piece in (Span(" · ", "dim"), *part)][1:]

    def rest(self) -> list[CardRow]:
        """Without what is asked or noticed elsewhere, and with no bookkeeping but for blows that were not made."""
        facts = ((event, event_of(event)) for event in self._untold.values())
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
    """None for what needs its whole sentence."""
    match facts:
        case harm_events.HurtTrack(track=track, amount=amount, total=total):
            return fill("{track:track} {before} → {after}", track=track, before=total - amount, after=total)
        case HealedTrack(track=track, amount=amount, total=total):
            return fill("{track:track} {before} → {after}", track=track, before=total + amount, after=total)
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
