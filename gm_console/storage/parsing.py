"""From the bytes of a campaign file to tables of today's format, or to exactly what is wrong with them."""

import codecs
import json
import re
from typing import NamedTuple

import msgspec

from gm_console.model.packing import harmless
from gm_console.model.refusal import Refusal
from gm_console.storage import migrations
from gm_console.storage.layout import ARCHIVE, FORMAT, MULTILINE, SHAPES, Documents, Tables

_PIECE = 2**20
_ID = re.compile("0|[1-9][0-9]{0,17}")
# In a backup, the list of the volumes that it shares with the others.
SHARED = "shared_volumes"


class Parsed(NamedTuple):
    """`format` is the one that the file has. `foreign` holds the tables that are not ours, untouched."""

    format: int
    tables: Tables
    foreign: dict[str, msgspec.Raw]


class _Stamp(msgspec.Struct):
    format: int


class _First(msgspec.Struct):
    stamp: _Stamp = msgspec.field(name="1")


def parse(data: bytes) -> Parsed:
    texts = _split(data.removeprefix(codecs.BOM_UTF8))
    found = _format(texts)
    ours = migrations.tables_of(found)
    if missing := [name for name in ours if name not in texts]:
        raise Refusal("It lacks the tables: {names}.", names=missing)
    if found == FORMAT and SHARED in texts:
        ours = (*ours, SHARED)
    tables = migrations.upgraded(found, {name: documents(name, texts.pop(name)) for name in ours})
    for text in texts.values():
        _check_encoding(text)
    # A table of the master's own may bear a name that a later format took.
    foreign = {f"{name} (format {found})" if name in (*SHAPES, SHARED) else name: text for name, text in texts.items()}
    return Parsed(found, tables, foreign)


def documents(table: str, text: msgspec.Raw) -> Documents:
    """The archive is nearly all of a long campaign, so each of its pages is looked over only when it is read."""
    if table != ARCHIVE:
        _check_encoding(text)
        text = msgspec.Raw(harmless(bytes(text), line_breaks=table in MULTILINE))
    try:
        found = msgspec.json.decode(text, type=Documents)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal("The table “{table}” is wrong: {detail}.", table=table, detail=str(error)) from None
    for key in found:
        if not _ID.fullmatch(key):
            raise Refusal("The table “{table}” has a document “{key}”, which is no id.", table=table, key=key)
    return found


def _split(data: bytes) -> dict[str, msgspec.Raw]:
    if not data or data.isspace():
        raise Refusal("It is empty.")
    try:
        return msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        _check_encoding(data)
        cut_short = "truncated" in str(error)
    try:
        # Stock TinyDB writes more than strict JSON has, such as NaN. It is carried over as TinyDB itself would.
        tables = json.loads(data.decode(errors="replace"))
        if not isinstance(tables, dict):
            raise _no_campaign()
        return {name.encode(errors="replace").decode(): _dumped(table) for name, table in tables.items()}
    except (ValueError, RecursionError) as error:
        if cut_short:
            raise Refusal("It is cut short.") from None
        line, detail = (error.lineno, error.msg) if isinstance(error, json.JSONDecodeError) else (None, str(error))
        raise Refusal("It is not valid JSON{line:? at line |}: {detail}.", line=line, detail=detail) from None


def _dumped(table: object) -> msgspec.Raw:
    return msgspec.Raw(json.dumps(table).encode())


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
        found = msgspec.json.decode(harmless(bytes(texts["campaign"])), type=_First).stamp.format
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
