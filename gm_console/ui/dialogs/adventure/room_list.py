"""The list of rooms, and the actions for the adventure, the recap, importing and exporting."""

from collections.abc import Iterator
from functools import partial

from gm_console.model.adventure import Room
from gm_console.model.refusal import N_
from gm_console.model.state import State
from gm_console.rules.fights import fighting
from gm_console.rules.rooms import current_adventure, current_room, is_cleared, rooms_in_order
from gm_console.text.language import _
from gm_console.ui.dialogs.action import Action, Hint, PlayVerb, always, any_foe, anyone
from gm_console.ui.dialogs.adventure import adventure_editor, encounters, reading_ahead, room_page
from gm_console.ui.dialogs.files import import_and_export, recap_page
from gm_console.ui.dialogs.menu_entries import dialog_entry, show_menu
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, filtered
from gm_console.ui.toolkit.pages.page import Dialog, Key


class _RoomList(Menu[Room]):
    """The list of rooms. Once drawn, it does the slices of its `warming_up`, so that the first room opens at once."""

    warming_up: Iterator[bool] = iter(())

    def work(self) -> bool:
        return next(self.warming_up, False)


def rooms(session: Session) -> Dialog[None]:
    if not session.state.rooms:
        ways = [
            import_and_export.offered(session),
            dialog_entry(_("Write a room"), partial(adventure_editor.write_room, session)),
        ]
        return (yield from show_menu(_("No rooms yet"), ways))
    while room := (yield from _pick(session)):
        back_to_list = yield from room_page.visit(session, room)
        if not back_to_list:
            return


def _pick(session: Session) -> Dialog[Room | None]:
    state = session.state
    every, party = rooms_in_order(state), current_room(state)
    several_adventures = len({room.adventure for room in every}) > 1
    several_areas = len({room.area for room in every}) > 1

    def location(room: Room) -> str:
        parts = [room.adventure if several_adventures else "", room.area if several_areas else ""]
        return " · ".join(filter(None, parts))

    options = [
        Option(
            room,
            [Span(room.key, "strong"), room.name, _progress(state, room, room is party), Span(location(room), "dim")],
        )
        for room in every
    ]
    new = Room(0, "?")
    menu = _RoomList(
        current_adventure(state) or _("Rooms"),
        filtered(options, 2),
        prompt=_("Key or name"),
        start=every.index(party) if party else 0,
        keys=[Key("ctrl+n", _("new room"), lambda: menu.close(new))],
    )
    menu.warming_up = reading_ahead.read_ahead(session, every[menu.cursor :])
    while (room := (yield from menu.ask())) is new:
        if written := (yield from adventure_editor.write_room(session)):
            return written
    return room


def _progress(state: State, room: Room, is_here: bool) -> Span:
    cleared = is_cleared(state, room)
    marks = room_page.progress_marks(room, is_here=is_here, is_cleared=cleared)
    if room.met and not cleared:
        marks.append(_("foes about"))
    if room.taken:
        marks.append(_("looted"))
    said = ", ".join(marks)
    return Span(said and f"{'●' if is_here else '✔'} {said}", "accent" if is_here else "good")


def _any_room(session: Session) -> bool:
    return bool(session.state.rooms)


def _exploring(session: Session) -> bool:
    return _any_room(session) and not fighting(session.state)


def _in_dungeon(session: Session) -> bool:
    return session.state.world.dungeon is not None


def _any_table(session: Session) -> bool:
    return bool(session.state.roll_tables)


ACTIONS: tuple[Action, ...] = (
    Action(("R",), N_("Rooms of the adventure"), rooms, always, Hint(N_("rooms"), _exploring)),
    Action(("W",), N_("Wandering monster"), encounters.wander, anyone, Hint(N_("wandering"), _in_dungeon)),
    Action(("T",), N_("Roll on a table"), encounters.pick_table, always, Hint(N_("tables"), _any_table)),
    Action((), N_("Roll for surprise"), PlayVerb("surprise"), any_foe),
    Action((), N_("Write a room"), adventure_editor.write_room),
    Action((), N_("Write a table"), adventure_editor.write_table),
    Action((), N_("Recap of the last evening"), recap_page.show_recap, anyone),
    Action((), N_("Import a party, monsters or an adventure"), import_and_export.import_file),
    Action((), N_("Export the journal, the party or a recap"), import_and_export.export_file),
    Action((), N_("Load the table's own numbers"), import_and_export.load_overrides),
)
