"""Beginning a new evening automatically, at the first command of play after some hours away."""

from collections.abc import Sequence
from random import Random

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.dice.rolls import Rolls
from gm_console.events.adventure_events import EveningBegins
from gm_console.events.campaign_events import Redone, Undone
from gm_console.events.clock_events import TimePasses
from gm_console.events.registry import event_of
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.public import projection
from gm_console.rules.clock.passing_time import DeadlySkipError
from gm_console.text.language import language


def next_number(state: State) -> int:
    """Returns the next evening's number. Time that passed before any evening was marked counts as evening 1."""
    return max(state.world.progress.evening, int(state.world.clock > 0)) + 1


def begin_before(open_campaign: OpenCampaign, lines: Sequence[str]) -> None:
    """Begins an evening, as a step of its own, if the lines that are about to be run count as play.

    The lines are only tried here. Preparation, undo, redo and corrections begin no evening.
    """
    from gm_console.commands.verbs.adventure_verbs import evening  # The first frame does not wait for the verbs.

    try:
        outcome = open_campaign.attempt(lines, Rolls(Random(0)))
        facts = [event_of(event) for event in outcome.events]
        is_step = outcome.campaign is not open_campaign.campaign and facts and not isinstance(facts[0], Undone | Redone)
        if not is_step or outcome.campaign.steps[-1].correction or not _is_play(outcome.events):
            return
    except DeadlySkipError:
        # A wait that would kill someone is refused until the master confirms it, but it still counts as play.
        facts = []
    except Refusal:
        return
    open_campaign.evening_due = False
    if not any(isinstance(fact, EveningBegins) for fact in facts):
        open_campaign.accept(
            open_campaign.attempt([evening.write(language(), number=next_number(open_campaign.state))])
        )


def _is_play(events: Sequence[JournalEntry]) -> bool:
    """Returns whether the events count as play: players hear of one that passes time or is not just bookkeeping.

    The master's notes, rooms and hidden foes do not count, since they are preparation.
    """
    kinds = (entry.kind for entry in projection.entries(events))
    return any(issubclass(kind, TimePasses) or not kind.declared.bookkeeping for kind in kinds)
