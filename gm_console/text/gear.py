"""Carried things in words."""

from gm_console.model.gear import Item
from gm_console.rules.classic.items import item_name
from gm_console.rules.tables import Tables
from gm_console.text.language import _
from gm_console.text.phrases import fill, things


def item_notes(item: Item) -> list[str]:
    charges = [] if item.charges is None else [fill("{count:#charge|charges}", count=item.charges)]
    return [*charges, *([_("packed")] if item.packed else [])]


def item_label(tables: Tables, item: Item) -> str:
    """`wand ×2 (3 charges)`."""
    notes = ", ".join(item_notes(item))
    return things([(item_name(tables, item), item.count)]) + (f" ({notes})" if notes else "")
