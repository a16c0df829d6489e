"""Writing an export to a file, which is never a campaign or one of the files kept beside a campaign."""

import codecs
from pathlib import Path

from gm_console.model import limits
from gm_console.model.refusal import Refusal
from gm_console.storage import atomic
from gm_console.storage.paths import backups_of, check_name, real

_SIDE_FILES = (".lock", ".holder")
_PEEK = 4096


def write_export(campaign_path: Path, target: Path, text: str) -> None:
    """Writes the text atomically to `target`, replacing any file there that does not belong to a campaign."""
    check_name(target)
    campaign, path = real(campaign_path), real(target)
    with atomic.writing(target):
        if path.exists() and not path.is_file():
            raise Refusal("{file} is a folder or a device, not a file.", file=target)
        if any(_is_campaign(owner, campaign) for owner in _paths_at_risk(path)):
            raise Refusal("{file} is a campaign, or belongs to one. Export to another name.", file=target)
        atomic.check_writable(path)
        atomic.write(path, text.encode())


def _paths_at_risk(path: Path) -> list[Path]:
    """Returns the paths at which a campaign, if there were one, would be harmed by writing to `path`.

    For example, writing `a.json.lock` would harm a campaign at `a.json`. The list has `path` itself, its temporary
    file, and any file whose lock, temporary file or backup `path` would be.
    """
    owners = [path, path.with_name(f".{path.name}.tmp")]
    if path.suffix.lower() in _SIDE_FILES:
        owners.append(path.with_suffix(""))
    if path.name.lower().endswith(".open.lock"):
        owners.append(path.with_suffix("").with_suffix(""))
    if path.suffix == ".tmp" and path.stem.startswith(".") and path.stem.strip("."):
        owners.append(path.with_name(path.stem[1:]))
    for folder in (path, *path.parents[:2]):
        if folder.suffix and backups_of(folder.with_suffix("")) == folder:
            owners.append(folder.with_suffix(""))
    return owners


def _is_campaign(path: Path, campaign: Path) -> bool:
    """Returns whether the file looks like a campaign. It is not loaded, so a damaged or newer one counts too."""
    if path == campaign:
        return True
    if not path.is_file():
        return False
    if campaign.exists() and path.samefile(campaign):
        return True
    with path.open("rb") as file:
        start = file.read(_PEEK).removeprefix(codecs.BOM_UTF8)
        return start.lstrip().startswith(b"{") and b'"campaign"' in start + file.read(limits.FILE_BYTES)
