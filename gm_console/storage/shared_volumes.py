"""The volumes of old journal pages that a campaign's backups share, so that each is stored only once.

A backup names its volumes by checksum. A damaged volume is recovered from other copies where possible.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from gm_console.model.refusal import Refusal
from gm_console.storage import atomic, paths
from gm_console.storage.disk import read_bytes
from gm_console.storage.file_layout import ARCHIVE, RawDocuments, RawTables
from gm_console.storage.parsing import SHARED, documents, parse, split
from gm_console.storage.serializer import OPENING, PAGES_IN_A_VOLUME, FileBytes, Volume, lines_of

_FOLDER = "journal"
_NAME = re.compile(rb'"([0-9a-f]{32}\.pages)"')
_PACKED_PAGE = re.compile(
    rb'"(?P<number>\d+)"\s*:\s*\{\s*"entries"\s*:\s*(?P<entries>"[\w+/=]*")\s*,\s*"index"\s*:\s*(?P<index>"[\w+/=]*")'
)
# These backups are copies of a file as it was found, so they hold its pages themselves.
_WHOLE_COPIES = ("*.replaced.json", "*.original.json", "*.theirs.json")


def without_volumes(file_bytes: FileBytes) -> bytes:
    """Returns the bytes to write for a backup of a file, with its journal volumes replaced by their names."""
    if not file_bytes.volumes:
        return file_bytes.rest
    names = {number: {"file": _file_name(volume)} for number, volume in enumerate(file_bytes.volumes, 1)}
    return b'{"%s":%s,%s%s' % (SHARED.encode(), msgspec.json.encode(names), OPENING.removeprefix(b"{"), file_bytes.rest)


def put(campaign: Path, file_bytes: FileBytes) -> None:
    """Writes a file's journal volumes to the backups folder of the campaign at that path, unless already there.

    A damaged volume is written again, which mends every backup that shares it.
    """
    for volume in file_bytes.volumes:
        path = paths.backups_of(campaign) / _FOLDER / _file_name(volume)
        text = b"{%s}" % volume.text[: -len(b",\n")]
        with suppress(OSError):
            if path.read_bytes() == text:
                continue
        path.parent.mkdir(exist_ok=True)
        atomic.write(path, text, like=campaign)


def fetch(path: Path, tables: RawTables) -> None:
    """Loads the shared journal volumes that the backup at `path` refers to, and adds their pages to its `tables`."""
    for number, fields in tables.pop(SHARED, {}).items():
        first = (int(number) - 1) * PAGES_IN_A_VOLUME + 1
        keys = [str(page) for page in range(first, first + PAGES_IN_A_VOLUME)]
        name = _NAME.fullmatch(bytes(fields.get("file", b"")))
        pages = _recovered(path, name[1].decode(), keys) if name else {}
        if any(key not in pages for key in keys) and not paths.is_backup(path):
            raise Refusal(
                "It is a backup away from its folder, or the older journal in that folder is damaged. "
                "Put it back there, and restore it."
            )
        # A lost page becomes an empty one, so that the rest of the campaign still loads.
        tables[ARCHIVE] |= {key: pages.get(key, {"entries": msgspec.Raw(b"[]")}) for key in keys}


def original_file(path: Path, data: bytes) -> bytes:
    """Returns the campaign file that the backup at `path` was made from, in its own format. `data` is the backup."""
    tables = parse(data).tables
    if SHARED not in tables:
        return data
    fetch(path, tables)
    pages = [tables[ARCHIVE][key] for key in sorted(tables[ARCHIVE], key=int)]
    others = {name: text for name, text in split(data).items() if name not in (SHARED, ARCHIVE)}
    archive = OPENING + lines_of(1, pages).removesuffix(b",\n") + b"},\n"
    return archive + msgspec.json.encode(others).removeprefix(b"{")


def _recovered(path: Path, name: str, keys: list[str]) -> RawDocuments:
    """Returns the pages of one volume, or as many as can be found.

    `path` is a backup, either in the backups folder or copied by hand over its campaign.
    """
    folder = paths.real(path).parent if paths.is_backup(path) else paths.backups_of(path)
    stored = _read_volume(folder / _FOLDER / name) or _read_volume(path.parent / _FOLDER / name)
    if _is_volume(stored, name, keys):
        return stored
    for other in _other_copies(folder):
        # The stored volume and the other copy may each have damaged pages, so each gets a turn at overriding the other.
        for pages in (stored | other, other | stored):
            if _is_volume(pages, name, keys):
                return pages
    return {key: stored[key] for key in keys if key in stored}


def _is_volume(pages: RawDocuments, name: str, keys: list[str]) -> bool:
    """Returns whether the pages match the checksum in the volume's name, which pages of another version do not."""
    if any(key not in pages for key in keys):
        return False
    in_order = [pages[key] for key in keys]
    return _file_name(Volume(in_order, lines_of(int(keys[0]), in_order))) == name


def _read_volume(file: Path) -> RawDocuments:
    """Returns the pages in a volume's file, or those that can be salvaged if it is damaged."""
    try:
        return documents(ARCHIVE, msgspec.Raw(read_bytes(file)))
    except Refusal:
        return _salvaged(file)


def _other_copies(folder: Path) -> Iterator[RawDocuments]:
    """Yields the pages of the campaign file itself, and then those of each backup that holds its own pages."""
    yield _salvaged(folder.with_suffix(""))
    for pattern in _WHOLE_COPIES:
        for file in folder.glob(pattern):
            yield _salvaged(file)


def _salvaged(file: Path) -> RawDocuments:
    """Returns the packed pages in a file, found by pattern because a damaged file may not parse."""
    try:
        data = read_bytes(file)
    except Refusal:
        return {}
    return {
        page["number"].decode(): {"entries": msgspec.Raw(page["entries"]), "index": msgspec.Raw(page["index"])}
        for page in _PACKED_PAGE.finditer(data)
    }


def _file_name(volume: Volume) -> str:
    return f"{volume.digest}.pages"
