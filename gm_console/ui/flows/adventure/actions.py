"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, Hint, always, any_foe, anyone, opens, plays
from gm_console.ui.session import Session
from gm_console.views.agenda import fighting


def _any_room(session: Session) -> bool:
    return bool(session.state.rooms)


def _exploring(session: Session) -> bool:
    return _any_room(session) and not fighting(session.state)


def _in_dungeon(session: Session) -> bool:
    return session.state.world.dungeon is not None


def _any_table(session: Session) -> bool:
    return bool(session.state.roll_tables)


ACTIONS: tuple[Action, ...] = (
    Action(
        ("R",),
        N_("Rooms of the adventure"),
        opens("gm_console.ui.flows.adventure.rooms", "rooms"),
        always,
        Hint(N_("rooms"), 25, _exploring),
    ),
    Action(
        ("W",),
        N_("Wandering monster"),
        opens("gm_console.ui.flows.adventure.wandering", "wander"),
        anyone,
        Hint(N_("wandering"), 82, _in_dungeon),
    ),
    Action(
        ("T",),
        N_("Roll on a table"),
        opens("gm_console.ui.flows.adventure.tables", "tables"),
        always,
        Hint(N_("tables"), 88, _any_table),
    ),
    Action((), N_("Roll for surprise"), plays("surprise"), any_foe),
    Action((), N_("Write a room"), opens("gm_console.ui.flows.adventure.writing", "write_room")),
    Action((), N_("Write a table"), opens("gm_console.ui.flows.adventure.writing", "write_table")),
    Action((), N_("Recap of the last evening"), opens("gm_console.ui.flows.adventure.evenings", "show_recap"), anyone),
    Action(
        (),
        N_("Import a party, monsters or an adventure"),
        opens("gm_console.ui.flows.adventure.importing", "import_file"),
    ),
    Action(
        (),
        N_("Export the journal, the party or a recap"),
        opens("gm_console.ui.flows.adventure.exporting", "export_file"),
    ),
    Action((), N_("Load the table's own numbers"), opens("gm_console.ui.flows.adventure.importing", "load_overrides")),
)
