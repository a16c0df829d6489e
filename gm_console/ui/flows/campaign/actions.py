"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, Hint, opens, plays
from gm_console.ui.session import Session


def _any_step(session: Session) -> bool:
    return bool(session.open_campaign.campaign.steps)


ACTIONS: tuple[Action, ...] = (
    Action(("u", "ctrl+z"), N_("Undo"), plays("undo"), _any_step, Hint(N_("undo"), 40)),
    Action(
        ("U", "ctrl+y"),
        N_("Redo"),
        plays("redo"),
        lambda session: session.open_campaign.campaign.undone,
        Hint(N_("redo"), 41),
    ),
    Action(
        ("m",), N_("Correct an earlier command"), opens("gm_console.ui.flows.campaign.amend", "pick_step"), _any_step
    ),
    Action(("/",), N_("Search the journal"), opens("gm_console.ui.flows.campaign.search", "search")),
    Action(("d",), N_("Who rolls the dice"), opens("gm_console.ui.flows.campaign.settings", "who_rolls")),
    Action(
        ("o",), N_("Settings: language, theme, rulings"), opens("gm_console.ui.flows.campaign.settings", "settings")
    ),
    Action((), N_("Open another campaign"), opens("gm_console.ui.flows.campaign.campaigns", "switch_campaign")),
    Action(("ctrl+s",), N_("Save under another name"), opens("gm_console.ui.flows.campaign.saving", "save_options")),
    Action(("ctrl+q", "ctrl+c"), N_("Quit"), opens("gm_console.ui.flows.campaign.saving", "leave")),
)
