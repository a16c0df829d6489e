"""The migration from format 2 to 3. Each ally and foe gets the letter that picks it, and gold is counted in copper."""

from string import ascii_lowercase
from typing import Any

import msgspec

from gm_console.storage.file_layout import RawTables

_COPPER_IN_GOLD = 100
# The undo and redo steps hold earlier values of the campaign and its creatures, so they have money too.
_TABLES_WITH_MONEY = ("campaign", "creatures", "history", "redo")


def upgrade(tables: RawTables) -> RawTables:
    old = msgspec.json.decode(msgspec.json.encode({name: tables[name] for name in _TABLES_WITH_MONEY}))
    new = _in_copper(old)
    letters = iter(ascii_lowercase)
    for key in sorted(new["creatures"], key=int):
        creature = new["creatures"][key]
        if creature.get("role", "character") != "character":
            creature["letter"] = next(letters, "")
    return tables | msgspec.json.decode(msgspec.json.encode(new), type=RawTables)


def _in_copper(old: Any) -> Any:
    """Returns a copy of any JSON value, with each purse, bank balance and price in it converted to copper pieces."""
    if isinstance(old, list):
        return [_in_copper(item) for item in old]
    if not isinstance(old, dict):
        return old
    new = {}
    for name, value in old.items():
        if name in ("pack", "stash"):
            new[name] = _renamed_to_copper(value, "gold")
        elif name == "prices":
            new[name] = {thing: _renamed_to_copper(price, "cost") for thing, price in value.items()}
        elif name == "banked":
            new["account"] = _renamed_to_copper({"banked": value}, "banked", "banked")
        else:
            new[name] = _in_copper(value)
    return new


def _renamed_to_copper(old: dict[str, Any], gold_field: str, copper_field: str = "copper") -> dict[str, Any]:
    new = dict(old)
    if gold_field in new:
        # Converting first refuses a text, which multiplying would repeat.
        new[copper_field] = msgspec.convert(new.pop(gold_field), int) * _COPPER_IN_GOLD
    return new
