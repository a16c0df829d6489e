"""Blows that come to nothing, breath, gaze and turning."""

from gm_console.events.base import Event, Wording, declare_event
from gm_console.model.refusal import N_


@declare_event(
    "unleashed", N_("{who} attacks: {name:name}"), "warn", public=True, redacted=N_("{who} attacks: {name:name}")
)
class Unleashed(Event, frozen=True):
    """An attack that needs no roll to hit."""

    name: Wording


@declare_event("turning.tried", N_("{who} turns the undead{roll:?, rolling |}"), public=True)
class TurningTried(Event, frozen=True):
    roll: int | None


@declare_event("turning.reach", N_("{who}: the turning reaches {dice:#hit die|hit dice}"), public=True)
class TurningReach(Event, frozen=True):
    dice: int


@declare_event("turning.turned", N_("{who} is turned, and flees"), "good", redacted=N_("{who} is turned, and flees"))
class Turned(Event, frozen=True):
    pass


@declare_event("turning.unmoved", N_("{who} is not turned"), redacted=N_("{who} is not turned"))
class NotTurned(Event, frozen=True):
    pass


@declare_event(
    "held",
    N_("{who} holds {count:#blow|blows}: {other} has dropped"),
    "warn",
    bookkeeping=True,
)
class Held(Event, frozen=True):
    count: int


@declare_event("unharmed", N_("{who} is unharmed"), "warn", public=True, redacted=N_("{who} is unharmed"))
class Unharmed(Event, frozen=True):
    """By a hit with a weapon that cannot hurt it."""


@declare_event("fight.retreats", N_("{who} goes back to room {title}"))
class GoesBack(Event, frozen=True):
    title: str
