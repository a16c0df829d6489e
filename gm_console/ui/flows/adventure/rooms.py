"""Finding a room."""

from collections.abc import Iterator
from functools import partial

from gm_console.model.adventure import Room
from gm_console.model.state import State
from gm_console.rules import adventure
from gm_console.text.language import _
from gm_console.ui.flows.adventure import importing, room_page, writing
from gm_console.ui.flows.offers import dialog_entry, show_menu
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu
from gm_console.ui.pages.options import Option, filtered
from gm_console.ui.pages.page import Dialog, Key
from gm_console.ui.session import Session


class _RoomList(Menu[Room]):
    """While it is on show it loads what a room's page needs, a piece a frame, so that no one key waits for it all."""

    loading: Iterator[None] = iter(())

    def work(self) -> bool:
        return any(True for _piece in self.loading)


def rooms(session: Session) -> Dialog[None]:
    if not session.state.rooms:
        ways = [
            importing.offered(session),
            dialog_entry(_("Write a room"), partial(writing.write_room, session)),
        ]
        return (yield from show_menu(_("No rooms yet"), ways))
    while (room := (yield from _pick(session))) and (yield from room_page.visit(session, room)):
        pass


def _pick(session: Session) -> Dialog[Room | None]:
    state = session.state
    every, party = adventure.rooms_in_order(state), adventure.current_room(state)
    several = len({room.adventure for room in every}) > 1
    parts = len({room.area for room in every}) > 1
    options = [
        Option(
            room,
            [
                Span(room.key, "strong"),
                room.name,
                _progress(state, room, room is party),
                Span(" · ".join(filter(None, [room.adventure * several, room.area * parts])), "dim"),
            ],
        )
        for room in every
    ]
    new = Room(0, "?")
    menu = _RoomList(
        adventure.current_adventure(state) or _("Rooms"),
        filtered(options, 2),
        prompt=_("Key or name"),
        start=every.index(party) if party else 0,
        keys=[Key("ctrl+n", _("new room"), lambda: menu.close(new))],
    )
    menu.loading = room_page.get_ready(session)
    while (room := (yield from menu.ask())) is new:
        if written := (yield from writing.write_room(session)):
            return written
    return room


def _progress(state: State, room: Room, is_here: bool) -> Span:
    marks = [
        _("the party is here") if is_here else _("visited") if room.visited else "",
        _("cleared") if adventure.is_cleared(state, room) else _("foes about") if room.met else "",
        _("looted") if room.taken else "",
    ]
    said = ", ".join(filter(None, marks))
    return Span(said and f"{'●' if is_here else '✔'} {said}", "accent" if is_here else "good")
