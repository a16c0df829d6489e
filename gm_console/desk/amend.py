"""A late correction: strike or rewrite an earlier step, and play the later ones again with their dice.

A correction is itself a step, and a struck step keeps its place, so that "N steps back" always
counts what `undo` would.
"""

from collections.abc import Sequence

from gm_console.commands import values
from gm_console.commands.parse import Command, split
from gm_console.desk.history import Outcome, make_step, next_id, rewound, summary
from gm_console.dice.rolls import Kept, Roll, Rolls
from gm_console.model import limits
from gm_console.model.campaign import Amendment, Campaign, Play, Step, Swap
from gm_console.model.event import Event
from gm_console.model.patch import difference
from gm_console.model.refusal import Refusal
from gm_console.model.state import State


def amend(campaign: Campaign, command: Command, rolls: Rolls) -> Outcome:
    target, replacement = _read(campaign, command)
    plays = {step.id: step.play for step in campaign.steps}
    since = target.id
    if target.amendment:
        # Striking a correction puts back what it had replaced.
        since = target.amendment.target
        if since not in plays:
            raise Refusal("That correction changed a step that undo no longer reaches.")
        if any(split(line).verb is command.verb for line in target.amendment.replaced.lines):
            raise Refusal("That correction changed another correction: only “undo” takes it back.")
        if any(s.id > target.id and s.amendment and s.amendment.target == since for s in campaign.steps):
            raise Refusal("A later correction changed the same step: amend that one.")
        plays[since] = target.amendment.replaced
    old_steps = tuple(step for step in campaign.steps if step.id >= since)
    journal, old_entries = campaign.journal.minus(sum(step.entries for step in old_steps))
    old_states = rewound(campaign.state, (step.back for step in reversed(old_steps)))

    state = old_states[-1]
    steps: list[Step] = []
    entries: list[Event] = []
    position = 0
    for step, old_state in zip(old_steps, reversed(old_states), strict=False):
        events = list(old_entries[position : position + step.entries])
        position += step.entries
        if step is target:
            rolls.recalled = Kept(_rolls_of(step.play, old_state, state), anyone=True)
            state, events, step = make_step(state, step.id, replacement, rolls)
        elif step.amendment:
            step = step.but(amendment=step.amendment.but(back=None))
        else:
            rolls.recalled = Kept(_rolls_of(plays[step.id], old_state, state))
            state, events, step = _replay(state, step.id, plays[step.id], rolls)
        steps.append(step)
        entries += events

    facts = {"old": summary(target.play), "new": replacement[0].text if replacement else ""}
    told = Event("amended.rewritten" if replacement else "amended.struck", state.world.moment, facts=facts)
    reachable = _from_on(next_id(campaign) - limits.UNDO, old_steps)
    back = Swap(since, difference(state, campaign.state), len(entries) + 1, old_entries, reachable)
    steps.append(
        Step(
            next_id(campaign),
            Play((command.text,)),
            entries=1,
            amendment=Amendment(target.id, target.play, back),
        )
    )
    all_steps = (*campaign.steps[: -len(old_steps)], *steps)[-limits.UNDO :]
    return Outcome(Campaign(state, journal.plus([*entries, told]), all_steps), [*entries, told])


def _from_on(first: int, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """A correction's way back holds earlier corrections, with theirs. Past undo's reach the chain is cut."""
    kept = []
    for step in steps:
        if step.id < first:
            continue
        if step.amendment and (back := step.amendment.back):
            step = step.but(amendment=step.amendment.but(back=back.but(steps=_from_on(first, back.steps))))
        kept.append(step)
    return tuple(kept)


def _read(campaign: Campaign, command: Command) -> tuple[Step, Sequence[Command]]:
    if not command.tokens:
        raise Refusal("Say how many steps back. Usage: {usage}", usage=command.verb.usage())
    back = values.number(command.tokens[0].text, 1)
    if back > len(campaign.steps):
        raise Refusal("Undo reaches only {count:#step|steps} back.", count=len(campaign.steps))
    target = campaign.steps[-back]
    if len(command.tokens) == 1:
        if command.dice:
            raise Refusal("Striking a step out rolls no dice.")
        if not target.play.lines:
            raise Refusal("That step is struck out already.")
        return target, []
    first = command.tokens[1]
    inner = split(first.text if first.quoted and len(command.tokens) == 2 else command.text[first.start :])
    if inner.verb.query:
        raise Refusal("“{verb}” works only by itself.", verb=inner.verb.term)
    return target, [inner._replace(dice=inner.dice + command.dice)]


def _replay(state: State, step_id: int, record: Play, rolls: Rolls) -> tuple[State, list[Event], Step]:
    try:
        return make_step(state, step_id, [split(line) for line in record.lines], rolls)
    except Refusal as why:
        raise Refusal(
            "After that change, “{command}” no longer works. {why}", command=summary(record), why=why
        ) from None


def _rolls_of(record: Play, then: State, now: State) -> list[Roll]:
    """Rolls are kept by name, so they follow a creature whose name the correction changed."""
    names = {creature.name for creature in now.creatures}
    gone = (creature for creature in then.creatures if creature.name not in names)
    renamed = {old.name: new.name for old in gone if (new := now.creature(old.id))}
    return [
        Roll(throws.purpose, renamed.get(throws.who, throws.who), throws.dice, total)
        for throws in record.throws
        for total in throws.totals
    ]
