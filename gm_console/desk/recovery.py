"""Telling versions of a campaign apart, so that the right one is kept or restored."""

from pathlib import Path

from gm_console.model.campaign import Campaign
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


def describe(campaign: Campaign) -> str:
    return fill(
        "{moment:when}, {count:#entry|entries}", moment=campaign.state.world.moment, count=len(campaign.journal)
    )


def describe_file(path: Path) -> str:
    try:
        return describe(read(path))
    except Refusal:
        return _("does not load")


def describe_backup(backup: Backup) -> str:
    return f"{backup.made:%Y-%m-%d %H:%M} · {describe_file(backup.path)} · {_(_REASONS[backup.reason])}"
