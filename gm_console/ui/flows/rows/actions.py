"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, Hint, anyone, opens

ACTIONS: tuple[Action, ...] = (
    Action(
        ("enter",),
        N_("What can be done to this row"),
        opens("gm_console.ui.flows.rows.creature_menu", "creature_menu"),
        anyone,
        Hint(N_("actions"), 45),
    ),
)
