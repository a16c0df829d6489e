"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, Hint, any_dispari, anyone, opens

ACTIONS: tuple[Action, ...] = (
    Action(("c",), N_("Cast a spell"), opens("magic.casting", "cast"), anyone, Hint(N_("spell"), 34, any_dispari)),
)
