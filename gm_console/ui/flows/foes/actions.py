"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, Hint, opens

ACTIONS: tuple[Action, ...] = (
    Action(("f",), N_("New foes"), opens("fight.foes", "new_foes"), hint=Hint(N_("foes"), 60)),
    Action((), N_("The bestiary"), opens("fight.foes", "from_bestiary"), lambda session: session.state.bestiary),
)
