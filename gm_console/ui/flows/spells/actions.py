"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, Hint, any_classic, opens
from gm_console.ui.session import Session


def any_ready(session: Session) -> bool:
    return any(creature.memorised.ready for creature in session.state.creatures if creature.alive)


def _selected_prepares(session: Session) -> bool:
    return bool(session.selected and session.selected.memorised.spells)


ACTIONS: tuple[Action, ...] = (
    Action(
        ("M",),
        N_("Prepare class spells"),
        opens("gm_console.ui.flows.spells.preparing", "prepare"),
        any_classic,
        Hint(N_("prepare"), 90, _selected_prepares),
    ),
    Action(
        (),
        N_("Cast a class spell from a scroll"),
        opens("gm_console.ui.flows.spells.casting", "read_scroll"),
        any_classic,
    ),
)
