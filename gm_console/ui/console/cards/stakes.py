"""Changes a card's verdict when one of the party is harmed or dies, whatever the roll that the card shows."""

from collections.abc import Sequence

from gm_console.events import harm_events
from gm_console.events.registry import event_of
from gm_console.model.journal_entry import JournalEntry
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.console.captions import short_list
from gm_console.ui.console.cards.card_parts import PartyIds, sentences
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.card import Card, CardPage

# A tall verdict has an edge above it and one below.
_TALL_VERDICT_ROWS = 2


class DeathCardPage(CardPage):
    """Shows a card that tells of a death, and asks for the room to draw its verdict tall even in a small window."""

    def rows_needed(self, width: int) -> int:
        return super().rows_needed(width) + _TALL_VERDICT_ROWS


def party_deaths(events: Sequence[JournalEntry], party: PartyIds) -> list[JournalEntry]:
    return [event for event in events if harm_events.Dies.of(event) and event.who[0][0] in party]


def with_stakes(card: Card | None, events: Sequence[JournalEntry], party: PartyIds) -> Card | None:
    """Returns the card to show for the events, given the `card` of their roll, if they have one.

    A death in the party takes over the verdict, or gets a card of its own. Any other harm to it turns green to amber.
    """
    if deaths := party_deaths(events, party):
        names = list(dict.fromkeys(event.who[0][1] for event in deaths))
        text = fill("{names} die", names=short_list(names)) if len(names) > 1 else fill("{who} dies", who=names[0])
        card = card or Card(_("Death"), tables=[sentences(deaths)])
        return card._replace(verdict=Span(f"† {text.upper()}", "alarm"))
    if card and card.verdict.style == "good" and any(_harms(event, party) for event in events):
        return card._replace(verdict=card.verdict._replace(style="warn"))
    return card


def _harms(event: JournalEntry, party: PartyIds) -> bool:
    if not event.who or event.who[0][0] not in party:
        return False
    facts = event_of(event)
    return isinstance(facts, harm_events.HurtHp | harm_events.HurtTrack) or facts.tone in ("warn", "danger")
