"""The keys and palette entries of this folder."""

from gm_console.model.gear import COPPER_IN_GOLD
from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, Hint, opens
from gm_console.ui.session import Session


def _any_haul(session: Session) -> bool:
    return session.state.world.treasury.haul >= COPPER_IN_GOLD


ACTIONS: tuple[Action, ...] = (
    Action(
        ("L",),
        N_("Loot: add treasure to the haul, or divide it"),
        opens("gm_console.ui.flows.treasure.looting", "loot"),
        hint=Hint(N_("loot"), 48, _any_haul),
    ),
    Action((), N_("Divide the haul"), opens("gm_console.ui.flows.treasure.dividing", "divide"), _any_haul),
)
