"""The text of a campaign file. Old journal pages come first, in volumes that no later command changes.

So a save need not print them again, and backups can share them.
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
    """`text` has a page on each line, and a comma after each."""

    def __init__(self, pages: list[RawDocument], text: Chunk) -> None:
        self.pages = pages
        self.text = text

    @cached_property
    def digest(self) -> str:
        from hashlib import sha256  # Only a long campaign pays for this import.

        return sha256(self.text).hexdigest()[:32]


class FileBytes(NamedTuple):
    """A whole file. With no volumes, `rest` can be any bytes at all."""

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
    """Turns tables into an image, and remembers their text from one time to the next."""

    def __init__(self) -> None:
        self._archive: RawDocuments = {}
        self._volumes: tuple[Volume, ...] = ()
        self._loose = b""
        self._printed: dict[str, tuple[RawDocuments, msgspec.Raw]] = {}

    def image(self, tables: RawTables, foreign: Mapping[str, msgspec.Raw]) -> FileBytes:
        if tables[ARCHIVE] != self._archive:
            self._bind(tables[ARCHIVE])
        ours = {name: self._text(name, tables[name]) for name in SHAPES if name != ARCHIVE}
        others = msgspec.json.encode({**ours, **foreign}).removeprefix(b"{")
        return FileBytes(b"".join([b"" if self._volumes else OPENING, self._loose, b"},\n", others]), self._volumes)

    def recognise(self, archive: RawDocuments, data: bytes) -> FileBytes:
        """`data` as an image whose volumes point into it, as far as it is laid out as a save leaves it."""
        volumes: list[Volume] = []
        offset = len(OPENING)
        for first, pages in _volumes_of(archive) if data.startswith(OPENING) else ():
            if not data.startswith(text := lines_of(first, pages), offset):
                break
            volumes.append(Volume(pages, memoryview(data)[offset : offset + len(text)]))
            offset += len(text)
        self._volumes = tuple(volumes)
        return FileBytes(data[offset:], self._volumes) if volumes else FileBytes(data)

    def _text(self, name: str, documents: RawDocuments) -> msgspec.Raw:
        if name not in self._printed or self._printed[name][0] != documents:
            in_order = {key: documents[key] for key in sorted(documents, key=int)}
            self._printed[name] = in_order, msgspec.Raw(msgspec.json.encode(in_order))
        return self._printed[name][1]

    def _bind(self, archive: RawDocuments) -> None:
        known = dict(enumerate(self._volumes))
        self._volumes = tuple(
            known[n] if n in known and known[n].pages == pages else Volume(pages, lines_of(first, pages))
            for n, (first, pages) in enumerate(_volumes_of(archive))
        )
        first = len(self._volumes) * PAGES_IN_A_VOLUME + 1
        self._loose = lines_of(first, _pages(archive, first, len(archive) + 1)).removesuffix(b",\n")
        self._archive = dict(archive)


def _volumes_of(archive: RawDocuments) -> Iterator[tuple[int, list[RawDocument]]]:
    """At least one page is left over, to follow the last volume's comma."""
    for first in range(1, len(archive) - PAGES_IN_A_VOLUME + 1, PAGES_IN_A_VOLUME):
        yield first, _pages(archive, first, first + PAGES_IN_A_VOLUME)


def _pages(archive: RawDocuments, first: int, end: int) -> list[RawDocument]:
    return [archive[str(number)] for number in range(first, end)]


def lines_of(first: int, pages: list[RawDocument]) -> bytes:
    return b"".join(b'"%d":%s,\n' % (number, msgspec.json.encode(page)) for number, page in enumerate(pages, first))
