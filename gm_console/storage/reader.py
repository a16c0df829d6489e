"""Reading a campaign file, or saying exactly why it cannot be read. It takes no lock and writes nothing."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from gm_console.model import limits
from gm_console.model.base import Fact
from gm_console.model.campaign import Campaign, Step, Swap
from gm_console.model.creature import Creature
from gm_console.model.journal import PAGE, Journal, Page
from gm_console.model.monsters import Monster
from gm_console.model.refusal import Phrase, Refusal
from gm_console.model.state import State
from gm_console.rules import consistency
from gm_console.storage.atomic import cause
from gm_console.storage.layout import FORMAT, SHAPES, Fields, Header, OpenPage, Tables

F = TypeVar("F", bound=Fact)

_PIECE = 2**20
_REPLACEMENT = "\ufffd".encode()
# What `model.spelling.clean` refuses, as JSON can hold it. Each pattern starts with a fixed byte, to scan fast.
_UNSAFE_BYTES = [re.compile(p) for p in (rb"\x7f", rb"\xc2[\x80-\x9f]", rb"\xe2(?:\x80[\xa8-\xae]|\x81[\xa6-\xa9])")]
_ESCAPE = re.compile(
    rb"\\(?:(\\|u[dD][89abAB]..\\u[dD][c-fC-F]..)|[bfnrt]|u(?i:00[0189].|007f|202[89a-e]|206[6-9]|d[89a-f]..))"
)


class DamagedFileError(Refusal):
    """The file is there but is no campaign that this version can open. A backup may be."""

    def __init__(self, path: Path, why: Phrase) -> None:
        super().__init__("{file} cannot be opened, and was left untouched. {why}", file=path, why=why)
        self.path = path


class Loaded(NamedTuple):
    campaign: Campaign
    tables: Tables


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise Refusal("{file} is a folder or a device, not a file.", file=path)
        if path.stat().st_size > limits.FILE_BYTES:
            raise too_large(path)
        return path.read_bytes()
    except OSError as error:
        raise Refusal("{file} cannot be read: {cause}.", file=path, cause=cause(error)) from None


def too_large(path: Path) -> Refusal:
    return Refusal(
        "{file} is past the limit of {limit} MB for a campaign.", file=path, limit=limits.FILE_BYTES // 10**6
    )


def read(path: Path) -> Campaign:
    return decode(path, read_bytes(path)).campaign


def decode(path: Path, data: bytes) -> Loaded:
    try:
        tables = _tables(data.removeprefix(codecs.BOM_UTF8))
        return Loaded(_campaign(tables), tables)
    except Refusal as why:
        raise DamagedFileError(path, why) from None


def _tables(data: bytes) -> Tables:
    if not data or data.isspace():
        raise Refusal("It is empty.")
    _check_encoding(data)
    for pattern in _UNSAFE_BYTES:
        data = pattern.sub(_REPLACEMENT, data)
    data = _ESCAPE.sub(lambda found: found[0] if found[1] else _REPLACEMENT, data)
    try:
        _check_format(data)
        return msgspec.json.decode(data, type=Tables)
    except msgspec.ValidationError as error:
        raise Refusal("Its tables are not a campaign's: {detail}.", detail=str(error)) from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        if "truncated" in str(error):
            raise Refusal("It is cut short.") from None
        at = re.search(r"\(byte (\d+)\)", str(error))
        line = at and data.count(b"\n", 0, int(at[1])) + 1
        raise Refusal("It is not valid JSON{line:? at line |}: {detail}.", line=line, detail=str(error)) from None


def _check_encoding(data: bytes) -> None:
    """A piece at a time: as text, a large file can take four times its size. A cut in the last letter passes."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    for start in range(0, len(data), _PIECE):
        try:
            decoder.decode(data[start : start + _PIECE])
        except UnicodeDecodeError:
            raise Refusal("It is not UTF-8 text. If an editor saved it, save it again as UTF-8.") from None


class _Stamp(msgspec.Struct):
    format: int


class _First(msgspec.Struct):
    stamp: _Stamp = msgspec.field(name="1")


class _Stamped(msgspec.Struct):
    campaign: _First


def _check_format(data: bytes) -> None:
    """Before anything else is judged, since a newer format may have any shape."""
    try:
        stamp = msgspec.json.decode(data, type=_Stamped).campaign.stamp
    except msgspec.ValidationError:
        # A missing brace looks like a missing table, until the rest of the text is read.
        msgspec.json.decode(data, type=msgspec.Raw)
        raise Refusal("It is JSON, but not a gm-console campaign: it has no format number.") from None
    if stamp.format > FORMAT:
        raise Refusal(
            "It has format {found}, from a newer gm-console; this one reads format {ours}. Update gm-console.",
            found=stamp.format,
            ours=FORMAT,
        )
    if stamp.format < FORMAT:
        raise Refusal("No gm-console ever wrote format {found}.", found=stamp.format)


def _campaign(tables: Tables) -> Campaign:
    if missing := [name for name in SHAPES if name not in tables]:
        raise Refusal("It lacks the tables: {names}.", names=missing)
    header, *others = _in_order(tables, "campaign", Header)
    if others:
        raise Refusal("Its “campaign” table has more than one document.")
    state = State(header.world, _by_id(tables, "creatures", Creature), _by_id(tables, "bestiary", Monster))
    consistency.check(state)
    return Campaign(state, _journal(tables), _by_id(tables, "history", Step), _in_order(tables, "redo", Swap))


def _document(table: str, key: str, fields: Fields, shape: type[F]) -> F:
    try:
        return msgspec.json.decode(msgspec.json.encode(fields), type=shape)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise Refusal(
            "Document {key} of “{table}” is wrong: {detail}.", key=key, table=table, detail=str(error)
        ) from None


Identified = TypeVar("Identified", Creature, Monster, Step)


def _by_id(tables: Tables, table: str, shape: type[Identified]) -> tuple[Identified, ...]:
    documents = {key: _document(table, key, fields, shape) for key, fields in tables[table].items()}
    for key, document in documents.items():
        if key != str(document.id):
            raise Refusal("Document {key} of “{table}” has the id {id}.", key=key, table=table, id=document.id)
    return tuple(sorted(documents.values(), key=lambda document: document.id))


def _numbered(tables: Tables, table: str) -> list[tuple[str, Fields]]:
    keys = [str(number) for number in range(1, len(tables[table]) + 1)]
    for key in keys:
        if key not in tables[table]:
            raise Refusal("Document {key} of “{table}” is missing.", key=key, table=table)
    return [(key, tables[table][key]) for key in keys]


def _in_order(tables: Tables, table: str, shape: type[F]) -> tuple[F, ...]:
    return tuple(_document(table, key, fields, shape) for key, fields in _numbered(tables, table))


def _journal(tables: Tables) -> Journal:
    """Only the last page is decoded now; the others wait to be read."""
    if not (pages := _numbered(tables, "journal")):
        raise Refusal("Document {key} of “{table}” is missing.", key=1, table="journal")
    for key, fields in pages:
        if fields.keys() != {"entries"}:
            _document("journal", key, fields, OpenPage)
    recent = _document("journal", *pages[-1], OpenPage).entries
    if len(recent) >= PAGE:
        raise Refusal("The last page of the journal has {count} entries, which is too many.", count=len(recent))
    return Journal(tuple(Page(fields["entries"]) for _, fields in pages[:-1]), recent)
