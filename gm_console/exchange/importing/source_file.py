"""The bytes and the text of a file that a user brings."""

import re
import tomllib
from math import inf
from pathlib import Path
from typing import Any

import msgspec

from gm_console.commands.verbs import campaign_verbs
from gm_console.model import limits
from gm_console.model.refusal import Refusal

# Excel for Mac's plain CSV is Mac Roman, which also decodes as Windows-1252. Its accents then look like this.
_MAC_ACCENT = r"""(?x)
    [A-Za-z][˜ˆ] | [˜ˆ][a-z] | [a-z][‡†‰“][a-z]             # Niccol˜
    | [a-z][ŽŸŠÕ] | [A-Z][ŽŸÕ][A-Za-z][a-z]                 # RenŽ, DÕArco
    | [A-Za-z][“‘](?:[,;\t\r\n ]|$)                         # S“
    | [A-Z][a-z]{0,9}[aeiou]–[aeiou]                        # Mu–oz
    | [a-z]—(?:n\b|[,;\t]) | \b[A-Z]—[a-z]++[,;\t\r\n]      # Ram—n, L—pez
    | [a-z]’(?:[ao]s?|[nz])(?![\w’])                        # Mar’a, Mart’n
    | (?:^|[,;\t\r\n"]|\.[ ])é[ ]                           # é morto
    | \A(?=[^\n\r]*+\r[^\n]).*[’–—é]                        # any of í, ñ, ó and È, with the Mac's own line ends
"""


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
    from charset_normalizer import from_bytes  # Slow to load, and only an import needs it.

    # Unguided, it misreads short Italian files; and by its own ranking, UTF-8 with odd names loses to Windows-1252.
    matches = from_bytes(read_bytes(path), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=inf)
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None or (match.encoding == "cp1252" and re.search(_MAC_ACCENT, str(match))):
        raise Refusal(
            "{file} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8: in Excel, as “CSV UTF-8”.",
            file=path,
        )
    return str(match)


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
