"""Events about rooms, random tables, surprise and evenings of play. Players learn only that an evening has begun."""

from collections.abc import Sequence

from gm_console.events.declaration import Event, Wording, declare_event
from gm_console.model.refusal import N_


@declare_event("evening", N_("Evening {number}{title:?: |}"), public=True, in_json=True)
class EveningBegins(Event, frozen=True):
    number: int
    title: str = ""


@declare_event("room.entered", N_("The party is in room {title}"))
class RoomEntered(Event, frozen=True):
    title: str


@declare_event("room.written", N_("{count:#room|rooms} written: {keys}"), "dim", bookkeeping=True)
class RoomsWritten(Event, frozen=True):
    count: int
    keys: Sequence[str]


@declare_event("room.emptied", N_("The treasure of room {key} is taken"), "dim", bookkeeping=True)
class RoomEmptied(Event, frozen=True):
    key: str


@declare_event("table.written", N_("Table written: {name}"), "dim", bookkeeping=True)
class TableWritten(Event, frozen=True):
    name: str


@declare_event("adventure.erased", N_("Out of the adventure: {name}"), "dim", bookkeeping=True)
class Erased(Event, frozen=True):
    name: str


@declare_event("table.rolled", N_("{name:name}, {total}: {text}"), in_json=True)
class TableRolled(Event, frozen=True):
    name: Wording
    total: int
    text: str


@declare_event(
    "surprise",
    N_("Surprise: the party {party:=is surprised|is ready}, the foes {foes:=are surprised|are ready}"),
    in_json=True,
)
class Surprise(Event, frozen=True):
    party: bool
    foes: bool


@declare_event(
    "warning.left_out",
    N_("The stat line on line {number} of the text could not be read, and is left out"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class EntryLeftOut(Event, frozen=True):
    number: int


@declare_event(
    "warning.unnamed",
    N_("The text does not plainly name or count “{name}”. Undo, and add as=NAME count=N to “encounter”, or rename it"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class CameUnnamed(Event, frozen=True):
    name: str


@declare_event(
    "adventure.ac_from", N_("Ascending armour classes count from {start}{title:? in “|”}"), "dim", bookkeeping=True
)
class ScaleSettled(Event, frozen=True):
    title: str
    start: int


@declare_event(
    "warning.foes_erased",
    N_("The foes that had gone back to room {title} go with it: {names}"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class FoesErased(Event, frozen=True):
    title: str
    names: Sequence[str]
