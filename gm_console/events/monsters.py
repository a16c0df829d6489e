"""The bestiary, and what the master is told about a monster that was asked for."""

from gm_console.events.base import Happening, Wording, event
from gm_console.model.refusal import N_


@event("bestiary.added", N_("Into the bestiary: {name:name}"), bookkeeping=True)
class MonsterFiled(Happening, frozen=True):
    name: Wording


@event("bestiary.removed", N_("Out of the bestiary: {name:name}"), bookkeeping=True)
class MonsterForgotten(Happening, frozen=True):
    name: Wording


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


@event(
    "warning.ascending",
    N_("{name:name}: AC {written} was taken as ascending, so it is {ac}"),
    "warn",
    sequel="notice",
    bookkeeping=True,
)
class AscendingArmour(Happening, frozen=True):
    name: Wording
    written: int
    ac: int


@event(
    "warning.unread",
    N_("{name:name}: could not read for certain: {parts:semicolons}"),
    "warn",
    sequel="notice",
    bookkeeping=True,
)
class PartsUnread(Happening, frozen=True):
    name: Wording
    parts: tuple[str, ...]
