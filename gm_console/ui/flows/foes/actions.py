"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, Hint, opens

ACTIONS: tuple[Action, ...] = (
    Action(
        ("f",),
        N_("New foes, and the bestiary"),
        opens("gm_console.ui.flows.foes.bringing", "bring", "foe"),
        hint=Hint(N_("foes"), 60),
    ),
    Action(
        ("P",),
        N_("New ally: a hireling, a mule, a war dog"),
        opens("gm_console.ui.flows.foes.bringing", "bring", "ally"),
    ),
)
