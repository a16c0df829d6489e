"""Playing a step, undo and redo. A campaign is immutable, so each of these returns a new one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec

from gm_console.commands.apply import apply
from gm_console.commands.parser import Command
from gm_console.dice.rolls import Rolls
from gm_console.events.campaign_events import Redone, Undone
from gm_console.model import limits
from gm_console.model.campaign import Campaign, Commands, Revision, Step
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.patch import Patch, patch_between, patched
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.rules import consistency
from gm_console.rules.tags import with_missing_letters
from gm_console.text.language import language


class CommandResult(NamedTuple):
    """The campaign as a command would leave it, and the journal entries to show to the master."""

    campaign: Campaign
    events: Sequence[JournalEntry]


def next_id(campaign: Campaign) -> int:
    return campaign.steps[-1].id + 1 if campaign.steps else 1


def play(campaign: Campaign, commands: Sequence[Command], rolls: Rolls) -> CommandResult:
    """Runs the commands as one undo step. Commands that only ask something make no step."""
    state, events, played = apply(campaign.state, commands, rolls, language())
    if all(command.verb.query for command in commands):
        return CommandResult(campaign, events)
    step = Step(next_id(campaign), played, patch_between(state, campaign.state), len(events))
    return CommandResult(
        Campaign(state, campaign.journal.plus(events), (*campaign.steps, step)[-limits.UNDO :]), events
    )


def undo(campaign: Campaign) -> CommandResult:
    if not campaign.steps:
        raise Refusal("There is nothing to undo. Undo reaches {limit} commands back.", limit=limits.UNDO)
    step = campaign.steps[-1]
    back = (step.correction and step.correction.back) or Revision(step.id, step.back, step.entries)
    undone, forward = _apply_revision(campaign, back)
    entry = Undone(summary(step.commands)).as_entry(undone.state.world.moment)
    return CommandResult(msgspec.structs.replace(undone, undone=(*campaign.undone, forward)), [entry])


def redo(campaign: Campaign) -> CommandResult:
    if not campaign.undone or not campaign.undone[-1].steps:
        raise Refusal("There is nothing to redo.")
    redone, _ = _apply_revision(campaign, campaign.undone[-1])
    entry = Redone(summary(redone.steps[-1].commands)).as_entry(redone.state.world.moment)
    return CommandResult(
        msgspec.structs.replace(redone, undone=campaign.undone[:-1]), [entry, *campaign.undone[-1].entries]
    )


def summary(played: Commands) -> str:
    """Returns a step's commands on one line: the first two, and a count of any others."""
    return "; ".join(played.lines[:2]) + (f" (+{len(played.lines) - 2})" if len(played.lines) > 2 else "")


def _apply_revision(campaign: Campaign, revision: Revision) -> tuple[Campaign, Revision]:
    """Applies a revision. Returns the resulting campaign, and the revision that leads back from it."""
    state = rewound(campaign.state, [revision.patch])
    drop = campaign.journal.removable(revision.drop)
    journal, dropped = campaign.journal.minus(drop)
    kept = tuple(step for step in campaign.steps if step.id < revision.since)
    since, replaced = revision.since, campaign.steps[len(kept) :]
    if kept and drop < revision.drop:
        # Entries on a damaged page cannot be removed. Steps find their entries by counting back from the end, so the
        # previous step counts these as its own.
        since, replaced = kept[-1].id, (kept[-1], *replaced)
        kept = (*kept[:-1], _with_more_entries(kept[-1], revision.drop - drop))
    back = Revision(since, patch_between(state, campaign.state), len(revision.entries), dropped, replaced)
    return Campaign(state, journal.plus(revision.entries), (*kept, *revision.steps)[-limits.UNDO :]), back


def _with_more_entries(step: Step, count: int) -> Step:
    """Returns the step with its count of journal entries raised by `count`, so that undoing it removes those too."""
    correction = step.correction
    if correction and correction.back:
        correction = correction.replace(back=correction.back.replace(drop=correction.back.drop + count))
    return step.replace(entries=step.entries + count, correction=correction)


def rewound(state: State, patches: Iterable[Patch]) -> State:
    """Returns an earlier state, by applying the undo patches in order.

    Refuses if they no longer fit or give an inconsistent state, which happens when the file was edited by hand.
    """
    try:
        other = patched(state, patches)
        consistency.check(other, sound=state)
    except (msgspec.MsgspecError, Refusal):
        raise Refusal("That step no longer fits the campaign: the file was edited by hand since.") from None
    return with_missing_letters(other)
