"""The volumes of old journal that a campaign's backups share, so that forty backups do not weigh forty times one."""

import re
from contextlib import suppress
from pathlib import Path

import msgspec

from gm_console.model.refusal import Refusal
from gm_console.storage import atomic, paths
from gm_console.storage.disk import read_bytes
from gm_console.storage.image import OPENING, PAGES_IN_A_VOLUME, Image, Volume, lines_of
from gm_console.storage.layout import ARCHIVE, Documents, Fields, Tables
from gm_console.storage.parsing import SHARED, documents, parse, split

_FOLDER = "journal"
_NAME = re.compile(rb'"([0-9a-f]{32}\.pages)"')


def thinned(image: Image) -> bytes:
    """The file, with the name of each volume in the volume's place."""
    if not image.volumes:
        return image.rest
    names = {number: {"file": _name(volume)} for number, volume in enumerate(image.volumes, 1)}
    return b'{"%s":%s,%s%s' % (SHARED.encode(), msgspec.json.encode(names), OPENING.removeprefix(b"{"), image.rest)


def put(campaign: Path, image: Image) -> None:
    """A volume that is missing or spoilt is written again, which mends every backup that shares it."""
    for volume in image.volumes:
        path = paths.backups_of(campaign) / _FOLDER / _name(volume)
        text = b"{%s}" % volume.text[: -len(b",\n")]
        with suppress(OSError):
            if path.read_bytes() == text:
                continue
        path.parent.mkdir(exist_ok=True)
        atomic.write(path, text, like=campaign)


def fetch(path: Path, tables: Tables) -> None:
    """Puts back in the archive the volumes that the backup at `path` only names."""
    for number, fields in tables.pop(SHARED, {}).items():
        first = (int(number) - 1) * PAGES_IN_A_VOLUME + 1
        pages = _pages(path, fields)
        if pages is None and not paths.is_backup(path):
            raise Refusal(
                "It is a backup away from its folder, which holds its older journal. Put it back, and restore it."
            )
        # Among the backups, a lost volume costs its own pages and not the whole campaign.
        lost = {str(page): {"entries": msgspec.Raw(b"[]")} for page in range(first, first + PAGES_IN_A_VOLUME)}
        tables[ARCHIVE] |= pages or lost


def whole(path: Path, data: bytes) -> bytes:
    """The file that the backup at `path` was made from, in the format that it had. `data` is the backup's bytes."""
    tables = parse(data).tables
    if SHARED not in tables:
        return data
    fetch(path, tables)
    pages = [tables[ARCHIVE][key] for key in sorted(tables[ARCHIVE], key=int)]
    others = {name: text for name, text in split(data).items() if name not in (SHARED, ARCHIVE)}
    archive = OPENING + lines_of(1, pages).removesuffix(b",\n") + b"},\n"
    return archive + msgspec.json.encode(others).removeprefix(b"{")


def _pages(path: Path, fields: Fields) -> Documents | None:
    """A backup may be in its folder, or have been copied over its campaign."""
    if name := _NAME.fullmatch(bytes(fields.get("file", b""))):
        for folder in (path.parent, paths.backups_of(path)):
            with suppress(Refusal):
                return documents(ARCHIVE, msgspec.Raw(read_bytes(folder / _FOLDER / name[1].decode())))
    return None


def _name(volume: Volume) -> str:
    return f"{volume.digest}.pages"
