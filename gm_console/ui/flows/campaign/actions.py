"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, Hint, opens, plays
from gm_console.ui.session import Session


def _any_step(session: Session) -> bool:
    return bool(session.desk.campaign.steps)


ACTIONS: tuple[Action, ...] = (
    Action(("u", "ctrl+z"), N_("Undo"), plays("undo"), _any_step, Hint(N_("undo"), 40)),
    Action(
        ("U", "ctrl+y"), N_("Redo"), plays("redo"), lambda session: session.desk.campaign.undone, Hint(N_("redo"), 41)
    ),
    Action(("m",), N_("Correct an earlier command"), opens("campaign.amend", "pick_step"), _any_step),
    Action(("/",), N_("Search the journal"), opens("campaign.search", "search")),
    Action(("d",), N_("Who rolls the dice"), opens("campaign.settings", "who_rolls")),
    Action(("o",), N_("Settings: language, theme, rulings"), opens("campaign.settings", "settings")),
    Action((), N_("Open another campaign"), opens("campaign.campaigns", "switch_campaign")),
    Action(("ctrl+s",), N_("Save under another name"), opens("campaign.saving", "save_options")),
    Action(("ctrl+q", "ctrl+c"), N_("Quit"), opens("campaign.saving", "leave")),
)
