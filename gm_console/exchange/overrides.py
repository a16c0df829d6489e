"""A TOML file of the table's own numbers, into the command that stores them."""

import tomllib
from pathlib import Path
from typing import Any

import msgspec

from gm_console.commands.verbs import campaign
from gm_console.exchange.source import read_text
from gm_console.model.refusal import Refusal


def overrides_command(path: Path) -> str:
    if not (text := read_text(path)).strip():
        raise Refusal("{file} is empty. To drop the overrides, use the command “tables default”.", file=path)
    try:
        overrides = _lower(tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        raise Refusal("{file} is not valid TOML: {detail}.", file=path, detail=str(error)) from None
    return campaign.tables.write(overrides=msgspec.json.encode(overrides).decode() if overrides else "default")


def _lower(value: Any) -> Any:
    """Every key of the tables is in lower case, however it was typed."""
    if isinstance(value, list):
        return [_lower(item) for item in value]
    return {key.lower(): _lower(item) for key, item in value.items()} if isinstance(value, dict) else value
