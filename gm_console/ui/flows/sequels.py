"""The questions that events raise. They wait on the card for Enter, so that no key typed ahead can answer one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from gm_console.events.harm import HurtTrack
from gm_console.events.table import happening
from gm_console.model.creature import Creature
from gm_console.model.event import Event
from gm_console.rules.status import at_limit, keeping_down
from gm_console.text import journal
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.flows.adventure.wandering import wander
from gm_console.ui.flows.cards.page import CardPage
from gm_console.ui.flows.cards.told import card_for, told
from gm_console.ui.flows.fight import choices
from gm_console.ui.flows.magic import spell
from gm_console.ui.lines import line
from gm_console.ui.pages.page import Flow
from gm_console.ui.pages.reader import Reader
from gm_console.ui.session import Session


class Question(NamedTuple):
    """Its `headline` is the verdict of a card that has no other."""

    event: Event
    headline: str
    text: str
    ask: Callable[[], Flow[None]]


def show_result(session: Session, *, timed: bool) -> Flow[None]:
    """Each answer may bring a card and questions of its own, which go before those still waiting."""
    if happening(session.news[0]).sequel == "odds":
        return (yield from _show_odds(session.news[0]))
    waiting: list[Event] = []
    while True:
        news, card, session.news, session.card = session.news, session.card, [], None
        card = card or (None if timed else card_for(news))
        # A blow to a track raises no question of itself, but a card that shows one may as well offer it.
        raising = [event for event in news if happening(event).sequel or (card and HurtTrack.of(event))]
        questions = _still_open(session, [*raising, *waiting])
        if not card and questions:
            card = told(_("To decide"), () if timed else news, questions[0].headline)
        if not card or (chosen := (yield from CardPage(card, [question.text for question in questions]).ask())) is None:
            return
        yield from questions.pop(chosen).ask()
        waiting, timed = [question.event for question in questions], False


def _still_open(session: Session, events: Sequence[Event]) -> list[Question]:
    questions = (_question(session, event) for event in events)
    return list({question.text: question for question in questions if question}.values())


def _question(session: Session, event: Event) -> Question | None:
    sequel = happening(event).sequel
    if sequel == "wandering":
        return Question(event, _("A wandering monster comes"), _("What is it?"), partial(wander, session))
    creature = session.state.creature(event.who[0][0]) if event.who else None
    if not creature or not creature.alive:
        return None
    who, text = creature.name, journal.sentence(event)
    ask: Callable[[Session, Creature], Flow[None]]
    if sequel == "stay_or_rise" and creature.down == "open" and not keeping_down(creature):
        headline, ask = fill("{who} is down", who=who), choices.stay_or_rise
    elif sequel == "choose_loss" and creature.losses:
        headline, ask = _("A lasting loss"), choices.choose_loss
    elif sequel == "resolve_ritual" and creature.ready_ritual:
        headline, ask = _("The ritual is ready"), spell.resolve
    elif sequel == "epic_failure":
        headline, ask = _("epic failure"), choices.epic_failure
        text = fill("Epic failure of {who}: what comes of it?", who=who)
    elif sequel == "track_limit" and at_limit(creature):
        headline, ask = fill("{who} is at the limit", who=who), choices.at_the_limit
        text = choices.limit_question(creature)
    elif HurtTrack.of(event) and choices.never_falls(creature):
        headline, text, ask = _("To decide"), choices.limit_question(creature), choices.at_the_limit
    else:
        return None
    return Question(event, headline, text, partial(ask, session, creature))


def _show_odds(event: Event) -> Flow[None]:
    table = journal.odds_table(event)
    yield from Reader(table.title, lambda _width: [line(f" {row}") for row in table.lines()], fleeting=True).ask()
