"""The bestiary, and what the master is told about a monster that was asked for."""

from gm_console.events.base import Event, Wording, declare_event
from gm_console.model.refusal import N_


@declare_event("bestiary.added", N_("Into the bestiary: {name:name}"), bookkeeping=True)
class MonsterFiled(Event, frozen=True):
    name: Wording


@declare_event("bestiary.removed", N_("Out of the bestiary: {name:name}"), bookkeeping=True)
class MonsterForgotten(Event, frozen=True):
    name: Wording


@declare_event(
    "warning.no_sheet",
    N_("No bestiary has “{name}”, so it has no hit points or attacks{nearest:?. The nearest: |}"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class NoSuchMonster(Event, frozen=True):
    name: str
    nearest: tuple[Wording, ...]


@declare_event(
    "warning.ascending",
    N_("{name:name}: AC {written} was taken as ascending, so it is {ac}"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class AscendingArmour(Event, frozen=True):
    name: Wording
    written: int
    ac: int


@declare_event(
    "warning.unread",
    N_("{name:name}: could not read for certain: {parts:semicolons}"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class PartsUnread(Event, frozen=True):
    name: Wording
    parts: tuple[str, ...]
