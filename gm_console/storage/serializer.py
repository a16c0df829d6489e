"""Turning tables into the bytes of a campaign file.

Old journal pages come first in the file, grouped in volumes that later commands do not change. A save therefore need
not serialize them again, and backups can share them.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

import msgspec

from gm_console.storage.file_layout import ARCHIVE, SHAPES, RawDocument, RawDocuments, RawTables

PAGES_IN_A_VOLUME = 25
OPENING = b'{"%s":{\n' % ARCHIVE.encode()

Chunk = bytes | memoryview


class Volume:
    """A run of PAGES_IN_A_VOLUME journal pages. `text` has one page on each line, each followed by a comma."""

    def __init__(self, pages: list[RawDocument], text: Chunk) -> None:
        self.pages = pages
        self.text = text

    @cached_property
    def digest(self) -> str:
        from hashlib import sha256  # Only a long campaign pays for this import.

        return sha256(self.text).hexdigest()[:32]


class FileBytes(NamedTuple):
    """The content of a file: its journal volumes, and the `rest` after them. With no volumes, `rest` is all of it."""

    rest: bytes
    volumes: tuple[Volume, ...] = ()

    @property
    def chunks(self) -> list[Chunk]:
        if not self.volumes:
            return [self.rest]
        return [OPENING, *(volume.text for volume in self.volumes), self.rest]

    @property
    def size(self) -> int:
        return sum(map(len, self.chunks))


class Serializer:
    """Serializes tables, and caches their text so that only the changed ones are serialized again."""

    def __init__(self) -> None:
        self._archive: RawDocuments = {}
        self._volumes: tuple[Volume, ...] = ()
        self._leftover_pages = b""
        self._table_texts: dict[str, tuple[RawDocuments, msgspec.Raw]] = {}

    def serialize(self, tables: RawTables, foreign: Mapping[str, msgspec.Raw]) -> FileBytes:
        if tables[ARCHIVE] != self._archive:
            self._group_into_volumes(tables[ARCHIVE])
        ours = {name: self._table_text(name, tables[name]) for name in SHAPES if name != ARCHIVE}
        others = msgspec.json.encode({**ours, **foreign}).removeprefix(b"{")
        return FileBytes(
            b"".join([b"" if self._volumes else OPENING, self._leftover_pages, b"},\n", others]), self._volumes
        )

    def recognise(self, archive: RawDocuments, data: bytes) -> FileBytes:
        """Returns a loaded file's `data` as FileBytes whose volumes are slices of it, so that they use no more memory.

        `archive` holds the file's journal pages. From the first volume that is not laid out exactly as a save would
        write it, everything goes in `rest`.
        """
        volumes: list[Volume] = []
        offset = len(OPENING)
        candidates = _volumes_of(archive) if data.startswith(OPENING) else ()
        for first, pages in candidates:
            text = lines_of(first, pages)
            if not data.startswith(text, offset):
                break
            volumes.append(Volume(pages, memoryview(data)[offset : offset + len(text)]))
            offset += len(text)
        self._volumes = tuple(volumes)
        return FileBytes(data[offset:], self._volumes) if volumes else FileBytes(data)

    def _table_text(self, name: str, documents: RawDocuments) -> msgspec.Raw:
        if name not in self._table_texts or self._table_texts[name][0] != documents:
            in_order = {key: documents[key] for key in sorted(documents, key=int)}
            self._table_texts[name] = in_order, msgspec.Raw(msgspec.json.encode(in_order))
        return self._table_texts[name][1]

    def _group_into_volumes(self, archive: RawDocuments) -> None:
        """Groups the archive's pages into volumes, reusing the unchanged ones, and serializes the pages left over."""
        known = dict(enumerate(self._volumes))
        self._volumes = tuple(
            known[n] if n in known and known[n].pages == pages else Volume(pages, lines_of(first, pages))
            for n, (first, pages) in enumerate(_volumes_of(archive))
        )
        first = len(self._volumes) * PAGES_IN_A_VOLUME + 1
        self._leftover_pages = lines_of(first, _pages(archive, first, len(archive) + 1)).removesuffix(b",\n")
        self._archive = dict(archive)


def _volumes_of(archive: RawDocuments) -> Iterator[tuple[int, list[RawDocument]]]:
    """Yields each full volume's first page number and its pages.

    At least one page is left over, because the comma that ends the last volume must be followed by something.
    """
    for first in range(1, len(archive) - PAGES_IN_A_VOLUME + 1, PAGES_IN_A_VOLUME):
        yield first, _pages(archive, first, first + PAGES_IN_A_VOLUME)


def _pages(archive: RawDocuments, first: int, end: int) -> list[RawDocument]:
    return [archive[str(number)] for number in range(first, end)]


def lines_of(first: int, pages: list[RawDocument]) -> bytes:
    """Returns the pages as members of a JSON object, one on each line, numbered from `first`."""
    return b"".join(b'"%d":%s,\n' % (number, msgspec.json.encode(page)) for number, page in enumerate(pages, first))
