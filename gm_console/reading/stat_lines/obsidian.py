"""Reads the stat blocks of Obsidian's Fantasy Statblocks plugin: YAML in a code fence, or in a note's front matter."""

import re
from collections.abc import Iterator

from gm_console.model import limits
from gm_console.model.refusal import Refusal
from gm_console.reading.markup import Fence
from gm_console.reading.stat_lines import in_tables
from gm_console.reading.stat_lines.in_prose import StatBlock

# These keys only control the layout, or repeat what other keys say.
_UNUSED = (
    r"name|layout|statblock|image|source|subtype|tags|aliases|stats|modifier|dice|column.*|roll.*|obsidian.*|css.*"
)
_LISTS = ("traits", "abilities", "actions")


def is_stat_block(front: Fence) -> bool:
    return bool(re.search(r"(?im)^statblock: *['\"]?true", front.yaml))


def block(fence: Fence) -> StatBlock:
    """Returns the stat block in the YAML. Invalid YAML gives a block with a `fault`."""
    import yaml

    try:
        found = yaml.safe_load(fence.yaml) if len(fence.yaml) <= limits.COMMAND else None
    except (yaml.YAMLError, ValueError, RecursionError, OverflowError, AttributeError, LookupError, TypeError):
        found = None
    if not isinstance(found, dict):
        return StatBlock(fence.number, "", fault=Refusal("The stat block is not valid YAML, with one field a line."))
    fields = {str(key).lower(): value for key, value in found.items()}
    values = [(key, _text(value)) for key, value in fields.items() if not re.fullmatch(_UNUSED, key)]
    read = in_tables.block(fence.number, _text(fields.get("name") or fields.get("monster")), values)
    # Actions repeat the attacks, where those are given.
    lists = _LISTS[:-1] if fields.keys() & {"attack", "attacks"} else _LISTS
    traits = (trait for key in lists for trait in _traits(fields.get(key)))
    return read._replace(about=" ".join([*traits, read.about]).strip())


def _text(value: object) -> str:
    """Returns a plain value as text. Lists and mappings give nothing, since YAML aliases can make them enormous."""
    is_plain = isinstance(value, str | float) or (isinstance(value, int) and abs(value) <= limits.NUMBER)
    return str(value) if is_plain else ""


def _traits(entries: object) -> Iterator[str]:
    for entry in entries[:50] if isinstance(entries, list) else ():
        if isinstance(entry, dict):
            yield " ".join(f"{_text(entry.get('name'))}: {_text(entry.get('desc'))}".split())
