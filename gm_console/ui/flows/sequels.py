"""The questions that events raise. They wait on the card for Enter, so that no key typed ahead can answer one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from gm_console.events.harm import TrackAtLimit
from gm_console.events.table import happening
from gm_console.model.creature import Creature
from gm_console.model.event import Event
from gm_console.rules.status import keeping_out
from gm_console.text import journal
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.card import Card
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
    event: Event
    text: str
    ask: Callable[[], Flow[None]]


def show_result(session: Session, *, timed: bool) -> Flow[None]:
    """Each answer may bring a card and questions of its own, which go before those still waiting."""
    if happening(session.news[0]).sequel == "odds":
        return (yield from _show_odds(session.news[0]))
    waiting: list[Event] = []
    while True:
        news, card, session.news, session.card = session.news, session.card, [], None
        questions = _still_open(session, [*news, *waiting])
        card = card or (None if timed else card_for(news))
        if not card and questions:
            card = Card(_("To decide")) if timed else told(_("To decide"), news)
        if not card or not (yield from CardPage(card, [question.text for question in questions]).ask()):
            return
        yield from questions[0].ask()
        waiting, timed = [question.event for question in questions[1:]], False


def _still_open(session: Session, events: Sequence[Event]) -> list[Question]:
    questions = (_question(session, event) for event in events if happening(event).sequel)
    return list({question.text: question for question in questions if question}.values())


def _question(session: Session, event: Event) -> Question | None:
    facts, creature = happening(event), session.state.creature(event.who[0][0]) if event.who else None
    if facts.sequel == "wandering":
        return Question(event, _("A wandering monster comes: what is it?"), partial(wander, session))
    if not creature or not creature.alive:
        return None
    text = journal.sentence(event)
    ask: Callable[[Session, Creature], Flow[None]]
    if facts.sequel == "stay_or_rise" and creature.down == "open" and not keeping_out(creature):
        ask = choices.stay_or_rise
    elif facts.sequel == "choose_loss" and creature.losses:
        ask = choices.choose_loss
    elif facts.sequel == "resolve_ritual" and creature.ready_ritual:
        ask = spell.resolve
    elif facts.sequel == "epic_failure":
        text, ask = fill("Epic failure of {who}: what comes of it?", who=creature.name), choices.epic_failure
    elif isinstance(facts, TrackAtLimit) and (text := choices.limit_question(creature)):
        ask = choices.at_the_limit
    else:
        return None
    return Question(event, text, partial(ask, session, creature))


def _show_odds(event: Event) -> Flow[None]:
    table = journal.odds_table(event)
    yield from Reader(table.title, lambda _width: [line(f" {row}") for row in table.lines()], fleeting=True).ask()
