"""The words around a dialog's rows: its title, a short list of names, a setting."""

from collections.abc import Sequence

from gm_console.model.creature import Creature
from gm_console.text import roster_text
from gm_console.text.phrases import fill
from gm_console.ui.toolkit.lines import Span

_NAMED = 3


def short_list(names: Sequence[str], most: int = _NAMED) -> str:
    if len(names) <= most + 1:
        return ", ".join(names)
    return fill("{names} and {count} more", names=list(names[:most]), count=len(names) - most)


def heading(title: str, creatures: Sequence[Creature]) -> str:
    return f"{title} · {short_list([f'{name_span(creature).text} {roster_text.hit_points(creature)}'.strip() for creature in creatures])}"


def carousel(label: str, value: str, *, fixed: bool = False) -> list[Span]:
    """A setting of a page that ← and → change, unless there is nothing to change it to."""
    if fixed:
        return [Span(f"{label} ", "dim"), Span(value, "strong")]
    return [Span(f"{label} ", "dim"), Span("‹ ", "accent", "left"), Span(f"{value} ›", "accent", "right")]


def name_span(creature: Creature) -> Span:
    return Span(fill("{who} (hidden)", who=creature.name), "secret") if creature.hidden else Span(creature.name)
