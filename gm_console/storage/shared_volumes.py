"""The volumes of old journal that a campaign's backups share, so that forty backups do not weigh forty times one."""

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


def without_volumes(image: FileBytes) -> bytes:
    """The file, with the name of each volume in the volume's place."""
    if not image.volumes:
        return image.rest
    names = {number: {"file": _name(volume)} for number, volume in enumerate(image.volumes, 1)}
    return b'{"%s":%s,%s%s' % (SHARED.encode(), msgspec.json.encode(names), OPENING.removeprefix(b"{"), image.rest)


def put(campaign: Path, image: FileBytes) -> None:
    """A volume that is missing or spoilt is written again, which mends every backup that shares it."""
    for volume in image.volumes:
        path = paths.backups_of(campaign) / _FOLDER / _name(volume)
        text = b"{%s}" % volume.text[: -len(b",\n")]
        with suppress(OSError):
            if path.read_bytes() == text:
                continue
        path.parent.mkdir(exist_ok=True)
        atomic.write(path, text, like=campaign)


def fetch(path: Path, tables: RawTables) -> None:
    """Puts back in the archive the volumes that the backup at `path` only names."""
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
        # Among the backups, a lost page costs its own entries and not the whole campaign.
        tables[ARCHIVE] |= {key: pages.get(key, {"entries": msgspec.Raw(b"[]")}) for key in keys}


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


def _recovered(path: Path, name: str, keys: list[str]) -> RawDocuments:
    """The pages of one volume, or as many as are left of it. A backup may have been copied over its campaign."""
    folder = paths.real(path).parent if paths.is_backup(path) else paths.backups_of(path)
    shelved = _shelved(folder / _FOLDER / name) or _shelved(path.parent / _FOLDER / name)
    if _is_volume(shelved, name, keys):
        return shelved
    for other in _other_copies(folder):
        # Each of the two may have lost pages that the other still has.
        for pages in (shelved | other, other | shelved):
            if _is_volume(pages, name, keys):
                return pages
    return {key: shelved[key] for key in keys if key in shelved}


def _is_volume(pages: RawDocuments, name: str, keys: list[str]) -> bool:
    """A volume is named after its checksum, so pages from another version of the campaign are never taken for it."""
    if any(key not in pages for key in keys):
        return False
    in_order = [pages[key] for key in keys]
    return _name(Volume(in_order, lines_of(int(keys[0]), in_order))) == name


def _shelved(file: Path) -> RawDocuments:
    try:
        return documents(ARCHIVE, msgspec.Raw(read_bytes(file)))
    except Refusal:
        return _salvaged(file)


def _other_copies(folder: Path) -> Iterator[RawDocuments]:
    """The pages of the campaign itself, and then those of each backup that shares none."""
    yield _salvaged(folder.with_suffix(""))
    for pattern in _WHOLE_COPIES:
        for file in folder.glob(pattern):
            yield _salvaged(file)


def _salvaged(file: Path) -> RawDocuments:
    """The packed pages in a file. They are searched for, since a file that is being restored seldom parses."""
    try:
        data = read_bytes(file)
    except Refusal:
        return {}
    return {
        page["number"].decode(): {"entries": msgspec.Raw(page["entries"]), "index": msgspec.Raw(page["index"])}
        for page in _PACKED_PAGE.finditer(data)
    }


def _name(volume: Volume) -> str:
    return f"{volume.digest}.pages"
