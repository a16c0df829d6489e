"""Describing a campaign and its backups in a line each, so that the master can choose which to keep or restore."""

from pathlib import Path

from gm_console.model.campaign import Campaign
from gm_console.model.journal import PAGE, Journal, JournalPage
from gm_console.model.refusal import N_, Phrase, Refusal
from gm_console.storage.backups import Backup, Reason
from gm_console.storage.database import read_campaign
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
# Whether each page is damaged, by its checksum. Backups share most of their pages, so each is checked once.
_SPOILT: dict[bytes, bool] = {}


def describe(campaign: Campaign) -> str:
    return fill(
        "{moment:when}, {count:#entry|entries}", moment=campaign.state.world.moment, count=len(campaign.journal)
    )


def describe_file(path: Path) -> str:
    try:
        return describe(read_campaign(path))
    except Refusal:
        return _("does not load")


def describe_backup(backup: Backup) -> str:
    return f"{backup.made:%Y-%m-%d %H:%M} · {_contents(backup)} · {_(_REASONS[backup.reason])}"


def what_is_missing(journal: Journal) -> Phrase | None:
    """Returns a warning that lists the journal entries that a restore could not bring back, or None."""
    gaps = _gaps(journal)
    if not gaps:
        return None
    return Phrase(
        "The journal lacks {count} of its {total} entries, whose pages are lost or damaged: numbers {spans}.",
        count=sum(map(len, gaps)),
        total=len(journal),
        spans=[f"{gap[0] + 1}-{gap[-1] + 1}" for gap in gaps],
    )


def _contents(backup: Backup) -> str:
    try:
        campaign = read_campaign(backup.path)
    except Refusal:
        return _("does not load")
    if missing := sum(map(len, _gaps(campaign.journal))):
        return fill("{contents}, {count} missing", contents=describe(campaign), count=missing)
    return describe(campaign)


def _gaps(journal: Journal) -> list[range]:
    """Returns the positions of the entries that cannot be read. Consecutive damaged pages make one range."""
    gaps: list[range] = []
    for number, page in enumerate(journal.closed):
        if _is_spoilt(page):
            start = number * PAGE
            if gaps and gaps[-1].stop == start:
                start = gaps.pop().start
            gaps.append(range(start, (number + 1) * PAGE))
    return gaps


def _is_spoilt(page: JournalPage) -> bool:
    from hashlib import sha256  # Only a restore pays for this import.

    checksum = sha256(memoryview(page.entries)).digest()
    if checksum not in _SPOILT:
        _SPOILT[checksum] = page.is_spoilt()
    return _SPOILT[checksum]
