"""Creatures as a list of targets shows them. A hidden foe says so, comes last, and is never where a list starts."""

from collections.abc import Sequence

from gm_console.model.creature import Creature
from gm_console.model.naming import split_number
from gm_console.model.vocabulary import CONDITIONS
from gm_console.rules.status import states
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.monster_text import hurt_only_by
from gm_console.text.phrases import to_text
from gm_console.ui.console.captions import name_span
from gm_console.ui.selection import in_order
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph


def in_reach(session: Session, *, foes_first: bool) -> list[Creature]:
    present = (c for c in in_order(session.state.creatures) if c.alive and not c.absent)
    return sorted(present, key=lambda creature: (creature.hidden, creature.is_foe != foes_first))


def digits(creatures: Sequence[Creature]) -> dict[int, str]:
    """By id. A character keeps their seat and Goblin 2 its 2, whoever has fallen; the others share what is left."""
    keys: dict[int, str] = {}
    free = list("123456789")
    for creature in creatures:
        if (own := str(creature.seat or split_number(creature.name)[1])) in free and not creature.hidden:
            keys[creature.id] = free.pop(free.index(own))
    others = (creature.id for creature in creatures if creature.id not in keys and not creature.hidden)
    return keys | dict(zip(others, free, strict=False))


def pick_caster(title: str, casters: Sequence[Creature], *above: Paragraph) -> Dialog[Creature | None]:
    options = [Option(caster, [name_span(caster)], str(caster.seat or "")) for caster in casters]
    return Menu(title, options, above=lambda: above).ask()


def vitals(creature: Creature) -> str:
    return roster_text.track(creature, "pf") if creature.hp is None else roster_text.hit_points(creature)


def status_label(creature: Creature) -> Span:
    """What a master would want to know before aiming at it."""
    found = [to_text(CONDITIONS[state]) for state in states(creature)]
    return Span(", ".join(found or [_("down")] * (creature.down not in (None, "risen"))), "warn")


def reminders(targets: Sequence[Creature]) -> list[Span]:
    """What alone can hurt them. Damage that the master types in is dealt all the same."""
    banes = {hurt_only_by(target.stats): target.name for target in reversed(targets) if target.stats}
    return [Span(f"! {name}: {text}", "warn") for text, name in banes.items() if text]
