"""What comes after any dialog or key: the card of its result, and the questions that it raised."""

from gm_console.events.campaign import Redone, Undone
from gm_console.events.clock import TimePasses
from gm_console.events.table import event_of
from gm_console.ui.pages.page import Dialog
from gm_console.ui.session import Session


def with_follow_up(session: Session, flow: Dialog[object] | None) -> Dialog[None]:
    """A round that raises no question has nothing to show, and loads nothing."""
    session.news, session.card = [], None
    if flow:
        yield from flow
    facts = [event_of(event) for event in session.news]
    if not facts or isinstance(facts[0], Undone | Redone):
        return
    timed = any(isinstance(fact, TimePasses) for fact in facts)
    if not timed or any(fact.follow_up not in (None, "notice") for fact in facts):
        from gm_console.ui.flows.sequels import show_result

        yield from show_result(session, timed=timed)
