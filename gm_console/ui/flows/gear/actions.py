"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, Hint, any_classic, anyone, opens

ACTIONS: tuple[Action, ...] = (
    Action(
        ("g",),
        N_("Gear and gold"),
        opens("gm_console.ui.flows.gear.gear", "gear_menu"),
        anyone,
        Hint(N_("gear"), 94, any_classic),
    ),
)
