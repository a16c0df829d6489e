"""Short texts that dialogs and cards share: titles, lists of names, and settings."""

from collections.abc import Sequence

from gm_console.model.creature import Creature
from gm_console.text import roster_text
from gm_console.text.phrases import fill
from gm_console.ui.toolkit.lines import Span

_NAMED = 3


def short_list(names: Sequence[str], most: int = _NAMED) -> str:
    """Joins the names, or gives the first `most` of a long list and counts the rest: `Ada, Bo, Cy and 4 more`."""
    if len(names) <= most + 1:
        return ", ".join(names)
    return fill("{names} and {count} more", names=list(names[:most]), count=len(names) - most)


def heading(title: str, creatures: Sequence[Creature]) -> str:
    """Returns a dialog's title, followed by the creatures that it is about and their hit points."""
    names = [f"{name_span(creature).text} {roster_text.hit_points(creature)}".strip() for creature in creatures]
    return f"{title} · {short_list(names)}"


def carousel(label: str, value: str, *, fixed: bool = False) -> list[Span]:
    """Returns a setting that ← and → change, as `label ‹ value ›`. A `fixed` setting has no arrows."""
    if fixed:
        return [Span(f"{label} ", "dim"), Span(value, "strong")]
    return [Span(f"{label} ", "dim"), Span("‹ ", "accent", "left"), Span(f"{value} ›", "accent", "right")]


def name_span(creature: Creature) -> Span:
    return Span(fill("{who} (hidden)", who=creature.name), "secret") if creature.hidden else Span(creature.name)
