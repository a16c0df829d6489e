"""Parsing the bytes of a campaign file into tables. A refusal says exactly what is wrong with them."""

import codecs
import re
from typing import NamedTuple

import msgspec

from gm_console.model.packing import strip_controls
from gm_console.model.refusal import Refusal
from gm_console.storage import migrations
from gm_console.storage.file_layout import ARCHIVE, FORMAT, MULTILINE, SHAPES, RawDocuments, RawTables

_DECODED_AT_ONCE = 2**20
_ID = re.compile("0|[1-9][0-9]{0,17}")
# Any JSON value is accepted at first, so that invalid JSON and JSON that is no campaign get different messages.
_ANY_JSON = dict[str, msgspec.Raw] | list[msgspec.Raw] | str | float | bool | None
_MALFORMED = re.compile(r"JSON is malformed: (?P<cause>.*) \(byte (?P<offset>\d+)\)")
# The table in which a backup lists the journal volumes that it shares with other backups.
SHARED = "shared_volumes"
_FIRST_FORMAT_THAT_SHARES = 2


class Parsed(NamedTuple):
    """A parsed file. `tables` are still in the file's `format`, and `foreign` holds any that the user added."""

    format: int
    tables: RawTables
    foreign: dict[str, msgspec.Raw]


class _Header(msgspec.Struct):
    format: int


class _HeaderTable(msgspec.Struct):
    """The “campaign” table, reduced to the format number in its only document."""

    stamp: _Header = msgspec.field(name="1")


def parse(data: bytes) -> Parsed:
    texts = split(data)
    file_format = _format_number(texts)
    ours = migrations.tables_of(file_format)
    if missing := [name for name in ours if name not in texts]:
        raise Refusal("It lacks the tables: {names}.", names=missing)
    if file_format >= _FIRST_FORMAT_THAT_SHARES and SHARED in texts:
        ours = (*ours, SHARED)
    tables = {name: documents(name, texts.pop(name)) for name in ours}
    for text in texts.values():
        _check_encoding(text)
    # A table that the user added is renamed if a later format uses its name.
    foreign = {
        f"{name} (format {file_format})" if name in (*SHAPES, SHARED) else name: text for name, text in texts.items()
    }
    return Parsed(file_format, tables, foreign)


def documents(table: str, text: msgspec.Raw) -> RawDocuments:
    """Splits a table's JSON text into documents, and strips control characters from it.

    The archive is nearly all of a long campaign, so each of its pages is checked only when it is read.
    """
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
    """Returns the JSON text of each table, by the table's name."""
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
    """Returns the refusal for invalid JSON, with the parser's byte offset turned into a line and a column."""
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
    """Refuses bytes that are not UTF-8, but allows the last character to be cut short.

    The bytes are decoded in pieces, because a large file can take four times its size as text.
    """
    decoder, data = codecs.getincrementaldecoder("utf-8")(), memoryview(text)
    for start in range(0, len(data), _DECODED_AT_ONCE):
        try:
            decoder.decode(data[start : start + _DECODED_AT_ONCE])
        except UnicodeDecodeError:
            raise Refusal("It is not UTF-8 text. If an editor saved it, save it again as UTF-8.") from None


def _format_number(texts: dict[str, msgspec.Raw]) -> int:
    """Returns the file's format number. It is checked before all else, since a newer format may have any shape."""
    try:
        found = msgspec.json.decode(strip_controls(bytes(texts["campaign"])), type=_HeaderTable).stamp.format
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
