"""From the bytes of a campaign file to its tables, or to exactly what is wrong with them."""

import codecs
import re
from typing import NamedTuple

import msgspec

from gm_console.model.packing import strip_controls
from gm_console.model.refusal import Refusal
from gm_console.storage import migrations
from gm_console.storage.file_layout import ARCHIVE, FORMAT, MULTILINE, SHAPES, RawDocuments, RawTables

_PIECE = 2**20
_ID = re.compile("0|[1-9][0-9]{0,17}")
# Every kind of JSON value is taken, so that text which is not JSON is told from JSON which is not a campaign.
_ANY_JSON = dict[str, msgspec.Raw] | list[msgspec.Raw] | str | float | bool | None
_MALFORMED = re.compile(r"JSON is malformed: (?P<cause>.*) \(byte (?P<offset>\d+)\)")
# In a backup, the list of the volumes that it shares with the others.
SHARED = "shared_volumes"
_FIRST_FORMAT_THAT_SHARES = 2


class Parsed(NamedTuple):
    """The `tables` are still in the file's `format`. `foreign` holds the tables that are not ours, untouched."""

    format: int
    tables: RawTables
    foreign: dict[str, msgspec.Raw]


class _Stamp(msgspec.Struct):
    format: int


class _First(msgspec.Struct):
    stamp: _Stamp = msgspec.field(name="1")


def parse(data: bytes) -> Parsed:
    texts = split(data)
    found = _format(texts)
    ours = migrations.tables_of(found)
    if missing := [name for name in ours if name not in texts]:
        raise Refusal("It lacks the tables: {names}.", names=missing)
    if found >= _FIRST_FORMAT_THAT_SHARES and SHARED in texts:
        ours = (*ours, SHARED)
    tables = {name: documents(name, texts.pop(name)) for name in ours}
    for text in texts.values():
        _check_encoding(text)
    # A table of the master's own may bear a name that a later format took.
    foreign = {f"{name} (format {found})" if name in (*SHAPES, SHARED) else name: text for name, text in texts.items()}
    return Parsed(found, tables, foreign)


def documents(table: str, text: msgspec.Raw) -> RawDocuments:
    """The archive is nearly all of a long campaign, so each of its pages is looked over only when it is read."""
    if table != ARCHIVE:
        _check_encoding(text)
        text = msgspec.Raw(strip_controls(bytes(text), line_breaks=table in MULTILINE))
    try:
        found = msgspec.json.decode(text, type=RawDocuments)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal("The table “{table}” is wrong: {detail}.", table=table, detail=str(error)) from None
    for key in found:
        if not _ID.fullmatch(key):
            raise Refusal("The table “{table}” has a document “{key}”, which is no id.", table=table, key=key)
    return found


def split(data: bytes) -> dict[str, msgspec.Raw]:
    """The text of each table, by its name."""
    data = data.removeprefix(codecs.BOM_UTF8)
    if not data or data.isspace():
        raise Refusal("It is empty.")
    try:
        texts = msgspec.json.decode(data, type=_ANY_JSON)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        _check_encoding(data)
        raise _not_json(data, str(error)) from None
    if not isinstance(texts, dict):
        raise _no_campaign()
    return texts


def _not_json(data: bytes, error: str) -> Refusal:
    """The parser counts bytes, while an editor goes by lines and columns."""
    if "truncated" in error:
        return Refusal("It is cut short.")
    if not (malformed := _MALFORMED.fullmatch(error)):
        return Refusal("It is not valid JSON: {detail}.", detail=error)
    offset = int(malformed["offset"])
    line_start = data.rfind(b"\n", 0, offset) + 1
    return Refusal(
        "It is not valid JSON at line {line}, column {column}: {detail}.",
        line=data.count(b"\n", 0, offset) + 1,
        column=len(data[line_start:offset].decode(errors="replace")) + 1,
        detail=malformed["cause"],
    )


def _check_encoding(text: bytes | msgspec.Raw) -> None:
    """A piece at a time: as text, a large file can take four times its size. A cut in the last letter passes."""
    decoder, data = codecs.getincrementaldecoder("utf-8")(), memoryview(text)
    for start in range(0, len(data), _PIECE):
        try:
            decoder.decode(data[start : start + _PIECE])
        except UnicodeDecodeError:
            raise Refusal("It is not UTF-8 text. If an editor saved it, save it again as UTF-8.") from None


def _format(texts: dict[str, msgspec.Raw]) -> int:
    """Before anything else is judged, since a newer format may have any shape."""
    try:
        found = msgspec.json.decode(strip_controls(bytes(texts["campaign"])), type=_First).stamp.format
    except (KeyError, msgspec.ValidationError):
        raise _no_campaign() from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal("The table “{table}” is wrong: {detail}.", table="campaign", detail=str(error)) from None
    if found > FORMAT:
        raise Refusal(
            "It has format {found}, from a newer gm-console; this one reads format {ours}. Update gm-console.",
            found=found,
            ours=FORMAT,
        )
    if found < 1:
        raise Refusal("No gm-console ever wrote format {found}.", found=found)
    return found


def _no_campaign() -> Refusal:
    return Refusal("It is JSON, but not a gm-console campaign: it has no format number.")
