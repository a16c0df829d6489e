"""Rooms, tables and evenings. Of all these, players learn only that an evening has begun."""

from collections.abc import Sequence

from gm_console.events.base import Happening, Wording, event
from gm_console.model.refusal import N_


@event("evening", N_("Evening {number}{title:?: |}"), public=True, in_json=True)
class EveningBegins(Happening, frozen=True):
    number: int
    title: str = ""


@event("room.entered", N_("The party is in room {title}"))
class RoomEntered(Happening, frozen=True):
    title: str


@event("room.written", N_("{count:#room|rooms} written: {keys}"), "dim", bookkeeping=True)
class RoomsWritten(Happening, frozen=True):
    count: int
    keys: Sequence[str]


@event("room.emptied", N_("The treasure of room {key} is taken"), "dim", bookkeeping=True)
class RoomEmptied(Happening, frozen=True):
    key: str


@event("table.written", N_("Table written: {name}"), "dim", bookkeeping=True)
class TableWritten(Happening, frozen=True):
    name: str


@event("adventure.erased", N_("Out of the adventure: {name}"), "dim", bookkeeping=True)
class Erased(Happening, frozen=True):
    name: str


@event("table.rolled", N_("{name:name}, {total}: {text}"), in_json=True)
class TableRolled(Happening, frozen=True):
    name: Wording
    total: int
    text: str


@event(
    "surprise",
    N_("Surprise: the party {party:=is surprised|is ready}, the foes {foes:=are surprised|are ready}"),
    in_json=True,
)
class Surprise(Happening, frozen=True):
    party: bool
    foes: bool


@event(
    "warning.left_out",
    N_("The stat line on line {number} of the text could not be read, and is left out"),
    "warn",
    sequel="notice",
    bookkeeping=True,
)
class EntryLeftOut(Happening, frozen=True):
    number: int


@event(
    "warning.foes_erased",
    N_("The foes that had gone back to room {title} go with it: {names}"),
    "warn",
    sequel="notice",
    bookkeeping=True,
)
class FoesErased(Happening, frozen=True):
    title: str
    names: Sequence[str]
