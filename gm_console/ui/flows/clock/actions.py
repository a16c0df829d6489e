"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, Hint, anyone, opens, plays

ACTIONS: tuple[Action, ...] = (
    Action(("n",), N_("Next round"), plays("round"), hint=Hint(N_("round"), 10)),
    Action(
        ("t",), N_("Pass a turn"), plays("turn"), hint=Hint(N_("turn"), 62, lambda session: session.state.world.dungeon)
    ),
    Action(("w",), N_("Wait"), opens("gm_console.ui.flows.clock.skips", "wait")),
    Action(("r",), N_("Rest"), opens("gm_console.ui.flows.clock.skips", "rest"), hint=Hint(N_("rest"), 92, anyone)),
    Action(("D",), N_("Enter or leave the dungeon"), opens("gm_console.ui.flows.clock.dungeon", "switch")),
    Action(
        ("N",), N_("A note in the journal"), opens("gm_console.ui.flows.clock.notes", "note"), hint=Hint(N_("note"), 88)
    ),
)
