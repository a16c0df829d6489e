"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, Hint, any_dead, anyone, opens

ACTIONS: tuple[Action, ...] = (
    Action(
        ("p",),
        N_("New character"),
        opens("gm_console.ui.flows.party.creation", "new_character"),
        hint=Hint(N_("character"), 70),
    ),
    Action(
        ("i",),
        N_("The whole sheet"),
        opens("gm_console.ui.flows.party.sheets", "show_sheet"),
        anyone,
        Hint(N_("sheet"), 90),
    ),
    Action((), N_("The roll of the fallen"), opens("gm_console.ui.flows.party.sheets", "fallen"), any_dead),
)
