"""Corrections: striking out, rewriting or inserting a past command, and replaying the later ones.

A correction is itself one undo step. A struck-out step stays in the list, with no commands, and an inserted command
joins the step that follows it. So "N steps back" always counts the same steps as `undo`.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gm_console.campaign.history import CommandResult, next_id, rewound, summary
from gm_console.campaign.replay import Replay
from gm_console.campaign.replay_dice import IdMap
from gm_console.commands.apply import only_by_itself
from gm_console.commands.parser import Command, split
from gm_console.commands.verbs import campaign_verbs
from gm_console.dice.rolls import Rolls
from gm_console.events.campaign_events import Dropped, Inserted, Renamed, Rewritten, Struck
from gm_console.events.declaration import Event
from gm_console.model import limits
from gm_console.model.campaign import RULES, Campaign, Commands, Correction, Revision, Step, StepPart
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.patch import patch_between
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.reading import values


class _Change(NamedTuple):
    """The edit that an `amend` or `insert` command asks for, before any step is replayed.

    `target` is the id of the StepPart being corrected. `new_commands` maps the ids of parts to the commands that they
    hold from now on. `command` is the new command to run in place of the target's, or None to strike the target out.
    `announcement` is the event that tells the master of the correction.
    """

    target: int
    new_commands: dict[int, Commands]
    command: Command | None
    announcement: Event


def amend(campaign: Campaign, command: Command, rolls: Rolls) -> CommandResult:
    """Runs an `amend` or `insert` command: rewinds to the step, changes it, and replays the steps after it."""
    step, replacement, force = _parse(campaign, command)
    steps, new_id = campaign.steps, next_id(campaign)
    if replacement and command.verb is campaign_verbs.insert:
        host = step.replace(inserted=(*step.inserted, StepPart(-new_id, Commands())))
        steps = tuple(host if other is step else other for other in steps)
        change = _Change(
            -new_id, {-new_id: Commands()}, replacement, Inserted(replacement.text, summary(step.commands))
        )
    elif replacement:
        old = rewritten_by(steps, step)
        change = _Change(
            _target_id(step), {_target_id(step): old}, replacement, Rewritten(summary(old), replacement.text)
        )
    else:
        change = _Change(_target_id(step), _commands_after_striking(steps, step), None, Struck(summary(step.commands)))

    first = _first_to_replay(steps, change)
    old_steps = campaign.steps[first:]
    journal, old_entries = campaign.journal.minus(sum(step.entries for step in old_steps))
    start = rewound(campaign.state, (step.back for step in reversed(old_steps)))
    names = {key: name for entry in old_entries for key, name in entry.who}
    replay = Replay(start, new_id, rolls, names, force=force)
    new_steps, entries, replaced = _replay_steps(replay, steps[first:], old_entries, change)

    state = replay.state
    news = (change.announcement, *_renamed(campaign.state, replay), *map(Dropped, replay.dropped), *replay.passed_over)
    announcements = [event.as_entry(state.world.moment) for event in news]
    entries += announcements
    reachable = _steps_since(new_id - limits.UNDO, old_steps)
    back = Revision(old_steps[0].id, patch_between(state, campaign.state), len(entries), old_entries, reachable)
    old_target = replaced.pop(change.target)
    others = tuple(StepPart(key, commands) for key, commands in replaced.items())
    correction = Correction(change.target, old_target, back, others)
    correction_step = Step(
        new_id, Commands((command.text,), rules=RULES), entries=len(announcements), correction=correction
    )
    return CommandResult(
        Campaign(state, journal.plus(entries), (*steps[:first], *new_steps, correction_step)[-limits.UNDO :]), entries
    )


def rewritten_by(steps: Sequence[Step], step: Step) -> Commands:
    """Returns the commands that `amend` would replace if it rewrote `step`, which is one of `steps`.

    They are usually the step's own. If `step` is a correction, they are those of the step that it corrected. If those
    were struck out, they are the last commands held before that.
    """
    target_id = _target_id(step)
    earlier = (old for later in reversed(steps) for old in _parts_changed_by(later) if old.id == target_id)
    versions = (*(part for host in steps for part in host.parts if part.id == target_id), *earlier)
    return next((part.commands for part in versions if part.commands.lines), Commands())


def _target_id(step: Step) -> int:
    """Returns the id of the StepPart that amending `step` changes: its own, or for a correction the corrected one."""
    return step.correction.target if step.correction else step.id


def _parts_changed_by(step: Step) -> tuple[StepPart, ...]:
    """Returns the former version of every StepPart that the correction `step` changed. An ordinary step gives ()."""
    return (
        (StepPart(step.correction.target, step.correction.replaced), *step.correction.others) if step.correction else ()
    )


def _commands_after_striking(steps: Sequence[Step], step: Step) -> dict[int, Commands]:
    """Returns the commands that each affected StepPart must hold, by its id, for `step` to be struck out.

    The step itself gets no commands. If it is a correction, the parts that it changed get their former commands back.
    """
    if not step.commands.lines:
        raise Refusal("That step is struck out already.")
    restored = {old.id: old.commands for old in _parts_changed_by(step)}
    corrections = {other.id for other in steps if other.correction}
    for later in (later for later in steps if later.id > step.id and later.commands.lines):
        changed = {old.id for old in _parts_changed_by(later)}
        # A later correction of the same step blocks this one, unless it struck out a correction, since that only put
        # the step back as it was.
        if changed & restored.keys() and not changed & corrections:
            raise Refusal("A later correction changed the same step: amend that one.")
    return restored | {step.id: Commands()}


def _first_to_replay(steps: Sequence[Step], change: _Change) -> int:
    """Returns the index of the first step to replay, and refuses if any step from there on cannot be replayed."""
    places = {part.id: place for place, step in enumerate(steps) for part in step.parts}
    if not change.new_commands.keys() <= places.keys():
        raise Refusal("That correction changed a step that undo no longer reaches.")
    first = min(places[key] for key in change.new_commands)
    for step in steps[first:]:
        for part in step.inserted if step.correction else step.parts:
            commands = change.new_commands.get(part.id, part.commands)
            if commands.lines and commands.rules != RULES:
                raise Refusal(
                    "“{command}” was played under the rules of another version, so it cannot be played again. "
                    "Use “undo”, or put things right with new commands.",
                    command=summary(commands),
                )
    return first


def _replay_steps(
    replay: Replay, steps: Iterable[Step], old_entries: Sequence[JournalEntry], change: _Change
) -> tuple[list[Step], list[JournalEntry], dict[int, Commands]]:
    """Replays the steps with `change` applied. `old_entries` are the journal entries that they wrote before.

    Returns the new steps, their new journal entries, and the former commands of each changed StepPart, by its id.
    """
    new_steps: list[Step] = []
    entries: list[JournalEntry] = []
    replaced: dict[int, Commands] = {}
    position = 0
    for step in steps:
        before, parts = replay.state, []
        for part in step.parts:
            commands, dropped = change.new_commands.get(part.id, part.commands), len(replay.dropped)
            position += part.entries
            if step.correction and part.id == step.id:
                # An earlier correction is not run again, since the steps that it changed already hold its effect.
                events = list(old_entries[position - part.entries : position])
            elif change.command and part.id == change.target:
                commands, events = replay.instead(commands, change.command)
            else:
                commands, events = replay.again(commands)
            if part.id in change.new_commands or len(replay.dropped) > dropped:
                replaced[part.id] = part.commands
            parts.append(StepPart(part.id, commands, len(events)))
            entries += events
        correction = step.correction and _after_replay(step.correction, replay.ids)
        back, count = patch_between(replay.state, before), sum(part.entries for part in parts)
        new_steps.append(Step(step.id, parts[-1].commands, back, count, correction, tuple(parts[:-1])))
    return new_steps, entries, {key: replay.ids.commands(commands) for key, commands in replaced.items()}


def _renamed(before: State, replay: Replay) -> list[Renamed]:
    """Returns an event that lists the creatures whose names the replay changed, or no event if there are none."""
    now = {creature.id: creature.name for creature in replay.state.creatures}
    names = {old.name: now.get(replay.ids.new(old.id), old.name) for old in before.creatures}
    changed = {old: new for old, new in names.items() if old != new}
    return [Renamed([*changed], [*changed.values()])] if changed else []


def _after_replay(old: Correction, ids: IdMap) -> Correction:
    """Returns the record of an earlier correction, with its creatures' ids updated to those after a replay.

    Its undo data is dropped: it can be undone only after the later correction is, which brings that data back.
    """
    others = tuple(part.replace(commands=ids.commands(part.commands)) for part in old.others)
    return Correction(old.target, ids.commands(old.replaced), None, others)


def _steps_since(first: int, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Returns the steps whose id is at least `first`, and also drops older steps from each correction's undo data.

    A correction's undo data holds copies of earlier corrections with their own, so it would otherwise grow without end.
    """
    kept = []
    for step in steps:
        if step.id < first:
            continue
        if step.correction and step.correction.back:
            back = step.correction.back
            step = step.replace(
                correction=step.correction.replace(back=back.replace(steps=_steps_since(first, back.steps)))
            )
        kept.append(step)
    return tuple(kept)


def _parse(campaign: Campaign, command: Command) -> tuple[Step, Command | None, bool]:
    """Parses a correction. Returns the step, the new command if there is one, and whether `force` was given."""
    forcing = [token for token in command.tokens[:2] if token.bare and command.verb.flags.find(token.text)][:1]
    words = [token for token in command.tokens if token not in forcing]
    if not words:
        raise Refusal("Say how many steps back. Usage: {usage}", usage=command.verb.usage())
    back = values.number(command.text[words[0].start : words[0].end].strip('"'), 1)
    if back > len(campaign.steps):
        raise Refusal("Undo reaches only {count:#step|steps} back.", count=len(campaign.steps))
    if len(words) == 1:
        if command.verb is campaign_verbs.insert:
            raise Refusal("Say which command was forgotten. Usage: {usage}", usage=command.verb.usage())
        if command.dice:
            raise Refusal("Striking a step out rolls no dice.")
        return campaign.steps[-back], None, bool(forcing)
    inner = split(words[1].text if words[1].quoted and len(words) == 2 else command.text[words[1].start :])
    if inner.verb.query or not inner.verb.run:
        raise only_by_itself(inner)
    return campaign.steps[-back], inner._replace(dice=inner.dice + command.dice), bool(forcing)
