"""The prepared adventure's rooms and tables, and the party's progress in it. Players see none of this."""

from typing import Annotated
from zlib import crc32

from msgspec import Meta

from gm_console.model.creature import Creature
from gm_console.model.stored_value import Count, Name, Number, Prose, StoredValue

MOST_ROOMS = 5000
MOST_TABLES = 1000
MOST_ROWS = 1000
KEY_LENGTH = 24
TITLE_LENGTH = 200
SOURCE_LENGTH = 500
TEXT_LENGTH = 40_000

Title = Annotated[str, Meta(max_length=TITLE_LENGTH)]
SourceName = Annotated[str, Meta(max_length=SOURCE_LENGTH)]


class Room(StoredValue, frozen=True):
    """A room of the adventure. Its foes, treasure and traps are read from `text` when they are needed.

    `brought` holds the ids of the foes that the room has brought into play. `adventure` is the title of the file that
    the room was imported from, and `area` is the heading that it stood under.

    `imprint` is the room's `checksum` as imported, so that a new import can tell an edit of the file from an edit made
    in the console. `source` is the file's name and title, which identify the file even after it is rewritten.
    """

    id: Count
    key: Name
    name: Title = ""
    text: Annotated[str, Meta(max_length=TEXT_LENGTH)] = ""
    adventure: Title = ""
    area: Title = ""
    imprint: int | None = None
    visited: bool = False
    met: bool = False
    taken: bool = False
    brought: tuple[Count, ...] = ()
    source: SourceName = ""
    # The room's foes that got away from a fight. They are out of play until the party meets them here again.
    waiting: tuple[Creature, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.key}. {self.name}" if self.name else self.key

    @property
    def checksum(self) -> int:
        return crc32(f"{self.name}\n{self.text}".encode())


class TableRow(StoredValue, frozen=True, array_like=True):
    low: Number
    high: Number
    text: Prose


class RollTable(StoredValue, frozen=True):
    """A random table of the adventure. `adventure`, `area`, `imprint` and `source` mean the same as in a Room."""

    id: Count
    name: Title
    dice: Name
    rows: Annotated[tuple[TableRow, ...], Meta(max_length=MOST_ROWS)]
    adventure: Title = ""
    area: Title = ""
    imprint: int | None = None
    source: SourceName = ""

    @property
    def checksum(self) -> int:
        return crc32("\n".join([self.dice, *(f"{row.low} {row.high} {row.text}" for row in self.rows)]).encode())


class AdventureProgress(StoredValue, frozen=True):
    """How far play has come: the id of the party's `room`, and the number of the current `evening` of play.

    `ac_from` has where the ascending armour classes of each adventure count from, by its folded title.
    """

    room: Count | None = None
    evening: Count = 0
    ac_from: dict[Title, Count] = {}
