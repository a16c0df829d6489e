"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.rules.dispari.dice import can_cast
from gm_console.ui.flows.action import Action, Hint, anyone, opens
from gm_console.ui.flows.spells.actions import any_ready
from gm_console.ui.session import Session


def _any_magic(session: Session) -> bool:
    return any_ready(session) or any(creature.alive and can_cast(creature) for creature in session.state.creatures)


ACTIONS: tuple[Action, ...] = (
    Action(
        ("c",),
        N_("Cast a spell"),
        opens("gm_console.ui.flows.magic.casting", "cast"),
        anyone,
        Hint(N_("spell"), 34, _any_magic),
    ),
)
