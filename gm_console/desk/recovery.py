"""Telling backups apart, so that the right one is restored."""

from gm_console.model.refusal import N_, Refusal
from gm_console.storage.backups import Backup, Reason
from gm_console.storage.reader import read
from gm_console.text.language import _
from gm_console.text.phrases import fill

_REASONS: dict[Reason, str] = {
    "evening": N_("at the end of an evening"),
    "opened": N_("at opening"),
    "closed": N_("at closing"),
    "undone": N_("before a long undo"),
    "original": N_("as an older gm-console left it"),
    "replaced": N_("before a restore"),
    "theirs": N_("changed by another program"),
    "mine": N_("the console's, in a conflict"),
}


def describe_backup(backup: Backup) -> str:
    try:
        campaign = read(backup.path)
        holds = fill(
            "{moment:when}, {count:#entry|entries}",
            moment=campaign.state.world.moment,
            count=len(campaign.journal),
        )
    except Refusal:
        holds = _("does not load")
    return f"{backup.made:%Y-%m-%d %H:%M} · {holds} · {_(_REASONS[backup.reason])}"
