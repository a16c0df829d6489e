"""Who hears what. This is the only place that decides it.

A rule never says whether an event is secret. It says who the event is about, and it names the cause of what it is
doing, with `Scene.caused_by`. Everything that follows from a secret cause is the master's, unless the event's
declaration says that players see it anyway, as they see damage.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from gm_console.events.declaration import Declaration
from gm_console.model.creature import Creature
from gm_console.model.journal_entry import Audience, SecretName
from gm_console.model.timer import Timer


class SecretCommand(NamedTuple):
    """The master gave the command the flag `secret`."""


class SpellBy(NamedTuple):
    caster: Creature


class FightWith(NamedTuple):
    """The end of a fight. `rewarded` says that the party got something out of it."""

    foes: Sequence[Creature]
    rewarded: bool


EventCause = SecretCommand | SpellBy | FightWith | Timer


def audience(
    declared: Declaration, who: Sequence[Creature], causes: Sequence[EventCause], *, masters_dice: bool
) -> Audience:
    """What players get of an event. `masters_dice` says that it carries a roll that they must not see."""
    involved = list(who)
    # What happens to a victim in plain sight is told in full, whoever cast the spell.
    if declared.redacted and declared.if_secret == "master":
        involved += [cause.caster for cause in causes if isinstance(cause, SpellBy)]
    heard: Audience = "all"
    if any_secret(causes):
        heard = declared.if_secret
    if heard == "master" or any(creature.hidden for creature in involved):
        return "master"
    if heard == "gist" or not declared.public or any(creature.is_foe for creature in involved):
        # A foe's event that has no gist gives players nothing to read, and yet it is no secret.
        return "gist" if declared.redacted or declared.public else "master"
    return "words" if masters_dice else heard


def any_secret(causes: Iterable[EventCause]) -> bool:
    return any(map(_is_secret, causes))


def _is_secret(cause: EventCause) -> bool:
    match cause:
        case Timer():
            return cause.secret
        case FightWith():
            return not cause.rewarded and all(foe.hidden for foe in cause.foes)
    return isinstance(cause, SecretCommand)


def timers_are_secret(causes: Sequence[EventCause]) -> bool:
    """Whether a timer that starts now is secret. Players learn neither the name nor the length of a foe's spell."""
    return any_secret(causes) or any(isinstance(cause, SpellBy) and cause.caster.is_foe for cause in causes)


def may_see_odds(caster: Creature, targets: Iterable[Creature]) -> bool:
    """Players follow the odds of their own caster, unless those would tell them of a hidden foe."""
    return caster.in_party and not any(target.hidden for target in targets)


def known_facts(facts: Mapping[str, Any]) -> dict[str, Any]:
    """Those of an event's facts that hold a secret name, with the name that players know in its place."""
    return {key: _as_known(value) for key, value in facts.items() if _holds_a_secret(value)}


def _holds_a_secret(value: Any) -> bool:
    return isinstance(value, SecretName) or (isinstance(value, list | tuple) and any(map(_holds_a_secret, value)))


def _as_known(value: Any) -> Any:
    if isinstance(value, SecretName):
        return value.known_as
    return [_as_known(part) for part in value] if _holds_a_secret(value) else value
