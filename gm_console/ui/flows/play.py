"""Playing commands from the screen: asking for real dice, warning before a skip, and following up."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from gm_console.commands.parse import split
from gm_console.commands.table import VERBS
from gm_console.commands.verb import FORCE
from gm_console.desk.history import Outcome
from gm_console.dice.rolls import Roll, RollNeededError, Rolls
from gm_console.engine.skip import DeadlySkipError
from gm_console.model.event import Event
from gm_console.model.refusal import Refusal
from gm_console.text import journal
from gm_console.text.language import language
from gm_console.ui.pages.page import Flow, Page
from gm_console.ui.session import Notice, Session

T = TypeVar("T")

# Events after which the master is asked something at once, or shown a page.
_FOLLOWED_UP = ("down", "loss.open", "ritual.ripe", "odds", "check.ability")
_NOTICED = (
    "warning",
    "time.stopped",
    "alarm.rings",
    "ritual.ripe",
    "dungeon.monster",
    "dungeon.rest_due",
    "light.low",
    "light.out",
)


def command(verb: str, /, **texts: object) -> str:
    """In the master's language, since undo and amend show it."""
    return VERBS[verb].write(language(), **texts)


def rolled(session: Session, work: Callable[[Rolls], T], kept: Sequence[Roll] = ()) -> Flow[T | None]:
    """Runs `work` again with each roll that the table is asked for. None if the master gives up."""
    asking = session.state.world.options.dice
    while True:
        rolls = session.desk.rolls(kept, asking)
        try:
            return work(rolls)
        except RollNeededError as error:
            from gm_console.ui.flows.dice import ask_roll

            if not (answer := (yield from ask_roll(session, error.need, rolls.made))):
                return None
            kept, asking = [*rolls.fresh, answer.roll], "console" if answer.and_the_rest else asking


def attempt(session: Session, lines: Sequence[str], kept: Sequence[Roll] = ()) -> Flow[Outcome | None]:
    """What the lines would do, once the dice are in and any death on the way has been faced."""
    made: list[Roll] = []

    def work(rolls: Rolls) -> Outcome:
        nonlocal made
        made = rolls.made
        return session.desk.attempt(lines, rolls)

    try:
        return (yield from rolled(session, work, kept))
    except DeadlySkipError as deadly:
        if FORCE not in (skip := split(lines[-1])).verb.params:
            raise
        from gm_console.ui.flows.clock.skips import face_deaths

        instead = yield from face_deaths(deadly, skip)
        return (yield from attempt(session, [*lines[:-1], instead], made)) if instead else None


def _notice(events: Sequence[Event]) -> Notice | None:
    """What must not be lost among the journal's lines."""
    if events and events[0].kind in ("undone", "redone"):
        return Notice(journal.sentence(events[0]), "accent")
    urgent = [journal.sentence(event) for event in events if event.kind.startswith(_NOTICED)]
    return Notice(f"! {' · '.join(urgent)}", "warn") if urgent else None


def accept(session: Session, outcome: Outcome) -> Flow[bool]:
    """Saves, and only then lets the screen show it. False if the master then loads another version instead."""
    was_sound = not session.desk.fault
    session.desk.accept(outcome)
    session.selection.marked.clear()
    session.reading = None
    session.notice = _notice(outcome.events)
    if session.desk.fault and was_sound:
        from gm_console.ui.flows.campaign.saving import settle_conflict

        yield from settle_conflict(session)
    return session.desk.campaign is outcome.campaign


def play(session: Session, *lines: str) -> Flow[Outcome | None]:
    """The lines are one undo step. None if the master gave up; a Refusal goes to the caller."""
    if lines and any(creature.timers_of("broken") for creature in session.state.creatures):
        from gm_console.ui.flows.clock.skips import mind_splints

        lines = yield from mind_splints(session, lines)
    if not lines or not (outcome := (yield from attempt(session, lines))):
        return None
    if not (yield from accept(session, outcome)):
        return None
    if any(event.kind in _FOLLOWED_UP for event in outcome.events):
        from gm_console.ui.flows.fight.choices import follow_up

        yield from follow_up(session, outcome.events)
    return outcome


def submit(session: Session, page: Page[T], lines_of: Callable[[T], Sequence[str]]) -> Flow[Outcome | None]:
    """Asks until what the page says is accepted. A refusal shows on the page, with what was typed intact."""
    return page.until(lambda answer: play(session, *lines_of(answer)))


def preview(session: Session, *lines: str) -> Outcome | Refusal:
    """What the lines would do, with dice that are thrown away."""
    try:
        return session.desk.attempt(lines, Rolls(Random(0)))
    except Refusal as why:
        return why
