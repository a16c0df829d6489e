"""What comes after any dialog or key: the questions that its commands raised, and the card of their result.

Most commands raise none, so what asks them is loaded only when one does.
"""

from gm_console.ui.pages.page import Flow
from gm_console.ui.session import Session

_FOLLOWED_UP = ("down", "loss.open", "ritual.ripe", "odds", "check.ability")


def followed(session: Session, flow: Flow[object] | None) -> Flow[None]:
    session.news, session.card = [], None
    was_sound = not session.desk.fault
    if flow:
        yield from flow
    if session.desk.fault and was_sound:
        from gm_console.ui.flows.campaign.saving import settle_conflict

        yield from settle_conflict(session)
    if any(event.kind in _FOLLOWED_UP for event in session.news):
        from gm_console.ui.flows.fight.choices import follow_up

        yield from follow_up(session, session.news)
