"""A late correction: strike, rewrite or insert a command, and play the later ones again.

A correction is itself one step, a struck step keeps its place, and an inserted command is part of the step
that it stands before. So "N steps back" always counts what `undo` would.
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
    """`plays` take the place of those with their ids. A `command` then takes that of the `target`'s."""

    target: int
    plays: dict[int, Commands]
    command: Command | None
    told: Event


def amend(campaign: Campaign, command: Command, rolls: Rolls) -> CommandResult:
    """`amend` and `insert` alike."""
    step, replacement, force = _read(campaign, command)
    steps, new_id = campaign.steps, next_id(campaign)
    if replacement and command.verb is campaign_verbs.insert:
        host = step.replace(inserted=(*step.inserted, StepPart(-new_id, Commands())))
        steps = tuple(host if other is step else other for other in steps)
        change = _Change(-new_id, {-new_id: Commands()}, replacement, Inserted(replacement.text, summary(step.play)))
    elif replacement:
        old = rewritten_by(steps, step)
        change = _Change(_subject(step), {_subject(step): old}, replacement, Rewritten(summary(old), replacement.text))
    else:
        change = _Change(_subject(step), _striking(steps, step), None, Struck(summary(step.play)))

    first = _reach(steps, change)
    old_steps = campaign.steps[first:]
    journal, old_entries = campaign.journal.minus(sum(step.entries for step in old_steps))
    start = rewound(campaign.state, (step.back for step in reversed(old_steps)))
    names = {key: name for entry in old_entries for key, name in entry.who}
    replay = Replay(start, new_id, rolls, names, force=force)
    new_steps, entries, replaced = _play_on(replay, steps[first:], old_entries, change)

    state = replay.state
    news = (change.told, *_renamed(campaign.state, replay), *map(Dropped, replay.dropped), *replay.passed_over)
    told = [what.as_entry(state.world.moment) for what in news]
    entries += told
    reachable = _from_on(new_id - limits.UNDO, old_steps)
    back = Revision(old_steps[0].id, patch_between(state, campaign.state), len(entries), old_entries, reachable)
    amendment = Correction(
        change.target, replaced.pop(change.target), back, tuple(StepPart(*s) for s in replaced.items())
    )
    own = Step(new_id, Commands((command.text,), rules=RULES), entries=len(told), amendment=amendment)
    return CommandResult(
        Campaign(state, journal.plus(entries), (*steps[:first], *new_steps, own)[-limits.UNDO :]), entries
    )


def rewritten_by(steps: Sequence[Step], step: Step) -> Commands:
    """What rewriting this step would replace: for a correction, what it corrected; if struck out, as it last was."""
    subject = _subject(step)
    earlier = (old for later in reversed(steps) for old in _changed_by(later) if old.id == subject)
    versions = (*(slot for host in steps for slot in host.slots if slot.id == subject), *earlier)
    return next((slot.play for slot in versions if slot.play.lines), Commands())


def _subject(step: Step) -> int:
    return step.amendment.target if step.amendment else step.id


def _changed_by(step: Step) -> tuple[StepPart, ...]:
    """The plays that a correction changed, as they were before it."""
    return (StepPart(step.amendment.target, step.amendment.replaced), *step.amendment.others) if step.amendment else ()


def _striking(steps: Sequence[Step], step: Step) -> dict[int, Commands]:
    """Striking a correction puts back all that it had changed."""
    if not step.play.lines:
        raise Refusal("That step is struck out already.")
    restored = {old.id: old.play for old in _changed_by(step)}
    corrections = {other.id for other in steps if other.amendment}
    for later in (later for later in steps if later.id > step.id and later.play.lines):
        changed = {old.id for old in _changed_by(later)}
        # One that only struck another correction leaves the step as that one found it.
        if changed & restored.keys() and not changed & corrections:
            raise Refusal("A later correction changed the same step: amend that one.")
    return restored | {step.id: Commands()}


def _reach(steps: Sequence[Step], change: _Change) -> int:
    """The place of the first step to play again."""
    places = {slot.id: place for place, step in enumerate(steps) for slot in step.slots}
    if not change.plays.keys() <= places.keys():
        raise Refusal("That correction changed a step that undo no longer reaches.")
    first = min(places[key] for key in change.plays)
    for step in steps[first:]:
        for slot in step.inserted if step.amendment else step.slots:
            play = change.plays.get(slot.id, slot.play)
            if play.lines and play.rules != RULES:
                raise Refusal(
                    "“{command}” was played under the rules of another version, so it cannot be played again. "
                    "Use “undo”, or put things right with new commands.",
                    command=summary(play),
                )
    return first


def _play_on(
    replay: Replay, steps: Iterable[Step], old_entries: Sequence[JournalEntry], change: _Change
) -> tuple[list[Step], list[JournalEntry], dict[int, Commands]]:
    """The steps as they now are, their entries, and the plays that were changed, as they were."""
    new_steps: list[Step] = []
    entries: list[JournalEntry] = []
    replaced: dict[int, Commands] = {}
    position = 0
    for step in steps:
        before, slots = replay.state, []
        for slot in step.slots:
            play, dropped = change.plays.get(slot.id, slot.play), len(replay.dropped)
            position += slot.entries
            if step.amendment and slot.id == step.id:
                events = list(old_entries[position - slot.entries : position])
            elif change.command and slot.id == change.target:
                play, events = replay.instead(play, change.command)
            else:
                play, events = replay.again(play)
            if slot.id in change.plays or len(replay.dropped) > dropped:
                replaced[slot.id] = slot.play
            slots.append(StepPart(slot.id, play, len(events)))
            entries += events
        amendment = step.amendment and _played_over(step.amendment, replay.ids)
        back, count = patch_between(replay.state, before), sum(slot.entries for slot in slots)
        new_steps.append(Step(step.id, slots[-1].play, back, count, amendment, tuple(slots[:-1])))
    return new_steps, entries, {key: replay.ids.play(play) for key, play in replaced.items()}


def _renamed(before: State, replay: Replay) -> list[Renamed]:
    now = {creature.id: creature.name for creature in replay.state.creatures}
    names = {old.name: now.get(replay.ids.new(old.id), old.name) for old in before.creatures}
    changed = {old: new for old, new in names.items() if old != new}
    return [Renamed([*changed], [*changed.values()])] if changed else []


def _played_over(old: Correction, ids: IdMap) -> Correction:
    """An earlier correction that was played over. It keeps no way back: undoing the later one restores that."""
    others = tuple(slot.replace(play=ids.play(slot.play)) for slot in old.others)
    return Correction(old.target, ids.play(old.replaced), None, others)


def _from_on(first: int, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """A correction's way back holds earlier corrections, with theirs. Past undo's reach the chain is cut."""
    kept = []
    for step in steps:
        if step.id < first:
            continue
        if step.amendment and (back := step.amendment.back):
            step = step.replace(amendment=step.amendment.replace(back=back.replace(steps=_from_on(first, back.steps))))
        kept.append(step)
    return tuple(kept)


def _read(campaign: Campaign, command: Command) -> tuple[Step, Command | None, bool]:
    """The step, the command if there is one, and whether `force` stands next to the number."""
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
