"""Shows the result of any dialog or key on a card, and offers the decisions that the result leaves to the master."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from gm_console.events.campaign_events import Redone, Undone
from gm_console.events.clock_events import TimePasses
from gm_console.events.harm_events import HurtTrack
from gm_console.events.registry import event_of
from gm_console.model.creature import Creature
from gm_console.model.journal_entry import JournalEntry
from gm_console.rules.classic.combatants import never_falls
from gm_console.rules.status import timer_preventing_rise, tracks_at_limit
from gm_console.text import journal_text
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.console.cards.card_choice import card_for, summary_card
from gm_console.ui.console.cards.stakes import DeathCardPage, party_deaths, with_stakes
from gm_console.ui.dialogs import open_choices
from gm_console.ui.dialogs.adventure.encounters import wander
from gm_console.ui.dialogs.dispari import spell_wizard
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import line
from gm_console.ui.toolkit.pages.card import CardPage
from gm_console.ui.toolkit.pages.page import Dialog
from gm_console.ui.toolkit.pages.reader import Reader


def with_follow_up(session: Session, dialog: Dialog[object] | None) -> Dialog[None]:
    """Runs the dialog, then shows its result. Undo and redo show nothing.

    Time that passes shows something only if it brings a question, or a death in the party.
    """
    session.news, session.card = [], None
    if dialog:
        yield from dialog
    events = [event_of(event) for event in session.news]
    if not events or isinstance(events[0], Undone | Redone):
        return
    time_passed = any(isinstance(event, TimePasses) for event in events)
    asks = any(event.follow_up not in (None, "notice") for event in events)
    if not time_passed or asks or party_deaths(session.news, _party(session)):
        yield from show_result(session, time_passed=time_passed)


def _party(session: Session) -> set[int]:
    return {creature.id for creature in session.state.creatures if creature.in_party}


class Question(NamedTuple):
    """A decision that an event leaves to the master, such as whether a fallen creature rises.

    `text` is its row on the result's card, and `ask` opens its dialog. `headline` is the heading of the card that is
    made for it when the result has none.
    """

    event: JournalEntry
    headline: str
    text: str
    ask: Callable[[], Dialog[None]]


def show_result(session: Session, *, time_passed: bool) -> Dialog[None]:
    """Shows the card for the entries in `session.news`, with a row for each decision that they leave to the master.

    Answering one may bring a new card and new questions, which come before those still waiting. With `time_passed`, the
    entries get no card of their own, and only the questions are shown.
    """
    if event_of(session.news[0]).follow_up == "odds":
        return (yield from _show_odds(session.news[0]))
    waiting: list[JournalEntry] = []
    while True:
        news, card, session.news, session.card = session.news, session.card, [], None
        party = _party(session)
        card = with_stakes(card or (None if time_passed else card_for(news, party)), news, party)
        # Damage to a track never opens a card by itself, but a card that is shown anyway offers its question.
        raising = [event for event in news if event_of(event).follow_up or (card and HurtTrack.of(event))]
        questions = _still_open(session, [*raising, *waiting])
        if not card and questions:
            card = summary_card(_("To decide"), () if time_passed else news, questions[0].headline)
        if not card:
            return
        page = DeathCardPage if party_deaths(news, party) else CardPage
        chosen = yield from page(card, [question.text for question in questions]).ask()
        if chosen is None:
            return
        yield from questions.pop(chosen).ask()
        waiting, time_passed = [question.event for question in questions], False


def _still_open(session: Session, events: Sequence[JournalEntry]) -> list[Question]:
    questions = (_question(session, event) for event in events)
    return list({question.text: question for question in questions if question}.values())


def _question(session: Session, event: JournalEntry) -> Question | None:
    """Returns the question that the event raised, or None if it raised none or it has been settled since."""
    follow_up = event_of(event).follow_up
    if follow_up == "wandering":
        return Question(event, _("A wandering monster comes"), _("What is it?"), partial(wander, session))
    creature = session.state.creature(event.who[0][0]) if event.who else None
    if not creature or not creature.alive:
        return None
    who, text = creature.name, journal_text.sentence(event)
    ask: Callable[[Session, Creature], Dialog[None]]
    if follow_up == "stay_or_rise" and creature.down == "open" and not timer_preventing_rise(creature):
        headline, ask = fill("{who} is down", who=who), open_choices.stay_or_rise
    elif follow_up == "choose_loss" and creature.losses:
        headline, ask = _("A lasting loss"), open_choices.choose_loss
    elif follow_up == "resolve_ritual" and creature.ready_ritual:
        headline, ask = _("The ritual is ready"), spell_wizard.resolve
    elif follow_up == "epic_failure":
        headline, ask = _("epic failure"), open_choices.epic_failure
        text = fill("Epic failure of {who}: what comes of it?", who=who)
    elif follow_up == "track_limit" and tracks_at_limit(creature):
        headline, ask = fill("{who} is at the limit", who=who), open_choices.at_the_limit
        text = open_choices.limit_question(creature)
    elif HurtTrack.of(event) and never_falls(creature):
        headline, text, ask = _("To decide"), open_choices.limit_question(creature), open_choices.at_the_limit
    else:
        return None
    return Question(event, headline, text, partial(ask, session, creature))


def _show_odds(event: JournalEntry) -> Dialog[None]:
    table = journal_text.odds_table(event)
    yield from Reader(table.title, lambda _width: [line(f" {row}") for row in table.lines()], fleeting=True).ask()
