"""Chooses and builds the card that shows the result of a command."""

from collections.abc import Callable, Sequence
from itertools import dropwhile

from gm_console.events import check_events, dispari_spell_events, harm_events
from gm_console.events.declaration import Event
from gm_console.events.registry import event_of
from gm_console.model.journal_entry import JournalEntry
from gm_console.ui.console.cards import classic_cards, dispari_cards
from gm_console.ui.console.cards.card_parts import CreatureOutcomes, PartyIds
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.card import Card, CardRow

# The first kind found among the events chooses the card. Order matters: an attack may cause saves, and a save a death.
_CARDS: tuple[tuple[type[Event], Callable[[Sequence[JournalEntry], PartyIds], Card]], ...] = (
    (dispari_spell_events.SpellCast, dispari_cards.spell_card),
    (check_events.Tested, dispari_cards.test_card),
    (check_events.TurningTried, classic_cards.turning_card),
    (check_events.Attacked, classic_cards.attack_card),
    (check_events.Checked, classic_cards.check_card),
    (harm_events.DeathSave, classic_cards.wound_card),
    (harm_events.Wounded, classic_cards.wound_card),
)


def card_for(events: Sequence[JournalEntry], party: PartyIds) -> Card | None:
    """Returns the card for a command's events, or None if no kind of card fits them."""
    # Leading events that name no creature are skipped, such as entering the room that a trap is in.
    events = list(dropwhile(lambda event: not event.who, events))
    kinds = {type(event_of(event)) for event in events}
    return next((make(events, party) for base, make in _CARDS if any(issubclass(kind, base) for kind in kinds)), None)


def summary_card(title: str, events: Sequence[JournalEntry], verdict: str = "") -> Card:
    """Returns a card for any events: a row for each creature that they changed, and then the other events in full."""
    results, names = CreatureOutcomes(events), dict(event.who[0] for event in events if event.who)
    rows: list[CardRow] = [[Span(name, "strong"), result] for key, name in names.items() if (result := results.of(key))]
    return Card(title, Span(verdict.upper(), "accent"), [rows, results.rest()])
