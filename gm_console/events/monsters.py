"""Allies, and what the master is told about a monster that was asked for."""

from gm_console.events.base import Happening, Wording, event
from gm_console.model.refusal import N_


@event("joins.ally", N_("{who} joins the party as an ally{hp:?, with | hp}"), public=True)
class AllyJoins(Happening, frozen=True):
    hp: int | None


@event(
    "warning.no_sheet",
    N_("No bestiary has “{name}”, so it has no hit points or attacks{nearest:?. The nearest: |}"),
    "warn",
    sequel="notice",
    bookkeeping=True,
)
class NoSuchMonster(Happening, frozen=True):
    name: str
    nearest: tuple[Wording, ...]
