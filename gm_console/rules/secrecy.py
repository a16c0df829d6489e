"""Decides how much of each event players may read. No other module decides that.

A rule never says whether an event is secret. It names the creatures that the event is about, and it names the cause of
what it is doing with `Scene.caused_by`. Only the master reads what follows from a secret cause, unless the event's
declaration says that players see it anyway, as they see damage.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from gm_console.events.declaration import Declaration
from gm_console.model.creature import Creature
from gm_console.model.gear import Item
from gm_console.model.journal_entry import Audience, SecretName
from gm_console.model.timer import Timer


class SecretCommand(NamedTuple):
    """The cause of everything done by a command that has the flag `secret`."""


class SpellBy(NamedTuple):
    """A cause for `Scene.caused_by`, which says that the events come from a spell of `caster`."""

    caster: Creature


class FightWith(NamedTuple):
    """A cause for `Scene.caused_by`, which marks the end of a fight with `foes`.

    `rewarded` says whether the party earned any experience.
    """

    foes: Sequence[Creature]
    rewarded: bool


EventCause = SecretCommand | SpellBy | FightWith | Timer | Item


def audience(
    declared: Declaration, who: Sequence[Creature], causes: Sequence[EventCause], *, masters_dice: bool
) -> Audience:
    """Returns how much of an event players may read.

    `who` are the creatures that the event is about. `masters_dice` says that the event carries a roll that players must
    not see.
    """
    involved = list(who)
    # A spell's caster counts as involved, so that a foe's spell is redacted. The exceptions are the events that
    # have no redacted sentence, and those that players see whatever their cause, such as damage to the party.
    if declared.redacted and declared.if_secret == "master":
        involved += [cause.caster for cause in causes if isinstance(cause, SpellBy)]
    by_cause: Audience = "all"
    if any_secret(causes):
        by_cause = declared.if_secret
    if by_cause == "master" or any(creature.hidden for creature in involved):
        return "master"
    if by_cause == "gist" or not declared.public or any(creature.is_foe for creature in involved):
        # A public event about a foe may have no redacted sentence. Players then read nothing, but the event is not
        # marked as a secret.
        return "gist" if declared.redacted or declared.public else "master"
    return "words" if masters_dice else by_cause


def any_secret(causes: Iterable[EventCause]) -> bool:
    return any(map(_is_secret, causes))


def _is_secret(cause: EventCause) -> bool:
    match cause:
        case Timer():
            # That a creature will get up again is one of its specials, which may give away what it is.
            return cause.secret or cause.gets_up
        case Item():
            return cause.known_as is not None
        case FightWith():
            return not cause.rewarded and all(foe.hidden for foe in cause.foes)
    return isinstance(cause, SecretCommand)


def timers_are_secret(causes: Sequence[EventCause]) -> bool:
    """Returns whether a timer started by these causes is secret.

    The timer of a foe's spell always is, so that players learn neither the spell's name nor its duration.
    """
    return any_secret(causes) or any(isinstance(cause, SpellBy) and cause.caster.is_foe for cause in causes)


def may_see_odds(caster: Creature, targets: Iterable[Creature]) -> bool:
    """Returns whether players may see a spell's odds: the caster is of the party, and no target is hidden."""
    return caster.in_party and not any(target.hidden for target in targets)


def known_facts(facts: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the players' version of those facts of an event that hold a `SecretName`. Other facts are left out."""
    return {key: _with_known_names(value) for key, value in facts.items() if _holds_a_secret(value)}


def _holds_a_secret(value: Any) -> bool:
    return isinstance(value, SecretName) or (isinstance(value, list | tuple) and any(map(_holds_a_secret, value)))


def _with_known_names(value: Any) -> Any:
    if isinstance(value, SecretName):
        return value.known_as
    return [_with_known_names(part) for part in value] if _holds_a_secret(value) else value
