"""Blows that come to nothing, breath, gaze and turning."""

from gm_console.events.base import Happening, Wording, event
from gm_console.model.refusal import N_


@event("unleashed", N_("{who} attacks: {name:name}"), "warn", public=True, gist=N_("{who} attacks: {name:name}"))
class Unleashed(Happening, frozen=True):
    """An attack that needs no roll to hit."""

    name: Wording


@event("turning.tried", N_("{who} turns the undead{roll:?, rolling |}"), public=True)
class TurningTried(Happening, frozen=True):
    roll: int | None


@event("turning.reach", N_("{who}: the turning reaches {dice:#hit die|hit dice}"), public=True)
class TurningReach(Happening, frozen=True):
    dice: int


@event("turning.turned", N_("{who} is turned, and flees"), "good", gist=N_("{who} is turned, and flees"))
class Turned(Happening, frozen=True):
    pass


@event("turning.unmoved", N_("{who} is not turned"), gist=N_("{who} is not turned"))
class NotTurned(Happening, frozen=True):
    pass


@event(
    "held",
    N_("{who} holds {count:#blow|blows}: {other} has dropped"),
    "warn",
    bookkeeping=True,
)
class Held(Happening, frozen=True):
    count: int


@event("unharmed", N_("{who} is unharmed"), "warn", public=True, gist=N_("{who} is unharmed"))
class Unharmed(Happening, frozen=True):
    """By a hit with a weapon that cannot hurt it."""


@event("fight.retreats", N_("{who} goes back to room {title}"))
class GoesBack(Happening, frozen=True):
    title: str
