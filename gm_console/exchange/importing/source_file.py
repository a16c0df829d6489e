"""The bytes and the text of a file that a user brings."""

import tomllib
from pathlib import Path
from typing import Any

import msgspec

from gm_console.commands.verbs import campaign_verbs
from gm_console.model import limits
from gm_console.model.refusal import Refusal

# Excel's plain CSV is Windows-1252 on Windows, and Mac Roman on a Mac.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman")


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
    return decode(read_bytes(path), path)[0]


def decode(data: bytes, path: Path) -> tuple[str, str]:
    """Returns the text of a file, and the name of its encoding."""
    import chardet  # It is slow to load, and only an import needs it.

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=limits.IMPORT_BYTES)
    encoding = found["encoding"] or "utf-8"
    try:
        return data.decode(encoding), encoding
    except UnicodeError:
        raise Refusal("{file} is not text. Save it as UTF-8: in Excel, as “CSV UTF-8”.", file=path) from None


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
