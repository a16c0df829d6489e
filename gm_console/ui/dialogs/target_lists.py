"""Helpers for the dialogs that list targets: the creatures' order, the key that picks each, and their rows' cells."""

from collections.abc import Sequence

from gm_console.model.creature import Creature
from gm_console.rules.status import states
from gm_console.text import roster_text, track_text
from gm_console.text.language import _
from gm_console.text.monster_text import hurt_only_by
from gm_console.text.phrases import to_text
from gm_console.ui.console.captions import name_span
from gm_console.ui.selection import in_order
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, OwnKey
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph


def in_reach(session: Session, *, foes_first: bool) -> list[Creature]:
    """Returns the living creatures who are present, with the foes or the party first and the hidden last."""
    present = (c for c in in_order(session.state.creatures) if c.alive and not c.absent)
    return sorted(present, key=lambda creature: (creature.hidden, creature.is_foe != foes_first))


def tag_key(creature: Creature) -> OwnKey:
    """Returns the creature's tag as the key of its row. Every list of creatures takes its keys from here."""
    return OwnKey(creature.tag or "")


def pick_caster(title: str, casters: Sequence[Creature], *above: Paragraph) -> Dialog[Creature | None]:
    options = [Option(caster, [name_span(caster)], tag_key(caster)) for caster in casters]
    return Menu(title, options, above=lambda: above).ask()


def vitals(creature: Creature) -> str:
    """Returns the creature's hit points as text, or its PF track if it has none."""
    if creature.hp is not None:
        return roster_text.hit_points(creature)
    return roster_text.track(creature, "pf") if creature.track("pf") else track_text.harm_text("pf", 0)


def status_label(creature: Creature) -> Span:
    """Returns the creature's states, such as asleep. If it has none, the label says "down" or is empty."""
    found = [to_text(creature.state_name(state)) for state in states(creature)]
    if not found and creature.down not in (None, "risen"):
        found = [_("down")]
    return Span(", ".join(found), "warn")


def reminders(targets: Sequence[Creature]) -> list[Span]:
    """Returns a warning for each limit on the weapons that hurt these targets, such as silver only.

    The warnings are only reminders: damage that the master types is dealt in full.
    """
    names_by_reminder = {hurt_only_by(target.stats): target.name for target in reversed(targets) if target.stats}
    return [Span(f"! {name}: {text}", "warn") for text, name in names_by_reminder.items() if text]
