"""The bytes and the text of a file that a user brings."""

import codecs
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from gm_console.commands.verbs import campaign_verbs
from gm_console.model import limits
from gm_console.model.refusal import Refusal

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman")
_CELL_OR_CLAUSE = re.compile(rb"[^,;\t\r\n]+")


def read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Refusal("There is no file {file}.", file=path)
        if path.stat().st_size > limits.IMPORT_BYTES:
            raise Refusal(
                "{file} is past the limit of {limit} MB for an import.",
                file=path,
                limit=limits.IMPORT_BYTES // 10**6,
            )
        return path.read_bytes()
    except OSError as error:
        raise Refusal("{file} cannot be read: {cause}.", file=path, cause=error.strerror) from None


def read_text(path: Path) -> str:
    """Returns the text of a file in UTF-8, UTF-16 or Windows-1252.

    Mac Roman, which Excel for Mac writes as plain CSV, is recognised only to be refused. A short file in Windows-1252
    can pass for it, and a wrong guess would then garble a name without warning.
    """
    data = read_bytes(path)
    if (encoding := _encoding_of(data)) != "mac-roman":
        with suppress(UnicodeError):
            return data.decode(encoding)
    raise Refusal(
        "{file} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8: in Excel, as “CSV UTF-8”.", file=path
    )


def _encoding_of(data: bytes) -> str:
    """Returns the likeliest encoding, judged by the cells or clauses that are not plain ASCII.

    The rest would mislead chardet: under an English header, it misreads `Niccolò` in Mac Roman. A file with zero bytes
    may be UTF-16, which cannot be cut up as bytes, so it is judged whole.
    """
    import chardet  # It is slow to load, and the console's launch does not need it.

    sample = data
    if b"\0" not in data and not data.startswith(codecs.BOM_UTF8):
        sample = b"".join(piece + b" " for piece in _CELL_OR_CLAUSE.findall(data) if not piece.isascii())
    guess = chardet.detect(sample, include_encodings=_ENCODINGS, compat_names=False, max_bytes=limits.IMPORT_BYTES)
    return guess["encoding"] or "utf-8-sig"


def overrides_command(path: Path) -> str:
    if not (text := read_text(path)).strip():
        raise Refusal("{file} is empty. To drop the overrides, use the command “tables default”.", file=path)
    try:
        overrides = _lower(tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        raise Refusal("{file} is not valid TOML: {detail}.", file=path, detail=str(error)) from None
    return campaign_verbs.tables.write(overrides=msgspec.json.encode(overrides).decode() if overrides else "default")


def _lower(value: Any) -> Any:
    """Every key of the tables is in lower case, however it was typed."""
    if isinstance(value, list):
        return [_lower(item) for item in value]
    return {key.lower(): _lower(item) for key, item in value.items()} if isinstance(value, dict) else value
