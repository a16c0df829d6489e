"""The card that a command's events call for."""

from collections.abc import Callable, Sequence
from itertools import dropwhile

from gm_console.events import checks, fight, harm, magic
from gm_console.events.base import Event
from gm_console.events.table import event_of
from gm_console.model.event import JournalEntry
from gm_console.ui.card import Card, CardRow
from gm_console.ui.flows.cards import classic, dispari
from gm_console.ui.flows.cards.parts import CreatureOutcomes
from gm_console.ui.lines import Span

# The first that fits decides: an attack may hold saves, and a save a death.
_CARDS: tuple[tuple[type[Event], Callable[[Sequence[JournalEntry]], Card]], ...] = (
    (magic.SpellCast, dispari.spell_card),
    (checks.Tested, dispari.test_card),
    (fight.TurningTried, classic.turning_card),
    (checks.Attacked, classic.attack_card),
    (checks.Checked, classic.check_card),
    (harm.DeathSave, classic.wound_card),
    (harm.Wounded, classic.wound_card),
)


def card_for(events: Sequence[JournalEntry]) -> Card | None:
    events = list(dropwhile(lambda event: not event.who, events))  # Such as going to the room of a trap.
    kinds = {type(event_of(event)) for event in events}
    return next((make(events) for base, make in _CARDS if any(issubclass(kind, base) for kind in kinds)), None)


def summary_card(title: str, events: Sequence[JournalEntry], verdict: str = "") -> Card:
    """For any events: a line for each creature that they changed, and then the others in their own words."""
    fates, names = CreatureOutcomes(events), dict(event.who[0] for event in events if event.who)
    rows: list[CardRow] = [[Span(name, "strong"), fate] for key, name in names.items() if (fate := fates.of(key))]
    return Card(title, Span(verdict.upper(), "accent"), [rows, fates.rest()])
