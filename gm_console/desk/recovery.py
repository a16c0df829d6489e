"""Telling backups apart, so that the right one is restored."""

from gm_console.model.refusal import Refusal
from gm_console.storage.backups import Backup
from gm_console.storage.reader import read
from gm_console.text import names
from gm_console.text.language import _
from gm_console.text.phrases import fill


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
    return f"{backup.made:%Y-%m-%d %H:%M} · {holds} · {_(names.BACKUP_REASONS[backup.reason])}"
