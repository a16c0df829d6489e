"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, opens

ACTIONS: tuple[Action, ...] = (
    Action((), N_("Import a party or monsters"), opens("campaign.exchange", "import_file")),
    Action((), N_("Export the journal or the party"), opens("campaign.exchange", "export_file")),
    Action((), N_("Load the table's own numbers"), opens("campaign.exchange", "load_overrides")),
)
